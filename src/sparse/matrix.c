#include "sparse/matrix.h"

#include "base/chunks.h"
#include "base/memory.h"

#include <string.h>

void sn_factors_release(SnContext *cx, void *factors) {
    (void)cx;
    SnFactors *held = factors;
    if (held && --held->refs == 0) {
        held->destroy(held);
    }
}

void sn_sparse_release(SnContext *cx, void *matrix) {
    for (SnSparse *dying = matrix; dying && --dying->refs == 0;) {
        SnSparse *transposed = dying->transposed;
        sn_factors_release(cx, dying->factors);
        free(dying->starts);
        free(dying->rows);
        free(dying->values);
        free(dying);
        dying = transposed;
    }
}

void sn_sparse_forget(SnContext *cx, SnSparse *matrix) {
    sn_sparse_release(cx, matrix->transposed);
    sn_factors_release(cx, matrix->factors);
    *matrix = (SnSparse){matrix->refs,   matrix->type, matrix->shape,           matrix->capacity,
                         matrix->starts, matrix->rows, .values = matrix->values};
}

static size_t value_size(const SnSparse *matrix) {
    return (size_t)sn_sparse_parts(matrix->type) * sizeof(double);
}

SnSparse *sn_sparse_new(SnContext *cx, SnType type, int64_t height, int64_t width,
                        int64_t capacity) {
    SnShape shape = {.rank = 2, .extents = {height, width}};
    if (__builtin_mul_overflow(height, width, &shape.count)) {
        sn_fail(cx, "MATLAB:pmaxsize", "A sparse matrix must have fewer than 2^63 elements.");
        return NULL;
    }
    if (sn_check_count(cx, SN_MAX(width, capacity)) != SN_OK) {
        return NULL;
    }
    SnSparse empty = {.refs = 1, .type = type, .shape = shape};
    SnSparse *matrix = sn_defer(cx, sn_duplicate(cx, &empty, sizeof empty), sn_sparse_release);
    if (!matrix) {
        return NULL;
    }
    matrix->capacity = SN_MAX(capacity, 1);
    matrix->starts = sn_alloc_zeroed(cx, (size_t)width + 1, sizeof *matrix->starts);
    matrix->rows = sn_alloc(cx, (size_t)matrix->capacity, sizeof *matrix->rows);
    matrix->values = sn_alloc(cx, (size_t)matrix->capacity, value_size(matrix));
    return matrix->starts && matrix->rows && matrix->values ? matrix : NULL;
}

SnSparse *sn_sparse_like(SnContext *cx, const SnSparse *pattern, SnType type) {
    int64_t width = sn_sparse_width(pattern);
    int64_t count = sn_sparse_count(pattern);
    SnSparse *matrix = sn_sparse_new(cx, type, sn_sparse_height(pattern), width, count);
    if (matrix) {
        memcpy(matrix->starts, pattern->starts, (size_t)(width + 1) * sizeof *matrix->starts);
        memcpy(matrix->rows, pattern->rows, (size_t)count * sizeof *matrix->rows);
    }
    return matrix;
}

int64_t sn_sparse_longest_column(const SnSparse *matrix) {
    int64_t longest = 0;
    for (int64_t column = 0; column < sn_sparse_width(matrix); column++) {
        longest = SN_MAX(longest, sn_sparse_column_count(matrix, column));
    }
    return longest;
}

/* After a failure both arrays still hold the lesser of the old and the new capacity. */
static bool resize(SnSparse *matrix, int64_t capacity) {
    int64_t *rows = reallocarray(matrix->rows, (size_t)capacity, sizeof *rows);
    matrix->rows = rows ? rows : matrix->rows;
    double *values = reallocarray(matrix->values, (size_t)capacity, value_size(matrix));
    matrix->values = values ? values : matrix->values;
    matrix->capacity = rows && values ? capacity : SN_MIN(capacity, matrix->capacity);
    return rows && values;
}

SnStatus sn_sparse_reserve(SnContext *cx, SnSparse *matrix, int64_t capacity) {
    if (capacity <= matrix->capacity) {
        return SN_OK;
    }
    return resize(matrix, SN_MAX(capacity, matrix->capacity + matrix->capacity / 2))
               ? SN_OK
               : sn_fail_memory(cx);
}

bool sn_sparse_has_imaginary_part(const SnSparse *matrix) {
    for (int64_t entry = 0; matrix->type == SN_C128 && entry < sn_sparse_count(matrix); entry++) {
        if (matrix->values[2 * entry + 1] != 0) {
            return true;
        }
    }
    return false;
}

SN_WIDE_VECTORS static bool has_real_zero(const SnSparse *matrix) {
    int64_t zeros = 0;
    for (int64_t entry = 0; entry < sn_sparse_count(matrix); entry++) {
        zeros += matrix->values[entry] == 0;
    }
    return zeros > 0;
}

