/* Kernels whose points are the elements of their results: plain maps, loops and sweeps. */
#include "tensor/planner/lowering.h"

static bool is_result(const SnLowering *l, const SnItem *item) {
    return item->group == l->group && item->stage.parts == 0;
}

/* On a staggered grid some states end before the box of the sweep does. */
static const SnIndex *point_in(SnLowering *l, const SnItem *item, const SnIndex *point) {
    if (!point->coordinates || sn_shape_equal(item->shape, l->group->shape)) {
        return point;
    }
    if (!sn_shapes_are_staggered(item->shape, l->group->shape)) {
        return sn_index_flat(l, &point->offset, point->inside);
    }
    SnRef inside = 0;
    for (int dim = 0; dim < item->shape->rank; dim++) {
        inside = sn_lower_both(l, inside,
                               sn_form_within(l, &point->coordinates[dim],
                                              item->shape->extents[dim], SN_USUALLY_TRUE));
    }
    return sn_index_at(l, item->shape, point->coordinates, inside);
}

static bool is_met_in_place(const SnLowering *l, const SnItem *item) {
    for (const SnUse *use = item->uses; use && item->stage.parts == 0; use = use->next) {
        if (use->group == l->group && use->route == 0) {
            return true;
        }
    }
    return false;
}

void sn_lower_in_step(SnLowering *l, const SnPoints *points) {
    for (size_t i = 0; i < l->planner->items.count && points->count > 1; i++) {
        SnItem *item = l->planner->items.items[i];
        if (!is_met_in_place(l, item)) {
            continue;
        }
        l->point = points->items[0];
        if (sn_item_is(item, SN_NODE_REDUCE) && !sn_lower_knows(l, item, l->point.index)) {
            sn_lower_reduction_at(l, item, points);
        }
        for (int p = 0; p < points->count; p++) {
            l->point = points->items[p];
            sn_lower(l, item, l->point.index);
        }
    }
}

/* All loads come before all stores, as a result may take the memory of an input. */
void sn_lower_results(SnLowering *l, const SnPoints *points) {
    for (int stores = 0; stores < 2; stores++) {
        for (int p = 0; p < points->count; p++) {
            l->point = points->items[p];
            for (size_t i = 0; i < l->planner->items.count; i++) {
                SnItem *item = l->planner->items.items[i];
                if (!is_result(l, item)) {
                    continue;
                }
                const SnIndex *index = point_in(l, item, l->point.index);
                SnNumber value = sn_lower(l, item, index);
                if (stores) {
                    sn_lower_store(l, item, index, value);
                }
            }
        }
    }
}

static SnItem *next_of(const SnLowering *l, const SnItem *state) {
    return l->planner->by_term[state->key.next];
}

/* A loop's states are its first terms. */
static int state_count(const SnLowering *l) {
    int count = 0;
    while (sn_item_is_state(l->planner->by_term[count])) {
        count++;
    }
    return count;
}

static void lower_loop(SnLowering *l, SnPoints *points) {
    SnItem *const *states = l->planner->by_term;
    int per_point = state_count(l);
    int total = per_point * points->count;
    SnNumber *carries = sn_arena_alloc(l->planner->cx, &l->arena, (size_t)total, sizeof *carries);
    if (!carries) {
        l->failed = true;
        return;
    }
    for (int i = 0; i < total; i++) {
        l->point = points->items[i / per_point];
        const SnItem *state = states[i % per_point];
        carries[i] = sn_number_cast(l->b, sn_lower_load(l, state, l->point.index),
                                    sn_item_working_type(state));
    }
    SnRef trips = sn_lower_argument(l, SN_INDEX, (SnArgument){.source = SN_ARGUMENT_TRIPS});
    l->step->work = 0;
    l->trip = sn_ir_loop(l->b, sn_ir_integer(l->b, SN_INDEX, 0), trips);
    for (int i = 0; i < total; i++) {
        carries[i] = sn_number_carry(l, carries[i]);
        points->items[i / per_point].states = &carries[i - i % per_point];
    }
    sn_lower_in_step(l, points);
    for (int i = 0; i < total; i++) {
        l->point = points->items[i / per_point];
        SnNumber next = sn_lower(l, next_of(l, states[i % per_point]), l->point.index);
        sn_number_next(l, carries[i], sn_number_cast(l->b, next, sn_number_type(l, carries[i])));
    }
    sn_ir_end(l->b);
    double work_of_trip = l->step->work;
    for (int i = 0; i < total; i++) {
        l->point = points->items[i / per_point];
        const SnItem *state = states[i % per_point];
        SnNumber last =
            sn_number_cast(l->b, sn_number_result(l, carries[i]), (SnType)state->key.type);
        sn_lower_store(l, next_of(l, state), l->point.index, last);
    }
    l->step->work = work_of_trip;
}

