/* Messages over a socket, between a worker and the process that started it. */
#ifndef SN_WORKERS_NATIVE_CHANNEL_H
#define SN_WORKERS_NATIVE_CHANNEL_H

#include "workers/workers.h"

enum {
    SN_WORKER_SOCKET = 3 /* the descriptor that a worker finds open */
};

typedef struct SnMessageHeader {
    uint64_t kind;
    uint64_t length;
} SnMessageHeader;

/* Both give false if the other end has gone. Without memory, the second fails the body. */
bool sn_channel_write(int socket, const SnMessage *message);
bool sn_channel_read(int socket, SnMessage *message);

#endif
