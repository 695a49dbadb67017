/* One row for each instruction: name, step, flow, and the forms of its fields a, b and c.
 *
 * The step is the instruction's whole meaning. Opcodes that share a step differ only in the quick
 * path that the VM tries first, so nothing else needs to tell them apart. */
#ifndef SN_COMPILE_OPCODES_H
#define SN_COMPILE_OPCODES_H

/* Name, and the same comparison in C. */
#define SN_COMPARISONS(X, ...) \
    X(EQ, ==, __VA_ARGS__)     \
    X(NE, !=, __VA_ARGS__)     \
    X(LT, <, __VA_ARGS__)      \
    X(LE, <=, __VA_ARGS__)     \
    X(GT, >, __VA_ARGS__)      \
    X(GE, >=, __VA_ARGS__)

#define SN_COMPARISON_OPCODES(name, symbol, X) \
    X(name, binary, NEXT, WRITE, READ, READ)   \
    X(IF_##name, branch_on_comparison, BRANCH, NONE, READ, READ)

// clang-format off
#define SN_OPCODES(X) \
    X(MOVE, move, NEXT, WRITE, READ, NONE) \
    X(LOGICAL, logical, NEXT, WRITE, NONE, NONE) /* d is the truth */ \
    /* a = b op c, and a = op b, where d is the operator's token. */ \
    X(BINARY, binary, NEXT, WRITE, READ, READ) \
    X(ADD, binary, NEXT, WRITE, READ, READ) \
    X(SUBTRACT, binary, NEXT, WRITE, READ, READ) \
    X(MULTIPLY, binary, NEXT, WRITE, READ, READ) \
    X(DIVIDE, binary, NEXT, WRITE, READ, READ) \
    X(POWER, binary, NEXT, WRITE, READ, READ) \
    X(AND, binary, NEXT, WRITE, READ, READ) \
    X(OR, binary, NEXT, WRITE, READ, READ) \
    SN_COMPARISONS(SN_COMPARISON_OPCODES, X) \
    X(UNARY, unary, NEXT, WRITE, READ, NONE) \
    X(NEGATE, unary, NEXT, WRITE, READ, NONE) \
    X(NOT, unary, NEXT, WRITE, READ, NONE) \
    /* a is made from the operands of the chain. */ \
    X(RANGE, range, NEXT, WRITE, NONE, NONE) \
    X(CONCATENATE, concatenate, NEXT, WRITE, NONE, NONE) /* along dimension d */ \
    X(BRACE_ROW, brace_row, NEXT, WRITE, NONE, NONE) \
    X(LAMBDA, lambda, NEXT, WRITE, NONE, NONE) /* number d */ \
    X(HANDLE, handle, NEXT, WRITE, NONE, NONE) /* to the function named by constant b */ \
    X(METACLASS, metaclass, NEXT, WRITE, NONE, NONE) /* of the class named by constant b */ \
    /* a = b followed by the chain: indexing if b has a value, and otherwise a call. Here and in \
     * the next group, c and d repeat the first operands of the chain. */ \
    X(READ, read, NEXT, RESULTS, READ, NONE) \
    X(INDEX, read, NEXT, RESULTS, READ, NONE) \
    X(INDEX_1, read, NEXT, RESULTS, READ, NONE) \
    X(INDEX_2, read, NEXT, RESULTS, READ, NONE) \
    X(CALL_0, read, NEXT, RESULTS, READ, NONE) \
    X(CALL_1, read, NEXT, RESULTS, READ, NONE) \
    X(CALL_2, read, NEXT, RESULTS, READ, NONE) \
    /* a followed by the chain = b. */ \
    X(WRITE, write, NEXT, UPDATE, READ, NONE) \
    X(STORE_1, write, NEXT, UPDATE, READ, NONE) \
    X(STORE_2, write, NEXT, UPDATE, READ, NONE) \
    X(DELETE, delete, NEXT, UPDATE, NONE, NONE) \
    /* a = `end` as operand c of the last step of the chain after b. */ \
    X(END, end, NEXT, WRITE, READ, NONE) \
    X(LAST, end, NEXT, WRITE, READ, NONE) /* one step, with d operands and no comma list */ \
    /* Assignment to a number of targets that is known only at run time. */ \
    X(COUNT_TARGETS, count_targets, NEXT, UPDATE, READ, NONE) \
    X(NEXT_RESULT, next_result, NEXT, WRITE, READ, NONE) \
    X(WRITE_RESULTS, write_results, NEXT, UPDATE, READ, NONE) \
    /* Statements. */ \
    X(ANSWER, answer, NEXT, MAY_WRITE, READ, NONE) /* d is whether it prints */ \
    X(DISPLAY, display, NEXT, NONE, READ, NONE) \
    X(DECLARE, declare, NEXT, PEEK, NONE, NONE) /* d is the keyword's token */ \
    X(SHARE, share, NEXT, NONE, NONE, NONE) /* links the variables of nested functions */ \
    X(CONFORM, conform, NEXT, WRITE, READ, NONE) /* to the DECLARATION that is its place */ \
    X(DROP, drop, NEXT, NONE, NONE, NONE) \
    /* Control. */ \
    X(JUMP, jump, JUMP, NONE, NONE, NONE) \
    X(REPEAT, repeat, JUMP, NONE, NONE, NONE) /* the back edge of `while`; the VM counts in d */ \
    X(IF, branch, BRANCH, NONE, READ, NONE) \
    X(IF_UNDEFINED, branch_on_undefined, BRANCH, NONE, PEEK, NONE) \
    X(IF_NO_FIELD, branch_on_no_field, BRANCH, NONE, READ, PEEK) /* field b, a constant, of c */ \
    X(IF_CALL, branch_on_call, BRANCH, NONE, PEEK, NONE) /* as in `package.name(end)` */ \
    X(IF_CASE, branch_on_case, BRANCH, NONE, READ, READ) \
    /* a is the loop variable, and b the first of SN_LOOP_REGISTERS. The first two jump if there \
     * is no trip, and the back edge jumps if there is another. */ \
    X(FOR_RANGE, for_range, BRANCH, WRITE, WRITE, NONE) \
    X(FOR_EACH, for_each, BRANCH, WRITE, WRITE, READ) \
    X(FOR_NEXT, for_next, BRANCH, WRITE_ON_JUMP, PEEK, NONE) \
    X(TRY, try, NEXT, NONE, NONE, NONE) \
    X(END_TRY, end_try, NEXT, NONE, NONE, NONE) \
    X(CATCH, catch, NEXT, WRITE, NONE, NONE) \
    X(UNSUPPORTED, unsupported, NEXT, WRITE, NONE, NONE) /* constant b names the construct */ \
    X(RETURN, return, STOP, NONE, NONE, NONE) /* the operands of the chain */
// clang-format on

typedef enum SnOpcode {
#define X(name, ...) SN_OPCODE_##name,
    SN_OPCODES(X)
#undef X
    SN_OPCODE_COUNT
} SnOpcode;

typedef enum SnFlow {
    SN_FLOW_NEXT,
    SN_FLOW_BRANCH,
    SN_FLOW_JUMP,
    SN_FLOW_STOP,
} SnFlow;

typedef enum SnFieldForm {
    SN_FIELD_NONE,
    SN_FIELD_READ,
    SN_FIELD_PEEK, /* read, and never dropped by this instruction */
    SN_FIELD_WRITE,
    SN_FIELD_MAY_WRITE,
    SN_FIELD_WRITE_ON_JUMP,
    SN_FIELD_UPDATE,
    SN_FIELD_RESULTS, /* written as the chain's `results` says */
} SnFieldForm;

#endif
