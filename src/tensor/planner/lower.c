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
    l->nesting = 1;
    l->inner_trips = 0;
    l->point = (SnPoint){0};
    l->largest_index = l->group->shape->count;
    if (l->group->staged) {
        sn_lower_stage(l);
    } else if (l->is_sweep) {
        sn_lower_sweep(l);
    } else {
        sn_lower_map(l);
    }
    if (sn_ir_has_failed(l->b)) {
        return sn_fail_memory(planner->cx);
    }
    return l->failed ? sn_status_of(planner->cx, NULL) : SN_OK;
}

static SnStatus lower(SnLowering *l) {
    if (l->group->is_staggered) {
        l->is_sweep = true;
        return attempt(l);
    }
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

static void refuse(SnLowering *l, const char *reason) {
    l->planner->plan->refusal = reason;
    l->impossible = true;
}

static void fit_trips(SnLowering *l, const SnSurvey *survey) {
    SnPlan *plan = l->planner->plan;
    double trips = (l->inner_trips + 1) * (survey->hidden_trips + 1);
    int64_t passes = (int64_t)((double)plan->device->limits.trips / trips);
    l->impossible = l->impossible || passes == 0;
    plan->most_trips = l->is_sweep ? 0 : passes;
}

static SnStatus fit_limits(SnLowering *l, const SnKernel *kernel) {
    SnDevice *device = l->planner->plan->device;
    SnSurvey survey = {.is_possible = true};
    SN_TRY(device->compiler->survey ? device->compiler->survey(device, kernel, &survey) : SN_OK);
    if (!survey.is_possible) {
        refuse(l, "it lacks an operation on 64-bit numbers");
    }
    for (int i = 0; i < kernel->header.buffer_count; i++) {
        if (!sn_device_holds(device, (double)l->bindings[i].bytes)) {
            refuse(l, SN_TOO_LARGE);
        }
    }
    if (device->limits.trips) {
        fit_trips(l, &survey);
    }
    return SN_OK;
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
    SnStatus status = kernel ? fit_limits(l, kernel) : sn_status_of(planner->cx, kernel);
    if (status == SN_OK && !l->impossible) {
        step->program = sn_program_for(planner->plan->device, kernel);
        status = sn_status_of(planner->cx, step->program);
    }
    free(kernel);
    return status;
}

SnStatus sn_planner_lower(SnPlanner *planner, const SnGroup *group, SnStep *step) {
    step->computes = sn_arena_alloc(planner->cx, &planner->plan->arena,
                                    planner->segment->terms.count, sizeof(bool));
    SN_TRY(sn_status_of(planner->cx, step->computes));
    SnLowering l = {.planner = planner, .group = group, .step = step};
    SnStatus status = lower(&l);
    if (status == SN_OK && !l.impossible) {
        status = finish(&l);
    }
    planner->plan->is_possible = !l.impossible;
    sn_builder_free(l.b);
    sn_arena_free(&l.arena);
    return status;
}
