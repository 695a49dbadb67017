/* The life of a node: recording, storing and freeing. */
#include "tensor/node.h"

#include "base/slabs.h"
#include "tensor/flush.h"
#include "tensor/runs.h"

#include <string.h>

static void unlink_node(SnEngine *engine, SnArray *node) {
    SnLink *link = &node->link;
    if (link->next) {
        link->previous->next = link->next;
        link->next->previous = link->previous;
        *link = (SnLink){0};
        engine->pending_count -= !node->dormant;
    }
}

void sn_node_set_dormant(SnEngine *engine, SnArray *node, bool dormant) {
    unlink_node(engine, node);
    SnLink *list = dormant ? &engine->dormant : &engine->pending;
    node->link = (SnLink){list->previous, list};
    list->previous->next = &node->link;
    list->previous = &node->link;
    node->dormant = dormant;
    engine->pending_count += !dormant;
}

/* Only an array that was stored since the last flush can make memory grow. */
static void note_pinned(SnEngine *engine, SnArray *node) {
    if (node->stored_in == engine->epoch && node->head.holders == 0 && node->users > 0) {
        engine->pinned_bytes += sn_node_bytes(node);
        engine->pinned_count += sn_array_count(node) >= SN_LAZY_ELEMENTS;
        node->stored_in = 0;
    }
}

/* Chains of any length are freed in a loop, with `link.previous` as the stack. */
void sn_node_unref(SnContext *cx, SnArray *node) {
    if (--node->head.refs > 0) {
        return;
    }
    unlink_node(cx->engine, node);
    while (node) {
        SnLink *rest = node->link.previous;
        for (int i = 0; i < node->formula.operand_count; i++) {
            SnArray *operand = node->operands[i];
            operand->users--;
            if (--operand->head.refs == 0) {
                unlink_node(cx->engine, operand);
                operand->link.previous = rest;
                rest = &operand->link;
            }
        }
        sn_buffer_release(cx, node->head.buffer);
        sn_node_forget_runs(node);
        sn_slab_give(cx, node);
        node = rest ? sn_node_of(rest) : NULL;
    }
}

void sn_array_release(SnContext *cx, SnArray *array) {
    if (!array) {
        return;
    }
    SnEngine *engine = cx->engine;
    array->head.holders--;
    note_pinned(engine, array);
    if (array->owed && array->head.holders == 0 && !engine->orphan_site.file) {
        engine->orphan_site = array->site;
        engine->orphan_sequence = array->sequence;
    }
    sn_node_unref(cx, array);
}

static void release_temporary(SnContext *cx, void *node) {
    note_pinned(cx->engine, node);
    sn_node_unref(cx, node);
}

SnArray *sn_node_new(SnContext *cx, SnFormula formula, SnType type, const SnShape *shape,
                     int map_count) {
    size_t bytes = sizeof(SnArray) + (size_t)map_count * sizeof(SnDimensionMap);
    SnArray *node = sn_check_count(cx, shape->count) == SN_OK ? sn_slab_take(cx, bytes) : NULL;
    if (!node) {
        return NULL;
    }
    /* Most of a node's bytes are extents that it does not have. */
    memset(node, 0, offsetof(SnArray, head.shape));
    memset(&node->formula, 0, sizeof *node - offsetof(SnArray, formula));
    node->head.refs = 1;
    node->head.type = type;
    memcpy(&node->head.shape, shape, offsetof(SnShape, extents[2]));
    for (int dim = 2; dim < shape->rank; dim++) {
        node->head.shape.extents[dim] = shape->extents[dim];
    }
    node->formula = formula;
    node->formula.operand_count = 0;
    node->site = cx->site;
    node->map_count = map_count;
    return sn_defer(cx, node, release_temporary);
}

SnArray *sn_node_lend(SnContext *cx, SnArray *array) {
    if (array) {
        array->head.refs++;
    }
    return sn_defer(cx, array, release_temporary);
}

void sn_node_inherit(SnArray *node, const SnArray *source) {
    bool is_complex = sn_type_is_complex(node->head.type);
    node->may_turn = (node->may_turn || source->may_turn) && !is_complex;
    node->head.unsettled = node->may_turn || is_complex;
}

SnArray *sn_node_stored(SnContext *cx, SnType type, const SnShape *shape, SnBuffer *buffer) {
    SnArray *node = buffer ? sn_node_new(cx, (SnFormula){0}, type, shape, 0) : NULL;
    if (!node) {
        sn_buffer_release(cx, buffer);
        return NULL;
    }
    node->head.buffer = buffer;
    node->head.unsettled = sn_type_is_complex(type);
    node->stored_in = buffer->refs == 1 ? cx->engine->epoch : 0;
    return node;
}

void sn_node_discharge(SnEngine *engine, SnArray *node) {
    node->head.refs -= node->fallible + node->owed;
    engine->fallible_count -= node->fallible;
    node->fallible = false;
    node->owed = false;
}

void sn_array_mark_consumed(SnContext *cx, SnArray *array) {
    if (!array->fallible) {
        sn_node_discharge(cx->engine, array);
    }
}

void sn_engine_postpone(SnContext *cx) {
    SnEngine *engine = cx->engine;
    while (engine->pending_count > 0) {
        SnArray *node = sn_node_of(engine->pending.next);
        node->head.refs++;
        node->wanted = false;
        sn_node_discharge(engine, node);
        sn_node_set_dormant(engine, node, true);
        sn_node_unref(cx, node);
    }
    engine->orphan_site = (SnSite){0};
}

