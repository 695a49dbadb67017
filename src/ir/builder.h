/* Builds a kernel. The builder folds constants, shares equal values, lifts values out of loops that
 * they do not depend on, and at the end drops all that no store needs.
 *
 * No call fails on the spot: after a failure each gives 0, and sn_builder_finish reports it. */
#ifndef SN_IR_BUILDER_H
#define SN_IR_BUILDER_H

#include "ir/ir.h"

typedef struct SnBuilder SnBuilder;

SnBuilder *sn_builder_new(SnContext *cx);
void sn_builder_free(SnBuilder *b);
SnKernel *sn_builder_finish(SnBuilder *b, SnKernelHeader header);

/* Exact rewrites may choose instructions that suit the target, which is the CPU at first. */
void sn_builder_aim_at(SnBuilder *b, SnTarget target);
/* The same, and from now on sn_ir_apply expands each operation that `target` does not have. */
void sn_builder_expand_for(SnBuilder *b, SnTarget target);
SnTarget sn_builder_target(const SnBuilder *b);

SnInstr sn_ir_instr(const SnBuilder *b, SnRef ref);
SnType sn_ir_type(const SnBuilder *b, SnRef ref);
/* Whether `ref` is a constant, and if so its value. */
bool sn_ir_known(const SnBuilder *b, SnRef ref, SnScalar *value);

SnRef sn_ir_bits(SnBuilder *b, SnType type, uint64_t bits);
SnRef sn_ir_integer(SnBuilder *b, SnType type, int64_t value); /* of any real type */
SnRef sn_ir_float(SnBuilder *b, SnType type, double value);

/* Any instruction that is a plain value: from CONSTANT to LOAD. Or one of procedure.h. */
SnRef sn_ir_add(SnBuilder *b, SnInstr instr);

/* An operation on real operands with the types of its signature. Unused operands are 0. */
SnRef sn_ir_apply(SnBuilder *b, SnOp op, SnRef x, SnRef y, SnRef z);
/* SN_OP_CAST, SN_OP_CONVERT or SN_OP_BITCAST. */
SnRef sn_ir_convert(SnBuilder *b, SnOp op, SnRef x, SnType type);

static inline SnRef sn_ir_unary(SnBuilder *b, SnOp op, SnRef x) {
    return sn_ir_apply(b, op, x, 0, 0);
}

static inline SnRef sn_ir_binary(SnBuilder *b, SnOp op, SnRef x, SnRef y) {
    return sn_ir_apply(b, op, x, y, 0);
}

static inline SnRef sn_ir_select(SnBuilder *b, SnRef condition, SnRef yes, SnRef no) {
    return sn_ir_apply(b, SN_OP_SELECT, condition, yes, no);
}

SnRef sn_ir_parameter(SnBuilder *b, SnType type, int number);
SnRef sn_ir_coordinate(SnBuilder *b, int axis);
SnRef sn_ir_within(SnBuilder *b, SnRef index, SnRef extent);
SnRef sn_ir_load(SnBuilder *b, SnType type, int buffer, SnRef address, SnRef predicate);
void sn_ir_store(SnBuilder *b, int buffer, SnRef address, SnRef predicate, SnRef value);

/* Regions. Open one, make its carries, build the body, give each carry its next value, end it, and
 * then ask for results. A value made inside a region must not be used after it. */
SnRef sn_ir_loop(SnBuilder *b, SnRef begin, SnRef end);
SnRef sn_ir_if(SnBuilder *b, SnRef condition);
SnRef sn_ir_carry(SnBuilder *b, SnRef initial);
void sn_ir_next(SnBuilder *b, SnRef carry, SnRef value);
void sn_ir_end(SnBuilder *b);
SnRef sn_ir_result(SnBuilder *b, SnRef carry);

/* Whether `ref` may be used at this point: no region that holds it has ended. */
bool sn_ir_visible(const SnBuilder *b, SnRef ref);

/* Whether memory has run out, after which every value is 0. */
bool sn_ir_has_failed(const SnBuilder *b);

#endif
