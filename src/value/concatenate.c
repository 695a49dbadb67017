#include "value/chars.h"
#include "value/container.h"
#include "value/fields.h"
#include "value/indexing/growth.h"
#include "value/operators.h"
#include "value/sparse/sparse.h"
#include "value/table.h"

typedef struct Joining {
    SnValue *parts; /* of one class, and without the empty ones that do not fit */
    size_t count;
    int dim;
    SnShape shape;
} Joining;

/* The class of a concatenation is that of its first part of the highest rank. */
static int precedence(SnValue value) {
    static const int by_kind[] = {
        [SN_VALUE_SPARSE] = 2, [SN_VALUE_STRUCT] = 5, [SN_VALUE_FUNCTION] = 6,
        [SN_VALUE_OBJECT] = 6, [SN_VALUE_CELL] = 7,   [SN_VALUE_STRING] = 8};
    if (!sn_value_is_array(value)) {
        return sn_value_is_missing(value) ? -1 : by_kind[value.kind];
    }
    switch (sn_value_class(value)) {
    case SN_BOOL:
        return 0;
    case SN_F64:
        return 1;
    case SN_F32:
        return 2;
    case SN_CHAR:
        return 4;
    default:
        return 3;
    }
}

static SnStatus convert_struct(SnContext *cx, SnValue part, SnValue model, SnValue *converted) {
    SN_TRY(sn_struct_align(cx, part, model, converted));
    if (converted->kind == SN_VALUE_NONE &&
        part.as.container->box.count + sn_value_count(part) > 0) {
        return sn_fail(cx, "MATLAB:catenate:structFieldBad",
                       "Names of fields in structure arrays being concatenated do not match.");
    }
    return SN_OK;
}

/* A part as the class of `model`, or no value if it drops out. */
static SnStatus convert(SnContext *cx, SnValue part, SnValue model, SnValue *converted) {
    if (sn_value_is_array(model)) {
        return sn_value_cast(cx, part, sn_value_class(model), converted);
    }
    if (model.kind == SN_VALUE_STRING) {
        return sn_value_to_string(cx, part, converted);
    }
    if (part.kind == model.kind) {
        if (part.kind == SN_VALUE_STRUCT) {
            return convert_struct(cx, part, model, converted);
        }
        *converted = sn_value_retain(part);
        return SN_OK;
    }
    if (sn_value_count(part) == 0) {
        return SN_OK;
    }
    return model.kind == SN_VALUE_CELL ? sn_cell_row(cx, &part, 1, converted)
                                       : sn_fail_conversion(cx, sn_value_class_name(model), part);
}

static SnStatus convert_parts(SnContext *cx, const SnValue *parts, Joining *joining) {
    SnValue model = parts[0];
    for (size_t i = 1; i < joining->count; i++) {
        int lead = precedence(parts[i]) - precedence(model);
        bool replaces_empty = parts[i].kind == SN_VALUE_STRUCT && sn_value_count(model) == 0;
        model = lead > 0 || (lead == 0 && replaces_empty) ? parts[i] : model;
    }
    joining->parts = sn_value_slots(cx, joining->count);
    SN_TRY(sn_status_of(cx, joining->parts));
    if (sn_value_is_sparse(model)) {
        return sn_sparse_value_unify(cx, parts, joining->count, joining->parts);
    }
    for (size_t i = 0; i < joining->count; i++) {
        SN_TRY(convert(cx, parts[i], model, &joining->parts[i]));
    }
    return SN_OK;
}

static bool fits(const SnShape *a, const SnShape *b, int along) {
    for (int dim = 0; dim < SN_MAX(a->rank, b->rank); dim++) {
        if (dim != along && sn_extent(a, dim) != sn_extent(b, dim)) {
            return false;
        }
    }
    return true;
}

/* How much say a part has in the shape of the result. */
static int weight(SnValue part) {
    const SnShape *shape = sn_value_shape(part);
    return (part.kind != SN_VALUE_NONE) + !sn_shape_is_null(shape) + (shape->count > 0);
}

/* Finds the shape, and moves the parts that have elements to the front. */
static SnStatus measure(SnContext *cx, Joining *joining) {
    SnValue *parts = joining->parts;
    SnValue reference = parts[0];
    for (size_t i = 1; i < joining->count; i++) {
        reference = weight(parts[i]) > weight(reference) ? parts[i] : reference;
    }
    joining->shape = *sn_value_shape(reference);
    int64_t length = 0;
    size_t kept = 0;
    for (size_t i = 0; i < joining->count; i++) {
        SnValue part = parts[i];
        const SnShape *shape = sn_value_shape(part);
        if (fits(shape, &joining->shape, joining->dim) &&
            (!sn_shape_is_null(shape) || joining->dim >= 2)) {
            length += sn_extent(shape, joining->dim);
        } else if (shape->count > 0) {
            return sn_fail(cx, "MATLAB:catenate:dimensionMismatch",
                           "Dimensions of arrays being concatenated are not consistent: %s and %s.",
                           sn_shape_text(&joining->shape).text, sn_shape_text(shape).text);
        }
        /* Without elements, one part stays to give the class. */
        if (joining->shape.count > 0 ? shape->count > 0 : kept == 0 && weight(part) > 0) {
            parts[i] = parts[kept];
            parts[kept++] = part;
        }
    }
    joining->count = kept;
    return sn_shape_is_null(&joining->shape) && joining->dim < 2
               ? SN_OK
               : sn_shape_set(cx, &joining->shape, joining->dim, length);
}

