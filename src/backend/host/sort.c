/* Sorting: the elements of a line become unsigned keys in the same order, which the radix sort
 * takes, and then elements again. */
#include "backend/host/algorithms.h"
#include "base/chunks.h"
#include "base/radix.h"
#include "device/pool.h"

#include <math.h>
#include <string.h>

enum {
    LONG_LINE = 2 * SN_TASK_ELEMENTS,
    SHORT_LINE = 8,
    COUNTED_LINE = 128, /* from this length, bytes are quicker counted */
    SHORT_LINES_AT_ONCE = 512,
    STACK_WORDS = 256,
    LINES_PER_THREAD = 4, /* with fewer, the threads share each long line */
    SORTED_PER_TASK = SN_TASK_ELEMENTS / 8
};

typedef struct Sorting Sorting;

/* One line on its way through the sort. */
typedef struct Line {
    const Sorting *job;
    int64_t start;
    SnKeys items;
    SnKeys spare;
    atomic_bool has_twins; /* a NaN or a negative zero, which its key does not bring back */
} Line;

typedef struct Coder {
    void (*encode)(Line *line, SnChunk chunk);
    void (*decode)(const Line *line, SnChunk chunk);
    void (*exchange)(const Sorting *job, SnChunk chunk);
} Coder;

struct Sorting {
    const SnSort *sort;
    Coder coder;
    uint64_t sign;     /* the top bit of an element */
    uint64_t bias;     /* moves a signed integer's range to start at 0 */
    uint64_t infinity; /* its bits, for floats */
    uint64_t reversal; /* all ones to descend */
    bool keys_in_result;
    bool tags_in_result;
    size_t words;     /* of working space for one line */
    uint64_t *memory; /* that much for each worker */
    SnChunks chunks;  /* of the lines, or of the elements of a long one */
};

/* Floats count up and down from the sign bit, so both zeros get one key; so do all NaNs. */
static inline uint64_t float_key(const Sorting *job, uint64_t bits) {
    uint64_t magnitude = bits & (job->sign - 1);
    uint64_t key = bits & job->sign ? job->sign - magnitude : job->sign + magnitude;
    return magnitude > job->infinity ? job->sign + job->infinity + 1 : key;
}

static inline uint64_t float_bits(const Sorting *job, uint64_t key) {
    return key >= job->sign ? key - job->sign : job->sign | (job->sign - key);
}

static inline bool is_twin(const Sorting *job, uint64_t bits) {
    return (bits == job->sign) | ((bits & (job->sign - 1)) > job->infinity);
}

static inline uint64_t key_of(const Sorting *job, uint64_t bits, bool is_float) {
    return (is_float ? float_key(job, bits) : bits ^ job->bias) ^ job->reversal;
}

static inline void swap_where(const bool *swaps, double *low, int64_t distance, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        double first = low[i];
        low[i] = swaps[i] ? low[i + distance] : first;
        low[i + distance] = swaps[i] ? first : low[i + distance];
    }
}

#define DEFINE_CODER(name, Type, is_float)                                                    \
    SN_WIDE_VECTORS static void encode_##name(Line *line, SnChunk chunk) {                    \
        typedef __attribute__((may_alias)) Type Bits;                                         \
        const Sorting job = *line->job;                                                       \
        const Bits *source = (const Bits *)job.sort->source + line->start;                    \
        SnKey *keys = line->items.keys;                                                       \
        int64_t stride = job.sort->lines.inner;                                               \
        uint64_t twins = 0;                                                                   \
        for (int64_t i = chunk.begin; i < chunk.end; i++) {                                   \
            uint64_t bits = source[i * stride];                                               \
            keys[i] = key_of(&job, bits, is_float);                                           \
            twins += (is_float) && is_twin(&job, bits);                                       \
        }                                                                                     \
        if (twins > 0) {                                                                      \
            line->has_twins = true;                                                           \
        }                                                                                     \
    }                                                                                         \
    SN_WIDE_VECTORS static void decode_##name(const Line *line, SnChunk chunk) {              \
        typedef __attribute__((may_alias)) Type Bits;                                         \
        const Sorting job = *line->job;                                                       \
        Bits *sorted = (Bits *)job.sort->sorted + line->start;                                \
        const SnKey *keys = line->items.keys;                                                 \
        int64_t stride = job.sort->lines.inner;                                               \
        for (int64_t i = chunk.begin; i < chunk.end; i++) {                                   \
            uint64_t key = keys[i] ^ job.reversal;                                            \
            sorted[i * stride] = (Bits)((is_float) ? float_bits(&job, key) : key ^ job.bias); \
        }                                                                                     \
    }

