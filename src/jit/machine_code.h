/* A compiled region, and all that it shares with the C code around it.
 *
 * Compiled code keeps the frame up to date, so that the VM can take over at any instruction. It
 * never allocates: a complex scalar or a small array is left "packed", as a note in its register
 * that says which words of the activation hold it, and is boxed when the VM needs it. */
#ifndef SN_JIT_MACHINE_CODE_H
#define SN_JIT_MACHINE_CODE_H

#include "device/device.h"
#include "jit/profile.h"

enum {
    SN_LONGEST_FIELD = 63,
    SN_VIEW_RANK = 4,
};

typedef enum SnRouteForm {
    SN_ROUTE_REGISTER,
    SN_ROUTE_ADDRESS, /* compiled code puts that of a value in a word */
    SN_ROUTE_FIELD,   /* of a 1x1 struct */
    SN_ROUTE_CAPTURE, /* of an anonymous function */
} SnRouteForm;

/* The way to a value. Routes and views have no padding, as their bytes are keys. */
typedef struct SnRoute {
    const struct SnRoute *parent;
    SnRouteForm form;
    int32_t index; /* of the register, word or capture */
    char field[SN_LONGEST_FIELD + 1];
} SnRoute;

typedef enum SnViewForm {
    SN_VIEW_ABSENT,   /* no value, as in the capture of a name that is no variable */
    SN_VIEW_PRESENT,  /* any one value but an object */
    SN_VIEW_SHAPE,    /* of an array or a container */
    SN_VIEW_ELEMENTS, /* of an array of `type` */
    SN_VIEW_EXACT,    /* of a value with `type`, `rows` and `columns` */
    SN_VIEW_ITEMS,    /* of a cell array, or one `field` of a struct array */
    SN_VIEW_RANGE,    /* the SnRange of a `for` loop over `type` */
    SN_VIEW_HANDLE,   /* to `callee` */
} SnViewForm;

/* What compiled code expects at the end of a route. C code checks that, and describes the value in
 * a few words, whenever it may have changed. If it is not as expected they are all 0, so that the
 * one check of a subscript against its extent stands for all the others. */
typedef struct SnView {
    const SnRoute *route;
    SnViewForm form;
    SnType type;
    int32_t rank; /* the number of subscripts: the last extent takes in any further ones */
    int16_t rows;
    int16_t columns;
    SnCallee callee;
    char field[SN_LONGEST_FIELD + 1];
} SnView;

typedef struct SnViewWords {
    const void *data;
    int64_t extents[SN_VIEW_RANK];
    int64_t writable_extent; /* the last extent, or 0 if the value is shared */
    int64_t stride;          /* from item to item, in words */
    int64_t vector_dim;      /* counted from 1, or 0 if it is no vector */
} SnViewWords;

typedef struct SnPlacedView {
    SnView view;
    const SnRoute *root;
    int32_t word;
} SnPlacedView;

/* The bits of a packed register, whose kind is SN_VALUE_COLON. Each element has a word. A complex
 * scalar has three: its parts, and whether it stays complex without an imaginary part. */
typedef union SnPacking {
    struct {
        uint8_t type;
        uint8_t rows;
        uint8_t columns;
        uint16_t index; /* of the register */
        uint16_t word;
    };
    int64_t bits;
} SnPacking;

/* What the code takes for granted about a register when it is entered. It holds nothing counted:
 * a small array is packed first. */
typedef struct SnAssumption {
    SnKind kind;
    SnPacking packing;
} SnAssumption;

/* An instruction that the code has the VM run. */
typedef struct SnVmStep {
    const SnInstruction *at;
    uint64_t touches;   /* a set of registers */
    size_t first_boxed; /* those that it reads, in the code's list */
    size_t end_of_boxed;
    bool boxes_all;
    bool has_target;
} SnVmStep;

/* In a set that may err on the side of holding a register. */
static inline uint64_t sn_register_bit(int32_t index) {
    return UINT64_C(1) << (uint32_t)index % 64;
}

