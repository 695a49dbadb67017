/* Scripts, through the lexer, the parser and the compiler. Nothing is run. */
#include "rig.h"

static void compile(SnVm *vm, SnRoutine *routine) {
    if (sn_routine_load(vm, routine, false) == SN_OK) {
        for (size_t i = 0; i < routine->nested.count; i++) {
            compile(vm, routine->nested.items[i].routine);
        }
    }
}

void fuzz(SnVm *vm, const SnText *input) {
    SnContext *cx = vm->runtime.cx;
    SnText text = {0};
    sn_text_append(&text, input->bytes, input->length);
    SnUnit *unit =
        sn_source_normalize(cx, "input", &text) == SN_OK ? sn_unit_new(cx, NULL, &text) : NULL;
    sn_text_free(&text);
    if (unit && sn_unit_parse(cx, unit) == SN_OK) {
        compile(vm, &unit->script);
        for (size_t i = 0; i < unit->local_count; i++) {
            compile(vm, unit->locals[i].routine);
        }
    }
    sn_unit_release(cx, unit);
}
