/* The workers that this process has started. */
#ifndef SN_WORKERS_NATIVE_PROCESSES_H
#define SN_WORKERS_NATIVE_PROCESSES_H

#include "base/memory.h"
#include "workers/workers.h"

#include <poll.h>
#include <sys/types.h>

typedef struct SnProcesses {
    const char *program;
    int first_number;               /* what worker 0 is told of its place on this machine */
    SN_LIST(pid_t) ids;             /* 0 for one that is not running */
    SN_LIST(struct pollfd) sockets; /* -1 likewise */
    size_t last_heard;
} SnProcesses;

SnStatus sn_processes_send(SnContext *cx, SnProcesses *processes, int worker,
                           const SnMessage *message);

/* Waits for a message, for a while. Without one `worker` is -1. */
SnStatus sn_processes_poll(SnContext *cx, SnProcesses *processes, long microseconds, int *worker,
                           SnMessage *message);

void sn_processes_stop(SnProcesses *processes, int worker);
void sn_processes_free(SnProcesses *processes);

#endif
