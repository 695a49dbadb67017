/* Turns nodes into a segment, deciding which of them to store. */
#include "tensor/segment.h"

#include "tensor/copies.h"
#include "tensor/plan.h"

typedef struct Gathering {
    SnRun *run;
    uint64_t pass;
    SnNodeList members; /* operands come first */
    SnSegment segment;
    SN_LIST(SnBuffer *) copies; /* for the members that are copied, in order */
    size_t copies_committed;
} Gathering;

SnTerm sn_term_of(SnArray *node) {
    return (SnTerm){
        .key = {.formula = node->formula, .next = SN_NO_TERM, .type = (uint8_t)node->head.type},
        .node = node,
        .bytes = &node->arguments};
}

SnTerm sn_term_reading(SnArray *node) {
    SnTerm term = sn_term_of(node);
    const SnBuffer *buffer = node->head.buffer;
    if (node->is_range && !sn_node_is_scalar(node)) {
        term.key.formula = (SnFormula){.kind = SN_NODE_PROGRESSION};
        return term;
    }
    term.key.formula = (SnFormula){.kind = sn_node_is_scalar(node) ? SN_NODE_FILL : SN_NODE_STORED};
    term.key.is_table = buffer && buffer->on_host && node->head.shape.count <= SN_SMALL_TABLE;
    term.key.may_be_borrowed = !buffer || buffer->borrowed;
    term.bytes = term.key.is_table ? buffer->host : NULL;
    return term;
}

/* The order of a longer reduction, and so its last bits, can depend on the kernel around it. */
static bool is_long_reduction(const SnArray *node) {
    return node->formula.kind == SN_NODE_REDUCE &&
           sn_array_count(node->operands[0]) > SN_SUM_BLOCK * sn_array_count(node);
}

/* A recipe is cheaper to keep as a description than to store: a generated array, an expansion of
 * small ones, or a view that shows most of its source. */
static void weigh_recipe(const SnRun *run, SnArray *node) {
    SnNodeScratch *own = &node->scratch;
    SnFormulaKind kind = (SnFormulaKind)node->formula.kind;
    own->recipe_nodes = 1;
    own->recipe_cost = (float)sn_formula_cost(node->formula, (SnType)node->head.type);
    own->recipe_inputs = 0;
    for (int i = 0; i < node->formula.operand_count; i++) {
        const SnArray *operand = node->operands[i];
        if (sn_run_has_ahead(run, operand) && operand->scratch.is_recipe) {
            own->recipe_nodes += operand->scratch.recipe_nodes;
            own->recipe_cost += operand->scratch.recipe_cost;
            own->recipe_inputs += operand->scratch.recipe_inputs;
        } else if (!sn_node_is_scalar(operand)) {
            own->recipe_inputs += (double)sn_array_count(operand);
        }
    }
    if (kind == SN_NODE_VIEW && node->maps[0].axis > 0) {
        own->recipe_cost += SN_STORING_COST;
    } else if (kind == SN_NODE_REDUCE) {
        own->recipe_cost *= (float)sn_array_count(node->operands[0]) / (float)sn_array_count(node);
    }
    double growth = kind == SN_NODE_VIEW ? 0.5 : SN_RECIPE_EXPANSION;
    bool is_light = own->recipe_nodes <= SN_RECIPE_NODES &&
                    own->recipe_inputs * growth <= (double)sn_array_count(node);
    own->is_recipe =
        kind == SN_NODE_RESHAPE || (is_light && !is_long_reduction(node) && !node->formula.guarded);
}

/* Pending operands from before the segment are recipes, which bounds the depth of this. */
static SnStatus gather(Gathering *g, SnArray *node) {
    if (node->scratch.pass == g->pass) {
        return SN_OK;
    }
    node->scratch.pass = g->pass;
    node->scratch.term = SN_NO_TERM;
    node->scratch.claims = node->head.holders + node->users;
    node->scratch.refs_left = node->head.refs;
    node->scratch.useful = false;
    if (!sn_run_has_ahead(g->run, node)) {
        return SN_OK;
    }
    for (int i = 0; i < node->formula.operand_count; i++) {
        SN_TRY(gather(g, node->operands[i]));
    }
    weigh_recipe(g->run, node);
    return SN_LIST_PUSH(g->run->cx, &g->members, node);
}