SN_WIDE_VECTORS static bool has_complex_zero(const SnSparse *matrix) {
    int64_t zeros = 0;
    for (int64_t entry = 0; entry < sn_sparse_count(matrix); entry++) {
        zeros += (matrix->values[2 * entry] == 0) & (matrix->values[2 * entry + 1] == 0);
    }
    return zeros > 0;
}

static void drop_zeros(SnSparse *matrix) {
    int old_parts = sn_sparse_parts(matrix->type);
    int parts = sn_sparse_has_imaginary_part(matrix) ? 2 : 1;
    int64_t kept = 0;
    int64_t entry = 0;
    for (int64_t column = 1; column <= sn_sparse_width(matrix); column++) {
        for (int64_t end = matrix->starts[column]; entry < end; entry++) {
            const double *value = matrix->values + entry * old_parts;
            bool is_nonzero = value[0] != 0 || value[parts - 1] != 0;
            matrix->rows[kept] = matrix->rows[entry];
            sn_sparse_copy_value(matrix->values + kept * parts, value, parts);
            kept += is_nonzero;
        }
        matrix->starts[column] = kept;
    }
    matrix->type = parts < old_parts ? SN_F64 : matrix->type;
}

SnSparse *sn_sparse_tidy(SnSparse *matrix) {
    if (!matrix) {
        return NULL;
    }
    if (matrix->type == SN_C128 ? has_complex_zero(matrix) : has_real_zero(matrix)) {
        drop_zeros(matrix);
    }
    int64_t count = sn_sparse_count(matrix);
    for (int64_t entry = 0; matrix->type == SN_BOOL && entry < count; entry++) {
        matrix->values[entry] = 1;
    }
    return sn_sparse_trim(matrix);
}

SnSparse *sn_sparse_trim(SnSparse *matrix) {
    if (matrix && matrix->type == SN_C128 && !sn_sparse_has_imaginary_part(matrix)) {
        drop_zeros(matrix);
    }
    if (matrix && matrix->capacity > SN_MAX(sn_sparse_count(matrix), 1)) {
        resize(matrix, SN_MAX(sn_sparse_count(matrix), 1));
    }
    return matrix;
}

static bool column_is_sound(const SnSparse *matrix, int64_t column) {
    int64_t end = matrix->starts[column + 1];
    bool sound = matrix->starts[column] <= end && end <= matrix->capacity;
    int64_t least = 0;
    for (int64_t entry = matrix->starts[column]; sound && entry < end; entry++) {
        sound = matrix->rows[entry] >= least && matrix->rows[entry] < sn_sparse_height(matrix);
        least = sound ? matrix->rows[entry] + 1 : least;
    }
    return sound;
}

SnStatus sn_sparse_check(SnContext *cx, const SnSparse *matrix) {
    bool sound = matrix->starts[0] == 0;
    for (int64_t column = 0; sound && column < sn_sparse_width(matrix); column++) {
        sound = column_is_sound(matrix, column);
    }
    return sound ? SN_OK
                 : sn_fail(cx, "Sinter:sparse:damaged",
                           "The indices of a sparse matrix are out of range or out of order.");
}

void sn_sparse_copy_entries(SnSparse *to, int64_t at, const SnSparse *from, int64_t first,
                            int64_t count, int64_t shift) {
    for (int64_t i = 0; i < count; i++) {
        to->rows[at + i] = from->rows[first + i] + shift;
    }
    if (value_size(to) == value_size(from)) {
        memcpy(sn_sparse_value(to, at), sn_sparse_value(from, first),
               (size_t)count * value_size(to));
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        to->values[2 * (at + i)] = from->values[first + i];
        to->values[2 * (at + i) + 1] = 0;
    }
}

SnSparse *sn_sparse_copy(SnContext *cx, const SnSparse *matrix, SnType type) {
    SnSparse *copy = matrix ? sn_sparse_new(cx, type, sn_sparse_height(matrix),
                                            sn_sparse_width(matrix), sn_sparse_count(matrix))
                            : NULL;
    if (copy) {
        memcpy(copy->starts, matrix->starts,
               (size_t)(sn_sparse_width(matrix) + 1) * sizeof *copy->starts);
        sn_sparse_copy_entries(copy, 0, matrix, 0, sn_sparse_count(matrix), 0);
    }
    return copy;
}

SnSparse *sn_sparse_as(SnContext *cx, SnSparse *matrix, SnType type) {
    bool fits = matrix && sn_sparse_parts(matrix->type) == sn_sparse_parts(type);
    return fits ? matrix : sn_sparse_copy(cx, matrix, type);
}

int64_t sn_sparse_seek(const SnSparse *matrix, int64_t row, int64_t column) {
    int64_t low = matrix->starts[column];
    int64_t high = matrix->starts[column + 1];
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (matrix->rows[middle] < row) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int64_t sn_sparse_find(const SnSparse *matrix, int64_t row, int64_t column) {
    int64_t entry = sn_sparse_seek(matrix, row, column);
    return entry < matrix->starts[column + 1] && matrix->rows[entry] == row ? entry : -1;
}
