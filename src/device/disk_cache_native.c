#include "device/disk_cache.h"

#include "base/folders.h"
#include "base/map.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

/* Entries are spread over shelves, each a folder with its share of the room, so that making room
 * looks at few files. */
enum {
    SHELVES = 32,
    SHELF_BYTES = SN_DISK_CACHE_BYTES / SHELVES,
    NAME_BYTES = 64
};

/* An entry is this header, the key and the code. */
typedef struct Header {
    uint64_t key_length;
    uint64_t checksum; /* of the code */
} Header;

/* Whoever can write in the folder can make us run their code. */
static bool is_private(int folder) {
    struct stat about;
    return fstat(folder, &about) == 0 && about.st_uid == geteuid() &&
           (about.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

/* Makes the folder if it is missing. Gives -1 unless it is private. */
static int open_private_folder(int parent, const char *name) {
    mkdirat(parent, name, S_IRWXU);
    int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0 && !is_private(folder)) {
        close(folder);
        return -1;
    }
    return folder;
}

static int open_cache(void) {
    char path[PATH_MAX];
    return sn_make_user_folder("XDG_CACHE_HOME", ".cache", path)
               ? open_private_folder(AT_FDCWD, path)
               : -1;
}

/* Opens the shelf for a key, or gives -1, and writes the entry's name. */
static int open_shelf(const SnText *key, char name[NAME_BYTES]) {
    int cache = key->failed ? -1 : open_cache();
    if (cache < 0) {
        return -1;
    }
    uint64_t hash = sn_hash(key->bytes, key->length);
    snprintf(name, NAME_BYTES, "%02" PRIu64, hash % SHELVES);
    int shelf = open_private_folder(cache, name);
    close(cache);
    snprintf(name, NAME_BYTES, "%016" PRIx64, hash);
    return shelf;
}

static bool read_entry(int file, const SnText *key, SnText *code) {
    struct stat about;
    size_t prefix = sizeof(Header) + key->length;
    if (fstat(file, &about) != 0 || about.st_size <= (off_t)prefix || about.st_size > SHELF_BYTES) {
        return false;
    }
    size_t size = (size_t)about.st_size;
    char *entry = malloc(size);
    if (entry && read(file, entry, size) == about.st_size) {
        Header expected = {key->length, sn_hash(entry + prefix, size - prefix)};
        if (memcmp(entry, &expected, sizeof expected) == 0 &&
            memcmp(entry + sizeof expected, sn_text_string(key), key->length) == 0) {
            sn_text_append(code, entry + prefix, size - prefix);
        }
    }
    free(entry);
    if (code->failed) {
        sn_text_free(code);
    }
    return code->length > 0;
}

bool sn_disk_cache_load(const SnText *key, SnText *code) {
    char name[NAME_BYTES];
    int shelf = open_shelf(key, name);
    if (shelf < 0) {
        return false;
    }
    int file = openat(shelf, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    close(shelf);
    if (file < 0) {
        return false;
    }
    bool hit = read_entry(file, key, code);
    if (hit) {
        futimens(file, NULL); /* the time of its last use */
    }
    close(file);
    return hit;
}

static bool is_earlier(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec < b.tv_sec : a.tv_nsec < b.tv_nsec;
}

/* The bytes on a shelf, and the name of the file that was used longest ago. */
static size_t survey(DIR *shelf, char oldest[NAME_MAX + 1]) {
    size_t bytes = 0;
    struct timespec earliest = {.tv_sec = LONG_MAX};
    rewinddir(shelf);
    for (const struct dirent *file = readdir(shelf); file; file = readdir(shelf)) {
        struct stat about;
        if (fstatat(dirfd(shelf), file->d_name, &about, AT_SYMLINK_NOFOLLOW) != 0 ||
            !S_ISREG(about.st_mode)) {
            continue;
        }
        bytes += (size_t)about.st_size;
        if (is_earlier(about.st_mtim, earliest)) {
            earliest = about.st_mtim;
            snprintf(oldest, NAME_MAX + 1, "%s", file->d_name);
        }
    }
    return bytes;
}

static bool make_room(DIR *shelf, size_t bytes) {
    char oldest[NAME_MAX + 1] = "";
    while (survey(shelf, oldest) + bytes > SHELF_BYTES) {
        if (unlinkat(dirfd(shelf), oldest, 0) != 0) {
            return false;
        }
    }
    return true;
}

/* Readers see the old entry or the whole new one. A draft left by a crash ages like an entry. */
static void write_entry(int shelf, const char *name, const struct iovec parts[3], size_t size) {
    char draft[NAME_BYTES];
    snprintf(draft, sizeof draft, "%.16s.%d", name, (int)gettid());
    int file = openat(shelf, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return;
    }
    bool written = writev(file, parts, 3) == (ssize_t)size;
    if (close(file) != 0 || !written || renameat(shelf, draft, shelf, name) != 0) {
        unlinkat(shelf, draft, 0);
    }
}

void sn_disk_cache_store(const SnText *key, const void *code, size_t length) {
    size_t size = sizeof(Header) + key->length + length;
    char name[NAME_BYTES];
    int shelf = size <= SHELF_BYTES ? open_shelf(key, name) : -1;
    if (shelf < 0) {
        return;
    }
    DIR *listing = fdopendir(shelf);
    if (!listing) {
        close(shelf);
        return;
    }
    if (make_room(listing, size)) {
        Header header = {key->length, sn_hash(code, length)};
        struct iovec parts[] = {
            {&header, sizeof header}, {key->bytes, key->length}, {(void *)code, length}};
        write_entry(shelf, name, parts, size);
    }
    closedir(listing);
}
