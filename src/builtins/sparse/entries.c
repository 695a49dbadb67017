/* Making sparse matrices, and getting at their entries. */
#include "builtins/arguments.h"
#include "builtins/arrays/search.h"
#include "builtins/compose.h"
#include "builtins/subscripts.h"
#include "sparse/build.h"
#include "sparse/product.h"
#include "value/sparse/sparse.h"

#include <inttypes.h>
#include <string.h>

/* Checks positions, and gives `count` of them. `*extent` becomes the greatest. */
static const double *read_positions(SnCall *call, int index, int64_t count, int64_t *extent) {
    SnContext *cx = call->cx;
    SnArray *array = sn_arg_array(call, index);
    const double *positions = sn_sparse_read_values(cx, array, SN_F64);
    if (!positions || count == 0) {
        return positions;
    }
    double greatest = sn_greatest_subscript(positions, sn_array_count(array));
    if (greatest > 0x1p52 || sn_type_is_complex(sn_array_type(array))) {
        sn_fail(cx, "MATLAB:sparse:badIndex", "Index into matrix must be a positive integer.");
        return NULL;
    }
    *extent = SN_MAX(*extent, (int64_t)greatest);
    SnShape column = sn_shape_matrix(count, 1);
    return sn_array_count(array) == count
               ? positions
               : sn_array_read_as(cx, sn_array_fill(cx, sn_scalar_f64(greatest), &column), SN_F64);
}

static SnStatus count_triplets(SnCall *call, int64_t *count) {
    *count = 1;
    for (int i = 0; i < 3; i++) {
        int64_t length = sn_value_count(call->args[i]);
        if (length != 1 && *count != 1 && length != *count) {
            return sn_fail(call->cx, "MATLAB:samelen", "Vectors must be the same length.");
        }
        *count = length == 1 ? *count : length;
    }
    return SN_OK;
}

static SnStatus widen_to_given_size(SnCall *call, int64_t extents[2]) {
    if (call->nargin == 4) {
        return sn_fail(call->cx, "MATLAB:minrhs", "'sparse' needs both extents, or neither.");
    }
    for (int i = 3; i < call->nargin; i++) {
        int64_t given = 0;
        SN_TRY(sn_arg_count(call, i, &given));
        if (i < 5 && given < extents[i - 3]) {
            return sn_fail(call->cx, "MATLAB:sparsemaxindex", "Index exceeds matrix dimensions.");
        }
        if (i < 5) {
            extents[i - 3] = given;
        }
    }
    return SN_OK;
}

static SnStatus from_triplets(SnCall *call) {
    SnContext *cx = call->cx;
    SnTriplets triplets = {0};
    int64_t extents[2] = {0, 0};
    SN_TRY(count_triplets(call, &triplets.count));
    SnArray *values = sn_arg_array(call, 2);
    SN_TRY(sn_sparse_type_of(cx, values, &triplets.type));
    triplets.value_step = sn_array_count(values) == 1 ? 0 : sn_sparse_parts(triplets.type);
    triplets.values = (double *)sn_sparse_read_values(cx, values, triplets.type);
    SN_TRY(sn_status_of(cx, triplets.values));
    triplets.row_positions = read_positions(call, 0, triplets.count, &extents[0]);
    SN_TRY(sn_status_of(cx, triplets.row_positions));
    triplets.column_positions = read_positions(call, 1, triplets.count, &extents[1]);
    SN_TRY(sn_status_of(cx, triplets.column_positions));
    SN_TRY(widen_to_given_size(call, extents));
    return sn_value_from_sparse(cx, sn_sparse_from_triplets(cx, &triplets, extents[0], extents[1]),
                                call->results);
}

