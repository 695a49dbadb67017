#include "base/library.h"

#include <string.h>

void *sn_library_load(SnContext *cx, const SnLibrary *library, void *table) {
    (void)table;
    sn_explain(cx, "missing on WebAssembly: %.*s", (int)strcspn(library->title, ","),
               library->title);
    sn_fail(cx, SN_NATIVE_ONLY, "%s is a native library, which WebAssembly cannot load.",
            library->title);
    return NULL;
}
