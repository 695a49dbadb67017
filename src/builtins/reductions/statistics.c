/* var, std and median. */
#include "builtins/ordering.h"
#include "builtins/reductions/reducing.h"

#include <math.h>

typedef struct Spread {
    SnArray *mean;
    SnArray *variance;
} Spread;

static SnArray *mean_of(const SnReducing *reducing, SnArray *terms, SnArray *count) {
    return sn_array_binary(reducing->cx, SN_OP_RDIVIDE, sn_reduce(reducing, SN_REDUCE_SUM, terms),
                           count);
}

/* n - 1 for a sample of more than one, and otherwise n. */
static SnArray *degrees_of_freedom(SnContext *cx, SnArray *count, bool sample) {
    return sample ? sn_array_binary(cx, SN_OP_MINUS, count, sn_array_with(cx, SN_OP_GT, count, 1))
                  : count;
}

static Spread plain_spread(const SnReducing *reducing, bool sample, bool with_mean) {
    SnContext *cx = reducing->cx;
    SnArray *count = sn_reducing_count(reducing, NULL);
    SnArray *squares =
        sn_array_squared_deviations(cx, reducing->array, reducing->first, reducing->last);
    return (Spread){
        with_mean ? mean_of(reducing, reducing->array, count) : NULL,
        sn_array_binary(cx, SN_OP_RDIVIDE, squares, degrees_of_freedom(cx, count, sample))};
}

/* Elements that are `missing` count for nothing. That mask may be NULL. */
static SnArray *weighted(SnContext *cx, SnArray *x, SnArray *weights, SnArray *missing) {
    x = sn_array_binary(cx, SN_OP_TIMES, x, weights);
    return missing ? sn_array_replace(cx, x, missing, 0) : x;
}

static Spread weighted_spread(const SnReducing *reducing, SnArray *weights, bool omit,
                              bool sample) {
    SnContext *cx = reducing->cx;
    SnArray *x = reducing->array;
    SnArray *missing = omit ? sn_array_unary(cx, SN_OP_ISNAN, x) : NULL;
    if (omit && !missing) {
        return (Spread){0};
    }
    SnArray *ones = sn_array_fill(cx, sn_scalar_f64(1), sn_array_shape(x));
    SnArray *total = sn_reduce(reducing, SN_REDUCE_SUM, weighted(cx, ones, weights, missing));
    SnArray *mean = mean_of(reducing, weighted(cx, x, weights, missing), total);
    SnArray *squares = sn_array_squared_magnitude(cx, sn_array_binary(cx, SN_OP_MINUS, x, mean));
    return (Spread){mean, mean_of(reducing, weighted(cx, squares, weights, missing),
                                  degrees_of_freedom(cx, total, sample))};
}

/* Argument 1 is [] or 0 for a sample, 1 for a population, or weights. */
static SnStatus parse_weights(SnCall *call, const SnReducing *reducing, SnArray **weights,
                              bool *sample) {
    *weights = NULL;
    *sample = !sn_arg_is_given(call, 1);
    if (*sample) {
        return SN_OK;
    }
    if (sn_value_count(call->args[1]) != 1) {
        *weights = sn_arg_weights(call, 1, reducing);
        return sn_status_of(call->cx, *weights);
    }
    double flag = 0;
    SN_TRY(sn_arg_number(call, 1, &flag));
    *sample = flag == 0;
    return flag == 0 || flag == 1 ? SN_OK : sn_fail_argument(call, 1, "0, 1, or weights");
}

