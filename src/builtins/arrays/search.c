/* Finding elements. */
#include "builtins/arrays/search.h"

#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "value/sparse/sparse.h"

#include <math.h>
#include <string.h>

/* Searches a stored mask only as far as it must, and a pending one without storing it. */
static SnArray *find_one(SnContext *cx, SnArray *mask, bool last) {
    int64_t count = sn_array_count(mask);
    const uint8_t *stored = sn_array_peek(mask);
    double position = 0;
    if (stored) {
        const uint8_t *found =
            last ? memrchr(stored, 1, (size_t)count) : memchr(stored, 1, (size_t)count);
        position = found ? (double)(found - stored + 1) : 0;
    } else {
        SnArray *positions =
            sn_array_reshape(cx, sn_array_range(cx, 1, 1, count), sn_array_shape(mask));
        SnArray *hits =
            sn_array_where(cx, mask, positions, sn_array_number(cx, last ? 0 : INFINITY));
        SnArray *extreme = sn_array_reduce(cx, last ? SN_REDUCE_MAX : SN_REDUCE_MIN, hits, 0,
                                           sn_array_shape(mask)->rank - 1);
        const double *found = sn_array_read_as(cx, extreme, SN_F64);
        if (!found) {
            return NULL;
        }
        position = isinf(*found) ? 0 : *found;
    }
    return sn_array_counting(cx, (int64_t)position, position > 0, 0);
}

/* Doubles at hand need no mask, so the search takes only as long as the zeros at that end. */
static SnArray *find_one_double(SnContext *cx, const double *numbers, int64_t count, bool last) {
    int64_t zeros = 0;
    while (zeros < count && numbers[last ? count - 1 - zeros : zeros] == 0) {
        zeros++;
    }
    return sn_array_counting(cx, last ? count - zeros : zeros + 1, zeros < count, 0);
}

SnArray *sn_finding_limit(SnContext *cx, SnFinding finding, SnArray *found) {
    if (!found || sn_array_count(found) <= finding.most) {
        return found;
    }
    int64_t start = finding.last ? sn_array_count(found) - finding.most : 0;
    return sn_array_span(cx, found, 0, (SnSpan){start, 1, finding.most});
}

static SnArray *find_some(SnContext *cx, SnArray *x, SnFinding finding) {
    if (finding.most == 1 && sn_array_peek(x) && sn_array_type(x) == SN_F64) {
        return find_one_double(cx, sn_array_peek(x), sn_array_count(x), finding.last);
    }
    SnArray *mask = sn_array_nonzero(cx, x);
    if (finding.most == 1 && mask && sn_array_count(mask) > 0) {
        return find_one(cx, mask, finding.last);
    }
    return sn_finding_limit(cx, finding, sn_array_find(cx, mask));
}

SnStatus sn_arg_finding(SnCall *call, SnFinding *finding) {
    double most = INFINITY;
    if (call->nargin > 1) {
        SnValue args[] = {call->args[0], call->args[1]};
        SnCall with_full = *call;
        with_full.args = args;
        SN_TRY(sn_value_make_full(call->cx, &args[1]));
        SN_TRY(sn_arg_number(&with_full, 1, &most));
    }
    *finding = (SnFinding){(int64_t)fmax(fmin(most, 0x1p62), 0), false};
    if (most < 1 || most != floor(most)) {
        return sn_fail_argument(call, 1, "a positive whole number");
    }
    return SN_ARG_OPTIONS(call, 2, {"first", &finding->last, false},
                          {"last", &finding->last, true});
}

SnArray *sn_finding_arrange(SnContext *cx, const SnShape *searched, SnArray *found) {
    if (found && sn_array_count(found) == 0 &&
        (searched->count == 1 || sn_shape_is_null(searched))) {
        return sn_array_as_matrix(cx, found, 0, 0);
    }
    return searched->rank == 2 && searched->extents[0] == 1 ? sn_array_along(cx, found, 1) : found;
}

static SnStatus find(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *x = sn_arg_array(call, 0);
    SN_TRY(sn_status_of(cx, x));
    SnFinding finding;
    SN_TRY(sn_arg_finding(call, &finding));
    const SnShape *shape = sn_array_shape(x);
    SnArray *found = sn_finding_arrange(cx, shape, find_some(cx, x, finding));
    SN_TRY(sn_status_of(cx, found));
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
