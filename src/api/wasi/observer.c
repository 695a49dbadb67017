/* Tells web/module/run.ts what happens during a run. */
#include "api/interpreter.h"
#include "base/wasi/host.h"

#include <sinter/events.h>
#include <sinter/figure.h>
#include <string.h>

_Static_assert(sizeof(SnMark) == 64 && sizeof(SnDrawing) == 40, "as web/module/figure.ts reads");

SN_IMPORT("run", "records") void sn_host_records(const void *bytes, size_t count);
SN_IMPORT("run", "note") void sn_host_note(const char *text);
SN_IMPORT("run", "compiled") void sn_host_compiled(double seconds);
SN_IMPORT("run", "segment") void sn_host_segment(int tic_line, int toc_line, double seconds);
SN_IMPORT("run", "line") void sn_host_line(int line); /* of the kernel that follows */
SN_IMPORT("run", "kernel")
void sn_host_kernel(const SnEvent *event, uint64_t id, const char *backend, const char *device,
                    const char *reason, double seconds);
SN_IMPORT("run", "figure") /* gives the scale of the drawing that it wants, or 0 */
double sn_host_figure(SnFigureEvent event, int number, int serial, bool is_visible);
SN_IMPORT("run", "drawing") void sn_host_drawing(const SnDrawing *drawing);

/* It lasts as long as the instance. */
typedef struct Observer {
    SnInterpreter *interpreter;
    SnListener listener;
    const char *script;
} Observer;

static bool send_records(void *runtime, const void *bytes, size_t count) {
    (void)runtime;
    sn_host_records(bytes, count);
    return true;
}

/* The layout may wait for a GPU, which it could not do inside a call from JavaScript. */
static SnStatus send_figure(const SnFigureNotice *notice, void *data) {
    (void)data;
    double scale =
        sn_host_figure(notice->event, notice->number, notice->serial, notice->is_visible);
    if (scale > 0) {
        SnDrawing drawing;
        SN_TRY(sn_figure_draw(notice->figure, scale, &drawing));
        sn_host_drawing(&drawing);
    }
    return SN_OK;
}

static void send_kernel(const Observer *observer, const SnEvent *event) {
    for (int i = 0; i < event->line_count; i++) {
        if (event->lines[i].file && strcmp(event->lines[i].file, observer->script) == 0) {
            sn_host_line(event->lines[i].line);
        }
    }
    sn_host_kernel(event, event->kernel_id, event->name, event->device, event->reason,
                   event->seconds);
}

static void hear(void *observer, const SnEvent *event) {
    switch (event->kind) {
    case SN_EVENT_KERNEL:
        send_kernel(observer, event);
        break;
    case SN_EVENT_COMPILE:
        sn_host_compiled(event->seconds);
        break;
    case SN_EVENT_TIMER:
        sn_host_segment(event->lines[0].line, event->lines[1].line, event->seconds);
        break;
    default:
        sn_host_note(event->reason);
    }
}

SN_EXPORT("open_observer")
SnStatus sn_wasm_open_observer(SnInterpreter *interpreter, Observer **observer) {
    *observer = SN_NEW(interpreter->cx, Observer);
    SN_TRY(sn_status_of(interpreter->cx, *observer));
    (*observer)->interpreter = interpreter;
    return sn_interpreter_observe_figures(interpreter, send_figure, NULL);
}

/* `script` is borrowed until it stops. */
SN_EXPORT("observe")
void sn_wasm_observe(Observer *observer, const char *script, bool kernels, bool notes,
                     bool records) {
    unsigned kinds = SN_EVENT_COMPILE | SN_EVENT_TIMER | (kernels ? SN_EVENT_KERNEL : 0) |
                     (notes ? SN_EVENT_NOTE : 0);
    observer->listener = (SnListener){.kinds = kinds, .hear = hear, .data = observer};
    observer->script = script;
    observer->interpreter->vm->runtime.write_records = records ? send_records : NULL;
    sn_context_listen(observer->interpreter->cx, &observer->listener);
}

SN_EXPORT("stop_observing") void sn_wasm_stop_observing(Observer *observer) {
    observer->interpreter->vm->runtime.write_records = NULL;
    observer->interpreter->cx->interrupted = false; /* it came too late for this run */
    sn_context_stop_listening(observer->interpreter->cx, &observer->listener);
}
