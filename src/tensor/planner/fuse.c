/* Groups items into kernels. Going from results to inputs, each item is computed inside the kernels
 * that use it, unless that would repeat more work than storing it costs. */
#include "tensor/planner/planner.h"

enum {
    LOAD_COST = 1,
    MOST_STAGGER = 4,
    MOST_USES = 64 /* each is code of its own, and a chain of joined slices doubles them */
};

static bool is_view(const SnItem *item) {
    return sn_item_is(item, SN_NODE_VIEW) || sn_item_is(item, SN_NODE_RESHAPE);
}

static void estimate_cost(SnItem *item) {
    item->cost = sn_formula_cost(item->key.formula, (SnType)item->key.type);
    for (int i = 0; i < item->key.formula.operand_count; i++) {
        const SnItem *operand = item->operands[i];
        bool is_expanded = sn_item_is(item, SN_NODE_APPLY) &&
                           SN_MOST_REPEATS * operand->shape->count <= item->shape->count;
        bool is_stored = operand->stage.parts > 0 || ((operand->key.is_output || is_expanded) &&
                                                      operand->cost > SN_STORING_COST);
        if (i == 0 || operand != item->operands[0]) {
            item->cost += is_stored ? LOAD_COST : operand->cost;
        }
    }
    if (sn_item_is(item, SN_NODE_STORED)) {
        item->cost = LOAD_COST;
    } else if (sn_item_is(item, SN_NODE_REDUCE)) {
        item->cost *= (double)item->lines.length;
    }
}

static SnStatus add_use(SnPlanner *planner, SnItem *item, SnUse use) {
    for (const SnUse *known = item->uses; known; known = known->next) {
        if (known->group == use.group && known->route == use.route) {
            return SN_OK;
        }
    }
    use.next = item->uses;
    item->uses = sn_arena_alloc(planner->cx, &planner->arena, 1, sizeof use);
    SN_TRY(sn_status_of(planner->cx, item->uses));
    *item->uses = use;
    return SN_OK;
}

static uint64_t hash_shape(uint64_t hash, const SnShape *shape) {
    return sn_hash_mix(hash, sn_hash(shape->extents, (size_t)shape->rank * sizeof *shape->extents));
}

/* How a use of `item` carries over to one of its operands. */
static SnUse use_of_operand(const SnItem *item, int index, SnUse use) {
    const SnItem *operand = item->operands[index];
    bool is_base = sn_item_is(item, SN_NODE_PATCH) && index == 0;
    bool is_pointwise =
        sn_item_is(item, SN_NODE_APPLY) || sn_item_is(item, SN_NODE_RESHAPE) || is_base;
    if (item->stage.parts > 0) {
        return (SnUse){.group = use.group, .points = (double)operand->shape->count, .copies = 1};
    }
    if (is_pointwise && operand->shape->count == item->shape->count) {
        return use;
    }
    use.route = hash_shape(hash_shape(use.route, item->shape), operand->shape);
    if (sn_item_is(item, SN_NODE_VIEW) || sn_item_is(item, SN_NODE_PATCH)) {
        int count = sn_item_is(item, SN_NODE_VIEW) ? operand->shape->rank : item->shape->rank;
        use.route = sn_hash_mix(use.route, sn_hash(item->maps, (size_t)count * sizeof *item->maps));
    } else if (sn_item_is(item, SN_NODE_TAKE)) {
        use.route = sn_hash_mix(use.route, (uint64_t)item->operands[1]->slot);
    }
    if (sn_item_is(item, SN_NODE_REDUCE) || sn_item_is(item, SN_NODE_PATCH)) {
        use.points *= (double)operand->shape->count / (double)item->shape->count;
    }
    use.copies *= sn_item_unrolls(item) ? (double)item->lines.length : 1;
    return use;
}

