/* Floyd and Rivest's selection: keep what lies between two elements of a sample, and repeat. */
#include "builtins/selection.h"

#include "base/chunks.h"
#include "base/radix.h"

#include <math.h>
#include <string.h>

enum {
    SORTED_KEYS = 160, /* so few are quicker sorted than sampled */
};

static const uint64_t sign_bit = UINT64_C(1) << 63;

typedef struct Selection {
    const double *source;
    double *result;
    SnLines lines;
    SnSpan ranks;
    SnChunks chunks; /* of the lines */
    SnKey *memory;   /* two lines for each worker */
} Selection;

typedef struct Candidates {
    SnKey *keys;
    SnKey *spare;
    int64_t count;
    SnSpan ranks;
} Candidates;

/* The rank of an element in a sample of n deviates by at most sqrt(n) / 2. */
SnBracket sn_bracket_ranks(SnSpan ranks, int64_t stride, int64_t size, double deviations) {
    int64_t margin = (int64_t)(deviations * sqrt((double)size) / 2);
    return (SnBracket){ranks.start / stride - margin,
                       (ranks.start + ranks.count) / stride + margin};
}

/* Keys rise as the numbers do, and any NaN has the greatest. */
static inline void encode_spaced(SnKey *keys, const double *numbers, int64_t stride,
                                 int64_t count) {
    const SnKey *all_bits = (const SnKey *)numbers;
    for (int64_t i = 0; i < count; i++) {
        uint64_t bits = all_bits[i * stride];
        uint64_t key = bits & sign_bit ? ~bits : bits | sign_bit;
        keys[i] = isnan(numbers[i * stride]) ? UINT64_MAX : key;
    }
}

SN_WIDE_VECTORS static void encode(SnKey *keys, const double *numbers, int64_t stride,
                                   int64_t count) {
    if (stride == 1) {
        encode_spaced(keys, numbers, 1, count);
    } else {
        encode_spaced(keys, numbers, stride, count);
    }
}

static double decode(uint64_t key) {
    uint64_t bits = key & sign_bit ? key & ~sign_bit : ~key;
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    return key == UINT64_MAX ? NAN : number;
}

SN_WIDE_VECTORS static int64_t count_below(const SnKey *keys, int64_t count, uint64_t bound) {
    int64_t below = 0;
    for (int64_t i = 0; i < count; i++) {
        below += keys[i] < bound;
    }
    return below;
}

static int64_t keep_between(const Candidates *all, uint64_t least, uint64_t greatest) {
    const SnKey *end = all->keys + all->count;
    SnKey *kept = all->spare;
#pragma GCC unroll 4
    for (const SnKey *next = all->keys; next < end; next++) {
        uint64_t key = *next;
        *kept = key;
        kept += key - least <= greatest - least;
    }
    return kept - all->spare;
}

/* False if that would not help, or the sample has misled. */
static bool narrow(Candidates *all) {
    int64_t stride = (int64_t)(sqrt((double)all->count) / 2) | 1;
    int64_t size = all->count / stride;
    SnKey *sample = all->spare;
    for (int64_t i = 0; i < size; i++) {
        sample[i] = all->keys[i * stride];
    }
    sn_radix_sort((SnKeys){sample, NULL}, (SnKeys){sample + size, NULL}, size);
    SnBracket bracket = sn_bracket_ranks(all->ranks, stride, size, 2.5);
    uint64_t least = bracket.low < 0 ? 0 : sample[bracket.low];
    uint64_t greatest = bracket.high >= size ? UINT64_MAX : sample[bracket.high];
    SnSpan ranks = all->ranks;
    ranks.start -= count_below(all->keys, all->count, least);
    int64_t kept = keep_between(all, least, greatest);
    if (ranks.start < 0 || ranks.start + ranks.count > kept || kept > all->count / 4 * 3) {
        return false;
    }
    *all = (Candidates){all->spare, all->keys, kept, ranks};
    return true;
}

static void select_lines(void *data, int64_t index, int worker) {
    const Selection *job = data;
    SnLines lines = job->lines;
    SnKey *memory = job->memory + 2 * lines.length * worker;
    SnChunk chunk = sn_chunk(job->chunks, index);
    for (int64_t line = chunk.begin; line < chunk.end; line++) {
        int64_t within = line % lines.inner;
        int64_t before = line - within;
        Candidates all = {memory, memory + lines.length, lines.length, job->ranks};
        encode(all.keys, job->source + before * lines.length + within, lines.inner, all.count);
        while (all.count > SORTED_KEYS && narrow(&all)) {
        }
        sn_radix_sort((SnKeys){all.keys, NULL}, (SnKeys){all.spare, NULL}, all.count);
        double *result = job->result + before * all.ranks.count + within;
        for (int64_t i = 0; i < all.ranks.count; i++) {
            result[i * lines.inner] = decode(all.keys[all.ranks.start + i]);
        }
    }
}

SnArray *sn_array_select(SnContext *cx, SnArray *array, int dim, SnSpan ranks) {
    SnShape shape = *sn_array_shape(array);
    SnLines lines = sn_lines_of(&shape, dim, dim);
    SnChunks chunks = sn_chunks_of(lines.inner * lines.outer, SN_TASK_ELEMENTS / lines.length);
    size_t workers = chunks.count > 1 ? (size_t)sn_thread_count(cx) : 1;
    Selection job = {sn_array_read_as(cx, array, SN_F64),
                     NULL,
                     lines,
                     ranks,
                     chunks,
                     sn_scratch(cx, 2 * (size_t)lines.length * workers, sizeof(SnKey))};
    if (!job.source || !job.memory || sn_shape_set(cx, &shape, dim, ranks.count) != SN_OK) {
        return NULL;
    }
    SnArray *result = sn_array_new(cx, SN_F64, &shape, (void **)&job.result);
    if (result) {
        sn_parallel(cx, chunks.count, select_lines, &job);
    }
    return sn_array_cast(cx, result, sn_array_class(array));
}
