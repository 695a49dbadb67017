#include "device/program.h"

#include "base/memory.h"
#include "base/threads.h"
#include "device/devices.h"
#include "device/tuning.h"
#include "device/variants.h"

#include <math.h>

struct SnProgram {
    SnDevice *device;
    const SnKernel *kernel;
    SnCode *interpreted;
    SnCode *compiled;
    bool is_ordered; /* from the compiler in the background */
    bool is_missed;  /* by the last look on disk, and not offered to that compiler since */
    bool uncompilable;
    double interpreted_work;
    double next_look;
    SnVariants *variants; /* NULL if it is not to be specialised */
};

static SnMap *programs_of(const SnDevice *device) {
    SnDevices *devices = device->cx->devices;
    return device == devices->cpu ? &devices->cpu_programs : &devices->gpu_programs;
}

SnProgram *sn_program_for(SnDevice *device, const SnKernel *kernel) {
    SnContext *cx = device->cx;
    SnMapEntry *entry = sn_map_entry(cx, programs_of(device), kernel, sn_kernel_bytes(kernel));
    if (!entry || entry->value) {
        return entry ? entry->value : NULL;
    }
    if (sn_kernel_verify(cx, kernel) != SN_OK) {
        return NULL;
    }
    SnProgram *program = SN_NEW(cx, SnProgram);
    if (!program) {
        return NULL;
    }
    program->device = device;
    program->kernel = (const SnKernel *)entry->key;
    /* A GPU's sweeps gain nothing by it, and their tiles would have to be compiled again. */
    if (!cx->settings.eager &&
        (device->target == SN_TARGET_CPU || kernel->header.state_count == 0)) {
        program->variants = sn_variants_new(device, program->kernel);
    }
    entry->value = program;
    return program;
}

const SnKernel *sn_program_kernel(const SnProgram *program) {
    return program->kernel;
}

size_t sn_program_count(const SnContext *cx) {
    return cx->devices->cpu_programs.count + cx->devices->gpu_programs.count;
}

size_t sn_gpu_program_count(const SnContext *cx) {
    return cx->devices->gpu_programs.count;
}

static void free_program(SnProgram *program) {
    SnDevice *device = program->device;
    SnDevices *devices = device->cx->devices;
    if (program->interpreted) {
        devices->drivers.interpreter->discard(devices->cpu, program->interpreted);
    }
    if (program->compiled) {
        device->compiler->discard(device, program->compiled);
    }
    sn_variants_free(program->variants);
    free(program);
}

static void forget(SnMap *programs) {
    for (size_t i = 0; i < programs->capacity; i++) {
        if (programs->entries[i].value) {
            free_program(programs->entries[i].value);
        }
    }
    sn_map_free(programs);
}

void sn_programs_forget(SnContext *cx) {
    forget(&cx->devices->cpu_programs);
    forget(&cx->devices->gpu_programs);
}

/* It looks again sooner if the compiler in the background is at it. */
static void look_on_disk(SnProgram *program) {
    SnDevice *device = program->device;
    double least = program->interpreted ? SN_RECALL_WORK : SN_FIRST_RECALL_WORK;
    if (device->compiler->recall &&
        program->interpreted_work >= SN_MAX(program->next_look, least)) {
        program->compiled = device->compiler->recall(device, program->kernel);
        program->is_missed = !program->compiled && !program->is_ordered;
        device->cx->devices->cpu_reruns += program->compiled && !program->is_ordered;
        program->next_look = (program->is_ordered ? 2 : 8) * program->interpreted_work;
    }
}

/* Such a kernel may never repay its compiling, so a run orders only its main ones, and few unless
 * it has much work, or finds its other kernels on disk and so is likely to be run again. */
static void order_if_affordable(SnProgram *program) {
    SnDevice *device = program->device;
    SnDevices *devices = device->cx->devices;
    int doublings = devices->cpu_orders - (devices->cpu_reruns > 0 ? SN_RERUN_ORDERS : 0);
    bool has_spare_core =
        program->interpreted_work >= SN_COMPILE_WORK && sn_thread_count(device->cx) > 1;
    bool matters = program->interpreted_work * SN_ORDERED_SHARE >= devices->cpu_work;
    bool is_affordable = devices->cpu_work >= ldexp(SN_COMPILE_LATER_WORK, doublings);
    if (program->is_missed && (has_spare_core || (matters && is_affordable))) {
        program->is_missed = false;
        program->is_ordered = device->compiler->compile_later(device, program->kernel);
        program->next_look = 2 * program->interpreted_work;
        device->cx->counters.kernels_compiled += program->is_ordered;
        devices->cpu_orders += program->is_ordered;
    }
}

