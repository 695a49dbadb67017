/* What `x(m)`, `x(m, :)` or `x(m, 2)` selects, described without counting the mask. */
#ifndef SN_VM_MASKED_PART_H
#define SN_VM_MASKED_PART_H

#include "vm/frame.h"

enum {
    SN_EVERY_DIM = -1
};

typedef struct SnMaskedPart {
    SnArray *whole; /* what the subscripts give with a colon in the mask's place */
    SnArray *mask;
    int dim; /* along which the mask lies, or SN_EVERY_DIM if it has the shape of `whole` */
} SnMaskedPart;

/* The part that frame->at subscripts of a variable or its field, which lasts as long as the scope
 * and the instruction's operands. Leaves `part` alone if that is no such part, or a small one. */
SnStatus sn_frame_find_part(SnFrame *frame, int32_t variable, SnMaskedPart *part);

/* Whether they have the same mask, and their sizes agree. */
bool sn_parts_go_together(SnMaskedPart a, SnMaskedPart b);

/* Whether the value is a number, or a short array that does not vary along the mask. */
bool sn_expands_to_part(SnValue value, SnMaskedPart part);

/* The mask, shaped so that it expands to `whole`. */
SnArray *sn_part_mask(SnContext *cx, SnMaskedPart part);

#endif
