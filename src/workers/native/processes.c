#include "workers/native/processes.h"

#include "workers/native/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Gives an error number. The worker shares the standard error, and has no input. */
static int spawn(const SnProcesses *processes, int worker, int socket, pid_t *id) {
    char number[16];
    snprintf(number, sizeof number, "%d", processes->first_number + worker);
    char *arguments[] = {"sinter", "worker", number, NULL};
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) {
        return error;
    }
    error = posix_spawn_file_actions_adddup2(&actions, socket, SN_WORKER_SOCKET);
    error =
        error ? error
              : posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    error = error ? error : posix_spawn(id, processes->program, &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static SnStatus start(SnContext *cx, SnProcesses *processes, int worker) {
    int ends[2];
    int error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 ? 0 : errno;
    pid_t id = 0;
    if (!error) {
        error = spawn(processes, worker, ends[1], &id);
        close(ends[1]);
        if (error) {
            close(ends[0]);
        }
    }
    if (error) {
        return sn_fail(cx, "Sinter:parfor:start", "Cannot start a worker, '%s': %s.",
                       processes->program, strerror(error));
    }
    processes->ids.items[worker] = id;
    processes->sockets.items[worker].fd = ends[0];
    return SN_OK;
}

SnStatus sn_processes_send(SnContext *cx, SnProcesses *processes, int worker,
                           const SnMessage *message) {
    SN_TRY(SN_LIST_RESERVE(cx, &processes->ids, (size_t)worker + 1));
    SN_TRY(SN_LIST_RESERVE(cx, &processes->sockets, (size_t)worker + 1));
    while (processes->ids.count <= (size_t)worker) {
        processes->ids.items[processes->ids.count++] = 0;
        processes->sockets.items[processes->sockets.count++] = (struct pollfd){-1, POLLIN, 0};
    }
    SN_TRY(processes->ids.items[worker] ? SN_OK : start(cx, processes, worker));
    sn_channel_write(processes->sockets.items[worker].fd, message);
    return SN_OK;
}

/* Gives the status of `waitpid`. */
static int reap(SnProcesses *processes, size_t worker) {
    int status = 0;
    close(processes->sockets.items[worker].fd);
    while (waitpid(processes->ids.items[worker], &status, 0) < 0 && errno == EINTR) {
    }
    processes->ids.items[worker] = 0;
    processes->sockets.items[worker].fd = -1;
    return status;
}

static void note_death(SnProcesses *processes, size_t worker, SnMessage *message) {
    int status = reap(processes, worker);
    sn_text_free(&message->body);
    message->kind = SN_MESSAGE_DEATH;
    if (WIFSIGNALED(status)) {
        sn_text_printf(&message->body, "was ended by signal %d (%s)", WTERMSIG(status),
                       WTERMSIG(status) == SIGKILL ? "killed, perhaps for lack of memory"
                                                   : strsignal(WTERMSIG(status)));
    } else {
        sn_text_printf(&message->body, "exited with code %d", WEXITSTATUS(status));
    }
}

SnStatus sn_processes_poll(SnContext *cx, SnProcesses *processes, long microseconds, int *worker,
                           SnMessage *message) {
    size_t count = processes->sockets.count;
    struct timespec patience = {microseconds / 1000000, microseconds % 1000000 * 1000};
    *worker = -1;
    if (ppoll(processes->sockets.items, count, &patience, NULL) <= 0) {
        return SN_OK;
    }
    /* In turn, so that one that prints a lot does not hold up the others. */
    size_t ready = processes->last_heard;
    do {
        ready = (ready + 1) % count;
    } while (!processes->sockets.items[ready].revents);
    processes->last_heard = ready;
    *worker = (int)ready;
    if (!sn_channel_read(processes->sockets.items[ready].fd, message) && !message->body.failed) {
        note_death(processes, ready, message);
    }
    return sn_text_status(cx, &message->body);
}

void sn_processes_stop(SnProcesses *processes, int worker) {
    if ((size_t)worker < processes->ids.count && processes->ids.items[worker]) {
        kill(processes->ids.items[worker], SIGKILL);
        reap(processes, (size_t)worker);
    }
}

/* An idle worker ends when its socket does, and first closes the files that it has open. */
void sn_processes_free(SnProcesses *processes) {
    for (size_t i = 0; i < processes->ids.count; i++) {
        shutdown(processes->sockets.items[i].fd, SHUT_RDWR);
    }
    for (size_t i = 0; i < processes->ids.count; i++) {
        if (processes->ids.items[i]) {
            reap(processes, i);
        }
    }
    free(processes->ids.items);
    free(processes->sockets.items);
}
