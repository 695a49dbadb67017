#include "api/tensor/handle.h"
#include "device/user_kernel.h"

#include <sinter/kernel.h>

struct SnCudaKernel {
    SnUserKernel user;
    SnText rewritten;
};

typedef SnStatus Reader(SnUserKernel *kernel, const char *text, const char *name);

static SnStatus make(SnContext *cx, Reader *read, const char *text, const char *name,
                     SnCudaKernel **kernel) {
    *kernel = SN_NEW(cx, SnCudaKernel);
    if (!*kernel) {
        return SN_ERROR_MEMORY;
    }
    (*kernel)->user.cx = cx;
    SnStatus status = read(&(*kernel)->user, text, name);
    if (status != SN_OK) {
        sn_cuda_kernel_free(*kernel);
        *kernel = NULL;
    }
    return status;
}

SnStatus sn_cuda_kernel_from_ptx(SnContext *context, const char *ptx, const char *name,
                                 SnCudaKernel **kernel) {
    return make(context, sn_user_kernel_read_ptx, ptx, name, kernel);
}

SnStatus sn_cuda_kernel_from_source(SnContext *context, const char *source, const char *name,
                                    SnCudaKernel **kernel) {
    return make(context, sn_user_kernel_read_source, source, name, kernel);
}

void sn_cuda_kernel_free(SnCudaKernel *kernel) {
    if (kernel) {
        sn_user_kernel_close(&kernel->user);
        sn_text_free(&kernel->rewritten);
        free(kernel);
    }
}

const char *sn_cuda_kernel_entry(const SnCudaKernel *kernel) {
    return kernel->user.ptx.name.bytes;
}

size_t sn_cuda_kernel_parameter_count(const SnCudaKernel *kernel) {
    return kernel->user.ptx.parameter_sizes.count;
}

size_t sn_cuda_kernel_parameter_size(const SnCudaKernel *kernel, size_t parameter) {
    bool exists = parameter < sn_cuda_kernel_parameter_count(kernel);
    return exists ? kernel->user.ptx.parameter_sizes.items[parameter] : 0;
}

SnStatus sn_cuda_kernel_set_variable(SnCudaKernel *kernel, const char *name, const void *value,
                                     size_t size) {
    return sn_user_kernel_set_variable(&kernel->user, name, value, size);
}

typedef struct Arguments {
    const SnCudaArgument *items;
    size_t count;
} Arguments;

static bool is_output(Arguments arguments, const SnTensor *tensor) {
    for (size_t i = 0; i < arguments.count; i++) {
        if (arguments.items[i].output == tensor) {
            return true;
        }
    }
    return false;
}

static SnStatus check_argument(const SnUserKernel *kernel, Arguments arguments, size_t index) {
    const SnCudaArgument *argument = &arguments.items[index];
    if (!!argument->value + !!argument->input + !!argument->output != 1) {
        return sn_fail(kernel->cx, "Sinter:kernel:arguments",
                       "Argument %zu must have one of a value, an input and an output.", index + 1);
    }
    if (argument->value) {
        return sn_user_kernel_check_size(kernel, index, argument->size);
    }
    const SnTensor *tensor = argument->input ? argument->input : argument->output;
    if (argument->constant && is_output(arguments, tensor)) {
        return sn_fail(kernel->cx, "Sinter:kernel:arguments",
                       "Argument %zu cannot be constant, since that tensor is an output.",
                       index + 1);
    }
    SN_TRY(sn_tensor_check_context(kernel->cx, tensor));
    return sn_user_kernel_check_size(kernel, index, sizeof(uint64_t));
}

static SnStatus read_constant(const SnCudaArgument *argument, SnPtxConstant *constant) {
    if (argument->value) {
        *constant = (SnPtxConstant){argument->value, argument->size, false};
        return SN_OK;
    }
    *constant = (SnPtxConstant){NULL, sn_layout_bytes(&argument->input->layout), true};
    return sn_tensor_view(argument->input, &constant->bytes);
}

