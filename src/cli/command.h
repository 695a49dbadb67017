/* What the `sinter` command was asked to do. It uses only the public headers, and `base`. */
#ifndef SN_CLI_COMMAND_H
#define SN_CLI_COMMAND_H

#include <sinter/parallel.h>

enum {
    SN_EXIT_WRONG_CALL = 2,
    SN_EXIT_INTERRUPTED = -1, /* by the signal, so that a shell's loop ends too */
};

enum {
    SN_PORT_USUAL = -1, /* the usual one if it is free, since a browser keeps a draft for each */
    SN_PORT_ANY = 0,
};

typedef struct SnCommandLine SnCommandLine;

/* Does the job of a verb, and gives the exit code. */
typedef int SnJob(SnContext *context, const SnCommandLine *command);

struct SnCommandLine {
    SnJob *job;          /* NULL after --help or --version */
    const char *subject; /* the verb's operand: a file, or code */
    SnOptions options;
    SnWorkers *workers;
    const char *stats_file;
    const char *trace_file;
    const char *figure_folder;
    bool profiles;
    bool is_batch;        /* nobody is there to type, even on a terminal */
    const char **folders; /* the caller gives room for one for each argument */
    int folder_count;
    int port;
    bool wants_help;
    bool wants_version;
};

/* arguments.c: says on the standard error what is wrong, and gives false. */
bool sn_command_line_read(int argc, char **argv, SnCommandLine *command);

/* workers.c: sets `workers`, and calls `lead` unless this is a later rank of an MPI job. */
typedef int SnLeader(const SnCommandLine *command);
int sn_with_workers(SnCommandLine *command, SnLeader *lead);

SnJob sn_job_worker;  /* workers.c */
SnJob sn_job_run;     /* run.c */
SnJob sn_job_eval;    /* run.c */
SnJob sn_job_prompt;  /* run.c */
SnJob sn_job_inspect; /* inspect.c */
SnJob sn_job_devices; /* devices.c */
SnJob sn_job_sandbox; /* sandbox.c */

#endif
