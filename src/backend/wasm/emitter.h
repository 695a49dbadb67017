/* Writes expanded IR in WebAssembly's text format, for assembler.h.
 *
 * Each value has locals. A kernel runs `width` lanes at a time, so a vector is several registers of
 * 128 bits, whose lanes have 4 or 8 bytes. Shorter integers are extended to 4. In a vector, a
 * logical is a mask with lanes of either size. */
#ifndef SN_BACKEND_WASM_EMITTER_H
#define SN_BACKEND_WASM_EMITTER_H

#include "backend/wasm/assembler.h"
#include "base/memory.h"
#include "ir/ir.h"

/* What the host can run. */
typedef struct SnWasmTarget {
    SnMap opcodes;
    bool has_fma; /* relaxed SIMD, and it rounds once */
} SnWasmTarget;

/* Both append functions. */
SnStatus sn_wasm_emit_kernel(SnContext *cx, const SnWasmTarget *target, const SnKernel *kernel,
                             SnText *text);
SnStatus sn_wasm_emit_procedure(SnContext *cx, const SnWasmTarget *target, const SnKernel *kernel,
                                bool is_entry, SnText *text);

typedef enum SnWatForm {
    SN_WAT_CONSTANT, /* `bits` */
    SN_WAT_UNIFORM,  /* in `scalar` */
    SN_WAT_AFFINE,   /* an INDEX: `scalar` + lane * `step` */
    SN_WAT_VECTOR,   /* in the locals from `vector` on */
} SnWatForm;

/* How often a kernel computes a value. */
typedef enum SnWatLevel {
    SN_WAT_EACH_VECTOR,
    SN_WAT_EACH_ROW,
    SN_WAT_ONCE,
} SnWatLevel;

typedef struct SnWatValue {
    SnWatForm form;
    SnWatLevel level;
    uint64_t bits;
    int32_t step;
    bool is_wide; /* its lanes have 8 bytes */
    int scalar;
    int vector;
    int splat; /* if not 0, a local that has the scalar in each lane */
    int whole; /* if not 0, locals that collect all lanes for the shuffles */
    int depth; /* of a region: how many are open around it */
} SnWatValue;

typedef struct SnWat {
    SnContext *cx;
    const SnWasmTarget *target;
    const SnKernel *kernel;
    SnType index_type; /* what an INDEX is */
    SnWatValue *values;
    bool *varying;
    SnRef *last_use;
    SnText locals;
    SnText body;
    int local_count;
    int depth;
    bool failed;

    /* Of a kernel. */
    int width;
    SnRef first_shuffle; /* from here on a vector has all lanes; or the number of instructions */
    bool is_partial;     /* only `lanes_left` lanes need be inside the box */
    int quick_depth;     /* if not 0, the block to leave when a check has an unusual outcome */
    int axes[SN_AXES];
    int lanes_left;
    int first_buffer;
    int parameters;
    int spare_address; /* of memory that holds nothing */
    int address;

    /* Of a procedure. */
    int *variables; /* the local of each, or 0 */
    int fuel;       /* or 0 */
    int result;
} SnWat;

/* text.c */

SnStatus sn_wat_begin(SnWat *w, int parameter_count);
/* Appends the function, and frees the rest. */
SnStatus sn_wat_finish(SnWat *w, int type, SnText *text);

void sn_wat(SnWat *w, const char *format, ...) SN_PRINTF(2);
/* "block", "loop" or "if". Gives its depth, for sn_wat_branch. */
int sn_wat_open(SnWat *w, const char *kind);
void sn_wat_close(SnWat *w);
void sn_wat_branch(SnWat *w, const char *kind, int depth);
/* Gives the first of them. */
int sn_wat_locals(SnWat *w, const char *type, int count);

/* locals.c: gives each value its own, and shares them between values that are not live at once. */
void sn_wat_assign_locals(SnWat *w);

/* values.c */

