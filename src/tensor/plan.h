/* A plan is the list of kernels that computes a segment on one device. */
#ifndef SN_TENSOR_PLAN_H
#define SN_TENSOR_PLAN_H

#include "device/program.h"
#include "tensor/segment.h"

/* A slot holds an array while a plan runs. The first are those of the segment's terms; the others
 * hold partial reductions. */
enum {
    SN_SLOT_FLAG = -1,
    SN_SLOT_ROWS = -2
};

typedef struct SnBinding {
    int slot;
    bool writes;
    bool last_read; /* no later kernel reads it */
    /* Each point touches only its own element, so an input and an output can share memory. */
    bool pointwise;
    size_t bytes;
    size_t element_size;
} SnBinding;

typedef enum SnArgumentSource {
    SN_ARGUMENT_NUMBER, /* `value` itself */
    SN_ARGUMENT_TERM,   /* `size` bytes at offset `value` in the bytes of `term` */
    SN_ARGUMENT_TRIPS,
} SnArgumentSource;

typedef struct SnArgument {
    SnArgumentSource source;
    int term;
    size_t size;
    int64_t value;
} SnArgument;

typedef struct SnStep {
    SnProgram *program;
    SnKernelHeader header;
    int64_t extents[SN_AXES];
    double work; /* in a loop, of one trip */
    bool transposes;
    SnBinding *bindings;
    SnArgument *arguments;
    bool *computes;  /* for each of the segment's terms */
    const char *cut; /* why it is not part of the next kernel; NULL for the last */
} SnStep;

struct SnPlan {
    SnArena arena;
    SnDevice *device;
    bool is_possible;
    const char *refusal; /* why no way of splitting it would suit the device, or NULL */
    int64_t most_trips;  /* of a loop, that the device can make in one launch; 0 for any number */
    bool guarded;
    int slot_count;
    int step_count;
    SnStep *steps;
};

/* Fills in a plan that has only its device. */
SnStatus sn_plan_make(SnContext *cx, const SnSegment *segment, SnPlan *plan);

/* Empties the caches of plans and programs if they have grown too large. No plan may be in use. */
void sn_plans_trim(SnContext *cx);
void sn_plans_forget(SnContext *cx);

/* The work of one element, without that of its operands. */
double sn_formula_cost(SnFormula formula, SnType type);

#endif
