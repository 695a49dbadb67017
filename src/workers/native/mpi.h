/* Messages between the ranks of an MPI job. A failure of MPI itself ends the job with its message.
 */
#ifndef SN_WORKERS_NATIVE_MPI_H
#define SN_WORKERS_NATIVE_MPI_H

#include "workers/workers.h"

enum {
    SN_ANY_RANK = -1
};

typedef struct SnMpi SnMpi;

typedef struct SnMpiPlace {
    int rank;
    int rank_count;
    int local_rank; /* among those on this machine */
} SnMpiPlace;

/* Whether a launcher has started this process as one of several. */
bool sn_mpi_is_launched(void);

SnMpi *sn_mpi_open(SnContext *cx, SnMpiPlace *place);
void sn_mpi_close(SnMpi *mpi);

void sn_mpi_send(SnMpi *mpi, int rank, const SnMessage *message);

/* Takes a message from `rank` if one has arrived, and gives its sender; otherwise -1. */
int sn_mpi_poll(SnMpi *mpi, int rank, SnMessage *message);

#endif
