/* Open MPI's binary interface, whose handles are the addresses of its objects. */
#include "workers/native/mpi.h"

#include "base/library.h"
#include "base/memory.h"
#include "workers/native/channel.h"

#include <string.h>

enum {
    THREAD_FUNNELED = 1,
    SPLIT_BY_MACHINE = 0,
    HEADER_TAG = 1,
    BODY_TAG = 2,
    PIECE_BYTES = 1 << 30, /* a count has 31 bits */
};

typedef struct Status {
    int source;
    int tag;
    int error;
    int cancelled;
    size_t count;
} Status;

struct SnMpi {
    void *world;
    void *byte;
    void *no_info;
    int (*start)(int *argc, char ***argv, int wanted, int *granted);
    int (*finish)(void);
    int (*abort)(void *group, int code);
    int (*rank)(void *group, int *rank);
    int (*size)(void *group, int *size);
    int (*split)(void *group, int how, int key, void *info, void **part);
    int (*free_group)(void **group);
    int (*send)(const void *data, int count, void *type, int rank, int tag, void *group);
    int (*receive)(void *data, int count, void *type, int rank, int tag, void *group, Status *);
    int (*probe)(int rank, int tag, void *group, int *found, Status *);
};

static const SnSymbol symbols[] = {
    {"ompi_mpi_comm_world", offsetof(SnMpi, world)},
    {"ompi_mpi_byte", offsetof(SnMpi, byte)},
    {"ompi_mpi_info_null", offsetof(SnMpi, no_info)},
    {"MPI_Init_thread", offsetof(SnMpi, start)},
    {"MPI_Finalize", offsetof(SnMpi, finish)},
    {"MPI_Abort", offsetof(SnMpi, abort)},
    {"MPI_Comm_rank", offsetof(SnMpi, rank)},
    {"MPI_Comm_size", offsetof(SnMpi, size)},
    {"MPI_Comm_split_type", offsetof(SnMpi, split)},
    {"MPI_Comm_free", offsetof(SnMpi, free_group)},
    {"MPI_Send", offsetof(SnMpi, send)},
    {"MPI_Recv", offsetof(SnMpi, receive)},
    {"MPI_Iprobe", offsetof(SnMpi, probe)},
};

static const SnLibrary open_mpi = {
    "Open MPI 3 or newer",
    "Install the package openmpi-bin, or load its module. With SINTER_MPI=off, each process runs "
    "the script by itself.",
    (const char *const[]){"libmpi.so.40", NULL},
    symbols,
    SN_COUNT_OF(symbols),
};

static bool counts_several(const char *variable) {
    const char *count = getenv(variable);
    return count && strtol(count, NULL, 10) > 1;
}

bool sn_mpi_is_launched(void) {
    const char *choice = getenv("SINTER_MPI");
    return !(choice && strcmp(choice, "off") == 0) &&
           (counts_several("OMPI_COMM_WORLD_SIZE") ||
            (counts_several("SLURM_STEP_NUM_TASKS") &&
             (getenv("PMIX_RANK") || getenv("PMI_RANK"))));
}

SnMpi *sn_mpi_open(SnContext *cx, SnMpiPlace *place) {
    SnMpi *mpi = SN_NEW(cx, SnMpi);
    if (!mpi || !sn_library_load(cx, &open_mpi, mpi)) {
        free(mpi);
        return NULL;
    }
    /* A `sinter` that a script starts inherits the launcher's variables, and is no rank. */
    setenv("SINTER_MPI", "off", 1);
    int granted = 0;
    void *machine = NULL;
    mpi->start(NULL, NULL, THREAD_FUNNELED, &granted);
    mpi->rank(mpi->world, &place->rank);
    mpi->size(mpi->world, &place->rank_count);
    mpi->split(mpi->world, SPLIT_BY_MACHINE, 0, mpi->no_info, &machine);
    mpi->rank(machine, &place->local_rank);
    mpi->free_group(&machine);
    return mpi;
}

void sn_mpi_close(SnMpi *mpi) {
    mpi->finish();
    free(mpi);
}

static int piece_at(size_t offset, size_t length) {
    return (int)SN_MIN(length - offset, (size_t)PIECE_BYTES);
}

void sn_mpi_send(SnMpi *mpi, int rank, const SnMessage *message) {
    SnMessageHeader header = {message->kind, message->body.length};
    mpi->send(&header, sizeof header, mpi->byte, rank, HEADER_TAG, mpi->world);
    for (size_t at = 0; at < header.length; at += PIECE_BYTES) {
        mpi->send(message->body.bytes + at, piece_at(at, header.length), mpi->byte, rank, BODY_TAG,
                  mpi->world);
    }
}

int sn_mpi_poll(SnMpi *mpi, int rank, SnMessage *message) {
    int found = 0;
    Status status;
    mpi->probe(rank, HEADER_TAG, mpi->world, &found, &status);
    if (!found) {
        return -1;
    }
    int sender = status.source;
    SnMessageHeader header;
    mpi->receive(&header, sizeof header, mpi->byte, sender, HEADER_TAG, mpi->world, &status);
    message->kind = (SnMessageKind)header.kind;
    char *bytes = sn_text_extend(&message->body, header.length);
    if (message->body.failed) { /* the sender cannot take it back */
        fputs("sinter: out of memory for a message of parfor\n", stderr);
        mpi->abort(mpi->world, EXIT_FAILURE);
    }
    for (size_t at = 0; at < header.length; at += PIECE_BYTES) {
        mpi->receive(bytes + at, piece_at(at, header.length), mpi->byte, sender, BODY_TAG,
                     mpi->world, &status);
    }
    return sender;
}
