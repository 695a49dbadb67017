/* Conversion to UTF-8 by the host, since libc's tables would be a tenth of the download. A text is
 * converted whole or not at all, and the name of its encoding is borrowed until it closes. */
#include "base/wasi/host.h"

#include <iconv.h>
#include <string.h>

/* Gives the length of the result, or -1. */
SN_IMPORT("host", "decode")
ptrdiff_t sn_host_decode(const char *encoding, size_t name_length, const char *from, size_t length,
                         char *to, size_t room);

iconv_t iconv_open(const char *to, const char *from) {
    if (strcmp(to, "UTF-8") != 0 || sn_host_decode(from, strlen(from), NULL, 0, NULL, 0) < 0) {
        errno = EINVAL;
        return (iconv_t)-1; // NOLINT(performance-no-int-to-ptr): its sign of failure
    }
    return (iconv_t)from;
}

size_t iconv(iconv_t encoding, char **from, size_t *left, char **to, size_t *room) {
    ptrdiff_t length = sn_host_decode(encoding, strlen(encoding), *from, *left, *to, *room);
    if (length < 0) {
        errno = EILSEQ;
        return (size_t)-1;
    }
    *from += *left;
    *left = 0;
    *to += length;
    *room -= (size_t)length;
    return 0;
}

int iconv_close(iconv_t encoding) {
    (void)encoding;
    return 0;
}
