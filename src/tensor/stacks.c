#include "tensor/stacks.h"

#include "tensor/views.h"

enum {
    MOST_COORDINATES = 4,
    STEPS_FROM_SUM = 5
};

typedef struct Stack {
    int dim;
    int64_t count;
    int64_t found;
    int64_t hidden; /* layers that lie under later ones */
    SnArray *layers[SN_STACK_LAYERS];
    SnArray *ground; /* what the layers were laid over */
} Stack;

/* The dimension along which `part` is a layer of `whole`, or -1. */
static int layer_dim(const SnContext *cx, const SnShape *whole, const SnShape *part) {
    for (int dim = 0; dim < whole->rank && !sn_runs_at_once(cx, part->count); dim++) {
        int64_t extent = whole->extents[dim];
        if (extent != sn_extent(part, dim)) {
            return extent <= SN_STACK_LAYERS && part->count * extent == whole->count &&
                           sn_extent(part, dim) == 1
                       ? dim
                       : -1;
        }
    }
    return -1;
}

static int patch_dim(const SnContext *cx, const SnArray *node) {
    return node->formula.kind == SN_NODE_PATCH
               ? layer_dim(cx, &node->head.shape, &node->operands[1]->head.shape)
               : -1;
}

/* Whether an array is complex, or fails, depends on all of it, so no such array is taken apart. */
static bool is_plain(const SnArray *array) {
    return !array->doubtful && !array->fallible && !array->head.unsettled &&
           !sn_type_is_complex(array->head.type);
}

/* Collects the layers that the last assignments to `array` have laid, until it has them all. */
static bool find_layers(const SnContext *cx, SnArray *array, Stack *stack) {
    int dim = patch_dim(cx, array);
    if (dim < 0 || !is_plain(array)) {
        return false;
    }
    *stack = (Stack){.dim = dim, .count = array->head.shape.extents[dim], .ground = array};
    while (stack->found < stack->count && patch_dim(cx, stack->ground) == dim) {
        SnArray *layer = stack->ground->operands[1];
        SnArray **place = &stack->layers[stack->ground->maps[dim].start];
        if (layer->prefers_gpu != array->prefers_gpu || layer->head.type != array->head.type ||
            (*place && stack->hidden++ > 0)) {
            return false;
        }
        stack->found += !*place;
        *place = *place ? *place : layer;
        stack->ground = stack->ground->operands[0];
    }
    return stack->found == stack->count || stack->ground->prefers_gpu == array->prefers_gpu;
}

static bool find_stack(const SnContext *cx, SnArray *array, Stack *stack) {
    return find_layers(cx, array, stack) && stack->found == stack->count;
}

bool sn_array_grows_to_stack(const SnContext *cx, SnArray *array, const SnSpan *spans) {
    Stack stack;
    SnShape part = sn_spans_shape(spans, array->head.shape.rank);
    int dim = layer_dim(cx, &array->head.shape, &part);
    if (dim >= 0 && array->formula.kind == SN_NODE_FILL) {
        return array->head.shape.extents[dim] <= SN_PATCHES_IN_A_ROW;
    }
    return find_layers(cx, array, &stack) && dim == stack.dim && stack.hidden == 0;
}

/* A flush may store the stack at any time, and it then lets go of its layers. */
static SnStatus take_apart(SnContext *cx, SnArray *array, const Stack *stack) {
    for (int64_t i = 0; i < stack->count; i++) {
        SnArray *part = stack->layers[i] ? stack->layers[i] : stack->ground;
        SN_TRY(sn_status_of(cx, sn_node_lend(cx, part)));
    }
    sn_node_discharge(cx->engine, array);
    return SN_OK;
}

static SnArray *layer_of(SnContext *cx, SnArray *array, int dim, int64_t layer) {
    const SnShape *shape = &array->head.shape;
    if (sn_extent(shape, dim) == 1) {
        return array;
    }
    SnSpan spans[SN_MAX_RANK];
    for (int other = 0; other < shape->rank; other++) {
        spans[other] = other == dim ? (SnSpan){layer, 1, 1} : (SnSpan){0, 1, shape->extents[other]};
    }
    return sn_array_slice(cx, array, spans);
}

static bool expands_to(const SnShape *shape, const SnShape *whole) {
    for (int dim = 0; dim < shape->rank; dim++) {
        if (shape->extents[dim] != 1 && shape->extents[dim] != sn_extent(whole, dim)) {
            return false;
        }
    }
    return true;
}

/* Other operations are dear to compile for each layer, or need a guard. */
static bool is_arithmetic(SnOp op) {
    return op == SN_OP_PLUS || op == SN_OP_MINUS || op == SN_OP_TIMES || op == SN_OP_RDIVIDE ||
           op == SN_OP_UMINUS;
}

