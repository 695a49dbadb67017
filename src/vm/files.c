/* Source files, and the folders in which they are sought. */
#include "base/path.h"
#include "vm/session.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

const char *sn_scratch_printf(SnContext *cx, const char *format, ...) {
    SnText *text = sn_text_scratch(cx);
    if (!text) {
        return NULL;
    }
    va_list arguments;
    va_start(arguments, format);
    sn_text_vprintf(text, format, arguments);
    va_end(arguments);
    return sn_text_status(cx, text) == SN_OK ? sn_text_string(text) : NULL;
}

static SnUnit *parsed(SnContext *cx, SnUnit *unit) {
    return sn_unit_parse(cx, unit) == SN_OK ? unit : NULL;
}

SnUnit *sn_vm_load_text(SnVm *vm, const char *file, SnText *text) {
    SnContext *cx = vm->runtime.cx;
    SnMapEntry *entry = NULL;
    if (sn_source_normalize(cx, file, text) == SN_OK) {
        entry = sn_map_entry(cx, &vm->units, file, strlen(file));
    }
    SnUnit *old = entry ? entry->value : NULL;
    if (!entry || (old && strcmp(sn_text_string(&old->text), sn_text_string(text)) == 0)) {
        sn_text_free(text);
        return old ? parsed(cx, old) : NULL;
    }
    SnUnit *unit = sn_unit_new(cx, entry->key, text);
    if (!unit) {
        return NULL;
    }
    unit->replaced = old;
    entry->value = unit;
    return parsed(cx, unit);
}

/* The folder is resolved and the last name is not, so that a link to a script keeps its name. */
static const char *absolute_path(SnContext *cx, const char *path) {
    const char *base = sn_path_name(path);
    char given[PATH_MAX];
    char folder[PATH_MAX];
    snprintf(given, sizeof given, "%.*s.", (int)(base - path), path);
    if (!realpath(given, folder)) {
        return path;
    }
    return sn_scratch_printf(cx, "%s%s%s", folder, folder[1] ? "/" : "", base);
}

SnUnit *sn_vm_load_file(SnVm *vm, const char *path) {
    SnContext *cx = vm->runtime.cx;
    SnScope scope = sn_scope_open(cx);
    const char *file = absolute_path(cx, path);
    uint64_t stamp = sn_file_stamp(path);
    SnText text = {0};
    bool is_read = file && sn_text_read_file(cx, &text, path) == SN_OK;
    SnUnit *unit = is_read ? sn_vm_load_text(vm, file, &text) : NULL;
    if (unit) {
        unit->stamp = stamp;
        unit->is_stale = false;
    }
    sn_text_free(&text);
    sn_scope_close(cx, scope);
    return unit;
}

SnUnit *sn_vm_load_embedded(SnVm *vm, const SnEmbeddedFile *file) {
    SnText text = {0};
    sn_text_append(&text, file->text, file->length);
    SnUnit *unit = sn_vm_load_text(vm, file->name, &text);
    if (unit) {
        unit->file = NULL;
        unit->is_library = true;
    }
    return unit;
}

bool sn_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool sn_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool sn_vm_folder(const SnVm *vm, size_t index, const char **folder) {
    const char *const first[SN_IMPLIED_FOLDERS] = {vm->home, "."};
    if (index >= SN_COUNT_OF(first) + vm->folders.count) {
        return false;
    }
    *folder =
        index < SN_COUNT_OF(first) ? first[index] : vm->folders.items[index - SN_COUNT_OF(first)];
    return true;
}

static SnStatus find_file(SnVm *vm, const char *name, const char **path) {
    SnContext *cx = vm->runtime.cx;
    *path = *name == '/' && sn_is_file(name) ? name : NULL;
    const char *folder = NULL;
    for (size_t i = 0; *name != '/' && !*path && sn_vm_folder(vm, i, &folder); i++) {
        const char *candidate = folder ? sn_scratch_printf(cx, "%s/%s", folder, name) : "";
        SN_TRY(sn_status_of(cx, candidate));
        *path = sn_is_file(candidate) ? candidate : NULL;
    }
    return SN_OK;
}

SnStatus sn_vm_find_source(SnVm *vm, const char *name, const char **path) {
    const char *file = sn_scratch_printf(vm->runtime.cx, "%s.m", name);
    SN_TRY(file ? find_file(vm, file, path) : SN_ERROR_MEMORY);
    return *path ? SN_OK : find_file(vm, name, path);
}

const SnEmbeddedFile *sn_library_source(const char *name) {
    char file[NAME_MAX];
    snprintf(file, sizeof file, "%s.m", name);
    return sn_embedded_find(&sn_library_files, file);
}

void sn_vm_forget_functions(SnVm *vm) {
    sn_vm_forget_listings(vm);
    if (vm->accelerator) {
        vm->accelerator->forget(vm, NULL);
    }
    for (size_t i = 0; i < vm->functions.capacity; i++) {
        SnFunction *function = vm->functions.entries[i].value;
        if (function) {
            *function = (SnFunction){.name = function->name};
        }
    }
}

static void remove_resolved(SnVm *vm, const char *folder) {
    size_t kept = 0;
    for (size_t i = 0; i < vm->folders.count; i++) {
        if (strcmp(vm->folders.items[i], folder) == 0) {
            free(vm->folders.items[i]);
        } else {
            vm->folders.items[kept++] = vm->folders.items[i];
        }
    }
    vm->folders.count = kept;
    sn_vm_forget_functions(vm);
}

static SnStatus resolve_folder(SnContext *cx, const char *folder, char resolved[PATH_MAX]) {
    struct stat status;
    bool exists = realpath(folder, resolved) && stat(resolved, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        return SN_OK;
    }
    return sn_fail(cx, "MATLAB:mpath:nameNonexistentOrNotADirectory",
                   "Cannot use the folder '%s': %s.", folder, strerror(exists ? ENOTDIR : errno));
}

SnStatus sn_vm_remove_folder(SnVm *vm, const char *folder) {
    char resolved[PATH_MAX];
    SN_TRY(resolve_folder(vm->runtime.cx, folder, resolved));
    remove_resolved(vm, resolved);
    return SN_OK;
}

SnStatus sn_vm_add_folder(SnVm *vm, const char *folder, bool at_end) {
    SnContext *cx = vm->runtime.cx;
    char resolved[PATH_MAX];
    SN_TRY(resolve_folder(cx, folder, resolved));
    sn_vm_forget_listings(vm);
    SN_TRY(SN_LIST_RESERVE(cx, &vm->folders, vm->folders.count + 1));
    char *copy = sn_duplicate(cx, resolved, strlen(resolved) + 1);
    if (!copy) {
        return SN_ERROR_MEMORY;
    }
    remove_resolved(vm, resolved);
    char **place = vm->folders.items + (at_end ? vm->folders.count : 0);
    memmove(place + 1, place, at_end ? 0 : vm->folders.count * sizeof *place);
    *place = copy;
    vm->folders.count++;
    return SN_OK;
}