static SnStatus spread(SnCall *call) {
    SnContext *cx = call->cx;
    SnReducing reducing;
    int index = sn_arg_is_text(call, 1) ? 1 : 2;
    int omit = false;
    SN_TRY(sn_arg_reducing(call, sn_arg_floats(call, 0), &index, &reducing));
    SN_TRY(SN_ARG_OPTIONS(call, index, SN_NAN_OPTIONS(&omit)));
    SnArray *weights = NULL;
    bool sample = true;
    SN_TRY(parse_weights(call, &reducing, &weights, &sample));
    Spread result =
        weights || omit || reducing.length == 0
            ? weighted_spread(&reducing, weights ? weights : sn_array_number(cx, 1), omit, sample)
            : plain_spread(&reducing, sample, call->nargout > 1);
    if (call->builtin->variant) {
        /* abs shows the engine that the root is real. */
        result.variance =
            sn_array_unary(cx, SN_OP_SQRT, sn_array_unary(cx, SN_OP_ABS, result.variance));
    }
    SN_TRY(sn_return_reduced(call, 0, &reducing, result.variance));
    return call->nargout > 1 ? sn_return_reduced(call, 1, &reducing, result.mean) : SN_OK;
}

/* Element `position` of each sorted line. */
static SnArray *pick(SnContext *cx, SnArray *sorted, SnLines lines, SnArray *position) {
    return sn_array_gather(cx, sorted, sn_array_linear_positions(cx, position, lines));
}

/* Halves first, so that nothing overflows; that is exact except among subnormal numbers. */
static SnArray *midpoint(SnContext *cx, SnArray *low, SnArray *high) {
    SnArray *halves = sn_array_binary(
        cx, SN_OP_PLUS, sn_array_with(cx, SN_OP_RDIVIDE, sn_array_as_float(cx, low), 2),
        sn_array_with(cx, SN_OP_RDIVIDE, sn_array_as_float(cx, high), 2));
    if (!halves) {
        return NULL;
    }
    return sn_array_where(cx, sn_array_binary(cx, SN_OP_EQ, low, high), low,
                          sn_array_cast(cx, halves, sn_array_class(low)));
}

static SnArray *spoilt_by_nan(SnContext *cx, SnArray *middle, SnArray *array) {
    if (!middle || !sn_type_is_float(sn_array_class(middle))) {
        return middle;
    }
    SnArray *missing = sn_array_unary(cx, SN_OP_ISNAN, array);
    return sn_array_replace(cx, middle, sn_array_reduce(cx, SN_REDUCE_ANY, missing, 1, 1), NAN);
}

/* The array has three dimensions, with no empty line along the middle one. */
static SnArray *median_of_lines(SnContext *cx, SnArray *array, SnLines lines, bool omit) {
    if (!omit) {
        SnSpan ranks = {(lines.length - 1) / 2, 1, 2 - lines.length % 2};
        SnArray *pair = sn_array_ranked(cx, array, 1, ranks);
        SnArray *middle = midpoint(cx, sn_array_span(cx, pair, 1, (SnSpan){0, 1, 1}),
                                   sn_array_span(cx, pair, 1, (SnSpan){ranks.count - 1, 1, 1}));
        return spoilt_by_nan(cx, middle, array);
    }
    SnArray *sorted = sn_array_ranked(cx, array, 1, (SnSpan){0, 1, lines.length});
    SnArray *present = sn_array_binary(cx, SN_OP_EQ, sorted, sorted);
    SnArray *count =
        sn_array_with(cx, SN_OP_MAX, sn_array_reduce(cx, SN_REDUCE_SUM, present, 1, 1), 1);
    SnArray *centre = sn_array_with(cx, SN_OP_RDIVIDE, sn_array_with(cx, SN_OP_PLUS, count, 1), 2);
    return midpoint(cx, pick(cx, sorted, lines, sn_array_unary(cx, SN_OP_FLOOR, centre)),
                    pick(cx, sorted, lines, sn_array_unary(cx, SN_OP_CEIL, centre)));
}

/* One more than the number of running totals that compare so with `half`, within the line. */
static SnArray *place_of_half(SnContext *cx, SnArray *totals, SnOp comparison, SnArray *half) {
    SnArray *before =
        sn_array_reduce(cx, SN_REDUCE_SUM, sn_array_binary(cx, comparison, totals, half), 1, 1);
    return before ? sn_array_with(cx, SN_OP_MIN, sn_array_with(cx, SN_OP_PLUS, before, 1),
                                  (double)sn_array_extent(totals, 1))
                  : NULL;
}

