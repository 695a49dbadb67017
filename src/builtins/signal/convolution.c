/* conv, conv2, convn and filter2. */
#include "builtins/arguments.h"
#include "builtins/signal/convolve.h"

typedef enum Part {
    FULL,
    SAME,
    VALID,
} Part;

static SnStatus parse_part(SnCall *call, int first, int *part) {
    return SN_ARG_OPTIONS(call, first, {"full", part, FULL}, {"same", part, SAME},
                          {"valid", part, VALID});
}

static SnArray *convolve_part(SnContext *cx, SnArray *array, SnArray *kernel, int part) {
    if (!array || !kernel) {
        return NULL;
    }
    SnConvolvedPart window = {0};
    int64_t extents[SN_MAX_RANK];
    int rank = SN_MAX(sn_array_shape(array)->rank, sn_array_shape(kernel)->rank);
    for (int dim = 0; dim < rank; dim++) {
        int64_t length = sn_array_extent(array, dim);
        int64_t width = sn_array_extent(kernel, dim);
        int64_t overhang = SN_MAX(width - 1, 0);
        extents[dim] = length;
        if (part == FULL) {
            extents[dim] = SN_MAX(length + overhang, width);
        } else if (part == SAME) {
            window.starts[dim] = width / 2;
        } else {
            window.starts[dim] = overhang;
            extents[dim] = length - overhang;
        }
    }
    return sn_shape_make(cx, extents, rank, &window.shape) == SN_OK
               ? sn_array_convolve(cx, array, kernel, &window)
               : NULL;
}

static SnArray *matrix_argument(SnCall *call, int index) {
    return sn_array_as_float(call->cx, sn_arg_matrix(call, index));
}

static SnArray *vector_argument(SnCall *call, int index, int dim) {
    SnArray *vector = matrix_argument(call, index);
    if (vector && !sn_shape_is_vector(sn_array_shape(vector))) {
        sn_fail_argument(call, index, "a vector");
        return NULL;
    }
    return sn_array_along(call->cx, vector, dim);
}

/* The result lies as the first vector does, or for 'full' as the longer one. */
static SnStatus conv(SnCall *call) {
    int part = FULL;
    SN_TRY(parse_part(call, 2, &part));
    bool follows_second =
        part == FULL && sn_value_count(call->args[0]) <= sn_value_count(call->args[1]);
    int dim = sn_value_shape(call->args[follows_second])->extents[0] == 1;
    return sn_return_array(call, 0,
                           convolve_part(call->cx, vector_argument(call, 0, dim),
                                         vector_argument(call, 1, dim), part));
}

static SnStatus conv2(SnCall *call) {
    SnContext *cx = call->cx;
    bool separable = call->nargin > 2 && !sn_arg_is_text(call, 2);
    int part = FULL;
    SN_TRY(parse_part(call, separable ? 3 : 2, &part));
    if (!separable) {
        return sn_return_array(
            call, 0, convolve_part(cx, matrix_argument(call, 0), matrix_argument(call, 1), part));
    }
    SnArray *down = convolve_part(cx, matrix_argument(call, 2), vector_argument(call, 0, 0), part);
    return sn_return_array(call, 0, convolve_part(cx, down, vector_argument(call, 1, 1), part));
}

static SnStatus convn(SnCall *call) {
    SnContext *cx = call->cx;
    int part = FULL;
    SN_TRY(parse_part(call, 2, &part));
    return sn_return_array(call, 0,
                           convolve_part(cx, sn_array_as_float(cx, sn_arg_array(call, 0)),
                                         sn_array_as_float(cx, sn_arg_array(call, 1)), part));
}

static SnStatus filter2(SnCall *call) {
    SnContext *cx = call->cx;
    int part = SAME;
    SN_TRY(parse_part(call, 2, &part));
    SnArray *kernel = sn_array_flip(cx, sn_array_flip(cx, matrix_argument(call, 0), 0), 1);
    return sn_return_array(call, 0, convolve_part(cx, matrix_argument(call, 1), kernel, part));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"conv", conv, {2, 3}, 1,
     .help = "w = conv(u, v, 'full' | 'same' | 'valid')\n"
             "The convolution of two vectors, or the product of two polynomials.\n"
             "Example:\n  w = conv([1 1], [1 2 1])"},
    {"conv2", conv2, {2, 4}, 1,
     .help = "C = conv2(A, B, 'full' | 'same' | 'valid')\nC = conv2(column, row, A, ...)\n"
             "Convolution in two dimensions.\n"
             "Example:\n  smooth = conv2(magic(4), ones(3) / 9, 'same')"},
    {"convn", convn, {2, 3}, 1,
     .help = "C = convn(A, B, 'full' | 'same' | 'valid')\n"
             "Convolution in any number of dimensions.\n"
             "Example:\n  C = convn(ones(3, 3, 3), ones(2, 2, 2), 'valid')"},
    {"filter2", filter2, {2, 3}, 1,
     .help = "Y = filter2(H, X, 'same' | 'full' | 'valid')\nThe correlation of X with H.\n"
             "Example:\n  Y = filter2([1 -1], magic(3))"},
};
// clang-format on
SN_BUILTIN_TABLE(convolution, builtins);