static bool is_cheaper_stored(const SnPlanner *planner, const SnItem *item) {
    double count = (double)item->shape->count;
    double points = 0;
    int uses = 0;
    bool is_met_in_place = false;
    for (const SnUse *use = item->uses; use; use = use->next) {
        points += use->points;
        uses++;
        is_met_in_place = is_met_in_place || use->route == 0;
    }
    points += item->key.is_output && !is_met_in_place ? count : 0;
    double storing = SN_STORING_COST;
    if (item->key.is_output) {
        storing = 2 * SN_MEMORY_COST;
    } else if (item->key.expands && count * sn_types[item->key.type].size > SN_HUGE_BYTES) {
        storing = SN_LAST_RESORT_COST;
    }
    /* A loop runs in one kernel or not at all. */
    storing = planner->segment->trips > 0 ? SN_LAST_RESORT_COST : storing;
    double launch = planner->target == SN_TARGET_CPU ? SN_CPU_LAUNCH_WORK : SN_GPU_LAUNCH_WORK;
    bool repeats_wildly = item->uses && item->uses->next && points > SN_MOST_REPEATS * count &&
                          item->cost > SN_STORING_COST;
    bool is_met_too_often = uses > MOST_USES && item->key.formula.operand_count > 0;
    return !is_view(item) &&
           (repeats_wildly || is_met_too_often ||
            (points - count) * (item->cost - LOAD_COST) > count * storing + launch);
}

static bool have_same_stage(const SnItem *a, const SnItem *b) {
    return a->lines.inner == b->lines.inner && a->lines.length == b->lines.length &&
           a->lines.outer == b->lines.outer && a->stage.parts == b->stage.parts &&
           a->stage.across_lanes == b->stage.across_lanes;
}

bool sn_shapes_are_staggered(const SnShape *a, const SnShape *b) {
    bool are_near = a->rank == b->rank;
    for (int dim = 0; are_near && dim < a->rank; dim++) {
        int64_t difference = llabs(a->extents[dim] - b->extents[dim]);
        are_near =
            difference <= MOST_STAGGER && difference < SN_MIN(a->extents[dim], b->extents[dim]);
    }
    return are_near;
}

static bool may_join(const SnPlanner *planner, const SnItem *item, const SnGroup *group) {
    if (item->stage.parts > 0 || group->staged) {
        return item->stage.parts > 0 && group->staged && have_same_stage(item, group->staged);
    }
    if (planner->segment->trips == 0) {
        return sn_shape_equal(item->shape, group->shape);
    }
    return item->shape->count == group->shape->count ||
           (item->key.is_output && sn_shapes_are_staggered(item->shape, group->shape));
}

static SnGroup *make_room(SnPlanner *planner, SnGroup *group, const SnShape *shape) {
    if (group->staged || sn_shape_equal(shape, group->shape) ||
        !sn_shapes_are_staggered(shape, group->shape)) {
        return group;
    }
    SnShape *box = sn_arena_alloc(planner->cx, &planner->arena, 1, sizeof *box);
    int64_t extents[SN_MAX_RANK];
    for (int dim = 0; dim < shape->rank; dim++) {
        extents[dim] = SN_MAX(shape->extents[dim], group->shape->extents[dim]);
    }
    if (!box || sn_shape_make(planner->cx, extents, shape->rank, box) != SN_OK) {
        return NULL;
    }
    group->shape = box;
    group->is_staggered = true;
    return group;
}

/* A kernel that meets each element of the item at its own point can store it in passing. */
static SnGroup *host_for(const SnItem *item) {
    for (const SnUse *use = item->uses; use && item->stage.parts == 0; use = use->next) {
        bool suits = use->route == 0;
        for (const SnUse *other = item->uses; other && item->is_loaded; other = other->next) {
            suits = suits && (other == use || other->group->level < use->group->level);
        }
        if (suits) {
            return use->group;
        }
    }
    return NULL;
}

static const char *reason_for_cut(const SnItem *item) {
    if (item->stage.parts > 0) {
        return "a reduction must be complete before it is used";
    }
    return item->is_loaded ? "computing its result again at each use would cost more" : NULL;
}

/* The lowest level whose kernels run before all that load the item. */
static int level_for(const SnItem *item) {
    int level = 0;
    for (const SnUse *use = item->uses; use && item->is_loaded; use = use->next) {
        level = SN_MAX(level, use->group->level + 1);
    }
    return level;
}

static SnGroup *group_for(SnPlanner *planner, const SnItem *item, int level) {
    SnGroup *best = NULL;
    for (SnGroup *group = planner->groups; group; group = group->next) {
        if (group->level >= level && may_join(planner, item, group) &&
            (!best || group->level < best->level)) {
            best = group;
        }
    }
    if (best) {
        return make_room(planner, best, item->shape);
    }
    SnGroup *group = sn_arena_alloc(planner->cx, &planner->arena, 1, sizeof *group);
    if (group) {
        bool is_staged = item->stage.parts > 0;
        *group = (SnGroup){.next = planner->groups,
                           .level = level,
                           .shape = is_staged ? item->operands[0]->shape : item->shape,
                           .staged = is_staged ? item : NULL,
                           .cut = level > 0 ? reason_for_cut(item) : NULL};
        planner->groups = group;
    }
    return group;
}

