/* Methods of the built-in classes: the files in folders such as `@double` and `@cell`. */
#include "vm/classes/instance.h"

static const char *const class_names[] = {
    "double", "single", "logical", "char",  "cell",  "struct", "string", "function_handle",
    "int8",   "int16",  "int32",   "int64", "uint8", "uint16", "uint32", "uint64",
};

static SnStatus note_folders(SnVm *vm, size_t class) {
    SnContext *cx = vm->runtime.cx;
    size_t folders_without = 0;
    SN_TRY(sn_vm_first_folder_with(vm, class_names[class], &folders_without));
    const char *folder = NULL;
    for (size_t i = 0; sn_vm_folder(vm, i, &folder); i = sn_next_folder(i, folders_without)) {
        const char *path =
            folder ? sn_scratch_printf(cx, "%s/@%s", folder, class_names[class]) : "";
        SN_TRY(sn_status_of(cx, path));
        vm->overloaded_classes |= (unsigned)sn_is_folder(path) << class;
    }
    return SN_OK;
}

/* The file of the method, in the innermost scope; or NULL. */
static SnStatus find_method(SnVm *vm, const char *class_name, const char *name, const char **path) {
    const char *file = sn_scratch_printf(vm->runtime.cx, "@%s/%s", class_name, name);
    return file ? sn_vm_find_source(vm, file, path) : SN_ERROR_MEMORY;
}

SnStatus sn_builtin_classes_overload(SnVm *vm, const char *name, bool *overloads) {
    if (vm->overloads_epoch != vm->path_epoch) {
        vm->overloaded_classes = 0;
        for (size_t i = 0; i < SN_COUNT_OF(class_names); i++) {
            SN_TRY(note_folders(vm, i));
        }
        vm->overloads_epoch = vm->path_epoch;
    }
    const char *path = NULL;
    for (size_t i = 0; !path && vm->overloaded_classes >> i; i++) {
        SN_TRY(vm->overloaded_classes >> i & 1 ? find_method(vm, class_names[i], name, &path)
                                               : SN_OK);
    }
    *overloads = path != NULL;
    return SN_OK;
}

SnStatus sn_builtin_class_bind(SnVm *vm, const char *class_name, SnFunction *function) {
    const char *path = NULL;
    SN_TRY(find_method(vm, class_name, function->name, &path));
    SnUnit *unit = path ? sn_vm_load_file(vm, path) : NULL;
    if (unit) {
        unit->overloads = true;
        function->routine = unit->main;
    }
    return path ? sn_status_of(vm->runtime.cx, unit) : SN_OK;
}

/* Containers and handles outrank integers, which outrank singles, doubles, chars and logicals. */
static int rank_of(SnValue value) {
    if (!sn_value_is_array(value)) {
        return value.kind == SN_VALUE_SPARSE ? 2 : 5;
    }
    switch (sn_value_class(value)) {
    case SN_BOOL:
        return 0;
    case SN_CHAR:
        return 1;
    case SN_F64:
        return 2;
    default:
        return sn_value_class(value) == SN_F32 ? 3 : 4;
    }
}

const char *sn_dominant_builtin_class(SnValue *args, int count) {
    sn_spell_colons(args, count);
    int dominant = 0;
    for (int i = 1; i < count; i++) {
        dominant = rank_of(args[i]) > rank_of(args[dominant]) ? i : dominant;
    }
    return count > 0 ? sn_value_class_name(args[dominant]) : "";
}
