/* The `sinter` command: a context, a job in it, and the records of what that did. */
#include "cli/command.h"
#include "cli/failure.h"

#include <inttypes.h>
#include <stdlib.h>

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

/* The file is opened first, so that a bad name does not cost a long run. */
static int work_with_statistics(SnContext *context, const SnCommandLine *command) {
    if (!command->stats_file) {
        return command->job(context, command);
    }
    FILE *file = fopen(command->stats_file, "w");
    if (!file) {
        return sn_complain_of_file("write", command->stats_file, SN_EXIT_WRONG_CALL);
    }
    int code = command->job(context, command);
    write_statistics(sn_context_statistics(context), file);
    return fclose(file) == 0 ? code
                             : sn_complain_of_file("write", command->stats_file, EXIT_FAILURE);
}

static int obey(const SnCommandLine *command) {
    SnContext *context = NULL;
    int code = sn_context_open(&command->options, &context) == SN_OK
                   ? work_with_statistics(context, command)
                   : sn_complain(context, EXIT_FAILURE);
    sn_context_close(context);
    return code;
}

int main(int argc, char **argv) {
    /* OpenBLAS's idle threads would otherwise spin against Sinter's own. */
    setenv("OPENBLAS_THREAD_TIMEOUT", "16", 0);
    SnCommandLine command = {.folders = calloc((size_t)argc + 1, sizeof *command.folders)};
    if (!command.folders) {
        return sn_complain(NULL, EXIT_FAILURE);
    }
    int code = SN_EXIT_WRONG_CALL;
    if (sn_command_line_read(argc, argv, &command)) {
        code = command.job ? obey(&command) : EXIT_SUCCESS;
    } else {
        fputs("Try 'sinter --help'.\n", stderr);
    }
    free(command.folders);
    return code;
}
