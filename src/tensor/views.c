/* Records reshapes and views. */
#include "tensor/views.h"

#include "tensor/placement.h"
#include "tensor/runs.h"
#include "tensor/stacks.h"
#include "tensor/strided.h"

#include <string.h>

/* The same elements under another shape, or another mark. */
static SnArray *alias(SnContext *cx, SnArray *array, const SnShape *shape, bool prefers_gpu) {
    SnArray *result = NULL;
    if (array->head.buffer) {
        result = sn_node_stored(cx, array->head.type, shape, sn_buffer_retain(array->head.buffer));
        if (result) {
            result->head.unsettled = array->head.unsettled;
            result->head.has_facts = array->is_range;
            result->is_range = array->is_range;
            result->arguments = array->arguments;
        }
        if (result && array->runs) {
            sn_runs_note(result, array->runs);
        }
    } else {
        bool is_generated = array->formula.operand_count == 0 &&
                            array->formula.kind != SN_NODE_FAILED && array->evaluations == 0;
        SnFormula formula = is_generated ? array->formula : (SnFormula){.kind = SN_NODE_RESHAPE};
        result = sn_node_new(cx, formula, array->head.type, shape, 0);
        if (result) {
            result->head.unsettled = array->head.unsettled;
            result->may_turn = array->may_turn;
            result->nonnegative = array->nonnegative;
            result->patches = array->patches;
            result->arguments = array->arguments;
        }
        bool skips_reshape = array->formula.kind == SN_NODE_RESHAPE && !array->fallible &&
                             !array->owed && array->operands[0]->head.type == array->head.type;
        SnArray *source = skips_reshape ? array->operands[0] : array;
        result =
            sn_node_submit(cx, result, (SnArray *[SN_MAX_ARITY]){is_generated ? NULL : source});
    }
    if (result) {
        result->prefers_gpu = prefers_gpu;
    }
    return result;
}

SnArray *sn_array_reshape(SnContext *cx, SnArray *array, const SnShape *shape) {
    if (!array || sn_shape_equal(&array->head.shape, shape)) {
        return sn_node_lend(cx, array);
    }
    return alias(cx, array, shape, array->prefers_gpu);
}

SnArray *sn_array_along(SnContext *cx, SnArray *array, int dim) {
    SnShape shape = sn_shape_matrix(1, 1);
    if (!array || sn_shape_set(cx, &shape, dim, sn_array_count(array)) != SN_OK) {
        return NULL;
    }
    return sn_array_reshape(cx, array, &shape);
}

SnArray *sn_array_let_narrow(SnContext *cx, SnArray *array) {
    if (!array || !sn_type_is_complex(array->head.type) || array->head.unsettled) {
        return sn_node_lend(cx, array);
    }
    SnArray *result = alias(cx, array, &array->head.shape, array->prefers_gpu);
    if (result) {
        result->head.unsettled = true;
    }
    return result;
}

SnArray *sn_array_prefer_gpu(SnContext *cx, SnArray *array, bool prefer) {
    SnDevice *gpu = array && prefer ? sn_usable_gpu(cx) : NULL;
    bool fits = gpu && sn_device_holds(gpu, (double)sn_node_bytes(array));
    SnBuffer *buffer = fits ? array->head.buffer : NULL;
    if (buffer && buffer->bytes > 0 && !sn_buffer_read(buffer, gpu)) {
        if (cx->error.status != SN_ERROR_MEMORY) {
            return NULL;
        }
        sn_place_full(gpu);
    }
    return array ? alias(cx, array, &array->head.shape, prefer) : NULL;
}

bool sn_array_prefers_gpu(const SnArray *array) {
    return array->prefers_gpu;
}

