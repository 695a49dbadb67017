/* Products of two sparse matrices. */
#include "sparse/product.h"

#include "base/memory.h"
#include "base/radix.h"
#include "base/threads.h"
#include "sparse/build.h"

#include <string.h>

enum {
    TASK_COLUMNS = 256,
    THREADED_ENTRIES = 1 << 15,
    SCAN_RATIO = 16, /* with an entry for every so many rows, scanning them beats sorting */
};

/* Gustavson's method. Threads take two passes, of which the first counts the columns' entries. */
typedef struct Product {
    const SnSparse *a;
    const SnSparse *b;
    SnSparse *c;
    bool a_keeps_order;
    bool is_filling;
    int64_t *marks; /* for each worker and row: the last column, from 1, that reached it */
    int64_t *found;
    double *sums;
} Product;

/* No column of the product has more entries than it has terms. */
static int64_t count_terms(const Product *product, int64_t column) {
    const SnSparse *b = product->b;
    int64_t count = 0;
    for (int64_t factor = b->starts[column]; factor < b->starts[column + 1]; factor++) {
        count += sn_sparse_column_count(product->a, b->rows[factor]);
    }
    return count;
}

/* Whether each term is an entry by itself, and they come by rising row. */
static bool only_scales(const Product *product, int64_t column) {
    return product->a_keeps_order || sn_sparse_column_count(product->b, column) <= 1;
}

static int64_t count_column(const Product *product, int64_t column, int64_t *restrict marks) {
    const SnSparse *a = product->a;
    const SnSparse *b = product->b;
    if (only_scales(product, column)) {
        return count_terms(product, column);
    }
    int64_t count = 0;
    for (int64_t factor = b->starts[column]; factor < b->starts[column + 1]; factor++) {
        int64_t end = a->starts[b->rows[factor] + 1];
        for (int64_t entry = a->starts[b->rows[factor]]; entry < end; entry++) {
            count += marks[a->rows[entry]] != column + 1;
            marks[a->rows[entry]] = column + 1;
        }
    }
    return count;
}

/* The column's values are not yet set, so their memory is spare. */
static void sort_rows(const SnSparse *c, int64_t column, int64_t count, const int64_t *marks) {
    int64_t *rows = c->rows + c->starts[column];
    if (count > sn_sparse_height(c) / SCAN_RATIO) {
        for (int64_t row = 0, found = 0; found < count; row++) {
            rows[found] = row;
            found += marks[row] == column + 1;
        }
    } else if (count > 1) {
        SnKey *spare = (SnKey *)sn_sparse_value(c, c->starts[column]);
        sn_radix_sort((SnKeys){.keys = (SnKey *)rows}, (SnKeys){.keys = spare}, count);
    }
}

static inline void set_product(double *result, const double *a, const double *b, int parts) {
    double value[2] = {0, 0};
    sn_sparse_add_product(value, a, b, parts);
    sn_sparse_copy_value(result, value, parts);
}

SN_SPARSE_LOOP scale_column(const Product *product, int64_t column, int64_t *end, int parts) {
    const SnSparse a = *product->a;
    const SnSparse *b = product->b;
    const SnSparse c = *product->c;
    int64_t at = c.starts[column];
    for (int64_t factor = b->starts[column]; factor < b->starts[column + 1]; factor++) {
        int64_t last = a.starts[b->rows[factor] + 1];
        for (int64_t entry = a.starts[b->rows[factor]]; entry < last; entry++) {
            c.rows[at] = a.rows[entry];
            set_product(c.values + at++ * parts, a.values + entry * parts,
                        b->values + factor * parts, parts);
        }
    }
    *end = at;
}

/* A row that is not new is overwritten in `found`, which takes no branch. `sums` is left zero. */
SN_SPARSE_LOOP sum_column(const Product *product, int64_t column, int worker, int64_t *end,
                          int parts) {
    static const double zero[2];
    const SnSparse a = *product->a;
    const SnSparse *b = product->b;
    const SnSparse *c = product->c;
    int64_t before = worker * (sn_sparse_height(c) + 1);
    int64_t *restrict marks = product->marks + before;
    int64_t *restrict found = product->found + before;
    double *restrict sums = product->sums + before * parts;
    int64_t count = 0;
    for (int64_t factor = b->starts[column]; factor < b->starts[column + 1]; factor++) {
        double multiple[2];
        sn_sparse_copy_value(multiple, b->values + factor * parts, parts);
        int64_t last = a.starts[b->rows[factor] + 1];
        for (int64_t entry = a.starts[b->rows[factor]]; entry < last; entry++) {
            int64_t row = found[count] = a.rows[entry];
            count += marks[row] != column + 1;
            marks[row] = column + 1;
            sn_sparse_add_product(sums + row * parts, a.values + entry * parts, multiple, parts);
        }
    }
    int64_t first = c->starts[column];
    int64_t *rows = c->rows + first;
    double *values = c->values + first * parts;
    int64_t rising = 0;
    for (int64_t previous = -1; rising < count && found[rising] > previous; rising++) {
        previous = rows[rising] = found[rising];
        sn_sparse_copy_value(values + rising * parts, sums + previous * parts, parts);
    }
    if (rising < count) {
        memcpy(rows, found, (size_t)count * sizeof *rows);
        sort_rows(c, column, count, marks);
        for (int64_t i = 0; i < count; i++) {
            sn_sparse_copy_value(values + i * parts, sums + rows[i] * parts, parts);
        }
    }
    for (int64_t i = 0; i < count; i++) {
        sn_sparse_copy_value(sums + found[i] * parts, zero, parts);
    }
    *end = first + count;
}

