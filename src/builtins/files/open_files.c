/* Opening, closing and moving about in files. */
#include "builtins/files/open_files.h"
#include "base/utf8.h"
#include "vm/session.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum {
    READ_BLOCK = 1 << 20
};

typedef SN_LIST(SnOpenFile) FileTable;

/* False if something that was written has been lost. */
static bool close_stream(SnOpenFile *file) {
    bool is_whole = fclose(file->stream) == 0;
    file->stream = NULL;
    return is_whole;
}

static void close_table(SnContext *cx, void *resource) {
    (void)cx;
    FileTable *table = resource;
    for (size_t i = 0; i < table->count; i++) {
        SnOpenFile *file = &table->items[i];
        if (file->stream && !close_stream(file)) {
            fprintf(stderr, "Cannot write '%s': %s.\n", file->path, strerror(errno));
        }
        free(file->path);
    }
    free(table->items);
}

static const char table_name[] = "files";

static FileTable *file_table(SnCall *call) {
    return sn_call_state(call, table_name, sizeof(FileTable));
}

/* A failure is reported here or never, since the C library then drops the bytes. */
static SnStatus flush(SnContext *cx, const SnOpenFile *file) {
    bool is_whole = !file->stream || !file->was_written || fflush(file->stream) == 0;
    return is_whole ? SN_OK : sn_fail_file(cx, "write", file->path);
}

SnStatus sn_flush_open_files(SnRuntime *runtime) {
    const FileTable *table = sn_map_get(&runtime->states, table_name, strlen(table_name));
    for (size_t i = 0; table && i < table->count; i++) {
        SN_TRY(flush(runtime->cx, &table->items[i]));
    }
    return SN_OK;
}

/* NULL, without an error, if no such file is open. */
static SnOpenFile *find_file(const FileTable *table, int64_t identifier) {
    size_t index = (size_t)identifier - SN_FIRST_FILE;
    return index < table->count && table->items[index].stream ? &table->items[index] : NULL;
}

SnOpenFile *sn_arg_file(SnCall *call) {
    int64_t identifier = 0;
    FileTable *table = sn_arg_integer(call, 0, &identifier) == SN_OK ? file_table(call) : NULL;
    SnOpenFile *file = table ? find_file(table, identifier) : NULL;
    if (table && !file) {
        sn_fail(call->cx, "MATLAB:FileIO:InvalidFid",
                "Invalid file identifier. Use fopen to generate a valid file identifier.");
    }
    return file;
}

static SnOpenFile *file_for_transfer(SnCall *call, bool writes) {
    SnOpenFile *file = sn_arg_file(call);
    if (!file) {
        return NULL;
    }
    if (!strchr(file->mode, '+') && (file->mode[0] == 'r') == writes) {
        sn_fail(call->cx, "Sinter:file:permission", "'%s' is not open for %s.", file->path,
                writes ? "writing" : "reading");
        return NULL;
    }
    if (!writes && flush(call->cx, file) != SN_OK) {
        return NULL;
    }
    /* C asks for a seek between reading and writing. */
    if (file->was_written != writes && file->can_seek) {
        fseeko(file->stream, 0, SEEK_CUR);
    }
    file->was_written = writes;
    file->problem = NULL;
    return file;
}

SnOpenFile *sn_arg_input_file(SnCall *call) {
    return file_for_transfer(call, false);
}

static SnStatus write_to_standard_stream(SnRuntime *runtime, int64_t stream, const SnText *bytes) {
    if (stream == SN_STANDARD_OUTPUT || runtime->capture) {
        return sn_runtime_write(runtime, bytes);
    }
    return sn_vm_print(runtime->vm, stderr, sn_text_string(bytes), bytes->length);
}

SnStatus sn_write_to_file(SnCall *call, const SnText *bytes) {
    int64_t identifier = 0;
    SN_TRY(sn_text_status(call->cx, bytes));
    SN_TRY(sn_arg_integer(call, 0, &identifier));
    if (identifier == SN_STANDARD_OUTPUT || identifier == SN_STANDARD_ERROR) {
        return write_to_standard_stream(call->runtime, identifier, bytes);
    }
    SnOpenFile *file = file_for_transfer(call, true);
    SN_TRY(sn_status_of(call->cx, file));
    file->is_at_start = false;
    bool is_buffered = file->mode[0] == 'W' || file->mode[0] == 'A';
    if (fwrite(sn_text_string(bytes), 1, bytes->length, file->stream) != bytes->length ||
        (!is_buffered && fflush(file->stream) != 0)) {
        return sn_fail_file(call->cx, "write", file->path);
    }
    return SN_OK;
}

