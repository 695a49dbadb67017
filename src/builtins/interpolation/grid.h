/* Interpolation on a grid of any rank, with the conventions of tensor/array.h. */
#ifndef SN_BUILTINS_INTERPOLATION_GRID_H
#define SN_BUILTINS_INTERPOLATION_GRID_H

#include "builtins/compose.h"

typedef enum SnGridRule {
    SN_GRID_LINEAR,
    SN_GRID_NEAREST,
    SN_GRID_PREVIOUS,
    SN_GRID_NEXT,
    SN_GRID_HERMITE, /* the table doubles along each axis, where the slopes follow the values */
} SnGridRule;

/* Each axis has two or more points, which rise strictly. The table may go on with further sets of
 * values. */
typedef struct SnSampledGrid {
    SnGridRule rule;
    int rank;
    SnArray *axes[SN_MAX_RANK];
    SnArray *table;
} SnSampledGrid;

static inline int64_t sn_grid_table_extent(const SnSampledGrid *grid, int dim) {
    return sn_array_count(grid->axes[dim]) * (grid->rule == SN_GRID_HERMITE ? 2 : 1);
}

typedef struct SnGridQueries {
    SnArray *coordinates[SN_MAX_RANK]; /* which expand against each other */
    SnArray *beyond;                   /* the value outside the grid, or NULL to extrapolate */
} SnGridQueries;

/* A row for each point and a column for each set. `outside`, which may be NULL, gets a mask in the
 * shape of the points. */
SnArray *sn_grid_values(SnContext *cx, const SnSampledGrid *grid, const SnGridQueries *queries,
                        SnArray **outside);

#endif
