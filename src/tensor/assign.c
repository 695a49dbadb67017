/* Assignment to a regular part of an array, and concatenation, which is the same thing on zeros.
 * A large part is recorded as a patch and fuses. A small one is written in place. */
#include "tensor/access.h"
#include "tensor/attempts.h"

#include "tensor/copies.h"
#include "tensor/stacks.h"
#include "tensor/strided.h"
#include "tensor/views.h"

#include <string.h>

enum {
    SMALL_SHARE = 4
};

/* An edge that is set to one number costs a kernel an argument in place of an array, and may then
 * differ from trip to trip of a loop. */
static SnArray *as_fill_if_uniform(SnContext *cx, SnArray *value) {
    if (!value || !sn_node_at_hand(value) || sn_array_count(value) == 1 ||
        !sn_runs_at_once(cx, sn_array_count(value)) || sn_type_is_complex(value->head.type)) {
        return value;
    }
    const char *elements = value->head.buffer->host;
    size_t size = sn_type_size(value->head.type);
    return memcmp(elements, elements + size, (size_t)sn_node_bytes(value) - size) == 0
               ? sn_node_fill(cx, sn_scalar_load(value->head.type, elements, 0), &value->head.shape)
               : value;
}

static SnArray *record_patch(SnContext *cx, SnArray *base, const SnSpan *spans, SnArray *value) {
    value = as_fill_if_uniform(cx, value);
    if (!base || !value) {
        return NULL;
    }
    const SnShape *shape = &base->head.shape;
    SnType type = sn_type_is_complex(value->head.type) ? value->head.type : base->head.type;
    SnArray *node = sn_node_new(cx, (SnFormula){.kind = SN_NODE_PATCH}, type, shape, shape->rank);
    if (!node) {
        return NULL;
    }
    for (int dim = 0; dim < shape->rank; dim++) {
        node->maps[dim] = (SnDimensionMap){spans[dim].start,
                                           spans[dim].count > 1 ? spans[dim].step : 1, dim, false};
    }
    sn_node_inherit(node, base);
    sn_node_inherit(node, value);
    bool is_small = sn_array_count(value) * SMALL_SHARE <= shape->count;
    node->patches = (uint8_t)(is_small ? SN_MIN(base->patches + 1, UINT8_MAX) : 0);
    return sn_node_submit(cx, node, (SnArray *[SN_MAX_ARITY]){base, value});
}

/* A patch walks forward, so spans that do not are turned round, along with the value. */
static SnArray *patched(SnContext *cx, SnArray *base, const SnSpan *spans, SnArray *value) {
    int rank = base->head.shape.rank;
    SnShape region = sn_spans_shape(spans, rank);
    SnSpan forward[SN_MAX_RANK];
    SnSpan order[SN_MAX_RANK];
    bool is_whole = true;
    bool is_reordered = false;
    for (int dim = 0; dim < rank; dim++) {
        SnSpan span = spans[dim];
        bool is_forward = span.step > 0 || span.count == 1;
        int64_t count = span.step == 0 ? 1 : span.count;
        forward[dim] =
            is_forward ? span : (SnSpan){span.start + (count - 1) * span.step, -span.step, count};
        order[dim] = is_forward ? (SnSpan){0, 1, count} : (SnSpan){span.count - 1, -1, count};
        is_reordered = is_reordered || !is_forward;
        is_whole = is_whole && count == base->head.shape.extents[dim];
    }
    value = sn_array_count(value) == 1 ? sn_array_tile(cx, value, &region)
                                       : sn_array_reshape(cx, value, &region);
    value = is_reordered ? sn_array_slice(cx, value, order) : value;
    return is_whole ? sn_array_let_narrow(cx, value) : record_patch(cx, base, forward, value);
}

static SnArray *positions_of(SnContext *cx, const SnShape *shape, const SnSpan *spans) {
    SnArray *positions = sn_array_number(cx, 1);
    for (int dim = 0; dim < shape->rank; dim++) {
        int64_t stride = sn_shape_stride(shape, dim);
        SnArray *offsets = sn_array_range(cx, spans[dim].start * stride, spans[dim].step * stride,
                                          spans[dim].count);
        positions = sn_array_binary(cx, SN_OP_PLUS, positions, sn_array_along(cx, offsets, dim));
    }
    return positions;
}

