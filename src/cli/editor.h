/* Reads lines from the terminal with libedit, which loads when the first is read. */
#ifndef SN_CLI_EDITOR_H
#define SN_CLI_EDITOR_H

#include <sinter/console.h>

typedef struct SnEditor SnEditor;

/* NULL, and an error in the context, if libedit is missing. */
SnEditor *sn_editor_open(SnContext *context, SnInterpreter *interpreter);

/* Accepts NULL. */
void sn_editor_close(SnEditor *editor);

/* What was typed or pasted up to Enter, which lasts until the next call. NULL at the end of the
 * input, and after Ctrl-C. */
const char *sn_editor_read(SnEditor *editor, const char *prompt);

/* Adds a command to the history, here and on disk. */
void sn_editor_remember(SnEditor *editor, const char *command);

#endif
