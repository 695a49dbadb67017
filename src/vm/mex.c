/* Tells a function that exists only in compiled form from one that is missing. */
#include "vm/vm.h"

static const char *const extensions[] = {"mexa64", "mexw64", "mexmaci64", "mexmaca64", "mexglx",
                                         "mexw32", "mex",    "c",         "cpp"};

SnStatus sn_vm_refuse_mex(SnVm *vm, const char *folder, const char *name) {
    SnContext *cx = vm->runtime.cx;
    for (size_t i = 0; i < SN_COUNT_OF(extensions); i++) {
        const char *file = sn_scratch_printf(cx, "%s%s%s.%s", folder ? folder : "",
                                             folder ? "/" : "", name, extensions[i]);
        const char *path = NULL;
        SN_TRY(file ? sn_vm_find_source(vm, file, &path) : SN_ERROR_MEMORY);
        if (path) {
            return sn_fail(cx, "MATLAB:UndefinedFunction",
                           "'%s' is a MEX function (%s), and Sinter does not run those.", name,
                           path);
        }
    }
    return SN_OK;
}
