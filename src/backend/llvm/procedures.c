/* Writes procedures (ir/procedure.h) as LLVM's textual IR. Every value is a scalar. */
#include "backend/llvm/emitter.h"

#include "ir/procedure.h"

#include <inttypes.h>

/* Metadata is numbered: the weights of each SnOdds, then a tag for each SnMemoryKind. */
enum {
    FIRST_MEMORY_TAG = SN_EVEN_ODDS + 1
};

static const char *type_of(SnEmitter *e, SnRef ref) {
    return sn_ll_type(e, (SnType)e->kernel->instrs[ref].type, 0);
}

static const char *name_of(const SnEmitter *e, SnRef ref) {
    return e->values[ref].name;
}

static const char *variable_of(SnEmitter *e, SnMap *variables, SnRef ref) {
    const uint16_t *number = &e->kernel->instrs[ref].code;
    SnMapEntry *entry = sn_map_entry(e->cx, variables, number, sizeof *number);
    if (!entry) {
        e->failed = true;
        return "";
    }
    if (!entry->value) {
        entry->value = (void *)sn_ll_variable(e, type_of(e, ref));
    }
    return entry->value;
}

static const char *load(SnEmitter *e, SnRef ref, const char *variable) {
    return sn_ll_value(e, "load %s, ptr %s", type_of(e, ref), variable);
}

static void store(SnEmitter *e, SnRef ref, const char *variable) {
    sn_ll_statement(e, "store %s %s, ptr %s", type_of(e, ref), name_of(e, ref), variable);
}

/* A logical is a byte in memory. */
static const char *stored_type(SnEmitter *e, const SnInstr *instr) {
    return sn_ll_type(e, instr->type == SN_BOOL ? SN_U8 : (SnType)instr->type, 0);
}

static const char *address_of(SnEmitter *e, const SnInstr *instr) {
    const char *address = "%memory";
    if (instr->args[0]) {
        address = sn_ll_value(e, "inttoptr i64 %s to ptr", name_of(e, instr->args[0]));
    }
    if (instr->bits) {
        address = sn_ll_value(e, "getelementptr i8, ptr %s, i64 %" PRIu64, address, instr->bits);
    }
    if (instr->args[1]) {
        address = sn_ll_value(e, "getelementptr %s, ptr %s, i64 %s", stored_type(e, instr), address,
                              name_of(e, instr->args[1]));
    }
    return address;
}

static const char *read_memory(SnEmitter *e, const SnInstr *instr) {
    const char *value = sn_ll_value(
        e, "load %s%s, ptr %s, !tbaa !%d", instr->code == SN_MEMORY_SIGNAL ? "volatile " : "",
        stored_type(e, instr), address_of(e, instr), FIRST_MEMORY_TAG + instr->code);
    return instr->type == SN_BOOL ? sn_ll_value(e, "icmp ne i8 %s, 0", value) : value;
}

static void write_memory(SnEmitter *e, const SnInstr *instr) {
    const char *value = name_of(e, instr->args[2]);
    if (instr->type == SN_BOOL) {
        value = sn_ll_value(e, "zext i1 %s to i8", value);
    }
    sn_ll_statement(e, "store %s %s, ptr %s, !tbaa !%d", stored_type(e, instr), value,
                    address_of(e, instr), FIRST_MEMORY_TAG + instr->code);
}

static const char *call(SnEmitter *e, const SnInstr *instr) {
    const char *callee = instr->args[1]
                             ? sn_ll_value(e, "inttoptr i64 %s to ptr", name_of(e, instr->args[1]))
                             : sn_ll_format(e, "@procedure%d", instr->code);
    return sn_ll_value(e, "call i64 %s(ptr %%memory, i64 %s) nounwind", callee,
                       name_of(e, instr->args[0]));
}

/* Each instruction that ends a basic block starts another, named after it. */
static void branch(SnEmitter *e, SnRef ref) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    const char *place = e->kernel->instrs[instr->args[0]].kind == SN_IR_CYCLE ? "after" : "end";
    if (instr->args[1]) {
        sn_ll_statement(e, "br i1 %s, label %%%s%d, label %%after%d, !prof !%d\nafter%d:",
                        name_of(e, instr->args[1]), place, instr->args[0], ref, instr->code, ref);
    } else {
        sn_ll_statement(e, "br label %%%s%d\nafter%d:", place, instr->args[0], ref);
    }
}

/* The IF and the LOOP of an expansion. */
static void open_region(SnEmitter *e, SnRef opening) {
    const SnInstr *instr = &e->kernel->instrs[opening];
    for (SnRef carry = opening + 1; e->kernel->instrs[carry].kind == SN_IR_CARRY; carry++) {
        e->values[carry].variable = sn_ll_variable(e, type_of(e, carry));
        store(e, e->kernel->instrs[carry].args[1], e->values[carry].variable);
    }
    const char *runs = name_of(e, instr->args[0]);
    if (instr->kind == SN_IR_LOOP) {
        const char *counter = sn_ll_variable(e, "i64");
        store(e, instr->args[0], counter);
        sn_ll_statement(e, "br label %%test%d\ntest%d:", opening, opening);
        e->values[opening] = (SnLanes){.name = load(e, opening, counter), .variable = counter};
        runs =
            sn_ll_value(e, "icmp slt i64 %s, %s", name_of(e, opening), name_of(e, instr->args[1]));
    }
    sn_ll_statement(e, "br i1 %s, label %%after%d, label %%end%d\nafter%d:", runs, opening, opening,
                    opening);
}

