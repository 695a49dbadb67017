/* A name and the steps after it: calls, subscripts, fields and `end`. */
#include "compile/compiler.h"

static const SnNode colon = {.kind = SN_NODE_COLON, .token = SN_TOKEN_COLON};

bool sn_node_is_access(const SnNode *node) {
    return node->kind == SN_NODE_NAME || node->kind == SN_NODE_ACCESS;
}

bool sn_node_may_be_list(const SnNode *node) {
    if (node->kind == SN_NODE_GROUP) {
        return sn_node_may_be_list(node->first);
    }
    return node->kind == SN_NODE_ACCESS && node->last->kind != SN_NODE_PARENS;
}

bool sn_node_mentions_end(const SnNode *node) {
    SN_EACH_CHILD(child, node) {
        if (sn_node_mentions_end(child)) {
            return true;
        }
    }
    return node->kind == SN_NODE_END;
}

/* `name=value` passes two arguments. */
static int32_t count_operands(const SnNode *step) {
    int32_t count = step->count;
    SN_EACH_CHILD(argument, step) {
        count += argument->kind == SN_NODE_NAMED_ARGUMENT;
    }
    return count;
}

static int32_t compile_argument_name(SnCompiler *compiler, const SnNode *argument) {
    SnNode *name = sn_compiler_alloc(compiler, 1, sizeof *name);
    if (!name) {
        return 0;
    }
    *name = (SnNode){.kind = SN_NODE_STRING, .text = argument->text};
    return sn_compiler_constant(compiler, name);
}

/* The meaning of `end` depends on the lengths of the comma lists beside it, so those go first. */
static void compile_arguments(SnCompiler *compiler, const SnNode *step, SnSubscript *subscript,
                              SnOperand *operands) {
    SN_EACH_CHILD(argument, step) {
        subscript->among_lists |= sn_node_may_be_list(argument);
    }
    bool lists_first = subscript->among_lists && sn_node_mentions_end(step);
    for (int pass = lists_first ? 0 : 1; pass < 2; pass++) {
        subscript->position = 0;
        SN_EACH_CHILD(argument, step) {
            const SnNode *value = argument;
            if (argument->kind == SN_NODE_NAMED_ARGUMENT) {
                operands[subscript->position++].index = compile_argument_name(compiler, argument);
                value = argument->first;
            }
            if ((lists_first && sn_node_may_be_list(value)) == (pass == 0)) {
                int32_t index = sn_compile_operand(compiler, value);
                operands[subscript->position] =
                    (SnOperand){index, .is_replaced = sn_compiler_replaces(compiler, index)};
            }
            subscript->position++;
        }
    }
}

static void compile_step(SnCompiler *compiler, const SnNode *step, SnSubscript subscript,
                         SnOperand *operands) {
    if (step->kind == SN_NODE_DYNAMIC_FIELD) {
        operands->index = sn_compile_operand(compiler, step->first);
        return;
    }
    /* What `end` sees of the subscripts that are yet to come. */
    for (int32_t i = sn_node_mentions_end(step) ? count_operands(step) : 0; i-- > 0;) {
        operands[i].index = sn_compiler_constant(compiler, &colon);
    }
    compiler->subscript = &subscript;
    compile_arguments(compiler, step, &subscript, operands);
    compiler->subscript = subscript.outer;
}

SnChain *sn_compile_steps(SnCompiler *compiler, const SnNode *access, bool of_target) {
    if (access->kind == SN_NODE_NAME) {
        return sn_compiler_chain(compiler, 0);
    }
    int32_t operand_count = 0;
    for (const SnNode *step = access->first->next; step; step = step->next) {
        operand_count += count_operands(step);
    }
    SnStep *steps = sn_compiler_alloc(compiler, (size_t)access->count - 1, sizeof *steps);
    SnChain *chain = sn_compiler_chain(compiler, operand_count);
    if (!steps || !chain) {
        return NULL;
    }
    *chain = (SnChain){.steps = steps};
    SnSubscript subscript = {compiler->subscript, sn_compiler_name(compiler, access->first->text),
                             chain, .of_target = of_target};
    for (const SnNode *step = access->first->next; step; step = step->next) {
        SnOperand *operands = chain->operands + chain->operand_count;
        const char *field = step->kind == SN_NODE_FIELD ? step->text : NULL;
        steps[chain->step_count++] = (SnStep){step->kind, count_operands(step), .field = field};
        chain->operand_count += count_operands(step);
        compile_step(compiler, step, subscript, operands);
    }
    return chain;
}

/* The number of operands if the chain is at most one pair of parentheses around a few, or -1. */
static int count_plain_operands(const SnChain *chain) {
    bool is_plain =
        chain->step_count == 0 || (chain->step_count == 1 && chain->steps->kind == SN_NODE_PARENS);
    return is_plain && chain->operand_count <= 2 ? chain->operand_count : -1;
}

static SnOpcode read_opcode(const SnChain *chain, bool is_function) {
    static const SnOpcode calls[] = {SN_OPCODE_READ, SN_OPCODE_CALL_0, SN_OPCODE_CALL_1,
                                     SN_OPCODE_CALL_2};
    static const SnOpcode indexing[] = {SN_OPCODE_INDEX, SN_OPCODE_INDEX, SN_OPCODE_INDEX_1,
                                        SN_OPCODE_INDEX_2};
    if (chain->results != 1 && chain->results != SN_RESULTS_LIST) {
        return SN_OPCODE_READ;
    }
    return (is_function ? calls : indexing)[1 + count_plain_operands(chain)];
}

