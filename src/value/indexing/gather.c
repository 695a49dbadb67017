/* `value(subscripts)`. */
#include "value/container.h"
#include "value/index.h"
#include "value/indexing/selection.h"
#include "value/object.h"
#include "value/operators.h"
#include "value/sparse/sparse.h"

/* The shape of `source(subscript)` with `count` elements. */
static SnStatus linear_shape(SnContext *cx, const SnShape *source, const SnSubscript *subscript,
                             int64_t count, SnShape *shape) {
    if (sn_subscript_is_colon(subscript)) {
        *shape = sn_shape_matrix(count, 1);
        return SN_OK;
    }
    *shape = *sn_value_shape(subscript->value);
    if (sn_value_has_class(subscript->value, SN_BOOL)) {
        if (shape->count == 1 || sn_shape_is_null(shape)) {
            *shape = sn_shape_matrix(count, count);
        } else if (sn_shape_vector_dim(shape) >= 0) {
            SN_TRY(sn_shape_set(cx, shape, sn_shape_vector_dim(shape), count));
        } else {
            *shape = sn_shape_matrix(count, 1);
        }
    }
    int along = sn_shape_vector_dim(source);
    if (along >= 0 && sn_shape_vector_dim(shape) >= 0) {
        *shape = *source;
        return sn_shape_set(cx, shape, along, count);
    }
    return SN_OK;
}

static SnStatus result_shape(SnContext *cx, const SnShape *source, const SnSelection *selection,
                             SnShape *shape) {
    const SnSubscript *first = &selection->subscripts[0];
    return selection->rank == 1 ? linear_shape(cx, source, first, first->span.count, shape)
                                : sn_selection_block(cx, selection, shape);
}

static SnStatus gather_items(SnContext *cx, SnValue source, const int64_t *offsets,
                             const SnShape *shape, SnValue *result) {
    SN_TRY(sn_container_like(cx, source, shape, result));
    int64_t width = source.as.container->width;
    for (int64_t i = 0; i < shape->count; i++) {
        sn_values_copy(sn_container_items(*result) + i * width,
                       sn_container_items(source) + offsets[i] * width, width);
    }
    return SN_OK;
}

static SnStatus gather_elements(SnContext *cx, SnElements source, const SnSelection *selection,
                                const SnShape *shape, SnValue *result) {
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, source.type, shape, &elements);
    SN_TRY(sn_status_of(cx, array));
    sn_selection_gather(selection, shape->count, source, elements);
    if (sn_type_is_complex(source.type)) {
        SN_TRY(sn_array_settle(cx, array));
    }
    return sn_value_from_array(cx, array, result);
}

static SnStatus gather_one(SnContext *cx, SnValue source, int64_t offset, SnValue *result) {
    if (sn_value_is_container(source)) {
        return gather_items(cx, source, &offset, &sn_scalar_shape, result);
    }
    if (sn_value_is_sparse(source)) {
        return sn_sparse_value_element(cx, source, offset, result);
    }
    if (!sn_value_is_array(source)) {
        *result = sn_value_retain(source);
        return SN_OK;
    }
    SnScalar element;
    SN_TRY(sn_value_element(cx, source, offset, &element));
    return sn_value_from_scalar(cx, element, result);
}

static SnStatus gather_directly(SnContext *cx, SnValue source, SnSelection *selection,
                                SnValue *result) {
    SN_TRY(sn_selection_read(cx, selection));
    SN_TRY(sn_selection_check_bounds(cx, selection));
    SnShape shape;
    SN_TRY(result_shape(cx, sn_value_shape(source), selection, &shape));
    if (sn_value_is_sparse(source)) {
        return sn_sparse_gather(cx, source, selection, &shape, result);
    }
    if (shape.count == 1 || sn_value_is_container(source)) {
        const int64_t *offsets = sn_selection_offsets(cx, selection, shape.count);
        SN_TRY(sn_status_of(cx, offsets));
        return shape.count == 1 ? gather_one(cx, source, offsets[0], result)
                                : gather_items(cx, source, offsets, &shape, result);
    }
    SnElements elements;
    SN_TRY(sn_value_elements(cx, &source, &elements));
    return gather_elements(cx, elements, selection, &shape, result);
}

