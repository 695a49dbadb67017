/* Reading and writing the elements of arrays. */
#include "tensor/access.h"

#include "tensor/attempts.h"
#include "tensor/flush.h"
#include "tensor/runs.h"

#include <string.h>

/* Reading more at once from a GPU costs no more than reading one element. */
enum {
    FETCHED_WHOLE_BYTES = 64 << 10,
    SAMPLE_BYTES = 1024,
    MOST_SINGLE_FETCHES = 16
};

static bool is_made_of_scalars(const SnArray *array, int depth) {
    bool suits = depth > 0 && array->formula.kind == SN_NODE_APPLY && !array->doubtful;
    for (int i = 0; suits && i < array->formula.operand_count; i++) {
        const SnArray *operand = array->operands[i];
        suits = sn_node_is_scalar(operand) || is_made_of_scalars(operand, depth - 1);
    }
    return suits;
}

bool sn_array_is_nearly_known(const SnContext *cx, const SnArray *array) {
    const int deepest = 4;
    return is_made_of_scalars(array, deepest) && !sn_running_gpu(cx);
}

bool sn_array_is_underway(const SnArray *array) {
    return array->formula.operand_count > 0 && !array->doubtful && !array->head.unsettled;
}

static bool leads_back_to(const SnArray *array, const SnArray *source, int *visits_left) {
    bool found = array == source;
    bool may_lead = array->sequence > source->sequence && (*visits_left)-- > 0;
    for (int i = array->formula.operand_count; may_lead && !found && i-- > 0;) {
        found = leads_back_to(array->operands[i], source, visits_left);
    }
    return found;
}

bool sn_array_follows_from(const SnArray *array, const SnArray *source) {
    int visits_left = 64;
    return leads_back_to(array, source, &visits_left);
}

static bool has_imaginary_part(SnType type, const void *elements, int64_t count) {
    for (int64_t i = 1; i < 2 * count; i += 2) {
        if (type == SN_C128 ? ((const double *)elements)[i] != 0
                            : ((const float *)elements)[i] != 0) {
            return true;
        }
    }
    return false;
}

static SnStatus find_imaginary_part(SnContext *cx, SnArray *array, bool *found) {
    const SnBuffer *buffer = array->head.buffer;
    SnType type = array->head.type;
    if (buffer->on_host) {
        *found = has_imaginary_part(type, buffer->host, array->head.shape.count);
        return SN_OK;
    }
    double sample[SAMPLE_BYTES / sizeof(double)];
    size_t bytes = SN_MIN(buffer->bytes, sizeof sample);
    SN_TRY(sn_buffer_fetch(cx, buffer, 0, bytes, sample));
    *found = has_imaginary_part(type, sample, (int64_t)(bytes / sn_type_size(type)));
    if (*found || bytes == buffer->bytes) {
        return SN_OK;
    }
    SnArray *nonzero = sn_array_binary(cx, SN_OP_NE, sn_array_unary(cx, SN_OP_IMAG, array),
                                       sn_array_number(cx, 0));
    SnArray *any = sn_array_reduce(cx, SN_REDUCE_ANY, nonzero, 0, SN_MAX_RANK - 1);
    SN_TRY(sn_status_of(cx, any));
    SN_TRY(sn_flush_cone(cx, any, "a complex result may be real"));
    return sn_buffer_fetch(cx, any->head.buffer, 0, sizeof *found, found);
}

static SnStatus narrow_if_real(SnContext *cx, SnArray *array) {
    bool is_complex = false;
    SN_TRY(find_imaginary_part(cx, array, &is_complex));
    if (is_complex) {
        return SN_OK;
    }
    SnArray *real = sn_array_unary(cx, SN_OP_REAL, array);
    SN_TRY(sn_status_of(cx, real));
    SN_TRY(sn_flush_cone(cx, real, "a complex result is real"));
    sn_buffer_release(cx, array->head.buffer);
    array->head.buffer = sn_buffer_retain(real->head.buffer);
    array->head.type = real->head.type;
    return SN_OK;
}

