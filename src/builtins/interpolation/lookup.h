/* The search of a rising table, which bins and interpolation stand on. */
#ifndef SN_BUILTINS_INTERPOLATION_LOOKUP_H
#define SN_BUILTINS_INTERPOLATION_LOOKUP_H

#include <stdint.h>

enum {
    SN_SEARCHES_AT_ONCE = 64 /* each step waits for a load, so searches go side by side */
};

/* At least one number, and none below the one before it. */
typedef struct SnRisingTable {
    const double *entries;
    int64_t size;
} SnRisingTable;

/* Writes how many entries are at most each of up to SN_SEARCHES_AT_ONCE values. */
void sn_table_ranks(SnRisingTable table, const double *values, int64_t count, int64_t *ranks);

#endif
