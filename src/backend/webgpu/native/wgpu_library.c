#include "backend/webgpu/native/wgpu_library.h"

#include "backend/webgpu/native/remedy.h"
#include "base/library.h"

SnStatus sn_wgpu_load(SnContext *cx, SnWgpu *wgpu) {
    static const SnSymbol symbols[] = {
#define X(name) {"wgpu" #name, offsetof(SnWgpu, name)},
        SN_WGPU_FUNCTIONS(X)
#undef X
    };
    /* The one that the build found comes first, since it is sure to match the headers. */
    static const char *const files[] = {SN_WGPU_LIBRARY, "libwgpu_native.so", NULL};
    static const SnLibrary library = {"wgpu-native 27, which the webgpu device needs,",
                                      SN_WGPU_REMEDY ", and put its lib folder in LD_LIBRARY_PATH.",
                                      files, symbols, SN_COUNT_OF(symbols)};
    return sn_status_of(cx, sn_library_load(cx, &library, wgpu));
}
