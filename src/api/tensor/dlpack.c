/* Tensors to and from DLPack's descriptions. */
#include "api/tensor/sharing.h"
#include "tensor/access.h"

enum {
    BOOL_CODE = 6 /* kDLBool, which headers before DLPack 0.8 lack */
};

typedef struct Export {
    DLManagedTensor managed;
    int64_t extents[SN_LAYOUT_MAX_RANK];
    int64_t strides[SN_LAYOUT_MAX_RANK];
} Export;

static DLDataType data_type(SnPrimitive primitive) {
    static const uint8_t codes[] = {[SN_KIND_FLOAT] = kDLFloat,
                                    [SN_KIND_COMPLEX] = kDLComplex,
                                    [SN_KIND_LOGICAL] = BOOL_CODE,
                                    [SN_KIND_SIGNED] = kDLInt,
                                    [SN_KIND_UNSIGNED] = kDLUInt};
    const SnTypeInfo *type = &sn_types[sn_primitive_type(primitive)];
    return (DLDataType){.code = codes[type->kind], .bits = (uint8_t)(8 * type->size), .lanes = 1};
}

static void find_strides(const SnLayout *layout, int64_t *strides) {
    int64_t stride = 1;
    for (int axis = 0; axis < layout->rank; axis++) {
        int dimension = sn_layout_axis(layout, axis);
        strides[dimension] = stride;
        stride *= layout->extents[dimension];
    }
}

static bool has_strides(const SnLayout *layout, const int64_t *given) {
    int64_t strides[SN_LAYOUT_MAX_RANK] = {0};
    find_strides(layout, strides);
    for (int i = 0; i < layout->rank; i++) {
        if (layout->extents[i] > 1 && given[i] != strides[i]) {
            return false;
        }
    }
    return true;
}

static SnStatus read_primitive(SnContext *cx, DLDataType given, SnPrimitive *primitive) {
    for (*primitive = 0; *primitive < SN_PRIMITIVE_COUNT; ++*primitive) {
        DLDataType known = data_type(*primitive);
        if (known.code == given.code && known.bits == given.bits && known.lanes == given.lanes) {
            return SN_OK;
        }
    }
    return sn_fail(cx, "Sinter:dlpack",
                   "Sinter has no type for DLPack's code %d with %d bits and %d lanes.", given.code,
                   given.bits, given.lanes);
}

static SnStatus read_layout(SnContext *cx, const DLTensor *source, SnLayout *layout) {
    *layout = (SnLayout){.order = SN_ROW_MAJOR, .rank = source->ndim};
    SN_TRY(read_primitive(cx, source->dtype, &layout->primitive));
    for (int i = 0; i < SN_MIN(layout->rank, SN_LAYOUT_MAX_RANK); i++) {
        layout->extents[i] = source->shape[i];
    }
    SnShape shape;
    SN_TRY(sn_layout_shape(cx, layout, &shape));
    if (!source->strides || shape.count == 0 || has_strides(layout, source->strides)) {
        return SN_OK;
    }
    layout->order = SN_COLUMN_MAJOR;
    if (has_strides(layout, source->strides)) {
        return SN_OK;
    }
    return sn_fail(cx, "Sinter:dlpack",
                   "The elements of this %s are not contiguous in either order. Copy it first.",
                   sn_layout_name(layout).text);
}

static SnDevice *read_device(SnContext *cx, DLDevice device) {
    if (device.device_type == kDLCPU || device.device_type == kDLCUDAHost) {
        return sn_cpu(cx);
    }
    if (device.device_type == kDLCUDA && device.device_id == 0) {
        return sn_named_device(cx, SN_DEVICE_CUDA);
    }
    sn_fail_device(cx, "Sinter uses the CPU and CUDA device 0, not DLPack's device %d of type %d.",
                   device.device_id, (int)device.device_type);
    return NULL;
}

