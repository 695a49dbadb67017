/* Element-wise operations on unboxed scalars. They run the same loops as arrays do, and so give the
 * same bits. */
#ifndef SN_VM_QUICK_MATH_H
#define SN_VM_QUICK_MATH_H

#include "device/loops.h"
#include "value/value.h"

typedef struct SnQuickMath {
    SnOp op;
    int arity; /* 0 if the operation has no quick path */
    bool gives_logical;
    SnLoop *loop;
    SnLoop *guard; /* tells the operands that need the general path, or NULL */
} SnQuickMath;

SnQuickMath sn_quick_math(SnContext *cx, SnOp op);

/* The loops that carry out an operation on real scalars of two classes. Any may be NULL. */
typedef struct SnScalarRecipe {
    SnOp op;
    SnType operands[2];
    SnType result;
    SnLoop *casts[2];
    SnLoop *guard;
    SnLoop *loop; /* NULL if the operation needs the general path */
    SnLoop *result_cast;
} SnScalarRecipe;

enum {
    SN_SCALAR_RECIPES = 64
};

/* `recipes` is a cache of SN_SCALAR_RECIPES. A unary operation is given its operand twice. */
const SnScalarRecipe *sn_scalar_recipe(SnScalarRecipe *recipes, SnOp op, SnType x, SnType y);
bool sn_quick_apply(SnScalarRecipe *recipes, SnOp op, const SnValue *x, const SnValue *y,
                    SnValue *result);

#endif
