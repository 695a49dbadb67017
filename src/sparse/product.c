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

/* Gustavson's method, in two passes: one counts the entries of each column, and one fills them. */
typedef struct Product {
    const SnSparse *a;
    const SnSparse *b;
    SnSparse *c;
    bool is_filling;
    int64_t *marks; /* for each worker and row: the last column, from 1, that reached it */
    double *sums;
} Product;

static int64_t count_column(const Product *product, int64_t column, int64_t *restrict marks) {
    const SnSparse *a = product->a;
    const SnSparse *b = product->b;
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
static void sort_rows(int64_t *rows, const SnSparse *c, int64_t column, const int64_t *marks) {
    int64_t count = sn_sparse_column_count(c, column);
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

SN_SPARSE_LOOP fill_column(const Product *product, int64_t column, int64_t *restrict marks,
                           double *restrict sums, int parts) {
    static const double zero[2];
    const SnSparse *a = product->a;
    const SnSparse *b = product->b;
    const SnSparse *c = product->c;
    int64_t *restrict rows = c->rows;
    int64_t at = c->starts[column];
    int64_t last_row = -1;
    bool is_sorted = true; /* as for banded matrices */
    for (int64_t factor = b->starts[column]; factor < b->starts[column + 1]; factor++) {
        double weight[2];
        sn_sparse_copy_value(weight, b->values + factor * parts, parts);
        int64_t end = a->starts[b->rows[factor] + 1];
        for (int64_t entry = a->starts[b->rows[factor]]; entry < end; entry++) {
            int64_t row = a->rows[entry];
            if (marks[row] != column + 1) {
                marks[row] = column + 1;
                is_sorted &= row > last_row;
                rows[at++] = last_row = row;
                sn_sparse_copy_value(sums + row * parts, zero, parts);
            }
            sn_sparse_add_product(sums + row * parts, a->values + entry * parts, weight, parts);
        }
    }
    if (!is_sorted) {
        sort_rows(rows + c->starts[column], c, column, marks);
    }
    for (int64_t entry = c->starts[column]; entry < at; entry++) {
        sn_sparse_copy_value(c->values + entry * parts, sums + rows[entry] * parts, parts);
    }
}

static void run_columns(void *data, int64_t index, int worker) {
    const Product *product = data;
    SnSparse *c = product->c;
    int64_t before = worker * sn_sparse_height(c);
    int64_t end = SN_MIN((index + 1) * TASK_COLUMNS, sn_sparse_width(c));
    for (int64_t column = index * TASK_COLUMNS; column < end; column++) {
        if (product->is_filling) {
            SN_FOR_PARTS(c->type, fill_column, product, column, product->marks + before,
                         product->sums + before * sn_sparse_parts(c->type));
        } else {
            c->starts[column + 1] = count_column(product, column, product->marks + before);
        }
    }
}

static void run_pass(SnContext *cx, Product *product, int workers) {
    int64_t tasks = sn_divide_up(sn_sparse_width(product->c), TASK_COLUMNS);
    memset(product->marks, 0, (size_t)(workers * sn_sparse_height(product->c)) * sizeof(int64_t));
    if (workers > 1) {
        sn_parallel(cx, tasks, run_columns, product);
        return;
    }
    for (int64_t task = 0; task < tasks; task++) {
        run_columns(product, task, 0);
    }
}

static SnStatus multiply_into(SnContext *cx, SnSparse *a, SnSparse *b, SnSparse *c) {
    bool is_large = sn_sparse_count(b) > THREADED_ENTRIES && sn_sparse_width(b) > TASK_COLUMNS;
    int workers = is_large ? sn_thread_count(cx) : 1;
    SN_TRY(sn_check_count(cx, sn_sparse_height(c)));
    size_t height = (size_t)sn_sparse_height(c);
    Product product = {.a = sn_sparse_as(cx, a, c->type),
                       .b = sn_sparse_as(cx, b, c->type),
                       .c = c,
                       .marks = sn_scratch(cx, height, (size_t)workers * sizeof(int64_t)),
                       .sums = sn_scratch(cx, height, (size_t)workers * sn_type_size(c->type))};
    if (!product.a || !product.b || !product.marks || !product.sums) {
        return SN_ERROR_MEMORY;
    }
    run_pass(cx, &product, workers);
    for (int64_t column = 0; column < sn_sparse_width(c); column++) {
        c->starts[column + 1] += c->starts[column];
    }
    SN_TRY(sn_sparse_reserve(cx, c, sn_sparse_count(c)));
    product.is_filling = true;
    run_pass(cx, &product, workers);
    return SN_OK;
}

static SnType product_type(const SnSparse *a, const SnSparse *b) {
    return sn_sparse_common_type(sn_sparse_common_type(a->type, b->type), SN_F64);
}

SnSparse *sn_sparse_multiply(SnContext *cx, SnSparse *a, SnSparse *b) {
    SnSparse *c =
        a && b ? sn_sparse_new(cx, product_type(a, b), sn_sparse_height(a), sn_sparse_width(b), 0)
               : NULL;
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
            double value[2] = {0, 0};
            sn_sparse_add_product(value, a->values + i * parts, b->values + j * parts, parts);
            sn_sparse_copy_value(c->values + at * parts, value, parts);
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
