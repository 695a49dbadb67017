/* Turns a `parfor` loop into the call that call.h describes. Its body becomes an anonymous function
 * with statements, which captures the broadcast variables. */
#include "compile/parfor/lowering.h"

static SnNode *joiner(SnLowering *lowering, SnJoin join) {
    return NODE(LAMBDA, NODE(LIST, NAME("the total"), NAME("the term")),
                sn_lower_join(lowering, join, NAME("the total"), NAME("the term")));
}

static SnNode *cell_of(SnLowering *lowering, SnNode *row) {
    return row->count > 0 ? NODE(CELL, row) : EMPTY(CELL);
}

static SnNode *describe_slice(SnLowering *lowering, const SnParforVariable *variable) {
    bool is_output = variable->role == SN_PARFOR_SLICED_OUTPUT;
    sn_node_append(sn_node_append(lowering->inputs, NAME(variable->name)),
                   sn_lower_offset(lowering, variable));
    if (is_output) {
        sn_node_append(lowering->outputs, NAME(variable->name));
        sn_node_append(lowering->targets, NAME(variable->name));
    }
    const SnSlicing *slicing = &variable->slicing;
    SnNode *items[SN_SLICE_ITEM_COUNT + 1] = {
        [SN_SLICE_NAME] = sn_lower_leaf(lowering, SN_NODE_CHARS, variable->name),
        [SN_SLICE_CAPTURE] = NODE(LAMBDA, EMPTY(LIST), NAME(variable->name)),
        [SN_SLICE_IS_OUTPUT] = sn_lower_number(lowering, is_output),
        [SN_SLICE_SUBSCRIPT_COUNT] = sn_lower_number(lowering, slicing->count),
        [SN_SLICE_POSITION] = sn_lower_number(lowering, slicing->position),
        [SN_SLICE_SHIFT] =
            sn_lower_copy(lowering, slicing->subscript, lowering->parfor.loop->first->text),
    };
    return NODE(CELL, sn_lower_branch(lowering, SN_NODE_LIST, items));
}

static SnNode *describe_accumulator(SnLowering *lowering, const SnParforVariable *variable,
                                    size_t index) {
    SnNode *lists[] = {lowering->inputs, lowering->outputs};
    for (size_t i = 0; i < SN_COUNT_OF(lists); i++) {
        sn_node_append(lists[i], sn_lower_total(lowering, variable, index));
        sn_node_append(lists[i], sn_lower_has_begun(lowering, variable, index));
    }
    sn_node_append(lowering->targets, NAME(variable->name));
    SnJoin join = variable->joins.items[index];
    SnNode *items[SN_ACCUMULATOR_ITEM_COUNT + 1] = {
        [SN_ACCUMULATOR_VARIABLE] = NAME(variable->name),
        [SN_ACCUMULATOR_CONTINUES] = sn_lower_number(lowering, index > 0),
        [SN_ACCUMULATOR_START] = sn_lower_number(lowering, (int32_t)sn_join_start(lowering, join)),
        [SN_ACCUMULATOR_COMBINE] = joiner(lowering, sn_join_among_terms(lowering, join)),
        [SN_ACCUMULATOR_FINISH] = joiner(lowering, join),
    };
    return NODE(CELL, sn_lower_branch(lowering, SN_NODE_LIST, items));
}

static SnNode *describe_slices(SnLowering *lowering) {
    SnNode *row = EMPTY(LIST);
    const SnParforRole roles[] = {SN_PARFOR_SLICED_OUTPUT, SN_PARFOR_SLICED_INPUT};
    for (size_t role = 0; role < SN_COUNT_OF(roles); role++) {
        for (size_t i = 0; i < lowering->parfor.variables.count; i++) {
            const SnParforVariable *variable = &lowering->parfor.variables.items[i];
            if (variable->role == roles[role]) {
                sn_node_append(row, describe_slice(lowering, variable));
            }
        }
    }
    return cell_of(lowering, row);
}

static SnNode *describe_accumulators(SnLowering *lowering) {
    SnNode *row = EMPTY(LIST);
    for (size_t i = 0; i < lowering->parfor.variables.count; i++) {
        const SnParforVariable *variable = &lowering->parfor.variables.items[i];
        for (size_t join = 0; join < variable->joins.count; join++) {
            sn_node_append(row, describe_accumulator(lowering, variable, join));
        }
    }
    return cell_of(lowering, row);
}

