/* The life of a tensor, and the way that results reach it. */
#include "api/tensor/handle.h"

#include "api/tensor/sharing.h"
#include "tensor/access.h"
#include "tensor/placement.h"

SnStatus sn_tensor_check_context(SnContext *cx, const SnTensor *tensor) {
    return tensor->cx == cx
               ? SN_OK
               : sn_fail(cx, "Sinter:tensor:context", "The tensor %s belongs to another context.",
                         sn_layout_name(&tensor->layout).text);
}

SnStatus sn_tensor_check_kind(const char *operation, const SnTensor *tensor, unsigned kinds) {
    const SnTypeInfo *type = &sn_types[sn_tensor_type(tensor)];
    return kinds >> type->kind & 1 ? SN_OK
                                   : sn_fail(tensor->cx, "Sinter:tensor:type",
                                             "'%s' does not take %s.", operation, type->name);
}

SnStatus sn_tensor_fail_pair(const char *operation, const char *need, const SnTensor *a,
                             const SnTensor *b) {
    return sn_fail(a->cx, "Sinter:tensor:operands", "'%s' needs %s, but has %s and %s.", operation,
                   need, sn_layout_name(&a->layout).text, sn_layout_name(&b->layout).text);
}

SnStatus sn_tensor_check_pair(const char *operation, const SnTensor *a, const SnTensor *b) {
    SN_TRY(sn_tensor_check_context(a->cx, b));
    return a->layout.primitive == b->layout.primitive
               ? SN_OK
               : sn_tensor_fail_pair(operation, "operands of one type", a, b);
}

/* The engine narrows a complex array that turns out real, unless `complex` made it. */
static SnArray *with_fixed_type(SnContext *cx, SnPrimitive primitive, SnArray *array) {
    SnType type = sn_primitive_type(primitive);
    if (!array || !sn_type_is_complex(type) ||
        (array->head.type == type && !array->head.unsettled)) {
        return array;
    }
    return sn_array_binary(cx, SN_OP_COMPLEX, sn_array_unary(cx, SN_OP_REAL, array),
                           sn_array_unary(cx, SN_OP_IMAG, array));
}

/* An array that nobody else sees is marked where it stands, so that its upload can wait. */
static SnStatus mark_for_gpu(SnTensor *tensor, bool prefer) {
    SnContext *cx = tensor->cx;
    if (tensor->array->head.refs == 1) {
        tensor->array->prefers_gpu = prefer;
        return SN_OK;
    }
    SnScope scope = sn_scope_open(cx);
    SnArray *marked = sn_array_prefer_gpu(cx, tensor->array, prefer);
    return sn_scope_leave(cx, scope, sn_node_replace(cx, &tensor->array, marked));
}

SnStatus sn_tensor_store(SnTensor *tensor, SnScope scope, SnArray *array) {
    SnContext *cx = tensor->cx;
    array = sn_array_retain(with_fixed_type(cx, tensor->layout.primitive, array));
    sn_scope_close(cx, scope);
    SN_TRY(sn_status_of(cx, array));
    SnStatus status = sn_tensor_is_shared(tensor) ? sn_sharing_overwrite(tensor, array)
                                                  : sn_node_replace(cx, &tensor->array, array);
    sn_array_release(cx, array);
    SN_TRY(status);
    bool lacks_mark = tensor->kept_on_gpu && !sn_array_prefers_gpu(tensor->array);
    return lacks_mark ? mark_for_gpu(tensor, true) : SN_OK;
}

static SnStatus check_target(SnContext *cx, const SnLayout *layout, const SnTensor *target) {
    SN_TRY(sn_tensor_check_context(cx, target));
    if (target->layout.primitive != layout->primitive ||
        !sn_layout_extents_equal(&target->layout, layout)) {
        return sn_fail(cx, "Sinter:tensor:result", "The result is %s, and cannot overwrite %s.",
                       sn_layout_name(layout).text, sn_layout_name(&target->layout).text);
    }
    return SN_OK;
}

static SnStatus deliver_new(SnContext *cx, SnScope scope, const SnLayout *layout, SnArray *array,
                            SnTensor **result) {
    SnTensor *tensor = array ? sn_alloc(cx, 1, sizeof *tensor) : NULL;
    SN_TRY(sn_status_of(cx, tensor));
    *tensor = (SnTensor){.cx = cx, .layout = *layout};
    SnStatus status = sn_tensor_store(tensor, scope, array);
    if (status == SN_OK) {
        *result = tensor;
    } else {
        sn_tensor_free(tensor);
    }
    return status;
}

