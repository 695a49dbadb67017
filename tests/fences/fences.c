/* An allocator to preload, which ends each larger block at a page that cannot be read, and never
 * reuses its addresses. Unlike a sanitizer, it also checks compiled kernels and the libraries. */
#include <errno.h>
#include <malloc.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#pragma GCC visibility push(default)

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
void *__libc_memalign(size_t alignment, size_t bytes);
void *__libc_realloc(void *memory, size_t bytes);
void __libc_free(void *memory);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

enum {
    PAGE_BYTES = 4096,
    LEAST_BYTES = 1024,
    MOST_BLOCKS = 20000, /* a process may have only so many mappings */
    UNUSED_PAGES = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE
};

static const size_t arena_bytes = (size_t)1 << 42;

/* It lies just before its block. */
typedef struct Header {
    char *pages;
    size_t page_bytes;
    size_t bytes;
} Header;

static char *arena;
static atomic_size_t used_bytes;
static atomic_int block_count;

__attribute__((constructor)) static void reserve_arena(void) {
    arena = mmap(NULL, arena_bytes, PROT_NONE, UNUSED_PAGES, -1, 0);
    if (arena == MAP_FAILED) {
        abort();
    }
}

static bool is_fenced(const void *memory) {
    return arena && (uintptr_t)memory - (uintptr_t)arena < arena_bytes;
}

static void *allocate(size_t alignment, size_t bytes) {
    if (!arena || bytes < LEAST_BYTES || bytes > arena_bytes || block_count > MOST_BLOCKS) {
        return __libc_memalign(alignment, bytes);
    }
    size_t page_bytes = (sizeof(Header) + alignment + bytes) / PAGE_BYTES * PAGE_BYTES + PAGE_BYTES;
    size_t start = atomic_fetch_add(&used_bytes, page_bytes + PAGE_BYTES);
    if (start + page_bytes >= arena_bytes ||
        mprotect(arena + start, page_bytes, PROT_READ | PROT_WRITE) != 0) {
        return NULL;
    }
    block_count++;
    char *memory = arena + start + page_bytes - bytes;
    memory -= (uintptr_t)memory % alignment;
    ((Header *)memory)[-1] = (Header){arena + start, page_bytes, bytes};
    return memory;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void *aligned_alloc(size_t alignment, size_t bytes) {
    return allocate(alignment < alignof(max_align_t) ? alignof(max_align_t) : alignment, bytes);
}

int posix_memalign(void **memory, size_t alignment, size_t bytes) {
    *memory = aligned_alloc(alignment, bytes);
    return *memory ? 0 : ENOMEM;
}

void *malloc(size_t bytes) {
    return allocate(alignof(max_align_t), bytes);
}

void free(void *memory) {
    if (!is_fenced(memory)) {
        __libc_free(memory);
        return;
    }
    Header header = ((Header *)memory)[-1];
    if (mmap(header.pages, header.page_bytes, PROT_NONE, UNUSED_PAGES | MAP_FIXED, -1, 0) ==
        MAP_FAILED) {
        abort();
    }
    block_count--;
}

void *realloc(void *memory, size_t bytes) {
    if (memory && !is_fenced(memory)) {
        return __libc_realloc(memory, bytes);
    }
    void *moved = malloc(bytes);
    if (moved && memory) {
        size_t old_bytes = ((Header *)memory)[-1].bytes;
        memcpy(moved, memory, old_bytes < bytes ? old_bytes : bytes);
        free(memory);
    }
    return moved;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