SnStatus sn_file_status(SnContext *cx, SnOpenFile *file) {
    return ferror(file->stream) ? sn_fail_file(cx, "read", file->path) : SN_OK;
}

/* Block by block, so that a count beyond the end of the file takes no memory. */
SnStatus sn_file_read(SnContext *cx, SnOpenFile *file, size_t count, SnText *bytes) {
    file->is_at_start = false;
    while (count > 0) {
        size_t wanted = SN_MIN(count, READ_BLOCK);
        char *room = sn_text_extend(bytes, wanted);
        SN_TRY(sn_text_status(cx, bytes));
        size_t length = fread(room, 1, wanted, file->stream);
        bytes->length -= wanted - length;
        room[length] = '\0';
        count = length == wanted ? count - length : 0;
    }
    return sn_file_status(cx, file);
}

int sn_file_read_character(SnOpenFile *file, SnText *bytes) {
    file->is_at_start = false;
    int first = getc_unlocked(file->stream);
    char character[4] = {(char)first};
    size_t length = first != EOF;
    size_t expected = 1 + (first >= 0xC2) + (first >= 0xE0) + (first >= 0xF0);
    while (first != EOF && length < expected) {
        int next = getc_unlocked(file->stream);
        if (!sn_utf8_continues(next)) {
            ungetc(next, file->stream);
            break;
        }
        character[length++] = (char)next;
    }
    sn_text_append(bytes, character, length);
    return first;
}

static bool is_any_word(SnCall *call, int index, const char *const *words) {
    while (*words && !sn_arg_is_word(call, index, *words)) {
        words++;
    }
    return *words;
}

#define IS_ANY_WORD(call, index, ...) \
    is_any_word(call, index, (const char *const[]){__VA_ARGS__, NULL})

SnStatus sn_arg_byte_order(SnCall *call, int index, bool *is_big_endian) {
    *is_big_endian = IS_ANY_WORD(call, index, "b", "ieee-be", "s", "ieee-be.l64");
    if (*is_big_endian ||
        IS_ANY_WORD(call, index, "n", "native", "l", "ieee-le", "a", "ieee-le.l64")) {
        return SN_OK;
    }
    return sn_fail_argument(call, index, "'native', 'ieee-le' or 'ieee-be'");
}

static SnStatus read_opening(SnCall *call, SnOpenFile *file) {
    const char *mode = call->nargin > 1 ? sn_arg_text(call, 1) : "r";
    SN_TRY(sn_status_of(call->cx, mode));
    if (!*mode || !strchr("rwaWA", *mode) || mode[1 + strspn(mode + 1, "+bt")]) {
        return sn_fail(call->cx, "MATLAB:FileIO:InvalidPermission",
                       "Invalid permission '%s'. Use r, w, a, r+, w+, a+, W or A.", mode);
    }
    snprintf(file->mode, sizeof file->mode, "%cb%s", *mode, strchr(mode, '+') ? "+" : "");
    SN_TRY(call->nargin > 2 ? sn_arg_byte_order(call, 2, &file->is_big_endian) : SN_OK);
    if (call->nargin > 3 && !IS_ANY_WORD(call, 3, "UTF-8", "UTF8", "US-ASCII", "")) {
        return sn_fail_argument(call, 3, "'UTF-8'; fileread and readmatrix take other encodings");
    }
    return SN_OK;
}

/* On failure errno tells why. */
static bool open_stream(SnOpenFile *file, const char *path) {
    char mode[8];
    snprintf(mode, sizeof mode, "%c%se", file->mode[0] | ('a' - 'A'), file->mode + 1);
    struct stat status = {0};
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    file->stream = fopen(path, mode);
    file->can_seek = status.st_mode == 0 || S_ISREG(status.st_mode);
    return file->stream;
}

/* The lowest place that is free. */
static SnStatus reserve_place(SnCall *call, FileTable *table, size_t *index) {
    if (table->capacity == 0) {
        SN_TRY(SN_LIST_RESERVE(call->cx, table, 1));
        SN_TRY(SN_LIST_PUSH(call->cx, &call->runtime->cleanups, (SnCleanup){close_table, table}));
    }
    for (*index = 0; *index < table->count; ++*index) {
        if (!table->items[*index].stream) {
            return SN_OK;
        }
    }
    return SN_LIST_PUSH(call->cx, table, (SnOpenFile){0});
}

