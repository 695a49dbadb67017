/* Builtins that measure arrays, or count through them. */
#include "jit/translate/builtins.h"

enum {
    GREATEST_MODEST = 1 << 24
};

/* As `end` in subscript `position` of `count` would measure the first argument. */
static bool measure(const SnJitCall *call, int32_t position, int32_t count, SnNumbers *extent) {
    SnTranslator *t = call->t;
    int32_t index = call->site->arguments[0].index;
    SnNumbers value;
    SnIndexing indexing = {.count = count};
    if (sn_jit_kind_of(t, index).form == SN_NUMBERS ||
        sn_kind_is_scalar(sn_jit_seen_kind(t, index))) {
        indexing.numbers = sn_jit_argument(call, 0, &value) ? &value : NULL;
    } else {
        indexing.route = sn_jit_route_of(t, index);
    }
    return sn_jit_measure(t, indexing, position, extent);
}

static bool numel(const SnJitCall *call) {
    return measure(call, 0, 1, call->results);
}

/* Of a matrix, which has nothing beyond its columns. */
static bool measure_matrix(const SnJitCall *call, SnNumbers *rows, SnNumbers *columns) {
    SnNumbers pages;
    if (!measure(call, 0, 3, rows) || !measure(call, 1, 3, columns) ||
        !measure(call, 2, 3, &pages)) {
        return false;
    }
    sn_jit_require(call->t, is(call->t->b, pages.parts[0], 1));
    return true;
}

static bool size(const SnJitCall *call) {
    int64_t dim = 0;
    if (call->site->nargin == 2) {
        return call->site->nargout == 1 && sn_jit_constant_argument(call, 1, SN_VIEW_RANK, &dim) &&
               measure(call, (int32_t)dim - 1, (int32_t)dim + 1, call->results);
    }
    SnNumbers extents[2];
    if (call->site->nargout == 1) {
        if (sn_jit_seen(call->t)->result.columns != 2 ||
            !measure_matrix(call, &extents[0], &extents[1])) {
            return false;
        }
        *call->results = (SnNumbers){sn_kind_matrix(SN_F64, 1, 2),
                                     {sn_jit_element(call->t, &extents[0], 0).re,
                                      sn_jit_element(call->t, &extents[1], 0).re}};
        return true;
    }
    bool is_done = true;
    for (int i = 0; is_done && i < call->site->nargout; i++) {
        is_done = measure(call, i, call->site->nargout, &call->results[i]);
    }
    return is_done;
}

static bool ndims(const SnJitCall *call) {
    SnNumbers extents[2];
    *call->results = sn_jit_whole_constant(call->t, 2);
    return measure_matrix(call, &extents[0], &extents[1]);
}

static bool ismatrix(const SnJitCall *call) {
    return ndims(call) && sn_jit_give(call, SN_BOOL, truth(call->t->b, true));
}

static bool length(const SnJitCall *call) {
    SnBuilder *b = call->t->b;
    SnNumbers rows;
    SnNumbers columns;
    if (!measure_matrix(call, &rows, &columns)) {
        return false;
    }
    SnRef shorter = lesser(b, rows.parts[0], columns.parts[0]);
    SnRef longer = greater(b, rows.parts[0], columns.parts[0]);
    double least = rows.kind.low * columns.kind.low > 0 ? fmax(rows.kind.low, columns.kind.low) : 0;
    *call->results = (SnNumbers){sn_kind_whole(least, fmax(rows.kind.high, columns.kind.high)),
                                 {choose(b, is(b, shorter, 0), shorter, longer)}};
    return true;
}

/* isempty and isscalar. */
static bool has_count(const SnJitCall *call) {
    return numel(call) && sn_jit_give(call, SN_BOOL,
                                      is(call->t->b, call->results->parts[0],
                                         call->site->callee.builtin->variant));
}

