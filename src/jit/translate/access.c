/* Chains from a name: fields, items, subscripts, and calls of what they lead to. */
#include "jit/translate/translator.h"

/* How far a chain has been followed: to the numbers in a register, to an item at an address, or
 * along a route. */
typedef struct Walk {
    SnNumbers numbers;
    SnRef item;
    const SnRoute *route;
    const SnStep *step;
    const SnOperand *operands;
} Walk;

static bool start(SnTranslator *t, int32_t index, Walk *walk) {
    const SnChain *chain = t->body->at->chain;
    *walk = (Walk){.step = chain->steps, .operands = chain->operands};
    if (sn_jit_kind_of(t, index).form == SN_NUMBERS) {
        return chain->step_count == 1 && chain->steps->kind == SN_NODE_PARENS &&
               sn_jit_operand(t, index, &walk->numbers);
    }
    walk->route = sn_jit_route_of(t, index);
    return walk->route != NULL;
}

static const SnRoute *route_of(SnTranslator *t, Walk *walk) {
    if (walk->item) {
        int32_t word = sn_jit_words(t, walk->step, 0);
        sn_ir_write(t->b, sn_jit_word(word, 0), walk->item);
        walk->route = sn_jit_route(t, (SnRoute){.form = SN_ROUTE_ADDRESS, .index = word}, NULL);
        walk->item = 0;
    }
    return walk->route;
}

static SnIndexing indexing_of(SnTranslator *t, Walk *walk) {
    bool has_numbers = walk->numbers.kind.form == SN_NUMBERS;
    return (SnIndexing){walk->operands, walk->step->count, has_numbers ? &walk->numbers : NULL,
                        route_of(t, walk)};
}

static bool enter_item(SnTranslator *t, Walk *walk, const char *field) {
    SnIndexing indexing = indexing_of(t, walk);
    walk->item =
        indexing.route ? sn_jit_find_item(t, indexing, field, sn_is_write(t->body->at)) : 0;
    walk->operands += walk->step->count;
    walk->step += field ? 2 : 1;
    return walk->item != 0;
}

/* Takes the steps before `end`. */
static bool follow(SnTranslator *t, Walk *walk, const SnStep *end) {
    bool goes_on = true;
    while (goes_on && walk->step < end) {
        const SnStep *step = walk->step;
        if (step->kind == SN_NODE_FIELD) {
            SnRoute field = {route_of(t, walk), .form = SN_ROUTE_FIELD};
            walk->route = field.parent ? sn_jit_route(t, field, step->field) : NULL;
            walk->step++;
            goes_on = walk->route != NULL;
        } else if (step->kind == SN_NODE_PARENS) {
            goes_on = step + 1 < end && step[1].kind == SN_NODE_FIELD &&
                      enter_item(t, walk, step[1].field);
        } else {
            goes_on = step->kind == SN_NODE_BRACES && enter_item(t, walk, NULL);
        }
    }
    return goes_on;
}

static bool ends_in_parentheses(const SnChain *chain) {
    return chain->step_count > 0 && chain->steps[chain->step_count - 1].kind == SN_NODE_PARENS;
}

static bool walk_chain(SnTranslator *t, int32_t index, Walk *walk) {
    const SnChain *chain = t->body->at->chain;
    return chain->step_count > 0 && start(t, index, walk) &&
           follow(t, walk, chain->steps + chain->step_count - ends_in_parentheses(chain));
}

/* -1 if the results go elsewhere than to registers of their own. */
static int count_results(const SnTranslator *t) {
    int32_t results = t->body->at->chain->results;
    if (results == SN_RESULTS_FORWARDED) {
        return !sn_jit_has_frame(t) && t->body->nargout == 1 ? 1 : -1;
    }
    if (results == SN_RESULTS_LIST) {
        return 1;
    }
    return results >= 0 && results <= SN_JIT_MOST_RESULTS ? results : -1;
}

