/* A segment is a piece of the graph in a form that can be planned once and run many times: its
 * terms say what to compute, and point to the values that this run happens to have. */
#ifndef SN_TENSOR_SEGMENT_H
#define SN_TENSOR_SEGMENT_H

#include "tensor/flush.h"

enum {
    SN_NO_TERM = -1
};

/* The part of a term that plans are keyed by, along with its shape and maps. It has no padding. */
typedef struct SnTermKey {
    SnFormula formula; /* a scalar is a FILL, and an input is STORED */
    int32_t operands[SN_MAX_ARITY];
    int32_t next; /* for a state of a loop: the output that it becomes in the next trip */
    uint8_t type;
    bool is_output;
    bool expands;          /* it is far larger than the arrays that it is made from */
    bool is_table;         /* a small input on the host, whose elements can be arguments */
    bool may_be_borrowed;  /* an input whose memory may lack margins */
    uint8_t varying_words; /* a bit for each word of its arguments that differs between trips */
    int16_t column;        /* where those are in a row */
} SnTermKey;

typedef struct SnTerm {
    SnTermKey key;
    SnArray *node;
    const void *bytes; /* the arguments, or the elements of a scalar or a table */
    bool is_spare;     /* an input that nothing else will read, so it may be overwritten */
    SnBuffer *result;  /* of an output, after the run */
} SnTerm;

typedef struct SnSegment {
    SN_LIST(SnTerm) terms; /* operands come first */
    int64_t trips;         /* 0 unless it is the body of a loop */
    int columns;
    SnArguments *rows; /* trips by columns */
} SnSegment;

/* A term with the node's own formula, and no operands yet. */
SnTerm sn_term_of(SnArray *node);

/* A term that reads the node, once it is stored. */
SnTerm sn_term_reading(SnArray *node);

typedef struct SnPlan SnPlan;

/* The plan on the device that suits the segment. `*plan` is NULL if the segment does not fit
 * kernels as it is: it is too large, or a loop whose trips cannot share one. */
SnStatus sn_segment_plan(SnContext *cx, const SnSegment *segment, const SnPlan **plan);

/* Gives each output its result, unless a guard holds. If a GPU has no room, `*plan` becomes one for
 * the CPU. */
SnStatus sn_plan_execute(SnRun *run, const SnPlan **plan, SnSegment *segment);

/* Replaces a plan for a GPU that has just run out of memory, or gives that error. */
SnStatus sn_plan_leave_full_gpu(const SnSegment *segment, const SnPlan **plan);

/* Has the compiler start on the kernels that it lacks. */
void sn_plan_foresee(SnRun *run, const SnPlan *plan, const SnSegment *segment);

#endif
