/* Noticing, between two commands, that files have been edited. */
#include "vm/classes/class.h"
#include "vm/session.h"

#include <sys/stat.h>

uint64_t sn_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    const uint64_t facts[] = {(uint64_t)status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_ctim.tv_sec, (uint64_t)status.st_ctim.tv_nsec};
    return sn_hash(facts, sizeof facts);
}

static bool mark_stale_units(SnVm *vm) {
    bool any = false;
    for (size_t i = 0; i < vm->units.capacity; i++) {
        SnUnit *unit = vm->units.entries[i].value;
        if (!unit || !unit->stamp || unit->is_stale || unit->stamp == sn_file_stamp(unit->file)) {
            continue;
        }
        any = true;
        for (; unit; unit = unit->replaced) {
            unit->is_stale = true;
        }
    }
    return any;
}

/* A method that has a file of its own is read again when it is next called. */
static void forget_stale_methods(const SnClass *class) {
    for (size_t i = 0; i < class->members.count; i++) {
        SnFeature *method = class->members.items[i]->feature;
        const SnUnit *unit = method->routine ? method->routine->unit : NULL;
        if (method->kind == SN_FEATURE_METHOD && unit && unit->is_stale &&
            unit != method->owner->unit && !sn_method_is_destructor(method)) {
            method->routine = NULL;
        }
    }
}

static uint64_t stamp_folders(const SnVm *vm) {
    uint64_t stamps = 0;
    const char *folder = NULL;
    for (size_t i = 0; sn_vm_folder(vm, i, &folder); i++) {
        stamps = sn_hash_mix(stamps, folder ? sn_file_stamp(folder) : 0);
    }
    return stamps;
}

void sn_session_notice_edits(SnVm *vm) {
    uint64_t folder_stamps = stamp_folders(vm);
    if (!mark_stale_units(vm) && folder_stamps == vm->session->folder_stamps) {
        return;
    }
    vm->session->folder_stamps = folder_stamps;
    for (const SnClass *class = vm->classes; class; class = class->next) {
        forget_stale_methods(class);
    }
    sn_vm_forget_functions(vm);
}

SnStatus sn_function_renew(SnVm *vm, SnFunction *function) {
    SnUnit *old = function->routine->unit;
    if (function->routine != old->main || old->class) {
        return SN_OK;
    }
    SnUnit *unit = sn_vm_load_file(vm, old->file);
    SN_TRY(sn_status_of(vm->runtime.cx, unit));
    function->routine = sn_unit_retain(unit)->main;
    sn_unit_release(vm->runtime.cx, old);
    return SN_OK;
}
