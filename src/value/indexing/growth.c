#include "value/indexing/growth.h"

static bool is_single(const SnSubscript *subscript) {
    return !sn_subscript_is_colon(subscript) && subscript->span.count == 1;
}

void sn_growth_size_colons(SnSelection *selection, SnValue target, const SnShape *value) {
    if (!sn_shape_is_null(sn_value_shape(target)) ||
        (selection->rank == 1 && target.kind != SN_VALUE_NONE)) {
        return;
    }
    int open = 0;
    for (int place = 0; place < selection->rank; place++) {
        open += !is_single(&selection->subscripts[place]);
    }
    /* With a subscript for each dimension they pair up in order; otherwise extents of 1 drop out.
     */
    bool skips_ones = open < value->rank;
    int dim = 0;
    for (int place = 0; place < selection->rank; place++) {
        SnSubscript *subscript = &selection->subscripts[place];
        if (is_single(subscript)) {
            continue;
        }
        while (skips_ones && dim < value->rank && value->extents[dim] == 1) {
            dim++;
        }
        if (sn_subscript_is_colon(subscript)) {
            subscript->span.count = selection->rank == 1 ? value->count : sn_extent(value, dim);
            subscript->limit = subscript->span.count;
        }
        dim++;
    }
}

static SnStatus fail_ambiguous(SnContext *cx) {
    return sn_fail(cx, "MATLAB:indexed_matrix_cannot_be_resized",
                   "Attempt to grow array along ambiguous dimension.");
}

static SnStatus grow_vector(SnContext *cx, const SnShape *old, int64_t count, SnShape *grown) {
    if (old->rank == 2 && old->extents[0] <= 1) {
        return sn_shape_make(cx, (int64_t[]){1, count}, 2, grown);
    }
    int along = sn_shape_vector_dim(old);
    return along < 0 ? fail_ambiguous(cx) : sn_shape_set(cx, grown, along, count);
}

SnStatus sn_growth_plan(SnContext *cx, SnSelection *selection, const SnShape *old, SnShape *grown) {
    bool grows = false;
    for (int place = 0; place < selection->rank; place++) {
        SnSubscript *subscript = &selection->subscripts[place];
        grows = grows || subscript->limit > subscript->extent;
        subscript->extent = SN_MAX(subscript->extent, subscript->limit);
    }
    *grown = *old;
    if (!grows) {
        return SN_OK;
    }
    if (selection->rank == 1) {
        return grow_vector(cx, old, selection->subscripts[0].extent, grown);
    }
    return selection->rank < old->rank ? fail_ambiguous(cx)
                                       : sn_selection_view(cx, selection, grown);
}

void *sn_growth_extend(SnContext *cx, SnArray **held, int dim, int64_t extra) {
    SnArrayHead *head = (SnArrayHead *)*held;
    size_t size = sn_type_size(head->type);
    size_t used = (size_t)head->shape.count * size;
    int64_t count = head->shape.count + extra * head->shape.extents[1 - dim];
    if ((size_t)count * size <= head->buffer->capacity) {
        head->buffer->bytes = (size_t)count * size;
        head->shape.count = count;
        head->shape.extents[dim] += extra;
        return (char *)head->buffer->host + used;
    }
    SnShape grown = head->shape;
    bool has_grown = sn_shape_set(cx, &grown, dim, grown.extents[dim] + extra) == SN_OK &&
                     sn_array_grow(cx, held, &grown) == SN_OK;
    char *elements = has_grown ? sn_array_write(cx, held) : NULL;
    return elements ? elements + used : NULL;
}
