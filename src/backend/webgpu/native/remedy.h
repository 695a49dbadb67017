/* What to tell a user who lacks wgpu-native. */
#ifndef SN_BACKEND_WEBGPU_NATIVE_REMEDY_H
#define SN_BACKEND_WEBGPU_NATIVE_REMEDY_H

#define SN_WGPU_REMEDY                                                                \
    "Unpack release 27 from github.com/gfx-rs/wgpu-native, or install conda-forge's " \
    "wgpu-native=27"

#endif
