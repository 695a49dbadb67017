/* The tagged parts of a MAT-file of version 5. `is_swapped` tells of the other byte order. */
#ifndef SN_BUILTINS_FILES_MAT_TAGS_H
#define SN_BUILTINS_FILES_MAT_TAGS_H

#include "builtins/files/mat/matio.h"

enum {
    SN_MAT_HEADER_BYTES = 128,
    SN_MAT_WORD_BYTES = 4,
    SN_MAT_TAG_BYTES = 8,
};

typedef struct SnMatElement {
    uint32_t type;
    const unsigned char *bytes;
    size_t length;
} SnMatElement;

uint32_t sn_mat_word(bool is_swapped, const unsigned char *bytes);

/* Takes the first element from `rest`. */
bool sn_mat_take(bool is_swapped, SnMatElement *rest, SnMatElement *element);

/* The same for the flags that start a matrix. Their lowest byte is the class. */
bool sn_mat_take_flags(bool is_swapped, SnMatElement *matrix, uint32_t *flags);

/* The product of the extents. */
double sn_mat_count(bool is_swapped, SnMatElement extents);

/* Whether it is a matrix whose parts fit, and whose extents promise no more than it has bytes. */
bool sn_mat_is_sound(bool is_swapped, SnMatElement matrix);

#endif
