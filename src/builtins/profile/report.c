/* The profiler's report. */
#include "base/path.h"
#include "base/utf8.h"
#include "builtins/profile/profiler.h"
#include "vm/vm.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_LINES = 25,
    MOST_NOTED_LINES = 10, /* which are cheap themselves, as the head of a loop is */
    MOST_FUNCTIONS = 15,
    QUOTED_BYTES = 64
};

static const double least_share = 0.005;
static const double noted_share = 0.05; /* of a function whose notes are all worth showing */
static const char remark_indent[] = "                                      ";

typedef struct Report {
    const SnVm *vm;
    SnText *text;
    double seconds;
} Report;

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

static void quote(const Report *report, const SnProfiledLine *line) {
    const SnUnit *unit = sn_map_get(&report->vm->units, line->file, strlen(line->file));
    const char *source = sn_source_line(unit ? sn_text_string(&unit->text) : "", line->number);
    source += strspn(source, " \t");
    size_t length = strcspn(source, "\n");
    size_t shown = sn_utf8_cut(source, SN_MIN(length, QUOTED_BYTES));
    sn_text_printf(report->text, "  %.*s%s\n", (int)shown, source, shown < length ? " ..." : "");
}

static void print_remark(SnText *text, const SnRemark *remark) {
    sn_text_printf(text, "%s", remark_indent);
    if (remark->kind == SN_EVENT_NOTE) {
        sn_text_printf(text, "%s", remark->text);
    } else if (remark->kind == SN_EVENT_TRANSFER) {
        sn_text_printf(text, "%" PRId64 " transfer%s to %s", remark->count, plural(remark->count),
                       remark->text);
    } else if (remark->kind == SN_EVENT_KERNEL) {
        sn_text_printf(text, "%" PRId64 " call%s of %s, which does not fuse", remark->count,
                       plural(remark->count), remark->text);
    } else {
        sn_text_printf(text, "%" PRId64 " kernel%s, cut because %s", remark->count,
                       plural(remark->count), remark->text);
    }
    if (remark->cause) {
        sn_text_printf(text, " (at %s:%d)", sn_path_name(remark->cause->file),
                       remark->cause->number);
    }
    sn_text_printf(text, "\n");
}

static void print_line(const Report *report, const SnProfiledLine *line) {
    sn_text_printf(report->text, "%9.3f %5.1f%% %8.3f %10" PRId64 "  %s:%d", line->time.own,
                   100 * line->time.own / report->seconds, line->kernel_seconds, line->runs,
                   sn_path_name(line->file), line->number);
    quote(report, line);
    for (const SnRemark *remark = line->remarks; remark; remark = remark->next) {
        print_remark(report->text, remark);
    }
}

static bool has_weighty_note(const Report *report, const SnProfiledLine *line) {
    const SnRemark *remark = line->remarks;
    while (remark && remark->kind != SN_EVENT_NOTE) {
        remark = remark->next;
    }
    return remark && line->function && line->function->time.own >= noted_share * report->seconds;
}

static int descending(double first, double second) {
    return (first < second) - (first > second);
}

static int by_own_time(const void *a, const void *b) {
    return descending((*(SnProfiledLine *const *)a)->time.own,
                      (*(SnProfiledLine *const *)b)->time.own);
}

static int by_total_time(const void *a, const void *b) {
    return descending((*(SnProfiledFunction *const *)a)->time.total,
                      (*(SnProfiledFunction *const *)b)->time.total);
}

static void print_lines(const Report *report, SnProfiledLine **lines, size_t count) {
    qsort(lines, count, sizeof(SnProfiledLine *), by_own_time);
    sn_text_printf(report->text, "\n  seconds  share  kernels       runs  line\n");
    int noted = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_dear = i < MOST_LINES && lines[i]->time.own >= least_share * report->seconds;
        if (is_dear || (has_weighty_note(report, lines[i]) && noted++ < MOST_NOTED_LINES)) {
            print_line(report, lines[i]);
        }
    }
}

static void print_function(SnText *text, const SnProfiledFunction *function) {
    char own[32] = "";
    if (function->file) {
        snprintf(own, sizeof own, "%.3f", function->time.own);
    }
    sn_text_printf(text, "%9.3f %15s %10" PRId64 "  %s (%s)\n", function->time.total, own,
                   function->calls, function->name,
                   function->file ? sn_path_name(function->file) : "built in");
}

static void print_functions(const Report *report, SnProfiledFunction **functions, size_t count) {
    qsort(functions, count, sizeof(SnProfiledFunction *), by_total_time);
    sn_text_printf(report->text, "\n  seconds    in own lines      calls  function\n");
    for (size_t i = 0; i < count; i++) {
        const SnTimeSpent *time = &functions[i]->time;
        double weight = functions[i]->file ? time->own : time->total;
        if ((i < MOST_FUNCTIONS && time->total >= least_share * report->seconds) ||
            weight >= noted_share * report->seconds) {
            print_function(report->text, functions[i]);
        }
    }
}

SnStatus sn_profiler_report(SnProfiler *profiler, const SnVm *vm, SnText *text) {
    SnProfileRecords *records = &profiler->records;
    if (records->lacked_memory) {
        return sn_fail_memory(profiler->cx);
    }
    Report report = {vm, text, 0};
    for (size_t i = 0; i < records->lines.count; i++) {
        report.seconds += records->lines.items[i]->time.own;
    }
    if (report.seconds <= 0 || records->functions.count == 0) {
        sn_text_printf(text, "The profiler has seen no code run.\n");
        return sn_text_status(profiler->cx, text);
    }
    sn_text_printf(text,
                   "Profile of %.3f s, with %.3f s in %" PRId64 " kernel%s and %.3f s compiling\n",
                   report.seconds, records->kernel_seconds, records->launches,
                   plural(records->launches), records->compile_seconds);
    print_lines(&report, records->lines.items, records->lines.count);
    print_functions(&report, records->functions.items, records->functions.count);
    return sn_text_status(profiler->cx, text);
}
