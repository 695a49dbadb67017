/* `keyboard`, and the commands for a run that has stopped. */
#include "builtins/arguments.h"
#include "vm/session.h"

#include <string.h>

static SnStatus keyboard(SnCall *call) {
    return sn_vm_stop(call->runtime->vm);
}

/* NULL is a failure. */
static SnStop *current_stop(SnCall *call) {
    const SnSession *session = call->runtime->vm->session;
    if (!session || !session->stop) {
        sn_fail(call->cx, "MATLAB:dbOnlyInDebugMode",
                "'%s' works only while a run is stopped, at the prompt K>>.", call->builtin->name);
    }
    return session ? session->stop : NULL;
}

static SnStatus resume(SnCall *call) {
    int all = false;
    SN_TRY(SN_ARG_OPTIONS(call, 0, {"all", &all, true}));
    SnStop *stop = current_stop(call);
    SN_TRY(sn_status_of(call->cx, stop));
    for (; stop; stop = all ? stop->outer : NULL) {
        stop->outcome = (SnStopOutcome)call->builtin->variant;
    }
    return SN_OK;
}

/* In `dbup 2` the number is text. */
static SnStatus read_levels(SnCall *call, int64_t *levels) {
    if (!sn_arg_is_text(call, 0)) {
        return call->nargin > 0 ? sn_arg_count(call, 0, levels) : SN_OK;
    }
    const char *text = sn_arg_text(call, 0);
    SN_TRY(sn_status_of(call->cx, text));
    char *end = NULL;
    *levels = strtol(text, &end, 10);
    return end != text && !*end && *levels >= 0 ? SN_OK : sn_fail_argument(call, 0, "a count");
}

static SnStatus move(SnCall *call) {
    int64_t levels = 1;
    SN_TRY(read_levels(call, &levels));
    SnStop *stop = current_stop(call);
    return stop ? sn_stop_move(stop, levels * call->builtin->variant) : SN_ERROR;
}

static SnStatus stop_level(SnCall *call) {
    const SnSession *session = call->runtime->vm->session;
    return sn_return_number(call, 0, session && session->stop ? session->stop->level + 1 : 0);
}

static SnStatus set_condition(SnCall *call) {
    bool stops = call->builtin->variant;
    int last = sn_arg_is_word(call, 0, "if");
    bool is_understood =
        sn_arg_is_word(call, last, "error") || (!stops && !last && sn_arg_is_word(call, 0, "all"));
    if (!is_understood || call->nargin != last + 1) {
        return sn_fail(
            call->cx, "Sinter:unsupported",
            "Only '%s if error' is supported. To stop at a line, write 'keyboard' there.",
            call->builtin->name);
    }
    return sn_vm_set_stop_on_error(call->runtime->vm, stops);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"keyboard", keyboard, {0, 0}, 0,
     SN_EFFECT_OUTPUT | SN_EFFECT_STATE | SN_EFFECT_WORKSPACE | SN_EFFECT_CALLS | SN_EFFECT_SEARCH,
     .help = "keyboard\nStops, and runs what is typed at the prompt K>> in this workspace, until "
             "dbcont or dbquit. It is an error without a terminal.\n"
             "Example:\n  residual = 1e-9;\n  if residual > 1, keyboard, end"},
    {"dbstop", set_condition, {1, SN_MANY}, 0, SN_EFFECT_STATE | SN_EFFECT_WORKSPACE,
     .variant = true,
     .help = "dbstop if error\nMakes an error that nothing catches stop where it happens, as "
             "keyboard does. Functions then keep all their variables, so less fuses. Without a "
             "terminal an error still ends the run.\n"
             "Example:\n  dbstop if error"},
    {"dbclear", set_condition, {1, SN_MANY}, 0, SN_EFFECT_STATE, .variant = false,
     .help = "dbclear if error\ndbclear all\nUndoes dbstop.\nExample:\n  dbclear all"},
    {"dbcont", resume, {0, 0}, 0, SN_EFFECT_STATE, .variant = SN_STOP_CONTINUE,
     .help = "dbcont\nLets a stopped run go on. One that stopped at an error ends.\n"
             "Example:\n  dbcont"},
    {"dbquit", resume, {0, 1}, 0, SN_EFFECT_STATE, .variant = SN_STOP_QUIT,
     .help = "dbquit\ndbquit all\nEnds the run that stopped last, or all of them.\n"
             "Example:\n  dbquit"},
    {"dbup", move, {0, 1}, 0, SN_EFFECT_STATE | SN_EFFECT_OUTPUT, .variant = 1,
     .help = "dbup\ndbup n\nIn a stopped run, moves to the workspace of the caller.\n"
             "Example:\n  dbup"},
    {"dbdown", move, {0, 1}, 0, SN_EFFECT_STATE | SN_EFFECT_OUTPUT, .variant = -1,
     .help = "dbdown\ndbdown n\nUndoes dbup.\nExample:\n  dbdown"},
    {"sinter_stop_level", stop_level, {0, 0}, 1, SN_EFFECT_STATE,
     .help = "k = sinter_stop_level\nWhich frame of dbstack a stopped run is in, or else 0."},
};
// clang-format on
SN_BUILTIN_TABLE(debugging, builtins);
