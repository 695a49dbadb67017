/* What the parts that compile `parfor` share. */
#ifndef SN_COMPILE_PARFOR_PARFOR_H
#define SN_COMPILE_PARFOR_PARFOR_H

#include "compile/compiler.h"
#include "compile/parfor/call.h"

#include <string.h>

typedef enum SnParforRole {
    SN_PARFOR_BROADCAST,
    SN_PARFOR_TEMPORARY,
    SN_PARFOR_SLICED_INPUT,
    SN_PARFOR_SLICED_OUTPUT,
    SN_PARFOR_REDUCTION,
} SnParforRole;

/* How every use of a sliced variable indexes it. */
typedef struct SnSlicing {
    const SnNode *subscript; /* the one that follows the loop */
    int32_t position;
    int32_t count;
} SnSlicing;

typedef enum SnJoinKind {
    SN_JOIN_OPERATOR,
    SN_JOIN_BESIDE,
    SN_JOIN_BELOW,
    SN_JOIN_FUNCTION,
} SnJoinKind;

/* How a term joins a reduction. */
typedef struct SnJoin {
    SnJoinKind kind;
    SnTokenKind token;
    const char *function;
    bool is_prefix; /* the term comes before the variable */
} SnJoin;

typedef struct SnTerm {
    SnJoin join;
    const SnNode *node; /* an expression, or the LIST of a row */
} SnTerm;

typedef SN_LIST(SnTerm) SnTerms;

typedef struct SnParforVariable {
    const char *name;
    SnParforRole role;
    bool is_assigned;
    SnSlicing slicing;
    SN_LIST(SnJoin) joins; /* the distinct ones */
} SnParforVariable;

typedef struct SnParfor {
    SnCompiler *compiler;
    const SnNode *loop;
    const SnNode *body;
    SN_LIST(SnParforVariable) variables; /* every name in the body but the loop's own */
    bool isolates_trips;
} SnParfor;

static inline bool sn_node_is_name(const SnNode *node, const char *name) {
    return node->kind == SN_NODE_NAME && strcmp(node->text, name) == 0;
}

/* uses.c */

/* The first place that names a variable, other than as the input of an anonymous function. */
const SnNode *sn_find_mention(const SnNode *node, const char *name);

/* The first target in these statements that assigns to a variable, or to a part of it. */
const SnNode *sn_find_target(const SnNode *node, const char *name, bool only_whole);

/* The first place that reads a variable before the trip can have assigned it, or NULL.
 * `is_doubtful` is set if it depends on the path taken whether some other read does. */
const SnNode *sn_find_early_read(const SnNode *body, const char *name, bool *is_doubtful);

/* reductions.c */

/* Whether the statement is `variable = variable + term`, or of a like form. If so its terms are
 * appended, in the order in which they join. */
bool sn_parfor_match_reduction(SnCompiler *compiler, const SnNode *statement, SnTerms *terms);

bool sn_joins_are_same(SnJoin a, SnJoin b);

/* Whether both may serve one variable, as + and - may. */
bool sn_joins_agree(SnJoin a, SnJoin b);

/* variables.c */

/* Fills `variables`, or refuses the loop. */
void sn_parfor_classify(SnParfor *parfor);

/* NULL if the body has no such name. */
SnParforVariable *sn_parfor_variable(const SnParfor *parfor, const char *name);

/* transparency.c: refuses statements that leave the loop, or reach variables by name. */
void sn_parfor_check_statements(const SnParfor *parfor);

#endif
