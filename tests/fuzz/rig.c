#include "rig.h"

#include "api/interpreter.h"

#include <string.h>

static SnVm *shared_vm(void) {
    static SnContext *context;
    static SnInterpreter *interpreter;
    SnOptions options = {SN_DEVICE_CPU, .threads = 1, .eager = true};
    if (!interpreter && (sn_context_open(&options, &context) != SN_OK ||
                         sn_interpreter_open(context, stdout, &interpreter) != SN_OK ||
                         sn_interpreter_run_text(interpreter, "warning off", 0) != SN_OK)) {
        abort();
    }
    return interpreter->vm;
}

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    SnVm *vm = shared_vm();
    SnContext *cx = vm->runtime.cx;
    SnScope scope = sn_scope_open(cx);
    SnText input = {0};
    sn_text_append(&input, bytes, size);
    fuzz(vm, &input);
    sn_text_free(&input);
    sn_scope_close(cx, scope);
    sn_error_clear(cx);
    return 0;
}

void call_on_texts(SnVm *vm, const char *function, const char *first, const char *second) {
    SnContext *cx = vm->runtime.cx;
    SnValue *slots = sn_value_slots(cx, 4);
    if (!slots || sn_vm_evaluate(vm, &vm->base, function, &slots[0], 1) != SN_OK) {
        abort();
    }
    if (sn_value_from_text(cx, first, &slots[1]) == SN_OK &&
        sn_value_from_text(cx, second, &slots[2]) == SN_OK) {
        sn_vm_call(vm, slots[0], &slots[1], 2, &slots[3], 1);
    }
    sn_vm_leave_all_tries(vm);
    sn_error_clear(cx);
}

void write_file(const char *path, const SnText *contents) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(sn_text_string(contents), 1, contents->length, file) != contents->length ||
        fclose(file) != 0) {
        abort();
    }
}
