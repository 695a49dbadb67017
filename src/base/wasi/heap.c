/* Where malloc gets its memory, in place of wasi-libc's function. */
#include "base/wasi/heap.h"

#include <stdint.h>
#include <unistd.h>

enum {
    PAGE_BYTES = 64 << 10
};

/* The size is the instance's, and so is this. */
static uint64_t heap_end;

/* malloc asks for whole pages, and takes a request beyond 2 GiB for a negative one. */
void *sbrk(intptr_t increment) {
    uint64_t size = (uint64_t)__builtin_wasm_memory_size(0) * PAGE_BYTES;
    uint64_t start = heap_end ? heap_end : size;
    uint64_t wanted = start + (uint64_t)increment + SN_SPARE_BYTES;
    size_t pages = wanted > size ? (size_t)((wanted - size + PAGE_BYTES - 1) / PAGE_BYTES) : 0;
    if (increment < 0 || (pages > 0 && __builtin_wasm_memory_grow(0, pages) == SIZE_MAX)) {
        errno = ENOMEM;
        return (void *)-1; // NOLINT(performance-no-int-to-ptr): its sign of failure
    }
    heap_end = start + (uint64_t)increment;
    return (void *)(uintptr_t)start; // NOLINT(performance-no-int-to-ptr): new memory
}
