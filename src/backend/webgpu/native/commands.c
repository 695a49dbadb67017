/* Buffers, shaders and commands, through webgpu.h. wgpu-native reports an error during the call
 * that caused it, and aborts if commands that had one are submitted. */
#include "backend/webgpu/native/state.h"
#include "base/memory.h"

#include <string.h>

enum {
    MOST_BINDINGS = 33,
    LEAST_STAGING_BYTES = 64 << 10
};

struct SnShader {
    WGPUComputePipeline pipeline;
    WGPUBindGroupLayout layout;
    uint32_t binding_count;
};

/* Fails if the last calls had an error, which left the device as it was. */
static SnStatus recover(SnAdapter *adapter) {
    SnStatus status = sn_adapter_status(adapter);
    if (!adapter->is_lost) {
        adapter->complaint[0] = '\0';
    }
    return status;
}

static WGPUBuffer new_buffer(SnAdapter *adapter, size_t bytes, WGPUBufferUsage usage) {
    if (sn_adapter_status(adapter) != SN_OK) {
        return NULL;
    }
    WGPUBufferDescriptor wanted = {.usage = usage | WGPUBufferUsage_CopyDst, .size = bytes};
    WGPUBuffer buffer = adapter->wgpu.DeviceCreateBuffer(adapter->device, &wanted);
    if (recover(adapter) == SN_OK) {
        return buffer;
    }
    adapter->wgpu.BufferRelease(buffer);
    if (!adapter->is_lost) {
        sn_fail_memory(adapter->cx);
    }
    return NULL;
}

SnStorage *sn_adapter_allocate(SnAdapter *adapter, size_t bytes) {
    return (SnStorage *)new_buffer(adapter, bytes,
                                   WGPUBufferUsage_Storage | WGPUBufferUsage_Uniform |
                                       WGPUBufferUsage_CopySrc);
}

void sn_adapter_release(SnAdapter *adapter, SnStorage *storage) {
    adapter->wgpu.BufferRelease((WGPUBuffer)storage);
}

static WGPUBindGroupLayout describe_bindings(SnAdapter *adapter, const SnShaderLayout *layout) {
    WGPUBindGroupLayoutEntry entries[MOST_BINDINGS] = {
        {.visibility = WGPUShaderStage_Compute, .buffer.type = WGPUBufferBindingType_Uniform}};
    for (uint32_t i = 0; i < layout->buffer_count; i++) {
        entries[i + 1] = entries[0];
        entries[i + 1].binding = i + 1;
        entries[i + 1].buffer.type = layout->written >> i & 1
                                         ? WGPUBufferBindingType_Storage
                                         : WGPUBufferBindingType_ReadOnlyStorage;
    }
    WGPUBindGroupLayoutDescriptor wanted = {.entryCount = layout->buffer_count + 1,
                                            .entries = entries};
    return adapter->wgpu.DeviceCreateBindGroupLayout(adapter->device, &wanted);
}

SnShader *sn_adapter_compile(SnAdapter *adapter, const char *wgsl, const SnShaderLayout *layout) {
    const SnWgpu *wgpu = &adapter->wgpu;
    SnShader *shader = sn_adapter_status(adapter) == SN_OK ? SN_NEW(adapter->cx, SnShader) : NULL;
    if (!shader) {
        return NULL;
    }
    shader->binding_count = layout->buffer_count + 1;
    shader->layout = describe_bindings(adapter, layout);
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL,
                                   .code = {wgsl, WGPU_STRLEN}};
    WGPUShaderModuleDescriptor module = {.nextInChain = &source.chain};
    WGPUPipelineLayoutDescriptor groups = {.bindGroupLayoutCount = 1,
                                           .bindGroupLayouts = &shader->layout};
    WGPUComputePipelineDescriptor pipeline = {
        .layout = wgpu->DeviceCreatePipelineLayout(adapter->device, &groups),
        .compute = {.module = wgpu->DeviceCreateShaderModule(adapter->device, &module),
                    .entryPoint = {"main", WGPU_STRLEN}}};
    shader->pipeline = wgpu->DeviceCreateComputePipeline(adapter->device, &pipeline);
    wgpu->ShaderModuleRelease(pipeline.compute.module);
    wgpu->PipelineLayoutRelease(pipeline.layout);
    if (recover(adapter) != SN_OK) {
        sn_adapter_discard(adapter, shader);
        return NULL;
    }
    return shader;
}

void sn_adapter_discard(SnAdapter *adapter, SnShader *shader) {
    adapter->wgpu.ComputePipelineRelease(shader->pipeline);
    adapter->wgpu.BindGroupLayoutRelease(shader->layout);
    free(shader);
}

/* The encoder, outside any pass. */
static WGPUCommandEncoder encoder_of(SnAdapter *adapter) {
    if (adapter->pass) {
        adapter->wgpu.ComputePassEncoderEnd(adapter->pass);
        adapter->wgpu.ComputePassEncoderRelease(adapter->pass);
        adapter->pass = NULL;
    }
    if (!adapter->encoder) {
        adapter->encoder = adapter->wgpu.DeviceCreateCommandEncoder(adapter->device, NULL);
    }
    return adapter->encoder;
}

