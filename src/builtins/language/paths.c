/* The search path, and what can be found on it. */
#include "base/path.h"
#include "vm/exception.h"
#include "vm/workspace.h"

#include <dirent.h>
#include <string.h>

/* The answers of `exist`. */
enum {
    EXISTS_NOT = 0,
    EXISTS_VARIABLE = 1,
    EXISTS_FILE = 2,
    EXISTS_BUILTIN = 5,
    EXISTS_FOLDER = 7,
    EXISTS_CLASS = 8,
};

enum {
    ADD,
    REMOVE,
};

/* As in MATLAB, a folder that is missing is a warning. */
static SnStatus change_folder(SnCall *call, const char *folder, bool at_end) {
    SnVm *vm = call->runtime->vm;
    SnStatus status = call->builtin->variant == ADD ? sn_vm_add_folder(vm, folder, at_end)
                                                    : sn_vm_remove_folder(vm, folder);
    return status == SN_ERROR ? sn_vm_warn_of_error(vm) : status;
}

/* Folders that go to the front are taken last to first, so that they keep their order. */
static SnStatus change_folders(SnCall *call, char *list, bool at_end) {
    for (char *rest = list; rest;) {
        char *colon = at_end ? strchr(rest, ':') : strrchr(rest, ':');
        char *before = rest;
        char *after = colon ? colon + 1 : NULL;
        if (colon) {
            *colon = '\0';
        }
        const char *folder = at_end || !colon ? before : after;
        rest = at_end || !colon ? after : before;
        SN_TRY(*folder ? change_folder(call, folder, at_end) : SN_OK);
    }
    return SN_OK;
}

static SnStatus return_path(SnCall *call) {
    const SnVm *vm = call->runtime->vm;
    SnText *text = sn_text_scratch(call->cx);
    if (!text) {
        return SN_ERROR_MEMORY;
    }
    for (size_t i = 0; i < vm->folders.count; i++) {
        sn_text_printf(text, "%s%s", i > 0 ? ":" : "", vm->folders.items[i]);
    }
    SN_TRY(sn_text_status(call->cx, text));
    return sn_return_text(call, 0, sn_text_string(text));
}

static SnStatus change_path(SnCall *call) {
    SnText *list = sn_text_scratch(call->cx);
    if (!list) {
        return SN_ERROR_MEMORY;
    }
    SN_TRY(call->nargout > 0 ? return_path(call) : SN_OK);
    bool at_end = false;
    for (int i = 0; i < call->nargin; i++) {
        const char *text = sn_arg_text(call, i);
        if (!text) {
            return sn_status_of(call->cx, text);
        }
        if (i > 0 && (strcmp(text, "-end") == 0 || strcmp(text, "-begin") == 0)) {
            at_end = strcmp(text, "-end") == 0;
        } else {
            sn_text_printf(list, "%s:", text);
        }
    }
    SN_TRY(sn_text_status(call->cx, list));
    return change_folders(call, list->bytes, at_end);
}

static SnStatus replace_path(SnCall *call) {
    SN_TRY(call->nargin == 0 || call->nargout > 0 ? return_path(call) : SN_OK);
    SnVm *vm = call->runtime->vm;
    for (int i = 0; i < call->nargin; i++) {
        SN_TRY(sn_status_of(call->cx, sn_arg_text(call, i)));
    }
    while (call->nargin > 0 && vm->folders.count > 0) {
        free(vm->folders.items[--vm->folders.count]);
        sn_vm_forget_functions(vm);
    }
    SnCall adding = *call;
    adding.nargout = 0;
    return call->nargin > 0 ? change_path(&adding) : SN_OK;
}

static int may_be_on_path(const struct dirent *entry) {
    return !strchr(".@+", *entry->d_name) && strcmp(entry->d_name, "private") != 0 &&
           strcmp(entry->d_name, "resources") != 0 && entry->d_type != DT_LNK;
}

static void append_folder_tree(const char *folder, SnText *list) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, may_be_on_path, alphasort);
    if (count >= 0) {
        sn_text_printf(list, "%s:", folder);
    }
    for (int i = 0; i < count; i++) {
        SnText path = {0};
        sn_text_printf(&path, "%s/%s", folder, entries[i]->d_name);
        list->failed |= path.failed;
        append_folder_tree(sn_text_string(&path), list);
        sn_text_free(&path);
        free(entries[i]);
    }
    free(entries);
}

static SnStatus generate_path(SnCall *call) {
    const char *folder = sn_arg_text(call, 0);
    SnText *list = folder ? sn_text_scratch(call->cx) : NULL;
    if (!list) {
        return sn_status_of(call->cx, list);
    }
    append_folder_tree(folder, list);
    SN_TRY(sn_text_status(call->cx, list));
    return sn_return_text(call, 0, sn_text_string(list));
}

static SnStatus rehash(SnCall *call) {
    sn_vm_forget_functions(call->runtime->vm);
    return SN_OK;
}

