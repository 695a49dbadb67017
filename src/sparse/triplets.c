#include "sparse/build.h"

#include "base/memory.h"

#include <string.h>

enum {
    CACHED_SLOTS = 2047
};

SnStatus sn_triplets_make(SnContext *cx, SnType type, int64_t capacity, SnTriplets *triplets) {
    SN_TRY(sn_check_count(cx, capacity));
    int parts = sn_sparse_parts(type);
    *triplets = (SnTriplets){.type = type,
                             .rows = sn_scratch(cx, (size_t)capacity, sizeof(int64_t)),
                             .columns = sn_scratch(cx, (size_t)capacity, sizeof(int64_t)),
                             .values = sn_scratch(cx, (size_t)capacity, parts * sizeof(double)),
                             .value_step = parts};
    return triplets->rows && triplets->columns && triplets->values ? SN_OK : SN_ERROR_MEMORY;
}

static inline int64_t offset_at(const int64_t *offsets, const double *positions, int64_t i) {
    return positions ? (int64_t)positions[i] - 1 : offsets[i];
}

SN_SPARSE_LOOP group_by_column(const SnTriplets triplets, const SnSparse matrix, int parts) {
    /* While the entries are placed, next[j] moves from the start of column j to its end. */
    int64_t *next = matrix.starts + 1;
    for (int64_t i = 0; i < triplets.count; i++) {
        next[offset_at(triplets.columns, triplets.column_positions, i)]++;
    }
    sn_counts_to_starts(next, sn_sparse_width(&matrix));
    for (int64_t i = 0; i < triplets.count; i++) {
        int64_t at = next[offset_at(triplets.columns, triplets.column_positions, i)]++;
        matrix.rows[at] = offset_at(triplets.rows, triplets.row_positions, i);
        sn_sparse_copy_value(matrix.values + at * parts, triplets.values + i * triplets.value_step,
                             parts);
    }
}

/* A hash table of the rows of one column, which stays in the cache however tall the matrix is. A
 * slot holds an entry; that of an earlier column counts as free. */
typedef struct SeenRows {
    int64_t *slots;
    int bits;
} SeenRows;

static inline int64_t *slot_of(SeenRows seen, const int64_t *rows, int64_t first, int64_t row) {
    uint64_t at = (uint64_t)row * UINT64_C(0x9E3779B97F4A7C15) >> (64 - seen.bits);
    while (seen.slots[at] >= first && rows[seen.slots[at]] != row) {
        at = (at + 1) & ((UINT64_C(1) << seen.bits) - 1);
    }
    return &seen.slots[at];
}

SN_SPARSE_LOOP add_repeats(const SnSparse matrix, SeenRows seen, int parts) {
    for (int64_t column = 0, entry = 0, kept = 0; column < sn_sparse_width(&matrix); column++) {
        int64_t first = kept;
        for (int64_t end = matrix.starts[column + 1]; entry < end; entry++) {
            int64_t *slot = slot_of(seen, matrix.rows, first, matrix.rows[entry]);
            bool repeats = *slot >= first;
            int64_t at = repeats ? *slot : kept++;
            *slot = at;
            matrix.rows[at] = matrix.rows[entry];
            sn_sparse_put_value(matrix.values + at * parts, matrix.values + entry * parts, repeats,
                                parts);
        }
        matrix.starts[column + 1] = kept;
    }
}

static bool rows_rise(const SnSparse *matrix) {
    for (int64_t column = 0; column < sn_sparse_width(matrix); column++) {
        for (int64_t entry = matrix->starts[column] + 1; entry < matrix->starts[column + 1];
             entry++) {
            if (matrix->rows[entry] <= matrix->rows[entry - 1]) {
                return false;
            }
        }
    }
    return true;
}

/* Repeats go first, since a finite element mesh has several for each entry that must be sorted. */
static SnStatus order_entries(SnContext *cx, SnSparse *matrix) {
    int64_t most_rows = SN_MIN(sn_sparse_longest_column(matrix), sn_sparse_height(matrix));
    int64_t roomy = SN_MAX(most_rows + most_rows / 2, SN_MIN(16 * most_rows, CACHED_SLOTS));
    SeenRows seen = {.bits = 64 - __builtin_clzll((uint64_t)roomy)};
    seen.slots = sn_scratch(cx, (size_t)1 << seen.bits, sizeof *seen.slots);
    SN_TRY(sn_status_of(cx, seen.slots));
    memset(seen.slots, -1, sizeof *seen.slots << seen.bits);
    SN_FOR_PARTS(matrix->type, add_repeats, *matrix, seen);
    return sn_sparse_sort_columns(cx, matrix);
}

SnSparse *sn_sparse_from_triplets(SnContext *cx, const SnTriplets *triplets, int64_t height,
                                  int64_t width) {
    SnSparse *matrix = sn_sparse_new(cx, triplets->type, height, width, triplets->count);
    if (!matrix) {
        return NULL;
    }
    SN_FOR_PARTS(matrix->type, group_by_column, *triplets, *matrix);
    SnScope scope = sn_scope_open(cx);
    SnStatus status = rows_rise(matrix) ? SN_OK : order_entries(cx, matrix);
    return sn_scope_leave(cx, scope, status) == SN_OK ? sn_sparse_tidy(matrix) : NULL;
}