static SnStatus try_writing(SnContext *cx, SnArray **held, const SnSpan *spans, SnArray *value) {
    /* Writing on the host would make the GPU that is at work fetch the whole array again. */
    bool follows_value = (*held)->head.buffer->on_device && !value->head.buffer->on_host;
    SnDevice *device = sn_attempt_device(sn_node_home(cx, follows_value ? value : *held));
    const SnShape *shape = &(*held)->head.shape;
    SnShape region = sn_spans_shape(spans, shape->rank);
    SnCopyBox box;
    int64_t offset = 0;
    bool is_contiguous = sn_array_count(value) == region.count;
    bool repeats = false;
    for (int dim = 0; dim < shape->rank; dim++) {
        repeats = repeats || spans[dim].step == 0;
        offset += spans[dim].start * sn_shape_stride(shape, dim);
        box.to_strides[dim] = spans[dim].step * sn_shape_stride(shape, dim);
        box.from_strides[dim] = sn_array_count(value) == 1 ? 0 : sn_shape_stride(&region, dim);
        is_contiguous = is_contiguous &&
                        (spans[dim].count == 1 || box.to_strides[dim] == box.from_strides[dim]);
    }
    if (!is_contiguous && device != sn_cpu(cx)) {
        SnArray *positions = positions_of(cx, shape, spans);
        return repeats ? sn_array_scatter(cx, held, SN_OP_NONE, positions, value)
                       : sn_array_scatter_distinct(cx, held, positions, value);
    }
    box.from = sn_buffer_read(value->head.buffer, device);
    char *elements = box.from ? sn_node_own(cx, held, device) : NULL;
    SN_TRY(sn_status_of(cx, elements));
    size_t size = sn_type_size(value->head.type);
    box.to = elements + (size_t)offset * size;
    if (is_contiguous) {
        return device->api->copy(device, box.to, box.from, (size_t)region.count * size);
    }
    sn_copy_box_in_parallel(cx, &box, &region, size);
    return SN_OK;
}

static SnStatus write_in_place(SnContext *cx, SnArray **held, const SnSpan *spans, SnArray *value) {
    SnStatus status = SN_OK;
    SN_ATTEMPT(cx, status, try_writing(cx, held, spans, value));
    return status;
}

SnArray *sn_node_match_kinds(SnContext *cx, SnArray **held, SnArray *value) {
    const char *reason = "it is written in place";
    if (!value || sn_flush_cone(cx, *held, reason) != SN_OK ||
        sn_flush_cone(cx, value, reason) != SN_OK) {
        return NULL;
    }
    if (value->head.type == (*held)->head.type) {
        return value;
    }
    bool target_is_real = !sn_type_is_complex((*held)->head.type);
    SnArray *zero = sn_array_scalar(cx, (SnScalar){.type = sn_array_class(value)});
    SnScope scope = sn_scope_open(cx);
    SnArray *widened = sn_array_binary(cx, SN_OP_COMPLEX, target_is_real ? *held : value, zero);
    if (!widened || sn_flush_cone(cx, widened, reason) != SN_OK) {
        return NULL;
    }
    if (!target_is_real) {
        return widened;
    }
    sn_node_replace(cx, held, widened);
    sn_scope_close(cx, scope);
    return value;
}

static bool is_better_in_place(const SnContext *cx, SnArray *target, const SnArray *value,
                               const SnSpan *spans) {
    int64_t count = sn_spans_shape(spans, target->head.shape.rank).count;
    int64_t whole = target->head.shape.count;
    if (sn_node_at_hand(target) && sn_node_at_hand(value) && sn_runs_at_once(cx, whole)) {
        return true;
    }
    if (count * SMALL_SHARE > whole || target->head.holders > 1) {
        return false;
    }
    /* A range with one element changed is most likely an index of neighbours. */
    bool mends_range = target->formula.kind == SN_NODE_PROGRESSION && count == 1;
    if (mends_range || sn_array_grows_to_stack(cx, target, spans)) {
        return false;
    }
    /* Block copies store a concatenation far sooner than a kernel that tests for each patch. */
    bool is_joined = target->formula.kind == SN_NODE_PATCH && sn_node_is_copy(cx, target);
    return target->formula.operand_count == 0 || is_joined ||
           target->patches >= SN_PATCHES_IN_A_ROW;
}

