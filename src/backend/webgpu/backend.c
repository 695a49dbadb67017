#include "backend/webgpu/emit.h"
#include "backend/webgpu/gpu.h"
#include "device/grid.h"

#include <string.h>

enum {
    HELPER_TRIPS = 65, /* the most that the loop of one helper makes */
    SQUARE_BITS = 4,
    ROW_BITS = 6,
    FEWEST_TILED_SWEEPS = 8
};

typedef struct Tiled {
    SnTile tile;
    SnShader *shader;
} Tiled;

struct SnCode {
    SnKernel *kernel; /* expanded */
    SnShader *points;
    SnShader *midway; /* or NULL */
    bool can_tile;
    SnStencil stencil;
    SN_LIST(Tiled) tiled;
};

static int hidden_trips(const SnWebGpu *gpu, const SnKernel *expanded) {
    int trips = 0;
    for (SnRef ref = 1; ref < expanded->count; ref++) {
        const SnInstr *instr = &expanded->instrs[ref];
        bool is_emulated =
            instr->type == SN_F64 ? !gpu->facts.has_doubles : sn_wgsl_is_pair((SnType)instr->type);
        bool divides = instr->code == SN_OP_DIV || instr->code == SN_OP_REM;
        bool loops = instr->code == SN_OP_C_FMOD || (divides && is_emulated);
        trips += instr->kind == SN_IR_APPLY && loops ? HELPER_TRIPS : 0;
    }
    return trips;
}

static SnStatus print_and_survey(SnWebGpu *gpu, const SnKernel *kernel, SnText *source,
                                 SnSurvey *found) {
    SnKernel *expanded = sn_wgsl_expand(gpu->device.cx, kernel);
    SN_TRY(sn_status_of(gpu->device.cx, expanded));
    sn_wgsl_print_points(expanded, false, source);
    found->hidden_trips = hidden_trips(gpu, expanded);
    free(expanded);
    return sn_wgsl_link(gpu, source, &found->is_possible);
}

static SnStatus survey(SnDevice *device, const SnKernel *kernel, SnSurvey *found) {
    SnText source = {0};
    SnStatus status = print_and_survey((SnWebGpu *)device, kernel, &source, found);
    sn_text_free(&source);
    return status;
}

static void print(SnDevice *device, const SnKernel *kernel, SnText *text) {
    SnSurvey unused;
    text->failed = print_and_survey((SnWebGpu *)device, kernel, text, &unused) != SN_OK;
}

/* Frees the source. */
static SnShader *build(SnWebGpu *gpu, const SnKernel *kernel, SnText *source) {
    SnShaderLayout layout = sn_wgsl_layout(kernel);
    bool is_whole = false;
    SnShader *shader = sn_wgsl_link(gpu, source, &is_whole) == SN_OK
                           ? sn_adapter_compile(gpu->adapter, source->bytes, &layout)
                           : NULL;
    sn_text_free(source);
    return shader;
}

static SnShader *build_points(SnWebGpu *gpu, const SnKernel *kernel, bool is_midway) {
    SnText source = {0};
    sn_wgsl_print_points(kernel, is_midway, &source);
    return build(gpu, kernel, &source);
}

static void discard(SnDevice *device, SnCode *code) {
    SnAdapter *adapter = ((SnWebGpu *)device)->adapter;
    if (code->points) {
        sn_adapter_discard(adapter, code->points);
    }
    if (code->midway) {
        sn_adapter_discard(adapter, code->midway);
    }
    for (size_t i = 0; i < code->tiled.count; i++) {
        sn_adapter_discard(adapter, code->tiled.items[i].shader);
    }
    free(code->tiled.items);
    free(code->kernel);
    free(code);
}

static SnCode *compile(SnDevice *device, const SnKernel *kernel, bool *cached) {
    SnWebGpu *gpu = (SnWebGpu *)device;
    SnCode *code = SN_NEW(device->cx, SnCode);
    if (!code) {
        return NULL;
    }
    *cached = false;
    code->kernel = sn_wgsl_expand(device->cx, kernel);
    code->points = code->kernel ? build_points(gpu, code->kernel, false) : NULL;
    /* Software runs both sides of a branch, and so would convert the states in every sweep. */
    bool needs_midway =
        code->points && device->limits.is_software && sn_wgsl_holds_singles(code->kernel, 0);
    code->midway = needs_midway ? build_points(gpu, code->kernel, true) : NULL;
    if (!code->points || (needs_midway && !code->midway)) {
        discard(device, code);
        return NULL;
    }
    /* In software, tiles only add work. */
    code->can_tile = !device->limits.is_software && hidden_trips(gpu, code->kernel) == 0 &&
                     sn_stencil_analyse(code->kernel, &code->stencil);
    return code;
}

