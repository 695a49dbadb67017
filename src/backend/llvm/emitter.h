/* Writes a kernel as LLVM's textual IR: one function that runs a box, a vector of lanes at a time.
 *
 * A vector is often several registers wide. LLVM splits it, and so keeps independent work in
 * flight. Names and types are strings in the emitter's arena. */
#ifndef SN_BACKEND_LLVM_EMITTER_H
#define SN_BACKEND_LLVM_EMITTER_H

#include "base/map.h"
#include "base/memory.h"
#include "device/width.h"

typedef enum SnLaneForm {
    SN_LANES_UNIFORM, /* `name` is a scalar */
    SN_LANES_AFFINE,  /* an INDEX: `name` + lane * `step`, plus `jump` in the lanes of `seam` */
    SN_LANES_VECTOR,
} SnLaneForm;

typedef struct SnLanes {
    SnLaneForm form;
    const char *name;
    const char *step;
    int64_t known_step; /* 0 if it is known only at run time */
    const char *seam;   /* NULL unless the index has wrapped around */
    const char *jump;
    const char *variable; /* of a CARRY: where it lives */
} SnLanes;

static inline bool sn_lanes_are_consecutive(SnLanes value) {
    return value.form == SN_LANES_AFFINE && value.known_step == 1 && !value.seam;
}

typedef struct SnEmitter {
    SnContext *cx;
    const SnKernel *kernel;
    int width;
    SnLanes *values;
    bool *varying;
    const char *active; /* the mask of lanes inside the box, or NULL for all */
    int loop_depth;
    bool is_procedure;
    SnText entry;
    SnText body;
    SnMap declarations;
    SnArena arena;
    int next_name;
    bool failed;
} SnEmitter;

/* Appends the module of an expanded kernel. Its function is `void kernel(const SnBox *)`. */
SnStatus sn_llvm_emit(SnContext *cx, const SnKernel *kernel, SnText *module);

/* Likewise for expanded procedures. The first becomes the module's one visible function. */
SnStatus sn_llvm_emit_procedures(SnContext *cx, SnKernel *const *kernels, size_t count,
                                 SnText *module);

/* Text. */
const char *sn_ll_format(SnEmitter *e, const char *format, ...) SN_PRINTF(2);
void sn_ll_statement(SnEmitter *e, const char *format, ...) SN_PRINTF(2);
/* Writes `%name = ...` and returns the name. */
const char *sn_ll_value(SnEmitter *e, const char *format, ...) SN_PRINTF(2);
void sn_ll_declare(SnEmitter *e, const char *result, const char *name, const char *parameters);
void sn_ll_list_declarations(const SnEmitter *e, SnText *module);

/* Appends the entry, the body and one last instruction. */
void sn_ll_end_function(const SnEmitter *e, const char *last, SnText *module);
/* A place on the stack, which LLVM turns into a register. */
const char *sn_ll_variable(SnEmitter *e, const char *type);

/* With 0 lanes these name the scalar. The suffix is that of overloaded intrinsics. */
const char *sn_ll_type(SnEmitter *e, SnType type, int lanes);
const char *sn_ll_suffix(SnEmitter *e, SnType type, int lanes);

/* Vectors. */
typedef struct SnVector {
    const char *name;
    SnType type;
    int lanes;
} SnVector;

const char *sn_ll_splat(SnEmitter *e, SnType type, int lanes, const char *scalar);
/* Lane i of the result is lane picks[i] of `first` followed by `second`, which may be NULL. */
const char *sn_ll_shuffle(SnEmitter *e, SnVector first, const char *second, const int *picks,
                          int count);
/* Any value as a whole vector. */
const char *sn_ll_vector(SnEmitter *e, SnRef ref);
/* The lanes in both masks. NULL stands for all. */
const char *sn_ll_both(SnEmitter *e, const char *mask, const char *other);
/* Whether a logical value holds in any active lane. */
const char *sn_ll_any(SnEmitter *e, SnRef ref);

/* The lanes for which `first` + lane is in [0, extent). */
const char *sn_ll_lanes_within(SnEmitter *e, const char *first, const char *extent);

/* Instructions. */
SnLanes sn_ll_constant(SnEmitter *e, const SnInstr *instr);
SnLanes sn_ll_apply(SnEmitter *e, SnRef ref);
SnLanes sn_ll_within(SnEmitter *e, SnRef ref);
SnLanes sn_ll_wrap(SnEmitter *e, SnRef ref);
SnLanes sn_ll_load(SnEmitter *e, SnRef ref);
void sn_ll_store(SnEmitter *e, SnRef ref);

#endif
