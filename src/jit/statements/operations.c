/* Element-wise operations on traced values. */
#include "jit/statements/tracer.h"

#include "tensor/facts.h"
#include "value/direct.h"

uint8_t sn_trace_piece(SnTracer *tracer, const SnTraced *traced) {
    SnExpression *expression = &tracer->statement->expression;
    if (traced->form == SN_TRACED_PIECE) {
        return traced->piece;
    }
    if (sn_traced_is_range(traced)) {
        return sn_expression_add_window(expression, SN_PIECE_RANGE, &traced->window);
    }
    if (traced->reading) {
        traced->reading->piece = expression->pattern.count;
    }
    if (traced->form == SN_TRACED_WINDOW) {
        return sn_expression_add_window(expression, SN_PIECE_LOAD, &traced->window);
    }
    expression->addressing[expression->pattern.count].start = (int64_t)traced->value.as.bits;
    return sn_expression_add(
        expression, (SnPiece){.kind = SN_PIECE_SCALAR, .type = (uint8_t)traced->value.type});
}

static bool expand(const SnTraced *x, const SnTraced *y, int64_t *extents) {
    for (int axis = 0; axis < SN_AXES; axis++) {
        int64_t left = x->form == SN_TRACED_VALUE ? 1 : x->window.extents[axis];
        int64_t right = y->form == SN_TRACED_VALUE ? 1 : y->window.extents[axis];
        extents[axis] = left == 1 ? right : left;
        if ((right != 1 && right != extents[axis]) || extents[axis] >= SN_LAZY_ELEMENTS) {
            return false;
        }
    }
    return true;
}

/* A range that is moved by a whole number can still be a subscript. */
static bool shift_range(SnOp op, const SnTraced *x, const SnTraced *y, SnTraced *result) {
    const SnTraced *range = op == SN_OP_PLUS && sn_traced_is_range(y) ? y : x;
    const SnTraced *distance = range == x ? y : x;
    if ((op != SN_OP_PLUS && op != SN_OP_MINUS) || !sn_traced_is_range(range) ||
        !sn_traced_is_scalar(distance)) {
        return false;
    }
    SnWindow shifted = range->window;
    if (!sn_window_shift_range(&shifted, distance->value, op == SN_OP_PLUS ? 1 : -1)) {
        return false;
    }
    result->form = SN_TRACED_WINDOW;
    result->window = shifted;
    return true;
}

/* As in the engine, the common exponents of floats have kernels of their own. */
static uint8_t add_exponent(SnTracer *tracer, const SnTraced *exponent, SnPiece *power) {
    bool is_known = exponent->form == SN_TRACED_VALUE && sn_value_is_double(exponent->value);
    int8_t twice = (int8_t)(is_known ? sn_twice_exponent(exponent->value.as.f64) : 0);
    if (twice == 0) {
        return sn_trace_piece(tracer, exponent);
    }
    if (twice == SN_FRACTIONAL_EXPONENT) {
        SnTraced fixed; /* no other number may take its place */
        sn_traced_set(&fixed, exponent->value);
        power->constant = twice;
        return sn_trace_piece(tracer, &fixed);
    }
    power->is_guarded = twice % 2 != 0;
    return sn_expression_add(
        &tracer->statement->expression,
        (SnPiece){.kind = SN_PIECE_EXPONENT, .type = SN_F64, .constant = twice});
}

static uint8_t add_operation(SnTracer *tracer, const SnScalarRecipe *recipe, const SnTraced *x,
                             const SnTraced *y) {
    SnPiece piece = {.kind = SN_PIECE_APPLY,
                     .type = (uint8_t)recipe->result,
                     .op = (uint8_t)recipe->op,
                     .operands = {sn_trace_piece(tracer, x)},
                     .is_guarded = recipe->guard != NULL};
    if (recipe->op == SN_OP_POWER && sn_type_is_float(sn_traced_type(x)) &&
        sn_type_is_float(recipe->result)) {
        piece.operands[1] = add_exponent(tracer, y, &piece);
    } else if (sn_ops[recipe->op].arity == 2) {
        piece.operands[1] = sn_trace_piece(tracer, y);
    }
    return sn_expression_add(&tracer->statement->expression, piece);
}

bool sn_trace_operation(SnTracer *tracer, SnOp op, const SnTraced *x, const SnTraced *y,
                        SnTraced *result) {
    SnScalarRecipe *recipes = tracer->frame->vm->recipes;
    if (x->form == SN_TRACED_VALUE && y->form == SN_TRACED_VALUE) {
        SnValue number = SN_NO_VALUE;
        bool is_done = sn_quick_apply(recipes, op, &x->value, &y->value, &number);
        sn_traced_set(result, number);
        return is_done;
    }
    tracer->passes++;
    if (shift_range(op, x, y, result)) {
        return true;
    }
    int64_t extents[SN_AXES];
    if (op == SN_OP_NONE || !sn_traced_is_numeric(x) || !sn_traced_is_numeric(y) ||
        !expand(x, y, extents)) {
        return false;
    }
    const SnScalarRecipe *recipe =
        sn_scalar_recipe(recipes, op, sn_traced_type(x), sn_traced_type(y));
    if (!recipe->loop) {
        return false;
    }
    result->piece = add_operation(tracer, recipe, x, y);
    result->form = SN_TRACED_PIECE;
    result->window.type = recipe->result;
    memcpy(result->window.extents, extents, sizeof extents);
    return true;
}
