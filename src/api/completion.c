/* What the end of a line that is being typed may be the start of. */
#include "api/interpreter.h"
#include "base/path.h"
#include "syntax/lexer.h"
#include "value/container.h"
#include "vm/classes/instance.h"
#include "vm/session.h"
#include "vm/spelling.h"
#include "vm/workspace.h"

#include <ctype.h>
#include <dirent.h>
#include <string.h>

typedef struct Search {
    SnInterpreter *interpreter;
    SnContext *cx;
    const char *typed;
    SnStatus status;
} Search;

static void offer(void *data, const char *word, size_t length) {
    Search *search = data;
    size_t typed = strlen(search->typed);
    if (search->status != SN_OK || length < typed || memcmp(word, search->typed, typed) != 0) {
        return;
    }
    SnInterpreter *interpreter = search->interpreter;
    char *copy = sn_arena_alloc(search->cx, &interpreter->completion_arena, length + 1, 1);
    search->status =
        copy ? SN_LIST_PUSH(search->cx, &interpreter->completions, memcpy(copy, word, length))
             : SN_ERROR_MEMORY;
}

static void offer_text(Search *search, const char *word) {
    if (word) {
        offer(search, word, strlen(word));
    }
}

/* Files. */

static void offer_files(Search *search, const char *path) {
    search->typed = sn_path_name(path);
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    path += home != NULL;
    const char *folder = sn_scratch_printf(search->cx, "%s%.*s.", home ? home : "",
                                           (int)(search->typed - path), path);
    DIR *listing = folder ? opendir(folder) : NULL;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (strncmp(name, search->typed, strlen(search->typed)) == 0 &&
            (*name != '.' || *search->typed == '.')) {
            const char *whole = sn_scratch_printf(search->cx, "%s/%s", folder, name);
            const char *ending = whole && sn_is_folder(whole) ? "/" : "";
            offer_text(search, sn_scratch_printf(search->cx, "%s%s", name, ending));
        }
    }
    if (listing) {
        closedir(listing);
    }
}

/* The text after a quote that is still open, or NULL. Only the lexer can tell one from a transpose.
 */
static const char *open_quote(SnContext *cx, const char *line) {
    SnLexer lexer;
    for (sn_lexer_start(&lexer, cx, &(SnSourceText){"", line}); lexer.token.kind != SN_TOKEN_EOF;) {
        sn_lexer_advance(&lexer);
    }
    sn_error_clear(cx);
    const char *token = lexer.token.start;
    return lexer.status != SN_OK && (*token == '\'' || *token == '"') ? token + 1 : NULL;
}

static bool takes_files(const char *line) {
    static const char *const commands[] = {"addpath", "cd",  "copyfile", "delete",   "dir",
                                           "load",    "ls",  "mkdir",    "movefile", "rmdir",
                                           "rmpath",  "run", "save",     "type"};
    line += strspn(line, " \t");
    size_t length = sn_name_length(line);
    bool is_command = line[length] == ' ' && !strpbrk(line, "=(,;");
    for (size_t i = 0; is_command && i < SN_COUNT_OF(commands); i++) {
        if (strlen(commands[i]) == length && memcmp(commands[i], line, length) == 0) {
            return true;
        }
    }
    return *line == '!';
}

/* Names. */

static void offer_functions_in(Search *search, const char *folder) {
    DIR *listing = folder ? opendir(folder) : NULL;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        bool is_class_or_package = *entry->d_name == '@' || *entry->d_name == '+';
        const char *name = entry->d_name + is_class_or_package;
        size_t length = sn_name_length(name);
        if (length > 0 && strcmp(name + length, is_class_or_package ? "" : ".m") == 0) {
            offer(search, name, length);
        }
    }
    if (listing) {
        closedir(listing);
    }
}

static SnStatus offer_names(Search *search) {
    SnVm *vm = search->interpreter->vm;
    SnNameList variables = {0};
    SnStatus status = sn_workspace_list(sn_vm_chosen_frame(vm), &variables);
    for (size_t i = 0; i < variables.count; i++) {
        offer_text(search, variables.items[i]);
    }
    free(variables.items);
#define X(name, ...) offer_text(search, sn_tokens[SN_TOKEN_##name].spelling);
    SN_KEYWORDS(X)
#undef X
    sn_visit_public_names(&vm->runtime, offer, search);
    const char *folder = NULL;
    for (size_t i = 0; sn_vm_folder(vm, i, &folder); i++) {
        offer_functions_in(search, folder);
    }
    return status;
}

/* Fields. */

