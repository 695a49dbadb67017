#include "base/scope.h"

#include "base/memory.h"
#include "base/slabs.h"

void *sn_defer(SnContext *cx, void *resource, SnRelease *release) {
    if (!resource) {
        return NULL;
    }
    if (cx->cleanup_count == cx->cleanup_capacity &&
        sn_reserve(cx, &cx->cleanups, &cx->cleanup_capacity, cx->cleanup_count + 1,
                   sizeof(SnCleanup)) != SN_OK) {
        release(cx, resource);
        return NULL;
    }
    cx->cleanups[cx->cleanup_count++] = (SnCleanup){release, resource};
    return resource;
}

void *sn_scratch(SnContext *cx, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX) {
        sn_fail_memory(cx);
        return NULL;
    }
    return sn_defer(cx, sn_slab_take(cx, bytes), sn_slab_give);
}
