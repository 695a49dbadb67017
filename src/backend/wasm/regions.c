/* Stretches of instructions, their loops and conditions, and their quick versions. */
#include "backend/wasm/emitter.h"

/* A longer block spends so little of its time on masks that a second version does not pay. */
enum {
    LONGEST_VERSIONED_BLOCK = 400
};

/* Carries. */

static bool is_wide_carry(const SnWat *w, SnRef carry) {
    const SnWatValue *initial = &w->values[sn_wat_instr(w, carry)->args[1]];
    return sn_wat_type(w, carry) == SN_BOOL ? initial->form == SN_WAT_VECTOR && initial->is_wide
                                            : sn_type_size(sn_wat_type(w, carry)) == 8;
}

static void start_carry(SnWat *w, SnRef carry) {
    SnRef initial = sn_wat_instr(w, carry)->args[1];
    SnWatPart part = {0, is_wide_carry(w, carry)};
    if (!w->varying[carry]) {
        sn_wat_push_lane(w, initial, 0);
        sn_wat_pop_scalar(w, carry);
    }
    for (; w->varying[carry] && part.number < sn_wat_registers(w, part.is_wide); part.number++) {
        sn_wat_push_part(w, initial, part);
        sn_wat_pop_part(w, carry, part);
    }
}

/* `condition` is that of an IF whose lanes differ, or 0. */
static void push_next(SnWat *w, const SnInstr *next, SnRef condition) {
    SnRef carry = next->args[0];
    SnWatPart part = {0, w->values[carry].is_wide};
    if (!w->varying[carry]) {
        sn_wat_push_lane(w, next->args[1], 0);
    }
    for (; w->varying[carry] && part.number < sn_wat_registers(w, part.is_wide); part.number++) {
        sn_wat_push_part(w, next->args[1], part);
        if (condition) {
            sn_wat_push_part(w, carry, part);
            sn_wat_push_part(w, condition, part);
            sn_wat_blend(w, part.is_wide);
        }
    }
}

static void pop_next(SnWat *w, SnRef carry) {
    bool is_wide = w->values[carry].is_wide;
    if (!w->varying[carry]) {
        sn_wat_pop_scalar(w, carry);
    }
    for (int i = w->varying[carry] ? sn_wat_registers(w, is_wide) : 0; i > 0; i--) {
        sn_wat_pop_part(w, carry, (SnWatPart){i - 1, is_wide});
    }
}

/* They all act at once, so all go through the stack. */
static void advance_carries(SnWat *w, SnRef end) {
    const SnInstr *opening = sn_wat_instr(w, sn_wat_instr(w, end)->args[0]);
    bool is_masked = opening->kind == SN_IR_IF && !sn_wat_is_scalar(w, opening->args[0]);
    SnRef next = end;
    while (sn_wat_instr(w, next - 1)->kind == SN_IR_NEXT) {
        push_next(w, sn_wat_instr(w, --next), is_masked ? opening->args[0] : 0);
    }
    for (; next < end; next++) {
        pop_next(w, sn_wat_instr(w, next)->args[0]);
    }
}

/* Regions. */

static void write_loop(SnWat *w, SnRef opening, SnRef end) {
    const SnRef *bounds = sn_wat_instr(w, opening)->args;
    const char *name = sn_wat_scalar_name(w->index_type);
    int counter = w->values[opening].scalar;
    w->values[opening].form = SN_WAT_UNIFORM;
    sn_wat_push_lane(w, bounds[0], 0);
    sn_wat(w, "local.tee %d", counter);
    sn_wat_push_lane(w, bounds[1], 0);
    sn_wat(w, "%s.lt_s", name);
    sn_wat_open(w, "if");
    int loop = sn_wat_open(w, "loop");
    if (w->values[opening].level == SN_WAT_EACH_VECTOR) {
        sn_wat_versions(w, opening + 1, end, advance_carries);
    } else {
        sn_wat_stretch(w, opening + 1, end, w->values[opening].level);
        advance_carries(w, end);
    }
    sn_wat(w, "local.get %d %s.const 1 %s.add local.tee %d", counter, name, name, counter);
    sn_wat_push_lane(w, bounds[1], 0);
    sn_wat(w, "%s.lt_s", name);
    sn_wat_branch(w, "br_if", loop);
    sn_wat_close(w);
    sn_wat_close(w);
}

/* Gives its END. */
static SnRef write_region(SnWat *w, SnRef opening) {
    SnRef end = sn_kernel_region_end(w->kernel, opening);
    for (SnRef carry = opening + 1; sn_wat_instr(w, carry)->kind == SN_IR_CARRY; carry++) {
        start_carry(w, carry);
    }
    if (sn_wat_instr(w, opening)->kind == SN_IR_LOOP) {
        write_loop(w, opening, end);
        return end;
    }
    sn_wat_push_any(w, sn_wat_instr(w, opening)->args[0]);
    sn_wat_open(w, "if");
    sn_wat_stretch(w, opening + 1, end, w->values[opening].level);
    advance_carries(w, end);
    sn_wat_close(w);
    return end;
}

