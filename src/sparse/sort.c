#include "base/radix.h"
#include "sparse/build.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORT_LIST = 48 /* up to here insertion is the quickest sort */
};

static bool precedes(SnKeyedPlace a, SnKeyedPlace b) {
    return a.key != b.key ? a.key < b.key : a.place < b.place;
}

static int compare(const void *a, const void *b) {
    const SnKeyedPlace *left = a;
    const SnKeyedPlace *right = b;
    return precedes(*right, *left) - precedes(*left, *right);
}

void sn_sort_keyed_places(SnKeyedPlace *items, int64_t count) {
    int64_t sorted = 1;
    while (sorted < count && !precedes(items[sorted], items[sorted - 1])) {
        sorted++;
    }
    if (count - sorted > SHORT_LIST) {
        qsort(items, (size_t)count, sizeof *items, compare);
        return;
    }
    for (; sorted < count; sorted++) {
        SnKeyedPlace item = items[sorted];
        int64_t at = sorted;
        for (; at > 0 && precedes(item, items[at - 1]); at--) {
            items[at] = items[at - 1];
        }
        items[at] = item;
    }
}

/* Each entry's tag moves with its row. */
static SnStatus sort_tagged(SnContext *cx, const SnSparse *matrix, SnKeys all) {
    size_t longest = (size_t)sn_sparse_longest_column(matrix);
    SnKeys spare = {sn_scratch(cx, longest, sizeof(SnKey)),
                    sn_scratch(cx, longest, sizeof(double))};
    SN_TRY(spare.keys && spare.tags ? SN_OK : SN_ERROR_MEMORY);
    for (int64_t column = 0; column < sn_sparse_width(matrix); column++) {
        int64_t first = matrix->starts[column];
        int64_t count = sn_sparse_column_count(matrix, column);
        SnKeys entries = {all.keys + first, all.tags + first};
        SN_TRY(count > 1 ? sn_radix_sort_parallel(cx, entries, spare, count) : SN_OK);
    }
    return SN_OK;
}

/* A complex value is too wide for a tag, so its place travels instead. */
static SnStatus sort_complex(SnContext *cx, SnSparse *matrix) {
    size_t count = (size_t)sn_sparse_count(matrix);
    double *places = sn_scratch(cx, count, 3 * sizeof *places);
    SN_TRY(sn_status_of(cx, places));
    const double *old = memcpy(places + count, matrix->values, 2 * count * sizeof *old);
    for (size_t entry = 0; entry < count; entry++) {
        places[entry] = (double)entry;
    }
    SN_TRY(sort_tagged(cx, matrix, (SnKeys){(SnKey *)matrix->rows, places}));
    for (size_t entry = 0; entry < count; entry++) {
        sn_sparse_copy_value(matrix->values + 2 * entry, old + 2 * (size_t)places[entry], 2);
    }
    return SN_OK;
}

SnStatus sn_sparse_sort_columns(SnContext *cx, SnSparse *matrix) {
    SnScope scope = sn_scope_open(cx);
    SnKeys real = {(SnKey *)matrix->rows, matrix->values};
    return sn_scope_leave(cx, scope,
                          matrix->type == SN_C128 ? sort_complex(cx, matrix)
                                                  : sort_tagged(cx, matrix, real));
}
