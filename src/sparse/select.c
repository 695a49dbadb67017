#include "sparse/lookup.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum {
    FEW_ROWS = 16,    /* one in so many */
    WIDE_MATRIX = 256 /* columns, from which a transpose helps to read few rows */
};

/* A block in the making, a column at a time. */
typedef struct Block {
    SnContext *cx;
    const SnSparse *source;
    const SnPicks *rows;
    int64_t *places; /* for each row of the source, its row in the block or -1 */
    SnLookup lookup; /* where there is no such table */
    SnSparse *result;
    int64_t count; /* of entries so far */
} Block;

typedef SnStatus CopyColumn(Block *block, int64_t column);

static inline SnStatus make_room(Block *block, int64_t more) {
    int64_t wanted = block->count + more;
    return wanted <= block->result->capacity ? SN_OK
                                             : sn_sparse_reserve(block->cx, block->result, wanted);
}

static inline SnStatus append(Block *block, int64_t entry, int64_t row) {
    SN_TRY(make_room(block, 1));
    block->result->rows[block->count] = row;
    sn_sparse_copy_value(sn_sparse_value(block->result, block->count++),
                         sn_sparse_value(block->source, entry),
                         sn_sparse_parts(block->source->type));
    return SN_OK;
}

static SnStatus copy_stretch(Block *block, int64_t column) {
    const SnSparse *source = block->source;
    int64_t top = block->rows->start;
    int64_t bottom = top + block->rows->count;
    int64_t first = source->starts[column];
    int64_t end = source->starts[column + 1];
    if (first == end || source->rows[first] >= bottom || source->rows[end - 1] < top) {
        return SN_OK;
    }
    first = source->rows[first] >= top ? first : sn_sparse_seek(source, top, column);
    if (source->rows[first] >= bottom) {
        return SN_OK;
    }
    end = source->rows[end - 1] < bottom ? end : sn_sparse_seek(source, bottom, column);
    SN_TRY(make_room(block, end - first));
    sn_sparse_copy_entries(block->result, block->count, source, first, end - first, -top);
    block->count += end - first;
    return SN_OK;
}

/* An entry that is not picked is overwritten, which takes no branch. */
static SnStatus copy_by_table(Block *block, int64_t column) {
    const SnSparse *source = block->source;
    SN_TRY(make_room(block, sn_sparse_column_count(source, column)));
    int parts = sn_sparse_parts(source->type);
    int64_t *restrict rows = block->result->rows;
    double *restrict values = block->result->values;
    int64_t at = block->count;
    for (int64_t entry = source->starts[column]; entry < source->starts[column + 1]; entry++) {
        rows[at] = block->places[source->rows[entry]];
        sn_sparse_copy_value(values + at * parts, source->values + entry * parts, parts);
        at += rows[at] >= 0;
    }
    block->count = at;
    return SN_OK;
}

static SnStatus search_each_row(Block *block, int64_t column) {
    for (int64_t row = 0; row < block->rows->count; row++) {
        int64_t entry = sn_sparse_find(block->source, sn_pick(block->rows, row), column);
        SN_TRY(entry < 0 ? SN_OK : append(block, entry, row));
    }
    return SN_OK;
}

static SnStatus copy_by_lookup(Block *block, int64_t column) {
    const SnSparse *source = block->source;
    const SnLookup *lookup = &block->lookup;
    if (block->rows->count < sn_sparse_column_count(source, column) / 4) {
        return search_each_row(block, column);
    }
    int64_t rank = 0;
    for (int64_t entry = source->starts[column]; entry < source->starts[column + 1]; entry++) {
        int64_t row = source->rows[entry];
        for (rank = sn_lookup_advance(lookup, rank, row);
             rank < block->rows->count && sn_lookup_at(lookup, rank).key == row; rank++) {
            SN_TRY(append(block, entry, sn_lookup_at(lookup, rank).place));
        }
    }
    return SN_OK;
}

static bool picks_rise(const SnPicks *picks) {
    for (int64_t place = 1; picks->offsets && place < picks->count; place++) {
        if (picks->offsets[place] < picks->offsets[place - 1]) {
            return false;
        }
    }
    return picks->offsets || picks->step >= 0;
}

