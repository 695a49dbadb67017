/* Part of every sanitized program. The Vulkan loader unloads its drivers, whose globals would then
 * look like leaks, and ones that have no name to suppress them by. */
#include <dlfcn.h>

int dlclose(void *handle) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    (void)handle;
    return 0;
}