void sn_adapter_dispatch(SnAdapter *adapter, const SnShader *shader, const SnRegion *bindings,
                         const uint32_t groups[3]) {
    const SnWgpu *wgpu = &adapter->wgpu;
    WGPUBindGroupEntry entries[MOST_BINDINGS];
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        entries[i] = (WGPUBindGroupEntry){.binding = i,
                                          .buffer = (WGPUBuffer)bindings[i].storage,
                                          .offset = bindings[i].offset,
                                          .size = bindings[i].bytes};
    }
    WGPUBindGroupDescriptor wanted = {
        .layout = shader->layout, .entryCount = shader->binding_count, .entries = entries};
    WGPUBindGroup bound = wgpu->DeviceCreateBindGroup(adapter->device, &wanted);
    if (!adapter->pass) {
        adapter->pass = wgpu->CommandEncoderBeginComputePass(encoder_of(adapter), NULL);
    }
    wgpu->ComputePassEncoderSetPipeline(adapter->pass, shader->pipeline);
    wgpu->ComputePassEncoderSetBindGroup(adapter->pass, 0, bound, 0, NULL);
    wgpu->ComputePassEncoderDispatchWorkgroups(adapter->pass, groups[0], groups[1], groups[2]);
    wgpu->BindGroupRelease(bound);
}

void sn_adapter_copy(SnAdapter *adapter, const SnRegion *to, const SnRegion *from) {
    adapter->wgpu.CommandEncoderCopyBufferToBuffer(encoder_of(adapter), (WGPUBuffer)from->storage,
                                                   from->offset, (WGPUBuffer)to->storage,
                                                   to->offset, to->bytes);
}

void sn_adapter_clear(SnAdapter *adapter, const SnRegion *region) {
    adapter->wgpu.CommandEncoderClearBuffer(encoder_of(adapter), (WGPUBuffer)region->storage,
                                            region->offset, region->bytes);
}

SnStatus sn_adapter_submit(SnAdapter *adapter) {
    const SnWgpu *wgpu = &adapter->wgpu;
    WGPUCommandBuffer commands = wgpu->CommandEncoderFinish(encoder_of(adapter), NULL);
    if (!adapter->complaint[0]) {
        wgpu->QueueSubmit(adapter->queue, 1, &commands);
    }
    wgpu->CommandBufferRelease(commands);
    wgpu->CommandEncoderRelease(adapter->encoder);
    adapter->encoder = NULL;
    return sn_adapter_status(adapter);
}

void sn_adapter_write(SnAdapter *adapter, const SnRegion *to, const void *host) {
    adapter->wgpu.QueueWriteBuffer(adapter->queue, (WGPUBuffer)to->storage, to->offset, host,
                                   to->bytes);
}

SnStatus sn_adapter_wait(SnAdapter *adapter) {
    if (!adapter->is_lost) {
        adapter->wgpu.DevicePoll(adapter->device, true, NULL);
    }
    return sn_adapter_status(adapter);
}

static SnStatus reserve_staging(SnAdapter *adapter, size_t bytes) {
    if (bytes <= adapter->staging_bytes) {
        return SN_OK;
    }
    bytes = SN_MAX(bytes, LEAST_STAGING_BYTES);
    WGPUBuffer larger = new_buffer(adapter, bytes, WGPUBufferUsage_MapRead);
    SN_TRY(sn_status_of(adapter->cx, larger));
    if (adapter->staging) {
        adapter->wgpu.BufferRelease(adapter->staging);
    }
    adapter->staging = larger;
    adapter->staging_bytes = bytes;
    return SN_OK;
}

static void note_mapping(WGPUMapAsyncStatus status, WGPUStringView message, void *outcome,
                         void *unused) {
    (void)message, (void)unused;
    *(WGPUMapAsyncStatus *)outcome = status;
}

SnStatus sn_adapter_read(SnAdapter *adapter, void *host, const SnRegion *from) {
    const SnWgpu *wgpu = &adapter->wgpu;
    size_t skipped = from->offset % 4;
    size_t bytes = (skipped + from->bytes + 3) / 4 * 4;
    SN_TRY(reserve_staging(adapter, bytes));
    sn_adapter_copy(adapter, &(SnRegion){(SnStorage *)adapter->staging, 0, bytes},
                    &(SnRegion){from->storage, from->offset - skipped, bytes});
    SN_TRY(sn_adapter_submit(adapter));
    WGPUBufferMapCallbackInfo answer = {.mode = WGPUCallbackMode_AllowSpontaneous,
                                        .callback = note_mapping,
                                        .userdata1 = &adapter->mapping};
    adapter->mapping = WGPUMapAsyncStatus_Unknown;
    wgpu->BufferMapAsync(adapter->staging, WGPUMapMode_Read, 0, bytes, answer);
    SN_TRY(sn_adapter_wait(adapter));
    if (adapter->mapping != WGPUMapAsyncStatus_Success) {
        return sn_fail_device(adapter->cx, "WebGPU failed to read from the GPU.");
    }
    const char *mapped = wgpu->BufferGetConstMappedRange(adapter->staging, 0, bytes);
    memcpy(host, mapped + skipped, from->bytes);
    wgpu->BufferUnmap(adapter->staging);
    return SN_OK;
}
