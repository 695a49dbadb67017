#include "cli/editor.h"

#include "base/library.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cli/history.h"
#include "cli/screen.h"

#include <histedit.h>
#include <locale.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

enum {
    REMEMBERED_COMMANDS = 5000,
    MOST_LISTED_WORDS = 200
};

#define LIBEDIT_FUNCTIONS(X) \
    X(el_init)               \
    X(el_end)                \
    X(el_set)                \
    X(el_source)             \
    X(el_gets)               \
    X(el_wgetc)              \
    X(el_line)               \
    X(el_insertstr)          \
    X(el_winsertstr)         \
    X(el_resize)             \
    X(history_init)          \
    X(history_end)           \
    X(history)

typedef struct Libedit {
#define X(name) __typeof__(name) *(name);
    LIBEDIT_FUNCTIONS(X)
#undef X
} Libedit;

static const SnSymbol symbols[] = {
#define X(name) {#name, offsetof(Libedit, name)},
    LIBEDIT_FUNCTIONS(X)
#undef X
};

static const SnLibrary library = {
    .title = "libedit",
    .remedy = "Install the package libedit2 to edit lines and keep a history.",
    .files = (const char *const[]){"libedit.so.2", "libedit.so.0", NULL},
    .symbols = symbols,
    .symbol_count = SN_COUNT_OF(symbols),
};

struct SnEditor {
    Libedit api;
    SnInterpreter *interpreter;
    EditLine *line;
    History *history;
    locale_t
        locale; /* libedit's alone, so that numbers and letters mean the same everywhere else */
    const char *prompt;
    bool cannot_save;
};

/* libedit's callbacks get only its own handle, and its functions are behind the editor. */
static SnEditor *reading;

static const char *current_prompt(EditLine *line) {
    (void)line;
    return reading->prompt;
}

/* Completion. */

static size_t common_length(const SnCompletions *completions) {
    const char *first = completions->words[0];
    const char *last = completions->words[completions->count - 1];
    size_t length = 0;
    while (first[length] && first[length] == last[length]) {
        length++;
    }
    return sn_utf8_cut(first, length);
}

static void list_words(const SnCompletions *completions) {
    size_t count = SN_MIN(completions->count, MOST_LISTED_WORDS);
    size_t width = 0;
    for (size_t i = 0; i < count; i++) {
        width = SN_MAX(width, strlen(completions->words[i]) + 2);
    }
    size_t columns = SN_MAX((size_t)sn_screen_width(stdout) / SN_MAX(width, 1), 1);
    for (size_t i = 0; i < count; i++) {
        fputs(i % columns == 0 ? "\n" : "", stdout);
        size_t length = sn_screen_write_inert(stdout, completions->words[i], width);
        printf("%*s", (int)(width - length - 1), "");
    }
    if (count < completions->count) {
        printf("\nand %zu more", completions->count - count);
    }
    putchar('\n');
}

static unsigned char complete_text(SnEditor *editor, const char *text) {
    SnCompletions completions;
    if (sn_interpreter_complete(editor->interpreter, text, &completions) != SN_OK ||
        completions.count == 0) {
        return CC_REFRESH_BEEP;
    }
    size_t common = common_length(&completions);
    if (common > completions.typed) {
        char *rest = strndup(completions.words[0] + completions.typed, common - completions.typed);
        editor->api.el_insertstr(editor->line, rest ? rest : "");
        free(rest);
    } else if (completions.count > 1) {
        list_words(&completions);
        return CC_REDISPLAY;
    }
    return CC_REFRESH;
}

/* A tab indents, and one with more input right behind it was pasted. */
static unsigned char complete(EditLine *line, int key) {
    (void)key;
    const LineInfo *typed = reading->api.el_line(line);
    char *text = strndup(typed->buffer, (size_t)(typed->cursor - typed->buffer));
    if (!text) {
        return CC_ERROR;
    }
    int waiting = 0;
    ioctl(STDIN_FILENO, FIONREAD, &waiting);
    unsigned char outcome = CC_REFRESH;
    if (waiting > 0 || !text[strspn(text, " \t")]) {
        reading->api.el_insertstr(line, "\t");
    } else {
        outcome = complete_text(reading, text);
    }
    free(text);
    return outcome;
}

/* Pasting. The terminal brackets the text, which then runs as one command, and only on Enter. */