/* Puts each element of the chunk in order with the next of its line. */
#define DEFINE_EXCHANGE(name, Type, is_float)                                           \
    SN_WIDE_VECTORS static void exchange_##name(const Sorting *shared, SnChunk chunk) { \
        typedef __attribute__((may_alias)) Type Bits;                                   \
        const Sorting job = *shared;                                                    \
        Bits *restrict low = job.sort->sorted;                                          \
        Bits *restrict high = low + job.sort->lines.inner;                              \
        double *positions = job.sort->positions;                                        \
        bool swaps[SHORT_LINES_AT_ONCE] = {0};                                          \
        for (int64_t i = chunk.begin; i < chunk.end; i++) {                             \
            Bits a = low[i];                                                            \
            Bits b = high[i];                                                           \
            bool swap = key_of(&job, a, is_float) > key_of(&job, b, is_float);          \
            low[i] = swap ? b : a;                                                      \
            high[i] = swap ? a : b;                                                     \
            swaps[i - chunk.begin] = swap;                                              \
        }                                                                               \
        if (positions) {                                                                \
            swap_where(swaps, positions + chunk.begin, job.sort->lines.inner,           \
                       chunk.end - chunk.begin);                                        \
        }                                                                               \
    }

#define DEFINE_LOOPS(name, Type, is_float) \
    DEFINE_CODER(name, Type, is_float)     \
    DEFINE_EXCHANGE(name, Type, is_float)  \
    static const Coder coder_##name = {encode_##name, decode_##name, exchange_##name};

DEFINE_LOOPS(i8, uint8_t, false)
DEFINE_LOOPS(i16, uint16_t, false)
DEFINE_LOOPS(i32, uint32_t, false)
DEFINE_LOOPS(i64, uint64_t, false)
DEFINE_LOOPS(f32, uint32_t, true)
DEFINE_LOOPS(f64, uint64_t, true)

static Coder choose_coder(SnType type) {
    static const Coder *const integers[] = {&coder_i8, &coder_i16, &coder_i32, &coder_i64};
    if (sn_type_is_float(type)) {
        return type == SN_F32 ? coder_f32 : coder_f64;
    }
    return *integers[__builtin_ctzl(sn_type_size(type))];
}

static void load_keys(Line *line, SnChunk chunk) {
    line->job->coder.encode(line, chunk);
    double *tags = line->items.tags;
    for (int64_t i = chunk.begin; tags && i < chunk.end; i++) {
        tags[i] = (double)(i + 1);
    }
}

static void store_keys(const Line *line, SnChunk chunk) {
    const SnSort *sort = line->job->sort;
    line->job->coder.decode(line, chunk);
    if (sort->positions && !line->job->tags_in_result) {
        for (int64_t i = chunk.begin; i < chunk.end; i++) {
            sort->positions[line->start + i * sort->lines.inner] = line->items.tags[i];
        }
    }
}

static double float_at(SnType type, const void *elements, int64_t at) {
    return type == SN_F32 ? ((const float *)elements)[at] : ((const double *)elements)[at];
}

/* Copies the line's zeros, or its NaNs, over the sorted ones, in their first order. */
static void restore_twins(const Line *line, bool nans) {
    const SnSort *sort = line->job->sort;
    size_t size = sn_type_size(sort->type);
    int64_t stride = sort->lines.inner;
    int64_t to = line->start;
    for (int64_t k = 0, from = line->start; k < sort->lines.length; k++, from += stride) {
        double value = float_at(sort->type, sort->source, from);
        if (nans ? !isnan(value) : value != 0) {
            continue;
        }
        while (nans ? !isnan(float_at(sort->type, sort->sorted, to))
                    : float_at(sort->type, sort->sorted, to) != 0) {
            to += stride;
        }
        memcpy((char *)sort->sorted + (size_t)to * size,
               (const char *)sort->source + (size_t)from * size, size);
        to += stride;
    }
}

static void finish_line(const Line *line) {
    if (line->has_twins) {
        restore_twins(line, false);
        restore_twins(line, true);
    }
}

static void begin_line(Line *line, const Sorting *job, int64_t index, int worker) {
    const SnSort *sort = job->sort;
    SnLines lines = sort->lines;
    uint64_t *memory = job->memory + (size_t)worker * job->words;
    int64_t start = index * lines.length;
    if (lines.inner > 1) {
        start = index % lines.inner + index / lines.inner * lines.inner * lines.length;
    }
    *line = (Line){.job = job, .start = start, .spare.keys = memory};
    memory += lines.length;
    line->items.keys = job->keys_in_result ? (SnKey *)sort->sorted + start : memory;
    memory += job->keys_in_result ? 0 : lines.length;
    if (sort->positions) {
        line->spare.tags = (void *)memory;
        line->items.tags =
            job->tags_in_result ? sort->positions + start : line->spare.tags + lines.length;
    }
}

static void sort_lines(void *data, int64_t index, int worker) {
    const Sorting *job = data;
    SnChunk whole = {0, job->sort->lines.length};
    SnChunk lines = sn_chunk(job->chunks, index);
    for (int64_t i = lines.begin; i < lines.end; i++) {
        Line line;
        begin_line(&line, job, i, worker);
        load_keys(&line, whole);
        sn_radix_sort(line.items, line.spare, whole.end);
        store_keys(&line, whole);
        finish_line(&line);
    }
}

