/* Scans, packing and scatters. The CPU does the algorithms that are not here. */
#include "backend/webgpu/gpu.h"
#include "base/scope.h"
#include "device/pool.h"

#define SEGMENT 32 /* elements to a thread */
#define SPELLED(number) #number
#define SEGMENT_DEFINITION(number) "const SEGMENT = " SPELLED(number) ";\n"

static const char *refusal(const SnDevice *device, const SnAlgorithmUse *use, SnType type) {
    bool lacks_type = sn_type_real(type) == SN_F64 && device->limits.lacks_doubles &&
                      !device->cx->settings.single_precision;
    switch (use->kind) {
    case SN_ALGORITHM_SCAN:
        if (use->op == SN_OP_TIMES) {
            return "it has no running product";
        }
        return lacks_type ? SN_NO_DOUBLES : NULL;
    case SN_ALGORITHM_PRODUCT:
        return lacks_type ? SN_NO_DOUBLES : NULL;
    case SN_ALGORITHM_PAGE_PRODUCTS:
        return "it multiplies one page at a time";
    case SN_ALGORITHM_PACK:
        return NULL;
    case SN_ALGORITHM_SCATTER:
        return use->op == SN_OP_NONE ? NULL : "it has no scatter that accumulates";
    case SN_ALGORITHM_SORT:
        return "it has no sort";
    case SN_ALGORITHM_CONVOLUTION:
        return "it convolves only with few taps";
    case SN_ALGORITHM_FOURIER:
        return "it has no Fourier transform";
    default:
        return "it has no factorisations";
    }
}

/* A scan of floats, or of U32 counts. */
static void define_scan(const SnScan *scan, char *definitions, size_t room) {
    const char *type = sn_types[scan->type].name;
    char body[240] = "return first + second;";
    char value[120];
    if (scan->op == SN_OP_PLUS) {
        snprintf(value, sizeof value, "add_%s(x, y)", type);
    } else {
        snprintf(value, sizeof value, "select(x, y, is_nan_%s(x) | cmp_lt_%s(%s))", type, type,
                 scan->op == SN_OP_MIN ? "y, x" : "x, y");
    }
    if (scan->type != SN_U32) {
        snprintf(body, sizeof body,
                 "let x = %s_from_bits(first); let y = %s_from_bits(second); return %s_bits(%s);",
                 type, type, type, value);
    }
    snprintf(
        definitions, room,
        SEGMENT_DEFINITION(
            SEGMENT) "alias Word = %s;\nfn combined(first: Word, second: Word) -> Word { %s }\n",
        scan->type == SN_F64 ? "vec2u" : "u32", body);
}

/* The first arguments of scan.wgsl. */
typedef struct Stage {
    enum {
        TOTAL_SEGMENTS,
        SCAN_GROUPS,
        SCAN_SEGMENTS
    } kind;
    int64_t length;
    int64_t level_start;
} Stage;

static SnStatus run_stage(SnWebGpu *gpu, const SnScan *scan, void *totals, Stage stage) {
    char definitions[400];
    define_scan(scan, definitions, sizeof definitions);
    SnRoutine routine = {"scan.wgsl", definitions, {.buffer_count = 3, .written = 3U << 1}};
    const uint64_t parameters[] = {stage.kind, (uint64_t)stage.length, (uint64_t)stage.level_start};
    SnDispatch dispatch = {
        .buffers = (const void *[]){scan->source, totals, scan->result},
        .parameters = parameters,
        .parameter_count = SN_COUNT_OF(parameters),
        .extents = {scan->lines.inner, sn_divide_up(stage.length, SEGMENT), scan->lines.outer}};
    return sn_routine_run(gpu, &routine, dispatch);
}

