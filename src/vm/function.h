/* Source files, the routines in them, and what a name calls. */
#ifndef SN_VM_FUNCTION_H
#define SN_VM_FUNCTION_H

#include "base/embedded.h"
#include "compile/bytecode.h"
#include "vm/builtin.h"
#include "vm/quick_math.h"

typedef struct SnVm SnVm;
typedef struct SnUnit SnUnit;
typedef struct SnRoutine SnRoutine;

typedef struct SnClass SnClass;
typedef struct SnMember SnMember;

typedef enum SnCalleeKind {
    SN_CALLEE_ORDINARY, /* a method of an argument comes before it */
    SN_CALLEE_LOCAL,    /* a nested, local or private function, which comes before methods */
    /* The kinds below have neither builtin nor routine. */
    SN_CALLEE_CLASS,
    SN_CALLEE_STATIC,     /* `Class.name` */
    SN_CALLEE_SUPERCLASS, /* `name@Class`, where the class has no method of that name */
    SN_CALLEE_PACKAGE,
    SN_CALLEE_OVERLOADED, /* a folder such as `@double` has a method of this name */
} SnCalleeKind;

/* The method that a name had in a class, or NULL. */
typedef struct SnDispatch {
    const SnClass *class;
    const SnMember *method;
} SnDispatch;

/* What a name calls, or nothing while it has not been found. */
typedef struct SnFunction {
    const char *name;
    SnCalleeKind kind;
    bool is_for_library; /* users' files do not count */
    bool is_sought;      /* since the path last changed */
    const SnBuiltin *builtin;
    SnRoutine *routine;
    SnClass *class;
    const SnClass *context; /* in a handle: the class whose code made it */
    SnDispatch last_dispatch;
    SnQuickMath math;
    SnValue constant; /* the result without arguments, if that is always the same scalar */
} SnFunction;

static inline bool sn_function_is_found(const SnFunction *function) {
    return function->builtin || function->routine || function->kind >= SN_CALLEE_CLASS;
}

/* Whether it is found, or is known not to be, as is usual for the name of a method. */
static inline bool sn_function_is_known(const SnFunction *function) {
    return sn_function_is_found(function) || function->is_sought;
}

/* A function, a script or an anonymous function. It is compiled when it first runs. */
struct SnRoutine {
    SnUnit *unit;
    const SnNode *node;
    const char *name;
    const SnBytecode *code;
    SnValue *initial_frame; /* the constants, then empty registers */
    SnFunction **links;     /* for each name */
    SnRoutine *lambdas;
    SnMap registers; /* a name's entry in `links`; filled when a name is first looked up */
    const SnBytecode *last_script;     /* that it called, */
    SN_LIST(int32_t) script_registers; /* and for each name of that its own register, or -1 */
    SnMap persistents;
    SnRoutine *next_loaded;
    SnRoutine *outer; /* the code around a nested or anonymous function, or that evaluates text */
    SN_LIST(SnFunction) nested;
    SN_LIST(const char *) imports;
    bool shares_variables; /* as it was compiled */
    bool is_constructor;
    bool keeps_variables; /* it was compiled to drop none */
    bool validates_property;
    int32_t patience;          /* calls until the accelerator is told; a back edge keeps its own */
    struct SnProfile *profile; /* what the accelerator knows, or NULL */
    SnVm *vm;                  /* that loaded it */
};

/* What a unit may do, by itself or through the user's files that it leads to. */
typedef enum SnHabit {
    SN_HABIT_EVALIN,
    SN_HABIT_EXTENDING_PATH,
    SN_HABIT_COUNT,
} SnHabit;

typedef struct SnFinding {
    int64_t epoch; /* it holds while this is the VM's path_epoch */
    bool has_habit;
} SnFinding;

