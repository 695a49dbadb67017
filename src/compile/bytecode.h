/* Compiled code, and the compiler's entry point.
 *
 * Registers count from a frame's base. Constants lie below it, then comes one register for each
 * name in the code, inputs first, and then the temporaries. A name whose register holds no value
 * stands for a function, so `eval` and scripts can make variables of any name. */
#ifndef SN_COMPILE_BYTECODE_H
#define SN_COMPILE_BYTECODE_H

#include "compile/opcodes.h"
#include "syntax/tree.h"

enum {
    SN_NO_HANDLER = -1
};

/* The registers of a `for` loop. */
enum {
    SN_LOOP_VALUES, /* the current element of a whole range; otherwise all that the loop walks */
    SN_LOOP_STEP,   /* of a whole range; otherwise the number of the trip, from 0 */
    SN_LOOP_TRIPS_LEFT,
    SN_LOOP_REGISTERS,
};

typedef struct SnOperand {
    int32_t index;
    bool dies;        /* this is its last use */
    bool is_replaced; /* the statement assigns to it, as in `x = f(x)` */
} SnOperand;

typedef struct SnStep {
    SnNodeKind kind;    /* PARENS, BRACES, FIELD or DYNAMIC_FIELD */
    int32_t count;      /* of operands */
    const char *field;  /* of a FIELD */
    int64_t last_found; /* for the VM: the number that the field had last time */
    const struct SnClass
        *last_class; /* likewise: the object's class, and the field's member in it */
    const struct SnMember *last_member;
    int32_t last_slot;
} SnStep;

/* What a chain's `results` may be, besides a count of consecutive registers. */
enum {
    SN_RESULTS_ANY = 0,        /* a statement: nargout is 0, and any number will do */
    SN_RESULTS_LIST = -1,      /* nargout is 1, and a comma list of any length will do */
    SN_RESULTS_COUNTED = -2,   /* the register holds a count, and gets a comma list */
    SN_RESULTS_FORWARDED = -3, /* those of the running function, as in an anonymous one */
};

enum {
    SN_IGNORABLE_RESULTS = 32
};

/* The steps after a name, as in `s(i, j).a{k}`, with all their operands; or just operands. */
typedef struct SnChain {
    int32_t results;
    int32_t step_count;
    int32_t operand_count;
    uint32_t ignored_results; /* a bit for each `~` among the targets */
    SnStep *steps;
    SnOperand operands[];
} SnChain;

typedef enum SnInstructionFlag {
    SN_JUMPS_IF_TRUE = 1,
    SN_NEEDS_SCALAR = 2,     /* an operand of && or || */
    SN_JUMPS_IF_SCALAR = 4,  /* the left of & or | in a condition: no other value decides */
    SN_UNDER_MASK = 8,       /* in `x(m) = f(y(m))`: it makes, works on or assigns a selection */
    SN_OF_TARGET = 16,       /* `end` in an assignment, whose variable need not exist */
    SN_SEES_WORKSPACE = 32,  /* may read any variable */
    SN_MAY_LOSE_TARGET = 64, /* an assignment after whose failure nothing reads the variable */
    SN_MAY_FEED_ARRAY = 128, /* `x(...)` that a store or a concatenation goes on to take */
} SnInstructionFlag;

/* Which of an instruction's registers nothing reads afterwards. */
enum {
    SN_A_DIES = 1,
    SN_B_DIES = 2,
    SN_C_DIES = 4,
    SN_B_IS_REPLACED = 8, /* by a, as in `x = x.method()` */
};

typedef struct SnInstruction {
    uint8_t opcode;
    uint8_t dies;
    uint8_t flags;
    uint8_t heat; /* for the VM: see sn_heat_of */
    int32_t a, b, c, d;
    int32_t jump; /* relative to this instruction */
    SnChain *chain;
} SnInstruction;

/* What only errors need to know about an instruction. */
typedef struct SnPlace {
    const SnNode *node;
    int32_t handler;     /* the index of the instruction that takes over, or SN_NO_HANDLER */
    const char *subject; /* what is being validated, to open the message with; or NULL */
} SnPlace;

/* A variable that a function has in common with those nested in it. Each call of a function that
 * has nested ones makes an environment, which holds such variables and leads to the one outside. */
typedef struct SnShare {
    const char *name;
    int32_t index; /* its register */
    int32_t hops;  /* from the frame's environment out to the one that holds it */
    int32_t slot;
} SnShare;

typedef struct SnOptionName {
    const char *name;
    int32_t index; /* the register of its struct */
} SnOptionName;

/* How the arguments of a call reach inputs that repeat or have names. The inputs come in this
 * order: positional, repeating, then structs of options. */
typedef struct SnInputLayout {
    int32_t required_count;
    int32_t positional_count;
    int32_t repeating_count;
    int32_t option_count;
    SnOptionName *options;
} SnInputLayout;

typedef struct SnBytecode SnBytecode;

struct SnBytecode {
    const SnNode *node;
    const SnInstruction *instructions;
    const SnPlace *places;
    const SnNode *const *constants; /* number i is in register -1 - i */
    const char *const *names;       /* an anonymous function captures all but its inputs */
    const SnBytecode *const *lambdas;
    const SnBytecode *outer; /* of a nested function */
    const SnShare *shares;
    const SnInputLayout *signature; /* NULL if all inputs are positional */
    int32_t instruction_count;
    int32_t constant_count;
    int32_t name_count;
    int32_t lambda_count;
    int32_t register_count; /* names and temporaries */
    int32_t input_count;    /* without varargin, which follows them */
    int32_t output_count;   /* without varargout */
    int32_t capture_count;  /* the names after the inputs, which the caller sets */
    int32_t share_count;
    int32_t environment; /* the register that holds it, or -1 */
    bool has_nested;
    bool has_varargin;
    bool has_varargout;
};

/* What a name would stand for if it were not a variable. */
typedef enum SnNameRole {
    SN_ROLE_UNKNOWN,
    SN_ROLE_FUNCTION,
    SN_ROLE_CONSTANT,  /* a function that, without arguments, always gives the same scalar */
    SN_ROLE_WORKSPACE, /* a script, or a builtin such as `eval` that reads its caller's variables */
    SN_ROLE_INTRUDER,  /* a function that may reach for them with `evalin` */
} SnNameRole;

typedef struct SnCompileRequest {
    /* A FUNCTION, the BLOCK of a script, or an expression that gives the results. */
    const SnNode *node;
    const char *file;
    bool shares_variables; /* other code may see them at any time, so none is dropped */
    SnNameRole (*role_of)(void *data, const char *name);
    bool (*may_extend_path)(void *data); /* so that an unknown name might be found later */
    void *data;
    const SnBytecode *outer; /* of a nested function */
    bool is_constructor;     /* its output starts as the new object */
    const char *subject;     /* for a function that validates a property */
} SnCompileRequest;

/* The arena owns the result, which points into the tree. */
const SnBytecode *sn_compile(SnContext *cx, SnArena *arena, const SnCompileRequest *request);

#endif