void sn_emit_access(SnCompiler *compiler, const SnNode *at, SnInstruction instruction) {
    static const SnOpcode stores[] = {SN_OPCODE_WRITE, SN_OPCODE_WRITE, SN_OPCODE_STORE_1,
                                      SN_OPCODE_STORE_2};
    if (compiler->status != SN_OK) {
        return;
    }
    const SnChain *chain = instruction.chain;
    instruction.c = chain->operand_count > 0 ? chain->operands[0].index : 0;
    instruction.d = chain->operand_count > 1 ? chain->operands[1].index : 0;
    instruction.opcode =
        instruction.opcode == SN_OPCODE_WRITE
            ? stores[1 + count_plain_operands(chain)]
            : read_opcode(chain, compiler->names.items[instruction.b]->role != SN_ROLE_UNKNOWN);
    sn_emit(compiler, at, instruction);
}

static bool sees_workspace(const SnCompiler *compiler, const SnName *name, const SnChain *chain) {
    bool may_call = chain->step_count > 0 ? chain->steps->kind == SN_NODE_PARENS
                                          : chain->results == SN_RESULTS_ANY;
    bool is_unknown = name->role == SN_ROLE_UNKNOWN && !name->is_assigned;
    return name->role == SN_ROLE_WORKSPACE || (is_unknown && may_call && compiler->may_extend_path);
}

static uint32_t ignored_results(const SnNode *targets) {
    uint32_t bits = 0;
    int index = 0;
    SN_EACH_CHILD(target, targets) {
        bits |= index < SN_IGNORABLE_RESULTS && target->kind == SN_NODE_TILDE ? 1U << index : 0;
        index++;
    }
    return bits;
}

void sn_compile_read(SnCompiler *compiler, const SnNode *node, int32_t result, int32_t results) {
    const SnNode *base = node->kind == SN_NODE_ACCESS ? node->first : node;
    int32_t mark = compiler->next_temporary;
    const SnName *name = sn_compiler_name(compiler, base->text);
    SnChain *chain = sn_compile_steps(compiler, node, false);
    if (chain) {
        chain->results = results;
        chain->ignored_results = results > 1 ? ignored_results(compiler->targets) : 0;
        uint8_t flags = sees_workspace(compiler, name, chain) ? SN_SEES_WORKSPACE : 0;
        sn_emit_access(compiler, node,
                       (SnInstruction){SN_OPCODE_READ, .flags = flags, .a = result, name->index,
                                       .chain = chain});
    }
    compiler->next_temporary = mark;
}

/* The innermost subscript that may belong to a variable: `end` looks through calls. */
static const SnSubscript *of_possible_variable(const SnCompiler *compiler,
                                               const SnSubscript *subscript) {
    while (subscript && !subscript->base->is_assigned && !compiler->is_open &&
           subscript->chain->step_count == 1) {
        subscript = subscript->outer;
    }
    return subscript;
}

static void emit_end(SnCompiler *compiler, const SnNode *at, const SnSubscript *subscript,
                     int32_t result) {
    const SnChain *chain = subscript->chain;
    bool is_plain = chain->step_count == 1 && !subscript->among_lists;
    sn_emit(compiler, at,
            (SnInstruction){is_plain ? SN_OPCODE_LAST : SN_OPCODE_END,
                            .flags = subscript->of_target ? SN_OF_TARGET : 0, .a = result,
                            subscript->base->index, subscript->position, chain->operand_count,
                            .chain = sn_compiler_copy_chain(compiler, chain)});
}

static void emit_jump_if_call(SnCompiler *compiler, const SnNode *at, const SnSubscript *subscript,
                              SnLabel label) {
    SnInstruction test = {SN_OPCODE_IF_UNDEFINED, .b = subscript->base->index, .jump = label};
    const SnChain *chain = subscript->chain;
    test.chain = chain->step_count > 1 ? sn_compiler_chain(compiler, 0) : NULL;
    if (test.chain) {
        test.opcode = SN_OPCODE_IF_CALL;
        *test.chain = (SnChain){.step_count = chain->step_count, .steps = chain->steps};
    }
    sn_emit(compiler, at, test);
}

void sn_compile_end(SnCompiler *compiler, const SnNode *node, int32_t result) {
    const SnSubscript *subscript = of_possible_variable(compiler, compiler->subscript);
    if (!subscript) {
        sn_compiler_fail(compiler, node, "'end' must be inside the subscripts of a variable.");
        return;
    }
    SnLabel done = sn_compiler_label(compiler);
    for (const SnSubscript *outer; !subscript->base->is_assigned &&
                                   (outer = of_possible_variable(compiler, subscript->outer));
         subscript = outer) {
        SnLabel is_function = sn_compiler_label(compiler);
        emit_jump_if_call(compiler, node, subscript, is_function);
        emit_end(compiler, node, subscript, result);
        sn_emit_jump(compiler, node, done);
        sn_compiler_bind(compiler, is_function);
    }
    emit_end(compiler, node, subscript, result);
    sn_compiler_bind(compiler, done);
}
