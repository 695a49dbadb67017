#include "cli/interrupt.h"

#include "base/context.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

/* A signal handler has no other way to its data. */
static _Atomic(SnContext *) target;
static volatile sig_atomic_t waits;

static void on_interrupt(int signal_number) {
    (void)signal_number;
    if (!atomic_exchange(&target->interrupted, true)) {
        alarm(1);
    }
}

static void on_alarm(int signal_number) {
    static const char notice[] = "\nWaiting for a call that cannot be stopped. Ctrl-\\ ends Sinter "
                                 "and loses the workspace.\n";
    (void)signal_number;
    if (!target->interrupted) {
        return;
    }
    if (!waits) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    int saved_errno = errno;
    (void)!write(STDERR_FILENO, notice, sizeof notice - 1);
    errno = saved_errno;
}

/* A shell has a job in the background ignore Ctrl-C, and so it stays. */
void sn_catch_interrupts(SnContext *context, SnPatience patience) {
    struct sigaction old;
    if (sigaction(SIGINT, NULL, &old) != 0 || old.sa_handler == SIG_IGN) {
        return;
    }
    target = context;
    waits = patience == SN_WAIT_IF_UNHEARD;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm, .sa_flags = SA_RESTART}, NULL);
    /* Without SA_RESTART, so that it ends the wait for input. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
}

void sn_release_interrupts(void) {
    if (target) {
        signal(SIGINT, SIG_DFL);
        signal(SIGALRM, SIG_IGN);
    }
}
