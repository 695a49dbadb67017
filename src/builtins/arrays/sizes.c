/* Questions about shapes. None computes its argument. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "value/indexing/selection.h"
#include "value/table.h"

static SnStatus return_extents(SnCall *call, const double *extents, int64_t count) {
    if (call->nargout > 1 || count == 1) {
        for (int i = 0; i < count; i++) {
            SN_TRY(sn_return_number(call, i, extents[i]));
        }
        return SN_OK;
    }
    return sn_return_array(call, 0, sn_array_row(call->cx, extents, count));
}

/* The last result takes all the remaining dimensions. */
static SnStatus return_whole_size(SnCall *call, const SnShape *shape) {
    if (call->nargout > 1) {
        for (int dim = 0; dim < call->nargout; dim++) {
            int last = dim + 1 < call->nargout ? dim : INT32_MAX;
            SN_TRY(sn_return_number(call, dim, (double)sn_lines_of(shape, dim, last).length));
        }
        return SN_OK;
    }
    double extents[SN_MAX_RANK];
    for (int dim = 0; dim < shape->rank; dim++) {
        extents[dim] = (double)shape->extents[dim];
    }
    return return_extents(call, extents, shape->rank);
}

static SnStatus return_chosen_extents(SnCall *call, const SnShape *shape) {
    SnIntegers list = {.count = call->nargin - 1};
    if (call->nargin == 2) {
        SN_TRY(sn_arg_integers(call, 1, &list));
    }
    if (call->nargout > 1 && call->nargout != list.count) {
        return sn_fail(call->cx, "MATLAB:size:NumOutputsMustMatchNumDims",
                       "'size' needs one output for each dimension that is asked for.");
    }
    double *extents = sn_scratch(call->cx, (size_t)list.count + 1, sizeof *extents);
    SN_TRY(sn_status_of(call->cx, extents));
    for (int64_t i = 0; i < list.count; i++) {
        int dim = 0;
        if (!list.items) {
            SN_TRY(sn_arg_dim(call, (int)i + 1, &dim));
        } else if (list.items[i] < 1) {
            return sn_fail_argument(call, 1, "positive dimensions");
        }
        extents[i] = (double)sn_extent(shape, list.items ? list.items[i] - 1 : dim);
    }
    return return_extents(call, extents, list.count);
}

static SnStatus size(SnCall *call) {
    const SnShape *shape = sn_value_reported_shape(call->args[0]);
    if (call->nargin == 1) {
        return return_whole_size(call, shape);
    }
    if (call->nargin == 2 && call->nargout <= 1 && sn_value_is_double(call->args[1])) {
        int dim = 0;
        SN_TRY(sn_arg_dim(call, 1, &dim));
        return sn_return_number(call, 0, (double)sn_extent(shape, dim));
    }
    return return_chosen_extents(call, shape);
}

static SnStatus numel(SnCall *call) {
    if (call->nargin > 1) {
        return sn_return_number(
            call, 0, sn_subscripted_count(call->args[0], call->args + 1, call->nargin - 1));
    }
    return sn_return_number(call, 0, (double)sn_value_reported_shape(call->args[0])->count);
}

static SnStatus ndims(SnCall *call) {
    return sn_return_number(call, 0, sn_value_reported_shape(call->args[0])->rank);
}

static SnStatus length(SnCall *call) {
    const SnShape *shape = sn_value_reported_shape(call->args[0]);
    return sn_return_number(call, 0, (double)sn_shape_length(shape));
}

static SnStatus extent(SnCall *call) {
    const SnShape *shape = sn_value_reported_shape(call->args[0]);
    return sn_return_number(call, 0, (double)shape->extents[call->builtin->variant]);
}

static SnStatus has_count(SnCall *call) {
    return sn_return_logical(
        call, 0, sn_value_reported_shape(call->args[0])->count == call->builtin->variant);
}

static SnStatus is_flat(SnCall *call) {
    const SnShape *shape = sn_value_reported_shape(call->args[0]);
    return sn_return_logical(call, 0,
                             shape->rank == 2 && shape->extents[call->builtin->variant] == 1);
}

static SnStatus isvector(SnCall *call) {
    return sn_return_logical(call, 0, sn_shape_is_vector(sn_value_reported_shape(call->args[0])));
}

static SnStatus ismatrix(SnCall *call) {
    return sn_return_logical(call, 0, sn_value_reported_shape(call->args[0])->rank == 2);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"size", size, {1, SN_MANY}, SN_MANY,
     .help = "sz = size(A)\nsz = size(A, dims)\n[m, n, ...] = size(A)\nThe extents of an array.\n"
             "Example:\n  n = size([1 0 2; 0 3 4])"},
    {"numel", numel, {1, SN_MANY}, 1,
     .help = "n = numel(A)\nn = numel(A, i, j, ...)\n"
             "The number of elements, or of those that the subscripts would pick.\n"
             "Example:\n  n = numel([1 0 2; 0 3 4])"},
    {"ndims", ndims, {1, 1}, 1,
     .help = "n = ndims(A)\nThe number of dimensions, at least 2.\n"
             "Example:\n  n = ndims([1 0 2; 0 3 4])"},
    {"length", length, {1, 1}, 1,
     .help = "n = length(A)\nThe largest extent, or 0 if A is empty.\n"
             "Example:\n  n = length([1 0 2; 0 3 4])"},
    {"height", extent, {1, 1}, 1, .variant = 0,
     .help = "n = height(A)\nThe number of rows.\n"
             "Example:\n  n = height([1 0 2; 0 3 4])"},
    {"width", extent, {1, 1}, 1, .variant = 1,
     .help = "n = width(A)\nThe number of columns.\n"
             "Example:\n  n = width([1 0 2; 0 3 4])"},
    {"isempty", has_count, {1, 1}, 1, .variant = 0,
     .help = "tf = isempty(A)\nWhether A has no elements.\n"
             "Example:\n  tf = isempty([1 2 3])"},
    {"isscalar", has_count, {1, 1}, 1, .variant = 1,
     .help = "tf = isscalar(A)\nWhether A is 1 by 1.\n"
             "Example:\n  tf = isscalar([1 2 3])"},
    {"isrow", is_flat, {1, 1}, 1, .variant = 0,
     .help = "tf = isrow(A)\nWhether A is 1 by n.\n"
             "Example:\n  tf = isrow([1 2 3])"},
    {"iscolumn", is_flat, {1, 1}, 1, .variant = 1,
     .help = "tf = iscolumn(A)\nWhether A is n by 1.\n"
             "Example:\n  tf = iscolumn([1 2 3])"},
    {"isvector", isvector, {1, 1}, 1,
     .help = "tf = isvector(A)\nWhether A is a row or a column.\n"
             "Example:\n  tf = isvector([1 2 3])"},
    {"ismatrix", ismatrix, {1, 1}, 1,
     .help = "tf = ismatrix(A)\nWhether A has two dimensions.\n"
             "Example:\n  tf = ismatrix([1 2 3])"},
};
// clang-format on
SN_BUILTIN_TABLE(sizes, builtins);
