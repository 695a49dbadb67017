/* bsxfun. A function that provably works element by element gets whole arrays, and so fuses. */
#include "builtins/arguments.h"
#include "vm/handle.h"

#include <string.h>

/* What an expression gives when the function's inputs are arrays of one shape. */
typedef enum Reach {
    REACH_UNKNOWN,
    REACH_SCALAR,
    REACH_ELEMENTS, /* each from the inputs' elements in the same place */
} Reach;

typedef struct Lambda {
    SnVm *vm;
    const SnHandle *handle;
} Lambda;

static Reach reach_of(const Lambda *lambda, const SnNode *node);

static Reach reach_of_children(const Lambda *lambda, const SnNode *node) {
    Reach widest = REACH_SCALAR;
    SN_EACH_CHILD(child, node) {
        Reach reach = reach_of(lambda, child);
        if (reach == REACH_UNKNOWN) {
            return REACH_UNKNOWN;
        }
        widest = SN_MAX(widest, reach);
    }
    return widest;
}

/* False if the name is no variable. */
static bool reach_of_variable(const Lambda *lambda, const char *name, Reach *reach) {
    const SnBytecode *code = lambda->handle->function.routine->code;
    for (int32_t i = 0; i < code->input_count + code->capture_count; i++) {
        if (!code->names[i] || strcmp(code->names[i], name) != 0) {
            continue;
        }
        if (i < code->input_count) {
            *reach = REACH_ELEMENTS;
            return true;
        }
        SnValue captured = lambda->handle->object.box.items[i - code->input_count];
        bool is_scalar = sn_value_is_array(captured) && sn_value_count(captured) == 1;
        *reach = is_scalar ? REACH_SCALAR : REACH_UNKNOWN;
        return captured.kind != SN_VALUE_NONE;
    }
    return false;
}

/* A name with its arguments, which may be NULL. */
static Reach reach_of_name(const Lambda *lambda, const char *name, const SnNode *arguments) {
    Reach reach = REACH_UNKNOWN;
    if (reach_of_variable(lambda, name, &reach)) {
        return arguments ? REACH_UNKNOWN : reach;
    }
    const SnFunction *function =
        sn_routine_find(lambda->vm, lambda->handle->function.routine, name);
    if (!function || !function->builtin) {
        return REACH_UNKNOWN;
    }
    if (!arguments) {
        return function->constant.kind == SN_VALUE_SCALAR ? REACH_SCALAR : REACH_UNKNOWN;
    }
    SnOp op = function->builtin->op;
    bool is_operation = op != SN_OP_NONE && arguments->kind == SN_NODE_PARENS && !arguments->next &&
                        arguments->count == sn_ops[op].arity;
    return is_operation ? reach_of_children(lambda, arguments) : REACH_UNKNOWN;
}

static Reach reach_of_binary(const Lambda *lambda, const SnNode *node) {
    Reach left = reach_of(lambda, node->first);
    Reach right = reach_of(lambda, node->last);
    Reach widest = left && right ? SN_MAX(left, right) : REACH_UNKNOWN;
    switch (node->token) {
    case SN_TOKEN_MTIMES:
        return left == REACH_SCALAR || right == REACH_SCALAR ? widest : REACH_UNKNOWN;
    case SN_TOKEN_MRDIVIDE:
        return right == REACH_SCALAR ? widest : REACH_UNKNOWN;
    case SN_TOKEN_MLDIVIDE:
    case SN_TOKEN_MPOWER:
    case SN_TOKEN_OR_ELSE:
    case SN_TOKEN_AND_THEN:
        return widest == REACH_SCALAR ? widest : REACH_UNKNOWN;
    default:
        return widest;
    }
}

static Reach reach_of(const Lambda *lambda, const SnNode *node) {
    switch (node->kind) {
    case SN_NODE_NUMBER:
        return REACH_SCALAR;
    case SN_NODE_NAME:
        return reach_of_name(lambda, node->text, NULL);
    case SN_NODE_ACCESS:
        return reach_of_name(lambda, node->first->text, node->first->next);
    case SN_NODE_GROUP:
        return reach_of_children(lambda, node);
    case SN_NODE_UNARY:
        return node->token == SN_TOKEN_TRANSPOSE || node->token == SN_TOKEN_CTRANSPOSE
                   ? REACH_UNKNOWN
                   : reach_of_children(lambda, node);
    case SN_NODE_BINARY:
        return reach_of_binary(lambda, node);
    default:
        return REACH_UNKNOWN;
    }
}

static bool needs_columns(SnVm *vm, const SnHandle *handle) {
    if (!handle || handle->function.name) {
        return handle && !(handle->function.builtin && handle->function.builtin->op != SN_OP_NONE);
    }
    const SnRoutine *routine = handle->function.routine;
    return routine->code->has_varargin ||
           reach_of(&(Lambda){vm, handle}, routine->node->last) != REACH_ELEMENTS;
}

static SnStatus bsxfun(SnCall *call) {
    SnContext *cx = call->cx;
    SnVm *vm = call->runtime->vm;
    const SnShape *shapes[] = {sn_value_shape(call->args[1]), sn_value_shape(call->args[2])};
    SnShape shape;
    SN_TRY(sn_shape_broadcast(cx, shapes[0], shapes[1], &shape));
    if (!sn_shape_equal(shapes[0], shapes[1]) && shape.count > 0 &&
        needs_columns(vm, sn_handle_of(call->args[0]))) {
        return sn_vm_call_library(vm, "sinter_by_columns", call->args, 3, call->results);
    }
    SnValue *expanded = sn_value_slots(cx, 2);
    SN_TRY(sn_status_of(cx, expanded));
    for (int i = 0; i < 2; i++) {
        SN_TRY(sn_value_from_array(cx, sn_array_tile(cx, sn_arg_array(call, i + 1), &shape),
                                   &expanded[i]));
    }
    return sn_vm_call(vm, call->args[0], expanded, 2, call->results, 1);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"bsxfun", bsxfun, {3, 3}, 1, SN_EFFECT_CALLS,
     .help = "C = bsxfun(f, A, B)\nCalls f on A and B, expanded to one size.\n"
             "A function of your own gets a column or a scalar of each at a time, unless it is an "
             "anonymous one of element-wise operations.\n"
             "Example:\n  table = bsxfun(@times, (1:3)', 1:4)"},
};
// clang-format on
SN_BUILTIN_TABLE(bsxfun, builtins);