/* isrow and iscolumn. */
static bool is_flat(const SnJitCall *call) {
    SnNumbers extents[2];
    return measure_matrix(call, &extents[0], &extents[1]) &&
           sn_jit_give(call, SN_BOOL,
                       is(call->t->b, extents[call->site->callee.builtin->variant].parts[0], 1));
}

static bool isvector(const SnJitCall *call) {
    SnBuilder *b = call->t->b;
    SnNumbers rows;
    SnNumbers columns;
    return measure_matrix(call, &rows, &columns) &&
           sn_jit_give(call, SN_BOOL,
                       either(b, is(b, rows.parts[0], 1), is(b, columns.parts[0], 1)));
}

/* A double that is a whole number from 1 to 2^24, as an INDEX. A product of two stays exact. */
static SnRef modest_whole(SnTranslator *t, const SnNumbers *numbers, int offset) {
    SnNumbers whole = sn_kind_is_scalar(numbers->kind)
                          ? *numbers
                          : (SnNumbers){sn_kind_scalar(SN_F64), {numbers->parts[offset]}};
    sn_jit_make_whole(t, &whole);
    sn_jit_confine(t, &whole, 1, GREATEST_MODEST);
    return whole.parts[0];
}

/* The size of a matrix, and then scalars. */
static bool get_modest_wholes(const SnJitCall *call, SnRef *wholes) {
    SnNumbers arguments[3];
    for (int i = 0; i < call->site->nargin; i++) {
        if (!sn_jit_argument(call, i, &arguments[i]) || arguments[i].kind.type != SN_F64 ||
            arguments[i].kind.rows != 1 || arguments[i].kind.columns != 1 + (i == 0)) {
            return false;
        }
    }
    for (int i = 0; i <= call->site->nargin; i++) {
        wholes[i] = modest_whole(call->t, &arguments[SN_MAX(i - 1, 0)], i == 1);
    }
    return true;
}

static bool sub2ind(const SnJitCall *call) {
    SnBuilder *b = call->t->b;
    SnRef wholes[4] = {0};
    if (!get_modest_wholes(call, wholes)) {
        return false;
    }
    sn_jit_require(call->t,
                   both(b, at_most(b, wholes[2], wholes[0]), at_most(b, wholes[3], wholes[1])));
    *call->results =
        (SnNumbers){sn_kind_whole(1, (double)GREATEST_MODEST * GREATEST_MODEST),
                    {add(b, wholes[2], multiply(b, wholes[0], plus(b, wholes[3], -1)))}};
    return true;
}

static bool ind2sub(const SnJitCall *call) {
    SnBuilder *b = call->t->b;
    SnRef wholes[3] = {0};
    if (call->site->nargout != 2 || !get_modest_wholes(call, wholes)) {
        return false;
    }
    sn_jit_require(call->t, at_most(b, wholes[2], multiply(b, wholes[0], wholes[1])));
    sn_jit_check(call->t);
    SnRef column = divide(b, plus(b, wholes[2], -1), wholes[0]);
    SnKind kind = sn_kind_whole(1, GREATEST_MODEST);
    call->results[0] = (SnNumbers){kind, {subtract(b, wholes[2], multiply(b, column, wholes[0]))}};
    call->results[1] = (SnNumbers){kind, {plus(b, column, 1)}};
    return true;
}

const SnTranslation sn_jit_shapes[] = {
    {"numel", 1, 1, .translate = numel},
    {"size", 1, 2, size, .further_results = SN_JIT_MOST_RESULTS},
    {"ndims", 1, 1, .translate = ndims},
    {"ismatrix", 1, 1, .translate = ismatrix},
    {"length", 1, 1, .translate = length},
    {"isempty isscalar", 1, 1, .translate = has_count},
    {"isrow iscolumn", 1, 1, .translate = is_flat},
    {"isvector", 1, 1, .translate = isvector},
    {"sub2ind", 3, 3, .translate = sub2ind},
    {"ind2sub", 2, 2, ind2sub, .further_results = 1},
    {0},
};
