/* Index arithmetic, done on linear forms for as long as it stays linear. */
#include "tensor/planner/lowering.h"

#include <string.h>

SnForm sn_form_of(SnLowering *l, SnAtom atom) {
    SnAtom *kept = sn_arena_alloc(l->planner->cx, &l->arena, 1, sizeof *kept);
    l->failed = l->failed || !kept;
    kept = kept ? kept : &l->spare_atom;
    *kept = atom;
    return (SnForm){.count = 1, .terms = {{kept, 1}}};
}

SnForm sn_form_counter(SnLowering *l, SnRef value, int64_t extent) {
    return sn_form_of(l, (SnAtom){.value = value, .high = extent - 1});
}

static void add_term(SnLowering *l, SnForm *sum, SnFormTerm term) {
    int at = 0;
    while (at < sum->count && sum->terms[at].atom->value < term.atom->value) {
        at++;
    }
    SnFormTerm *place = &sum->terms[at];
    size_t bytes_from_here = (size_t)(sum->count - at) * sizeof term;
    if (at < sum->count && place->atom->value == term.atom->value) {
        place->factor += term.factor;
        if (place->factor == 0) {
            memmove(place, place + 1, bytes_from_here - sizeof term);
            sum->count--;
        }
    } else if (sum->count == SN_FORM_TERMS) {
        l->impossible = true;
    } else if (term.factor != 0) {
        memmove(place + 1, place, bytes_from_here);
        *place = term;
        sum->count++;
    }
}

void sn_form_add(SnLowering *l, SnForm *sum, const SnForm *form, int64_t factor) {
    sum->constant += form->constant * factor;
    for (int i = 0; i < form->count; i++) {
        add_term(l, sum, (SnFormTerm){form->terms[i].atom, form->terms[i].factor * factor});
    }
}

bool sn_form_equal(const SnForm *a, const SnForm *b) {
    bool equal = a->constant == b->constant && a->count == b->count;
    for (int i = 0; equal && i < a->count; i++) {
        equal = a->terms[i].atom->value == b->terms[i].atom->value &&
                a->terms[i].factor == b->terms[i].factor;
    }
    return equal;
}

SnBounds sn_form_bounds(const SnForm *form) {
    SnBounds bounds = {form->constant, form->constant};
    for (int i = 0; i < form->count; i++) {
        int64_t at_low = form->terms[i].factor * form->terms[i].atom->low;
        int64_t at_high = form->terms[i].factor * form->terms[i].atom->high;
        bounds.low += SN_MIN(at_low, at_high);
        bounds.high += SN_MAX(at_low, at_high);
    }
    return bounds;
}

