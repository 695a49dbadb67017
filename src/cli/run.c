/* The verbs that run code. */
#include "cli/command.h"
#include "cli/failure.h"
#include "cli/figures.h"

#include <sinter/script.h>
#include <stdlib.h>

/* Gives the exit code. */
typedef int Runner(SnInterpreter *interpreter, const SnCommandLine *command);

static int exit_code_of(const SnInterpreter *interpreter, SnStatus status) {
    if (status != SN_OK) {
        fputs(sn_interpreter_report(interpreter), stderr);
        return EXIT_FAILURE;
    }
    int code = 0;
    return sn_interpreter_exited(interpreter, &code) ? code : EXIT_SUCCESS;
}

static int run_file(SnInterpreter *interpreter, const SnCommandLine *command) {
    return exit_code_of(interpreter,
                        sn_interpreter_run_file(interpreter, command->subject, SN_RUN_LAST));
}

static int run_text(SnInterpreter *interpreter, const SnCommandLine *command) {
    return exit_code_of(interpreter,
                        sn_interpreter_run_text(interpreter, command->subject, SN_RUN_LAST));
}

static SnStatus add_folders(SnInterpreter *interpreter, const SnCommandLine *command) {
    SnStatus status = SN_OK;
    for (int i = 0; i < command->folder_count && status == SN_OK; i++) {
        status = sn_interpreter_add_path(interpreter, command->folders[i]);
    }
    return status;
}

static int run_profiled(SnContext *context, SnInterpreter *interpreter,
                        const SnCommandLine *command, Runner *runner) {
    if (!command->profiles) {
        return runner(interpreter, command);
    }
    if (sn_interpreter_start_profile(interpreter) != SN_OK) {
        return sn_complain(context, EXIT_FAILURE);
    }
    int code = runner(interpreter, command);
    return sn_interpreter_end_profile(interpreter, stderr) == SN_OK
               ? code
               : sn_complain(context, EXIT_FAILURE);
}

static int interpret(SnContext *context, const SnCommandLine *command, Runner *runner) {
    SnInterpreter *interpreter = NULL;
    if (sn_interpreter_open(context, stdout, &interpreter) != SN_OK) {
        return sn_complain(context, EXIT_FAILURE);
    }
    SnFigures *figures = NULL;
    bool is_ready =
        add_folders(interpreter, command) == SN_OK &&
        sn_interpreter_use_workers(interpreter, command->workers) == SN_OK &&
        sn_figures_open(context, interpreter, command->figure_folder, &figures) == SN_OK;
    int code = is_ready ? run_profiled(context, interpreter, command, runner)
                        : sn_complain(context, SN_EXIT_WRONG_CALL);
    sn_interpreter_close(interpreter);
    sn_figures_close(figures);
    return code;
}

int sn_job_run(SnContext *context, const SnCommandLine *command) {
    return sn_is_readable_file(command->subject)
               ? interpret(context, command, run_file)
               : sn_complain_of_file("read", command->subject, SN_EXIT_WRONG_CALL);
}

int sn_job_eval(SnContext *context, const SnCommandLine *command) {
    return interpret(context, command, run_text);
}
