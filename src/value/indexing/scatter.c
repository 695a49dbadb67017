/* `target(subscripts) = value`. */
#include "value/chars.h"
#include "value/container.h"
#include "value/index.h"
#include "value/indexing/growth.h"
#include "value/number_text.h"
#include "value/operators.h"
#include "value/sparse/sparse.h"

typedef struct Assignment {
    SnSelection selection;
    SnShape block; /* of the elements that are replaced */
    SnShape grown; /* of the target afterwards */
} Assignment;

/* Whether the extents other than 1 are the same, in the same order. */
static bool shapes_conform(const SnShape *a, const SnShape *b) {
    int i = 0;
    int j = 0;
    while (i < a->rank || j < b->rank) {
        if (i < a->rank && a->extents[i] == 1) {
            i++;
        } else if (j < b->rank && b->extents[j] == 1) {
            j++;
        } else if (sn_extent(a, i++) != sn_extent(b, j++)) {
            return false;
        }
    }
    return true;
}

static SnStatus check_sizes(SnContext *cx, const Assignment *assignment, const SnShape *value) {
    const SnShape *block = &assignment->block;
    bool is_linear = assignment->selection.rank == 1;
    if (value->count == 1 || (value->count == block->count &&
                              (is_linear || block->count == 0 || shapes_conform(block, value)))) {
        return SN_OK;
    }
    if (is_linear) {
        return sn_fail_element_count(cx);
    }
    return sn_fail(cx, "MATLAB:subsassigndimmismatch",
                   "Unable to perform assignment because the size of the left side is %s and the "
                   "size of the right side is %s.",
                   sn_shape_text(block).text, sn_shape_text(value).text);
}

/* Makes every check, so that the target changes only if the assignment is right. */
static SnStatus plan(SnContext *cx, Assignment *assignment, SnValue target, SnValue value) {
    SnSelection *selection = &assignment->selection;
    SN_TRY(sn_selection_count_masks(cx, selection));
    SN_TRY(sn_selection_find_limits(cx, selection));
    sn_growth_size_colons(selection, target, sn_value_shape(value));
    SN_TRY(sn_selection_block(cx, selection, &assignment->block));
    SN_TRY(check_sizes(cx, assignment, sn_value_shape(value)));
    return sn_growth_plan(cx, selection, sn_value_shape(target), &assignment->grown);
}

/* Containers. */

/* The value as the kind of container that the target is, with the same order of fields. */
static SnStatus convert_items(SnContext *cx, SnValue target, SnValue value, SnValue *converted) {
    if (target.kind == SN_VALUE_STRING) {
        return sn_value_to_string(cx, value, converted);
    }
    if (value.kind != target.kind && !sn_value_is_blank(target)) {
        return sn_fail_conversion(cx, sn_value_class_name(target), value);
    }
    if (target.kind != SN_VALUE_STRUCT) {
        *converted = sn_value_retain(value);
        return SN_OK;
    }
    SN_TRY(sn_struct_align(cx, value, target, converted));
    if (converted->kind == SN_VALUE_NONE) {
        return sn_fail(cx, "MATLAB:heterogeneousStrucAssignment",
                       "Subscripted assignment between dissimilar structures.");
    }
    return SN_OK;
}

static SnStatus scatter_items(SnContext *cx, SnValue *target, Assignment *assignment,
                              SnValue given) {
    SnValue *value = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, value));
    SN_TRY(convert_items(cx, *target, given, value));
    SN_TRY(sn_selection_read(cx, &assignment->selection));
    SN_TRY(plan(cx, assignment, *target, *value));
    int64_t count = assignment->block.count;
    const int64_t *offsets = sn_selection_offsets(cx, &assignment->selection, count);
    SN_TRY(sn_status_of(cx, offsets));
    if (sn_value_is_blank(*target)) {
        SnValue empty;
        SN_TRY(sn_container_like(cx, *value, sn_value_shape(*target), &empty));
        sn_value_store(cx, target, empty);
    }
    SN_TRY(sn_container_grow(cx, target, &assignment->grown));
    int64_t width = target->as.container->width;
    int64_t step = sn_value_count(*value) == 1 ? 0 : width;
    for (int64_t i = 0; i < count; i++) {
        for (int64_t field = 0; field < width; field++) {
            sn_value_store(cx, &sn_container_items(*target)[offsets[i] * width + field],
                           sn_value_retain(sn_container_items(*value)[i * step + field]));
        }
    }
    return SN_OK;
}

/* Numeric arrays. */

