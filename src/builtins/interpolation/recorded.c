#include "builtins/interpolation/recorded.h"

#include <math.h>

enum {
    MOST_GATHERS = 16 /* from the table, for one point */
};

typedef struct Cells {
    const SnSampledGrid *grid;
    SnArray *table;
    SnArray *corners; /* positions in the table */
    SnArray *is_outside;
    SnArray *is_unknown;
    int64_t strides[SN_MAX_RANK];
    SnArray *fractions[SN_MAX_RANK];
    SnArray *widths[SN_MAX_RANK];
} Cells;

static SnArray *plus(SnContext *cx, SnArray *x, SnArray *y) {
    return sn_array_binary(cx, SN_OP_PLUS, x, y);
}

static SnArray *minus(SnContext *cx, SnArray *x, SnArray *y) {
    return sn_array_binary(cx, SN_OP_MINUS, x, y);
}

static SnArray *times(SnContext *cx, SnArray *x, SnArray *y) {
    return sn_array_binary(cx, SN_OP_TIMES, x, y);
}

static SnArray *as_real_doubles(SnContext *cx, SnArray *array) {
    array = sn_array_cast(cx, array, SN_F64);
    return sn_array_need_real(cx, array) == SN_OK ? array : NULL;
}

static SnArray *entries_after(SnContext *cx, SnArray *table, SnArray *positions, int64_t distance) {
    return sn_array_gather(cx, table, sn_array_with(cx, SN_OP_PLUS, positions, (double)distance));
}

/* Adds `step` to each rank, if the entry `distance` after it is at most the value. */
static SnArray *advance(SnContext *cx, SnArray *table, SnArray *values, SnArray *ranks,
                        int64_t distance, int64_t step) {
    SnArray *entries = entries_after(cx, table, ranks, distance);
    return sn_array_where(cx, sn_array_binary(cx, SN_OP_LE, entries, values),
                          sn_array_with(cx, SN_OP_PLUS, ranks, (double)step), ranks);
}

bool sn_table_suits_gpu(const SnContext *cx, int64_t entries, const SnArray *values) {
    const int64_t exact_in_singles = 1 << 24;
    const SnDevice *gpu = sn_running_gpu(cx);
    bool counts_exactly = cx->settings.single_precision ? entries <= exact_in_singles
                                                        : !gpu || !gpu->limits.lacks_doubles;
    return entries > 0 && counts_exactly && sn_array_is_gpu_work(cx, values);
}

SnArray *sn_record_ranks(SnContext *cx, SnArray *table, SnArray *values) {
    table = as_real_doubles(cx, table);
    values = as_real_doubles(cx, values);
    if (!table || !values) {
        return NULL;
    }
    SnArray *ranks = sn_array_number(cx, 0);
    for (int64_t size = sn_array_count(table); size > 1; size -= size / 2) {
        ranks = advance(cx, table, values, ranks, size / 2 + 1, size / 2);
    }
    return advance(cx, table, values, ranks, 1, 1);
}

static void locate(SnContext *cx, Cells *cells, int dim, SnArray *coordinates) {
    SnArray *points = as_real_doubles(cx, cells->grid->axes[dim]);
    int64_t count = sn_array_count(cells->grid->axes[dim]);
    coordinates = as_real_doubles(cx, coordinates);
    SnArray *ranks = sn_record_ranks(cx, points, coordinates);
    SnArray *cell =
        sn_array_with(cx, SN_OP_MIN, sn_array_with(cx, SN_OP_MAX, ranks, 1), (double)count - 1);
    SnArray *start = sn_array_gather(cx, points, cell);
    cells->widths[dim] = minus(cx, entries_after(cx, points, cell, 1), start);
    cells->fractions[dim] =
        sn_array_binary(cx, SN_OP_RDIVIDE, minus(cx, coordinates, start), cells->widths[dim]);
    SnArray *offsets = sn_array_with(cx, SN_OP_TIMES, sn_array_with(cx, SN_OP_MINUS, cell, 1),
                                     (double)cells->strides[dim]);
    cells->corners = plus(cx, cells->corners, offsets);

    SnArray *first = sn_array_gather(cx, points, sn_array_number(cx, 1));
    SnArray *last = sn_array_gather(cx, points, sn_array_number(cx, (double)count));
    SnArray *is_beyond =
        sn_array_binary(cx, SN_OP_OR, sn_array_binary(cx, SN_OP_LT, coordinates, first),
                        sn_array_binary(cx, SN_OP_GT, coordinates, last));
    cells->is_outside = sn_array_binary(cx, SN_OP_OR, cells->is_outside, is_beyond);
    cells->is_unknown = sn_array_binary(cx, SN_OP_OR, cells->is_unknown,
                                        sn_array_unary(cx, SN_OP_ISNAN, coordinates));
}

