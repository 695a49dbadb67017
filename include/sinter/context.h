/* A context holds the devices, the engine and the last error. One thread uses it at a time;
 * separate contexts may run in separate threads. */
#ifndef SINTER_CONTEXT_H
#define SINTER_CONTEXT_H

#include <sinter/status.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SnContext SnContext;

typedef enum SnDeviceKind {
    SN_DEVICE_AUTO, /* the CPU, and a GPU for work that is large enough to pay for it */
    SN_DEVICE_CPU,
    SN_DEVICE_CUDA,
    SN_DEVICE_WEBGPU,
    SN_DEVICE_KIND_COUNT,
} SnDeviceKind;

/* All zeros gives the defaults. */
typedef struct SnOptions {
    SnDeviceKind device;
    int threads;      /* 0: one for each core */
    bool eager;       /* no fusion and no JIT: the reference mode */
    bool compile_all; /* fuse and compile even the smallest work, for tests */
    FILE *plan;       /* where to explain kernels and transfers, or NULL; borrowed until closing */
    bool single_precision; /* a GPU computes doubles as singles; not for SN_DEVICE_CPU */
} SnOptions;

/* Totals since the context opened. */
typedef struct SnStatistics {
    int64_t kernels_compiled;
    int64_t kernel_launches;
    int64_t bytes_to_device;
    int64_t bytes_to_host;
    int64_t peak_bytes;
    int64_t fallbacks;
    int64_t uploads;
    int64_t downloads;
} SnStatistics;

/* Such as "0.1.0". */
const char *sn_version(void);

/* "auto", "cpu", "cuda" or "webgpu". */
const char *sn_device_kind_name(SnDeviceKind kind);

/* `options` may be NULL. The caller closes `*context` even after a failure, when it serves only
 * for sn_context_message; without memory it is NULL, which both functions accept. */
SnStatus sn_context_open(const SnOptions *options, SnContext **context);

/* Everything that was made in the context must be closed first. */
void sn_context_close(SnContext *context);

/* Why the last call failed. The context owns the text, until the next call that uses it. */
const char *sn_context_message(const SnContext *context);

/* For callbacks: sets that message, and gives SN_ERROR. */
SnStatus sn_context_fail(SnContext *context, const char *message);

SnStatistics sn_context_statistics(const SnContext *context);

/* Starts a device and gives a line about it, which the context owns. For one that is missing it
 * gives SN_ERROR_DEVICE, and the message says what to install. */
SnStatus sn_context_describe_device(SnContext *context, SnDeviceKind kind,
                                    const char **description);

/* Makes the running script end with SN_INTERRUPTED. Safe from any thread or signal handler. */
void sn_context_interrupt(SnContext *context);

#ifdef __cplusplus
}
#endif

#endif
