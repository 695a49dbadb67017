#include "base/replacement.h"

#include "base/path.h"

#include <errno.h>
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
static FILE *open_draft(SnReplacement *replacement) {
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
    return fopen(replacement->draft, "wbxe");
}

static FILE *open_file(SnReplacement *replacement, const struct stat *old) {
    const char *path = replacement->path;
    if (old) {
        bool may_replace = access(path, W_OK) == 0 && realpath(path, replacement->target);
        return may_replace ? open_draft(replacement) : NULL;
    }
    snprintf(replacement->target, PATH_MAX, "%s", path);
    return open_draft(replacement);
}

SnStatus sn_replacement_begin(SnContext *cx, const char *path, SnReplacement *replacement) {
    *replacement = (SnReplacement){.path = path};
    struct stat old;
    bool is_file = stat(path, &old) == 0 && S_ISREG(old.st_mode);
    bool is_new = !is_file && lstat(path, &old) != 0 && errno == ENOENT;
    replacement->file =
        is_file || is_new ? open_file(replacement, is_file ? &old : NULL) : fopen(path, "wbe");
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
