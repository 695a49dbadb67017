#include "tensor/algorithms.h"

#include "tensor/access.h"
#include "tensor/placement.h"
#include "tensor/report.h"

/* For each element, in the units of the operation table. */
enum {
    SCAN_COST = 30,
    SORT_COST = 600,
    TAP_COST = 2
};

static const char *const flush_reason = "what uses it does not fuse";

SnDevice *sn_algorithm_place(SnContext *cx, SnArray *const *operands, SnAlgorithmUse use) {
    SnDemand demand = {.work = use.work};
    double largest_bytes = use.result_bytes;
    for (int i = 0; i < SN_MAX_ARITY && operands[i]; i++) {
        if (sn_flush_cone(cx, operands[i], flush_reason) != SN_OK) {
            return NULL;
        }
        sn_demand_add(cx, &demand, operands[i]);
        largest_bytes = SN_MAX(largest_bytes, (double)sn_node_bytes(operands[i]));
    }
    SnDevice *device = sn_place(cx, &demand);
    if (!sn_device_holds(device, largest_bytes)) {
        return sn_place_refused(device, SN_TOO_LARGE);
    }
    const SnAlgorithms *offered = device->algorithms;
    const char *refusal =
        offered->refusal ? offered->refusal(device, &use, operands[0]->head.type) : NULL;
    return refusal ? sn_place_refused(device, refusal) : sn_attempt_device(device);
}

SnStatus sn_algorithm_begin_on(SnDevice *device, SnArray *const *operands, SnAlgorithmCall *call) {
    SnContext *cx = device->cx;
    *call = (SnAlgorithmCall){.device = device};
    for (int i = 0; i < SN_MAX_ARITY && operands[i]; i++) {
        SN_TRY(sn_flush_cone(cx, operands[i], flush_reason));
        call->bytes += (double)sn_node_bytes(operands[i]);
        call->inputs[i] = sn_buffer_read(operands[i]->head.buffer, device);
        SN_TRY(sn_status_of(cx, call->inputs[i]));
    }
    call->began = sn_event_start(cx, SN_EVENT_KERNEL);
    return SN_OK;
}

SnStatus sn_algorithm_begin(SnContext *cx, SnArray *const *operands, SnAlgorithmUse use,
                            SnAlgorithmCall *call) {
    SnDevice *device = sn_algorithm_place(cx, operands, use);
    SN_TRY(sn_status_of(cx, device));
    return sn_algorithm_begin_on(device, operands, call);
}

SnArray *sn_algorithm_result(SnAlgorithmCall *call, const SnArray *model, SnType type,
                             const SnShape *shape, void **elements) {
    size_t bytes = (size_t)shape->count * sn_type_size(type);
    SnArray *result =
        sn_node_stored(call->device->cx, type, shape, sn_buffer_new(call->device, bytes));
    if (result) {
        result->prefers_gpu = model->prefers_gpu;
        *elements = sn_buffer_overwrite(result->head.buffer, call->device);
        call->bytes += (double)bytes;
    }
    return result;
}

SnStatus sn_algorithm_end(const SnAlgorithmCall *call, const char *name, SnStatus status) {
    return status == SN_OK ? sn_report_algorithm(call->device, name, call->began, call->bytes)
                           : status;
}

static SnArray *try_scan(SnContext *cx, SnOp op, SnArray *array, int dim) {
    const SnShape *shape = &array->head.shape;
    SnAlgorithmCall call;
    SnAlgorithmUse use = {SN_ALGORITHM_SCAN, SCAN_COST * (double)shape->count, .op = op};
    if (sn_algorithm_begin(cx, (SnArray *[SN_MAX_ARITY]){array}, use, &call) != SN_OK) {
        return NULL;
    }
    SnScan scan = {.op = op,
                   .type = array->head.type,
                   .lines = sn_lines_of(shape, dim, dim),
                   .source = call.inputs[0]};
    SnArray *result = sn_algorithm_result(&call, array, scan.type, shape, &scan.result);
    bool done =
        result &&
        sn_algorithm_end(&call, "scan", call.device->algorithms->scan(call.device, &scan)) == SN_OK;
    return done ? result : NULL;
}

SnArray *sn_array_scan(SnContext *cx, SnOp op, SnArray *array, int dim) {
    if (!array || sn_array_count(array) == 0) {
        return sn_node_lend(cx, array);
    }
    SnArray *result = NULL;
    SN_ATTEMPT_RESULT(cx, result, try_scan(cx, op, array, dim));
    return result;
}

static SnArray *try_sort(SnContext *cx, SnArray *array, int dim, bool descending,
                         SnArray **positions) {
    const SnShape *shape = &array->head.shape;
    SnAlgorithmCall call;
    SnAlgorithmUse use = {SN_ALGORITHM_SORT, .work = SORT_COST * (double)shape->count};
    if (sn_algorithm_begin(cx, (SnArray *[SN_MAX_ARITY]){array}, use, &call) != SN_OK) {
        return NULL;
    }
    SnSort sort = {.type = array->head.type,
                   .lines = sn_lines_of(shape, dim, dim),
                   .descending = descending,
                   .source = call.inputs[0]};
    SnArray *sorted = sn_algorithm_result(&call, array, sort.type, shape, &sort.sorted);
    if (sorted && positions) {
        *positions = sn_algorithm_result(&call, array, SN_F64, shape, (void **)&sort.positions);
        sorted = *positions ? sorted : NULL;
    }
    bool done =
        sorted &&
        sn_algorithm_end(&call, "sort", call.device->algorithms->sort(call.device, &sort)) == SN_OK;
    return done ? sorted : NULL;
}

