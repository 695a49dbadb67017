/* For a host that has a person at it: typed commands, completion, and stopping to look around. */
#ifndef SINTER_CONSOLE_H
#define SINTER_CONSOLE_H

#include <sinter/script.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Any function may be NULL. One that gives SN_INTERRUPTED ends the run, as sn_context_interrupt
 * does. */
typedef struct SnConsole {
    void *data;
    /* Takes what would go to `stream`, which is the interpreter's output or stderr. */
    SnStatus (*print)(void *data, FILE *stream, const char *text, size_t length);
    /* For `input` and `pause`. The line has no line feed, and is NULL at the end of the input. The
     * console owns it until its next call. */
    SnStatus (*read_line)(void *data, const char *prompt, const char **line);
    /* For `keyboard` and `dbstop if error`. It shows the report, unless that is empty, and then
     * runs commands while sn_interpreter_is_stopped. To return before that is to end the run. */
    void (*stop)(void *data, const char *report);
    /* For `waitbar`. Without a message the bar is closed. */
    void (*show_progress)(void *data, double fraction, const char *message);
} SnConsole;

/* Keeps a copy of the console. */
SnStatus sn_interpreter_attach_console(SnInterpreter *interpreter, const SnConsole *console);

/* Whether more lines are needed: a block, a bracket or a comment is open, or the last line ends
 * with
 * `...`. Code with a mistake needs none. */
bool sn_interpreter_needs_more(SnInterpreter *interpreter, const char *code);

/* As sn_interpreter_run_text, keeping the variables. It first forgets any interrupt that came too
 * late, and any function whose file has changed. At a stop it runs in the stopped workspace. After
 * `dbquit` it gives SN_INTERRUPTED and an empty report. */
SnStatus sn_interpreter_run_command(SnInterpreter *interpreter, const char *code);

bool sn_interpreter_is_stopped(const SnInterpreter *interpreter);

typedef struct SnCompletions {
    size_t typed;             /* how many bytes of each word already end the line */
    const char *const *words; /* sorted; the interpreter owns them, until the next call */
    size_t count;
} SnCompletions;

/* The variables, functions, fields or files that the end of an unfinished line may be the start of.
 * It runs no code. */
SnStatus sn_interpreter_complete(SnInterpreter *interpreter, const char *line,
                                 SnCompletions *completions);

#ifdef __cplusplus
}
#endif

#endif
