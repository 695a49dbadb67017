#include "tensor/attempts.h"

#include "device/declining.h"
#include "device/devices.h"
#include "tensor/placement.h"

SnAttempts sn_attempts_begin(SnContext *cx) {
    return (SnAttempts){cx, sn_scope_open(cx), .earlier_gpu_uses = cx->engine->gpu_uses};
}

SnDevice *sn_attempt_device(SnDevice *wanted) {
    SnEngine *engine = wanted->cx->engine;
    if (wanted->target == SN_TARGET_CPU || engine->avoids_gpu) {
        return sn_cpu(wanted->cx);
    }
    engine->gpu_uses++;
    return wanted;
}

static void leave_gpu(SnAttempts *attempts, SnDevice *gpu) {
    SnContext *cx = attempts->cx;
    if (sn_has_declined(cx)) {
        cx->counters.fallbacks++;
        sn_place_refused(gpu, sn_error_message(cx));
    } else {
        sn_place_full(gpu);
    }
    attempts->has_left_gpu = cx->engine->avoids_gpu = true;
}

bool sn_attempts_go_on(SnAttempts *attempts, SnStatus status) {
    SnContext *cx = attempts->cx;
    if (attempts->has_left_gpu) {
        cx->engine->avoids_gpu = false;
        return false;
    }
    if (status == SN_OK || cx->engine->gpu_uses == attempts->earlier_gpu_uses ||
        (status != SN_ERROR_MEMORY && !sn_has_declined(cx))) {
        return false;
    }
    SnDevice *gpu = sn_running_gpu(cx);
    sn_scope_close(cx, attempts->scope);
    if (attempts->has_drained) {
        leave_gpu(attempts, gpu);
    }
    /* The vendors' libraries also take memory for themselves, outside the pool. */
    sn_pool_drain(gpu);
    attempts->has_drained = true;
    sn_error_clear(cx);
    return true;
}
