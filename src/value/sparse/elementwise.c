/* Element-wise operations on sparse values. The engine computes them, on the places where the
 * result can differ from zero, so each has the meaning and the bits that it has on full arrays. */
#include "sparse/arithmetic.h"
#include "sparse/build.h"
#include "sparse/select.h"
#include "value/operators.h"
#include "value/sparse/sparse.h"

#include <math.h>

typedef struct Operation {
    SnContext *cx;
    SnOp op;
    int main; /* which operand is a sparse matrix with the shape of the result */
} Operation;

static SnArray *compute(const Operation *operation, SnArray *main, SnArray *other) {
    SnArray *operands[SN_MAX_ARITY] = {0};
    operands[operation->main] = main;
    operands[1 - operation->main] = other;
    return sn_array_apply(operation->cx, operation->op, operands);
}

static SnArray *zero_of(SnContext *cx, const SnSparse *matrix) {
    return sn_array_zeros(cx, sn_type_real(matrix->type), &sn_scalar_shape);
}

static SnSparse *nonzeros_of(SnContext *cx, SnArray *array) {
    return array ? sn_value_sparse(cx, (SnValue){SN_VALUE_ARRAY, .as.array = array}) : NULL;
}

/* A matrix with the places of `pattern` and a column of new values. */
static SnSparse *refill(SnContext *cx, const SnSparse *pattern, SnArray *values) {
    SnType type = SN_F64;
    const void *elements = pattern ? sn_sparse_read_dense(cx, values, &type) : NULL;
    return elements ? sn_sparse_refill(cx, pattern, type, elements) : NULL;
}

/* Room for a value at each entry of the pattern. */
static SnArray *new_column(SnContext *cx, SnType type, const SnSparse *pattern, void **elements) {
    SnShape shape = sn_shape_matrix(sn_sparse_count(pattern), 1);
    return sn_array_new(cx, type == SN_C128 ? SN_C128 : SN_F64, &shape, elements);
}

static SnArray *sparse_at(SnContext *cx, const SnSparse *matrix, const SnSparse *pattern) {
    void *elements = NULL;
    SnArray *array = pattern ? new_column(cx, matrix->type, pattern, &elements) : NULL;
    if (array) {
        sn_sparse_spread(matrix, pattern, elements);
    }
    return sn_array_cast(cx, array, sn_type_real(matrix->type));
}

/* The elements of a full matrix, expanded as the pattern's shape asks. */
static SnArray *full_at(SnContext *cx, SnArray *full, const SnSparse *pattern) {
    SnType type = SN_F64;
    if (!pattern || sn_sparse_type_of(cx, full, &type) != SN_OK) {
        return NULL;
    }
    const SnShape *shape = sn_array_shape(full);
    if (shape->count == 1) {
        return full;
    }
    const double *numbers = sn_sparse_read_values(cx, full, type);
    void *elements = NULL;
    SnArray *array = numbers ? new_column(cx, type, pattern, &elements) : NULL;
    int parts = sn_sparse_parts(type);
    int64_t row_step = shape->extents[0] == 1 ? 0 : 1;
    int64_t column_step = shape->extents[1] == 1 ? 0 : shape->extents[0];
    for (int64_t column = 0, at = 0; array && column < sn_sparse_width(pattern); column++) {
        for (; at < pattern->starts[column + 1]; at++) {
            int64_t offset = pattern->rows[at] * row_step + column * column_step;
            sn_sparse_copy_value((double *)elements + at * parts, numbers + offset * parts, parts);
        }
    }
    return sn_array_cast(cx, array, sn_type_real(type));
}

