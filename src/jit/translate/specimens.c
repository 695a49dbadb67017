/* Builtins that are translated by calling them now, so that their logic exists once. The first
 * argument may be a specimen that stands for any value of its kind, and the rest are constants. */
#include "jit/translate/builtins.h"
#include "value/direct.h"

enum {
    MOST_ARGUMENTS = 4
};

static bool new_value(SnTranslator *t, SnKind kind, const void *elements, SnValue *value) {
    SnShape shape = sn_shape_matrix(kind.rows, kind.columns);
    t->has_failed |= sn_value_new(t->cx, kind.type, &shape, elements, value) != SN_OK;
    return !t->has_failed;
}

/* A size that is not known is taken to be what gave the result its shape so far, with a guard. */
static bool guess_size(const SnJitCall *call, SnRef size, int dim, SnScalar *guess) {
    SnKind result = sn_jit_seen(call->t)->result;
    if (dim >= 2 || sn_ir_type(call->t->b, size) != SN_F64) {
        return false;
    }
    *guess = sn_scalar_f64(dim == 0 ? result.rows : result.columns);
    sn_jit_require(call->t, is(call->t->b, size, guess->as.f64));
    return true;
}

static bool known_argument(const SnJitCall *call, int position, bool is_size, SnValue *value) {
    SnNumbers numbers;
    uint64_t elements[SN_JIT_SMALL_ARRAY];
    if (!sn_jit_argument(call, position, &numbers) || sn_type_is_complex(numbers.kind.type)) {
        return false;
    }
    for (int i = 0; i < sn_kind_count(numbers.kind); i++) {
        SnScalar known;
        SnRef element = sn_jit_element(call->t, &numbers, i).re;
        if (!sn_ir_known(call->t->b, element, &known) &&
            !(is_size && guess_size(call, element, position + i, &known))) {
            return false;
        }
        sn_element_copy(elements, i, &known.as, 0, sn_type_size(numbers.kind.type));
    }
    return new_value(call->t, numbers.kind, elements, value);
}

/* The scope owns the result. It is NULL unless that is a few numbers. */
static const SnValue *call_now(const SnJitCall *call, const SnKind *specimen,
                               const void *elements) {
    SnContext *cx = call->t->cx;
    if (sn_jit_seen(call->t)->result.form != SN_NUMBERS) {
        return NULL;
    }
    bool takes_sizes = !specimen && call->site->callee.builtin->inputs.most == SN_MANY;
    SnValue *values = sn_value_slots(cx, MOST_ARGUMENTS + 1);
    bool is_known = values && (!specimen || new_value(call->t, *specimen, elements, values));
    for (int i = specimen != NULL; is_known && i < call->site->nargin; i++) {
        is_known = known_argument(call, i, takes_sizes, &values[i]);
    }
    if (!is_known) {
        return NULL;
    }
    SnValue *result = &values[MOST_ARGUMENTS];
    bool compiles_all = cx->settings.compile_all;
    cx->settings.compile_all = false; /* or the result would be pending */
    SnStatus status =
        sn_builtin_call(&(SnCall){cx, &call->t->frame->vm->runtime, call->site->callee.builtin,
                                  values, call->site->nargin, 1, result});
    cx->settings.compile_all = compiles_all;
    sn_error_clear(cx);
    return status == SN_OK && sn_kind_of(*result).form == SN_NUMBERS ? result : NULL;
}

static bool give_constant(const SnJitCall *call, const SnKind *specimen) {
    static const uint64_t zeros[SN_JIT_SMALL_ARRAY];
    SnScope scope = sn_scope_open(call->t->cx);
    const SnValue *result = call_now(call, specimen, zeros);
    if (result) {
        *call->results = sn_jit_constant(call->t, *result);
    }
    sn_scope_close(call->t->cx, scope);
    return result != NULL;
}

static bool fold(const SnJitCall *call) {
    return give_constant(call, NULL);
}

