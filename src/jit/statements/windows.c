#include "jit/statements/windows.h"

#include "value/direct.h"
#include "value/index.h"
#include "vm/quick.h"

/* Ranges stay below this, so that their arithmetic is exact in any type of index. */
enum {
    RANGE_LIMIT = 1 << 29
};

void sn_window_pack(SnWindow *window) {
    int64_t stride = 1;
    window->at.start = 0;
    for (int axis = 0; axis < SN_AXES; axis++) {
        window->at.strides[axis] = window->extents[axis] == 1 ? 0 : stride;
        stride *= window->extents[axis];
    }
}

static bool open_elements(SnValue array, SnWindow *window) {
    SnElements elements = sn_value_at_hand(&array);
    window->elements = elements.data;
    window->type = elements.type;
    return array.kind == SN_VALUE_ARRAY && elements.data && !sn_type_is_complex(elements.type);
}

static bool is_modest(int64_t number) {
    return llabs(number) < RANGE_LIMIT;
}

static void open_range(const SnArray *array, SnWindow *window) {
    SnSpan span;
    if (sn_array_head(array)->has_facts && sn_array_as_span(array, &span) &&
        is_modest(span.start) && is_modest(span.step * span.count)) {
        window->elements = NULL;
        window->at.start = span.start + 1;
        for (int axis = 0; axis < SN_AXES; axis++) {
            window->at.strides[axis] *= span.step;
        }
    }
}

bool sn_traced_open(SnTraced *traced) {
    if (traced->form != SN_TRACED_VALUE || traced->value.kind != SN_VALUE_ARRAY) {
        return true;
    }
    const SnShape *shape = sn_array_shape(traced->value.as.array);
    SnWindow *window = &traced->window;
    if (shape->rank > SN_AXES || shape->count < 2 || !open_elements(traced->value, window)) {
        return false;
    }
    for (int axis = 0; axis < SN_AXES; axis++) {
        window->extents[axis] = sn_extent(shape, axis);
    }
    sn_window_pack(window);
    open_range(traced->value.as.array, window);
    traced->form = SN_TRACED_WINDOW;
    return true;
}

static bool get_modest(SnValue value, int64_t *number) {
    return get_whole(&value, number) && is_modest(*number);
}

bool sn_window_of_range(SnValue first, SnValue step, SnValue limit, SnWindow *window) {
    int64_t start = 0;
    int64_t stride = 0;
    int64_t last = 0;
    if (!get_modest(first, &start) || !get_modest(step, &stride) || !get_modest(limit, &last) ||
        stride == 0) {
        return false;
    }
    int64_t count = (stride == 1 ? last - start : (last - start) / stride) + 1;
    *window = (SnWindow){NULL, SN_F64, {1, count, 1}, {start, {0, stride, 0}}};
    return count > 1;
}

bool sn_window_shift_range(SnWindow *range, SnValue distance, int sign) {
    int64_t shift = 0;
    if (!get_modest(distance, &shift) || !is_modest(range->at.start + sign * shift)) {
        return false;
    }
    range->at.start += sign * shift;
    return true;
}

static void swap_first_two(int64_t *numbers) {
    int64_t first = numbers[0];
    numbers[0] = numbers[1];
    numbers[1] = first;
}

bool sn_window_transpose(SnWindow *window) {
    swap_first_two(window->extents);
    swap_first_two(window->at.strides);
    return window->extents[2] == 1;
}

/* Positions count from 1 in a subscript, and from 0 in its span. */
static bool span_of(const SnTraced *subscript, int64_t extent, SnSpan *span) {
    if (subscript->form == SN_TRACED_VALUE) {
        *span = (SnSpan){0, 1, subscript->value.kind == SN_VALUE_COLON ? extent : 1};
        return subscript->value.kind == SN_VALUE_COLON
                   ? extent > 0
                   : get_offset(&subscript->value, extent, &span->start);
    }
    if (!sn_traced_is_range(subscript)) {
        return false;
    }
    const SnWindow *range = &subscript->window;
    int along = range->extents[0] == 1;
    *span = (SnSpan){range->at.start - 1, range->at.strides[along], range->extents[along]};
    int64_t last = span->start + span->step * (span->count - 1);
    return span->count == sn_window_count(range) && span->step != 0 &&
           (uint64_t)span->start < (uint64_t)extent && (uint64_t)last < (uint64_t)extent;
}

/* One range gives a vector's own orientation, and otherwise the range's. */
static bool orient(const SnShape *shape, const SnTraced *range, SnWindow *window) {
    bool is_vector = shape->count == shape->extents[0] || shape->count == shape->extents[1];
    bool is_row = is_vector ? shape->extents[0] == 1 : range->window.extents[0] == 1;
    return shape->rank == 2 && (!is_row || sn_window_transpose(window));
}

bool sn_window_of_slice(SnValue array, const SnTraced *const *subscripts, int count,
                        SnWindow *window) {
    *window = (SnWindow){.extents = {1, 1, 1}};
    if (!open_elements(array, window)) {
        return false;
    }
    const SnShape *shape = sn_array_shape(array.as.array);
    int64_t stride = 1;
    for (int axis = 0; axis < count; axis++) {
        int64_t extent =
            axis + 1 < count ? sn_extent(shape, axis) : sn_value_end(array, axis, count);
        SnSpan span;
        if (!span_of(subscripts[axis], extent, &span)) {
            return false;
        }
        window->extents[axis] = span.count;
        window->at.start += span.start * stride;
        window->at.strides[axis] = span.count == 1 ? 0 : span.step * stride;
        stride *= extent;
    }
    return count > 1 || subscripts[0]->form == SN_TRACED_VALUE ||
           orient(shape, subscripts[0], window);
}

bool sn_window_conform(SnWindow *window, const int64_t *extents) {
    SnWindow own = *window;
    int from = 0;
    for (int axis = 0; axis < SN_AXES; axis++) {
        window->extents[axis] = extents[axis];
        window->at.strides[axis] = 0;
        if (extents[axis] == 1) {
            continue;
        }
        while (from < SN_AXES && own.extents[from] == 1) {
            from++;
        }
        if (from == SN_AXES || own.extents[from] != extents[axis]) {
            return false;
        }
        window->at.strides[axis] = own.at.strides[from++];
    }
    return sn_window_count(window) == sn_window_count(&own);
}