static SnArray *copy_view(SnContext *cx, const SnArray *source, const SnShape *shape,
                          const SnDimensionMap *maps) {
    size_t size = sn_type_size(source->head.type);
    SnCopyBox box;
    int64_t offset = 0;
    for (int dim = 0; dim < shape->rank; dim++) {
        box.to_strides[dim] = sn_shape_stride(shape, dim);
        box.from_strides[dim] = 0;
    }
    for (int dim = 0; dim < source->head.shape.rank; dim++) {
        int64_t stride = sn_shape_stride(&source->head.shape, dim);
        offset += maps[dim].start * stride;
        if (maps[dim].axis != SN_NO_AXIS && maps[dim].axis < shape->rank) {
            box.from_strides[maps[dim].axis] = maps[dim].step * stride;
        }
    }
    box.from = (const char *)source->head.buffer->host + (size_t)offset * size;
    SnArray *result = sn_array_new(cx, source->head.type, shape, &box.to);
    if (result) {
        sn_copy_box(&box, shape, size);
    }
    return result && sn_array_settle(cx, result) == SN_OK ? result : NULL;
}

SnStatus sn_node_resolve_doubt(SnContext *cx, SnArray *array) {
    return array->doubtful
               ? sn_flush_cone(cx, array,
                               "only part of a value that may be complex or fail is used")
               : SN_OK;
}

SnArray *sn_node_view(SnContext *cx, SnArray *source, const SnShape *shape,
                      const SnDimensionMap *maps) {
    if (shape->count == 0) {
        return sn_array_zeros(cx, sn_array_class(source), shape);
    }
    int rank = source->head.shape.rank;
    bool wraps = false;
    for (int dim = 0; dim < rank; dim++) {
        wraps = wraps || maps[dim].wraps;
    }
    if (!wraps && sn_node_at_hand(source) && sn_runs_at_once(cx, shape->count)) {
        return copy_view(cx, source, shape, maps);
    }
    SnArray *node =
        sn_node_new(cx, (SnFormula){.kind = SN_NODE_VIEW}, source->head.type, shape, rank);
    if (node) {
        memcpy(node->maps, maps, (size_t)rank * sizeof *maps);
        sn_node_inherit(node, source);
        node->nonnegative = source->nonnegative;
    }
    return sn_node_submit(cx, node, (SnArray *[SN_MAX_ARITY]){source});
}

static void map_in_place(const SnShape *shape, SnDimensionMap *maps) {
    for (int dim = 0; dim < shape->rank; dim++) {
        maps[dim] = (SnDimensionMap){.step = 1, .axis = dim};
    }
}

SnArray *sn_array_permute(SnContext *cx, SnArray *array, const int *order, int rank) {
    if (!array) {
        return NULL;
    }
    const SnShape *source = &array->head.shape;
    SnDimensionMap maps[SN_MAX_RANK];
    SnShape shape = sn_shape_matrix(1, 1);
    bool moves_elements = false;
    for (int dim = 0, last_moved = -1; dim < rank; dim++) {
        int64_t extent = sn_extent(source, order[dim]);
        if (sn_shape_set(cx, &shape, dim, extent) != SN_OK) {
            return NULL;
        }
        if (order[dim] < source->rank) {
            maps[order[dim]] = (SnDimensionMap){.step = 1, .axis = extent == 1 ? SN_NO_AXIS : dim};
        }
        moves_elements = moves_elements || (extent > 1 && order[dim] < last_moved);
        last_moved = extent > 1 ? order[dim] : last_moved;
    }
    return moves_elements ? sn_node_view(cx, array, &shape, maps)
                          : sn_array_reshape(cx, array, &shape);
}

SnArray *sn_array_transpose(SnContext *cx, SnArray *array) {
    return sn_array_permute(cx, array, (const int[]){1, 0}, 2);
}

SnArray *sn_node_untransposed(const SnArray *array) {
    bool transposes = array->formula.kind == SN_NODE_VIEW && array->map_count == 2 &&
                      array->maps[0].axis == 1 && array->maps[1].axis == 0;
    return transposes ? array->operands[0] : NULL;
}

bool sn_node_lies_transposed(const SnArray *array) {
    for (int depth = 0; depth < SN_COPIED_DEPTH && array->formula.kind == SN_NODE_APPLY; depth++) {
        const SnArray *whole = NULL;
        for (int i = array->formula.operand_count; i-- > 0;) {
            bool is_whole = sn_array_count(array->operands[i]) == sn_array_count(array);
            whole = is_whole ? array->operands[i] : whole;
        }
        if (!whole) {
            return false;
        }
        array = whole;
    }
    return sn_node_untransposed(array) != NULL;
}

