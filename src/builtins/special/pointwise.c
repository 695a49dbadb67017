#include "builtins/special/pointwise.h"

#include "base/chunks.h"
#include "builtins/compose.h"

#include <math.h>

enum {
    CHUNK_ELEMENTS = 512
};

typedef struct Work {
    const SnPointwise *pointwise;
    const double *sources[SN_MOST_POINT_OPERANDS];
    bool varies[SN_MOST_POINT_OPERANDS];
    void *real_parts;
    void *imaginary_parts;
    SnChunks chunks;
} Work;

static void compute_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Work *work = data;
    const SnPointwise *pointwise = work->pointwise;
    SnChunk chunk = sn_chunk(work->chunks, index);
    double operands[SN_MOST_POINT_OPERANDS + 1] = {0};
    for (int64_t i = chunk.begin; i < chunk.end; i++) {
        bool is_prepared = i > chunk.begin;
        for (int k = 0; k < pointwise->count; k++) {
            double operand = work->sources[k][work->varies[k] ? i : 0];
            is_prepared = is_prepared && (k == 0 || operand == operands[k]);
            operands[k] = operand;
        }
        if (pointwise->prepare && !is_prepared) {
            operands[pointwise->count] = pointwise->prepare(operands);
        }
        double complex value = pointwise->function(operands, pointwise->variant);
        ((double *)work->real_parts)[i] = creal(value);
        if (work->imaginary_parts) {
            ((double *)work->imaginary_parts)[i] = cimag(value);
        }
    }
}

SnStatus sn_return_pointwise(SnCall *call, const SnPointwise *pointwise) {
    SnContext *cx = call->cx;
    SnShape whole = sn_scalar_shape;
    const SnShape *shape = &whole;
    SnType class = SN_F64;
    const SnArray *placed = pointwise->operands[0];
    for (int k = 0; k < pointwise->count; k++) {
        const SnArray *operand = pointwise->operands[k];
        SN_TRY(sn_status_of(cx, operand));
        SN_TRY(sn_shape_broadcast(cx, shape, sn_array_shape(operand), &whole));
        class = sn_array_class(operand) == SN_F32 ? SN_F32 : class;
        placed = sn_array_prefers_gpu(operand) ? operand : placed;
    }
    Work work = {pointwise, .chunks = sn_chunks_of(shape->count, CHUNK_ELEMENTS)};
    for (int k = 0; k < pointwise->count; k++) {
        SnArray *operand = pointwise->operands[k];
        work.varies[k] = sn_array_count(operand) != 1;
        operand = work.varies[k] ? sn_array_tile(cx, operand, shape) : operand;
        work.sources[k] = sn_array_read_as(cx, operand, SN_F64);
        SN_TRY(sn_status_of(cx, work.sources[k]));
    }
    SnArray *result = sn_array_new(cx, SN_F64, shape, &work.real_parts);
    SN_TRY(sn_status_of(cx, result));
    SnArray *imaginary = NULL;
    if (pointwise->may_be_complex) {
        imaginary = sn_array_new(cx, SN_F64, shape, &work.imaginary_parts);
        SN_TRY(sn_status_of(cx, imaginary));
    }
    sn_parallel(cx, work.chunks.count, compute_chunk, &work);
    result = sn_array_cast(cx, result, class);
    if (imaginary) {
        imaginary = sn_array_cast(cx, imaginary, class);
        result = sn_array_from_parts(cx, result, imaginary);
    }
    return sn_return_array(call, 0, sn_array_placed_like(cx, result, placed));
}

SnArray *sn_arg_up_to(SnCall *call, int index, double most) {
    SnContext *cx = call->cx;
    SnArray *array = sn_arg_floats(call, index);
    bool strays = false;
    if (sn_array_is_complex(cx, array, &strays) != SN_OK) {
        return NULL;
    }
    const double *numbers = strays ? NULL : sn_array_read_as(cx, array, SN_F64);
    if (!strays && !numbers) {
        return NULL;
    }
    for (int64_t i = 0; !strays && i < sn_array_count(array); i++) {
        strays = numbers[i] < 0 || numbers[i] > most;
    }
    if (strays) {
        char bounded[64];
        snprintf(bounded, sizeof bounded, "real, and from 0 to %g", most);
        sn_fail_argument(call, index, isinf(most) ? "real and not negative" : bounded);
        return NULL;
    }
    return array;
}
