/* Sums, products, means and counts. */
#include "builtins/reductions/reducing.h"

typedef enum Output {
    OUTPUT_DEFAULT,
    OUTPUT_DOUBLE,
    OUTPUT_NATIVE,
} Output;

typedef struct Summing {
    SnReducing reducing;
    SnArray *terms;
    SnArray *missing; /* NULL unless NaN is left out */
    int output;
    int weights; /* the index of the argument, or 0 */
} Summing;

/* Without a `weights_name` there is no such option. */
static SnStatus parse_summing(SnCall *call, double identity, const char *weights_name,
                              Summing *summing) {
    SnContext *cx = call->cx;
    int index = 1;
    int omit = false;
    int *output = &summing->output;
    *output = OUTPUT_DEFAULT;
    summing->weights = 0;
    SN_TRY(sn_arg_reducing(call, sn_arg_array(call, 0), &index, &summing->reducing));
    SN_TRY(SN_ARG_OPTIONS(call, index, SN_NAN_OPTIONS(&omit), {"default", output, OUTPUT_DEFAULT},
                          {"double", output, OUTPUT_DOUBLE}, {"native", output, OUTPUT_NATIVE},
                          {weights_name, &summing->weights, SN_OPTION_VALUE}));
    SnArray *terms = summing->reducing.array;
    summing->missing = NULL;
    if (omit && sn_type_is_float(sn_array_class(terms))) {
        summing->missing = sn_array_unary(cx, SN_OP_ISNAN, terms);
        terms = sn_array_replace(cx, terms, summing->missing, identity);
    }
    summing->terms = *output == OUTPUT_DOUBLE ? sn_array_cast(cx, terms, SN_F64) : terms;
    return sn_status_of(cx, summing->terms);
}

static SnStatus sum_or_product(SnCall *call) {
    SnReduction how = (SnReduction)call->builtin->variant;
    Summing summing;
    SN_TRY(parse_summing(call, how == SN_REDUCE_SUM ? 0 : 1, NULL, &summing));
    if (summing.output == OUTPUT_NATIVE && sn_array_class(summing.terms) == SN_BOOL) {
        how = how == SN_REDUCE_SUM ? SN_REDUCE_ANY : SN_REDUCE_ALL;
    }
    return sn_return_reduced(call, 0, &summing.reducing,
                             sn_reduce(&summing.reducing, how, summing.terms));
}

static SnStatus mean(SnCall *call) {
    SnContext *cx = call->cx;
    Summing summing;
    SN_TRY(parse_summing(call, 0, "Weights", &summing));
    const SnReducing *reducing = &summing.reducing;
    SnType type = sn_array_class(summing.terms);
    SnArray *terms =
        sn_type_is_integer(type) ? sn_array_as_float(cx, summing.terms) : summing.terms;
    SnArray *count = NULL;
    if (summing.weights) {
        SnArray *weights = sn_arg_weights(call, summing.weights, reducing);
        weights = sn_array_tile(cx, weights, sn_array_shape(reducing->array));
        weights = summing.missing ? sn_array_replace(cx, weights, summing.missing, 0) : weights;
        terms = sn_array_binary(cx, SN_OP_TIMES, terms, weights);
        count = sn_reduce(reducing, SN_REDUCE_SUM, weights);
    } else {
        count = sn_reducing_count(reducing, summing.missing);
    }
    SnArray *result =
        sn_array_binary(cx, SN_OP_RDIVIDE, sn_reduce(reducing, SN_REDUCE_SUM, terms), count);
    if (summing.output == OUTPUT_NATIVE && sn_type_is_integer(type)) {
        result = sn_array_cast(cx, result, type);
    }
    return sn_return_reduced(call, 0, reducing, result);
}

