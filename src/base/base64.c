#include "base/base64.h"

void sn_text_append_base64(SnText *text, const void *bytes, size_t length) {
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    const uint8_t *source = bytes;
    char *target = sn_text_extend(text, (length + 2) / 3 * 4);
    for (size_t at = 0; target && at < length; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < length ? source[at + i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            *target++ = digits[at + i <= length ? group >> (18 - 6 * i) & 63 : 64];
        }
    }
}
