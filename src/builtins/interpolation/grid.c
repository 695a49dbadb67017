/* A block of points is located along each axis, and then the axes are blended one after another. */
#include "builtins/interpolation/grid.h"

#include "base/chunks.h"
#include "builtins/interpolation/lookup.h"
#include "builtins/interpolation/recorded.h"

#include <math.h>

enum {
    BLOCK = SN_SEARCHES_AT_ONCE
};

typedef struct Axis {
    SnRisingTable points;
    int64_t stride; /* in the table */
    const double *coordinates;
} Axis;

typedef struct Job {
    SnGridRule rule;
    int rank;
    Axis axes[SN_MAX_RANK];
    const double *table;
    int64_t set_size;
    int64_t sets;
    const double *beyond;
    void *values;  /* doubles */
    void *outside; /* bytes, or NULL */
    SnChunks chunks;
} Job;

typedef struct Block {
    const Job *job;
    int64_t count;
    int64_t corners[BLOCK]; /* of each point's cell, in the table */
    int64_t is_outside[BLOCK];
    int64_t is_unknown[BLOCK];
    double fractions[SN_MAX_RANK][BLOCK];
    double widths[SN_MAX_RANK][BLOCK];
} Block;

SN_WIDE_VECTORS static void locate(Block *restrict block, int dim, int64_t first) {
    const Axis axis = block->job->axes[dim];
    const double *points = axis.points.entries;
    const double *coordinates = axis.coordinates + first;
    const double ends[] = {points[0], points[axis.points.size - 1]};
    int64_t ranks[BLOCK];
    int64_t count = block->count;
    sn_table_ranks(axis.points, coordinates, count, ranks);
    for (int64_t i = 0; i < count; i++) {
        int64_t cell = SN_MIN(SN_MAX(ranks[i], 1), axis.points.size - 1) - 1;
        double width = points[cell + 1] - points[cell];
        block->widths[dim][i] = width;
        block->fractions[dim][i] = (coordinates[i] - points[cell]) / width;
        block->corners[i] += cell * axis.stride;
        block->is_outside[i] |= (coordinates[i] < ends[0]) | (coordinates[i] > ends[1]);
        block->is_unknown[i] |= isnan(coordinates[i]);
    }
}

/* A weight of 0 ignores even NaN and Inf. */
static inline double on_line(double left, double right, double t) {
    double from_left = (1 - t) * left;
    double from_right = t * right;
    return (t == 1 ? 0 : from_left) + (t == 0 ? 0 : from_right);
}

static inline double on_step(SnGridRule rule, double left, double right, double t) {
    if (rule == SN_GRID_NEAREST) {
        return t >= 0.5 ? right : left;
    }
    if (rule == SN_GRID_PREVIOUS ? t < 0 : t > 1) {
        return NAN;
    }
    return (rule == SN_GRID_PREVIOUS ? t >= 1 : t > 0) ? right : left;
}

/* Interpolates along the first `rank` axes, in the cells of the table that starts at `table`. */
SN_WIDE_VECTORS static void blend(const Block *block, int rank, const double *table,
                                  double *restrict values) {
    int64_t count = block->count;
    if (rank == 0) {
        for (int64_t i = 0; i < count; i++) {
            values[i] = table[block->corners[i]];
        }
        return;
    }
    const Axis *axis = &block->job->axes[rank - 1];
    const double *t = block->fractions[rank - 1];
    SnGridRule rule = block->job->rule;
    double right[BLOCK];
    blend(block, rank - 1, table, values);
    blend(block, rank - 1, table + axis->stride, right);
    if (rule == SN_GRID_LINEAR) {
        for (int64_t i = 0; i < count; i++) {
            values[i] = on_line(values[i], right[i], t[i]);
        }
    } else if (rule == SN_GRID_HERMITE) {
        double slopes[2][BLOCK];
        const double *widths = block->widths[rank - 1];
        blend(block, rank - 1, table + axis->points.size * axis->stride, slopes[0]);
        blend(block, rank - 1, table + (axis->points.size + 1) * axis->stride, slopes[1]);
        for (int64_t i = 0; i < count; i++) {
            double rise = right[i] - values[i];
            double bow = (1 - t[i]) * (widths[i] * slopes[0][i] - rise) -
                         t[i] * (widths[i] * slopes[1][i] - rise);
            values[i] = (1 - t[i]) * values[i] + t[i] * right[i] + t[i] * (1 - t[i]) * bow;
        }
    } else {
        for (int64_t i = 0; i < count; i++) {
            values[i] = on_step(rule, values[i], right[i], t[i]);
        }
    }
}

SN_WIDE_VECTORS static void evaluate_block(const Job *job, int64_t first, int64_t count) {
    Block block;
    block.job = job;
    block.count = count;
    for (int64_t i = 0; i < count; i++) {
        block.corners[i] = block.is_outside[i] = block.is_unknown[i] = 0;
    }
    for (int dim = 0; dim < job->rank; dim++) {
        locate(&block, dim, first);
    }
    int64_t is_filled = job->beyond != NULL;
    double filler = is_filled ? *job->beyond : 0;
    for (int64_t set = 0; set < job->sets; set++) {
        double *values = (double *)job->values + set * job->chunks.total + first;
        blend(&block, job->rank, job->table + set * job->set_size, values);
        for (int64_t i = 0; i < count; i++) {
            double value = is_filled & block.is_outside[i] ? filler : values[i];
            values[i] = block.is_unknown[i] ? NAN : value;
        }
    }
    for (int64_t i = 0; job->outside && i < count; i++) {
        ((uint8_t *)job->outside)[first + i] = block.is_outside[i] || block.is_unknown[i];
    }
}

