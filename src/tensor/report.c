#include "tensor/report.h"

#include "device/tuning.h"

#include <string.h>

typedef struct SnKernelSource {
    const SnTier *tier;
    const SnKernel *kernel;
} SnKernelSource;

char *sn_event_code(const SnEvent *event) {
    const SnKernelSource *source = event->source;
    SnText text = {0};
    if (source && source->tier->backend->print) {
        source->tier->backend->print(source->tier->device, source->kernel, &text);
    } else if (source) {
        sn_kernel_print(source->kernel, &text);
    }
    if (text.failed) {
        sn_text_free(&text);
    }
    return text.bytes;
}

/* Each operation counts for something, so that no line of a kernel goes free. */
static double weight_of(const SnTerm *term) {
    const SnArray *node = term->node;
    const SnArray *visited = term->key.formula.kind == SN_NODE_REDUCE ? node->operands[0] : node;
    double cost = 1 + sn_formula_cost(term->key.formula, (SnType)term->key.type);
    return cost * (double)visited->head.shape.count +
           (term->key.is_output ? SN_MEMORY_COST * (double)node->head.shape.count : 0);
}

static int by_place(const void *a, const void *b) {
    const SnSourceLine *first = a;
    const SnSourceLine *second = b;
    int order = first->file == second->file ? 0 : strcmp(first->file, second->file);
    return order ? order : first->line - second->line;
}

/* Partial results are no terms, so the first pass over a stored array computes none. */
static bool only_starts_reductions(const SnKernelReport *report) {
    for (size_t i = 0; i < report->segment->terms.count; i++) {
        if (report->step->computes[i] && sn_node_is_pending(report->segment->terms.items[i].node)) {
            return false;
        }
    }
    return true;
}

/* Fills `lines`, which has room for each term, with those that the kernel computes part of. */
static int list_lines(const SnKernelReport *report, SnSourceLine *lines) {
    bool is_partial = only_starts_reductions(report);
    size_t found = 0;
    double total = 0;
    for (size_t i = 0; i < report->segment->terms.count; i++) {
        const SnTerm *term = &report->segment->terms.items[i];
        SnSite site = term->node->site;
        bool is_computed =
            is_partial ? term->key.formula.kind == SN_NODE_REDUCE : report->step->computes[i];
        if (is_computed && sn_node_is_pending(term->node) && site.file) {
            lines[found] = (SnSourceLine){site.file, site.line, weight_of(term)};
            total += lines[found++].share;
        }
    }
    qsort(lines, found, sizeof *lines, by_place);
    int count = 0;
    for (size_t i = 0; i < found; i++) {
        double share = lines[i].share / SN_MAX(total, 1);
        if (count == 0 || by_place(&lines[count - 1], &lines[i]) != 0) {
            lines[count++] = (SnSourceLine){lines[i].file, lines[i].line, 0};
        }
        lines[count - 1].share += share;
    }
    return count;
}

/* Adds the tier and the lines. Without memory it has no lines. */
static void tell(const SnKernelReport *report, SnEvent event) {
    SnSourceLine *lines = malloc(report->segment->terms.count * sizeof *lines);
    event.name = report->tier.backend->name;
    event.device = report->tier.device->name;
    event.origin = report->tier.origin;
    event.lines = lines;
    event.line_count = lines ? list_lines(report, lines) : 0;
    sn_tell(report->run->cx, &event);
    free(lines);
}

static SnStatus await(SnDevice *device) {
    return device->cx->times_kernels ? device->api->finish(device) : SN_OK;
}

void sn_report_begin(SnKernelReport *report) {
    report->began = sn_event_start(report->run->cx, SN_EVENT_KERNEL | SN_EVENT_COMPILE);
}

void sn_report_chosen(const SnKernelReport *report) {
    if (report->tier.is_new && sn_is_heard(report->run->cx, SN_EVENT_COMPILE)) {
        tell(report, (SnEvent){.kind = SN_EVENT_COMPILE,
                               .start = report->began,
                               .seconds = sn_seconds() - report->began});
    }
}

SnStatus sn_report_launching(SnKernelReport *report) {
    if (sn_is_heard(report->run->cx, SN_EVENT_KERNEL)) {
        SN_TRY(await(report->tier.device));
        report->launched = sn_seconds();
    }
    return SN_OK;
}

SnStatus sn_report_end(const SnKernelReport *report) {
    if (!sn_is_heard(report->run->cx, SN_EVENT_KERNEL)) {
        return SN_OK;
    }
    SN_TRY(await(report->tier.device));
    const SnStep *step = report->step;
    SnKernelSource source = {&report->tier, sn_program_kernel(step->program)};
    SnEvent event = {.kind = SN_EVENT_KERNEL,
                     .start = report->launched,
                     .seconds = sn_seconds() - report->launched,
                     .reason = step->cut ? step->cut : report->run->reason,
                     .trips = report->segment->trips,
                     .is_sweep = step->header.state_count > 0,
                     .preparation = report->launched - report->began,
                     .source = &source};
    event.kernel_id = sn_hash(source.kernel, sn_kernel_bytes(source.kernel));
    for (int i = 0; i < step->header.buffer_count; i++) {
        event.bytes += (int64_t)step->bindings[i].bytes;
    }
    tell(report, event);
    return SN_OK;
}

SnStatus sn_report_algorithm(SnDevice *device, const char *name, double began, double bytes) {
    SnContext *cx = device->cx;
    cx->counters.kernel_launches++;
    if (sn_is_heard(cx, SN_EVENT_KERNEL)) {
        SN_TRY(await(device));
        sn_tell_ended(cx, cx->site,
                      &(SnEvent){.kind = SN_EVENT_KERNEL,
                                 .start = began,
                                 .name = name,
                                 .reason = "it does not fuse",
                                 .device = device->name,
                                 .origin = "precompiled",
                                 .bytes = (int64_t)bytes});
    }
    return SN_OK;
}