static SnStatus any_or_all(SnCall *call) {
    SnContext *cx = call->cx;
    SnReduction how = (SnReduction)call->builtin->variant;
    SnReducing reducing;
    int index = 1;
    SN_TRY(sn_arg_reducing(call, sn_arg_array(call, 0), &index, &reducing));
    SN_TRY(sn_arg_end(call, index));
    SnArray *x = reducing.array;
    /* Both ignore NaN, which so counts as false for one and as true for the other. */
    SnArray *mask = how == SN_REDUCE_ANY && sn_type_is_float(sn_array_class(x))
                        ? sn_array_with(cx, SN_OP_GT, sn_array_unary(cx, SN_OP_ABS, x), 0)
                        : sn_array_nonzero(cx, x);
    return sn_return_reduced(call, 0, &reducing, sn_reduce(&reducing, how, mask));
}

static SnStatus nnz(SnCall *call) {
    SnArray *mask = sn_array_nonzero(call->cx, sn_arg_array(call, 0));
    int last = sn_value_shape(call->args[0])->rank - 1;
    return sn_return_array(call, 0, sn_array_reduce(call->cx, SN_REDUCE_SUM, mask, 0, last));
}

static SnStatus dot(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *a = sn_arg_floats(call, 0);
    SN_TRY(sn_status_of(cx, a));
    SnArray *b = sn_arg_floats(call, 1);
    SN_TRY(sn_status_of(cx, b));
    const SnShape *shape = sn_array_shape(a);
    if (!sn_shape_equal(shape, sn_array_shape(b))) {
        if (call->nargin > 2 || !sn_shape_is_vector(shape) ||
            !sn_shape_is_vector(sn_array_shape(b)) || shape->count != sn_array_count(b)) {
            return sn_fail(cx, "MATLAB:dot:InputSizeMismatch", "A and B must be the same size.");
        }
        b = sn_array_reshape(cx, b, shape);
    }
    a = sn_array_is_known_real(a) ? a : sn_array_unary(cx, SN_OP_CONJ, a);
    SnReducing reducing;
    int index = 2;
    SN_TRY(sn_arg_reducing(call, sn_array_binary(cx, SN_OP_TIMES, a, b), &index, &reducing));
    SN_TRY(sn_arg_end(call, index));
    return sn_return_reduced(call, 0, &reducing,
                             sn_reduce(&reducing, SN_REDUCE_SUM, reducing.array));
}

#define SUM_HELP(name, meaning)                                \
    "S = " name "(A, dims)\nS = " name "(A, 'all')\nS = " name \
    "(..., 'omitnan', 'double' | 'native')\n" meaning

// clang-format off
static const SnBuiltin builtins[] = {
    {"sum", sum_or_product, {1, 4}, 1, .variant = SN_REDUCE_SUM,
     .help = SUM_HELP("sum", "The sum; by default along the first dimension that is not 1.")
             "\nExample:\n  result = sum([3 1 4 1 5])"},
    {"prod", sum_or_product, {1, 4}, 1, .variant = SN_REDUCE_PRODUCT,
     .help = SUM_HELP("prod", "The product of the elements.")
             "\nExample:\n  result = prod([3 1 4 1 5])"},
    {"mean", mean, {1, 6}, 1,
     .help = SUM_HELP("mean", "S = mean(..., 'Weights', W)\nThe average of the elements.")
             "\nExample:\n  result = mean([3 1 4 1 5])"},
    {"any", any_or_all, {1, 2}, 1, .variant = SN_REDUCE_ANY,
     .help = "tf = any(A, dims)\ntf = any(A, 'all')\nWhether some element is not zero.\n"
             "Example:\n  tf = any([1 0; 1 1], 1)"},
    {"all", any_or_all, {1, 2}, 1, .variant = SN_REDUCE_ALL,
     .help = "tf = all(A, dims)\ntf = all(A, 'all')\nWhether no element is zero.\n"
             "Example:\n  tf = all([1 0; 1 1], 1)"},
    {"nnz", nnz, {1, 1}, 1,
     .help = "n = nnz(A)\nThe number of elements that are not zero.\n"
             "Example:\n  n = nnz([1 0 2; 0 3 4])"},
    {"dot", dot, {2, 3}, 1,
     .help = "c = dot(A, B, dim)\nThe sum of conj(A) .* B.\n"
             "Example:\n  d = dot([1 2 3], [4 5 6])"},
};
// clang-format on
SN_BUILTIN_TABLE(sums, builtins);
