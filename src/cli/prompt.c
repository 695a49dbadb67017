#include "cli/prompt.h"

#include "cli/failure.h"
#include "cli/interrupt.h"

#include <sinter/figure.h>
#include <stdlib.h>
#include <string.h>

static const char continuation[] = ".. ";

static void open_editor(SnPrompt *prompt) {
    if (!prompt->has_read && sn_is_screen(stdout)) {
        prompt->editor = sn_editor_open(prompt->context, prompt->interpreter);
        if (!prompt->editor) {
            fprintf(stderr, "sinter: %s\n", sn_context_message(prompt->context));
            sn_error_clear(prompt->context);
        }
    }
    prompt->has_read = true;
}

static bool read_edited(SnPrompt *prompt, const char *question) {
    const char *last_break = strrchr(question, '\n');
    const char *last_line = last_break ? last_break + 1 : question;
    fwrite(question, 1, (size_t)(last_line - question), stdout);
    const char *typed = sn_editor_read(prompt->editor, last_line);
    sn_text_printf(&prompt->line, "%s", typed ? typed : "");
    return typed != NULL;
}

static bool read_unedited(SnPrompt *prompt, const char *question) {
    fputs(question, stdout);
    fflush(stdout);
    char *typed = NULL;
    bool is_read = getline(&typed, &(size_t){0}, stdin) > 0;
    sn_text_printf(&prompt->line, "%s", is_read ? typed : "");
    free(typed);
    clearerr(stdin);
    return is_read;
}

static SnStatus read_line(void *data, const char *question, const char **line) {
    SnPrompt *prompt = data;
    SnText *text = &prompt->line;
    sn_stop_repeating_interrupt();
    SN_TRY(sn_check_interrupt(prompt->context));
    sn_screen_hide_bar(&prompt->screen);
    open_editor(prompt);
    sn_text_free(text);
    bool is_read = prompt->editor ? read_edited(prompt, question) : read_unedited(prompt, question);
    prompt->screen.is_mid_line = !is_read;
    while (text->length > 0 && text->bytes[text->length - 1] == '\n') {
        text->bytes[--text->length] = '\0';
    }
    *line = is_read ? sn_text_string(text) : NULL;
    SN_TRY(sn_check_interrupt(prompt->context));
    return sn_text_status(prompt->context, text);
}

/* Gives false at the end of the input. After Ctrl-C the command is empty. */
static bool read_command(SnPrompt *prompt, const char *question, SnText *command) {
    atomic_store(&prompt->context->interrupted, false);
    sn_screen_start_line(&prompt->screen);
    do {
        const char *line = NULL;
        SnStatus status = read_line(prompt, command->length > 0 ? continuation : question, &line);
        if (status != SN_OK || !line) {
            bool goes_on = status != SN_OK || command->length > 0;
            sn_text_free(command);
            return goes_on;
        }
        sn_text_printf(command, "%s%s", command->length > 0 ? "\n" : "", line);
    } while (sn_interpreter_needs_more(prompt->interpreter, sn_text_string(command)));
    return true;
}

/* The shell gets the terminal itself, so that `!vi` works. */
static void run_in_shell(const char *command) {
    fflush(stdout);
    if (system(command) < 0) {
        perror("sinter: cannot start a shell");
    }
}

static void obey(SnPrompt *prompt, const char *command) {
    if (!command[strspn(command, " \t\n")]) {
        return;
    }
    if (prompt->editor) {
        sn_editor_remember(prompt->editor, command);
    }
    if (*command == '!') {
        run_in_shell(command + 1);
        return;
    }
    SnStatus status = sn_interpreter_run_command(prompt->interpreter, command);
    const char *report = sn_interpreter_report(prompt->interpreter);
    prompt->screen.is_mid_line |= status == SN_INTERRUPTED && *report; /* after the echo of ^C */
    sn_screen_report(&prompt->screen, status == SN_OK ? "" : report);
    clearerr(stdout);
}

static bool take_turn(SnPrompt *prompt, const char *question) {
    sn_catch_interrupts(prompt->context, SN_WAIT_IF_UNHEARD);
    SnText command = {0};
    bool goes_on = read_command(prompt, question, &command);
    if (command.failed) {
        sn_screen_report(&prompt->screen, "error: Out of memory.\n");
    } else {
        obey(prompt, sn_text_string(&command));
    }
    sn_text_free(&command);
    return goes_on;
}

void sn_prompt_converse(SnPrompt *prompt) {
    while (!sn_interpreter_exited(prompt->interpreter, &(int){0}) && take_turn(prompt, ">> ")) {
    }
    sn_screen_start_line(&prompt->screen);
}

static void stop(void *data, const char *report) {
    SnPrompt *prompt = data;
    sn_screen_report(&prompt->screen, report);
    if (sn_interpreter_show_figures(prompt->interpreter) != SN_OK) {
        sn_complain(prompt->context, EXIT_FAILURE);
    }
    while (sn_interpreter_is_stopped(prompt->interpreter) && take_turn(prompt, "K>> ")) {
    }
    sn_screen_start_line(&prompt->screen);
}

static SnStatus print(void *prompt, FILE *stream, const char *text, size_t length) {
    return sn_screen_print(&((SnPrompt *)prompt)->screen, stream, text, length);
}

static void show_progress(void *prompt, double fraction, const char *message) {
    sn_screen_show_progress(&((SnPrompt *)prompt)->screen, fraction, message);
}

SnStatus sn_prompt_attach(SnPrompt *prompt, bool has_keyboard) {
    prompt->screen = sn_screen_of(prompt->context);
    SnConsole console = {.data = prompt, .print = print, .show_progress = show_progress};
    if (has_keyboard) {
        console.read_line = read_line;
        console.stop = stop;
    }
    return sn_interpreter_attach_console(prompt->interpreter, &console);
}

void sn_prompt_close(SnPrompt *prompt) {
    sn_screen_hide_bar(&prompt->screen);
    sn_editor_close(prompt->editor);
    sn_text_free(&prompt->line);
}
