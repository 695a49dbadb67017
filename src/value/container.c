#include "value/container.h"

#include "value/chars.h"
#include "value/fields.h"
#include "value/object.h"

#include <string.h>

/* The items hold no value. */
static SnStatus allocate(SnContext *cx, SnValueKind kind, const SnShape *shape, int64_t width,
                         SnValue *result) {
    SN_TRY(sn_check_count(cx, shape->count));
    SnValue *items = sn_alloc_zeroed(cx, (size_t)shape->count, (size_t)width * sizeof *items);
    SnContainer *container = items ? sn_alloc(cx, 1, sizeof *container) : NULL;
    if (!container) {
        free(items);
        return SN_ERROR_MEMORY;
    }
    int64_t count = shape->count * width;
    *container = (SnContainer){.box = {.refs = 1, .count = count, .items = items},
                               .capacity = (size_t)count,
                               .width = width,
                               .shape = *shape};
    *result = (SnValue){.kind = kind, .as.container = container};
    return SN_OK;
}

/* What a new item holds. */
static SnStatus make_filler(SnContext *cx, SnValueKind kind, SnValue *filler) {
    *filler = SN_MISSING_ITEM;
    return kind == SN_VALUE_STRING ? SN_OK : sn_value_empty(cx, filler);
}

/* Puts a filler in each item that holds no value, or releases the container on failure. */
static SnStatus fill_gaps(SnContext *cx, SnValue container) {
    SnValue filler = SN_NO_VALUE;
    SnValue *items = sn_container_items(container);
    for (int64_t i = 0; i < container.as.box->count; i++) {
        if (items[i].kind != SN_VALUE_NONE) {
            continue;
        }
        if (filler.kind == SN_VALUE_NONE && make_filler(cx, container.kind, &filler) != SN_OK) {
            sn_value_release(cx, container);
            return SN_ERROR_MEMORY;
        }
        items[i] = sn_value_retain(filler);
    }
    sn_value_release(cx, filler);
    return SN_OK;
}

void sn_values_copy(SnValue *to, const SnValue *from, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        to[i] = sn_value_retain(from[i]);
    }
}

SnStatus sn_container_new(SnContext *cx, SnValueKind kind, const SnShape *shape, SnValue *result) {
    SnValue made;
    SN_TRY(allocate(cx, kind, shape, kind == SN_VALUE_STRUCT ? 0 : 1, &made));
    SN_TRY(fill_gaps(cx, made));
    *result = made;
    return SN_OK;
}

SnStatus sn_container_like(SnContext *cx, SnValue model, const SnShape *shape, SnValue *result) {
    SN_TRY(allocate(cx, model.kind, shape, model.as.container->width, result));
    result->as.container->fields = sn_fields_retain(model.as.container->fields);
    return SN_OK;
}

SnStatus sn_container_from(SnContext *cx, SnValueKind kind, const SnShape *shape,
                           const SnValue *values, SnValue *result) {
    SN_TRY(allocate(cx, kind, shape, 1, result));
    sn_values_copy(sn_container_items(*result), values, shape->count);
    return SN_OK;
}

SnStatus sn_cell_row(SnContext *cx, const SnValue *values, int64_t count, SnValue *result) {
    SnShape shape = sn_shape_matrix(count > 0, count);
    return sn_container_from(cx, SN_VALUE_CELL, &shape, values, result);
}

SnStatus sn_container_reshape(SnContext *cx, SnValue container, const SnShape *shape,
                              SnValue *result) {
    SN_TRY(sn_container_like(cx, container, shape, result));
    sn_values_copy(sn_container_items(*result), sn_container_items(container),
                   container.as.box->count);
    return SN_OK;
}

SnStatus sn_container_own(SnContext *cx, SnValue *container) {
    if (container->as.box->refs > 1) {
        SnValue copy;
        SN_TRY(sn_container_reshape(cx, *container, &container->as.container->shape, &copy));
        sn_value_store(cx, container, copy);
    }
    return SN_OK;
}

/* Where the element at `offset` lies once the array has grown. */
static int64_t moved_offset(int64_t offset, const SnShape *old, const SnShape *grown) {
    int64_t moved = 0;
    int64_t stride = 1;
    for (int dim = 0; dim < old->rank; dim++) {
        moved += offset % old->extents[dim] * stride;
        offset /= old->extents[dim];
        stride *= sn_extent(grown, dim);
    }
    return moved;
}

/* Appends fillers to a container that nobody shares, until it has `count` items. */
static SnStatus extend(SnContext *cx, SnValue owner, int64_t count) {
    SnBox *box = owner.as.box;
    SN_TRY(
        sn_reserve(cx, &box->items, &owner.as.container->capacity, (size_t)count, sizeof(SnValue)));
    SnValue filler;
    SN_TRY(make_filler(cx, owner.kind, &filler));
    while (box->count < count) {
        box->items[box->count++] = sn_value_retain(filler);
    }
    sn_value_release(cx, filler);
    return SN_OK;
}

SnStatus sn_container_append(SnContext *cx, SnValue *vector, const SnValue *items, int64_t count) {
    SN_TRY(sn_container_own(cx, vector));
    SnContainer *container = vector->as.container;
    SnBox *box = &container->box;
    int64_t added = count * container->width;
    SN_TRY(sn_reserve(cx, &box->items, &container->capacity, (size_t)(box->count + added),
                      sizeof(SnValue)));
    sn_values_copy(box->items + box->count, items, added);
    box->count += added;
    container->shape.count += count;
    container->shape.extents[container->shape.extents[0] == 1] += count;
    return SN_OK;
}

