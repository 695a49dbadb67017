/* Which variant of a user's kernel runs, on a device that only notes what it is asked. */
#include "ptx_rig.h"

#include "backend/host/host.h"
#include "backend/portable/portable.h"
#include "device/tuning.h"
#include "device/user_kernel.h"

#include <string.h>

static const char ptx[] = PTX_HEADER ".entry k(.param .u32 n, .param .u64 p) {\n"
                                     ".reg .b32 a, b; .reg .b64 address;\n"
                                     "ld.param.u32 a, [n];\n"
                                     "ld.param.u64 address, [p]; ld.u32 b, [address]; ret; }";

typedef struct Recorder {
    SnDevice device;
    const char *launched; /* its PTX */
} Recorder;

static SnStatus load(SnDevice *device, const char *text, const char *entry, SnModule *module) {
    (void)device;
    assert_string_equal(entry, "k");
    *module = (SnModule){strdup(text), .most_threads = strstr(text, "mov") ? 256 : 512};
    return SN_OK;
}

static SnStatus launch(SnDevice *device, const SnModule *module, const SnGrid *grid,
                       const void **values) {
    (void)grid;
    (void)values;
    ((Recorder *)device)->launched = module->handle;
    return SN_OK;
}

static void unload(SnDevice *device, const SnModule *module) {
    (void)device;
    free(module->handle);
}

static void close_recorder(SnDevice *device) {
    free(device);
}

static SnDevice *open_recorder(SnContext *cx) {
    static const SnDeviceApi api = {.close = close_recorder};
    static const SnModuleApi modules = {.load = load, .launch = launch, .unload = unload};
    static const SnBackend compiler = {0};
    Recorder recorder = {{cx, "cuda", .target = SN_TARGET_CUDA, .api = &api, .modules = &modules,
                          .compiler = &compiler},
                         NULL};
    return sn_duplicate(cx, &recorder, sizeof recorder);
}

static SnDevice *open_cpu(SnContext *cx) {
    return sn_host_open(cx, &sn_portable_backend);
}

typedef struct Fixture {
    SnContext cx;
    SnUserKernel kernel;
    SnUserLaunch launch;
} Fixture;

static int open_fixture(void **state) {
    static const SnDrivers drivers = {open_cpu, open_recorder, .interpreter = &sn_portable_backend};
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    assert_int_equal(sn_devices_open(&fixture->cx, &drivers), SN_OK);
    fixture->kernel.cx = &fixture->cx;
    fixture->launch.grid = (SnGrid){{1, 1, 1}, {1, 1, 1}, 0};
    return sn_user_kernel_read_ptx(&fixture->kernel, ptx, NULL);
}

static int close_fixture(void **state) {
    Fixture *fixture = *state;
    sn_user_kernel_close(&fixture->kernel);
    sn_devices_close(&fixture->cx);
    sn_context_close_base(&fixture->cx);
    free(fixture);
    return 0;
}

/* Gives the PTX that ran, or NULL after an error. */
static const char *run(Fixture *fixture, int32_t scalar, int32_t pointee) {
    SnPtxConstant constants[] = {{&scalar, sizeof scalar, false}, {&pointee, sizeof pointee, true}};
    fixture->launch.constants = constants;
    SnStatus status = sn_user_kernel_launch(&fixture->kernel, &fixture->launch);
    fixture->launch.constants = NULL;
    return status == SN_OK ? ((Recorder *)sn_running_gpu(&fixture->cx))->launched : NULL;
}

static void a_change_in_any_argument_rebuilds(void **state) {
    Fixture *fixture = *state;
    run(fixture, 1, 2);
    assert_contains(run(fixture, 3, 2), "mov.b32 a, 0x3;");
    assert_true(fixture->launch.rebuilt);
    assert_contains(run(fixture, 3, 4), "mov.b32 b, 0x4;");
    assert_true(fixture->launch.rebuilt);
    assert_int_equal(fixture->launch.loads_replaced, 2);
}

static void alternating_compiles_twice(void **state) {
    Fixture *fixture = *state;
    for (int i = 0; i < 10; i++) {
        assert_contains(run(fixture, i % 2, 7), i % 2 ? "a, 0x1;" : "a, 0x0;");
        assert_int_equal(fixture->launch.rebuilt, i < 2);
    }
    assert_int_equal(fixture->cx.counters.kernels_compiled, 2);
}

static void past_the_cap_the_plain_kernel_runs(void **state) {
    Fixture *fixture = *state;
    for (int i = 0; i < 3 * SN_USER_VARIANTS; i++) {
        assert_int_equal(strcmp(run(fixture, i, 0), ptx) == 0, i >= SN_USER_VARIANTS);
        assert_int_equal(fixture->launch.loads_replaced == 0, i >= SN_USER_VARIANTS);
    }
    assert_contains(run(fixture, 5, 0), "a, 0x5;");
    assert_int_equal(fixture->cx.counters.kernels_compiled, SN_USER_VARIANTS + 1);
}

static void a_block_too_large_for_the_variant_runs_plain(void **state) {
    Fixture *fixture = *state;
    fixture->launch.grid.threads[1] = 512;
    assert_string_equal(run(fixture, 1, 2), ptx);
    fixture->launch.grid.threads[1] = 513;
    assert_null(run(fixture, 1, 2));
    assert_contains(sn_error_message(&fixture->cx), "may have 512 threads, not 513");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_fixture, close_fixture)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_change_in_any_argument_rebuilds),
        TEST(alternating_compiles_twice),
        TEST(past_the_cap_the_plain_kernel_runs),
        TEST(a_block_too_large_for_the_variant_runs_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
