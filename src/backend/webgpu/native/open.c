/* Finds an adapter, and opens it with all that it has. wgpu-native answers requests at once. */
#include "backend/webgpu/native/state.h"
#include "base/memory.h"

static const WGPUFeatureName double_features[] = {(WGPUFeatureName)WGPUNativeFeature_ShaderF64,
                                                  (WGPUFeatureName)WGPUNativeFeature_ShaderInt64};

static void complain(SnAdapter *adapter, WGPUStringView message) {
    if (!adapter->complaint[0]) {
        snprintf(adapter->complaint, sizeof adapter->complaint, "%.*s ", (int)message.length,
                 message.data ? message.data : "");
    }
}

static void take_adapter(WGPURequestAdapterStatus status, WGPUAdapter found, WGPUStringView message,
                         void *owner, void *unused) {
    (void)status, (void)message, (void)unused;
    ((SnAdapter *)owner)->adapter = found;
}

static void take_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                        void *owner, void *unused) {
    (void)unused;
    ((SnAdapter *)owner)->device = device;
    if (status != WGPURequestDeviceStatus_Success) {
        complain(owner, message);
    }
}

static void note_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                       void *owner, void *unused) {
    (void)device, (void)type, (void)unused;
    complain(owner, message);
}

static void note_loss(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                      void *owner, void *unused) {
    (void)device, (void)reason, (void)unused;
    ((SnAdapter *)owner)->is_lost = true;
    complain(owner, message);
}

/* Left to itself it would fall back to OpenGL. */
static SnStatus find_adapter(SnAdapter *adapter) {
    const SnWgpu *wgpu = &adapter->wgpu;
    WGPUInstanceExtras extras = {.chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
                                 .backends = WGPUInstanceBackend_Primary,
                                 .flags = WGPUInstanceFlag_DiscardHalLabels};
    adapter->instance =
        wgpu->CreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
    WGPURequestAdapterOptions options = {.powerPreference = WGPUPowerPreference_HighPerformance};
    WGPURequestAdapterCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = take_adapter, .userdata1 = adapter};
    if (adapter->instance) {
        wgpu->InstanceRequestAdapter(adapter->instance, &options, answer);
    }
    return adapter->adapter
               ? SN_OK
               : sn_fail_device(
                     adapter->cx,
                     "No GPU was found for the webgpu device. Install libvulkan1 and your GPU's "
                     "Vulkan driver: mesa-vulkan-drivers has AMD's and Intel's.");
}

static void read_facts(const SnAdapter *adapter, const WGPULimits *limits, SnAdapterFacts *facts) {
    const SnWgpu *wgpu = &adapter->wgpu;
    WGPUAdapterInfo info = {0};
    wgpu->AdapterGetInfo(adapter->adapter, &info);
    *facts = (SnAdapterFacts){.buffer_bytes = (double)limits->maxBufferSize,
                              .binding_bytes = (double)limits->maxStorageBufferBindingSize,
                              .storage_buffers = limits->maxStorageBuffersPerShaderStage,
                              .workgroups = limits->maxComputeWorkgroupsPerDimension,
                              .workgroup_bytes = limits->maxComputeWorkgroupStorageSize,
                              .has_doubles =
                                  wgpu->AdapterHasFeature(adapter->adapter, double_features[0]) &&
                                  wgpu->AdapterHasFeature(adapter->adapter, double_features[1]),
                              .is_software = info.adapterType == WGPUAdapterType_CPU};
    snprintf(facts->name, sizeof facts->name, "%.*s", (int)info.device.length,
             info.device.data ? info.device.data : "");
    wgpu->AdapterInfoFreeMembers(info);
}

static SnStatus start(SnAdapter *adapter, SnAdapterFacts *facts) {
    const SnWgpu *wgpu = &adapter->wgpu;
    SN_TRY(sn_wgpu_load(adapter->cx, &adapter->wgpu));
    SN_TRY(find_adapter(adapter));
    WGPULimits limits = {0};
    wgpu->AdapterGetLimits(adapter->adapter, &limits);
    read_facts(adapter, &limits, facts);
    WGPUDeviceDescriptor wanted = {
        .requiredFeatureCount = facts->has_doubles ? SN_COUNT_OF(double_features) : 0,
        .requiredFeatures = double_features,
        .requiredLimits = &limits,
        .deviceLostCallbackInfo = {.mode = WGPUCallbackMode_AllowSpontaneous,
                                   .callback = note_loss,
                                   .userdata1 = adapter},
        .uncapturedErrorCallbackInfo = {.callback = note_error, .userdata1 = adapter}};
    WGPURequestDeviceCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = take_device, .userdata1 = adapter};
    wgpu->AdapterRequestDevice(adapter->adapter, &wanted, answer);
    SN_TRY(sn_adapter_status(adapter));
    adapter->queue = wgpu->DeviceGetQueue(adapter->device);
    return SN_OK;
}

SnAdapter *sn_adapter_open(SnContext *cx, SnAdapterFacts *facts) {
    SnAdapter *adapter = SN_NEW(cx, SnAdapter);
    if (!adapter) {
        return NULL;
    }
    adapter->cx = cx;
    if (start(adapter, facts) != SN_OK) {
        sn_adapter_close(adapter);
        return NULL;
    }
    return adapter;
}

void sn_adapter_close(SnAdapter *adapter) {
    const SnWgpu *wgpu = &adapter->wgpu;
    if (adapter->staging) {
        wgpu->BufferRelease(adapter->staging);
    }
    if (adapter->queue) {
        wgpu->QueueRelease(adapter->queue);
        wgpu->DeviceRelease(adapter->device);
    }
    if (adapter->adapter) {
        wgpu->AdapterRelease(adapter->adapter);
    }
    if (adapter->instance) {
        wgpu->InstanceRelease(adapter->instance);
    }
    free(adapter);
}