static SnNode *describe_values(SnLowering *lowering) {
    const SnNode *values = lowering->parfor.loop->first->next;
    while (values->kind == SN_NODE_GROUP) {
        values = values->first;
    }
    if (values->kind != SN_NODE_RANGE) {
        return NODE(CELL, NODE(LIST, sn_lower_copy(lowering, values, NULL)));
    }
    SnNode *step = values->count == 3 ? sn_lower_copy(lowering, values->first->next, NULL)
                                      : sn_lower_number(lowering, 1);
    return NODE(CELL, NODE(LIST, sn_lower_copy(lowering, values->first, NULL), step,
                           sn_lower_copy(lowering, values->last, NULL)));
}

static SnNode *trip_bounds(SnLowering *lowering, SnNodeKind kind) {
    SnNode *bounds[] = {NAME("first trip"), NAME("trip step"), NAME("last trip"), NULL};
    return sn_lower_branch(lowering, kind, bounds);
}

/* Temporaries are inputs that nobody passes, so that they are not captured. */
static SnNode *describe_body(SnLowering *lowering) {
    const SnParfor *parfor = &lowering->parfor;
    const char *counter = parfor->loop->first->text;
    sn_node_append(lowering->inputs, NAME(counter));
    if (!sn_parfor_variable(parfor, "ans")) {
        sn_node_append(lowering->inputs, NAME("ans"));
    }
    for (size_t i = 0; i < parfor->variables.count; i++) {
        if (parfor->variables.items[i].role == SN_PARFOR_TEMPORARY) {
            sn_node_append(lowering->inputs, NAME(parfor->variables.items[i].name));
        }
    }
    SnNode *statements = sn_lower_rewrite(lowering, parfor->body);
    lowering->place = parfor->loop;
    SnNode *loop = NODE(FOR, NAME(counter), trip_bounds(lowering, SN_NODE_RANGE), statements);
    SnNode *body = NODE(LAMBDA, lowering->inputs, lowering->outputs,
                        NODE(BLOCK, sn_node_with_token(loop, SN_TOKEN_FOR)));
    body->text = "parfor";
    return body;
}

static SnNode *lower(SnLowering *lowering) {
    const SnNode *most_workers = sn_node_child(lowering->parfor.loop, 3);
    lowering->inputs = trip_bounds(lowering, SN_NODE_LIST);
    lowering->outputs = EMPTY(LIST);
    lowering->targets = EMPTY(LIST);
    SnNode *arguments[SN_PARFOR_ARGUMENT_COUNT + 1] = {0};
    arguments[SN_PARFOR_VALUES] = describe_values(lowering);
    arguments[SN_PARFOR_MOST_WORKERS] = most_workers ? sn_lower_copy(lowering, most_workers, NULL)
                                                     : sn_lower_number(lowering, INT32_MAX);
    arguments[SN_PARFOR_ISOLATES_TRIPS] =
        sn_lower_number(lowering, lowering->parfor.isolates_trips);
    arguments[SN_PARFOR_SLICES] = describe_slices(lowering);
    arguments[SN_PARFOR_ACCUMULATORS] = describe_accumulators(lowering);
    arguments[SN_PARFOR_BODY] = describe_body(lowering);
    return NODE(ACCESS, NAME(SN_PARFOR_FUNCTION),
                sn_lower_branch(lowering, SN_NODE_PARENS, arguments));
}

static void compile_call(SnLowering *lowering) {
    SnCompiler *compiler = lowering->parfor.compiler;
    SnNode *call = lower(lowering);
    bool has_results = lowering->targets->count > 0;
    SnNode *statement = has_results ? NODE(ASSIGN, lowering->targets, call) : call;
    if (compiler->status == SN_OK && has_results) {
        sn_compile_assignment(compiler, statement);
    } else if (compiler->status == SN_OK) {
        sn_compile_read(compiler, call, sn_compiler_temporaries(compiler, 1), SN_RESULTS_ANY);
    }
}

void sn_compile_parfor(SnCompiler *compiler, const SnNode *loop) {
    SnLowering lowering = {{compiler, loop, .body = sn_node_child(loop, 2)}, .place = loop};
    SnParfor *parfor = &lowering.parfor;
    sn_parfor_check_statements(parfor);
    sn_parfor_classify(parfor);
    if (compiler->status == SN_OK) {
        compile_call(&lowering);
    }
    for (size_t i = 0; i < parfor->variables.count; i++) {
        free(parfor->variables.items[i].joins.items);
    }
    free(parfor->variables.items);
}
