/* Several sweeps of a stencil in one pass over memory, with no element computed twice.
 *
 * The last axis is cut into bands. Within a band a front advances, and each sweep trails the one
 * before it by the stencil's reach, so it finds its input in the cache. Each sweep also stays that
 * much further inside the band. A second phase fills the wedges that this leaves at the seams; the
 * axis is taken to be periodic, so its ends are one more seam. */
#include "device/tiles.h"

#include "base/threads.h"
#include "device/tuning.h"

enum {
    STEP_BYTES = 16 << 10,
    ALIGNED_LANES = 16,
    SHALLOWEST_PASS = 6
};

typedef struct Wavefront {
    const SnContext *cx;
    const SnBoxRunner *runner;
    const SnLaunch *launch;
    void *swapped[SN_MAX_BUFFERS]; /* the buffers of odd sweeps */
    int axis;
    int64_t extent;
    int64_t reach;
    int64_t step;
    int64_t bands;
    int64_t first_sweep;
    int64_t depth;
} Wavefront;

typedef struct Interval {
    int64_t begin;
    int64_t end;
} Interval;

static void run_interval(const Wavefront *wave, int64_t sweep, Interval interval, int worker) {
    if (interval.begin >= interval.end) {
        return;
    }
    const SnLaunch *launch = wave->launch;
    SnBox box = {.end = {launch->extents[0], launch->extents[1], launch->extents[2]},
                 .sweep = sweep,
                 .buffers = sweep % 2 ? wave->swapped : launch->buffers,
                 .parameters = launch->parameters};
    box.begin[wave->axis] = interval.begin;
    box.end[wave->axis] = interval.end;
    wave->runner->run(wave->runner->data, &box, worker);
}

/* Sweep t of the pass covers `base`, widened on both sides by t * `growth`. */
static void advance(const Wavefront *wave, Interval base, int64_t growth, int worker) {
    int64_t last_front = base.end + (wave->reach + growth) * (wave->depth - 1);
    for (int64_t front = base.begin; front < last_front; front += wave->step) {
        if (sn_launch_is_given_up(wave->cx, wave->launch)) {
            return;
        }
        for (int64_t t = 0; t < wave->depth; t++) {
            int64_t trailing = front - t * wave->reach;
            int64_t begin = SN_MAX(trailing, base.begin - t * growth);
            int64_t end = SN_MIN(trailing + wave->step, base.end + t * growth);
            Interval wrapped = {begin + wave->extent, SN_MIN(end, 0) + wave->extent};
            run_interval(wave, wave->first_sweep + t, wrapped, worker);
            run_interval(wave, wave->first_sweep + t, (Interval){SN_MAX(begin, 0), end}, worker);
        }
    }
}

static int64_t band_start(const Wavefront *wave, int64_t band) {
    int64_t start = wave->extent * band / wave->bands;
    return wave->axis == 0 && band < wave->bands ? start - start % ALIGNED_LANES : start;
}

static void run_band(void *data, int64_t band, int worker) {
    const Wavefront *wave = data;
    Interval base = {band_start(wave, band), band_start(wave, band + 1)};
    advance(wave, base, -wave->reach, worker);
}

static void run_seam(void *data, int64_t band, int worker) {
    const Wavefront *wave = data;
    int64_t seam = band_start(wave, band);
    advance(wave, (Interval){seam, seam}, wave->reach, worker);
}

/* The bytes that one position of the last axis takes up in all buffers, at a guess. */
static int64_t slab_bytes(const Wavefront *wave) {
    const SnKernel *kernel = wave->runner->kernel;
    int64_t element_size = 1;
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        if (kernel->instrs[ref].kind == SN_IR_STORE) {
            element_size = SN_MAX(element_size, sn_types[kernel->instrs[ref].type].size);
        }
    }
    int64_t bytes = element_size * SN_MAX(kernel->header.buffer_count, 1);
    for (int axis = 0; axis < wave->axis; axis++) {
        bytes *= wave->launch->extents[axis];
    }
    return bytes;
}

static int64_t deepest_pass(const Wavefront *wave, int64_t slab) {
    if (wave->reach == 0) {
        return SN_SWEEPS_PER_PASS;
    }
    int64_t depth = (SN_CORE_CACHE_BYTES / slab - wave->step) / wave->reach;
    if (depth < SHALLOWEST_PASS) {
        int64_t share =
            SN_MAX(SN_SHARED_CACHE_BYTES / wave->bands, (int64_t)2 * SN_CORE_CACHE_BYTES);
        depth = (share / slab - wave->step) / wave->reach;
    }
    int64_t narrowest_band = wave->extent / wave->bands - (wave->axis == 0 ? ALIGNED_LANES : 0);
    depth = SN_MIN(depth, narrowest_band / (2 * wave->reach));
    return SN_MAX(SN_MIN(depth, SN_SWEEPS_PER_PASS), 1);
}

SnStatus sn_tiles_sweep(SnContext *cx, const SnBoxRunner *runner, const SnLaunch *launch,
                        SnSweeps *sweeps) {
    SnKernelHeader header = runner->kernel->header;
    Wavefront wave = {.cx = cx, .runner = runner, .launch = launch, .axis = header.rank - 1};
    for (int i = 0; i < header.buffer_count; i++) {
        bool is_state = i < 2 * header.state_count;
        int partner = is_state ? (i + header.state_count) % (2 * header.state_count) : i;
        wave.swapped[i] = launch->buffers[partner];
    }
    int64_t grain = wave.axis == 0 ? ALIGNED_LANES : 1;
    int64_t slab = slab_bytes(&wave);
    wave.extent = launch->extents[wave.axis];
    wave.reach = sn_divide_up(sn_kernel_reach(runner->kernel, wave.axis), grain) * grain;
    wave.step = sn_divide_up(sn_divide_up(STEP_BYTES, slab), grain) * grain;
    double worthwhile = SN_MIN(launch->work / SN_TASK_WORK, (double)wave.extent / (double)grain);
    wave.bands = SN_MAX((int64_t)SN_MIN(worthwhile, sn_thread_count(cx)), 1);

    int64_t passes = sn_divide_up(sweeps->count, deepest_pass(&wave, slab));
    for (int64_t pass = 0; pass < passes; pass++) {
        wave.depth = (sweeps->count - wave.first_sweep) / (passes - pass);
        sn_parallel(cx, wave.bands, run_band, &wave);
        if (wave.reach > 0 && wave.depth > 1) {
            sn_parallel(cx, wave.bands, run_seam, &wave);
        }
        SN_TRY(launch->must_finish ? SN_OK : sn_check_interrupt(cx));
        wave.first_sweep += wave.depth;
    }
    sweeps->ends_in_first_set = sweeps->count % 2 == 0;
    return SN_OK;
}