/* Checks. */

static bool may_assume(const SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    bool is_check = instr->kind == SN_IR_WITHIN || instr->kind == SN_IR_WRAP;
    return is_check && instr->code != SN_EVEN_ODDS && w->varying[ref];
}

/* Leaves the quick version unless the check has its usual outcome in all lanes. */
static bool assume(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    const SnWatValue *index = &w->values[instr->args[0]];
    if (!w->quick_depth || !may_assume(w, ref) || index->form != SN_WAT_AFFINE ||
        !sn_wat_is_scalar(w, instr->args[1])) {
        return false;
    }
    bool is_inside = instr->code == SN_USUALLY_TRUE;
    int lowest = index->step < 0 ? w->width - 1 : 0;
    int highest = w->width - 1 - lowest;
    sn_wat_push_lane(w, instr->args[0], is_inside ? lowest : highest);
    sn_wat(w, "i32.const 0 i32.%s", is_inside ? "lt_s" : "ge_s");
    if (is_inside) {
        sn_wat_branch(w, "br_if", w->quick_depth);
    }
    sn_wat_push_lane(w, instr->args[0], is_inside ? highest : lowest);
    sn_wat_push_lane(w, instr->args[1], 0);
    sn_wat(w, is_inside ? "i32.ge_s" : "i32.lt_s i32.and");
    sn_wat_branch(w, "br_if", w->quick_depth);
    if (instr->kind == SN_IR_WRAP) {
        sn_wat_copy(w, ref, instr->args[0]);
    } else {
        sn_wat_set_constant(w, ref, is_inside);
    }
    return true;
}

static void write_instr(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    switch (instr->kind) {
    case SN_IR_CONSTANT:
        sn_wat_set_constant(w, ref, instr->bits);
        break;
    case SN_IR_APPLY:
    case SN_IR_WITHIN:
    case SN_IR_WRAP:
        if (!assume(w, ref)) {
            sn_wat_compute(w, ref);
        }
        break;
    case SN_IR_RESULT:
        sn_wat_copy(w, ref, instr->args[0]);
        break;
    case SN_IR_CARRY:
    case SN_IR_NEXT:
        break;
    default:
        (w->width ? sn_wat_kernel_instr : sn_wat_procedure_instr)(w, ref);
    }
}

void sn_wat_stretch(SnWat *w, SnRef begin, SnRef end, SnWatLevel level) {
    for (SnRef ref = begin; ref < end; ref++) {
        SnInstrKind kind = sn_wat_instr(w, ref)->kind;
        if (w->values[ref].level != level) {
            continue;
        }
        /* After a store it is too late to start the block again. */
        w->quick_depth = kind == SN_IR_STORE ? 0 : w->quick_depth;
        if (kind == SN_IR_LOOP || kind == SN_IR_IF) {
            ref = write_region(w, ref);
        } else {
            write_instr(w, ref);
        }
    }
}

static bool deserves_versions(const SnWat *w, SnRef begin, SnRef end) {
    bool gains = false;
    int length = 0;
    for (SnRef ref = begin; ref < end; ref++) {
        SnInstrKind kind = sn_wat_instr(w, ref)->kind;
        if (w->values[ref].level == SN_WAT_EACH_VECTOR) {
            length += kind == SN_IR_LOOP ? LONGEST_VERSIONED_BLOCK + 1 : 1;
            gains |= may_assume(w, ref) ||
                     (w->is_partial && (kind == SN_IR_STORE || kind == SN_IR_LOAD));
        }
    }
    return gains && length <= LONGEST_VERSIONED_BLOCK;
}

static void write_version(SnWat *w, SnRef begin, SnRef end, void (*finish)(SnWat *, SnRef)) {
    sn_wat_stretch(w, begin, end, SN_WAT_EACH_VECTOR);
    if (finish) {
        finish(w, end);
    }
}

/* Away from edges no lane is masked. The quick version gives way to the general one, which starts
 * from the top, as soon as it finds an edge. */
void sn_wat_versions(SnWat *w, SnRef begin, SnRef end, void (*finish)(SnWat *w, SnRef end)) {
    if (!deserves_versions(w, begin, end)) {
        write_version(w, begin, end, finish);
        return;
    }
    bool is_partial = w->is_partial;
    int done = sn_wat_open(w, "block");
    w->quick_depth = sn_wat_open(w, "block");
    if (is_partial) {
        sn_wat(w, "local.get %d i32.const %d i32.lt_s", w->lanes_left, w->width);
        sn_wat_branch(w, "br_if", w->quick_depth);
    }
    w->is_partial = false;
    write_version(w, begin, end, finish);
    sn_wat_branch(w, "br", done);
    sn_wat_close(w);
    w->quick_depth = 0;
    w->is_partial = is_partial;
    write_version(w, begin, end, finish);
    sn_wat_close(w);
}