static bool is_worth_storing(SnContext *cx, const SnArray *recipe) {
    const SnNodeScratch *own = &recipe->scratch;
    if (!own->useful || own->recipe_cost <= SN_RECIPE_CHEAP_COST) {
        return false;
    }
    bool is_generated = own->recipe_inputs == 0;
    int64_t limit = is_generated ? SN_RECIPE_STORED_BYTES : 0;
    if (recipe->evaluations > 0) {
        bool is_view = recipe->formula.kind == SN_NODE_VIEW;
        limit = is_generated || is_view ? (int64_t)sn_cpu(cx)->memory_bytes / 8 : SN_HUGE_BYTES;
    }
    return sn_node_bytes(recipe) <= limit;
}

static bool must_store(SnContext *cx, const SnArray *node) {
    const SnNodeScratch *own = &node->scratch;
    if (node->formula.kind == SN_NODE_RESHAPE) {
        return false;
    }
    if (node->wanted || (is_long_reduction(node) && own->useful && own->refs_left > 0)) {
        return true;
    }
    return own->claims > 0 && (!own->is_recipe || is_worth_storing(cx, node));
}

static void choose_outputs(const Gathering *g) {
    for (size_t i = g->members.count; i-- > 0;) {
        SnArray *node = g->members.items[i];
        SnNodeScratch *own = &node->scratch;
        bool is_stored = must_store(g->run->cx, node);
        own->is_copied = is_stored && !g->run->is_rehearsal && sn_node_is_copy(g->run->cx, node);
        own->is_output = is_stored && !own->is_copied;
        own->useful = own->useful || own->is_output;
        bool stays_claimed = !is_stored && own->claims > 0;
        bool stays_alive = !is_stored && own->refs_left > 0;
        for (int k = 0; k < node->formula.operand_count; k++) {
            SnArray *operand = node->operands[k];
            operand->scratch.useful = operand->scratch.useful || own->useful;
            operand->scratch.claims -= !stays_claimed;
            operand->scratch.refs_left -= !stays_alive;
            if (node->formula.kind == SN_NODE_RESHAPE && node->wanted &&
                sn_node_is_pending(operand) && !g->run->is_rehearsal) {
                operand->wanted = true;
            }
        }
    }
}

static SnStatus add_term(Gathering *g, SnTerm term) {
    term.node->scratch.term = (int32_t)g->segment.terms.count;
    return SN_LIST_PUSH(g->run->cx, &g->segment.terms, term);
}

static SnStatus add_member(Gathering *g, SnArray *node) {
    SnTerm term = sn_term_of(node);
    term.key.is_output = node->scratch.is_output;
    term.key.expands =
        node->scratch.recipe_inputs * SN_RECIPE_EXPANSION <= (double)sn_array_count(node);
    for (int i = 0; i < node->formula.operand_count; i++) {
        SnArray *operand = node->operands[i];
        if (operand->scratch.term == SN_NO_TERM) {
            SnTerm input = sn_term_reading(operand);
            input.is_spare = operand->scratch.refs_left == 0;
            SN_TRY(add_term(g, input));
        }
        term.key.operands[i] = operand->scratch.term;
    }
    return add_term(g, term);
}

static SnStatus build_segment(Gathering *g, SnNodes nodes) {
    g->pass = ++g->run->cx->engine->passes;
    g->members.count = 0;
    g->segment.terms.count = 0;
    SN_TRY(SN_LIST_RESERVE(g->run->cx, &g->members, nodes.count));
    SN_TRY(SN_LIST_RESERVE(g->run->cx, &g->segment.terms, 2 * nodes.count + 2));
    for (size_t i = 0; i < nodes.count; i++) {
        SN_TRY(gather(g, nodes.items[i]));
    }
    choose_outputs(g);
    for (size_t i = 0; i < g->members.count; i++) {
        if (g->members.items[i]->scratch.useful) {
            SN_TRY(add_member(g, g->members.items[i]));
        }
    }
    return SN_OK;
}

