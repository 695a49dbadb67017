/* What the GPUs' back ends share in launching kernels. */
#ifndef SN_DEVICE_GRID_H
#define SN_DEVICE_GRID_H

#include "device/device.h"

/* Walks a box in pieces of up to `steps`. False once `origin` has been at the last piece. */
static inline bool sn_grid_advance(int64_t origin[SN_AXES], const int64_t steps[SN_AXES],
                                   const int64_t extents[SN_AXES]) {
    for (int axis = 0; axis < SN_AXES; axis++) {
        origin[axis] += steps[axis];
        if (origin[axis] < extents[axis]) {
            return true;
        }
        origin[axis] = 0;
    }
    return false;
}

/* Has the next launch of a sweep read the states that the last one wrote. */
static inline void sn_sweeps_swap(SnSweeps *sweeps, void **buffers, int state_count) {
    for (int i = 0; i < state_count; i++) {
        void *state = buffers[i];
        buffers[i] = buffers[state_count + i];
        buffers[state_count + i] = state;
    }
    sweeps->ends_in_first_set = !sweeps->ends_in_first_set;
}

#endif
