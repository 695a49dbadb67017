/* An assignment rebuilds only the columns that it touches, and splices them into the matrix. */
#include "base/memory.h"
#include "sparse/lookup.h"

#include <string.h>

enum {
    FEW_ROWS = 4 /* that it is quicker to look for in a column than to rebuild it */
};

/* The touched columns, rising, and the entries that they are to have. */
typedef struct Patch {
    int64_t *columns;
    int64_t width;
    SnTriplets entries;
} Patch;

SnStatus sn_sparse_grow(SnContext *cx, SnSparse *matrix, int64_t height, int64_t width) {
    int64_t old_width = sn_sparse_width(matrix);
    if (width > old_width) {
        int64_t *starts = reallocarray(matrix->starts, (size_t)width + 1, sizeof *starts);
        if (!starts) {
            return sn_fail_memory(cx);
        }
        for (int64_t column = old_width; column < width; column++) {
            starts[column + 1] = starts[old_width];
        }
        matrix->starts = starts;
    }
    sn_sparse_forget(cx, matrix);
    matrix->shape = sn_shape_matrix(height, width);
    return SN_OK;
}

/* The last column start that follows touched column `index` before the next one does. */
static int64_t end_of_gap(const SnSparse *matrix, const Patch *patch, int64_t index) {
    return index + 1 < patch->width ? patch->columns[index + 1] : sn_sparse_width(matrix);
}

/* Moves the entries between touched column `index` and the next. */
static void move_gap(SnSparse *matrix, const Patch *patch, int64_t index, int64_t shift) {
    int64_t first = matrix->starts[patch->columns[index] + 1];
    size_t count = (size_t)(matrix->starts[end_of_gap(matrix, patch, index)] - first);
    memmove(matrix->rows + first + shift, matrix->rows + first, count * sizeof(int64_t));
    memmove(sn_sparse_value(matrix, first + shift), sn_sparse_value(matrix, first),
            count * (size_t)sn_sparse_parts(matrix->type) * sizeof(double));
}

/* Gaps that move down go in rising order and the others in falling order, so none is overrun. */
static void make_room(SnSparse *matrix, const Patch *patch, const int64_t *shifts) {
    for (int64_t index = 0; index < patch->width; index++) {
        if (shifts[index] < 0) {
            move_gap(matrix, patch, index, shifts[index]);
        }
    }
    for (int64_t index = patch->width - 1; index >= 0; index--) {
        if (shifts[index] > 0) {
            move_gap(matrix, patch, index, shifts[index]);
        }
    }
    for (int64_t index = 0; index < patch->width; index++) {
        int64_t shift = shifts[index];
        int64_t last = shift == 0 ? 0 : end_of_gap(matrix, patch, index);
        for (int64_t column = patch->columns[index] + 1; column <= last; column++) {
            matrix->starts[column] += shift;
        }
    }
}

static SnStatus splice(SnContext *cx, SnSparse *matrix, const Patch *patch) {
    SnSparse *fresh =
        sn_sparse_from_triplets(cx, &patch->entries, sn_sparse_height(matrix), patch->width);
    int64_t *shifts = fresh ? sn_scratch(cx, (size_t)patch->width, sizeof *shifts) : NULL;
    SN_TRY(sn_status_of(cx, shifts));
    int64_t shift = 0;
    for (int64_t index = 0; index < patch->width; index++) {
        shift += sn_sparse_column_count(fresh, index) -
                 sn_sparse_column_count(matrix, patch->columns[index]);
        shifts[index] = shift;
    }
    SN_TRY(sn_sparse_reserve(cx, matrix, sn_sparse_count(matrix) + shift));
    sn_sparse_forget(cx, matrix);
    make_room(matrix, patch, shifts);
    for (int64_t index = 0; index < patch->width; index++) {
        sn_sparse_copy_entries(matrix, matrix->starts[patch->columns[index]], fresh,
                               fresh->starts[index], sn_sparse_column_count(fresh, index), 0);
    }
    /* Only a patch without an imaginary part can leave the whole matrix real. */
    if (matrix->type == SN_C128 && fresh->type != SN_C128 &&
        !sn_sparse_has_imaginary_part(matrix)) {
        sn_sparse_tidy(matrix);
    }
    return SN_OK;
}

/* Lists the columns of the picks divided by `divisor`, with room for their entries and `extra`. */
static SnStatus start_patch(SnContext *cx, const SnSparse *matrix, const SnLookup *picks,
                            int64_t divisor, int64_t extra, Patch *patch) {
    int64_t count = picks->picks->count;
    *patch = (Patch){.columns = sn_scratch(cx, (size_t)count, sizeof(int64_t))};
    SN_TRY(sn_status_of(cx, patch->columns));
    for (int64_t rank = 0; rank < count; rank++) {
        int64_t column = sn_lookup_at(picks, rank).key / divisor;
        if (patch->width == 0 || patch->columns[patch->width - 1] != column) {
            patch->columns[patch->width++] = column;
            extra += sn_sparse_column_count(matrix, column);
        }
    }
    return sn_triplets_make(cx, matrix->type, extra, &patch->entries);
}

