/* What a name means in one piece of code: a nested, local, imported or private function, or else
 * what the search of the path finds. */
#include "vm/classes/instance.h"

#include <limits.h>

static SnFunction *intern(SnContext *cx, SnMap *functions, const char *key) {
    SnMapEntry *entry = sn_map_entry(cx, functions, key, strlen(key));
    if (entry && !entry->value) {
        SnFunction function = {.name = entry->key};
        entry->value = sn_duplicate(cx, &function, sizeof function);
    }
    return entry ? entry->value : NULL;
}

static SnStatus search(SnVm *vm, SnFunction *function) {
    bool is_overloaded = false;
    if (!function->is_for_library) {
        SN_TRY(sn_builtin_classes_overload(vm, function->name, &is_overloaded));
    }
    function->kind = is_overloaded ? SN_CALLEE_OVERLOADED : SN_CALLEE_ORDINARY;
    return is_overloaded ? SN_OK : sn_vm_search(vm, function);
}

/* The library stands in for MATLAB's builtins, so a user's `sum.m` must not change how it works. */
static SnFunction *find_anywhere(SnVm *vm, const SnUnit *unit, const char *name,
                                 bool is_for_library) {
    SnContext *cx = vm->runtime.cx;
    SnFunction *function =
        intern(cx, is_for_library ? &vm->library_functions : &vm->functions, name);
    if (!function || sn_function_is_known(function)) {
        return function;
    }
    function->is_for_library = is_for_library;
    SnScope scope = sn_scope_open(cx);
    SnStatus status = strchr(name, '@') ? sn_class_bind_superclass_call(vm, unit, function)
                                        : search(vm, function);
    function->is_sought = status == SN_OK;
    return sn_scope_leave(cx, scope, status) == SN_OK ? function : NULL;
}

SnFunction *sn_vm_find_own(SnVm *vm, const char *name) {
    return find_anywhere(vm, NULL, name, true);
}

const SnFunction *sn_vm_find_for_class(SnVm *vm, const char *class_name, const char *name) {
    SnContext *cx = vm->runtime.cx;
    char key[PATH_MAX];
    snprintf(key, sizeof key, "%s/%s", class_name, name);
    SnFunction *function = intern(cx, &vm->functions, key);
    if (!function || function->is_sought) {
        return function;
    }
    function->name = name;
    SnScope scope = sn_scope_open(cx);
    SnStatus status = sn_builtin_class_bind(vm, class_name, function);
    status = status == SN_OK && !function->routine ? sn_vm_search(vm, function) : status;
    function->is_sought = status == SN_OK;
    return sn_scope_leave(cx, scope, status) == SN_OK ? function : NULL;
}

const SnFunction *sn_vm_find_again(SnVm *vm, const SnFunction *function) {
    SnFunction *entry = find_anywhere(vm, NULL, function->name, function->is_for_library);
    if (entry) {
        entry->is_sought = false;
        sn_vm_forget_listings(vm);
    }
    return entry ? find_anywhere(vm, NULL, function->name, function->is_for_library) : NULL;
}

/* The functions in a private folder see each other. */
static SnStatus find_private_folder(SnContext *cx, SnUnit *unit) {
    const char *slash = strrchr(unit->file, '/');
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%.*s", (int)(slash - unit->file), unit->file);
    const char *last = strrchr(path, '/');
    if (length < PATH_MAX && !(last && strcmp(last, "/private") == 0)) {
        snprintf(path + length, sizeof path - (size_t)length, "/private");
    }
    if (sn_is_folder(path)) {
        unit->private_folder = sn_unit_keep_text(cx, unit, path, strlen(path));
        SN_TRY(sn_status_of(cx, unit->private_folder));
    }
    unit->knows_private_folder = true;
    return SN_OK;
}

static SnStatus load_private(SnVm *vm, const SnUnit *caller, const char *path,
                             SnFunction *function) {
    SnUnit *unit = sn_vm_load_file(vm, path);
    SN_TRY(sn_status_of(vm->runtime.cx, unit));
    if (caller->class && caller->class->folder) {
        unit->class = caller->class;
    }
    *function = (SnFunction){unit->script.name, SN_CALLEE_LOCAL, .routine = unit->main};
    return SN_OK;
}

/* A private function goes by its path among the VM's functions. */
static SnStatus find_private(SnVm *vm, const SnUnit *unit, const char *name, SnFunction **found) {
    while (unit && !unit->file) {
        unit = unit->parent;
    }
    if (!unit || *unit->file != '/') {
        return SN_OK;
    }
    SN_TRY(unit->knows_private_folder ? SN_OK
                                      : find_private_folder(vm->runtime.cx, (SnUnit *)unit));
    char path[PATH_MAX];
    if (!unit->private_folder ||
        snprintf(path, sizeof path, "%s/%s.m", unit->private_folder, name) >= PATH_MAX) {
        return SN_OK;
    }
    SnFunction *function = intern(vm->runtime.cx, &vm->functions, path);
    if (!function) {
        return SN_ERROR_MEMORY;
    }
    SN_TRY(!function->is_sought && sn_is_file(path) ? load_private(vm, unit, path, function)
                                                    : SN_OK);
    function->is_sought = true;
    *found = function->routine ? function : NULL;
    return SN_OK;
}

