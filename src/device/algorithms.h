/* Whole-array algorithms that do not fuse. The CPU has all of them; no array is empty, and no
 * result depends on the thread count. Positions are doubles that count from 1, as in scripts. */
#ifndef SN_DEVICE_ALGORITHMS_H
#define SN_DEVICE_ALGORITHMS_H

#include "base/shape.h"
#include "ops/ops.h"

struct SnDevice;

/* An array seen as lines along one dimension: element (i, k, o) is at i + inner * (k + length * o).
 */
typedef struct SnLines {
    int64_t inner;
    int64_t length;
    int64_t outer;
} SnLines;

/* The lines through dimensions `first` to `last`. */
static inline SnLines sn_lines_of(const SnShape *shape, int first, int last) {
    SnLines lines = {1, 1, 1};
    for (int dim = 0; dim < shape->rank; dim++) {
        if (dim < first) {
            lines.inner *= shape->extents[dim];
        } else if (dim <= last) {
            lines.length *= shape->extents[dim];
        } else {
            lines.outer *= shape->extents[dim];
        }
    }
    return lines;
}

typedef enum SnTransposition {
    SN_AS_STORED,
    SN_TRANSPOSED,
    SN_CONJUGATE_TRANSPOSED,
} SnTransposition;

/* c (rows by columns) = a (rows by depth) times b (depth by columns), after their transpositions.
 * All are dense and of one floating type, real or complex. */
typedef struct SnProduct {
    SnType type;
    int64_t rows;
    int64_t columns;
    int64_t depth;
    SnTransposition a_form;
    SnTransposition b_form;
    const void *a;
    const void *b;
    void *c;
} SnProduct;

/* Whether it multiplies a matrix by its own transpose or adjoint. */
static inline bool sn_product_is_symmetric(const SnProduct *product) {
    return product->a == product->b && product->rows == product->columns &&
           (product->a_form == SN_AS_STORED) != (product->b_form == SN_AS_STORED);
}

static inline bool sn_product_conjugates(const SnProduct *product) {
    return product->a_form == SN_CONJUGATE_TRANSPOSED || product->b_form == SN_CONJUGATE_TRANSPOSED;
}

enum {
    SN_MOST_PAGE_TERMS = 1 << 27
};

/* Products of matrices that follow each other in memory. A factor with one page serves them all.
 * Both are as stored, and one product has at most SN_MOST_PAGE_TERMS multiplications. */
typedef struct SnPageProducts {
    SnProduct first;
    int64_t pages;
    bool shares_a;
    bool shares_b;
} SnPageProducts;

static inline SnProduct sn_page_product(const SnPageProducts *all, int64_t page) {
    SnProduct one = all->first;
    int64_t scale = page * (int64_t)sn_type_size(one.type);
    one.a = (const char *)one.a + (all->shares_a ? 0 : scale * one.rows * one.depth);
    one.b = (const char *)one.b + (all->shares_b ? 0 : scale * one.depth * one.columns);
    one.c = (char *)one.c + scale * one.rows * one.columns;
    return one;
}

/* Running PLUS, TIMES, MIN or MAX along each line. The type is F32 or F64. A sum never falls
 * at a positive element, nor changes at a zero. */
typedef struct SnScan {
    SnOp op;
    SnType type;
    SnLines lines;
    const void *source;
    void *result;
} SnScan;

/* A stable sort of each line, of any real type. NaN is above every number, and -0 equals 0. */
typedef struct SnSort {
    SnType type;
    SnLines lines;
    bool descending;
    const void *source;
    void *sorted;
    double *positions; /* within the line; may be NULL */
} SnSort;

/* Packs the elements where `mask` is true, or with no `source` their positions. */
typedef struct SnPack {
    size_t element_size;
    int64_t count;
    const uint8_t *mask;
    const void *source;
    void *result; /* has room for exactly the true elements */
} SnPack;

/* Writes values[i] at positions[i] of `target`. The positions are valid. With SN_OP_NONE the last
 * write wins, for any type; PLUS, MIN and MAX combine with what is there, for F32 and F64. */
typedef struct SnScatter {
    SnOp op;
    SnType type;
    int64_t count;
    const double *positions;
    const void *values;
    bool one_value;    /* values[0] serves every position */
    bool are_distinct; /* the positions are known to be, so that no writes can race */
    void *target;
    int64_t target_count;
} SnScatter;

/* Whether a GPU must find out which of the writes to a place is the last. */
static inline bool sn_scatter_needs_vote(const SnScatter *scatter) {
    return !scatter->one_value && !scatter->are_distinct;
}

/* A part of the full convolution. */
typedef struct SnConvolvedPart {
    SnShape shape;
    int64_t starts[SN_MAX_RANK];
} SnConvolvedPart;

/* Each result adds its terms to 0 in the order of the taps, and skips the taps that are zero. The
 * type is F32 or F64. On a GPU, either the kernel is a matrix or neither has over 3 dimensions. */
typedef struct SnConvolution {
    SnType type;
    const SnShape *array_shape;
    const SnShape *kernel_shape;
    const SnConvolvedPart *window;
    const void *source;
    const void *taps;
    void *result;
} SnConvolution;

static inline int sn_convolution_rank(const SnConvolution *convolution) {
    return SN_MAX(convolution->array_shape->rank, convolution->kernel_shape->rank);
}

typedef enum SnAlgorithmKind {
    SN_ALGORITHM_PRODUCT,
    SN_ALGORITHM_PAGE_PRODUCTS,
    SN_ALGORITHM_SCAN,
    SN_ALGORITHM_SORT,
    SN_ALGORITHM_PACK,
    SN_ALGORITHM_SCATTER,
    SN_ALGORITHM_CONVOLUTION,
    SN_ALGORITHM_FOURIER,
    SN_ALGORITHM_DENSE,
} SnAlgorithmKind;

/* What the choice of a device needs to know of a call. */
typedef struct SnAlgorithmUse {
    SnAlgorithmKind kind;
    double work;         /* in the units of the operation table */
    SnOp op;             /* of a scan or a scatter */
    double result_bytes; /* where that may be more than any operand has */
} SnAlgorithmUse;

typedef struct SnAlgorithms {
    /* Optional: why the device will not do this with a first operand of `type`, or NULL. */
    const char *(*refusal)(const struct SnDevice *device, const SnAlgorithmUse *use, SnType type);
    SnStatus (*product)(struct SnDevice *device, const SnProduct *product);
    SnStatus (*page_products)(struct SnDevice *device, const SnPageProducts *products);
    SnStatus (*scan)(struct SnDevice *device, const SnScan *scan);
    SnStatus (*sort)(struct SnDevice *device, const SnSort *sort);
    SnStatus (*pack)(struct SnDevice *device, const SnPack *pack);
    SnStatus (*scatter)(struct SnDevice *device, const SnScatter *scatter);
    SnStatus (*convolve)(struct SnDevice *device, const SnConvolution *convolution);
} SnAlgorithms;

#endif
