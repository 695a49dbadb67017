/* Lays the counters of a group's points onto a kernel's box. */
#include "tensor/planner/lowering.h"

#include <string.h>

enum {
    NARROWEST_HINT = 8,
    WIDEST_HINT = 128,
    FEWEST_RAGGED_STRIPS = 4
};

void sn_axes_between(const SnLowering *l, int64_t low, int64_t high, SnAxes *axes) {
    for (int i = 0; i <= l->split_count; i++) {
        int64_t stride = i == 0 ? 1 : l->splits[i - 1];
        int64_t next = i == l->split_count ? l->group->shape->count : l->splits[i];
        if (stride >= low && next <= high && next > stride) {
            axes->items[axes->count++] = (SnAxis){.stride = stride, .extent = next / stride};
        }
    }
}

SnAxis sn_axes_take_lanes(SnAxes *axes) {
    if (axes->count == 0) {
        return (SnAxis){.stride = 1, .extent = 1};
    }
    int best = 0;
    for (int i = 1; i < axes->count && axes->items[best].extent < SN_FEWEST_LANES / 2; i++) {
        best = axes->items[i].extent > axes->items[best].extent ? i : best;
    }
    SnAxis axis = axes->items[best];
    axes->count--;
    memmove(&axes->items[best], &axes->items[best + 1], (size_t)(axes->count - best) * sizeof axis);
    return axis;
}

int64_t sn_axes_points(const SnAxes *axes) {
    int64_t points = 1;
    for (int i = 0; i < axes->count; i++) {
        points *= axes->items[i].extent;
    }
    return points;
}

static void set_counter(SnLowering *l, SnAxis *axis, SnRef value) {
    SnAtom atom = {.value = value, .high = axis->extent - 1, .stride = axis->stride};
    axis->counter = axis->extent > 1 ? sn_form_of(l, atom) : (SnForm){0};
}

static void decode_from(SnLowering *l, SnAxes *axes, int first, SnRef number) {
    for (int i = first; i < axes->count; i++) {
        SnRef digit = number;
        if (i + 1 < axes->count) {
            SnRef extent = sn_lower_integer(l, axes->items[i].extent);
            number = sn_ir_binary(l->b, SN_OP_DIV, digit, extent);
            digit =
                sn_ir_binary(l->b, SN_OP_SUB, digit, sn_ir_binary(l->b, SN_OP_MUL, number, extent));
        }
        set_counter(l, &axes->items[i], digit);
    }
}

void sn_axes_decode(SnLowering *l, SnAxes *axes, SnRef number) {
    decode_from(l, axes, 0, number);
}

void sn_axes_lay_on_box(SnLowering *l, SnAxes *axes) {
    int first = 0;
    while (first < axes->count && axes->items[first].extent == 1) {
        set_counter(l, &axes->items[first++], 0);
    }
    if (first == axes->count) {
        return;
    }
    SnStep *step = l->step;
    step->extents[1] = axes->items[first].extent;
    step->extents[2] = sn_axes_points(axes) / step->extents[1];
    step->header.rank = step->extents[2] > 1 ? 3 : 2;
    set_counter(l, &axes->items[first], sn_ir_coordinate(l->b, 1));
    decode_from(l, axes, first + 1, sn_ir_coordinate(l->b, 2));
}

static uint8_t widest_for(int64_t extent) {
    int64_t width = WIDEST_HINT;
    while (width > NARROWEST_HINT && sn_divide_up(extent, width) * width > extent + extent / 3) {
        width /= 2;
    }
    return (uint8_t)width;
}

void sn_axis_lay_on_lanes(SnLowering *l, SnAxis *axis) {
    l->step->extents[0] = axis->extent;
    l->step->header.widest = l->planner->target == SN_TARGET_CPU ? widest_for(axis->extent) : 0;
    SnAtom atom = {.value = sn_ir_coordinate(l->b, 0),
                   .high = axis->extent - 1,
                   .stride = axis->stride,
                   .is_lane = true};
    axis->counter = axis->extent > 1 ? sn_form_of(l, atom) : (SnForm){0};
}

/* Random numbers share work in strips of the whole array, which such an axis starts inside of. */
static bool starts_inside_strips(const SnLowering *l, const SnAxis *axis, int vectors) {
    return vectors == SN_STRIP_VECTORS && axis->stride == 1 &&
           axis->extent % SN_STRIP_ELEMENTS != 0 && axis->extent < l->group->shape->count;
}

int64_t sn_axis_strip_count(const SnLowering *l, const SnAxis *axis, int vectors) {
    int64_t lead = starts_inside_strips(l, axis, vectors) ? SN_STRIP_ELEMENTS - 1 : 0;
    return sn_divide_up(lead + axis->extent, (int64_t)l->step->header.lanes * vectors);
}

