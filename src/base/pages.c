#include "base/pages.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    LARGE_BLOCK_BYTES = 4 << 20
};

/* The advice covers every page of the block, since realloc cannot move a mapping that is split. */
void sn_prefer_huge_pages(void *block, size_t bytes) {
    if (bytes < LARGE_BLOCK_BYTES) {
        return;
    }
    size_t lead = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)block - lead, lead + malloc_usable_size(block), MADV_HUGEPAGE);
}
