#include "builtins/arguments.h"
#include "builtins/ordering.h"
#include "value/container.h"
#include "value/index.h"
#include "vm/classes/instance.h"

typedef struct Order {
    int dim;
    int descending;
    bool moves_missing; /* to the other end from where they sort */
} Order;

static SnStatus return_in_order(SnCall *call, SnArray *positions, int dim) {
    SnContext *cx = call->cx;
    const SnShape *shape = sn_value_shape(call->args[0]);
    SnValue *linear = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, linear));
    SnLines lines = sn_lines_of(shape, dim, dim);
    SN_TRY(sn_value_from_array(cx, sn_array_linear_positions(cx, positions, lines), linear));
    SN_TRY(sn_value_index(cx, call->args[0], linear, 1, &call->results[0]));
    return sn_return_array(call, 1, positions);
}

typedef struct Word {
    SnChars chars;
    int64_t position;
    bool is_missing;
} Word;

static int compare_words(const void *a, const void *b) {
    return sn_chars_compare(((const Word *)a)->chars, ((const Word *)b)->chars);
}

/* Numbers in the order of the texts, and equal where those are. */
static SnArray *rank_texts(SnCall *call) {
    SnContext *cx = call->cx;
    const SnShape *shape = sn_value_shape(call->args[0]);
    Word *words = sn_scratch(cx, (size_t)shape->count + 1, sizeof *words);
    for (int64_t i = 0; words && i < shape->count; i++) {
        SnValue item = sn_container_items(call->args[0])[i];
        words[i] =
            (Word){.position = i,
                   .is_missing = call->args[0].kind == SN_VALUE_STRING && sn_item_is_missing(item)};
        if (words[i].is_missing) {
            continue;
        }
        if (!sn_value_has_class(item, SN_CHAR)) {
            sn_fail_argument(call, 0, "numbers, or a cell array of character vectors");
            return NULL;
        }
        if (sn_value_chars(cx, item, &words[i].chars) != SN_OK) {
            return NULL;
        }
    }
    void *elements = NULL;
    SnArray *ranks = words ? sn_array_new(cx, SN_F64, shape, &elements) : NULL;
    if (!ranks) {
        return NULL;
    }
    qsort(words, (size_t)shape->count, sizeof *words, compare_words);
    double rank = 0;
    for (int64_t i = 0; i < shape->count; i++) {
        rank += i > 0 && compare_words(&words[i - 1], &words[i]) != 0;
        ((double *)elements)[words[i].position] = words[i].is_missing ? NAN : rank;
    }
    return ranks;
}

/* Handles are ordered as their relational operators order them. */
static SnArray *rank_handles(SnCall *call) {
    SnValue *ranks = sn_value_slots(call->cx, 1);
    return ranks && sn_call_named(call, "sinter_identity", call->args, 1, ranks, 1) == SN_OK
               ? sn_value_array(call->cx, *ranks)
               : NULL;
}

static SnArray *keys_of(SnCall *call) {
    SnValue value = call->args[0];
    if (value.kind == SN_VALUE_CELL || value.kind == SN_VALUE_STRING) {
        return rank_texts(call);
    }
    return sn_class_of(value) && sn_class_of(value)->is_handle ? rank_handles(call)
                                                               : sn_arg_array(call, 0);
}

static SnArray *order_by_parts(SnContext *cx, SnArray *x, Order order, bool by_magnitude) {
    x = sn_array_as_float(cx, x);
    SnArray *major = sn_array_unary(cx, by_magnitude ? SN_OP_ABS : SN_OP_REAL, x);
    SnArray *minor = sn_array_unary(cx, by_magnitude ? SN_OP_ANGLE : SN_OP_IMAG, x);
    if (order.moves_missing) { /* negating both the keys and the direction moves only NaN */
        major = sn_array_unary(cx, SN_OP_UMINUS, major);
        minor = sn_array_unary(cx, SN_OP_UMINUS, minor);
    }
    return sn_array_order_by_keys(cx, major, minor, order.dim,
                                  order.descending != order.moves_missing);
}

static SnStatus parse_placement(SnCall *call, int index, const SnArray *keys, Order *order) {
    bool first = sn_arg_is_word(call, index, "first");
    if (first || sn_arg_is_word(call, index, "last")) {
        order->moves_missing = first != order->descending && sn_type_is_float(sn_array_class(keys));
    } else if (index < call->nargin && !sn_arg_is_word(call, index, "auto")) {
        return sn_fail_argument(call, index, "'auto', 'first' or 'last'");
    }
    return SN_OK;
}

