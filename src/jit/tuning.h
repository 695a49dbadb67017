/* The JIT's thresholds. None looks at a clock. A unit of work is one instruction on the VM's quick
 * path, about 2.5 ns. */
#ifndef SN_JIT_TUNING_H
#define SN_JIT_TUNING_H

enum {
    SN_JIT_STEP_WORK = 20,    /* of an instruction on the general path */
    SN_JIT_BOXING_WORK = 50,  /* of one that makes a small array */
    SN_JIT_ARRAY_WORK = 1000, /* of one that handles a large array */
    SN_JIT_CALL_OUT_WORK =
        6,                  /* what compiled code adds to an instruction that it leaves to the VM */
    SN_JIT_ENTRY_WORK = 16, /* of entering compiled code and leaving it */
    SN_JIT_LEAST_SHARE = 10, /* code must save one part in so many of its time */

    SN_JIT_FIRST_TRIPS = 200, /* trips or calls before anything is watched */
    SN_JIT_WATCHED_INSTRUCTIONS = 1500,
    SN_JIT_SHORT_LOOP = 64, /* with fewer trips, it is compiled as part of the loop around it */

    /* Work that is done or certain to come, and that compiled code would save. */
    SN_JIT_RECALL_WORK = 200000,          /* to look for the code on disk */
    SN_JIT_COMPILE_WORK = 4000000,        /* to compile it */
    SN_JIT_FIRST_COMPILE_WORK = 12000000, /* if LLVM has yet to be loaded */

    /* A statement on modest arrays, as one kernel. */
    SN_JIT_FUSED_WORK = 24,     /* saved on each of its passes over an array but one, */
    SN_JIT_FUSED_ELEMENTS = 32, /* with one unit more for so many elements */
    SN_JIT_STATEMENT_WORK = 16, /* of checking its operands and launching it */

    SN_JIT_FAILURE_WORK = 100,     /* of a failed guard, besides the rest of its trip */
    SN_JIT_RETIRING_WORK = 300000, /* lost to failed guards, before the code is made anew */
    SN_JIT_VERSIONS = 6,
    SN_JIT_AWAITED_TRIPS = 32, /* for a pending result, before it counts as a new kind of value */

    SN_JIT_SMALL_ARRAY = 16, /* elements that may live in registers */
    SN_JIT_SMALL_COST = 400, /* of one operation on them, by the operation table */
    SN_JIT_INLINED_LENGTH = 200,
    SN_JIT_INLINED_DEPTH = 6,
    SN_JIT_LONGEST_REGION = 3000,
    SN_JIT_PASSES = 96,
};

#endif
