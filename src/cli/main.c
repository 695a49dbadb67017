/* The `sinter` command. It uses only the public headers. */
#include "cli/arguments.h"
#include "cli/sandbox.h"

#include <errno.h>
#include <inttypes.h>
#include <sinter/script.h>
#include <sinter/stream.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    EXIT_WRONG_CALL = 2
};

static int fail(const SnContext *context, int code) {
    fprintf(stderr, "sinter: %s\n", sn_context_message(context));
    return code;
}

static int fail_on_file(const char *action, const char *path, int code) {
    fprintf(stderr, "sinter: cannot %s '%s': %s\n", action, path, strerror(errno));
    return code;
}

static int list_devices(SnContext *context) {
    for (SnDeviceKind kind = SN_DEVICE_CPU; kind < SN_DEVICE_KIND_COUNT; kind++) {
        const char *description = NULL;
        if (sn_context_describe_device(context, kind, &description) == SN_OK) {
            printf("%-6s %s\n", sn_device_kind_name(kind), description);
            fflush(stdout);
        } else {
            fprintf(stderr, "(no %s: %s)\n", sn_device_kind_name(kind),
                    sn_context_message(context));
        }
    }
    return EXIT_SUCCESS;
}

static int list_records(SnContext *context, FILE *file) {
    SnSource source = sn_source_of_file(file);
    for (bool found = true; found;) {
        int64_t offset = source.offset;
        SnLayout layout;
        if (sn_stream_skip(context, &source, &layout, &found) != SN_OK) {
            fflush(stdout);
            return fail(context, EXIT_FAILURE);
        }
        if (found) {
            printf("%" PRId64 "\t%s\t%zu bytes\n", offset, sn_layout_name(&layout).text,
                   sn_layout_bytes(&layout));
        }
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : fail_on_file("write", "-", EXIT_FAILURE);
}

static bool is_readable_file(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    return access(path, R_OK) == 0;
}

static int inspect(SnContext *context, const char *path) {
    if (strcmp(path, "-") == 0) {
        return list_records(context, stdin);
    }
    FILE *file = is_readable_file(path) ? fopen(path, "rb") : NULL;
    if (!file) {
        return fail_on_file("read", path, EXIT_WRONG_CALL);
    }
    int code = list_records(context, file);
    fclose(file);
    return code;
}

static int run_code(SnContext *context, SnInterpreter *interpreter, const SnCommandLine *command) {
    for (int i = 0; i < command->folder_count; i++) {
        if (sn_interpreter_add_path(interpreter, command->folders[i]) != SN_OK) {
            return fail(context, EXIT_WRONG_CALL);
        }
    }
    SnStatus status = command->verb == SN_VERB_RUN
                          ? sn_interpreter_run_file(interpreter, command->subject, SN_RUN_LAST)
                          : sn_interpreter_run_text(interpreter, command->subject, SN_RUN_LAST);
    if (status != SN_OK) {
        fputs(sn_interpreter_report(interpreter), stderr);
        return EXIT_FAILURE;
    }
    int code = 0;
    return sn_interpreter_exited(interpreter, &code) ? code : EXIT_SUCCESS;
}

static int interpret(SnContext *context, const SnCommandLine *command) {
    SnInterpreter *interpreter = NULL;
    int code = sn_interpreter_open(context, stdout, &interpreter) == SN_OK
                   ? run_code(context, interpreter, command)
                   : fail(context, EXIT_FAILURE);
    sn_interpreter_close(interpreter);
    return code;
}

static void write_statistics(SnStatistics statistics, FILE *file) {
    fprintf(file,
            "{\n"
            "  \"kernels_compiled\": %" PRId64 ",\n"
            "  \"kernel_launches\": %" PRId64 ",\n"
            "  \"bytes_to_device\": %" PRId64 ",\n"
            "  \"bytes_to_host\": %" PRId64 ",\n"
            "  \"peak_bytes\": %" PRId64 ",\n"
            "  \"fallbacks\": %" PRId64 "\n"
            "}\n",
            statistics.kernels_compiled, statistics.kernel_launches, statistics.bytes_to_device,
            statistics.bytes_to_host, statistics.peak_bytes, statistics.fallbacks);
}

static int perform(SnContext *context, const SnCommandLine *command) {
    switch (command->verb) {
    case SN_VERB_DEVICES:
        return list_devices(context);
    case SN_VERB_INSPECT:
        return inspect(context, command->subject);
    case SN_VERB_SANDBOX:
        return sn_sandbox_serve(context, command->port) == SN_OK ? EXIT_SUCCESS
                                                                 : fail(context, EXIT_FAILURE);
    default:
        return interpret(context, command);
    }
}

static int carry_out(SnContext *context, const SnCommandLine *command) {
    /* Opened first, so that a bad name does not cost a long run. */
    FILE *stats = command->stats_file ? fopen(command->stats_file, "w") : NULL;
    if (command->stats_file && !stats) {
        return fail_on_file("write", command->stats_file, EXIT_WRONG_CALL);
    }
    int code = perform(context, command);
    if (stats) {
        write_statistics(sn_context_statistics(context), stats);
    }
    if (stats && fclose(stats) != 0) {
        return fail_on_file("write", command->stats_file, EXIT_FAILURE);
    }
    return code;
}

/* `sinter --stats model.m run.m` is one slip away from overwriting a script. */
static bool names_script(const char *path) {
    const char *extension = path ? strrchr(path, '.') : NULL;
    return extension && strcmp(extension, ".m") == 0;
}

static int obey(const SnCommandLine *command) {
    if (command->verb == SN_VERB_HELP) {
        fputs(sn_usage, stdout);
        return EXIT_SUCCESS;
    }
    if (command->verb == SN_VERB_VERSION) {
        printf("sinter %s\n", sn_version());
        return EXIT_SUCCESS;
    }
    if (command->verb == SN_VERB_RUN && !is_readable_file(command->subject)) {
        return fail_on_file("read", command->subject, EXIT_WRONG_CALL);
    }
    if (names_script(command->stats_file)) {
        fprintf(stderr, "sinter: --stats will not write over the script '%s'\n",
                command->stats_file);
        return EXIT_WRONG_CALL;
    }
    SnContext *context = NULL;
    int code = sn_context_open(&command->options, &context) == SN_OK ? carry_out(context, command)
                                                                     : fail(context, EXIT_FAILURE);
    sn_context_close(context);
    return code;
}

int main(int argc, char **argv) {
    /* OpenBLAS's idle threads would otherwise spin against Sinter's own. */
    setenv("OPENBLAS_THREAD_TIMEOUT", "16", 0);
    SnCommandLine command = {.folders = calloc((size_t)argc + 1, sizeof *command.folders)};
    if (!command.folders) {
        return fail(NULL, EXIT_FAILURE);
    }
    int code = EXIT_WRONG_CALL;
    if (sn_command_line_read(argc, argv, &command)) {
        code = obey(&command);
    } else {
        fputs("Try 'sinter --help'.\n", stderr);
    }
    free(command.folders);
    return code;
}
