/* Copies between regular parts of arrays on the host, where a kernel would not pay. */
#ifndef SN_TENSOR_STRIDED_H
#define SN_TENSOR_STRIDED_H

#include "base/shape.h"

/* Strides count elements, and may be 0 or negative. */
typedef struct SnCopyRun {
    void *to;
    int64_t to_stride;
    const void *from;
    int64_t from_stride;
} SnCopyRun;

void sn_copy_run(SnCopyRun run, int64_t count, size_t element_size);

typedef struct SnCopyBox {
    void *to;
    const void *from;
    int64_t to_strides[SN_MAX_RANK];
    int64_t from_strides[SN_MAX_RANK];
} SnCopyBox;

void sn_copy_box(const SnCopyBox *box, const SnShape *shape, size_t element_size);
void sn_copy_box_in_parallel(SnContext *cx, const SnCopyBox *box, const SnShape *shape,
                             size_t element_size);

/* Whether its source is the transpose of a matrix that is copied in tiles. */
bool sn_box_transposes(const SnCopyBox *box, const SnShape *shape, size_t element_size);

#endif
