#include "jit/statements/readings.h"

#include "value/direct.h"
#include "vm/quick.h"

static inline SnValue *find(const SnFrame *frame, SnSource source) {
    SnValue *value = sn_frame_value(frame, source.index);
    if (!source.chain) {
        bool is_call = !sn_variable_exists(frame->registers[source.index]) &&
                       sn_frame_is_name(frame, source.index);
        return is_call ? &frame->routine->links[source.index]->constant : value;
    }
    int32_t step_count = source.chain->step_count;
    for (int32_t i = 0; value && i < step_count; i++) {
        SnStep *step = &source.chain->steps[i];
        if (step->kind == SN_NODE_FIELD) {
            value = sn_quick_field(value, step, source.is_written);
        } else if (step->kind != SN_NODE_PARENS || step->count == 0 || i + 1 < step_count) {
            return NULL;
        }
    }
    return value;
}

SnValue *sn_source_find(const SnFrame *frame, SnSource source) {
    return find(frame, source);
}

static inline SnSpan range_of(const SnArray *array) {
    SnSpan span = {0};
    if (sn_array_head(array)->has_facts) {
        sn_array_as_span(array, &span);
    }
    return span;
}

void sn_reading_make(SnReading *reading, SnSource source, SnValue value) {
    reading->source = source;
    reading->piece = SN_NO_PIECE;
    reading->value = value;
    if (value.kind == SN_VALUE_ARRAY) {
        const SnShape *shape = sn_array_shape(value.as.array);
        reading->value.type = sn_array_type(value.as.array);
        reading->rank = shape->rank;
        for (int axis = 0; axis < SN_AXES; axis++) {
            reading->extents[axis] = sn_extent(shape, axis);
        }
        reading->range = range_of(value.as.array);
    }
}

static bool array_fits(const SnReading *reading, const SnArray *array) {
    const SnShape *shape = sn_array_shape(array);
    SnSpan range = range_of(array);
    return shape->rank == reading->rank && shape->rank <= SN_AXES &&
           shape->extents[0] == reading->extents[0] && shape->extents[1] == reading->extents[1] &&
           sn_extent(shape, 2) == reading->extents[2] && range.count == reading->range.count &&
           range.start == reading->range.start && range.step == reading->range.step;
}

bool sn_reading_renew(const SnFrame *frame, const SnReading *reading, SnExpression *expression) {
    const SnValue *value = find(frame, reading->source);
    if (!value || value->kind != reading->value.kind) {
        return false;
    }
    if (value->kind == SN_VALUE_ARRAY) {
        SnElements elements = sn_value_at_hand(value);
        if (reading->piece != SN_NO_PIECE) {
            expression->buffers[reading->piece] = (void *)elements.data;
        }
        return elements.data && elements.type == reading->value.type &&
               array_fits(reading, value->as.array);
    }
    if (reading->piece != SN_NO_PIECE) {
        expression->addressing[reading->piece].start = (int64_t)value->as.bits;
    }
    return value->type == reading->value.type &&
           (reading->piece != SN_NO_PIECE || value->as.bits == reading->value.as.bits);
}
