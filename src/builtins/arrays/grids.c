/* Ranges, grids and subscripts. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "builtins/subscripts.h"
#include "value/operators.h"

#include <math.h>

static SnStatus colon(SnCall *call) {
    SnValue step = call->nargin == 3 ? call->args[1] : sn_value_double(1);
    SnRange range;
    SN_TRY(sn_range_make(call->cx, call->args[0], step, call->args[call->nargin - 1], &range));
    return sn_range_value(call->cx, &range, &call->results[0]);
}

/* first + k * (last - first) / steps, arranged so that a range about 0 is symmetric and nothing
 * overflows. */
static SnArray *interpolate(SnContext *cx, SnArray *first, SnArray *last, int64_t steps) {
    SnScalar a;
    SnScalar b;
    if (sn_array_element(cx, first, 0, &a) != SN_OK || sn_array_element(cx, last, 0, &b) != SN_OK) {
        return NULL;
    }
    double from = sn_scalar_to_f64(a);
    double to = sn_scalar_to_f64(b);
    SnArray *last_share = sn_array_with(cx, SN_OP_RDIVIDE, last, (double)steps);
    if (from == -to && a.type == b.type && sn_type_is_float(a.type) && isfinite(to)) {
        return sn_array_binary(cx, SN_OP_TIMES, sn_array_range(cx, -steps, 2, steps + 1),
                               last_share);
    }
    SnArray *k = sn_array_range(cx, 0, 1, steps + 1);
    double reach = (to - from) * (double)steps;
    if (isinf(a.type == SN_F32 || b.type == SN_F32 ? (float)reach : reach)) {
        SnArray *first_share = sn_array_with(cx, SN_OP_RDIVIDE, first, (double)steps);
        SnArray *rest = sn_array_range(cx, steps, -1, steps + 1);
        return sn_array_binary(cx, SN_OP_PLUS, sn_array_binary(cx, SN_OP_TIMES, first_share, rest),
                               sn_array_binary(cx, SN_OP_TIMES, last_share, k));
    }
    SnArray *way =
        sn_array_binary(cx, SN_OP_TIMES, k, sn_array_binary(cx, SN_OP_MINUS, last, first));
    return sn_array_binary(cx, SN_OP_PLUS, first,
                           sn_array_with(cx, SN_OP_RDIVIDE, way, (double)steps));
}

static SnStatus linspace(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = sn_arg_floats(call, i);
        SN_TRY(sn_status_of(cx, ends[i]));
        if (sn_array_count(ends[i]) != 1) {
            return sn_fail_argument(call, i, "a scalar");
        }
    }
    double wanted = 100;
    if (call->nargin == 3) {
        SN_TRY(sn_arg_number(call, 2, &wanted));
    }
    if (isnan(wanted)) {
        return sn_fail_argument(call, 2, "a number of points");
    }
    SnShape shape;
    SN_TRY(sn_shape_make(cx, (int64_t[]){1, (int64_t)fmax(fmin(wanted, 0x1p62), 0)}, 2, &shape));
    SnArray *points = interpolate(cx, ends[0], ends[1], SN_MAX(shape.count - 1, 1));
    SN_TRY(sn_status_of(cx, points));
    SnType type = sn_array_class(points);
    SnArray *k = sn_array_counting(cx, 1, sn_array_count(points), 1);
    for (int i = 0; i < 2; i++) {
        SnArray *at_end = sn_array_with(cx, SN_OP_EQ, k, i == 0 ? 1 : (double)shape.count);
        points = sn_array_where(cx, at_end, sn_array_cast(cx, ends[i], type), points);
    }
    return sn_return_array(call, 0, sn_array_span(cx, points, 1, (SnSpan){0, 1, shape.count}));
}

/* meshgrid puts its first vector along the rows, and ndgrid down the columns. */
static int grid_dim(const SnCall *call, int index) {
    return call->builtin->variant && index < 2 ? 1 - index : index;
}

