/* The kernel's control flow: the loops over its box, its regions, and quick versions of blocks. */
#include "backend/llvm/emitter.h"

#include "device/tiles.h"

/* In instructions. A second version is worth compiling if a block is short, or spends much of its
 * time on masks. */
enum {
    SHORT_BLOCK = 240,
    LENGTH_PER_MASK = 80,
    LONGEST_VERSIONED_BLOCK = 3000
};

typedef struct Flow {
    SnEmitter *e;
    bool *ready;   /* computed ahead of its block, so that the block can ask about it */
    bool *lifted;  /* computed once for a whole row */
    bool *assumed; /* bounds checks whose outcome the quick version takes for granted */
    bool quick;
} Flow;

typedef struct Block {
    SnRef begin;
    SnRef end;
    const char *condition; /* of the IF around it, where that differs between lanes */
} Block;

typedef struct Counter {
    int label;
    const char *variable;
    const char *value;
} Counter;

static const SnInstr *instr_at(const Flow *flow, SnRef ref) {
    return &flow->e->kernel->instrs[ref];
}

static Counter open_loop(SnEmitter *e, const char *begin, const char *end) {
    Counter counter = {.label = e->next_name++, .variable = sn_ll_variable(e, "i64")};
    int label = counter.label;
    sn_ll_statement(e, "store i64 %s, ptr %s", begin, counter.variable);
    const char *runs = sn_ll_value(e, "icmp slt i64 %s, %s", begin, end);
    sn_ll_statement(e, "br i1 %s, label %%loop%d, label %%done%d\nloop%d:", runs, label, label,
                    label);
    counter.value = sn_ll_value(e, "load i64, ptr %s", counter.variable);
    return counter;
}

static void close_loop(SnEmitter *e, Counter counter, int step, const char *end) {
    int label = counter.label;
    const char *next = sn_ll_value(e, "add nsw i64 %s, %d", counter.value, step);
    sn_ll_statement(e, "store i64 %s, ptr %s", next, counter.variable);
    const char *again = sn_ll_value(e, "icmp slt i64 %s, %s", next, end);
    sn_ll_statement(e, "br i1 %s, label %%loop%d, label %%done%d\ndone%d:", again, label, label,
                    label);
}

static SnLanes parameter(SnEmitter *e, const SnInstr *instr) {
    const char *name = sn_ll_format(e, "%%v%d", e->next_name++);
    sn_text_printf(&e->entry, "%s.at = getelementptr i64, ptr %%parameters, i32 %d\n", name,
                   instr->code);
    sn_text_printf(&e->entry, "%s = load %s, ptr %s.at\n", name,
                   sn_ll_type(e, (SnType)instr->type, 0), name);
    return (SnLanes){.name = name};
}

static SnLanes shuffle(SnEmitter *e, const SnInstr *instr) {
    int picks[SN_WIDEST_VECTOR];
    for (int lane = 0; lane < e->width; lane++) {
        picks[lane] = lane ^ instr->code;
    }
    SnVector source = {sn_ll_vector(e, instr->args[0]), (SnType)instr->type, e->width};
    return (SnLanes){.form = SN_LANES_VECTOR,
                     .name = sn_ll_shuffle(e, source, NULL, picks, e->width)};
}

static const char *carry_type(SnEmitter *e, SnRef carry) {
    return sn_ll_type(e, (SnType)e->kernel->instrs[carry].type, e->varying[carry] ? e->width : 0);
}

static SnLanes read_carry(SnEmitter *e, SnRef carry) {
    SnLanes value = e->values[carry];
    value.form = e->varying[carry] ? SN_LANES_VECTOR : SN_LANES_UNIFORM;
    value.name = sn_ll_value(e, "load %s, ptr %s", carry_type(e, carry), value.variable);
    return value;
}