static SnStatus adopt(SnTensor *tensor, DLManagedTensor *source) {
    SnContext *cx = tensor->cx;
    const DLTensor *described = &source->dl_tensor;
    SnDevice *device = read_device(cx, described->device);
    SN_TRY(sn_status_of(cx, device));
    /* An empty tensor may have no address, and has nothing to share. */
    if (sn_array_count(tensor->array) == 0) {
        if (source->deleter) {
            source->deleter(source);
        }
        return SN_OK;
    }
    char *memory = described->data ? (char *)described->data + described->byte_offset : NULL;
    SnType type = sn_tensor_type(tensor);
    size_t alignment = sn_type_size(device == sn_cpu(cx) ? sn_type_real(type) : type);
    if (!memory || (uintptr_t)memory % alignment != 0) {
        return sn_fail(cx, "Sinter:dlpack", "The elements of this %s are not aligned to %zu bytes.",
                       sn_layout_name(&tensor->layout).text, alignment);
    }
    SnSharing *sharing = sn_sharing_join(tensor, device, memory);
    SN_TRY(sn_status_of(cx, sharing));
    sharing->source = source;
    return SN_OK;
}

SnStatus sn_tensor_from_dlpack(SnContext *context, DLManagedTensor *source, SnTensor **tensor) {
    SnLayout layout;
    *tensor = NULL;
    SN_TRY(read_layout(context, &source->dl_tensor, &layout));
    SN_TRY(sn_tensor_new(context, &layout, NULL, tensor));
    SnStatus status = adopt(*tensor, source);
    if (status != SN_OK) {
        sn_tensor_free(*tensor);
        *tensor = NULL;
    }
    return status;
}

static SnDevice *current_device(const SnTensor *tensor) {
    SnContext *cx = tensor->cx;
    if (sn_tensor_is_shared(tensor)) {
        return tensor->sharing->device;
    }
    const SnDevice *gpu = sn_running_gpu(cx);
    if (gpu && gpu->target == SN_TARGET_WEBGPU) { /* its memory has no address to share */
        return sn_cpu(cx);
    }
    if (tensor->kept_on_gpu) {
        return sn_gpu(cx);
    }
    return sn_engine_compute(cx, tensor->array) == SN_OK ? sn_node_home(cx, tensor->array) : NULL;
}

static SnStatus share_on(SnTensor *tensor, SnDevice *device) {
    SnContext *cx = tensor->cx;
    if (sn_tensor_is_shared(tensor)) {
        return tensor->sharing->device == device
                   ? sn_tensor_sync(tensor)
                   : sn_fail(cx, "Sinter:dlpack", "The tensor already shares memory on the %s.",
                             tensor->sharing->device->name);
    }
    sn_sharing_leave(tensor);
    void *memory = sn_tensor_write_on(tensor, device);
    SN_TRY(sn_status_of(cx, memory));
    SN_TRY(device->api->finish(device));
    SnBuffer *storage = sn_buffer_retain(tensor->array->head.buffer);
    SnSharing *sharing = sn_sharing_join(tensor, device, memory);
    if (sharing) {
        sharing->storage = storage;
    } else {
        sn_buffer_release(cx, storage);
    }
    return sn_status_of(cx, sharing);
}

static void delete_export(DLManagedTensor *managed) {
    SnSharing *sharing = managed->manager_ctx;
    sharing->exports--;
    sn_sharing_release(sharing);
    free(managed);
}

SnStatus sn_tensor_to_dlpack(SnTensor *tensor, SnDeviceKind device, DLManagedTensor **exported) {
    SnContext *cx = tensor->cx;
    *exported = NULL;
    SnDevice *home =
        device == SN_DEVICE_AUTO ? current_device(tensor) : sn_named_device(cx, device);
    SN_TRY(home ? share_on(tensor, home) : sn_status_of(cx, home));
    Export *export = SN_NEW(cx, Export);
    if (!export) {
        return SN_ERROR_MEMORY;
    }
    const SnLayout *layout = &tensor->layout;
    for (int i = 0; i < layout->rank; i++) {
        export->extents[i] = layout->extents[i];
    }
    find_strides(layout, export->strides);
    DLTensor described = {.data = tensor->sharing->memory,
                          .device = {home == sn_cpu(cx) ? kDLCPU : kDLCUDA, 0},
                          .ndim = layout->rank,
                          .dtype = data_type(layout->primitive),
                          .shape = export->extents,
                          .strides = export->strides};
    export->managed = (DLManagedTensor){described, tensor->sharing, delete_export};
    tensor->sharing->refs++;
    tensor->sharing->exports++;
    *exported = &export->managed;
    return SN_OK;
}
