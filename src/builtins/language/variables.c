/* Listing and clearing variables. None of these reads a value, so none holds back fusion. */
#include "value/container.h"
#include "vm/workspace.h"

#include <fnmatch.h>
#include <string.h>

/* What the arguments of `who`, `clear` and `clearvars` pick out. */
typedef struct Selection {
    SnCall *call;
    const char **patterns; /* those to keep follow those to pick */
    SnValue *expressions;  /* for each, the same text if it is a regular expression */
    int picked_count;
    int kept_count;
    bool globals;
    bool functions;
    bool everything;
} Selection;

static bool is_option(const char *text, const char *option) {
    return strcmp(text + (*text == '-'), option) == 0;
}

/* Tells whether the first argument names a kind of thing, and not a variable. */
static bool read_kind(const char *text, Selection *selection) {
    selection->everything = is_option(text, "all") || is_option(text, "classes");
    selection->globals = is_option(text, "global");
    selection->functions = is_option(text, "functions");
    return selection->everything || selection->globals || selection->functions ||
           is_option(text, "variables");
}

static SnStatus read_selection(SnCall *call, Selection *selection) {
    *selection = (Selection){call, .patterns = sn_scratch(call->cx, call->nargin, sizeof(char *)),
                             .expressions = sn_value_slots(call->cx, (size_t)call->nargin + 1)};
    SN_TRY(sn_status_of(call->cx, selection->expressions));
    bool is_regular = false;
    int *count = &selection->picked_count;
    for (int i = 0; i < call->nargin && selection->patterns; i++) {
        const char *text = sn_arg_text(call, i);
        if (!text) {
            return sn_status_of(call->cx, text);
        }
        if (i == 0 && read_kind(text, selection)) {
            continue;
        }
        if (strcmp(text, "-except") == 0 && strcmp(call->builtin->name, "clearvars") == 0) {
            count = &selection->kept_count;
            is_regular = false;
        } else if (strcmp(text, "-regexp") == 0) {
            is_regular = true;
        } else if (*text == '-') {
            return sn_fail(call->cx, "Sinter:unsupported", "'%s %s' is not supported.",
                           call->builtin->name, text);
        } else {
            int at = selection->picked_count + selection->kept_count;
            selection->patterns[at] = text;
            selection->expressions[at] = is_regular ? sn_value_retain(call->args[i]) : SN_NO_VALUE;
            ++*count;
        }
    }
    return sn_status_of(call->cx, selection->patterns);
}

static SnStatus matches(const Selection *selection, int pattern, const char *name, bool *found) {
    SnContext *cx = selection->call->cx;
    if (selection->expressions[pattern].kind == SN_VALUE_NONE) {
        *found = fnmatch(selection->patterns[pattern], name, 0) == 0;
        return SN_OK;
    }
    SnValue *slots = sn_value_slots(cx, 2);
    SN_TRY(slots ? sn_value_from_text(cx, name, &slots[0]) : SN_ERROR_MEMORY);
    SnValue args[] = {slots[0], selection->expressions[pattern]};
    SN_TRY(sn_vm_call_library(selection->call->runtime->vm, "regexp", args, 2, &slots[1]));
    *found = sn_value_count(slots[1]) > 0;
    return SN_OK;
}

static SnStatus selects(const Selection *selection, const char *name, bool *is_selected) {
    *is_selected = selection->picked_count == 0;
    for (int i = 0; i < selection->picked_count + selection->kept_count; i++) {
        bool found = false;
        SN_TRY(matches(selection, i, name, &found));
        *is_selected = found ? i < selection->picked_count : *is_selected;
    }
    return SN_OK;
}

static SnStatus list_globals(SnVm *vm, SnNameList *names) {
    for (size_t i = 0; i < vm->globals.capacity; i++) {
        const SnValue *value = sn_shared_value(&vm->globals.entries[i]);
        if (value && value->kind != SN_VALUE_NONE) {
            SN_TRY(SN_LIST_PUSH(vm->runtime.cx, names, vm->globals.entries[i].key));
        }
    }
    return SN_OK;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

typedef SnStatus NameUser(SnCall *call, const SnNameList *names);

/* Calls `user` with the selected variables, in order. */
static SnStatus with_selected(SnCall *call, const Selection *selection, NameUser *user) {
    SnVm *vm = call->runtime->vm;
    SnNameList names = {0};
    SnStatus status =
        selection->globals ? list_globals(vm, &names) : sn_workspace_list(vm->frame, &names);
    size_t count = 0;
    for (size_t i = 0; status == SN_OK && i < names.count; i++) {
        bool is_selected = false;
        status = selects(selection, names.items[i], &is_selected);
        if (is_selected) {
            names.items[count++] = names.items[i];
        }
    }
    names.count = count;
    if (count > 1) {
        qsort(names.items, count, sizeof *names.items, compare_names);
    }
    status = status == SN_OK ? user(call, &names) : status;
    free(names.items);
    return status;
}

static SnStatus return_names(SnCall *call, const SnNameList *names) {
    SnShape shape = sn_shape_matrix((int64_t)names->count, names->count > 0);
    SN_TRY(sn_container_new(call->cx, SN_VALUE_CELL, &shape, call->results));
    for (size_t i = 0; i < names->count; i++) {
        SnValue name;
        SN_TRY(sn_value_from_text(call->cx, names->items[i], &name));
        sn_value_store(call->cx, &sn_container_items(call->results[0])[i], name);
    }
    return SN_OK;
}

static SnStatus print_names(SnCall *call, const SnNameList *names) {
    SnText text = {0};
    for (size_t i = 0; i < names->count; i++) {
        sn_text_printf(&text, "%s%s  %s", i == 0 ? "\nYour variables are:\n\n" : "",
                       names->items[i], i + 1 == names->count ? "\n\n" : "");
    }
    SnStatus status = sn_runtime_write(call->runtime, &text);
    sn_text_free(&text);
    return status;
}

static SnStatus list_variables(SnCall *call) {
    Selection selection;
    SN_TRY(read_selection(call, &selection));
    return with_selected(call, &selection, call->nargout > 0 ? return_names : print_names);
}

static SnStatus clear_locals(SnCall *call, const SnNameList *names) {
    for (size_t i = 0; i < names->count; i++) {
        SnValue *variable = NULL;
        SN_TRY(sn_workspace_find(call->runtime->vm->frame, names->items[i], &variable));
        if (variable) {
            sn_variable_clear(call->cx, variable);
        }
    }
    sn_lifetimes_suspect_cycles(&call->runtime->vm->lifetimes);
    return SN_OK;
}

static SnStatus clear_globals(SnCall *call, const SnNameList *names) {
    SnVm *vm = call->runtime->vm;
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        const SnObject *shared = sn_map_get(&vm->globals, name, strlen(name));
        SnValue *variable = NULL;
        SN_TRY(sn_workspace_find(vm->frame, name, &variable));
        if (variable && sn_variable_value(variable) == shared->box.items) {
            sn_value_store(call->cx, variable, SN_NO_VALUE);
        }
        sn_value_store(call->cx, shared->box.items, SN_NO_VALUE);
    }
    return SN_OK;
}