SnShape sn_spans_shape(const SnSpan *spans, int rank) {
    SnShape shape = {.rank = 2, .count = 1};
    for (int dim = 0; dim < rank; dim++) {
        shape.extents[dim] = spans[dim].count;
        shape.count *= spans[dim].count;
        shape.rank = spans[dim].count != 1 ? SN_MAX(shape.rank, dim + 1) : shape.rank;
    }
    return shape;
}

SnArray *sn_array_slice(SnContext *cx, SnArray *array, const SnSpan *spans) {
    SnArray *layer = NULL;
    if (!array || sn_stack_slice(cx, array, spans, &layer) != SN_OK || layer) {
        return layer;
    }
    const SnShape *source = &array->head.shape;
    SnDimensionMap maps[SN_MAX_RANK];
    int64_t counts[SN_MAX_RANK] = {0};
    bool covers = true;
    bool is_whole = true;
    for (int dim = 0; dim < source->rank; dim++) {
        SnSpan span = spans[dim];
        span.step = span.count == 1 ? 1 : span.step;
        maps[dim] = (SnDimensionMap){span.start, span.step, dim, false};
        counts[dim] = span.count;
        covers = covers && span.count == source->extents[dim] && span.step != 0;
        is_whole = is_whole && covers && span.step == 1;
    }
    SnShape shape;
    if (sn_shape_make(cx, counts, source->rank, &shape) != SN_OK ||
        (!covers && sn_node_resolve_doubt(cx, array) != SN_OK)) {
        return NULL;
    }
    return is_whole ? sn_array_let_narrow(cx, array) : sn_node_view(cx, array, &shape, maps);
}

/* Each line of the result begins with element `start` of the array's. */
static SnArray *copy_rotated(SnContext *cx, const SnArray *array, int dim, int64_t start) {
    const SnShape *shape = &array->head.shape;
    size_t slice_bytes = (size_t)sn_shape_stride(shape, dim) * sn_type_size(array->head.type);
    size_t line_bytes = slice_bytes * (size_t)shape->extents[dim];
    size_t skipped = slice_bytes * (size_t)start;
    const char *from = array->head.buffer->host;
    char *to = NULL;
    SnArray *result = sn_array_new(cx, array->head.type, shape, (void **)&to);
    for (size_t at = 0; result && at < (size_t)sn_node_bytes(array); at += line_bytes) {
        memcpy(to + at, from + at + skipped, line_bytes - skipped);
        memcpy(to + at + line_bytes - skipped, from + at, skipped);
    }
    return result && sn_array_settle(cx, result) == SN_OK ? result : NULL;
}

SnArray *sn_array_rotate(SnContext *cx, SnArray *array, int dim, int64_t shift) {
    int64_t extent = array ? sn_extent(&array->head.shape, dim) : 0;
    if (extent == 0 || shift % extent == 0) {
        return sn_node_lend(cx, array);
    }
    int64_t start = (extent - shift % extent) % extent;
    if (sn_node_at_hand(array) && sn_runs_at_once(cx, sn_array_count(array))) {
        return copy_rotated(cx, array, dim, start);
    }
    SnDimensionMap maps[SN_MAX_RANK];
    map_in_place(&array->head.shape, maps);
    maps[dim].start = start;
    maps[dim].wraps = true;
    return sn_node_view(cx, array, &array->head.shape, maps);
}

SnArray *sn_array_tile(SnContext *cx, SnArray *array, const SnShape *shape) {
    if (!array || sn_shape_equal(&array->head.shape, shape)) {
        return sn_node_lend(cx, array);
    }
    const SnShape *source = &array->head.shape;
    if (sn_node_is_scalar(array) && !array->head.unsettled && !array->prefers_gpu) {
        return sn_array_fill(cx, sn_scalar_load(array->head.type, array->head.buffer->host, 0),
                             shape);
    }
    SnDimensionMap maps[SN_MAX_RANK];
    map_in_place(source, maps);
    for (int dim = 0; dim < source->rank; dim++) {
        maps[dim].axis = source->extents[dim] == 1 ? SN_NO_AXIS : dim;
        maps[dim].wraps =
            source->extents[dim] != 1 && source->extents[dim] != sn_extent(shape, dim);
    }
    return sn_node_view(cx, array, shape, maps);
}
