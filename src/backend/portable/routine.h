/* A kernel prepared for the interpreter: how each value is held, and the loop that computes it. */
#ifndef SN_BACKEND_PORTABLE_ROUTINE_H
#define SN_BACKEND_PORTABLE_ROUTINE_H

#include "device/device.h"
#include "device/loops.h"
#include "device/tuning.h"

enum {
    SN_BLOCK_LANES = SN_INTERPRETED_LANES,
    SN_SLOT_BYTES = SN_BLOCK_LANES * 8
};

typedef enum SnHolding {
    SN_HELD_UNIFORM, /* one element serves all lanes */
    SN_HELD_RAMP,    /* an INDEX that rises by 1 a lane, held as that of the first lane */
    SN_HELD_VECTOR,
} SnHolding;

typedef struct SnRoutineStep {
    SnHolding holding;
    bool has_slot; /* a uniform value or a ramp is spread over a slot if a vector operation reads it
                    */
    bool is_fixed; /* the same throughout a launch */
    int slot;
    SnRef partner; /* of a LOOP or IF: its END */
    SnLoop *loop;
    /* Where an APPLY finds its result and then its operands: bytes into the slots and the cells. */
    int32_t places[1 + SN_MAX_ARITY];
    SnRef next; /* the next step that must run each time */
} SnRoutineStep;

typedef struct SnRoutine {
    SnKernel *kernel;
    int slot_count;
    SnRoutineStep steps[]; /* one for each instruction */
} SnRoutine;

SnRoutine *sn_routine_prepare(SnContext *cx, const SnKernel *kernel);
void sn_routine_free(SnRoutine *routine);

#endif
