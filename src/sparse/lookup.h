/* The inverse of a list of picks: at which places of the list an offset stands. */
#ifndef SN_SPARSE_LOOKUP_H
#define SN_SPARSE_LOOKUP_H

#include "sparse/build.h"
#include "sparse/select.h"

/* Ranks number the picks by rising offset, and equal ones by rising place. */
typedef struct SnLookup {
    const SnPicks *picks;
    SnKeyedPlace *sorted; /* NULL if the picks rise evenly */
    int64_t *ranks;       /* of each offset up to the extent, where the picks fill enough of it */
    bool has_repeats;
} SnLookup;

/* Its memory belongs to the innermost scope. All picks are below `extent`. */
SnStatus sn_lookup_make(SnContext *cx, const SnPicks *picks, int64_t extent, SnLookup *lookup);

/* How many picks are below `offset`, which is at most the extent. */
int64_t sn_lookup_rank(const SnLookup *lookup, int64_t offset);

static inline SnKeyedPlace sn_lookup_at(const SnLookup *lookup, int64_t rank) {
    return lookup->sorted ? lookup->sorted[rank]
                          : (SnKeyedPlace){sn_pick(lookup->picks, rank), rank};
}

/* The same as sn_lookup_rank, for offsets that are asked for in rising order. `rank` is the answer
 * for the one before. */
static inline int64_t sn_lookup_advance(const SnLookup *lookup, int64_t rank, int64_t offset) {
    const int64_t nearby = 8;
    int64_t count = lookup->picks->count;
    if (!lookup->sorted || lookup->ranks ||
        (rank + nearby < count && lookup->sorted[rank + nearby].key < offset)) {
        return sn_lookup_rank(lookup, offset);
    }
    while (rank < count && lookup->sorted[rank].key < offset) {
        rank++;
    }
    return rank;
}

/* The last place of `offset`, or -1. */
static inline int64_t sn_lookup_last(const SnLookup *lookup, int64_t offset) {
    int64_t rank = sn_lookup_rank(lookup, offset + 1) - 1;
    return rank >= 0 && sn_lookup_at(lookup, rank).key == offset ? sn_lookup_at(lookup, rank).place
                                                                 : -1;
}

#endif