/* The items of a container, or the elements of an array that is at hand. */
static const char *contents(const SnValue *part) {
    if (sn_value_is_container(*part)) {
        return (const char *)sn_container_items(*part);
    }
    return part->kind == SN_VALUE_ARRAY ? sn_array_head(part->as.array)->buffer->host
                                        : (const void *)&part->as;
}

/* Copies each part's blocks into place, whether they hold elements or items. */
static void interleave(const Joining *joining, char *to, size_t size) {
    size_t inner = (size_t)sn_shape_stride(&joining->shape, joining->dim) * size;
    int64_t outer = joining->shape.count / sn_shape_stride(&joining->shape, joining->dim + 1);
    for (int64_t block = 0; block < outer; block++) {
        for (size_t i = 0; i < joining->count; i++) {
            const SnValue *part = &joining->parts[i];
            size_t bytes = inner * (size_t)sn_extent(sn_value_shape(*part), joining->dim);
            if (sn_value_is_container(*part) || sn_type_size(sn_value_at_hand(part).type) == size) {
                memcpy(to, contents(part) + (size_t)block * bytes, bytes);
            } else {
                sn_elements_widen(to, contents(part) + (size_t)block * bytes / 2,
                                  (int64_t)(bytes / size), size / 2);
            }
            to += bytes;
        }
    }
}

static SnStatus join_items(SnContext *cx, const Joining *joining, SnValue *result) {
    SN_TRY(sn_container_like(cx, joining->parts[0], &joining->shape, result));
    SnValue *items = sn_container_items(*result);
    interleave(joining, (char *)items, (size_t)result->as.container->width * sizeof *items);
    sn_values_copy(items, items, result->as.box->count);
    return SN_OK;
}

static bool is_direct(const SnContext *cx, const Joining *joining) {
    for (size_t i = 0; i < joining->count; i++) {
        if (!sn_value_at_hand(&joining->parts[i]).data) {
            return false;
        }
    }
    /* Nothing fuses with text or with a list of numbers, however long. */
    return sn_is_direct_count(cx, joining->shape.count) ||
           joining->shape.count == (int64_t)joining->count ||
           sn_value_class(joining->parts[0]) == SN_CHAR;
}

static SnArray *join_elements(SnContext *cx, const Joining *joining) {
    if (is_direct(cx, joining)) {
        SnType type = sn_value_class(joining->parts[0]);
        for (size_t i = 0; i < joining->count && !sn_type_is_complex(type); i++) {
            type = sn_value_at_hand(&joining->parts[i]).type;
        }
        void *elements = NULL;
        SnArray *array = sn_array_new(cx, type, &joining->shape, &elements);
        if (array) {
            interleave(joining, elements, sn_type_size(type));
        }
        return array;
    }
    SnArray **arrays = sn_scratch(cx, joining->count, sizeof(SnArray *));
    for (size_t i = 0; arrays && i < joining->count; i++) {
        arrays[i] = sn_value_array(cx, joining->parts[i]);
    }
    return arrays ? sn_array_concatenate(cx, arrays, joining->count, joining->dim) : NULL;
}

static SnStatus join_objects(SnContext *cx, const Joining *joining, SnValue *result) {
    const SnKeyed *keyed = sn_value_keyed(joining->parts[0]);
    bool joins = keyed && keyed->join && joining->dim == 0;
    for (size_t i = 1; joins && i < joining->count; i++) {
        joins = sn_value_keyed(joining->parts[i]) == keyed;
    }
    return joins ? keyed->join(cx, joining->parts, joining->count, result)
                 : sn_fail_object_array(cx, joining->parts[0]);
}

static SnStatus join(SnContext *cx, const SnValue *parts, size_t count, int dim, SnValue *result) {
    Joining joining = {.count = count, .dim = dim};
    SN_TRY(convert_parts(cx, parts, &joining));
    SN_TRY(measure(cx, &joining));
    SnValue first = joining.parts[0];
    if (joining.count == 1) {
        return sn_value_reshape(cx, first, &joining.shape, result);
    }
    if (sn_value_is_sparse(first)) {
        return sn_sparse_value_join(cx, joining.parts, joining.count, dim, result);
    }
    if (sn_value_is_array(first)) {
        return sn_value_from_array(cx, join_elements(cx, &joining), result);
    }
    return sn_value_is_container(first) ? join_items(cx, &joining, result)
                                        : join_objects(cx, &joining, result);
}

