/* What the context keeps for its devices. */
#ifndef SN_DEVICE_DEVICES_H
#define SN_DEVICE_DEVICES_H

#include "base/map.h"
#include "device/device.h"

enum {
    SN_POOL_BLOCKS = 128,
    SN_POOL_ROOMY_BLOCKS = 16
};

typedef struct SnPoolBlock {
    void *memory;
    size_t bytes;
    int64_t takes; /* of the pool, when the block fell idle */
} SnPoolBlock;

typedef struct SnPool {
    SnPoolBlock idle[SN_POOL_BLOCKS]; /* oldest first */
    size_t idle_count;
    size_t idle_bytes;
    SnPoolBlock roomy[SN_POOL_ROOMY_BLOCKS]; /* in use, and larger than was asked for */
    size_t roomy_count;
    size_t used_bytes;
    size_t most_used_bytes;
    int64_t takes;
    uint64_t given_up; /* a bit for each size of huge block that was released as stale */
    int regrets;       /* times that such a size was wanted again */
} SnPool;

typedef struct SnDevices {
    SnDrivers drivers;
    SnDevice *cpu;
    SnDevice *gpu;
    SnPool cpu_pool;
    SnPool gpu_pool;
    SnMap cpu_programs; /* by kernel */
    SnMap gpu_programs;
    double cpu_work;  /* of all launches so far */
    int cpu_reruns;   /* kernels that came from disk, less those that the run waited to compile */
    int cpu_compiled; /* kernels that run as machine code */
    int cpu_orders;   /* kernels sent to be compiled in the background */
    SnText other_description; /* of a GPU that is not `gpu` */
} SnDevices;

/* Returns the idle blocks to the device. */
void sn_pool_drain(SnDevice *device);

#endif
