/* Runs a plan: finds memory for each kernel's arrays, and launches it. */
#include "tensor/plan.h"

#include "tensor/report.h"

#include <string.h>

typedef struct Execution {
    SnRun *run;
    SnContext *cx;
    const SnPlan *plan;
    SnSegment *segment;
    SnBuffer **slots; /* each holds a ref; SN_SLOT_FLAG and SN_SLOT_ROWS lie before the first */
} Execution;

enum {
    SPECIAL_SLOTS = 2
};

static const SnTerm *term_in(const Execution *x, int slot) {
    return slot >= 0 && (size_t)slot < x->segment->terms.count ? &x->segment->terms.items[slot]
                                                               : NULL;
}

static bool is_long(const Execution *x, const SnStep *step) {
    return step->work * (double)SN_MAX(x->segment->trips, 1) >= SN_LONG_WORK;
}

/* A kernel can be given up only if its inputs are whole, so that it can run again. */
static bool spares_inputs(const Execution *x, const SnStep *step) {
    if (!x->cx->outlasts_interrupts || !is_long(x, step)) {
        return false;
    }
    size_t written = 0;
    for (int i = 0; i < step->header.buffer_count; i++) {
        written += step->bindings[i].writes ? step->bindings[i].bytes : 0;
    }
    return written <= x->plan->device->memory_bytes / SN_SPARED_MEMORY_PARTS;
}

/* The one rule for overwriting an array that a kernel reads. An input of the segment is given up
 * only by the last kernel of a plan without guards, so that nothing can need it again. */
static bool may_overwrite(const Execution *x, const SnStep *step, const SnBinding *binding) {
    if (binding->writes || binding->slot < 0 || !binding->last_read) {
        return false;
    }
    const SnTerm *term = term_in(x, binding->slot);
    const SnBuffer *buffer = x->slots[binding->slot];
    if (!term || term->key.formula.kind != SN_NODE_STORED) {
        return !(term && term->key.is_output) && buffer->refs == 1;
    }
    bool is_last = step == &x->plan->steps[x->plan->step_count - 1];
    return term->is_spare && is_last && !x->plan->guarded && buffer->refs == 2 &&
           !buffer->borrowed && !spares_inputs(x, step);
}

static SnBuffer *room_for(const Execution *x, const SnStep *step, const SnBinding *output,
                          SnDevice *device) {
    bool may_share = output->pointwise && !device->limits.forbids_aliases;
    for (int i = 0; may_share && i < step->header.buffer_count; i++) {
        const SnBinding *input = &step->bindings[i];
        if (input->pointwise && input->bytes == output->bytes &&
            input->element_size == output->element_size && may_overwrite(x, step, input)) {
            return sn_buffer_retain(x->slots[input->slot]);
        }
    }
    return sn_buffer_new(device, output->bytes);
}

/* Sweeps write to both of their sets of buffers. */
static SnStatus own_state(const Execution *x, const SnStep *step, const SnBinding *state,
                          SnDevice *device) {
    if (may_overwrite(x, step, state)) {
        return SN_OK;
    }
    SnBuffer *shared = x->slots[state->slot];
    const void *source = sn_buffer_read(shared, device);
    SnBuffer *copy = source ? sn_buffer_new(device, state->bytes) : NULL;
    SN_TRY(sn_status_of(x->cx, copy));
    x->slots[state->slot] = copy;
    sn_buffer_release(x->cx, shared);
    return device->api->copy(device, sn_buffer_overwrite(copy, device), source, state->bytes);
}