SnArray *sn_array_sort(SnContext *cx, SnArray *array, int dim, bool descending,
                       SnArray **positions) {
    if (!array) {
        return NULL;
    }
    if (sn_array_count(array) == 0) {
        return !positions || (*positions = sn_array_zeros(cx, SN_F64, &array->head.shape))
                   ? sn_node_lend(cx, array)
                   : NULL;
    }
    SnArray *sorted = NULL;
    SN_ATTEMPT_RESULT(cx, sorted, try_sort(cx, array, dim, descending, positions));
    return sorted;
}

static SnArray *try_convolving(SnContext *cx, SnArray *array, SnArray *kernel,
                               const SnConvolvedPart *window) {
    double results = (double)window->shape.count;
    SnAlgorithmUse use = {SN_ALGORITHM_CONVOLUTION,
                          TAP_COST * results * (double)sn_array_count(kernel),
                          .result_bytes = results * (double)sn_type_size(array->head.type)};
    SnAlgorithmCall call;
    SnArray *operands[SN_MAX_ARITY] = {array, kernel};
    int rank = SN_MAX(array->head.shape.rank, kernel->head.shape.rank);
    SnStatus status = kernel->head.shape.rank > 2 && rank > 3
                          ? sn_algorithm_begin_on(sn_cpu(cx), operands, &call)
                          : sn_algorithm_begin(cx, operands, use, &call);
    if (status != SN_OK) {
        return NULL;
    }
    SnConvolution job = {.type = array->head.type,
                         .array_shape = &array->head.shape,
                         .kernel_shape = &kernel->head.shape,
                         .window = window,
                         .source = call.inputs[0],
                         .taps = call.inputs[1]};
    SnArray *result = sn_algorithm_result(&call, array, job.type, &window->shape, &job.result);
    bool done =
        result && sn_algorithm_end(&call, "convolution",
                                   call.device->algorithms->convolve(call.device, &job)) == SN_OK;
    return done ? result : NULL;
}

SnArray *sn_array_convolve_at_once(SnContext *cx, SnArray *array, SnArray *kernel,
                                   const SnConvolvedPart *window) {
    SnArray *result = NULL;
    SN_ATTEMPT_RESULT(cx, result, try_convolving(cx, array, kernel, window));
    return result;
}

/* `scatter` comes with what is known of the writes, and is completed here. */
static SnStatus try_scatter(SnContext *cx, SnArray **held, SnScatter scatter, SnArray *positions,
                            SnArray *value) {
    int64_t count = sn_array_count(positions);
    SnAlgorithmCall call;
    /* A GPU notes the last write to each place. */
    SnAlgorithmUse use = {SN_ALGORITHM_SCATTER, SCAN_COST * (double)count, scatter.op,
                          sizeof(uint32_t) * (double)sn_array_count(*held)};
    SN_TRY(sn_algorithm_begin(cx, (SnArray *[SN_MAX_ARITY]){positions, value, *held}, use, &call));
    scatter.type = value->head.type;
    scatter.count = count;
    scatter.positions = call.inputs[0];
    scatter.values = call.inputs[1];
    scatter.one_value = sn_array_count(value) == 1;
    scatter.target = sn_node_own(cx, held, call.device);
    scatter.target_count = sn_array_count(*held);
    SN_TRY(sn_status_of(cx, scatter.target));
    return sn_algorithm_end(&call, "scatter",
                            call.device->algorithms->scatter(call.device, &scatter));
}

static SnStatus write_at(SnContext *cx, SnArray **held, SnScatter scatter, SnArray *positions,
                         SnArray *value) {
    SN_TRY(sn_status_of(cx, positions && value ? value : NULL));
    if (sn_array_count(positions) == 0) {
        return SN_OK;
    }
    /* The extra refs make a target that is also an operand be copied, not overwritten. */
    positions = sn_node_lend(cx, positions);
    value = sn_node_match_kinds(cx, held, sn_node_lend(cx, value));
    SN_TRY(sn_status_of(cx, positions && value ? value : NULL));
    SnStatus status = SN_OK;
    SN_ATTEMPT(cx, status, try_scatter(cx, held, scatter, positions, value));
    return status;
}

SnStatus sn_array_scatter(SnContext *cx, SnArray **held, SnOp op, SnArray *positions,
                          SnArray *value) {
    return write_at(cx, held, (SnScatter){.op = op}, positions, value);
}

SnStatus sn_array_scatter_distinct(SnContext *cx, SnArray **held, SnArray *positions,
                                   SnArray *value) {
    return write_at(cx, held, (SnScatter){.op = SN_OP_NONE, .are_distinct = true}, positions,
                    value);
}
