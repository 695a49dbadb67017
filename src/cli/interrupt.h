/* Ctrl-C. It interrupts the running script, which a call into a library may not notice. So does a
 * write to a closed pipe, unless there is a prompt to go back to. */
#ifndef SN_CLI_INTERRUPT_H
#define SN_CLI_INTERRUPT_H

#include <sinter/context.h>

typedef enum SnPatience {
    SN_DIE_IF_UNHEARD,  /* after a second, the process ends as it would have by default */
    SN_WAIT_IF_UNHEARD, /* it says why it waits, since there is a workspace to lose */
} SnPatience;

void sn_catch_interrupts(SnContext *context, SnPatience patience);

/* Call it before looking for an interrupt and then waiting for input, or one that has been heard
 * might still end that wait. */
void sn_stop_repeating_interrupt(void);

/* If so, the process ends without a word, by SIGPIPE. */
bool sn_pipe_has_closed(void);

/* Before the context closes. */
void sn_release_interrupts(void);

#endif
