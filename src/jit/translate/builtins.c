/* Finds the translation of a builtin. Those that belong to no larger family are here. */
#include "jit/translate/builtins.h"

bool sn_jit_constant_argument(const SnJitCall *call, int position, int64_t most, int64_t *value) {
    SnKind kind = sn_jit_kind_of(call->t, call->site->arguments[position].index);
    *value = (int64_t)kind.low;
    return kind.is_whole && kind.low == kind.high && *value >= 1 && *value <= most;
}

static bool element_wise(const SnJitCall *call) {
    SnOp op = call->site->callee.builtin->op;
    SnNumbers operands[SN_MAX_ARITY];
    for (int i = 0; i < call->site->nargin; i++) {
        if (!sn_jit_argument(call, i, &operands[i])) {
            return false;
        }
    }
    return sn_jit_apply(call->t, op, operands, sn_jit_seen(call->t)->result, call->results);
}

/* Random numbers. */

/* A draw is an effect. In the frame all guards come before it; in a callee it can be rewound. */
static bool may_draw(SnTranslator *t) {
    if (sn_jit_has_frame(t)) {
        return sn_jit_prepare(t, t->body->at->a);
    }
    const SnBody *outermost = t->body;
    while (outermost->caller) {
        outermost = outermost->caller;
    }
    bool *draws = outermost == t->root ? sn_jit_draws_in_callee(t) : NULL;
    if (draws && !*draws) {
        *draws = true;
        t->has_changed = true;
    }
    return draws != NULL;
}

static SnRef draw(const SnJitCall *call, SnDistribution distribution) {
    SnTranslator *t = call->t;
    if (!t->frame->vm->runtime.draws || !may_draw(t)) {
        return 0;
    }
    return sn_ir_convert(t->b, SN_OP_BITCAST, sn_jit_help(t, SN_HELPER_DRAW, distribution), SN_F64);
}

static bool asks_for_scalar(const SnJitCall *call, int first_size) {
    int64_t extent = 0;
    for (int i = first_size; i < call->site->nargin; i++) {
        if (!sn_jit_constant_argument(call, i, 1, &extent)) {
            return false;
        }
    }
    return true;
}

/* rand and randn. */
static bool random_number(const SnJitCall *call) {
    SnRef number = asks_for_scalar(call, 0)
                       ? draw(call, (SnDistribution)call->site->callee.builtin->variant)
                       : 0;
    return number && sn_jit_give(call, SN_F64, number);
}

static bool randi(const SnJitCall *call) {
    const double greatest_bound = 0x1p50;
    SnTranslator *t = call->t;
    SnNumbers given;
    if (!asks_for_scalar(call, 1) || !sn_jit_argument(call, 0, &given) ||
        given.kind.type != SN_F64 ||
        (sn_kind_count(given.kind) != 1 && sn_kind_count(given.kind) != 2)) {
        return false;
    }
    SnNumbers bounds[] = {sn_jit_whole_constant(t, 1), given};
    for (int i = 0; i < 2; i++) {
        if (!sn_kind_is_scalar(given.kind)) {
            bounds[i] = (SnNumbers){sn_kind_scalar(SN_F64), {given.parts[i]}};
        }
        sn_jit_make_whole(t, &bounds[i]);
        sn_jit_confine(t, &bounds[i], -greatest_bound, greatest_bound);
    }
    SnRef width = plus(t->b, subtract(t->b, bounds[1].parts[0], bounds[0].parts[0]), 1);
    sn_jit_require(t, is_above(t->b, width, 0));
    SnRef uniform = draw(call, SN_UNIFORM);
    if (!uniform) {
        return false;
    }
    SnRef offset = convert(t->b, multiply(t->b, convert(t->b, width, SN_F64), uniform), SN_INDEX);
    *call->results = (SnNumbers){sn_kind_union(bounds[0].kind, bounds[1].kind),
                                 {add(t->b, bounds[0].parts[0], offset)}};
    call->results->kind.low = bounds[0].kind.low;
    return true;
}

/* Classes. */

static bool cast(const SnJitCall *call) {
    SnType type = SN_F64;
    return sn_jit_class_argument(call, 1, &type) && sn_jit_argument(call, 0, call->results) &&
           sn_jit_cast(call->t, call->results, type);
}

static bool is_plain_number(SnType type) {
    return sn_type_is_float(type) || sn_type_is_integer(type);
}

/* Of a scalar, into elements that are no wider. The low bits come first. */
static bool typecast(const SnJitCall *call) {
    SnBuilder *b = call->t->b;
    SnNumbers value;
    SnType type = SN_F64;
    if (!sn_jit_class_argument(call, 1, &type) || !sn_jit_argument(call, 0, &value) ||
        !sn_kind_is_scalar(value.kind) || !is_plain_number(type) ||
        !is_plain_number(value.kind.type) || bit_width(type) > bit_width(value.kind.type)) {
        return false;
    }
    SnRef number = sn_jit_element(call->t, &value, 0).re;
    SnRef bits =
        convert(b, sn_type_is_float(value.kind.type) ? bits_of(b, number) : number, SN_U64);
    int count = bit_width(value.kind.type) / bit_width(type);
    *call->results = (SnNumbers){.kind = sn_kind_matrix(type, 1, count)};
    for (int i = 0; i < count; i++) {
        SnRef part = shift_right(b, bits, i * bit_width(type));
        call->results->parts[i] =
            sn_type_is_float(type)
                ? from_bits(b, convert(b, part, type == SN_F64 ? SN_U64 : SN_U32))
                : convert(b, part, type);
    }
    return true;
}

