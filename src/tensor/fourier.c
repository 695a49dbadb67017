#include "tensor/fourier.h"

#include "tensor/algorithms.h"

#include <math.h>

/* For each element and each halving of the length, in the units of the operation table. */
#define BUTTERFLY_COST 10.0

static SnFourier describe(const SnShape *shape, int first, int last) {
    SnLines lines = sn_lines_of(shape, first, last);
    SnFourier fourier = {.inner = lines.inner, .outer = lines.outer};
    for (int dim = first; dim <= last && dim < shape->rank; dim++) {
        if (shape->extents[dim] > 1) {
            fourier.extents[fourier.rank++] = shape->extents[dim];
        }
    }
    return fourier;
}

static SnStatus begin(SnContext *cx, SnArray *array, SnFourier *fourier, SnAlgorithmCall *call) {
    SnArray *operands[SN_MAX_ARITY] = {array};
    double work =
        BUTTERFLY_COST * (double)sn_array_count(array) * log2((double)sn_fourier_points(fourier));
    SnAlgorithmUse use = {SN_ALGORITHM_FOURIER, .work = work};
    SN_TRY(fourier->rank > SN_GPU_FOURIER_RANK ? sn_algorithm_begin_on(sn_cpu(cx), operands, call)
                                               : sn_algorithm_begin(cx, operands, use, call));
    fourier->type = array->head.type;
    fourier->source = call->inputs[0];
    return SN_OK;
}

static SnStatus try_symmetry(SnContext *cx, SnArray *array, SnFourier fourier, bool *symmetric) {
    SnAlgorithmCall call;
    SN_TRY(begin(cx, array, &fourier, &call));
    return call.device->fourier->is_symmetric(call.device, &fourier, symmetric);
}

static SnStatus test_symmetry(SnContext *cx, SnArray *array, SnFourier fourier, bool *symmetric) {
    SnStatus status = SN_OK;
    SN_ATTEMPT(cx, status, try_symmetry(cx, array, fourier, symmetric));
    return status;
}

static SnArray *try_run(SnContext *cx, SnFourierKind kind, SnArray *array, SnFourier fourier) {
    SnAlgorithmCall call;
    if (!array || begin(cx, array, &fourier, &call) != SN_OK) {
        return NULL;
    }
    fourier.kind = kind;
    SnType type =
        kind == SN_FOURIER_TO_REAL ? sn_type_real(fourier.type) : sn_type_complex(fourier.type);
    SnArray *result = sn_algorithm_result(&call, array, type, &array->head.shape, &fourier.result);
    bool done =
        result && sn_algorithm_end(&call, "fft",
                                   call.device->fourier->transform(call.device, &fourier)) == SN_OK;
    return done ? result : NULL;
}

static SnArray *run(SnContext *cx, SnFourierKind kind, SnArray *array, SnFourier fourier) {
    SnArray *result = NULL;
    SN_ATTEMPT_RESULT(cx, result, try_run(cx, kind, array, fourier));
    return result;
}

static SnArray *transform_real(SnContext *cx, SnTransform transform, SnArray *array,
                               SnFourier fourier) {
    if (transform == SN_TRANSFORM_FORWARD) {
        return run(cx, SN_FOURIER_FROM_REAL, array, fourier);
    }
    if (transform == SN_TRANSFORM_SYMMETRIC_INVERSE) {
        SnArray *widened = sn_array_binary(cx, SN_OP_COMPLEX, array, sn_array_number(cx, 0));
        return run(cx, SN_FOURIER_TO_REAL, widened, fourier);
    }
    bool symmetric = false;
    if (test_symmetry(cx, array, fourier, &symmetric) != SN_OK) {
        return NULL;
    }
    return sn_array_unary(cx, symmetric ? SN_OP_REAL : SN_OP_CONJ,
                          run(cx, SN_FOURIER_FROM_REAL, array, fourier));
}

static SnArray *transform_complex(SnContext *cx, SnTransform transform, SnArray *array,
                                  SnFourier fourier) {
    bool symmetric = transform == SN_TRANSFORM_SYMMETRIC_INVERSE;
    if (!symmetric && test_symmetry(cx, array, fourier, &symmetric) != SN_OK) {
        return NULL;
    }
    if (transform != SN_TRANSFORM_FORWARD) {
        return run(cx, symmetric ? SN_FOURIER_TO_REAL : SN_FOURIER_BACKWARD, array, fourier);
    }
    SnArray *result = run(cx, SN_FOURIER_FORWARD, array, fourier);
    return symmetric ? sn_array_unary(cx, SN_OP_REAL, result) : result;
}

/* This is only recorded, so it fuses with whatever follows the transform. */
static SnArray *divide(SnContext *cx, SnArray *array, int64_t points) {
    bool has_exact_reciprocal = (points & (points - 1)) == 0;
    return has_exact_reciprocal
               ? sn_array_binary(cx, SN_OP_TIMES, array, sn_array_number(cx, 1 / (double)points))
               : sn_array_binary(cx, SN_OP_RDIVIDE, array, sn_array_number(cx, (double)points));
}

SnArray *sn_array_transform(SnContext *cx, SnTransform transform, SnArray *array, int first,
                            int last) {
    array = sn_node_lend(cx, array);
    if (!array || sn_array_count(array) == 0) {
        return array;
    }
    SnFourier fourier = describe(&array->head.shape, first, last);
    if (fourier.rank == 0) {
        return transform == SN_TRANSFORM_SYMMETRIC_INVERSE ? sn_array_unary(cx, SN_OP_REAL, array)
                                                           : array;
    }
    if (sn_flush_cone(cx, array, "a Fourier transform needs it") != SN_OK ||
        sn_array_settle(cx, array) != SN_OK) {
        return NULL;
    }
    SnArray *result = sn_type_is_complex(array->head.type)
                          ? transform_complex(cx, transform, array, fourier)
                          : transform_real(cx, transform, array, fourier);
    return transform == SN_TRANSFORM_FORWARD ? result
                                             : divide(cx, result, sn_fourier_points(&fourier));
}