static SnSparse *expand(SnContext *cx, SnSparse *matrix, const SnShape *shape) {
    if (!matrix || sn_shape_equal(&matrix->shape, shape)) {
        return matrix;
    }
    SnPicks rows = {.step = sn_sparse_height(matrix) != 1, .count = shape->extents[0]};
    SnPicks columns = {.step = sn_sparse_width(matrix) != 1, .count = shape->extents[1]};
    /* Room for the whole comes first, so that a result that cannot fit fails at once. */
    double count = (double)sn_sparse_count(matrix) * (rows.step ? 1 : (double)rows.count) *
                   (columns.step ? 1 : (double)columns.count);
    SnScope scope = sn_scope_open(cx);
    bool fits = sn_sparse_new(cx, matrix->type, 0, 0, (int64_t)SN_MIN(count, 0x1p62)) != NULL;
    sn_scope_close(cx, scope);
    return fits ? sn_sparse_block(cx, matrix, &rows, &columns) : NULL;
}

/* `other` is NULL for an operation of one operand. */
static SnSparse *with_full(const Operation *operation, SnSparse *matrix, SnArray *other) {
    SnContext *cx = operation->cx;
    SnSparse *at_zero = nonzeros_of(cx, compute(operation, zero_of(cx, matrix), other));
    if (!at_zero) {
        return NULL;
    }
    if (sn_sparse_count(at_zero) == at_zero->shape.count) {
        return nonzeros_of(cx, compute(operation, sn_sparse_full(cx, matrix), other));
    }
    bool keeps_zeros = sn_sparse_count(at_zero) == 0;
    const SnSparse *pattern =
        keeps_zeros ? matrix : sn_sparse_union(cx, matrix, expand(cx, at_zero, &matrix->shape));
    SnArray *own = keeps_zeros ? sn_sparse_values(cx, matrix) : sparse_at(cx, matrix, pattern);
    return refill(cx, pattern, compute(operation, own, other ? full_at(cx, other, pattern) : NULL));
}

static SnSparse *with_sparse(const Operation *operation, SnSparse *matrix, SnSparse *other) {
    SnContext *cx = operation->cx;
    if (sn_shape_equal(&matrix->shape, &other->shape)) {
        SnSparse *at_zero =
            nonzeros_of(cx, compute(operation, zero_of(cx, matrix), zero_of(cx, other)));
        if (!at_zero) {
            return NULL;
        }
        if (sn_sparse_count(at_zero) == 0) {
            SnSparse *pattern = sn_sparse_union(cx, matrix, other);
            return refill(
                cx, pattern,
                compute(operation, sparse_at(cx, matrix, pattern), sparse_at(cx, other, pattern)));
        }
    }
    SnArray *full = sn_sparse_full(cx, other);
    return full ? with_full(operation, matrix, full) : NULL;
}

static SnStatus apply_to_full(SnContext *cx, SnOp op, const SnValue *operands, SnValue *result) {
    SnValue full[SN_MAX_ARITY];
    for (int i = 0; i < sn_ops[op].arity; i++) {
        full[i] = operands[i];
        SN_TRY(sn_value_make_full(cx, &full[i]));
    }
    return sn_value_apply(cx, op, full, result);
}

/* Scalars need no patterns. */
static SnStatus apply_to_scalars(SnContext *cx, SnOp op, const SnValue *operands, SnValue *result) {
    SnValue *full = sn_value_slots(cx, 1);
    SN_TRY(full ? apply_to_full(cx, op, operands, full) : SN_ERROR_MEMORY);
    return sn_value_from_sparse(cx, sn_value_sparse(cx, *full), result);
}

static SnStatus apply_binary(SnContext *cx, SnOp op, const SnValue *operands, SnValue *result) {
    bool both_sparse = sn_value_is_sparse(operands[0]) && sn_value_is_sparse(operands[1]);
    if (!both_sparse && (op == SN_OP_PLUS || op == SN_OP_MINUS)) {
        return apply_to_full(cx, op, operands, result);
    }
    SnShape shape;
    SN_TRY(
        sn_shape_broadcast(cx, sn_value_shape(operands[0]), sn_value_shape(operands[1]), &shape));
    if (shape.rank > 2) {
        return sn_fail_sparse_rank(cx);
    }
    if (shape.count == 1) {
        return apply_to_scalars(cx, op, operands, result);
    }
    bool second_leads = both_sparse ? !sn_shape_equal(sn_value_shape(operands[0]), &shape)
                                    : !sn_value_is_sparse(operands[0]);
    Operation operation = {cx, op, second_leads};
    SnValue other = operands[!second_leads];
    SnSparse *matrix = expand(cx, sn_sparse_of(operands[second_leads]), &shape);
    SN_TRY(sn_status_of(cx, matrix));
    if (both_sparse) {
        return sn_value_from_sparse(cx, with_sparse(&operation, matrix, sn_sparse_of(other)),
                                    result);
    }
    SnArray *full = sn_value_array(cx, other);
    return sn_value_from_sparse(cx, full ? with_full(&operation, matrix, full) : NULL, result);
}

