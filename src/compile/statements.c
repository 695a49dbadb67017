/* Statements and control flow. */
#include "compile/compiler.h"

static void emit_answer(SnCompiler *compiler, const SnNode *statement, int32_t source) {
    sn_emit(compiler, statement,
            (SnInstruction){SN_OPCODE_ANSWER, .a = sn_compiler_name(compiler, "ans")->index, source,
                            .d = statement->prints});
}

static void compile_call_statement(SnCompiler *compiler, const SnNode *statement) {
    int32_t result = sn_compiler_temporaries(compiler, 1);
    sn_compile_read(compiler, statement->first, result, SN_RESULTS_ANY);
    emit_answer(compiler, statement, result);
}

/* A variable on its own shows under its name and leaves `ans` alone. */
static void compile_lone_name(SnCompiler *compiler, const SnNode *statement) {
    int32_t name = sn_compiler_name(compiler, statement->first->text)->index;
    SnLabel is_function = sn_compiler_label(compiler);
    SnLabel done = sn_compiler_label(compiler);
    sn_emit(compiler, statement,
            (SnInstruction){SN_OPCODE_IF_UNDEFINED, .b = name, .jump = is_function});
    if (statement->prints) {
        sn_emit(compiler, statement, (SnInstruction){SN_OPCODE_DISPLAY, .b = name});
    }
    sn_emit_jump(compiler, statement, done);
    sn_compiler_bind(compiler, is_function);
    compile_call_statement(compiler, statement);
    sn_compiler_bind(compiler, done);
}

static void compile_expression_statement(SnCompiler *compiler, const SnNode *statement) {
    const SnNode *node = statement->first;
    if (statement->is_command && sn_compiler_name(compiler, node->first->text)->is_assigned) {
        sn_compiler_fail(compiler, node,
                         "'%s' is a variable, but this line reads as a command. Put a space on "
                         "both sides of the operator, or on neither.",
                         node->first->text);
    } else if (node->kind == SN_NODE_NAME) {
        compile_lone_name(compiler, statement);
    } else if (node->kind == SN_NODE_ACCESS) {
        compile_call_statement(compiler, statement);
    } else {
        emit_answer(compiler, statement, sn_compile_operand(compiler, node));
    }
}

static bool is_list_of_literals(const SnNode *label) {
    bool is_list = label->kind == SN_NODE_CELL && label->count == 1 && label->first->count > 0;
    for (const SnNode *item = is_list ? label->first->first : NULL; item; item = item->next) {
        is_list = is_list && (item->kind == SN_NODE_NUMBER || item->kind == SN_NODE_CHARS);
    }
    return is_list;
}

/* `case {1, 2}` needs no cell array. */
static void compile_case_list(SnCompiler *compiler, const SnNode *items, int32_t subject,
                              SnLabel otherwise) {
    SnLabel matched = sn_compiler_label(compiler);
    SN_EACH_CHILD(item, items) {
        sn_emit(compiler, item,
                (SnInstruction){SN_OPCODE_IF_CASE, .flags = item->next ? SN_JUMPS_IF_TRUE : 0,
                                .b = subject, sn_compile_operand(compiler, item),
                                .jump = item->next ? matched : otherwise});
    }
    sn_compiler_bind(compiler, matched);
}

static void compile_case_test(SnCompiler *compiler, const SnNode *label, int32_t subject,
                              SnLabel otherwise) {
    if (is_list_of_literals(label)) {
        compile_case_list(compiler, label->first, subject, otherwise);
        return;
    }
    int32_t mark = compiler->next_temporary;
    int32_t value = sn_compile_operand(compiler, label);
    sn_emit(compiler, label,
            (SnInstruction){SN_OPCODE_IF_CASE, .b = subject, value, .jump = otherwise});
    compiler->next_temporary = mark;
}

/* The clauses of `if`, or those of `switch` if there is a subject. */
static void compile_clauses(SnCompiler *compiler, const SnNode *clause, const int32_t *subject) {
    SnLabel done = sn_compiler_label(compiler);
    for (; clause && clause->next; clause = clause->next->next) {
        SnLabel otherwise = sn_compiler_label(compiler);
        if (subject) {
            compile_case_test(compiler, clause, *subject, otherwise);
        } else {
            sn_compile_branch(compiler, clause, false, otherwise);
        }
        sn_compile_block(compiler, clause->next);
        if (clause->next->next) {
            sn_emit_jump(compiler, clause, done);
        }
        sn_compiler_bind(compiler, otherwise);
    }
    if (clause) {
        sn_compile_block(compiler, clause);
    }
    sn_compiler_bind(compiler, done);
}

static void compile_switch(SnCompiler *compiler, const SnNode *node) {
    int32_t subject = sn_compile_operand(compiler, node->first);
    compile_clauses(compiler, node->first->next, &subject);
}

static SnLoopLabels new_loop(SnCompiler *compiler) {
    SnLabel next = sn_compiler_label(compiler);
    return (SnLoopLabels){next, sn_compiler_label(compiler), compiler->try_depth};
}

static void compile_loop_body(SnCompiler *compiler, const SnNode *body, const SnLoopLabels *loop) {
    const SnLoopLabels *outer = compiler->loop;
    compiler->loop = loop;
    sn_compile_block(compiler, body);
    compiler->loop = outer;
    sn_compiler_bind(compiler, loop->next);
}

static void compile_while(SnCompiler *compiler, const SnNode *node) {
    SnLoopLabels loop = new_loop(compiler);
    SnLabel top = sn_compiler_label(compiler);
    sn_compiler_bind(compiler, top);
    sn_compile_branch(compiler, node->first, false, loop.exit);
    compile_loop_body(compiler, node->last, &loop);
    sn_emit(compiler, node, (SnInstruction){SN_OPCODE_REPEAT, .jump = top});
    sn_compiler_bind(compiler, loop.exit);
}