static bool call_by_name(SnTranslator *t, SnCallSite site) {
    const SnInstruction *at = t->body->at;
    const SnRoutine *routine = t->body->routine;
    const SnFunction *function = routine->links[at->b];
    site.callee = (SnCallee){function->builtin, function->routine};
    if (sn_calls_through_feval(routine, at)) {
        site.callee = sn_jit_seen(t)->handle;
        site.handle = sn_jit_route_of(t, site.arguments++->index);
        site.nargin--;
        if (!site.handle || !(site.callee.builtin || site.callee.routine)) {
            return false;
        }
    }
    return at->b >= routine->code->input_count &&
           at->chain->step_count == ends_in_parentheses(at->chain) && sn_jit_call(t, site);
}

static bool read_value(SnTranslator *t, Walk *walk, SnNumbers *value) {
    SnKind expected = sn_jit_seen(t)->result;
    if (ends_in_parentheses(t->body->at->chain)) {
        return (walk->numbers.kind.form == SN_NUMBERS || route_of(t, walk)) &&
               sn_jit_index_into(t, indexing_of(t, walk), value);
    }
    if (walk->item && sn_kind_is_unboxed(expected)) {
        *value = sn_jit_read_unboxed(t, expected.type,
                                     (SnAddress){SN_MEMORY_ELEMENTS, .base = walk->item});
        return true;
    }
    return sn_jit_load(t, route_of(t, walk), expected, value);
}

bool sn_jit_read(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    SnCallSite site = {.callee = sn_jit_seen(t)->handle,
                       .arguments = at->chain->operands,
                       .nargin = at->chain->operand_count,
                       .nargout = count_results(t)};
    if (site.nargout < 0) {
        return false;
    }
    if (sn_jit_kind_of(t, at->b).form == SN_UNDEFINED) {
        return call_by_name(t, site);
    }
    SnNumbers value;
    if (at->chain->step_count == 0) {
        return site.nargout == 1 && sn_jit_operand(t, at->b, &value) &&
               sn_jit_assign(t, at->a, &value);
    }
    Walk walk;
    if (!walk_chain(t, at->b, &walk)) {
        return false;
    }
    if ((site.callee.builtin || site.callee.routine) && ends_in_parentheses(at->chain)) {
        site.handle = route_of(t, &walk);
        site.arguments = walk.operands;
        site.nargin = walk.step->count;
        return site.handle && sn_jit_call(t, site);
    }
    return site.nargout == 1 && read_value(t, &walk, &value) && sn_jit_assign(t, at->a, &value);
}

bool sn_jit_write(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    SnNumbers value;
    Walk walk;
    if (!sn_jit_operand(t, at->b, &value) || !walk_chain(t, at->a, &walk)) {
        return false;
    }
    if (walk.numbers.kind.form == SN_NUMBERS) {
        return sn_jit_assign_into(t, indexing_of(t, &walk), value) &&
               sn_jit_assign(t, at->a, &walk.numbers);
    }
    if (!sn_jit_has_frame(t)) {
        return false; /* the value is its caller's */
    }
    if (ends_in_parentheses(at->chain)) {
        return route_of(t, &walk) && sn_jit_assign_into(t, indexing_of(t, &walk), value);
    }
    if (!walk.item || !sn_kind_is_unboxed(value.kind)) {
        return sn_jit_replace(t, route_of(t, &walk), &value);
    }
    SnAddress item = {SN_MEMORY_ELEMENTS, .base = walk.item};
    sn_jit_require(t, sn_jit_has_type(t, value.kind.type, item));
    sn_jit_check(t);
    sn_jit_write_bits(t, sn_jit_element(t, &value, 0).re, item);
    return true;
}

/* A comma list among the subscripts would change the meaning of `end`. */
static bool may_have_list(const SnTranslator *t, const Walk *walk) {
    for (int32_t i = 0; i < walk->step->count; i++) {
        int32_t index = walk->operands[i].index;
        if (index >= t->body->routine->code->name_count &&
            sn_jit_kind_of(t, index).form != SN_NUMBERS) {
            return true;
        }
    }
    return false;
}

bool sn_jit_end(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    Walk walk;
    SnNumbers extent;
    return start(t, at->b, &walk) &&
           follow(t, &walk, at->chain->steps + at->chain->step_count - 1) &&
           (at->opcode == SN_OPCODE_LAST || !may_have_list(t, &walk)) &&
           sn_jit_measure(t, indexing_of(t, &walk), at->c, &extent) &&
           sn_jit_assign(t, at->a, &extent);
}