static SnStatus deliver(SnContext *cx, SnScope scope, const SnLayout *layout, SnArray *array,
                        SnTensor **result) {
    SnShape shape;
    SN_TRY(sn_status_of(cx, array));
    SN_TRY(sn_layout_shape(cx, layout, &shape));
    array = sn_array_reshape(cx, array, &shape);
    if (!*result) {
        return deliver_new(cx, scope, layout, array, result);
    }
    SN_TRY(check_target(cx, layout, *result));
    return sn_tensor_store(*result, scope,
                           sn_layout_reorder(cx, layout, array, (*result)->layout.order));
}

SnStatus sn_tensor_deliver(SnContext *cx, SnScope scope, const SnLayout *layout, SnArray *array,
                           SnTensor **result) {
    return sn_scope_leave(cx, scope, deliver(cx, scope, layout, array, result));
}

SnStatus sn_tensor_new(SnContext *context, const SnLayout *layout, const void *elements,
                       SnTensor **tensor) {
    SnShape shape;
    *tensor = NULL;
    SN_TRY(sn_layout_shape(context, layout, &shape));
    SnScope scope = sn_scope_open(context);
    SnArray *zeros = sn_array_zeros(context, sn_primitive_type(layout->primitive), &shape);
    SN_TRY(sn_tensor_deliver(context, scope, layout, zeros, tensor));
    SnStatus status = elements ? sn_tensor_set(*tensor, elements, sn_layout_bytes(layout)) : SN_OK;
    if (status != SN_OK) {
        sn_tensor_free(*tensor);
        *tensor = NULL;
    }
    return status;
}

void sn_tensor_free(SnTensor *tensor) {
    if (tensor) {
        sn_sharing_leave(tensor);
        sn_array_release(tensor->cx, tensor->array);
        free(tensor);
    }
}

const SnLayout *sn_tensor_layout(const SnTensor *tensor) {
    return &tensor->layout;
}

SnDevice *sn_named_device(SnContext *cx, SnDeviceKind kind) {
    if (kind == SN_DEVICE_CPU) {
        return sn_cpu(cx);
    }
    if (kind != SN_DEVICE_CUDA) {
        sn_fail_device(cx, "Tensors share memory on the cpu or cuda device, not on %s.",
                       sn_device_kind_name(kind));
        return NULL;
    }
    if (cx->settings.placement == SN_PLACE_CPU) {
        sn_fail_device(cx, "This context was opened for the CPU alone.");
        return NULL;
    }
    SnDevice *gpu = sn_gpu(cx);
    if (gpu && gpu->target != SN_TARGET_CUDA) {
        sn_fail_device(cx, "The GPU of this context is %s, not cuda.", gpu->name);
        return NULL;
    }
    return gpu;
}

SnStatus sn_tensor_keep_on_gpu(SnTensor *tensor, bool keep) {
    if (keep && !sn_usable_gpu(tensor->cx)) {
        SN_TRY(sn_status_of(tensor->cx, sn_named_device(tensor->cx, SN_DEVICE_CUDA)));
    }
    SN_TRY(mark_for_gpu(tensor, keep));
    tensor->kept_on_gpu = keep;
    return SN_OK;
}

SnStatus sn_tensor_wait(const SnTensor *tensor) {
    SN_TRY(sn_engine_compute(tensor->cx, tensor->array));
    SnDevice *gpu = sn_running_gpu(tensor->cx);
    return gpu ? gpu->api->finish(gpu) : SN_OK;
}

const void *sn_tensor_read_on(const SnTensor *tensor, SnDevice *device) {
    return sn_engine_compute(tensor->cx, tensor->array) == SN_OK
               ? sn_buffer_read(tensor->array->head.buffer, device)
               : NULL;
}

void *sn_tensor_write_on(SnTensor *tensor, SnDevice *device) {
    if (sn_tensor_sync(tensor) != SN_OK) {
        return NULL;
    }
    void *elements = sn_node_own(tensor->cx, &tensor->array, device);
    tensor->array->head.unsettled = false;
    return elements;
}

SnStatus sn_tensor_written(SnTensor *tensor) {
    if (!sn_tensor_is_shared(tensor)) {
        return SN_OK;
    }
    SnDevice *device = tensor->sharing->device;
    SN_TRY(sn_status_of(tensor->cx, sn_tensor_read_on(tensor, device)));
    return device->api->finish(device);
}
