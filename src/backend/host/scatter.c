/* Scattering. A small target is accumulated in private copies, whose number depends on the sizes
 * alone. A large one is divided among the threads, and each applies its own writes in order. */
#include "backend/host/algorithms.h"
#include "base/chunks.h"
#include "device/pool.h"

#include <math.h>
#include <string.h>

enum {
    MOST_COPIES = 64,
    WRITES_PER_COPIED_ELEMENT = 8,
    CACHED_BYTES = 1 << 20, /* one thread is quickest on a target that fits its cache */
    MOST_OWNERS = 8,        /* each reads every position, so more do not pay */
    WRITES_AHEAD = 128,
    CACHE_LINE = 64
};

/* Applies the `writes` that land in the `owned` part of the target. */
typedef void Apply(const SnScatter *scatter, SnChunk writes, SnChunk owned);

/* What is fetched like this does not push the target out of the shared cache. */
static inline void fetch_once(const void *memory) {
    __builtin_prefetch(memory, 0, 0);
}

/* Writes for other owners go to `ignored`, because a branch on them could not be predicted. */
#define DEFINE_APPLY(name, Type, combined)                                      \
    static void name(const SnScatter *scatter, SnChunk writes, SnChunk owned) { \
        typedef __attribute__((may_alias)) Type Element;                        \
        const double *positions = scatter->positions;                           \
        const Element *values = scatter->values;                                \
        Element *target = scatter->target;                                      \
        int64_t step = scatter->one_value ? 0 : 1;                              \
        uint64_t width = (uint64_t)(owned.end - owned.begin);                   \
        if (width == (uint64_t)scatter->target_count) {                         \
            bool is_large = width * sizeof(Type) > CACHED_BYTES;                \
            for (int64_t i = writes.begin; i < writes.end; i++) {               \
                if (is_large && i % 8 == 0 && i + WRITES_AHEAD < writes.end) {  \
                    fetch_once(&positions[i + WRITES_AHEAD]);                   \
                    fetch_once(&values[(i + WRITES_AHEAD) * step]);             \
                }                                                               \
                Element *place = &target[(int64_t)positions[i] - 1];            \
                Element value = values[i * step];                               \
                *place = (combined);                                            \
            }                                                                   \
            return;                                                             \
        }                                                                       \
        Element ignored[8] = {0};                                               \
        for (int64_t i = writes.begin; i < writes.end; i++) {                   \
            int64_t at = (int64_t)positions[i] - 1;                             \
            Element *places[2] = {&ignored[i & 7], &target[at]};                \
            Element *place = places[(uint64_t)(at - owned.begin) < width];      \
            Element value = values[i * step];                                   \
            *place = (combined);                                                \
        }                                                                       \
    }

/* A NaN gives way to a number. Two plain choices take no branch. */
#define LESSER(old, value) SN_MIN(value, isnan(old) ? (value) : (old))
#define GREATER(old, value) SN_MAX(value, isnan(old) ? (value) : (old))

DEFINE_APPLY(write_1, uint8_t, value)
DEFINE_APPLY(write_2, uint16_t, value)
DEFINE_APPLY(write_4, uint32_t, value)
DEFINE_APPLY(write_8, uint64_t, value)
DEFINE_APPLY(write_16, double _Complex, value)
DEFINE_APPLY(add_f32, float, *place + value)
DEFINE_APPLY(add_f64, double, *place + value)
DEFINE_APPLY(min_f32, float, LESSER(*place, value))
DEFINE_APPLY(min_f64, double, LESSER(*place, value))
DEFINE_APPLY(max_f32, float, GREATER(*place, value))
DEFINE_APPLY(max_f64, double, GREATER(*place, value))

static Apply *choose_apply(const SnScatter *scatter) {
    static Apply *const writers[] = {write_1, write_2, write_4, write_8, write_16};
    bool single = scatter->type == SN_F32;
    switch (scatter->op) {
    case SN_OP_PLUS:
        return single ? add_f32 : add_f64;
    case SN_OP_MIN:
        return single ? min_f32 : min_f64;
    case SN_OP_MAX:
        return single ? max_f32 : max_f64;
    default:
        return writers[__builtin_ctzl(sn_type_size(scatter->type))];
    }
}

typedef struct Scattering {
    const SnScatter *scatter;
    Apply *apply;
    SnChunks chunks;
    char *copies;
    size_t copy_bytes;
} Scattering;

static void apply_owned(void *data, int64_t index, int worker) {
    (void)worker;
    const Scattering *job = data;
    job->apply(job->scatter, (SnChunk){0, job->scatter->count}, sn_chunk(job->chunks, index));
}

static void apply_to_copy(void *data, int64_t index, int worker) {
    (void)worker;
    const Scattering *job = data;
    SnScatter part = *job->scatter;
    part.target = job->copies + (size_t)index * job->copy_bytes;
    double identity = part.op == SN_OP_PLUS ? -0.0 : NAN;
    for (int64_t i = 0; i < part.target_count; i++) {
        if (part.type == SN_F32) {
            ((float *)part.target)[i] = (float)identity;
        } else {
            ((double *)part.target)[i] = identity;
        }
    }
    job->apply(&part, sn_chunk(job->chunks, index), (SnChunk){0, part.target_count});
}

/* Merging a copy is itself a scatter, to every position in turn. */
static void merge_copies(const Scattering *job, double *positions) {
    SnScatter merge = *job->scatter;
    SnChunk whole = {0, merge.target_count};
    for (int64_t i = 0; i < merge.target_count; i++) {
        positions[i] = (double)(i + 1);
    }
    merge.positions = positions;
    merge.one_value = false;
    for (int64_t i = 0; i < job->chunks.count; i++) {
        merge.values = job->copies + (size_t)i * job->copy_bytes;
        job->apply(&merge, whole, whole);
    }
}

static SnStatus scatter_through_copies(SnDevice *device, Scattering *job) {
    int64_t count = job->scatter->target_count;
    job->copy_bytes = (size_t)sn_divide_up(count * 8, CACHE_LINE) * CACHE_LINE;
    size_t copies_bytes = (size_t)job->chunks.count * job->copy_bytes;
    job->copies = sn_pool_take(device, copies_bytes + job->copy_bytes);
    SN_TRY(sn_status_of(device->cx, job->copies));
    sn_parallel(device->cx, job->chunks.count, apply_to_copy, job);
    merge_copies(job, (void *)(job->copies + copies_bytes));
    sn_pool_give(device, job->copies, copies_bytes + job->copy_bytes);
    return SN_OK;
}

SnStatus sn_host_scatter(SnDevice *device, const SnScatter *scatter) {
    int64_t copies = scatter->count / scatter->target_count / WRITES_PER_COPIED_ELEMENT;
    Scattering job = {.scatter = scatter,
                      .apply = choose_apply(scatter),
                      .chunks = sn_chunks_at_most(scatter->count, SN_MIN(copies, MOST_COPIES))};
    if (scatter->op != SN_OP_NONE && job.chunks.count > 1) {
        return scatter_through_copies(device, &job);
    }
    bool shared = scatter->count > SN_TASK_ELEMENTS &&
                  (size_t)scatter->target_count * sn_type_size(scatter->type) > CACHED_BYTES;
    int64_t owners = shared ? SN_MIN(sn_thread_count(device->cx), MOST_OWNERS) : 1;
    job.chunks = sn_chunks_at_most(scatter->target_count, owners);
    sn_parallel(device->cx, job.chunks.count, apply_owned, &job);
    return SN_OK;
}