SnStatus sn_container_grow(SnContext *cx, SnValue *container, const SnShape *shape) {
    const SnShape *old = &container->as.container->shape;
    if (sn_shape_equal(old, shape)) {
        return sn_container_own(cx, container);
    }
    int64_t width = container->as.container->width;
    bool at_end = old->count == 0 || moved_offset(old->count - 1, old, shape) == old->count - 1;
    if (at_end && container->as.box->refs == 1) {
        SN_TRY(extend(cx, *container, shape->count * width));
        container->as.container->shape = *shape;
        return SN_OK;
    }
    SnValue grown;
    SN_TRY(sn_container_like(cx, *container, shape, &grown));
    for (int64_t i = 0; i < old->count; i++) {
        sn_values_copy(sn_container_items(grown) + moved_offset(i, old, shape) * width,
                       sn_container_items(*container) + i * width, width);
    }
    SN_TRY(fill_gaps(cx, grown));
    sn_value_store(cx, container, grown);
    return SN_OK;
}

SnStatus sn_struct_from(SnContext *cx, const char *const *names, const SnValue *values, int count,
                        SnValue *result) {
    SnShape one = sn_shape_matrix(1, 1);
    SnValue made;
    SN_TRY(allocate(cx, SN_VALUE_STRUCT, &one, count, &made));
    sn_values_copy(sn_container_items(made), values, count);
    for (int i = 0; i < count; i++) {
        if (sn_fields_add(cx, &made.as.container->fields, names[i]) != SN_OK) {
            sn_value_release(cx, made);
            return SN_ERROR_MEMORY;
        }
    }
    *result = made;
    return SN_OK;
}

int64_t sn_struct_find(SnValue structure, const char *name) {
    return sn_fields_find(structure.as.container->fields, name);
}

const char *sn_struct_field_name(SnValue structure, int64_t field) {
    return structure.as.container->fields->names.items[field];
}

int64_t sn_member_count(SnValue value) {
    return value.kind == SN_VALUE_STRUCT ? value.as.container->width
                                         : value.as.object->class->property_count;
}

const char *sn_member_name(SnValue value, int64_t member) {
    return value.kind == SN_VALUE_STRUCT ? sn_struct_field_name(value, member)
                                         : value.as.object->class->properties[member];
}

SnStatus sn_check_field_name(SnContext *cx, const char *name) {
    if (sn_is_identifier(name)) {
        return SN_OK;
    }
    return sn_fail(cx, "MATLAB:AddField:InvalidFieldName", "Invalid field name: '%s'.", name);
}

/* Gives each element one more item, which takes `filler`. There is room for them. */
static void widen(SnContainer *container, SnValue filler) {
    int64_t width = container->width++;
    for (int64_t i = container->shape.count - 1; i >= 0; i--) {
        SnValue *element = container->box.items + i * (width + 1);
        memmove(element, container->box.items + i * width, (size_t)width * sizeof *element);
        element[width] = sn_value_retain(filler);
    }
    container->box.count += container->shape.count;
}

SnStatus sn_struct_append_field(SnContext *cx, SnValue *structure, const char *name,
                                SnValue value) {
    SN_TRY(sn_check_field_name(cx, name));
    SN_TRY(sn_container_own(cx, structure));
    SnContainer *container = structure->as.container;
    SN_TRY(sn_reserve(cx, &container->box.items, &container->capacity,
                      (size_t)(container->box.count + container->shape.count), sizeof(SnValue)));
    SN_TRY(sn_fields_add(cx, &container->fields, name));
    widen(container, value);
    return SN_OK;
}

SnStatus sn_struct_add_field(SnContext *cx, SnValue *structure, const char *name, int64_t *field) {
    *field = sn_struct_find(*structure, name);
    if (*field >= 0) {
        return sn_container_own(cx, structure);
    }
    *field = structure->as.container->width;
    SnValue filler;
    SN_TRY(sn_value_empty(cx, &filler));
    SnStatus status = sn_struct_append_field(cx, structure, name, filler);
    sn_value_release(cx, filler);
    return status;
}

SnStatus sn_struct_select(SnContext *cx, SnValue structure, const int64_t *fields, int64_t count,
                          SnValue *result) {
    const SnContainer *source = structure.as.container;
    SnValue made;
    SN_TRY(allocate(cx, SN_VALUE_STRUCT, &source->shape, count, &made));
    for (int64_t field = 0; field < count; field++) {
        const char *name = sn_struct_field_name(structure, fields[field]);
        if (sn_fields_add(cx, &made.as.container->fields, name) != SN_OK) {
            sn_value_release(cx, made);
            return SN_ERROR_MEMORY;
        }
        for (int64_t i = 0; i < source->shape.count; i++) {
            sn_container_items(made)[i * count + field] =
                sn_value_retain(source->box.items[i * source->width + fields[field]]);
        }
    }
    *result = made;
    return SN_OK;
}

SnStatus sn_struct_align(SnContext *cx, SnValue structure, SnValue model, SnValue *result) {
    int64_t width = model.as.container->width;
    *result = SN_NO_VALUE;
    if (structure.as.container->width != width) {
        return SN_OK;
    }
    if (sn_fields_are_same(structure.as.container->fields, model.as.container->fields)) {
        *result = sn_value_retain(structure);
        return SN_OK;
    }
    int64_t *order = sn_alloc(cx, (size_t)width, sizeof *order);
    if (!order) {
        return SN_ERROR_MEMORY;
    }
    bool alike = true;
    for (int64_t field = 0; alike && field < width; field++) {
        order[field] = sn_struct_find(structure, sn_struct_field_name(model, field));
        alike = order[field] >= 0;
    }
    SnStatus status = alike ? sn_struct_select(cx, structure, order, width, result) : SN_OK;
    free(order);
    return status;
}
