/* NVRTC accepts the sources of the CUDA back end. These tests need no GPU. */
#include "../simulated_gpu/chip.h"
#include "cuda_rig.h"

#include "backend/cuda/algorithms.h"
#include "backend/cuda/emit.h"
#include "base/scope.h"
#include "ir/expand.h"

#include <stdlib.h>
#include <string.h>

static Rig *rig_with_nvrtc(void **state) {
    Rig *rig = *state;
    sn_scope_close(&rig->cx, 0);
    SnNvrtc nvrtc = {.chip = &h100};
    SnStatus status = sn_nvrtc_load(&rig->cx, &nvrtc);
    sn_nvrtc_close(&nvrtc);
    if (status != SN_OK) {
        print_message("Skipped: %s\n", sn_error_message(&rig->cx));
        skip();
    }
    return rig;
}

/* Frees the source, and tells whether the compiler had to be loaded. */
static bool compile(Rig *rig, SnText *source) {
    SnNvrtc nvrtc = {.chip = &h100};
    SnText code = {0};
    bool cached = false;
    rig_check(rig, sn_nvrtc_compile(&rig->cx, &nvrtc, source, &code, &cached));
    assert_memory_equal(code.bytes, "\177ELF", 4);
    assert_int_equal(cached, !nvrtc.loaded);
    sn_text_free(&code);
    sn_text_free(source);
    sn_nvrtc_close(&nvrtc);
    return !cached;
}

static void algorithms_compile(void **state) {
    static const SnGpuProgram programs[] = {
        {"scan.cu", SN_F64, SN_OP_PLUS, .lanes = 32},
        {"scan.cu", SN_F32, SN_OP_TIMES, .lanes = 1},
        {"convolve.cu", .type = SN_F32},
        {"tally.cu", .type = SN_F64},
        {"pack.cu", .type = SN_C128},
        {"overwrite.cu", SN_U8, .wide = true},
        {"combine.cu", SN_F32, .op = SN_OP_MIN},
        {"spectrum.cu", SN_F64, .lanes = 2},
        {"spectrum.cu", SN_F32, .lanes = 1},
        {"column_sums.cu", SN_F32, .lanes = 2},
        {"sort_network.cu", .type = SN_I8},
        {"sort_radix.cu", SN_F64, .wide = true},
    };
    Rig *rig = rig_with_nvrtc(state);
    for (size_t i = 0; i < SN_COUNT_OF(programs); i++) {
        SnText source = {0};
        sn_gpu_print_program(&programs[i], &source);
        compile(rig, &source);
    }
}

static SnKernel *expanded(Rig *rig, const SnKernel *kernel) {
    return rig_keep_kernel(rig, sn_kernel_expand(&rig->cx, kernel, SN_TARGET_CUDA));
}

/* Stores the result of every operation that takes `type`. */
static SnKernel *every_operation(Rig *rig, SnType type) {
    SnBuilder *b = sn_builder_new(&rig->cx);
    SnNumber operands[SN_MAX_ARITY] = {0};
    for (int i = 0; i < SN_MAX_ARITY; i++) {
        operands[i].re = sn_ir_load(b, type, i, sn_ir_coordinate(b, 0), 0);
    }
    for (SnOp op = SN_OP_PLUS; op < SN_OP_COUNT; op++) {
        SnSignature signature;
        if (sn_op_signature(&rig->cx, op, (SnType[]){type, type, type}, type, &signature) ==
            SN_OK) {
            SnNumber result = sn_number_apply(b, op, &signature, operands, NULL);
            sn_ir_store(b, SN_MAX_ARITY, sn_ir_integer(b, SN_INDEX, op), 0, result.re);
        }
    }
    SnKernel *kernel =
        sn_builder_finish(b, (SnKernelHeader){.rank = 1, .buffer_count = SN_MAX_ARITY + 1});
    sn_builder_free(b);
    return rig_keep_kernel(rig, kernel);
}

static void every_operation_compiles(void **state) {
    static const SnType types[] = {SN_F64, SN_F32, SN_I8, SN_U64};
    Rig *rig = rig_with_nvrtc(state);
    for (size_t i = 0; i < SN_COUNT_OF(types); i++) {
        SnText source = {0};
        SnKernel *kernel = expanded(rig, every_operation(rig, types[i]));
        rig_check(rig, sn_cuda_print_points(&rig->cx, kernel, &source));
        compile(rig, &source);
    }
}

