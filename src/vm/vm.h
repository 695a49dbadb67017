/* The virtual machine: what builtins and the public interface see of it. */
#ifndef SN_VM_VM_H
#define SN_VM_VM_H

#include "vm/function.h"
#include "vm/lifetime.h"

enum {
    SN_RECURSION_LIMIT = 500,
    SN_STACK_VALUES = 4096 /* a frame that does not fit is allocated by itself */
};

typedef struct SnFrame SnFrame;

/* A running function, or code that runs in another frame's workspace: a script or `eval`. Such a
 * guest moves the variables that it names into its own registers, and back when it ends. */
struct SnFrame {
    SnVm *vm;
    SnContext *cx;
    SnRoutine *routine; /* NULL in the base workspace */
    SnValue *registers;
    const SnInstruction *at;   /* the last instruction that left its quick path */
    const SnInstruction *next; /* NULL after a return */
    SnFrame *caller;
    SnFrame *host;
    SnFrame *guest;
    SnMap *extras;                 /* variables that no code in the workspace names */
    struct SnLeftovers *leftovers; /* a script's, which become `extras` if they are ever sought */
    SnValue *results;
    int nargin;
    int nargout;
    SnSite call_site;
};

/* What the VM tells a compiler of hot code, which `api` may attach to it. */
typedef struct SnAccelerator {
    /* Called when the patience of a back edge that was just taken has run out, or, without one,
     * that of the routine. It may run any part of the frame from `next` on, and moves that. */
    SnStatus (*enter)(SnFrame *frame, const SnInstruction *back_edge);
    /* Called for an instruction that is hot and has no quick path. It either runs that one and
     * some that follow, and moves `next`, or does nothing and gives false. */
    bool (*fuse)(SnFrame *frame, const SnInstruction *first);
    /* Variables of this workspace are about to be reached by name. */
    void (*expose)(SnVm *vm, const SnFrame *owner);
    /* The routine is being unloaded; or, without one, names may now call other functions. */
    void (*forget)(SnVm *vm, SnRoutine *routine);
    bool watches_calls; /* `enter` is wanted at each call, whatever the patience */
} SnAccelerator;

struct SnVm {
    SnRuntime runtime;
    SnFrame base;
    SnFrame *frame; /* the innermost */
    int depth;
    int try_depth;
    size_t stack_used;

    char *home; /* the folder of the main script, searched first; or NULL */
    SN_LIST(char *) folders;
    SnMap first_folders; /* for each name, the first of the listed `folders` that has it */
    size_t listed_folders;
    int64_t path_epoch;          /* from 1; it grows whenever names may come to mean other files */
    unsigned overloaded_classes; /* a bit for each built-in class that has a folder */
    int64_t overloads_epoch;
    SnMap units;             /* by file name */
    SnMap functions;         /* by name, as users' code sees them */
    SnMap library_functions; /* the same without users' files */
    SnFunction unlinked;     /* what each name links to until it is first called */
    SnQuickMath power;
    SnScalarRecipe recipes[SN_SCALAR_RECIPES];
    SnMap globals;
    SnClass *classes; /* a linked list */
    SnLifetimes lifetimes;
    SnValue step_model; /* a struct with the fields that `subsref` takes, once it is needed */
    SnAccelerator *accelerator; /* or NULL */
    struct SnSession *session;  /* vm/session.h: what only a person at a prompt needs; or NULL */

    SnMap noted_calls;      /* the stacks of deferred work, as keys */
    SnValue exception;      /* the error that is unwinding, once cx->error.is_traced */
    SnValue last_exception; /* the last one that was caught */
    SnValue last_warning;   /* as an exception */
    SnMap warning_states;   /* "on", "off" or "error", by identifier or under "all" */
    bool is_exiting;        /* `exit` is unwinding, as SN_INTERRUPTED */
    int exit_code;
    SnValue stack[]; /* SN_STACK_VALUES of them */
};

/* Builds nothing ahead of need. `tables` ends with NULL. */
SnVm *sn_vm_open(SnContext *cx, const SnBuiltinTable *const *tables, FILE *output);
void sn_vm_close(SnVm *vm);

/* Runs a script in the base workspace, or calls the function of a function file. With `is_last`
 * no later code will read the variables, so each is dropped after its last use. */
SnStatus sn_vm_run(SnVm *vm, SnUnit *unit, bool is_last);

/* Runs a new script in the workspace of `frame`, whose local functions it sees. */
SnStatus sn_vm_run_in(SnVm *vm, SnUnit *unit, SnFrame *frame);

/* Runs text in the workspace of `frame`: statements, or an expression if `nargout` is positive. */
SnStatus sn_vm_evaluate(SnVm *vm, SnFrame *frame, const char *text, SnValue *results, int nargout);

/* Has the engine raise errors at once, if they will be caught or stopped at. */
void sn_vm_choose_when_to_fail(SnVm *vm);

/* Bracket the running of code whose errors will be caught. */
SnStatus sn_vm_enter_try(SnVm *vm);
void sn_vm_leave_try(SnVm *vm);

/* For the end of a run: an interruption unwinds past `try` without leaving it. */
void sn_vm_leave_all_tries(SnVm *vm);

/* Resets the persistent variables of a file's functions, unless one of them is running. */
void sn_vm_clear_persistents(SnVm *vm, const SnUnit *unit);

/* The code that the user wrote nearest to the running frame, or NULL. */
SnRoutine *sn_vm_calling_routine(const SnVm *vm);
SnUnit *sn_vm_calling_unit(const SnVm *vm);

/* For each assignment: once timing has begun, its work is done even if nobody reads it. */
SnStatus sn_vm_owe(SnVm *vm, SnValue value);

#endif
