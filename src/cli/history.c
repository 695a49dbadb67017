#include "cli/history.h"

#include "base/folders.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    RECALLED_BYTES = 256 << 10
};

static int open_history(int flags) {
    char path[PATH_MAX];
    if (!sn_make_user_folder("XDG_STATE_HOME", ".local/state", path)) {
        errno = ENOENT;
        return -1;
    }
    strncat(path, "/history", sizeof path - strlen(path) - 1);
    return open(path, flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

static void finish_command(SnText *command, SnHistoryVisitor *visit, void *data) {
    if (command->length > 0 && !command->failed) {
        visit(data, command->bytes);
    }
    sn_text_free(command);
}

void sn_history_read(SnHistoryVisitor *visit, void *data) {
    int descriptor = open_history(O_RDONLY);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "r") : NULL;
    if (!file) {
        return;
    }
    bool is_part_way = fseek(file, -RECALLED_BYTES, SEEK_END) == 0;
    SnText command = {0};
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, file) > 0; is_part_way = false) {
        int length = (int)strcspn(line, "\n");
        if (*line != '\t' && !is_part_way) {
            finish_command(&command, visit, data);
            sn_text_append(&command, line, (size_t)length);
        } else if (command.length > 0) {
            sn_text_printf(&command, "\n%.*s", length - 1, line + 1);
        }
    }
    finish_command(&command, visit, data);
    free(line);
    fclose(file);
}

/* One write, so that the lines of two prompts never mix. */
int sn_history_append(const char *command) {
    SnText entry = {0};
    for (command += strspn(command, " \t\n"); *command; command++) {
        sn_text_append(&entry, *command == '\n' ? "\n\t" : command, *command == '\n' ? 2 : 1);
    }
    sn_text_append(&entry, "\n", 1);
    errno = ENOMEM;
    int file = entry.failed ? -1 : open_history(O_WRONLY | O_APPEND | O_CREAT);
    errno = file >= 0 ? ENOSPC : errno; /* a short write sets none */
    bool is_written = file >= 0 && write(file, entry.bytes, entry.length) == (ssize_t)entry.length;
    int problem = is_written ? 0 : errno;
    if (file >= 0) {
        close(file);
    }
    sn_text_free(&entry);
    return problem;
}