static SnTiling tiling_of(Rig *rig, const StencilKind *kind, const SnLaunch *launch,
                          SnStencil *stencil) {
    assert_true(sn_stencil_analyse(expanded(rig, stencil_kernel(rig, kind)), stencil));
    return sn_tiling_choose(&h100, stencil, launch, 100);
}

static void tiles_are_chosen_and_compile(void **state) {
    static const struct {
        StencilKind kind;
        int64_t extents[SN_AXES];
    } cases[] = {
        {{SN_F32, 2, {3, 0, 0}, .forced = true, .wide = true}, {100003, 1, 1}},
        {{SN_F64, 1, {1, 1, 0}, .periodic = false}, {8192, 8192, 1}},
        {{SN_F64, 1, {1, 1, 1}, .periodic = true}, {21, 20, 19}},
    };
    Rig *rig = rig_with_nvrtc(state);
    for (size_t i = 0; i < SN_COUNT_OF(cases); i++) {
        void *buffers[SN_MAX_BUFFERS] = {NULL};
        SnLaunch launch = {.buffers = buffers};
        memcpy(launch.extents, cases[i].extents, sizeof launch.extents);
        SnStencil stencil;
        SnTiling tiling = tiling_of(rig, &cases[i].kind, &launch, &stencil);
        assert_true(tiling.depth > 1);
        SnText source = {0};
        rig_check(rig, sn_cuda_print_tiles(&rig->cx, &stencil, &tiling.shape, &source));
        compile(rig, &source);
    }
}

static void a_long_reach_is_not_tiled(void **state) {
    StencilKind kind = {SN_F64, 1, {8, 8, 8}, .periodic = true};
    void *buffers[SN_MAX_BUFFERS] = {NULL};
    SnLaunch launch = {.extents = {500, 500, 500}, .buffers = buffers};
    SnStencil stencil;
    assert_int_equal(tiling_of(*state, &kind, &launch, &stencil).depth, 0);
}

static SnText source_with(const char *body) {
    SnText source = {0};
    sn_text_printf(&source, "__global__ void run() { %s }", body);
    return source;
}

static void a_warm_cache_needs_no_compiler(void **state) {
    Rig *rig = rig_with_nvrtc(state);
    bool loaded = true;
    for (int run = 0; run < 2; run++) {
        SnText source = source_with("");
        loaded = compile(rig, &source);
    }
    assert_false(loaded);
}

static SnStatus finish_build(Rig *rig, SnBuilds *builds, const char *body) {
    SnText source = source_with(body);
    SnText code = {0};
    bool cached = false;
    SnStatus status = sn_builds_finish(&rig->cx, builds, &source, &code, &cached);
    assert_int_equal(code.length > 0, status == SN_OK);
    sn_text_free(&source);
    sn_text_free(&code);
    return status;
}

static void builds_run_ahead_and_report_complaints(void **state) {
    Rig *rig = rig_with_nvrtc(state);
    static const char *const bodies[] = {"int ahead;", "missing();", "int unclaimed;"};
    SnBuilds builds = {.nvrtc.chip = &h100};
    for (size_t i = 0; i < SN_COUNT_OF(bodies); i++) {
        SnText source = source_with(bodies[i]);
        sn_builds_start(&rig->cx, &builds, &source);
    }
    assert_int_equal(finish_build(rig, &builds, bodies[0]), SN_OK);
    assert_false(builds.nvrtc.loaded);
    assert_int_equal(finish_build(rig, &builds, bodies[1]), SN_ERROR_DEVICE);
    assert_non_null(strstr(sn_error_message(&rig->cx), "missing"));
    sn_builds_close(&builds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(algorithms_compile),
        cmocka_unit_test(every_operation_compiles),
        cmocka_unit_test(tiles_are_chosen_and_compile),
        cmocka_unit_test(a_long_reach_is_not_tiled),
        cmocka_unit_test(a_warm_cache_needs_no_compiler),
        cmocka_unit_test(builds_run_ahead_and_report_complaints),
    };
    return cmocka_run_group_tests(tests, rig_open, rig_close);
}
