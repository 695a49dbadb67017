/* Clocks that account for pending work. */
#include "base/events.h"
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "builtins/graphics/handles.h"
#include "tensor/engine.h"
#include "vm/session.h"

#include <math.h>
#include <time.h>
#include <unistd.h>

enum {
    RECENT_STARTS = 16,
    LEAST_TIMED_CALLS = 3,
    MOST_TIMED_CALLS = 101
};

static const double timeit_budget = 0.2; /* seconds */
static const double long_pause = 0.5;    /* figures are shown without fail before one */
static const double pause_slice = 0.05;  /* between looks for an interrupt */

static uint64_t nanoseconds(void) {
    return (uint64_t)(sn_seconds() * 1e9);
}

typedef struct Start {
    uint64_t time;
    SnSite site;
} Start;

typedef struct Stopwatch {
    Start bare; /* its time is 0 until `tic` has been called without an output */
    Start recent[RECENT_STARTS];
    size_t start_count;
} Stopwatch;

static Stopwatch *stopwatch_of(SnCall *call) {
    return sn_call_state(call, "tic", sizeof(Stopwatch));
}

static SnStatus tic(SnCall *call) {
    Stopwatch *stopwatch = stopwatch_of(call);
    SN_TRY(sn_status_of(call->cx, stopwatch));
    SN_TRY(sn_engine_start_timing(call->cx));
    call->runtime->timing = true;
    Start start = {nanoseconds(), call->cx->site};
    if (call->nargout == 0) {
        stopwatch->bare = start;
        return SN_OK;
    }
    stopwatch->recent[stopwatch->start_count++ % RECENT_STARTS] = start;
    return sn_return_value(call, 0, (SnValue){SN_VALUE_SCALAR, SN_U64, .as.bits = start.time});
}

/* A `tic` that has been forgotten counts as on the line of its `toc`. */
static void tell_timer(SnCall *call, uint64_t start, double elapsed) {
    const Stopwatch *stopwatch = stopwatch_of(call);
    SnSite end = call->cx->site;
    SnSite site = stopwatch && call->nargin == 0 ? stopwatch->bare.site : end;
    for (size_t i = 0; stopwatch && call->nargin > 0 && i < RECENT_STARTS; i++) {
        site = stopwatch->recent[i].time == start ? stopwatch->recent[i].site : site;
    }
    SnSourceLine lines[] = {{site.file, site.line, 0}, {end.file, end.line, 1}};
    sn_tell(call->cx, &(SnEvent){.kind = SN_EVENT_TIMER,
                                 .start = (double)start / 1e9,
                                 .seconds = elapsed,
                                 .lines = lines,
                                 .line_count = site.file && end.file ? 2 : 0});
}

static SnStatus parse_start(SnCall *call, uint64_t *start) {
    if (call->nargin == 0) {
        const Stopwatch *stopwatch = stopwatch_of(call);
        SN_TRY(sn_status_of(call->cx, stopwatch));
        *start = stopwatch->bare.time;
        return *start
                   ? SN_OK
                   : sn_fail(call->cx, "MATLAB:toc:callTicFirstNoInputs",
                             "Call 'tic' without an output before calling 'toc' without an input.");
    }
    if (!sn_value_has_class(call->args[0], SN_U64) || sn_value_count(call->args[0]) != 1) {
        return sn_fail_argument(call, 0, "a uint64 value that 'tic' returned");
    }
    SnScalar scalar;
    SN_TRY(sn_value_element(call->cx, call->args[0], 0, &scalar));
    *start = scalar.as.words[0];
    return SN_OK;
}

static SnStatus toc(SnCall *call) {
    uint64_t start = 0;
    SN_TRY(parse_start(call, &start));
    SN_TRY(sn_engine_finish(call->cx));
    double elapsed = (double)(int64_t)(nanoseconds() - start) / 1e9;
    if (sn_is_heard(call->cx, SN_EVENT_TIMER)) {
        tell_timer(call, start, elapsed);
    }
    if (call->nargout > 0) {
        return sn_return_number(call, 0, elapsed);
    }
    SnText *text = sn_text_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, text));
    sn_text_printf(text, "Elapsed time is %.6f seconds.\n", elapsed);
    return sn_runtime_write(call->runtime, text);
}

static SnStatus call_and_finish(SnCall *call, int outputs) {
    SnValue *results = sn_value_slots(call->cx, (size_t)outputs + 1);
    SN_TRY(sn_status_of(call->cx, results));
    SN_TRY(sn_vm_call(call->runtime->vm, call->args[0], NULL, 0, results, outputs));
    for (int i = 0; i <= outputs; i++) {
        if (results[i].kind == SN_VALUE_ARRAY) {
            SN_TRY(sn_engine_owe(call->cx, results[i].as.array));
        }
    }
    return sn_engine_finish(call->cx);
}

static SnStatus time_one_call(SnCall *call, int outputs, double *seconds) {
    SnScope scope = sn_scope_open(call->cx);
    double start = sn_seconds();
    SnStatus status = call_and_finish(call, outputs);
    *seconds = sn_seconds() - start;
    sn_scope_close(call->cx, scope);
    return status;
}

static int compare_times(const void *a, const void *b) {
    double x = *(const double *)a;
    double y = *(const double *)b;
    return (x > y) - (x < y);
}

