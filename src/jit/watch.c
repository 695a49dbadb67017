/* Runs instructions as the VM would, and notes their operands, their results and their cost. */
#include "device/tuning.h"
#include "jit/machine_code.h"
#include "jit/statements/statements.h"
#include "vm/handle.h"

static void learn(SnJit *jit, SnKind *seen, SnValue value) {
    SnKind kind = sn_kind_union(*seen, sn_kind_widened(sn_kind_of(value)));
    jit->lessons += !sn_kind_equal(kind, *seen);
    *seen = kind;
}

/* The item that a step picks. Where that is not plain to see, the first stands for all. */
static const SnValue *pick_item(const SnFrame *frame, const SnValue *container,
                                const SnOperand *subscripts, int32_t count) {
    const SnContainer *items = container->as.container;
    SnKind position = count == 1 ? sn_kind_of(frame->registers[subscripts->index]) : (SnKind){0};
    bool is_plain =
        position.is_whole && position.low >= 1 && position.low <= (double)items->shape.count;
    return items->box.items + (is_plain ? (int64_t)position.low - 1 : 0) * items->width;
}

/* Follows all of a chain but its last parentheses, through cells and structs. */
static const SnValue *find_base(const SnFrame *frame, const SnValue *value, const SnChain *chain) {
    const SnOperand *operands = chain->operands;
    for (int32_t i = 0; i + 1 < chain->step_count; i++) {
        const SnStep *step = &chain->steps[i];
        if (!sn_value_is_container(*value) || value->as.box->count == 0) {
            return NULL;
        }
        const SnValue *item = pick_item(frame, value, operands, step->count);
        operands += step->count;
        if (step->kind == SN_NODE_PARENS) {
            step = &chain->steps[++i];
        }
        bool is_field = value->kind == SN_VALUE_STRUCT && step->kind == SN_NODE_FIELD;
        int64_t field = is_field ? sn_struct_find(*value, step->field) : 0;
        if (field < 0 || (!is_field && step->kind != SN_NODE_BRACES)) {
            return NULL;
        }
        value = item + field;
    }
    return value;
}

static const SnValue *base_of(const SnFrame *frame, const SnInstruction *at) {
    if (!sn_is_read(at) && !sn_is_write(at)) {
        return NULL;
    }
    const SnChain *chain = at->chain;
    bool ends_in_parentheses =
        chain->step_count > 0 && chain->steps[chain->step_count - 1].kind == SN_NODE_PARENS;
    const SnValue *root = sn_frame_value(frame, sn_is_read(at) ? at->b : at->a);
    if (root->kind == SN_VALUE_NONE && sn_calls_through_feval(frame->routine, at)) {
        return sn_frame_value(frame, chain->operands[0].index);
    }
    return ends_in_parentheses ? find_base(frame, root, chain) : NULL;
}

static SnStatus watch_base(SnJit *jit, SnSeen *seen, SnValue base) {
    if (base.kind == SN_VALUE_ARRAY && seen->base.form == SN_ANYTHING) {
        seen->base = (SnKind){0}; /* its class has changed, and the later one is the likelier */
    }
    learn(jit, &seen->base, base);
    const SnHandle *handle = sn_handle_of(base);
    if (!handle) {
        return SN_OK;
    }
    SnRoutine *routine = handle->function.routine;
    if (routine && routine->code) {
        SN_TRY(sn_status_of(jit->vm->runtime.cx, sn_profile_of(jit, routine)));
        routine->profile->is_callee = true;
    }
    seen->handle = (SnCallee){handle->function.builtin, routine && routine->code ? routine : NULL};
    return SN_OK;
}

static bool is_large(SnValue value) {
    return value.kind == SN_VALUE_ARRAY && sn_array_count(value.as.array) >= SN_LAZY_ELEMENTS;
}

/* Tells whether a large array takes part as a whole. */
static bool watch_operands(SnFrame *frame, SnProfile *profile, const SnInstruction *at) {
    SnKind *kinds = sn_seen_at(profile, at)->operands;
    int32_t indexed = sn_is_write(at) ? 0 : 1;
    bool has_large = false;
    for (int32_t i = 0; i < sn_mention_count(at); i++) {
        SnMention mention = sn_mention(at, i);
        if (mention.count == 0) {
            continue;
        }
        const SnValue *value = sn_frame_value(frame, mention.index);
        if (value != &frame->registers[mention.index] && !profile->is_shared[mention.index]) {
            profile->is_shared[mention.index] = true;
            sn_jit_of(frame->vm)->lessons++;
        }
        if (mention.reads) {
            learn(sn_jit_of(frame->vm), &kinds[i], *value);
            has_large |= is_large(*value) && !(at->chain && i == indexed);
        }
    }
    return has_large;
}

/* An assignment that has to copy its target, or to grow it, is likely to do so again. */
static bool is_written_in_place(const SnValue *base, int64_t count_before) {
    return count_before >= 0 && base && sn_value_count(*base) == count_before;
}

SnStatus sn_compute_small_arrays(SnFrame *frame) {
    for (int32_t i = 0; i < frame->routine->code->register_count; i++) {
        SnValue *value = sn_frame_value(frame, i);
        if (value->kind == SN_VALUE_ARRAY && !is_large(*value) &&
            !sn_array_prefers_gpu(value->as.array) && !sn_array_peek(value->as.array)) {
            SN_TRY(sn_status_of(frame->cx, sn_array_read(frame->cx, value->as.array)));
        }
    }
    return SN_OK;
}

