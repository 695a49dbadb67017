/* Makes a parallel.gpu.CUDAKernel, and sets its constant memory. */
#include "builtins/devices/cuda_kernel.h"

#include "builtins/arguments.h"
#include "vm/function.h"

#include <string.h>

static void destroy(SnContext *cx, SnObject *object) {
    (void)cx;
    SnKernelObject *kernel = (SnKernelObject *)object;
    sn_user_kernel_close(&kernel->user);
    free(kernel->prototype.items);
    free(kernel->is_constant);
}

static bool is_same(const SnObject *a, const SnObject *b) {
    return a == b;
}

#define X(name, text) text,
static const char *const property_names[] = {SN_KERNEL_PROPERTIES(X)};
#undef X

static const SnObjectClass kernel_class = {
    .name = "parallel.gpu.CUDAKernel",
    .kind = SN_VALUE_OBJECT,
    .properties = property_names,
    .property_count = SN_PROPERTY_COUNT,
    .destroy = destroy,
    .equal = is_same,
    .update = sn_kernel_object_update,
    .call = sn_kernel_object_call,
};

static bool is_cuda_file(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && (strcmp(dot, ".cu") == 0 || strcmp(dot, ".cuh") == 0);
}

static const char *read_file(SnCall *call, const char *name) {
    const char *path = NULL;
    SnText *text = sn_text_scratch(call->cx);
    bool is_read = text && sn_vm_find_source(call->runtime->vm, name, &path) == SN_OK &&
                   sn_text_read_file(call->cx, text, path ? path : name) == SN_OK;
    return is_read ? sn_text_string(text) : NULL;
}

static SnStatus read_code(SnCall *call, SnUserKernel *kernel) {
    const char *name = call->nargin > 2 ? sn_arg_text(call, 2) : "";
    const char *file = name ? sn_arg_text(call, 0) : NULL;
    const char *code = file ? read_file(call, file) : NULL;
    if (!code) {
        return sn_status_of(call->cx, code);
    }
    return is_cuda_file(file) ? sn_user_kernel_read_source(kernel, code, name)
                              : sn_user_kernel_read_ptx(kernel, code, name);
}

static SnStatus read_prototype(SnCall *call, SnKernelObject *kernel) {
    const char *given = sn_arg_text(call, 1);
    if (given && !is_cuda_file(given)) {
        return sn_prototype_read(call->cx, given, &kernel->prototype);
    }
    const char *source = given ? read_file(call, given) : NULL;
    return source ? sn_prototype_find(call->cx, source, kernel->user.ptx.name.bytes,
                                      &kernel->prototype)
                  : sn_status_of(call->cx, source);
}

static SnStatus check_prototype(const SnKernelObject *kernel) {
    SN_TRY(sn_user_kernel_check_count(&kernel->user, kernel->prototype.count));
    for (size_t i = 0; i < kernel->prototype.count; i++) {
        SnCParameter parameter = kernel->prototype.items[i];
        size_t size = parameter.is_pointer ? sizeof(uint64_t) : sn_type_size(parameter.type);
        SN_TRY(sn_user_kernel_check_size(&kernel->user, i, size));
    }
    return SN_OK;
}

static SnStatus make_kernel(SnCall *call) {
    SnContext *cx = call->cx;
    SN_TRY(sn_object_new(cx, &kernel_class, sizeof(SnKernelObject), SN_PROPERTY_COUNT,
                         &call->results[0]));
    SnKernelObject *kernel = (SnKernelObject *)call->results[0].as.object;
    kernel->user.cx = cx;
    SN_TRY(read_code(call, &kernel->user));
    SN_TRY(read_prototype(call, kernel));
    SN_TRY(check_prototype(kernel));
    return sn_kernel_object_start(cx, kernel);
}

static SnStatus set_constant_memory(SnCall *call) {
    SnKernelObject *kernel = (SnKernelObject *)sn_object_of(call->args[0], &kernel_class);
    if (!kernel) {
        return sn_fail_argument(call, 0, "a parallel.gpu.CUDAKernel");
    }
    if (call->nargin % 2 == 0) {
        return sn_fail_argument(call, call->nargin - 1, "followed by a value");
    }
    for (int i = 1; i < call->nargin; i += 2) {
        const char *name = sn_arg_text(call, i);
        SnArray *array = name ? sn_arg_array(call, i + 1) : NULL;
        const void *elements = sn_array_read(call->cx, array);
        SN_TRY(sn_status_of(call->cx, elements));
        size_t size = (size_t)sn_array_count(array) * sn_type_size(sn_array_type(array));
        SN_TRY(sn_user_kernel_set_variable(&kernel->user, name, elements, size));
    }
    return SN_OK;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"parallel.gpu.CUDAKernel", make_kernel, {2, 3}, 1, SN_EFFECT_STATE,
     .help = "k = parallel.gpu.CUDAKernel(ptxfile, cufile)\n"
             "k = parallel.gpu.CUDAKernel(ptxfile, prototype, name)\n"
             "A CUDA kernel for feval(k, ...), which gives the arrays of its non-const pointers. "
             "Set k.ThreadBlockSize and k.GridSize first. The arguments at the positions in "
             "k.ConstantArguments are compiled into it.\n"
             "Example:\n  kernel = parallel.gpu.CUDAKernel('shift.ptx', 'shift.cu');\n"
             "  kernel.ThreadBlockSize = 256;"},
    {"setConstantMemory", set_constant_memory, {3, SN_MANY}, 0, SN_EFFECT_STATE,
     .help = "setConstantMemory(k, name, value, ...)\n"
             "Copies the bytes of each value to a __constant__ variable of a kernel.\n"
             "Example:\n  kernel = parallel.gpu.CUDAKernel('filter.ptx', 'filter.cu');\n"
             "  setConstantMemory(kernel, 'taps', single([1 2 1]))"},
};
// clang-format on
SN_BUILTIN_TABLE(cuda_kernel, builtins);
