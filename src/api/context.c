/* Opens contexts. Nothing here needs the language. */
#include "api/drivers.h"
#include "base/events.h"
#include "tensor/engine.h"

#include <sinter/context.h>
#include <stdlib.h>

const char *sn_version(void) {
    return SN_VERSION;
}

const char *sn_device_kind_name(SnDeviceKind kind) {
    static const char *const names[SN_DEVICE_KIND_COUNT] = {
        [SN_DEVICE_AUTO] = "auto",
        [SN_DEVICE_CPU] = "cpu",
        [SN_DEVICE_CUDA] = "cuda",
        [SN_DEVICE_WEBGPU] = "webgpu",
    };
    return (unsigned)kind < SN_DEVICE_KIND_COUNT ? names[kind] : "unknown";
}

static SnStatus fail_unbuilt(SnContext *cx, SnDeviceKind kind) {
    return sn_fail_device(cx, "This version of Sinter has no %s device. Use cpu, cuda or webgpu.",
                          sn_device_kind_name(kind));
}

static SnStatus configure(SnContext *cx, const SnOptions *options) {
    static const SnPlacement placements[] = {
        [SN_DEVICE_AUTO] = SN_PLACE_AUTO,
        [SN_DEVICE_CPU] = SN_PLACE_CPU,
        [SN_DEVICE_CUDA] = SN_PLACE_CUDA,
        [SN_DEVICE_WEBGPU] = SN_PLACE_WEBGPU,
    };
    if ((size_t)options->device >= SN_COUNT_OF(placements)) {
        return fail_unbuilt(cx, options->device);
    }
    if (options->threads < 0) {
        return sn_fail(cx, "Sinter:options", "The number of threads must not be negative.");
    }
    if (options->single_precision && options->device == SN_DEVICE_CPU) {
        return sn_fail(cx, "Sinter:options",
                       "Single precision is for a GPU: the CPU keeps doubles.");
    }
    cx->settings = (SnSettings){.placement = placements[options->device],
                                .threads = options->threads,
                                .eager = options->eager,
                                .compile_all = options->compile_all,
                                .single_precision = options->single_precision};
    if (options->plan) {
        cx->plan = sn_plan_listener(options->plan);
        sn_context_listen(cx, &cx->plan);
    }
    return SN_OK;
}

SnStatus sn_context_open(const SnOptions *options, SnContext **context) {
    SnContext *cx = *context = calloc(1, sizeof *cx);
    if (!cx) {
        return SN_ERROR_MEMORY;
    }
    SN_TRY(configure(cx, options ? options : &(SnOptions){0}));
    return sn_engine_open(cx, &sn_drivers);
}

void sn_context_close(SnContext *context) {
    if (context) {
        sn_scope_close(context, 0);
        sn_engine_close(context);
        sn_context_close_base(context);
        free(context);
    }
}

const char *sn_context_message(const SnContext *context) {
    return context ? sn_error_message(context) : "Out of memory.";
}

SnStatus sn_context_fail(SnContext *context, const char *message) {
    return sn_fail(context, "Sinter:host", "%s", message);
}

SnStatistics sn_context_statistics(const SnContext *context) {
    const SnCounters *counters = &context->counters;
    return (SnStatistics){.kernels_compiled = counters->kernels_compiled,
                          .kernel_launches = counters->kernel_launches,
                          .bytes_to_device = counters->bytes_to_device,
                          .bytes_to_host = counters->bytes_to_host,
                          .peak_bytes = counters->peak_bytes,
                          .fallbacks = counters->fallbacks,
                          .uploads = counters->uploads,
                          .downloads = counters->downloads};
}

SnStatus sn_context_describe_device(SnContext *context, SnDeviceKind kind,
                                    const char **description) {
    if (kind <= SN_DEVICE_AUTO || kind >= SN_DEVICE_KIND_COUNT) {
        return fail_unbuilt(context, kind);
    }
    SnTarget target = kind == SN_DEVICE_CUDA ? SN_TARGET_CUDA : SN_TARGET_WEBGPU;
    const char *line =
        kind == SN_DEVICE_CPU ? sn_cpu(context)->description : sn_gpu_description(context, target);
    *description = line ? line : "";
    return sn_status_of(context, line);
}

void sn_context_interrupt(SnContext *context) {
    atomic_store(&context->interrupted, true);
}
