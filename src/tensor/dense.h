/* Matrices for the factorisations of device/dense.h, with the conventions of tensor/array.h. */
#ifndef SN_TENSOR_DENSE_H
#define SN_TENSOR_DENSE_H

#include "tensor/array.h"
#include "tensor/attempts.h"

/* Two views of the same elements. Use the array only once the matrix has been written. */
typedef struct SnWorking {
    SnMatrix matrix;
    SnArray *array;
} SnWorking;

/* Computes `a` and the optional `b`, and chooses where to factorise `a`, within an attempt. */
SnDevice *sn_working_device(SnContext *cx, SnArray *a, SnArray *b);

/* Uninitialised. */
SnStatus sn_working_new(SnDevice *device, SnType type, int64_t rows, int64_t columns,
                        SnWorking *working);

/* `type` is complex if the array is. */
SnStatus sn_working_copy(SnDevice *device, SnArray *array, SnType type, SnWorking *working);

/* The same without a copy or an array, for a matrix that is only read and is not empty. */
SnStatus sn_working_borrow(SnDevice *device, SnArray *array, SnType type, SnWorking *working);

#endif
