/* Each pass deals the keys into buckets that divide the range between the least and the greatest.
 * Once a run fits the cache there are about as many buckets as keys, and one pass of insertion
 * finishes them all. Each level narrows the range by at least 5 bits, which bounds the depth. */
#include "base/radix.h"

#include "base/chunks.h"
#include "base/memory.h"

#include <string.h>

enum {
    INSERTION_RUN = 20,
    HELD_KEYS = 3,
    FINE_BITS = 13,   /* the most for a run that fits the cache */
    COARSE_BITS = 11, /* the most for a larger one: each bucket is a stream of writes */
    COARSE_BUCKETS = 1 << COARSE_BITS,
    PARALLEL_RUN = 2 * SN_TASK_ELEMENTS,
    BALANCED_RUN = 1 << 22, /* from here on a sample evens the buckets out */
    SLICE_BITS = 16,
    SAMPLES = 1 << 15,
    EVEN_BUCKETS = 64, /* so many divide the range whatever the sample says */
};

typedef struct Survey {
    uint64_t least;
    uint64_t greatest;
    bool unordered;
} Survey;

typedef struct Digit {
    uint64_t least;
    int shift;
    int64_t buckets;
    const uint16_t *slices; /* if set, the digit picks one of these, which has the bucket */
} Digit;

static SnKeys skip(SnKeys items, int64_t count) {
    return (SnKeys){items.keys + count, items.tags ? items.tags + count : NULL};
}

static void copy(SnKeys to, SnKeys from, int64_t count) {
    memcpy(to.keys, from.keys, (size_t)count * sizeof *to.keys);
    if (to.tags && from.tags) {
        memcpy(to.tags, from.tags, (size_t)count * sizeof *to.tags);
    }
}

static int bit_width(uint64_t value) {
    return 64 - __builtin_clzll(value | 1);
}

SN_WIDE_VECTORS static Survey survey(const SnKey *keys, int64_t count) {
    uint64_t least = keys[0];
    uint64_t greatest = keys[0];
    uint64_t descents = 0;
    for (int64_t i = 1; i < count; i++) {
        least = SN_MIN(least, keys[i]);
        greatest = SN_MAX(greatest, keys[i]);
        descents += keys[i] < keys[i - 1];
    }
    return (Survey){least, greatest, descents > 0};
}

static Digit choose_digit(Survey range, int64_t count) {
    int bits = bit_width((uint64_t)count);
    if (bits > FINE_BITS + 1) {
        bits = SN_MIN(bits - 8, COARSE_BITS);
    } else {
        bits = SN_MIN(bits + 1, FINE_BITS);
    }
    uint64_t span = range.greatest - range.least;
    int shift = SN_MAX(bit_width(span) - bits, 0);
    return (Digit){range.least, shift, (int64_t)(span >> shift) + 1, NULL};
}

static inline uint64_t bucket_of(Digit digit, uint64_t key) {
    uint64_t place = (key - digit.least) >> digit.shift;
    return digit.slices ? digit.slices[place] : place;
}

/* Gives each bucket about as many keys. Equal parts of the range would put most floats in a few,
 * which would each need a further pass. `slices` are zero at first. */
static Digit balance_digit(Survey range, const SnKey *keys, int64_t count, uint16_t *slices) {
    uint64_t span = range.greatest - range.least;
    int shift = SN_MAX(bit_width(span) - SLICE_BITS, 0);
    for (int64_t i = 0; i < SAMPLES; i++) {
        slices[(keys[i * (count / SAMPLES)] - range.least) >> shift]++;
    }
    uint32_t slice_count = (uint32_t)(span >> shift) + 1;
    uint32_t below = 0;
    for (uint32_t i = 0; i < slice_count; i++) {
        uint32_t bucket = below * (COARSE_BUCKETS - EVEN_BUCKETS) / SAMPLES;
        below += slices[i];
        slices[i] = (uint16_t)(bucket + i * EVEN_BUCKETS / slice_count);
    }
    return (Digit){range.least, shift, COARSE_BUCKETS, slices};
}

static inline void fetch_next_line(const void *written, bool is_wanted) {
    if (is_wanted) {
        __builtin_prefetch((const char *)written + 64, 1);
    }
}

/* Moves each key to the place that `next` holds for its bucket. The processor cannot foresee so
 * many streams of writes, so `ahead` may ask for the cache line that each will need next. */
#define DEAL(to, from, chunk, digit, next, ahead)           \
    for (int64_t i = (chunk).begin; i < (chunk).end; i++) { \
        uint64_t key = (from).keys[i];                      \
        int64_t place = (next)[bucket_of(digit, key)]++;    \
        (to).keys[place] = key;                             \
        fetch_next_line(&(to).keys[place], ahead);          \
        if ((to).tags) {                                    \
            (to).tags[place] = (from).tags[i];              \
            fetch_next_line(&(to).tags[place], ahead);      \
        }                                                   \
    }

