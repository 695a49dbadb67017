/* The verbs that run code. */
#include "cli/command.h"
#include "cli/failure.h"
#include "cli/figures.h"
#include "cli/interrupt.h"
#include "cli/prompt.h"

#include <stdlib.h>
#include <unistd.h>

/* Gives the exit code. */
typedef int Runner(SnPrompt *prompt, const SnCommandLine *command);

static int exit_code_of(SnPrompt *prompt, SnStatus status) {
    int code = 0;
    if (status == SN_OK) {
        return sn_interpreter_exited(prompt->interpreter, &code) ? code : EXIT_SUCCESS;
    }
    if (sn_pipe_has_closed()) {
        return EXIT_FAILURE;
    }
    const char *report = sn_interpreter_report(prompt->interpreter);
    sn_screen_report(&prompt->screen, report);
    return status == SN_INTERRUPTED && *report ? SN_EXIT_INTERRUPTED : EXIT_FAILURE;
}

static int run_file(SnPrompt *prompt, const SnCommandLine *command) {
    return exit_code_of(
        prompt, sn_interpreter_run_file(prompt->interpreter, command->subject, SN_RUN_LAST));
}

static int run_text(SnPrompt *prompt, const SnCommandLine *command) {
    return exit_code_of(
        prompt, sn_interpreter_run_text(prompt->interpreter, command->subject, SN_RUN_LAST));
}

static int run_piped(SnPrompt *prompt, const SnCommandLine *command) {
    (void)command;
    char *code = NULL;
    ssize_t length = getdelim(&code, &(size_t){0}, '\0', stdin);
    int outcome = SN_EXIT_WRONG_CALL;
    if (ferror(stdin)) {
        sn_complain_of_file("read", "-", outcome);
    } else if (!feof(stdin)) {
        fputs("sinter: the standard input has a zero byte, so it is not UTF-8 text\n", stderr);
    } else {
        outcome =
            exit_code_of(prompt, sn_interpreter_run_named(prompt->interpreter, "<stdin>",
                                                          length > 0 ? code : "", SN_RUN_LAST));
    }
    free(code);
    return outcome;
}

static int run_typed(SnPrompt *prompt, const SnCommandLine *command) {
    (void)command;
    printf("Sinter %s. Tab completes a name, 'help NAME' describes it, and 'exit' leaves.\n",
           sn_version());
    sn_prompt_converse(prompt);
    return exit_code_of(prompt, SN_OK);
}

static int run_profiled(SnPrompt *prompt, const SnCommandLine *command, Runner *runner) {
    if (!command->profiles) {
        return runner(prompt, command);
    }
    if (sn_interpreter_start_profile(prompt->interpreter) != SN_OK) {
        return sn_complain(prompt->context, EXIT_FAILURE);
    }
    int code = runner(prompt, command);
    sn_screen_hide_bar(&prompt->screen);
    return sn_interpreter_end_profile(prompt->interpreter, stderr) == SN_OK
               ? code
               : sn_complain(prompt->context, EXIT_FAILURE);
}

static int prepare_and_run(SnPrompt *prompt, const SnCommandLine *command, Runner *runner) {
    for (int i = 0; i < command->folder_count; i++) {
        if (sn_interpreter_add_path(prompt->interpreter, command->folders[i]) != SN_OK) {
            return sn_complain(prompt->context, SN_EXIT_WRONG_CALL);
        }
    }
    if (sn_interpreter_use_workers(prompt->interpreter, command->workers) != SN_OK) {
        return sn_complain(prompt->context, SN_EXIT_WRONG_CALL);
    }
    if (sn_prompt_attach(prompt, isatty(STDIN_FILENO)) != SN_OK) {
        return sn_complain(prompt->context, EXIT_FAILURE);
    }
    return run_profiled(prompt, command, runner);
}

static int interpret(SnContext *context, const SnCommandLine *command, Runner *runner) {
    SnPrompt prompt = {.context = context};
    if (sn_interpreter_open(context, stdout, &prompt.interpreter) != SN_OK) {
        return sn_complain(context, EXIT_FAILURE);
    }
    sn_catch_interrupts(context, SN_DIE_IF_UNHEARD);
    SnFigures *figures = NULL;
    int code =
        sn_figures_open(context, prompt.interpreter, command->figure_folder, &figures) == SN_OK
            ? prepare_and_run(&prompt, command, runner)
            : sn_complain(context, SN_EXIT_WRONG_CALL);
    sn_interpreter_close(prompt.interpreter);
    sn_figures_close(figures);
    sn_release_interrupts();
    sn_prompt_close(&prompt);
    return code;
}

int sn_job_run(SnContext *context, const SnCommandLine *command) {
    return sn_is_readable_file(command->subject)
               ? interpret(context, command, run_file)
               : sn_complain_of_file("read", command->subject, SN_EXIT_WRONG_CALL);
}

int sn_job_eval(SnContext *context, const SnCommandLine *command) {
    if (command->is_batch && isatty(STDIN_FILENO) && !freopen("/dev/null", "r", stdin)) {
        return sn_complain_of_file("read", "/dev/null", EXIT_FAILURE);
    }
    return interpret(context, command, run_text);
}

int sn_job_prompt(SnContext *context, const SnCommandLine *command) {
    return interpret(context, command, isatty(STDIN_FILENO) ? run_typed : run_piped);
}
