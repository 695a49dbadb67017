/* Advice to the system about memory. */
#ifndef SN_BASE_PAGES_H
#define SN_BASE_PAGES_H

#include <stddef.h>

/* For a block from malloc. If it is large, huge pages fault and miss the TLB far less. */
void sn_prefer_huge_pages(void *block, size_t bytes);

#endif
