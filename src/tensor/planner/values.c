/* The value of an item at an index. */
#include "tensor/planner/lowering.h"

#include "ir/terms.h"
#include "tensor/facts.h"

enum {
    MOST_EVALUATIONS = 8000
};

static bool is_same_index(const SnIndex *a, const SnIndex *b) {
    if (a == b) {
        return true;
    }
    bool same =
        sn_form_equal(&a->offset, &b->offset) && a->inside == b->inside && a->rank == b->rank;
    for (int dim = 0; same && dim < a->rank; dim++) {
        same = sn_form_equal(&a->coordinates[dim], &b->coordinates[dim]);
    }
    return same;
}

static const SnMemo *recall(const SnLowering *l, const SnItem *item, const SnIndex *index) {
    for (const SnMemo *memo = item->memos; memo; memo = memo->next) {
        if (is_same_index(memo->index, index) && sn_ir_visible(l->b, memo->value.re) &&
            sn_ir_visible(l->b, memo->value.im)) {
            return memo;
        }
    }
    return NULL;
}

bool sn_lower_knows(const SnLowering *l, const SnItem *item, const SnIndex *index) {
    return recall(l, item, index) != NULL;
}

void sn_lower_remember(SnLowering *l, SnItem *item, const SnIndex *index, SnNumber value) {
    SnMemo *memo = sn_arena_alloc(l->planner->cx, &l->arena, 1, sizeof *memo);
    l->failed = l->failed || !memo;
    if (memo) {
        *memo = (SnMemo){item->memos, index, value};
        item->memos = memo;
    }
}

static SnNumber lower_range(SnLowering *l, const SnItem *item, const SnIndex *index) {
    SnRef position = sn_ir_convert(l->b, SN_OP_CONVERT, sn_form_value(l, &index->offset), SN_F64);
    SnRef start = sn_lower_term_argument(l, item, SN_F64, 0);
    SnRef step = sn_lower_term_argument(l, item, SN_F64, sizeof(double));
    if (l->planner->target ==
        SN_TARGET_WEBGPU) { /* these are whole numbers, so this is exact too */
        SnRef distance = sn_ir_binary(l->b, SN_OP_MUL, position, step);
        return (SnNumber){sn_ir_binary(l->b, SN_OP_ADD, distance, start), 0};
    }
    return (SnNumber){quick_multiply_add(l->b, position, step, start), 0};
}

/* An offset as strip * 128 + vector * 32 + lane. */
typedef struct StripPlace {
    SnRef strip;
    SnRef lane;
    int vector;
} StripPlace;

static const SnAtom *strip_counter_in(const SnForm *offset) {
    for (int i = 0; i < offset->count; i++) {
        if (offset->terms[i].atom->strip_lane && offset->terms[i].factor == 1) {
            return offset->terms[i].atom;
        }
    }
    return NULL;
}

static bool find_strip_place(SnLowering *l, const SnForm *offset, StripPlace *place) {
    const SnAtom *counter = strip_counter_in(offset);
    if (!counter) {
        return false;
    }
    SnForm rest = *offset;
    sn_form_add(l, &rest, &(SnForm){.count = 1, .terms = {{counter, 1}}}, -1);
    if (counter->strip_start) {
        sn_form_add(l, &rest, counter->strip_start, -1);
    }
    bool is_aligned = rest.constant % SN_STRIP_ELEMENTS == 0;
    rest.constant /= SN_STRIP_ELEMENTS;
    for (int i = 0; i < rest.count; i++) {
        is_aligned = is_aligned && rest.terms[i].factor % SN_STRIP_ELEMENTS == 0;
        rest.terms[i].factor /= SN_STRIP_ELEMENTS;
    }
    if (is_aligned) {
        SnRef strip = sn_ir_binary(l->b, SN_OP_ADD, sn_form_value(l, &rest), counter->strip_block);
        *place = (StripPlace){strip, counter->strip_lane, counter->strip_vector};
    }
    return is_aligned;
}

static SnRef with_literal(SnLowering *l, SnOp op, SnRef value, int64_t literal) {
    return sn_ir_binary(l->b, op, value, sn_ir_integer(l->b, SN_INDEX, literal));
}

/* The numbers of one block lie 32 apart (see sn_random_row), so the vectors of a strip share it.
 */
static SnNumber lower_random(SnLowering *l, const SnItem *item, const SnIndex *index) {
    SnType type = (SnType)item->key.type;
    int slots = type == SN_F32 ? 4 : 2;
    SnRef row = 0;
    SnRef slot = 0;
    StripPlace place;
    if (find_strip_place(l, &index->offset, &place)) {
        row = with_literal(l, SN_OP_MUL, place.strip, SN_STRIP_VECTORS / slots);
        row = with_literal(l, SN_OP_ADD, row, place.vector / slots);
        slot = sn_ir_integer(l->b, SN_INDEX, place.vector % slots);
    } else {
        SnRef offset = sn_form_value(l, &index->offset);
        SnRef vector = with_literal(l, SN_OP_SHIFT_RIGHT, offset, __builtin_ctz(SN_STRIP_LANES));
        row = with_literal(l, SN_OP_SHIFT_RIGHT, vector, __builtin_ctz((unsigned)slots));
        slot = with_literal(l, SN_OP_BIT_AND, vector, slots - 1);
        place.lane = with_literal(l, SN_OP_BIT_AND, offset, SN_STRIP_LANES - 1);
    }
    SnRef block =
        sn_ir_binary(l->b, SN_OP_ADD, with_literal(l, SN_OP_MUL, row, SN_STRIP_LANES), place.lane);
    SnRef key = sn_lower_term_argument(l, item, SN_U64, 0);
    SnRef call = sn_lower_term_argument(l, item, SN_U64, sizeof(uint64_t));
    block = sn_ir_convert(l->b, SN_OP_CONVERT, block, SN_U64);
    SnDistribution distribution = (SnDistribution)item->key.formula.code;
    return (SnNumber){item->is_rounded
                          ? sn_random_rounded(l->b, distribution, key, call, block, slot)
                          : sn_random_number(l->b, distribution, type, key, call, block, slot),
                      0};
}

