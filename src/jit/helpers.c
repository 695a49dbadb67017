/* The functions that compiled code calls. */
#include "jit/machine_code.h"

void sn_views_open(SnActivation *activation, int32_t first, int32_t count) {
    const SnMachineCode *code = activation->code;
    for (size_t i = 0; i < code->views.count; i++) {
        const SnRoute *root = code->views.items[i].root;
        if (root->form == SN_ROUTE_REGISTER && root->index >= first &&
            root->index < first + count) {
            sn_view_open(activation, &code->views.items[i]);
        }
    }
}

/* A value is reached only through its register, unless that is shared. */
static void open_views_after(SnActivation *activation, uint64_t mentioned) {
    const SnMachineCode *code = activation->code;
    for (size_t i = 0; i < code->views.count; i++) {
        const SnRoute *root = code->views.items[i].root;
        if (root->form == SN_ROUTE_REGISTER &&
            (mentioned & sn_register_bit(root->index) ||
             activation->registers[root->index].kind == SN_VALUE_OBJECT)) {
            sn_view_open(activation, &code->views.items[i]);
        }
    }
}

static void box_operands(SnActivation *activation, const SnVmStep *step) {
    if (step->boxes_all) {
        sn_box_all(activation);
    }
    for (size_t i = step->first_boxed; i < step->end_of_boxed; i++) {
        int32_t index = activation->code->boxed.items[i];
        if (sn_is_packed(activation->registers[index])) {
            sn_box(activation, index);
        }
    }
}

static int64_t help_step(void *memory, int64_t number) {
    SnActivation *activation = memory;
    SnFrame *frame = activation->frame;
    const SnVmStep *step = &activation->code->steps.items[number];
    const SnInstruction *at = step->at;
    box_operands(activation, step);
    if (activation->status == SN_OK && !sn_frame_try_quickly(frame, at)) {
        SnStatus status = sn_frame_step_aside(frame, at);
        activation->status = status == SN_OK ? activation->status : status;
    }
    bool has_jumped = step->has_target && frame->next == at + at->jump;
    if (activation->status != SN_OK || activation->is_disturbed ||
        (frame->next != at + 1 && !has_jumped)) {
        return SN_STEP_MUST_LEAVE;
    }
    open_views_after(activation, step->touches);
    return has_jumped ? SN_STEP_JUMPED : SN_STEP_FELL_THROUGH;
}

static int64_t help_unpack(void *memory, int64_t bits) {
    SnActivation *activation = memory;
    SnPacking packing = {.bits = bits};
    SnValue value = activation->registers[packing.index];
    if (sn_is_packed(value)) {
        return value.as.bits == (uint64_t)bits;
    }
    SnKind kind = sn_kind_matrix(packing.type, packing.rows, packing.columns);
    if (!sn_kind_covers(kind, sn_kind_of(value))) {
        return false;
    }
    sn_copy_to_words(activation, value, packing);
    return true;
}

/* Anything but an array might be a link to a global variable, or have a destructor. */
static int64_t help_clear(void *memory, int64_t index) {
    SnActivation *activation = memory;
    if (activation->registers[index].kind != SN_VALUE_ARRAY) {
        return false;
    }
    sn_value_store(activation->frame->cx, &activation->registers[index], SN_DROPPED);
    sn_views_open(activation, (int32_t)index, 1);
    return true;
}

static int64_t help_drop(void *memory, int64_t index) {
    SnActivation *activation = memory;
    sn_frame_drop(activation->frame, (int32_t)index);
    sn_views_open(activation, (int32_t)index, 1);
    return true;
}

static SnScalarDraws *draws_of(const SnActivation *activation) {
    return activation->frame->vm->runtime.draws;
}

static int64_t help_draw(void *memory, int64_t distribution) {
    double number = draws_of(memory)->draw(draws_of(memory), (SnDistribution)distribution);
    return (int64_t)sn_value_double(number).as.bits;
}

static int64_t help_mark(void *memory, int64_t nothing) {
    draws_of(memory)->mark(draws_of(memory));
    return nothing;
}

static int64_t help_rewind(void *memory, int64_t nothing) {
    draws_of(memory)->rewind(draws_of(memory));
    return nothing;
}

static int64_t help_open(void *memory, int64_t number) {
    SnActivation *activation = memory;
    sn_view_open(activation, &activation->code->views.items[number]);
    return true;
}

SnProcedure *const sn_helpers[SN_HELPER_COUNT] = {
#define X(name, function) help_##function,
    SN_HELPERS(X)
#undef X
};