/* All the spans at once, and then each array of positions. */
static SnArray *select_lazily(SnContext *cx, SnArray *array, const SnSelection *selection) {
    SnShape view;
    if (sn_selection_view(cx, selection, &view) != SN_OK) {
        return NULL;
    }
    SnSpan spans[SN_MAX_RANK] = {[1] = {0, 1, 1}};
    if (array && sn_array_count(array) > 1 &&
        sn_selection_as_element(selection, sn_array_shape(array), spans)) {
        return sn_array_slice(cx, array, spans);
    }
    bool whole = true;
    for (int dim = 0; dim < selection->rank; dim++) {
        const SnSubscript *subscript = &selection->subscripts[dim];
        bool is_span = subscript->form == SN_SUBSCRIPT_SPAN;
        spans[dim] = is_span ? subscript->span : (SnSpan){0, 1, subscript->extent};
        whole = whole && spans[dim].count == subscript->extent && spans[dim].start == 0;
    }
    array = sn_array_reshape(cx, array, &view);
    array = whole ? sn_array_let_narrow(cx, array) : sn_array_slice(cx, array, spans);
    for (int dim = 0; dim < selection->rank; dim++) {
        const SnSubscript *subscript = &selection->subscripts[dim];
        if (subscript->form != SN_SUBSCRIPT_SPAN) {
            array = sn_array_take(cx, array, selection->rank == 1 ? SN_LINEAR : dim,
                                  sn_subscript_positions(cx, subscript));
        }
    }
    return array;
}

static SnStatus gather_lazily(SnContext *cx, SnValue source, SnSelection *selection,
                              SnValue *result) {
    SnArray *array = sn_value_array(cx, source);
    const SnSubscript *first = &selection->subscripts[0];
    SnShape shape;
    if (sn_selection_is_mask(selection)) {
        array = sn_array_pack(cx, array, first->array);
        SN_TRY(sn_status_of(cx, array));
        SN_TRY(linear_shape(cx, sn_value_shape(source), first, sn_array_count(array), &shape));
    } else {
        SN_TRY(sn_selection_count_masks(cx, selection));
        SN_TRY(sn_selection_check_bounds(cx, selection));
        SN_TRY(result_shape(cx, sn_value_shape(source), selection, &shape));
        array = select_lazily(cx, array, selection);
    }
    return sn_value_from_array(cx, sn_array_reshape(cx, array, &shape), result);
}

static SnStatus gather(SnContext *cx, SnValue source, const SnValue *subscripts, int count,
                       SnValue *result) {
    SnSelection selection;
    SN_TRY(sn_selection_make(cx, sn_value_shape(source), subscripts, count, &selection));
    if (!sn_value_is_array(source) ||
        (sn_selection_is_direct(cx, &selection) && sn_value_at_hand(&source).data)) {
        return gather_directly(cx, source, &selection, result);
    }
    return gather_lazily(cx, source, &selection, result);
}

SnStatus sn_value_index_lazily(SnContext *cx, SnValue value, const SnValue *subscripts, int count,
                               SnValue *result) {
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, gather(cx, value, subscripts, count, result));
}

SnStatus sn_value_index(SnContext *cx, SnValue value, const SnValue *subscripts, int count,
                        SnValue *result) {
    if (value.kind == SN_VALUE_FUNCTION) {
        return sn_fail(cx, "MATLAB:badsubscript", "A function handle cannot be indexed here.");
    }
    if (value.kind == SN_VALUE_OBJECT && value.as.object->class->index) {
        SnAccess step = {SN_ACCESS_PARENTHESES, count, .subscripts = subscripts};
        return value.as.object->class->index(cx, value, &step, result);
    }
    if (count == 0) {
        *result = sn_value_retain(value);
        return SN_OK;
    }
    int64_t offset = sn_single_offset(sn_value_shape(value), subscripts, count);
    bool stays_on_gpu = value.kind == SN_VALUE_ARRAY && sn_array_prefers_gpu(value.as.array);
    if (offset >= 0 && !stays_on_gpu) {
        return gather_one(cx, value, offset, result);
    }
    return sn_value_index_lazily(cx, value, subscripts, count, result);
}

int64_t sn_value_column_count(SnValue value) {
    return sn_value_end(value, 1, 2);
}

SnStatus sn_value_column(SnContext *cx, SnValue value, int64_t column, SnValue *result) {
    if (sn_value_shape(value)->extents[0] == 1 && value.kind != SN_VALUE_OBJECT) {
        return gather_one(cx, value, column, result);
    }
    SnValue subscripts[] = {SN_COLON, sn_value_double((double)column + 1)};
    return sn_value_index(cx, value, subscripts, 2, result);
}
