/* Which doubles a GPU computes as singles, where the settings allow that.
 *
 * They stay doubles in memory. Only arithmetic rounds them, so what is merely moved or compared
 * keeps its bits. So does plain arithmetic on ranges, counts and positions, of which the engine
 * makes indices, and all work on integer classes. */
#include "tensor/planner/planner.h"

#include <float.h>

static bool is_double(const SnItem *item) {
    return sn_type_real((SnType)item->key.type) == SN_F64;
}

static bool involves(const SnItem *item, bool (*holds)(const SnItem *)) {
    bool found = holds(item);
    for (int i = 0; i < item->key.formula.operand_count; i++) {
        found = found || holds(item->operands[i]);
    }
    return found;
}

static bool is_integer(const SnItem *item) {
    return sn_type_is_integer((SnType)item->key.type);
}

static bool is_rounded_double(const SnItem *item) {
    return item->is_rounded && is_double(item);
}

static bool is_arithmetic(SnFormula formula) {
    SnTypeRule rule = sn_ops[formula.code].rule;
    return formula.complex_operands || rule == SN_RULE_ARITHMETIC || rule == SN_RULE_MODULUS ||
           rule == SN_RULE_ANALYTIC || rule == SN_RULE_MEASURE || rule == SN_RULE_REAL_FUNCTION;
}

static bool has_counted_operands(const SnItem *item) {
    bool any = item->shape->count == 1;
    bool all = true;
    for (int i = 0; i < item->key.formula.operand_count; i++) {
        const SnItem *operand = item->operands[i];
        any = any || operand->is_counted;
        all = all && (operand->is_counted || (operand->shape->count == 1 && !operand->is_rounded));
    }
    return any && all;
}

static bool is_counted(const SnItem *item) {
    SnFormula formula = item->key.formula;
    switch (formula.kind) {
    case SN_NODE_PROGRESSION:
        return true;
    case SN_NODE_REDUCE:
        return sn_reduction_gives_position((SnReduction)formula.code) ||
               item->operands[0]->key.type == SN_BOOL || item->operands[0]->is_counted;
    case SN_NODE_APPLY:
        if (formula.code == SN_OP_CAST && item->operands[0]->key.type == SN_BOOL) {
            return true;
        }
        return has_counted_operands(item) && !formula.complex_operands &&
               formula.code != SN_OP_POWER &&
               (sn_ops[formula.code].rule == SN_RULE_ARITHMETIC || !is_arithmetic(formula));
    default:
        return has_counted_operands(item);
    }
}

static bool operation_rounds(const SnItem *item) {
    SnTypeRule rule = sn_ops[item->key.formula.code].rule;
    if (involves(item, is_integer) || item->key.type == SN_CHAR || rule == SN_RULE_BITWISE ||
        rule == SN_RULE_SHIFT) {
        return false;
    }
    bool gives_single = sn_type_real((SnType)item->key.type) == SN_F32;
    return involves(item, is_rounded_double) ||
           (is_arithmetic(item->key.formula) && involves(item, is_double) && !gives_single);
}

static bool would_round(const SnItem *item) {
    switch (item->key.formula.kind) {
    case SN_NODE_APPLY:
        return !item->is_counted && operation_rounds(item);
    case SN_NODE_RANDOM:
        return is_double(item);
    case SN_NODE_REDUCE: /* it keeps its total as a double */
        return false;
    case SN_NODE_TAKE:
        return is_rounded_double(item->operands[0]);
    default:
        return is_double(item) && (sn_item_is_state(item) || involves(item, is_rounded_double));
    }
}

static bool reduces_doubles(const SnItem *item) {
    return sn_item_is(item, SN_NODE_REDUCE) && is_double(item->operands[0]) &&
           !item->operands[0]->is_counted;
}

/* An emulated quotient costs as much as the rest of a kernel. */
static bool divides_many(const SnItem *item) {
    return sn_item_is(item, SN_NODE_APPLY) && item->key.formula.code == SN_OP_RDIVIDE &&
           item->shape->count > 1;
}

static bool has_rounded_positions(const SnItem *item) {
    return sn_item_is(item, SN_NODE_TAKE) && is_rounded_double(item->operands[1]) &&
           item->operands[0]->shape->count > INT64_C(1) << FLT_MANT_DIG;
}

void sn_planner_choose_precision(SnPlanner *planner, SnItem *item) {
    bool may_round = planner->cx->settings.single_precision && planner->target != SN_TARGET_CPU;
    if (!may_round && !planner->plan->device->limits.lacks_doubles) {
        return;
    }
    item->is_counted =
        item->key.type == SN_F64 && is_counted(item) && !(may_round && divides_many(item));
    item->is_rounded = would_round(item);
    if (!may_round && (item->is_rounded || reduces_doubles(item))) {
        planner->plan->refusal = SN_NO_DOUBLES;
    } else if (has_rounded_positions(item)) {
        planner->plan->refusal = "singles cannot hold such large indices";
    }
}

SnType sn_item_working_type(const SnItem *item) {
    if (!is_rounded_double(item)) {
        return (SnType)item->key.type;
    }
    return item->key.type == SN_F64 ? SN_F32 : SN_C64;
}