/* Rows that are neighbours often read the same data. */
static SnDispatch dispatch_of(const SnCode *code, const SnLaunch *launch) {
    SnDispatch dispatch = {.shader = code->points,
                           .buffers = (const void *const *)launch->buffers,
                           .buffer_count = code->kernel->header.buffer_count,
                           .parameters = launch->parameters,
                           .parameter_count = code->kernel->header.parameter_count,
                           .work = launch->work};
    memcpy(dispatch.extents, launch->extents, sizeof dispatch.extents);
    int widest = launch->transposes ? SQUARE_BITS : ROW_BITS;
    bool has_rows = launch->extents[1] >= 1 << SQUARE_BITS && !code->kernel->header.lanes;
    sn_dispatch_cover(&dispatch, has_rows ? widest : SN_WORKGROUP_BITS);
    return dispatch;
}

static SnStatus launch_once(SnDevice *device, SnCode *code, const SnLaunch *launch) {
    SnDispatch dispatch = dispatch_of(code, launch);
    return sn_queue_dispatch((SnWebGpu *)device, &dispatch);
}

/* Compiled on first use. */
static const SnShader *tiled_shader(SnWebGpu *gpu, SnCode *code, SnTile tile) {
    for (size_t i = 0; i < code->tiled.count; i++) {
        if (memcmp(&code->tiled.items[i].tile, &tile, sizeof tile) == 0) {
            return code->tiled.items[i].shader;
        }
    }
    if (SN_LIST_RESERVE(gpu->device.cx, &code->tiled, code->tiled.count + 1) != SN_OK) {
        return NULL;
    }
    SnText source = {0};
    sn_wgsl_print_tiles(&code->stencil, tile, &source);
    SnShader *shader = build(gpu, code->kernel, &source);
    if (shader) {
        code->tiled.items[code->tiled.count++] = (Tiled){tile, shader};
    }
    return shader;
}

static void cover_with_tiles(SnDispatch *dispatch, const SnStencil *stencil, SnTile tile) {
    for (int axis = 0; axis < 2; axis++) {
        int owned = tile.extents[axis] - 2 * dispatch->depth * stencil->reach[axis];
        dispatch->groups[axis] = sn_divide_up(dispatch->extents[axis], owned);
    }
}

static SnStatus sweep(SnDevice *device, SnCode *code, const SnLaunch *launch, SnSweeps *sweeps) {
    SnWebGpu *gpu = (SnWebGpu *)device;
    void *buffers[SN_MAX_BUFFERS];
    SnDispatch dispatch = dispatch_of(code, launch);
    dispatch.buffers =
        memcpy(buffers, launch->buffers, (size_t)dispatch.buffer_count * sizeof *buffers);
    SnTile tile = {0};
    if (code->can_tile && sweeps->count >= FEWEST_TILED_SWEEPS) {
        tile = sn_wgsl_choose_tile(&code->stencil, launch->extents, gpu->facts.workgroup_bytes);
    }
    dispatch.shader = tile.depth ? tiled_shader(gpu, code, tile) : code->points;
    SN_TRY(sn_status_of(device->cx, dispatch.shader));

    dispatch.sweeps = sweeps->count;
    sweeps->ends_in_first_set = true;
    for (; dispatch.sweep < sweeps->count; dispatch.sweep += dispatch.depth) {
        SN_TRY(launch->must_finish ? SN_OK : sn_check_interrupt(device->cx));
        dispatch.depth = (int)SN_MIN(SN_MAX(tile.depth, 1), sweeps->count - dispatch.sweep);
        dispatch.work = launch->work / (double)sweeps->count * dispatch.depth;
        if (tile.depth) {
            cover_with_tiles(&dispatch, &code->stencil, tile);
        } else if (code->midway) {
            bool is_midway = dispatch.sweep > 0 && dispatch.sweep + 1 < sweeps->count;
            dispatch.shader = is_midway ? code->midway : code->points;
        }
        SN_TRY(sn_queue_dispatch(gpu, &dispatch));
        sn_sweeps_swap(sweeps, buffers, code->kernel->header.state_count);
    }
    return SN_OK;
}

const SnBackend sn_webgpu_backend = {
    .name = "webgpu",
    .compile = compile,
    .launch = launch_once,
    .sweep = sweep,
    .discard = discard,
    .survey = survey,
    .print = print,
};
