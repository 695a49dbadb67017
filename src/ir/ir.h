/* The kernel IR: typed, structured SSA.
 *
 * A kernel runs once for each point of a box of up to three axes, in any order. Points that differ
 * only along axis 0 are "lanes": neighbours in a vector on the CPU, or in a warp on a GPU. Every
 * value is real; a complex number is two values.
 *
 * Loops and conditions are regions of the flat instruction list, and have one form:
 *
 *     r = LOOP begin, end         or    r = IF condition
 *     c = CARRY r, initial              (any number, right after the opening)
 *         ...
 *         NEXT c, value                 (one for each CARRY, right before END; all act at once)
 *         END r
 *     v = RESULT c                      (right after END)
 *
 * A LOOP's value counts from begin up to end - 1, and its bounds are the same in all lanes. An IF
 * only saves work: a back end may run its body in lanes where the condition is false, and then
 * ignores their NEXT. So memory is guarded by predicates, never by an IF. */
#ifndef SN_IR_IR_H
#define SN_IR_IR_H

#include "base/text.h"
#include "ops/ops.h"

/* The position of the instruction that defines a value. 0 means none. */
typedef int32_t SnRef;

enum {
    SN_AXES = 3,
    SN_MAX_BUFFERS = 96,
    SN_MAX_PARAMETERS = 256
};

typedef enum SnInstrKind {
    SN_IR_NOTHING,    /* instruction 0 */
    SN_IR_CONSTANT,   /* `bits`, as an element of the type lies in memory */
    SN_IR_PARAMETER,  /* the low bytes of parameter number `code` */
    SN_IR_COORDINATE, /* the point's position along axis `code`: an INDEX */
    SN_IR_SWEEP,      /* how many sweeps came before this one (see SnSweeps): an INDEX */
    SN_IR_APPLY,      /* the SnOp in `code`, on `args` */
    SN_IR_WITHIN,     /* 0 <= args[0] < args[1], on INDEX values; `code` is an SnOdds */
    SN_IR_WRAP,       /* args[0] modulo args[1], for -args[1] <= args[0] < 2 * args[1] */
    SN_IR_SHUFFLE,    /* args[0] of the lane whose coordinate is this one's XOR `code` */
    /* Element args[0] of buffer `code`, in units of the instruction's type. Where the optional
     * predicate args[1] is false it touches no memory and gives any value. */
    SN_IR_LOAD,
    /* Writes args[2] likewise. If lanes share the address they must share the value. */
    SN_IR_STORE,
    SN_IR_LOOP,
    SN_IR_IF,
    SN_IR_CARRY,
    SN_IR_NEXT,
    SN_IR_END,
    SN_IR_RESULT,
    /* The rest are for procedures, and stay where they are made: see procedure.h. */
    SN_IR_BLOCK,
    SN_IR_CYCLE,
    SN_IR_BRANCH,
    SN_IR_RETURN,
    SN_IR_GET,
    SN_IR_SET,
    SN_IR_READ,
    SN_IR_WRITE,
    SN_IR_CALL,
} SnInstrKind;

typedef enum SnOdds {
    SN_USUALLY_TRUE,
    SN_USUALLY_FALSE,
    SN_EVEN_ODDS,
} SnOdds;

/* Has no padding, so that instructions compare and hash as bytes. */
typedef struct SnInstr {
    uint8_t kind;
    uint8_t type;
    uint16_t code;
    SnRef args[3];
    union {
        uint64_t bits;
        struct {
            /* On a LOAD of a sweep's state: the element read is the one this far from the point.
             * Past an edge, the value from the opposite edge will do. */
            int16_t shift[SN_AXES];
            /* On a LOAD: the bytes beyond each end of the buffer that may be read. */
            uint16_t margin;
        };
    };
} SnInstr;

static inline bool sn_instr_equal(const SnInstr *a, const SnInstr *b) {
    return a->kind == b->kind && a->type == b->type && a->code == b->code &&
           a->args[0] == b->args[0] && a->args[1] == b->args[1] && a->args[2] == b->args[2] &&
           a->bits == b->bits;
}

static inline bool sn_instr_opens_region(const SnInstr *instr) {
    return instr->kind == SN_IR_LOOP || instr->kind == SN_IR_IF || instr->kind == SN_IR_BLOCK ||
           instr->kind == SN_IR_CYCLE;
}

typedef struct SnKernelHeader {
    uint8_t rank;   /* axes from this one on have extent 1 */
    uint8_t widest; /* a hint: vectors of more lanes than this would be partly empty */
    /* If not 0, the extent of axis 0: 16 or 32. Only then may the kernel SHUFFLE. */
    uint16_t lanes;
    uint16_t buffer_count; /* an input may be the memory of an output, if it is read before */
    uint16_t parameter_count;
    /* For a sweep: buffer i < state_count is a state that it reads, and buffer state_count + i is
     * the next value of that state. Both have the shape of the box, unless the store has a
     * predicate. */
    uint16_t state_count;
    uint16_t narrow_index; /* INDEX values fit 32 bits */
} SnKernelHeader;

/* One block of sn_kernel_bytes bytes, which is also its key in caches. Release it with free(). */
typedef struct SnKernel {
    SnKernelHeader header;
    int32_t count;
    SnInstr instrs[];
} SnKernel;

static inline size_t sn_kernel_bytes(const SnKernel *kernel) {
    return sizeof *kernel + (size_t)kernel->count * sizeof(SnInstr);
}

typedef enum SnTarget {
    SN_TARGET_CPU,
    SN_TARGET_CUDA,
    SN_TARGET_WEBGPU,
} SnTarget;

/* A copy in which each APPLY is a primitive, or a function of the target's maths library. */
SnKernel *sn_kernel_expand(SnContext *cx, const SnKernel *kernel, SnTarget target);

/* A copy in which each parameter marked in `fixed` is a constant. */
SnKernel *sn_kernel_specialise(SnContext *cx, const SnKernel *kernel, const bool *fixed,
                               const uint64_t *parameters);

/* Checks types, operands and the nesting of regions. */
SnStatus sn_kernel_verify(SnContext *cx, const SnKernel *kernel);

/* Appends a listing for people. */
void sn_kernel_print(const SnKernel *kernel, SnText *text);

/* How far a sweep reads from its point along an axis. */
int sn_kernel_reach(const SnKernel *kernel, int axis);

/* Marks each value that can differ between lanes. */
void sn_kernel_find_varying(const SnKernel *kernel, bool *varying);

/* For each value, the last instruction at which it is still needed, counting later trips of loops.
 */
void sn_kernel_find_last_uses(const SnKernel *kernel, SnRef *last_use);

/* The END of a LOOP or IF. */
SnRef sn_kernel_region_end(const SnKernel *kernel, SnRef opening);

#endif
