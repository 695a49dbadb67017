#include "base/context.h"

#include "base/scope.h"
#include "base/slabs.h"
#include "base/threads.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void sn_context_close_base(SnContext *cx) {
    sn_scope_close(cx, 0);
    free(cx->cleanups);
    sn_slabs_free(cx);
    sn_threads_stop(cx);
    sn_error_clear(cx);
}

void sn_error_clear(SnContext *cx) {
    free(cx->error.identifier);
    free(cx->error.message);
    cx->error = (SnError){0};
}

SnError sn_error_take(SnContext *cx) {
    SnError standing = cx->error;
    cx->error = (SnError){0};
    return standing;
}

void sn_error_restore(SnContext *cx, SnError standing) {
    sn_error_clear(cx);
    cx->error = standing;
}

SnStatus sn_fail_memory(SnContext *cx) {
    sn_error_clear(cx);
    cx->error = (SnError){.status = SN_ERROR_MEMORY, .site = cx->site};
    return SN_ERROR_MEMORY;
}

/* The arguments may point into the error that this one replaces. */
static SnStatus record_error(SnContext *cx, SnStatus status, const char *identifier,
                             const char *format, va_list arguments) {
    SnError error = {.status = status, .site = cx->site, .identifier = strdup(identifier)};
    if (!error.identifier || vasprintf(&error.message, format, arguments) < 0) {
        free(error.identifier);
        return sn_fail_memory(cx);
    }
    sn_error_clear(cx);
    cx->error = error;
    return status;
}

SnStatus sn_fail(SnContext *cx, const char *identifier, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    SnStatus status = record_error(cx, SN_ERROR, identifier, format, arguments);
    va_end(arguments);
    return status;
}

SnStatus sn_fail_device(SnContext *cx, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    SnStatus status = record_error(cx, SN_ERROR_DEVICE, "Sinter:device", format, arguments);
    va_end(arguments);
    return status;
}

SnStatus sn_check_interrupt(SnContext *cx) {
    if (!atomic_load_explicit(&cx->interrupted, memory_order_relaxed)) {
        return SN_OK;
    }
    atomic_store(&cx->interrupted, false);
    sn_fail(cx, "Sinter:interrupted", "Interrupted.");
    cx->error.status = SN_INTERRUPTED;
    return SN_INTERRUPTED;
}

const char *sn_error_identifier(const SnContext *cx) {
    if (cx->error.identifier) {
        return cx->error.identifier;
    }
    return cx->error.status == SN_ERROR_MEMORY ? "MATLAB:nomem" : "";
}

const char *sn_error_message(const SnContext *cx) {
    if (cx->error.message) {
        return cx->error.message;
    }
    return cx->error.status == SN_ERROR_MEMORY ? "Out of memory." : "";
}

double sn_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
