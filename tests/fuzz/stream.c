/* Tensor streams, of known and of unknown length. */
#include "rig.h"

#include <sinter/stream.h>

static void read_all(SnContext *cx, const SnText *input, int64_t length) {
    FILE *file = fmemopen(input->bytes, input->length, "rb");
    if (!file) {
        return;
    }
    SnSource source = sn_source_of_file(file);
    source.length = length;
    SnTensor *tensor = NULL;
    while (sn_stream_read(cx, &source, &tensor) == SN_OK && tensor) {
        sn_tensor_free(tensor);
    }
    fclose(file);
}

void fuzz(SnVm *vm, const SnText *input) {
    read_all(vm->runtime.cx, input, 0);
    read_all(vm->runtime.cx, input, (int64_t)input->length);
}