static void write_carry(SnEmitter *e, SnRef carry, SnRef source, const char *condition) {
    const char *type = carry_type(e, carry);
    const char *value = sn_ll_vector(e, source);
    if (!e->varying[carry]) {
        value = sn_ll_value(e, "extractelement %s %s, i32 0",
                            sn_ll_type(e, (SnType)e->kernel->instrs[carry].type, e->width), value);
    }
    if (condition) {
        value = sn_ll_value(e, "select <%d x i1> %s, %s %s, %s %s", e->width, condition, type,
                            value, type, e->values[carry].name);
    }
    sn_ll_statement(e, "store %s %s, ptr %s", type, value, e->values[carry].variable);
}

static SnLanes value_of(Flow *flow, SnRef ref) {
    SnEmitter *e = flow->e;
    const SnInstr *instr = instr_at(flow, ref);
    bool assumed = flow->quick && flow->assumed[ref];
    switch (instr->kind) {
    case SN_IR_CONSTANT:
        return sn_ll_constant(e, instr);
    case SN_IR_PARAMETER:
        return parameter(e, instr);
    case SN_IR_SWEEP:
        return (SnLanes){.name = "%sweep"};
    case SN_IR_APPLY:
        return sn_ll_apply(e, ref);
    case SN_IR_WITHIN:
        return assumed ? (SnLanes){.name = instr->code == SN_USUALLY_TRUE ? "true" : "false"}
                       : sn_ll_within(e, ref);
    case SN_IR_WRAP:
        return assumed ? e->values[instr->args[0]] : sn_ll_wrap(e, ref);
    case SN_IR_SHUFFLE:
        return shuffle(e, instr);
    case SN_IR_LOAD:
        return sn_ll_load(e, ref);
    case SN_IR_CARRY:
        return read_carry(e, ref);
    case SN_IR_RESULT:
        return read_carry(e, instr->args[0]);
    default:
        return e->values[ref];
    }
}

static void emit_versions(Flow *flow, Block block, const char *whole);
static void emit_block(Flow *flow, Block block);

/* Expansions leave only rare operands to the library, and LLVM should not save registers for those.
 */
static bool calls_library(const Flow *flow, Block body) {
    for (SnRef ref = body.begin; ref < body.end; ref++) {
        const SnInstr *instr = instr_at(flow, ref);
        if (sn_instr_opens_region(instr)) {
            ref = sn_kernel_region_end(flow->e->kernel, ref);
        } else if (instr->kind == SN_IR_APPLY && sn_ops[instr->code].form == SN_FORM_LIBRARY) {
            return true;
        }
    }
    return false;
}

static void emit_if(Flow *flow, SnRef condition, Block body) {
    SnEmitter *e = flow->e;
    int label = e->next_name++;
    const char *any = sn_ll_any(e, condition);
    sn_ll_statement(e, "br i1 %s, label %%then%d, label %%done%d%s\nthen%d:", any, label, label,
                    calls_library(flow, body) ? ", !prof !1" : "", label);
    body.condition =
        e->values[condition].form == SN_LANES_VECTOR ? e->values[condition].name : NULL;
    /* Such a body may be all that a row does, as where pages are joined. */
    if (flow->quick && !body.condition) {
        emit_versions(flow, body, NULL);
        flow->quick = true;
    } else {
        emit_block(flow, body);
    }
    sn_ll_statement(e, "br label %%done%d\ndone%d:", label, label);
}

static SnRef emit_region(Flow *flow, SnRef opening) {
    SnEmitter *e = flow->e;
    const SnRef *args = instr_at(flow, opening)->args;
    Block body = {opening + 1, sn_kernel_region_end(e->kernel, opening), NULL};
    for (SnRef carry = body.begin; instr_at(flow, carry)->kind == SN_IR_CARRY; carry++) {
        e->values[carry].variable = sn_ll_variable(e, carry_type(e, carry));
        write_carry(e, carry, instr_at(flow, carry)->args[1], NULL);
    }
    if (instr_at(flow, opening)->kind == SN_IR_IF) {
        emit_if(flow, args[0], body);
        return body.end;
    }
    Counter counter = open_loop(e, e->values[args[0]].name, e->values[args[1]].name);
    e->values[opening] = (SnLanes){.name = counter.value};
    e->loop_depth++;
    emit_versions(flow, body, NULL);
    e->loop_depth--;
    close_loop(e, counter, 1, e->values[args[1]].name);
    return body.end;
}

