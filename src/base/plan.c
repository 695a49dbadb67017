/* The lines that --plan prints. */
#include "base/events.h"
#include "base/path.h"

#include <inttypes.h>
#include <string.h>

static void print_lines(FILE *file, const SnEvent *event) {
    for (int i = 0; i < event->line_count; i++) {
        const SnSourceLine *line = &event->lines[i];
        if (i > 0 && line->file == line[-1].file) {
            fprintf(file, ",%d", line->line);
        } else {
            fprintf(file, " %s:%d", sn_path_name(line->file), line->line);
        }
    }
}

static void print_kernel(FILE *file, const SnEvent *event) {
    fputs("kernel", file);
    print_lines(file, event);
    if (event->trips > 0) {
        fprintf(file, " (%" PRId64 " %s)", event->trips, event->is_sweep ? "sweeps" : "trips");
    }
    fprintf(file, ": %s/%s, %s, %.3f ms", event->device, event->name, event->origin,
            1e3 * event->seconds);
    if (event->source) {
        fprintf(file, " (and %.3f ms to prepare)", 1e3 * event->preparation);
    }
    fprintf(file, ", %" PRId64 " bytes; cut because %s\n", event->bytes, event->reason);
}

static void print_event(void *file, const SnEvent *event) {
    int line = event->line_count > 0 ? event->lines->line : 0;
    if (event->kind == SN_EVENT_KERNEL) {
        print_kernel(file, event);
    } else if (event->kind == SN_EVENT_TRANSFER) {
        fprintf(file, "transfer: %" PRId64 " bytes to %s, %s (line %d)\n", event->bytes,
                event->device, event->reason, line);
    } else if (line > 0) {
        fprintf(file, "line %d: %s\n", line, event->reason);
    } else {
        fprintf(file, "%s\n", event->reason);
    }
}

SnListener sn_plan_listener(FILE *file) {
    return (SnListener){.kinds = SN_EVENT_KERNEL | SN_EVENT_TRANSFER | SN_EVENT_NOTE,
                        .waits = true,
                        .hear = print_event,
                        .data = file};
}