static SnStatus timeit(SnCall *call) {
    int64_t outputs = 0;
    if (call->args[0].kind != SN_VALUE_FUNCTION) {
        return sn_fail_argument(call, 0, "a function handle");
    }
    if (call->nargin > 1) {
        SN_TRY(sn_arg_count(call, 1, &outputs));
    }
    outputs = SN_MIN(outputs, INT16_MAX);
    SN_TRY(sn_engine_start_timing(call->cx));
    call->runtime->timing = true;
    double times[MOST_TIMED_CALLS];
    SN_TRY(time_one_call(call, (int)outputs, times)); /* to compile its kernels */
    size_t count = 0;
    double spent = 0;
    while (count < LEAST_TIMED_CALLS || (spent < timeit_budget && count < MOST_TIMED_CALLS)) {
        SN_TRY(time_one_call(call, (int)outputs, &times[count]));
        spent += times[count++];
    }
    qsort(times, count, sizeof *times, compare_times);
    return sn_return_number(call, 0, times[count / 2]);
}

/* Any clock may be the start or the end of a measurement. */
static SnStatus catch_up(SnCall *call) {
    SN_TRY(sn_engine_finish(call->cx));
    call->runtime->timing = true;
    return sn_engine_start_timing(call->cx);
}

static SnStatus cputime(SnCall *call) {
    SN_TRY(catch_up(call));
    return sn_return_number(call, 0, (double)clock() / CLOCKS_PER_SEC);
}

static SnStatus date_vector(SnCall *call) {
    SN_TRY(catch_up(call));
    struct timespec now;
    struct tm local;
    clock_gettime(CLOCK_REALTIME, &now);
    localtime_r(&now.tv_sec, &local);
    const double parts[] = {local.tm_year + 1900, local.tm_mon + 1,
                            local.tm_mday,        local.tm_hour,
                            local.tm_min,         local.tm_sec + (double)now.tv_nsec / 1e9};
    return sn_return_array(call, 0, sn_array_row(call->cx, parts, SN_COUNT_OF(parts)));
}

static SnStatus switch_pausing(SnCall *call, bool *is_off) {
    int turns_off = *is_off;
    SN_TRY(SN_ARG_OPTIONS(call, 0, {"on", &turns_off, false}, {"off", &turns_off, true},
                          {"query", &turns_off, *is_off}));
    bool reports = call->nargout > 0 || sn_arg_is_word(call, 0, "query");
    SN_TRY(reports ? sn_return_text(call, 0, *is_off ? "off" : "on") : SN_OK);
    *is_off = turns_off;
    return SN_OK;
}

/* Without a terminal there is nobody to wait for. */
static SnStatus wait_for_enter(SnCall *call) {
    SnVm *vm = call->runtime->vm;
    const char *line = NULL;
    return sn_console_of(vm)->read_line || isatty(STDIN_FILENO) ? sn_vm_read_line(vm, "", &line)
                                                                : SN_OK;
}

static SnStatus pause_for(SnCall *call) {
    bool *is_off = sn_call_state(call, "pause", sizeof *is_off);
    SN_TRY(sn_status_of(call->cx, is_off));
    if (sn_arg_is_text(call, 0)) {
        return switch_pausing(call, is_off);
    }
    fflush(call->runtime->output);
    double seconds = INFINITY;
    SN_TRY(call->nargin > 0 ? sn_arg_number(call, 0, &seconds) : SN_OK);
    bool is_brief = *is_off || seconds < long_pause;
    SN_TRY(sn_runtime_show_figures(call->runtime, is_brief ? SN_FIGURE_FRAME : SN_FIGURE_FINISHED));
    if (*is_off || call->nargin == 0) {
        return *is_off ? SN_OK : wait_for_enter(call);
    }
    double end = sn_seconds() + seconds;
    while (seconds > 0) {
        SN_TRY(sn_check_interrupt(call->cx));
        nanosleep(&(struct timespec){.tv_nsec = (long)(fmin(seconds, pause_slice) * 1e9)}, NULL);
        seconds = end - sn_seconds();
    }
    return SN_OK;
}

// clang-format off
#define TIMEIT(name) \
    {name, timeit, {1, 2}, 1, SN_EFFECT_STATE | SN_EFFECT_CALLS, \
     .help = "t = " name "(f, outputs)\nThe median time of a call of f, with its results computed." \
             "\nExample:\n  seconds = " name "(@() sum(rand(100)))"}

static const SnBuiltin builtins[] = {
    {"tic", tic, {0, 0}, 1, SN_EFFECT_STATE,
     .help = "tic\nstart = tic\nComputes all pending variables, then starts a stopwatch.\n"
             "Example:\n  tic\n  total = sum(1:1000);\n  seconds = toc"},
    {"toc", toc, {0, 1}, 1, SN_EFFECT_STATE | SN_EFFECT_OUTPUT,
     .help = "toc\nt = toc(start)\n"
             "Finishes all that was assigned since tic, then reads the stopwatch in seconds.\n"
             "Example:\n  tic\n  total = sum(1:1000);\n  seconds = toc"},
    TIMEIT("timeit"),
    TIMEIT("gputimeit"),
    {"cputime", cputime, {0, 0}, 1, SN_EFFECT_STATE,
     .help = "t = cputime\nThe seconds of processor time used so far, by all threads.\n"
             "Example:\n  seconds = cputime"},
    {"clock", date_vector, {0, 0}, 1, SN_EFFECT_STATE,
     .help = "c = clock\nThe local time as [year month day hour minute seconds].\n"
             "Example:\n  c = clock"},
    {"pause", pause_for, {0, 1}, 1, SN_EFFECT_OUTPUT,
     .help = "pause(seconds)\npause\nold = pause(state)\n"
             "Waits for a time, or in a terminal for Enter. The state is 'on', 'off' or 'query'.\n"
             "Example:\n  pause(0.01)"},
};
// clang-format on
SN_BUILTIN_TABLE(clocks, builtins);
