#ifndef SN_DEVICE_WIDTH_H
#define SN_DEVICE_WIDTH_H

#include "ir/ir.h"

enum {
    SN_WIDEST_VECTOR = 128
};

/* How many lanes of an expanded kernel a CPU with such registers should run at once. */
SnStatus sn_kernel_choose_width(SnContext *cx, const SnKernel *kernel, int register_bytes,
                                int *width);

#endif
