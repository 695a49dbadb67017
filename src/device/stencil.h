/* Sweeps, as a GPU that would run them in tiles sees them. */
#ifndef SN_DEVICE_STENCIL_H
#define SN_DEVICE_STENCIL_H

#include "ir/ir.h"

typedef struct SnStencilState {
    SnType type;
    bool shifted; /* it is read at other points than its own */
} SnStencilState;

/* What tiling needs to know of an expanded kernel. Sizes and costs are for one point. */
typedef struct SnStencil {
    const SnKernel *kernel;
    SnStencilState states[SN_MAX_BUFFERS / 2];
    int reach[SN_AXES];
    int state_bytes;
    int shifted_bytes;
    int other_bytes; /* loaded from buffers that are not states */
    int single_work; /* in the units of the operation table */
    int double_work;
} SnStencil;

/* False if the kernel has effects that a point in a halo must not repeat. */
bool sn_stencil_analyse(const SnKernel *kernel, SnStencil *stencil);

#endif