SnStatus sn_array_assign_slice(SnContext *cx, SnArray **held, const SnSpan *spans, SnArray *value) {
    SN_TRY(sn_status_of(cx, value));
    if (sn_spans_shape(spans, (*held)->head.shape.rank).count == 0) {
        return SN_OK;
    }
    if (!is_better_in_place(cx, *held, value, spans)) {
        return sn_node_replace(cx, held, sn_stack_renew(cx, patched(cx, *held, spans, value)));
    }
    /* The extra ref makes `A(...) = A` copy the target rather than read what it has just written.
     */
    value = sn_node_match_kinds(cx, held, sn_node_lend(cx, value));
    SN_TRY(sn_status_of(cx, value));
    return write_in_place(cx, held, spans, value);
}

static SnStatus joined_shape(SnContext *cx, SnArray *const *parts, size_t count, int dim,
                             SnShape *shape) {
    int64_t extent = 0;
    for (size_t i = 0; i < count; i++) {
        SN_TRY(sn_status_of(cx, parts[i]));
        extent += sn_extent(&parts[i]->head.shape, dim);
    }
    *shape = parts[0]->head.shape;
    return sn_shape_set(cx, shape, dim, extent);
}

static SnStatus lay_part(SnContext *cx, SnArray **whole, const SnSpan *spans, SnArray *part,
                         bool fuses) {
    if (fuses) {
        return sn_node_replace(cx, whole, patched(cx, *whole, spans, part));
    }
    part = sn_node_match_kinds(cx, whole, part);
    SN_TRY(sn_status_of(cx, part));
    return write_in_place(cx, whole, spans, part);
}

static SnArray *join(SnContext *cx, SnArray *const *parts, size_t count, int dim, bool may_fuse) {
    SnShape shape;
    if (joined_shape(cx, parts, count, dim, &shape) != SN_OK) {
        return NULL;
    }
    bool at_hand = sn_runs_at_once(cx, shape.count) || cx->settings.eager;
    for (size_t i = 0; i < count; i++) {
        at_hand = at_hand && sn_node_at_hand(parts[i]);
    }
    SnScope scope = sn_scope_open(cx);
    SnArray *whole = sn_array_retain(sn_array_zeros(cx, sn_array_class(parts[0]), &shape));
    sn_scope_close(cx, scope);
    SnStatus status = sn_status_of(cx, whole);
    SnSpan spans[SN_MAX_RANK] = {0};
    for (int other = 0; other < shape.rank; other++) {
        spans[other] = (SnSpan){0, 1, shape.extents[other]};
    }
    for (size_t i = 0, start = 0; i < count && status == SN_OK; i++) {
        int64_t extent = sn_extent(&parts[i]->head.shape, dim);
        if (dim < shape.rank) {
            spans[dim] = (SnSpan){(int64_t)start, 1, extent};
        }
        if (sn_array_count(parts[i]) > 0) {
            status = lay_part(cx, &whole, spans, parts[i], may_fuse && !at_hand);
        }
        sn_scope_close(cx, scope);
        start += (size_t)extent;
    }
    SnArray *result = status == SN_OK ? sn_node_lend(cx, whole) : NULL;
    sn_array_release(cx, whole);
    return result;
}

SnArray *sn_array_concatenate(SnContext *cx, SnArray *const *parts, size_t count, int dim) {
    return join(cx, parts, count, dim, count <= SN_PATCHES_IN_A_ROW);
}

SnArray *sn_array_join_layers(SnContext *cx, SnArray *const *layers, size_t count, int dim) {
    return join(cx, layers, count, dim, true);
}
