/* Memory for elements. Freed blocks are kept for reuse, because fresh pages cost more than most
 * kernels. Reuse is safe at once, since a device works in order. */
#ifndef SN_DEVICE_POOL_H
#define SN_DEVICE_POOL_H

#include "device/device.h"

/* Aligned for any vector. */
void *sn_pool_take(SnDevice *device, size_t bytes);

/* `bytes` is what was asked for. NULL is ignored. */
void sn_pool_give(SnDevice *device, void *memory, size_t bytes);

/* Uninitialised memory that the innermost scope owns. */
void *sn_pool_scratch(SnDevice *device, int64_t count, size_t size);

#endif
