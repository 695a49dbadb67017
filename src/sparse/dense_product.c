#include "base/threads.h"
#include "sparse/product.h"

#include <string.h>

enum {
    TASK_WORK = 1 << 16 /* multiplications that repay handing them to a thread */
};

/* Works on part of a product: on some columns of the sparse matrix, or of the dense one. */
typedef void Kernel(const SnMixedProduct *product, int64_t first, int64_t end);

typedef struct Job {
    const SnMixedProduct *product;
    Kernel *kernel;
    int64_t count;
    int64_t share;
} Job;

static void run_share(void *data, int64_t index, int worker) {
    (void)worker;
    const Job *job = data;
    job->kernel(job->product, index * job->share, SN_MIN((index + 1) * job->share, job->count));
}

static void share_out(SnContext *cx, const SnMixedProduct *product, Kernel *kernel, int64_t count) {
    double work = (double)sn_sparse_count(product->sparse) * (double)product->outer;
    if (work < 2 * TASK_WORK || count < 2) {
        kernel(product, 0, count);
        return;
    }
    Job job = {product, kernel, count, 1 + (int64_t)((double)count * TASK_WORK / work)};
    sn_parallel(cx, sn_divide_up(count, job.share), run_share, &job);
}

/* Each loop below is inlined for real and for complex numbers. */
#define KERNEL(name, loop)                                                        \
    static void name(const SnMixedProduct *product, int64_t first, int64_t end) { \
        SN_FOR_PARTS(product->sparse->type, loop, product, first, end);           \
    }

/* The sparse matrix's transpose times the dense matrix. */
SN_SPARSE_LOOP dot_loop(const SnMixedProduct *product, int64_t first, int64_t end, int parts) {
    const SnSparse *a = product->sparse;
    for (int64_t side = 0; side < product->outer; side++) {
        const double *x = product->dense + side * sn_sparse_height(a) * parts;
        double *y = product->result + side * sn_sparse_width(a) * parts;
        for (int64_t column = first; column < end; column++) {
            double sum[2] = {0, 0};
            for (int64_t entry = a->starts[column]; entry < a->starts[column + 1]; entry++) {
                sn_sparse_add_product(sum, a->values + entry * parts, x + a->rows[entry] * parts,
                                      parts);
            }
            sn_sparse_copy_value(y + column * parts, sum, parts);
        }
    }
}

/* The sparse matrix times some columns of the dense one. */
SN_SPARSE_LOOP scatter_loop(const SnMixedProduct *product, int64_t first, int64_t end, int parts) {
    const SnSparse *a = product->sparse;
    for (int64_t side = first; side < end; side++) {
        const double *x = product->dense + side * sn_sparse_width(a) * parts;
        double *y = product->result + side * sn_sparse_height(a) * parts;
        memset(y, 0, (size_t)(sn_sparse_height(a) * parts) * sizeof *y);
        for (int64_t column = 0; column < sn_sparse_width(a); column++) {
            double factor[2];
            sn_sparse_copy_value(factor, x + column * parts, parts);
            for (int64_t entry = a->starts[column]; entry < a->starts[column + 1]; entry++) {
                sn_sparse_add_product(y + a->rows[entry] * parts, a->values + entry * parts, factor,
                                      parts);
            }
        }
    }
}

/* The dense matrix times some columns of the sparse one. */
SN_SPARSE_LOOP combine_loop(const SnMixedProduct *product, int64_t first, int64_t end, int parts) {
    const SnSparse *b = product->sparse;
    int64_t length = product->outer * parts;
    for (int64_t column = first; column < end; column++) {
        double *restrict y = product->result + column * length;
        memset(y, 0, (size_t)length * sizeof *y);
        for (int64_t entry = b->starts[column]; entry < b->starts[column + 1]; entry++) {
            const double *x = product->dense + b->rows[entry] * length;
            for (int64_t i = 0; i < length; i += parts) {
                sn_sparse_add_product(y + i, b->values + entry * parts, x + i, parts);
            }
        }
    }
}

KERNEL(dot_columns, dot_loop)
KERNEL(scatter_columns, scatter_loop)
KERNEL(combine_columns, combine_loop)

void sn_dense_times_sparse(SnContext *cx, SnMixedProduct product) {
    share_out(cx, &product, product.outer == 1 ? dot_columns : combine_columns,
              sn_sparse_width(product.sparse));
}

void sn_sparse_times_dense(SnContext *cx, SnMixedProduct product, const SnSparse *transposed) {
    if (!transposed) {
        share_out(cx, &product, scatter_columns, product.outer);
        return;
    }
    product.sparse = transposed;
    share_out(cx, &product, dot_columns, sn_sparse_width(transposed));
}
