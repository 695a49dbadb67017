#include "backend/wasm/wasm.h"

#include "backend/wasm/emitter.h"
#include "base/wasi/fma.h"
#include "base/wasi/host.h"
#include "device/tiles.h"

typedef void Function(void);

/* Gives the module's export, or NULL if the host refuses it. */
SN_IMPORT("host", "link") Function *sn_host_link(const void *module, size_t length);
SN_IMPORT("host", "unlink") void sn_host_unlink(Function *function);

typedef struct Compiled {
    SnKernel *kernel;
    Function *function;
} Compiled;

/* Takes `text`, and the status of writing it. */
static Function *link_text(SnDevice *device, SnText *text, SnStatus status) {
    const SnWasmTarget *target = device->compiler_state;
    SnText module = {0};
    if (status == SN_OK) {
        status = sn_wasm_assemble(device->cx, &target->opcodes, sn_text_string(text), &module);
    }
    Function *function = status == SN_OK ? sn_host_link(module.bytes, module.length) : NULL;
    if (status == SN_OK && !function) {
        sn_fail_device(device->cx, "The host did not accept the generated WebAssembly.");
    }
    sn_text_free(text);
    sn_text_free(&module);
    return function;
}

static void discard(SnDevice *device, SnCode *code) {
    (void)device;
    Compiled *compiled = (Compiled *)code;
    if (compiled->function) {
        sn_host_unlink(compiled->function);
    }
    free(compiled->kernel);
    free(compiled);
}

static SnCode *complete(SnDevice *device, Compiled *compiled, SnText *text, SnStatus status) {
    compiled->function = link_text(device, text, status);
    if (!compiled->function) {
        discard(device, (SnCode *)compiled);
        return NULL;
    }
    return (SnCode *)compiled;
}

static SnStatus emit(SnDevice *device, const SnKernel *kernel, SnKernel **expanded, SnText *text) {
    *expanded = sn_kernel_expand(device->cx, kernel, SN_TARGET_CPU);
    SN_TRY(sn_status_of(device->cx, *expanded));
    return sn_wasm_emit_kernel(device->cx, device->compiler_state, *expanded, text);
}

static SnCode *compile(SnDevice *device, const SnKernel *kernel, bool *cached) {
    *cached = false;
    SnText text = {0};
    Compiled *compiled = SN_NEW(device->cx, Compiled);
    return compiled
               ? complete(device, compiled, &text, emit(device, kernel, &compiled->kernel, &text))
               : NULL;
}

static void print(SnDevice *device, const SnKernel *kernel, SnText *text) {
    SnKernel *expanded = NULL;
    text->failed |= emit(device, kernel, &expanded, text) != SN_OK;
    free(expanded);
}

/* Compiling costs about what loading from a cache would, so it does not wait for `may_compile`. */
static SnCode *compile_procedures(SnDevice *device, SnProcedures *procedures) {
    Compiled *compiled = SN_NEW(device->cx, Compiled);
    if (!compiled) {
        return NULL;
    }
    SnText text = {0};
    SnStatus status = SN_OK;
    for (size_t i = 0; i < procedures->count && status == SN_OK; i++) {
        status = sn_wasm_emit_procedure(device->cx, device->compiler_state, procedures->kernels[i],
                                        i == 0, &text);
    }
    SnCode *code = complete(device, compiled, &text, status);
    procedures->entry = code ? (SnProcedure *)compiled->function : NULL;
    return code;
}

static void run_box(void *data, const SnBox *box, int worker) {
    (void)worker;
    ((void (*)(const SnBox *))((const Compiled *)data)->function)(box);
}

static SnStatus launch_once(SnDevice *device, SnCode *code, const SnLaunch *launch) {
    SnBoxRunner runner = {((Compiled *)code)->kernel, run_box, code};
    return sn_tiles_launch(device->cx, &runner, launch);
}

static SnStatus sweep(SnDevice *device, SnCode *code, const SnLaunch *launch, SnSweeps *sweeps) {
    SnBoxRunner runner = {((Compiled *)code)->kernel, run_box, code};
    return sn_tiles_sweep(device->cx, &runner, launch, sweeps);
}

static void close_compiler(SnDevice *device) {
    SnWasmTarget *target = device->compiler_state;
    if (target) {
        sn_map_free(&target->opcodes);
        free(target);
    }
}

/* Relaxed SIMD may be missing, or may round twice. */
static bool find_fma(SnDevice *device) {
    SnText text = {0};
    sn_text_printf(&text,
                   "(func (type %d) (local) local.get 0 f64x2.splat local.get 1 f64x2.splat "
                   "local.get 2 f64x2.splat f64x2.relaxed_madd f64x2.extract_lane 0 )",
                   sn_wasm_maths_type(SN_F64, 3));
    SnFma *fused = (SnFma *)link_text(device, &text, sn_text_status(device->cx, &text));
    sn_error_clear(device->cx);
    if (!fused || fused(1 + 0x1p-30, 1 - 0x1p-30, -1) != -0x1p-60) {
        return false;
    }
    sn_use_fma(fused);
    return true;
}

SnStatus sn_wasm_start(SnDevice *device) {
    SnWasmTarget *target = device->compiler_state = SN_NEW(device->cx, SnWasmTarget);
    SN_TRY(sn_status_of(device->cx, target));
    SN_TRY(sn_opcodes_list(device->cx, &target->opcodes));
    target->has_fma = find_fma(device);
    snprintf(device->description, sizeof device->description, "WebAssembly SIMD %s FMA, 1 thread",
             target->has_fma ? "with" : "without");
    return SN_OK;
}

const SnBackend sn_wasm_backend = {
    .name = "wasm",
    .compiles_quickly = true,
    .compile = compile,
    .launch = launch_once,
    .sweep = sweep,
    .discard = discard,
    .print = print,
    .compile_procedures = compile_procedures,
    .close = close_compiler,
};
