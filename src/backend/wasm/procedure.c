/* The function of a procedure (ir/procedure.h).
 *
 * A host first compiles a function quickly, and later well, but never replaces a call that is
 * running. So the entry has fuel, and when that runs out it leaves as if it had been interrupted.
 * The VM soon calls it again, with twice as much. */
#include "backend/wasm/emitter.h"

#include "ir/procedure.h"

#include <inttypes.h>

enum {
    MEMORY, /* the function's parameters */
    ARGUMENT,
    FIRST_FUEL = 1 << 16,
    RETURN_DEPTH = 1
};

static int variable_of(SnWat *w, SnRef ref) {
    int *local = &w->variables[sn_wat_instr(w, ref)->code];
    *local = *local ? *local : sn_wat_locals(w, sn_wat_scalar_name(sn_wat_type(w, ref)), 1);
    return *local;
}

/* A pointer that was read as an INDEX has something else in its upper half. Gives the offset. */
static uint32_t push_address(SnWat *w, const SnInstr *instr) {
    if (instr->args[0]) {
        sn_wat_push_lane(w, instr->args[0], 0);
        sn_wat(w, "i32.wrap_i64");
    } else {
        sn_wat(w, "local.get %d", MEMORY);
    }
    if (instr->args[1]) {
        sn_wat_push_lane(w, instr->args[1], 0);
        sn_wat(w, "i32.wrap_i64 i32.const %d i32.shl i32.add",
               __builtin_ctz(sn_type_size((SnType)instr->type)));
    }
    /* An offset does not wrap around. */
    if ((int32_t)instr->bits < 0) {
        sn_wat(w, "i32.const %d i32.add", (int32_t)instr->bits);
    }
    return (uint32_t)SN_MAX((int32_t)instr->bits, 0);
}

static void read_memory(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    sn_wat_load_scalar(w, sn_wat_type(w, ref), push_address(w, instr));
    if (instr->code == SN_MEMORY_SIGNAL && w->fuel) {
        sn_wat(w, "local.get %d i64.const 1 i64.sub local.tee %d i64.const 0 i64.lt_s i32.or",
               w->fuel, w->fuel);
    }
    sn_wat_pop_scalar(w, ref);
}

static void write_memory(SnWat *w, SnRef ref) {
    uint32_t offset = push_address(w, sn_wat_instr(w, ref));
    sn_wat_push_lane(w, sn_wat_instr(w, ref)->args[2], 0);
    sn_wat_store_scalar(w, sn_wat_type(w, ref), offset);
}

static void call(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    sn_wat(w, "local.get %d", MEMORY);
    sn_wat_push_lane(w, instr->args[0], 0);
    if (instr->args[1]) {
        sn_wat_push_lane(w, instr->args[1], 0);
        sn_wat(w, "i32.wrap_i64 call_indirect (type %d)", SN_WASM_PROCEDURE_TYPE);
    } else {
        sn_wat(w, "call %d", instr->code);
    }
    sn_wat_pop_scalar(w, ref);
}

void sn_wat_procedure_instr(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    switch (instr->kind) {
    case SN_IR_PARAMETER:
    case SN_IR_GET:
        sn_wat(w, "local.get %d", instr->kind == SN_IR_GET ? variable_of(w, ref) : ARGUMENT);
        sn_wat_pop_scalar(w, ref);
        break;
    case SN_IR_SET:
        sn_wat_push_lane(w, instr->args[0], 0);
        sn_wat(w, "local.set %d\n", variable_of(w, ref));
        break;
    case SN_IR_BLOCK:
    case SN_IR_CYCLE:
        w->values[ref].depth = sn_wat_open(w, instr->kind == SN_IR_BLOCK ? "block" : "loop");
        break;
    case SN_IR_END:
        sn_wat_close(w);
        break;
    case SN_IR_BRANCH:
        if (instr->args[1]) {
            sn_wat_push_lane(w, instr->args[1], 0);
        }
        sn_wat_branch(w, instr->args[1] ? "br_if" : "br", w->values[instr->args[0]].depth);
        break;
    case SN_IR_RETURN:
        sn_wat(w, "i64.const %" PRId64 " local.set %d", (int64_t)instr->bits, w->result);
        sn_wat_branch(w, "br", RETURN_DEPTH);
        break;
    case SN_IR_READ:
        read_memory(w, ref);
        break;
    case SN_IR_WRITE:
        write_memory(w, ref);
        break;
    default:
        call(w, ref);
    }
}

/* The module's global counts how often the fuel has run out. */
static void write_body(SnWat *w, bool is_entry) {
    w->result = sn_wat_locals(w, "i64", 1);
    if (is_entry) {
        w->fuel = sn_wat_locals(w, "i64", 1);
        sn_wat(w, "i64.const %d global.get 0 i64.shl local.set %d\n", FIRST_FUEL, w->fuel);
    }
    sn_wat_open(w, "block");
    sn_wat_stretch(w, 1, w->kernel->count, SN_WAT_EACH_VECTOR);
    sn_wat(w, "unreachable\n");
    sn_wat_close(w);
    if (is_entry) {
        sn_wat(w, "global.get 0 local.get %d i64.const 63 i64.shr_u i64.add global.set 0\n",
               w->fuel);
    }
    sn_wat(w, "local.get %d\n", w->result);
}

SnStatus sn_wasm_emit_procedure(SnContext *cx, const SnWasmTarget *target, const SnKernel *kernel,
                                bool is_entry, SnText *text) {
    SnWat w = {.cx = cx, .target = target, .kernel = kernel, .index_type = SN_I64};
    w.variables = sn_alloc_zeroed(cx, UINT16_MAX + 1, sizeof *w.variables);
    w.failed = !w.variables || sn_wat_begin(&w, ARGUMENT + 1) != SN_OK;
    if (!w.failed) {
        sn_wat_assign_locals(&w);
        write_body(&w, is_entry);
    }
    return sn_wat_finish(&w, SN_WASM_PROCEDURE_TYPE, text);
}