SnFunction *sn_vm_find(SnVm *vm, const SnUnit *unit, const char *name) {
    SnFunction *function = sn_unit_local(unit, name);
    if (!function && find_private(vm, unit, name, &function) != SN_OK) {
        return NULL;
    }
    return function ? function : find_anywhere(vm, unit, name, unit && unit->is_library);
}

SnFunction *sn_vm_find_in_package(SnVm *vm, const SnFunction *package, const char *name) {
    char joined[PATH_MAX];
    snprintf(joined, sizeof joined, "%s.%s", package->name, name);
    return find_anywhere(vm, NULL, joined, package->is_for_library);
}

/* Leaves `found` alone unless `import` makes the name known. */
static SnStatus find_imported(SnVm *vm, const char *import, const char *name, SnFunction **found) {
    const char *dot = strrchr(import, '.');
    const char *last = dot ? dot + 1 : import;
    size_t length = strcspn(name, ".");
    if (strcmp(last, "*") != 0 && (strlen(last) != length || strncmp(last, name, length) != 0)) {
        return SN_OK;
    }
    char joined[PATH_MAX];
    snprintf(joined, sizeof joined, "%.*s%s", (int)(last - import), import, name);
    SnFunction *function = find_anywhere(vm, NULL, joined, false);
    if (function && (sn_function_is_found(function) || *last != '*')) {
        *found = function;
    }
    return sn_status_of(vm->runtime.cx, function);
}

static SnStatus find_in_imports(SnVm *vm, const SnRoutine *routine, const char *name,
                                bool wildcards, SnFunction **found) {
    for (; routine; routine = routine->outer) {
        for (size_t i = 0; i < routine->imports.count && !*found; i++) {
            const char *import = routine->imports.items[i];
            if ((strchr(import, '*') != NULL) == wildcards) {
                SN_TRY(find_imported(vm, import, name, found));
            }
        }
    }
    return SN_OK;
}

static SnFunction *find_nested(const SnRoutine *routine, const char *name) {
    for (; routine; routine = routine->outer) {
        for (size_t i = 0; i < routine->nested.count; i++) {
            if (strcmp(routine->nested.items[i].name, name) == 0) {
                return &routine->nested.items[i];
            }
        }
    }
    return NULL;
}

SnFunction *sn_routine_find(SnVm *vm, const SnRoutine *routine, const char *name) {
    SnFunction *function = NULL;
    if (find_in_imports(vm, routine, name, false, &function) != SN_OK) {
        return NULL;
    }
    function = function ? function : find_nested(routine, name);
    function = function ? function : sn_unit_local(routine->unit, name);
    if (find_in_imports(vm, routine, name, true, &function) != SN_OK) {
        return NULL;
    }
    return function ? function : sn_vm_find(vm, routine->unit, name);
}

SnFunction *sn_vm_find_for_caller(SnVm *vm, const char *name) {
    const SnRoutine *routine = sn_vm_calling_routine(vm);
    return routine ? sn_routine_find(vm, routine, name) : sn_vm_find(vm, NULL, name);
}

static SnStatus add_nested(SnContext *cx, SnRoutine *outer, const SnNode *node) {
    SnRoutine *routine = sn_arena_alloc(cx, &outer->unit->arena, 1, sizeof *routine);
    if (!routine) {
        return SN_ERROR_MEMORY;
    }
    *routine = (SnRoutine){.unit = outer->unit, .node = node, .name = node->text, .outer = outer};
    return SN_LIST_PUSH(cx, &outer->nested,
                        (SnFunction){node->text, SN_CALLEE_LOCAL, .routine = routine});
}

/* An import holds for the whole function, wherever it stands. */
static SnStatus list_names_in(SnContext *cx, SnRoutine *routine, const SnNode *node) {
    bool is_import = node->is_command && strcmp(node->first->first->text, "import") == 0;
    SN_EACH_CHILD(child, is_import ? node->first->last : node) {
        if (is_import) {
            SN_TRY(SN_LIST_PUSH(cx, &routine->imports, child->text));
        } else if (child->kind == SN_NODE_FUNCTION && !sn_routine_is_script(routine)) {
            SN_TRY(add_nested(cx, routine, child));
        } else if (child->kind >= SN_NODE_BLOCK && child->kind < SN_NODE_FUNCTION) {
            SN_TRY(list_names_in(cx, routine, child));
        }
    }
    return SN_OK;
}

SnStatus sn_routine_list_names(SnContext *cx, SnRoutine *routine) {
    return list_names_in(cx, routine, routine->node);
}

SnUnit *sn_function_unit(const SnFunction *function) {
    if (function->routine) {
        return function->routine->unit;
    }
    return function->class ? function->class->unit : NULL;
}
