/* A GPU through WebGPU: wgpu-native, or the browser's own. */
#ifndef SN_BACKEND_WEBGPU_WEBGPU_H
#define SN_BACKEND_WEBGPU_WEBGPU_H

#include "device/device.h"

SnDevice *sn_webgpu_open(SnContext *cx);

#endif
