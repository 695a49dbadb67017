/* The VM's hooks. */
#include "jit/jit.h"

#include "jit/machine_code.h"
#include "jit/statements/statements.h"

static SnStatus enter(SnFrame *frame, const SnInstruction *back_edge) {
    SnJit *jit = sn_jit_of(frame->vm);
    SnContext *cx = frame->cx;
    if (jit->accelerator.watches_calls) {
        frame->routine->patience = SN_MAX(frame->routine->patience, 0);
        SnStatus status = sn_watch_callee(frame);
        jit->accelerator.watches_calls = jit->watch_budget > 0;
        return status;
    }
    SnRegion *region = sn_region_of(jit, frame->routine, back_edge);
    SN_TRY(sn_status_of(cx, region));
    *sn_region_patience(region) = 0;
    if (region->stage == SN_STAGE_COMPILED) {
        return sn_region_enter(frame, region);
    }
    if (region->stage == SN_STAGE_REFUSED || jit->lacks_compiler) {
        sn_region_wait(region, INT32_MAX);
        return SN_OK;
    }
    if (cx->error.status != SN_OK) {
        return SN_OK; /* a destructor is running, and compiling might disturb the error */
    }
    if (region->versions > SN_JIT_VERSIONS) {
        return sn_region_refuse(cx, region,
                                "is not compiled again, as its functions keep changing");
    }
    if (region->stage != SN_STAGE_NEW) {
        return region->stage == SN_STAGE_COUNTING ? sn_watch_region(frame, region)
                                                  : sn_region_consider(frame, region);
    }
    region->stage = SN_STAGE_COUNTING;
    if (cx->settings.compile_all && back_edge) {
        return sn_watch_region(frame, region);
    }
    sn_region_wait(region, cx->settings.compile_all ? 0 : SN_JIT_FIRST_TRIPS);
    return SN_OK;
}

static void expose(SnVm *vm, const SnFrame *owner) {
    for (SnActivation *running = sn_jit_of(vm)->running; running; running = running->outer) {
        if (!owner || sn_workspace_owner(running->frame) == owner) {
            sn_activation_disturb(running);
        }
    }
}

static void forget_callee(const SnProfile *profile, const SnRoutine *routine) {
    for (int32_t i = 0; i < profile->routine->code->instruction_count; i++) {
        if (profile->seen[i].handle.routine == routine) {
            profile->seen[i].handle.routine = NULL;
        }
    }
}

/* Files that are edited between runs are no reason to give up on the loops of others. */
static void forgive_versions(const SnProfile *profile) {
    for (int32_t i = 0; i < profile->routine->code->instruction_count; i++) {
        if (profile->regions[i]) {
            profile->regions[i]->versions = 0;
        }
    }
}

static void forget(SnVm *vm, SnRoutine *routine) {
    SnJit *jit = sn_jit_of(vm);
    bool outdates_code = !routine || routine->profile->is_callee;
    if (routine) {
        sn_profile_free(jit, routine->profile);
    }
    for (size_t i = 0; routine && outdates_code && i < jit->profiles.count; i++) {
        forget_callee(jit->profiles.items[i], routine);
    }
    for (size_t i = 0; !routine && vm->depth == 0 && i < jit->profiles.count; i++) {
        forgive_versions(jit->profiles.items[i]);
    }
    if (outdates_code) {
        jit->epoch++;
        expose(vm, NULL);
    }
}

SnStatus sn_jit_attach(SnVm *vm) {
    SnContext *cx = vm->runtime.cx;
    if (cx->settings.eager) {
        return SN_OK;
    }
    SnJit *jit = SN_NEW(cx, SnJit);
    SN_TRY(sn_status_of(cx, jit));
    *jit = (SnJit){.accelerator = {.enter = enter,
                                   .fuse = sn_statement_run,
                                   .expose = expose,
                                   .forget = forget},
                   .vm = vm};
    vm->accelerator = &jit->accelerator;
    return SN_OK;
}

void sn_jit_detach(SnVm *vm) {
    SnJit *jit = sn_jit_of(vm);
    if (!jit) {
        return;
    }
    while (jit->profiles.count > 0) {
        sn_profile_free(jit, jit->profiles.items[jit->profiles.count - 1]);
    }
    free(jit->profiles.items);
    sn_patterns_free(jit);
    free(jit);
    vm->accelerator = NULL;
}