static SnArray *on_line(SnContext *cx, SnArray *left, SnArray *right, SnArray *t) {
    SnArray *from_left = times(cx, minus(cx, sn_array_number(cx, 1), t), left);
    return plus(cx, sn_array_replace(cx, from_left, sn_array_with(cx, SN_OP_EQ, t, 1), 0),
                sn_array_replace(cx, times(cx, t, right), sn_array_with(cx, SN_OP_EQ, t, 0), 0));
}

/* The slopes are those over a cell of width 1. */
static SnArray *on_cubic(SnContext *cx, SnArray *left, SnArray *right, SnArray *const *slopes,
                         SnArray *t) {
    SnArray *rest = minus(cx, sn_array_number(cx, 1), t);
    SnArray *rise = minus(cx, right, left);
    SnArray *bow = minus(cx, times(cx, rest, minus(cx, slopes[0], rise)),
                         times(cx, t, minus(cx, slopes[1], rise)));
    SnArray *chord = plus(cx, times(cx, rest, left), times(cx, t, right));
    return plus(cx, chord, times(cx, times(cx, t, rest), bow));
}

/* Interpolates along the first `rank` axes, in the cells that lie `offset` on in the table. */
static SnArray *blend(SnContext *cx, const Cells *cells, int rank, int64_t offset) {
    if (rank == 0) {
        return entries_after(cx, cells->table, cells->corners, offset);
    }
    int dim = rank - 1;
    int64_t stride = cells->strides[dim];
    SnArray *t = cells->fractions[dim];
    SnArray *left = blend(cx, cells, dim, offset);
    SnArray *right = blend(cx, cells, dim, offset + stride);
    if (cells->grid->rule == SN_GRID_NEAREST) {
        return sn_array_where(cx, sn_array_with(cx, SN_OP_GE, t, 0.5), right, left);
    }
    if (cells->grid->rule == SN_GRID_LINEAR) {
        return on_line(cx, left, right, t);
    }
    SnArray *slopes[2];
    for (int side = 0; side < 2; side++) {
        int64_t place = offset + (sn_array_count(cells->grid->axes[dim]) + side) * stride;
        slopes[side] = times(cx, cells->widths[dim], blend(cx, cells, dim, place));
    }
    return on_cubic(cx, left, right, slopes, t);
}

bool sn_grid_is_worth_recording(const SnContext *cx, const SnSampledGrid *grid,
                                const SnGridQueries *queries) {
    bool is_gpu_work = false;
    int64_t gathers = 1;
    int64_t set_size = 1;
    for (int dim = 0; dim < grid->rank; dim++) {
        is_gpu_work = is_gpu_work || sn_table_suits_gpu(cx, sn_array_count(grid->table),
                                                        queries->coordinates[dim]);
        gathers *= grid->rule == SN_GRID_HERMITE ? 4 : 2;
        set_size *= sn_grid_table_extent(grid, dim);
    }
    return is_gpu_work && gathers <= MOST_GATHERS && grid->rule != SN_GRID_PREVIOUS &&
           grid->rule != SN_GRID_NEXT && sn_array_count(grid->table) == set_size &&
           sn_array_is_known_real(grid->table) &&
           (!queries->beyond || sn_array_is_known_real(queries->beyond));
}

SnArray *sn_record_grid_values(SnContext *cx, const SnSampledGrid *grid,
                               const SnGridQueries *queries, SnArray **outside) {
    SnArray *no = sn_array_scalar(cx, (SnScalar){.type = SN_BOOL});
    Cells cells = {grid, sn_array_cast(cx, grid->table, SN_F64), sn_array_number(cx, 1),
                   .is_outside = no, .is_unknown = no};
    for (int dim = 0; dim < grid->rank; dim++) {
        cells.strides[dim] =
            dim == 0 ? 1 : cells.strides[dim - 1] * sn_grid_table_extent(grid, dim - 1);
        locate(cx, &cells, dim, queries->coordinates[dim]);
    }
    SnArray *values = blend(cx, &cells, grid->rank, 0);
    if (queries->beyond) {
        SnArray *beyond = sn_array_cast(cx, queries->beyond, SN_F64);
        values = sn_array_where(cx, cells.is_outside, beyond, values);
    }
    if (outside) {
        *outside = sn_array_binary(cx, SN_OP_OR, cells.is_outside, cells.is_unknown);
    }
    return sn_array_along(cx, sn_array_replace(cx, values, cells.is_unknown, NAN), 0);
}
