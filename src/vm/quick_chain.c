/* Follows a chain by pointers, without gathering its operands or retaining what it passes. */
#include "value/fields.h"
#include "vm/classes/instance.h"
#include "vm/quick.h"

/* Where a chain ends: at a value, or at one element of the array that is that value. */
typedef struct Place {
    SnValue *value;
    int64_t offset; /* or -1 */
} Place;

/* Unless there is just one subscript, there must be one for each dimension. */
QUICK bool locate(const SnValue *registers, const SnOperand *subscripts, int32_t count,
                  const SnShape *shape, int64_t *offset) {
    if (count == 1) {
        return get_offset(&registers[subscripts->index], shape->count, offset);
    }
    if (count != shape->rank) {
        return false;
    }
    *offset = 0;
    for (int32_t dim = count; dim-- > 0;) {
        int64_t position = 0;
        if (!get_offset(&registers[subscripts[dim].index], shape->extents[dim], &position)) {
            return false;
        }
        *offset = *offset * shape->extents[dim] + position;
    }
    return true;
}

/* Names are short, so this beats a call of strcmp. */
QUICK bool same_name(const char *a, const char *b) {
    for (; *a == *b; a++, b++) {
        if (!*a) {
            return true;
        }
    }
    return false;
}

QUICK bool enter_field(SnStep *step, Place *place) {
    const SnContainer *structure = place->value->as.container;
    if (place->value->kind != SN_VALUE_STRUCT ||
        (place->offset < 0 && structure->shape.count != 1)) {
        return false;
    }
    if ((uint64_t)step->last_found >= (uint64_t)structure->width ||
        !same_name(structure->fields->names.items[step->last_found], step->field)) {
        step->last_found = sn_struct_find(*place->value, step->field);
    }
    if (step->last_found < 0) {
        return false;
    }
    SnValue *element = structure->box.items + SN_MAX(place->offset, 0) * structure->width;
    *place = (Place){element + step->last_found, -1};
    return true;
}

/* Only a double may pass a validator. */
QUICK bool enter_property(SnStep *step, const SnValue *written, Place *place) {
    const SnClass *class = sn_class_of_one(*place->value);
    if (!class || (written && !class->is_handle && place->value->as.box->refs > 1)) {
        return false;
    }
    if (!LIKELY(step->last_class == class)) {
        sn_step_learn(step, class, written != NULL);
    }
    if (step->last_slot < 0 ||
        (written && !is_double(written) && step->last_member->feature->validator)) {
        return false;
    }
    place->value = place->value->as.box->items + step->last_slot;
    return true;
}

QUICK bool enter_element(const SnValue *registers, const SnStep *step, const SnOperand *operands,
                         bool writes, Place *place) {
    const SnObject *array = place->value->as.object;
    const SnClass *class = array->class->definition;
    if (!class || array->class != &class->array || step->kind != SN_NODE_PARENS || class->subsref ||
        class->subsasgn) {
        return false;
    }
    const SnContainer *cells = array->box.items->as.container;
    int64_t offset = 0;
    if ((writes && (array->box.refs > 1 || cells->box.refs > 1)) ||
        !locate(registers, operands, step->count, &cells->shape, &offset)) {
        return false;
    }
    place->value = cells->box.items + offset;
    return true;
}

QUICK bool take_step(const SnValue *registers, SnStep *step, const SnOperand *operands,
                     Place *place) {
    SnValue *value = place->value;
    if (step->kind == SN_NODE_FIELD) {
        return enter_field(step, place);
    }
    bool is_container = sn_value_is_container(*value);
    if (place->offset >= 0 || step->kind == SN_NODE_DYNAMIC_FIELD ||
        (!is_container && value->kind != SN_VALUE_ARRAY)) {
        return false;
    }
    const SnShape *shape =
        is_container ? &value->as.container->shape : sn_array_shape(value->as.array);
    if (!locate(registers, operands, step->count, shape, &place->offset)) {
        return false;
    }
    if (step->kind == SN_NODE_BRACES && value->kind == SN_VALUE_CELL) {
        *place = (Place){value->as.box->items + place->offset, -1};
        return true;
    }
    return step->kind == SN_NODE_PARENS;
}

/* For `written` to be stored, every container on the way must be unshared. */
QUICK bool follow(const SnFrame *frame, const SnChain *chain, const SnValue *written,
                  Place *place) {
    const SnOperand *operands = chain->operands;
    for (int32_t i = 0; i < chain->step_count; i++) {
        SnStep *step = &chain->steps[i];
        bool is_shared = sn_value_is_container(*place->value) && place->value->as.box->refs > 1;
        if (place->value->kind == SN_VALUE_OBJECT
                ? !(step->kind == SN_NODE_FIELD
                        ? enter_property(step, written, place)
                        : enter_element(frame->registers, step, operands, written, place))
                : (written && is_shared) || !take_step(frame->registers, step, operands, place)) {
            return false;
        }
        operands += chain->steps[i].count;
    }
    return place->value->kind == SN_VALUE_ARRAY ||
           (place->offset < 0 && place->value->kind != SN_VALUE_NONE);
}

SnValue *sn_quick_field(SnValue *value, SnStep *step, bool writes) {
    Place place = {value, -1};
    bool is_found = value->kind == SN_VALUE_OBJECT
                        ? !writes && enter_property(step, NULL, &place)
                        : enter_field(step, &place) && !(writes && value->as.box->refs > 1);
    return is_found ? place.value : NULL;
}

bool sn_quick_read(SnFrame *frame, const SnInstruction *at) {
    Place place = {sn_frame_value(frame, at->b), -1};
    SnValue *result = &frame->registers[at->a];
    if (!follow(frame, at->chain, NULL, &place)) {
        return false;
    }
    if (place.offset >= 0) {
        return load_element(result, place.value->as.array, place.offset) &&
               drop_if(at->dies & SN_B_DIES, frame, at->b);
    }
    if (place.value->kind == SN_VALUE_SCALAR) {
        return copy_scalar(result, place.value);
    }
    /* A variable may have something to release, or owe its value to the timer. */
    if (sn_frame_is_name(frame, at->a) || at->dies & SN_A_DIES) {
        return false;
    }
    *result = sn_value_retain(*place.value);
    return drop_if(at->dies & SN_B_DIES, frame, at->b);
}

bool sn_quick_write(SnFrame *frame, const SnInstruction *at) {
    Place place = {sn_frame_value(frame, at->a), -1};
    const SnValue *value = &frame->registers[at->b];
    if (value->kind != SN_VALUE_SCALAR || !follow(frame, at->chain, value, &place)) {
        return false;
    }
    if (place.offset < 0) {
        return copy_scalar(place.value, value);
    }
    SnArray *array = place.value->as.array;
    void *elements = sn_array_poke(array);
    return elements && store_element(value, sn_array_type(array), elements, place.offset) &&
           drop_if(at->dies & SN_A_DIES, frame, at->a);
}
