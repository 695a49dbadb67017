#include "device/pool.h"

#include "base/memory.h"
#include "base/scope.h"
#include "device/devices.h"

#include <string.h>

enum {
    SMALLEST_BLOCK = 256,
    IDLE_BYTES_ALWAYS_ALLOWED = 64 << 20,
    STALE_BYTES_ALLOWED = 8 << 20,
    STALE_TAKES = 4, /* a block is stale once so many requests have passed it over */
    MOST_REGRETS = 16,
    HUGE_BLOCK = 32 << 20 /* malloc may give one back to the system, and need fresh pages for it */
};

static SnPool *pool_of(const SnDevice *device) {
    SnDevices *devices = device->cx->devices;
    return device == devices->cpu ? &devices->cpu_pool : &devices->gpu_pool;
}

/* Sixteen sizes to each power of two, so that arrays of nearly one size share blocks. */
static size_t block_size(size_t bytes) {
    bytes = SN_MAX(bytes, SMALLEST_BLOCK);
    size_t step = (size_t)1 << (63 - __builtin_clzll(bytes) - 4);
    return (bytes + step - 1) & ~(step - 1);
}

static SnPoolBlock remove_idle(SnPool *pool, size_t index) {
    SnPoolBlock block = pool->idle[index];
    pool->idle_count--;
    pool->idle_bytes -= block.bytes;
    memmove(&pool->idle[index], &pool->idle[index + 1], (pool->idle_count - index) * sizeof block);
    return block;
}

static void release_oldest(SnDevice *device) {
    SnPoolBlock block = remove_idle(pool_of(device), 0);
    device->api->release(device, block.memory, block.bytes);
}

void sn_pool_drain(SnDevice *device) {
    while (pool_of(device)->idle_count > 0) {
        release_oldest(device);
    }
}

/* Releasing stalls a GPU, so it keeps more; the host keeps about what the program has needed. */
static size_t holding_limit(const SnDevice *device) {
    if (device->target != SN_TARGET_CPU) {
        return device->memory_bytes / 2;
    }
    size_t needed = pool_of(device)->most_used_bytes;
    return SN_MIN(needed + needed / 2, device->memory_bytes / 2) + IDLE_BYTES_ALWAYS_ALLOWED;
}

/* What the host's pool holds is lost to sparse matrices, factors and all else on the heap. */
static bool holds_stale_blocks(const SnDevice *device) {
    const SnPool *pool = pool_of(device);
    return device->target == SN_TARGET_CPU && pool->idle_bytes > STALE_BYTES_ALLOWED &&
           pool->takes - pool->idle[0].takes > (int64_t)STALE_TAKES << pool->regrets;
}

static uint64_t bit_if_huge(size_t bytes) {
    return bytes < HUGE_BLOCK ? 0 : UINT64_C(1) << bytes % 61;
}

/* The pool grows more patient if a loop keeps coming back for what it has released. */
static void release_stale_blocks(SnDevice *device, size_t wanted) {
    SnPool *pool = pool_of(device);
    if (pool->given_up & bit_if_huge(wanted)) {
        pool->regrets = SN_MIN(pool->regrets + 1, MOST_REGRETS);
        pool->given_up = 0;
    }
    while (holds_stale_blocks(device)) {
        pool->given_up |= bit_if_huge(pool->idle[0].bytes);
        release_oldest(device);
    }
}

static void *allocate(SnDevice *device, size_t bytes) {
    SnPool *pool = pool_of(device);
    release_stale_blocks(device, bytes);
    while (pool->idle_count > 0 &&
           pool->used_bytes + pool->idle_bytes + bytes > holding_limit(device)) {
        release_oldest(device);
    }
    void *memory = device->api->allocate(device, bytes);
    if (!memory && pool->idle_count > 0) {
        sn_error_clear(device->cx);
        sn_pool_drain(device);
        memory = device->api->allocate(device, bytes);
    }
    return memory;
}

static void *reuse(SnPool *pool, size_t bytes) {
    for (size_t i = pool->idle_count; i-- > 0;) {
        if (pool->idle[i].bytes == bytes) {
            return remove_idle(pool, i).memory;
        }
    }
    return NULL;
}

void *sn_pool_take(SnDevice *device, size_t bytes) {
    SnPool *pool = pool_of(device);
    bytes = block_size(bytes);
    pool->takes++;
    void *memory = reuse(pool, bytes);
    memory = memory ? memory : allocate(device, bytes);
    if (memory) {
        SnCounters *counters = &device->cx->counters;
        pool->used_bytes += bytes;
        pool->most_used_bytes = SN_MAX(pool->most_used_bytes, pool->used_bytes);
        counters->live_bytes += (int64_t)bytes;
        counters->peak_bytes = SN_MAX(counters->peak_bytes, counters->live_bytes);
    }
    return memory;
}

void sn_pool_give(SnDevice *device, void *memory, size_t bytes) {
    if (!memory) {
        return;
    }
    SnPool *pool = pool_of(device);
    if (pool->idle_count == SN_POOL_BLOCKS) {
        release_oldest(device);
    }
    bytes = block_size(bytes);
    pool->idle[pool->idle_count++] = (SnPoolBlock){memory, bytes, pool->takes};
    pool->idle_bytes += bytes;
    pool->used_bytes -= bytes;
    device->cx->counters.live_bytes -= (int64_t)bytes;
}

typedef struct Scratch {
    SnDevice *device;
    void *memory;
    size_t bytes;
} Scratch;

static void give_back(SnContext *cx, void *resource) {
    (void)cx;
    Scratch *scratch = resource;
    sn_pool_give(scratch->device, scratch->memory, scratch->bytes);
    free(scratch);
}

void *sn_pool_scratch(SnDevice *device, int64_t count, size_t size) {
    Scratch *scratch = SN_NEW(device->cx, Scratch);
    if (!scratch) {
        return NULL;
    }
    size_t bytes = (size_t)count * size;
    *scratch = (Scratch){device, sn_pool_take(device, bytes), bytes};
    return sn_defer(device->cx, scratch, give_back) ? scratch->memory : NULL;
}
