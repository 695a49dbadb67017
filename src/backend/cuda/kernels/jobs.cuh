/* The arguments of the functions in this folder. Both the host's C and CUDA C read this file. */
#ifndef SN_BACKEND_CUDA_KERNELS_JOBS_CUH
#define SN_BACKEND_CUDA_KERNELS_JOBS_CUH

#ifndef __CUDACC__
#include <stdbool.h>
#include <stdint.h>
#endif

enum {
    SN_WARP = 32,
    SN_BLOCK_THREADS = 256,
    SN_PARTIAL_BYTES = 16, /* the most that a segment's total takes */
    SN_SCAN_GROUP = 64,    /* totals that one thread scans */
    SN_SCAN_LEVELS = 3,
    SN_CONVOLVED_ROWS = 4, /* of one thread */
    SN_PACK_SEGMENT = 1024,
    SN_NETWORK_SLOTS = 2048,
    SN_RADIX_BITS = 8,
    SN_RADIX = 1 << SN_RADIX_BITS,
    SN_RADIX_TILE = 4096
};

/* The part of a box that one launch covers. */
typedef struct SnPointsJob {
    int64_t origin[3];
    int64_t extents[3]; /* of the whole box */
    int64_t sweep;
} SnPointsJob;

typedef struct SnTilesJob {
    int32_t extents[3];
    int32_t halo[3];
    int32_t depth; /* how many sweeps to make */
    int64_t sweep; /* the first of them */
} SnTilesJob;

typedef struct SnScanJob {
    const void *source;
    void *result;
    /* Level after level, each laid out like the lines. The first has an element for each segment,
     * and the next for each group of the one before. */
    void *totals;
    int64_t inner;
    int64_t length;
    int64_t outer;
    int64_t segments; /* in a line */
    int64_t segment_length;
    int64_t level_start; /* of the level whose groups are scanned */
    int64_t level_length;
} SnScanJob;

typedef struct SnPackJob {
    const uint8_t *mask;
    const void *source;
    void *result;
    double *counts; /* for each segment; later their running totals */
    int64_t count;
} SnPackJob;

typedef struct SnSortSide {
    void *elements;
    void *positions; /* from 0. NULL if they are not wanted, or nothing has moved yet */
    int64_t inner;
} SnSortSide;

typedef struct SnSortJob {
    SnSortSide from;
    SnSortSide to;
    double *final_positions;
    double *counts; /* by tile, digit and line; later their running totals along each line */
    int64_t length;
    int64_t lines;
    int64_t tiles; /* in a line */
    int32_t shift; /* of the digit. In a network, a line has 1 << shift slots */
    bool descending;
} SnSortJob;

typedef struct SnScatterJob {
    const double *positions;
    const void *values;
    void *target;
    int64_t count;
    bool one_value;
    void *winners; /* for each place that is written, the last value to go there; may be NULL */
    void *places;  /* positions, as integers from 0 */
    const double *order; /* which value, from 1, goes with each place; NULL if they are in step */
    void *left_places;   /* one from each warp, for the next round */
    void *left_values;
} SnScatterJob;

typedef struct SnTallyJob {
    SnScatterJob scatter;
    int64_t places;
    uint32_t *tallies; /* of the writes to each place */
} SnTallyJob;

typedef struct SnConvolveJob {
    const void *source;
    const void *taps;
    void *result;
    int64_t source_extents[3];
    int64_t result_extents[3];
    int64_t starts[3];
    int64_t strips; /* in a column of the result, a warp to each */
    int32_t tap_extents[3];
} SnConvolveJob;

typedef struct SnSpectrumJob {
    const void *source;
    void *result;
    int64_t count; /* of threads */
    int64_t inner;
    int64_t extents[3];
} SnSpectrumJob;

typedef struct SnColumnSums {
    double above;
    double diagonal;
    double below;
} SnColumnSums;

typedef struct SnColumnSumsJob {
    const void *matrix;
    int64_t order;
    SnColumnSums *sums;
} SnColumnSumsJob;

#endif
