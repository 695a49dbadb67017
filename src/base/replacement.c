#include "base/replacement.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

static SnStatus fail_writing(SnContext *cx, const char *path) {
    return sn_fail(cx, "Sinter:file:write", "Cannot write '%s': %s.", path, strerror(errno));
}

/* It lies beside the target, since a file cannot be renamed from one file system to another. */
static FILE *open_draft(SnReplacement *replacement, mode_t mode) {
    int folder_length = (int)(sn_path_name(replacement->target) - replacement->target);
    uint64_t tag = 0;
    if (getentropy(&tag, sizeof tag) != 0) {
        return NULL;
    }
    if (snprintf(replacement->draft, PATH_MAX, "%.*s.sinter-%" PRIx64, folder_length,
                 replacement->target, tag) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    int descriptor = open(replacement->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (descriptor >= 0 && !file) {
        close(descriptor);
        unlink(replacement->draft);
    }
    return file;
}

/* A link to a file stays, and that file is replaced. */
static bool find_target(SnReplacement *replacement, bool is_link) {
    const char *path = replacement->path;
    return is_link ? realpath(path, replacement->target) != NULL
                   : snprintf(replacement->target, PATH_MAX, "%s", path) > 0;
}

SnStatus sn_replacement_begin(SnContext *cx, const char *path, SnReplacement *replacement) {
    *replacement = (SnReplacement){.path = path};
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    bool is_new = !exists && errno == ENOENT;
    bool is_link = exists && S_ISLNK(old.st_mode);
    bool is_file = exists && (!is_link || stat(path, &old) == 0) && S_ISREG(old.st_mode);
    if (!is_file && !is_new) {
        replacement->file = fopen(path, "wbe");
    } else if ((is_new || access(path, W_OK) == 0) && find_target(replacement, is_link)) {
        /* Nobody else may open the draft before it has the old file's permissions. */
        replacement->file = open_draft(replacement, is_new ? 0666 : 0600);
    }
    if (!replacement->file) {
        return fail_writing(cx, path);
    }
    if (is_file && fchmod(fileno(replacement->file), old.st_mode & ACCESSPERMS) != 0) {
        return sn_replacement_end(cx, replacement, fail_writing(cx, path));
    }
    return SN_OK;
}

SnStatus sn_replacement_end(SnContext *cx, SnReplacement *replacement, SnStatus status) {
    FILE *file = replacement->file;
    bool has_draft = replacement->draft[0] != '\0';
    if (status == SN_OK && (fflush(file) != 0 || (has_draft && fsync(fileno(file)) != 0))) {
        status = fail_writing(cx, replacement->path);
    }
    if (fclose(file) != 0 && status == SN_OK) {
        status = fail_writing(cx, replacement->path);
    }
    if (has_draft && status == SN_OK && rename(replacement->draft, replacement->target) != 0) {
        status = fail_writing(cx, replacement->path);
    }
    if (has_draft && status != SN_OK) {
        unlink(replacement->draft);
    }
    return status;
}
