/* What a trace read from the frame. While it all reads alike, the trace need not be made again. */
#ifndef SN_JIT_STATEMENTS_READINGS_H
#define SN_JIT_STATEMENTS_READINGS_H

#include "jit/statements/expression.h"
#include "vm/frame.h"

enum {
    SN_NO_PIECE = -1
};

/* A register, or what the leading fields of a chain reach from it. */
typedef struct SnSource {
    const SnChain *chain; /* or NULL */
    int32_t index;
    bool is_written;
} SnSource;

/* NULL unless at most one pair of parentheses follows those fields. For a name that is no variable
 * it gives the function's constant, which is no value but for `pi` and its kin. */
SnValue *sn_source_find(const SnFrame *frame, SnSource source);

typedef struct SnReading {
    SnSource source;
    int piece;     /* that takes the scalar, or the array's elements, as they come */
    SnValue value; /* of an array, only the kind and the type count */
    int rank;
    int64_t extents[SN_AXES];
    SnSpan range; /* all zeros for any other array */
} SnReading;

void sn_reading_make(SnReading *reading, SnSource source, SnValue value);

/* Whether the source still fits. If so, its piece now has its scalar or its elements. */
bool sn_reading_renew(const SnFrame *frame, const SnReading *reading, SnExpression *expression);

#endif