/* They are made first, as a kernel may overwrite what they read. */
static SnStatus make_copies(Gathering *g) {
    SnContext *cx = g->run->cx;
    for (size_t i = 0; i < g->members.count; i++) {
        if (g->members.items[i]->scratch.is_copied) {
            SN_TRY(SN_LIST_RESERVE(cx, &g->copies, g->copies.count + 1));
            SnBuffer *buffer = sn_node_copy(cx, g->members.items[i]);
            SN_TRY(sn_status_of(cx, buffer));
            g->copies.items[g->copies.count++] = buffer;
        }
    }
    return SN_OK;
}

/* Storing a node frees only nodes before it, so the walk is safe. */
static void commit(Gathering *g, SnTarget target) {
    SnContext *cx = g->run->cx;
    for (size_t i = 0; i < g->members.count; i++) {
        SnArray *node = g->members.items[i];
        if (node->scratch.is_output) {
            sn_node_commit(cx, node, g->segment.terms.items[node->scratch.term].result);
        } else if (node->scratch.is_copied) {
            sn_node_commit(cx, node, g->copies.items[g->copies_committed++]);
        } else if (node->formula.kind == SN_NODE_RESHAPE && node->operands[0]->head.buffer) {
            node->head.type = node->operands[0]->head.type;
            sn_node_commit(cx, node, sn_buffer_retain(node->operands[0]->head.buffer));
        } else if (node->scratch.useful) {
            node->evaluations = (uint8_t)SN_MIN(node->evaluations + 1, UINT8_MAX);
            node->evaluated_for = (uint8_t)target;
        }
    }
}

static void rehearse(const Gathering *g, const SnPlan *plan) {
    if (plan) {
        sn_plan_foresee(g->run, plan, &g->segment);
    }
    for (size_t i = 0; i < g->members.count; i++) {
        SnArray *node = g->members.items[i];
        bool shares_storage =
            node->formula.kind == SN_NODE_RESHAPE && !sn_run_has_ahead(g->run, node->operands[0]);
        if (node->scratch.is_output || shares_storage) {
            sn_run_pretend(node);
        }
    }
}

static SnStatus run_in_parts(SnRun *run, SnNodes nodes) {
    if (nodes.count > 1) {
        size_t half = nodes.count / 2;
        SN_TRY(sn_run_straight(run, (SnNodes){nodes.items, half}));
        return run->guard_held
                   ? SN_OK
                   : sn_run_straight(run, (SnNodes){nodes.items + half, nodes.count - half});
    }
    SnArray *node = nodes.items[0];
    for (int i = 0; i < node->formula.operand_count; i++) {
        if (sn_node_is_pending(node->operands[i])) {
            SN_TRY(sn_run_one(run, node->operands[i]));
            return run->guard_held ? SN_OK : sn_run_straight(run, nodes);
        }
    }
    return sn_fail(run->cx, "Sinter:internal", "One operation does not fit a kernel.");
}

static SnStatus run_gathered(Gathering *g, SnNodes nodes) {
    SnRun *run = g->run;
    SN_TRY(build_segment(g, nodes));
    const SnPlan *plan = NULL;
    if (g->segment.terms.count > 0) {
        SN_TRY(sn_segment_plan(run->cx, &g->segment, &plan));
    }
    if (run->is_rehearsal) {
        rehearse(g, plan);
        return SN_OK;
    }
    if (g->segment.terms.count > 0 && !plan) {
        return run_in_parts(run, nodes);
    }
    SN_TRY(make_copies(g));
    SN_TRY(plan ? sn_plan_execute(run, &plan, &g->segment) : SN_OK);
    if (!plan || !run->guard_held) {
        commit(g, plan ? plan->device->target : SN_TARGET_CPU);
    }
    return SN_OK;
}

SnStatus sn_run_straight(SnRun *run, SnNodes nodes) {
    Gathering g = {.run = run};
    SnStatus status = nodes.count > 0 ? run_gathered(&g, nodes) : SN_OK;
    for (size_t i = g.copies_committed; i < g.copies.count; i++) {
        sn_buffer_release(run->cx, g.copies.items[i]);
    }
    free((void *)g.copies.items);
    free(g.members.items);
    free(g.segment.terms.items);
    return status;
}

SnStatus sn_run_one(SnRun *run, SnArray *node) {
    if (!sn_node_is_pending(node)) {
        return SN_OK;
    }
    node->wanted = true;
    return sn_run_straight(run, (SnNodes){&node, 1});
}