/* One file, or one text given to `eval`. */
struct SnUnit {
    int64_t refs;
    const char *file; /* NULL for the library and `eval`, whose errors belong to the caller */
    bool is_library;
    bool is_typed;  /* at the prompt, so it is no part of a call stack */
    bool is_stale;  /* its file has changed since it had `stamp` */
    uint64_t stamp; /* 0 unless it was read from a file */
    bool uses_evalin;
    bool overloads; /* it is a method of a built-in class */
    SnFinding findings[SN_HABIT_COUNT];
    bool knows_private_folder;
    const char *private_folder; /* or NULL */
    SnClass *class;             /* whose code this is */
    SnText text;
    SnArena arena;
    const SnNode *tree;
    SnUnit *parent;   /* of `eval`: whose local functions it sees */
    SnUnit *replaced; /* an earlier version of the file, which may still be running */
    SnRoutine script;
    SnRoutine *main; /* `script`, or the first function of a function file */
    SnFunction *locals;
    size_t local_count;
    SnMap locals_by_name;
    SnRoutine *loaded;
};

/* unit.c */

/* Takes `text`, even on failure. `file` must outlive the unit. */
SnUnit *sn_unit_new(SnContext *cx, const char *file, SnText *text);

/* Sets `tree` and `main`. A unit that fails here still has its text, for the report to quote. */
SnStatus sn_unit_parse(SnContext *cx, SnUnit *unit);
void sn_unit_release(SnContext *cx, SnUnit *unit);

static inline SnUnit *sn_unit_retain(SnUnit *unit) {
    if (unit) {
        unit->refs++;
    }
    return unit;
}

/* A terminated copy that lasts as long as the unit. */
const char *sn_unit_keep_text(SnContext *cx, SnUnit *unit, const char *text, size_t length);

/* A function of the unit, which may be NULL, or of the unit that evaluates it; or NULL. */
SnFunction *sn_unit_local(const SnUnit *unit, const char *name);

/* The folder of a unit that has a file. The caller frees it. */
char *sn_unit_folder(SnContext *cx, const SnUnit *unit);

/* routine.c */

static inline bool sn_routine_is_script(const SnRoutine *routine) {
    return routine->node->kind != SN_NODE_FUNCTION && routine->node->kind != SN_NODE_LAMBDA;
}

static inline bool sn_routine_is_nested(const SnRoutine *routine) {
    return routine->outer && routine->node->kind == SN_NODE_FUNCTION;
}

/* Compiles the routine. With `shares_variables`, other code may see them while or after it runs. */
SnStatus sn_routine_load(SnVm *vm, SnRoutine *routine, bool shares_variables);
void sn_routine_unload(SnContext *cx, SnRoutine *routine);

/* The register of a name, or -1. */
SnStatus sn_routine_register(SnContext *cx, SnRoutine *routine, const char *name, int32_t *index);

/* literals.c: the value of a constant of the bytecode, other than a NAME. */
SnStatus sn_literal_value(SnContext *cx, const SnNode *literal, SnValue *result);

/* lookup.c: MATLAB's order for a name that is not a variable. Methods are chosen at the call. */

/* What `name` calls from code in `unit`, which may be NULL. The result is NULL only if a file is
 * faulty, and stays valid, though it may change, as long as the VM and the unit live. */
SnFunction *sn_vm_find(SnVm *vm, const SnUnit *unit, const char *name);

/* The same with the nested functions and imports that a routine sees. */
SnFunction *sn_routine_find(SnVm *vm, const SnRoutine *routine, const char *name);

/* The same for the code that the user wrote nearest to the running frame. */
SnFunction *sn_vm_find_for_caller(SnVm *vm, const char *name);

/* The same as Sinter's own library sees it. */
SnFunction *sn_vm_find_own(SnVm *vm, const char *name);

/* For a name that was not found: its file may have appeared since. */
const SnFunction *sn_vm_find_again(SnVm *vm, const SnFunction *function);

SnFunction *sn_vm_find_in_package(SnVm *vm, const SnFunction *package, const char *name);

/* What an overloaded name calls for arguments of a built-in class. */
const SnFunction *sn_vm_find_for_class(SnVm *vm, const char *class_name, const char *name);

/* Sets `nested` and `imports`. */
SnStatus sn_routine_list_names(SnContext *cx, SnRoutine *routine);

/* The source of a routine or a class, or NULL. */
SnUnit *sn_function_unit(const SnFunction *function);

/* search.c */

/* Looks for a function, class or package on the path, among the builtins and in the library. */
SnStatus sn_vm_search(SnVm *vm, SnFunction *function);

