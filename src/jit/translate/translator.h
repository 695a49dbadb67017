/* Turns a region of bytecode into procedures of the IR.
 *
 * The translator walks the instructions with what it knows of each register. Where paths meet, that
 * is what all of them agree on; as a back edge can change the agreement, the walk is repeated until
 * nothing does. Only the IR of the last pass is kept.
 *
 * An instruction is translated in two halves: guards, which change nothing that the VM could see,
 * and then its effects. So when a guard fails, the VM simply runs that instruction itself. A callee
 * is inlined only if it has no effects but random draws, which can be taken back, so all of it
 * counts as the first half of its call.
 *
 * A function that gives false has declined, and has left no effects. After a lack of memory the
 * translator carries on harmlessly, and fails at the end. */
#ifndef SN_JIT_TRANSLATOR_H
#define SN_JIT_TRANSLATOR_H

#include "ir/terms.h"
#include "jit/machine_code.h"

enum {
    SN_PART_RE,
    SN_PART_IM,
    SN_PART_STAYS_COMPLEX,
    SN_COMPLEX_PARTS,
};

/* A value in the IR: a part for each element, or those of a complex scalar. A whole number is an
 * INDEX. */
typedef struct SnNumbers {
    SnKind kind;
    SnRef parts[SN_JIT_SMALL_ARRAY];
} SnNumbers;

/* What may be in the frame's own copy of a register. Each covers those before it. */
typedef enum SnContent {
    SN_HOLDS_SAME_TYPE, /* an unboxed scalar of the register's present type */
    SN_HOLDS_PLAIN,
    SN_HOLDS_PACKED,
    SN_HOLDS_COUNTED,
} SnContent;

typedef struct SnRegister {
    SnNumbers value; /* a part that is 0 has yet to be got from its variable */
    SnContent content;
    bool is_unstored; /* the frame's copy is out of date */
    bool is_unsaved;  /* and likewise the variables */
} SnRegister;

/* A place where paths meet. It lasts from pass to pass. */
typedef struct SnJoin {
    SnRef region; /* the BLOCK or CYCLE that a branch to here names */
    bool widens;
    bool was_reached;
    bool is_reached; /* in this pass */
    SnRegister registers[];
} SnJoin;

/* The code of the region itself, or one call of a function from it, which has no frame. */
typedef struct SnBody {
    SnRoutine *routine;
    const struct SnBody *caller; /* into which it is inlined */
    int depth;
    int nargin;
    int nargout;
    bool is_refused; /* it needs the VM after all */
    SnRegister *registers;
    SnJoin *loop; /* the start of the innermost */
    const SnInstruction *at;
} SnBody;

/* What the first pass finds that the region does with a register. */
typedef enum SnUse {
    SN_USE_READ = 1, /* while nothing is known of it */
    SN_USE_UNPACKED = 2,
    SN_USE_ASSIGNED = 4,
} SnUse;

typedef struct SnTranslator {
    SnContext *cx;
    SnFrame *frame;
    const SnRegion *region;
    SnMachineCode *code;
    SnArena arena;
    SnMap notes;
    SN_LIST(SnBody *) subroutines; /* recursive functions: procedures from number 1 on */
    uint8_t *uses;                 /* SnUse bits for each register */
    int32_t variable_count;
    int pass;
    bool has_changed;
    bool has_failed;

    SnBuilder *b;
    SnBody *root; /* the one that has the frame */
    SnBody *body;
    SnRef registers; /* the frame's address */
    SnRef interrupted;
    SnRef departure; /* the BLOCK to leave when a step says so */
    SnRef escape;    /* the BLOCK that a failed guard leaves, or 0 to hand over to the VM */
    SnRef required;  /* conditions that are yet to be checked, or 0 */
    bool is_reachable;
    bool has_marked; /* the random numbers, which a failed guard must then rewind */
} SnTranslator;

/* notes.c: what lasts from pass to pass. */

typedef enum SnTopic {
    SN_NOTE_LABEL,
    SN_NOTE_LOOP,
    SN_NOTE_REJOIN,
    SN_NOTE_ENTRY,
    SN_NOTE_RETURN,
    SN_NOTE_VARIABLE,
    SN_NOTE_WORDS,
    SN_NOTE_INLINED,
    SN_NOTE_SUBROUTINE,
    SN_NOTE_DRAWS,
} SnTopic;

/* `size` bytes, zeroed at first, or NULL. */
void *sn_jit_note(SnTranslator *t, SnTopic topic, const void *owner, int64_t number, size_t size);
SnJoin *sn_jit_join(SnTranslator *t, SnTopic topic, const SnInstruction *at);
uint16_t sn_jit_variable(SnTranslator *t, int32_t index, int part, SnType type);

/* The first of SN_JIT_SMALL_ARRAY words in the activation, which stand for a value. */
int32_t sn_jit_words(SnTranslator *t, const void *owner, int64_t number);
const SnRoute *sn_jit_route(SnTranslator *t, SnRoute route, const char *field);

