/* Work that a GPU may turn out to have no room for. It is tried again once the idle blocks are
 * freed, and then on the CPU. So it must leave its operands whole until it has all of its memory.
 */
#ifndef SN_TENSOR_ATTEMPTS_H
#define SN_TENSOR_ATTEMPTS_H

#include "base/scope.h"
#include "device/device.h"

typedef struct SnAttempts {
    SnContext *cx;
    SnScope scope;
    int64_t earlier_gpu_uses;
    bool has_drained;
    bool has_left_gpu;
} SnAttempts;

SnAttempts sn_attempts_begin(SnContext *cx);

/* Whether to try again after `status`. If so, the last attempt's temporaries have been released. */
bool sn_attempts_go_on(SnAttempts *attempts, SnStatus status);

/* Each choice of a device within an attempt passes through here. */
SnDevice *sn_attempt_device(SnDevice *wanted);

/* Assigns `work`, which gives a status, to `status`. */
#define SN_ATTEMPT(cx, status, work)                       \
    do {                                                   \
        SnAttempts sn_attempts = sn_attempts_begin(cx);    \
        do {                                               \
            (status) = (work);                             \
        } while (sn_attempts_go_on(&sn_attempts, status)); \
    } while (0)

/* The same for work that gives a pointer. */
#define SN_ATTEMPT_RESULT(cx, result, work)                                     \
    do {                                                                        \
        SnStatus sn_attempt_status = SN_OK;                                     \
        SN_ATTEMPT(cx, sn_attempt_status, sn_status_of(cx, (result) = (work))); \
    } while (0)

#endif
