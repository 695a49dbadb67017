/* The process: its environment, its input, and the programs that it starts. */
#include "builtins/files/names.h"
#include "vm/session.h"
#include "vm/vm.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SIGNALLED = 128 /* a shell adds this to the number of a signal that ends a program */
};

static SnStatus get_variable(SnCall *call) {
    const char *name = sn_arg_system_text(call, 0);
    SN_TRY(sn_status_of(call->cx, name));
    const char *value = getenv(name);
    return sn_return_text(call, 0, value ? value : "");
}

static SnStatus has_variable(SnCall *call) {
    const char *name = sn_arg_system_text(call, 0);
    SN_TRY(sn_status_of(call->cx, name));
    return sn_return_logical(call, 0, getenv(name) != NULL);
}

static SnStatus set_variable(SnCall *call) {
    const char *name = sn_arg_system_text(call, 0);
    const char *value = name && call->nargin > 1 ? sn_arg_system_text(call, 1) : "";
    SN_TRY(sn_status_of(call->cx, name ? value : NULL));
    return setenv(name, value, true) == 0 ? SN_OK : sn_fail_file(call->cx, "set", name);
}

static SnStatus unset_variable(SnCall *call) {
    const char *name = sn_arg_system_text(call, 0);
    SN_TRY(sn_status_of(call->cx, name));
    return unsetenv(name) == 0 ? SN_OK : sn_fail_file(call->cx, "unset", name);
}

typedef struct Child {
    char **words;
    bool is_echoed;
    SnText *output; /* NULL unless it is kept */
    pid_t process;
    int exit_code;
} Child;

/* Both output streams go to `descriptor`. On failure errno tells why. */
static bool start_child(Child *child, int descriptor) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error == 0) {
        error = posix_spawn_file_actions_adddup2(&actions, descriptor, STDOUT_FILENO);
        if (error == 0) {
            error = posix_spawn_file_actions_adddup2(&actions, descriptor, STDERR_FILENO);
        }
        if (error == 0) {
            error = posix_spawnp(&child->process, child->words[0], &actions, NULL, child->words,
                                 environ);
        }
        posix_spawn_file_actions_destroy(&actions);
    }
    errno = error;
    return error == 0;
}

static SnStatus relay_output(SnRuntime *runtime, Child *child, int descriptor) {
    char chunk[16 * 1024];
    for (ssize_t length = 0; (length = read(descriptor, chunk, sizeof chunk)) != 0;) {
        if (length < 0 && errno != EINTR) {
            return sn_fail_file(runtime->cx, "read the output of", child->words[0]);
        }
        SN_TRY(sn_check_interrupt(runtime->cx));
        SnText part = {.bytes = chunk, .length = (size_t)SN_MAX(length, 0)};
        if (child->output) {
            sn_text_append(child->output, part.bytes, part.length);
        }
        if (child->is_echoed) {
            SN_TRY(sn_runtime_write(runtime, &part));
            fflush(runtime->output);
        }
    }
    return SN_OK;
}

static SnStatus run_child(SnCall *call, Child *child) {
    int ends[2];
    fflush(NULL);
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return sn_fail_file(call->cx, "run", child->words[0]);
    }
    bool is_started = start_child(child, ends[1]);
    SnStatus status = is_started ? SN_OK : sn_fail_file(call->cx, "run", child->words[0]);
    close(ends[1]);
    status = is_started ? relay_output(call->runtime, child, ends[0]) : status;
    close(ends[0]);
    int ending = 0;
    bool is_running = is_started;
    while (is_running) {
        is_running = waitpid(child->process, &ending, 0) < 0 && errno == EINTR;
    }
    child->exit_code = WIFSIGNALED(ending) ? SIGNALLED + WTERMSIG(ending) : WEXITSTATUS(ending);
    sn_vm_forget_functions(call->runtime->vm);
    return status;
}

static SnStatus run_and_report(SnCall *call, const char **words, bool echoes) {
    Child child = {.words = (char **)words, .is_echoed = echoes || call->nargout < 2};
    if (call->nargout > 1) {
        child.output = sn_text_scratch(call->cx);
        SN_TRY(sn_status_of(call->cx, child.output));
    }
    SN_TRY(run_child(call, &child));
    if (child.output) {
        SN_TRY(sn_text_status(call->cx, child.output));
        SN_TRY(sn_value_from_utf8(call->cx, sn_text_string(child.output), child.output->length,
                                  &call->results[1]));
    }
    return sn_return_number(call, 0, child.exit_code);
}

