#include "tensor/unpacking.h"

#include "tensor/flush.h"
#include "tensor/masked_work.h"

#include <math.h>

enum {
    LONGEST_UNPACKING = 48,
    SPARSE_SHARE = 8 /* work on a smaller part of an array is cheaper once it is packed */
};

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
    SnArray *difference =
        sn_array_binary(cx, SN_OP_BIT_XOR, mask, sn_array_reshape(cx, other, &mask->head.shape));
    SnArray *any = sn_array_reduce(cx, SN_REDUCE_ANY, difference, 0, SN_MAX_RANK - 1);
    double differs = 0;
    SN_TRY(sn_flush_scalar(cx, any, "two masks are compared", &differs));
    *equal = differs == 0;
    return SN_OK;
}

SnStatus sn_unpack_under(SnContext *cx, SnArray *mask, SnArray *value, SnArray **whole) {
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