/* The linear position of each element of the block. */
static SnArray *linear_positions(SnContext *cx, const SnSelection *selection) {
    SnArray *linear = NULL;
    int64_t stride = 1;
    for (int dim = 0; dim < selection->rank; dim++) {
        const SnSubscript *subscript = &selection->subscripts[dim];
        SnArray *positions = sn_array_cast(cx, sn_subscript_positions(cx, subscript), SN_F64);
        positions = sn_array_along(cx, positions, dim);
        if (dim > 0) {
            SnArray *offsets = sn_array_binary(cx, SN_OP_MINUS, positions, sn_array_number(cx, 1));
            SnArray *shifts =
                sn_array_binary(cx, SN_OP_TIMES, offsets, sn_array_number(cx, (double)stride));
            positions = sn_array_binary(cx, SN_OP_PLUS, linear, shifts);
        }
        linear = positions;
        stride *= subscript->extent;
    }
    return linear;
}

/* A span for each dimension of the target, if that is all that the subscripts come to. */
static bool find_spans(const Assignment *assignment, SnSpan *spans) {
    const SnSelection *selection = &assignment->selection;
    const SnShape *shape = &assignment->grown;
    for (int dim = 0; dim < SN_MAX_RANK; dim++) {
        spans[dim] = (SnSpan){0, 1, sn_extent(shape, dim)};
    }
    for (int place = 0; place < selection->rank; place++) {
        const SnSubscript *subscript = &selection->subscripts[place];
        if (subscript->form != SN_SUBSCRIPT_SPAN) {
            return false;
        }
        if (sn_subscript_is_colon(subscript)) {
            continue;
        }
        /* A subscript that takes in several dimensions must run along just one of them. */
        int dim = place;
        while (place == selection->rank - 1 && dim + 1 < shape->rank && shape->extents[dim] == 1) {
            dim++;
        }
        if (sn_extent(shape, dim) != subscript->extent) {
            return false;
        }
        spans[dim] = subscript->span;
    }
    return true;
}

static SnStatus scatter_lazily(SnContext *cx, SnArray **held, const Assignment *assignment,
                               SnValue value) {
    SnArray *array = sn_value_array(cx, value);
    SN_TRY(sn_status_of(cx, array));
    SnSpan spans[SN_MAX_RANK];
    if (find_spans(assignment, spans) ||
        sn_selection_as_element(&assignment->selection, &assignment->grown, spans)) {
        return sn_array_assign_slice(cx, held, spans, array);
    }
    SnArray *positions = linear_positions(cx, &assignment->selection);
    SN_TRY(sn_status_of(cx, positions));
    return sn_array_scatter(cx, held, SN_OP_NONE, positions, array);
}

/* Real elements with imaginary parts of 0, for a complex target. */
static SnElements widened(SnContext *cx, SnElements real, int64_t count) {
    size_t size = sn_type_size(real.type);
    char *pairs = sn_scratch(cx, (size_t)count, 2 * size);
    if (pairs) {
        sn_elements_widen(pairs, real.data, count, size);
    }
    return (SnElements){sn_type_complex(real.type), pairs};
}

static SnStatus scatter_directly(SnContext *cx, SnArray **held, const Assignment *assignment,
                                 SnValue value) {
    void *elements = sn_array_poke(*held);
    elements = elements ? elements : sn_array_write(cx, held);
    SN_TRY(sn_status_of(cx, elements));
    SnElements source = sn_value_at_hand(&value);
    if (source.data && source.type != sn_array_type(*held)) {
        source = widened(cx, source, sn_value_count(value));
    }
    SN_TRY(sn_status_of(cx, source.data));
    sn_selection_scatter(&assignment->selection, assignment->block.count, source,
                         sn_value_count(value) != 1, elements);
    /* One imaginary part settles it, and spares the next read a search. */
    if (sn_scalar_imaginary(sn_scalar_load(source.type, source.data, 0)) != 0) {
        ((SnArrayHead *)*held)->unsettled = false;
    }
    return SN_OK;
}

/* Writing on the host would cost an array on the GPU its copy there. */
static bool is_direct(const SnContext *cx, SnValue target, const SnSelection *selection,
                      SnValue value) {
    const SnArrayHead *to = sn_array_head(target.as.array);
    SnElements from = sn_value_at_hand(&value);
    bool fits = sn_type_is_complex(to->type) || (to->type == from.type && !to->unsettled);
    return fits && from.data && to->buffer && !to->buffer->on_device &&
           !sn_array_prefers_gpu(target.as.array) && sn_selection_is_direct(cx, selection);
}