/* The first word of the view's SnViewWords, which are then up to date. */
int32_t sn_jit_view(SnTranslator *t, SnView view, const char *field);

static inline SnAddress sn_jit_word(int32_t word, size_t offset) {
    return (SnAddress){SN_MEMORY_OWN, .offset = offsetof(SnActivation, words) + offset +
                                                (size_t)word * sizeof(uint64_t)};
}

static inline bool sn_jit_has_frame(const SnTranslator *t) {
    return t->body == t->root;
}

static inline const SnSeen *sn_jit_seen(const SnTranslator *t) {
    return sn_seen_at(t->body->routine->profile, t->body->at);
}

static inline SnRef sn_jit_index(const SnTranslator *t, int64_t value) {
    return sn_ir_integer(t->b, SN_INDEX, value);
}

/* numbers.c */

int sn_jit_part_count(SnKind kind);
SnType sn_jit_part_type(SnKind kind, int part);

/* To a kind that covers the value's own. */
SnNumbers sn_jit_generalise(SnTranslator *t, SnNumbers value, SnKind kind);

/* Of the value's own class. A scalar stands for every element. */
SnNumber sn_jit_element(SnTranslator *t, const SnNumbers *value, int64_t offset);
void sn_jit_set_element(SnTranslator *t, SnNumbers *value, int64_t offset, SnNumber element);

/* Makes a real scalar a whole number, with a guard unless it is known to be one. */
bool sn_jit_make_whole(SnTranslator *t, SnNumbers *value);

/* Guards that an INDEX is within bounds, where those of `value` do not tell. */
void sn_jit_confine(SnTranslator *t, SnNumbers *value, double low, double high);
SnNumbers sn_jit_whole_constant(SnTranslator *t, int64_t value);
SnNumbers sn_jit_constant(SnTranslator *t, SnValue value);
SnNumbers sn_jit_read_words(SnTranslator *t, SnKind kind, int32_t word);
void sn_jit_write_words(SnTranslator *t, const SnNumbers *value, int32_t word);

/* The first word of an SnValue: its kind and its type. */
SnRef sn_jit_tag(SnTranslator *t, SnValue model);

/* An unboxed scalar in the SnValue at an address, with a guard on its type. */
SnNumbers sn_jit_read_unboxed(SnTranslator *t, SnType type, SnAddress at);
SnRef sn_jit_has_type(SnTranslator *t, SnType type, SnAddress at);
void sn_jit_write_bits(SnTranslator *t, SnRef scalar, SnAddress at);

/* guards.c */

void sn_jit_require(SnTranslator *t, SnRef condition);

/* Checks what has been required. That must come before an effect, or a read that relies on it. */
void sn_jit_check(SnTranslator *t);

/* Hands the frame to the VM at an instruction if `condition` holds, or always if that is 0. */
void sn_jit_leave(SnTranslator *t, SnRef condition, const SnInstruction *at, bool has_failed);

/* Whether the frame's running instruction draws random numbers in a callee; or NULL. */
bool *sn_jit_draws_in_callee(SnTranslator *t);

/* Fails as a guard does, and nothing after it is reached. */
void sn_jit_give_up(SnTranslator *t);
void sn_jit_require_no_interrupt(SnTranslator *t);
SnRef sn_jit_help(SnTranslator *t, SnHelper helper, int64_t argument);

/* registers.c */

SnAddress sn_jit_address_of(const SnTranslator *t, int32_t index);
SnPacking sn_jit_packing(SnTranslator *t, int32_t index, SnKind kind);
SnKind sn_jit_kind_of(const SnTranslator *t, int32_t index);

/* What the running instruction has been seen to find in a register. */
SnKind sn_jit_seen_kind(const SnTranslator *t, int32_t index);

/* The numbers in a register or a constant, with a guard if they are only expected there. */
bool sn_jit_operand(SnTranslator *t, int32_t index, SnNumbers *value);

/* The same for an operator or a condition, to which a logical is as good as a double. */
bool sn_jit_arithmetic_operand(SnTranslator *t, int32_t index, SnNumbers *value);

/* Reads numbers of a kind from the frame, with a guard. */
void sn_jit_expect(SnTranslator *t, int32_t index, SnKind kind);

/* The way to the value of a register that is not known to be numbers, or NULL. */
const SnRoute *sn_jit_route_of(SnTranslator *t, int32_t index);

/* Has guards, so an instruction with several results calls `prepare` for all of them first. */
bool sn_jit_assign(SnTranslator *t, int32_t index, const SnNumbers *value);
bool sn_jit_prepare(SnTranslator *t, int32_t index);

/* The same after `prepare`, leaving the frame out of date. */
void sn_jit_define(SnTranslator *t, int32_t index, const SnNumbers *value);

/* Leaves no value in a temporary that is free. */
void sn_jit_empty(SnTranslator *t, int32_t index);
void sn_jit_forget(SnRegister *reg, SnContent content);

/* Lets go of the registers that die at the running instruction. */
void sn_jit_drop_dead(SnTranslator *t);