static void emit_block(Flow *flow, Block block) {
    SnEmitter *e = flow->e;
    for (SnRef ref = block.begin; ref < block.end; ref++) {
        const SnInstr *instr = instr_at(flow, ref);
        if (sn_instr_opens_region(instr)) {
            ref = emit_region(flow, ref);
        } else if (instr->kind == SN_IR_STORE) {
            sn_ll_store(e, ref);
        } else if (instr->kind == SN_IR_NEXT) {
            write_carry(e, instr->args[0], instr->args[1], block.condition);
        } else if (!flow->lifted[ref] || (instr->type == SN_BOOL && instr->args[0])) {
            /* Lifted logicals are written again, as they may fold in a quick version. */
            e->values[ref] = value_of(flow, ref);
        }
    }
}

/* Whether a WITHIN or WRAP has its usual outcome in all lanes, or NULL if that is not cheap to
 * tell. */
static const char *usual_outcome(SnEmitter *e, const SnInstr *instr) {
    SnLanes index = e->values[instr->args[0]];
    const char *extent = e->values[instr->args[1]].name;
    int span = index.form == SN_LANES_UNIFORM ? 0 : e->width - 1;
    bool is_simple = index.form == SN_LANES_UNIFORM || sn_lanes_are_consecutive(index);
    if (!is_simple || instr->code == SN_EVEN_ODDS) {
        return NULL;
    }
    if (instr->code == SN_USUALLY_FALSE) {
        const char *last = sn_ll_value(e, "add i64 %s, %d", index.name, span);
        return sn_ll_value(e, "icmp uge i64 %s, %s", last,
                           sn_ll_value(e, "add i64 %s, %d", extent, span));
    }
    sn_ll_declare(e, "i64", "llvm.usub.sat.i64", "i64, i64");
    const char *limit = sn_ll_value(e, "call i64 @llvm.usub.sat.i64(i64 %s, i64 %d)", extent, span);
    return sn_ll_value(e, "icmp ult i64 %s, %s", index.name, limit);
}

static bool has_ready_operands(const Flow *flow, const SnInstr *instr, SnRef block_begin) {
    for (size_t i = 0; i < SN_COUNT_OF(instr->args); i++) {
        if (instr->args[i] >= block_begin && !flow->ready[instr->args[i]]) {
            return false;
        }
    }
    return true;
}

/* Runs the block's index arithmetic ahead, and adds each usual outcome to `condition`. */
static const char *assume_usual(Flow *flow, Block block, const char *condition) {
    SnEmitter *e = flow->e;
    for (SnRef ref = block.begin; ref < block.end; ref++) {
        const SnInstr *instr = instr_at(flow, ref);
        bool is_check = instr->kind == SN_IR_WITHIN || instr->kind == SN_IR_WRAP;
        bool is_arithmetic = instr->kind == SN_IR_APPLY && instr->type == SN_INDEX;
        if (sn_instr_opens_region(instr)) {
            ref = sn_kernel_region_end(e->kernel, ref);
            continue;
        }
        if (!(is_check || is_arithmetic) || !has_ready_operands(flow, instr, block.begin) ||
            (flow->lifted[ref] && instr->kind != SN_IR_WITHIN)) {
            continue;
        }
        const char *usual = is_check ? usual_outcome(e, instr) : NULL;
        if (usual) {
            condition = condition ? sn_ll_value(e, "and i1 %s, %s", condition, usual) : usual;
        }
        flow->assumed[ref] = usual != NULL;
        flow->ready[ref] = true;
        e->values[ref] = value_of(flow, ref);
    }
    return condition;
}