static void close_region(SnEmitter *e, SnRef opening) {
    bool counts = e->kernel->instrs[opening].kind == SN_IR_LOOP;
    if (counts) {
        const char *next = sn_ll_value(e, "add i64 %s, 1", name_of(e, opening));
        sn_ll_statement(e, "store i64 %s, ptr %s", next, e->values[opening].variable);
    }
    sn_ll_statement(e, "br label %%%s%d\nend%d:", counts ? "test" : "end", opening, opening);
}

/* NULL for an instruction that has no value. */
static const char *emit_value(SnEmitter *e, SnMap *variables, SnRef ref) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    switch (instr->kind) {
    case SN_IR_CONSTANT:
        return sn_ll_constant(e, instr).name;
    case SN_IR_PARAMETER:
        return "%argument";
    case SN_IR_APPLY:
        return sn_ll_apply(e, ref).name;
    case SN_IR_WITHIN:
        return sn_ll_value(e, "icmp ult i64 %s, %s", name_of(e, instr->args[0]),
                           name_of(e, instr->args[1]));
    case SN_IR_CARRY:
        return load(e, ref, e->values[ref].variable);
    case SN_IR_RESULT:
        return load(e, ref, e->values[instr->args[0]].variable);
    case SN_IR_GET:
        return load(e, ref, variable_of(e, variables, ref));
    case SN_IR_READ:
        return read_memory(e, instr);
    case SN_IR_CALL:
        return call(e, instr);
    default:
        return NULL;
    }
}

static void emit_instruction(SnEmitter *e, SnMap *variables, SnRef ref) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    switch (instr->kind) {
    case SN_IR_LOOP:
    case SN_IR_IF:
        open_region(e, ref);
        break;
    case SN_IR_CYCLE:
        sn_ll_statement(e, "br label %%after%d\nafter%d:", ref, ref);
        break;
    case SN_IR_END:
        close_region(e, instr->args[0]);
        break;
    case SN_IR_NEXT:
        store(e, instr->args[1], e->values[instr->args[0]].variable);
        break;
    case SN_IR_BRANCH:
        branch(e, ref);
        break;
    case SN_IR_RETURN:
        sn_ll_statement(e, "ret i64 %" PRId64 "\nafter%d:", (int64_t)instr->bits, ref);
        break;
    case SN_IR_SET:
        store(e, instr->args[0], variable_of(e, variables, ref));
        break;
    case SN_IR_WRITE:
        write_memory(e, instr);
        break;
    default:
        e->values[ref].name = emit_value(e, variables, ref);
        break;
    }
}

static void emit_procedure(SnEmitter *e, size_t number, SnText *module) {
    SnMap variables = {0};
    e->values = sn_arena_alloc(e->cx, &e->arena, (size_t)e->kernel->count, sizeof *e->values);
    for (SnRef ref = 1; e->values && ref < e->kernel->count; ref++) {
        emit_instruction(e, &variables, ref);
    }
    /* Saying that all of the memory can be read lets loads leave loops. */
    sn_text_printf(module,
                   "define %si64 @procedure%zu(ptr align 8 dereferenceable(1048576) %%memory, i64 "
                   "%%argument) nounwind nofree nosync \"no-jump-tables\"=\"true\" "
                   "{\n",
                   number > 0 ? "internal " : "", number);
    sn_ll_end_function(e, "unreachable", module);
    e->failed = e->failed || !e->values || e->entry.failed || e->body.failed;
    sn_text_free(&e->entry);
    sn_text_free(&e->body);
    sn_map_free(&variables);
}

static void emit_metadata(SnText *module) {
    static const char *const weights[] = {[SN_USUALLY_TRUE] = "i32 2000, i32 1",
                                          [SN_USUALLY_FALSE] = "i32 1, i32 2000",
                                          [SN_EVEN_ODDS] = "i32 1, i32 1"};
    for (int odds = 0; odds < FIRST_MEMORY_TAG; odds++) {
        sn_text_printf(module, "!%d = !{!\"branch_weights\", %s}\n", odds, weights[odds]);
    }
    for (int kind = 0; kind < SN_MEMORY_KIND_COUNT; kind++) {
        int type = FIRST_MEMORY_TAG + SN_MEMORY_KIND_COUNT + kind;
        sn_text_printf(module, "!%d = !{!%d, !%d, i64 0}\n", FIRST_MEMORY_TAG + kind, type, type);
        sn_text_printf(module, "!%d = !{!\"kind %d\", !{!\"memory\"}, i64 0}\n", type, kind);
    }
}

SnStatus sn_llvm_emit_procedures(SnContext *cx, SnKernel *const *kernels, size_t count,
                                 SnText *module) {
    SnEmitter e = {.is_procedure = true, .cx = cx};
    for (size_t i = 0; i < count; i++) {
        e.kernel = kernels[i];
        emit_procedure(&e, i, module);
    }
    sn_ll_list_declarations(&e, module);
    emit_metadata(module);
    sn_map_free(&e.declarations);
    sn_arena_free(&e.arena);
    return e.failed ? sn_fail_memory(cx) : sn_text_status(cx, module);
}
