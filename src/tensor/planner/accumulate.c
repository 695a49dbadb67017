#include "tensor/planner/accumulate.h"

#include <math.h>

static SnReduction reduction_of(const SnItem *item) {
    return (SnReduction)item->key.formula.code;
}

static bool seeks_least(SnReduction reduction) {
    return reduction == SN_REDUCE_MIN || reduction == SN_REDUCE_ARGMIN;
}

static const SnItem *item_of(const SnTotals *totals, int i) {
    return totals->siblings->items[i % totals->siblings->count];
}

static SnType value_type(const SnTotals *totals, int i) {
    const SnItem *item = item_of(totals, i);
    const SnItem *source = item->operands[0];
    return totals->in_block
               ? sn_reduction_block_type(reduction_of(item), sn_item_working_type(source))
               : sn_reduction_total_type(reduction_of(item), (SnType)source->key.type);
}

/* Short lines get narrow positions, which take half the registers. */
static SnType position_type(const SnItem *item) {
    bool is_first_stage = item->key.formula.operand_count == 1;
    return is_first_stage && item->stage.parts == 0 ? SN_I32 : SN_I64;
}

static SnRef extreme_integer(SnLowering *l, SnType type, bool highest) {
    uint64_t sign = UINT64_C(1) << (8 * sn_type_size(type) - 1);
    uint64_t lowest = sn_type_is_signed(type) ? sign : 0;
    return sn_ir_bits(l->b, type, highest ? ~lowest : lowest);
}

static SnPartial identity(SnLowering *l, const SnTotals *totals, int i) {
    SnReduction reduction = reduction_of(item_of(totals, i));
    SnType type = value_type(totals, i);
    bool gives_position = sn_reduction_gives_position(reduction);
    SnPartial partial = {
        .position =
            gives_position ? extreme_integer(l, position_type(item_of(totals, i)), true) : 0};
    if (!gives_position && reduction != SN_REDUCE_MIN && reduction != SN_REDUCE_MAX) {
        partial.value = sn_number_constant(l, type, sn_reduction_starts_at_one(reduction));
    } else if (sn_type_is_integer(type)) {
        partial.value.re = extreme_integer(l, type, seeks_least(reduction));
    } else if (gives_position && sn_type_is_float(type)) {
        partial.value = sn_number_constant(l, type, seeks_least(reduction) ? INFINITY : -INFINITY);
    } else {
        partial.value = sn_number_constant(l, type, NAN);
    }
    return partial;
}

static SnNumber apply(SnLowering *l, SnOp op, SnNumber x, SnNumber y) {
    SnType types[SN_MAX_ARITY] = {sn_number_type(l, x), sn_number_type(l, y)};
    SnSignature signature;
    if (sn_op_signature(l->planner->cx, op, types, types[0], &signature) != SN_OK) {
        l->failed = true;
        return x;
    }
    return sn_number_apply(l->b, op, &signature, (SnNumber[SN_MAX_ARITY]){x, y}, NULL);
}

/* Whether `x` beats `y`, or equals it where `on_tie` holds. NaN does neither. */
static SnRef beats(SnLowering *l, SnReduction reduction, SnRef x, SnRef y, SnRef on_tie) {
    SnRef wins = seeks_least(reduction) ? sn_ir_binary(l->b, SN_OP_CMP_LT, x, y)
                                        : sn_ir_binary(l->b, SN_OP_CMP_LT, y, x);
    if (!on_tie) {
        return wins;
    }
    return sn_ir_binary(l->b, SN_OP_BIT_OR, wins,
                        sn_lower_both(l, sn_ir_binary(l->b, SN_OP_CMP_EQ, x, y), on_tie));
}

/* Complex numbers go by magnitude and then by angle. */
static SnRef beats_as_complex(SnLowering *l, SnReduction reduction, SnNumber x, SnNumber y,
                              SnRef on_tie) {
    SnRef x_size = apply(l, SN_OP_ABS, x, x).re;
    SnRef y_size = apply(l, SN_OP_ABS, y, y).re;
    SnRef x_angle = apply(l, SN_OP_ANGLE, x, x).re;
    on_tie = beats(l, reduction, x_angle, apply(l, SN_OP_ANGLE, y, y).re, on_tie);
    SnRef is_number = sn_ir_binary(l->b, SN_OP_CMP_EQ, x_size, x_size);
    SnRef is_unopposed =
        sn_lower_both(l, is_number, sn_ir_binary(l->b, SN_OP_CMP_NE, y_size, y_size));
    return sn_ir_binary(l->b, SN_OP_BIT_OR, is_unopposed,
                        beats(l, reduction, x_size, y_size, on_tie));
}