static SnStatus scan_in_scope(SnWebGpu *gpu, const SnScan *scan) {
    int64_t lines = scan->lines.inner * scan->lines.outer;
    int64_t length = scan->lines.length;
    int64_t segments = sn_divide_up(length, SEGMENT);
    void *totals = sn_pool_scratch(&gpu->device, segments > 1 ? 2 * lines * segments : 1,
                                   sn_type_size(scan->type));
    SN_TRY(sn_status_of(gpu->device.cx, totals));
    if (segments > 1) {
        SN_TRY(run_stage(gpu, scan, totals, (Stage){TOTAL_SEGMENTS, .length = length}));
    }
    Stage level = {SCAN_GROUPS, .length = segments};
    for (; level.length > 1; level.length = sn_divide_up(level.length, SEGMENT)) {
        SN_TRY(run_stage(gpu, scan, totals, level));
        level.level_start += lines * level.length;
    }
    return run_stage(gpu, scan, totals, (Stage){SCAN_SEGMENTS, .length = length});
}

static SnStatus run_scan(SnDevice *device, const SnScan *scan) {
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, scan_in_scope((SnWebGpu *)device, scan));
}

/* With no `earlier` counts, the result is those of the segments. */
static SnStatus walk_mask(SnWebGpu *gpu, const SnPack *pack, const void *earlier, void *result) {
    static const SnRoutine routine = {
        "pack.wgsl", SEGMENT_DEFINITION(SEGMENT), {.buffer_count = 4, .written = 1U << 3}};
    const void *unused = pack->mask;
    const uint64_t parameters[] = {(uint64_t)pack->count, pack->source ? pack->element_size : 0,
                                   !earlier};
    SnDispatch dispatch = {.buffers =
                               (const void *[]){pack->mask, pack->source ? pack->source : unused,
                                                earlier ? earlier : unused, result},
                           .parameters = parameters,
                           .parameter_count = SN_COUNT_OF(parameters),
                           .extents = {sn_divide_up(pack->count, SEGMENT), 1, 1}};
    return sn_routine_run(gpu, &routine, dispatch);
}

static SnStatus pack_in_scope(SnWebGpu *gpu, const SnPack *pack) {
    int64_t segments = sn_divide_up(pack->count, SEGMENT);
    void *counts = sn_pool_scratch(&gpu->device, segments, sizeof(uint32_t));
    void *earlier = counts ? sn_pool_scratch(&gpu->device, segments, sizeof(uint32_t)) : NULL;
    SN_TRY(sn_status_of(gpu->device.cx, earlier));
    SN_TRY(walk_mask(gpu, pack, NULL, counts));
    SN_TRY(scan_in_scope(gpu, &(SnScan){SN_OP_PLUS, SN_U32, {1, segments, 1}, counts, earlier}));
    return walk_mask(gpu, pack, earlier, pack->result);
}

static SnStatus run_pack(SnDevice *device, const SnPack *pack) {
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, pack_in_scope((SnWebGpu *)device, pack));
}

/* Without a vote on which write wins, only the last round is needed. */
static SnStatus scatter_in_scope(SnWebGpu *gpu, const SnScatter *scatter) {
    static const SnRoutine routine = {"scatter.wgsl", "", {.buffer_count = 4, .written = 3U << 2}};
    const uint64_t last_round = 2;
    bool votes = sn_scatter_needs_vote(scatter);
    void *winners =
        sn_pool_scratch(&gpu->device, votes ? scatter->target_count : 1, sizeof(uint32_t));
    SN_TRY(sn_status_of(gpu->device.cx, winners));
    for (uint64_t round = votes ? 0 : last_round; round <= last_round; round++) {
        const uint64_t parameters[] = {round, sn_type_size(scatter->type), scatter->one_value,
                                       votes};
        SnDispatch dispatch = {.buffers = (const void *[]){scatter->positions, scatter->values,
                                                           winners, scatter->target},
                               .parameters = parameters,
                               .parameter_count = SN_COUNT_OF(parameters),
                               .extents = {scatter->count, 1, 1}};
        SN_TRY(sn_routine_run(gpu, &routine, dispatch));
    }
    return SN_OK;
}

static SnStatus run_scatter(SnDevice *device, const SnScatter *scatter) {
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, scatter_in_scope((SnWebGpu *)device, scatter));
}

const SnAlgorithms sn_webgpu_algorithms = {
    .refusal = refusal,
    .product = sn_webgpu_product,
    .scan = run_scan,
    .pack = run_pack,
    .scatter = run_scatter,
};
