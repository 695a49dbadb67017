#include "builtins/profile/profiler.h"

#include <string.h>

enum {
    MOST_REMARKS = 4, /* at one line */
    LONGEST_NAME = 200
};

typedef struct LineKey {
    const char *file;
    intptr_t number;
} LineKey;

typedef struct FunctionKey {
    LineKey place; /* only anonymous functions are told apart by their line */
    char name[LONGEST_NAME];
} FunctionKey;

static SnProfiledLine *find_line(SnProfiler *profiler, const SnSourceLine *source) {
    SnProfileRecords *records = &profiler->records;
    LineKey key = {source->file, source->line};
    SnMapEntry *entry = sn_map_entry(profiler->cx, &records->line_map, &key, sizeof key);
    if (!entry || entry->value) {
        return entry ? entry->value : NULL;
    }
    SnProfiledLine *line = sn_arena_alloc(profiler->cx, &records->arena, 1, sizeof *line);
    SnStatus status = line ? SN_LIST_PUSH(profiler->cx, &records->lines, line) : SN_ERROR_MEMORY;
    if (status != SN_OK) {
        return NULL;
    }
    *line = (SnProfiledLine){.file = source->file, .number = source->line};
    return entry->value = line;
}

static SnProfiledFunction *find_function(SnProfiler *profiler, const SnEvent *event) {
    SnProfileRecords *records = &profiler->records;
    const char *file = event->line_count > 0 ? event->lines->file : NULL;
    size_t length = strnlen(event->name, LONGEST_NAME);
    FunctionKey key;
    key.place = (LineKey){file, file && *event->name == '@' ? event->lines->line : 0};
    memcpy(key.name, event->name, length);
    SnMapEntry *entry =
        sn_map_entry(profiler->cx, &records->function_map, &key, sizeof key.place + length);
    if (!entry || entry->value) {
        return entry ? entry->value : NULL;
    }
    SnProfiledFunction *function =
        sn_arena_alloc(profiler->cx, &records->arena, 1, sizeof *function);
    SnStatus status =
        function ? SN_LIST_PUSH(profiler->cx, &records->functions, function) : SN_ERROR_MEMORY;
    if (status != SN_OK) {
        return NULL;
    }
    *function = (SnProfiledFunction){.name = entry->key + sizeof key.place, .file = file};
    return entry->value = function;
}

/* Following the running code. */

static SnProfiledCall *innermost(const SnProfileRecords *records) {
    return records->stack.count > 0 ? &records->stack.items[records->stack.count - 1] : NULL;
}

static void advance_clock(SnProfileRecords *records, double seconds) {
    double now = seconds - records->kernel_seconds - records->compile_seconds;
    const SnProfiledCall *call = innermost(records);
    if (call && call->line) {
        call->line->time.own += now - records->last_time;
        call->function->time.own += now - records->last_time;
    }
    records->last_time = now;
}

static void end_stretch(SnTimeSpent *time, double seconds) {
    time->total += --time->running == 0 ? seconds : 0;
}

static void move_to(SnProfileRecords *records, SnProfiledCall *call, SnProfiledLine *line) {
    if (call->line) {
        end_stretch(&call->line->time, records->last_time - call->line_start);
    }
    call->line = line;
    call->line_start = records->last_time;
    if (line) {
        line->function = call->function;
        line->time.running++;
    }
}

static void leave_calls_below(SnProfileRecords *records, int depth) {
    for (SnProfiledCall *call; (call = innermost(records)) && call->depth > depth;) {
        move_to(records, call, NULL);
        end_stretch(&call->function->time, records->last_time - call->start);
        records->stack.count--;
    }
}

static bool enter_call(SnProfiler *profiler, const SnEvent *event) {
    SnProfileRecords *records = &profiler->records;
    SnProfiledLine *caller = innermost(records) ? innermost(records)->line : NULL;
    SnProfiledCall call = {find_function(profiler, event), event->depth,
                           .start = records->last_time};
    SnStatus status =
        call.function ? SN_LIST_PUSH(profiler->cx, &records->stack, call) : SN_ERROR_MEMORY;
    if (status != SN_OK) {
        return false;
    }
    call.function->calls++;
    if (call.function->time.running++ == 0) {
        call.function->last_caller = caller;
    }
    return true;
}

static bool hear_line(SnProfiler *profiler, const SnEvent *event) {
    SnProfileRecords *records = &profiler->records;
    advance_clock(records, event->start);
    bool is_entered = innermost(records) && innermost(records)->depth == event->depth;
    if (event->line_count == 0) {
        if (is_entered) {
            move_to(records, innermost(records), innermost(records)->begun_line);
        }
        return true;
    }
    SnProfiledLine *line = find_line(profiler, event->lines);
    if (!line || !(is_entered || enter_call(profiler, event))) {
        return false;
    }
    move_to(records, innermost(records), line);
    if (!event->origin) {
        innermost(records)->begun_line = line;
        line->runs++;
    }
    return true;
}

static bool hear_call(SnProfiler *profiler, const SnEvent *event) {
    if (event->line_count > 0) {
        advance_clock(&profiler->records, event->start + event->seconds);
        leave_calls_below(&profiler->records, event->depth - 1);
        return true;
    }
    SnProfiledFunction *function = find_function(profiler, event);
    if (function) {
        function->calls++;
        function->time.total += event->seconds;
    }
    return function != NULL;
}

/* Work that was deferred. */

