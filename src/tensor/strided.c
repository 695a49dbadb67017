#include "tensor/strided.h"

#include "base/chunks.h"
#include "base/threads.h"
#include "device/tuning.h"

#include <string.h>

enum {
    TILE = 8,
    BAND = 16 /* rows of a transpose that are written together */
};

/* Inlined for each size, so that memcpy becomes one move. */
static inline void copy_elements(SnCopyRun run, int64_t count, int64_t size) {
    if (run.to_stride == 1 && run.from_stride == 0) {
        char element[2 * sizeof(uint64_t)];
        memcpy(element, run.from, (size_t)size);
        for (int64_t i = 0; i < count; i++) {
            memcpy((char *)run.to + i * size, element, (size_t)size);
        }
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        memcpy((char *)run.to + i * run.to_stride * size,
               (const char *)run.from + i * run.from_stride * size, (size_t)size);
    }
}

void sn_copy_run(SnCopyRun run, int64_t count, size_t element_size) {
    if (run.to_stride == 1 && run.from_stride == 1) {
        memcpy(run.to, run.from, (size_t)count * element_size);
        return;
    }
    switch (element_size) {
    case sizeof(uint8_t):
        copy_elements(run, count, sizeof(uint8_t));
        break;
    case sizeof(uint16_t):
        copy_elements(run, count, sizeof(uint16_t));
        break;
    case sizeof(uint32_t):
        copy_elements(run, count, sizeof(uint32_t));
        break;
    case sizeof(uint64_t):
        copy_elements(run, count, sizeof(uint64_t));
        break;
    default:
        copy_elements(run, count, 2 * sizeof(uint64_t));
    }
}

/* Each run costs a call, so a short leading dimension gives way to the longest while the cache can
 * make up for the strides. */
static int dim_of_runs(const SnShape *shape) {
    int along = sn_shape_leading_dim(shape);
    bool is_short = shape->extents[along] < SN_SHORT_RUN && shape->count <= SN_CACHED_ELEMENTS;
    for (int dim = along + 1; is_short && dim < shape->rank; dim++) {
        along = shape->extents[dim] > shape->extents[along] ? dim : along;
    }
    return along;
}

bool sn_box_transposes(const SnCopyBox *box, const SnShape *shape, size_t element_size) {
    return shape->rank == 2 && element_size == sizeof(uint64_t) && box->from_strides[1] == 1 &&
           SN_MIN(shape->extents[0], shape->extents[1]) >= TILE;
}

/* Each line of the cache is read or written at once, since with some strides they evict each other.
 */
static inline void transpose_tile(uint64_t *to, int64_t to_stride, const uint64_t *from,
                                  int64_t from_stride) {
    uint64_t tile[TILE][TILE];
    for (int i = 0; i < TILE; i++) {
        memcpy(tile[i], from + i * from_stride, sizeof tile[i]);
    }
    for (int j = 0; j < TILE; j++) {
        for (int i = 0; i < TILE; i++) {
            to[i + j * to_stride] = tile[i][j];
        }
    }
}

/* The last tile of each side overlaps the one before it. */
SN_WIDE_VECTORS static void transpose(const SnCopyBox *box, int64_t rows, int64_t columns) {
    int64_t to_stride = box->to_strides[1];
    int64_t from_stride = box->from_strides[0];
    for (int64_t top = 0; top < rows; top += BAND) {
        for (int64_t left = 0; left < columns; left += TILE) {
            int64_t j = SN_MIN(left, columns - TILE);
            for (int64_t row = top; row < SN_MIN(top + BAND, rows); row += TILE) {
                int64_t i = SN_MIN(row, rows - TILE);
                transpose_tile((uint64_t *)box->to + i + j * to_stride, to_stride,
                               (const uint64_t *)box->from + j + i * from_stride, from_stride);
            }
        }
    }
}

void sn_copy_box(const SnCopyBox *box, const SnShape *shape, size_t element_size) {
    if (sn_box_transposes(box, shape, element_size) && box->to_strides[0] == 1) {
        transpose(box, shape->extents[0], shape->extents[1]);
        return;
    }
    int along = dim_of_runs(shape);
    int64_t size = (int64_t)element_size;
    int64_t position[SN_MAX_RANK] = {0};
    SnCopyRun run = {box->to, box->to_strides[along], box->from, box->from_strides[along]};
    for (int64_t done = 0; done < shape->count; done += shape->extents[along]) {
        sn_copy_run(run, shape->extents[along], element_size);
        for (int dim = 0; dim < shape->rank; dim++) {
            if (dim == along) {
                continue;
            }
            bool wraps = ++position[dim] == shape->extents[dim];
            int64_t move = wraps ? 1 - shape->extents[dim] : 1;
            run.to = (char *)run.to + move * box->to_strides[dim] * size;
            run.from = (const char *)run.from + move * box->from_strides[dim] * size;
            if (!wraps) {
                break;
            }
            position[dim] = 0;
        }
    }
}

typedef struct Job {
    SnCopyBox box;
    SnShape shape;
    size_t size;
    int dim; /* along which tasks divide it */
    int64_t task_count;
} Job;

static void run_task(void *data, int64_t task, int worker) {
    (void)worker;
    Job job = *(const Job *)data;
    int64_t *extent = &job.shape.extents[job.dim];
    int64_t begin = *extent * task / job.task_count;
    int64_t count = *extent * (task + 1) / job.task_count - begin;
    job.shape.count = job.shape.count / *extent * count;
    *extent = count;
    job.box.to = (char *)job.box.to + begin * job.box.to_strides[job.dim] * (int64_t)job.size;
    job.box.from =
        (const char *)job.box.from + begin * job.box.from_strides[job.dim] * (int64_t)job.size;
    sn_copy_box(&job.box, &job.shape, job.size);
}

void sn_copy_box_in_parallel(SnContext *cx, const SnCopyBox *box, const SnShape *shape,
                             size_t element_size) {
    int64_t tasks = sn_divide_up(shape->count * (int64_t)element_size, SN_COPIED_TASK_BYTES);
    int longest = 0;
    for (int dim = 0; dim < shape->rank; dim++) {
        longest = shape->extents[dim] >= shape->extents[longest] ? dim : longest;
    }
    /* Where places repeat, the last element must win. */
    if (tasks <= 1 || box->to_strides[longest] == 0) {
        sn_copy_box(box, shape, element_size);
        return;
    }
    Job job = {*box, *shape, element_size, longest, SN_MIN(tasks, shape->extents[longest])};
    sn_parallel(cx, job.task_count, run_task, &job);
}