/* Where a chain such as `s(2).a.b` starts, given where it ends. */
static const char *chain_start(const char *line, const char *end) {
    for (int depth = 0; end > line; end--) {
        char c = end[-1];
        depth += (c == ')') - (c == '(');
        if (depth < 0 || (depth == 0 && !isalnum((unsigned char)c) && !strchr("_.(", c))) {
            break;
        }
    }
    return end;
}

/* Borrowed, or no value. All elements of an array have the same fields, so the first will do. */
static SnValue stored_member(SnValue value, const char *name) {
    if (sn_class_of(value) && sn_objects_count(value) > 0) {
        SnValue object = *sn_objects_elements(&value);
        const SnMember *member = sn_class_member(sn_class_of(object), name);
        return member && member->slot >= 0 ? object.as.box->items[member->slot] : SN_NO_VALUE;
    }
    bool has_fields = value.kind == SN_VALUE_STRUCT && sn_value_count(value) > 0;
    int64_t field = has_fields ? sn_struct_find(value, name) : -1;
    return field >= 0 ? sn_container_items(value)[field] : SN_NO_VALUE;
}

static const char *after_next_dot(const char *chain) {
    for (int depth = 0; *chain && (*chain != '.' || depth > 0); chain++) {
        depth += (*chain == '(') - (*chain == ')');
    }
    return chain + (*chain == '.');
}

/* Follows the chain up to the part that is being typed. */
static SnStatus follow(Search *search, const char *chain, SnValue *value) {
    for (const char *part = chain; part < search->typed; part = after_next_dot(part)) {
        const char *name = sn_scratch_printf(search->cx, "%.*s", (int)sn_name_length(part), part);
        SN_TRY(sn_status_of(search->cx, name));
        SnValue *variable = NULL;
        if (part == chain) {
            SN_TRY(sn_workspace_find(sn_vm_chosen_frame(search->interpreter->vm), name, &variable));
        }
        *value = variable ? *sn_variable_value(variable) : stored_member(*value, name);
    }
    return SN_OK;
}

static void offer_members(Search *search, SnValue value) {
    const SnClass *class = sn_class_of(value);
    for (size_t i = 0; class && i < class->members.count; i++) {
        const SnMember *member = class->members.items[i];
        if (sn_member_is_listed(member, SN_FEATURE_PROPERTY) ||
            sn_member_is_listed(member, SN_FEATURE_METHOD)) {
            offer_text(search, member->feature->name);
        }
    }
    bool has_members = value.kind == SN_VALUE_STRUCT || (value.kind == SN_VALUE_OBJECT && !class);
    for (int64_t i = 0; has_members && i < sn_member_count(value); i++) {
        offer_text(search, sn_member_name(value, i));
    }
}

static SnStatus offer_all(Search *search, const char *line) {
    const char *quoted = open_quote(search->cx, line);
    if (quoted || takes_files(line)) {
        const char *space = strrchr(line, ' ');
        offer_files(search, quoted ? quoted : space ? space + 1 : line + 1);
        return SN_OK;
    }
    const char *word = line + strlen(line);
    while (word > line && (isalnum((unsigned char)word[-1]) || word[-1] == '_')) {
        word--;
    }
    search->typed = word;
    if (word == line || word[-1] != '.') {
        return *word ? offer_names(search) : SN_OK;
    }
    const char *chain = chain_start(line, word);
    SnValue value = SN_NO_VALUE;
    SN_TRY(follow(search, chain, &value));
    if (value.kind != SN_VALUE_NONE) {
        offer_members(search, value);
    } else {
        search->typed = chain; /* as in containers.Map */
        sn_visit_public_names(&search->interpreter->vm->runtime, offer, search);
    }
    return SN_OK;
}

static int compare_words(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static size_t sort_uniquely(const char **words, size_t count) {
    if (count > 1) {
        qsort(words, count, sizeof *words, compare_words);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || strcmp(words[kept - 1], words[i]) != 0) {
            words[kept++] = words[i];
        }
    }
    return kept;
}

SnStatus sn_interpreter_complete(SnInterpreter *interpreter, const char *line,
                                 SnCompletions *completions) {
    SnContext *cx = interpreter->cx;
    SnScope scope = sn_scope_open(cx);
    sn_arena_free(&interpreter->completion_arena);
    interpreter->completions.count = 0;
    const char *last_break = strrchr(line, '\n');
    Search search = {interpreter, cx, .typed = ""};
    SnStatus status = offer_all(&search, last_break ? last_break + 1 : line);
    const char **words = interpreter->completions.items;
    *completions = (SnCompletions){strlen(search.typed), words,
                                   sort_uniquely(words, interpreter->completions.count)};
    return sn_scope_leave(cx, scope, status == SN_OK ? search.status : status);
}