static bool deserves_versions(const Flow *flow, Block block) {
    int masks = 0;
    for (SnRef ref = block.begin; ref < block.end; ref++) {
        const SnInstr *instr = instr_at(flow, ref);
        if (instr->kind == SN_IR_LOOP) {
            return false;
        }
        masks += instr->kind == SN_IR_WRAP || (instr->kind == SN_IR_LOAD && instr->args[1]);
    }
    return block.end - block.begin <=
           SN_MIN(SHORT_BLOCK + masks * LENGTH_PER_MASK, LONGEST_VERSIONED_BLOCK);
}

/* Away from edges no lane is masked, so a block gets a second version for that case. `whole` tells
 * whether all lanes are inside the box, if that is in question here. */
static void emit_versions(Flow *flow, Block block, const char *whole) {
    SnEmitter *e = flow->e;
    const char *active = e->active;
    flow->quick = true;
    const char *usual = deserves_versions(flow, block) ? assume_usual(flow, block, whole) : NULL;
    int label = e->next_name++;
    if (usual) {
        sn_ll_statement(e, "br i1 %s, label %%quick%d, label %%edge%d, !prof !0\nquick%d:", usual,
                        label, label, label);
        e->active = whole ? NULL : active;
        emit_block(flow, block);
        e->active = active;
        sn_ll_statement(e, "br label %%done%d\nedge%d:", label, label);
    }
    flow->quick = false;
    emit_block(flow, block);
    sn_ll_statement(e, "br label %%done%d\ndone%d:", label, label);
}

/* Computes what all lanes of a row share. */
static void lift_row(Flow *flow, const Counter *axes) {
    SnEmitter *e = flow->e;
    for (SnRef ref = 1; ref < e->kernel->count; ref++) {
        const SnInstr *instr = instr_at(flow, ref);
        if (sn_instr_opens_region(instr)) {
            ref = sn_kernel_region_end(e->kernel, ref);
        } else if (!e->varying[ref] && instr->kind != SN_IR_STORE &&
                   has_ready_operands(flow, instr, 1)) {
            bool is_coordinate = instr->kind == SN_IR_COORDINATE;
            e->values[ref] =
                is_coordinate ? (SnLanes){.name = axes[instr->code].value} : value_of(flow, ref);
            flow->ready[ref] = true;
            flow->lifted[ref] = true;
        }
    }
}

static void emit_lanes(Flow *flow, const char *first) {
    SnEmitter *e = flow->e;
    for (SnRef ref = 1; ref < e->kernel->count; ref++) {
        if (instr_at(flow, ref)->kind == SN_IR_COORDINATE && instr_at(flow, ref)->code == 0) {
            e->values[ref] =
                (SnLanes){.form = SN_LANES_AFFINE, .name = first, .step = "1", .known_step = 1};
            flow->ready[ref] = true;
        }
    }
    const char *whole = NULL;
    if (!e->kernel->header.lanes) {
        const char *left = sn_ll_value(e, "sub i64 %%end0, %s", first);
        whole = sn_ll_value(e, "icmp sge i64 %s, %d", left, e->width);
        e->active = sn_ll_lanes_within(e, "0", left);
    }
    emit_versions(flow, (Block){1, e->kernel->count, NULL}, whole);
}

static void emit_box(Flow *flow) {
    SnEmitter *e = flow->e;
    Counter axes[SN_AXES];
    axes[2] = open_loop(e, "%begin2", "%end2");
    axes[1] = open_loop(e, "%begin1", "%end1");
    lift_row(flow, axes);
    if (e->kernel->header.lanes == e->width) {
        emit_lanes(flow, "0");
    } else {
        axes[0] = open_loop(e, "%begin0", "%end0");
        emit_lanes(flow, axes[0].value);
        close_loop(e, axes[0], e->width, "%end0");
    }
    close_loop(e, axes[1], 1, "%end1");
    close_loop(e, axes[2], 1, "%end2");
}