static unsigned char paste(EditLine *line, int key) {
    (void)key;
    static const wchar_t closing[] = L"\033[201~";
    size_t matched = 0;
    for (wchar_t last = 0, next = 0; closing[matched] && reading->api.el_wgetc(line, &next) == 1;
         last = next) {
        matched = next == closing[matched] ? matched + 1 : next == closing[0];
        bool is_second_of_pair = last == L'\r' && next == L'\n';
        if (matched == 0 && !is_second_of_pair) {
            reading->api.el_winsertstr(line, (wchar_t[]){next == L'\r' ? L'\n' : next, 0});
        }
    }
    return CC_REFRESH;
}

/* Opening and closing. */

static void bind_keys(const SnEditor *editor) {
    static const char *const bindings[][2] = {
        {"\t", "sinter-complete"},
        {"\033[200~", "sinter-paste"},
        {"\033[A", "ed-search-prev-history"},
        {"\033OA", "ed-search-prev-history"},
        {"\033[B", "ed-search-next-history"},
        {"\033OB", "ed-search-next-history"},
        {"^R", "em-inc-search-prev"},
        {"^W", "ed-delete-prev-word"},
        {"\033[1~", "ed-move-to-beg"},
        {"\033[4~", "ed-move-to-end"},
        {"\033[3~", "ed-delete-next-char"},
        {"\033[1;5C", "em-next-word"},
        {"\033[1;5D", "ed-prev-word"},
    };
    const Libedit *api = &editor->api;
    api->el_set(editor->line, EL_EDITOR, "emacs");
    api->el_set(editor->line, EL_ADDFN, "sinter-complete", "Complete a name", complete);
    api->el_set(editor->line, EL_ADDFN, "sinter-paste", "Take pasted text", paste);
    for (size_t i = 0; i < SN_COUNT_OF(bindings); i++) {
        api->el_set(editor->line, EL_BIND, bindings[i][0], bindings[i][1], NULL);
    }
}

/* False if it repeats the last one. */
static bool add_to_history(const SnEditor *editor, const char *command) {
    return editor->api.history(editor->history, &(HistEvent){0}, H_ENTER, command) > 0;
}

static void recall(void *editor, const char *command) {
    add_to_history(editor, command);
}

static bool start(SnEditor *editor) {
    const Libedit *api = &editor->api;
    editor->line = api->el_init("sinter", stdin, stdout, stderr);
    editor->history = api->history_init();
    if (!editor->line || !editor->history) {
        return false;
    }
    api->history(editor->history, &(HistEvent){0}, H_SETSIZE, REMEMBERED_COMMANDS);
    api->history(editor->history, &(HistEvent){0}, H_SETUNIQUE, true);
    sn_history_read(recall, editor);
    api->el_set(editor->line, EL_HIST, api->history, editor->history);
    api->el_set(editor->line, EL_PROMPT, current_prompt);
    api->el_set(editor->line, EL_SIGNAL, true);
    bind_keys(editor);
    api->el_source(editor->line, NULL);
    return true;
}

SnEditor *sn_editor_open(SnContext *context, SnInterpreter *interpreter) {
    SnEditor *editor = SN_NEW(context, SnEditor);
    if (!editor || !sn_library_load(context, &library, &editor->api)) {
        free(editor);
        return NULL;
    }
    editor->interpreter = interpreter;
    editor->locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t usual = uselocale(editor->locale);
    bool is_started = start(editor);
    uselocale(usual);
    if (!is_started) {
        sn_editor_close(editor);
        sn_fail_memory(context);
    }
    return is_started ? editor : NULL;
}

void sn_editor_close(SnEditor *editor) {
    if (!editor) {
        return;
    }
    if (editor->line) {
        editor->api.el_end(editor->line);
    }
    if (editor->history) {
        editor->api.history_end(editor->history);
    }
    if (editor->locale) {
        freelocale(editor->locale);
    }
    free(editor);
}

const char *sn_editor_read(SnEditor *editor, const char *prompt) {
    locale_t usual = uselocale(editor->locale);
    reading = editor;
    editor->prompt = prompt;
    editor->api.el_resize(editor->line);
    /* Keys that follow the prompt at once must not meet a terminal that still echoes. */
    editor->api.el_set(editor->line, EL_PREP_TERM, true);
    fputs("\033[?2004h", stdout);
    const char *text = editor->api.el_gets(editor->line, &(int){0});
    fputs("\033[?2004l", stdout);
    fflush(stdout);
    uselocale(usual);
    return text;
}

void sn_editor_remember(SnEditor *editor, const char *command) {
    int problem = add_to_history(editor, command) ? sn_history_append(command) : 0;
    if (problem && !editor->cannot_save) {
        fprintf(stderr, "sinter: the history cannot be saved: %s\n", strerror(problem));
    }
    editor->cannot_save |= problem != 0;
}