static SnStatus open_named(SnCall *call, FileTable *table) {
    SnOpenFile file = {.is_at_start = true};
    SN_TRY(read_opening(call, &file));
    bool only_reads = strcmp(file.mode, "rb") == 0;
    const char *path = only_reads ? sn_arg_input_path(call, 0) : sn_arg_path(call, 0);
    SN_TRY(sn_status_of(call->cx, path));
    size_t index = 0;
    SN_TRY(reserve_place(call, table, &index));
    free(table->items[index].path);
    table->items[index].path = file.path = sn_duplicate(call->cx, path, strlen(path) + 1);
    SN_TRY(sn_status_of(call->cx, file.path));
    const char *message = open_stream(&file, path) ? "" : strerror(errno);
    table->items[index] = file;
    SN_TRY(sn_return_text(call, 1, message));
    return sn_return_number(call, 0, file.stream ? (double)(index + SN_FIRST_FILE) : -1);
}

static SnStatus describe_file(SnCall *call, const FileTable *table) {
    int64_t identifier = 0;
    SN_TRY(sn_arg_integer(call, 0, &identifier));
    const SnOpenFile *file = find_file(table, identifier);
    const char *order = file && file->is_big_endian ? "ieee-be" : "ieee-le";
    SN_TRY(sn_return_text(call, 0, file ? file->path : ""));
    SN_TRY(sn_return_text(call, 1, file ? file->mode : ""));
    SN_TRY(sn_return_text(call, 2, file ? order : ""));
    return sn_return_text(call, 3, file ? "UTF-8" : "");
}

static SnStatus list_files(SnCall *call) {
    const FileTable *table = file_table(call);
    double *identifiers = table ? sn_scratch(call->cx, table->count, sizeof(double)) : NULL;
    SN_TRY(sn_status_of(call->cx, identifiers));
    int64_t count = 0;
    for (size_t i = 0; i < table->count; i++) {
        if (table->items[i].stream) {
            identifiers[count++] = (double)(i + SN_FIRST_FILE);
        }
    }
    SnShape shape = sn_shape_matrix(count > 0, count);
    return sn_value_new(call->cx, SN_F64, &shape, identifiers, call->results);
}

static SnStatus open_file(SnCall *call) {
    FileTable *table = file_table(call);
    SN_TRY(sn_status_of(call->cx, table));
    if (call->nargin == 1 && !sn_arg_is_text(call, 0)) {
        return describe_file(call, table);
    }
    bool lists = call->nargin == 1 && sn_arg_is_word(call, 0, "all");
    return lists ? list_files(call) : open_named(call, table);
}

static SnStatus close_one(SnCall *call, SnOpenFile *file) {
    if (file->was_written) {
        sn_note_changed_file(call, file->path);
    }
    return close_stream(file) ? SN_OK : sn_fail_file(call->cx, "write", file->path);
}

static SnStatus close_file(SnCall *call) {
    if (sn_arg_is_word(call, 0, "all")) {
        FileTable *table = file_table(call);
        SN_TRY(sn_status_of(call->cx, table));
        for (size_t i = 0; i < table->count; i++) {
            SN_TRY(table->items[i].stream ? close_one(call, &table->items[i]) : SN_OK);
        }
    } else {
        SnOpenFile *file = sn_arg_file(call);
        SN_TRY(file ? close_one(call, file) : sn_status_of(call->cx, file));
    }
    return sn_return_number(call, 0, 0);
}

static SnStatus read_origin(SnCall *call, int64_t *origin) {
    static const char *const words[] = {"bof", "cof", "eof"};
    for (*origin = -1; *origin <= 1; ++*origin) {
        if (sn_arg_is_word(call, 2, words[*origin + 1])) {
            return SN_OK;
        }
    }
    SN_TRY(sn_arg_is_text(call, 2) ? SN_OK : sn_arg_integer(call, 2, origin));
    return *origin >= -1 && *origin <= 1 ? SN_OK
                                         : sn_fail_argument(call, 2, "'bof', 'cof' or 'eof'");
}

/* As in MATLAB, no seek goes beyond the end. */
static bool move_to(SnOpenFile *file, int64_t offset, int64_t origin) {
    struct stat status;
    if (fstat(fileno(file->stream), &status) != 0) {
        return false;
    }
    off_t base = origin > 0 ? status.st_size : 0;
    base = origin == 0 ? ftello(file->stream) : base;
    if (offset < -base || offset > status.st_size - base ||
        fseeko(file->stream, base + offset, SEEK_SET) != 0) {
        return false;
    }
    file->is_at_start = base + offset == 0;
    return true;
}

