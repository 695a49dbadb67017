/* Arrays of objects. Each operation is done on cell arrays of their elements. */
#include "value/indexing/selection.h"
#include "vm/classes/instance.h"

static SnContext *context_of(const SnClass *class) {
    return class->vm->runtime.cx;
}

static SnStatus to_cells(SnValue objects, SnValue *cells) {
    if (sn_objects_are_array(objects)) {
        *cells = sn_value_retain(*objects.as.box->items);
        return SN_OK;
    }
    return sn_cell_row(context_of(sn_class_of(objects)), &objects, 1, cells);
}

/* The nearest class from which both derive, if their objects may share an array; or NULL. */
static SnClass *common_class(SnClass *class, const SnClass *other) {
    if (class == other || (class->is_heterogeneous && sn_class_derives(other, class))) {
        return class;
    }
    for (size_t i = 0; i < class->ancestors.count; i++) {
        SnClass *ancestor = class->ancestors.items[i];
        if (ancestor->is_heterogeneous && ancestor->ancestors.count > 0 &&
            sn_class_derives(other, ancestor)) {
            return ancestor;
        }
    }
    return NULL;
}

SnStatus sn_objects_from_cells(SnClass *class, SnValue cells, SnValue *result) {
    const SnValue *elements = sn_container_items(cells);
    if (sn_value_count(cells) == 1) {
        *result = sn_value_retain(elements[0]);
        return SN_OK;
    }
    for (int64_t i = 0; class->is_heterogeneous && i < sn_value_count(cells); i++) {
        SnClass *own = sn_class_of(elements[i]);
        SnClass *common = i == 0 ? own : common_class(class, own);
        class = common ? common : class;
    }
    SN_TRY(sn_object_new(context_of(class), &class->array, sizeof(SnObject), 1, result));
    *result->as.box->items = sn_value_retain(cells);
    return SN_OK;
}

SnStatus sn_objects_index(SnContext *cx, SnValue objects, const SnAccess *step, SnValue *result) {
    int64_t offset = sn_single_offset(sn_value_shape(objects), step->subscripts, step->count);
    if (offset >= 0) {
        *result = sn_value_retain(sn_objects_elements(&objects)[offset]);
        return SN_OK;
    }
    SnScope scope = sn_scope_open(cx);
    SnValue *cells = sn_value_slots(cx, 2);
    SnStatus status = cells ? to_cells(objects, &cells[0]) : SN_ERROR_MEMORY;
    if (status == SN_OK) {
        status = sn_value_index(cx, cells[0], step->subscripts, step->count, &cells[1]);
    }
    if (status == SN_OK) {
        status = sn_objects_from_cells(sn_class_of(objects), cells[1], result);
    }
    return sn_scope_leave(cx, scope, status);
}

/* The cells for a value that joins an array of `class`, whose constructor may have to convert it.
 */
SnStatus sn_objects_convert_to_cells(SnClass *class, SnValue value, SnValue *cells) {
    SnContext *cx = context_of(class);
    if (sn_class_of(value) && common_class(class, sn_class_of(value))) {
        return to_cells(value, cells);
    }
    SnValue *converted = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, converted));
    SnStatus status =
        class->is_heterogeneous ? SN_ERROR : sn_class_convert(class, value, converted);
    if (status == SN_ERROR || (status == SN_OK && sn_class_of(*converted) != class)) {
        sn_error_clear(cx);
        return sn_fail_conversion(cx, class->name, value);
    }
    return status == SN_OK ? to_cells(*converted, cells) : status;
}

static SnStatus make_filler(SnClass *class, SnValue *filler) {
    const SnMember *maker = sn_class_member(class, "getDefaultScalarElement");
    if (maker && (class->is_heterogeneous || class->unit->is_library)) {
        return sn_method_apply(maker, NULL, 0, filler, 1);
    }
    for (size_t i = 0; class->is_heterogeneous && i < class->parents.count; i++) {
        SnClass *parent = class->parents.items[i];
        if (parent->is_heterogeneous && parent->ancestors.count > 0) {
            return make_filler(parent, filler);
        }
    }
    SN_TRY(sn_class_convert(class, SN_NO_VALUE, filler));
    return sn_class_of_one(*filler) ? SN_OK
                                    : sn_fail_conversion(context_of(class), class->name, *filler);
}

/* As in MATLAB, the constructor runs once, and each gap gets a copy of its object. */
static SnStatus fill_gaps(SnClass *class, SnValue cells) {
    SnContext *cx = context_of(class);
    SnValue *filler = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, filler));
    for (int64_t i = 0; i < sn_value_count(cells); i++) {
        SnValue *element = &sn_container_items(cells)[i];
        if (element->kind == SN_VALUE_OBJECT) {
            continue;
        }
        bool is_first = filler->kind == SN_VALUE_NONE;
        SN_TRY(is_first ? make_filler(class, filler) : SN_OK);
        bool is_distinct = !is_first && class->is_handle && !class->is_enumeration;
        SnValue copy = *filler;
        SN_TRY(is_distinct ? sn_instance_copy(*filler, &copy) : SN_OK);
        sn_value_store(cx, element, is_distinct ? copy : sn_value_retain(copy));
    }
    return SN_OK;
}

/* Whether one more element can go straight into the cells of an array that nobody shares. */
static bool fits_in_place(SnValue target, const SnAccess *step, SnValue value) {
    const SnClass *class = sn_class_of_one(value);
    if (!class || !sn_object_of(target, &class->array) || target.as.box->refs > 1) {
        return false;
    }
    const SnShape *shape = sn_value_shape(target);
    return sn_single_offset(shape, step->subscripts, step->count) >= 0 ||
           (step->count == 1 && shape->count > 1 && sn_value_is_double(*step->subscripts) &&
            step->subscripts->as.f64 == (double)shape->count + 1);
}