static SnStatus running_file(SnCall *call) {
    const char *option = call->nargin > 0 ? sn_arg_text(call, 0) : "";
    if (!option) {
        return sn_status_of(call->cx, option);
    }
    if (*option && strcmp(option, "fullpath") != 0) {
        return sn_fail_argument(call, 0, "'fullpath'");
    }
    const SnUnit *unit = sn_vm_calling_unit(call->runtime->vm);
    while (unit && !unit->file) {
        unit = unit->parent;
    }
    if (!unit || *unit->file != '/') {
        return sn_return_text(call, 0, "");
    }
    const char *name = sn_path_name(unit->file);
    const char *start = *option ? unit->file : name;
    size_t length = (size_t)(name - start) + strlen(unit->script.name);
    return sn_value_from_utf8(call->cx, start, length, call->results);
}

static SnStatus find_file_kind(SnVm *vm, const char *name, int *kind) {
    const char *path = NULL;
    SN_TRY(sn_vm_find_source(vm, name, &path));
    if (sn_is_folder(name)) {
        *kind = EXISTS_FOLDER;
    } else if (path || sn_library_source(name) || sn_unit_local(sn_vm_calling_unit(vm), name)) {
        *kind = EXISTS_FILE;
    } else if (sn_is_identifier(name)) {
        const SnFunction *function = sn_vm_find_for_caller(vm, name);
        SN_TRY(sn_status_of(vm->runtime.cx, function));
        *kind = sn_function_unit(function) ? EXISTS_FILE : EXISTS_NOT;
    }
    return SN_OK;
}

static SnStatus find_class_kind(SnVm *vm, const char *name, int *kind) {
    const SnFunction *function = sn_vm_find_for_caller(vm, name);
    SN_TRY(sn_status_of(vm->runtime.cx, function));
    bool is_class = function->kind == SN_CALLEE_CLASS || strcmp(name, "MException") == 0 ||
                    strcmp(name, "containers.Map") == 0;
    *kind = is_class ? EXISTS_CLASS : EXISTS_NOT;
    return SN_OK;
}

static bool searches(const char *wanted, const char *kind) {
    return !*wanted || strcmp(wanted, kind) == 0;
}

static SnStatus exists(SnCall *call) {
    SnVm *vm = call->runtime->vm;
    const char *name = sn_arg_text(call, 0);
    const char *wanted = name && call->nargin > 1 ? sn_arg_text(call, 1) : "";
    if (!name || !wanted) {
        return sn_status_of(call->cx, NULL);
    }
    if (!searches(wanted, "var") && !searches(wanted, "builtin") && !searches(wanted, "file") &&
        !searches(wanted, "dir") && !searches(wanted, "class")) {
        return sn_fail_argument(call, 1, "'var', 'builtin', 'file', 'dir' or 'class'");
    }
    SnValue *variable = NULL;
    SN_TRY(searches(wanted, "var") ? sn_workspace_find(vm->frame, name, &variable) : SN_OK);
    int kind = EXISTS_NOT;
    if (variable) {
        kind = EXISTS_VARIABLE;
    } else if (searches(wanted, "builtin") && sn_builtin_find(call->runtime, name)) {
        kind = EXISTS_BUILTIN;
    } else if (searches(wanted, "file")) {
        SN_TRY(find_file_kind(vm, name, &kind));
    } else if (searches(wanted, "dir") && sn_is_folder(name)) {
        kind = EXISTS_FOLDER;
    } else if (searches(wanted, "class")) {
        SN_TRY(find_class_kind(vm, name, &kind));
    }
    return sn_return_number(call, 0, kind);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"addpath", change_path, {1, SN_MANY}, 1, SN_EFFECT_STATE | SN_EFFECT_SEARCH, .variant = ADD,
     .help = "addpath(folder, ...)\naddpath(folder, ..., '-end')\n"
             "Adds folders to the front or the end of the search path.\n"
             "Example:\n  addpath('.')"},
    {"rmpath", change_path, {1, SN_MANY}, 1, SN_EFFECT_STATE, .variant = REMOVE,
     .help = "rmpath(folder, ...)\nRemoves folders from the search path.\n"
             "Example:\n  addpath('.');\n  rmpath('.')"},
    {"path", replace_path, {0, 2}, 1, SN_EFFECT_STATE | SN_EFFECT_SEARCH, .variant = ADD,
     .help = "folders = path\npath(folders, more_folders)\n"
             "Gets or sets the search path, with colons between its folders.\n"
             "Example:\n  folders = path"},
    {"genpath", generate_path, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "folders = genpath(folder)\nA folder and those under it, for addpath.\n"
             "Example:\n  folders = genpath('.')"},
    {"rehash", rehash, {0, 0}, 0, SN_EFFECT_STATE | SN_EFFECT_SEARCH,
     .help = "rehash\nReads function files again if they have changed.\n"
             "Example:\n  rehash"},
    {"mfilename", running_file, {0, 1}, 1, SN_EFFECT_STATE,
     .help = "name = mfilename\nname = mfilename('fullpath')\n"
             "The running file, without its extension.\n"
             "Example:\n  name = mfilename"},
    {"exist", exists, {1, 2}, 1, SN_EFFECT_STATE | SN_EFFECT_NAMES,
     .help = "n = exist(name)\nn = exist(name, kind)\n"
             "1 for a variable, 2 a file, 5 a builtin, 7 a folder, 8 a class, and otherwise 0.\n"
             "The kind is 'var', 'builtin', 'file', 'dir' or 'class'.\n"
             "Example:\n  x = 1;\n  kind = exist('x', 'var')"},
};
// clang-format on
SN_BUILTIN_TABLE(paths, builtins);