static SnStatus watch_instruction(SnFrame *frame, SnProfile *profile) {
    SnJit *jit = sn_jit_of(frame->vm);
    const SnInstruction *at = frame->next;
    SnSeen *seen = sn_seen_at(profile, at);
    if (!seen->operands) {
        seen->operands = sn_arena_alloc(frame->cx, &profile->arena, (size_t)sn_mention_count(at),
                                        sizeof(SnKind));
        SN_TRY(sn_status_of(frame->cx, seen->operands));
    }
    const SnValue *base = base_of(frame, at);
    SN_TRY(base ? watch_base(jit, seen, *base) : SN_OK);
    bool assigns_elements = sn_is_write(at) && base && base->kind == SN_VALUE_ARRAY;
    int64_t writable_count =
        assigns_elements && sn_writable_elements(base->as.array) ? sn_value_count(*base) : -1;
    bool has_large = watch_operands(frame, profile, at);
    int64_t work_before = jit->watched_work;
    bool is_quick = sn_frame_try_quickly(frame, at);
    if (!is_quick && !seen->is_in_statement) {
        sn_statement_watch(frame, profile, at);
    }
    SN_TRY(is_quick ? SN_OK : sn_frame_step_aside(frame, at));
    sn_frame_tell_move(frame, at);

    int64_t step_work = SN_JIT_STEP_WORK;
    if (sn_mention(at, 0).count > 0 && !(at->dies & SN_A_DIES)) {
        bool forwards = sn_is_read(at) && at->chain->results == SN_RESULTS_FORWARDED;
        SnValue result = forwards ? *frame->results : *sn_frame_value(frame, at->a);
        learn(jit, &seen->result, result);
        step_work = result.kind == SN_VALUE_ARRAY ? SN_JIT_BOXING_WORK : step_work;
        has_large |= is_large(result) && !sn_is_write(at);
    }
    seen->is_doubtful |= assigns_elements && !(at->dies & SN_A_DIES) &&
                         !is_written_in_place(base_of(frame, at), writable_count);
    step_work = has_large ? SN_JIT_ARRAY_WORK : step_work;
    jit->watched_work += is_quick ? 1 : step_work;
    seen->own_work += is_quick ? 1 : step_work;
    seen->count++;
    seen->work += jit->watched_work - work_before;
    return SN_OK;
}

SnStatus sn_watch_next(SnFrame *frame, SnProfile *profile) {
    SnJit *jit = sn_jit_of(frame->vm);
    SN_TRY(frame->cx->settings.compile_all ? sn_compute_small_arrays(frame) : SN_OK);
    jit->accelerator.watches_calls = --jit->watch_budget > 0;
    SnStatus status = watch_instruction(frame, profile);
    jit->accelerator.watches_calls = false;
    return status;
}

/* Loops that are compiled already are run, so that the budget reaches the code after them. */
static SnStatus watch(SnFrame *frame, SnProfile *profile, const SnInstruction *last) {
    for (int i = 0; i < SN_JIT_WATCHED_INSTRUCTIONS && frame->next && frame->next <= last; i++) {
        const SnInstruction *at = frame->next;
        SN_TRY(sn_watch_next(frame, profile));
        SnRegion *loop = profile->regions[sn_position_of(frame->routine, at)];
        if (!loop || !loop->back_edge || frame->next != loop->first) {
            continue;
        }
        if (loop->stage == SN_STAGE_COMPILED) {
            SN_TRY(sn_region_enter(frame, loop));
        } else if (frame->cx->settings.compile_all && loop->stage == SN_STAGE_WATCHED) {
            *sn_region_patience(loop) = 0;
            break;
        }
    }
    return SN_OK;
}

SnStatus sn_watch_callee(SnFrame *frame) {
    SnJit *jit = sn_jit_of(frame->vm);
    SnProfile *profile = sn_profile_of(jit, frame->routine);
    SnStatus status = sn_status_of(frame->cx, profile);
    while (status == SN_OK && frame->next && jit->watch_budget > 0) {
        status = sn_watch_next(frame, profile);
    }
    jit->accelerator.watches_calls = false;
    return status;
}

SnStatus sn_watch_region(SnFrame *frame, SnRegion *region) {
    const SnInstruction *last = region->last;
    for (const SnInstruction *loop = region->back_edge; loop;) {
        last = loop;
        loop = sn_outer_loop(frame->routine->code, loop);
    }
    SnJit *jit = sn_jit_of(frame->vm);
    int64_t work_before = jit->watched_work;
    region->stage = SN_STAGE_WATCHED;
    jit->watch_budget = 2 * (int64_t)SN_JIT_WATCHED_INSTRUCTIONS;
    SnStatus status = watch(frame, region->profile, last);
    region->watched_work += jit->watched_work - work_before;
    if (region->watched_work < SN_JIT_WATCHED_INSTRUCTIONS && !frame->cx->settings.compile_all) {
        region->stage = SN_STAGE_COUNTING; /* it ended too soon to tell much */
    }
    *sn_region_patience(region) = 0;
    return status;
}
