/* Assignment to variables, to parts of them, and to several targets at once. */
#include "compile/compiler.h"

static int32_t variable_of(const SnCompiler *compiler, const SnNode *target) {
    const SnNode *base = target->kind == SN_NODE_ACCESS ? target->first : target;
    return sn_compiler_name(compiler, base->text)->index;
}

bool sn_compiler_replaces(const SnCompiler *compiler, int32_t index) {
    const SnNode *targets = compiler->targets;
    if (!targets || targets->kind != SN_NODE_LIST) {
        return targets && variable_of(compiler, targets) == index;
    }
    SN_EACH_CHILD(target, targets) {
        if (target->kind != SN_NODE_TILDE && variable_of(compiler, target) == index) {
            return true;
        }
    }
    return false;
}

static bool deletes(const SnNode *target, const SnNode *value) {
    bool is_empty = (value->kind == SN_NODE_MATRIX && value->count == 0) ||
                    (value->kind == SN_NODE_CHARS && !*value->text);
    return is_empty && target->last->kind == SN_NODE_PARENS;
}

static void compile_single(SnCompiler *compiler, const SnNode *statement, const SnNode *target) {
    const SnNode *value = statement->last;
    int32_t variable = variable_of(compiler, target);
    if (target->kind == SN_NODE_NAME) {
        sn_compile_into(compiler, value, variable);
    } else if (deletes(target, value)) {
        SnChain *chain = sn_compile_steps(compiler, target, true);
        sn_emit(compiler, target,
                (SnInstruction){SN_OPCODE_DELETE, .a = variable, .d = value->kind, .chain = chain});
    } else {
        size_t first = compiler->instructions.count;
        int32_t source = sn_compile_operand(compiler, value);
        sn_compiler_mark_stored_reads(compiler, first, variable);
        SnChain *chain = sn_compile_steps(compiler, target, true);
        bool may_lose = compiler->try_depth == 0 && !compiler->keeps_variables &&
                        !sn_compiler_name(compiler, target->first->text)->is_declared;
        sn_emit_access(compiler, statement,
                       (SnInstruction){SN_OPCODE_WRITE, .flags = may_lose ? SN_MAY_LOSE_TARGET : 0,
                                       .a = variable, source, .chain = chain});
        sn_compiler_mark_masked_work(compiler, statement, target, first);
    }
}

/* In `[i, x(i)] = f()` the subscript is the old i. */
static SnChain *compile_target_steps(SnCompiler *compiler, const SnNode *target) {
    SnChain *chain = sn_compile_steps(compiler, target, true);
    for (int32_t i = 0; chain && i < chain->operand_count; i++) {
        SnOperand *operand = &chain->operands[i];
        if (sn_compiler_replaces(compiler, operand->index)) {
            int32_t copy = sn_compiler_temporaries(compiler, 1);
            sn_emit(compiler, target, (SnInstruction){SN_OPCODE_MOVE, .a = copy, operand->index});
            *operand = (SnOperand){.index = copy};
        }
    }
    return chain;
}

static void emit_store(SnCompiler *compiler, const SnNode *target, SnChain *chain, int32_t source) {
    SnInstruction store = {SN_OPCODE_MOVE, .a = variable_of(compiler, target), source};
    if (target->kind == SN_NODE_NAME) {
        sn_emit(compiler, target, store);
    } else if (target->kind == SN_NODE_ACCESS) {
        store.opcode = SN_OPCODE_WRITE;
        store.chain = chain;
        sn_emit_access(compiler, target, store);
    }
}

static void compile_fixed(SnCompiler *compiler, const SnNode *statement, SnChain **chains) {
    const SnNode *targets = statement->first;
    int32_t source = sn_compiler_temporaries(compiler, targets->count);
    sn_compile_read(compiler, statement->last, source, targets->count);
    SN_EACH_CHILD(target, targets) {
        emit_store(compiler, target, *chains++, source++);
    }
}

/* For targets such as `c{1:n}` and `s.a`, each of which may take any number of values. */
static void compile_counted(SnCompiler *compiler, const SnNode *statement, SnChain **chains,
                            int32_t single_count) {
    int32_t list = sn_compiler_temporaries(compiler, 2);
    int32_t one = list + 1;
    int32_t start = sn_compiler_number(compiler, single_count);
    sn_emit(compiler, statement, (SnInstruction){SN_OPCODE_MOVE, .a = list, start});
    SnChain **chain = chains;
    SN_EACH_CHILD(target, statement->first) {
        if (sn_node_may_be_list(target)) {
            sn_emit(compiler, target,
                    (SnInstruction){SN_OPCODE_COUNT_TARGETS, .a = list,
                                    variable_of(compiler, target),
                                    .chain = sn_compiler_copy_chain(compiler, *chain)});
        }
        chain++;
    }
    sn_compile_read(compiler, statement->last, list, SN_RESULTS_COUNTED);
    SN_EACH_CHILD(target, statement->first) {
        if (sn_node_may_be_list(target)) {
            sn_emit(compiler, target,
                    (SnInstruction){SN_OPCODE_WRITE_RESULTS, .a = variable_of(compiler, target),
                                    list, .chain = *chains});
        } else {
            sn_emit(compiler, target, (SnInstruction){SN_OPCODE_NEXT_RESULT, .a = one, list});
            emit_store(compiler, target, *chains, one);
        }
        chains++;
    }
}

static void compile_multiple(SnCompiler *compiler, const SnNode *statement) {
    const SnNode *targets = statement->first;
    SnChain **chains = sn_compiler_alloc(compiler, (size_t)targets->count, sizeof *chains);
    if (!chains) {
        return;
    }
    int32_t single_count = 0;
    SnChain **chain = chains;
    SN_EACH_CHILD(target, targets) {
        *chain++ = target->kind == SN_NODE_ACCESS ? compile_target_steps(compiler, target) : NULL;
        single_count += !sn_node_may_be_list(target);
    }
    if (single_count == targets->count) {
        compile_fixed(compiler, statement, chains);
    } else {
        compile_counted(compiler, statement, chains, single_count);
    }
}

static void emit_display(SnCompiler *compiler, const SnNode *target) {
    if (target->kind == SN_NODE_LIST) {
        SN_EACH_CHILD(child, target) {
            emit_display(compiler, child);
        }
    } else if (target->kind != SN_NODE_TILDE) {
        sn_emit(compiler, target,
                (SnInstruction){SN_OPCODE_DISPLAY, .b = variable_of(compiler, target)});
    }
}

void sn_compile_assignment(SnCompiler *compiler, const SnNode *statement) {
    const SnNode *targets = compiler->targets = statement->first;
    const SnNode *value = statement->last;
    if (targets->kind != SN_NODE_LIST) {
        compile_single(compiler, statement, targets);
    } else if (sn_node_is_access(value)) {
        compile_multiple(compiler, statement);
    } else if (targets->count > 1) {
        sn_compiler_fail(compiler, value, "This expression has one value, for %d targets.",
                         targets->count);
    } else if (targets->first->kind == SN_NODE_TILDE) {
        sn_compile_operand(compiler, value);
    } else {
        compile_single(compiler, statement, targets->first);
    }
    compiler->targets = NULL;
    if (statement->prints) {
        emit_display(compiler, targets);
    }
}
