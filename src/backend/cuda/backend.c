#include "backend/cuda/emit.h"
#include "backend/cuda/gpu.h"
#include "backend/cuda/kernels/jobs.cuh"
#include "base/memory.h"
#include "device/grid.h"
#include "device/tuning.h"

#include <string.h>

enum {
    MOST_BLOCK_DEPTH = 64,
    SQUARE_SIDE = 16
};

_Static_assert(sizeof(SnPointsJob) + sizeof(uint64_t[SN_MAX_BUFFERS + SN_MAX_PARAMETERS]) <= 4096,
               "the arguments of a kernel have 4 KiB");

typedef struct Entry {
    SnCuModule *module;
    SnCuFunction *function;
} Entry;

typedef struct TiledEntry {
    SnTileShape shape;
    Entry entry; /* empty if it failed to compile */
} TiledEntry;

struct SnCode {
    SnKernel *kernel; /* expanded */
    Entry points;
    bool can_tile;
    SnStencil stencil;
    double seconds_to_save; /* by tiles, over all its sweeps so far */
    SN_LIST(TiledEntry) tiled;
};

static void unload(SnGpu *gpu, Entry *entry) {
    if (entry->module) {
        gpu->driver.wait_for_stream(gpu->stream);
        gpu->driver.unload_module(entry->module);
    }
    *entry = (Entry){0};
}

static SnStatus load(SnGpu *gpu, const SnText *source, Entry *entry, bool *cached) {
    entry->module = sn_gpu_load(gpu, source, cached);
    SN_TRY(sn_status_of(gpu->device.cx, entry->module));
    return SN_GPU_CALL(gpu, find_function, &entry->function, entry->module, "run");
}

static void discard(SnDevice *device, SnCode *code) {
    SnGpu *gpu = sn_gpu_enter(device);
    unload(gpu, &code->points);
    for (size_t i = 0; i < code->tiled.count; i++) {
        unload(gpu, &code->tiled.items[i].entry);
    }
    free(code->tiled.items);
    free(code->kernel);
    free(code);
}

static SnCode *compile(SnDevice *device, const SnKernel *kernel, bool *cached) {
    SnCode *code = SN_NEW(device->cx, SnCode);
    if (!code) {
        return NULL;
    }
    SnText source = {0};
    code->kernel = sn_kernel_expand(device->cx, kernel, SN_TARGET_CUDA);
    bool loaded = code->kernel &&
                  sn_cuda_print_points(device->cx, code->kernel, &source) == SN_OK &&
                  load(sn_gpu_enter(device), &source, &code->points, cached) == SN_OK;
    sn_text_free(&source);
    if (!loaded) {
        discard(device, code);
        return NULL;
    }
    code->can_tile = sn_stencil_analyse(code->kernel, &code->stencil);
    return code;
}

typedef struct Grid {
    int64_t blocks[SN_AXES];
    int64_t threads[SN_AXES];
    int shared_bytes;
} Grid;

static SnStatus start(SnGpu *gpu, const SnCode *code, const Entry *entry, const Grid *grid,
                      const void *job, const SnLaunch *launch) {
    const SnKernelHeader *header = &code->kernel->header;
    static const uint64_t nothing = 0;
    const void *arguments[] = {job, header->buffer_count ? (const void *)launch->buffers : &nothing,
                               header->parameter_count ? launch->parameters : &nothing};
    return SN_GPU_CALL(gpu, launch, entry->function, grid->blocks[0], grid->blocks[1],
                       grid->blocks[2], grid->threads[0], grid->threads[1], grid->threads[2],
                       grid->shared_bytes, gpu->stream, arguments, NULL);
}

/* Small launches get small blocks, so that every processor has some. */
static void shape_block(const SnChip *chip, const SnLaunch *launch, int64_t threads[SN_AXES]) {
    const int64_t *extents = launch->extents;
    int64_t points = extents[0] * extents[1] * extents[2];
    int64_t size = SN_BLOCK_THREADS;
    while (size > SN_WARP && points < 4 * size * chip->processors) {
        size /= 2;
    }
    int64_t widest = size;
    if (launch->transposes && extents[0] > SN_WARP && extents[1] >= SQUARE_SIDE) {
        widest = SQUARE_SIDE;
    } else if (extents[0] > size && extents[1] >= SQUARE_SIDE) {
        widest = SN_MAX(size / 4, SN_WARP); /* rows that are neighbours often read the same data */
    }
    threads[0] = SN_MIN(extents[0], widest);
    threads[1] = SN_MIN(extents[1], size / threads[0]);
    threads[2] = SN_MIN(extents[2], SN_MIN(size / threads[0] / threads[1], MOST_BLOCK_DEPTH));
}

