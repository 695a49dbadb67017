/* When this folder moves elements itself. Anything else goes to the engine, so that it fuses. */
#ifndef SN_VALUE_DIRECT_H
#define SN_VALUE_DIRECT_H

#include "base/element.h"
#include "device/tuning.h"
#include "value/value.h"

static inline bool sn_is_direct_count(const SnContext *cx, int64_t count) {
    return count < SN_LAZY_ELEMENTS && !cx->settings.compile_all;
}

/* The elements of a numeric value if they lie ready on the host. Otherwise `data` is NULL. */
static inline SnElements sn_value_at_hand(const SnValue *value) {
    if (value->kind == SN_VALUE_SCALAR) {
        return (SnElements){value->type, &value->as};
    }
    if (value->kind != SN_VALUE_ARRAY || sn_array_prefers_gpu(value->as.array)) {
        return (SnElements){0};
    }
    return (SnElements){sn_array_type(value->as.array), sn_array_peek(value->as.array)};
}

static inline void sn_element_copy(void *to, int64_t to_offset, const void *from,
                                   int64_t from_offset, size_t size) {
    sn_copy_sized((char *)to + (size_t)to_offset * size,
                  (const char *)from + (size_t)from_offset * size, size);
}

/* Copies real elements of `size` bytes to complex ones, with imaginary parts of 0. */
static inline void sn_elements_widen(char *pairs, const void *reals, int64_t count, size_t size) {
    memset(pairs, 0, 2 * (size_t)count * size);
    for (int64_t i = 0; i < count; i++) {
        sn_element_copy(pairs, 2 * i, reals, i, size);
    }
}

#endif
