#include "cuda_rig.h"

#include "backend/cuda/algorithms.h"
#include "backend/cuda/cuda.h"
#include "backend/host/host.h"
#include "backend/portable/portable.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/scope.h"
#include "ir/builder.h"

#include <string.h>

static SnDevice *open_cpu(SnContext *cx) {
    return sn_host_open(cx, &sn_portable_backend);
}

int rig_open(void **state) {
    static const SnDrivers drivers = {open_cpu, sn_cuda_open, .interpreter = &sn_portable_backend};
    Rig *rig = *state = calloc(1, sizeof(Rig));
    if (!rig || sn_devices_open(&rig->cx, &drivers) != SN_OK) {
        return -1;
    }
    rig->devices[ON_CPU] = sn_cpu(&rig->cx);
    rig->devices[ON_GPU] = sn_gpu(&rig->cx);
    return 0;
}

int rig_close(void **state) {
    Rig *rig = *state;
    sn_scope_close(&rig->cx, 0);
    sn_devices_close(&rig->cx);
    sn_context_close_base(&rig->cx);
    free(rig);
    return 0;
}

Rig *rig_with_gpu(void **state) {
    Rig *rig = *state;
    sn_scope_close(&rig->cx, 0);
    if (!rig->devices[ON_GPU]) {
        print_message("Skipped: %s\n", sn_error_message(&rig->cx));
        skip();
    }
    return rig;
}

void rig_check(Rig *rig, SnStatus status) {
    if (status != SN_OK) {
        fail_msg("%s", sn_error_message(&rig->cx));
    }
}

double draw_small_integer(uint64_t random) {
    return (double)(random % 7) - 3;
}

double draw_fraction(uint64_t random) {
    return (double)(random >> 11) * 0x1p-53;
}

static uint64_t next_random(Rig *rig) {
    return sn_hash_mix(sn_hash_mix(++rig->seed, 1), 2);
}

Twin twin_new(Rig *rig, SnType type, int64_t count, Draw *draw) {
    SnDevice *gpu = rig->devices[ON_GPU];
    Twin twin = {.bytes = (size_t)count * sn_type_size(type)};
    twin.on[ON_CPU] = sn_scratch(&rig->cx, twin.bytes, 1);
    twin.on[ON_GPU] = sn_pool_scratch(gpu, count, sn_type_size(type));
    assert_true(twin.on[ON_CPU] && twin.on[ON_GPU]);
    SnType part = sn_type_real(type);
    for (size_t i = 0; i < twin.bytes / sn_type_size(part); i++) {
        SnScalar element = {.as.words = {next_random(rig)}};
        if (part == SN_BOOL) {
            element.as.words[0] = element.as.words[0] % 3 == 0;
        } else if (draw && part == SN_F32) {
            element.as.f32 = (float)draw(element.as.words[0]);
        } else if (draw && part == SN_F64) {
            element.as.f64 = draw(element.as.words[0]);
        }
        memcpy((char *)twin.on[ON_CPU] + i * sn_type_size(part), &element.as, sn_type_size(part));
    }
    twin_upload(rig, twin);
    return twin;
}

void twin_upload(Rig *rig, Twin twin) {
    SnDevice *gpu = rig->devices[ON_GPU];
    rig_check(rig, gpu->api->upload(gpu, twin.on[ON_GPU], twin.on[ON_CPU], twin.bytes));
}

void twin_assert_equal(Rig *rig, Twin twin) {
    SnDevice *gpu = rig->devices[ON_GPU];
    const char *expected = twin.on[ON_CPU];
    char *actual = sn_scratch(&rig->cx, twin.bytes, 1);
    assert_non_null(actual);
    rig_check(rig, gpu->api->download(gpu, actual, twin.on[ON_GPU], twin.bytes));
    for (size_t i = 0; i < twin.bytes; i++) {
        if (actual[i] != expected[i]) {
            fail_msg("The GPU differs from the CPU at byte %zu of %zu.", i, twin.bytes);
        }
    }
}

static void free_kernel(SnContext *cx, void *kernel) {
    (void)cx;
    free(kernel);
}

SnKernel *rig_keep_kernel(Rig *rig, SnKernel *kernel) {
    rig_check(rig, sn_status_of(&rig->cx, sn_defer(&rig->cx, kernel, free_kernel)));
    rig_check(rig, sn_kernel_verify(&rig->cx, kernel));
    return kernel;
}

static SnRef index_plus(SnBuilder *b, SnRef index, int64_t offset) {
    return sn_ir_binary(b, SN_OP_ADD, index, sn_ir_integer(b, SN_INDEX, offset));
}

