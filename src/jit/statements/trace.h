/* Reads instructions, with the values that the frame holds now, as one expression. It computes the
 * scalars among them, and changes nothing. */
#ifndef SN_JIT_STATEMENTS_TRACE_H
#define SN_JIT_STATEMENTS_TRACE_H

#include "jit/statements/windows.h"

enum {
    SN_MOST_READINGS = 80
};

/* How the instructions up to `last` end: by setting register `last->a`, or a part of `target`. */
typedef struct SnEnding {
    const SnInstruction *last;
    SnTraced value;
    const SnReading *target;
    SnWindow window; /* that part, or just the type and extents of the register's new value */
    int piece_count;
    int reading_count;
    int spent_count;
    int passes;      /* over arrays, that the VM would make */
    bool may_repeat; /* it depends on nothing but its readings */
} SnEnding;

typedef struct SnStatement {
    SnEnding ending;
    SnExpression expression; /* without its store, at first */
    uint8_t root;
    int32_t spent[SN_MOST_READINGS]; /* registers that the instructions would have let go of */
    SnReading readings[SN_MOST_READINGS];
} SnStatement;

/* Takes as many instructions from `first` on as make one value. False if none do. */
bool sn_statement_trace(SnFrame *frame, const SnInstruction *first, SnStatement *statement);

/* Brings an earlier trace up to date, unless more has changed than elements and plain scalars. */
bool sn_statement_renew(const SnFrame *frame, SnStatement *statement);

#endif
