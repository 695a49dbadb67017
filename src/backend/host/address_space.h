/* Under `ulimit -v`, FFTW aborts when it gets no memory and OpenBLAS tries for ever. */
#ifndef SN_BACKEND_HOST_ADDRESS_SPACE_H
#define SN_BACKEND_HOST_ADDRESS_SPACE_H

#include "base/context.h"

#include <sys/mman.h>

/* Fails for lack of memory unless so much more can be mapped. */
static inline SnStatus sn_check_address_space(SnContext *cx, size_t bytes) {
    void *trial = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (trial == MAP_FAILED) {
        return sn_fail_memory(cx);
    }
    munmap(trial, bytes);
    return SN_OK;
}

#endif
