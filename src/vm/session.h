/* What a VM needs only with a person at it: a console, stops, and files that are being edited. */
#ifndef SN_VM_SESSION_H
#define SN_VM_SESSION_H

#include "vm/vm.h"

#include <sinter/console.h>

typedef enum SnStopOutcome {
    SN_STOP_WAITING,
    SN_STOP_CONTINUE,
    SN_STOP_QUIT,
} SnStopOutcome;

/* Code that waits while the person looks around. A command that is typed there may stop too. */
typedef struct SnStop {
    SnFrame *frame;
    int level; /* of the workspace in use: how many of the user's calls it lies above `frame` */
    SnStopOutcome outcome;
    struct SnStop *outer;
} SnStop;

typedef struct SnSession {
    SnConsole console;
    bool stops_on_error;
    bool is_quitting; /* `dbquit` is unwinding, as SN_INTERRUPTED */
    SnStop *stop;     /* the innermost, or NULL */
    int64_t command_count;
    uint64_t folder_stamps;
} SnSession;

/* session.c */

/* Made on first use. */
SnSession *sn_session_of(SnVm *vm);

/* One that has no functions, if the host has attached none. */
const SnConsole *sn_console_of(const SnVm *vm);

/* Writes to the script's output or to stderr, whatever is being captured. */
SnStatus sn_vm_print(SnVm *vm, FILE *stream, const char *text, size_t length);

/* Shows a prompt, and reads a line into the innermost scope. It is NULL at the end of the input. */
SnStatus sn_vm_read_line(SnVm *vm, const char *prompt, const char **line);

/* debugger.c */

static inline bool sn_vm_stops_on_error(const SnVm *vm) {
    return vm->session && vm->session->stops_on_error;
}

/* From now on no variable is dropped and no error deferred. Without a console it does nothing. */
SnStatus sn_vm_set_stop_on_error(SnVm *vm, bool stops);

/* For `keyboard`: hands over to the console. */
SnStatus sn_vm_stop(SnVm *vm);

/* For an error that is about to leave the innermost frame. Gives the status with which it does. */
SnStatus sn_vm_stop_for_error(SnVm *vm, SnStatus status);

/* The frame in whose workspace commands run. */
SnFrame *sn_vm_chosen_frame(SnVm *vm);

/* Moves outwards by that many calls, as far as there are any, and says where it is. */
SnStatus sn_stop_move(SnStop *stop, int64_t levels);

/* edits.c */

/* It changes when the file or folder does. */
uint64_t sn_file_stamp(const char *path);

/* Has each function whose file has changed, or may be hidden by a new one, read again. */
void sn_session_notice_edits(SnVm *vm);

/* Points a handle's function, whose unit is stale, at the file as it is now. */
SnStatus sn_function_renew(SnVm *vm, SnFunction *function);

#endif