static SnRef address_at(SnBuilder *b, const StencilKind *kind, const int16_t *shift) {
    SnRef address = sn_ir_integer(b, SN_INDEX, 0);
    for (int axis = SN_AXES - 1; axis >= 0; axis--) {
        SnRef extent = sn_ir_parameter(b, SN_INDEX, axis);
        SnRef at = index_plus(b, sn_ir_coordinate(b, axis), shift[axis]);
        if (kind->periodic && shift[axis]) {
            at = sn_ir_add(b, (SnInstr){SN_IR_WRAP, SN_INDEX, .args = {at, extent}});
        }
        address = sn_ir_binary(b, SN_OP_ADD, at, sn_ir_binary(b, SN_OP_MUL, address, extent));
    }
    return address;
}

/* 0 if every point is inside. */
static SnRef is_inside(SnBuilder *b, const StencilKind *kind) {
    SnRef inside = 0;
    for (int axis = 0; axis < SN_AXES && !kind->periodic; axis++) {
        int64_t reach = kind->reach[axis];
        if (reach > 0) {
            SnRef within =
                sn_ir_within(b, index_plus(b, sn_ir_coordinate(b, axis), -reach),
                             index_plus(b, sn_ir_parameter(b, SN_INDEX, axis), -2 * reach));
            inside = inside ? sn_ir_binary(b, SN_OP_BIT_AND, inside, within) : within;
        }
    }
    return inside;
}

static SnRef load_state(SnBuilder *b, const StencilKind *kind, int state, int axis, int shift) {
    SnInstr load = {SN_IR_LOAD, kind->type, state, .bits = 0};
    load.shift[axis] = (int16_t)shift;
    load.args[0] = address_at(b, kind, load.shift);
    load.args[1] = shift ? is_inside(b, kind) : 0;
    return sn_ir_add(b, load);
}

static SnRef next_state(SnBuilder *b, const StencilKind *kind, int state) {
    SnRef own = load_state(b, kind, state, 0, 0);
    SnRef sum = own;
    int terms = 1;
    for (int axis = 0; axis < SN_AXES; axis++) {
        for (int shift = -kind->reach[axis]; shift <= kind->reach[axis]; shift++) {
            if (shift) {
                sum = sn_ir_binary(b, SN_OP_ADD, sum, load_state(b, kind, state, axis, shift));
                terms++;
            }
        }
    }
    SnRef next = sn_ir_binary(b, SN_OP_MUL, sum, sn_ir_float(b, kind->type, 1.0 / terms));
    if (kind->state_count > 1) {
        SnRef other = load_state(b, kind, (state + 1) % kind->state_count, 0, 0);
        SnRef reaction = sn_ir_binary(b, SN_OP_MUL, own, sn_ir_binary(b, SN_OP_SUB, other, own));
        reaction = sn_ir_binary(b, SN_OP_MUL, reaction, sn_ir_float(b, kind->type, 0.1));
        next = sn_ir_binary(b, SN_OP_ADD, next, reaction);
    }
    if (kind->forced) {
        SnRef here = address_at(b, kind, (int16_t[SN_AXES]){0});
        SnRef force = sn_ir_load(b, kind->type, 2 * kind->state_count, here, 0);
        SnRef sweep = sn_ir_add(b, (SnInstr){SN_IR_SWEEP, SN_INDEX, .bits = 0});
        SnRef time = sn_ir_convert(b, SN_OP_CONVERT, sweep, kind->type);
        /* Gently, since an overflow would give NaNs, whose bits differ between devices. */
        time = sn_ir_binary(b, SN_OP_MUL, time, sn_ir_float(b, kind->type, 1e-4));
        next = sn_ir_binary(b, SN_OP_ADD, next, sn_ir_binary(b, SN_OP_MUL, force, time));
    }
    return is_inside(b, kind) ? sn_ir_select(b, is_inside(b, kind), next, own) : next;
}

SnKernel *stencil_kernel(Rig *rig, const StencilKind *kind) {
    SnBuilder *b = sn_builder_new(&rig->cx);
    assert_non_null(b);
    for (int state = 0; state < kind->state_count; state++) {
        SnRef here = address_at(b, kind, (int16_t[SN_AXES]){0});
        sn_ir_store(b, kind->state_count + state, here, 0, next_state(b, kind, state));
    }
    SnKernelHeader header = {.rank = SN_AXES,
                             .buffer_count = 2 * kind->state_count + kind->forced,
                             .parameter_count = SN_AXES,
                             .state_count = kind->state_count,
                             .narrow_index = !kind->wide};
    SnKernel *kernel = sn_builder_finish(b, header);
    sn_builder_free(b);
    return rig_keep_kernel(rig, kernel);
}
