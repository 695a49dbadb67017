/* What the parts of the compiler share. No part fails: the first error stays in `status`, and
 * nothing is kept after it. */
#ifndef SN_COMPILE_COMPILER_H
#define SN_COMPILE_COMPILER_H

#include "base/map.h"
#include "compile/bytecode.h"

typedef struct SnName {
    const char *text;
    int32_t index; /* its register */
    SnNameRole role;
    bool is_assigned;
    bool holds_arrays; /* more than the counter of loops over ranges */
    bool is_declared;  /* global, persistent or shared, so a call may change it */
} SnName;

/* The number of a place to jump to. Liveness turns labels into offsets. */
typedef int32_t SnLabel;

typedef struct SnLoopLabels {
    SnLabel next;
    SnLabel exit;
    int try_depth;
} SnLoopLabels;

/* The subscript that is being compiled, for the sake of `end`. */
typedef struct SnSubscript {
    const struct SnSubscript *outer;
    const SnName *base;
    const SnChain *chain; /* as far as this step */
    int32_t position;
    bool of_target;
    bool among_lists;
} SnSubscript;

typedef struct SnCompiler {
    SnContext *cx;
    SnArena *arena;
    const SnCompileRequest *request;
    const struct SnCompiler *parent; /* of an anonymous function */
    SnStatus status;
    SnBytecode code;

    SnMap name_map;
    SN_LIST(SnName *) names;
    SnName spare_name;
    bool is_open;         /* variables may appear that the code does not assign */
    bool keeps_variables; /* none may be dropped */
    bool may_extend_path; /* an unknown name may yet turn out to be a script */

    SN_LIST(SnInstruction) instructions;
    SN_LIST(SnPlace) places;
    SN_LIST(int32_t) labels;
    SnMap constant_map;
    SN_LIST(const SnNode *) constants;
    SN_LIST(const SnBytecode *) lambdas;
    int32_t next_temporary;

    SnLabel handler;
    const char *subject;
    int try_depth;
    const SnLoopLabels *loop;
    const SnSubscript *subscript;
    const SnNode *targets; /* of the assignment that is being compiled */
} SnCompiler;

static inline bool sn_compiler_is_temporary(const SnCompiler *compiler, int32_t index) {
    return index >= (int32_t)compiler->names.count;
}

/* emit.c */
void sn_compiler_check(SnCompiler *compiler, SnStatus status);
void sn_compiler_fail(SnCompiler *compiler, const SnNode *at, const char *format, ...) SN_PRINTF(3);
void *sn_compiler_alloc(SnCompiler *compiler, size_t count, size_t size);
void sn_emit(SnCompiler *compiler, const SnNode *at, SnInstruction instruction);
void sn_emit_jump(SnCompiler *compiler, const SnNode *at, SnLabel label);

/* Code that fails if it is reached: "<construct> is not supported yet." */
void sn_emit_unsupported(SnCompiler *compiler, const SnNode *at, const char *construct,
                         int32_t result);
SnLabel sn_compiler_label(SnCompiler *compiler);
void sn_compiler_bind(SnCompiler *compiler, SnLabel label);

/* The first of `count` registers. Restoring `next_temporary` gives them back. */
int32_t sn_compiler_temporaries(SnCompiler *compiler, int32_t count);
int32_t sn_compiler_constant(SnCompiler *compiler, const SnNode *literal);
int32_t sn_compiler_text(SnCompiler *compiler, const char *text);
int32_t sn_compiler_number(SnCompiler *compiler, int32_t number);

/* NULL after an error. */
SnChain *sn_compiler_chain(SnCompiler *compiler, int32_t operand_count);
SnChain *sn_compiler_copy_chain(SnCompiler *compiler, const SnChain *chain);

/* names.c */
void sn_compiler_gather_names(SnCompiler *compiler, const SnNode *inputs, const SnNode *outputs,
                              const SnNode *body);
const SnName *sn_compiler_name(const SnCompiler *compiler, const char *text);

/* The register for an environment has this name, which no variable can have. */
#define SN_ENVIRONMENT_NAME "@"

/* nesting.c: finds the variables that a function shares, once its names are gathered. */
void sn_compiler_share_names(SnCompiler *compiler);

/* Whether the name stands for a nested function here. */
bool sn_compiler_sees_nested(const SnCompiler *compiler, const char *text);

/* validation.c: the `arguments` blocks of the function. */
void sn_compile_input_validation(SnCompiler *compiler);
void sn_compile_output_validation(SnCompiler *compiler);

/* compiler.c */
const SnBytecode *sn_compile_lambda(SnCompiler *parent, const SnNode *lambda);
void sn_compile_return(SnCompiler *compiler, const SnNode *at);

/* expressions.c. A temporary may receive a comma list; a variable gets the list's first value. */
void sn_compile_into(SnCompiler *compiler, const SnNode *node, int32_t result);
int32_t sn_compile_operand(SnCompiler *compiler, const SnNode *node);
SnChain *sn_compile_operands(SnCompiler *compiler, const SnNode *parent);

/* conditions.c */
void sn_compile_branch(SnCompiler *compiler, const SnNode *condition, bool if_true, SnLabel label);
void sn_compile_short_circuit(SnCompiler *compiler, const SnNode *node, int32_t result);

/* access.c */
bool sn_node_is_access(const SnNode *node);
bool sn_node_may_be_list(const SnNode *node);
bool sn_node_mentions_end(const SnNode *node);
SnChain *sn_compile_steps(SnCompiler *compiler, const SnNode *access, bool of_target);
void sn_compile_read(SnCompiler *compiler, const SnNode *node, int32_t result, int32_t results);
void sn_compile_end(SnCompiler *compiler, const SnNode *node, int32_t result);

/* Emits READ or WRITE, or the opcode with the same meaning whose quick path suits the chain. */
void sn_emit_access(SnCompiler *compiler, const SnNode *at, SnInstruction instruction);

/* assignments.c */
void sn_compile_assignment(SnCompiler *compiler, const SnNode *statement);
bool sn_compiler_replaces(const SnCompiler *compiler, int32_t index);

/* masks.c: sets SN_UNDER_MASK in an assignment, whose instructions are those from `first` on. */
void sn_compiler_mark_masked_work(SnCompiler *compiler, const SnNode *statement,
                                  const SnNode *target, size_t first);

/* statements.c */
void sn_compile_block(SnCompiler *compiler, const SnNode *block);

/* parfor/lowering.c */
void sn_compile_parfor(SnCompiler *compiler, const SnNode *loop);

/* liveness.c: marks last uses, adds DROP where a value dies otherwise, and resolves labels. */
void sn_compiler_finish_instructions(SnCompiler *compiler);

/* element_reads.c: both set SN_MAY_FEED_ARRAY from instruction `first` on: for the value of an
 * assignment to a part, and for the elements that a matrix joins to their own array, as in
 * `[u(2:end); u(1)]`. */
void sn_compiler_mark_stored_reads(SnCompiler *compiler, size_t first, int32_t target);
void sn_compiler_mark_joined_reads(SnCompiler *compiler, const SnNode *matrix, size_t first);

#endif
