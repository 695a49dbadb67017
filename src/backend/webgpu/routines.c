/* The shaders that are written by hand. */
#include "backend/webgpu/gpu.h"

static SnShader *compile(SnWebGpu *gpu, const SnRoutine *routine) {
    SnText source = {0};
    bool is_whole = false;
    sn_text_printf(&source, "%s\n", routine->definitions);
    sn_wgsl_append_file(&source, routine->file);
    SnShader *shader = sn_wgsl_link(gpu, &source, &is_whole) == SN_OK
                           ? sn_adapter_compile(gpu->adapter, source.bytes, &routine->layout)
                           : NULL;
    sn_text_free(&source);
    return shader;
}

static SnShader *find(SnWebGpu *gpu, const SnRoutine *routine, const SnText *key) {
    SnShader *shader = sn_map_get(&gpu->shaders, key->bytes, key->length);
    if (shader) {
        return shader;
    }
    shader = compile(gpu, routine);
    SnMapEntry *entry =
        shader ? sn_map_entry(gpu->device.cx, &gpu->shaders, key->bytes, key->length) : NULL;
    if (entry) {
        return entry->value = shader;
    }
    if (shader) {
        sn_adapter_discard(gpu->adapter, shader);
    }
    return NULL;
}

SnStatus sn_routine_run(SnWebGpu *gpu, const SnRoutine *routine, SnDispatch dispatch) {
    SnText key = {0};
    sn_text_printf(&key, "%s %s", routine->file, routine->definitions);
    dispatch.shader =
        sn_text_status(gpu->device.cx, &key) == SN_OK ? find(gpu, routine, &key) : NULL;
    sn_text_free(&key);
    SN_TRY(sn_status_of(gpu->device.cx, dispatch.shader));
    dispatch.buffer_count = (int)routine->layout.buffer_count;
    if (dispatch.groups[0] == 0) {
        sn_dispatch_cover(&dispatch, SN_WORKGROUP_BITS);
    }
    return sn_queue_dispatch(gpu, &dispatch);
}

void sn_routines_forget(SnWebGpu *gpu) {
    for (size_t i = 0; i < gpu->shaders.capacity; i++) {
        if (gpu->shaders.entries[i].value) {
            sn_adapter_discard(gpu->adapter, gpu->shaders.entries[i].value);
        }
    }
    sn_map_free(&gpu->shaders);
}