static SnStatus sparse(SnCall *call) {
    SnContext *cx = call->cx;
    if (call->nargin == 1) {
        return sn_value_from_sparse(cx, sn_value_sparse(cx, call->args[0]), call->results);
    }
    SnValue args[6];
    SnCall with_full = *call;
    with_full.args = args;
    for (int i = 0; i < call->nargin; i++) {
        args[i] = call->args[i];
        SN_TRY(sn_value_make_full(cx, &args[i]));
    }
    if (call->nargin > 2) {
        return from_triplets(&with_full);
    }
    int64_t height = 0;
    int64_t width = 0;
    SN_TRY(sn_arg_integer(&with_full, 0, &height));
    SN_TRY(sn_arg_integer(&with_full, 1, &width));
    SnSparse *zeros = sn_sparse_new(cx, SN_F64, SN_MAX(height, 0), SN_MAX(width, 0), 0);
    return sn_value_from_sparse(cx, zeros, call->results);
}

static SnStatus speye(SnCall *call) {
    SnShape shape;
    SN_TRY(sn_arg_sizes(call, 0, call->nargin, &shape));
    SN_TRY(shape.rank == 2 ? SN_OK : sn_fail_sparse_rank(call->cx));
    SnSparse *identity = sn_sparse_identity(call->cx, shape.extents[0], shape.extents[1]);
    return sn_value_from_sparse(call->cx, identity, call->results);
}

/* How many elements each diagonal must be given. */
static int64_t needed_elements(const SnDiagonals *diagonals, int64_t height, int64_t width) {
    int64_t needed = 0;
    for (int64_t i = 0; i < diagonals->count; i++) {
        int64_t number = diagonals->numbers[i];
        int64_t end =
            diagonals->by_rows ? SN_MIN(height, width - number) : SN_MIN(height + number, width);
        needed = number > -height && number < width ? SN_MAX(needed, end) : needed;
    }
    return needed;
}

static SnStatus from_diagonals(SnCall *call) {
    SnContext *cx = call->cx;
    SnIntegers numbers;
    int64_t height = 0;
    int64_t width = 0;
    SN_TRY(sn_arg_integers(call, 1, &numbers));
    SN_TRY(sn_arg_count(call, 2, &height));
    SN_TRY(sn_arg_count(call, 3, &width));
    SnDiagonals diagonals = {.count = numbers.count, numbers.items, .by_rows = height < width};
    SnArray *columns = sn_arg_matrix(call, 0);
    SN_TRY(sn_sparse_type_of(cx, columns, &diagonals.type));
    int64_t given = sn_array_shape(columns)->extents[0];
    int64_t count = sn_array_shape(columns)->extents[1];
    if ((count != 1 && count != numbers.count) ||
        (given != 1 && given < needed_elements(&diagonals, height, width))) {
        return sn_fail(cx, "MATLAB:spdiags:InvalidSizeBFourInput",
                       "B must have %" PRId64 " rows, and a column for each diagonal.",
                       SN_MIN(height, width));
    }
    int parts = sn_sparse_parts(diagonals.type);
    diagonals.element_step = given == 1 ? 0 : parts;
    diagonals.diagonal_step = count == 1 ? 0 : given * parts;
    diagonals.values = sn_sparse_read_values(cx, columns, diagonals.type);
    SN_TRY(sn_status_of(cx, diagonals.values));
    return sn_value_from_sparse(cx, sn_sparse_from_diagonals(cx, &diagonals, height, width),
                                call->results);
}

static SnStatus full(SnCall *call) {
    SnValue value = call->args[0];
    SN_TRY(sn_value_make_full(call->cx, &value));
    return sn_return_value(call, 0, value);
}

static SnStatus count_entries(SnCall *call) {
    const SnSparse *matrix = sn_value_sparse(call->cx, call->args[0]);
    SN_TRY(sn_status_of(call->cx, matrix));
    return sn_return_number(call, 0, (double)sn_sparse_count(matrix));
}