/* path_index.c */

/* The first of vm->folders with a function, class or package that starts the name; or their count.
 */
SnStatus sn_vm_first_folder_with(SnVm *vm, const char *name, size_t *index);
void sn_vm_forget_listings(SnVm *vm);

/* files.c */

/* Formats a text in the innermost scope. */
const char *sn_scratch_printf(SnContext *cx, const char *format, ...) SN_PRINTF(2);

SnUnit *sn_vm_load_embedded(SnVm *vm, const SnEmbeddedFile *file);

/* The unit of a file, which is parsed again only if it has changed. The VM owns it. */
SnUnit *sn_vm_load_file(SnVm *vm, const char *path);

/* The same for text under a made-up file name. Takes `text`. */
SnUnit *sn_vm_load_text(SnVm *vm, const char *file, SnText *text);

/* The main script's folder and the current one come before those of the path. */
enum {
    SN_IMPLIED_FOLDERS = 2
};

/* The next one to search, given what sn_vm_first_folder_with found. */
static inline size_t sn_next_folder(size_t index, size_t folders_without) {
    return index + 1 + (index + 1 == SN_IMPLIED_FOLDERS ? folders_without : 0);
}

/* Folder `index` in the order of search, which may be NULL. False after the last. */
bool sn_vm_folder(const SnVm *vm, size_t index, const char **folder);

bool sn_is_file(const char *path);
bool sn_is_folder(const char *path);

/* Searches the path for `name`.m, then for `name`. `path` is in the innermost scope, or NULL. */
SnStatus sn_vm_find_source(SnVm *vm, const char *name, const char **path);

/* The file of a library function, or NULL. */
const SnEmbeddedFile *sn_library_source(const char *name);

SnStatus sn_vm_add_folder(SnVm *vm, const char *folder, bool at_end);
SnStatus sn_vm_remove_folder(SnVm *vm, const char *folder);

/* Makes the next call of each name search again, as it must after the current folder changes. */
void sn_vm_forget_functions(SnVm *vm);

/* mex.c: fails if there is a MEX file of that name, or its source, in `folder`, or without one on
 * the path. */
SnStatus sn_vm_refuse_mex(SnVm *vm, const char *folder, const char *name);

/* roles.c: tells the compiler about a name in `routine`. */
SnNameRole sn_vm_role_of(SnVm *vm, const SnRoutine *routine, const char *name);

/* Whether running the unit might make a name known that is unknown now. */
bool sn_vm_may_extend_path(SnVm *vm, SnUnit *unit);

/* call.c */

/* As in SnCall, but the callee may take an argument, leaving no value in its place. */
typedef struct SnInvocation {
    SnValue *args;
    int nargin;
    int nargout;
    SnValue *results;
} SnInvocation;

SnStatus sn_function_call(SnVm *vm, const SnFunction *function, const SnInvocation *invocation);

/* The same without regard to the methods of the arguments. */
SnStatus sn_function_call_directly(SnVm *vm, const SnFunction *function,
                                   const SnInvocation *invocation);

/* As sn_vm_call: the arguments are only borrowed. */
SnStatus sn_function_apply(SnVm *vm, const SnFunction *function, const SnValue *args, int nargin,
                           SnValue *results, int nargout);

/* The same for one result of a builtin, a library function, or a method of that name. */
SnStatus sn_vm_call_library(SnVm *vm, const char *name, const SnValue *args, int nargin,
                            SnValue *result);

/* Replaces each bare colon by the text ':'. */
void sn_spell_colons(SnValue *args, int count);

/* `captures` are those of an anonymous function, the environment of a nested one, or the object of
 * a constructor. */
SnStatus sn_routine_call(SnVm *vm, SnRoutine *routine, const SnValue *captures,
                         const SnInvocation *invocation);

/* Runs a script or the text of `eval` in the workspace of `host`. */
struct SnFrame;
SnStatus sn_routine_visit(SnRoutine *routine, struct SnFrame *host, const SnInvocation *invocation);

SnStatus sn_fail_undefined(SnContext *cx, const char *name);
SnStatus sn_fail_no_member(SnContext *cx, SnValue object, const char *name);

#endif
