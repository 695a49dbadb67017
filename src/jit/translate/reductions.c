/* Reductions of small arrays, whose terms the engine too takes in order. */
#include "jit/translate/builtins.h"

static bool is_vector(SnKind kind) {
    return sn_kind_count(kind) > 0 && (kind.rows == 1 || kind.columns == 1);
}

/* The first argument as doubles, which it must be unless it is logical. */
static bool get_terms(const SnJitCall *call, int position, SnNumbers *terms) {
    if (!sn_jit_argument(call, position, terms) || sn_kind_count(terms->kind) == 0 ||
        (terms->kind.type != SN_F64 && terms->kind.type != SN_BOOL)) {
        return false;
    }
    for (int i = 0; i < sn_kind_count(terms->kind); i++) {
        terms->parts[i] = convert(call->t->b, terms->parts[i], SN_F64);
    }
    terms->kind = sn_kind_matrix(SN_F64, terms->kind.rows, terms->kind.columns);
    return true;
}

static bool get_doubles(const SnJitCall *call, int position, SnNumbers *terms) {
    return sn_jit_argument(call, position, terms) && terms->kind.type == SN_F64 &&
           get_terms(call, position, terms);
}

/* Along `dim`, or by default along the first extent that is not 1. */
static SnNumbers reduced(SnBuilder *b, SnOp op, const SnNumbers *terms, int64_t dim) {
    SnKind kind = terms->kind;
    bool is_down = dim == 0 ? kind.rows > 1 : dim == 1;
    SnNumbers result = {
        .kind = sn_kind_matrix(kind.type, is_down ? 1 : kind.rows, is_down ? kind.columns : 1)};
    for (int i = 0; i < sn_kind_count(kind); i++) {
        SnRef *total = &result.parts[is_down ? i / kind.rows : i % kind.rows];
        *total = *total ? sn_ir_binary(b, op, *total, terms->parts[i]) : terms->parts[i];
    }
    /* As in the engine, a sum of several terms is never -0. */
    int count = sn_kind_count(result.kind);
    for (int i = 0; op == SN_OP_PLUS && count < sn_kind_count(kind) && i < count; i++) {
        result.parts[i] = plus(b, result.parts[i], 0);
    }
    return result;
}

/* The dimension is the last argument, unless there is only one. */
static bool reduce(const SnJitCall *call, SnOp op, const SnNumbers *terms) {
    int64_t dim = 0;
    if (call->site->nargin > 1 &&
        !sn_jit_constant_argument(call, call->site->nargin - 1, 2, &dim)) {
        return false;
    }
    *call->results = reduced(call->t->b, op, terms, dim);
    return true;
}

static bool sum(const SnJitCall *call) {
    SnNumbers terms;
    return get_terms(call, 0, &terms) && reduce(call, SN_OP_PLUS, &terms);
}

static bool prod(const SnJitCall *call) {
    SnNumbers terms;
    return get_doubles(call, 0, &terms) && reduce(call, SN_OP_TIMES, &terms);
}

static bool mean(const SnJitCall *call) {
    SnNumbers terms;
    if (!get_terms(call, 0, &terms) || !reduce(call, SN_OP_PLUS, &terms)) {
        return false;
    }
    int lines = sn_kind_count(call->results->kind);
    SnRef count = sn_ir_float(call->t->b, SN_F64, (double)sn_kind_count(terms.kind) / lines);
    for (int i = 0; i < lines; i++) {
        call->results->parts[i] = divide(call->t->b, call->results->parts[i], count);
    }
    return true;
}

/* Each term becomes whether it is not 0. NaN is left to the builtin. */
static bool get_truths(const SnJitCall *call, SnNumbers *truths) {
    SnBuilder *b = call->t->b;
    if (!sn_jit_argument(call, 0, truths) || sn_kind_count(truths->kind) == 0 ||
        sn_type_is_complex(truths->kind.type)) {
        return false;
    }
    for (int i = 0; i < sn_kind_count(truths->kind); i++) {
        if (sn_type_is_float(sn_ir_type(b, truths->parts[i]))) {
            sn_jit_require(call->t, invert(b, is_nan(b, truths->parts[i])));
        }
        truths->parts[i] = convert(b, truths->parts[i], SN_BOOL);
    }
    truths->kind = sn_kind_matrix(SN_BOOL, truths->kind.rows, truths->kind.columns);
    return true;
}

static bool any(const SnJitCall *call) {
    SnNumbers truths;
    return get_truths(call, &truths) && reduce(call, SN_OP_BIT_OR, &truths);
}

static bool all(const SnJitCall *call) {
    SnNumbers truths;
    return get_truths(call, &truths) && reduce(call, SN_OP_BIT_AND, &truths);
}