static SnPartial better_of(SnLowering *l, SnReduction reduction, SnPartial best, SnPartial other) {
    SnRef earlier =
        best.position ? sn_ir_binary(l->b, SN_OP_CMP_LT, other.position, best.position) : 0;
    SnRef wins = best.value.im ? beats_as_complex(l, reduction, other.value, best.value, earlier)
                               : beats(l, reduction, other.value.re, best.value.re, earlier);
    SnNumber value = sn_number_select(l, wins, other.value, best.value);
    return (SnPartial){value,
                       best.position ? sn_ir_select(l->b, wins, other.position, best.position) : 0};
}

static SnPartial combine(SnLowering *l, const SnItem *item, SnPartial total, SnPartial more) {
    SnReduction reduction = reduction_of(item);
    SnType type = sn_number_type(l, total.value);
    SnType source = (SnType)item->operands[0]->key.type;
    SnOp op = SN_OP_NONE;
    switch (reduction) {
    case SN_REDUCE_SUM:
        op = sn_type_is_integer(type) && type != source ? SN_OP_ADD : SN_OP_PLUS;
        break;
    case SN_REDUCE_WRAPPING_SUM:
        op = SN_OP_ADD;
        break;
    case SN_REDUCE_WRAPPING_PRODUCT:
        op = SN_OP_MUL;
        break;
    case SN_REDUCE_PRODUCT:
        op = SN_OP_TIMES;
        break;
    case SN_REDUCE_ANY:
    case SN_REDUCE_ALL:
        op = reduction == SN_REDUCE_ANY ? SN_OP_BIT_OR : SN_OP_BIT_AND;
        break;
    default:
        if (total.position || total.value.im) {
            return better_of(l, reduction, total, more);
        }
        op = seeks_least(reduction) ? SN_OP_MIN : SN_OP_MAX;
    }
    return (SnPartial){apply(l, op, total.value, more.value), 0};
}

SnTotals sn_totals_empty(const SnSiblings *siblings, bool in_block) {
    return (SnTotals){
        .siblings = siblings, .count = siblings->count * siblings->lines, .in_block = in_block};
}

static void take_in(SnLowering *l, SnTotals *totals, int i, SnPartial more) {
    SnPartial *total = &totals->partials[i];
    more.value = sn_number_cast(l->b, more.value, value_type(totals, i));
    /* A NaN must not become the best so far. */
    if (!total->value.re && more.position) {
        *total = identity(l, totals, i);
    }
    *total = total->value.re ? combine(l, item_of(totals, i), *total, more) : more;
}

static SnRef position_of(SnLowering *l, const SnItem *item, const SnElement *element) {
    bool is_given = item->key.formula.operand_count > 1;
    SnRef position = is_given ? sn_lower(l, item->operands[1], element->index).re
                              : sn_form_value(l, &element->position);
    return sn_ir_convert(l->b, SN_OP_CONVERT, position, position_type(item));
}

void sn_totals_add(SnLowering *l, SnTotals *totals, const SnElement *element) {
    int count = totals->siblings->count;
    for (int i = element->line * count; i < (element->line + 1) * count; i++) {
        const SnItem *item = item_of(totals, i);
        SnPartial nothing = identity(l, totals, i);
        SnNumber value = sn_number_cast(l->b, sn_lower(l, item->operands[0], element->index),
                                        value_type(totals, i));
        SnPartial more = {sn_number_select(l, element->valid, value, nothing.value), 0};
        if (nothing.position) {
            SnNumber position = {position_of(l, item, element), 0};
            more.position =
                sn_number_select(l, element->valid, position, (SnNumber){nothing.position, 0}).re;
        }
        take_in(l, totals, i, more);
        l->step->work += l->repeats;
        if ((size_t)item->slot < l->planner->segment->terms.count) {
            l->step->computes[item->slot] = true;
        }
    }
}

void sn_totals_merge(SnLowering *l, SnTotals *totals, const SnTotals *more) {
    for (int i = 0; i < totals->count; i++) {
        take_in(l, totals, i, more->partials[i]);
    }
}

static SnRef shuffle(SnLowering *l, SnRef value, int distance) {
    SnInstr instr = {.kind = SN_IR_SHUFFLE,
                     .type = (uint8_t)sn_ir_type(l->b, value),
                     .code = (uint16_t)distance,
                     .args = {value}};
    return value ? sn_ir_add(l->b, instr) : 0;
}

void sn_totals_merge_lanes(SnLowering *l, SnTotals *totals) {
    for (int distance = l->step->header.lanes / 2; distance > 0; distance /= 2) {
        for (int i = 0; i < totals->count; i++) {
            SnPartial own = totals->partials[i];
            SnPartial other = {0};
            other.value.re = shuffle(l, own.value.re, distance);
            other.value.im = shuffle(l, own.value.im, distance);
            other.position = shuffle(l, own.position, distance);
            take_in(l, totals, i, other);
        }
    }
}

