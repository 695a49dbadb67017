#include "tensor/strided.h"

#include "device/tuning.h"

#include <string.h>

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

void sn_copy_box(const SnCopyBox *box, const SnShape *shape, size_t element_size) {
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