static SnStatus bind_buffers(const Execution *x, const SnStep *step, SnDevice *device,
                             void **pointers) {
    for (int i = 0; i < step->header.buffer_count; i++) {
        const SnBinding *binding = &step->bindings[i];
        if (i < step->header.state_count) {
            SN_TRY(own_state(x, step, binding, device));
        }
        if (!binding->writes || binding->slot == SN_SLOT_FLAG) {
            pointers[i] = sn_buffer_read(x->slots[binding->slot], device);
            SN_TRY(sn_status_of(x->cx, pointers[i]));
        }
    }
    for (int i = 0; i < step->header.buffer_count; i++) {
        const SnBinding *binding = &step->bindings[i];
        if (binding->writes && binding->slot != SN_SLOT_FLAG) {
            x->slots[binding->slot] = room_for(x, step, binding, device);
            SN_TRY(sn_status_of(x->cx, x->slots[binding->slot]));
        }
    }
    for (int i = 0; i < step->header.buffer_count; i++) {
        if (step->bindings[i].writes || i < step->header.state_count) {
            pointers[i] = sn_buffer_overwrite(x->slots[step->bindings[i].slot], device);
        }
    }
    return SN_OK;
}

static void bind_arguments(const Execution *x, const SnStep *step, uint64_t *parameters) {
    for (int i = 0; i < step->header.parameter_count; i++) {
        const SnArgument *argument = &step->arguments[i];
        parameters[i] =
            (uint64_t)(argument->source == SN_ARGUMENT_TRIPS ? x->segment->trips : argument->value);
        if (argument->source == SN_ARGUMENT_TERM) {
            const char *bytes = term_in(x, argument->term)->bytes;
            parameters[i] = 0;
            memcpy(&parameters[i], bytes + argument->value, argument->size);
        }
    }
}

static SnStatus launch_step(const Execution *x, const SnStep *step, const SnTier *tier,
                            const SnLaunch *launch) {
    int states = step->header.state_count;
    x->cx->counters.kernel_launches++;
    if (states == 0) {
        return tier->backend->launch(tier->device, tier->code, launch);
    }
    SnSweeps sweeps = {.count = x->segment->trips};
    SN_TRY(tier->backend->sweep(tier->device, tier->code, launch, &sweeps));
    for (int i = 0; i < states && sweeps.ends_in_first_set; i++) {
        SnBuffer **first = &x->slots[step->bindings[i].slot];
        SnBuffer **second = &x->slots[step->bindings[states + i].slot];
        SnBuffer *result = *first;
        *first = *second;
        *second = result;
    }
    return SN_OK;
}

static void release_spent(const Execution *x, const SnStep *step) {
    for (int i = 0; i < step->header.buffer_count; i++) {
        const SnBinding *binding = &step->bindings[i];
        const SnTerm *term = term_in(x, binding->slot);
        if (binding->last_read && binding->slot >= 0 && !(term && term->key.is_output)) {
            sn_buffer_release(x->cx, x->slots[binding->slot]);
            x->slots[binding->slot] = NULL;
        }
    }
}

static bool overwrites_input(const Execution *x, const SnStep *step) {
    for (int i = 0; i < step->header.buffer_count; i++) {
        const SnTerm *term = term_in(x, step->bindings[i].slot);
        const SnBuffer *input =
            term && term->key.formula.kind == SN_NODE_STORED ? term->node->head.buffer : NULL;
        for (int k = 0; input && k < step->header.buffer_count; k++) {
            bool is_written = step->bindings[k].writes || k < step->header.state_count;
            if (is_written && x->slots[step->bindings[k].slot] == input) {
                return true;
            }
        }
    }
    return false;
}

static SnStatus run_step(const Execution *x, const SnStep *step) {
    void *pointers[SN_MAX_BUFFERS];
    uint64_t parameters[SN_MAX_PARAMETERS];
    double trips = (double)SN_MAX(x->segment->trips, 1);
    SnLaunch launch = {.extents = {step->extents[0], step->extents[1], step->extents[2]},
                       .buffers = pointers,
                       .parameters = parameters,
                       .work = step->work * trips,
                       .transposes = step->transposes};
    bind_arguments(x, step, parameters);
    SnKernelReport report = {.run = x->run, .segment = x->segment, .step = step};
    sn_report_begin(&report);
    SN_TRY(sn_program_choose(step->program, &launch, &report.tier));
    sn_report_chosen(&report);
    SN_TRY(bind_buffers(x, step, report.tier.device, pointers));
    launch.must_finish =
        !is_long(x, step) || x->cx->engine->is_redoing || overwrites_input(x, step);
    SN_TRY(sn_report_launching(&report));
    SN_TRY(launch_step(x, step, &report.tier, &launch));
    SN_TRY(sn_report_end(&report));
    release_spent(x, step);
    return SN_OK;
}