/* Where the sorted weights pass half of their sum. They have the array's shape. */
static SnArray *weighted_median(SnContext *cx, SnArray *array, SnArray *weights, SnLines lines,
                                bool omit) {
    SnArray *order = NULL;
    SnArray *sorted = sn_array_sort(cx, array, 1, false, &order);
    SnArray *missing = sn_array_binary(cx, SN_OP_NE, array, array);
    weights = sn_array_replace(cx, weights, missing, 0);
    SnArray *totals =
        sorted ? sn_array_scan(cx, SN_OP_PLUS, pick(cx, weights, lines, order), 1) : NULL;
    SnArray *half = sn_array_with(
        cx, SN_OP_RDIVIDE, sn_array_span(cx, totals, 1, (SnSpan){lines.length - 1, 1, 1}), 2);
    SnArray *middle =
        midpoint(cx, pick(cx, sorted, lines, place_of_half(cx, totals, SN_OP_LT, half)),
                 pick(cx, sorted, lines, place_of_half(cx, totals, SN_OP_LE, half)));
    return omit ? middle : spoilt_by_nan(cx, middle, array);
}

static SnStatus median(SnCall *call) {
    SnContext *cx = call->cx;
    SnReducing reducing;
    int index = 1;
    int omit = false;
    int weighted_by = 0;
    SN_TRY(sn_arg_reducing(call, sn_arg_array(call, 0), &index, &reducing));
    SN_TRY(SN_ARG_OPTIONS(call, index, SN_NAN_OPTIONS(&omit),
                          {"Weights", &weighted_by, SN_OPTION_VALUE}));
    if (sn_array_count(reducing.array) == 0) {
        double nothing = sn_type_is_float(sn_array_class(reducing.array)) ? NAN : 0;
        SnArray *filler = sn_array_number_like(cx, nothing, reducing.array);
        return sn_return_array(call, 0, sn_array_tile(cx, filler, &reducing.shape));
    }
    SnLines lines = sn_lines_of(sn_array_shape(reducing.array), reducing.first, reducing.last);
    SnShape folded;
    SN_TRY(sn_shape_make(cx, (int64_t[]){lines.inner, lines.length, lines.outer}, 3, &folded));
    SnArray *array = sn_array_reshape(cx, reducing.array, &folded);
    SnArray *result = NULL;
    if (weighted_by) {
        bool is_complex = false;
        SN_TRY(sn_array_is_complex(cx, array, &is_complex));
        SN_TRY(is_complex ? sn_fail_argument(call, 0, "real, if it has weights") : SN_OK);
        SnArray *weights = sn_array_tile(cx, sn_arg_weights(call, weighted_by, &reducing),
                                         sn_array_shape(reducing.array));
        result = weighted_median(cx, array, sn_array_reshape(cx, weights, &folded), lines, omit);
    } else {
        result = median_of_lines(cx, array, lines, omit);
    }
    return sn_return_array(call, 0, sn_array_reshape(cx, result, &reducing.shape));
}

#define SPREAD_HELP(name, meaning)                                                            \
    "[S, M] = " name "(A, w, dims, 'omitnan')\nThe " meaning ", and the mean. With w = 0 or " \
    "[] it divides by n - 1, with w = 1 by n; any other w holds weights."

// clang-format off
static const SnBuiltin builtins[] = {
    {"var", spread, {1, 4}, 2,
     .help = SPREAD_HELP("var", "variance")
             "\nExample:\n  result = var([3 1 4 1 5])"},
    {"std", spread, {1, 4}, 2, .variant = true,
     .help = SPREAD_HELP("std", "standard deviation")
             "\nExample:\n  result = std([3 1 4 1 5])"},
    {"median", median, {1, 5}, 1,
     .help = "M = median(A, dims, 'omitnan', 'Weights', W)\n"
             "The middle value, or the mean of the middle two.\n"
             "Example:\n  result = median([3 1 4 1 5])"},
};
// clang-format on
SN_BUILTIN_TABLE(statistics, builtins);
