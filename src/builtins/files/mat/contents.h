/* The bytes of the variables that framing.h has found. Each large one is inflated only once. */
#ifndef SN_BUILTINS_FILES_MAT_CONTENTS_H
#define SN_BUILTINS_FILES_MAT_CONTENTS_H

#include "builtins/files/mat/framing.h"

bool sn_mat_read_at(const SnMatFraming *framing, size_t offset, size_t length, void *to);

/* The start of a compressed variable, unchecked. */
void sn_mat_inflate_head(const SnMatio *matio, const SnMatFrame *frame, void *head, size_t length);

/* Whether a variable is whole. Its `wanted` bytes go to `to`, unless that is NULL. */
bool sn_mat_read_wanted(const SnMatFraming *framing, const SnMatFrame *frame, void *to);

/* matio would inflate a bulky variable twice more after its check. So this checks those while it
 * inflates them into a copy of the file in memory, and sets `copy_path` for matio to read. It only
 * checks them if that would take too much memory. False for damage. */
bool sn_mat_unpack_bulky(SnContext *cx, SnMatFraming *framing);

#endif
