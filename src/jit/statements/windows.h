/* Arrays, ranges and slices as windows. Each function gives false for what is not one, or is an
 * error, and the VM then sees to that. */
#ifndef SN_JIT_STATEMENTS_WINDOWS_H
#define SN_JIT_STATEMENTS_WINDOWS_H

#include "jit/statements/readings.h"

/* A value as tracing knows it. */
typedef enum SnTracedForm {
    SN_TRACED_VALUE, /* borrowed */
    SN_TRACED_WINDOW,
    SN_TRACED_PIECE, /* of the expression; `window` has its type and extents */
} SnTracedForm;

typedef struct SnTraced {
    SnTracedForm form;
    uint8_t piece;
    SnReading *reading; /* whose scalar or elements these are, or NULL */
    SnValue value;
    SnWindow window;
} SnTraced;

static inline void sn_traced_set(SnTraced *traced, SnValue computed) {
    traced->form = SN_TRACED_VALUE;
    traced->reading = NULL;
    traced->value = computed;
}

static inline bool sn_traced_is_scalar(const SnTraced *traced) {
    return traced->form == SN_TRACED_VALUE && traced->value.kind == SN_VALUE_SCALAR;
}

static inline bool sn_traced_is_numeric(const SnTraced *traced) {
    return traced->form != SN_TRACED_VALUE || sn_traced_is_scalar(traced);
}

static inline SnType sn_traced_type(const SnTraced *traced) {
    return traced->form == SN_TRACED_VALUE ? traced->value.type : traced->window.type;
}

static inline bool sn_traced_is_range(const SnTraced *traced) {
    return traced->form == SN_TRACED_WINDOW && !traced->window.elements;
}

/* Gives a window the strides of an array with its extents. */
void sn_window_pack(SnWindow *window);

/* Turns the value of an array into its window. Others are left as they are. */
bool sn_traced_open(SnTraced *traced);

bool sn_window_of_range(SnValue first, SnValue step, SnValue limit, SnWindow *window);
bool sn_window_shift_range(SnWindow *range, SnValue distance, int sign);
bool sn_window_transpose(SnWindow *window);

/* `array(subscripts)`, where each is a number, a colon, or a range that has been opened. */
bool sn_window_of_slice(SnValue array, const SnTraced *const *subscripts, int count,
                        SnWindow *window);

/* Gives the window of an assignment the extents of the value, if they conform. */
bool sn_window_conform(SnWindow *window, const int64_t *extents);

#endif