/* Checks the arguments, and takes what the host knows of them. */
static SnStatus prepare(const SnUserKernel *kernel, Arguments arguments, SnUserLaunch *launch) {
    SN_TRY(sn_user_kernel_check_count(kernel, arguments.count));
    SN_TRY(sn_user_kernel_prepare(kernel, launch));
    for (size_t i = 0; i < arguments.count; i++) {
        const SnCudaArgument *argument = &arguments.items[i];
        SN_TRY(check_argument(kernel, arguments, i));
        launch->values[i] = argument->value;
        SN_TRY(argument->constant ? read_constant(argument, &launch->constants[i]) : SN_OK);
    }
    return SN_OK;
}

/* An output may move when it stops sharing its memory, and it may be an input too. */
static SnStatus place_tensors(SnDevice *gpu, Arguments arguments, SnUserLaunch *launch) {
    for (size_t i = 0; i < arguments.count; i++) {
        SnTensor *output = arguments.items[i].output;
        if (output) {
            SN_TRY(sn_user_launch_point(gpu->cx, launch, i, sn_tensor_write_on(output, gpu)));
        }
    }
    for (size_t i = 0; i < arguments.count; i++) {
        const SnTensor *input = arguments.items[i].input;
        if (input) {
            SN_TRY(sn_user_launch_point(gpu->cx, launch, i, sn_tensor_read_on(input, gpu)));
        }
    }
    return SN_OK;
}

static SnStatus run(SnUserKernel *kernel, Arguments arguments, SnUserLaunch *launch) {
    SN_TRY(sn_grid_check(kernel->cx, &launch->grid));
    SN_TRY(prepare(kernel, arguments, launch));
    SnDevice *gpu = sn_user_kernel_device(kernel->cx);
    SN_TRY(gpu ? place_tensors(gpu, arguments, launch) : sn_status_of(kernel->cx, gpu));
    SN_TRY(sn_user_kernel_launch(kernel, launch));
    for (size_t i = 0; i < arguments.count; i++) {
        SN_TRY(arguments.items[i].output ? sn_tensor_written(arguments.items[i].output) : SN_OK);
    }
    return SN_OK;
}

static int64_t extent_along(const int64_t *extents, int axis) {
    return axis > 0 && extents[axis] == 0 ? 1 : extents[axis];
}

SnStatus sn_cuda_kernel_launch(SnCudaKernel *kernel, const SnCudaGrid *grid,
                               const SnCudaArgument *arguments, size_t count,
                               SnCudaReport *report) {
    SnUserLaunch launch = {.grid.shared_bytes = grid->shared_bytes};
    for (int axis = 0; axis < SN_GRID_AXES; axis++) {
        launch.grid.blocks[axis] = extent_along(grid->blocks, axis);
        launch.grid.threads[axis] = extent_along(grid->threads, axis);
    }
    SnScope scope = sn_scope_open(kernel->user.cx);
    SnStatus status = run(&kernel->user, (Arguments){arguments, count}, &launch);
    if (report) {
        *report = (SnCudaReport){launch.rebuilt, launch.loads_replaced};
    }
    return sn_scope_leave(kernel->user.cx, scope, status);
}

SnStatus sn_cuda_kernel_specialise(SnCudaKernel *kernel, const SnCudaArgument *arguments,
                                   size_t count, const char **ptx) {
    SnContext *cx = kernel->user.cx;
    SnUserLaunch launch = {0};
    SnScope scope = sn_scope_open(cx);
    sn_text_free(&kernel->rewritten);
    SnStatus status = prepare(&kernel->user, (Arguments){arguments, count}, &launch);
    if (status == SN_OK) {
        sn_ptx_rewrite(&kernel->user.ptx, launch.constants, &kernel->rewritten);
        status = sn_text_status(cx, &kernel->rewritten);
    }
    *ptx = sn_text_string(&kernel->rewritten);
    return sn_scope_leave(cx, scope, status);
}