/* One point of the box handles a strip, or the whole of a short leading axis, or one element. */
void sn_lower_map(SnLowering *l) {
    SnAxes others = {0};
    sn_axes_between(l, 1, l->group->shape->count, &others);
    SnAxis lanes = sn_axes_take_lanes(&others);
    bool interleaves = lanes.stride > 1 && lanes.stride <= SN_INTERLEAVED &&
                       others.items[0].extent == lanes.stride;
    int vectors = interleaves ? 1 : sn_lower_strip_vectors(l, lanes.extent);
    int count = interleaves ? (int)lanes.stride : vectors;

    SnAxes axes = {.items = {{.extent = 1}}, .count = 1};
    SnAxis *strips = &axes.items[0];
    for (int i = interleaves; i < others.count; i++) {
        axes.items[axes.count++] = others.items[i];
    }
    if (vectors > 1) {
        l->step->header.lanes = SN_STRIP_LANES;
        l->step->extents[0] = SN_STRIP_LANES;
        strips->extent = sn_axis_strip_count(l, &lanes, vectors);
    } else {
        sn_axis_lay_on_lanes(l, &lanes);
    }
    sn_axes_lay_on_box(l, &axes);
    l->repeats = (double)l->group->shape->count / count;

    SnForm start = {0};
    sn_axes_add_offset(l, &axes, &start);
    SnForm counters[SN_STRIP_VECTORS];
    if (vectors > 1) {
        sn_axis_in_strip(l, &lanes, &start, sn_form_value(l, &strips->counter), vectors, counters);
    }
    SnPoints points = {.count = count};
    for (int i = 0; i < count; i++) {
        const SnForm *counter = vectors > 1 ? &counters[i] : &lanes.counter;
        SnForm offset = start;
        offset.constant += interleaves ? i : 0;
        sn_form_add(l, &offset, counter, lanes.stride);
        points.items[i].index =
            sn_index_flat(l, &offset, vectors > 1 ? counter->terms[0].atom->valid : 0);
    }
    if (l->planner->segment->trips > 0) {
        lower_loop(l, &points);
    } else {
        sn_lower_in_step(l, &points);
        sn_lower_results(l, &points);
    }
}

static void bind_states(SnLowering *l) {
    SnItem *const *states = l->planner->by_term;
    int count = state_count(l);
    l->step->header.state_count = (uint16_t)count;
    for (int i = 0; i < 2 * count; i++) {
        const SnItem *item = i < count ? states[i] : next_of(l, states[i - count]);
        SnBinding *binding = &l->bindings[sn_lower_buffer(l, item->slot, i >= count)];
        binding->bytes = (size_t)item->shape->count * sn_type_size((SnType)item->key.type);
        l->impossible = l->impossible || !sn_shapes_are_staggered(item->shape, l->group->shape);
    }
}

/* The box is the shape that holds every state, without the dimensions of extent 1. */
void sn_lower_sweep(SnLowering *l) {
    const SnShape *shape = l->group->shape;
    SnStep *step = l->step;
    SnForm coordinates[SN_MAX_RANK] = {0};
    int axis = 0;
    for (int dim = 0; dim < shape->rank && !l->impossible; dim++) {
        int64_t extent = shape->extents[dim];
        l->impossible = extent > 1 && axis == SN_AXES;
        if (extent == 1 || l->impossible) {
            continue;
        }
        if (axis == 0) {
            sn_axis_lay_on_lanes(l, &(SnAxis){.extent = extent});
        }
        coordinates[dim] = sn_form_of(l, (SnAtom){.value = sn_ir_coordinate(l->b, axis),
                                                  .high = extent - 1,
                                                  .is_lane = axis == 0,
                                                  .is_coordinate = true,
                                                  .axis = axis});
        step->extents[axis++] = extent;
        step->header.rank = (uint8_t)axis;
    }
    bind_states(l);
    if (l->impossible) {
        return;
    }
    l->repeats = (double)shape->count;
    l->trip = sn_ir_add(l->b, (SnInstr){.kind = SN_IR_SWEEP, .type = SN_INDEX});
    sn_lower_results(l, &(SnPoints){{{.index = sn_index_at(l, shape, coordinates, 0)}}, 1});
}