static SnStatus run_command(SnCall *call) {
    int echoes = false;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"-echo", &echoes, true}));
    const char *command = sn_arg_system_text(call, 0);
    SN_TRY(sn_status_of(call->cx, command));
    return run_and_report(call, (const char *[]){"/bin/sh", "-c", "--", command, NULL}, echoes);
}

static SnStatus run_program(SnCall *call) {
    const char **words = sn_scratch(call->cx, (size_t)call->nargin + 1, sizeof *words);
    SN_TRY(sn_status_of(call->cx, words));
    for (int i = 0; i < call->nargin; i++) {
        words[i] = sn_arg_path(call, i);
        SN_TRY(sn_status_of(call->cx, words[i]));
    }
    words[call->nargin] = NULL;
    return run_and_report(call, words, false);
}

static SnStatus read_answer(SnCall *call, const char **answer) {
    SnCharBuffer *expanded = sn_char_buffer_scratch(call->cx);
    SnText *prompt = expanded ? sn_text_scratch(call->cx) : NULL;
    SN_TRY(sn_status_of(call->cx, prompt));
    SnChars chars;
    SN_TRY(sn_arg_chars(call, 0, &chars));
    sn_expand_escapes(chars, expanded);
    sn_text_append_chars(prompt, sn_char_buffer_chars(expanded));
    SN_TRY(sn_text_status(call->cx, prompt));
    SN_TRY(sn_vm_read_line(call->runtime->vm, sn_text_string(prompt), answer));
    return *answer
               ? SN_OK
               : sn_fail(call->cx, "Sinter:input:end", "'input' found the end of standard input.");
}

static SnStatus ask(SnCall *call) {
    int as_text = false;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"s", &as_text, true}));
    const char *answer = "";
    SN_TRY(read_answer(call, &answer));
    if (as_text) {
        return sn_return_text(call, 0, answer);
    }
    SnVm *vm = call->runtime->vm;
    bool is_blank = answer[strspn(answer, " \t")] == '\0';
    return sn_vm_evaluate(vm, vm->frame, is_blank ? "[]" : answer, call->results, 1);
}

static SnStatus describe_platform(SnCall *call) {
    struct utsname names = {0};
    uname(&names);
    SN_TRY(sn_return_text(call, 0, SN_VERSION));
    return sn_return_text(call, 1, names.machine);
}

// clang-format off
#define SYSTEM(name) \
    {name, run_command, {1, 2}, 2, SN_EFFECT_OUTPUT | SN_EFFECT_SEARCH, \
     .help = "status = " name "(command)\n[status, output] = " name "(command, '-echo')\n" \
             "Runs a command in /bin/sh, and waits for it.\n" \
             "Example:\n  [status, output] = " name "('echo hello')"}

static const SnBuiltin builtins[] = {
    {"getenv", get_variable, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "value = getenv(name)\nAn environment variable, or ''.\nExample:\n  getenv('HOME')"},
    {"isenv", has_variable, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "tf = isenv(name)\nWhether an environment variable is set.\n"
             "Example:\n  isenv('HOME')"},
    {"setenv", set_variable, {1, 2}, 0, SN_EFFECT_OUTPUT,
     .help = "setenv(name, value)\nSets an environment variable.\n"
             "Example:\n  setenv('TRIAL', '7')"},
    {"unsetenv", unset_variable, {1, 1}, 0, SN_EFFECT_OUTPUT,
     .help = "unsetenv(name)\nRemoves an environment variable.\nExample:\n  unsetenv('TRIAL')"},
    SYSTEM("system"),
    SYSTEM("unix"),
    {"input", ask, {1, 2}, 1, SN_EFFECT_OUTPUT | SN_EFFECT_WORKSPACE,
     .help = "x = input(prompt)\ntext = input(prompt, 's')\n"
             "Reads a line of standard input, and evaluates it unless 's' is given.\n"
             "Example:\n  n = input('Size: ')"},
    {"sinter_run", run_program, {1, SN_MANY}, 2, SN_EFFECT_OUTPUT,
     .help = "[status, output] = sinter_run(program, argument, ...)\nRuns it without a shell."},
    {"sinter_platform", describe_platform, {0, 0}, 2,
     .help = "[version, processor] = sinter_platform\nSinter's version, and such as 'x86_64'."},
};
// clang-format on
SN_BUILTIN_TABLE(environment, builtins);