static inline const SnInstr *sn_wat_instr(const SnWat *w, SnRef ref) {
    return &w->kernel->instrs[ref];
}

static inline SnType sn_wat_type(const SnWat *w, SnRef ref) {
    SnType type = (SnType)sn_wat_instr(w, ref)->type;
    return type == SN_INDEX ? w->index_type : type;
}

static inline bool sn_wat_is_scalar(const SnWat *w, SnRef ref) {
    return w->values[ref].form <= SN_WAT_UNIFORM;
}

static inline int sn_wat_lanes(bool is_wide) {
    return is_wide ? 2 : 4;
}

static inline int sn_wat_registers(const SnWat *w, bool is_wide) {
    return w->width / sn_wat_lanes(is_wide);
}

/* Such as "f64" and "f64x2". The lanes of a logical may have either size. */
const char *sn_wat_scalar_name(SnType type);
const char *sn_wat_vector_name(SnType type, bool is_wide);

/* One register of a vector. */
typedef struct SnWatPart {
    int number;
    bool is_wide;
} SnWatPart;

/* These push a value in any form. */
void sn_wat_push_constant(SnWat *w, SnType type, uint64_t bits);
void sn_wat_push_lane(SnWat *w, SnRef ref, int lane);
void sn_wat_push_part(SnWat *w, SnRef ref, SnWatPart part);
/* Whether a logical holds in any lane. */
void sn_wat_push_any(SnWat *w, SnRef ref);

/* Replaces two registers by the words with these numbers, of which the second has 4 to 7. */
void sn_wat_pick_words(SnWat *w, int first, int second, int third, int fourth);

/* These give `ref` its value and form. */
void sn_wat_pop_scalar(SnWat *w, SnRef ref);
void sn_wat_pop_part(SnWat *w, SnRef ref, SnWatPart part);
void sn_wat_copy(SnWat *w, SnRef ref, SnRef source);
void sn_wat_set_constant(SnWat *w, SnRef ref, uint64_t bits);
void sn_wat_set_by_lanes(SnWat *w, SnRef ref, void (*push)(SnWat *w, SnRef ref, int lane));

/* scalars.c */

/* Of an operation that is one instruction, without its type. Otherwise NULL. */
const char *sn_wat_mnemonic(SnOp op, SnType type);
/* Extends the integer on the stack again, if it is a short one. `name` is as above. */
void sn_wat_narrow(SnWat *w, SnType type, const char *name);
void sn_wat_push_shift(SnWat *w, SnRef count, int lane);
/* One lane of an APPLY, a WITHIN or a WRAP. */
void sn_wat_push_result(SnWat *w, SnRef ref, int lane);

/* vectors.c */

void sn_wat_compute(SnWat *w, SnRef ref); /* of those same kinds */
void sn_wat_shuffle(SnWat *w, SnRef ref);
/* Takes the two choices and then a mask. */
void sn_wat_blend(SnWat *w, bool is_wide);

/* memory.c */

/* Both take an address, and the second then a value. */
void sn_wat_load_scalar(SnWat *w, SnType type, uint32_t offset);
void sn_wat_store_scalar(SnWat *w, SnType type, uint32_t offset);
void sn_wat_load(SnWat *w, SnRef ref);
void sn_wat_store(SnWat *w, SnRef ref);

/* regions.c: the instructions from `begin` up to `end` that have this level. */
void sn_wat_stretch(SnWat *w, SnRef begin, SnRef end, SnWatLevel level);

/* The same for each vector, in a second version too if that can skip checks and masks. `finish` is
 * optional, and ends each version. */
void sn_wat_versions(SnWat *w, SnRef begin, SnRef end, void (*finish)(SnWat *w, SnRef end));

/* kernel.c and procedure.c: the kinds of instruction that only one of them has. */
void sn_wat_kernel_instr(SnWat *w, SnRef ref);
void sn_wat_procedure_instr(SnWat *w, SnRef ref);

#endif