static void evaluate_chunk(void *data, int64_t index, int worker) {
    (void)worker;
    const Job *job = data;
    SnChunk chunk = sn_chunk(job->chunks, index);
    for (int64_t at = chunk.begin; at < chunk.end; at += BLOCK) {
        evaluate_block(job, at, SN_MIN(BLOCK, chunk.end - at));
    }
}

/* For a real table and a real value beyond it. */
static SnArray *evaluate(SnContext *cx, Job *job, SnArray *table, SnArray *beyond) {
    SnShape shape;
    job->table = sn_array_read_as(cx, table, SN_F64);
    job->beyond = beyond ? sn_array_read_as(cx, beyond, SN_F64) : NULL;
    if (!job->table || (beyond && !job->beyond) ||
        sn_shape_make(cx, (int64_t[]){job->chunks.total, job->sets}, 2, &shape) != SN_OK) {
        return NULL;
    }
    SnArray *values = sn_array_new(cx, SN_F64, &shape, &job->values);
    if (values) {
        sn_parallel(cx, job->chunks.count, evaluate_chunk, job);
    }
    return values;
}

static SnArray *evaluate_parts(SnContext *cx, Job *job, SnArray *table, SnArray *beyond) {
    bool is_complex[2] = {false, false};
    if (sn_array_is_complex(cx, table, &is_complex[0]) != SN_OK ||
        (beyond && sn_array_is_complex(cx, beyond, &is_complex[1]) != SN_OK)) {
        return NULL;
    }
    if (!is_complex[0] && !is_complex[1]) {
        return evaluate(cx, job, table, beyond);
    }
    SnArray *parts[2];
    for (int i = 0; i < 2; i++) {
        SnOp part = i == 0 ? SN_OP_REAL : SN_OP_IMAG;
        SnArray *filler = beyond ? sn_array_unary(cx, part, beyond) : NULL;
        parts[i] =
            beyond && !filler ? NULL : evaluate(cx, job, sn_array_unary(cx, part, table), filler);
    }
    SnArray *unknown = sn_array_unary(cx, SN_OP_ISNAN, parts[0]);
    return sn_array_from_parts(cx, parts[0], sn_array_replace(cx, parts[1], unknown, 0));
}

static SnStatus read_axes(SnContext *cx, const SnSampledGrid *grid, const SnGridQueries *queries,
                          const SnShape *shape, Job *job) {
    job->set_size = 1;
    for (int dim = 0; dim < grid->rank; dim++) {
        Axis *axis = &job->axes[dim];
        SnArray *coordinates = sn_array_tile(cx, queries->coordinates[dim], shape);
        *axis =
            (Axis){{sn_array_read_as(cx, grid->axes[dim], SN_F64), sn_array_count(grid->axes[dim])},
                   job->set_size,
                   sn_array_read_as(cx, coordinates, SN_F64)};
        SN_TRY(sn_status_of(cx, axis->points.entries ? axis->coordinates : NULL));
        job->set_size *= sn_grid_table_extent(grid, dim);
    }
    job->sets = sn_array_count(grid->table) / job->set_size;
    job->chunks = sn_chunks_of(shape->count, SN_TASK_ELEMENTS / 4);
    return SN_OK;
}

static SnArray *compute_values(SnContext *cx, const SnSampledGrid *grid,
                               const SnGridQueries *queries, const SnShape *shape,
                               SnArray **outside) {
    Job job;
    job.rule = grid->rule;
    job.rank = grid->rank;
    job.outside = NULL;
    if (read_axes(cx, grid, queries, shape, &job) != SN_OK) {
        return NULL;
    }
    if (outside) {
        *outside = sn_array_new(cx, SN_BOOL, shape, &job.outside);
    }
    return outside && !*outside ? NULL : evaluate_parts(cx, &job, grid->table, queries->beyond);
}

SnArray *sn_grid_values(SnContext *cx, const SnSampledGrid *grid, const SnGridQueries *queries,
                        SnArray **outside) {
    SnShape shape = *sn_array_shape(queries->coordinates[0]);
    for (int dim = 1; dim < grid->rank; dim++) {
        const SnShape *other = sn_array_shape(queries->coordinates[dim]);
        if (sn_shape_broadcast(cx, &shape, other, &shape) != SN_OK) {
            return NULL;
        }
    }
    SnArray *values = shape.count > 0 && sn_grid_is_worth_recording(cx, grid, queries)
                          ? sn_record_grid_values(cx, grid, queries, outside)
                          : compute_values(cx, grid, queries, &shape, outside);
    bool is_single = sn_array_class(grid->table) == SN_F32;
    for (int dim = 0; dim < grid->rank; dim++) {
        is_single = is_single || sn_array_class(grid->axes[dim]) == SN_F32 ||
                    sn_array_class(queries->coordinates[dim]) == SN_F32;
        values = sn_array_placed_like(cx, values, queries->coordinates[dim]);
    }
    values = sn_array_placed_like(cx, values, grid->table);
    return is_single ? sn_array_cast(cx, values, SN_F32) : values;
}
