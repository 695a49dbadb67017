/* Cuts a launch into boxes for the CPU's threads. Both CPU back ends only know how to run a box. */
#ifndef SN_DEVICE_TILES_H
#define SN_DEVICE_TILES_H

#include "device/device.h"

/* Compiled kernels read this as nine words. */
typedef struct SnBox {
    int64_t begin[SN_AXES];
    int64_t end[SN_AXES];
    int64_t sweep;
    void *const *buffers;
    const uint64_t *parameters;
} SnBox;

typedef struct SnBoxRunner {
    const SnKernel *kernel;
    void (*run)(void *data, const SnBox *box, int worker); /* no box is empty */
    void *data;
} SnBoxRunner;

/* Whether the rest of a launch is to be skipped. Any thread may ask. */
static inline bool sn_launch_is_given_up(const SnContext *cx, const SnLaunch *launch) {
    return !launch->must_finish && atomic_load_explicit(&cx->interrupted, memory_order_relaxed);
}

SnStatus sn_tiles_launch(SnContext *cx, const SnBoxRunner *runner, const SnLaunch *launch);

/* Takes each part of the states through several sweeps while it is in the cache. */
SnStatus sn_tiles_sweep(SnContext *cx, const SnBoxRunner *runner, const SnLaunch *launch,
                        SnSweeps *sweeps);

#endif
