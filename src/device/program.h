/* The kernel cache in memory. A program is a kernel on a device with all the code made for it: it
 * starts interpreted, is compiled once that pays, and is specialised on arguments that stay put. */
#ifndef SN_DEVICE_PROGRAM_H
#define SN_DEVICE_PROGRAM_H

#include "device/device.h"

typedef struct SnProgram SnProgram;

/* Lives until sn_programs_forget. */
SnProgram *sn_program_for(SnDevice *device, const SnKernel *kernel);

const SnKernel *sn_program_kernel(const SnProgram *program);
size_t sn_program_count(const SnContext *cx);
size_t sn_gpu_program_count(const SnContext *cx);
void sn_programs_forget(SnContext *cx);

/* The code that one launch should run. */
typedef struct SnTier {
    SnDevice *device; /* the CPU, if the kernel could not be compiled for its own device */
    const SnBackend *backend;
    SnCode *code;
    const char *origin; /* "interpreted", "compiled", "cached", "specialised" or "fallback" */
    bool is_new;        /* the code was compiled, or loaded from disk, for this launch */
} SnTier;

/* A hint, as for a back end, that the program is about to run. Gives whether that starts a build.
 */
bool sn_program_foresee(SnProgram *program, const int64_t *extents, int64_t sweeps);

/* Call it once for each launch, which needs no buffers yet. */
SnStatus sn_program_choose(SnProgram *program, const SnLaunch *launch, SnTier *tier);

#endif