static bool refuse_integers(const SnJitCall *call) {
    SnNumbers value;
    return call->site->arguments[0].index < 0 && sn_jit_argument(call, 1, &value) &&
           !sn_type_is_integer(value.kind.type);
}

/* The rest. */

static bool get_pair(const SnJitCall *call, SnNumbers *pair) {
    return sn_jit_argument(call, 0, &pair[0]) && sn_jit_argument(call, 1, &pair[1]);
}

static bool isequal(const SnJitCall *call) {
    SnNumbers pair[2];
    return get_pair(call, pair) && sn_jit_are_equal(call->t, pair, call->results);
}

static bool compare_texts(const SnJitCall *call) {
    SnNumbers pair[2];
    return get_pair(call, pair) && pair[0].kind.type == SN_CHAR && pair[1].kind.type == SN_CHAR &&
           sn_jit_are_equal(call->t, pair, call->results);
}

static bool deal(const SnJitCall *call) {
    bool is_done = call->site->nargin == 1 || call->site->nargin == call->site->nargout;
    for (int i = 0; is_done && i < call->site->nargout; i++) {
        is_done = sn_jit_argument(call, call->site->nargin == 1 ? 0 : i, &call->results[i]);
    }
    return is_done;
}

/* A message that is no constant might be no text, which is an error even if the condition holds. */
static bool assertion(const SnJitCall *call) {
    SnNumbers condition;
    int32_t message = call->site->nargin > 1 ? call->site->arguments[1].index : -1;
    if (call->site->nargout > 0 || message >= 0 || sn_jit_seen(call->t)->count == 0 ||
        !sn_jit_argument(call, 0, &condition) || !sn_kind_is_scalar(condition.kind) ||
        condition.kind.type != SN_BOOL) {
        return false;
    }
    for (int i = 2; i < call->site->nargin; i++) {
        SnNumbers detail;
        if (call->site->arguments[i].index >= 0 && !sn_jit_argument(call, i, &detail)) {
            return false;
        }
    }
    sn_jit_require(call->t, condition.parts[0]);
    return true;
}

/* nargin and nargout. */
static bool count_operands(const SnJitCall *call) {
    const SnBody *body = call->t->body;
    bool of_inputs = strcmp(call->site->callee.builtin->name, "nargin") == 0;
    *call->results = sn_jit_whole_constant(call->t, of_inputs ? body->nargin : body->nargout);
    return !sn_jit_has_frame(call->t) && body->routine->node->kind == SN_NODE_FUNCTION;
}

static const SnTranslation others[] = {
    {"rand randn", 0, 2, .translate = random_number},
    {"randi", 1, 3, .translate = randi},
    {"cast", 2, 2, .translate = cast},
    {"typecast", 2, 2, .translate = typecast},
    {"sinter_refuse_integers", 2, 2, .translate = refuse_integers},
    {"isequal", 2, 2, .translate = isequal},
    {"strcmp", 2, 2, .translate = compare_texts},
    {"deal", 1, SN_JIT_MOST_RESULTS, deal, .further_results = SN_JIT_MOST_RESULTS},
    {"assert", 1, SN_JIT_MOST_ARGUMENTS, .translate = assertion},
    {"nargin nargout", 0, 0, .translate = count_operands},
    {0},
};

static bool is_among(const char *name, const char *names) {
    size_t length = strlen(name);
    for (const char *at = names; (at = strstr(at, name)); at += length) {
        if ((at == names || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

static const SnTranslation *find_translation(const char *name) {
    const SnTranslation *const tables[] = {sn_jit_shapes, sn_jit_reductions, sn_jit_specimens,
                                           others};
    for (size_t i = 0; i < SN_COUNT_OF(tables); i++) {
        for (const SnTranslation *row = tables[i]; row->names; row++) {
            if (is_among(name, row->names)) {
                return row;
            }
        }
    }
    return NULL;
}

bool sn_jit_builtin(SnTranslator *t, const SnCallSite *site, SnNumbers *results) {
    const SnBuiltin *builtin = site->callee.builtin;
    SnJitCall call = {t, site, results};
    SnType type = SN_F64;
    if (builtin->op != SN_OP_NONE && site->nargin == sn_ops[builtin->op].arity) {
        return site->nargout == 1 && element_wise(&call);
    }
    if (site->nargin == 1 && sn_type_from_class_name(builtin->name, &type)) {
        return site->nargout == 1 && type != SN_CHAR && sn_jit_argument(&call, 0, results) &&
               sn_jit_cast(t, results, type);
    }
    const SnTranslation *row = find_translation(builtin->name);
    return row && site->nargin >= row->least_arguments && site->nargin <= row->most_arguments &&
           site->nargout <= 1 + row->further_results && row->translate(&call);
}
