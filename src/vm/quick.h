/* Parts of the quick paths of instructions. A quick path either does all that the general step
 * would, without allocating or failing, or does nothing and gives false. */
#ifndef SN_VM_QUICK_H
#define SN_VM_QUICK_H

#include "vm/frame.h"

#include <math.h>
#include <string.h>

#define QUICK static inline __attribute__((always_inline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)

/* Up to here a double holds every integer. */
#define LARGEST_WHOLE 0x1p53

QUICK bool is_double(const SnValue *value) {
    return LIKELY(value->kind == SN_VALUE_SCALAR && value->type == SN_F64);
}

/* Logicals and chars act as doubles in arithmetic, comparisons and conditions. */
QUICK bool get_number(const SnValue *value, double *number) {
    if (is_double(value)) {
        *number = value->as.f64;
        return true;
    }
    *number = (double)(uint16_t)value->as.bits;
    return value->kind == SN_VALUE_SCALAR && (value->type == SN_BOOL || value->type == SN_CHAR);
}

QUICK bool get_truth(const SnValue *value, bool *truth) {
    if (LIKELY(value->kind == SN_VALUE_SCALAR && value->type == SN_BOOL)) {
        *truth = value->as.bits != 0;
        return true;
    }
    *truth = value->as.f64 != 0;
    return is_double(value) && !isnan(value->as.f64);
}

QUICK bool set_scalar(SnValue *result, SnType type, uint64_t bits) {
    if (!LIKELY(result->kind < SN_VALUE_ARRAY)) {
        return false;
    }
    result->kind = SN_VALUE_SCALAR;
    result->type = type;
    result->as.bits = bits;
    return true;
}

QUICK bool set_double(SnValue *result, double number) {
    return set_scalar(result, SN_F64, sn_value_double(number).as.bits);
}

QUICK bool set_logical(SnValue *result, bool truth) {
    return set_scalar(result, SN_BOOL, truth);
}

QUICK bool copy_scalar(SnValue *result, const SnValue *value) {
    return value->kind == SN_VALUE_SCALAR && set_scalar(result, value->type, value->as.bits);
}

QUICK bool get_whole(const SnValue *value, int64_t *whole) {
    if (!is_double(value) || !LIKELY(fabs(value->as.f64) <= LARGEST_WHOLE)) {
        return false;
    }
    *whole = (int64_t)value->as.f64;
    return LIKELY((double)*whole == value->as.f64);
}

/* Adding 2^52 leaves a whole number in the low bits, sooner than a conversion would. */
QUICK bool get_offset(const SnValue *subscript, int64_t extent, int64_t *offset) {
    const SnValue bias = sn_value_double(0x1p52);
    SnValue biased = sn_value_double(subscript->as.f64 + bias.as.f64);
    uint64_t from_zero = biased.as.bits - bias.as.bits - 1;
    *offset = (int64_t)from_zero;
    return is_double(subscript) && LIKELY(from_zero < (uint64_t)extent) &&
           LIKELY(biased.as.f64 - bias.as.f64 == subscript->as.f64);
}

QUICK bool load_element(SnValue *result, const SnArray *array, int64_t offset) {
    const void *elements = sn_array_peek(array);
    SnType type = sn_array_type(array);
    if (!LIKELY(elements)) {
        return false;
    }
    if (LIKELY(type == SN_F64)) {
        return set_double(result, ((const double *)elements)[offset]);
    }
    if (type == SN_BOOL) {
        return set_logical(result, ((const uint8_t *)elements)[offset]);
    }
    return !sn_type_is_complex(type) &&
           set_scalar(result, type, sn_scalar_load(type, elements, offset).as.words[0]);
}

QUICK bool store_element(const SnValue *value, SnType type, void *elements, int64_t offset) {
    if (LIKELY(type == SN_F64)) {
        double number = 0;
        if (!get_number(value, &number)) {
            return false;
        }
        ((double *)elements)[offset] = number;
    } else if (type == SN_BOOL) {
        bool truth = false;
        if (!get_truth(value, &truth)) {
            return false;
        }
        ((uint8_t *)elements)[offset] = truth;
    } else if (value->kind != SN_VALUE_SCALAR || value->type != type) {
        return false;
    } else {
        size_t size = sn_type_size(type);
        memcpy((char *)elements + (size_t)offset * size, &value->as, size);
    }
    return true;
}

/* Follows a quick path that has used up the array in register `index`. */
QUICK bool drop_if(bool dies, SnFrame *frame, int32_t index) {
    if (!LIKELY(!dies)) {
        sn_frame_drop(frame, index);
    }
    return true;
}

/* quick_chain.c: `s.a(i).b{k}(i, j, k)` and the like, where each subscript is one number. */
bool sn_quick_read(SnFrame *frame, const SnInstruction *at);
bool sn_quick_write(SnFrame *frame, const SnInstruction *at);

/* One field of a struct, or NULL. For reading it may be a plain property of an object. */
SnValue *sn_quick_field(SnValue *value, SnStep *step, bool writes);

#endif
