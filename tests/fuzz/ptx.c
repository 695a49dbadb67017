/* PTX, read and then rewritten for known arguments. */
#include "ptx/ptx.h"
#include "rig.h"

static void rewrite(SnContext *cx, const SnPtxKernel *kernel, bool is_behind_pointer) {
    static const char known[64] = {1, 2, 3};
    size_t count = kernel->parameter_sizes.count;
    SnPtxConstant *constants = sn_scratch(cx, count, sizeof *constants);
    SnText *text = sn_text_scratch(cx);
    if (!constants || !text) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        size_t size = is_behind_pointer ? sizeof known : kernel->parameter_sizes.items[i];
        constants[i] = (SnPtxConstant){known, SN_MIN(size, sizeof known), is_behind_pointer};
    }
    sn_ptx_key(kernel, constants, text);
    sn_ptx_rewrite(kernel, constants, text);
}

void fuzz(SnVm *vm, const SnText *input) {
    SnContext *cx = vm->runtime.cx;
    SnPtxKernel kernel = {0};
    const char *name = input->length % 2 ? "shift" : NULL;
    if (sn_ptx_read(cx, sn_text_string(input), name, &kernel) == SN_OK) {
        rewrite(cx, &kernel, false);
        rewrite(cx, &kernel, true);
    }
    sn_ptx_free(&kernel);
}
