/* Decides which nodes a flush covers. */
#include "tensor/flush.h"

#include "base/events.h"
#include "tensor/plan.h"

static int by_sequence(const void *a, const void *b) {
    int64_t first = (*(SnArray *const *)a)->sequence;
    int64_t second = (*(SnArray *const *)b)->sequence;
    return (first > second) - (first < second);
}

void sn_nodes_sort(SnNodeList *nodes) {
    for (size_t i = 1; i < nodes->count; i++) {
        if (nodes->items[i - 1]->sequence > nodes->items[i]->sequence) {
            qsort(nodes->items, nodes->count, sizeof(SnArray *), by_sequence);
            return;
        }
    }
}

static SnStatus include(SnRun *run, SnNodeList *nodes, SnArray *node) {
    if (!sn_node_is_pending(node) || node->scratch.flush == run->id) {
        return SN_OK;
    }
    if (node->formula.kind == SN_NODE_PACK) {
        return sn_run_pack(run->cx, node);
    }
    node->scratch.flush = run->id;
    return SN_LIST_PUSH(run->cx, nodes, node);
}

static SnStatus include_operands(SnRun *run, SnNodeList *nodes) {
    for (size_t i = 0; i < nodes->count; i++) {
        const SnArray *node = nodes->items[i];
        for (int k = 0; k < node->formula.operand_count; k++) {
            SN_TRY(include(run, nodes, node->operands[k]));
        }
    }
    return SN_OK;
}

/* Consumes the list. */
static SnStatus run_with_operands(SnRun *run, SnNodeList *nodes, SnStatus status) {
    double start = sn_event_start(run->cx, SN_EVENT_FLUSH);
    sn_plans_trim(run->cx);
    status = status == SN_OK ? include_operands(run, nodes) : status;
    if (status == SN_OK) {
        sn_nodes_sort(nodes);
        status = sn_run_nodes(run, (SnNodes){nodes->items, nodes->count});
    }
    if (start > 0 && nodes->count > 0) {
        sn_tell_ended(run->cx, run->cx->site,
                      &(SnEvent){.kind = SN_EVENT_FLUSH, .start = start, .reason = run->reason});
    }
    free(nodes->items);
    return status == SN_OK && run->guard_held ? sn_redo(run->cx) : status;
}

static SnStatus include_pending(SnRun *run, SnNodeList *nodes, int64_t last) {
    SnLink *list = &run->cx->engine->pending;

    for (SnLink *link = list->next; link != list;) {
        SnArray *node = sn_node_of(link);
        link = link->next;
        bool is_position = node->formula.kind == SN_NODE_REDUCE &&
                           sn_reduction_gives_position((SnReduction)node->formula.code);
        if (node->sequence - is_position > last) {
            break;
        }
        node->wanted = node->wanted || node->fallible || (node->owed && node->head.holders == 0);
        SN_TRY(include(run, nodes, node));
    }
    return SN_OK;
}

static void begin_epoch(SnEngine *engine) {
    engine->pinned_bytes = 0;
    engine->pinned_count = 0;
    engine->epoch++;
}

SnStatus sn_flush_through(SnContext *cx, int64_t sequence, const char *reason) {
    SnEngine *engine = cx->engine;
    for (bool again = true; again;) {
        SnRun run = {.cx = cx, .reason = reason, .id = ++engine->passes};
        SnNodeList nodes = {0};
        SN_TRY(run_with_operands(&run, &nodes, include_pending(&run, &nodes, sequence)));
        again = run.guard_held;
    }
    while (engine->pending_count > 0 && sn_node_of(engine->pending.next)->sequence <= sequence) {
        sn_node_set_dormant(engine, sn_node_of(engine->pending.next), true);
    }
    engine->patience = 0;
    begin_epoch(engine);
    engine->orphan_site = (SnSite){0};
    return SN_OK;
}

SnStatus sn_flush(SnContext *cx, const char *reason) {
    return sn_flush_through(cx, INT64_MAX, reason);
}

SnStatus sn_flush_loops(SnContext *cx, const char *reason) {
    SnRun run = {.cx = cx, .reason = reason, .id = ++cx->engine->passes, .only_loops = true};
    SnNodeList nodes = {0};
    int64_t pending_count = cx->engine->pending_count;
    SN_TRY(run_with_operands(&run, &nodes, include_pending(&run, &nodes, INT64_MAX)));
    if (cx->engine->pending_count < pending_count / 2) {
        begin_epoch(cx->engine);
    }
    return SN_OK;
}

SnStatus sn_flush_cone(SnContext *cx, SnArray *node, const char *reason) {
    while (sn_node_is_pending(node)) {
        if (node->formula.kind == SN_NODE_FAILED) {
            return sn_fail(cx, "Sinter:failedArray",
                           "This array has no value, as computing it failed.");
        }
        SnRun run = {.cx = cx, .reason = reason, .id = ++cx->engine->passes};
        SnNodeList nodes = {0};
        node->wanted = node->formula.kind != SN_NODE_PACK;
        SN_TRY(run_with_operands(&run, &nodes, include(&run, &nodes, node)));
    }
    return SN_OK;
}

SnStatus sn_flush_scalar(SnContext *cx, SnArray *scalar, const char *reason, double *value) {
    SnScalar element;
    SN_TRY(sn_status_of(cx, scalar));
    SN_TRY(sn_flush_cone(cx, scalar, reason));
    SN_TRY(sn_array_element(cx, scalar, 0, &element));
    *value = sn_scalar_to_f64(element);
    return SN_OK;
}
