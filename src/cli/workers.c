/* The command as a worker of `parfor`, or as one rank of an MPI job. */
#include "cli/command.h"
#include "cli/failure.h"

#include <stdlib.h>

int sn_job_worker(SnContext *context, const SnCommandLine *command) {
    (void)context;
    return sn_worker_main((int)strtol(command->subject, NULL, 10));
}

static int lead_or_follow(SnContext *context, SnCommandLine *command, SnLeader *lead) {
    if (sn_workers_open(context, "/proc/self/exe", &command->workers) != SN_OK) {
        return sn_complain(context, EXIT_FAILURE);
    }
    if (sn_workers_lead(command->workers)) {
        return lead(command);
    }
    if (sn_workers_follow(context, command->workers) != SN_OK) {
        /* Leaving without a word to MPI makes the launcher end the whole job. */
        _Exit(sn_complain(context, EXIT_FAILURE));
    }
    return EXIT_SUCCESS;
}

/* This context has no options, so that a rank which only follows starts no GPU. */
int sn_with_workers(SnCommandLine *command, SnLeader *lead) {
    SnContext *context = NULL;
    int code = sn_context_open(NULL, &context) == SN_OK ? lead_or_follow(context, command, lead)
                                                        : sn_complain(context, EXIT_FAILURE);
    sn_workers_close(command->workers);
    sn_context_close(context);
    return code;
}