SnStatus sn_array_settle(SnContext *cx, SnArray *array) {
    SN_TRY(sn_status_of(cx, array));
    if (array->head.unsettled && sn_node_is_pending(array)) {
        SN_TRY(sn_engine_compute(cx, array));
    }
    if (!array->head.unsettled) {
        return SN_OK;
    }
    array->head.unsettled = false;
    SnScope scope = sn_scope_open(cx);
    SnStatus status = narrow_if_real(cx, array);
    sn_scope_close(cx, scope);
    array->head.unsettled = status != SN_OK;
    return status;
}

static SnStatus compute_and_settle(SnContext *cx, SnArray *array) {
    SN_TRY(sn_status_of(cx, array));
    SN_TRY(sn_engine_compute(cx, array));
    return sn_array_settle(cx, array);
}

const void *sn_array_read(SnContext *cx, SnArray *array) {
    return compute_and_settle(cx, array) == SN_OK ? sn_buffer_read(array->head.buffer, sn_cpu(cx))
                                                  : NULL;
}

SnStatus sn_array_element(SnContext *cx, SnArray *array, int64_t offset, SnScalar *element) {
    SN_TRY(sn_status_of(cx, array));
    SN_TRY(sn_engine_compute(cx, array));
    SnBuffer *buffer = array->head.buffer;
    /* A program that keeps asking for elements is walking the array. */
    if (!buffer->on_host &&
        (buffer->bytes <= FETCHED_WHOLE_BYTES || ++array->fetches > MOST_SINGLE_FETCHES)) {
        SN_TRY(sn_status_of(cx, sn_buffer_read(buffer, sn_cpu(cx))));
    }
    size_t size = sn_type_size(array->head.type);
    *element = (SnScalar){.type = array->head.type};
    SN_TRY(sn_buffer_fetch(cx, buffer, (size_t)offset * size, size, &element->as));
    if (sn_type_is_complex(element->type) && !has_imaginary_part(element->type, &element->as, 1)) {
        SnScalar both_parts = *element;
        *element = sn_scalar_load(sn_type_real(element->type), &both_parts.as, 0);
    }
    return SN_OK;
}

SnDevice *sn_node_home(SnContext *cx, const SnArray *array) {
    const SnBuffer *buffer = array->head.buffer;
    return buffer->on_device && (!buffer->on_host || array->prefers_gpu) ? sn_running_gpu(cx)
                                                                         : sn_cpu(cx);
}

/* Puts a private copy, with room for `capacity` bytes, in the place of a stored array. */
static SnStatus replace_by_copy(SnContext *cx, SnArray **held, SnDevice *device, size_t capacity) {
    SnBuffer *shared = (*held)->head.buffer;
    const void *source = sn_buffer_read(shared, device);
    SnScope scope = sn_scope_open(cx);
    SnBuffer *buffer = source ? sn_buffer_new(device, capacity) : NULL;
    SnArray *copy = sn_node_stored(cx, (*held)->head.type, &(*held)->head.shape, buffer);
    SnStatus status = sn_status_of(cx, copy);
    if (buffer && copy) {
        buffer->bytes = shared->bytes;
        copy->prefers_gpu = (*held)->prefers_gpu;
        status =
            device->api->copy(device, sn_buffer_overwrite(buffer, device), source, shared->bytes);
    }
    status = status == SN_OK ? sn_node_replace(cx, held, copy) : status;
    sn_scope_close(cx, scope);
    return status;
}

