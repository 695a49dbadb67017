#include "backend/portable/routine.h"

#include "base/memory.h"
#include "base/scope.h"

static bool is_ramp(const SnRoutine *routine, const SnInstr *instr) {
    if (instr->kind != SN_IR_APPLY || instr->type != SN_INDEX) {
        return instr->kind == SN_IR_COORDINATE;
    }
    SnHolding left = routine->steps[instr->args[0]].holding;
    SnHolding right = routine->steps[instr->args[1]].holding;
    if (left == SN_HELD_RAMP && right == SN_HELD_UNIFORM) {
        return instr->code == SN_OP_ADD || instr->code == SN_OP_SUB;
    }
    return left == SN_HELD_UNIFORM && right == SN_HELD_RAMP && instr->code == SN_OP_ADD;
}

/* Whether a vector instruction needs operand `i` spread over all lanes. */
static bool reads_lanes(const SnRoutine *routine, const SnInstr *instr, int i) {
    switch (instr->kind) {
    case SN_IR_LOAD:
    case SN_IR_STORE:
        return i > 0 || routine->steps[instr->args[0]].holding != SN_HELD_RAMP;
    case SN_IR_WITHIN:
        return i == 0 && routine->steps[instr->args[0]].holding != SN_HELD_RAMP;
    case SN_IR_WRAP:
        return i == 0;
    case SN_IR_CARRY:
        return i == 1;
    default:
        return true;
    }
}

static void choose_holding(SnRoutine *routine, SnRef ref, bool varies) {
    const SnInstr *instr = &routine->kernel->instrs[ref];
    SnRoutineStep *step = &routine->steps[ref];
    if (varies) {
        step->holding = is_ramp(routine, instr) ? SN_HELD_RAMP : SN_HELD_VECTOR;
    }
    step->has_slot = step->holding == SN_HELD_VECTOR;
    step->is_fixed = instr->kind == SN_IR_CONSTANT || instr->kind == SN_IR_PARAMETER ||
                     instr->kind == SN_IR_APPLY;
    for (int i = 0; i < SN_MAX_ARITY && instr->kind != SN_IR_END; i++) {
        SnRoutineStep *operand = &routine->steps[instr->args[i]];
        if (instr->args[i]) {
            step->is_fixed = step->is_fixed && operand->is_fixed;
            operand->has_slot |= step->has_slot && reads_lanes(routine, instr, i);
        }
    }
}

static SnStatus find_loop(SnContext *cx, SnRoutine *routine, SnRef ref) {
    const SnInstr *instrs = routine->kernel->instrs;
    SnType operands[SN_MAX_ARITY];
    for (int i = 0; i < SN_MAX_ARITY; i++) {
        operands[i] = (SnType)instrs[instrs[ref].args[i]].type;
    }
    SnOp op = (SnOp)instrs[ref].code;
    routine->steps[ref].loop = sn_loop_find(op, operands, (SnType)instrs[ref].type);
    if (!routine->steps[ref].loop) {
        return sn_fail(cx, "Sinter:internal", "There is no loop for %s from %s to %s.",
                       sn_ops[op].name, sn_types[operands[0]].name,
                       sn_types[instrs[ref].type].name);
    }
    return SN_OK;
}

/* Slots are reused, so that a long kernel's values stay in the first-level cache. */
static SnStatus assign_slots(SnContext *cx, SnRoutine *routine) {
    size_t count = (size_t)routine->kernel->count;
    SnRef *last_use = sn_scratch(cx, count, sizeof(SnRef));
    SnRef *busy_until = sn_scratch(cx, count, sizeof(SnRef));
    if (!last_use || !busy_until) {
        return SN_ERROR_MEMORY;
    }
    sn_kernel_find_last_uses(routine->kernel, last_use);
    for (SnRef ref = 1; ref < routine->kernel->count; ref++) {
        SnRoutineStep *step = &routine->steps[ref];
        if (!step->has_slot) {
            continue;
        }
        step->slot = step->is_fixed ? routine->slot_count : 0;
        while (step->slot < routine->slot_count && busy_until[step->slot] >= ref) {
            step->slot++;
        }
        routine->slot_count += step->slot == routine->slot_count;
        busy_until[step->slot] = step->is_fixed ? routine->kernel->count : last_use[ref];
    }
    return SN_OK;
}

/* The cells follow the slots. */
static void link_steps(SnRoutine *routine) {
    SnRef next = routine->kernel->count;
    for (SnRef ref = next - 1; ref >= 0; ref--) {
        SnRoutineStep *step = &routine->steps[ref];
        for (int i = 0; step->loop && i <= SN_MAX_ARITY; i++) {
            SnRef seen = i == 0 ? ref : routine->kernel->instrs[ref].args[i - 1];
            step->places[i] =
                step->holding == SN_HELD_VECTOR
                    ? routine->steps[seen].slot * SN_SLOT_BYTES
                    : routine->slot_count * SN_SLOT_BYTES + seen * (int32_t)sizeof(int64_t);
        }
        step->next = next;
        next = step->is_fixed ? next : ref;
    }
}

static SnStatus analyse(SnContext *cx, SnRoutine *routine) {
    const SnKernel *kernel = routine->kernel;
    bool *varying = sn_scratch(cx, (size_t)kernel->count, sizeof(bool));
    if (!varying) {
        return SN_ERROR_MEMORY;
    }
    sn_kernel_find_varying(kernel, varying);
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        const SnInstr *instr = &kernel->instrs[ref];
        choose_holding(routine, ref, varying[ref]);
        if (instr->kind == SN_IR_APPLY) {
            SN_TRY(find_loop(cx, routine, ref));
        } else if (instr->kind == SN_IR_END) {
            routine->steps[instr->args[0]].partner = ref;
        }
    }
    SN_TRY(assign_slots(cx, routine));
    link_steps(routine);
    return SN_OK;
}

SnRoutine *sn_routine_prepare(SnContext *cx, const SnKernel *kernel) {
    size_t steps_bytes = (size_t)kernel->count * sizeof(SnRoutineStep);
    SnRoutine *routine = sn_alloc_zeroed(cx, 1, sizeof *routine + steps_bytes);
    if (!routine) {
        return NULL;
    }
    SnScope scope = sn_scope_open(cx);
    routine->kernel = sn_duplicate(cx, kernel, sn_kernel_bytes(kernel));
    if (!routine->kernel || analyse(cx, routine) != SN_OK) {
        sn_routine_free(routine);
        routine = NULL;
    }
    sn_scope_close(cx, scope);
    return routine;
}

void sn_routine_free(SnRoutine *routine) {
    free(routine->kernel);
    free(routine);
}