/* Gives the column's end. */
static int64_t fill_column(const Product *product, int64_t column, int worker) {
    int64_t end = 0;
    if (only_scales(product, column)) {
        SN_FOR_PARTS(product->c->type, scale_column, product, column, &end);
    } else {
        SN_FOR_PARTS(product->c->type, sum_column, product, column, worker, &end);
    }
    return end;
}

static void run_columns(void *data, int64_t index, int worker) {
    const Product *product = data;
    SnSparse *c = product->c;
    int64_t *marks = product->marks + worker * (sn_sparse_height(c) + 1);
    int64_t end = SN_MIN((index + 1) * TASK_COLUMNS, sn_sparse_width(c));
    for (int64_t column = index * TASK_COLUMNS; column < end; column++) {
        if (product->is_filling) {
            fill_column(product, column, worker);
        } else {
            c->starts[column + 1] = count_column(product, column, marks);
        }
    }
}

static SnStatus multiply_in_parallel(SnContext *cx, Product *product, size_t mark_count) {
    SnSparse *c = product->c;
    int64_t tasks = sn_divide_up(sn_sparse_width(c), TASK_COLUMNS);
    sn_parallel(cx, tasks, run_columns, product);
    for (int64_t column = 0; column < sn_sparse_width(c); column++) {
        c->starts[column + 1] += c->starts[column];
    }
    SN_TRY(sn_sparse_reserve(cx, c, sn_sparse_count(c)));
    memset(product->marks, 0, mark_count * sizeof *product->marks);
    product->is_filling = true;
    sn_parallel(cx, tasks, run_columns, product);
    return SN_OK;
}

static SnStatus multiply_alone(SnContext *cx, const Product *product) {
    SnSparse *c = product->c;
    int64_t factors = sn_sparse_count(product->b);
    SN_TRY(sn_sparse_reserve(cx, c, factors + SN_MIN(sn_sparse_count(product->a), 7 * factors)));
    double longest = (double)sn_sparse_longest_column(product->a);
    for (int64_t column = 0; column < sn_sparse_width(c); column++) {
        bool surely_fits = longest * (double)sn_sparse_column_count(product->b, column) <=
                           (double)(c->capacity - c->starts[column]);
        int64_t terms = surely_fits ? 0 : count_terms(product, column);
        int64_t most = c->starts[column] + SN_MIN(terms, sn_sparse_height(c));
        SN_TRY(most <= c->capacity ? SN_OK : sn_sparse_reserve(cx, c, most));
        c->starts[column + 1] = fill_column(product, column, 0);
    }
    return SN_OK;
}

/* Whether each entry lies below all before it, as in a diagonal matrix. */
static bool keeps_order(const SnSparse *a) {
    for (int64_t entry = 1; entry < sn_sparse_count(a); entry++) {
        if (a->rows[entry] <= a->rows[entry - 1]) {
            return false;
        }
    }
    return true;
}

static SnStatus multiply_into(SnContext *cx, SnSparse *a, SnSparse *b, SnSparse *c) {
    bool is_large = sn_sparse_count(b) > THREADED_ENTRIES && sn_sparse_width(b) > TASK_COLUMNS;
    size_t workers = is_large ? (size_t)sn_thread_count(cx) : 1;
    SN_TRY(sn_check_count(cx, sn_sparse_height(c)));
    size_t length = (size_t)sn_sparse_height(c) + 1;
    Product product = {.a = sn_sparse_as(cx, a, c->type),
                       .b = sn_sparse_as(cx, b, c->type),
                       .c = c,
                       .a_keeps_order = keeps_order(a),
                       .marks = sn_scratch(cx, length, workers * sizeof(int64_t)),
                       .found = sn_scratch(cx, length, workers * sizeof(int64_t)),
                       .sums = sn_scratch(cx, length, workers * sn_type_size(c->type))};
    if (!product.a || !product.b || !product.marks || !product.found || !product.sums) {
        return SN_ERROR_MEMORY;
    }
    memset(product.marks, 0, length * workers * sizeof(int64_t));
    memset(product.sums, 0, length * workers * sn_type_size(c->type));
    return workers > 1 ? multiply_in_parallel(cx, &product, length * workers)
                       : multiply_alone(cx, &product);
}

