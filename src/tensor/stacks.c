#include "tensor/stacks.h"

#include "tensor/views.h"

typedef struct Stack {
    int dim;
    int64_t count;
    SnArray *layers[SN_STACK_LAYERS];
    const SnArray *ground; /* what the layers were laid over */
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

bool sn_spans_are_layer(const SnContext *cx, const SnShape *shape, const SnSpan *spans) {
    SnShape part = sn_spans_shape(spans, shape->rank);
    return layer_dim(cx, shape, &part) >= 0;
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

static bool find_stack(const SnContext *cx, const SnArray *array, Stack *stack) {
    int dim = patch_dim(cx, array);
    if (dim < 0 || !is_plain(array)) {
        return false;
    }
    *stack = (Stack){.dim = dim, .count = array->head.shape.extents[dim], .ground = array};
    for (int64_t found = 0; found < stack->count; found++) {
        const SnArray *patch = stack->ground;
        if (patch_dim(cx, patch) != dim || stack->layers[patch->maps[dim].start] ||
            patch->operands[1]->prefers_gpu != array->prefers_gpu ||
            patch->operands[1]->head.type != array->head.type) {
            return false;
        }
        stack->layers[patch->maps[dim].start] = patch->operands[1];
        stack->ground = patch->operands[0];
    }
    return true;
}

/* A flush may store the stack at any time, and it then lets go of its layers. */
static SnStatus take_apart(SnContext *cx, SnArray *array, const Stack *stack) {
    for (int64_t i = 0; i < stack->count; i++) {
        SN_TRY(sn_status_of(cx, sn_node_lend(cx, stack->layers[i])));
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
    return sn_array_concatenate(cx, results, (size_t)stack->count, stack->dim);
}

SnStatus sn_stack_apply(SnContext *cx, const SnOperation *operation, SnArray **result) {
    for (int i = 0; i < sn_ops[operation->op].arity && is_arithmetic(operation->op); i++) {
        Stack stack;
        if (find_stack(cx, operation->operands[i], &stack) &&
            suits_stack(operation, operation->operands[i])) {
            *result = apply_by_layers(cx, operation, &stack);
            return sn_status_of(cx, *result);
        }
    }
    return SN_OK;
}

SnStatus sn_stack_slice(SnContext *cx, SnArray *array, const SnSpan *spans, SnArray **result) {
    Stack stack;
    if (!find_stack(cx, array, &stack) || spans[stack.dim].count != 1) {
        return SN_OK;
    }
    SnSpan within[SN_MAX_RANK];
    for (int dim = 0; dim < array->head.shape.rank; dim++) {
        within[dim] = dim == stack.dim ? (SnSpan){0, 1, 1} : spans[dim];
    }
    SN_TRY(take_apart(cx, array, &stack));
    *result = sn_array_slice(cx, stack.layers[spans[stack.dim].start], within);
    return sn_status_of(cx, *result);
}

SnArray *sn_stack_renew(SnContext *cx, SnArray *array) {
    Stack stack;
    if (!array || !find_stack(cx, array, &stack) || stack.ground->formula.kind == SN_NODE_FILL) {
        return array;
    }
    return take_apart(cx, array, &stack) == SN_OK
               ? sn_array_concatenate(cx, stack.layers, (size_t)stack.count, stack.dim)
               : NULL;
}
