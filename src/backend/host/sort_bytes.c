/* Sorts elements of one byte by counting them, which needs no working space. */
#include "backend/host/algorithms.h"
#include "base/chunks.h"

enum {
    VALUES = 256
};

typedef struct Counting {
    const SnSort *sort;
    uint8_t flips; /* the bits that turn an element into its rank, and back */
    SnChunks lines;
} Counting;

static void sort_line(const Counting *job, int64_t start) {
    const SnSort *sort = job->sort;
    const uint8_t *source = (const uint8_t *)sort->source + start;
    uint8_t *sorted = (uint8_t *)sort->sorted + start;
    int64_t length = sort->lines.length;
    int64_t stride = sort->lines.inner;
    int64_t places[VALUES] = {0}; /* first the count of each value, and then where it goes next */
    for (int64_t k = 0; k < length; k++) {
        places[source[k * stride]]++;
    }
    for (int64_t rank = 0, filled = 0; rank < VALUES; rank++) {
        uint8_t value = (uint8_t)(rank ^ job->flips);
        int64_t end = filled + places[value];
        for (places[value] = filled; filled < end; filled++) {
            sorted[filled * stride] = value;
        }
    }
    for (int64_t k = 0; sort->positions && k < length; k++) {
        sort->positions[start + places[source[k * stride]]++ * stride] = (double)(k + 1);
    }
}

static void sort_lines(void *data, int64_t index, int worker) {
    (void)worker;
    const Counting *job = data;
    SnLines lines = job->sort->lines;
    SnChunk chunk = sn_chunk(job->lines, index);
    for (int64_t i = chunk.begin; i < chunk.end; i++) {
        sort_line(job, i % lines.inner + i / lines.inner * lines.inner * lines.length);
    }
}

void sn_host_sort_bytes(SnDevice *device, const SnSort *sort) {
    SnLines lines = sort->lines;
    Counting job = {sort,
                    (sn_type_is_signed(sort->type) ? 0x80 : 0) ^ (sort->descending ? 0xFF : 0),
                    sn_chunks_of(lines.inner * lines.outer, SN_TASK_ELEMENTS / lines.length)};
    sn_parallel(device->cx, job.lines.count, sort_lines, &job);
}