static SnType product_type(const SnSparse *a, const SnSparse *b) {
    return sn_sparse_common_type(sn_sparse_common_type(a->type, b->type), SN_F64);
}

static bool is_full_diagonal(const SnSparse *matrix) {
    int64_t order = sn_sparse_width(matrix);
    bool is_diagonal = sn_sparse_height(matrix) == order && sn_sparse_count(matrix) == order;
    for (int64_t i = 0; is_diagonal && i < order; i++) {
        is_diagonal = matrix->starts[i] == i && matrix->rows[i] == i;
    }
    return is_diagonal;
}

SN_SPARSE_LOOP scale_rows(const double *factors, const SnSparse matrix, double *values, int parts) {
    for (int64_t entry = 0, count = sn_sparse_count(&matrix); entry < count; entry++) {
        set_product(values + entry * parts, factors + matrix.rows[entry] * parts,
                    matrix.values + entry * parts, parts);
    }
}

SN_SPARSE_LOOP scale_columns(const double *factors, const SnSparse matrix, double *values,
                             int parts) {
    for (int64_t column = 0; column < sn_sparse_width(&matrix); column++) {
        for (int64_t entry = matrix.starts[column]; entry < matrix.starts[column + 1]; entry++) {
            set_product(values + entry * parts, matrix.values + entry * parts,
                        factors + column * parts, parts);
        }
    }
}

static SnSparse *multiply_by_diagonal(SnContext *cx, SnSparse *matrix, SnSparse *diagonal,
                                      bool diagonal_leads) {
    SnType type = product_type(matrix, diagonal);
    SnSparse *c = sn_sparse_like(cx, matrix, type);
    matrix = c ? sn_sparse_as(cx, matrix, type) : NULL;
    diagonal = matrix ? sn_sparse_as(cx, diagonal, type) : NULL;
    if (!diagonal) {
        return NULL;
    }
    if (diagonal_leads) {
        SN_FOR_PARTS(type, scale_rows, diagonal->values, *matrix, c->values);
    } else {
        SN_FOR_PARTS(type, scale_columns, diagonal->values, *matrix, c->values);
    }
    return sn_sparse_tidy(c);
}

SnSparse *sn_sparse_multiply(SnContext *cx, SnSparse *a, SnSparse *b) {
    if (!a || !b) {
        return NULL;
    }
    if (is_full_diagonal(a)) {
        return multiply_by_diagonal(cx, b, a, true);
    }
    if (is_full_diagonal(b)) {
        return multiply_by_diagonal(cx, a, b, false);
    }
    SnSparse *c = sn_sparse_new(cx, product_type(a, b), sn_sparse_height(a), sn_sparse_width(b), 0);
    SnScope scope = sn_scope_open(cx);
    bool done = c && sn_scope_leave(cx, scope, multiply_into(cx, a, b, c)) == SN_OK;
    return done ? sn_sparse_tidy(c) : NULL;
}

static void fill_kron_column(const SnSparse *a, const SnSparse *b, SnSparse *c, int64_t column) {
    int64_t a_column = column / sn_sparse_width(b);
    int64_t b_column = column % sn_sparse_width(b);
    int parts = sn_sparse_parts(c->type);
    int64_t at = c->starts[column];
    for (int64_t i = a->starts[a_column]; i < a->starts[a_column + 1]; i++) {
        for (int64_t j = b->starts[b_column]; j < b->starts[b_column + 1]; j++, at++) {
            set_product(c->values + at * parts, a->values + i * parts, b->values + j * parts,
                        parts);
            c->rows[at] = a->rows[i] * sn_sparse_height(b) + b->rows[j];
        }
    }
    c->starts[column + 1] = at;
}

SnSparse *sn_sparse_kron(SnContext *cx, SnSparse *a, SnSparse *b) {
    if (!a || !b) {
        return NULL;
    }
    int64_t height = 0;
    int64_t width = 0;
    int64_t count = 0;
    if (__builtin_mul_overflow(sn_sparse_height(a), sn_sparse_height(b), &height) ||
        __builtin_mul_overflow(sn_sparse_width(a), sn_sparse_width(b), &width) ||
        __builtin_mul_overflow(sn_sparse_count(a), sn_sparse_count(b), &count)) {
        sn_fail_memory(cx);
        return NULL;
    }
    SnType type = product_type(a, b);
    a = sn_sparse_as(cx, a, type);
    b = sn_sparse_as(cx, b, type);
    SnSparse *c = a && b ? sn_sparse_new(cx, type, height, width, count) : NULL;
    for (int64_t column = 0; c && column < width; column++) {
        fill_kron_column(a, b, c, column);
    }
    return sn_sparse_tidy(c);
}