/* A box with more blocks than a grid may have takes several launches. */
static SnStatus run_points(SnGpu *gpu, const SnCode *code, const SnLaunch *launch, int64_t sweep) {
    SnPointsJob job = {.sweep = sweep};
    memcpy(job.extents, launch->extents, sizeof job.extents);
    Grid grid = {0};
    shape_block(&gpu->chip, launch, grid.threads);
    int64_t steps[SN_AXES];
    do {
        for (int axis = 0; axis < SN_AXES; axis++) {
            int64_t left = sn_divide_up(job.extents[axis] - job.origin[axis], grid.threads[axis]);
            grid.blocks[axis] = SN_MIN(left, sn_cuda_most_blocks(axis));
            steps[axis] = grid.blocks[axis] * grid.threads[axis];
        }
        SN_TRY(start(gpu, code, &code->points, &grid, &job, launch));
    } while (sn_grid_advance(job.origin, steps, job.extents));
    return SN_OK;
}

static SnStatus launch_once(SnDevice *device, SnCode *code, const SnLaunch *launch) {
    return run_points(sn_gpu_enter(device), code, launch, 0);
}

static int board_bytes(const SnCode *code, const SnTileShape *shape) {
    return sn_tile_points(shape) * code->stencil.shifted_bytes;
}

static SnStatus compile_tiled(SnGpu *gpu, const SnCode *code, TiledEntry *tiled) {
    SnText source = {0};
    bool cached = false;
    SnStatus status = sn_cuda_print_tiles(gpu->device.cx, &code->stencil, &tiled->shape, &source);
    if (status == SN_OK) {
        status = load(gpu, &source, &tiled->entry, &cached);
    }
    sn_text_free(&source);
    SN_TRY(status);
    return SN_GPU_CALL(gpu, configure_function, tiled->entry.function, SN_CU_FUNCTION_SHARED_BYTES,
                       board_bytes(code, &tiled->shape));
}

/* The entry for a shape, compiled on first use. One that fails is noted, and stays empty. */
static const TiledEntry *find_tiled(SnGpu *gpu, SnCode *code, const SnTileShape *shape) {
    SnContext *cx = gpu->device.cx;
    for (size_t i = 0; i < code->tiled.count; i++) {
        if (memcmp(&code->tiled.items[i].shape, shape, sizeof *shape) == 0) {
            return &code->tiled.items[i];
        }
    }
    if (SN_LIST_RESERVE(cx, &code->tiled, code->tiled.count + 1) != SN_OK) {
        return NULL;
    }
    TiledEntry *tiled = &code->tiled.items[code->tiled.count++];
    *tiled = (TiledEntry){.shape = *shape};
    if (compile_tiled(gpu, code, tiled) != SN_OK) {
        sn_explain(cx, "fallback: one sweep a launch. %s", sn_error_message(cx));
        sn_error_clear(cx);
        cx->counters.fallbacks++;
        unload(gpu, &tiled->entry);
    }
    return tiled;
}

static SnStatus run_tiles(SnGpu *gpu, const SnCode *code, const TiledEntry *tiled,
                          const SnLaunch *launch, SnTilesJob job) {
    const SnTileShape *shape = &tiled->shape;
    Grid grid = {.threads = {sn_tile_threads(shape), 1, 1},
                 .shared_bytes = board_bytes(code, shape)};
    for (int axis = 0; axis < SN_AXES; axis++) {
        job.extents[axis] = (int32_t)launch->extents[axis];
        job.halo[axis] = sn_tile_halo(&code->stencil, shape, job.depth, axis);
        grid.blocks[axis] = sn_tiles_along(shape, axis, job.halo[axis], job.extents[axis]);
    }
    return start(gpu, code, &tiled->entry, &grid, &job, launch);
}

