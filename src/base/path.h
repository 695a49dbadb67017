/* The parts of a file's path. */
#ifndef SN_BASE_PATH_H
#define SN_BASE_PATH_H

#include <string.h>

/* What follows the last slash. */
static inline const char *sn_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

#endif
