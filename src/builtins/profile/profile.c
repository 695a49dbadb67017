/* The function `profile`. */
#include "builtins/arguments.h"
#include "builtins/profile/profiler.h"
#include "tensor/engine.h"
#include "value/container.h"

#include <string.h>

typedef enum Action {
    ON,
    RESUME,
    OFF,
    CLEAR,
    REPORT,
    INFO,
    STATUS,
} Action;

enum {
    FUNCTION_NAME,
    FILE_NAME,
    COMPLETE_NAME,
    CALLS,
    TOTAL_TIME,
    SELF_TIME,
    EXECUTED_LINES,
    FIELD_COUNT,
};

enum {
    LINE_COLUMNS = 3
};

static int by_number(const void *a, const void *b) {
    return (*(SnProfiledLine *const *)a)->number - (*(SnProfiledLine *const *)b)->number;
}

/* A row of number, runs and time for each line. */
static SnStatus tabulate_lines(const SnProfiler *profiler, const SnProfiledFunction *function,
                               SnValue *result) {
    const SnProfileRecords *records = &profiler->records;
    int64_t rows = 0;
    for (size_t i = 0; i < records->lines.count; i++) {
        rows += records->lines.items[i]->function == function;
    }
    SnShape shape = sn_shape_matrix(rows, LINE_COLUMNS);
    double *row = NULL;
    SnArray *table = sn_array_new(profiler->cx, SN_F64, &shape, (void **)&row);
    for (size_t i = 0; table && i < records->lines.count; i++) {
        const SnProfiledLine *line = records->lines.items[i];
        if (line->function == function) {
            row[0] = line->number;
            row[rows] = (double)line->runs;
            row[2 * rows] = line->time.total;
            row++;
        }
    }
    return sn_value_from_array(profiler->cx, table, result);
}

static SnStatus describe_function(const SnProfiler *profiler, const SnProfiledFunction *function,
                                  SnValue *items) {
    SnContext *cx = profiler->cx;
    const char *file = function->file ? function->file : "";
    SnText *complete = sn_text_scratch(cx);
    SN_TRY(sn_status_of(cx, complete));
    sn_text_printf(complete, "%s%s%s", file, *file ? ">" : "", function->name);
    SN_TRY(sn_text_status(cx, complete));
    SN_TRY(sn_value_from_text(cx, function->name, &items[FUNCTION_NAME]));
    SN_TRY(sn_value_from_text(cx, file, &items[FILE_NAME]));
    SN_TRY(sn_value_from_text(cx, complete->bytes, &items[COMPLETE_NAME]));
    items[CALLS] = sn_value_double((double)function->calls);
    items[TOTAL_TIME] = sn_value_double(function->time.total);
    items[SELF_TIME] = sn_value_double(function->time.own);
    return tabulate_lines(profiler, function, &items[EXECUTED_LINES]);
}

static SnStatus return_info(SnCall *call, SnProfiler *profiler) {
    static const char *const fields[FIELD_COUNT] = {"FunctionName", "FileName",  "CompleteName",
                                                    "NumCalls",     "TotalTime", "SelfTime",
                                                    "ExecutedLines"};
    static const SnValue blanks[FIELD_COUNT] = {0};
    SnProfileRecords *records = &profiler->records;
    SnValue *model = sn_value_slots(call->cx, 2);
    if (!model || records->lacked_memory) {
        return sn_fail_memory(call->cx);
    }
    SnValue *table = model + 1;
    SnShape shape = sn_shape_matrix((int64_t)records->functions.count, 1);
    SN_TRY(sn_struct_from(call->cx, fields, blanks, FIELD_COUNT, model));
    SN_TRY(sn_container_like(call->cx, *model, &shape, table));
    if (records->lines.count > 1) {
        qsort(records->lines.items, records->lines.count, sizeof(SnProfiledLine *), by_number);
    }
    for (size_t i = 0; i < records->functions.count; i++) {
        SN_TRY(describe_function(profiler, records->functions.items[i],
                                 sn_container_items(*table) + i * FIELD_COUNT));
    }
    return sn_struct_from(call->cx, (const char *[]){"FunctionTable"}, table, 1, call->results);
}

static SnStatus return_status(SnCall *call, const SnProfiler *profiler) {
    SnValue *state = sn_value_slots(call->cx, 1);
    SN_TRY(sn_status_of(call->cx, state));
    SN_TRY(sn_value_from_text(call->cx, profiler->is_on ? "on" : "off", state));
    return sn_struct_from(call->cx, (const char *[]){"ProfilerStatus"}, state, 1, call->results);
}

static SnStatus print_report(SnCall *call, SnProfiler *profiler) {
    SnText *text = sn_text_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, text));
    SN_TRY(sn_profiler_report(profiler, call->runtime->vm, text));
    return sn_runtime_write(call->runtime, text);
}

/* As with `tic` and `toc`, the work that counts is that which was written in between. */
static SnStatus start(SnCall *call, SnProfiler *profiler) {
    SN_TRY(sn_engine_start_timing(call->cx));
    call->runtime->timing = true;
    sn_profiler_resume(profiler);
    return SN_OK;
}

static SnStatus stop(SnCall *call, SnProfiler *profiler) {
    SnStatus status = profiler->is_on ? sn_engine_finish(call->cx) : SN_OK;
    sn_profiler_stop(profiler);
    return status;
}

static SnStatus profile(SnCall *call) {
    int action = STATUS;
    SN_TRY(SN_ARG_OPTIONS(call, 0, {"on", &action, ON}, {"resume", &action, RESUME},
                          {"off", &action, OFF}, {"clear", &action, CLEAR},
                          {"report", &action, REPORT}, {"viewer", &action, REPORT},
                          {"info", &action, INFO}, {"status", &action, STATUS}));
    SnProfiler *profiler = sn_profiler_of(call->runtime);
    SN_TRY(sn_status_of(call->cx, profiler));
    if (action == STATUS) {
        return return_status(call, profiler);
    }
    SN_TRY(stop(call, profiler));
    if (action == ON || action == CLEAR) {
        sn_profiler_clear(profiler);
    }
    switch (action) {
    case ON:
    case RESUME:
        return start(call, profiler);
    case REPORT:
        return print_report(call, profiler);
    case INFO:
        return return_info(call, profiler);
    default:
        return SN_OK;
    }
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"profile", profile, {1, 1}, 1, SN_EFFECT_STATE | SN_EFFECT_OUTPUT,
     .help = "profile action\np = profile('info')\ns = profile('status')\n"
             "Times each line and function. 'on' starts afresh, 'off' stops, 'resume' goes on, and "
             "'clear' stops and forgets. 'report' and 'viewer' stop and print the dearest lines. "
             "'info' stops and gives them all, in p.FunctionTable.\n"
             "Example:\n  profile on\n  total = sum(sin(1:1e5));\n  profile report"},
};
// clang-format on
SN_BUILTIN_TABLE(profile, builtins);