/* Has `group`, if it is not NULL, store the item, and passes the item's uses on to its operands. */
static SnStatus settle_in(SnPlanner *planner, SnItem *item, SnGroup *group) {
    item->group = group;
    item->uses = item->is_loaded ? NULL : item->uses;
    if (group) {
        SN_TRY(add_use(planner, item,
                       (SnUse){.group = group, .points = (double)item->shape->count, .copies = 1}));
    }
    for (const SnUse *use = item->uses; use; use = use->next) {
        for (int i = 0; i < item->key.formula.operand_count; i++) {
            SN_TRY(add_use(planner, item->operands[i], use_of_operand(item, i, *use)));
        }
    }
    return SN_OK;
}

static SnStatus place(SnPlanner *planner, SnItem *item) {
    item->is_loaded = item->stage.parts > 0 || is_cheaper_stored(planner, item);
    if (!item->is_loaded && !item->key.is_output) {
        return settle_in(planner, item, NULL);
    }
    SnGroup *host = host_for(item);
    host = host ? host : group_for(planner, item, level_for(item));
    return host ? settle_in(planner, item, host) : SN_ERROR_MEMORY;
}

/* Twins are reductions of the same lines of one array, such as a minimum and its position. */
static bool are_twins(const SnItem *a, const SnItem *b) {
    return sn_item_is(a, SN_NODE_REDUCE) && sn_item_is(b, SN_NODE_REDUCE) &&
           a->operands[0] == b->operands[0] && have_same_stage(a, b) &&
           (a->stage.parts > 0 || sn_shape_equal(a->shape, b->shape));
}

static bool have_one_use(const SnItem *a, const SnItem *b) {
    return a->uses && b->uses && !a->uses->next && !b->uses->next &&
           a->uses->group == b->uses->group && a->uses->route == b->uses->route &&
           !a->key.is_output && !b->key.is_output;
}

/* Twins share one pass, so they go together, once the uses of the first of them are known. */
static SnStatus place_twins(SnPlanner *planner, size_t first) {
    SnItem *const *items = planner->items.items;
    int level = 0;
    bool meet_anyway = items[first]->stage.parts == 0;
    bool is_alone = true;
    for (size_t i = first; i < planner->items.count; i++) {
        if (are_twins(items[first], items[i])) {
            items[i]->is_loaded = true;
            level = SN_MAX(level, level_for(items[i]));
            meet_anyway = meet_anyway && have_one_use(items[first], items[i]);
            is_alone = i == first;
        }
    }
    bool go_their_own_way = is_alone || meet_anyway || planner->segment->trips > 0;
    SnGroup *group = go_their_own_way ? NULL : group_for(planner, items[first], level);
    SN_TRY(go_their_own_way ? SN_OK : sn_status_of(planner->cx, group));
    for (size_t i = first; i < planner->items.count; i++) {
        if (are_twins(items[first], items[i])) {
            SN_TRY(group ? settle_in(planner, items[i], group) : place(planner, items[i]));
        }
    }
    return SN_OK;
}

static bool has_earlier_twin(const SnPlanner *planner, size_t at) {
    for (size_t i = 0; i < at; i++) {
        if (are_twins(planner->items.items[i], planner->items.items[at])) {
            return true;
        }
    }
    return false;
}

SnStatus sn_planner_fuse(SnPlanner *planner) {
    for (size_t i = 0; i < planner->items.count; i++) {
        estimate_cost(planner->items.items[i]);
    }
    for (size_t i = planner->items.count; i-- > 0;) {
        SnItem *item = planner->items.items[i];
        if (sn_item_is(item, SN_NODE_REDUCE)) {
            SN_TRY(has_earlier_twin(planner, i) ? SN_OK : place_twins(planner, i));
        } else if (!sn_item_is(item, SN_NODE_STORED) && (item->uses || item->key.is_output)) {
            SN_TRY(place(planner, item));
        }
    }
    return SN_OK;
}