static void add_entry(Patch *patch, int64_t row, int64_t index, const SnSparse *from,
                      int64_t entry) {
    sn_triplets_add(&patch->entries, row, index, sn_sparse_value(from, entry),
                    sn_sparse_parts(from->type));
}

/* Keeps the entries of a touched column whose row, plus `before`, is not picked. */
static void keep_unpicked(const SnSparse *matrix, const SnLookup *picks, int64_t before,
                          Patch *patch, int64_t index) {
    int64_t column = patch->columns[index];
    int64_t rank = 0;
    for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
        int64_t offset = before + matrix->rows[entry];
        rank = sn_lookup_advance(picks, rank, offset);
        if (rank == picks->picks->count || sn_lookup_at(picks, rank).key != offset) {
            add_entry(patch, matrix->rows[entry], index, matrix, entry);
        }
    }
}

/* Where picks repeat, the last one counts. */
static bool is_last(const SnLookup *lookup, int64_t place) {
    return !lookup->has_repeats || sn_lookup_last(lookup, sn_pick(lookup->picks, place)) == place;
}

/* How many entries `values` gives when `count` places are picked. */
static int64_t given_count(const SnSparse *values, int64_t count) {
    return sn_sparse_count(values) * (values->shape.count == 1 ? count : 1);
}

static void add_column(const SnSparse *block, int64_t column, const SnLookup *rows, Patch *patch,
                       int64_t index) {
    bool is_scalar = block->shape.count == 1;
    int64_t first = is_scalar ? 0 : block->starts[column];
    int64_t end = is_scalar ? given_count(block, rows->picks->count) : block->starts[column + 1];
    for (int64_t i = first; i < end; i++) {
        int64_t place = is_scalar ? i : block->rows[i];
        if (is_last(rows, place)) {
            add_entry(patch, sn_pick(rows->picks, place), index, block, is_scalar ? 0 : i);
        }
    }
}

/* Most columns of an assignment to a row neither gain an entry nor lose one. */
static void drop_unchanged(const SnSparse *matrix, const SnPicks *rows, const SnLookup *columns,
                           const SnSparse *block, Patch *patch) {
    int64_t kept = 0;
    for (int64_t index = 0; index < patch->width; index++) {
        int64_t column = patch->columns[index];
        int64_t given = block->shape.count == 1 ? 0 : sn_lookup_last(columns, column);
        bool changes = sn_sparse_column_count(block, given) > 0;
        for (int64_t place = 0; !changes && place < rows->count; place++) {
            changes = sn_sparse_find(matrix, sn_pick(rows, place), column) >= 0;
        }
        patch->columns[kept] = column;
        kept += changes;
    }
    patch->width = kept;
}

SnStatus sn_sparse_assign_block(SnContext *cx, SnSparse *matrix, const SnPicks *rows,
                                const SnPicks *columns, const SnSparse *block) {
    SnLookup row_lookup;
    SnLookup column_lookup;
    Patch patch;
    SN_TRY(sn_lookup_make(cx, rows, sn_sparse_height(matrix), &row_lookup));
    SN_TRY(sn_lookup_make(cx, columns, sn_sparse_width(matrix), &column_lookup));
    int64_t given = given_count(block, rows->count * columns->count);
    SN_TRY(start_patch(cx, matrix, &column_lookup, 1, given, &patch));
    if (rows->count <= FEW_ROWS) {
        drop_unchanged(matrix, rows, &column_lookup, block, &patch);
    }
    for (int64_t index = 0; index < patch.width; index++) {
        keep_unpicked(matrix, &row_lookup, 0, &patch, index);
        add_column(block, sn_lookup_last(&column_lookup, patch.columns[index]), &row_lookup, &patch,
                   index);
    }
    return splice(cx, matrix, &patch);
}

SnStatus sn_sparse_assign_elements(SnContext *cx, SnSparse *matrix, const SnPicks *offsets,
                                   const SnSparse *values) {
    int64_t height = sn_sparse_height(matrix);
    SnLookup lookup;
    Patch patch;
    SN_TRY(sn_lookup_make(cx, offsets, matrix->shape.count, &lookup));
    SN_TRY(start_patch(cx, matrix, &lookup, height, given_count(values, offsets->count), &patch));
    add_column(values, 0, &lookup, &patch, 0);
    /* So far each new entry has its linear offset for a row. */
    SnLookup touched;
    SnPicks columns = {patch.columns, .count = patch.width};
    SN_TRY(sn_lookup_make(cx, &columns, sn_sparse_width(matrix), &touched));
    for (int64_t i = 0; i < patch.entries.count; i++) {
        patch.entries.columns[i] = sn_lookup_rank(&touched, patch.entries.rows[i] / height);
        patch.entries.rows[i] %= height;
    }
    for (int64_t index = 0; index < patch.width; index++) {
        keep_unpicked(matrix, &lookup, patch.columns[index] * height, &patch, index);
    }
    return splice(cx, matrix, &patch);
}