/* Short lines that lie side by side, as in `sort(edges, 2)`, share each step of an insertion sort.
 */
static void sort_short_lines(void *data, int64_t index, int worker) {
    (void)worker;
    const Sorting *job = data;
    const SnSort *sort = job->sort;
    SnLines lines = sort->lines;
    SnChunk chunk = sn_chunk(job->chunks, index % job->chunks.count);
    int64_t count = chunk.end - chunk.begin;
    int64_t first = index / job->chunks.count * lines.inner * lines.length + chunk.begin;
    size_t size = sn_type_size(sort->type);
    for (int64_t k = 0; k < lines.length; k++) {
        int64_t at = first + k * lines.inner;
        memcpy((char *)sort->sorted + (size_t)at * size,
               (const char *)sort->source + (size_t)at * size, (size_t)count * size);
        for (int64_t i = 0; sort->positions && i < count; i++) {
            sort->positions[at + i] = (double)(k + 1);
        }
        for (at -= lines.inner; at >= first; at -= lines.inner) {
            job->coder.exchange(job, (SnChunk){at, at + count});
        }
    }
}

static void load_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    Line *line = data;
    load_keys(line, sn_chunk(line->job->chunks, index));
}

static void store_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Line *line = data;
    store_keys(line, sn_chunk(line->job->chunks, index));
}

static SnStatus sort_long_lines(SnContext *cx, const Sorting *job) {
    SnLines lines = job->sort->lines;
    for (int64_t i = 0; i < lines.inner * lines.outer; i++) {
        Line line;
        begin_line(&line, job, i, 0);
        sn_parallel(cx, job->chunks.count, load_chunk, &line);
        SN_TRY(sn_radix_sort_parallel(cx, line.items, line.spare, lines.length));
        sn_parallel(cx, job->chunks.count, store_chunk, &line);
        finish_line(&line);
    }
    return SN_OK;
}

static Sorting plan_sort(const SnSort *sort) {
    size_t size = sn_type_size(sort->type);
    Sorting job = {.sort = sort,
                   .coder = choose_coder(sort->type),
                   .sign = UINT64_C(1) << (8 * size - 1),
                   .infinity = sort->type == SN_F32 ? 0x7F800000U : 0x7FF0000000000000U,
                   .reversal = sort->descending ? UINT64_MAX : 0,
                   .keys_in_result = sort->lines.inner == 1 && size == sizeof(SnKey),
                   .tags_in_result = sort->lines.inner == 1};
    job.bias = sn_type_is_signed(sort->type) ? job.sign : 0;
    size_t key_arrays = job.keys_in_result ? 1 : 2;
    size_t tag_arrays = job.tags_in_result ? 1 : 2;
    job.words = (key_arrays + (sort->positions ? tag_arrays : 0)) * (size_t)sort->lines.length;
    return job;
}

SnStatus sn_host_sort(SnDevice *device, const SnSort *sort) {
    SnContext *cx = device->cx;
    Sorting job = plan_sort(sort);
    int64_t length = sort->lines.length;
    int64_t lines = sort->lines.inner * sort->lines.outer;
    if (length <= SHORT_LINE && sort->lines.inner >= SHORT_LINES_AT_ONCE) {
        job.chunks = sn_chunks_of(sort->lines.inner, SHORT_LINES_AT_ONCE);
        sn_parallel(cx, job.chunks.count * sort->lines.outer, sort_short_lines, &job);
        return SN_OK;
    }
    if (sn_type_size(sort->type) == 1 && length >= COUNTED_LINE) {
        sn_host_sort_bytes(device, sort);
        return SN_OK;
    }
    bool shared = length >= LONG_LINE &&
                  (lines / LINES_PER_THREAD < sn_thread_count(cx) || length > UINT32_MAX);
    job.chunks = shared ? sn_chunks_of(length, SN_TASK_ELEMENTS)
                        : sn_chunks_of(lines, SORTED_PER_TASK / length);
    size_t workers = shared || job.chunks.count == 1 ? 1 : (size_t)sn_thread_count(cx);
    if (workers > 1) {
        job.words += 16; /* so that no two workers write to one cache line */
    }
    uint64_t on_stack[STACK_WORDS];
    size_t bytes = workers * job.words * sizeof(uint64_t);
    job.memory = bytes <= sizeof on_stack ? on_stack : sn_pool_take(device, bytes);
    SN_TRY(sn_status_of(cx, job.memory));
    SnStatus status = SN_OK;
    if (shared) {
        status = sort_long_lines(cx, &job);
    } else {
        sn_parallel(cx, job.chunks.count, sort_lines, &job);
    }
    if (job.memory != on_stack) {
        sn_pool_give(device, job.memory, bytes);
    }
    return status;
}
