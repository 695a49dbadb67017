/* Buffers behind made-up addresses, and copies of any bytes although WebGPU moves whole words. */
#include "backend/webgpu/gpu.h"
#include "base/scope.h"
#include "device/pool.h"

#include <string.h>

enum {
    FIRST_ADDRESS = 256,
    TRANSFER_BYTES = 32 << 20 /* at a time, which bounds the memory that they pass through */
};

/* The last block that starts at or before `memory`. */
static SnBlock *block_at(const SnWebGpu *gpu, const void *memory) {
    size_t low = 0;
    for (size_t high = gpu->blocks.count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (gpu->blocks.items[middle].address <= (uintptr_t)memory) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return &gpu->blocks.items[low];
}

static SnRegion region_at(const SnWebGpu *gpu, const void *memory, size_t bytes) {
    const SnBlock *block = block_at(gpu, memory);
    return (SnRegion){block->storage, (uintptr_t)memory - block->address, bytes};
}

SnRegion sn_webgpu_binding(const SnWebGpu *gpu, const void *memory) {
    const SnBlock *block = block_at(gpu, memory);
    return (SnRegion){block->storage, 0, SN_MIN(block->bytes, gpu->device.limits.array_bytes)};
}

void *sn_webgpu_allocate(SnDevice *device, size_t bytes) {
    SnWebGpu *gpu = (SnWebGpu *)device;
    if (SN_LIST_RESERVE(device->cx, &gpu->blocks, gpu->blocks.count + 1) != SN_OK) {
        return NULL;
    }
    SnBlock block = {.address = FIRST_ADDRESS, .bytes = bytes};
    SnBlock *next = gpu->blocks.items;
    SnBlock *end = next + gpu->blocks.count;
    for (; next < end && next->address - block.address < bytes; next++) {
        block.address = next->address + next->bytes;
    }
    if (UINTPTR_MAX - block.address < bytes) {
        sn_fail_memory(device->cx);
        return NULL;
    }
    block.storage = sn_adapter_allocate(gpu->adapter, bytes);
    if (!block.storage) {
        return NULL;
    }
    memmove(next + 1, next, (size_t)(end - next) * sizeof block);
    *next = block;
    gpu->blocks.count++;
    return (void *)block.address; // NOLINT(performance-no-int-to-ptr): it is never followed
}

void sn_webgpu_release(SnDevice *device, void *memory, size_t bytes) {
    (void)bytes;
    SnWebGpu *gpu = (SnWebGpu *)device;
    SnBlock *block = block_at(gpu, memory);
    sn_queue_submit(gpu); /* a failure will be met again */
    sn_adapter_release(gpu->adapter, block->storage);
    const SnBlock *end = gpu->blocks.items + --gpu->blocks.count;
    memmove(block, block + 1, (size_t)(end - block) * sizeof *block);
}

/* It always fills an array from its start, so the bytes after it in its last word are spare. */
SnStatus sn_webgpu_upload(SnDevice *device, void *to, const void *host, size_t bytes) {
    SnWebGpu *gpu = (SnWebGpu *)device;
    SN_TRY(sn_queue_submit(gpu));
    size_t whole = bytes / 4 * 4;
    for (size_t done = 0; done < whole; done += TRANSFER_BYTES) {
        SnRegion piece = region_at(gpu, (char *)to + done, SN_MIN(whole - done, TRANSFER_BYTES));
        SN_TRY(done > 0 ? sn_queue_finish(device) : SN_OK);
        sn_adapter_write(gpu->adapter, &piece, (const char *)host + done);
        SN_TRY(sn_queue_note(gpu, (double)piece.bytes));
    }
    if (whole < bytes) {
        uint32_t last = 0;
        memcpy(&last, (const char *)host + whole, bytes - whole);
        SnRegion piece = region_at(gpu, (char *)to + whole, sizeof last);
        sn_adapter_write(gpu->adapter, &piece, &last);
    }
    return SN_OK;
}

SnStatus sn_webgpu_download(SnDevice *device, void *host, const void *from, size_t bytes) {
    SnWebGpu *gpu = (SnWebGpu *)device;
    SN_TRY(sn_queue_submit(gpu));
    for (size_t done = 0; done < bytes; done += TRANSFER_BYTES) {
        SnRegion piece =
            region_at(gpu, (const char *)from + done, SN_MIN(bytes - done, TRANSFER_BYTES));
        SN_TRY(sn_adapter_read(gpu->adapter, (char *)host + done, &piece));
        gpu->queue.submissions = 0;
    }
    return SN_OK;
}

static bool has_whole_words(SnRegion region) {
    return (region.offset | region.bytes) % 4 == 0;
}

SnStatus sn_webgpu_copy(SnDevice *device, void *to, const void *from, size_t bytes) {
    static const SnRoutine move = {"move.wgsl", "", {.buffer_count = 2, .written = 1U << 1}};
    SnWebGpu *gpu = (SnWebGpu *)device;
    if (bytes == 0) {
        return SN_OK;
    }
    SnRegion target = region_at(gpu, to, bytes);
    SnRegion source = region_at(gpu, from, bytes);
    if (has_whole_words(target) && has_whole_words(source)) {
        sn_adapter_copy(gpu->adapter, &target, &source);
        return sn_queue_note(gpu, (double)bytes);
    }
    const uint64_t parameters[] = {source.offset, target.offset, bytes};
    int64_t words = sn_divide_up((int64_t)(target.offset % 4 + bytes), 4);
    return sn_routine_run(gpu, &move,
                          (SnDispatch){.buffers = (const void *[]){from, to},
                                       .parameters = parameters,
                                       .parameter_count = SN_COUNT_OF(parameters),
                                       .extents = {words, 1, 1}});
}

static SnStatus clear_by_copying(SnDevice *device, void *memory, size_t bytes) {
    int64_t words = sn_divide_up((int64_t)bytes, 4);
    void *zeros = sn_pool_scratch(device, words, 4);
    SN_TRY(sn_status_of(device->cx, zeros));
    SN_TRY(sn_webgpu_clear(device, zeros, 4 * (size_t)words));
    return sn_webgpu_copy(device, memory, zeros, bytes);
}

SnStatus sn_webgpu_clear(SnDevice *device, void *memory, size_t bytes) {
    SnWebGpu *gpu = (SnWebGpu *)device;
    if (bytes == 0) {
        return SN_OK;
    }
    SnRegion region = region_at(gpu, memory, bytes);
    if (has_whole_words(region)) {
        sn_adapter_clear(gpu->adapter, &region);
        return sn_queue_note(gpu, (double)bytes);
    }
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, clear_by_copying(device, memory, bytes));
}