static SnStatus grid(SnCall *call) {
    int rank = call->nargin;
    if (rank == 1) {
        rank = SN_MAX(call->nargout, call->builtin->variant ? 2 : 1);
    }
    if (call->nargout > rank) {
        return sn_fail(call->cx, "MATLAB:ndgrid:TooManyOutputs",
                       "'%s' has one output for each input.", call->builtin->name);
    }
    SnShape shape = sn_shape_matrix(1, 1);
    for (int i = 0; i < rank; i++) {
        int64_t count = sn_value_count(call->args[i % call->nargin]);
        SN_TRY(sn_shape_set(call->cx, &shape, grid_dim(call, i), count));
    }
    for (int i = 0; i < SN_MAX(call->nargout, 1); i++) {
        SnArray *axis =
            sn_array_along(call->cx, sn_arg_array(call, i % call->nargin), grid_dim(call, i));
        SN_TRY(sn_return_array(call, i, sn_array_tile(call->cx, axis, &shape)));
    }
    return SN_OK;
}

/* The extent that subscript `position` of `count` runs over. */
static double subscript_extent(SnIntegers sizes, int position, int count) {
    double extent = 1;
    for (int64_t dim = position; dim < sizes.count; dim++) {
        extent *= dim == position || position == count - 1 ? (double)sizes.items[dim] : 1;
    }
    return extent;
}

static SnStatus sub2ind(SnCall *call) {
    SnContext *cx = call->cx;
    SnIntegers sizes;
    SN_TRY(sn_arg_integers(call, 0, &sizes));
    int count = call->nargin - 1;
    SnArray *linear = NULL;
    double stride = 1;
    for (int i = 0; i < count; i++) {
        double extent = subscript_extent(sizes, i, count);
        SnArray *subscripts = sn_arg_subscripts(call, i + 1, extent, NULL);
        SN_TRY(sn_status_of(cx, subscripts));
        if (linear && sn_array_count(linear) != 1 && sn_array_count(subscripts) != 1 &&
            !sn_shape_equal(sn_array_shape(linear), sn_array_shape(subscripts))) {
            return sn_fail_argument(call, i + 1, "of the same size as the other subscripts");
        }
        if (linear) {
            SnArray *steps = sn_array_with(cx, SN_OP_MINUS, subscripts, 1);
            subscripts = sn_array_binary(cx, SN_OP_PLUS, linear,
                                         sn_array_with(cx, SN_OP_TIMES, steps, stride));
        }
        linear = subscripts;
        SN_TRY(sn_status_of(cx, linear));
        stride *= extent;
    }
    return sn_return_array(call, 0, linear);
}

static SnStatus ind2sub(SnCall *call) {
    SnContext *cx = call->cx;
    SnIntegers sizes;
    SN_TRY(sn_arg_integers(call, 0, &sizes));
    SnArray *rest = sn_arg_subscripts(call, 1, 0x1p53, NULL);
    int last = SN_MAX(call->nargout, 1) - 1;
    for (int i = 0; i < last; i++) {
        SnArray *within = NULL;
        rest = sn_array_split_positions(cx, rest, i < sizes.count ? sizes.items[i] : 1, &within);
        SN_TRY(sn_return_array(call, i, within));
    }
    return sn_return_array(call, last, rest);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"colon", colon, {2, 3}, 1,
     .help = "x = colon(a, b)\nx = colon(a, step, b)\nThe range a:step:b.\n"
             "Example:\n  v = colon(1, 2, 9)"},
    {"linspace", linspace, {2, 3}, 1,
     .help = "x = linspace(a, b, n)\nA row of n evenly spaced points from a to b; 100 by default.\n"
             "Example:\n  x = linspace(0, 1, 5)"},
    {"meshgrid", grid, {1, 3}, 3, .variant = true,
     .help = "[X, Y] = meshgrid(x, y)\n[X, Y, Z] = meshgrid(x, y, z)\n"
             "Grid coordinates, with x along each row and y down each column.\n"
             "Example:\n  [X, Y] = meshgrid(1:3, 1:2)"},
    {"ndgrid", grid, {1, SN_MANY}, SN_MANY,
     .help = "[X1, X2, ...] = ndgrid(x1, x2, ...)\nGrid coordinates, with xk along dimension k.\n"
             "Example:\n  [X, Y] = ndgrid(1:3, 1:2)"},
    {"sub2ind", sub2ind, {2, SN_MANY}, 1,
     .help = "k = sub2ind(size, i, j, ...)\nLinear indices from subscripts.\n"
             "Example:\n  k = sub2ind([3 4], 2, 3)"},
    {"ind2sub", ind2sub, {2, 2}, SN_MANY,
     .help = "[i, j, ...] = ind2sub(size, k)\nSubscripts from linear indices.\n"
             "Example:\n  [row, column] = ind2sub([3 4], 8)"},
};
// clang-format on
SN_BUILTIN_TABLE(grids, builtins);
