/* The `sinter` command: a context, a job in it, and the records of what that did. */
#include "cli/command.h"
#include "cli/failure.h"
#include "cli/interrupt.h"
#include "cli/trace.h"

#include <inttypes.h>
#include <malloc.h>
#include <signal.h>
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

/* Files are opened before the job, so that a bad name does not cost a long run. */
static bool open_record(const char *path, FILE **file) {
    *file = path ? fopen(path, "we") : NULL;
    return !path || *file || sn_complain_of_file("write", path, false);
}

static int close_record(const char *path, FILE *file, int code) {
    bool has_failed = file && ferror(file);
    has_failed |= file && fclose(file) != 0;
    return has_failed ? sn_complain_of_file("write", path, EXIT_FAILURE) : code;
}

static int work(SnContext *context, const SnCommandLine *command, FILE *stats, FILE *timeline) {
    SnTrace trace;
    if (timeline) {
        sn_trace_begin(&trace, context, timeline);
    }
    int code = command->job(context, command);
    if (timeline) {
        sn_trace_end(&trace, context);
    }
    if (stats) {
        write_statistics(sn_context_statistics(context), stats);
    }
    return code;
}

static int work_with_records(SnContext *context, const SnCommandLine *command) {
    FILE *stats = NULL;
    FILE *timeline = NULL;
    bool are_open =
        open_record(command->stats_file, &stats) && open_record(command->trace_file, &timeline);
    int code = are_open ? work(context, command, stats, timeline) : SN_EXIT_WRONG_CALL;
    code = close_record(command->stats_file, stats, code);
    return close_record(command->trace_file, timeline, code);
}

static int obey(const SnCommandLine *command) {
    SnContext *context = NULL;
    int code = sn_context_open(&command->options, &context) == SN_OK
                   ? work_with_records(context, command)
                   : sn_complain(context, EXIT_FAILURE);
    sn_context_close(context);
    return code;
}

/* Scripts make and drop large temporaries all the time. Memory that went back to the system would
 * have to be cleared and mapped anew for each. */
static void keep_freed_memory(void) {
    mallopt(M_MMAP_THRESHOLD, 256 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
}

static void do_nothing(int signal_number) {
    (void)signal_number;
}

/* A write past `ulimit -f` then fails as on a full disk. Unlike SIG_IGN, no child inherits this. */
static void survive_file_size_limit(void) {
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = do_nothing}, NULL);
}

int main(int argc, char **argv) {
    /* OpenBLAS's idle threads would otherwise spin against Sinter's own. */
    setenv("OPENBLAS_THREAD_TIMEOUT", "16", 0);
    /* Outside a desktop, Mesa's choice of a GPU for the display would only print complaints. */
    if (!getenv("XDG_RUNTIME_DIR")) {
        setenv("NODEVICE_SELECT", "1", 0);
    }
    keep_freed_memory();
    survive_file_size_limit();
    SnCommandLine command = {.folders = calloc((size_t)argc + 1, sizeof *command.folders)};
    if (!command.folders) {
        return sn_complain(NULL, EXIT_FAILURE);
    }
    int code = SN_EXIT_WRONG_CALL;
    if (sn_command_line_read(argc, argv, &command)) {
        code = command.job ? sn_with_workers(&command, obey) : EXIT_SUCCESS;
    } else {
        fputs("Try 'sinter --help'.\n", stderr);
    }
    free(command.folders);
    if (sn_pipe_has_closed()) {
        raise(SIGPIPE);
    }
    if (code == SN_EXIT_INTERRUPTED) {
        fflush(stdout);
        raise(SIGINT);
    }
    return code == EXIT_SUCCESS && fflush(stdout) != 0
               ? sn_complain_of_file("write", "-", EXIT_FAILURE)
               : code;
}