static SnStatus make_private(SnContext *cx, SnArray **held, SnDevice *device, size_t capacity) {
    SnArray *array = *held;
    SN_TRY(sn_engine_compute(cx, array));
    if (array->users > 0 && array->head.holders == 1) {
        SN_TRY(sn_flush(cx, "an array that it reads is about to change"));
    }
    const SnBuffer *buffer = array->head.buffer;
    bool is_shared = array->head.refs > 1 || buffer->refs > 1;
    if (is_shared || buffer->capacity < capacity) {
        /* Doubling makes growth one element at a time cheap. */
        size_t roomy = buffer->capacity < capacity ? SN_MAX(capacity, 2 * buffer->bytes)
                                                   : SN_MAX(capacity, buffer->bytes);
        SN_TRY(replace_by_copy(cx, held, device, roomy));
    }
    array = *held;
    array->is_range = false;
    sn_node_forget_runs(array);
    array->has_true_count = false;
    array->has_greatest_position = false;
    array->head.has_facts = false;
    array->head.unsettled = sn_type_is_complex(array->head.type);
    return SN_OK;
}

void sn_array_note_greatest_position(SnArray *positions, double greatest) {
    const SnBuffer *buffer = positions->head.buffer;
    if (buffer && !buffer->borrowed) {
        positions->greatest_position = greatest;
        positions->has_greatest_position = true;
        positions->head.has_facts = true;
    }
}

double sn_array_noted_greatest_position(const SnArray *positions) {
    return positions->has_greatest_position ? positions->greatest_position : 0;
}

void *sn_node_own(SnContext *cx, SnArray **held, SnDevice *device) {
    return make_private(cx, held, device, 0) == SN_OK
               ? sn_buffer_update((*held)->head.buffer, device)
               : NULL;
}

void *sn_array_write(SnContext *cx, SnArray **held) {
    return sn_node_own(cx, held, sn_cpu(cx));
}

static bool grows_at_end(const SnShape *from, const SnShape *to) {
    for (int dim = 0; dim < from->rank; dim++) {
        if (from->extents[dim] != sn_extent(to, dim)) {
            return from->count == sn_shape_stride(from, dim + 1);
        }
    }
    return true;
}

static SnStatus append_zeros(SnContext *cx, SnArray **held, const SnShape *shape) {
    SN_TRY(sn_engine_compute(cx, *held));
    size_t bytes = (size_t)shape->count * sn_type_size((*held)->head.type);
    SnDevice *device = sn_node_home(cx, *held);
    device = sn_device_holds(device, 2 * (double)bytes) ? sn_attempt_device(device) : sn_cpu(cx);
    SN_TRY(make_private(cx, held, device, bytes));
    SnBuffer *buffer = (*held)->head.buffer;
    char *elements = sn_buffer_update(buffer, device);
    SN_TRY(sn_status_of(cx, elements));
    SN_TRY(device->api->clear(device, elements + buffer->bytes, bytes - buffer->bytes));
    buffer->bytes = bytes;
    (*held)->head.shape = *shape;
    return SN_OK;
}

SnStatus sn_array_grow(SnContext *cx, SnArray **held, const SnShape *shape) {
    const SnShape *old = &(*held)->head.shape;
    if (old->count > 0 && grows_at_end(old, shape)) {
        SnStatus status = SN_OK;
        SN_ATTEMPT(cx, status, append_zeros(cx, held, shape));
        return status;
    }
    SnSpan spans[SN_MAX_RANK];
    for (int dim = 0; dim < shape->rank; dim++) {
        spans[dim] = (SnSpan){0, 1, sn_extent(old, dim)};
    }
    SnScope scope = sn_scope_open(cx);
    SnArray *grown = sn_array_retain(sn_array_zeros(cx, sn_array_class(*held), shape));
    sn_scope_close(cx, scope);
    SN_TRY(sn_status_of(cx, grown));
    SnStatus status = old->count > 0 ? sn_array_assign_slice(cx, &grown, spans, *held) : SN_OK;
    status = status == SN_OK ? sn_node_replace(cx, held, grown) : status;
    sn_array_release(cx, grown);
    return status;
}