static SnNumber lower_operation(SnLowering *l, const SnItem *item, const SnIndex *index) {
    SnFormula formula = item->key.formula;
    SnNumber operands[SN_MAX_ARITY] = {0};
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < formula.operand_count; i++) {
        SnItem *operand = item->operands[i];
        types[i] = (SnType)operand->key.type;
        if (i == 1 && sn_formula_bakes_exponent(formula)) {
            operands[i] = sn_number_constant(l, types[i], formula.twice_exponent / 2.0);
        } else {
            operands[i] =
                sn_lower(l, operand, sn_index_expanded(l, index, item->shape, operand->shape));
        }
        if (item->is_rounded && (i > 0 || formula.code != SN_OP_WHERE)) {
            types[i] = sn_type_is_complex(types[i]) ? SN_C64 : SN_F32;
            operands[i] = sn_number_cast(l->b, operands[i], types[i]);
        }
        if (formula.complex_operands >> i & 1 && sn_type_is_float(types[i])) {
            operands[i] = sn_number_cast(l->b, operands[i], sn_type_complex(types[i]));
        }
    }
    SnSignature signature;
    if (sn_formula_signature(l->planner->cx, formula, types, sn_item_working_type(item),
                             &signature) != SN_OK) {
        l->failed = true;
        return sn_number_constant(l, (SnType)item->key.type, 0);
    }
    SnRef guard = 0;
    bool is_fractional = formula.twice_exponent == SN_FRACTIONAL_EXPONENT &&
                         sn_type_is_float(signature.operands[0]) &&
                         signature.operands[0] == signature.operands[1];
    SnOp op = is_fractional ? SN_OP_FRACTIONAL_POWER : (SnOp)formula.code;
    SnNumber result =
        sn_number_apply(l->b, op, &signature, operands, formula.guarded ? &guard : NULL);
    if (guard) {
        sn_lower_guard(l, guard, index);
    }
    return result;
}

static SnNumber lower_state(SnLowering *l, const SnItem *item, const SnIndex *index) {
    l->impossible = l->impossible || !sn_form_equal(&index->offset, &l->point.index->offset);
    return l->point.states[item->slot];
}

static SnNumber compute(SnLowering *l, SnItem *item, const SnIndex *index) {
    switch (item->key.formula.kind) {
    case SN_NODE_PROGRESSION:
        return lower_range(l, item, index);
    case SN_NODE_RANDOM:
        return lower_random(l, item, index);
    case SN_NODE_APPLY:
        return lower_operation(l, item, index);
    case SN_NODE_RESHAPE: {
        bool keeps_shape = sn_shape_equal(item->shape, item->operands[0]->shape);
        return sn_lower(l, item->operands[0],
                        keeps_shape ? index : sn_index_flat(l, &index->offset, index->inside));
    }
    case SN_NODE_VIEW:
        return sn_lower_view(l, item, index);
    case SN_NODE_PATCH:
        return sn_lower_patch(l, item, index);
    case SN_NODE_TAKE:
        return sn_lower_take(l, item, index);
    case SN_NODE_REDUCE:
        return sn_lower_reduction(l, item, index);
    default:
        return l->point.states && sn_item_is_state(item) ? lower_state(l, item, index)
                                                         : sn_lower_load(l, item, index);
    }
}

SnNumber sn_lower(SnLowering *l, SnItem *item, const SnIndex *index) {
    SnType type = (SnType)item->key.type;
    const SnMemo *memo = recall(l, item, index);
    if (memo) {
        return memo->value;
    }
    l->impossible = l->impossible || ++l->evaluations > MOST_EVALUATIONS;
    if (l->impossible || l->failed || l->wanted_split) {
        return sn_number_constant(l, type, 0);
    }
    SnNumber value;
    if (item->is_loaded && item->group != l->group) {
        value = sn_lower_load(l, item, index);
    } else {
        /* An operand that was complex when this was recorded may have narrowed since. */
        value = sn_number_cast(l->b, compute(l, item, index), sn_item_working_type(item));
        value = sn_number_cast(l->b, value, type);
        l->step->work += sn_formula_cost(item->key.formula, type) * l->repeats;
        if ((size_t)item->slot < l->planner->segment->terms.count) {
            l->step->computes[item->slot] = true;
        }
    }
    sn_lower_remember(l, item, index, value);
    return value;
}
