/* Printing and reading, through the console if there is one. */
#include "vm/session.h"

#include <errno.h>
#include <string.h>

SnSession *sn_session_of(SnVm *vm) {
    vm->session = vm->session ? vm->session : SN_NEW(vm->runtime.cx, SnSession);
    return vm->session;
}

const SnConsole *sn_console_of(const SnVm *vm) {
    static const SnConsole none = {0};
    return vm->session ? &vm->session->console : &none;
}

static SnStatus status_of_console(SnContext *cx, SnStatus status) {
    if (status == SN_INTERRUPTED) {
        atomic_store(&cx->interrupted, true);
        return sn_check_interrupt(cx);
    }
    return status;
}

SnStatus sn_vm_print(SnVm *vm, FILE *stream, const char *text, size_t length) {
    SnContext *cx = vm->runtime.cx;
    const SnConsole *console = sn_console_of(vm);
    bool is_output = stream == vm->runtime.output;
    if (!is_output) {
        fflush(vm->runtime.output); /* where both go to one place, they must arrive in order */
    }
    if (console->print) {
        return status_of_console(cx, console->print(console->data, stream, text, length));
    }
    if (fwrite(text, 1, length, stream) == length || !is_output) {
        return SN_OK;
    }
    SN_TRY(sn_check_interrupt(cx));
    return sn_fail(cx, "Sinter:output", "Cannot write the output: %s.", strerror(errno));
}

static SnStatus read_standard_input(SnContext *cx, const char **line) {
    SnText *text = sn_text_scratch(cx);
    SN_TRY(sn_status_of(cx, text));
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n') {
        sn_text_append(text, &(char){(char)byte}, byte != '\r');
    }
    clearerr(stdin);
    *line = byte == EOF && text->length == 0 ? NULL : sn_text_string(text);
    SN_TRY(sn_check_interrupt(cx));
    return sn_text_status(cx, text);
}

SnStatus sn_vm_read_line(SnVm *vm, const char *prompt, const char **line) {
    SnContext *cx = vm->runtime.cx;
    const SnConsole *console = sn_console_of(vm);
    if (!console->read_line) {
        SN_TRY(sn_runtime_write(&vm->runtime,
                                &(SnText){.bytes = (char *)prompt, .length = strlen(prompt)}));
        fflush(vm->runtime.output);
        return read_standard_input(cx, line);
    }
    const char *typed = NULL;
    SN_TRY(status_of_console(cx, console->read_line(console->data, prompt, &typed)));
    *line = typed ? sn_scratch_printf(cx, "%s", typed) : NULL;
    return typed ? sn_status_of(cx, *line) : SN_OK;
}