static void read_word(SnEmitter *e, const char *name, const char *type, const char *from,
                      size_t offset) {
    sn_text_printf(&e->entry, "%%%s.at = getelementptr i8, ptr %%%s, i64 %zu\n", name, from,
                   offset);
    sn_text_printf(&e->entry, "%%%s = load %s, ptr %%%s.at\n", name, type, name);
}

static void emit_entry(SnEmitter *e) {
    for (size_t axis = 0; axis < SN_AXES; axis++) {
        size_t offset = axis * sizeof(int64_t);
        read_word(e, sn_ll_format(e, "begin%zu", axis), "i64", "box",
                  offsetof(SnBox, begin) + offset);
        read_word(e, sn_ll_format(e, "end%zu", axis), "i64", "box", offsetof(SnBox, end) + offset);
    }
    read_word(e, "sweep", "i64", "box", offsetof(SnBox, sweep));
    read_word(e, "buffers", "ptr", "box", offsetof(SnBox, buffers));
    read_word(e, "parameters", "ptr", "box", offsetof(SnBox, parameters));
    for (size_t i = 0; i < e->kernel->header.buffer_count; i++) {
        read_word(e, sn_ll_format(e, "buffer%zu", i), "ptr", "buffers", i * sizeof(void *));
    }
    sn_text_printf(&e->entry, "%%spare = alloca i64\nstore i64 0, ptr %%spare\n");
    sn_text_printf(&e->entry, "%%lanes = add <%d x i64> zeroinitializer, <i64 0", e->width);
    for (int lane = 1; lane < e->width; lane++) {
        sn_text_printf(&e->entry, ", i64 %d", lane);
    }
    sn_text_printf(&e->entry, ">\n");
}

static int register_bytes(void) {
    if (__builtin_cpu_supports("avx512bw")) {
        return 64;
    }
    return __builtin_cpu_supports("avx2") ? 32 : 16;
}

static SnStatus assemble(const SnEmitter *e, SnText *module) {
    int bits = 8 * register_bytes();
    sn_text_printf(module,
                   "define void @kernel(ptr %%box) nounwind \"min-legal-vector-width\"=\"%d\" "
                   "\"prefer-vector-width\"=\"%d\" {\n",
                   bits, bits);
    sn_ll_end_function(e, "ret void", module);
    sn_ll_list_declarations(e, module);
    sn_text_printf(module, "!0 = !{!\"branch_weights\", i32 30, i32 1}\n");
    sn_text_printf(module, "!1 = !{!\"branch_weights\", i32 1, i32 1000}\n");
    bool failed = e->failed || e->entry.failed || e->body.failed;
    return failed ? sn_fail_memory(e->cx) : sn_text_status(e->cx, module);
}

SnStatus sn_llvm_emit(SnContext *cx, const SnKernel *kernel, SnText *module) {
    SnEmitter e = {.cx = cx, .kernel = kernel, .width = kernel->header.lanes};
    SN_TRY(e.width ? SN_OK : sn_kernel_choose_width(cx, kernel, register_bytes(), &e.width));
    size_t count = (size_t)kernel->count;
    e.values = sn_arena_alloc(cx, &e.arena, count, sizeof *e.values);
    e.varying = sn_arena_alloc(cx, &e.arena, count, sizeof(bool));
    Flow flow = {.e = &e,
                 .ready = sn_arena_alloc(cx, &e.arena, count, sizeof(bool)),
                 .lifted = sn_arena_alloc(cx, &e.arena, count, sizeof(bool)),
                 .assumed = sn_arena_alloc(cx, &e.arena, count, sizeof(bool))};
    SnStatus status = SN_ERROR_MEMORY;
    if (e.values && e.varying && flow.ready && flow.lifted && flow.assumed) {
        sn_kernel_find_varying(kernel, e.varying);
        emit_entry(&e);
        emit_box(&flow);
        status = assemble(&e, module);
    }
    sn_text_free(&e.entry);
    sn_text_free(&e.body);
    sn_map_free(&e.declarations);
    sn_arena_free(&e.arena);
    return status;
}
