#include "backend/cuda/algorithms.h"
#include "backend/cuda/emit.h"

void sn_gpu_print_program(const SnGpuProgram *program, SnText *source) {
    const SnTypeInfo *type = &sn_types[program->type];
    sn_cuda_print_prelude(source);
    sn_text_printf(source, "#define ELEMENT_BYTES %d\n", type->size);
    sn_text_printf(source, "#define ELEMENT_IS_FLOAT %d\n", type->kind == SN_KIND_FLOAT);
    sn_text_printf(source, "#define ELEMENT_IS_SIGNED %d\n", type->kind == SN_KIND_SIGNED);
    sn_text_printf(source, "#define LANES %d\n", program->lanes);
    if (program->op != SN_OP_NONE) {
        sn_text_printf(source, "#define OPERATION %s_operation\n", sn_ops[program->op].name);
    }
    sn_text_printf(source, "using Word = uint%d_t;\n", 8 * SN_MIN(type->size, 8));
    sn_text_printf(source, "using Position = uint%d_t;\n", program->wide ? 64 : 32);
    sn_cuda_print_file(source, "common.cuh");
    sn_cuda_print_file(source, program->file);
}

SnType sn_gpu_type_of_size(size_t size) {
    SnType type = 0;
    while (sn_type_size(type) != size) {
        type++;
    }
    return type;
}

SnCuModule *sn_gpu_load(SnGpu *gpu, const SnText *source, bool *cached) {
    SnText code = {0};
    SnCuModule *module = NULL;
    bool loaded = sn_builds_finish(gpu->device.cx, &gpu->builds, source, &code, cached) == SN_OK &&
                  SN_GPU_CALL(gpu, load_module, &module, code.bytes) == SN_OK;
    sn_text_free(&code);
    return loaded ? module : NULL;
}

static SnCuModule *module_of(SnGpu *gpu, const SnGpuProgram *program) {
    SnMapEntry *entry = sn_map_entry(gpu->device.cx, &gpu->programs, program, sizeof *program);
    if (entry && !entry->value) {
        SnText source = {0};
        bool cached = false;
        sn_gpu_print_program(program, &source);
        entry->value = sn_gpu_load(gpu, &source, &cached);
        sn_text_free(&source);
    }
    return entry ? entry->value : NULL;
}

SnStatus sn_gpu_run(SnGpu *gpu, const SnGpuProgram *program, const char *function, int64_t threads,
                    const void *job) {
    SnCuModule *module = module_of(gpu, program);
    SN_TRY(sn_status_of(gpu->device.cx, module));
    SnCuFunction *found = NULL;
    SN_TRY(SN_GPU_CALL(gpu, find_function, &found, module, function));
    unsigned blocks = (unsigned)sn_divide_up(threads, SN_BLOCK_THREADS);
    return SN_GPU_CALL(gpu, launch, found, blocks, 1, 1, SN_BLOCK_THREADS, 1, 1, 0, gpu->stream,
                       &job, NULL);
}

void sn_gpu_close_programs(SnGpu *gpu) {
    for (size_t i = 0; i < gpu->programs.capacity; i++) {
        const SnMapEntry *entry = &gpu->programs.entries[i];
        if (entry->key && entry->value) {
            gpu->driver.unload_module(entry->value);
        }
    }
    sn_map_free(&gpu->programs);
}
