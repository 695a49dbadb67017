/* A warp computes a strip of one column, and each of its threads a few rows that are a warp apart.
 */

/* The taps along one dimension that meet the source, for the result at `place`. */
struct Reach {
    int64_t origin; /* where tap 0 meets the source */
    int begin;
    int end;

    Reach() = default;
    Reach(const SnConvolveJob &job, int dim, int64_t place) : origin(job.starts[dim] + place) {
        const int64_t taps = job.tap_extents[dim];
        begin = min(max(origin - job.source_extents[dim] + 1, (int64_t)0), taps);
        end = min(origin + 1, taps);
    }
    bool has(int tap) const {
        return tap >= begin && tap < end;
    }
};

/* Adds the terms of one column of taps. `source` is where tap 0 meets the first row. */
template <bool IS_INSIDE>
inline void add_column(const Real *source, const Real *taps, int count, const Reach *rows,
                       Real *sums) {
#pragma unroll 4
    for (int k = 0; k < count; k++) {
        const Real tap = __ldg(taps + k);
#pragma unroll
        for (int i = 0; i < SN_CONVOLVED_ROWS; i++) {
            const Real element = IS_INSIDE || rows[i].has(k) ? __ldg(source + i * SN_WARP - k) : 0;
            if (tap != 0 && (IS_INSIDE || rows[i].has(k))) {
                sums[i] += tap * element;
            }
        }
    }
}

ENTRY convolve(const SnConvolveJob job) {
    const int64_t warp = thread_number() / SN_WARP;
    const int64_t line = warp / job.strips;
    const int64_t page = line / job.result_extents[1];
    if (page >= job.result_extents[2]) {
        return;
    }
    const int64_t row = warp % job.strips * SN_WARP * SN_CONVOLVED_ROWS + lane();
    const int height = job.tap_extents[0];
    Reach rows[SN_CONVOLVED_ROWS];
#pragma unroll
    for (int i = 0; i < SN_CONVOLVED_ROWS; i++) {
        rows[i] = Reach(job, 0, row + i * SN_WARP);
    }
    const bool is_inside =
        __all_sync(ALL_LANES, rows[0].end == height && rows[SN_CONVOLVED_ROWS - 1].begin == 0);
    const Reach columns(job, 1, line % job.result_extents[1]);
    const Reach pages(job, 2, page);
    Real sums[SN_CONVOLVED_ROWS] = {};
    for (int p = pages.begin; p < pages.end; p++) {
        for (int c = columns.begin; c < columns.end; c++) {
            const int64_t column = columns.origin - c + job.source_extents[1] * (pages.origin - p);
            const Real *source =
                (const Real *)job.source + rows[0].origin + job.source_extents[0] * column;
            const Real *taps = (const Real *)job.taps + height * (c + job.tap_extents[1] * p);
            if (is_inside) {
                add_column<true>(source, taps, height, rows, sums);
            } else {
                add_column<false>(source, taps, height, rows, sums);
            }
        }
    }
#pragma unroll
    for (int i = 0; i < SN_CONVOLVED_ROWS; i++) {
        if (row + i * SN_WARP < job.result_extents[0]) {
            ((Real *)job.result)[row + i * SN_WARP + job.result_extents[0] * line] = sums[i];
        }
    }
}