static bool nnz(const SnJitCall *call) {
    SnNumbers truths;
    if (!get_truths(call, &truths)) {
        return false;
    }
    SnRef count = sn_jit_index(call->t, 0);
    for (int i = 0; i < sn_kind_count(truths.kind); i++) {
        count = add(call->t->b, count, convert(call->t->b, truths.parts[i], SN_INDEX));
    }
    *call->results = (SnNumbers){sn_kind_whole(0, sn_kind_count(truths.kind)), {count}};
    return true;
}

/* min and max, of one array: `max(A)` or `max(A, [], dim)`. */
static bool extreme(const SnJitCall *call) {
    SnBuilder *b = call->t->b;
    SnNumbers terms;
    SnNumbers nothing;
    bool has_dim = call->site->nargin == 3 && sn_jit_argument(call, 1, &nothing) &&
                   sn_kind_count(nothing.kind) == 0;
    if ((call->site->nargin > 1 && !has_dim) || !get_doubles(call, 0, &terms) ||
        !reduce(call, call->site->callee.builtin->op, &terms)) {
        return false;
    }
    if (call->site->nargout < 2 || !sn_kind_is_scalar(call->results->kind)) {
        return call->site->nargout < 2;
    }
    SnRef position = sn_jit_index(call->t, 1);
    for (int i = sn_kind_count(terms.kind); i > 0; i--) {
        position = choose(b, equal(b, terms.parts[i - 1], call->results->parts[0]),
                          sn_jit_index(call->t, i), position);
    }
    /* Of two zeros, the builtin gives the one at that position. */
    SnRef value = terms.parts[0];
    for (int i = 1; i < sn_kind_count(terms.kind); i++) {
        value = choose(b, is(b, position, i + 1), terms.parts[i], value);
    }
    sn_jit_require(call->t, equal(b, bits_of(b, value), bits_of(b, call->results->parts[0])));
    call->results[1] = (SnNumbers){sn_kind_whole(1, sn_kind_count(terms.kind)), {position}};
    return true;
}

static bool sum_products(const SnJitCall *call, int second) {
    SnNumbers x;
    SnNumbers y;
    if (!get_doubles(call, 0, &x) || !get_doubles(call, second, &y) || !is_vector(x.kind) ||
        !is_vector(y.kind) || sn_kind_count(x.kind) != sn_kind_count(y.kind)) {
        return false;
    }
    for (int i = 0; i < sn_kind_count(x.kind); i++) {
        x.parts[i] = multiply(call->t->b, x.parts[i], y.parts[i]);
    }
    *call->results = reduced(call->t->b, SN_OP_PLUS, &x, 0);
    return true;
}

static bool dot(const SnJitCall *call) {
    return sum_products(call, 1);
}

/* Where the squares may have overflowed or underflowed, the builtin scales them. */
static bool euclidean_norm(const SnJitCall *call) {
    SnBuilder *b = call->t->b;
    if (!sum_products(call, 0)) {
        return false;
    }
    SnRef *total = call->results->parts;
    sn_jit_require(call->t, both(b, is_above(b, *total, 0x1p-800), is_finite(b, *total)));
    *total = root(b, *total);
    return true;
}

static bool norm(const SnJitCall *call) {
    SnBuilder *b = call->t->b;
    SnNumbers terms;
    SnScalar power = sn_scalar_f64(2);
    if (call->site->nargin > 1 && !(get_doubles(call, 1, &terms) && sn_kind_is_scalar(terms.kind) &&
                                    sn_ir_known(b, terms.parts[0], &power))) {
        return false;
    }
    if (power.as.f64 != 1 && power.as.f64 != INFINITY) {
        return power.as.f64 == 2 && euclidean_norm(call);
    }
    if (!get_doubles(call, 0, &terms) || !is_vector(terms.kind)) {
        return false;
    }
    for (int i = 0; i < sn_kind_count(terms.kind); i++) {
        sn_jit_require(call->t, invert(b, is_nan(b, terms.parts[i])));
        terms.parts[i] = magnitude(b, terms.parts[i]);
    }
    *call->results = reduced(b, power.as.f64 == 1 ? SN_OP_PLUS : SN_OP_MAX, &terms, 0);
    return true;
}

const SnTranslation sn_jit_reductions[] = {
    {"sum", 1, 2, .translate = sum},
    {"prod", 1, 2, .translate = prod},
    {"mean", 1, 2, .translate = mean},
    {"any", 1, 2, .translate = any},
    {"all", 1, 2, .translate = all},
    {"nnz", 1, 1, .translate = nnz},
    {"min max", 1, 3, extreme, .further_results = 1},
    {"dot", 2, 2, .translate = dot},
    {"norm", 1, 2, .translate = norm},
    {0},
};
