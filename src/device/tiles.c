#include "device/tiles.h"

#include "base/threads.h"
#include "device/tuning.h"

enum {
    LANE_GRAIN = 128,
    TRANSPOSING_TILE = 32
};

typedef struct Tiling {
    const SnContext *cx;
    const SnBoxRunner *runner;
    const SnLaunch *launch;
    int64_t size[SN_AXES];
    int64_t count[SN_AXES];
} Tiling;

static void run_tile(void *data, int64_t index, int worker) {
    const Tiling *tiling = data;
    if (sn_launch_is_given_up(tiling->cx, tiling->launch)) {
        return;
    }
    SnBox box = {.buffers = tiling->launch->buffers, .parameters = tiling->launch->parameters};
    for (int axis = 0; axis < SN_AXES; axis++) {
        box.begin[axis] = index % tiling->count[axis] * tiling->size[axis];
        box.end[axis] = SN_MIN(box.begin[axis] + tiling->size[axis], tiling->launch->extents[axis]);
        index /= tiling->count[axis];
    }
    tiling->runner->run(tiling->runner->data, &box, worker);
}

/* Outer axes are cut first, so that each task walks memory in order. */
static void cut_into(Tiling *tiling, int64_t tasks) {
    for (int axis = SN_AXES - 1; axis >= 0; axis--) {
        int64_t extent = tiling->launch->extents[axis];
        int64_t size = sn_divide_up(extent, tasks);
        tiling->size[axis] = axis == 0 ? sn_divide_up(size, LANE_GRAIN) * LANE_GRAIN : size;
        tasks = SN_MAX(tasks / extent, 1);
    }
}

static void cut_into_squares(Tiling *tiling) {
    tiling->size[0] = LANE_GRAIN;
    tiling->size[1] = 2 * (int64_t)TRANSPOSING_TILE;
    tiling->size[2] = TRANSPOSING_TILE;
}

SnStatus sn_tiles_launch(SnContext *cx, const SnBoxRunner *runner, const SnLaunch *launch) {
    Tiling tiling = {.cx = cx, .runner = runner, .launch = launch};
    double worthwhile = launch->work / SN_TASK_WORK;
    if (worthwhile < 2) {
        cut_into(&tiling, 1);
    } else if (launch->transposes) {
        cut_into_squares(&tiling);
    } else {
        int threads = sn_thread_count(cx);
        int64_t per_thread = (int64_t)SN_MIN(worthwhile / threads + 1, SN_TASKS_PER_THREAD);
        per_thread = SN_MAX(per_thread, (int64_t)(launch->work / SN_LONG_WORK / threads));
        cut_into(&tiling, worthwhile < threads ? (int64_t)worthwhile : per_thread * threads);
    }
    int64_t tasks = 1;
    for (int axis = 0; axis < SN_AXES; axis++) {
        tiling.count[axis] = sn_divide_up(launch->extents[axis], tiling.size[axis]);
        tasks *= tiling.count[axis];
    }
    sn_parallel(cx, tasks, run_tile, &tiling);
    return launch->must_finish ? SN_OK : sn_check_interrupt(cx);
}
