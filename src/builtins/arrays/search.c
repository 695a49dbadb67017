/* Finding elements. */
#include "builtins/arguments.h"
#include "builtins/compose.h"

#include <math.h>
#include <string.h>

/* Searches a stored mask only as far as it must, and a pending one without storing it. */
static SnArray *find_first(SnContext *cx, SnArray *mask) {
    int64_t count = sn_array_count(mask);
    const uint8_t *stored = sn_array_peek(mask);
    double position = 0;
    if (stored) {
        const uint8_t *found = memchr(stored, 1, (size_t)count);
        position = found ? (double)(found - stored + 1) : 0;
    } else {
        SnArray *positions =
            sn_array_reshape(cx, sn_array_range(cx, 1, 1, count), sn_array_shape(mask));
        SnArray *hits = sn_array_where(cx, mask, positions, sn_array_number(cx, INFINITY));
        SnArray *least =
            sn_array_reduce(cx, SN_REDUCE_MIN, hits, 0, sn_array_shape(mask)->rank - 1);
        const double *first = sn_array_read_as(cx, least, SN_F64);
        if (!first) {
            return NULL;
        }
        position = isinf(*first) ? 0 : *first;
    }
    return sn_array_counting(cx, (int64_t)position, position > 0, 0);
}

/* Doubles at hand need no mask, so the search takes only as long as their leading zeros. */
static SnArray *find_first_double(SnContext *cx, const double *numbers, int64_t count) {
    int64_t zeros = 0;
    while (zeros < count && numbers[zeros] == 0) {
        zeros++;
    }
    return sn_array_counting(cx, zeros + 1, zeros < count, 0);
}

static SnArray *find_some(SnContext *cx, SnArray *x, int64_t most, bool last) {
    if (most == 1 && !last && x && sn_array_peek(x) && sn_array_type(x) == SN_F64) {
        return find_first_double(cx, sn_array_peek(x), sn_array_count(x));
    }
    SnArray *mask = sn_array_nonzero(cx, x);
    if (most == 1 && !last && mask && sn_array_count(mask) > 0) {
        return find_first(cx, mask);
    }
    SnArray *found = sn_array_find(cx, mask);
    if (!found || sn_array_count(found) <= most) {
        return found;
    }
    return sn_array_span(cx, found, 0, (SnSpan){last ? sn_array_count(found) - most : 0, 1, most});
}

static SnStatus find(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *x = sn_arg_array(call, 0);
    double most = INFINITY;
    int last = false;
    if (call->nargin > 1) {
        SN_TRY(sn_arg_number(call, 1, &most));
    }
    if (most < 1 || most != floor(most)) {
        return sn_fail_argument(call, 1, "a positive whole number");
    }
    SN_TRY(SN_ARG_OPTIONS(call, 2, {"first", &last, false}, {"last", &last, true}));
    SnArray *found = find_some(cx, x, (int64_t)fmin(most, 0x1p62), last);
    SN_TRY(sn_status_of(cx, found));
    const SnShape *shape = sn_array_shape(x);
    if (sn_array_count(found) == 0 && (shape->count == 1 || sn_shape_is_null(shape))) {
        found = sn_array_as_matrix(cx, found, 0, 0);
    } else if (shape->rank == 2 && shape->extents[0] == 1) {
        found = sn_array_along(cx, found, 1);
    }
    if (call->nargout <= 1) {
        return sn_return_array(call, 0, found);
    }
    SnArray *row = NULL;
    SN_TRY(sn_return_array(call, 1, sn_array_split_positions(cx, found, shape->extents[0], &row)));
    SN_TRY(sn_return_array(call, 0, row));
    return call->nargout > 2 ? sn_return_array(call, 2, sn_array_gather(cx, x, found)) : SN_OK;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"find", find, {1, 3}, 3,
     .help = "k = find(X)\nk = find(X, n, 'last')\n[row, column, value] = find(X)\n"
             "The positions of the elements that are not zero; at most n of them.\n"
             "Example:\n  k = find([0 3 0 5])"},
};
// clang-format on
SN_BUILTIN_TABLE(searching, builtins);
