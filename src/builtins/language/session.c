/* The terminal, and leaving. */
#include "vm/session.h"
#include "builtins/files/names.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

static SnStatus clear_terminal(SnCall *call) {
    FILE *output = call->runtime->output;
    if (!call->runtime->capture && isatty(fileno(output))) {
        fputs("\033[H\033[2J", output);
    }
    return SN_OK;
}

/* For the line that opens many scripts, and asks for what is already so. */
static SnStatus page_output(SnCall *call) {
    const char *given = sn_arg_text(call, 0);
    if (given && strcmp(given, "off") != 0) {
        return sn_fail_argument(call, 0, "'off': output is never paged");
    }
    return sn_status_of(call->cx, given);
}

static SnStatus show_progress(SnCall *call) {
    double fraction = 0;
    const char *message = NULL;
    if (call->nargin > 0) {
        SN_TRY(sn_arg_number(call, 0, &fraction));
        message = call->nargin > 1 ? sn_arg_text(call, 1) : "";
        SN_TRY(sn_status_of(call->cx, message));
    }
    const SnConsole *console = sn_console_of(call->runtime->vm);
    if (console->show_progress) {
        console->show_progress(console->data, fmin(fmax(fraction, 0), 1), message);
    }
    return SN_OK;
}

static SnStatus keep_diary(SnCall *call) {
    SnRuntime *runtime = call->runtime;
    char *name = sn_call_state(call, "diary", PATH_MAX);
    const char *word = call->nargin > 0 ? sn_arg_path(call, 0) : runtime->diary ? "off" : "on";
    SN_TRY(sn_status_of(call->cx, name ? word : NULL));
    if (runtime->diary) {
        fclose(runtime->diary);
        runtime->diary = NULL;
    }
    if (strcmp(word, "off") == 0) {
        return SN_OK;
    }
    if (strcmp(word, "on") != 0 || !*name) {
        snprintf(name, PATH_MAX, "%s", strcmp(word, "on") == 0 ? "diary" : word);
    }
    runtime->diary = fopen(name, "ae");
    if (!runtime->diary) {
        return sn_fail_file(call->cx, "write", name);
    }
    setvbuf(runtime->diary, NULL, _IONBF, 0); /* so that a failure is met at once */
    return SN_OK;
}

/* It unwinds as an interruption, which no `catch` stops. */
static SnStatus leave(SnCall *call) {
    int64_t code = 0;
    if (call->nargin > 0 && !sn_value_is_text(call->args[0])) {
        SN_TRY(sn_arg_integer(call, 0, &code));
    }
    SnVm *vm = call->runtime->vm;
    vm->is_exiting = true;
    vm->exit_code = (int)(code & UINT8_MAX);
    atomic_store(&call->cx->interrupted, true);
    return sn_check_interrupt(call->cx);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"clc", clear_terminal, {0, 0}, 0, SN_EFFECT_OUTPUT,
     .help = "clc\nClears the terminal, if the output goes to one.\n"
             "Example:\n  clc"},
    {"diary", keep_diary, {0, 1}, 0, SN_EFFECT_OUTPUT,
     .help = "diary(file)\ndiary on\ndiary off\n"
             "Appends a copy of the standard output to a file, which is at first named diary.\n"
             "Example:\n  diary('log.txt');\n  disp(1);\n  diary off"},
    {"more", page_output, {1, 1}, 0, SN_EFFECT_STATE,
     .help = "more off\nTurns off paging, which is never on.\n"
             "Example:\n  more off"},
    {"sinter_draw_bar", show_progress, {0, 2}, 0, SN_EFFECT_STATE,
     .help = "sinter_draw_bar(fraction, message)\nDraws the progress bar, or without them closes it."},
    {"exit", leave, {0, 2}, 0, SN_EFFECT_OUTPUT,
     .help = "exit\nexit(code)\nEnds the run, with an exit code of 0 unless one is given.\n"
             "Example:\n  exit(0)"},
    {"quit", leave, {0, 2}, 0, SN_EFFECT_OUTPUT,
     .help = "quit\nquit(code)\nThe same as exit.\n"
             "Example:\n  quit(0)"},
};
// clang-format on
SN_BUILTIN_TABLE(session, builtins);