static SnStatus sort_numbers(SnCall *call, SnArray *x, Order order, int method) {
    SnContext *cx = call->cx;
    bool is_complex = false;
    SN_TRY(sn_array_is_complex(cx, x, &is_complex));
    bool by_real = sn_arg_is_word(call, method, "real");
    bool by_magnitude = sn_arg_is_word(call, method, "abs");
    if (method < call->nargin && !by_real && !by_magnitude &&
        !sn_arg_is_word(call, method, "auto")) {
        return sn_fail_argument(call, method, "'auto', 'real' or 'abs'");
    }
    if (is_complex || by_magnitude || order.moves_missing) {
        return return_in_order(
            call, order_by_parts(cx, x, order, is_complex ? !by_real : by_magnitude), order.dim);
    }
    SnArray *positions = NULL;
    bool indexes = !sn_value_is_array(call->args[0]);
    x = sn_array_sort(cx, x, order.dim, order.descending,
                      indexes || call->nargout > 1 ? &positions : NULL);
    SN_TRY(sn_status_of(cx, x));
    if (indexes) {
        return return_in_order(call, positions, order.dim);
    }
    SN_TRY(sn_return_array(call, 0, x));
    return call->nargout > 1 ? sn_return_array(call, 1, positions) : SN_OK;
}

static SnStatus sort(SnCall *call) {
    SnValue value = call->args[0];
    const SnShape *shape = sn_value_shape(value);
    Order order = {0};
    int index = 1;
    int method = call->nargin;
    int placement = call->nargin;
    SN_TRY(sn_arg_optional_dim(call, &index, shape, &order.dim));
    SN_TRY(SN_ARG_OPTIONS(call, index, {"ascend", &order.descending, false},
                          {"descend", &order.descending, true},
                          {"ComparisonMethod", &method, SN_OPTION_VALUE},
                          {"MissingPlacement", &placement, SN_OPTION_VALUE}));
    SnArray *keys = keys_of(call);
    SN_TRY(sn_status_of(call->cx, keys));
    SN_TRY(parse_placement(call, placement, keys, &order));
    if (shape->count == 0 || sn_extent(shape, order.dim) == 1) {
        SN_TRY(sn_return_value(call, 0, value));
        return sn_return_array(call, 1, sn_array_fill(call->cx, sn_scalar_f64(1), shape));
    }
    return sort_numbers(call, keys, order, method);
}

static SnStatus distinct_texts(SnCall *call) {
    SnValue texts = call->args[0];
    SN_TRY(texts.kind == SN_VALUE_CELL ? SN_OK : sn_fail_argument(call, 0, "a cell array"));
    const double *ranks = sn_array_read_as(call->cx, rank_texts(call), SN_F64);
    SnValue *chosen =
        ranks ? sn_scratch(call->cx, (size_t)sn_value_count(texts), sizeof *chosen) : NULL;
    SN_TRY(sn_status_of(call->cx, chosen));
    int64_t count = 0;
    for (int64_t i = sn_value_count(texts) - 1; i >= 0; i--) { /* so that the first stays */
        chosen[(int64_t)ranks[i]] = sn_container_items(texts)[i];
        count = SN_MAX(count, (int64_t)ranks[i] + 1);
    }
    SnShape column = sn_shape_matrix(count, 1);
    return sn_container_from(call->cx, SN_VALUE_CELL, &column, chosen, call->results);
}

static SnStatus ranked(SnCall *call) {
    SnArray *columns = sn_arg_matrix(call, 0);
    int64_t first = 0;
    int64_t last = 0;
    SN_TRY(sn_status_of(call->cx, columns));
    SN_TRY(sn_arg_count(call, 1, &first));
    SN_TRY(sn_arg_count(call, 2, &last));
    if (first < 1 || last < first || last > sn_array_extent(columns, 0)) {
        return sn_fail_argument(call, 1, "the start of a range of rows");
    }
    SnSpan ranks = {first - 1, 1, last - first + 1};
    return sn_return_array(call, 0, sn_array_ranked(call->cx, columns, 0, ranks));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sort", sort, {1, 7}, 2,
     .help = "[B, order] = sort(A, dim, 'descend')\n"
             "B = sort(A, 'ComparisonMethod', 'abs', 'MissingPlacement', 'first' | 'last')\n"
             "Sorts numbers or texts. Equal elements keep their order, and NaN is above every "
             "number.\n"
             "Example:\n  [B, order] = sort([3 1 2], 'descend')"},
    {"sinter_distinct_texts", distinct_texts, {1, 1}, 1,
     .help = "C = sinter_distinct_texts(A)\nA sorted column of the distinct texts in a cell array."},
    {"sinter_ranked", ranked, {3, 3}, 1,
     .help = "B = sinter_ranked(A, first, last)\nThose rows of sort(A, 1), with less sorting."},
};
// clang-format on
SN_BUILTIN_TABLE(sorting, builtins);
