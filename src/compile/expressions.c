/* Operators, literals and function handles. */
#include "compile/compiler.h"

static bool is_real_literal(const SnNode *node) {
    if (node->kind == SN_NODE_UNARY && node->token == SN_TOKEN_MINUS) {
        node = node->first;
    }
    return node->kind == SN_NODE_NUMBER && !node->number->is_imaginary &&
           node->number->integer_size == 0;
}

/* Data files hold tables of a million numbers, and each becomes one constant. */
static bool is_table_of_numbers(const SnNode *matrix) {
    SN_EACH_CHILD(row, matrix) {
        if (row->count != matrix->first->count) {
            return false;
        }
        SN_EACH_CHILD(element, row) {
            if (!is_real_literal(element)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_constant(const SnCompiler *compiler, const SnNode *node) {
    switch (node->kind) {
    case SN_NODE_NUMBER:
    case SN_NODE_CHARS:
    case SN_NODE_STRING:
    case SN_NODE_COLON:
        return true;
    case SN_NODE_UNARY:
        return is_real_literal(node);
    case SN_NODE_MATRIX:
        return is_table_of_numbers(node);
    case SN_NODE_NAME:
        return !compiler->is_open &&
               sn_compiler_name(compiler, node->text)->role == SN_ROLE_CONSTANT;
    default:
        return false;
    }
}

/* Whether a register already has the value, so that no instruction is needed. */
static bool find_register(SnCompiler *compiler, const SnNode *node, int32_t *index) {
    if (is_constant(compiler, node)) {
        *index = sn_compiler_constant(compiler, node);
        return true;
    }
    if (node->kind != SN_NODE_NAME) {
        return node->kind == SN_NODE_GROUP && find_register(compiler, node->first, index);
    }
    const SnName *name = sn_compiler_name(compiler, node->text);
    *index = name->index;
    return name->role == SN_ROLE_UNKNOWN && !name->is_declared;
}

int32_t sn_compile_operand(SnCompiler *compiler, const SnNode *node) {
    int32_t index = 0;
    if (!find_register(compiler, node, &index)) {
        index = sn_compiler_temporaries(compiler, 1);
        sn_compile_into(compiler, node, index);
    }
    return index;
}

/* A long sum then needs two temporaries, and not one for each term. */
static int32_t compile_left_operand(SnCompiler *compiler, const SnNode *node, int32_t result) {
    if (node->kind != SN_NODE_BINARY || !sn_compiler_is_temporary(compiler, result)) {
        return sn_compile_operand(compiler, node);
    }
    sn_compile_into(compiler, node, result);
    return result;
}

SnChain *sn_compile_operands(SnCompiler *compiler, const SnNode *parent) {
    SnChain *chain = sn_compiler_chain(compiler, parent->count);
    if (chain) {
        SnOperand *operand = chain->operands;
        SN_EACH_CHILD(child, parent) {
            operand++->index = sn_compile_operand(compiler, child);
        }
    }
    return chain;
}

static SnOpcode binary_opcode(SnTokenKind token) {
    switch (token) {
#define X(name, ...)      \
    case SN_TOKEN_##name: \
        return SN_OPCODE_##name;
        SN_COMPARISONS(X, )
        X(AND, )
        X(OR, )
#undef X
    case SN_TOKEN_PLUS:
        return SN_OPCODE_ADD;
    case SN_TOKEN_MINUS:
        return SN_OPCODE_SUBTRACT;
    case SN_TOKEN_TIMES:
    case SN_TOKEN_MTIMES:
        return SN_OPCODE_MULTIPLY;
    case SN_TOKEN_RDIVIDE:
    case SN_TOKEN_MRDIVIDE:
        return SN_OPCODE_DIVIDE;
    case SN_TOKEN_POWER:
    case SN_TOKEN_MPOWER:
        return SN_OPCODE_POWER;
    default:
        return SN_OPCODE_BINARY;
    }
}

static void compile_binary(SnCompiler *compiler, const SnNode *node, int32_t result) {
    if (node->token == SN_TOKEN_AND_THEN || node->token == SN_TOKEN_OR_ELSE) {
        sn_compile_short_circuit(compiler, node, result);
        return;
    }
    int32_t left = compile_left_operand(compiler, node->first, result);
    int32_t right = sn_compile_operand(compiler, node->last);
    sn_emit(compiler, node,
            (SnInstruction){binary_opcode(node->token), .a = result, left, right, node->token});
}

static void compile_unary(SnCompiler *compiler, const SnNode *node, int32_t result) {
    SnOpcode opcode = SN_OPCODE_UNARY;
    if (node->token == SN_TOKEN_MINUS || node->token == SN_TOKEN_NOT) {
        opcode = node->token == SN_TOKEN_NOT ? SN_OPCODE_NOT : SN_OPCODE_NEGATE;
    }
    int32_t operand = sn_compile_operand(compiler, node->first);
    sn_emit(compiler, node, (SnInstruction){opcode, .a = result, operand, .d = node->token});
}

static void compile_row(SnCompiler *compiler, const SnNode *row, bool is_cell, int32_t result) {
    int32_t mark = compiler->next_temporary;
    SnOpcode opcode = is_cell ? SN_OPCODE_BRACE_ROW : SN_OPCODE_CONCATENATE;
    SnChain *chain = sn_compile_operands(compiler, row);
    sn_emit(compiler, row, (SnInstruction){opcode, .a = result, .d = 1, .chain = chain});
    compiler->next_temporary = mark;
}

static void compile_matrix(SnCompiler *compiler, const SnNode *node, int32_t result) {
    bool is_cell = node->kind == SN_NODE_CELL;
    if (node->count <= 1) {
        compile_row(compiler, node->first ? node->first : node, is_cell, result);
        return;
    }
    SnChain *rows = sn_compiler_chain(compiler, node->count);
    if (!rows) {
        return;
    }
    SnOperand *operand = rows->operands;
    SN_EACH_CHILD(row, node) {
        if (!is_cell && row->count == 1 && !sn_node_may_be_list(row->first)) {
            operand->index = sn_compile_operand(compiler, row->first);
        } else {
            operand->index = sn_compiler_temporaries(compiler, 1);
            compile_row(compiler, row, is_cell, operand->index);
        }
        operand++;
    }
    sn_emit(compiler, node, (SnInstruction){SN_OPCODE_CONCATENATE, .a = result, .chain = rows});
}

static void compile_lambda(SnCompiler *compiler, const SnNode *node, int32_t result) {
    const SnBytecode *code = sn_compile_lambda(compiler, node);
    int32_t first = node->first->count;
    SnChain *captures = code ? sn_compiler_chain(compiler, code->name_count - first) : NULL;
    if (!captures) {
        return;
    }
    for (int32_t i = 0; i < captures->operand_count; i++) {
        captures->operands[i].index = sn_compiler_name(compiler, code->names[first + i])->index;
    }
    int32_t number = (int32_t)compiler->lambdas.count;
    sn_compiler_check(compiler, SN_LIST_PUSH(compiler->cx, &compiler->lambdas, code));
    sn_emit(compiler, node,
            (SnInstruction){SN_OPCODE_LAMBDA, .a = result, .d = number, .chain = captures});
}

static void compile_computation(SnCompiler *compiler, const SnNode *node, int32_t result) {
    bool takes_list = sn_compiler_is_temporary(compiler, result) && sn_node_may_be_list(node);
    size_t first = compiler->instructions.count;
    switch (node->kind) {
    case SN_NODE_NAME:
    case SN_NODE_ACCESS:
        sn_compile_read(compiler, node, result, takes_list ? SN_RESULTS_LIST : 1);
        break;
    case SN_NODE_GROUP:
        sn_compile_into(compiler, node->first, result);
        break;
    case SN_NODE_BINARY:
        compile_binary(compiler, node, result);
        break;
    case SN_NODE_UNARY:
        compile_unary(compiler, node, result);
        break;
    case SN_NODE_RANGE:
        sn_emit(compiler, node,
                (SnInstruction){SN_OPCODE_RANGE, .a = result,
                                .chain = sn_compile_operands(compiler, node)});
        break;
    case SN_NODE_MATRIX:
        compile_matrix(compiler, node, result);
        sn_compiler_mark_joined_reads(compiler, node, first);
        break;
    case SN_NODE_CELL:
        compile_matrix(compiler, node, result);
        break;
    case SN_NODE_END:
        sn_compile_end(compiler, node, result);
        break;
    case SN_NODE_LAMBDA:
        compile_lambda(compiler, node, result);
        break;
    case SN_NODE_HANDLE:
    case SN_NODE_METACLASS:
        sn_emit(
            compiler, node,
            (SnInstruction){node->kind == SN_NODE_HANDLE ? SN_OPCODE_HANDLE : SN_OPCODE_METACLASS,
                            .a = result, .b = sn_compiler_text(compiler, node->text)});
        break;
    default:
        sn_compiler_fail(compiler, node, "'~' stands only for an input or output to ignore.");
        break;
    }
}

void sn_compile_into(SnCompiler *compiler, const SnNode *node, int32_t result) {
    int32_t source = 0;
    if (find_register(compiler, node, &source)) {
        sn_emit(compiler, node, (SnInstruction){SN_OPCODE_MOVE, .a = result, source});
        return;
    }
    int32_t mark = compiler->next_temporary;
    compile_computation(compiler, node, result);
    compiler->next_temporary = mark;
}