static SnStatus sweep(SnDevice *device, SnCode *code, const SnLaunch *launch, SnSweeps *sweeps) {
    SnGpu *gpu = sn_gpu_enter(device);
    SnTiling tiling = {0};
    if (code->can_tile) {
        tiling = sn_tiling_choose(&gpu->chip, &code->stencil, launch, sweeps->count);
        code->seconds_to_save += tiling.seconds_saved;
    }
    const TiledEntry *tiled = NULL;
    if (tiling.depth > 0 && code->seconds_to_save >= SN_GPU_TILING_SECONDS) {
        tiled = find_tiled(gpu, code, &tiling.shape);
        SN_TRY(sn_status_of(device->cx, tiled));
    }

    void *buffers[SN_MAX_BUFFERS];
    memcpy(buffers, launch->buffers, code->kernel->header.buffer_count * sizeof *buffers);
    SnLaunch current = *launch;
    current.buffers = buffers;
    sweeps->ends_in_first_set = true;
    int states = code->kernel->header.state_count;
    for (int64_t done = 0; done < sweeps->count; sn_sweeps_swap(sweeps, buffers, states)) {
        SN_TRY(launch->must_finish ? SN_OK : sn_check_interrupt(device->cx));
        if (tiled && tiled->entry.function) {
            SnTilesJob job = {.depth = (int32_t)SN_MIN(tiling.depth, sweeps->count - done),
                              .sweep = done};
            SN_TRY(run_tiles(gpu, code, tiled, &current, job));
            done += job.depth;
        } else {
            SN_TRY(run_points(gpu, code, &current, done++));
        }
    }
    return SN_OK;
}

/* Buffers are taken to be aligned, as those of the pool are. */
static void foresee_tiles(SnGpu *gpu, const SnStencil *stencil, const int64_t *extents,
                          int64_t sweeps) {
    void *buffers[SN_MAX_BUFFERS] = {NULL};
    SnLaunch launch = {.extents = {extents[0], extents[1], extents[2]}, .buffers = buffers};
    SnTiling tiling = sn_tiling_choose(&gpu->chip, stencil, &launch, sweeps);
    SnText source = {0};
    if (tiling.seconds_saved >= SN_GPU_TILING_SECONDS &&
        sn_cuda_print_tiles(gpu->device.cx, stencil, &tiling.shape, &source) == SN_OK) {
        sn_builds_start(gpu->device.cx, &gpu->builds, &source);
    }
    sn_text_free(&source);
}

/* Empty after a failure. */
static SnText source_for_points(SnContext *cx, const SnKernel *kernel) {
    SnKernel *expanded = sn_kernel_expand(cx, kernel, SN_TARGET_CUDA);
    SnText source = {0};
    if (expanded && sn_cuda_print_points(cx, expanded, &source) != SN_OK) {
        sn_text_free(&source);
    }
    free(expanded);
    return source;
}

static bool compile_later(SnDevice *device, const SnKernel *kernel) {
    SnText source = source_for_points(device->cx, kernel);
    return source.length > 0 && sn_builds_start(device->cx, &((SnGpu *)device)->builds, &source);
}

static SnCode *recall(SnDevice *device, const SnKernel *kernel) {
    if (sn_builds_all_busy(&((SnGpu *)device)->builds)) {
        return NULL;
    }
    SnText source = source_for_points(device->cx, kernel);
    bool is_ready = source.length > 0 && sn_builds_ready(&((SnGpu *)device)->builds, &source);
    sn_text_free(&source);
    bool cached = false;
    return is_ready ? compile(device, kernel, &cached) : NULL;
}

static void foresee(SnDevice *device, const SnKernel *kernel, const int64_t *extents,
                    int64_t sweeps) {
    bool is_sweep = kernel->header.state_count > 0;
    SnKernel *expanded = is_sweep ? sn_kernel_expand(device->cx, kernel, SN_TARGET_CUDA) : NULL;
    SnStencil stencil;
    if (expanded && sn_stencil_analyse(expanded, &stencil)) {
        foresee_tiles((SnGpu *)device, &stencil, extents, sweeps);
    }
    free(expanded);
    compile_later(device, kernel);
}

const SnBackend sn_cuda_backend = {
    .name = "cuda",
    .compile = compile,
    .launch = launch_once,
    .sweep = sweep,
    .discard = discard,
    .recall = recall,
    .compile_later = compile_later,
    .foresee = foresee,
};