static SnStatus fill_slots(const Execution *x) {
    const SnSegment *segment = x->segment;
    for (size_t i = 0; i < segment->terms.count; i++) {
        if (segment->terms.items[i].key.formula.kind == SN_NODE_STORED) {
            x->slots[i] = sn_buffer_retain(segment->terms.items[i].node->head.buffer);
        }
    }
    if (segment->columns > 0) {
        size_t bytes = (size_t)(segment->trips * segment->columns) * sizeof *segment->rows;
        x->slots[SN_SLOT_ROWS] = sn_buffer_new(sn_cpu(x->cx), bytes);
        SN_TRY(sn_status_of(x->cx, x->slots[SN_SLOT_ROWS]));
        memcpy(x->slots[SN_SLOT_ROWS]->host, segment->rows, bytes);
    }
    if (!x->plan->guarded) {
        return SN_OK;
    }
    SnDevice *device = x->plan->device;
    SnBuffer *flag = sn_buffer_new(device, sizeof(int32_t));
    x->slots[SN_SLOT_FLAG] = flag;
    SN_TRY(sn_status_of(x->cx, flag));
    return device->api->clear(device, sn_buffer_overwrite(flag, device), flag->bytes);
}

void sn_plan_foresee(SnRun *run, const SnPlan *plan, const SnSegment *segment) {
    for (int i = 0; i < plan->step_count; i++) {
        const SnStep *step = &plan->steps[i];
        run->must_compile |= sn_program_foresee(step->program, step->extents, segment->trips);
    }
}

static SnStatus run_steps(const Execution *x) {
    SN_TRY(x->cx->engine->is_redoing ? SN_OK : sn_check_interrupt(x->cx));
    sn_plan_foresee(x->run, x->plan, x->segment);
    SN_TRY(fill_slots(x));
    for (int i = 0; i < x->plan->step_count; i++) {
        SN_TRY(run_step(x, &x->plan->steps[i]));
    }
    int32_t flag = 0;
    if (x->plan->guarded) {
        SN_TRY(sn_buffer_fetch(x->cx, x->slots[SN_SLOT_FLAG], 0, sizeof flag, &flag));
    }
    x->run->guard_held = flag != 0;
    for (size_t i = 0; i < x->segment->terms.count && !flag; i++) {
        if (x->segment->terms.items[i].key.is_output) {
            x->segment->terms.items[i].result = sn_buffer_retain(x->slots[i]);
        }
    }
    return SN_OK;
}

static SnStatus execute(SnRun *run, const SnPlan *plan, SnSegment *segment) {
    size_t count = (size_t)plan->slot_count + SPECIAL_SLOTS;
    SnBuffer **slots = sn_alloc_zeroed(run->cx, count, sizeof(SnBuffer *));
    if (!slots) {
        return SN_ERROR_MEMORY;
    }
    Execution x = {run, run->cx, plan, segment, slots + SPECIAL_SLOTS};
    SnStatus status = run_steps(&x);
    for (size_t i = 0; i < count; i++) {
        sn_buffer_release(run->cx, slots[i]);
    }
    free(slots);
    return status;
}

/* Memory is found before a kernel overwrites anything, so the inputs are still whole. */
SnStatus sn_plan_execute(SnRun *run, const SnPlan **plan, SnSegment *segment) {
    SnStatus status = execute(run, *plan, segment);
    if (status != SN_ERROR_MEMORY || (*plan)->device->target == SN_TARGET_CPU) {
        return status;
    }
    SN_TRY(sn_plan_leave_full_gpu(segment, plan));
    return execute(run, *plan, segment);
}
