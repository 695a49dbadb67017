/* The files that `fopen` has opened. */
#ifndef SN_BUILTINS_FILES_OPEN_FILES_H
#define SN_BUILTINS_FILES_OPEN_FILES_H

#include "builtins/files/names.h"

enum {
    SN_STANDARD_OUTPUT = 1,
    SN_STANDARD_ERROR = 2,
    SN_FIRST_FILE = 3, /* the lowest identifier that `fopen` gives */
};

typedef struct SnOpenFile {
    FILE *stream; /* NULL once it is closed */
    char *path;
    char mode[4]; /* as `fopen` reports it */
    bool is_big_endian;
    bool can_seek;
    bool was_written;    /* the last transfer was a write */
    bool is_at_start;    /* so a byte order mark may follow */
    const char *problem; /* for `ferror`, or NULL */
} SnOpenFile;

/* The file whose identifier is the first argument. It moves at the next `fopen`. */
SnOpenFile *sn_arg_file(SnCall *call);

/* The same, ready to be read. */
SnOpenFile *sn_arg_input_file(SnCall *call);

/* Writes to the file or the standard stream whose identifier is the first argument. */
SnStatus sn_write_to_file(SnCall *call, const SnText *bytes);

/* A machine format, such as 'ieee-be'. */
SnStatus sn_arg_byte_order(SnCall *call, int index, bool *is_big_endian);

/* Appends at most `count` bytes. */
SnStatus sn_file_read(SnContext *cx, SnOpenFile *file, size_t count, SnText *bytes);

/* Appends the bytes of one UTF-8 character, and gives the first, or EOF. */
int sn_file_read_character(SnOpenFile *file, SnText *bytes);

/* Writes out what the files that are open with 'W' or 'A' still hold. */
SnStatus sn_flush_open_files(SnRuntime *runtime);

/* Fails if reading has met an error. */
SnStatus sn_file_status(SnContext *cx, SnOpenFile *file);

/* The end of a help text, whose `code` uses a small open file. */
#define SN_FILE_EXAMPLE(code)                                                                 \
    "Example:\n  name = tempname; writelines([\"1,2\", \"3,4\"], name); fid = fopen(name);\n" \
    "  " code "\n  fclose(fid); delete(name)"

#endif