static bool add_remark(SnProfiler *profiler, SnProfiledLine *line, SnRemark remark) {
    SnRemark **link = &line->remarks;
    for (int i = 0; *link; link = &(*link)->next, i++) {
        if ((*link)->cause == remark.cause && strcmp((*link)->text, remark.text) == 0) {
            (*link)->count++;
            return true;
        }
        if (i == MOST_REMARKS - 1) {
            return true;
        }
    }
    size_t bytes = strlen(remark.text) + 1;
    SnRemark *added =
        sn_arena_alloc(profiler->cx, &profiler->records.arena, 1, sizeof *added + bytes);
    if (added) {
        *added =
            (SnRemark){remark.kind, memcpy(added + 1, remark.text, bytes), remark.cause, 1, NULL};
        *link = added;
    }
    return added != NULL;
}

/* The line's function may have returned, so its callers are taken to be those that it had last. */
static void credit(SnProfileRecords *records, SnProfiledLine *line, double seconds) {
    line->time.own += seconds;
    if (!line->function) {
        line->time.total += seconds;
        return;
    }
    line->function->time.own += seconds;
    records->credits++;
    for (; line && line->function->last_credit != records->credits;
         line = line->function->last_caller) {
        line->function->last_credit = records->credits;
        line->function->time.total += seconds;
        line->time.total += seconds;
    }
}

static bool remark_on_cut(SnProfiler *profiler, const SnEvent *event, SnProfiledLine *line) {
    const SnProfiledCall *running = innermost(&profiler->records);
    if (!event->source) {
        return add_remark(profiler, line, (SnRemark){SN_EVENT_KERNEL, .text = event->name});
    }
    const SnProfiledLine *cause = running && running->line != line ? running->line : NULL;
    return add_remark(profiler, line, (SnRemark){SN_EVENT_FLUSH, event->reason, .cause = cause});
}

static bool hear_work(SnProfiler *profiler, const SnEvent *event) {
    SnProfileRecords *records = &profiler->records;
    bool is_kernel = event->kind == SN_EVENT_KERNEL;
    SnProfiledLine *dearest = NULL;
    double largest_share = -1;
    for (int i = 0; i < event->line_count; i++) {
        SnProfiledLine *line = find_line(profiler, &event->lines[i]);
        if (!line) {
            return false;
        }
        double seconds = event->seconds * event->lines[i].share;
        credit(records, line, seconds);
        line->kernel_seconds += is_kernel ? seconds : 0;
        *(is_kernel ? &records->kernel_seconds : &records->compile_seconds) += seconds;
        if (event->lines[i].share > largest_share) {
            largest_share = event->lines[i].share;
            dearest = line;
        }
    }
    records->launches += is_kernel;
    return !is_kernel || !dearest || remark_on_cut(profiler, event, dearest);
}

static bool hear_remark(SnProfiler *profiler, const SnEvent *event) {
    if (event->line_count == 0) {
        return true;
    }
    SnProfiledLine *line = find_line(profiler, event->lines);
    const char *text = event->kind == SN_EVENT_TRANSFER ? event->device : event->reason;
    return line && add_remark(profiler, line, (SnRemark){event->kind, .text = text});
}

static bool record(SnProfiler *profiler, const SnEvent *event) {
    switch (event->kind) {
    case SN_EVENT_LINE:
        return hear_line(profiler, event);
    case SN_EVENT_CALL:
        return hear_call(profiler, event);
    case SN_EVENT_KERNEL:
    case SN_EVENT_COMPILE:
        return hear_work(profiler, event);
    default:
        return hear_remark(profiler, event);
    }
}

static void hear(void *data, const SnEvent *event) {
    SnProfiler *profiler = data;
    profiler->records.lacked_memory = profiler->records.lacked_memory || !record(profiler, event);
}

void sn_profiler_resume(SnProfiler *profiler) {
    profiler->is_on = true;
    sn_context_listen(profiler->cx, &profiler->listener);
}

void sn_profiler_stop(SnProfiler *profiler) {
    profiler->is_on = false;
    sn_context_stop_listening(profiler->cx, &profiler->listener);
    advance_clock(&profiler->records, sn_seconds());
    leave_calls_below(&profiler->records, -1);
}

void sn_profiler_clear(SnProfiler *profiler) {
    SnProfileRecords *records = &profiler->records;
    sn_arena_free(&records->arena);
    sn_map_free(&records->line_map);
    sn_map_free(&records->function_map);
    free(records->lines.items);
    free(records->functions.items);
    free(records->stack.items);
    *records = (SnProfileRecords){0};
}

static void close_profiler(SnContext *cx, void *profiler) {
    (void)cx;
    sn_profiler_stop(profiler);
    sn_profiler_clear(profiler);
}

SnProfiler *sn_profiler_of(SnRuntime *runtime) {
    SnCall call = {.cx = runtime->cx, .runtime = runtime};
    SnProfiler *profiler = sn_call_state(&call, "profile", sizeof *profiler);
    if (!profiler || profiler->cx) {
        return profiler;
    }
    SnStatus status =
        SN_LIST_PUSH(call.cx, &runtime->cleanups, (SnCleanup){close_profiler, profiler});
    if (status != SN_OK) {
        return NULL;
    }
    unsigned kinds = SN_EVENT_LINE | SN_EVENT_CALL | SN_EVENT_KERNEL | SN_EVENT_COMPILE |
                     SN_EVENT_TRANSFER | SN_EVENT_NOTE;
    profiler->cx = call.cx;
    profiler->listener = (SnListener){kinds, .waits = true, .hear = hear, .data = profiler};
    return profiler;
}
