/* Checks a MAT-file before matio reads it. matio takes a cut for the end of the file, ignores
 * checksums, trusts extents, and drops the names of MATLAB's objects. */
#ifndef SN_BUILTINS_FILES_MAT_FRAMING_H
#define SN_BUILTINS_FILES_MAT_FRAMING_H

#include "base/memory.h"
#include "builtins/files/mat/tags.h"

/* Where a variable lies. */
typedef struct SnMatFrame {
    const char *object_name; /* if matio would drop the name, and otherwise empty */
    SnMatElement element;
    /* Set for a real, full array of numbers in this machine's byte order. Its numbers are wanted,
     * and whoever reads the file must check them with sn_mat_read_wanted. */
    const SnMatType *stored;
    /* In the file, or in what the element inflates to. Any other variable that is large and
     * compressed is bulky, and wanted whole. */
    size_t wanted_at;
    size_t wanted_bytes;
} SnMatFrame;

typedef struct SnMatFraming {
    const SnMatio *matio;
    SN_LIST(SnMatFrame) frames; /* none for version 4, which has nothing to check */
    SnArena names;
    int descriptor;
    bool is_mapped;
    unsigned char *bytes;
    size_t length;
    bool is_swapped;
    int copy;
    char copy_path[32]; /* if not empty, matio should read this file instead */
} SnMatFraming;

/* Fails unless the file is whole. The result belongs to the innermost scope. */
SnMatFraming *sn_mat_check_framing(SnContext *cx, const SnMatio *matio, const char *path,
                                   enum mat_ft version);

#endif
