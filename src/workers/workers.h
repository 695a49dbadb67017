/* Messages to and from the processes that run the trips of `parfor`, wherever those are. */
#ifndef SN_WORKERS_WORKERS_H
#define SN_WORKERS_WORKERS_H

#include "base/text.h"

typedef enum SnMessageKind {
    /* To a worker, and only while it is idle, so that neither side can block the other. */
    SN_MESSAGE_SETTINGS, /* an SnWorkerSettings, ahead of each loop */
    SN_MESSAGE_LOOP,
    SN_MESSAGE_BATCH,
    SN_MESSAGE_END_OF_LOOP,
    /* From a worker. The last three each end a batch. */
    SN_MESSAGE_OUTPUT,
    SN_MESSAGE_RESULT,
    SN_MESSAGE_ERROR,
    SN_MESSAGE_DEATH, /* how it died, in words */
    /* Between the first MPI rank and another. */
    SN_MESSAGE_STOP,
    SN_MESSAGE_QUIT,
} SnMessageKind;

typedef struct SnMessage {
    SnMessageKind kind;
    SnText body;
} SnMessage;

typedef struct SnWorkerSettings {
    char version[16];
    SnSettings settings;
} SnWorkerSettings;

typedef struct SnWorkers SnWorkers;

/* Workers count from 0. Each starts when it is first sent something. */
struct SnWorkers {
    int rank; /* of this process */
    int rank_count;
    /* A worker that has died takes no notice; `receive` tells of that. */
    SnStatus (*send)(SnContext *cx, SnWorkers *workers, int worker, const SnMessage *message);
    /* Waits for any worker, or for an interruption. It appends to the body. */
    SnStatus (*receive)(SnContext *cx, SnWorkers *workers, int *worker, SnMessage *message);
    /* Ends a worker, and drops what it has sent. */
    void (*stop)(SnContext *cx, SnWorkers *workers, int worker);
};

#endif