static SnArray *subscripts_of(SnContext *cx, const SnSparse *matrix, int dim) {
    SnShape shape = sn_shape_matrix(sn_sparse_count(matrix), 1);
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, SN_F64, &shape, &elements);
    for (int64_t column = 0, entry = 0; array && column < sn_sparse_width(matrix); column++) {
        for (; entry < matrix->starts[column + 1]; entry++) {
            ((double *)elements)[entry] = (double)((dim == 0 ? matrix->rows[entry] : column) + 1);
        }
    }
    return array;
}

/* The column for result `index` of find, or for its only one. */
static SnArray *found_column(const SnCall *call, const SnSparse *matrix, int index) {
    if (call->nargout <= 1) {
        return sn_sparse_positions(call->cx, matrix);
    }
    return index < 2 ? subscripts_of(call->cx, matrix, index) : sn_sparse_values(call->cx, matrix);
}

static SnStatus list_entries(SnCall *call) {
    const SnSparse *matrix = sn_value_sparse(call->cx, call->args[0]);
    SN_TRY(sn_status_of(call->cx, matrix));
    for (int i = 0; i < SN_MAX(call->nargout, 1); i++) {
        SN_TRY(sn_return_array(call, i, found_column(call, matrix, i)));
    }
    return SN_OK;
}

static SnStatus find(SnCall *call) {
    SnContext *cx = call->cx;
    const SnSparse *matrix = sn_value_sparse(cx, call->args[0]);
    SN_TRY(sn_status_of(cx, matrix));
    SnFinding finding;
    SN_TRY(sn_arg_finding(call, &finding));
    for (int i = 0; i < SN_MAX(call->nargout, 1); i++) {
        SnArray *column = sn_finding_limit(cx, finding, found_column(call, matrix, i));
        SN_TRY(sn_return_array(call, i, sn_finding_arrange(cx, &matrix->shape, column)));
    }
    return SN_OK;
}

static SnStatus kron(SnCall *call) {
    SnContext *cx = call->cx;
    SnSparse *a = sn_value_sparse(cx, call->args[0]);
    SnSparse *b = a ? sn_value_sparse(cx, call->args[1]) : NULL;
    return sn_value_from_sparse(cx, sn_sparse_kron(cx, a, b), call->results);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sparse", sparse, {1, 6}, 1,
     .help = "S = sparse(A)\nS = sparse(m, n)\nS = sparse(i, j, v, m, n, room)\n"
             "A sparse matrix: of the nonzeros of A, of zeros, or with v(k) added at row i(k) and "
             "column j(k). Its storage grows as needed, whatever the room.\n"
             "Example:\n    S = sparse([1 2 2], [1 3 3], [4 5 6])"},
    {"speye", speye, {0, SN_MANY}, 1,
     .help = "S = speye(m, n)\n"
             "A sparse matrix with ones on its diagonal. The size may be n, m and n, or [m n].\n"
             "Example:\n    S = speye(3)"},
    {"sinter_from_diagonals", from_diagonals, {4, 4}, 1,
     .help = "S = sinter_from_diagonals(B, d, m, n)\nThe same as spdiags(B, d, m, n)."},
    {"full", full, {1, 1}, 1,
     .help = "A = full(S)\nThe same matrix with its zeros stored.\n"
             "Example:\n    A = full(speye(2))"},
    {"sinter_sparse_nnz", count_entries, {1, 1}, 1,
     .help = "n = sinter_sparse_nnz(S)\nnnz for a sparse matrix."},
    {"sinter_sparse_kron", kron, {2, 2}, 1,
     .help = "K = sinter_sparse_kron(A, B)\nkron for sparse matrices."},
    {"sinter_sparse_find", find, {1, 3}, 3,
     .help = "[i, j, v] = sinter_sparse_find(S, count, direction)\nfind for a sparse matrix."},
    {"sinter_entries", list_entries, {1, 1}, 3,
     .help = "k = sinter_entries(S)\n[i, j, v] = sinter_entries(S)\n"
             "As find, but always in columns."},
};
// clang-format on
SN_BUILTIN_TABLE(sparse_entries, builtins);