static bool is_real_sparse(SnValue value) {
    return sn_value_is_sparse(value) && sn_sparse_of(value)->type != SN_C128;
}

static bool is_complex_sparse(SnValue value) {
    return sn_value_is_sparse(value) && sn_sparse_of(value)->type == SN_C128;
}

/* False unless the operation is a sum, or a product or a scaling of real matrices. */
static bool apply_directly(SnContext *cx, SnOp op, const SnValue *operands, SnSparse **result) {
    SnValue a = operands[0];
    SnValue b = op == SN_OP_UMINUS ? sn_value_double(-1) : operands[sn_ops[op].arity - 1];
    if (op == SN_OP_TIMES && sn_value_is_double(a)) {
        a = b;
        b = operands[0];
    }
    bool adds = op == SN_OP_PLUS || op == SN_OP_MINUS;
    bool combines = is_real_sparse(a) ? is_real_sparse(b) && (adds || op == SN_OP_TIMES)
                                      : is_complex_sparse(a) && is_complex_sparse(b) && adds;
    if (combines && sn_shape_equal(sn_value_shape(a), sn_value_shape(b))) {
        *result = sn_sparse_combine(cx, op, sn_sparse_of(a), sn_sparse_of(b));
        return true;
    }
    bool scales = op == SN_OP_TIMES || op == SN_OP_RDIVIDE || op == SN_OP_UMINUS;
    if (scales && is_real_sparse(a) && sn_value_is_double(b) && isnormal(b.as.f64)) {
        *result = sn_sparse_scale(cx, sn_sparse_of(a), b.as.f64, op == SN_OP_RDIVIDE);
        return true;
    }
    return false;
}

static SnStatus apply(SnContext *cx, SnOp op, const SnValue *operands, SnValue *result) {
    SnSparse *direct = NULL;
    if (apply_directly(cx, op, operands, &direct)) {
        return sn_value_from_sparse(cx, direct, result);
    }
    if (sn_ops[op].arity == 2) {
        return apply_binary(cx, op, operands, result);
    }
    if (sn_ops[op].arity > 2) {
        return sn_fail(cx, "MATLAB:invalidInput", "'%s' takes no sparse input.", sn_ops[op].name);
    }
    if (sn_value_count(*operands) == 1) {
        return apply_to_scalars(cx, op, operands, result);
    }
    Operation operation = {cx, op, 0};
    return sn_value_from_sparse(cx, with_full(&operation, sn_sparse_of(*operands), NULL), result);
}

SnStatus sn_sparse_value_apply(SnContext *cx, SnOp op, const SnValue *operands, SnValue *result) {
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, apply(cx, op, operands, result));
}

SnStatus sn_sparse_value_cast(SnContext *cx, SnValue value, SnType type, SnValue *result) {
    const SnSparse *matrix = sn_sparse_of(value);
    if (type == sn_type_real(matrix->type)) {
        *result = sn_value_retain(value);
        return SN_OK;
    }
    if (type != SN_F64 && type != SN_BOOL) {
        return sn_fail_conversion(cx, sn_types[type].class_name, value);
    }
    SnScope scope = sn_scope_open(cx);
    SnSparse *cast = refill(cx, matrix, sn_array_cast(cx, sn_sparse_values(cx, matrix), type));
    return sn_scope_leave(cx, scope, sn_value_from_sparse(cx, cast, result));
}
