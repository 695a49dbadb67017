/* What is known about an element-wise operation before it runs: its type, whether it needs a guard,
 * and whether its result may turn complex. */
#ifndef SN_TENSOR_FACTS_H
#define SN_TENSOR_FACTS_H

#include "tensor/node.h"

/* Whether the array is a real scalar on the host, and if so its value. */
bool sn_node_known_number(const SnArray *array, double *number);

/* Whether an operation that may turn complex is known not to, on these operands. */
bool sn_op_stays_real(SnOp op, SnArray *const *operands);

/* Completes a new SN_NODE_APPLY, whose type so far is the target of a cast. */
SnStatus sn_node_infer(SnContext *cx, SnArray *node, SnArray *const *operands);

/* The signature of an SN_NODE_APPLY whose operands have these types. */
SnStatus sn_formula_signature(SnContext *cx, SnFormula formula, const SnType *operands, SnType type,
                              SnSignature *signature);

/* The same for a caller that has no use for the error. */
bool sn_formula_accepts(SnContext *cx, SnFormula formula, const SnType *operands, SnType type,
                        SnSignature *signature);

/* For a formula whose guard has held: raises its error, or makes it work on complex operands. */
SnStatus sn_formula_turn(SnContext *cx, SnFormula *formula, const SnType *operands, SnType type,
                         SnSignature *signature);

/* Decides an SN_NODE_APPLY's type and guard again, from its operands as they are now. */
SnStatus sn_node_retype(SnContext *cx, SnArray *node);

/* The `twice_exponent` of the formula for such a power. */
int8_t sn_twice_exponent(double exponent);

#endif
