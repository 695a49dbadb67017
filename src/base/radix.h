/* A stable sort of 64-bit keys, each with an optional tag that moves with it. */
#ifndef SN_BASE_RADIX_H
#define SN_BASE_RADIX_H

#include "base/context.h"

/* Keys may lie in memory that holds another type before and after. */
typedef uint64_t __attribute__((may_alias)) SnKey;

typedef struct SnKeys {
    SnKey *keys;
    double *tags; /* may be NULL */
} SnKeys;

/* `spare` is working space for as many keys and tags. `count` is at most UINT32_MAX. */
void sn_radix_sort(SnKeys items, SnKeys spare, int64_t count);

/* The same on all threads, for any count. */
SnStatus sn_radix_sort_parallel(SnContext *cx, SnKeys items, SnKeys spare, int64_t count);

#endif