static int64_t floor_divide(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

/* Where lanes are a few elements apart: which of those elements the form points to. */
static int64_t interleaved_part(const SnForm *form) {
    for (int i = 0; i < form->count; i++) {
        int64_t factor = form->terms[i].factor;
        if (form->terms[i].atom->is_lane && factor > 1 && factor <= SN_INTERLEAVED) {
            return form->constant - floor_divide(form->constant, factor) * factor;
        }
    }
    return 0;
}

/* What differs between lanes is added late, so that all before it is shared by a whole row. The
 * interleaved part comes last, so that a back end can see which accesses belong together. */
SnRef sn_form_value(SnLowering *l, const SnForm *form) {
    SnBounds bounds = sn_form_bounds(form);
    l->largest_index = SN_MAX(l->largest_index, SN_MAX(-bounds.low, bounds.high));
    int64_t part = interleaved_part(form);
    SnRef sum = sn_lower_integer(l, form->constant - part);
    for (int lanes = 0; lanes < 2; lanes++) {
        for (int i = 0; i < form->count; i++) {
            SnFormTerm term = form->terms[i];
            if (term.atom->is_lane == lanes) {
                SnRef product = sn_ir_binary(l->b, SN_OP_MUL, term.atom->value,
                                             sn_lower_integer(l, term.factor));
                sum = sn_ir_binary(l->b, SN_OP_ADD, sum, product);
            }
        }
    }
    return sn_ir_binary(l->b, SN_OP_ADD, sum, sn_lower_integer(l, part));
}

/* An atom for a value that is computed from `form`. */
static SnAtom derived_atom(SnLowering *l, const SnForm *form, SnRef value, SnBounds bounds) {
    SnAtom atom = {.value = value, .low = bounds.low, .high = bounds.high};
    for (int i = 0; i < form->count; i++) {
        atom.valid = sn_lower_both(l, atom.valid, form->terms[i].atom->valid);
        atom.is_lane = atom.is_lane || form->terms[i].atom->is_lane;
    }
    return atom;
}

static void ask_for_split(SnLowering *l, const SnForm *form, int64_t divisor) {
    for (int i = 0; i < form->count && !l->wanted_split && l->split_count < SN_MOST_SPLITS; i++) {
        const SnAtom *atom = form->terms[i].atom;
        int64_t factor = llabs(form->terms[i].factor);
        int64_t lower = divisor / factor;
        if (atom->stride && divisor % factor == 0 && lower <= atom->high &&
            (atom->high + 1) % lower == 0) {
            l->wanted_split = atom->stride * lower;
        }
    }
}

SnDivision sn_form_divide(SnLowering *l, const SnForm *form, int64_t divisor) {
    SnDivision parts = {.remainder.constant = form->constant};
    for (int i = 0; i < form->count; i++) {
        SnFormTerm term = form->terms[i];
        bool divides = term.factor % divisor == 0;
        term.factor /= divides ? divisor : 1;
        add_term(l, divides ? &parts.quotient : &parts.remainder, term);
    }
    parts.quotient.constant = floor_divide(sn_form_bounds(&parts.remainder).low, divisor);
    parts.remainder.constant -= parts.quotient.constant * divisor;
    int64_t highest = sn_form_bounds(&parts.remainder).high;
    if (highest < divisor) {
        return parts;
    }
    ask_for_split(l, &parts.remainder, divisor);
    SnRef dividend = sn_form_value(l, &parts.remainder);
    SnRef by = sn_lower_integer(l, divisor);
    SnRef quotient = sn_ir_binary(l->b, SN_OP_DIV, dividend, by);
    SnRef remainder =
        sn_ir_binary(l->b, SN_OP_SUB, dividend, sn_ir_binary(l->b, SN_OP_MUL, quotient, by));
    SnForm carried = sn_form_of(
        l, derived_atom(l, &parts.remainder, quotient, (SnBounds){0, highest / divisor}));
    sn_form_add(l, &parts.quotient, &carried, 1);
    parts.remainder =
        sn_form_of(l, derived_atom(l, &parts.remainder, remainder, (SnBounds){0, divisor - 1}));
    return parts;
}

SnForm sn_form_wrap(SnLowering *l, const SnForm *form, int64_t extent) {
    SnBounds bounds = sn_form_bounds(form);
    SnForm near = *form;
    near.constant -= floor_divide(bounds.low + (bounds.high - bounds.low) / 2, extent) * extent;
    bounds = sn_form_bounds(&near);
    bool crosses_one_seam =
        bounds.high - bounds.low < extent && (bounds.low < 0 || bounds.high >= extent);
    if (!crosses_one_seam) {
        return sn_form_divide(l, form, extent).remainder;
    }
    SnInstr wrap = {.kind = SN_IR_WRAP,
                    .type = SN_INDEX,
                    .args = {sn_form_value(l, &near), sn_lower_integer(l, extent)}};
    SnAtom atom = derived_atom(l, form, sn_ir_add(l->b, wrap), (SnBounds){0, extent - 1});
    const SnAtom *source = form->terms[0].atom;
    if (form->count == 1 && form->terms[0].factor == 1 && source->is_coordinate &&
        source->high == atom.high) {
        atom.is_coordinate = true;
        atom.axis = source->axis;
        atom.shift = source->shift + form->constant;
    }
    return sn_form_of(l, atom);
}

SnRef sn_form_within(SnLowering *l, const SnForm *form, int64_t extent, SnOdds odds) {
    SnBounds bounds = sn_form_bounds(form);
    if (bounds.low >= 0 && bounds.high < extent) {
        return 0;
    }
    if (bounds.high < 0 || bounds.low >= extent) {
        return sn_ir_bits(l->b, SN_BOOL, false);
    }
    return sn_ir_add(l->b,
                     (SnInstr){.kind = SN_IR_WITHIN,
                               .type = SN_BOOL,
                               .code = (uint16_t)odds,
                               .args = {sn_form_value(l, form), sn_lower_integer(l, extent)}});
}

SnRef sn_lower_both(SnLowering *l, SnRef a, SnRef b) {
    if (!a || !b) {
        return a ? a : b;
    }
    return sn_ir_binary(l->b, SN_OP_BIT_AND, a, b);
}

SnForm sn_index_coordinate(SnLowering *l, const SnIndex *index, const SnShape *shape, int dim) {
    if (index->coordinates && dim < index->rank) {
        return index->coordinates[dim];
    }
    if (sn_extent(shape, dim) == 1) {
        return (SnForm){0};
    }
    int64_t stride = sn_shape_stride(shape, dim);
    SnForm above = sn_form_divide(l, &index->offset, stride).quotient;
    bool is_last = stride * shape->extents[dim] == shape->count;
    return is_last ? above : sn_form_divide(l, &above, shape->extents[dim]).remainder;
}

static SnIndex *new_index(SnLowering *l, const SnForm *offset, SnRef inside) {
    SnIndex *index = sn_arena_alloc(l->planner->cx, &l->arena, 1, sizeof *index);
    l->failed = l->failed || !index;
    index = index ? index : &l->spare_index;
    *index = (SnIndex){.offset = *offset, .inside = inside};
    return index;
}

const SnIndex *sn_index_flat(SnLowering *l, const SnForm *offset, SnRef inside) {
    return new_index(l, offset, inside);
}

const SnIndex *sn_index_at(SnLowering *l, const SnShape *shape, const SnForm *coordinates,
                           SnRef inside) {
    return sn_index_of_rank(l, shape, coordinates, shape->rank, inside);
}

const SnIndex *sn_index_of_rank(SnLowering *l, const SnShape *shape, const SnForm *coordinates,
                                int rank, SnRef inside) {
    SnForm offset = {0};
    for (int dim = 0; dim < shape->rank; dim++) {
        sn_form_add(l, &offset, &coordinates[dim], sn_shape_stride(shape, dim));
    }
    SnIndex *index = new_index(l, &offset, inside);
    SnForm *kept = sn_arena_alloc(l->planner->cx, &l->arena, (size_t)rank, sizeof *kept);
    l->failed = l->failed || !kept;
    index->coordinates = kept ? memcpy(kept, coordinates, (size_t)rank * sizeof *kept) : NULL;
    index->rank = kept ? rank : 0;
    return index;
}