/* The engine would store the value too, and then a position for each of its elements. */
static bool is_listed_on_host(const SnContext *cx, SnValue target, const SnSelection *selection) {
    bool has_list = false;
    for (int place = 0; place < selection->rank; place++) {
        has_list |= selection->subscripts[place].form == SN_SUBSCRIPT_LIST;
    }
    const SnBuffer *buffer = sn_array_head(target.as.array)->buffer;
    return has_list && buffer && !buffer->on_device && !sn_array_prefers_gpu(target.as.array) &&
           sn_selection_is_direct(cx, selection);
}

/* The target is boxed, and the value has its class. */
static SnStatus scatter_boxed(SnContext *cx, SnValue *target, Assignment *assignment,
                              SnValue value) {
    SnArray **held = &target->as.array;
    if (!sn_shape_equal(&assignment->grown, sn_array_shape(*held))) {
        SN_TRY(sn_array_grow(cx, held, &assignment->grown));
    }
    if (assignment->block.count == 0) {
        /* It narrows all the same, as it does under a mask that is never counted. */
        const SnArrayHead *head = sn_array_head(*held);
        bool is_kept_complex = sn_type_is_complex(head->type) && !head->unsettled;
        return is_kept_complex ? sn_status_of(cx, sn_array_write(cx, held)) : SN_OK;
    }
    if (value.kind == SN_VALUE_ARRAY && !sn_value_at_hand(&value).data &&
        !sn_array_prefers_gpu(value.as.array) &&
        is_listed_on_host(cx, *target, &assignment->selection)) {
        SN_TRY(sn_status_of(cx, sn_array_read(cx, value.as.array)));
    }
    return is_direct(cx, *target, &assignment->selection, value)
               ? scatter_directly(cx, held, assignment, value)
               : scatter_lazily(cx, held, assignment, value);
}

/* The place of an unread mask that fills its dimension while the others are colons, or one
 * place within theirs, or -1. */
static int lone_mask(const SnSelection *selection, int rank) {
    int found = -1;
    for (int place = 0; place < selection->rank; place++) {
        const SnSubscript *subscript = &selection->subscripts[place];
        bool is_one_place = selection->rank == rank && subscript->form == SN_SUBSCRIPT_SPAN &&
                            subscript->span.count == 1 && subscript->limit <= subscript->extent;
        if (sn_subscript_is_colon(subscript) || is_one_place) {
            continue;
        }
        if (found >= 0 || !sn_subscript_is_whole_mask(subscript)) {
            return -1;
        }
        found = place;
    }
    return found;
}

/* `A(mask, 2) = scalar` merges the value into a slice, which is then put back. */
static SnStatus scatter_by_mask_in_slice(SnContext *cx, SnArray **held,
                                         const SnSelection *selection, int place, SnValue value) {
    SnSpan spans[SN_MAX_RANK];
    for (int dim = 0; dim < selection->rank; dim++) {
        const SnSubscript *subscript = &selection->subscripts[dim];
        spans[dim] = dim == place ? (SnSpan){0, 1, subscript->extent} : subscript->span;
    }
    /* What the scope holds of the target would keep it from being written in place. */
    SnScope scope = sn_scope_open(cx);
    SnArray *mask = sn_array_along(cx, selection->subscripts[place].array, place);
    SnArray *slice = sn_array_slice(cx, *held, spans);
    SnArray *merged = sn_array_retain(sn_array_where(cx, mask, sn_value_array(cx, value), slice));
    sn_scope_close(cx, scope);
    SnStatus status = sn_array_assign_slice(cx, held, spans, merged);
    sn_array_release(cx, merged);
    return status;
}

/* `A(mask) = values` and `A(mask, :) = scalar` need no positions, so they fuse. */
static SnStatus scatter_by_mask(SnContext *cx, SnArray **held, const SnSelection *selection,
                                int place, SnValue value) {
    for (int dim = 0; dim < selection->rank; dim++) {
        if (dim != place && !sn_subscript_is_colon(&selection->subscripts[dim])) {
            return scatter_by_mask_in_slice(cx, held, selection, place, value);
        }
    }
    SnArray *mask = selection->subscripts[place].array;
    if (selection->rank > 1) {
        SnShape view;
        SN_TRY(sn_selection_view(cx, selection, &view));
        mask = sn_array_tile(cx, sn_array_along(cx, mask, place), &view);
    }
    SnArray *array = mask ? sn_value_array(cx, value) : NULL;
    SN_TRY(sn_status_of(cx, array));
    return sn_array_assign_mask(cx, held, mask, array);
}