/* These change only `reg`, which may be a copy of the register's state. */
void sn_jit_fetch(SnTranslator *t, int32_t index, SnRegister *reg);
void sn_jit_store(SnTranslator *t, int32_t index, SnRegister *reg);
void sn_jit_save(SnTranslator *t, int32_t index, SnRegister *reg);
void sn_jit_store_all(SnTranslator *t);

/* joins.c */

/* Takes what is known of the registers into the join. */
void sn_jit_merge(SnTranslator *t, SnJoin *join, const SnRegister *registers);

/* Goes to the join if `condition` holds, or always if that is 0. */
void sn_jit_branch(SnTranslator *t, SnJoin *join, SnRef condition);
void sn_jit_open_label(SnTranslator *t, SnJoin *join);
void sn_jit_close_label(SnTranslator *t, SnJoin *join);
void sn_jit_open_loop(SnTranslator *t, SnJoin *join);

/* flow.c */

/* Translates instructions of t->body. */
void sn_jit_range(SnTranslator *t, const SnInstruction *first, const SnInstruction *last);
void sn_jit_jump(SnTranslator *t, const SnInstruction *target, SnRef condition);

/* Each of these translates t->body->at. */

bool sn_jit_control(SnTranslator *t);
bool sn_jit_start_range(SnTranslator *t);
bool sn_jit_next_trip(SnTranslator *t);
bool sn_jit_operator(SnTranslator *t);
bool sn_jit_concatenate(SnTranslator *t);
bool sn_jit_range_of_numbers(SnTranslator *t);
bool sn_jit_read(SnTranslator *t);
bool sn_jit_write(SnTranslator *t);
bool sn_jit_end(SnTranslator *t);
bool sn_jit_return(SnTranslator *t);

/* operations.c. `expected` is what the result has been seen to be. */

bool sn_jit_apply(SnTranslator *t, SnOp op, const SnNumbers *operands, SnKind expected,
                  SnNumbers *result);
bool sn_jit_cast(SnTranslator *t, SnNumbers *value, SnType type);

/* Whether two real arrays of one class have the same size and elements. */
bool sn_jit_are_equal(SnTranslator *t, const SnNumbers *pair, SnNumbers *result);

/* b and c of the running instruction, under its operator. */
bool sn_jit_binary(SnTranslator *t, SnKind expected, SnNumbers *result);

/* matrices.c */
bool sn_jit_multiply(SnTranslator *t, const SnNumbers *x, const SnNumbers *y, SnNumbers *product);

/* wholes.c: the same as sn_jit_apply, in integer arithmetic. */
bool sn_jit_apply_to_wholes(SnTranslator *t, SnOp op, const SnNumbers *operands, SnKind expected,
                            SnNumbers *result);

/* places.c: values that are reached through views. */

SnRef sn_jit_view_word(SnTranslator *t, int32_t view, size_t offset);
SnRef sn_jit_extent(SnTranslator *t, int32_t view, int dim);

/* A view with a guard that it is open. */
int32_t sn_jit_open_view(SnTranslator *t, SnView view);
bool sn_jit_load(SnTranslator *t, const SnRoute *route, SnKind kind, SnNumbers *value);
bool sn_jit_replace(SnTranslator *t, const SnRoute *route, const SnNumbers *value);
void sn_jit_load_element(SnTranslator *t, SnAddress at, SnNumbers *value, int64_t offset);

/* The first half of storing `value` among elements of a type, and the second. */
bool sn_jit_fit(SnTranslator *t, SnNumbers *value, SnType type);
void sn_jit_store_element(SnTranslator *t, SnAddress at, const SnNumbers *value, int64_t offset);

/* subscripts.c */

/* The operands in one pair of parentheses, and what they apply to: numbers, or else a route. */
typedef struct SnIndexing {
    const SnOperand *subscripts;
    int32_t count;
    SnNumbers *numbers;
    const SnRoute *route;
} SnIndexing;

bool sn_jit_index_into(SnTranslator *t, SnIndexing indexing, SnNumbers *result);
bool sn_jit_assign_into(SnTranslator *t, SnIndexing indexing, SnNumbers value);

/* The address of the one item of a cell array, or of a struct array's `field`. 0 to decline. */
SnRef sn_jit_find_item(SnTranslator *t, SnIndexing indexing, const char *field, bool writes);

/* calls.c and builtins.c */

typedef struct SnCallSite {
    SnCallee callee;
    const SnRoute *handle; /* NULL for a call by name */
    const SnOperand *arguments;
    int nargin;
    int nargout;
} SnCallSite;

enum {
    SN_JIT_MOST_ARGUMENTS = 16,
    SN_JIT_MOST_RESULTS = 8,
};

bool sn_jit_call(SnTranslator *t, SnCallSite site);
bool sn_jit_builtin(SnTranslator *t, const SnCallSite *site, SnNumbers *results);
void sn_jit_subroutine(SnTranslator *t, SnBody *body);

/* The extent that `end` would give for a subscript, of a register or at a route. */
bool sn_jit_measure(SnTranslator *t, SnIndexing indexing, int32_t position, SnNumbers *extent);

#endif
