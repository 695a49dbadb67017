/* The state that every layer shares. One thread uses a context at a time. */
#ifndef SN_BASE_CONTEXT_H
#define SN_BASE_CONTEXT_H

#include <sinter/events.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define SN_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define SN_MIN(a, b) ((a) < (b) ? (a) : (b))
#define SN_MAX(a, b) ((a) > (b) ? (a) : (b))
#define SN_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

static inline int64_t sn_divide_up(int64_t count, int64_t divisor) {
    return (count + divisor - 1) / divisor;
}

/* Returns from the calling function if `call` fails. */
#define SN_TRY(call)                     \
    do {                                 \
        SnStatus sn_try_status = (call); \
        if (sn_try_status != SN_OK) {    \
            return sn_try_status;        \
        }                                \
    } while (0)

/* A place in a script. `file` lives as long as the context, and is NULL outside scripts. */
typedef struct SnSite {
    const char *file;
    int32_t line;
    int32_t column;
} SnSite;

typedef struct SnError {
    SnStatus status;
    SnSite site;      /* for deferred work, where it was recorded and not where it ran */
    char *identifier; /* read both through sn_error_identifier and sn_error_message */
    char *message;
    const void *calls; /* for deferred work: what `note_calls` gave when it was recorded */
    bool is_traced;    /* the language has noted the call stack */
} SnError;

typedef enum SnPlacement {
    SN_PLACE_AUTO,
    SN_PLACE_CPU,
    SN_PLACE_CUDA,
    SN_PLACE_WEBGPU,
} SnPlacement;

/* When SN_PLACE_AUTO takes a GPU. */
typedef enum SnAutoRule {
    SN_GPU_IF_IT_PAYS,
    SN_GPU_IF_ASKED,   /* by gpuArray */
    SN_GPU_IF_PRESENT, /* for all but small work */
} SnAutoRule;

typedef struct SnSettings {
    SnPlacement placement;
    SnAutoRule auto_rule;
    int gpu_number;   /* which of several, counted round */
    int threads;      /* 0: one for each core */
    bool eager;       /* no fusion and no JIT: the reference mode */
    bool compile_all; /* fuse and compile even the smallest work, so that tests reach every tier */
    bool single_precision; /* a GPU may compute doubles as singles */
} SnSettings;

static inline bool sn_settings_name_gpu(const SnSettings *settings) {
    return settings->placement == SN_PLACE_CUDA || settings->placement == SN_PLACE_WEBGPU;
}

typedef struct SnCounters {
    int64_t kernels_compiled;
    int64_t kernel_launches;
    int64_t bytes_to_device;
    int64_t bytes_to_host;
    int64_t uploads;
    int64_t downloads;
    int64_t live_bytes;
    int64_t peak_bytes;
    int64_t fallbacks;
} SnCounters;

enum {
    SN_SLAB_SIZES = 32
};

struct SnContext {
    SnSettings settings;
    SnCounters counters;
    SnError error;
    SnSite site; /* the expression that is running */
    /* Optional: the language's lasting note of the calls that led to `site`, or NULL. */
    const void *(*note_calls)(void *language);
    void *language;
    atomic_bool interrupted;
    bool outlasts_interrupts; /* the variables are wanted after one, so it may cost memory */
    SnListener *listeners;    /* base/events.h */
    SnListener plan;
    unsigned heard_kinds;
    bool times_kernels;
    struct SnCleanup *cleanups; /* base/scope.h */
    size_t cleanup_count;
    size_t cleanup_capacity;
    struct SnSlab *slabs[SN_SLAB_SIZES]; /* base/slabs.h */
    struct SnSlab *spare_slab;
    int64_t slab_count;
    struct SnThreads *threads; /* base/threads.h; started on first use */
    struct SnDevices *devices; /* device/device.h */
    struct SnEngine *engine;   /* tensor/engine.h */
};

/* Releases what `base` keeps in the context. Upper layers close their parts first. */
void sn_context_close_base(SnContext *cx);

/* Records an error at the current site and returns SN_ERROR. `identifier` is as in MATLAB. */
SnStatus sn_fail(SnContext *cx, const char *identifier, const char *format, ...) SN_PRINTF(3);
SnStatus sn_fail_device(SnContext *cx, const char *format, ...) SN_PRINTF(2);
SnStatus sn_fail_memory(SnContext *cx);
void sn_error_clear(SnContext *cx);

/* Calls are composed, and may go on after one has failed. So an attempt whose own failure is of no
 * account takes the standing error out before it, and puts that back in place of its own. */
SnError sn_error_take(SnContext *cx);
void sn_error_restore(SnContext *cx, SnError standing);
const char *sn_error_identifier(const SnContext *cx);
const char *sn_error_message(const SnContext *cx);

/* SN_INTERRUPTED, once, if another thread has set `interrupted`. */
SnStatus sn_check_interrupt(SnContext *cx);

/* A function that returns a pointer gives NULL on failure. This is the status of such a call. */
static inline SnStatus sn_status_of(const SnContext *cx, const void *result) {
    if (result) {
        return SN_OK;
    }
    return cx->error.status != SN_OK ? cx->error.status : SN_ERROR;
}

/* Whether anyone listens to one of these SnEventKind bits. */
static inline bool sn_is_heard(const SnContext *cx, unsigned kinds) {
    return cx->heard_kinds & kinds;
}

/* A note for --plan. With a site, the profiler also shows it at that line. */
void sn_explain(SnContext *cx, const char *format, ...) SN_PRINTF(2);
void sn_explain_at(SnContext *cx, SnSite site, const char *format, ...) SN_PRINTF(3);

/* A monotonic clock, for reports only: no decision may depend on it. */
double sn_seconds(void);

#endif
