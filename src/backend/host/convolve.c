/* Convolution, a strip of one column at a time. */
#include "backend/host/algorithms.h"
#include "base/chunks.h"
#include "device/parts.h"

#include <string.h>

enum {
    TERMS_AT_ONCE = 8,
    STRIP = 1024 /* results that stay in the first cache while every tap is added */
};

typedef struct Convolving {
    const SnConvolution *convolution;
    SnChunks strips; /* of one column of the result */
    SnChunks chunks; /* of all strips */
} Convolving;

/* Result i in `reach` gains `tap` times element `offset + i` of the source. */
typedef struct Term {
    double tap;
    int64_t offset;
    SnChunk reach;
} Term;

/* Where a full batch of terms all reach, they share one pass over the sums. */
static SnChunk shared_reach(const Term *terms, int count) {
    SnChunk shared = terms[0].reach;
    for (int t = 1; t < count; t++) {
        shared.begin = SN_MAX(shared.begin, terms[t].reach.begin);
        shared.end = SN_MIN(shared.end, terms[t].reach.end);
    }
    return count == TERMS_AT_ONCE && shared.begin < shared.end ? shared : (SnChunk){0, 0};
}

#define DEFINE_ADD_TERMS(name, Type)                                                          \
    SN_WIDE_VECTORS static void name(void *to, const void *from, const Term *restrict terms,  \
                                     int count) {                                             \
        typedef Type Real;                                                                    \
        Real *restrict sums = to;                                                             \
        const Real *restrict source = from;                                                   \
        SnChunk shared = shared_reach(terms, count);                                          \
        for (int t = 0; t < count; t++) {                                                     \
            Term term = terms[t];                                                             \
            for (int64_t i = term.reach.begin; i < shared.begin; i++) {                       \
                sums[i] += (Real)term.tap * source[term.offset + i];                          \
            }                                                                                 \
            for (int64_t i = SN_MAX(term.reach.begin, shared.end); i < term.reach.end; i++) { \
                sums[i] += (Real)term.tap * source[term.offset + i];                          \
            }                                                                                 \
        }                                                                                     \
        for (int64_t i = shared.begin; i < shared.end; i++) {                                 \
            Real sum = sums[i];                                                               \
            for (int t = 0; t < TERMS_AT_ONCE; t++) {                                         \
                sum += (Real)terms[t].tap * source[terms[t].offset + i];                      \
            }                                                                                 \
            sums[i] = sum;                                                                    \
        }                                                                                     \
    }

DEFINE_ADD_TERMS(add_terms_f64, double)
DEFINE_ADD_TERMS(add_terms_f32, float)

static void add_terms(const SnConvolution *job, void *sums, const Term *terms, int count) {
    if (count > 0) {
        (job->type == SN_F32 ? add_terms_f32 : add_terms_f64)(sums, job->source, terms, count);
    }
}

/* The column of the array that a column of the kernel meets for a column of the result, or -1. */
static int64_t source_column(const SnConvolution *job, int64_t column, int64_t tap_column) {
    int64_t found = 0;
    int64_t stride = 1;
    for (int dim = 1; dim < sn_convolution_rank(job); dim++) {
        int64_t extent = sn_extent(&job->window->shape, dim);
        int64_t width = sn_extent(job->kernel_shape, dim);
        int64_t at = job->window->starts[dim] + column % extent - tap_column % width;
        if (at < 0 || at >= sn_extent(job->array_shape, dim)) {
            return -1;
        }
        found += at * stride;
        stride *= sn_extent(job->array_shape, dim);
        column /= extent;
        tap_column /= width;
    }
    return found;
}

static void convolve_strip(const SnConvolution *job, int64_t column, SnChunk strip) {
    int64_t size = (int64_t)sn_type_size(job->type);
    int64_t height = job->kernel_shape->extents[0];
    int64_t rows = job->array_shape->extents[0];
    int64_t start = job->window->starts[0];
    char *sums = (char *)job->result + column * job->window->shape.extents[0] * size;
    memset(sums + strip.begin * size, 0, (size_t)((strip.end - strip.begin) * size));
    Term terms[TERMS_AT_ONCE];
    int count = 0;
    int64_t last_tap = SN_MIN(height, start + strip.end);
    for (int64_t tap_column = 0; tap_column * height < job->kernel_shape->count; tap_column++) {
        int64_t from = source_column(job, column, tap_column);
        for (int64_t k = SN_MAX(start + strip.begin - rows + 1, 0); from >= 0 && k < last_tap;
             k++) {
            SnChunk reach = {SN_MAX(strip.begin, k - start), SN_MIN(strip.end, rows + k - start)};
            double tap = sn_part_at(job->type, job->taps, k + tap_column * height);
            terms[count] = (Term){tap, from * rows + start - k, reach};
            count += terms[count].tap != 0;
            if (count == TERMS_AT_ONCE) {
                add_terms(job, sums, terms, count);
                count = 0;
            }
        }
    }
    add_terms(job, sums, terms, count);
}

static void convolve_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Convolving *job = data;
    SnChunk chunk = sn_chunk(job->chunks, index);
    for (int64_t i = chunk.begin; i < chunk.end; i++) {
        convolve_strip(job->convolution, i / job->strips.count,
                       sn_chunk(job->strips, i % job->strips.count));
    }
}

SnStatus sn_host_convolve(SnDevice *device, const SnConvolution *convolution) {
    const SnShape *shape = &convolution->window->shape;
    int64_t rows = shape->extents[0];
    int64_t strip_work = SN_MIN(rows, STRIP) * convolution->kernel_shape->count;
    Convolving job = {convolution, .strips = sn_chunks_of(rows, STRIP)};
    job.chunks = sn_chunks_of(job.strips.count * (shape->count / rows),
                              4 * (int64_t)SN_TASK_ELEMENTS / strip_work);
    sn_parallel(device->cx, job.chunks.count, convolve_chunk, &job);
    return SN_OK;
}
