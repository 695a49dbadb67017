#include "tensor/planner/planner.h"

SnItem *sn_planner_add(SnPlanner *planner, const SnItem *model) {
    SnItem *item = sn_arena_alloc(planner->cx, &planner->arena, 1, sizeof *item);
    SnStatus status = item ? SN_LIST_PUSH(planner->cx, &planner->items, item) : SN_ERROR_MEMORY;
    if (status != SN_OK) {
        return NULL;
    }
    *item = *model;
    for (int i = 0; i < item->key.formula.operand_count; i++) {
        item->reduction_depth = SN_MAX(item->reduction_depth, item->operands[i]->reduction_depth);
    }
    item->reduction_depth += sn_item_is(item, SN_NODE_REDUCE);
    return item;
}

static SnStatus add_items(SnPlanner *planner) {
    size_t count = planner->segment->terms.count;
    planner->by_term = sn_arena_alloc(planner->cx, &planner->arena, count, sizeof(SnItem *));
    SN_TRY(sn_status_of(planner->cx, planner->by_term));
    planner->plan->slot_count = (int)count;
    for (size_t i = 0; i < count; i++) {
        const SnTerm *term = &planner->segment->terms.items[i];
        SnItem item = {.key = term->key,
                       .shape = &term->node->head.shape,
                       .maps = term->node->maps,
                       .slot = (int)i};
        for (int k = 0; k < item.key.formula.operand_count; k++) {
            item.operands[k] = planner->by_term[item.key.operands[k]];
        }
        sn_planner_choose_precision(planner, &item);
        planner->by_term[i] = sn_item_is(&item, SN_NODE_REDUCE)
                                  ? sn_planner_add_reduction(planner, item)
                                  : sn_planner_add(planner, &item);
        SN_TRY(sn_status_of(planner->cx, planner->by_term[i]));
    }
    return SN_OK;
}

static SnStatus lower_groups(SnPlanner *planner) {
    SnPlan *plan = planner->plan;
    size_t count = 0;
    int top_level = 0;
    for (const SnGroup *group = planner->groups; group; group = group->next) {
        count++;
        top_level = SN_MAX(top_level, group->level);
    }
    plan->is_possible = planner->segment->trips == 0 || count == 1;
    plan->steps = sn_arena_alloc(planner->cx, &plan->arena, count, sizeof *plan->steps);
    SN_TRY(sn_status_of(planner->cx, plan->steps));
    for (int level = top_level; level >= 0; level--) {
        for (const SnGroup *group = planner->groups; group && plan->is_possible;
             group = group->next) {
            if (group->level == level) {
                SN_TRY(sn_planner_lower(planner, group, &plan->steps[plan->step_count++]));
            }
        }
    }
    return SN_OK;
}

static SnStatus mark_last_reads(SnPlanner *planner) {
    const SnPlan *plan = planner->plan;
    bool *read_later =
        sn_arena_alloc(planner->cx, &planner->arena, (size_t)plan->slot_count, sizeof(bool));
    SN_TRY(sn_status_of(planner->cx, read_later));
    for (int i = plan->step_count; i-- > 0;) {
        for (int k = 0; k < plan->steps[i].header.buffer_count; k++) {
            SnBinding *binding = &plan->steps[i].bindings[k];
            if (binding->slot >= 0 && !binding->writes) {
                binding->last_read = !read_later[binding->slot];
                read_later[binding->slot] = true;
            }
        }
    }
    return SN_OK;
}

static SnStatus make(SnPlanner *planner) {
    SN_TRY(add_items(planner));
    if (planner->plan->refusal) {
        return SN_OK;
    }
    SN_TRY(sn_planner_fuse(planner));
    SN_TRY(lower_groups(planner));
    return planner->plan->is_possible ? mark_last_reads(planner) : SN_OK;
}

SnStatus sn_plan_make(SnContext *cx, const SnSegment *segment, SnPlan *plan) {
    SnPlanner planner = {
        .cx = cx, .segment = segment, .plan = plan, .target = plan->device->target};
    SnStatus status = make(&planner);
    free(planner.items.items);
    sn_arena_free(&planner.arena);
    return status;
}
