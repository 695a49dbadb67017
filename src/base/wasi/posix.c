#include "base/wasi/posix.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* `resolved` is absolute and has no final slash, so the root is empty. */
static size_t append_name(char *resolved, size_t length, const char *name) {
    if (strcmp(name, "..") == 0) {
        while (length > 0 && resolved[--length] != '/') {
        }
        resolved[length] = '\0';
    } else if (strcmp(name, ".") != 0) {
        length += (size_t)sprintf(resolved + length, "/%s", name);
    }
    return length;
}

/* It leaves links as they are. */
char *realpath(const char *path, char *resolved) {
    struct stat status;
    char folder[PATH_MAX] = "";
    char whole[PATH_MAX];
    if (stat(path, &status) != 0 || (path[0] != '/' && !getcwd(folder, sizeof folder))) {
        return NULL;
    }
    if (snprintf(whole, sizeof whole, "%s/%s", folder, path) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    size_t length = 0;
    char *rest = whole;
    for (const char *name; (name = strtok_r(rest, "/", &rest));) {
        length = append_name(resolved, length, name);
    }
    return length > 0 ? resolved : memcpy(resolved, "/", sizeof "/");
}
