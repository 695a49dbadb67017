#include "cli/trace.h"

#include "base/context.h"

#include <inttypes.h>

enum {
    PROGRAM_TRACK = 1,
    TIMER_TRACK /* a tic and its toc need not nest with calls */
};

/* Shorter calls would make the trace of a long run too large to open. */
static const double shortest_call = 20e-6;

static void write_escaped(FILE *file, const char *text) {
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') {
            fprintf(file, "\\u%04x", *text);
        } else {
            fputc(*text, file);
        }
    }
}

static void write_member(FILE *file, const char *key, const char *text) {
    if (text) {
        fprintf(file, ",\"%s\":\"", key);
        write_escaped(file, text);
        fputc('"', file);
    }
}

static void write_details(FILE *file, const SnEvent *event) {
    fputs(",\"args\":{\"lines\":\"", file);
    for (int i = 0; i < event->line_count; i++) {
        fputs(i > 0 ? " " : "", file);
        write_escaped(file, event->lines[i].file);
        fprintf(file, ":%d", event->lines[i].line);
    }
    fputc('"', file);
    write_member(file, "reason", event->reason);
    write_member(file, "device", event->device);
    write_member(file, "backend", event->kind == SN_EVENT_CALL ? NULL : event->name);
    write_member(file, "origin", event->origin);
    if (event->bytes > 0) {
        fprintf(file, ",\"bytes\":%" PRId64, event->bytes);
    }
    if (event->trips > 0) {
        fprintf(file, ",\"trips\":%" PRId64, event->trips);
    }
    fputc('}', file);
}

static const char *category_of(SnEventKind kind) {
    switch (kind) {
    case SN_EVENT_KERNEL:
        return "kernel";
    case SN_EVENT_COMPILE:
        return "compile";
    case SN_EVENT_TRANSFER:
        return "transfer";
    case SN_EVENT_FLUSH:
        return "flush";
    case SN_EVENT_TIMER:
        return "tic to toc";
    case SN_EVENT_CALL:
        return "function";
    default:
        return "note";
    }
}

static void write_event(void *data, const SnEvent *event) {
    const SnTrace *trace = data;
    if (event->kind == SN_EVENT_CALL && event->seconds < shortest_call) {
        return;
    }
    bool has_own_name =
        event->kind == SN_EVENT_CALL || (event->kind == SN_EVENT_KERNEL && !event->source);
    fprintf(trace->file, ",\n{\"ph\":\"X\",\"pid\":1,\"tid\":%d,\"ts\":%.3f,\"dur\":%.3f",
            event->kind == SN_EVENT_TIMER ? TIMER_TRACK : PROGRAM_TRACK,
            1e6 * (event->start - trace->start), 1e6 * event->seconds);
    write_member(trace->file, "cat", category_of(event->kind));
    write_member(trace->file, "name", has_own_name ? event->name : category_of(event->kind));
    write_details(trace->file, event);
    fputc('}', trace->file);
}

static void name_track(FILE *file, int track, const char *name) {
    fprintf(
        file,
        "{\"ph\":\"M\",\"pid\":1,\"tid\":%d,\"name\":\"thread_name\",\"args\":{\"name\":\"%s\"}}",
        track, name);
}

void sn_trace_begin(SnTrace *trace, SnContext *context, FILE *file) {
    SnListener listener = {
        .kinds = ~(unsigned)SN_EVENT_LINE, .waits = true, .hear = write_event, .data = trace};
    *trace = (SnTrace){file, sn_seconds(), listener};
    fputs("{\"traceEvents\":[\n", file);
    name_track(file, PROGRAM_TRACK, "program");
    fputs(",\n", file);
    name_track(file, TIMER_TRACK, "timers");
    sn_context_listen(context, &trace->listener);
}

void sn_trace_end(SnTrace *trace, SnContext *context) {
    sn_context_stop_listening(context, &trace->listener);
    fputs("\n]}\n", trace->file);
}
