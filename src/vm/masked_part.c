#include "vm/masked_part.h"

#include "tensor/masked_work.h"

#include <math.h>

enum {
    WIDEST_PART = 8 /* with more elements to each of the mask's, a sparse mask is better counted */
};

static const SnValue *subscript_at(const SnFrame *frame, int place) {
    return sn_frame_value(frame, frame->at->chain->operands[place].index);
}

/* The place of a mask among the subscripts, or -1. */
static int find_mask(const SnFrame *frame) {
    for (int place = 0; place < frame->at->chain->operand_count; place++) {
        const SnValue *subscript = subscript_at(frame, place);
        if (subscript->kind == SN_VALUE_ARRAY && sn_is_lazy_mask(frame->cx, subscript->as.array)) {
            return place;
        }
    }
    return -1;
}

/* The array that the subscripts belong to, or NULL. */
static const SnValue *find_base(const SnFrame *frame, int32_t variable) {
    const SnChain *chain = frame->at->chain;
    const SnValue *value = sn_frame_value(frame, variable);
    for (int32_t i = 0; value && i + 1 < chain->step_count; i++) {
        bool is_record = value->kind == SN_VALUE_STRUCT && sn_value_count(*value) == 1;
        int64_t field = is_record ? sn_struct_find(*value, chain->steps[i].field) : -1;
        value = field < 0 ? NULL : &sn_container_items(*value)[field];
    }
    return value && value->kind == SN_VALUE_ARRAY ? value : NULL;
}

static bool is_line_along(const SnShape *shape, int dim) {
    return shape->rank == 2 && shape->extents[dim] == shape->count;
}

static void find_linear_part(SnArray *array, SnArray *mask, SnMaskedPart *part) {
    const SnShape *shape = sn_array_shape(array);
    const SnShape *mask_shape = sn_array_shape(mask);
    int dim = is_line_along(shape, 1);
    if (is_line_along(shape, dim) && mask_shape->count == shape->count) {
        *part = (SnMaskedPart){array, mask, dim};
    } else if (sn_shape_equal(shape, mask_shape)) {
        *part = (SnMaskedPart){array, mask, SN_EVERY_DIM};
    }
}

static bool find_span(const SnValue *subscript, int64_t extent, SnSpan *span) {
    if (subscript->kind == SN_VALUE_COLON) {
        *span = (SnSpan){0, 1, extent};
        return extent > 0;
    }
    double position = sn_value_is_double(*subscript) ? subscript->as.f64 : 0;
    bool is_inside = position >= 1 && position <= (double)extent && position == floor(position);
    *span = (SnSpan){is_inside ? (int64_t)position - 1 : 0, 1, 1};
    return is_inside;
}

SnStatus sn_frame_find_part(SnFrame *frame, int32_t variable, SnMaskedPart *part) {
    int place = find_mask(frame);
    const SnValue *base = place < 0 ? NULL : find_base(frame, variable);
    if (!base) {
        return SN_OK;
    }
    SnArray *mask = subscript_at(frame, place)->as.array;
    const SnShape *shape = sn_value_shape(*base);
    int count = frame->at->chain->operand_count;
    if (count == 1) {
        find_linear_part(base->as.array, mask, part);
        return SN_OK;
    }
    bool suits = count == shape->rank && shape->extents[place] == sn_array_count(mask);
    SnSpan spans[SN_MAX_RANK];
    int64_t width = 1;
    for (int dim = 0; suits && dim < count; dim++) {
        const SnValue *subscript = dim == place ? &SN_COLON : subscript_at(frame, dim);
        suits = find_span(subscript, shape->extents[dim], &spans[dim]);
        width *= dim == place ? 1 : spans[dim].count;
    }
    if (!suits || width > WIDEST_PART) {
        return SN_OK;
    }
    *part = (SnMaskedPart){sn_array_slice(frame->cx, base->as.array, spans), mask, place};
    return sn_status_of(frame->cx, part->whole);
}

bool sn_parts_go_together(SnMaskedPart a, SnMaskedPart b) {
    return a.dim == b.dim && sn_arrays_are_alike(a.mask, b.mask) &&
           sn_shapes_are_compatible(sn_array_shape(a.whole), sn_array_shape(b.whole));
}

bool sn_expands_to_part(SnValue value, SnMaskedPart part) {
    int64_t count = sn_value_is_array(value) ? sn_value_count(value) : 0;
    if (count <= 1 || count > WIDEST_PART || part.dim == SN_EVERY_DIM) {
        return count == 1;
    }
    return sn_extent(sn_value_shape(value), part.dim) == 1 &&
           sn_shapes_are_compatible(sn_value_shape(value), sn_array_shape(part.whole));
}

SnArray *sn_part_mask(SnContext *cx, SnMaskedPart part) {
    return part.dim == SN_EVERY_DIM ? part.mask : sn_array_along(cx, part.mask, part.dim);
}
