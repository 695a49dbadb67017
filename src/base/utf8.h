/* The borders between characters in UTF-8. */
#ifndef SN_BASE_UTF8_H
#define SN_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>

/* Whether the byte belongs to the same character as the one before it. */
static inline bool sn_utf8_continues(int byte) {
    return (byte & 0xC0) == 0x80;
}

/* The greatest length up to `most` that cuts no character. `text[most]` must exist. */
static inline size_t sn_utf8_cut(const char *text, size_t most) {
    while (most > 0 && sn_utf8_continues(text[most])) {
        most--;
    }
    return most;
}

#endif