/* An unrolled sum starts from its first term and not from 0, so it may have come to -0. */
static bool may_be_negative_zero(const SnItem *item) {
    const SnItem *terms = item->operands[0];
    bool are_squares = sn_item_is(terms, SN_NODE_APPLY) && terms->key.formula.code == SN_OP_TIMES &&
                       terms->operands[0] == terms->operands[1] &&
                       sn_type_is_float((SnType)terms->key.type);
    return reduction_of(item) == SN_REDUCE_SUM && sn_item_unrolls(item) && !are_squares &&
           terms->stage.parts == 0 && sn_type_is_float(sn_type_real((SnType)terms->key.type));
}

SnNumber sn_totals_result(SnLowering *l, const SnTotals *totals, int i) {
    const SnItem *item = item_of(totals, i);
    SnPartial total = totals->partials[i];
    if (may_be_negative_zero(item)) {
        total = combine(l, item, total, identity(l, totals, i));
    }
    if (!total.position) {
        return sn_number_cast(l->b, total.value, (SnType)item->key.type);
    }
    if (item->stage.parts > 1) {
        return (SnNumber){total.position, 0};
    }
    SnRef found = sn_ir_binary(l->b, SN_OP_CMP_NE, total.position, identity(l, totals, i).position);
    SnRef position =
        sn_ir_select(l->b, found, total.position, sn_ir_integer(l->b, position_type(item), 0));
    position = sn_ir_convert(l->b, SN_OP_CONVERT, position, SN_F64);
    return (SnNumber){sn_ir_binary(l->b, SN_OP_ADD, position, sn_ir_float(l->b, SN_F64, 1)), 0};
}

void sn_totals_loop(SnLowering *l, SnTotals *totals, const SnRepeat *repeat) {
    SnPartial carries[SN_MOST_TOTALS];
    int count = totals->count;
    SnRef counter = sn_ir_loop(l->b, repeat->begin, repeat->end);
    for (int i = 0; i < count; i++) {
        SnPartial initial =
            totals->partials[i].value.re ? totals->partials[i] : identity(l, totals, i);
        carries[i].value = sn_number_carry(l, initial.value);
        carries[i].position = initial.position ? sn_ir_carry(l->b, initial.position) : 0;
        totals->partials[i] = carries[i];
    }
    double nesting = l->nesting;
    l->nesting *= (double)repeat->trips;
    l->inner_trips += l->nesting + nesting;
    repeat->body(l, totals, counter, repeat->data);
    l->nesting = nesting;
    for (int i = 0; i < count; i++) {
        sn_number_next(l, carries[i].value, totals->partials[i].value);
        if (carries[i].position) {
            sn_ir_next(l->b, carries[i].position, totals->partials[i].position);
        }
    }
    sn_ir_end(l->b);
    for (int i = 0; i < count; i++) {
        totals->partials[i].value = sn_number_result(l, carries[i].value);
        totals->partials[i].position =
            carries[i].position ? sn_ir_result(l->b, carries[i].position) : 0;
    }
}

static void add_whole_block(SnLowering *l, SnTotals *totals, const SnRepeat *repeat) {
    SnTotals block = sn_totals_empty(totals->siblings, true);
    sn_totals_loop(l, &block, repeat);
    sn_totals_merge(l, totals, &block);
}

static void add_block(SnLowering *l, SnTotals *totals, SnRef number, void *data) {
    SnRepeat block = *(const SnRepeat *)data;
    SnRef length = sn_ir_integer(l->b, SN_INDEX, SN_SUM_BLOCK);
    block.begin =
        sn_ir_binary(l->b, SN_OP_ADD, block.begin, sn_ir_binary(l->b, SN_OP_MUL, number, length));
    block.end = sn_ir_binary(l->b, SN_OP_LESSER, block.end,
                             sn_ir_binary(l->b, SN_OP_ADD, block.begin, length));
    add_whole_block(l, totals, &block);
}

void sn_totals_loop_in_blocks(SnLowering *l, SnTotals *totals, const SnRepeat *repeat) {
    if (repeat->trips <= SN_SUM_BLOCK) {
        add_whole_block(l, totals, repeat);
        return;
    }
    SnRepeat elements = *repeat;
    elements.trips = SN_SUM_BLOCK;
    int64_t count = sn_divide_up(repeat->trips, SN_SUM_BLOCK);
    SnRepeat blocks = {sn_lower_integer(l, 0), sn_lower_integer(l, count), count, add_block,
                       &elements};
    sn_totals_loop(l, totals, &blocks);
}
