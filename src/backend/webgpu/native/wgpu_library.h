/* The functions of wgpu-native that are used. The library loads on first use. */
#ifndef SN_BACKEND_WEBGPU_NATIVE_WGPU_LIBRARY_H
#define SN_BACKEND_WEBGPU_NATIVE_WGPU_LIBRARY_H

#include "base/context.h"

#include <wgpu.h>

#define SN_WGPU_FUNCTIONS(X)                \
    X(CreateInstance)                       \
    X(InstanceRequestAdapter)               \
    X(InstanceRelease)                      \
    X(AdapterGetInfo)                       \
    X(AdapterInfoFreeMembers)               \
    X(AdapterGetLimits)                     \
    X(AdapterHasFeature)                    \
    X(AdapterRequestDevice)                 \
    X(AdapterRelease)                       \
    X(DeviceGetQueue)                       \
    X(DeviceCreateBuffer)                   \
    X(DeviceCreateShaderModule)             \
    X(DeviceCreateBindGroupLayout)          \
    X(DeviceCreatePipelineLayout)           \
    X(DeviceCreateComputePipeline)          \
    X(DeviceCreateBindGroup)                \
    X(DeviceCreateCommandEncoder)           \
    X(DevicePoll)                           \
    X(DeviceRelease)                        \
    X(QueueSubmit)                          \
    X(QueueWriteBuffer)                     \
    X(QueueRelease)                         \
    X(BufferMapAsync)                       \
    X(BufferGetConstMappedRange)            \
    X(BufferUnmap)                          \
    X(BufferRelease)                        \
    X(ShaderModuleRelease)                  \
    X(BindGroupLayoutRelease)               \
    X(PipelineLayoutRelease)                \
    X(ComputePipelineRelease)               \
    X(BindGroupRelease)                     \
    X(CommandEncoderBeginComputePass)       \
    X(CommandEncoderCopyBufferToBuffer)     \
    X(CommandEncoderClearBuffer)            \
    X(CommandEncoderFinish)                 \
    X(CommandEncoderRelease)                \
    X(CommandBufferRelease)                 \
    X(ComputePassEncoderSetPipeline)        \
    X(ComputePassEncoderSetBindGroup)       \
    X(ComputePassEncoderDispatchWorkgroups) \
    X(ComputePassEncoderEnd)                \
    X(ComputePassEncoderRelease)

typedef struct SnWgpu {
#define X(name) __typeof__(wgpu##name) *(name);
    SN_WGPU_FUNCTIONS(X)
#undef X
} SnWgpu;

SnStatus sn_wgpu_load(SnContext *cx, SnWgpu *wgpu);

#endif