/* The greatest key so far stays in a register, and trading places with it takes no branch. So only
 * a key that must move further than one place costs a misprediction. `to` may be `from`. */
static void insert_tagged(SnKeys to, SnKeys from, int64_t count) {
    uint64_t top = from.keys[0];
    uint64_t below_top = 0;
    double top_tag = from.tags[0];
    for (int64_t i = 1; i < count; i++) {
        uint64_t key = from.keys[i];
        double tags[2] = {from.tags[i], top_tag};
        bool stays = key >= top;
        uint64_t lower = SN_MIN(key, top);
        top = SN_MAX(key, top);
        top_tag = tags[!stays];
        int64_t place = i - 1;
        if (lower < below_top) {
            do {
                to.keys[place] = to.keys[place - 1];
                to.tags[place] = to.tags[place - 1];
            } while (--place > 0 && lower < to.keys[place - 1]);
        } else {
            below_top = lower;
        }
        to.keys[place] = lower;
        to.tags[place] = tags[stays];
    }
    to.keys[count - 1] = top;
    to.tags[count - 1] = top_tag;
}

/* Takes `key` in among the greatest keys, and gives out the least. */
static inline uint64_t pass_through(uint64_t *greatest, uint64_t key) {
    for (int i = HELD_KEYS - 1; i >= 0; i--) {
        uint64_t lower = SN_MIN(key, greatest[i]);
        greatest[i] = SN_MAX(key, greatest[i]);
        key = lower;
    }
    return key;
}

/* Without tags, the registers hold several of the greatest keys. */
static void insert_plain(SnKey *to, const SnKey *from, int64_t count) {
    uint64_t greatest[HELD_KEYS] = {0};
    for (int64_t i = 0; i < SN_MIN(count, HELD_KEYS); i++) {
        pass_through(greatest, from[i]);
    }
    uint64_t below = 0;
    for (int64_t i = HELD_KEYS; i < count; i++) {
        uint64_t key = pass_through(greatest, from[i]);
        int64_t place = i - HELD_KEYS;
        if (key < below) {
            do {
                to[place] = to[place - 1];
            } while (--place > 0 && key < to[place - 1]);
        } else {
            below = key;
        }
        to[place] = key;
    }
    for (int i = 0; i < HELD_KEYS; i++) {
        if (count + i >= HELD_KEYS) {
            to[count + i - HELD_KEYS] = greatest[i];
        }
    }
}

static void insertion_sort(SnKeys to, SnKeys from, int64_t count) {
    if (to.tags) {
        insert_tagged(to, from, count);
    } else {
        insert_plain(to.keys, from.keys, count);
    }
}

/* Turns counts into starts, and returns the largest count. */
static uint32_t place_buckets(uint32_t *next, int64_t buckets) {
    uint32_t start = 0;
    uint32_t largest = 0;
    for (int64_t bucket = 0; bucket < buckets; bucket++) {
        uint32_t size = next[bucket];
        next[bucket] = start;
        start += size;
        largest = SN_MAX(largest, size);
    }
    return largest;
}

void sn_radix_sort(SnKeys items, SnKeys spare, int64_t count) {
    if (count <= INSERTION_RUN) {
        insertion_sort(items, items, count);
        return;
    }
    Survey range = survey(items.keys, count);
    if (!range.unordered) {
        return;
    }
    Digit digit = choose_digit(range, count);
    uint32_t next[1 << FINE_BITS];
    memset(next, 0, (size_t)digit.buckets * sizeof *next);
    for (int64_t i = 0; i < count; i++) {
        next[bucket_of(digit, items.keys[i])]++;
    }
    uint32_t largest = place_buckets(next, digit.buckets);
    SnChunk whole = {0, count};
    DEAL(spare, items, whole, digit, next, false)
    int64_t start = 0;
    for (int64_t bucket = 0; largest > INSERTION_RUN && bucket < digit.buckets; bucket++) {
        if (next[bucket] - start > INSERTION_RUN) {
            sn_radix_sort(skip(spare, start), skip(items, start), next[bucket] - start);
        }
        start = next[bucket];
    }
    insertion_sort(items, spare, count);
}

typedef struct ChunkNotes {
    Survey range;
    int64_t next[COARSE_BUCKETS];
} ChunkNotes;

/* One level of the parallel sort. The keys start in `from` and are dealt to `to`. */
typedef struct Level {
    SnKeys from;
    SnKeys to;
    bool ends_in_to;
    SnChunks chunks;
    ChunkNotes *notes;
    Digit digit;
    int64_t large_bucket; /* one this large gets all threads, and a smaller one a task */
} Level;

static void survey_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Level *level = data;
    SnChunk chunk = sn_chunk(level->chunks, index);
    int64_t begin = SN_MAX(chunk.begin - 1, 0); /* to see the order across chunks */
    level->notes[index].range = survey(level->from.keys + begin, chunk.end - begin);
}

