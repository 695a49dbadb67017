/* Diagonals, triangles and block products. */
#include "builtins/arguments.h"
#include "builtins/diagonals.h"

#include <string.h>

static SnStatus parse_diagonal(SnCall *call, SnArray **matrix, int64_t *k) {
    *matrix = sn_arg_matrix(call, 0);
    *k = 0;
    SN_TRY(sn_status_of(call->cx, *matrix));
    return call->nargin > 1 ? sn_arg_integer(call, 1, k) : SN_OK;
}

static SnStatus diag(SnCall *call) {
    SnArray *a = NULL;
    int64_t k = 0;
    SN_TRY(parse_diagonal(call, &a, &k));
    if (!sn_shape_is_vector(sn_array_shape(a)) && !sn_shape_is_null(sn_array_shape(a))) {
        return sn_return_array(call, 0, sn_array_diagonal(call->cx, a, k));
    }
    k = SN_MAX(SN_MIN(k, INT32_MAX), -INT32_MAX); /* which is too large already */
    int64_t order = sn_array_count(a) + llabs(k);
    SnShape shape;
    SN_TRY(sn_shape_make(call->cx, (int64_t[]){order, order}, 2, &shape));
    return sn_return_array(call, 0, sn_array_from_diagonal(call->cx, a, &shape, k));
}

static SnStatus triangle(SnCall *call) {
    SnArray *a = NULL;
    int64_t k = 0;
    SN_TRY(parse_diagonal(call, &a, &k));
    return sn_return_array(call, 0, sn_array_triangle(call->cx, a, call->builtin->variant, k));
}

/* The matrix with its two dimensions at `dim` and `dim + 2` of four. */
static SnArray *spread(SnCall *call, int index, int dim) {
    SnArray *matrix = sn_arg_matrix(call, index);
    if (!matrix) {
        return NULL;
    }
    int64_t extents[] = {1, 1, 1, 1};
    extents[dim] = sn_array_extent(matrix, 0);
    extents[dim + 2] = sn_array_extent(matrix, 1);
    SnShape shape;
    return sn_shape_make(call->cx, extents, 4, &shape) == SN_OK
               ? sn_array_reshape(call->cx, matrix, &shape)
               : NULL;
}

static SnStatus kron(SnCall *call) {
    SnArray *blocks =
        sn_array_binary(call->cx, SN_OP_TIMES, spread(call, 0, 1), spread(call, 1, 0));
    SN_TRY(sn_status_of(call->cx, blocks));
    SnLines lines = sn_lines_of(sn_array_shape(blocks), 0, 1);
    return sn_return_array(call, 0,
                           sn_array_as_matrix(call->cx, blocks, lines.length, lines.outer));
}

/* Copying whole columns is quicker than gathering each element. */
static SnStatus copy_runs(SnCall *call) {
    SnArray *vector = sn_arg_array(call, 0);
    const char *source = vector ? sn_array_read(call->cx, vector) : NULL;
    int64_t height = 0;
    SnIntegers starts = {0};
    SN_TRY(sn_status_of(call->cx, source));
    SN_TRY(sn_arg_count(call, 1, &height));
    SN_TRY(sn_arg_integers(call, 2, &starts));
    SnShape shape;
    SN_TRY(sn_shape_make(call->cx, (int64_t[]){height, starts.count}, 2, &shape));
    void *elements = NULL;
    SnArray *matrix = sn_array_new(call->cx, sn_array_type(vector), &shape, &elements);
    size_t size = sn_type_size(sn_array_type(vector));
    size_t bytes = (size_t)height * size;
    for (int64_t j = 0; matrix && height > 0 && j < starts.count; j++) {
        if (starts.items[j] < 1 || starts.items[j] - 1 > sn_array_count(vector) - height) {
            return sn_fail_argument(call, 2, "the starts of runs within the vector");
        }
        memcpy((char *)elements + (size_t)j * bytes, source + (size_t)(starts.items[j] - 1) * size,
               bytes);
    }
    return sn_return_array(call, 0, matrix);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"diag", diag, {1, 2}, 1,
     .help = "D = diag(v, k)\nv = diag(A, k)\n"
             "A matrix with v on diagonal k, or diagonal k of a matrix. By default k is 0.\n"
             "Example:\n  D = diag([1 2 3])"},
    {"triu", triangle, {1, 2}, 1, .variant = true,
     .help = "U = triu(A, k)\nThe elements on and above diagonal k.\n"
             "Example:\n  B = triu(magic(3))"},
    {"tril", triangle, {1, 2}, 1,
     .help = "L = tril(A, k)\nThe elements on and below diagonal k.\n"
             "Example:\n  B = tril(magic(3))"},
    {"kron", kron, {2, 2}, 1,
     .help = "K = kron(A, B)\nThe Kronecker product: a copy of B for each element of A.\n"
             "Example:\n  K = kron([1 2], ones(2))"},
    {"sinter_copy_runs", copy_runs, {3, 3}, 1,
     .help = "A = sinter_copy_runs(v, height, starts)\n"
             "A column for each of the starts, with so many elements of v from there on."},
};
// clang-format on
SN_BUILTIN_TABLE(matrices, builtins);
