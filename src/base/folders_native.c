#include "base/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool sn_make_user_folder(const char *variable, const char *usual, char path[PATH_MAX]) {
    const char *base = secure_getenv(variable);
    const char *home = secure_getenv("HOME");
    int length = PATH_MAX;
    if (base && base[0] == '/') {
        length = snprintf(path, PATH_MAX, "%s/sinter", base);
    } else if (home) {
        length = snprintf(path, PATH_MAX, "%s/%s/sinter", home, usual);
    }
    if (length >= PATH_MAX) {
        return false;
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    mkdir(path, S_IRWXU);
    return true;
}
