#ifndef SN_BASE_WASI_HEAP_H
#define SN_BASE_WASI_HEAP_H

/* The memory always ends in so many bytes that hold nothing. Kernels may read past the end of an
 * array by less than this. */
enum {
    SN_SPARE_BYTES = 64 << 10
};

#endif
