#include "base/slabs.h"

#include "base/memory.h"

#include <stdalign.h>

#ifndef __has_feature
#define __has_feature(name) 0 // NOLINT(bugprone-reserved-identifier): older GCC lacks it
#endif

enum {
    SLAB_BYTES = 32 * 1024,
    SIZE_STEP = 32,
    CACHE_LINE = 64,
    CACHED_SLABS = 32,
    BLOCKS_AHEAD = 12,
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
    SIZES_IN_SLABS = 0 /* a sanitizer must see each block freed */
#else
    SIZES_IN_SLABS = SN_SLAB_SIZES
#endif
};

typedef struct Block {
    struct SnSlab *slab; /* NULL for a block from malloc */
    struct Block *next_freed;
    alignas(max_align_t) char bytes[];
} Block;

/* The context lists the slabs of each size that have room. */
typedef struct SnSlab {
    struct SnSlab *next;
    struct SnSlab **pointer_to_it; /* in that list */
    Block *freed;
    int size;
    int capacity;
    int used;
    int touched; /* the blocks after so many have not been used since the slab was empty */
    alignas(max_align_t) char blocks[];
} SnSlab;

static size_t block_bytes(int size) {
    return (size_t)(size + 1) * SIZE_STEP;
}

/* Thousands of blocks are made, and freed, in the order in which they lie. */
static void fetch_ahead(const SnContext *cx, const Block *block, int size) {
    size_t bytes = block_bytes(size);
    for (size_t at = 0; cx->slab_count > CACHED_SLABS && at < bytes; at += CACHE_LINE) {
        __builtin_prefetch((const char *)block + BLOCKS_AHEAD * bytes + at, 1);
    }
}

static void list_slab(SnContext *cx, SnSlab *slab) {
    slab->pointer_to_it = &cx->slabs[slab->size];
    slab->next = *slab->pointer_to_it;
    if (slab->next) {
        slab->next->pointer_to_it = &slab->next;
    }
    *slab->pointer_to_it = slab;
}

static void unlist_slab(const SnSlab *slab) {
    *slab->pointer_to_it = slab->next;
    if (slab->next) {
        slab->next->pointer_to_it = slab->pointer_to_it;
    }
}

static SnSlab *open_slab(SnContext *cx, int size) {
    SnSlab *slab = cx->spare_slab ? cx->spare_slab : sn_alloc(cx, 1, SLAB_BYTES);
    cx->spare_slab = NULL;
    if (slab) {
        *slab = (SnSlab){.size = size,
                         .capacity = (int)((SLAB_BYTES - sizeof *slab) / block_bytes(size))};
        list_slab(cx, slab);
        cx->slab_count++;
    }
    return slab;
}

static void *take_from_malloc(SnContext *cx, size_t bytes) {
    Block *block = sn_alloc(cx, 1, sizeof *block + bytes);
    if (!block) {
        return NULL;
    }
    block->slab = NULL;
    return block->bytes;
}

void *sn_slab_take(SnContext *cx, size_t bytes) {
    int size = (int)SN_MIN((sizeof(Block) + bytes - 1) / SIZE_STEP, SN_SLAB_SIZES);
    if (size >= SIZES_IN_SLABS) {
        return take_from_malloc(cx, bytes);
    }
    SnSlab *slab = cx->slabs[size] ? cx->slabs[size] : open_slab(cx, size);
    if (!slab) {
        return NULL;
    }
    Block *block = slab->freed;
    if (block) {
        slab->freed = block->next_freed;
    } else {
        block = (void *)(slab->blocks + (size_t)slab->touched++ * block_bytes(size));
        block->slab = slab;
        fetch_ahead(cx, block, size);
    }
    if (++slab->used == slab->capacity) {
        unlist_slab(slab);
    }
    return block->bytes;
}

/* The only slab of its size stays listed, and one more is kept, so that a loop allocates none. */
static void retire_slab(SnContext *cx, SnSlab *slab) {
    slab->freed = NULL;
    slab->touched = 0;
    if (slab->next || cx->slabs[slab->size] != slab) {
        unlist_slab(slab);
        cx->slab_count--;
        free(cx->spare_slab);
        cx->spare_slab = slab;
    }
}

void sn_slab_give(SnContext *cx, void *memory) {
    Block *block = (Block *)memory - 1;
    SnSlab *slab = block->slab;
    if (!slab) {
        free(block);
        return;
    }
    if (slab->freed && (char *)slab->freed + block_bytes(slab->size) == (char *)block) {
        fetch_ahead(cx, block, slab->size);
    }
    block->next_freed = slab->freed;
    slab->freed = block;
    if (slab->used-- == slab->capacity) {
        list_slab(cx, slab);
    } else if (slab->used == 0) {
        retire_slab(cx, slab);
    }
}

void sn_slabs_free(SnContext *cx) {
    for (int size = 0; size < SN_SLAB_SIZES; size++) {
        while (cx->slabs[size]) {
            SnSlab *slab = cx->slabs[size];
            cx->slabs[size] = slab->next;
            free(slab);
        }
    }
    free(cx->spare_slab);
    cx->spare_slab = NULL;
}
