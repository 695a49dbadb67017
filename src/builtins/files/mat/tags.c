#include "builtins/files/mat/tags.h"

#include <byteswap.h>
#include <string.h>

uint32_t sn_mat_word(bool is_swapped, const unsigned char *bytes) {
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return is_swapped ? bswap_32(word) : word;
}

/* An element of at most four bytes lies within its tag. */
bool sn_mat_take(bool is_swapped, SnMatElement *rest, SnMatElement *element) {
    if (rest->length < SN_MAT_TAG_BYTES) {
        return false;
    }
    uint32_t first = sn_mat_word(is_swapped, rest->bytes);
    size_t size = SN_MAT_TAG_BYTES;
    *element = (SnMatElement){first & UINT16_MAX, rest->bytes + SN_MAT_WORD_BYTES, first >> 16};
    if (element->length == 0) {
        *element = (SnMatElement){first, rest->bytes + SN_MAT_TAG_BYTES,
                                  sn_mat_word(is_swapped, element->bytes)};
        size += element->length;
    }
    if (size > rest->length || first >> 16 > SN_MAT_WORD_BYTES) {
        return false;
    }
    size = element->type == MAT_T_COMPRESSED ? size : SN_MIN((size + 7) / 8 * 8, rest->length);
    rest->bytes += size;
    rest->length -= size;
    return true;
}

bool sn_mat_take_flags(bool is_swapped, SnMatElement *matrix, uint32_t *flags) {
    SnMatElement part;
    bool has_flags = sn_mat_take(is_swapped, matrix, &part) && part.length >= SN_MAT_WORD_BYTES;
    *flags = has_flags ? sn_mat_word(is_swapped, part.bytes) : MAT_C_EMPTY;
    return has_flags;
}

double sn_mat_count(bool is_swapped, SnMatElement extents) {
    double count = 1;
    for (size_t at = 0; at + SN_MAT_WORD_BYTES <= extents.length; at += SN_MAT_WORD_BYTES) {
        count *= sn_mat_word(is_swapped, extents.bytes + at);
    }
    return count;
}

static bool is_sound(bool is_swapped, SnMatElement matrix, int depth) {
    double room = (double)matrix.length;
    uint32_t flags = 0;
    SnMatElement part;
    if (matrix.length == 0 || depth > SN_MAT_MOST_NESTING) {
        return matrix.length == 0;
    }
    if (!sn_mat_take_flags(is_swapped, &matrix, &flags) ||
        !sn_mat_take(is_swapped, &matrix, &part)) {
        return false;
    }
    uint32_t class = flags & UINT8_MAX;
    double count = sn_mat_count(is_swapped, part);
    bool has_items = false;
    while (matrix.length > 0) {
        if (!sn_mat_take(is_swapped, &matrix, &part) ||
            (part.type == MAT_T_MATRIX && !is_sound(is_swapped, part, depth + 1))) {
            return false;
        }
        has_items |= part.type == MAT_T_MATRIX;
    }
    return count <= room || class == MAT_C_SPARSE || class == MAT_C_OPAQUE ||
           (class == MAT_C_STRUCT && !has_items);
}

bool sn_mat_is_sound(bool is_swapped, SnMatElement matrix) {
    return matrix.type == MAT_T_MATRIX && is_sound(is_swapped, matrix, 1);
}
