#include "base/memory.h"

#include <stdalign.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    ARENA_BLOCK_BYTES = 16 * 1024,
    LARGE_BYTES = 4 << 20
};

typedef struct SnArenaBlock {
    struct SnArenaBlock *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) char bytes[];
} SnArenaBlock;

/* With small pages, the first touch of fresh memory takes longer than most work on it. */
static void prefer_huge_pages(char *memory, size_t bytes) {
    size_t before = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    madvise(memory - before, before + bytes, MADV_HUGEPAGE);
}

/* Every allocation passes through here. */
static void *resize(SnContext *cx, void *old, size_t count, size_t size) {
    size_t bytes = 0;
    bool fits = !__builtin_mul_overflow(count, size, &bytes) && bytes <= PTRDIFF_MAX;
    void *memory = fits ? realloc(old, SN_MAX(bytes, 1)) : NULL;
    if (!memory) {
        sn_fail_memory(cx);
    } else if (bytes >= LARGE_BYTES) {
        prefer_huge_pages(memory, bytes);
    }
    return memory;
}

void *sn_alloc(SnContext *cx, size_t count, size_t size) {
    return resize(cx, NULL, count, size);
}

void *sn_alloc_zeroed(SnContext *cx, size_t count, size_t size) {
    void *memory = sn_alloc(cx, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void *sn_duplicate(SnContext *cx, const void *source, size_t bytes) {
    void *memory = sn_alloc(cx, bytes, 1);
    return memory && bytes ? memcpy(memory, source, bytes) : memory;
}

SnStatus sn_reserve(SnContext *cx, void *items, size_t *capacity, size_t wanted, size_t size) {
    if (wanted <= *capacity) {
        return SN_OK;
    }
    size_t grown = SN_MAX(wanted, 2 * *capacity + 8);
    void *memory = NULL;
    memcpy(&memory, items, sizeof memory);
    memory = resize(cx, memory, grown, size);
    if (!memory) {
        return SN_ERROR_MEMORY;
    }
    memcpy(items, &memory, sizeof memory);
    *capacity = grown;
    return SN_OK;
}

void *sn_arena_alloc(SnContext *cx, SnArena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX) {
        sn_fail_memory(cx);
        return NULL;
    }
    bytes = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    SnArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < bytes) {
        size_t capacity = SN_MAX(bytes, ARENA_BLOCK_BYTES);
        block = sn_alloc(cx, 1, sizeof *block + capacity);
        if (!block) {
            return NULL;
        }
        *block = (SnArenaBlock){.older = arena->newest, .capacity = capacity};
        arena->newest = block;
    }
    void *memory = block->bytes + block->used;
    block->used += bytes;
    return memset(memory, 0, bytes);
}

void sn_arena_free(SnArena *arena) {
    while (arena->newest) {
        SnArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
