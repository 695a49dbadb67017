/* Arithmetic on arrays of doubles that are too small to fuse. Allocation costs more than
 * the arithmetic there, so a result takes the place of an operand that nothing needs any more. */
#include "base/chunks.h"
#include "value/direct.h"
#include "vm/frame.h"

enum {
    LONG_RANGE = 32 /* the engine keeps a longer one a range when it is shifted */
};

typedef struct Doubles {
    const double *elements;
    int64_t stride; /* 0 for a scalar */
} Doubles;

static bool get_doubles(const SnValue *value, Doubles *doubles) {
    SnElements elements = sn_value_at_hand(value);
    *doubles = (Doubles){elements.data, value->kind == SN_VALUE_ARRAY};
    bool is_long_range = value->kind == SN_VALUE_ARRAY &&
                         sn_array_head(value->as.array)->has_facts &&
                         sn_array_count(value->as.array) > LONG_RANGE;
    return elements.data && elements.type == SN_F64 && !is_long_range;
}

/* The shape of the result, if the operator works element by element without expansion. */
static const SnShape *common_shape(const SnInstruction *at, SnValue left, SnValue right) {
    if (right.kind == SN_VALUE_SCALAR) {
        return left.kind == SN_VALUE_ARRAY ? sn_array_shape(left.as.array) : NULL;
    }
    const SnShape *shape = sn_array_shape(right.as.array);
    if (left.kind == SN_VALUE_SCALAR) {
        return at->d == SN_TOKEN_MRDIVIDE ? NULL : shape;
    }
    bool is_matrix_operator = at->d == SN_TOKEN_MTIMES || at->d == SN_TOKEN_MRDIVIDE;
    return !is_matrix_operator && sn_shape_equal(sn_array_shape(left.as.array), shape) ? shape
                                                                                       : NULL;
}

__attribute__((always_inline)) static inline void
compute_each(SnOpcode opcode, Doubles x, Doubles y, double *result, int64_t count) {
    const double left = *x.elements;
    const double right = *y.elements;
#define EACH(symbol)                                                                           \
    for (int64_t i = 0; i < count; i++) {                                                      \
        result[i] = (x.stride ? x.elements[i] : left)symbol(y.stride ? y.elements[i] : right); \
    }
    if (opcode == SN_OPCODE_ADD) {
        EACH(+)
    } else if (opcode == SN_OPCODE_SUBTRACT) {
        EACH(-)
    } else if (opcode == SN_OPCODE_DIVIDE) {
        EACH(/)
    } else {
        EACH(*)
    }
#undef EACH
}

SN_WIDE_VECTORS static void compute(SnOpcode opcode, Doubles x, Doubles y, double *result,
                                    int64_t count) {
    if (!x.stride) {
        compute_each(opcode, (Doubles){x.elements, 0}, (Doubles){y.elements, 1}, result, count);
    } else if (!y.stride) {
        compute_each(opcode, (Doubles){x.elements, 1}, (Doubles){y.elements, 0}, result, count);
    } else {
        compute_each(opcode, (Doubles){x.elements, 1}, (Doubles){y.elements, 1}, result, count);
    }
}

static SnArray *find_spent_operand(const SnFrame *frame) {
    const SnInstruction *at = frame->at;
    const int32_t operands[] = {at->b, at->c};
    for (int i = 0; i < 2; i++) {
        SnValue value = frame->registers[operands[i]];
        bool is_spent = at->dies & SN_B_DIES << i || operands[i] == at->a;
        if (is_spent && value.kind == SN_VALUE_ARRAY && sn_array_poke(value.as.array)) {
            return value.as.array;
        }
    }
    return NULL;
}

static bool is_tiny(const SnContext *cx, int64_t count) {
    return count > 1 && sn_is_direct_count(cx, count);
}

/* Storage for a result, which is the array `reused` unless that is NULL. */
static double *prepare(SnContext *cx, SnArray *reused, const SnShape *shape, SnValue *result) {
    void *elements = reused ? sn_array_poke(reused) : NULL;
    SnArray *array = reused ? reused : sn_array_new(cx, SN_F64, shape, &elements);
    *result = (SnValue){.kind = SN_VALUE_ARRAY, .as.array = sn_array_retain(array)};
    return array ? elements : NULL;
}

SnStatus sn_tiny_arithmetic(SnFrame *frame, SnValue *result) {
    const SnInstruction *at = frame->at;
    const SnValue *left = &frame->registers[at->b];
    const SnValue *right = &frame->registers[at->c];
    Doubles x;
    Doubles y;
    bool squares = at->d == SN_TOKEN_POWER && sn_value_is_double(*right) && right->as.f64 == 2;
    bool is_arithmetic = squares || at->opcode == SN_OPCODE_ADD ||
                         at->opcode == SN_OPCODE_SUBTRACT || at->opcode == SN_OPCODE_MULTIPLY ||
                         at->opcode == SN_OPCODE_DIVIDE;
    if (!is_arithmetic || !get_doubles(left, &x) || !get_doubles(right, &y)) {
        return SN_OK;
    }
    const SnShape *shape = common_shape(at, *left, *right);
    if (!shape || !is_tiny(frame->cx, shape->count)) {
        return SN_OK;
    }
    double *elements = prepare(frame->cx, find_spent_operand(frame), shape, result);
    if (elements) {
        compute(at->opcode, x, squares ? x : y, elements, shape->count);
    }
    return sn_status_of(frame->cx, elements);
}

SnStatus sn_tiny_vector(SnFrame *frame, SnValue *result) {
    const SnChain *parts = frame->at->chain;
    int32_t count = parts->operand_count;
    bool is_possible = is_tiny(frame->cx, count);
    for (int32_t i = 0; is_possible && i < count; i++) {
        is_possible = sn_value_is_double(frame->registers[parts->operands[i].index]);
    }
    if (!is_possible) {
        return SN_OK;
    }
    SnShape shape = frame->at->d == 0 ? sn_shape_matrix(count, 1) : sn_shape_matrix(1, count);
    double *elements = prepare(frame->cx, NULL, &shape, result);
    for (int32_t i = 0; elements && i < count; i++) {
        elements[i] = frame->registers[parts->operands[i].index].as.f64;
    }
    return sn_status_of(frame->cx, elements);
}