/* They start afresh at their next call, from their files as those then are. */
static SnStatus clear_functions(SnVm *vm, const Selection *selection) {
    for (size_t i = 0; i < vm->units.capacity; i++) {
        const SnUnit *unit = vm->units.entries[i].value;
        bool is_selected = false;
        if (unit && unit->main && unit->file) {
            SN_TRY(selects(selection, unit->script.name, &is_selected));
        }
        if (is_selected) {
            sn_vm_clear_persistents(vm, unit);
            sn_vm_forget_functions(vm);
        }
    }
    return SN_OK;
}

static SnStatus clear_variables(SnCall *call) {
    Selection selection;
    SN_TRY(read_selection(call, &selection));
    bool names_files = selection.picked_count > 0 && strcmp(call->builtin->name, "clear") == 0 &&
                       selection.expressions[0].kind == SN_VALUE_NONE;
    if (selection.everything || selection.functions || (names_files && !selection.globals)) {
        SN_TRY(clear_functions(call->runtime->vm, &selection));
    }
    if (!selection.globals && !selection.functions) {
        SN_TRY(with_selected(call, &selection, clear_locals));
    }
    selection.globals |= selection.everything;
    return selection.globals ? with_selected(call, &selection, clear_globals) : SN_OK;
}

static SnStatus is_keyword(SnCall *call) {
    const char *text = sn_value_is_text(call->args[0]) ? sn_arg_text(call, 0) : "";
    return text ? sn_return_logical(call, 0, sn_keyword(text, strlen(text)) != SN_TOKEN_NAME)
                : sn_status_of(call->cx, text);
}

static SnStatus is_variable_name(SnCall *call) {
    enum {
        LONGEST_NAME = 63
    };
    const char *text = sn_value_is_text(call->args[0]) ? sn_arg_text(call, 0) : "";
    if (!text) {
        return sn_status_of(call->cx, text);
    }
    size_t length = strlen(text);
    return sn_return_logical(call, 0,
                             sn_is_identifier(text) && length <= LONGEST_NAME &&
                                 sn_keyword(text, length) == SN_TOKEN_NAME);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"who", list_variables, {0, SN_MANY}, 1, SN_EFFECT_OUTPUT | SN_EFFECT_NAMES,
     .help = "who\nnames = who(pattern, ...)\nwho global\n"
             "Lists variables. In a pattern, * is any text. "
             "Patterns after -regexp are regular expressions, as for clear and clearvars.\n"
             "Example:\n  x = 1;\n  names = who"},
    {"clear", clear_variables, {0, SN_MANY}, 0, SN_EFFECT_STATE | SN_EFFECT_NAMES,
     .help = "clear\nclear pattern ...\nclear global pattern ...\nclear functions\nclear all\n"
             "Removes variables, or resets the persistent variables of functions.\n"
             "Example:\n  x = 1;\n  clear x"},
    {"clearvars", clear_variables, {0, SN_MANY}, 0, SN_EFFECT_STATE | SN_EFFECT_NAMES,
     .help = "clearvars pattern ... -except pattern ...\nclearvars -global ...\nRemoves variables."
             "\nExample:\n  x = 1;\n  clearvars x"},
    {"iskeyword", is_keyword, {1, 1}, 1,
     .help = "tf = iskeyword(text)\nWhether the text is a keyword of the language.\n"
             "Example:\n  tf = iskeyword('while')"},
    {"isvarname", is_variable_name, {1, 1}, 1,
     .help = "tf = isvarname(text)\nWhether the text can name a variable.\n"
             "Example:\n  tf = isvarname('2nd')"},
};
// clang-format on
SN_BUILTIN_TABLE(variables, builtins);
