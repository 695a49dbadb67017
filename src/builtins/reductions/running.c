/* Running totals, and differences. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "builtins/reductions/integer_scans.h"
#include "device/loops.h"

#include <math.h>
#include <string.h>

/* Turns an element into the running value at its place. */
static SnStatus step(SnContext *cx, SnOp op, SnScalar before, SnScalar *element) {
    SnType type = element->type;
    SN_TRY(sn_scalar_apply(cx, op, (SnScalar[]){before, *element}, element));
    element->type = type; /* a complex result that narrowed has zeros for its other part */
    return SN_OK;
}

/* Any class, one element after another, with the operation's own rounding and saturation. */
static SnArray *scan_in_turn(SnContext *cx, SnOp op, SnArray *x, int dim) {
    const void *source = sn_array_read(cx, x);
    SnType type = sn_array_type(x);
    void *elements = NULL;
    SnArray *result = source ? sn_array_new(cx, type, sn_array_shape(x), &elements) : NULL;
    SnLines lines = sn_lines_of(sn_array_shape(x), dim, dim);
    int64_t page = lines.inner * lines.length;
    for (int64_t start = 0; result && start < sn_array_count(x); start += page) {
        for (int64_t at = start; at < start + page; at++) {
            SnScalar element = sn_scalar_load(type, source, at);
            if (at - start >= lines.inner &&
                step(cx, op, sn_scalar_load(type, elements, at - lines.inner), &element) != SN_OK) {
                return NULL;
            }
            memcpy((char *)elements + (size_t)at * sn_type_size(type), &element.as,
                   sn_type_size(type));
        }
    }
    return sn_array_placed_like(cx, result, x);
}

/* A GPU scans doubles, which give the right integers of up to 32 bits unless one had to saturate.
 */
static SnArray *scan_integers(SnContext *cx, SnOp op, SnArray *x, int dim) {
    SnType type = sn_array_class(x);
    if (sn_type_size(type) == 8) {
        return scan_in_turn(cx, op, x, dim);
    }
    if (!sn_array_prefers_gpu(x) && !sn_settings_name_gpu(&cx->settings)) {
        return sn_scan_narrow_integers(cx, op, x, dim);
    }
    SnArray *wide = sn_array_scan(cx, op, sn_array_cast(cx, x, SN_F64), dim);
    SnArray *narrow = sn_array_cast(cx, wide, type);
    bool saturated = false;
    if (sn_array_any(cx, sn_array_binary(cx, SN_OP_NE, wide, narrow), &saturated) != SN_OK) {
        return NULL;
    }
    return saturated ? sn_array_placed_like(cx, sn_scan_narrow_integers(cx, op, x, dim), x)
                     : narrow;
}

static SnArray *scan(SnContext *cx, SnOp op, SnArray *x, int dim) {
    bool is_complex = false;
    if (sn_array_is_complex(cx, x, &is_complex) != SN_OK) {
        return NULL;
    }
    if (sn_array_count(x) == 0 || sn_array_extent(x, dim) == 1) {
        return x;
    }
    if (!is_complex) {
        return sn_type_is_float(sn_array_class(x)) ? sn_array_scan(cx, op, x, dim)
                                                   : scan_integers(cx, op, x, dim);
    }
    if (op != SN_OP_PLUS) {
        return scan_in_turn(cx, op, x, dim);
    }
    return sn_array_from_parts(cx, sn_array_scan(cx, op, sn_array_unary(cx, SN_OP_REAL, x), dim),
                               sn_array_scan(cx, op, sn_array_unary(cx, SN_OP_IMAG, x), dim));
}

static SnStatus running(SnCall *call) {
    SnContext *cx = call->cx;
    SnOp op = (SnOp)call->builtin->variant;
    bool is_extreme = op == SN_OP_MIN || op == SN_OP_MAX;
    SnArray *x = sn_arg_array(call, 0);
    SN_TRY(sn_status_of(cx, x));
    int index = 1;
    int dim = 0;
    int omit = is_extreme;
    int reverse = false;
    SN_TRY(sn_arg_optional_dim(call, &index, sn_array_shape(x), &dim));
    SN_TRY(SN_ARG_OPTIONS(call, index, SN_NAN_OPTIONS(&omit), {"forward", &reverse, false},
                          {"reverse", &reverse, true}));
    SnType type = sn_array_class(x);
    if (type == SN_CHAR || (type == SN_BOOL && !is_extreme)) {
        x = sn_array_as_float(cx, x);
    }
    x = reverse ? sn_array_flip(cx, x, dim) : x;
    bool minds_nan = sn_type_is_float(type) && omit != is_extreme;
    if (minds_nan && omit) {
        x = sn_array_replace(cx, x, sn_array_unary(cx, SN_OP_ISNAN, x), op == SN_OP_TIMES);
    }
    SnArray *result = scan(cx, op, x, dim);
    if (minds_nan && !omit) {
        SnArray *spoilt = scan(cx, SN_OP_MAX, sn_array_unary(cx, SN_OP_ISNAN, x), dim);
        result = sn_array_replace(cx, result, spoilt, NAN);
    }
    return sn_return_array(call, 0, reverse ? sn_array_flip(cx, result, dim) : result);
}

static SnArray *difference(SnContext *cx, SnArray *x, int dim) {
    int64_t count = SN_MAX(sn_array_extent(x, dim) - 1, 0);
    return sn_array_binary(cx, SN_OP_MINUS, sn_array_span(cx, x, dim, (SnSpan){1, 1, count}),
                           sn_array_span(cx, x, dim, (SnSpan){0, 1, count}));
}

static SnStatus diff(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *x = sn_arg_array(call, 0);
    int64_t order = 1;
    int dim = 0;
    if (call->nargin > 1 && sn_value_count(call->args[1]) > 0) {
        SN_TRY(sn_arg_count(call, 1, &order));
    }
    if (call->nargin > 2) {
        SN_TRY(sn_arg_dim(call, 2, &dim));
    }
    for (int64_t k = 0; x && k < order && (k == 0 || sn_array_count(x) > 0); k++) {
        if (call->nargin > 2) {
            x = difference(cx, x, dim);
        } else if (sn_array_count(x) == 1) {
            x = sn_array_as_matrix(cx, difference(cx, x, 0), 0, 0);
        } else {
            x = difference(cx, x, sn_shape_leading_dim(sn_array_shape(x)));
        }
    }
    return sn_return_array(call, 0, x);
}

// clang-format off
#define RUNNING(name, operation, meaning) \
    {name, running, {1, 4}, 1, .variant = (operation), \
     .help = "B = " name "(A, dim, 'reverse', 'omitnan' | 'includenan')\nThe running " meaning "." \
             "\nExample:\n  B = " name "([3 1 4 1 5])"}

static const SnBuiltin builtins[] = {
    RUNNING("cumsum", SN_OP_PLUS, "sum"),
    RUNNING("cumprod", SN_OP_TIMES, "product"),
    RUNNING("cummin", SN_OP_MIN, "minimum"),
    RUNNING("cummax", SN_OP_MAX, "maximum"),
    {"diff", diff, {1, 3}, 1,
     .help = "Y = diff(X, n, dim)\nDifferences of neighbours, taken n times.\n"
             "Example:\n  B = diff([3 1 4 1 5])"},
};
// clang-format on
SN_BUILTIN_TABLE(running, builtins);
