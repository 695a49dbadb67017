/* Arrays that have no operands. */
#include "tensor/node.h"

#include "device/loops.h"
#include "tensor/strided.h"

#include <string.h>

/* Beyond this a kernel is quicker, as it uses all the numbers of each block. */
enum {
    FEW_RANDOM_NUMBERS = 256
};

static SnArray *const no_operands[SN_MAX_ARITY] = {0};

SnArray *sn_array_new(SnContext *cx, SnType type, const SnShape *shape, void **elements) {
    *elements = NULL;
    if (sn_check_count(cx, shape->count) != SN_OK) {
        return NULL;
    }
    SnBuffer *buffer = sn_buffer_new(sn_cpu(cx), (size_t)shape->count * sn_type_size(type));
    SnArray *array = sn_node_stored(cx, type, shape, buffer);
    *elements = array ? buffer->host : NULL;
    return array;
}

SnArray *sn_array_scalar(SnContext *cx, SnScalar value) {
    static const SnShape one = {.rank = 2, .count = 1, .extents = {1, 1}};
    return sn_array_fill(cx, value, &one);
}

SnArray *sn_array_number(SnContext *cx, double value) {
    return sn_array_scalar(cx, sn_scalar_f64(value));
}

SnArray *sn_node_fill(SnContext *cx, SnScalar value, const SnShape *shape) {
    SnArray *node = sn_node_new(cx, (SnFormula){.kind = SN_NODE_FILL}, value.type, shape, 0);
    if (node) {
        memcpy(&node->arguments, &value.as, sizeof node->arguments);
        node->nonnegative = !sn_type_is_complex(value.type) && sn_scalar_to_f64(value) >= 0;
    }
    return sn_node_submit(cx, node, no_operands);
}

SnArray *sn_array_fill(SnContext *cx, SnScalar value, const SnShape *shape) {
    if (sn_runs_at_once(cx, shape->count)) {
        void *elements = NULL;
        SnArray *array = sn_array_new(cx, value.type, shape, &elements);
        if (array) {
            sn_copy_run((SnCopyRun){elements, 1, &value.as, 0}, shape->count,
                        sn_type_size(value.type));
            array->head.unsettled = false;
        }
        return array;
    }
    return sn_node_fill(cx, value, shape);
}

SnArray *sn_array_zeros(SnContext *cx, SnType type, const SnShape *shape) {
    return sn_array_fill(cx, (SnScalar){.type = type}, shape);
}

SnArray *sn_node_range(SnContext *cx, SnArguments range, const SnShape *shape) {
    double start = range.numbers[0];
    double step = range.numbers[1];
    if (!sn_runs_at_once(cx, shape->count)) {
        SnArray *node = sn_node_new(cx, (SnFormula){.kind = SN_NODE_PROGRESSION}, SN_F64, shape, 0);
        if (node) {
            node->arguments = range;
            node->nonnegative = start >= 0 && start + step * (double)(shape->count - 1) >= 0;
        }
        return sn_node_submit(cx, node, no_operands);
    }
    double *elements = NULL;
    SnArray *array = sn_array_new(cx, SN_F64, shape, (void **)&elements);
    if (!array) {
        return NULL;
    }
    for (int i = 0; i < shape->count; i++) {
        elements[i] = (double)((int64_t)start + (int64_t)step * i);
    }
    array->arguments = range;
    array->is_range = true;
    array->head.has_facts = true;
    return array;
}

SnArray *sn_array_range(SnContext *cx, int64_t start, int64_t step, int64_t count) {
    SnShape shape;
    if (sn_shape_make(cx, (int64_t[]){1, count}, 2, &shape) != SN_OK) {
        return NULL;
    }
    return sn_node_range(cx, (SnArguments){.numbers = {(double)start, (double)step}}, &shape);
}

bool sn_array_as_span(const SnArray *positions, SnSpan *span) {
    if (!sn_node_is_range(positions)) {
        return false;
    }
    const double *range = positions->arguments.numbers;
    *span = (SnSpan){(int64_t)range[0] - 1, (int64_t)range[1], positions->head.shape.count};
    return true;
}

SnArray *sn_array_random(SnContext *cx, SnDistribution distribution, SnType type,
                         const SnShape *shape, uint64_t key, uint64_t call) {
    if (shape->count <= FEW_RANDOM_NUMBERS && sn_runs_at_once(cx, shape->count)) {
        char *elements = NULL;
        SnArray *array = sn_array_new(cx, type, shape, (void **)&elements);
        for (int64_t i = 0; array && i < shape->count; i += SN_RANDOM_ROW) {
            sn_random_row(distribution, type, key, call, i / SN_RANDOM_ROW,
                          (int)SN_MIN(shape->count - i, SN_RANDOM_ROW),
                          elements + (size_t)i * sn_type_size(type));
        }
        return array;
    }
    SnFormula formula = {.kind = SN_NODE_RANDOM, .code = (uint8_t)distribution};
    SnArray *node = sn_node_new(cx, formula, type, shape, 0);
    if (node) {
        node->arguments = (SnArguments){.words = {key, call}};
        node->nonnegative = distribution == SN_UNIFORM;
    }
    return sn_node_submit(cx, node, no_operands);
}