/* Moves the strip back to where one of the whole array begins, and gives its new beginning. */
static SnRef align_strip(SnLowering *l, const SnForm *start, SnRef beginning, SnAtom *atom) {
    SnForm *kept = sn_arena_alloc(l->planner->cx, &l->arena, 1, sizeof *kept);
    l->failed = l->failed || !kept;
    atom->strip_start = kept ? memcpy(kept, start, sizeof *kept) : NULL;
    SnRef offset = sn_form_value(l, start);
    SnRef blocks = sn_ir_binary(l->b, SN_OP_SHIFT_RIGHT, offset,
                                sn_ir_integer(l->b, SN_INDEX, __builtin_ctz(SN_STRIP_ELEMENTS)));
    SnRef lead = sn_ir_binary(l->b, SN_OP_BIT_AND, offset,
                              sn_ir_integer(l->b, SN_INDEX, SN_STRIP_ELEMENTS - 1));
    atom->strip_block = sn_ir_binary(l->b, SN_OP_ADD, atom->strip_block, blocks);
    return sn_ir_binary(l->b, SN_OP_SUB, beginning, lead);
}

void sn_axis_in_strip(SnLowering *l, const SnAxis *axis, const SnForm *start, SnRef strip,
                      int vectors, SnForm *counters) {
    SnBuilder *b = l->b;
    int64_t lanes = l->step->header.lanes;
    SnRef lane = sn_ir_coordinate(b, 0);
    SnAtom atom = {.high = axis->extent - 1, .stride = axis->stride, .is_lane = true};
    if (vectors == SN_STRIP_VECTORS) {
        atom.strip_block = strip;
        atom.strip_lane = lane;
    }
    SnRef first = sn_ir_binary(b, SN_OP_MUL, strip, sn_ir_integer(b, SN_INDEX, lanes * vectors));
    first = starts_inside_strips(l, axis, vectors) ? align_strip(l, start, first, &atom) : first;
    first = sn_ir_binary(b, SN_OP_ADD, first, lane);
    for (int vector = 0; vector < vectors; vector++) {
        atom.value = sn_ir_binary(b, SN_OP_ADD, first, sn_ir_integer(b, SN_INDEX, lanes * vector));
        atom.valid = sn_ir_within(b, atom.value, sn_lower_integer(l, axis->extent));
        atom.strip_vector = vector;
        counters[vector] = sn_form_of(l, atom);
    }
}

void sn_axes_add_offset(SnLowering *l, const SnAxes *axes, SnForm *offset) {
    for (int i = 0; i < axes->count; i++) {
        sn_form_add(l, offset, &axes->items[i].counter, axes->items[i].stride);
    }
}

/* The sums over the uses of an item in the group's kernel. */
static SnUse uses_of(const SnLowering *l, const SnItem *item) {
    SnUse sum = {0};
    for (const SnUse *use = item->uses; use; use = use->next) {
        sum.points += use->group == l->group ? use->points : 0;
        sum.copies += use->group == l->group ? use->copies : 0;
    }
    return sum;
}

double sn_lower_body_size(const SnLowering *l) {
    double size = 0;
    for (size_t i = 0; i < l->planner->items.count; i++) {
        const SnItem *item = l->planner->items.items[i];
        size +=
            uses_of(l, item).copies * sn_formula_cost(item->key.formula, (SnType)item->key.type);
    }
    return size;
}

static bool draws_at_each_point(const SnLowering *l) {
    for (size_t i = 0; i < l->planner->items.count; i++) {
        const SnItem *item = l->planner->items.items[i];
        if (sn_item_is(item, SN_NODE_RANDOM) &&
            2 * uses_of(l, item).points >= (double)l->group->shape->count) {
            return true;
        }
    }
    return false;
}

/* Strips let random numbers share their blocks. They give a GPU's threads several loads in flight,
 * and spread the cost of loops and constants over several elements. */
int sn_lower_strip_vectors(const SnLowering *l, int64_t extent) {
    if (extent % SN_STRIP_ELEMENTS != 0 && extent / SN_STRIP_ELEMENTS < FEWEST_RAGGED_STRIPS) {
        return 1;
    }
    if (draws_at_each_point(l)) {
        return SN_STRIP_VECTORS;
    }
    int vectors = l->planner->target != SN_TARGET_CPU && l->group->shape->count >= SN_GPU_LINES
                      ? SN_STRIP_VECTORS
                      : 1;
    while (vectors > 1 && vectors * sn_lower_body_size(l) > SN_GPU_UNROLLED_COST) {
        vectors /= 2;
    }
    return vectors;
}
