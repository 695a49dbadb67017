/* Reads instructions, with the values that the frame holds now, as one expression. It computes the
 * scalars among them, and changes nothing. */
#ifndef SN_JIT_STATEMENTS_TRACE_H
#define SN_JIT_STATEMENTS_TRACE_H

#include "jit/statements/windows.h"
#include "vm/frame.h"

enum {
    SN_MOST_SPENT = 128
};

/* How the instructions up to `last` end: by setting register `last->a`, or a part of `target`. */
typedef struct SnEnding {
    const SnInstruction *last;
    SnTraced value;
    SnValue *target;
    SnWindow window; /* that part, or just the type and extents of the register's new value */
    int piece_count;
    int spent_count;
    int passes; /* over arrays, that the VM would make */
} SnEnding;

typedef struct SnStatement {
    SnEnding ending;
    int32_t spent[SN_MOST_SPENT]; /* registers that the instructions would have let go of */
    SnExpression expression;      /* without its store */
    uint8_t root;
} SnStatement;

/* Takes as many instructions from `first` on as make one value. False if none do. */
bool sn_statement_trace(SnFrame *frame, const SnInstruction *first, SnStatement *statement);

#endif
