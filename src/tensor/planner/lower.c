/* Lowers a group again and again, until it has the splits that it needs. */
#include "tensor/planner/lowering.h"

#include <string.h>

static void add_split(SnLowering *l, int64_t stride) {
    int at = 0;
    while (at < l->split_count && l->splits[at] < stride) {
        at++;
    }
    if (stride > 1 && stride < l->group->shape->count &&
        (at == l->split_count || l->splits[at] != stride)) {
        memmove(&l->splits[at + 1], &l->splits[at],
                (size_t)(l->split_count++ - at) * sizeof stride);
        l->splits[at] = stride;
    }
}

static SnStatus attempt(SnLowering *l) {
    SnPlanner *planner = l->planner;
    sn_builder_free(l->b);
    sn_arena_free(&l->arena);
    l->b = sn_builder_new(planner->cx);
    SN_TRY(sn_status_of(planner->cx, l->b));
    sn_builder_aim_at(l->b, planner->target);
    for (size_t i = 0; i < planner->items.count; i++) {
        planner->items.items[i]->memos = NULL;
    }
    *l->step = (SnStep){.header.rank = 1,
                        .extents = {1, 1, 1},
                        .computes = l->step->computes,
                        .cut = l->group->cut};
    l->wanted_split = 0;
    l->impossible = false;
    l->evaluations = 0;
    l->point = (SnPoint){0};
    l->largest_index = l->group->shape->count;
    if (l->group->staged) {
        sn_lower_stage(l);
    } else if (l->is_sweep) {
        sn_lower_sweep(l);
    } else {
        sn_lower_map(l);
    }
    return l->failed ? sn_status_of(planner->cx, NULL) : SN_OK;
}

static SnStatus lower(SnLowering *l) {
    if (l->group->staged) {
        add_split(l, l->group->staged->lines.inner);
        add_split(l, l->group->staged->lines.inner * l->group->staged->lines.length);
    }
    SN_TRY(attempt(l));
    while (l->wanted_split) {
        add_split(l, l->wanted_split);
        SN_TRY(attempt(l));
    }
    /* A loop that reads its states at other points cannot keep them in registers. */
    l->is_sweep = l->impossible && l->planner->segment->trips > 0;
    return l->is_sweep ? attempt(l) : SN_OK;
}

static void *keep(SnPlanner *planner, const void *items, size_t count, size_t size) {
    void *copy = sn_arena_alloc(planner->cx, &planner->plan->arena, count, size);
    return copy ? memcpy(copy, items, count * size) : NULL;
}

static SnStatus finish(SnLowering *l) {
    SnPlanner *planner = l->planner;
    SnStep *step = l->step;
    /* Half the range leaves room for the sums on the way to an address. */
    bool prefers_narrow = planner->target != SN_TARGET_CPU || sizeof(size_t) == sizeof(int32_t);
    step->header.narrow_index = prefers_narrow && l->largest_index < INT32_MAX / 2;
    step->bindings = keep(planner, l->bindings, step->header.buffer_count, sizeof *l->bindings);
    step->arguments =
        keep(planner, l->arguments, step->header.parameter_count, sizeof *l->arguments);
    SnKernel *kernel =
        step->bindings && step->arguments ? sn_builder_finish(l->b, step->header) : NULL;
    step->program = kernel ? sn_program_for(planner->plan->device, kernel) : NULL;
    free(kernel);
    return sn_status_of(planner->cx, step->program);
}

SnStatus sn_planner_lower(SnPlanner *planner, const SnGroup *group, SnStep *step) {
    step->computes = sn_arena_alloc(planner->cx, &planner->plan->arena,
                                    planner->segment->terms.count, sizeof(bool));
    SN_TRY(sn_status_of(planner->cx, step->computes));
    SnLowering l = {.planner = planner, .group = group, .step = step};
    SnStatus status = lower(&l);
    planner->plan->is_possible = !l.impossible;
    if (status == SN_OK && !l.impossible) {
        status = finish(&l);
    }
    sn_builder_free(l.b);
    sn_arena_free(&l.arena);
    return status;
}
