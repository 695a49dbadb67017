/* What happens when a guard holds: a value has turned complex, or an operation fails. Nothing that
 * depended on it was stored, so those nodes are run again, one by one and with their true types. */
#include "tensor/flush.h"

#include "tensor/facts.h"
#include "tensor/positions.h"

static SnStatus hold_doubtful(SnContext *cx, SnLink *list, SnNodeList *nodes) {
    for (SnLink *link = list->next; link != list; link = link->next) {
        SnArray *node = sn_node_of(link);
        if (node->doubtful) {
            SN_TRY(SN_LIST_PUSH(cx, nodes, node));
            node->head.refs++;
        }
    }
    return SN_OK;
}

static SnStatus retype(SnContext *cx, SnArray *node) {
    if (node->formula.kind == SN_NODE_APPLY) {
        return sn_node_retype(cx, node);
    }
    bool is_position = node->formula.kind == SN_NODE_REDUCE &&
                       sn_reduction_gives_position((SnReduction)node->formula.code);
    int value_operands = node->formula.kind == SN_NODE_PATCH ? 2 : 1;
    for (int i = 0; i < value_operands && !is_position; i++) {
        if (sn_type_is_complex(node->operands[i]->head.type)) {
            node->head.type = sn_type_complex(node->head.type);
            node->head.unsettled = true;
        }
    }
    if (node->formula.kind == SN_NODE_TAKE && sn_type_is_complex(node->operands[1]->head.type)) {
        return sn_fail_take(cx, node);
    }
    return SN_OK;
}

/* The node's own guard has held. */
static SnStatus turn_or_fail(SnContext *cx, SnArray *node) {
    if (node->formula.kind == SN_NODE_TAKE) {
        return sn_fail_take(cx, node);
    }
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < node->formula.operand_count; i++) {
        types[i] = node->operands[i]->head.type;
    }
    SnSignature signature;
    SN_TRY(sn_formula_turn(cx, &node->formula, types, node->head.type, &signature));
    node->head.type = signature.result;
    node->head.unsettled = true;
    return SN_OK;
}

static SnStatus redo_node(SnContext *cx, SnArray *node) {
    SnRun run = {.cx = cx, .reason = "a value turned complex, or an operation fails"};
    for (int i = 0; i < node->formula.operand_count; i++) {
        SN_TRY(sn_flush_cone(cx, node->operands[i], run.reason));
        SN_TRY(sn_array_settle(cx, node->operands[i]));
    }
    SN_TRY(retype(cx, node));
    SN_TRY(sn_run_one(&run, node));
    if (run.guard_held) {
        run.guard_held = false;
        SN_TRY(turn_or_fail(cx, node));
        SN_TRY(sn_run_one(&run, node));
    }
    return sn_array_settle(cx, node);
}

SnStatus sn_redo(SnContext *cx) {
    SnNodeList nodes = {0};
    SnStatus status = hold_doubtful(cx, &cx->engine->pending, &nodes);
    status = status == SN_OK ? hold_doubtful(cx, &cx->engine->dormant, &nodes) : status;
    sn_nodes_sort(&nodes);
    SnSite site = cx->site;
    bool was_redoing = cx->engine->is_redoing;
    cx->engine->is_redoing = true;
    for (size_t i = 0; i < nodes.count; i++) {
        SnArray *node = nodes.items[i];
        cx->site = node->site;
        if (status == SN_OK && sn_node_is_pending(node)) {
            status = redo_node(cx, node);
            if (status != SN_OK) {
                cx->error.calls = node->calls;
            }
        }
        /* The script stopped at the error, so later doubtful work never had a value. */
        if (status != SN_OK && sn_node_is_pending(node)) {
            sn_node_fail(cx, node);
        }
        sn_node_unref(cx, node);
    }
    cx->engine->is_redoing = was_redoing;
    cx->site = site;
    free(nodes.items);
    return status;
}
