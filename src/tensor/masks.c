/* Selection and assignment by logical masks. A selection is counted at once, but is packed only
 * when something needs its elements: see tensor/unpacking.h. */
#include "tensor/algorithms.h"

#include "tensor/unpacking.h"

enum {
    PACK_COST = 20
};

/* Stores the mask in the same pass. */
static SnStatus count_true(SnContext *cx, SnArray *mask) {
    if (mask->has_true_count) {
        return SN_OK;
    }
    const char *reason = "the size of a selection is needed";
    double count = 0;
    SnScope scope = sn_scope_open(cx);
    SnArray *sum = sn_array_reduce(cx, SN_REDUCE_SUM, mask, 0, SN_MAX_RANK - 1);
    mask->wanted = sn_node_is_pending(mask);
    SnStatus status = sn_flush_scalar(cx, sum, reason, &count);
    sn_scope_close(cx, scope);
    SN_TRY(status);
    SN_TRY(sn_flush_cone(cx, mask, reason));
    mask->true_count = (int64_t)count;
    mask->has_true_count = true;
    mask->head.has_facts = true;
    return SN_OK;
}

/* With no `source` it packs positions. */
static SnArray *try_pack(SnContext *cx, SnArray *source, SnArray *mask, const SnShape *shape) {
    SnAlgorithmCall call;
    int64_t count = sn_array_count(mask);
    SnType type = source ? source->head.type : SN_F64;
    SnAlgorithmUse use = {SN_ALGORITHM_PACK, PACK_COST * (double)count,
                          .result_bytes = (double)shape->count * (double)sn_type_size(type)};
    if (sn_algorithm_begin(cx, (SnArray *[SN_MAX_ARITY]){mask, source}, use, &call) != SN_OK) {
        return NULL;
    }
    SnPack pack = {.element_size = sn_type_size(type),
                   .count = count,
                   .mask = call.inputs[0],
                   .source = call.inputs[1]};
    SnArray *result = sn_algorithm_result(&call, source ? source : mask, type, shape, &pack.result);
    bool done =
        result &&
        sn_algorithm_end(&call, "pack", call.device->algorithms->pack(call.device, &pack)) == SN_OK;
    return done ? result : NULL;
}

static SnArray *pack_now(SnContext *cx, SnArray *source, SnArray *mask, const SnShape *shape) {
    SnArray *result = NULL;
    SN_ATTEMPT_RESULT(cx, result, try_pack(cx, source, mask, shape));
    return result;
}

SnStatus sn_run_pack(SnContext *cx, SnArray *node) {
    SnScope scope = sn_scope_open(cx);
    SnSite site = cx->site;
    cx->site = node->site;
    SnArray *packed = pack_now(cx, node->operands[0], node->operands[1], &node->head.shape);
    cx->site = site;
    SnStatus status = sn_status_of(cx, packed);
    if (packed) {
        node->head.type = packed->head.type;
        sn_node_commit(cx, node, sn_buffer_retain(packed->head.buffer));
    }
    sn_scope_close(cx, scope);
    return status;
}

SnArray *sn_array_find(SnContext *cx, SnArray *mask) {
    if (!mask || count_true(cx, mask) != SN_OK) {
        return NULL;
    }
    SnShape shape = sn_shape_matrix(mask->true_count, 1);
    return shape.count == 0 ? sn_array_zeros(cx, SN_F64, &shape) : pack_now(cx, NULL, mask, &shape);
}

/* A flush makes all of its selections before it runs anything that uses them. */
static SnStatus limit_pending_selections(SnContext *cx) {
    const SnLink *list = &cx->engine->pending;
    int64_t count = 0;
    int64_t bytes = 0;
    for (SnLink *link = list->next; link != list; link = link->next) {
        const SnArray *node = sn_node_of(link);
        count += node->formula.kind == SN_NODE_PACK;
        bytes += node->formula.kind == SN_NODE_PACK ? sn_node_bytes(node) : 0;
    }
    return count > SN_PINNED_ARRAYS && bytes > SN_PENDING_SELECTION_BYTES
               ? sn_flush(cx, "pending work keeps too much memory alive")
               : SN_OK;
}

SnArray *sn_array_pack(SnContext *cx, SnArray *array, SnArray *mask) {
    if (!array || !mask || limit_pending_selections(cx) != SN_OK) {
        return NULL;
    }
    array->wanted = sn_node_is_pending(array) && array->formula.kind != SN_NODE_PACK;
    if (count_true(cx, mask) != SN_OK ||
        sn_flush_cone(cx, array, "a selection is made from it") != SN_OK) {
        return NULL;
    }
    SnShape shape = sn_shape_matrix(mask->true_count, 1);
    if (shape.count == 0) {
        return sn_array_zeros(cx, sn_array_class(array), &shape);
    }
    SnArray *node = sn_node_new(cx, (SnFormula){.kind = SN_NODE_PACK}, array->head.type, &shape, 0);
    if (node) {
        sn_node_inherit(node, array);
    }
    return sn_node_submit(cx, node, (SnArray *[SN_MAX_ARITY]){array, mask});
}

SnStatus sn_fail_element_count(SnContext *cx) {
    return sn_fail(cx, "MATLAB:matrix:singleSubscriptNumelMismatch",
                   "Unable to perform assignment because the left and right sides have a "
                   "different number of elements.");
}

SnStatus sn_array_assign_mask(SnContext *cx, SnArray **held, SnArray *mask, SnArray *value) {
    SnArray *shaped = value ? sn_array_reshape(cx, mask, &(*held)->head.shape) : NULL;
    SN_TRY(sn_status_of(cx, shaped));
    SnArray *whole = sn_array_count(value) == 1 ? value : NULL;
    if (!whole) {
        SN_TRY(sn_unpack_under(cx, shaped, value, &whole));
    }
    if (whole) {
        return sn_node_replace(cx, held, sn_array_where(cx, shaped, whole, *held));
    }
    SnArray *positions = sn_array_find(cx, mask);
    SN_TRY(sn_status_of(cx, positions));
    if (sn_array_count(positions) != sn_array_count(value)) {
        return sn_fail_element_count(cx);
    }
    return sn_array_scatter_distinct(cx, held, positions, value);
}
