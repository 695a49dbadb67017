/* Decides whether a sweep runs in tiles, and in which. The choice never changes its results. */
#ifndef SN_BACKEND_CUDA_TILING_H
#define SN_BACKEND_CUDA_TILING_H

#include "backend/cuda/driver.h"
#include "device/device.h"
#include "device/stencil.h"

enum {
    SN_TILE_THREADS_AT_ONCE = 512 /* on one processor, which leaves each 128 registers */
};

/* Has no padding. */
typedef struct SnTileShape {
    int threads[SN_AXES]; /* of a block */
    int patch[SN_AXES];   /* the points of a thread */
    int aligned;          /* along axis 0, each patch is one aligned piece of memory */
} SnTileShape;

typedef struct SnTiling {
    SnTileShape shape;
    int depth; /* the most sweeps to a launch, or 0 where tiles do not pay */
    double seconds_saved;
} SnTiling;

SnTiling sn_tiling_choose(const SnChip *chip, const SnStencil *stencil, const SnLaunch *launch,
                          int64_t sweeps);

int sn_tile_threads(const SnTileShape *shape);
int sn_tile_points(const SnTileShape *shape);

/* The points on each side of a tile that `depth` sweeps spoil. */
int sn_tile_halo(const SnStencil *stencil, const SnTileShape *shape, int depth, int axis);

/* How many tiles cover an extent, or 0 if the halo leaves nothing of them. */
int64_t sn_tiles_along(const SnTileShape *shape, int axis, int halo, int64_t extent);

#endif
