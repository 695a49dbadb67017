/* A signal that comes just before a wait for input does not end it. So from Ctrl-C on, a timer
 * keeps breaking into system calls until the interrupt has been heard. */
#include "cli/interrupt.h"

#include "base/context.h"

#include <errno.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    TICKS_PER_SECOND = 20
};

/* A signal handler has no other way to its data. */
static _Atomic(SnContext *) target;
static atomic_bool waits;
static atomic_int ticks;
static atomic_bool has_closed_pipe;

static void set_ticking(bool is_on) {
    struct timeval period = {.tv_usec = is_on ? 1000000 / TICKS_PER_SECOND : 0};
    setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}

static void on_interrupt(int signal_number) {
    (void)signal_number;
    if (!atomic_exchange(&target->interrupted, true)) {
        ticks = 0;
        set_ticking(true);
    }
}

static void lose_patience(void) {
    static const char notice[] = "\nWaiting for a call that cannot be stopped. Ctrl-\\ ends Sinter "
                                 "and loses the workspace.\n";
    if (!waits) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    int saved_errno = errno;
    (void)!write(STDERR_FILENO, notice, sizeof notice - 1);
    errno = saved_errno;
}

static void on_tick(int signal_number) {
    (void)signal_number;
    if (!target->interrupted) {
        set_ticking(false);
    } else if (++ticks == TICKS_PER_SECOND) {
        lose_patience();
    }
}

/* Only once, so that the script can then clean up. */
static void on_closed_pipe(int signal_number) {
    (void)signal_number;
    if (!atomic_exchange(&has_closed_pipe, true)) {
        target->interrupted = true;
    }
}

/* A shell has a job in the background ignore Ctrl-C, and what is ignored stays so. */
static void handle_unless_ignored(int signal_number, void (*handler)(int)) {
    struct sigaction old;
    if (sigaction(signal_number, NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
        sigaction(signal_number, &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

void sn_catch_interrupts(SnContext *context, SnPatience patience) {
    target = context;
    waits = patience == SN_WAIT_IF_UNHEARD;
    handle_unless_ignored(SIGPIPE, waits ? SIG_DFL : on_closed_pipe);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_tick}, NULL);
    handle_unless_ignored(SIGINT, on_interrupt);
}

bool sn_pipe_has_closed(void) {
    return has_closed_pipe;
}

void sn_stop_repeating_interrupt(void) {
    set_ticking(false);
}

void sn_release_interrupts(void) {
    handle_unless_ignored(SIGPIPE, SIG_DFL);
    handle_unless_ignored(SIGINT, SIG_DFL);
    signal(SIGALRM, SIG_IGN);
    set_ticking(false);
}
