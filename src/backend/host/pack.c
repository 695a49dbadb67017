/* Packing: each chunk counts its true elements, then writes them where the chunks before it end. */
#include "backend/host/algorithms.h"
#include "base/chunks.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    MOST_CHUNKS = 256,
    SPARSE_RATIO = 32 /* below one element in so many, searching beats visiting each */
};

typedef struct Packing {
    const SnPack *pack;
    SnChunks chunks;
    int64_t starts[MOST_CHUNKS + 1]; /* in the result */
} Packing;

/* Adds eight bytes at a time; a byte of the sum holds at most 255. */
SN_WIDE_VECTORS static int64_t count_true(const uint8_t *mask, int64_t count) {
    const uint64_t even_bytes = 0x00FF00FF00FF00FFU;
    int64_t total = 0;
    while (count >= 8) {
        int64_t words = SN_MIN(count / 8, 248);
        uint64_t sums = 0;
        for (int64_t i = 0; i < words; i++) {
            uint64_t word = 0;
            memcpy(&word, mask + 8 * i, sizeof word);
            sums += word;
        }
        sums = (sums & even_bytes) + (sums >> 8 & even_bytes);
        total += (int64_t)(sums * 0x0001000100010001U >> 48);
        mask += 8 * words;
        count -= 8 * words;
    }
    for (int64_t i = 0; i < count; i++) {
        total += mask[i];
    }
    return total;
}

static void count_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    Packing *packing = data;
    SnChunk chunk = sn_chunk(packing->chunks, index);
    packing->starts[index + 1] =
        count_true(packing->pack->mask + chunk.begin, chunk.end - chunk.begin);
}

/* A `size` of 0 stands for positions. */
static inline void put(SnPack pack, size_t size, int64_t to, int64_t from) {
    if (size == 0) {
        ((double *)pack.result)[to] = (double)(from + 1);
    } else {
        memcpy((char *)pack.result + (size_t)to * size,
               (const char *)pack.source + (size_t)from * size, size);
    }
}

/* Every element is written, and only a true one moves the destination on. Stopping at the last
 * true one keeps the writes out of the next chunk. */
static inline void pack_dense(SnPack pack, size_t size, int64_t from, SnChunk to) {
    for (int64_t next = to.begin; next < to.end; from++) {
        put(pack, size, next, from);
        next += pack.mask[from];
    }
}

#ifdef __x86_64__
/* Packs positions, or elements of 8 bytes, eight at a time while that many are still to come. */
__attribute__((target("avx512f"))) static void pack_by_vectors(SnPack pack, int64_t *from,
                                                               SnChunk *to) {
    const __m512d counting = _mm512_setr_pd(1, 2, 3, 4, 5, 6, 7, 8);
    int64_t at = *from;
    int64_t next = to->begin;
    for (int64_t last = to->end - 8; next <= last; at += 8) {
        __m512i truths = _mm512_cvtepu8_epi64(_mm_loadl_epi64((const void *)(pack.mask + at)));
        __mmask8 kept = _mm512_test_epi64_mask(truths, truths);
        __m512d items = pack.source ? _mm512_loadu_pd((const double *)pack.source + at)
                                    : _mm512_add_pd(counting, _mm512_set1_pd((double)at));
        _mm512_storeu_pd((double *)pack.result + next, _mm512_mask_compress_pd(items, kept, items));
        next += __builtin_popcount(kept);
    }
    *from = at;
    to->begin = next;
}
#endif

static void pack_sparse(SnPack pack, size_t size, int64_t from, SnChunk to) {
    for (int64_t next = to.begin; next < to.end; next++, from++) {
        const uint8_t *found = memchr(pack.mask + from, 1, (size_t)(pack.count - from));
        from = found - pack.mask;
        put(pack, size, next, from);
    }
}

static void pack_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Packing *packing = data;
    SnPack pack = *packing->pack;
    SnChunk from = sn_chunk(packing->chunks, index);
    SnChunk to = {packing->starts[index], packing->starts[index + 1]};
    size_t size = pack.source ? pack.element_size : 0;
    if ((to.end - to.begin) * SPARSE_RATIO < from.end - from.begin) {
        pack_sparse(pack, size, from.begin, to);
        return;
    }
#ifdef __x86_64__
    if ((size == 0 || size == sizeof(double)) && __builtin_cpu_supports("avx512f")) {
        pack_by_vectors(pack, &from.begin, &to);
    }
#endif
    switch (size) {
#define PACK_SIZE(bytes)                         \
    case bytes:                                  \
        pack_dense(pack, bytes, from.begin, to); \
        break;
        PACK_SIZE(0)
        PACK_SIZE(1)
        PACK_SIZE(2)
        PACK_SIZE(4)
        PACK_SIZE(8)
        PACK_SIZE(16)
#undef PACK_SIZE
    default:
        pack_dense(pack, size, from.begin, to);
    }
}

SnStatus sn_host_pack(SnDevice *device, const SnPack *pack) {
    Packing packing;
    packing.pack = pack;
    packing.chunks = sn_chunks_at_most(pack->count, MOST_CHUNKS);
    packing.starts[0] = 0;
    sn_parallel(device->cx, packing.chunks.count, count_chunk, &packing);
    for (int64_t i = 0; i < packing.chunks.count; i++) {
        packing.starts[i + 1] += packing.starts[i];
    }
    sn_parallel(device->cx, packing.chunks.count, pack_chunk, &packing);
    return SN_OK;
}
