/* The cache of plans, which spares a loop the planning of each trip. */
#include "tensor/plan.h"

#include "tensor/placement.h"

enum {
    RANDOM_COST = 16,
    NORMAL_COST = 30,
    COMPLEX_FACTOR = 4
};

double sn_formula_cost(SnFormula formula, SnType type) {
    switch (formula.kind) {
    case SN_NODE_APPLY: {
        double cost = sn_formula_bakes_exponent(formula) ? sn_ops[SN_OP_RDIVIDE].cost
                                                         : sn_ops[formula.code].cost;
        return formula.complex_operands ? COMPLEX_FACTOR * cost : cost;
    }
    case SN_NODE_RANDOM:
        return (formula.code == SN_NORMAL ? NORMAL_COST : RANDOM_COST) * (type == SN_F64 ? 2 : 1);
    case SN_NODE_TAKE:
        return SN_STORING_COST / 2.0;
    case SN_NODE_PROGRESSION:
    case SN_NODE_REDUCE:
    case SN_NODE_PATCH:
        return 1;
    default:
        return 0;
    }
}

static SnDemand demand_of(const SnContext *cx, const SnSegment *segment) {
    SnDemand demand = {0};
    for (size_t i = 0; i < segment->terms.count; i++) {
        const SnTerm *term = &segment->terms.items[i];
        const SnArray *visited =
            term->key.formula.kind == SN_NODE_REDUCE ? term->node->operands[0] : term->node;
        sn_demand_add(cx, &demand, term->node);
        demand.bytes += term->key.is_output ? (double)sn_node_bytes(term->node) : 0;
        SnFormulaKind kind = (SnFormulaKind)term->key.formula.kind;
        double cost = sn_formula_cost(term->key.formula, (SnType)term->key.type) +
                      (kind == SN_NODE_VIEW || kind == SN_NODE_PATCH ? SN_MEMORY_COST : 0);
        demand.work += cost * (double)visited->head.shape.count;
    }
    demand.work *= (double)SN_MAX(segment->trips, 1);
    return demand;
}

static void write_key(const SnSegment *segment, const SnDevice *device, SnText *key) {
    int32_t header[] = {(int32_t)device->target, segment->trips > 0, segment->columns, 0};
    sn_text_append(key, header, sizeof header);
    for (size_t i = 0; i < segment->terms.count; i++) {
        const SnTerm *term = &segment->terms.items[i];
        const SnShape *shape = &term->node->head.shape;
        int64_t rank = shape->rank;
        sn_text_append(key, &term->key, sizeof term->key);
        sn_text_append(key, &rank, sizeof rank);
        sn_text_append(key, shape->extents, (size_t)rank * sizeof *shape->extents);
        if (term->key.formula.kind == SN_NODE_VIEW || term->key.formula.kind == SN_NODE_PATCH) {
            sn_text_append(key, term->node->maps,
                           (size_t)term->node->map_count * sizeof(SnDimensionMap));
        }
    }
}

static void free_plan(SnPlan *plan) {
    sn_arena_free(&plan->arena);
    free(plan);
}

static SnPlan *make_plan(SnContext *cx, const SnSegment *segment, SnDevice *device) {
    SnPlan *plan = SN_NEW(cx, SnPlan);
    if (!plan) {
        return NULL;
    }
    plan->device = device;
    if (sn_plan_make(cx, segment, plan) != SN_OK) {
        free_plan(plan);
        return NULL;
    }
    return plan;
}

static SnStatus find_plan(SnDevice *device, const SnSegment *segment, const SnPlan **plan) {
    SnContext *cx = device->cx;
    SnText *key = &cx->engine->plan_key;
    *key = (SnText){.bytes = key->bytes, .capacity = key->capacity};
    write_key(segment, device, key);
    SN_TRY(sn_text_status(cx, key));
    SnMapEntry *entry = sn_map_entry(cx, &cx->engine->plans, key->bytes, key->length);
    SN_TRY(sn_status_of(cx, entry));
    if (!entry->value) {
        entry->value = make_plan(cx, segment, device);
        SN_TRY(sn_status_of(cx, entry->value));
    }
    *plan = entry->value;
    return SN_OK;
}

/* Whether the segment has an operand that could be computed on its own first. */
static bool can_be_split(const SnSegment *segment) {
    int pending = 0;
    for (size_t i = 0; i < segment->terms.count; i++) {
        pending += sn_node_is_pending(segment->terms.items[i].node);
    }
    return pending > 1;
}

SnStatus sn_segment_plan(SnContext *cx, const SnSegment *segment, const SnPlan **plan) {
    SnDemand demand =
        cx->settings.placement == SN_PLACE_CPU ? (SnDemand){0} : demand_of(cx, segment);
    SN_TRY(find_plan(sn_place(cx, &demand), segment, plan));
    /* What the GPU has computed once must keep its bits, so that part stays there. */
    if ((*plan)->refusal && !(demand.is_bound && can_be_split(segment))) {
        SN_TRY(find_plan(sn_place_refused((*plan)->device, (*plan)->refusal), segment, plan));
    }
    *plan = (*plan)->is_possible ? *plan : NULL;
    return SN_OK;
}

SnStatus sn_plan_leave_full_gpu(const SnSegment *segment, const SnPlan **plan) {
    SnContext *cx = (*plan)->device->cx;
    SN_TRY(find_plan(sn_place_full((*plan)->device), segment, plan));
    bool takes_all_trips = !(*plan)->most_trips || segment->trips <= (*plan)->most_trips;
    return (*plan)->is_possible && takes_all_trips ? SN_OK : sn_fail_memory(cx);
}

void sn_plans_forget(SnContext *cx) {
    SnMap *plans = &cx->engine->plans;
    for (size_t i = 0; i < plans->capacity; i++) {
        if (plans->entries[i].value) {
            free_plan(plans->entries[i].value);
        }
    }
    sn_map_free(plans);
    sn_text_free(&cx->engine->plan_key);
}

void sn_plans_trim(SnContext *cx) {
    bool too_many_programs = sn_program_count(cx) > SN_KEPT_PROGRAMS;
    if (too_many_programs || cx->engine->plans.count > SN_KEPT_PLANS) {
        sn_plans_forget(cx);
    }
    if (too_many_programs) {
        sn_programs_forget(cx);
    }
}
