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
    SMALLEST_ROOMY_BLOCK = 256 << 10,
    LARGEST_ROOMY_BLOCK = 256 << 20,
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

static bool is_within_half(size_t smaller, size_t larger) {
    return smaller < larger && larger - smaller <= smaller / 2;
}

/* Selections and their kin change in size from trip to trip, and fresh pages are dear on the host.
 * So a somewhat larger block will do, and a size that is growing gets room to go on. */
static size_t roomy_size(const SnDevice *device, size_t bytes) {
    const SnPool *pool = pool_of(device);
    if (device->target != SN_TARGET_CPU || pool->roomy_count == SN_POOL_ROOMY_BLOCKS ||
        bytes < SMALLEST_ROOMY_BLOCK || bytes > LARGEST_ROOMY_BLOCK) {
        return bytes;
    }
    size_t best = SIZE_MAX;
    bool grows = false;
    for (size_t i = 0; i < pool->idle_count; i++) {
        size_t idle = pool->idle[i].bytes;
        best = idle == bytes || is_within_half(bytes, idle) ? SN_MIN(best, idle) : best;
        grows = grows || is_within_half(idle, bytes);
    }
    if (best != SIZE_MAX) {
        return best;
    }
    return grows ? block_size(bytes + bytes / 4) : bytes;
}

void *sn_pool_take(SnDevice *device, size_t bytes) {
    SnPool *pool = pool_of(device);
    bytes = block_size(bytes);
    size_t held = roomy_size(device, bytes);
    pool->takes++;
    void *memory = reuse(pool, held);
    memory = memory ? memory : allocate(device, held);
    if (!memory) {
        return NULL;
    }
    if (held > bytes) {
        pool->roomy[pool->roomy_count++] = (SnPoolBlock){.memory = memory, .bytes = held};
    }
    SnCounters *counters = &device->cx->counters;
    pool->used_bytes += held;
    pool->most_used_bytes = SN_MAX(pool->most_used_bytes, pool->used_bytes);
    counters->live_bytes += (int64_t)bytes;
    counters->peak_bytes = SN_MAX(counters->peak_bytes, counters->live_bytes);
    return memory;
}

/* The true size of a block that comes back. */
static size_t take_back(SnPool *pool, const void *memory, size_t bytes) {
    for (size_t i = 0; i < pool->roomy_count; i++) {
        if (pool->roomy[i].memory == memory) {
            bytes = pool->roomy[i].bytes;
            pool->roomy[i] = pool->roomy[--pool->roomy_count];
            break;
        }
    }
    return bytes;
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
    size_t held = take_back(pool, memory, bytes);
    pool->idle[pool->idle_count++] = (SnPoolBlock){memory, held, pool->takes};
    pool->idle_bytes += held;
    pool->used_bytes -= held;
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
