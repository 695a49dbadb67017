/* What the parts of tracing share. A function gives false if its instruction must be left to the
 * VM. It may then have added pieces and spent registers, which the ending does not count. */
#ifndef SN_JIT_STATEMENTS_TRACER_H
#define SN_JIT_STATEMENTS_TRACER_H

#include "jit/statements/trace.h"

enum {
    SN_MOST_TEMPORARIES = 64
};

typedef struct SnTracer {
    SnFrame *frame;
    SnStatement *statement;
    int32_t first_temporary;
    uint64_t live; /* a bit for each temporary whose value is in `temporaries` and still needed */
    int reading_count;
    int spent_count;
    bool may_repeat;
    int passes;
    SnTraced *temporaries;
} SnTracer;

/* operations.c */

/* The piece that computes a numeric value. */
uint8_t sn_trace_piece(SnTracer *tracer, const SnTraced *traced);

/* A unary operation is given its operand twice. The result may be one of the operands. */
bool sn_trace_operation(SnTracer *tracer, SnOp op, const SnTraced *x, const SnTraced *y,
                        SnTraced *result);

#endif
