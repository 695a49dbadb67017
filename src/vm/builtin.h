/* Functions written in C: how they are described, found and called.
 *
 *     static SnStatus numel(SnCall *call) {
 *         return sn_return_number(call, 0, (double)sn_value_count(call->args[0]));
 *     }
 *
 *     static const SnBuiltin builtins[] = {
 *         {"numel", numel, {1, 1}, 1, .help = "n = numel(A)\nThe number of elements."},
 *     };
 *     SN_BUILTIN_TABLE(sizes, builtins);
 *
 * and one line, X(sizes), in builtins/tables.h. Each call runs in a scope of its own, so a builtin
 * may return at any point: arrays, scratch memory, sn_value_slots and results are all released. */
#ifndef SN_VM_BUILTIN_H
#define SN_VM_BUILTIN_H

#include "base/library.h"
#include "base/map.h"
#include "sparse/direct/recent.h"
#include "value/chars.h"
#include "value/display.h"

typedef struct SnCall SnCall;
typedef SnStatus SnBuiltinFunction(SnCall *call);

enum {
    SN_MANY = INT32_MAX /* no limit on arguments or results */
};

typedef enum SnEffect {
    /* Prints, or changes what lies outside the program. Pending errors are raised before it. */
    SN_EFFECT_OUTPUT = 1,
    SN_EFFECT_STATE = 2,     /* reads or changes hidden state, as `rand` and `tic` do */
    SN_EFFECT_WORKSPACE = 4, /* may read or change its caller's variables */
    SN_EFFECT_CALLS = 8,     /* calls a function that it is given */
    SN_EFFECT_NAMES = 16,    /* lists, sets or removes its caller's variables, but reads none */
    SN_EFFECT_SEARCH = 32,   /* may make a function file appear on the search path */
} SnEffect;

typedef struct SnBuiltin {
    const char *name;
    SnBuiltinFunction *function;
    struct {
        int least;
        int most;
    } inputs;
    int outputs;      /* at most */
    unsigned effects; /* SnEffect bits */
    /* If set, a call with the operation's number of arguments, all numeric, and at most one result
     * means sn_value_apply(op), so the VM may skip the call. */
    SnOp op;
    int variant;      /* for a function that serves several names */
    const char *help; /* a line for each call form, then the description */
} SnBuiltin;

typedef struct SnBuiltinTable {
    const SnBuiltin *builtins;
    size_t count;
} SnBuiltinTable;

#define SN_BUILTIN_TABLE(topic, rows) \
    const SnBuiltinTable sn_builtins_##topic = {rows, SN_COUNT_OF(rows)}

/* Random doubles as `rand` and `randn` give them, for compiled code to draw without a call. */
typedef struct SnScalarDraws {
    double (*draw)(struct SnScalarDraws *draws, SnDistribution distribution);
    void (*mark)(struct SnScalarDraws *draws);
    void (*rewind)(struct SnScalarDraws *draws); /* takes back all draws since the mark */
} SnScalarDraws;

/* What builtins share for as long as a VM lives. The VM sets the first four members. */
typedef struct SnRuntime {
    SnContext *cx;
    struct SnVm *vm;
    const SnBuiltinTable *const *tables; /* ends with NULL */
    FILE *output;
    SnText *capture; /* while set, it takes the output instead */
    /* If set, it takes the tensor stream in place of the output, as an SnSink would. */
    bool (*write_records)(void *runtime, const void *bytes, size_t count);
    FILE *diary; /* while set, it gets a copy */
    SnDisplayFormat format;
    bool timing; /* `tic` has been called, so assignments are owed (tensor/engine.h) */
    SnRecentSystems recent_systems;
    SnMap states;                /* sn_call_state */
    SnScalarDraws *draws;        /* NULL until the first random scalar */
    SN_LIST(SnCleanup) cleanups; /* for what those states hold */
} SnRuntime;

void sn_runtime_close(SnRuntime *runtime);

/* Writes to the standard output of the script. */
SnStatus sn_runtime_write(SnRuntime *runtime, const SnText *text);

/* Raises pending errors, then prints as sn_value_display. */
SnStatus sn_runtime_display(SnRuntime *runtime, const char *name, SnValue value);

/* A scan of the tables, so that nothing is built at start-up: keep the answer. NULL if none. */
const SnBuiltin *sn_builtin_find(const SnRuntime *runtime, const char *name);

struct SnCall {
    SnContext *cx;
    SnRuntime *runtime;
    const SnBuiltin *builtin;
    const SnValue *args; /* borrowed; SN_COLON arrives as the text ':' */
    int nargin;
    int nargout;
    SnValue *results; /* max(nargout, 1) of them */
};

/* Checks the arity and calls the builtin. The results need no initial value. Afterwards the caller
 * owns them; with nargout 0 the first may hold no value, and after a failure none does. */
SnStatus sn_builtin_call(SnCall *call);

/* The function of any builtin that is just its `op`. */
SnStatus sn_builtin_apply_op(SnCall *call);

/* Arguments, counted from 0. An error names the builtin and the argument. */

SnArray *sn_arg_array(SnCall *call, int index);

/* A real scalar of any class. */
SnStatus sn_arg_number(SnCall *call, int index, double *number);

/* The same, with a whole value. */
SnStatus sn_arg_integer(SnCall *call, int index, int64_t *integer);

/* A char row or a string scalar, as UTF-8 or as it is stored. */
const char *sn_arg_text(SnCall *call, int index);
SnStatus sn_arg_chars(SnCall *call, int index, SnChars *chars);

/* Fails with "Argument 2 of 'name' must be `expected`." */
SnStatus sn_fail_argument(SnCall *call, int index, const char *expected);

/* Results, counted from 0. One that the caller did not ask for is dropped. */

/* A NULL array is a failure, so `return sn_return_array(call, 0, sn_array_...())` is complete. */
SnStatus sn_return_array(SnCall *call, int index, SnArray *array);
SnStatus sn_return_number(SnCall *call, int index, double number);
SnStatus sn_return_logical(SnCall *call, int index, bool truth);
SnStatus sn_return_text(SnCall *call, int index, const char *text);

/* Retains `value`. A function of src/value may also write straight into call->results. */
SnStatus sn_return_value(SnCall *call, int index, SnValue value);

/* `size` bytes under `name`, zeroed at first, that last as long as the VM. */
void *sn_call_state(SnCall *call, const char *name, size_t size);

/* The table of a library's functions, of `size` bytes, which is filled at the first call. */
const void *sn_call_library(SnCall *call, const SnLibrary *library, size_t size);

/* The VM provides this. It calls a function handle, or a function named by text, with the
 * conventions of sn_builtin_call. Results in sn_value_slots need no releasing. */
SnStatus sn_vm_call(struct SnVm *vm, SnValue function, const SnValue *args, int nargin,
                    SnValue *results, int nargout);

#endif
