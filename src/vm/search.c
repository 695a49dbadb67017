/* Finds a name, which may have dots, among the files on the path, the builtins and the library. */
#include "vm/classes/class.h"

#include <limits.h>
#include <string.h>

/* For `a.b.c`, "+a/+b/" and "c". */
typedef struct Location {
    char packages[PATH_MAX];
    const char *base;
    size_t folders_without; /* at the start of the path */
} Location;

static bool is_constant(const char *name) {
    static const char *const constants[] = {"true", "false", "pi",  "eps",     "Inf",
                                            "inf",  "NaN",   "nan", "realmax", "realmin"};
    for (size_t i = 0; i < SN_COUNT_OF(constants); i++) {
        if (strcmp(name, constants[i]) == 0) {
            return true;
        }
    }
    return false;
}

static SnStatus bind_builtin(SnVm *vm, SnFunction *function, const SnBuiltin *builtin) {
    function->builtin = builtin;
    function->math = sn_quick_math(vm->runtime.cx, builtin->op);
    if (!is_constant(builtin->name)) {
        return SN_OK;
    }
    return sn_function_call(vm, function, &(SnInvocation){NULL, 0, 1, &function->constant});
}

static void locate(const char *name, Location *location) {
    size_t used = 0;
    location->packages[0] = '\0';
    for (const char *dot; used < PATH_MAX && (dot = strchr(name, '.')); name = dot + 1) {
        used += (size_t)snprintf(location->packages + used, PATH_MAX - used, "+%.*s/",
                                 (int)(dot - name), name);
    }
    location->base = name;
}

/* A function in `@name/name.m` is the constructor of an old-style class. */
static SnStatus bind_unit(SnVm *vm, SnFunction *function, SnUnit *unit, bool in_class_folder) {
    SnContext *cx = vm->runtime.cx;
    SN_TRY(sn_status_of(cx, unit));
    bool is_classdef = sn_node_find(unit->tree, SN_NODE_CLASS) != NULL;
    if (is_classdef || in_class_folder) {
        SN_TRY(sn_status_of(cx, sn_class_of_unit(vm, unit, function->name)));
    }
    if (is_classdef) {
        function->kind = SN_CALLEE_CLASS;
        function->class = unit->class;
    } else {
        function->routine = unit->main;
    }
    return SN_OK;
}

static bool fits(int length) {
    return length < PATH_MAX;
}

static SnStatus search_files(SnVm *vm, SnFunction *function, const Location *at) {
    char path[PATH_MAX];
    const char *folder = NULL;
    for (size_t i = 0; sn_vm_folder(vm, i, &folder); i = sn_next_folder(i, at->folders_without)) {
        if (!folder) {
            continue;
        }
        if (fits(snprintf(path, PATH_MAX, "%s/%s@%s/%s.m", folder, at->packages, at->base,
                          at->base)) &&
            sn_is_file(path)) {
            return bind_unit(vm, function, sn_vm_load_file(vm, path), true);
        }
        if (fits(snprintf(path, PATH_MAX, "%s/%s%s.m", folder, at->packages, at->base)) &&
            sn_is_file(path)) {
            return bind_unit(vm, function, sn_vm_load_file(vm, path), false);
        }
    }
    return SN_OK;
}

static SnStatus search_own(SnVm *vm, SnFunction *function) {
    const SnBuiltin *builtin = sn_builtin_find(&vm->runtime, function->name);
    if (builtin) {
        return bind_builtin(vm, function, builtin);
    }
    const SnEmbeddedFile *file = sn_library_source(function->name);
    return file ? bind_unit(vm, function, sn_vm_load_embedded(vm, file), false) : SN_OK;
}

static bool is_in_package(const char *name, const char *package) {
    size_t length = strlen(package);
    return *name == *package && strncmp(name, package, length) == 0 && name[length] == '.';
}

static bool is_own_package(const SnVm *vm, const char *name) {
    for (const SnBuiltinTable *const *table = vm->runtime.tables; *table; table++) {
        for (size_t i = 0; i < (*table)->count; i++) {
            if (is_in_package((*table)->builtins[i].name, name)) {
                return true;
            }
        }
    }
    for (size_t i = 0; i < sn_library_files.count; i++) {
        if (is_in_package(sn_library_files.files[i].name, name)) {
            return true;
        }
    }
    return false;
}

static bool is_package(const SnVm *vm, const SnFunction *function, const Location *at) {
    char path[PATH_MAX];
    const char *folder = NULL;
    for (size_t i = 0; !function->is_for_library && sn_vm_folder(vm, i, &folder);
         i = sn_next_folder(i, at->folders_without)) {
        if (folder && fits(snprintf(path, PATH_MAX, "%s/%s+%s", folder, at->packages, at->base)) &&
            sn_is_folder(path)) {
            return true;
        }
    }
    return is_own_package(vm, function->name);
}

static SnStatus search_class(SnVm *vm, SnFunction *function, const char *member) {
    SnContext *cx = vm->runtime.cx;
    const char *name =
        sn_scratch_printf(cx, "%.*s", (int)(member - 1 - function->name), function->name);
    SN_TRY(sn_status_of(cx, name));
    const SnFunction *owner =
        function->is_for_library ? sn_vm_find_own(vm, name) : sn_vm_find(vm, NULL, name);
    if (!owner || owner->kind != SN_CALLEE_CLASS) {
        return sn_status_of(cx, owner);
    }
    SN_TRY(sn_class_resolve(owner->class));
    if (sn_class_member(owner->class, member) || strcmp(member, "empty") == 0) {
        function->kind = SN_CALLEE_STATIC;
        function->class = owner->class;
    }
    return SN_OK;
}

SnStatus sn_vm_search(SnVm *vm, SnFunction *function) {
    Location location;
    locate(function->name, &location);
    if (!function->is_for_library) {
        SN_TRY(sn_vm_first_folder_with(vm, function->name, &location.folders_without));
        SN_TRY(search_files(vm, function, &location));
    }
    SN_TRY(sn_function_is_found(function) ? SN_OK : search_own(vm, function));
    if (sn_function_is_found(function)) {
        return SN_OK;
    }
    if (is_package(vm, function, &location)) {
        function->kind = SN_CALLEE_PACKAGE;
        return SN_OK;
    }
    return *location.packages ? search_class(vm, function, location.base) : SN_OK;
}
