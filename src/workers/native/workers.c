/* Workers on this machine, or one for each MPI rank. A rank only passes messages to and from a
 * process of its own, so that it can stop that, tell of its death, and sleep while it waits. */
#include "workers/native/mpi.h"
#include "workers/native/processes.h"

#include <sinter/parallel.h>

/* MPI has no wait that lets a core rest. So a rank looks, and sleeps for longer each time. */
enum {
    FIRST_NAP_MICROSECONDS = 20,
    LONGEST_NAP_MICROSECONDS = 2000,
    LOCAL_NAP_MICROSECONDS = 100000, /* between looks for an interruption */
};

typedef struct Workers {
    SnWorkers interface;
    SnProcesses processes;
    SnMpi *mpi; /* or NULL */
} Workers;

static long longer(long nap) {
    return SN_MIN(nap + nap / 4, LONGEST_NAP_MICROSECONDS);
}

static bool is_remote(const Workers *own, int worker) {
    return own->mpi && worker != 0;
}

static SnStatus send(SnContext *cx, SnWorkers *workers, int worker, const SnMessage *message) {
    Workers *own = (Workers *)workers;
    if (!is_remote(own, worker)) {
        return sn_processes_send(cx, &own->processes, worker, message);
    }
    sn_mpi_send(own->mpi, worker, message);
    return SN_OK;
}

/* From another rank, or from a process of this one, which counts as this rank. */
static SnStatus receive(SnContext *cx, SnWorkers *workers, int *sender, SnMessage *message) {
    Workers *own = (Workers *)workers;
    for (long nap = FIRST_NAP_MICROSECONDS;; nap = longer(nap)) {
        SN_TRY(sn_check_interrupt(cx));
        *sender = own->mpi ? sn_mpi_poll(own->mpi, SN_ANY_RANK, message) : -1;
        if (*sender >= 0) {
            return SN_OK;
        }
        SN_TRY(sn_processes_poll(cx, &own->processes, own->mpi ? nap : LOCAL_NAP_MICROSECONDS,
                                 sender, message));
        if (*sender >= 0) {
            *sender += workers->rank;
            return SN_OK;
        }
    }
}

static void stop(SnContext *cx, SnWorkers *workers, int worker) {
    (void)cx;
    Workers *own = (Workers *)workers;
    if (!is_remote(own, worker)) {
        sn_processes_stop(&own->processes, worker);
        return;
    }
    sn_mpi_send(own->mpi, worker, &(SnMessage){.kind = SN_MESSAGE_STOP});
    for (SnMessage message = {0}; message.kind != SN_MESSAGE_STOP; sn_text_free(&message.body)) {
        sn_mpi_poll(own->mpi, worker, &message);
    }
}

SnStatus sn_workers_open(SnContext *context, const char *program, SnWorkers **workers) {
    *workers = NULL;
    SnMpiPlace place = {.rank_count = 1};
    Workers *own = SN_NEW(context, Workers);
    SN_TRY(sn_status_of(context, own));
    if (sn_mpi_is_launched()) {
        own->mpi = sn_mpi_open(context, &place);
        if (!own->mpi) {
            free(own);
            return sn_status_of(context, NULL);
        }
    }
    own->interface = (SnWorkers){place.rank, place.rank_count, send, receive, stop};
    own->processes = (SnProcesses){program, .first_number = place.local_rank};
    *workers = &own->interface;
    return SN_OK;
}

void sn_workers_close(SnWorkers *workers) {
    Workers *own = (Workers *)workers;
    if (!own) {
        return;
    }
    for (int rank = 1; workers->rank == 0 && rank < workers->rank_count; rank++) {
        sn_mpi_send(own->mpi, rank, &(SnMessage){.kind = SN_MESSAGE_QUIT});
    }
    sn_processes_free(&own->processes);
    if (own->mpi) {
        sn_mpi_close(own->mpi);
    }
    free(own);
}

bool sn_workers_lead(const SnWorkers *workers) {
    return workers->rank == 0;
}

static SnStatus pass_on(SnContext *cx, Workers *own, int sender, const SnMessage *message) {
    if (message->kind == SN_MESSAGE_STOP) {
        sn_processes_stop(&own->processes, 0);
    } else if (sender == 0) {
        return sn_processes_send(cx, &own->processes, 0, message);
    }
    sn_mpi_send(own->mpi, 0, message);
    return SN_OK;
}

SnStatus sn_workers_follow(SnContext *context, SnWorkers *workers) {
    SnStatus status = SN_OK;
    for (bool has_quit = false; status == SN_OK && !has_quit;) {
        int sender = 0;
        SnMessage message = {0};
        status = receive(context, workers, &sender, &message);
        has_quit = message.kind == SN_MESSAGE_QUIT;
        if (status == SN_OK && !has_quit) {
            status = pass_on(context, (Workers *)workers, sender, &message);
        }
        sn_text_free(&message.body);
    }
    return status;
}
