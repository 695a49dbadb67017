/* The functions of MATLAB's GPU toolbox. Where there is no GPU they leave the work on the CPU. */
#include "builtins/arguments.h"
#include "tensor/engine.h"
#include "tensor/placement.h"
#include "value/object.h"

static const char *const device_properties[] = {"Name", "Index", "TotalMemory", "SupportsDouble",
                                                "DeviceSelected"};

static const SnObjectClass device_class = {
    .name = "parallel.gpu.CUDADevice",
    .kind = SN_VALUE_OBJECT,
    .properties = device_properties,
    .property_count = SN_COUNT_OF(device_properties),
};

static bool is_marked(SnValue value) {
    return value.kind == SN_VALUE_ARRAY && sn_array_prefers_gpu(value.as.array);
}

static SnStatus gpu_array(SnCall *call) {
    return sn_return_array(call, 0, sn_array_prefer_gpu(call->cx, sn_arg_array(call, 0), true));
}

static SnStatus gather(SnCall *call) {
    if (call->nargin != SN_MAX(call->nargout, 1)) {
        return sn_fail(call->cx, "MATLAB:gather:BadNumOutputs",
                       "'gather' has one output for each input.");
    }
    for (int i = 0; i < call->nargin; i++) {
        SnValue value = call->args[i];
        if (is_marked(value)) {
            SN_TRY(sn_status_of(call->cx, sn_array_read(call->cx, value.as.array)));
            SN_TRY(sn_return_array(call, i, sn_array_prefer_gpu(call->cx, value.as.array, false)));
        } else {
            SN_TRY(sn_return_value(call, i, value));
        }
    }
    return SN_OK;
}

static SnStatus isgpuarray(SnCall *call) {
    return sn_return_logical(call, 0, is_marked(call->args[0]));
}

static SnStatus underlying_type(SnCall *call) {
    return sn_return_text(call, 0, sn_value_class_name(call->args[0]));
}

static SnStatus gpu_device(SnCall *call) {
    SnContext *cx = call->cx;
    int64_t index = 1;
    if (call->nargin > 0) {
        SN_TRY(sn_arg_integer(call, 0, &index));
    }
    if (index != 1) {
        return sn_fail_argument(call, 0, "1, since Sinter uses one GPU");
    }
    const SnDevice *gpu = sn_usable_gpu(cx);
    const SnDevice *device = gpu ? gpu : sn_cpu(cx);
    SN_TRY(sn_object_new(cx, &device_class, sizeof(SnObject), device_class.property_count,
                         &call->results[0]));
    SnValue *properties = call->results[0].as.box->items;
    properties[1] = sn_value_double(1);
    properties[2] = sn_value_double((double)device->memory_bytes);
    properties[3] = sn_value_logical(!device->limits.lacks_doubles);
    properties[4] = sn_value_logical(true);
    return sn_value_from_text(cx, device->description, &properties[0]);
}

static SnStatus gpu_device_count(SnCall *call) {
    int ignored = 0; /* every count is the same for one GPU */
    SN_TRY(SN_ARG_OPTIONS(call, 0, {"all", &ignored, 0}, {"available", &ignored, 0},
                          {"supported", &ignored, 0}));
    return sn_return_number(call, 0, sn_usable_gpu(call->cx) != NULL);
}

static SnStatus can_use_gpu(SnCall *call) {
    return sn_return_logical(call, 0, sn_usable_gpu(call->cx) != NULL);
}

static SnStatus wait_for(SnCall *call) {
    if (!sn_object_of(call->args[0], &device_class)) {
        return sn_fail_argument(call, 0, "a device from 'gpuDevice'");
    }
    return sn_engine_finish(call->cx);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"gpuArray", gpu_array, {1, 1}, 1,
     .help = "G = gpuArray(A)\n"
             "The same array. It and all that comes of it are computed on the GPU, if there is "
             "one.\n"
             "Example:\n  total = sum(gpuArray(1:100))"},
    {"gather", gather, {1, SN_MANY}, SN_MANY,
     .help = "[A, B, ...] = gather(G, H, ...)\nComputes GPU arrays and brings them to the host.\n"
             "Example:\n  x = gather(gpuArray(1:3) * 2)"},
    {"isgpuarray", isgpuarray, {1, 1}, 1,
     .help = "tf = isgpuarray(A)\nWhether A comes of gpuArray.\n"
             "Example:\n  tf = isgpuarray(gpuArray(1:3))"},
    {"underlyingType", underlying_type, {1, 1}, 1,
     .help = "name = underlyingType(A)\nThe class of the elements.\n"
             "Example:\n  name = underlyingType(gpuArray(single(1)))"},
    {"gpuDevice", gpu_device, {0, 1}, 1, SN_EFFECT_STATE,
     .help = "d = gpuDevice\nThe GPU, or the CPU where there is none.\n"
             "Example:\n  if canUseGPU, device = gpuDevice, end"},
    {"gpuDeviceCount", gpu_device_count, {0, 1}, 1, SN_EFFECT_STATE,
     .help = "n = gpuDeviceCount\n1 if Sinter can use a GPU, and otherwise 0.\n"
             "Example:\n  n = gpuDeviceCount"},
    {"canUseGPU", can_use_gpu, {0, 0}, 1, SN_EFFECT_STATE,
     .help = "tf = canUseGPU\nWhether Sinter can use a GPU.\n"
             "Example:\n  tf = canUseGPU"},
    {"wait", wait_for, {1, 1}, 0, SN_EFFECT_STATE | SN_EFFECT_OUTPUT,
     .help = "wait(gpuDevice)\nFinishes all that was assigned since tic.\n"
             "Example:\n  if canUseGPU, wait(gpuDevice), end"},
};
// clang-format on
SN_BUILTIN_TABLE(gpu, builtins);