static void retire(SnContext *cx, SnArray *node, SnFormulaKind kind) {
    node->head.refs++;
    unlink_node(cx->engine, node);
    sn_node_discharge(cx->engine, node);
    int operand_count = node->formula.operand_count;
    node->formula = (SnFormula){.kind = (uint8_t)kind};
    node->doubtful = false;
    node->may_turn = false;
    node->wanted = false;
    node->nonnegative = false;
    node->patches = 0;
    for (int i = 0; i < operand_count; i++) {
        node->operands[i]->users--;
        sn_node_unref(cx, node->operands[i]);
    }
    sn_node_unref(cx, node);
}

void sn_node_commit(SnContext *cx, SnArray *node, SnBuffer *buffer) {
    SnRuns runs;
    bool has_runs = node->formula.operand_count > 0 && sn_runs_derive(node, &runs);
    node->head.buffer = buffer;
    node->head.unsettled = node->head.unsettled && sn_type_is_complex(node->head.type);
    node->stored_in = cx->engine->epoch;
    node->is_range = node->formula.kind == SN_NODE_PROGRESSION;
    node->head.has_facts = node->is_range;
    if (has_runs) {
        sn_runs_note(node, &runs);
    }
    retire(cx, node, SN_NODE_STORED);
}

void sn_node_fail(SnContext *cx, SnArray *node) {
    retire(cx, node, SN_NODE_FAILED);
}

SnStatus sn_node_replace(SnContext *cx, SnArray **held, SnArray *array) {
    SN_TRY(sn_status_of(cx, array));
    sn_array_retain(array);
    sn_array_release(cx, *held);
    *held = array;
    return SN_OK;
}

/* A user computes all of its operand, so it takes over the operand's obligations. */
static void connect(SnEngine *engine, SnArray *node, SnArray *const *operands) {
    bool fallible = node->fallible;
    for (int i = 0; i < SN_MAX_ARITY && operands[i]; i++) {
        SnArray *operand = operands[i];
        node->operands[node->formula.operand_count++] = operand;
        operand->users++;
        operand->head.refs++;
        fallible = fallible || operand->fallible;
        node->doubtful = node->doubtful || operand->doubtful;
        node->prefers_gpu = node->prefers_gpu || operand->prefers_gpu;
        sn_node_discharge(engine, operand);
    }
    node->doubtful = node->doubtful || node->formula.guarded;
    node->fallible = fallible;
    node->head.refs += fallible;
    engine->fallible_count += fallible;
    node->sequence = engine->next_sequence++;
    sn_node_set_dormant(engine, node, false);
}

static bool is_small_work(const SnContext *cx, const SnArray *node) {
    for (int i = 0; i < node->formula.operand_count; i++) {
        if (!sn_node_at_hand(node->operands[i])) {
            return false;
        }
    }
    const SnArray *largest = node->formula.kind == SN_NODE_REDUCE ? node->operands[0] : node;
    return node->formula.kind != SN_NODE_FILL && !node->prefers_gpu &&
           sn_runs_at_once(cx, largest->head.shape.count);
}

/* A GPU idles while a loop is recorded, so it gets the first trips early, and then ever more. */
static SnStatus throttle(SnContext *cx) {
    SnEngine *engine = cx->engine;
    if (engine->pinned_bytes > SN_PINNED_BYTES && engine->pinned_count > SN_PINNED_ARRAYS) {
        return sn_flush(cx, "pending work keeps too much memory alive");
    }
    int64_t limit = sn_running_gpu(cx) ? SN_MIN(SN_EARLY_NODES + engine->patience, SN_PENDING_NODES)
                                       : SN_PENDING_NODES;
    if (engine->pending_count < limit) {
        return SN_OK;
    }
    engine->patience = 3 * limit / 2;
    SN_TRY(sn_flush_loops(cx, "a long loop runs in batches"));
    return engine->pending_count < SN_PENDING_NODES * 3 / 4
               ? SN_OK
               : sn_flush(cx, "many operations are pending");
}

static SnStatus schedule(SnContext *cx, SnArray *node) {
    /* Scripts probe the memory in this way. */
    if (cx->engine->prompt && node->formula.kind == SN_NODE_FILL &&
        (double)sn_node_bytes(node) > (double)sn_cpu(cx)->memory_bytes) {
        return sn_fail_memory(cx);
    }
    if (cx->settings.eager || is_small_work(cx, node)) {
        SN_TRY(sn_flush_cone(cx, node, cx->settings.eager ? "--eager is on" : "the work is small"));
        return sn_array_settle(cx, node);
    }
    if (node->fallible && cx->engine->prompt) {
        return sn_flush_cone(cx, node, "an operation inside try may fail");
    }
    return throttle(cx);
}

/* No flush may come between typing a node and connecting it, as an operand could turn complex. */
SnArray *sn_node_submit(SnContext *cx, SnArray *node, SnArray *const *operands) {
    if (!node) {
        return NULL;
    }
    for (int i = 0; i < SN_MAX_ARITY && operands[i]; i++) {
        if (operands[i]->formula.kind == SN_NODE_FAILED) {
            sn_engine_compute(cx, operands[i]);
            return NULL;
        }
    }
    if (node->fallible && cx->note_calls) {
        node->calls = cx->note_calls(cx->language);
    }
    connect(cx->engine, node, operands);
    return schedule(cx, node) == SN_OK ? node : NULL;
}