/* `[x; y; z]`: common enough in hot loops to skip all the rest. */
static SnArray *join_doubles(SnContext *cx, const SnValue *parts, int64_t count, int dim) {
    SnShape shape = dim == 0 ? sn_shape_matrix(count, 1) : sn_shape_matrix(1, count);
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, SN_F64, &shape, &elements);
    for (int64_t i = 0; array && i < count; i++) {
        ((double *)elements)[i] = parts[i].as.f64;
    }
    return array;
}

/* The length along `dim` of real matrices at hand that have one type and follow each other in
 * memory, or -1 for any other parts. */
static int64_t plain_length(const SnValue *parts, size_t count, int dim) {
    SnType type = sn_value_at_hand(parts).type;
    int64_t across = dim == 1 ? sn_value_shape(parts[0])->extents[0] : 1;
    if (dim > 1 || across == 0 || sn_type_is_complex(type)) {
        return -1;
    }
    int64_t length = 0;
    for (size_t i = 0; i < count; i++) {
        SnElements elements = sn_value_at_hand(&parts[i]);
        const SnShape *shape = sn_value_shape(parts[i]);
        if (!elements.data || elements.type != type || shape->rank > 2 ||
            shape->extents[1 - dim] != across) {
            return -1;
        }
        length += shape->extents[dim];
    }
    return length;
}

static void copy_plain(const SnValue *parts, size_t count, char *to) {
    for (size_t i = 0; i < count; i++) {
        size_t bytes = (size_t)sn_value_count(parts[i]) * sn_type_size(sn_value_class(parts[i]));
        memcpy(to, contents(&parts[i]), bytes);
        to += bytes;
    }
}

/* `['a', name]`. */
static SnArray *join_chars(SnContext *cx, const SnValue *parts, size_t count, int64_t length) {
    SnShape shape = sn_shape_matrix(sn_value_shape(parts[0])->extents[0], length);
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, SN_CHAR, &shape, &elements);
    if (array) {
        copy_plain(parts, count, elements);
    }
    return array;
}

static SnStatus join_any(SnContext *cx, const SnValue *parts, size_t count, int dim,
                         SnValue *result) {
    size_t doubles = 0;
    while (doubles < count && sn_value_is_double(parts[doubles])) {
        doubles++;
    }
    if (doubles == count && dim < 2) {
        return sn_value_from_array(cx, join_doubles(cx, parts, (int64_t)count, dim), result);
    }
    bool is_text = dim == 1 && sn_value_has_class(parts[0], SN_CHAR);
    int64_t length = is_text ? plain_length(parts, count, dim) : -1;
    return length > 0 ? sn_value_from_array(cx, join_chars(cx, parts, count, length), result)
                      : join(cx, parts, count, dim, result);
}

SnStatus sn_value_concatenate(SnContext *cx, const SnValue *parts, size_t count, int dim,
                              SnValue *result) {
    if (count == 0) {
        return sn_value_empty(cx, result);
    }
    if (count == 1) {
        *result = sn_value_retain(parts[0]);
        return SN_OK;
    }
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, join_any(cx, parts, count, dim, result));
}

/* Two vectors of cells, strings or like structs, of which the first lies along `dim`. */
static bool are_like_vectors(SnValue a, SnValue b, int dim) {
    if (!sn_value_is_container(a) || a.kind != b.kind || dim > 1) {
        return false;
    }
    const SnShape *first = sn_value_shape(a);
    const SnShape *second = sn_value_shape(b);
    return first->count > 1 && first->count == first->extents[dim] && second->rank == 2 &&
           second->extents[1 - dim] == 1 &&
           sn_fields_are_same(a.as.container->fields, b.as.container->fields);
}

SnStatus sn_value_extend(SnContext *cx, SnValue *parts, size_t count, int dim) {
    if (count == 2 && are_like_vectors(parts[0], parts[1], dim)) {
        return sn_container_append(cx, parts, sn_container_items(parts[1]),
                                   sn_value_count(parts[1]));
    }
    bool may_grow = parts->kind == SN_VALUE_ARRAY && sn_value_count(*parts) > 0 &&
                    sn_array_poke(parts->as.array);
    int64_t length = may_grow ? plain_length(parts, count, dim) : -1;
    if (length >= 0) {
        int64_t extra = length - sn_value_shape(*parts)->extents[dim];
        char *elements = sn_growth_extend(cx, &parts->as.array, dim, extra);
        SN_TRY(sn_status_of(cx, elements));
        copy_plain(parts + 1, count - 1, elements);
        return SN_OK;
    }
    SnValue joined;
    SN_TRY(sn_value_concatenate(cx, parts, count, dim, &joined));
    sn_value_store(cx, parts, joined);
    return SN_OK;
}
