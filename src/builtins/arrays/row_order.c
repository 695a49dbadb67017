/* The order of a matrix's rows: what `sortrows` stands on. It sorts stably by the last key first.
 * Neighbouring columns of small whole numbers, such as a mesh's, become the digits of one key. */
#include "builtins/arguments.h"
#include "builtins/arrays/row_ties.h"
#include "builtins/arrays/whole_range.h"
#include "builtins/compose.h"

#include <inttypes.h>
#include <math.h>

typedef struct Digit {
    const double *numbers; /* NULL, with a base of Inf, if the column is no digit */
    double origin;         /* the number that comes first */
    double base;
} Digit;

static Digit survey(const double *numbers, int64_t count, bool descends) {
    SnWholeRange range = sn_whole_range(numbers, count);
    if (range.size == 0) {
        return (Digit){.base = INFINITY};
    }
    int64_t origin = range.least + (descends ? range.size - 1 : 0);
    return (Digit){numbers, (double)origin, (double)range.size};
}

typedef struct Ordering {
    SnContext *cx;
    SnArray *order; /* NULL until the first sort */
    int64_t count;
    SnArray *packed; /* the digits since the last sort, or NULL */
    int64_t *keys;
    double range;
} Ordering;

static SnStatus sort_by(Ordering *ordering, SnArray *keys, bool descends) {
    SnContext *cx = ordering->cx;
    SnArray *earlier = ordering->order;
    SnArray *within = NULL;
    keys = earlier ? sn_array_gather(cx, keys, earlier) : keys;
    SN_TRY(sn_status_of(cx, sn_array_sort(cx, keys, 0, descends, &within)));
    ordering->order = earlier ? sn_array_gather(cx, earlier, within) : within;
    return sn_status_of(cx, ordering->order);
}

static SnStatus sort_by_digits(Ordering *ordering) {
    SnArray *packed = ordering->packed;
    ordering->packed = NULL;
    return packed ? sort_by(ordering, packed, false) : SN_OK;
}

static SnStatus add_digit(Ordering *ordering, Digit digit) {
    bool is_first = !ordering->packed;
    if (is_first) {
        SnShape shape = sn_shape_matrix(ordering->count, 1);
        ordering->packed = sn_array_new(ordering->cx, SN_I64, &shape, (void **)&ordering->keys);
        ordering->range = 1;
        SN_TRY(sn_status_of(ordering->cx, ordering->packed));
    }
    int64_t *keys = ordering->keys;
    double weight = ordering->range;
    for (int64_t i = 0, count = ordering->count; i < count; i++) {
        int64_t value = (int64_t)(fabs(digit.numbers[i] - digit.origin) * weight);
        keys[i] = is_first ? value : keys[i] + value;
    }
    ordering->range *= digit.base;
    return SN_OK;
}

static SnStatus add_column(Ordering *ordering, SnArray *column, bool descends, bool may_pack) {
    SN_TRY(sn_status_of(ordering->cx, column));
    Digit digit = {.base = INFINITY};
    if (may_pack) {
        const double *numbers = sn_array_read_as(ordering->cx, column, SN_F64);
        SN_TRY(sn_status_of(ordering->cx, numbers));
        digit = survey(numbers, ordering->count, descends);
    }
    SN_TRY(ordering->range * digit.base < 0x1p53 ? SN_OK : sort_by_digits(ordering));
    return digit.numbers ? add_digit(ordering, digit) : sort_by(ordering, column, descends);
}

/* Keeps only what the next column needs, so that memory does not grow with their number. */
static SnStatus add_column_in_scope(Ordering *ordering, SnArray *matrix, int64_t column,
                                    bool may_pack) {
    SnContext *cx = ordering->cx;
    Ordering before = *ordering;
    SnScope scope = sn_scope_open(cx);
    SnArray *keys = sn_array_span(cx, matrix, 1, (SnSpan){llabs(column) - 1, 1, 1});
    SnStatus status = add_column(ordering, keys, column < 0, may_pack);
    sn_array_retain(ordering->order);
    sn_array_retain(ordering->packed);
    sn_array_release(cx, before.order);
    sn_array_release(cx, before.packed);
    return sn_scope_leave(cx, scope, status);
}

/* A key that is not a small whole number seldom ties. */
static SnStatus try_first_key(SnContext *cx, SnArray *matrix, SnIntegers columns, SnArray **order) {
    if (sn_array_class(matrix) != SN_F64) {
        return SN_OK;
    }
    SnArray *keys = sn_array_span(cx, matrix, 1, (SnSpan){llabs(columns.items[0]) - 1, 1, 1});
    const double *numbers = sn_array_read_as(cx, keys, SN_F64);
    SN_TRY(sn_status_of(cx, numbers));
    bool is_digit = sn_whole_range(numbers, sn_array_count(keys)).size > 0;
    return is_digit ? SN_OK : sn_order_by_first_key(cx, matrix, columns, order);
}

static SnStatus return_order(SnCall *call, Ordering *ordering, SnArray *matrix,
                             SnIntegers columns) {
    bool may_pack = columns.count > 1 && !sn_array_prefers_gpu(matrix);
    SnArray *order = NULL;
    SN_TRY(may_pack && columns.count > 2 ? try_first_key(call->cx, matrix, columns, &order)
                                         : SN_OK);
    if (order) {
        return sn_return_array(call, 0, order);
    }
    for (int64_t k = columns.count - 1; k >= 0; k--) {
        SN_TRY(add_column_in_scope(ordering, matrix, columns.items[k], may_pack));
    }
    Ordering last = *ordering;
    SN_TRY(sort_by_digits(&last));
    return sn_return_array(call, 0, last.order);
}

static SnStatus row_order(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *matrix = sn_arg_matrix(call, 0);
    SnIntegers columns = {0};
    bool is_complex = false;
    SN_TRY(sn_array_is_complex(cx, matrix, &is_complex));
    SN_TRY(is_complex ? sn_fail_argument(call, 0, "real") : sn_arg_integers(call, 1, &columns));
    for (int64_t k = 0; k < columns.count; k++) {
        if (columns.items[k] == 0 || llabs(columns.items[k]) > sn_array_extent(matrix, 1)) {
            return sn_fail(cx, "MATLAB:sortrows:COLmismatchX",
                           "The columns to sort by must be from 1 to %" PRId64 ", or negated.",
                           sn_array_extent(matrix, 1));
        }
    }
    Ordering ordering = {cx, .count = sn_array_extent(matrix, 0), .range = 1};
    if (ordering.count < 2 || columns.count == 0) {
        return sn_return_array(call, 0, sn_array_counting(cx, 1, ordering.count, 0));
    }
    SnStatus status = return_order(call, &ordering, matrix, columns);
    sn_array_release(cx, ordering.order);
    sn_array_release(cx, ordering.packed);
    return status;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_row_order", row_order, {2, 2}, 1,
     .help = "order = sinter_row_order(A, columns)\n"
             "The order that sortrows gives to the rows of a real matrix."},
};
// clang-format on
SN_BUILTIN_TABLE(row_order, builtins);
