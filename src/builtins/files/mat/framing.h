/* Checks a MAT-file before matio reads it. matio takes a cut for the end of the file, ignores
 * checksums, trusts extents, and drops the names of MATLAB's objects. */
#ifndef SN_BUILTINS_FILES_MAT_FRAMING_H
#define SN_BUILTINS_FILES_MAT_FRAMING_H

#include "base/memory.h"
#include "builtins/files/mat/matio.h"

/* Where a variable lies. */
typedef struct SnMatFrame {
    const char *object_name; /* if matio would drop the name, and otherwise empty */
    /* The rest is set for a real, full array of numbers in this machine's byte order. It is left
     * to sn_mat_read_numbers, which checks it while reading, so that it is inflated only once. */
    const SnMatType *stored;
    size_t count;
    size_t numbers_at; /* in the file, or in what `compressed` inflates to */
    const unsigned char *compressed;
    size_t compressed_length;
} SnMatFrame;

typedef struct SnMatFraming {
    const SnMatio *matio;
    SN_LIST(SnMatFrame) frames; /* none for version 4, which has nothing to check */
    SnArena names;
    int descriptor;
    bool is_mapped;
    unsigned char *bytes;
    size_t length;
} SnMatFraming;

/* Fails unless the file is whole. The result belongs to the innermost scope. */
SnMatFraming *sn_mat_check_framing(SnContext *cx, const SnMatio *matio, const char *path,
                                   enum mat_ft version);

/* Whether the numbers of a frame are whole. They go to `elements`, unless that is NULL. */
bool sn_mat_read_numbers(const SnMatFraming *framing, const SnMatFrame *frame, void *elements);

#endif
