#include "vm/environment.h"

#include "vm/frame.h"

/* Its first item is the environment outside, if any. Then come the shared variables. */
typedef struct Environment {
    SnTracked tracked;
    const SnRoutine *routine;
} Environment;

static const SnObjectClass environment_class = {
    .name = "workspace",
    .kind = SN_VALUE_OBJECT,
    .destroy = sn_tracked_destroy,
};

static SnValue *slot_of(const SnFrame *frame, const SnShare *share) {
    SnValue environment = frame->registers[frame->routine->code->environment];
    for (int32_t i = 0; i < share->hops; i++) {
        environment = environment.as.box->items[0];
    }
    return &environment.as.box->items[1 + share->slot];
}

static bool is_owned(const SnBytecode *code, const SnShare *share) {
    return code->has_nested && share->hops == 0;
}

SnStatus sn_environment_new(SnVm *vm, const SnRoutine *routine, SnValue *result) {
    SN_TRY(sn_object_new(vm->runtime.cx, &environment_class, sizeof(Environment),
                         1 + routine->code->share_count, result));
    ((Environment *)result->as.object)->routine = routine;
    sn_lifetimes_track(&vm->lifetimes, (SnTracked *)result->as.object);
    return SN_OK;
}

const SnRoutine *sn_environment_routine(SnValue value) {
    const Environment *environment = (const Environment *)sn_object_of(value, &environment_class);
    return environment ? environment->routine : NULL;
}

static SnStatus open_environment(SnFrame *frame) {
    SnValue *environment = &frame->registers[frame->routine->code->environment];
    SnValue made;
    SN_TRY(sn_environment_new(frame->vm, frame->routine, &made));
    made.as.box->items[0] = *environment;
    *environment = made;
    return SN_OK;
}

SnStatus sn_step_share(SnFrame *frame) {
    const SnBytecode *code = frame->routine->code;
    SN_TRY(code->has_nested ? open_environment(frame) : SN_OK);
    for (const SnShare *share = code->shares; share < code->shares + code->share_count; share++) {
        SnValue *variable = &frame->registers[share->index];
        SnValue *slot = slot_of(frame, share);
        if (is_owned(code, share)) {
            SN_TRY(sn_shared_new(frame->cx, true, slot));
            *slot->as.box->items = *variable;
        }
        *variable = sn_value_retain(*slot);
    }
    return SN_OK;
}

void sn_environment_relink(SnFrame *frame, int32_t index) {
    const SnBytecode *code = frame->routine->code;
    for (int32_t i = 0; i < code->share_count; i++) {
        if (code->shares[i].index == index && is_owned(code, &code->shares[i])) {
            sn_value_store(frame->cx, slot_of(frame, &code->shares[i]),
                           sn_value_retain(frame->registers[index]));
        }
    }
}

SnStatus sn_environment_for(SnVm *vm, const SnRoutine *nested, SnValue *environment) {
    const SnFrame *frame = sn_workspace_owner(vm->frame);
    int32_t index = frame->routine ? frame->routine->code->environment : -1;
    SnValue found = index >= 0 ? frame->registers[index] : SN_NO_VALUE;
    for (; found.kind != SN_VALUE_NONE; found = found.as.box->items[0]) {
        if (((const Environment *)found.as.object)->routine == nested->outer) {
            *environment = found;
            return SN_OK;
        }
    }
    return sn_fail(vm->runtime.cx, "MATLAB:UndefinedFunction",
                   "The nested function '%s' cannot be called from here. Pass a handle to it.",
                   nested->name);
}
