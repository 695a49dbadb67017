/* Stands for the whole back end in a build that had no webgpu.h. */
#include "backend/webgpu/native/remedy.h"
#include "backend/webgpu/webgpu.h"

SnDevice *sn_webgpu_open(SnContext *cx) {
    sn_fail_device(
        cx,
        "This Sinter was built without the headers that the webgpu device needs. " SN_WGPU_REMEDY
        ", and build again with WGPU_ROOT set to its folder.");
    return NULL;
}
