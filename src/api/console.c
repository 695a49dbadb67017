/* Typed commands. */
#include "api/interpreter.h"
#include "vm/session.h"

#include <inttypes.h>
#include <string.h>

SnStatus sn_interpreter_attach_console(SnInterpreter *interpreter, const SnConsole *console) {
    SnSession *session = sn_session_of(interpreter->vm);
    if (session) {
        session->console = *console;
    }
    return sn_status_of(interpreter->cx, session);
}

bool sn_interpreter_needs_more(SnInterpreter *interpreter, const char *code) {
    SnText text = {0};
    sn_text_printf(&text, "%s%s", code, *code && code[strlen(code) - 1] == '\n' ? "" : "\n");
    bool needs_more = sn_source_normalize(interpreter->cx, "", &text) == SN_OK &&
                      sn_parse_runs_out(interpreter->cx, sn_text_string(&text));
    sn_error_clear(interpreter->cx);
    sn_text_free(&text);
    return needs_more;
}

bool sn_interpreter_is_stopped(const SnInterpreter *interpreter) {
    const SnVm *vm = interpreter->vm;
    const SnStop *stop = vm->session ? vm->session->stop : NULL;
    return stop && stop->outcome == SN_STOP_WAITING && !vm->is_exiting;
}

/* Each has a name of its own, since its anonymous functions may fail long afterwards. */
static SnUnit *load_command(SnVm *vm, const char *code) {
    char name[32];
    snprintf(name, sizeof name, "<command %" PRId64 ">", ++vm->session->command_count);
    SnText text = {0};
    sn_text_append(&text, code, strlen(code));
    SnUnit *unit = sn_vm_load_text(vm, name, &text);
    SnUnit *even_if_faulty = sn_map_get(&vm->units, name, strlen(name));
    if (even_if_faulty) {
        even_if_faulty->is_typed = true;
    }
    if (unit) {
        unit->script.name = "prompt";
    }
    if (unit && (!sn_routine_is_script(unit->main) || sn_node_find(unit->tree, SN_NODE_CLASS))) {
        sn_fail(vm->runtime.cx, "MATLAB:m_illegal_function_definition",
                "A function or a class cannot be defined at the prompt. Save it in a file that has "
                "its name.");
        return NULL;
    }
    return unit;
}

static SnStatus run_command(SnVm *vm, const char *code) {
    SnContext *cx = vm->runtime.cx;
    SN_TRY(sn_status_of(cx, sn_session_of(vm)));
    sn_session_notice_edits(vm);
    SnUnit *unit = load_command(vm, code);
    return unit ? sn_vm_run_in(vm, unit, sn_vm_chosen_frame(vm)) : sn_status_of(cx, unit);
}

SnStatus sn_interpreter_run_command(SnInterpreter *interpreter, const char *code) {
    SnContext *cx = interpreter->cx;
    SnSite site = cx->site;
    bool is_at_stop = sn_interpreter_is_stopped(interpreter);
    interpreter->is_running &= !is_at_stop;
    SN_TRY(sn_interpreter_start_run(interpreter, SN_RUN_KEEP_VARIABLES));
    atomic_store(&cx->interrupted, false);
    SnScope scope = sn_scope_open(cx);
    SnStatus status = sn_interpreter_end_run(interpreter, run_command(interpreter->vm, code));
    if (is_at_stop) {
        interpreter->is_running = true;
        cx->site = site;
        sn_error_clear(cx);
    }
    return sn_scope_leave(cx, scope, status);
}
