#include "backend/llvm/llvm.h"

#include "backend/llvm/compiler.h"
#include "backend/llvm/emitter.h"
#include "backend/llvm/image.h"
#include "backend/llvm/warmer.h"

typedef struct State {
    SnLlvmCompiler *compiler;
    SnWarmer *warmer;
} State;

typedef struct Compiled {
    SnKernel *kernel;
    SnText module; /* only until the image is there */
    SnImage image;
} Compiled;

static State *state_of(SnDevice *device) {
    if (!device->compiler_state) {
        device->compiler_state = SN_NEW(device->cx, State);
    }
    State *state = device->compiler_state;
    if (state && !state->compiler) {
        state->compiler = sn_llvm_compiler_new(device->cx);
    }
    return state && state->compiler ? state : NULL;
}

static void close_compiler(SnDevice *device) {
    State *state = device->compiler_state;
    if (state) {
        sn_warmer_stop(state->warmer);
        sn_llvm_compiler_free(state->compiler);
        free(state);
    }
}

static void discard(SnDevice *device, SnCode *code) {
    (void)device;
    Compiled *compiled = (Compiled *)code;
    sn_image_unmap(&compiled->image);
    sn_text_free(&compiled->module);
    free(compiled->kernel);
    free(compiled);
}

static Compiled *emit(SnDevice *device, const SnKernel *kernel) {
    SnContext *cx = device->cx;
    Compiled *compiled = state_of(device) ? SN_NEW(cx, Compiled) : NULL;
    if (!compiled) {
        return NULL;
    }
    compiled->kernel = sn_kernel_expand(cx, kernel, SN_TARGET_CPU);
    if (!compiled->kernel || sn_llvm_emit(cx, compiled->kernel, &compiled->module) != SN_OK) {
        discard(device, (SnCode *)compiled);
        return NULL;
    }
    return compiled;
}

static Compiled *emit_procedures(SnDevice *device, const SnProcedures *procedures) {
    SnContext *cx = device->cx;
    Compiled *compiled = state_of(device) ? SN_NEW(cx, Compiled) : NULL;
    if (compiled && sn_llvm_emit_procedures(cx, procedures->kernels, procedures->count,
                                            &compiled->module) != SN_OK) {
        discard(device, (SnCode *)compiled);
        return NULL;
    }
    return compiled;
}

/* Takes `compiled`, which may be NULL. */
static SnCode *obtain(SnDevice *device, Compiled *compiled, bool may_compile, bool *cached) {
    if (!compiled) {
        return NULL;
    }
    if (may_compile && state_of(device)->warmer) {
        sn_warmer_withdraw(state_of(device)->warmer, &compiled->module);
    }
    SnText object = {0};
    SnStatus status =
        sn_llvm_object(state_of(device)->compiler, &compiled->module, may_compile, &object, cached);
    bool obtained = status == SN_OK && object.length > 0 &&
                    sn_image_map(device->cx, &object, &compiled->image) == SN_OK;
    sn_text_free(&compiled->module);
    sn_text_free(&object);
    if (!obtained) {
        discard(device, (SnCode *)compiled);
        return NULL;
    }
    return (SnCode *)compiled;
}

static SnCode *compile(SnDevice *device, const SnKernel *kernel, bool *cached) {
    return obtain(device, emit(device, kernel), true, cached);
}

static SnCode *recall(SnDevice *device, const SnKernel *kernel) {
    bool cached = false;
    return obtain(device, emit(device, kernel), false, &cached);
}

static SnCode *compile_procedures(SnDevice *device, SnProcedures *procedures) {
    SnCode *code = obtain(device, emit_procedures(device, procedures), procedures->may_compile,
                          &procedures->cached);
    if (code) {
        procedures->entry = (SnProcedure *)(void (*)(void))((Compiled *)code)->image.kernel;
    }
    return code;
}

static bool compile_later(SnDevice *device, const SnKernel *kernel) {
    Compiled *compiled = emit(device, kernel);
    if (!compiled) {
        return false;
    }
    State *state = state_of(device);
    state->warmer = state->warmer ? state->warmer : sn_warmer_start();
    bool added = state->warmer && sn_warmer_add(state->warmer, &compiled->module);
    discard(device, (SnCode *)compiled);
    return added;
}

static void run_box(void *data, const SnBox *box, int worker) {
    (void)worker;
    ((const Compiled *)data)->image.kernel(box);
}

static SnStatus launch_once(SnDevice *device, SnCode *code, const SnLaunch *launch) {
    SnBoxRunner runner = {((Compiled *)code)->kernel, run_box, code};
    return sn_tiles_launch(device->cx, &runner, launch);
}

static SnStatus sweep(SnDevice *device, SnCode *code, const SnLaunch *launch, SnSweeps *sweeps) {
    SnBoxRunner runner = {((Compiled *)code)->kernel, run_box, code};
    return sn_tiles_sweep(device->cx, &runner, launch, sweeps);
}

const SnBackend sn_llvm_backend = {
    .name = "llvm",
    .compile = compile,
    .launch = launch_once,
    .sweep = sweep,
    .discard = discard,
    .recall = recall,
    .compile_later = compile_later,
    .compile_procedures = compile_procedures,
    .close = close_compiler,
};