static bool suits_stack(const SnOperation *operation, const SnArray *stacked) {
    for (int i = 0; i < sn_ops[operation->op].arity; i++) {
        const SnArray *operand = operation->operands[i];
        if (!is_plain(operand) || !sn_type_is_float(operand->head.type) ||
            !expands_to(&operand->head.shape, &stacked->head.shape)) {
            return false;
        }
    }
    return true;
}

static SnArray *apply_by_layers(SnContext *cx, const SnOperation *operation, const Stack *stack) {
    SnArray *results[SN_STACK_LAYERS] = {0};
    for (int64_t layer = 0; layer < stack->count; layer++) {
        SnArray *operands[SN_MAX_ARITY] = {0};
        for (int i = 0; i < sn_ops[operation->op].arity; i++) {
            operands[i] = layer_of(cx, operation->operands[i], stack->dim, layer);
        }
        results[layer] = sn_array_apply(cx, operation->op, operands);
    }
    return sn_array_join_layers(cx, results, (size_t)stack->count, stack->dim);
}

static bool comes_from_sum_of_layers(const SnArray *array, const SnShape *whole, int depth) {
    if (array->formula.kind == SN_NODE_REDUCE) {
        return array->formula.code == SN_REDUCE_SUM &&
               sn_shape_equal(&array->operands[0]->head.shape, whole);
    }
    bool found = false;
    for (int i = 0; depth > 0 && !found && i < array->formula.operand_count; i++) {
        found = array->formula.kind == SN_NODE_APPLY &&
                comes_from_sum_of_layers(array->operands[i], whole, depth - 1);
    }
    return found;
}

/* As in `P ./ sqrt(sum(P .^ 2, 2))`: points that are worked on as vectors start a stack. */
static bool starts_stack(const SnContext *cx, SnArray *points, const SnArray *each, Stack *stack) {
    const SnShape *shape = &points->head.shape;
    each = each->formula.kind == SN_NODE_VIEW ? each->operands[0] : each; /* from `repmat` */
    int dim = each->formula.operand_count > 0 ? layer_dim(cx, shape, &each->head.shape) : -1;
    if (dim < 0 || shape->extents[dim] > MOST_COORDINATES ||
        !comes_from_sum_of_layers(each, shape, STEPS_FROM_SUM)) {
        return false;
    }
    *stack = (Stack){.dim = dim, .count = shape->extents[dim]};
    return true;
}

SnStatus sn_stack_apply(SnContext *cx, const SnOperation *operation, SnArray **result) {
    for (int i = 0; i < sn_ops[operation->op].arity && is_arithmetic(operation->op); i++) {
        Stack stack;
        SnArray *operand = operation->operands[i];
        bool is_stacked = find_stack(cx, operand, &stack) ||
                          (sn_ops[operation->op].arity == 2 &&
                           starts_stack(cx, operand, operation->operands[1 - i], &stack));
        if (is_stacked && suits_stack(operation, operand)) {
            *result = apply_by_layers(cx, operation, &stack);
            return sn_status_of(cx, *result);
        }
    }
    return SN_OK;
}

SnStatus sn_stack_sum(SnContext *cx, SnArray *array, int dim, SnArray **result) {
    Stack stack;
    if (!find_stack(cx, array, &stack) || stack.dim != dim || !sn_type_is_float(array->head.type)) {
        return SN_OK;
    }
    SN_TRY(take_apart(cx, array, &stack));
    *result = sn_array_number(cx, 0);
    for (int64_t layer = 0; layer < stack.count; layer++) {
        *result = sn_array_binary(cx, SN_OP_PLUS, *result, stack.layers[layer]);
    }
    return sn_status_of(cx, *result);
}

/* While the layers of an array are replaced one by one, the others are still the ground's. A loop
 * that keeps replacing only some of them is left alone, since it must carry the whole array. */
SnStatus sn_stack_slice(SnContext *cx, SnArray *array, const SnSpan *spans, SnArray **result) {
    Stack stack;
    if (!find_layers(cx, array, &stack) || spans[stack.dim].count != 1 ||
        (stack.found < stack.count && stack.hidden > 0)) {
        return SN_OK;
    }
    SN_TRY(take_apart(cx, array, &stack));
    SnArray *layer = stack.layers[spans[stack.dim].start];
    SnSpan within[SN_MAX_RANK];
    for (int dim = 0; dim < array->head.shape.rank; dim++) {
        within[dim] = dim == stack.dim ? (SnSpan){0, 1, 1} : spans[dim];
    }
    *result = layer ? sn_array_slice(cx, layer, within) : sn_array_slice(cx, stack.ground, spans);
    return sn_status_of(cx, *result);
}

SnArray *sn_stack_renew(SnContext *cx, SnArray *array) {
    Stack stack;
    if (!array || !find_stack(cx, array, &stack) ||
        (stack.ground->formula.kind == SN_NODE_FILL && stack.hidden == 0)) {
        return array;
    }
    return take_apart(cx, array, &stack) == SN_OK
               ? sn_array_join_layers(cx, stack.layers, (size_t)stack.count, stack.dim)
               : NULL;
}
