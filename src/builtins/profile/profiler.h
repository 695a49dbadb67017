/* Time by source line and by function, gathered from the engine's events. A kernel's time goes to
 * the lines that recorded its work, and not to the line that happened to run it. */
#ifndef SN_BUILTINS_PROFILE_PROFILER_H
#define SN_BUILTINS_PROFILE_PROFILER_H

#include "vm/builtin.h"

typedef struct SnProfiledLine SnProfiledLine;

typedef struct SnTimeSpent {
    double own;
    double total; /* with that of the user's functions that it called */
    int running;  /* how often it is on the stack, so that recursion counts once */
} SnTimeSpent;

typedef struct SnProfiledFunction {
    const char *name;
    const char *file; /* NULL for one of Sinter's own, which has only a total */
    int64_t calls;
    SnTimeSpent time;
    SnProfiledLine *last_caller;
    uint64_t last_credit;
} SnProfiledFunction;

/* Something that happened at a line, and how often. */
typedef struct SnRemark {
    SnEventKind kind;
    const char *text;
    const SnProfiledLine *cause; /* the line that ran a kernel, if it is another */
    int64_t count;
    struct SnRemark *next;
} SnRemark;

struct SnProfiledLine {
    const char *file;
    int number;
    SnProfiledFunction *function; /* or NULL, if it has only recorded work before profiling */
    int64_t runs;
    SnTimeSpent time;
    double kernel_seconds;
    SnRemark *remarks;
};

typedef struct SnProfiledCall {
    SnProfiledFunction *function;
    int depth;
    double start;
    SnProfiledLine *line;
    SnProfiledLine *begun_line; /* differs while a compiled loop calls the interpreter */
    double line_start;
} SnProfiledCall;

typedef struct SnProfileRecords {
    SnArena arena;
    SnMap line_map;
    SnMap function_map;
    SN_LIST(SnProfiledLine *) lines;
    SN_LIST(SnProfiledFunction *) functions;
    SN_LIST(SnProfiledCall) stack;
    /* The profiler's clock stands still during kernels and compiling. */
    double kernel_seconds;
    double compile_seconds;
    double last_time;
    int64_t launches;
    uint64_t credits;
    bool lacked_memory;
} SnProfileRecords;

typedef struct SnProfiler {
    SnContext *cx;
    SnListener listener;
    bool is_on;
    SnProfileRecords records;
} SnProfiler;

/* The runtime's one profiler, which is off at first. */
SnProfiler *sn_profiler_of(SnRuntime *runtime);
void sn_profiler_resume(SnProfiler *profiler);
void sn_profiler_stop(SnProfiler *profiler);
void sn_profiler_clear(SnProfiler *profiler);

/* report.c: the dearest lines and functions. */
SnStatus sn_profiler_report(SnProfiler *profiler, const struct SnVm *vm, SnText *text);

#endif
