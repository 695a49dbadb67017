/* What the JIT has learnt by running instructions one at a time, and the code it has made of it. */
#ifndef SN_JIT_PROFILE_H
#define SN_JIT_PROFILE_H

#include "jit/instruction.h"
#include "jit/kind.h"
#include "vm/frame.h"

typedef struct SnCallee {
    const SnBuiltin *builtin;
    SnRoutine *routine;
} SnCallee;

typedef struct SnFusedStatement SnFusedStatement;

/* Of one instruction. */
typedef struct SnSeen {
    int64_t count;
    int64_t work;     /* of all those times, with that of callees */
    int64_t own_work; /* without it */
    SnKind *operands; /* for each mention; NULL until it has run */
    SnKind result;
    SnKind base;      /* the value to which the last parentheses of its chain apply */
    SnCallee handle;  /* if that is a function handle */
    int32_t failures; /* of its guards, in the present code */
    bool has_learnt;  /* from one of those */
    bool is_doubtful; /* its guards fail for reasons that no kind tells */

    /* Of the statement on modest arrays that starts here. */
    SnFusedStatement *fused;
    double fused_work;    /* that its kernel would have saved while it was watched */
    bool is_in_statement; /* one that starts earlier takes this instruction in */
} SnSeen;

typedef enum SnStage {
    SN_STAGE_NEW,
    SN_STAGE_COUNTING,
    SN_STAGE_WATCHED,
    SN_STAGE_WAITING, /* worth compiling, but not on disk */
    SN_STAGE_COMPILED,
    SN_STAGE_REFUSED,
} SnStage;

/* A loop, or a whole function. */
typedef struct SnRegion {
    struct SnProfile *profile;
    const SnInstruction *first;
    const SnInstruction *last;
    const SnInstruction *back_edge; /* `last`, or NULL for a function */
    SnStage stage;
    double trips;          /* since its code was last retired */
    double trip_work;      /* what compiled code saves on each */
    double lost_work;      /* to failed guards */
    int32_t trips_awaited; /* in a row, left to the VM as a result was pending */
    int64_t watched_work;
    int versions;
    bool has_deferred;          /* to the loop around it */
    SnKind *entry_kinds;        /* for each register: values that its code had to turn away */
    struct SnMachineCode *code; /* the newest. Older ones may still be running. */
} SnRegion;

typedef struct SnProfile {
    SnRoutine *routine;
    SnSeen *seen;       /* for each instruction */
    SnRegion **regions; /* by last instruction */
    bool *is_shared;    /* for each register: it is global, persistent or the like */
    bool is_callee;     /* another profile, or its code, may point to the routine */
    SnArena arena;
} SnProfile;

typedef struct SnJit {
    SnAccelerator accelerator;
    SnVm *vm;
    SN_LIST(SnProfile *) profiles;
    struct SnActivation *running; /* the innermost */
    int64_t epoch;                /* code from an earlier one may call the wrong functions */
    int64_t watched_work;
    int64_t lessons;      /* how often watching has changed a kind */
    int64_t watch_budget; /* instructions that callees may still have watched */
    SnMap patterns;       /* the kernels of statements */
    bool has_compiled;
    bool lacks_compiler;
} SnJit;

static inline SnJit *sn_jit_of(const SnVm *vm) {
    return (SnJit *)vm->accelerator;
}

static inline int32_t sn_position_of(const SnRoutine *routine, const SnInstruction *at) {
    return (int32_t)(at - routine->code->instructions);
}

/* Without an instruction, that of the routine itself. */
static inline SnSite sn_instruction_site(const SnRoutine *routine, const SnInstruction *at) {
    const SnNode *node =
        at ? routine->code->places[sn_position_of(routine, at)].node : routine->node;
    return (SnSite){routine->unit->file, node->line, 0};
}

static inline SnSeen *sn_seen_at(const SnProfile *profile, const SnInstruction *at) {
    return &profile->seen[sn_position_of(profile->routine, at)];
}

static inline bool sn_calls_through_feval(const SnRoutine *routine, const SnInstruction *at) {
    bool is_call = sn_is_read(at) && at->chain->step_count == 1 && at->chain->operand_count > 0 &&
                   at->b < routine->code->name_count;
    const SnBuiltin *builtin = is_call ? routine->links[at->b]->builtin : NULL;
    return builtin && strcmp(builtin->name, "feval") == 0;
}

/* profile.c. Both are made on first use. */
SnProfile *sn_profile_of(SnJit *jit, SnRoutine *routine);
SnRegion *sn_region_of(SnJit *jit, SnRoutine *routine, const SnInstruction *back_edge);
void sn_profile_free(SnJit *jit, SnProfile *profile);

/* region.c */

/* The VM's count of the trips or calls until it tells of the region again. */
int32_t *sn_region_patience(const SnRegion *region);
void sn_region_wait(SnRegion *region, double trips);
void sn_region_explain(SnContext *cx, const SnRegion *region, const char *what);
SnStatus sn_region_refuse(SnContext *cx, SnRegion *region, const char *why);

/* Runs its code, and learns from a failure. */
SnStatus sn_region_enter(SnFrame *frame, SnRegion *region);

/* decide.c: waits, or compiles and enters. */
SnStatus sn_region_consider(SnFrame *frame, SnRegion *region);

/* The trips of a loop that are certain to come, or 1 without one. */
double sn_coming_trips(const SnFrame *frame, const SnInstruction *back_edge);

/* What code must save to be worth compiling. */
double sn_jit_compile_work(const SnJit *jit);

/* One of these follows an attempt to compile that began at `start`. */
void sn_jit_note_code(SnJit *jit, SnSite site, double start, bool cached);
void sn_jit_note_failure(SnJit *jit);

/* watch.c: each runs the frame from `next` on. */

SnStatus sn_watch_next(SnFrame *frame, SnProfile *profile);
SnStatus sn_watch_callee(SnFrame *frame);
SnStatus sn_watch_region(SnFrame *frame, SnRegion *region);

/* With --compile-all even small arrays are pending. This computes those that the frame holds. */
SnStatus sn_compute_small_arrays(SnFrame *frame);

#endif
