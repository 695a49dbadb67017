#include "tensor/dense.h"

#include "tensor/algorithms.h"

/* Below this order a GPU factorises no faster, so the work alone draws no matrix there. */
enum {
    LEAST_GPU_ORDER = 1024
};

SnDevice *sn_working_device(SnContext *cx, SnArray *a, SnArray *b) {
    if (!a) {
        return NULL;
    }
    int64_t count = sn_array_count(a);
    if (count == 0 || sn_runs_at_once(cx, SN_MAX(count, b ? sn_array_count(b) : 0))) {
        return sn_cpu(cx);
    }
    int64_t order = SN_MIN(a->head.shape.extents[0], a->head.shape.extents[1]);
    double work = order < LEAST_GPU_ORDER ? 0 : (double)count * (double)order;
    return sn_algorithm_place(cx, (SnArray *[SN_MAX_ARITY]){a, b},
                              (SnAlgorithmUse){SN_ALGORITHM_DENSE, .work = work});
}

SnStatus sn_working_new(SnDevice *device, SnType type, int64_t rows, int64_t columns,
                        SnWorking *working) {
    SnContext *cx = device->cx;
    SnShape shape;
    SN_TRY(sn_shape_make(cx, (int64_t[]){rows, columns}, 2, &shape));
    bool needs_slack = device->target == SN_TARGET_CPU && shape.count > 0;
    size_t room = (size_t)(shape.count + (needs_slack ? sn_matrix_slack(type, rows) : 0));
    SnBuffer *buffer = sn_buffer_new(device, room * sn_type_size(type));
    if (buffer) {
        buffer->bytes = (size_t)shape.count * sn_type_size(type);
    }
    working->array = sn_node_stored(cx, type, &shape, buffer);
    SN_TRY(sn_status_of(cx, working->array));
    working->matrix = (SnMatrix){type, rows, columns, sn_buffer_overwrite(buffer, device)};
    return SN_OK;
}

static const void *elements_as(SnDevice *device, SnArray *array, SnType type) {
    SnContext *cx = device->cx;
    const char *reason = "a factorisation needs it";
    array = sn_array_cast(cx, array, sn_type_real(type));
    if (sn_array_settle(cx, array) != SN_OK) {
        return NULL;
    }
    if (array->head.type != type) {
        array = sn_array_binary(cx, SN_OP_COMPLEX, array, sn_array_number(cx, 0));
    }
    return array && sn_flush_cone(cx, array, reason) == SN_OK
               ? sn_buffer_read(array->head.buffer, device)
               : NULL;
}

SnStatus sn_working_borrow(SnDevice *device, SnArray *array, SnType type, SnWorking *working) {
    const int64_t *extents = array->head.shape.extents;
    void *elements = (void *)elements_as(device, array, type);
    *working = (SnWorking){{type, extents[0], extents[1], elements}, NULL};
    return sn_status_of(device->cx, elements);
}

SnStatus sn_working_copy(SnDevice *device, SnArray *array, SnType type, SnWorking *working) {
    SN_TRY(sn_status_of(device->cx, array));
    const SnShape *shape = &array->head.shape;
    SN_TRY(sn_working_new(device, type, shape->extents[0], shape->extents[1], working));
    if (shape->count == 0) {
        return SN_OK;
    }
    const void *elements = elements_as(device, array, type);
    SN_TRY(sn_status_of(device->cx, elements));
    return device->api->copy(device, working->matrix.elements, elements,
                             (size_t)shape->count * sn_type_size(type));
}
