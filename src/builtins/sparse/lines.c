/* What the library's reductions and triangles of sparse matrices stand on. */
#include "sparse/lines.h"

#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "sparse/select.h"
#include "value/sparse/sparse.h"

static SnStatus line_sums(SnCall *call) {
    const SnSparse *matrix = sn_value_sparse(call->cx, call->args[0]);
    SN_TRY(sn_status_of(call->cx, matrix));
    int dim = 0;
    int summand = SN_SUM_VALUES;
    SN_TRY(sn_arg_dim(call, 1, &dim));
    SN_TRY(dim < 2 ? SN_OK : sn_fail_sparse_rank(call->cx));
    SN_TRY(SN_ARG_OPTIONS(call, 2, {"magnitudes", &summand, SN_SUM_MAGNITUDES},
                          {"ones", &summand, SN_SUM_ONES}));
    SnShape shape = matrix->shape;
    SN_TRY(sn_shape_set(call->cx, &shape, dim, 1));
    SnType type = summand == SN_SUM_VALUES && matrix->type == SN_C128 ? SN_C128 : SN_F64;
    void *elements = NULL;
    SnArray *sums = sn_array_new(call->cx, type, &shape, &elements);
    if (sums) {
        sn_sparse_sums(matrix, dim, (SnSummand)summand, elements);
    }
    return sn_return_array(call, 0, sums);
}

static SnStatus any(SnCall *call) {
    SnContext *cx = call->cx;
    SnSparse *matrix = sn_value_sparse(cx, call->args[0]);
    SN_TRY(sn_status_of(cx, matrix));
    int index = 1;
    SnDims dims = 0;
    SN_TRY(sn_arg_optional_dims(call, &index, &matrix->shape, &dims));
    SN_TRY(sn_arg_end(call, index));
    bool down = dims & 1;
    bool across = dims & 2;
    if (!down && !across) {
        SnArray *sizes = sn_array_unary(cx, SN_OP_ABS, sn_sparse_values(cx, matrix));
        const void *counts = sn_array_read_as(cx, sn_array_with(cx, SN_OP_GT, sizes, 0), SN_BOOL);
        return sn_value_from_sparse(
            cx, counts ? sn_sparse_refill(cx, matrix, SN_BOOL, counts) : NULL, call->results);
    }
    SnSparse *found = down ? sn_sparse_occupied_columns(cx, matrix) : matrix;
    return sn_value_from_sparse(cx, found && across ? sn_sparse_occupied_rows(cx, found) : found,
                                call->results);
}

static SnStatus column_extremes(SnCall *call) {
    SnContext *cx = call->cx;
    const SnSparse *matrix = sn_value_sparse(cx, call->args[0]);
    SN_TRY(sn_status_of(cx, matrix));
    bool greatest = false;
    SN_TRY(sn_arg_switch(call, 1, &greatest));
    SnShape shape = sn_shape_matrix(1, sn_sparse_width(matrix));
    void *elements = NULL;
    SnArray *positions = sn_array_new(cx, SN_F64, &shape, &elements);
    SnSparse *extremes = positions ? sn_sparse_extremes(cx, matrix, greatest, elements) : NULL;
    SN_TRY(sn_value_from_sparse(cx, extremes, call->results));
    return sn_return_array(call, 1, positions);
}

static SnStatus triangle(SnCall *call) {
    SnContext *cx = call->cx;
    const SnSparse *matrix = sn_value_sparse(cx, call->args[0]);
    SN_TRY(sn_status_of(cx, matrix));
    int64_t diagonal = 0;
    SN_TRY(call->nargin > 1 ? sn_arg_integer(call, 1, &diagonal) : SN_OK);
    SnSparse *result = call->builtin->variant ? sn_sparse_band(cx, matrix, diagonal, INT64_MAX)
                                              : sn_sparse_band(cx, matrix, INT64_MIN, diagonal);
    return sn_value_from_sparse(cx, result, call->results);
}

static SnStatus diagonal_of(SnCall *call) {
    SnContext *cx = call->cx;
    const SnSparse *matrix = sn_value_sparse(cx, call->args[0]);
    SN_TRY(sn_status_of(cx, matrix));
    int64_t diagonal = 0;
    SN_TRY(sn_arg_integer(call, 1, &diagonal));
    int64_t row = SN_MAX(-diagonal, 0);
    int64_t column = SN_MAX(diagonal, 0);
    int64_t height = sn_sparse_height(matrix);
    int64_t count = SN_MAX(SN_MIN(height - row, sn_sparse_width(matrix) - column), 0);
    SnPicks offsets = {
        .start = count > 0 ? row + column * height : 0, .step = height + 1, .count = count};
    return sn_value_from_sparse(cx, sn_sparse_elements(cx, matrix, &offsets), call->results);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_line_sums", line_sums, {2, 3}, 1,
     .help = "sums = sinter_line_sums(S, dim, summand)\n"
             "The full sums of the entries, of their 'magnitudes' or of 'ones' in their places."},
    {"sinter_sparse_any", any, {1, 2}, 1,
     .help = "found = sinter_sparse_any(S, dim)\nany for a sparse matrix."},
    {"sinter_column_extremes", column_extremes, {2, 2}, 2,
     .help = "[M, I] = sinter_column_extremes(S, greatest)\nmin or max down the columns."},
    {"sinter_sparse_tril", triangle, {1, 2}, 1,
     .help = "L = sinter_sparse_tril(S, k)\ntril for a sparse matrix."},
    {"sinter_sparse_triu", triangle, {1, 2}, 1, .variant = true,
     .help = "U = sinter_sparse_triu(S, k)\ntriu for a sparse matrix."},
    {"sinter_diagonal_entries", diagonal_of, {2, 2}, 1,
     .help = "d = sinter_diagonal_entries(S, k)\nOne diagonal, as a sparse column."},
};
// clang-format on
SN_BUILTIN_TABLE(sparse_lines, builtins);
