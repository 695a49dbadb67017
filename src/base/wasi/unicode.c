/* The functions of utf8proc that Sinter uses, on the tables that libc and JavaScript already have.
 */
#include "base/wasi/host.h"

#include <locale.h>
#include <utf8proc.h>
#include <wchar.h>
#include <wctype.h>

/* Numbered as in utf8proc_category_t. */
SN_IMPORT("host", "category") int sn_host_category(int32_t point);

__attribute__((constructor)) static void choose_utf8(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t *bytes, utf8proc_ssize_t length,
                                  utf8proc_int32_t *point) {
    wchar_t decoded = -1;
    ptrdiff_t used =
        (ptrdiff_t)mbrtowc(&decoded, (const char *)bytes, (size_t)length, &(mbstate_t){0});
    *point = used < 0 ? -1 : decoded;
    if (used < 0) {
        return UTF8PROC_ERROR_INVALIDUTF8;
    }
    return decoded == 0 ? 1 : used;
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t point, utf8proc_uint8_t *bytes) {
    size_t length = wcrtomb((char *)bytes, point, &(mbstate_t){0});
    return length == (size_t)-1 ? 0 : (utf8proc_ssize_t)length;
}

utf8proc_bool utf8proc_codepoint_valid(utf8proc_int32_t point) {
    utf8proc_uint8_t bytes[4];
    return utf8proc_encode_char(point, bytes) > 0;
}

utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t point) {
    return (utf8proc_int32_t)towlower((wint_t)point);
}

utf8proc_int32_t utf8proc_toupper(utf8proc_int32_t point) {
    return (utf8proc_int32_t)towupper((wint_t)point);
}

utf8proc_category_t utf8proc_category(utf8proc_int32_t point) {
    return (utf8proc_category_t)sn_host_category(point);
}

int utf8proc_isupper(utf8proc_int32_t point) {
    return iswupper((wint_t)point);
}

int utf8proc_charwidth(utf8proc_int32_t point) {
    int width = wcwidth(point);
    return width < 0 ? 0 : width;
}
