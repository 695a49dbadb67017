/* Items that only move elements, and so are index arithmetic inside their consumer. */
#include "tensor/planner/lowering.h"

const SnIndex *sn_index_expanded(SnLowering *l, const SnIndex *index, const SnShape *shape,
                                 const SnShape *operand) {
    if (operand->count == shape->count) {
        return index;
    }
    SnForm coordinates[SN_MAX_RANK];
    for (int dim = 0; dim < operand->rank; dim++) {
        bool is_expanded = operand->extents[dim] != sn_extent(shape, dim);
        coordinates[dim] = is_expanded ? (SnForm){0} : sn_index_coordinate(l, index, shape, dim);
    }
    return sn_index_at(l, operand, coordinates, index->inside);
}

SnNumber sn_lower_view(SnLowering *l, const SnItem *item, const SnIndex *index) {
    const SnShape *source = item->operands[0]->shape;
    SnForm coordinates[SN_MAX_RANK];
    for (int dim = 0; dim < source->rank; dim++) {
        SnDimensionMap map = item->maps[dim];
        coordinates[dim] = (SnForm){.constant = map.start};
        if (map.axis != SN_NO_AXIS) {
            SnForm along = sn_index_coordinate(l, index, item->shape, map.axis);
            sn_form_add(l, &coordinates[dim], &along, map.step);
        }
        if (map.wraps) {
            coordinates[dim] = sn_form_wrap(l, &coordinates[dim], source->extents[dim]);
        }
    }
    return sn_lower(l, item->operands[0], sn_index_at(l, source, coordinates, index->inside));
}

static SnOdds odds_of(double share) {
    if (share >= SN_USUAL_SHARE) {
        return SN_USUALLY_TRUE;
    }
    return share <= 1 - SN_USUAL_SHARE ? SN_USUALLY_FALSE : SN_EVEN_ODDS;
}

/* Turns a coordinate of the whole into one of the patch, and tells whether it lies in the patch. */
static SnRef enter_patch(SnLowering *l, const SnItem *item, int dim, SnForm *coordinate) {
    SnDimensionMap map = item->maps[dim];
    int64_t extent = sn_extent(item->operands[1]->shape, dim);
    SnRef covered = 0;
    coordinate->constant -= map.start;
    if (map.step > 1) {
        SnDivision parts = sn_form_divide(l, coordinate, map.step);
        covered = sn_form_within(l, &parts.remainder, 1, SN_EVEN_ODDS);
        *coordinate = parts.quotient;
    }
    SnOdds odds = odds_of((double)(extent * map.step) / (double)item->shape->extents[dim]);
    covered = sn_lower_both(l, covered, sn_form_within(l, coordinate, extent, odds));
    /* Only a sweep needs to know that the one row of a patch is the point's own. */
    if (extent == 1 && !l->is_sweep) {
        *coordinate = (SnForm){0};
    }
    return covered;
}

SnNumber sn_lower_patch(SnLowering *l, const SnItem *item, const SnIndex *index) {
    SnType type = sn_item_working_type(item);
    SnItem *patch = item->operands[1];
    SnForm coordinates[SN_MAX_RANK];
    SnRef covered = 0;
    for (int dim = 0; dim < item->shape->rank; dim++) {
        coordinates[dim] = sn_index_coordinate(l, index, item->shape, dim);
        covered = sn_lower_both(l, covered, enter_patch(l, item, dim, &coordinates[dim]));
    }
    SnNumber base = sn_number_cast(l->b, sn_lower(l, item->operands[0], index), type);
    int rank = l->is_sweep ? item->shape->rank : patch->shape->rank;
    const SnIndex *within = sn_index_of_rank(l, patch->shape, coordinates, rank,
                                             sn_lower_both(l, index->inside, covered));
    double share = (double)patch->shape->count / (double)item->shape->count;
    if (!covered || share >= SN_USUAL_SHARE || patch->cost == 0) {
        return sn_number_select(l, covered, sn_number_cast(l->b, sn_lower(l, patch, within), type),
                                base);
    }
    double repeats = l->repeats;
    l->repeats *= share;
    sn_ir_if(l->b, covered);
    SnNumber carry = sn_number_carry(l, base);
    sn_number_next(l, carry, sn_number_cast(l->b, sn_lower(l, patch, within), type));
    sn_ir_end(l->b);
    l->repeats = repeats;
    return sn_number_result(l, carry);
}

/* A bad position raises the flag, and reads the first element in the meantime. */
static SnForm checked_coordinate(SnLowering *l, SnRef position, int64_t extent,
                                 const SnIndex *index) {
    SnBuilder *b = l->b;
    SnType type = sn_ir_type(b, position);
    SnRef whole = sn_ir_convert(b, SN_OP_CONVERT, position, SN_I64);
    SnRef offset = sn_ir_binary(b, SN_OP_SUB, whole, sn_ir_integer(b, SN_I64, 1));
    SnRef limit = sn_ir_convert(b, SN_OP_CONVERT, sn_lower_integer(l, extent), SN_U64);
    SnRef good =
        sn_ir_binary(b, SN_OP_CMP_LT, sn_ir_convert(b, SN_OP_CONVERT, offset, SN_U64), limit);
    if (sn_type_is_float(type)) {
        good = sn_lower_both(
            l, good,
            sn_ir_binary(b, SN_OP_CMP_EQ, sn_ir_convert(b, SN_OP_CONVERT, whole, type), position));
    }
    sn_lower_guard(l, sn_ir_unary(b, SN_OP_BIT_NOT, good), index);
    offset = sn_ir_select(b, good, sn_ir_convert(b, SN_OP_CONVERT, offset, SN_INDEX),
                          sn_ir_integer(b, SN_INDEX, 0));
    return sn_form_counter(l, offset, extent);
}

SnNumber sn_lower_take(SnLowering *l, const SnItem *item, const SnIndex *index) {
    const SnShape *source = item->operands[0]->shape;
    int taken = item->key.formula.first;
    SnForm coordinates[SN_MAX_RANK];
    for (int dim = 0; dim < SN_MAX(source->rank, taken + 1); dim++) {
        coordinates[dim] = sn_index_coordinate(l, index, item->shape, dim);
    }
    SnNumber position =
        sn_lower(l, item->operands[1], sn_index_flat(l, &coordinates[taken], index->inside));
    coordinates[taken] = checked_coordinate(l, position.re, sn_extent(source, taken), index);
    return sn_lower(l, item->operands[0], sn_index_at(l, source, coordinates, index->inside));
}
