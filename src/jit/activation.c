/* Enters compiled code, and hands the frame back to the VM. */
#include "jit/machine_code.h"

void sn_machine_code_free_kernels(SnMachineCode *code) {
    for (; code->kernels.count > 0; code->kernels.count--) {
        free(code->kernels.items[code->kernels.count - 1]);
    }
}

void sn_machine_code_free(SnContext *cx, SnMachineCode *code) {
    while (code) {
        SnMachineCode *older = code->older;
        if (code->code) {
            sn_cpu(cx)->compiler->discard(sn_cpu(cx), code->code);
        }
        sn_machine_code_free_kernels(code);
        free(code->kernels.items);
        free(code->assumptions.items);
        free(code->views.items);
        free(code->steps.items);
        free(code->boxed.items);
        free(code->spare);
        sn_arena_free(&code->arena);
        free(code);
        code = older;
    }
}

static bool is_counter(const SnRegion *region, int32_t index) {
    return region->last->opcode == SN_OPCODE_FOR_NEXT && index == region->last->b;
}

SnKind sn_entry_kind(const SnFrame *frame, const SnRegion *region, int32_t index) {
    const SnValue *state = &frame->registers[index];
    SnKind kind = sn_kind_of(*state);
    if (!is_counter(region, index) || !kind.is_whole) {
        return kind;
    }
    /* Nothing checks it on later trips. */
    int64_t distance =
        (int64_t)state[SN_LOOP_STEP].as.f64 * (int64_t)state[SN_LOOP_TRIPS_LEFT].as.bits;
    return sn_kind_union(kind, sn_kind_of(sn_value_double((double)((int64_t)kind.low + distance))));
}

static bool plainly_holds(SnValue value, const SnKind *kind) {
    if (kind->form != SN_NUMBERS) {
        return kind->form == SN_ANYTHING ? value.kind < SN_VALUE_ARRAY : !sn_variable_exists(value);
    }
    double number = value.as.f64;
    return value.kind == SN_VALUE_SCALAR && value.type == kind->type && sn_kind_count(*kind) == 1 &&
           (!kind->is_whole ||
            (number >= kind->low && number <= kind->high && sn_is_whole(number)));
}

static bool holds(const SnFrame *frame, SnRegion *region, const SnAssumption *assumption) {
    int32_t index = assumption->packing.index;
    if (plainly_holds(frame->registers[index], &assumption->kind) && !is_counter(region, index)) {
        return true;
    }
    SnKind kind = sn_entry_kind(frame, region, index);
    bool can_be_packed = kind.form == SN_NUMBERS && sn_frame_is_name(frame, index);
    bool is_met = assumption->kind.form == SN_ANYTHING
                      ? frame->registers[index].kind < SN_VALUE_ARRAY || can_be_packed
                      : sn_kind_covers(assumption->kind, kind);
    if (!is_met) {
        region->entry_kinds[index] = sn_kind_union(assumption->kind, kind);
    }
    return is_met;
}

static void pack(SnActivation *activation, const SnAssumption *assumption) {
    SnPacking packing = assumption->packing;
    SnValue *value = &activation->registers[packing.index];
    if (value->kind != SN_VALUE_ARRAY && !sn_type_is_complex(assumption->kind.type)) {
        return;
    }
    SnKind kind = assumption->kind.form == SN_NUMBERS ? assumption->kind : sn_kind_of(*value);
    packing.type = (uint8_t)kind.type;
    packing.rows = kind.rows;
    packing.columns = kind.columns;
    sn_copy_to_words(activation, *value, packing);
    sn_value_store(activation->frame->cx, value,
                   (SnValue){SN_VALUE_COLON, .as.bits = (uint64_t)packing.bits});
}

static SnActivation *activate(SnFrame *frame, SnMachineCode *code) {
    size_t bytes = sizeof(SnActivation) + (size_t)code->word_count * sizeof(uint64_t);
    SnActivation *activation = code->spare ? code->spare : sn_alloc_zeroed(frame->cx, 1, bytes);
    if (!activation) {
        return NULL;
    }
    code->spare = NULL;
    activation->registers = frame->registers;
    activation->interrupted = &frame->cx->interrupted;
    memcpy(activation->helpers, sn_helpers, sizeof sn_helpers);
    activation->frame = frame;
    activation->code = code;
    activation->outer = sn_jit_of(frame->vm)->running;
    activation->status = SN_OK;
    activation->is_disturbed = false;
    for (size_t i = 0; i < code->assumptions.count; i++) {
        pack(activation, &code->assumptions.items[i]);
    }
    sn_views_open(activation, 0, frame->routine->code->register_count);
    return activation;
}

/* Work on large arrays before a loop leaves its few results boxed, or pending until a trip needs
 * them. Tells whether any is pending still. */
static SnStatus unbox_results(SnFrame *frame, const SnMachineCode *code, bool *is_pending) {
    for (size_t i = 0; i < code->assumptions.count; i++) {
        const SnAssumption *assumption = &code->assumptions.items[i];
        SnValue *value = &frame->registers[assumption->packing.index];
        if (value->kind == SN_VALUE_ARRAY && assumption->kind.form == SN_NUMBERS) {
            SN_TRY(sn_variable_unbox(frame->cx, value));
            *is_pending |= value->kind == SN_VALUE_ARRAY && !sn_array_peek(value->as.array) &&
                           sn_value_count(*value) > 0;
        }
    }
    return SN_OK;
}

SnStatus sn_region_run(SnFrame *frame, SnRegion *region, SnOutcome *outcome) {
    SnJit *jit = sn_jit_of(frame->vm);
    SnMachineCode *code = region->code;
    *outcome = SN_OUTCOME_FINISHED;
    bool is_pending = false;
    SN_TRY(unbox_results(frame, code, &is_pending));
    region->trips_awaited =
        is_pending ? SN_MIN(region->trips_awaited + 1, SN_JIT_AWAITED_TRIPS) : 0;
    if (is_pending && region->trips_awaited < SN_JIT_AWAITED_TRIPS) {
        return SN_OK;
    }
    for (size_t i = 0; i < code->assumptions.count; i++) {
        *outcome =
            holds(frame, region, &code->assumptions.items[i]) ? *outcome : SN_OUTCOME_TURNED_AWAY;
    }
    int64_t calls_left = SN_RECURSION_LIMIT - frame->vm->depth - SN_JIT_INLINED_DEPTH - 1;
    if (*outcome == SN_OUTCOME_TURNED_AWAY || calls_left <= 0) {
        return SN_OK;
    }
    SnActivation *activation = activate(frame, code);
    SN_TRY(sn_status_of(frame->cx, activation));
    jit->running = activation;
    int64_t exit = code->entry(activation, calls_left);
    jit->running = activation->outer;
    if (exit != SN_LEFT_BY_STEP) {
        frame->next = frame->routine->code->instructions + exit / 2;
        *outcome = exit % 2 ? SN_OUTCOME_GUARD_FAILED : SN_OUTCOME_FINISHED;
    }
    sn_box_all(activation);
    free(code->spare);
    code->spare = activation;
    return activation->status;
}
