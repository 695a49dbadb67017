#include "vm/quick_math.h"

SnQuickMath sn_quick_math(SnContext *cx, SnOp op) {
    static const SnType doubles[SN_MAX_ARITY] = {SN_F64, SN_F64, SN_F64};
    SnQuickMath math = {.op = op};
    SnSignature signature;
    if (op == SN_OP_NONE || sn_op_signature(cx, op, doubles, SN_F64, &signature) != SN_OK) {
        return math;
    }
    int arity = sn_ops[op].arity;
    bool takes_doubles = signature.operands[0] == SN_F64 && signature.operands[arity - 1] == SN_F64;
    bool gives_real = signature.result == SN_F64 || signature.result == SN_BOOL;
    if (!takes_doubles || !gives_real || signature.computed != signature.result) {
        return math;
    }
    math.arity = arity;
    math.gives_logical = signature.result == SN_BOOL;
    math.loop = sn_loop_find(op, doubles, signature.computed);
    if (signature.guard != SN_OP_NONE) {
        math.guard = sn_loop_find(signature.guard, doubles, SN_BOOL);
    }
    return math;
}

static SnLoop *find_cast(SnType from, SnType to) {
    return from == to ? NULL : sn_loop_find(SN_OP_CAST, (SnType[SN_MAX_ARITY]){from}, to);
}

static SnScalarRecipe find_recipe(SnOp op, SnType x, SnType y) {
    SnScalarRecipe recipe = {op, .operands = {x, y}};
    SnSignature signature;
    if (!sn_op_accepts(op, (SnType[SN_MAX_ARITY]){x, y}, x, &signature) ||
        sn_type_is_complex(signature.computed)) {
        return recipe;
    }
    for (int i = 0; i < sn_ops[op].arity; i++) {
        recipe.casts[i] = find_cast(recipe.operands[i], signature.operands[i]);
    }
    if (signature.guard != SN_OP_NONE) {
        recipe.guard = sn_loop_find(signature.guard, signature.operands, SN_BOOL);
    }
    recipe.loop = sn_loop_find(op, signature.operands, signature.computed);
    recipe.result_cast = find_cast(signature.computed, signature.result);
    recipe.result = signature.result;
    return recipe;
}

const SnScalarRecipe *sn_scalar_recipe(SnScalarRecipe *recipes, SnOp op, SnType x, SnType y) {
    SnScalarRecipe *recipe = &recipes[((op * 7 + x) * 5 + y) % SN_SCALAR_RECIPES];
    if (recipe->op != op || recipe->operands[0] != x || recipe->operands[1] != y) {
        *recipe = find_recipe(op, x, y);
    }
    return recipe;
}

static uint64_t run(SnLoop *loop, uint64_t x, uint64_t y) {
    uint64_t result = 0;
    loop(&result, &x, &y, NULL, 1);
    return result;
}

static uint64_t cast(SnLoop *loop, uint64_t x) {
    return loop ? run(loop, x, 0) : x;
}

bool sn_quick_apply(SnScalarRecipe *recipes, SnOp op, const SnValue *x, const SnValue *y,
                    SnValue *result) {
    if (op == SN_OP_NONE || x->kind != SN_VALUE_SCALAR || y->kind != SN_VALUE_SCALAR ||
        result->kind >= SN_VALUE_ARRAY) {
        return false;
    }
    const SnScalarRecipe *recipe = sn_scalar_recipe(recipes, op, x->type, y->type);
    uint64_t left = cast(recipe->casts[0], x->as.bits);
    uint64_t right = cast(recipe->casts[1], y->as.bits);
    if (!recipe->loop || (recipe->guard && run(recipe->guard, left, right))) {
        return false;
    }
    uint64_t bits = cast(recipe->result_cast, run(recipe->loop, left, right));
    *result = (SnValue){SN_VALUE_SCALAR, recipe->result, .as.bits = bits};
    return true;
}
