/* Selection and assignment by logical masks.
 *
 * A selection is recorded, not made. If it is then only worked on element by element, and reduced
 * or put back under the same mask, the work is recorded again on the whole arrays and nothing is
 * ever packed.
 */
#include "tensor/algorithms.h"

#include "tensor/masks.h"

#include <math.h>

enum {
    PACK_COST = 20,
    LONGEST_UNPACKING = 48,
    SPARSE_SHARE = 8 /* work on a smaller part of an array is cheaper once it is packed */
};

static SnStatus read_scalar(SnContext *cx, SnArray *scalar, const char *reason, double *value) {
    SnScalar element;
    SN_TRY(sn_status_of(cx, scalar));
    SN_TRY(sn_flush_cone(cx, scalar, reason));
    SN_TRY(sn_array_element(cx, scalar, 0, &element));
    *value = sn_scalar_to_f64(element);
    return SN_OK;
}

/* Stores the mask in the same pass. */
static SnStatus count_true(SnContext *cx, SnArray *mask) {
    if (mask->has_true_count) {
        return SN_OK;
    }
    double count = 0;
    SnScope scope = sn_scope_open(cx);
    SnArray *sum = sn_array_reduce(cx, SN_REDUCE_SUM, mask, 0, SN_MAX_RANK - 1);
    mask->wanted = sn_node_is_pending(mask);
    SnStatus status = read_scalar(cx, sum, "the size of a selection is needed", &count);
    sn_scope_close(cx, scope);
    SN_TRY(status);
    SN_TRY(sn_flush_cone(cx, mask, "the size of a selection is needed"));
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

typedef struct Unpacking {
    SnContext *cx;
    SnArray *mask;     /* with the shape that the whole arrays are given */
    int64_t count;     /* of the selection */
    SnArray *selector; /* the mask of the selections met so far */
    int nodes;
} Unpacking;

/* Whether `value` is made only of scalars and of selections by one mask. */
static bool can_unpack(Unpacking *u, const SnArray *value) {
    if (++u->nodes > LONGEST_UNPACKING) {
        return false;
    }
    if (sn_array_count(value) == 1) {
        return true;
    }
    if (value->formula.kind == SN_NODE_PACK) {
        u->selector = u->selector ? u->selector : value->operands[1];
        return value->operands[1]->head.buffer == u->selector->head.buffer &&
               value->head.type == sn_array_class(value);
    }
    bool is_pointwise =
        value->formula.kind == SN_NODE_APPLY || value->formula.kind == SN_NODE_RESHAPE;
    bool can_be_muted = !value->formula.guarded ||
                        (value->may_turn && sn_type_is_float(value->operands[0]->head.type));
    if (!is_pointwise || !can_be_muted || value->fallible || sn_type_is_complex(value->head.type) ||
        sn_array_count(value) != u->count) {
        return false;
    }
    for (int i = 0; i < value->formula.operand_count; i++) {
        if (!can_unpack(u, value->operands[i])) {
            return false;
        }
    }
    return true;
}

/* Nothing may be flushed while the graph is walked. */
static bool find_selector(Unpacking *u, const SnArray *value) {
    const SnEngine *engine = u->cx->engine;
    bool has_room = engine->pending_count + 4 * (int64_t)LONGEST_UNPACKING < SN_PENDING_NODES &&
                    engine->pinned_bytes <= SN_PINNED_BYTES;
    return has_room && can_unpack(u, value) && u->selector &&
           !sn_runs_at_once(u->cx, sn_array_count(u->selector));
}

/* The same work on whole arrays. */
static SnArray *unpack(const Unpacking *u, SnArray *value) {
    SnContext *cx = u->cx;
    if (sn_array_count(value) == 1) {
        return value;
    }
    if (value->formula.kind == SN_NODE_PACK) {
        return sn_array_reshape(cx, value->operands[0], &u->mask->head.shape);
    }
    if (value->formula.kind == SN_NODE_RESHAPE) {
        return unpack(u, value->operands[0]);
    }
    SnMaskedWork work = {(SnOp)value->formula.code, .mask = u->mask, .target = value->head.type};
    for (int i = 0; i < value->formula.operand_count; i++) {
        work.operands[i] = i > 0 && value->operands[i] == value->operands[0]
                               ? work.operands[0]
                               : unpack(u, value->operands[i]);
        if (!work.operands[i]) {
            return NULL;
        }
    }
    return sn_masked_work_do(cx, &work);
}

static SnStatus are_equal(SnContext *cx, SnArray *mask, SnArray *other, bool *equal) {
    *equal = mask->head.buffer == other->head.buffer;
    if (*equal) {
        return SN_OK;
    }
    double differs = 0;
    SnArray *difference =
        sn_array_binary(cx, SN_OP_BIT_XOR, mask, sn_array_reshape(cx, other, &mask->head.shape));
    SN_TRY(read_scalar(cx, sn_array_reduce(cx, SN_REDUCE_ANY, difference, 0, SN_MAX_RANK - 1),
                       "two masks are compared", &differs));
    *equal = differs == 0;
    return SN_OK;
}

/* Gives NULL, and no error, if the value is not of that kind. */
static SnStatus try_unpacking(SnContext *cx, SnArray *mask, SnArray *value, SnArray **whole) {
    Unpacking u = {.cx = cx, .mask = mask, .count = sn_array_count(value)};
    bool same_mask = false;
    if (find_selector(&u, value) && sn_array_count(u.selector) == sn_array_count(mask)) {
        SN_TRY(are_equal(cx, mask, u.selector, &same_mask));
    }
    u.nodes = 0;
    if (!same_mask || !can_unpack(&u, value)) {
        return SN_OK;
    }
    *whole = unpack(&u, value);
    return sn_status_of(cx, *whole);
}

SnStatus sn_reduce_unpacked(SnContext *cx, SnReduction reduction, SnArray *value,
                            SnArray **result) {
    SnType type = value->head.type;
    bool adds = reduction == SN_REDUCE_SUM || reduction == SN_REDUCE_ANY;
    bool skips_nan = (reduction == SN_REDUCE_MIN || reduction == SN_REDUCE_MAX) &&
                     sn_type_is_float(type) && !value->doubtful;
    Unpacking u = {.cx = cx, .count = sn_array_count(value)};
    if (!(adds || skips_nan) || !find_selector(&u, value) ||
        u.count * SPARSE_SHARE < sn_array_count(u.selector)) {
        return SN_OK;
    }
    u.mask = sn_node_lend(cx, u.selector);
    SnArray *whole = u.mask ? unpack(&u, value) : NULL;
    SnArray *neutral = sn_array_cast(cx, sn_array_number(cx, adds ? 0 : NAN), type);
    *result = sn_array_reduce(cx, reduction, sn_array_where(cx, u.mask, whole, neutral), 0,
                              SN_MAX_RANK - 1);
    return sn_status_of(cx, *result);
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
        SN_TRY(try_unpacking(cx, shaped, value, &whole));
    }
    if (whole) {
        return sn_node_replace(cx, held, sn_array_where(cx, shaped, whole, *held));
    }
    SnArray *positions = sn_array_find(cx, mask);
    SN_TRY(sn_status_of(cx, positions));
    if (sn_array_count(positions) != sn_array_count(value)) {
        return sn_fail_element_count(cx);
    }
    return sn_array_scatter(cx, held, SN_OP_NONE, positions, value);
}
