#include "base/pages.h"

/* WebAssembly has one size of page. */
void sn_prefer_huge_pages(void *block, size_t bytes) {
    (void)block;
    (void)bytes;
}
