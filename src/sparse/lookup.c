#include "sparse/lookup.h"

#include "base/radix.h"

#include <string.h>

enum {
    TABLE_RATIO = 16 /* with a pick for every so many offsets, a table of all of them pays */
};

static SnStatus sort_by_counting(SnContext *cx, int64_t extent, SnLookup *lookup) {
    const SnPicks *picks = lookup->picks;
    int64_t *ranks = sn_scratch(cx, (size_t)extent + 2, sizeof *ranks);
    SN_TRY(sn_status_of(cx, ranks));
    memset(ranks, 0, ((size_t)extent + 2) * sizeof *ranks);
    for (int64_t place = 0; place < picks->count; place++) {
        ranks[sn_pick(picks, place) + 2]++;
    }
    for (int64_t offset = 0; offset < extent; offset++) {
        ranks[offset + 2] += ranks[offset + 1];
    }
    for (int64_t place = 0; place < picks->count; place++) {
        int64_t offset = sn_pick(picks, place);
        lookup->sorted[ranks[offset + 1]++] = (SnKeyedPlace){offset, place};
    }
    lookup->ranks = ranks;
    return SN_OK;
}

static SnStatus sort_by_digits(SnContext *cx, SnLookup *lookup) {
    int64_t count = lookup->picks->count;
    SnKey *keys = sn_scratch(cx, (size_t)count, 2 * sizeof *keys);
    double *places = sn_scratch(cx, (size_t)count, 2 * sizeof *places);
    SN_TRY(keys && places ? SN_OK : SN_ERROR_MEMORY);
    for (int64_t place = 0; place < count; place++) {
        keys[place] = (SnKey)sn_pick(lookup->picks, place);
        places[place] = (double)place;
    }
    SnKeys spare = {keys + count, places + count};
    SN_TRY(count > 1 ? sn_radix_sort_parallel(cx, (SnKeys){keys, places}, spare, count) : SN_OK);
    for (int64_t rank = 0; rank < count; rank++) {
        lookup->sorted[rank] = (SnKeyedPlace){(int64_t)keys[rank], (int64_t)places[rank]};
    }
    return SN_OK;
}

SnStatus sn_lookup_make(SnContext *cx, const SnPicks *picks, int64_t extent, SnLookup *lookup) {
    *lookup = (SnLookup){.picks = picks};
    if (!picks->offsets && picks->step > 0) {
        return SN_OK;
    }
    lookup->sorted = sn_scratch(cx, (size_t)picks->count, sizeof *lookup->sorted);
    SN_TRY(sn_status_of(cx, lookup->sorted));
    SN_TRY(extent / TABLE_RATIO < picks->count ? sort_by_counting(cx, extent, lookup)
                                               : sort_by_digits(cx, lookup));
    for (int64_t rank = 1; rank < picks->count; rank++) {
        lookup->has_repeats |= lookup->sorted[rank].key == lookup->sorted[rank - 1].key;
    }
    return SN_OK;
}

int64_t sn_lookup_rank(const SnLookup *lookup, int64_t offset) {
    const SnPicks *picks = lookup->picks;
    if (lookup->ranks) {
        return lookup->ranks[offset];
    }
    if (!lookup->sorted) {
        int64_t distance = SN_MAX(offset - picks->start, 0);
        int64_t rank = picks->step == 1 ? distance : sn_divide_up(distance, picks->step);
        return SN_MIN(rank, picks->count);
    }
    int64_t low = 0;
    for (int64_t high = picks->count; low < high;) {
        int64_t middle = low + (high - low) / 2;
        if (lookup->sorted[middle].key < offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