/* The interpreter pays for each instruction in each block of lanes, and for each element moved. */
static double interpreter_work(const SnKernel *kernel, const SnLaunch *launch) {
    double points =
        (double)launch->extents[0] * (double)launch->extents[1] * (double)launch->extents[2];
    double lanes = (double)SN_MIN(launch->extents[0], SN_INTERPRETED_LANES);
    double work = SN_MAX(launch->work, points * kernel->count / 2);
    return work * (1 + SN_INTERPRETED_STEP / lanes) + SN_INTERPRETED_STEP * kernel->count;
}

/* A run's first hot kernels are likely to be its main work. Where there are many, each is a small
 * part of it, and must first lose to the interpreter about what its compiling costs. */
static double work_to_wait(const SnDevice *device) {
    int patience = SN_MIN(device->cx->devices->cpu_compiled - 1, SN_MOST_PATIENCE);
    return device->compiler->compiles_quickly ? SN_QUICK_COMPILE_WORK
                                              : SN_COMPILE_WORK * SN_MAX(patience, 1);
}

/* All tiers of a device give the same bits, so what is on disk may choose between them. */
static const char *promote(SnProgram *program, const SnLaunch *launch) {
    SnDevice *device = program->device;
    SnContext *cx = device->cx;
    bool on_cpu = device == cx->devices->cpu;
    if (program->uncompilable || (on_cpu && cx->settings.eager)) {
        return NULL;
    }
    program->interpreted_work += interpreter_work(program->kernel, launch);
    if (on_cpu && !cx->settings.compile_all && program->interpreted_work < work_to_wait(device)) {
        look_on_disk(program);
        order_if_affordable(program);
        return "cached";
    }
    bool cached = false;
    SnError standing = sn_error_take(cx);
    program->compiled = device->compiler->compile(device, program->kernel, &cached);
    if (!program->compiled) {
        sn_explain(cx, "fallback: %s could not compile a kernel: %s", device->compiler->name,
                   sn_error_message(cx));
    }
    sn_error_restore(cx, standing);
    program->uncompilable = !program->compiled;
    cx->counters.kernels_compiled += program->compiled && !cached && !program->is_ordered;
    cx->devices->cpu_reruns += on_cpu && !program->is_ordered ? (cached ? 1 : -1) : 0;
    cx->counters.fallbacks += program->uncompilable;
    return cached ? "cached" : "compiled";
}

static SnStatus interpret(SnProgram *program, SnTier *tier) {
    SnContext *cx = program->device->cx;
    const SnBackend *interpreter = cx->devices->drivers.interpreter;
    bool cached = false;
    if (!program->interpreted) {
        program->interpreted = interpreter->compile(sn_cpu(cx), program->kernel, &cached);
    }
    const char *origin = program->uncompilable ? "fallback" : "interpreted";
    *tier = (SnTier){sn_cpu(cx), interpreter, program->interpreted, origin, false};
    return sn_status_of(cx, program->interpreted);
}

bool sn_program_foresee(SnProgram *program, const int64_t *extents, int64_t sweeps) {
    const SnBackend *compiler = program->device->compiler;
    bool is_needed = compiler->foresee && !program->compiled && !program->uncompilable;
    if (is_needed) {
        compiler->foresee(program->device, program->kernel, extents, sweeps);
    }
    return is_needed;
}

SnStatus sn_program_choose(SnProgram *program, const SnLaunch *launch, SnTier *tier) {
    SnDevices *devices = program->device->cx->devices;
    devices->cpu_work += program->device == devices->cpu ? launch->work : 0;
    bool is_new = !program->compiled;
    const char *origin = is_new ? promote(program, launch) : "cached";
    if (!program->compiled) {
        /* A GPU that could not compile because it is lost says so here. */
        SN_TRY(program->uncompilable ? program->device->api->finish(program->device) : SN_OK);
        return interpret(program, tier);
    }
    devices->cpu_compiled += is_new && program->device == devices->cpu;
    *tier = (SnTier){program->device, program->device->compiler, program->compiled, origin, is_new};
    SnCode *specialised = program->variants ? sn_variants_choose(program->variants, launch) : NULL;
    if (specialised) {
        tier->code = specialised;
        tier->origin = "specialised";
    }
    return SN_OK;
}