typedef struct SnMachineCode {
    struct SnMachineCode *older;
    int64_t epoch;
    SnArena arena;
    SN_LIST(SnAssumption) assumptions;
    SN_LIST(SnPlacedView) views;
    SN_LIST(SnVmStep) steps;
    SN_LIST(int32_t) boxed;
    SN_LIST(SnKernel *) kernels; /* until they are compiled */
    int32_t word_count;
    double saved_work; /* of the watched instructions, less what calling the VM adds */
    double vm_work;    /* of those that it leaves to the VM, without their callees */
    int vm_instructions;
    const SnInstruction *dearest_vm_instruction;
    SnCode *code;
    SnProcedure *entry;
    struct SnActivation *spare;
} SnMachineCode;

/* The functions that compiled code calls, each an SnProcedure. */
#define SN_HELPERS(X)                                                                    \
    X(STEP, step)     /* has the VM run an instruction, and gives an SnStepResult */     \
    X(UNPACK, unpack) /* copies a register to the words of a packing, if it fits them */ \
    X(CLEAR, clear)   /* empties a register, unless that could be noticed */             \
    X(DROP, drop)     /* as sn_frame_drop */                                             \
    X(DRAW, draw)     /* the bits of a random double of an SnDistribution */             \
    X(MARK, mark)     /* as in SnScalarDraws */                                          \
    X(REWIND, rewind)                                                                    \
    X(OPEN, open) /* describes a view whose route starts at an address */

typedef enum SnHelper {
#define X(name, ...) SN_HELPER_##name,
    SN_HELPERS(X)
#undef X
    SN_HELPER_COUNT
} SnHelper;

typedef enum SnStepResult {
    SN_STEP_FELL_THROUGH,
    SN_STEP_JUMPED,
    SN_STEP_MUST_LEAVE,
} SnStepResult;

/* The code returns twice the position at which the VM goes on, plus 1 if a guard failed there. Or
 * it returns this, if a step has already set that position. */
enum {
    SN_LEFT_BY_STEP = -1
};

/* The memory of running code. Its argument is how much deeper calls may go. */
typedef struct SnActivation {
    SnValue *registers;
    const atomic_bool *interrupted;
    SnProcedure *helpers[SN_HELPER_COUNT];
    SnFrame *frame;
    SnMachineCode *code;
    struct SnActivation *outer;
    SnStatus status;
    bool is_disturbed; /* something has changed that the code does not know of */
    uint64_t words[];
} SnActivation;

/* translate/: the region as IR, for the values that the frame holds now. */
SnMachineCode *sn_translate(SnFrame *frame, SnRegion *region);

/* activation.c */

void sn_machine_code_free_kernels(SnMachineCode *code);

/* Frees the older ones too. */
void sn_machine_code_free(SnContext *cx, SnMachineCode *code);

typedef enum SnOutcome {
    SN_OUTCOME_FINISHED,
    SN_OUTCOME_GUARD_FAILED, /* at frame->next */
    SN_OUTCOME_TURNED_AWAY,  /* an assumption does not hold */
} SnOutcome;

/* Runs the region's code, and sets frame->next. */
SnStatus sn_region_run(SnFrame *frame, SnRegion *region, SnOutcome *outcome);

/* The kind that an assumption about a register must cover. */
SnKind sn_entry_kind(const SnFrame *frame, const SnRegion *region, int32_t index);

/* packing.c. A failure to box is left in the activation's status. */

static inline bool sn_is_packed(SnValue value) {
    return value.kind == SN_VALUE_COLON && value.as.bits != 0;
}

void sn_box(SnActivation *activation, int32_t index);
void sn_box_all(SnActivation *activation);
void sn_copy_to_words(SnActivation *activation, SnValue value, SnPacking packing);

/* Boxes all that is packed, and has the code leave when the step that it is in ends. */
void sn_activation_disturb(SnActivation *activation);

/* helpers.c */

extern SnProcedure *const sn_helpers[SN_HELPER_COUNT];

/* Those whose routes start in any of these registers. */
void sn_views_open(SnActivation *activation, int32_t first, int32_t count);

/* views.c */

void sn_view_open(SnActivation *activation, const SnPlacedView *placed);

/* As sn_array_poke, but for complex arrays too, where the writer must keep them complex. */
void *sn_writable_elements(SnArray *array);

#endif