static SnStatus scatter_elements(SnContext *cx, SnValue *target, Assignment *assignment,
                                 SnValue value) {
    SnSelection *selection = &assignment->selection;
    int place = lone_mask(selection, sn_value_shape(*target)->rank);
    if (target->kind == SN_VALUE_ARRAY && place >= 0 &&
        (selection->rank == 1 || sn_value_count(value) == 1)) {
        return scatter_by_mask(cx, &target->as.array, selection, place, value);
    }
    SN_TRY(plan(cx, assignment, *target, value));
    if (target->kind == SN_VALUE_ARRAY) {
        return scatter_boxed(cx, target, assignment, value);
    }
    SnValue *boxed = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, boxed));
    SnArray *array = target->kind == SN_VALUE_NONE
                         ? sn_array_zeros(cx, sn_value_class(value), sn_value_shape(*target))
                         : sn_value_array(cx, *target);
    SN_TRY(sn_status_of(cx, array));
    *boxed = (SnValue){.kind = SN_VALUE_ARRAY, .as.array = sn_array_retain(array)};
    SN_TRY(scatter_boxed(cx, boxed, assignment, value));
    return sn_value_from_array(cx, boxed->as.array, target);
}

/* Handles and objects do not form arrays. */
static SnStatus scatter_object(SnContext *cx, SnValue *target, Assignment *assignment,
                               SnValue value) {
    if (target->kind != value.kind && !sn_value_is_blank(*target)) {
        return sn_fail_conversion(cx, sn_value_class_name(*target), value);
    }
    SN_TRY(plan(cx, assignment, *target, value));
    if (assignment->grown.count != 1 || assignment->block.count != 1) {
        return sn_fail_object_array(cx, value);
    }
    sn_value_store(cx, target, sn_value_retain(value));
    return SN_OK;
}

static SnStatus scatter(SnContext *cx, SnValue *target, const SnValue *subscripts, int count,
                        SnValue value) {
    Assignment assignment;
    SN_TRY(
        sn_selection_make(cx, sn_value_shape(*target), subscripts, count, &assignment.selection));
    SnValue model = sn_value_is_blank(*target) ? value : *target;
    if (sn_value_is_container(model)) {
        return scatter_items(cx, target, &assignment, value);
    }
    if (sn_value_is_sparse(model)) {
        SN_TRY(sn_selection_read(cx, &assignment.selection));
        SN_TRY(plan(cx, &assignment, *target, value));
        return sn_sparse_scatter(cx, target, &assignment.selection, &assignment.grown, value);
    }
    if (!sn_value_is_array(model)) {
        return scatter_object(cx, target, &assignment, value);
    }
    SN_TRY(sn_value_make_full(cx, &value));
    if (target->kind == SN_VALUE_NONE || sn_value_has_class(value, sn_value_class(*target))) {
        return scatter_elements(cx, target, &assignment, value);
    }
    /* An array keeps its class, whatever is assigned into it. */
    SnValue converted;
    SN_TRY(sn_value_cast(cx, value, sn_value_class(*target), &converted));
    SnStatus status = scatter_elements(cx, target, &assignment, converted);
    sn_value_release(cx, converted);
    return status;
}

/* The elements of an array that nobody shares, if an unboxed value has their type. */
static void *pokable(SnValue target, SnValue value) {
    bool fits = target.kind == SN_VALUE_ARRAY && value.kind == SN_VALUE_SCALAR &&
                sn_array_peek(target.as.array) && sn_array_type(target.as.array) == value.type;
    return fits ? sn_array_poke(target.as.array) : NULL;
}

SnStatus sn_value_assign_index(SnContext *cx, SnValue *target, const SnValue *subscripts, int count,
                               SnValue value) {
    const SnShape *shape = sn_value_shape(*target);
    if (target->kind == SN_VALUE_SCALAR && value.kind == SN_VALUE_SCALAR &&
        target->type == value.type && sn_single_offset(shape, subscripts, count) == 0) {
        *target = value;
        return SN_OK;
    }
    void *elements = pokable(*target, value);
    int64_t offset = elements ? sn_single_offset(shape, subscripts, count) : -1;
    int dim = offset < 0 ? sn_growth_dim(shape, subscripts, count) : -1;
    if (elements && dim >= 0) {
        elements = sn_growth_extend(cx, &target->as.array, dim, 1);
        SN_TRY(sn_status_of(cx, elements));
        offset = 0;
    }
    if (offset >= 0) {
        sn_element_copy(elements, offset, &value.as, 0, sn_type_size(value.type));
        return SN_OK;
    }
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, scatter(cx, target, subscripts, count, value));
}