static void count_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Level level = *(const Level *)data;
    SnChunk chunk = sn_chunk(level.chunks, index);
    int64_t *counts = level.notes[index].next;
    for (int64_t i = chunk.begin; i < chunk.end; i++) {
        counts[bucket_of(level.digit, level.from.keys[i])]++;
    }
}

static void deal_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Level level = *(const Level *)data;
    SnChunk chunk = sn_chunk(level.chunks, index);
    int64_t *next = level.notes[index].next;
    DEAL(level.to, level.from, chunk, level.digit, next, true)
}

static void copy_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Level *level = data;
    SnChunk chunk = sn_chunk(level->chunks, index);
    copy(skip(level->to, chunk.begin), skip(level->from, chunk.begin), chunk.end - chunk.begin);
}

/* After dealing, the last chunk's cursors stand at the buckets' ends. */
static SnChunk dealt_bucket(const Level *level, int64_t bucket) {
    const int64_t *ends = level->notes[level->chunks.count - 1].next;
    return (SnChunk){bucket > 0 ? ends[bucket - 1] : 0, ends[bucket]};
}

static void sort_small_bucket(void *data, int64_t index, int worker) {
    (void)worker;
    const Level *level = data;
    SnChunk bucket = dealt_bucket(level, index);
    int64_t count = bucket.end - bucket.begin;
    if (count == 0 || count >= level->large_bucket) {
        return;
    }
    SnKeys dealt = skip(level->to, bucket.begin);
    SnKeys other = skip(level->from, bucket.begin);
    sn_radix_sort(dealt, other, count);
    if (!level->ends_in_to) {
        copy(other, dealt, count);
    }
}

static Survey survey_level(SnContext *cx, Level *level) {
    sn_parallel(cx, level->chunks.count, survey_chunk, level);
    Survey range = level->notes[0].range;
    for (int64_t i = 1; i < level->chunks.count; i++) {
        Survey part = level->notes[i].range;
        range.least = SN_MIN(range.least, part.least);
        range.greatest = SN_MAX(range.greatest, part.greatest);
        range.unordered |= part.unordered;
    }
    return range;
}

static void deal_level(SnContext *cx, Level *level) {
    sn_parallel(cx, level->chunks.count, count_chunk, level);
    int64_t start = 0;
    for (int64_t bucket = 0; bucket < level->digit.buckets; bucket++) {
        for (int64_t i = 0; i < level->chunks.count; i++) {
            int64_t size = level->notes[i].next[bucket];
            level->notes[i].next[bucket] = start;
            start += size;
        }
    }
    sn_parallel(cx, level->chunks.count, deal_chunk, level);
}

static SnStatus sort_level(SnContext *cx, Level level, int64_t count);

static SnStatus sort_surveyed(SnContext *cx, Level *level, Survey range) {
    if (!range.unordered) {
        sn_parallel(cx, level->ends_in_to ? level->chunks.count : 0, copy_chunk, level);
        return SN_OK;
    }
    int64_t count = level->chunks.total;
    uint16_t *slices = NULL;
    level->digit = choose_digit(range, count);
    if (count >= BALANCED_RUN && level->digit.shift > 0) {
        slices = sn_alloc_zeroed(cx, 1 << SLICE_BITS, sizeof *slices);
        SN_TRY(sn_status_of(cx, slices));
        level->digit = balance_digit(range, level->from.keys, count, slices);
    }
    deal_level(cx, level);
    free(slices);
    sn_parallel(cx, level->digit.buckets, sort_small_bucket, level);
    for (int64_t i = 0; i < level->digit.buckets; i++) {
        SnChunk bucket = dealt_bucket(level, i);
        if (bucket.end - bucket.begin >= level->large_bucket) {
            Level inner = {.from = skip(level->to, bucket.begin),
                           .to = skip(level->from, bucket.begin),
                           .ends_in_to = !level->ends_in_to};
            SN_TRY(sort_level(cx, inner, bucket.end - bucket.begin));
        }
    }
    return SN_OK;
}

static SnStatus sort_level(SnContext *cx, Level level, int64_t count) {
    int64_t threads = sn_thread_count(cx);
    level.chunks = sn_chunks_at_most(count, 2 * threads);
    level.large_bucket = SN_MIN(SN_MAX(count / (8 * threads), PARALLEL_RUN), UINT32_MAX);
    level.notes = sn_alloc_zeroed(cx, (size_t)level.chunks.count, sizeof *level.notes);
    SN_TRY(sn_status_of(cx, level.notes));
    SnStatus status = sort_surveyed(cx, &level, survey_level(cx, &level));
    free(level.notes);
    return status;
}

SnStatus sn_radix_sort_parallel(SnContext *cx, SnKeys items, SnKeys spare, int64_t count) {
    if (count < PARALLEL_RUN) {
        sn_radix_sort(items, spare, count);
        return SN_OK;
    }
    return sort_level(cx, (Level){.from = items, .to = spare}, count);
}