static SnStatus seek(SnCall *call) {
    SnOpenFile *file = sn_arg_file(call);
    SN_TRY(sn_status_of(call->cx, file));
    int64_t offset = 0;
    int64_t origin = -1;
    SN_TRY(call->nargin > 1 ? sn_arg_integer(call, 1, &offset) : SN_OK);
    SN_TRY(call->nargin > 2 ? read_origin(call, &origin) : SN_OK);
    SN_TRY(flush(call->cx, file));
    bool has_moved = move_to(file, offset, origin);
    file->problem = has_moved ? NULL : "Offset is bad - outside the file.";
    if (call->nargin == 1) {
        return has_moved ? SN_OK : sn_fail_file(call->cx, "rewind", file->path);
    }
    return sn_return_number(call, 0, has_moved ? 0 : -1);
}

static SnStatus tell(SnCall *call) {
    const SnOpenFile *file = sn_arg_file(call);
    SN_TRY(sn_status_of(call->cx, file));
    return sn_return_number(call, 0, (double)ftello(file->stream));
}

static SnStatus is_at_end(SnCall *call) {
    const SnOpenFile *file = sn_arg_file(call);
    SN_TRY(sn_status_of(call->cx, file));
    return sn_return_number(call, 0, feof(file->stream) != 0);
}

static SnStatus last_problem(SnCall *call) {
    SnOpenFile *file = sn_arg_file(call);
    SN_TRY(sn_status_of(call->cx, file));
    int clears = false;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"clear", &clears, true}));
    const char *problem = file->problem;
    file->problem = clears ? NULL : problem;
    SN_TRY(sn_return_number(call, 1, problem ? -1 : 0));
    return sn_return_text(call, 0, problem ? problem : "");
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"fopen", open_file, {1, 4}, 4, SN_EFFECT_OUTPUT | SN_EFFECT_SEARCH,
     .help = "[fid, message] = fopen(name, permission, byte_order, 'UTF-8')\n"
             "[name, permission, byte_order, encoding] = fopen(fid)\nfids = fopen('all')\n"
             "Opens a file to read ('r'), write ('w'), append ('a') or, with '+', for both. It "
             "gives -1 on failure.\n'W' and 'A' are quicker, since they do not flush each write.\n"
             "Example:\n  [fid, message] = fopen(tempname)"},
    {"openedFiles", list_files, {0, 0}, 1, SN_EFFECT_STATE,
     .help = "fids = openedFiles\nThe identifiers of the open files.\nExample:\n  openedFiles"},
    {"fclose", close_file, {1, 1}, 1, SN_EFFECT_OUTPUT,
     .help = "fclose(fid)\nfclose('all')\nCloses files. A failure to write is an error.\n"
             "Example:\n  fclose('all');"},
    {"fseek", seek, {2, 3}, 1, SN_EFFECT_OUTPUT,
     .help = "status = fseek(fid, offset, origin)\n"
             "Moves to a byte, counted from 'bof', 'cof' or 'eof'. It gives -1 outside the file.\n"
             SN_FILE_EXAMPLE("fseek(fid, -2, 'eof'); fgetl(fid)")},
    {"frewind", seek, {1, 1}, 0, SN_EFFECT_OUTPUT,
     .help = "frewind(fid)\nMoves to the start of a file.\n"
             SN_FILE_EXAMPLE("fgetl(fid); frewind(fid); fgetl(fid)")},
    {"ftell", tell, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "position = ftell(fid)\nThe bytes before the position in a file.\n"
             SN_FILE_EXAMPLE("fgetl(fid); ftell(fid)")},
    {"feof", is_at_end, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "status = feof(fid)\n1 if reading has met the end of the file.\n"
             SN_FILE_EXAMPLE("while ~feof(fid), disp(fgetl(fid)); end")},
    {"ferror", last_problem, {1, 2}, 2, SN_EFFECT_STATE,
     .help = "[message, number] = ferror(fid)\nferror(fid, 'clear')\n"
             "Why the last seek failed, or ''. Other failures are errors.\n"
             SN_FILE_EXAMPLE("fseek(fid, 99, 'bof'); ferror(fid)")},
};
// clang-format on
SN_BUILTIN_TABLE(open_files, builtins);