/* Without a value, the elements are deleted. */
static SnStatus assign_elements(SnClass *class, SnValue *target, const SnAccess *step,
                                const SnValue *value) {
    SnContext *cx = context_of(class);
    SnValue *cells = sn_value_slots(cx, 2);
    SN_TRY(sn_status_of(cx, cells));
    SN_TRY(value ? sn_objects_convert_to_cells(class, *value, &cells[1]) : SN_OK);
    if (value && fits_in_place(*target, step, *value)) {
        return sn_value_assign_index(cx, target->as.box->items, step->subscripts, step->count,
                                     cells[1]);
    }
    SN_TRY(sn_class_of(*target) ? to_cells(*target, cells) : sn_cell_row(cx, NULL, 0, cells));
    SN_TRY(value ? sn_value_assign_index(cx, cells, step->subscripts, step->count, cells[1])
                 : sn_value_delete_index(cx, cells, step->subscripts, step->count));
    SN_TRY(fill_gaps(class, *cells));
    SnValue changed;
    SN_TRY(sn_objects_from_cells(class, *cells, &changed));
    sn_value_store(cx, target, changed);
    return SN_OK;
}

/* The elements of an array, or the one object, in a place that nobody shares. */
static SnStatus own_elements(SnContext *cx, SnValue *target, SnValue **elements) {
    if (!sn_objects_are_array(*target)) {
        *elements = target;
        return SN_OK;
    }
    if (target->as.box->refs > 1) {
        SnValue copy;
        SN_TRY(sn_objects_from_cells(sn_class_of(*target), *target->as.box->items, &copy));
        sn_value_store(cx, target, copy);
    }
    SN_TRY(sn_container_own(cx, target->as.box->items));
    *elements = sn_container_items(*target->as.box->items);
    return SN_OK;
}

static SnStatus set_element(SnContext *cx, SnValue *target, int64_t offset, SnPath path,
                            const SnValue *values, int64_t count) {
    SnValue *elements = NULL;
    SN_TRY(own_elements(cx, target, &elements));
    SnValue pinned = elements == target ? SN_NO_VALUE : sn_value_retain(*target);
    SnStatus status = sn_instance_set(&elements[offset], path, values, count);
    sn_value_release(cx, pinned);
    return status;
}

static SnStatus set_property(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                             int64_t count) {
    int64_t element_count = sn_objects_count(*target);
    if (element_count != (path.depth > 1 ? 1 : count)) {
        return sn_fail(cx, "MATLAB:index:expected_one_output_for_assignment",
                       "Cannot assign to the property '%s' of %lld objects like this. Use a "
                       "comma-separated list with a value for each.",
                       path.steps->field, (long long)element_count);
    }
    if (path.depth > 1) {
        return sn_instance_set(target, path, values, count);
    }
    for (int64_t i = 0; i < count && sn_class_of(*target) && i < sn_objects_count(*target); i++) {
        SN_TRY(set_element(cx, target, i, path, values + i, 1));
    }
    return SN_OK;
}

/* `objects(i).name... = values`, where the element may be new. */
static SnStatus update_part(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                            int64_t count) {
    const SnAccess *step = path.steps;
    SnPath rest = {path.steps + 1, path.depth - 1};
    int64_t offset = sn_single_offset(sn_value_shape(*target), step->subscripts, step->count);
    if (offset >= 0 && (rest.depth > 1 || count == 1)) {
        return set_element(cx, target, offset, rest, values, count);
    }
    SnClass *class = sn_class_of(*target);
    SnValue *part = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, part));
    if (sn_objects_index(cx, *target, step, part) != SN_OK) {
        sn_error_clear(cx); /* if the subscripts are wrong, the assignment says so */
        SN_TRY(make_filler(class, part));
    }
    SN_TRY(set_property(cx, part, rest, values, count));
    return assign_elements(class, target, step, part);
}

/* `numbers(i) = object`, which needs the object's method `double`. */
static SnStatus assign_as_double(SnContext *cx, SnValue *target, const SnAccess *step,
                                 SnValue object) {
    const SnClass *class = sn_class_of(object);
    if (!class->number_class && !sn_class_method(class, "double")) {
        return sn_fail_conversion(cx, "double", object);
    }
    SnValue *number = sn_value_slots(cx, 1);
    SN_TRY(number ? sn_vm_call_library(class->vm, "double", &object, 1, number) : SN_ERROR_MEMORY);
    return sn_value_assign_index(cx, target, step->subscripts, step->count, *number);
}

SnStatus sn_objects_update(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                           int64_t count) {
    SnClass *class = sn_class_of(sn_class_of(*target) ? *target : values[0]);
    if (!sn_class_of(*target) && !sn_value_is_blank(*target)) {
        return assign_as_double(cx, target, path.steps, values[0]);
    }
    if (path.steps->kind == SN_ACCESS_FIELD) {
        return set_property(cx, target, path, values, count);
    }
    if (path.steps->kind == SN_ACCESS_BRACES ||
        (path.depth > 1 && path.steps[1].kind != SN_ACCESS_FIELD)) {
        return sn_fail(cx, "MATLAB:cellAssToNonCell",
                       "Unable to perform assignment because brace indexing is not supported for "
                       "variables of type %s.",
                       class->name);
    }
    if (class->scalar.is_shaped) {
        return path.depth > 1
                   ? sn_fail_no_member(cx, *target, path.steps[1].field)
                   : sn_numbers_assign(cx, target, path.steps, count > 0 ? values : NULL);
    }
    return path.depth > 1 ? update_part(cx, target, path, values, count)
                          : assign_elements(class, target, path.steps, count > 0 ? values : NULL);
}