/* Whether a scalar is complex is not in its kind. */
static bool ask_of_kind(const SnJitCall *call) {
    SnNumbers value;
    return sn_jit_argument(call, 0, &value) && !sn_type_is_complex(value.kind.type) &&
           give_constant(call, &value.kind);
}

/* The answer for an array of any size. Only its class needs a guard. */
static bool ask_of_class(const SnJitCall *call) {
    SnTranslator *t = call->t;
    int32_t index = call->site->arguments[0].index;
    SnKind seen = sn_jit_seen_kind(t, index);
    if (sn_jit_kind_of(t, index).form == SN_NUMBERS || seen.form != SN_ELEMENTS) {
        return ask_of_kind(call);
    }
    const SnRoute *route = sn_jit_route_of(t, index);
    SnKind specimen = sn_kind_scalar(seen.type);
    if (!route || sn_type_is_complex(seen.type) || !give_constant(call, &specimen)) {
        return false;
    }
    sn_jit_open_view(t, (SnView){route, SN_VIEW_ELEMENTS, seen.type, .rank = 1});
    return true;
}

/* The specimen holds its own positions, so the result tells where each element comes from. */
static bool rearrange(const SnJitCall *call) {
    SnTranslator *t = call->t;
    SnNumbers value;
    if (!sn_jit_argument(call, 0, &value) || sn_type_is_complex(value.kind.type) ||
        value.kind.type == SN_CHAR) {
        return false;
    }
    double positions[SN_JIT_SMALL_ARRAY];
    for (int i = 0; i < SN_JIT_SMALL_ARRAY; i++) {
        positions[i] = i + 1;
    }
    SnScope scope = sn_scope_open(t->cx);
    SnKind specimen = sn_kind_matrix(SN_F64, value.kind.rows, value.kind.columns);
    const SnValue *moved = call_now(call, &specimen, positions);
    if (moved) {
        SnKind kind = sn_kind_of(*moved);
        const double *sources = sn_value_at_hand(moved).data;
        *call->results =
            (SnNumbers){.kind = sn_kind_matrix(value.kind.type, kind.rows, kind.columns)};
        for (int i = 0; i < sn_kind_count(kind); i++) {
            call->results->parts[i] = sources[i] == 0
                                          ? sn_ir_bits(t->b, value.kind.type, 0)
                                          : sn_jit_element(t, &value, (int64_t)sources[i] - 1).re;
        }
    }
    sn_scope_close(t->cx, scope);
    return moved != NULL;
}

bool sn_jit_class_argument(const SnJitCall *call, int position, SnType *type) {
    SnContext *cx = call->t->cx;
    SnScope scope = sn_scope_open(cx);
    SnValue *text = sn_value_slots(cx, 1);
    bool is_text = text && known_argument(call, position, false, text) && sn_value_is_text(*text);
    const char *name = is_text ? sn_value_text(cx, *text) : NULL;
    bool is_named = name && sn_type_from_class_name(name, type);
    sn_scope_close(cx, scope);
    return is_named && *type != SN_CHAR;
}

static bool eps(const SnJitCall *call) {
    return sn_jit_kind_of(call->t, call->site->arguments[0].index).type == SN_CHAR && fold(call);
}

// clang-format off
const SnTranslation sn_jit_specimens[] = {
    {"zeros ones eye true false Inf inf NaN nan i j realmin realmax flintmax intmin intmax",
     0, MOST_ARGUMENTS, .translate = fold},
    {"eps", 1, 1, .translate = eps},
    {"isa isnumeric isfloat isinteger islogical ischar iscell isstruct isstring issparse isreal",
     1, 2, .translate = ask_of_class},
    {"reshape repmat diag triu tril flip fliplr flipud circshift permute squeeze transpose full",
     1, MOST_ARGUMENTS, .translate = rearrange},
    {0},
};
// clang-format on