static void compile_for(SnCompiler *compiler, const SnNode *node) {
    SnLoopLabels loop = new_loop(compiler);
    SnLabel top = sn_compiler_label(compiler);
    const SnNode *values = node->first->next;
    while (values->kind == SN_NODE_GROUP) {
        values = values->first;
    }
    int32_t variable = sn_compiler_name(compiler, node->first->text)->index;
    int32_t state = sn_compiler_temporaries(compiler, SN_LOOP_REGISTERS);
    SnInstruction start = {SN_OPCODE_FOR_RANGE, .a = variable, state, .jump = loop.exit};
    if (values->kind == SN_NODE_RANGE) {
        start.chain = sn_compile_operands(compiler, values);
    } else {
        start.opcode = SN_OPCODE_FOR_EACH;
        start.c = sn_compile_operand(compiler, values);
    }
    sn_emit(compiler, values, start);
    compiler->next_temporary = state + SN_LOOP_REGISTERS;
    sn_compiler_bind(compiler, top);
    compile_loop_body(compiler, sn_node_child(node, 2), &loop);
    sn_emit(compiler, node, (SnInstruction){SN_OPCODE_FOR_NEXT, .a = variable, state, .jump = top});
    sn_compiler_bind(compiler, loop.exit);
}

static void compile_try(SnCompiler *compiler, const SnNode *node) {
    SnLabel outer = compiler->handler;
    SnLabel handler = sn_compiler_label(compiler);
    SnLabel done = sn_compiler_label(compiler);
    sn_emit(compiler, node, (SnInstruction){.opcode = SN_OPCODE_TRY});
    compiler->handler = handler;
    compiler->try_depth++;
    sn_compile_block(compiler, node->first);
    compiler->try_depth--;
    compiler->handler = outer;
    sn_emit(compiler, node, (SnInstruction){.opcode = SN_OPCODE_END_TRY});
    sn_emit_jump(compiler, node, done);

    sn_compiler_bind(compiler, handler);
    int32_t exception = node->last->kind == SN_NODE_NAME
                            ? sn_compiler_name(compiler, node->last->text)->index
                            : sn_compiler_temporaries(compiler, 1);
    sn_emit(compiler, node, (SnInstruction){SN_OPCODE_CATCH, .a = exception});
    sn_compile_block(compiler, node->first->next);
    sn_compiler_bind(compiler, done);
}

static void compile_jump(SnCompiler *compiler, const SnNode *node) {
    bool returns = node->token == SN_TOKEN_RETURN;
    const SnLoopLabels *loop = compiler->loop;
    if (!returns && !loop) {
        sn_compiler_fail(compiler, node, "'%s' must be inside a loop. To stop, use 'return'.",
                         sn_tokens[node->token].spelling);
        return;
    }
    SnLabel handler = compiler->handler;
    compiler->handler = SN_NO_HANDLER;
    for (int depth = returns ? 0 : loop->try_depth; depth < compiler->try_depth; depth++) {
        sn_emit(compiler, node, (SnInstruction){.opcode = SN_OPCODE_END_TRY});
    }
    if (returns) {
        sn_compile_return(compiler, node);
    } else {
        sn_emit_jump(compiler, node, node->token == SN_TOKEN_BREAK ? loop->exit : loop->next);
    }
    compiler->handler = handler;
}

static void compile_declaration(SnCompiler *compiler, const SnNode *node) {
    if (node->token == SN_TOKEN_PERSISTENT && compiler->code.node->kind != SN_NODE_FUNCTION) {
        sn_compiler_fail(compiler, node, "Only a function can have persistent variables.");
    }
    SN_EACH_CHILD(name, node) {
        int32_t variable = sn_compiler_name(compiler, name->text)->index;
        sn_emit(compiler, name,
                (SnInstruction){SN_OPCODE_DECLARE, .a = variable, .d = node->token});
    }
}

static void compile_statement(SnCompiler *compiler, const SnNode *node) {
    switch (node->kind) {
    case SN_NODE_EXPRESSION:
        compile_expression_statement(compiler, node);
        break;
    case SN_NODE_ASSIGN:
        sn_compile_assignment(compiler, node);
        break;
    case SN_NODE_IF:
        compile_clauses(compiler, node->first, NULL);
        break;
    case SN_NODE_SWITCH:
        compile_switch(compiler, node);
        break;
    case SN_NODE_WHILE:
        compile_while(compiler, node);
        break;
    case SN_NODE_FOR:
        (node->token == SN_TOKEN_PARFOR ? sn_compile_parfor : compile_for)(compiler, node);
        break;
    case SN_NODE_TRY:
        compile_try(compiler, node);
        break;
    case SN_NODE_JUMP:
        compile_jump(compiler, node);
        break;
    case SN_NODE_DECLARE:
        compile_declaration(compiler, node);
        break;
    case SN_NODE_SHELL:
    case SN_NODE_SPMD:
        sn_emit_unsupported(compiler, node,
                            node->kind == SN_NODE_SPMD ? "'spmd'" : "A shell command with '!'",
                            sn_compiler_temporaries(compiler, 1));
        break;
    case SN_NODE_CLASS:
        sn_compiler_fail(compiler, node, "A class is not run, but used by the name of its file.");
        break;
    default: /* a local or nested function, which is compiled when it is called */
        break;
    }
}

void sn_compile_block(SnCompiler *compiler, const SnNode *block) {
    int32_t mark = compiler->next_temporary;
    SN_EACH_CHILD(statement, block) {
        compile_statement(compiler, statement);
        compiler->next_temporary = mark;
    }
}
