/* Stopping, for `keyboard` and `dbstop if error`. The console runs commands from inside the stop.
 */
#include "tensor/engine.h"
#include "vm/exception.h"
#include "vm/frame.h"
#include "vm/session.h"

/* NULL above the outermost. */
static SnFrame *frame_at(const SnStop *stop, int64_t level) {
    for (SnFrame *frame = stop->frame; frame; frame = frame->caller) {
        if (sn_frame_is_in_file(frame) && level-- == 0) {
            return frame;
        }
    }
    return NULL;
}

SnFrame *sn_vm_chosen_frame(SnVm *vm) {
    const SnStop *stop = vm->session ? vm->session->stop : NULL;
    SnFrame *frame = stop ? frame_at(stop, stop->level) : NULL;
    return frame ? frame : &vm->base;
}

static SnStatus tell_place(const SnStop *stop, const char *opening, const char *advice) {
    SnVm *vm = stop->frame->vm;
    const SnFrame *frame = frame_at(stop, stop->level);
    SnText *text = sn_text_scratch(vm->runtime.cx);
    SN_TRY(sn_status_of(vm->runtime.cx, text));
    if (frame) {
        const SnRoutine *routine = frame->routine;
        sn_text_printf(text, "%s %s, at %s:%d.%s\n", opening,
                       routine->name ? routine->name : "an anonymous function", routine->unit->file,
                       sn_frame_place(frame)->node->line, advice);
    } else {
        sn_text_printf(text, "%s the base workspace.%s\n", opening, advice);
    }
    return sn_runtime_write(&vm->runtime, text);
}

SnStatus sn_stop_move(SnStop *stop, int64_t levels) {
    for (; levels > 0 && frame_at(stop, stop->level); levels--) {
        stop->level++;
    }
    stop->level = (int)SN_MAX(stop->level + SN_MIN(levels, 0), 0);
    return tell_place(stop, "In", "");
}

static void set_try_depth(SnVm *vm, int depth) {
    vm->try_depth = depth;
    sn_vm_choose_when_to_fail(vm);
}

/* Commands start outside any `try` or `evalc` that the stopped code is in. */
static SnStatus converse(SnVm *vm, SnStop *stop, const SnText *report) {
    SnContext *cx = vm->runtime.cx;
    SnSession *session = vm->session;
    SnText *capture = vm->runtime.capture;
    int try_depth = vm->try_depth;
    bool outlasted_interrupts = cx->outlasts_interrupts;
    vm->runtime.capture = NULL;
    set_try_depth(vm, 0);
    session->stop = stop;
    SnStatus status =
        report ? SN_OK
               : tell_place(stop, "Stopped in", " dbcont goes on, and dbquit ends the run.");
    if (status == SN_OK) {
        session->console.stop(session->console.data, report ? sn_text_string(report) : "");
    }
    session->stop = stop->outer;
    cx->outlasts_interrupts = outlasted_interrupts;
    set_try_depth(vm, try_depth);
    vm->runtime.capture = capture;
    return status;
}

static SnStatus quit(SnVm *vm) {
    vm->session->is_quitting = true;
    atomic_store(&vm->runtime.cx->interrupted, true);
    return sn_check_interrupt(vm->runtime.cx);
}

SnStatus sn_vm_stop(SnVm *vm) {
    if (!sn_console_of(vm)->stop) {
        return sn_fail(
            vm->runtime.cx, "Sinter:keyboard",
            "'keyboard' needs someone to type: run Sinter on a terminal, without -batch.");
    }
    SnStop stop = {.frame = vm->frame, .outer = vm->session->stop};
    SN_TRY(converse(vm, &stop, NULL));
    return stop.outcome == SN_STOP_CONTINUE && !vm->is_exiting ? SN_OK : quit(vm);
}

/* As in MATLAB, the run ends with the stop, even after `dbcont`. */
SnStatus sn_vm_stop_for_error(SnVm *vm, SnStatus status) {
    SnContext *cx = vm->runtime.cx;
    if (!sn_vm_stops_on_error(vm) || status == SN_INTERRUPTED || vm->try_depth > 0 ||
        !cx->error.is_traced || !sn_frame_is_in_file(vm->frame)) {
        return status;
    }
    SnScope scope = sn_scope_open(cx);
    SnText *report = sn_text_scratch(cx);
    if (!report || sn_exception_report(vm, vm->exception, report) != SN_OK) {
        return sn_scope_leave(cx, scope, SN_ERROR_MEMORY);
    }
    sn_value_store(cx, &vm->last_exception, sn_value_retain(vm->exception));
    sn_error_clear(cx);
    SnStop stop = {.frame = vm->frame, .outer = vm->session->stop};
    status = converse(vm, &stop, report);
    return sn_scope_leave(cx, scope, status == SN_OK ? quit(vm) : status);
}

static bool is_running(const SnVm *vm, const SnRoutine *routine) {
    const SnFrame *frame = vm->frame;
    while (frame && frame->routine != routine) {
        frame = frame->caller;
    }
    return frame != NULL;
}

/* Nested functions share variables by number, so their code has to stay as it is. */
static bool can_recompile(const SnVm *vm, const SnRoutine *routine) {
    return routine->node->kind == SN_NODE_FUNCTION && !routine->outer &&
           !routine->code->has_nested && !is_running(vm, routine);
}

static SnStatus recompile(SnVm *vm, SnUnit *unit) {
    for (SnRoutine **link = &unit->loaded; *link;) {
        SnRoutine *routine = *link;
        if (routine->keeps_variables || !can_recompile(vm, routine)) {
            link = &routine->next_loaded;
            continue;
        }
        *link = routine->next_loaded;
        SnMap persistents = routine->persistents;
        routine->persistents = (SnMap){0};
        sn_routine_unload(vm->runtime.cx, routine);
        routine->persistents = persistents;
        SN_TRY(sn_routine_load(vm, routine, true));
        link = &unit->loaded;
    }
    return SN_OK;
}

SnStatus sn_vm_set_stop_on_error(SnVm *vm, bool stops) {
    if (!sn_console_of(vm)->stop || stops == vm->session->stops_on_error) {
        return SN_OK;
    }
    SN_TRY(sn_engine_settle(vm->runtime.cx));
    vm->session->stops_on_error = stops;
    sn_vm_choose_when_to_fail(vm);
    /* Compiling may load more files, which moves the map's entries. */
    size_t count = vm->units.capacity;
    SnMapEntry *entries = sn_scratch(vm->runtime.cx, count, sizeof *entries);
    SN_TRY(sn_status_of(vm->runtime.cx, entries));
    memcpy(entries, vm->units.entries, count * sizeof *entries);
    for (size_t i = 0; stops && i < count; i++) {
        SnUnit *unit = entries[i].value;
        SN_TRY(unit && unit->file ? recompile(vm, unit) : SN_OK);
    }
    return SN_OK;
}
