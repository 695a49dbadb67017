/* Which folders of the path may hold a name. A program mentions thousands of names and may add
 * hundreds of folders, so each folder is listed once in place of a question for each pair. */
#include "vm/vm.h"

#include <dirent.h>
#include <string.h>

/* Notes `name.m`, `@name` and `+name`, unless an earlier folder has one of them. */
static SnStatus note_entry(SnVm *vm, const char *entry, char **folder) {
    const char *name = entry + (*entry == '@' || *entry == '+');
    size_t length = strcspn(name, ".");
    if (strcmp(name + length, name == entry ? ".m" : "") != 0) {
        return SN_OK;
    }
    SnMapEntry *first = sn_map_entry(vm->runtime.cx, &vm->first_folders, name, length);
    if (first && !first->value) {
        first->value = folder;
    }
    return sn_status_of(vm->runtime.cx, first);
}

static SnStatus list_folder(SnVm *vm, char **folder) {
    DIR *listing = opendir(*folder);
    if (!listing) {
        return SN_OK;
    }
    SnStatus status = SN_OK;
    for (const struct dirent *entry; status == SN_OK && (entry = readdir(listing));) {
        status = note_entry(vm, entry->d_name, folder);
    }
    closedir(listing);
    return status;
}

SnStatus sn_vm_first_folder_with(SnVm *vm, const char *name, size_t *index) {
    size_t length = strcspn(name, ".");
    char **folder = NULL;
    while (!(folder = sn_map_get(&vm->first_folders, name, length)) &&
           vm->listed_folders < vm->folders.count) {
        SN_TRY(list_folder(vm, &vm->folders.items[vm->listed_folders]));
        vm->listed_folders++;
    }
    *index = folder ? (size_t)(folder - vm->folders.items) : vm->folders.count;
    return SN_OK;
}

void sn_vm_forget_listings(SnVm *vm) {
    sn_map_free(&vm->first_folders);
    vm->listed_folders = 0;
    vm->path_epoch++;
}