/* False if a row is picked twice. */
static bool fill_places(const Block *block) {
    memset(block->places, -1, (size_t)sn_sparse_height(block->source) * sizeof *block->places);
    bool is_distinct = true;
    for (int64_t place = 0; is_distinct && place < block->rows->count; place++) {
        is_distinct = block->places[sn_pick(block->rows, place)] < 0;
        block->places[sn_pick(block->rows, place)] = place;
    }
    return is_distinct;
}

static SnStatus choose_copier(Block *block, CopyColumn **copy) {
    int64_t height = sn_sparse_height(block->source);
    if (!block->rows->offsets && block->rows->step == 1) {
        *copy = copy_stretch;
        return SN_OK;
    }
    if (height / FEW_ROWS < block->rows->count) {
        SN_TRY(sn_check_count(block->cx, height));
        block->places = sn_scratch(block->cx, (size_t)height, sizeof *block->places);
        SN_TRY(sn_status_of(block->cx, block->places));
    }
    *copy = block->places && fill_places(block) ? copy_by_table : copy_by_lookup;
    return *copy == copy_by_table ? SN_OK
                                  : sn_lookup_make(block->cx, block->rows, height, &block->lookup);
}

static SnStatus fill_block(Block *block, const SnPicks *columns) {
    CopyColumn *copy = NULL;
    SN_TRY(choose_copier(block, &copy));
    for (int64_t column = 0; column < columns->count; column++) {
        SN_TRY(copy(block, sn_pick(columns, column)));
        block->result->starts[column + 1] = block->count;
    }
    return picks_rise(block->rows) ? SN_OK : sn_sparse_sort_columns(block->cx, block->result);
}

static SnSparse *copy_block(SnContext *cx, const SnSparse *matrix, const SnPicks *rows,
                            const SnPicks *columns) {
    double share = (double)rows->count * (double)columns->count / (double)matrix->shape.count;
    int64_t likely = (int64_t)((double)sn_sparse_count(matrix) * fmin(share, 1));
    Block block = {cx, matrix, rows,
                   .result = sn_sparse_new(cx, matrix->type, rows->count, columns->count, likely)};
    SnScope scope = sn_scope_open(cx);
    bool filled = block.result && sn_scope_leave(cx, scope, fill_block(&block, columns)) == SN_OK;
    return filled ? sn_sparse_trim(block.result) : NULL;
}

SnSparse *sn_sparse_block(SnContext *cx, SnSparse *matrix, const SnPicks *rows,
                          const SnPicks *columns) {
    if (!matrix) {
        return NULL;
    }
    int64_t height = sn_sparse_height(matrix);
    bool reads_rows = rows->count < height / FEW_ROWS && height <= sn_sparse_count(matrix) &&
                      columns->count > SN_MAX(sn_sparse_width(matrix) / 2, WIDE_MATRIX);
    SnSparse *transposed = NULL;
    if (reads_rows && sn_sparse_reused_transpose(cx, matrix, &transposed) != SN_OK) {
        return NULL;
    }
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the transpose swaps them
    return transposed ? sn_sparse_transpose(cx, copy_block(cx, transposed, columns, rows))
                      : copy_block(cx, matrix, rows, columns);
}

SnSparse *sn_sparse_elements(SnContext *cx, const SnSparse *matrix, const SnPicks *offsets) {
    int64_t height = sn_sparse_height(matrix);
    SnSparse *result = sn_sparse_new(cx, matrix->type, offsets->count, 1, 0);
    for (int64_t row = 0; result && row < offsets->count; row++) {
        int64_t offset = sn_pick(offsets, row);
        int64_t entry = sn_sparse_find(matrix, offset % height, offset / height);
        if (entry < 0) {
            continue;
        }
        int64_t at = result->starts[1];
        if (sn_sparse_reserve(cx, result, at + 1) != SN_OK) {
            return NULL;
        }
        sn_sparse_copy_entries(result, at, matrix, entry, 1, row - matrix->rows[entry]);
        result->starts[1]++;
    }
    return sn_sparse_trim(result);
}
