/* The interpreter's console: commands and answers from the keyboard, and the screen. */
#ifndef SN_CLI_PROMPT_H
#define SN_CLI_PROMPT_H

#include "base/text.h"
#include "cli/editor.h"
#include "cli/screen.h"

typedef struct SnPrompt {
    SnContext *context;
    SnInterpreter *interpreter;
    SnScreen screen;
    SnEditor *editor; /* NULL until a line is read, and where lines cannot be edited */
    bool has_read;
    SnText line;
} SnPrompt;

/* The prompt may not move until it is closed, which comes after the interpreter. With
 * `has_keyboard`, scripts may stop and ask. */
SnStatus sn_prompt_attach(SnPrompt *prompt, bool has_keyboard);
void sn_prompt_close(SnPrompt *prompt);

/* Runs commands until `exit` or the end of the input. */
void sn_prompt_converse(SnPrompt *prompt);

#endif
