#include "cli/failure.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int sn_complain(const SnContext *context, int code) {
    fprintf(stderr, "sinter: %s\n", sn_context_message(context));
    return code;
}

int sn_complain_of_file(const char *action, const char *path, int code) {
    fprintf(stderr, "sinter: cannot %s '%s': %s\n", action, path, strerror(errno));
    return code;
}

bool sn_is_readable_file(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    return access(path, R_OK) == 0;
}
