/* Compiles kernels and scalar code to WebAssembly modules, which the host links to this one. */
#ifndef SN_BACKEND_WASM_WASM_H
#define SN_BACKEND_WASM_WASM_H

#include "device/device.h"

extern const SnBackend sn_wasm_backend;

/* Gives the device its `compiler_state`. */
SnStatus sn_wasm_start(SnDevice *device);

#endif
