/* A pattern as a kernel. */
#include "jit/statements/expression.h"

#include "ir/expand.h"
#include "tensor/facts.h"

enum {
    PIECE_PARAMETERS = sizeof(SnAddressing) / sizeof(uint64_t)
};

typedef struct Lowering {
    SnBuilder *b;
    const SnPattern *pattern;
    SnNumber values[SN_MOST_PIECES];
} Lowering;

static SnRef offset_of(const Lowering *l, int number) {
    int8_t lane_stride = l->pattern->pieces[number].constant;
    SnRef offset = sn_ir_parameter(l->b, SN_INDEX, number * PIECE_PARAMETERS);
    for (int axis = l->pattern->rank; axis-- > 0;) {
        SnRef stride = axis == 0 && lane_stride != SN_ANY_STRIDE
                           ? sn_ir_integer(l->b, SN_INDEX, lane_stride)
                           : sn_ir_parameter(l->b, SN_INDEX, number * PIECE_PARAMETERS + 1 + axis);
        SnRef distance = sn_ir_binary(l->b, SN_OP_MUL, sn_ir_coordinate(l->b, axis), stride);
        offset = sn_ir_binary(l->b, SN_OP_ADD, offset, distance);
    }
    return offset;
}

static SnRef lower_operation(const Lowering *l, const SnPiece *piece) {
    SnNumber operands[SN_MAX_ARITY] = {0};
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < sn_ops[piece->op].arity; i++) {
        operands[i] = l->values[piece->operands[i]];
        types[i] = (SnType)l->pattern->pieces[piece->operands[i]].type;
    }
    SnSignature signature;
    (void)sn_op_accepts((SnOp)piece->op, types, (SnType)piece->type, &signature);
    SnOp op = piece->constant == SN_FRACTIONAL_EXPONENT ? SN_OP_FRACTIONAL_POWER : (SnOp)piece->op;
    SnRef guard = 0;
    SnNumber result =
        sn_number_apply(l->b, op, &signature, operands, piece->is_guarded ? &guard : NULL);
    if (guard) {
        sn_ir_store(l->b, l->pattern->count, sn_ir_integer(l->b, SN_INDEX, 0), guard,
                    sn_ir_integer(l->b, SN_I32, 1));
    }
    return result.re;
}

static SnRef lower_piece(const Lowering *l, int number) {
    const SnPiece *piece = &l->pattern->pieces[number];
    SnType type = (SnType)piece->type;
    switch (piece->kind) {
    case SN_PIECE_SCALAR:
        return sn_ir_parameter(l->b, type, number * PIECE_PARAMETERS);
    case SN_PIECE_EXPONENT:
        return sn_ir_float(l->b, type, piece->constant / 2.0);
    case SN_PIECE_RANGE:
        return sn_ir_convert(l->b, SN_OP_CONVERT, offset_of(l, number), type);
    case SN_PIECE_LOAD:
        return sn_ir_load(l->b, type, number, offset_of(l, number), 0);
    case SN_PIECE_STORE:
        sn_ir_store(l->b, number, offset_of(l, number), 0,
                    sn_number_cast(l->b, l->values[piece->operands[0]], type).re);
        return 0;
    default:
        return lower_operation(l, piece);
    }
}

SnKernel *sn_pattern_kernel(SnContext *cx, const SnPattern *pattern) {
    Lowering l = {.b = sn_builder_new(cx), .pattern = pattern};
    if (!l.b) {
        return NULL;
    }
    for (int i = 0; i < pattern->count; i++) {
        l.values[i].re = lower_piece(&l, i);
    }
    SnKernelHeader header = {.rank = pattern->rank,
                             .widest = pattern->widest,
                             .buffer_count = pattern->count + 1,
                             .parameter_count = pattern->count * PIECE_PARAMETERS,
                             .narrow_index = sizeof(size_t) == sizeof(int32_t)};
    SnKernel *kernel = sn_builder_finish(l.b, header);
    sn_builder_free(l.b);
    return kernel;
}
