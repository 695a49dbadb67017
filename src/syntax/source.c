#include "syntax/source.h"

#include "base/utf8.h"

#include <string.h>

SnStatus sn_source_normalize(SnContext *cx, const char *file, SnText *text) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (text->length == 0) {
        return sn_text_status(cx, text);
    }
    char *bytes = text->bytes;
    if (strlen(bytes) != text->length) {
        return sn_fail(cx, "Sinter:encoding", "'%s' is not UTF-8 text. Save it as UTF-8.", file);
    }
    size_t mark_length = strlen(byte_order_mark);
    size_t kept = 0;
    for (size_t i = strncmp(bytes, byte_order_mark, mark_length) == 0 ? mark_length : 0; bytes[i];
         i++) {
        if (bytes[i] != '\r') {
            bytes[kept++] = bytes[i];
        } else if (bytes[i + 1] != '\n') {
            bytes[kept++] = '\n';
        }
    }
    bytes[kept] = '\0';
    text->length = kept;
    return sn_text_status(cx, text);
}

SnStatus sn_fail_syntax(SnContext *cx, SnSite site, const char *format, va_list arguments) {
    SnText message = {0};
    sn_text_vprintf(&message, format, arguments);
    SnStatus status = sn_fail(cx, "MATLAB:syntax", "%s", sn_text_string(&message));
    cx->error.site = site;
    sn_text_free(&message);
    return status;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

const char *sn_source_line(const char *text, int32_t line) {
    for (; line > 1 && *text; line--) {
        text = next_line(text);
    }
    return text;
}

void sn_source_quote(const char *text, SnSite site, SnText *out) {
    text = sn_source_line(text, site.line);
    size_t length = strcspn(text, "\n");
    sn_text_printf(out, "    ");
    sn_text_append(out, text, length);
    sn_text_printf(out, "\n    ");
    int32_t column = 1;
    for (size_t i = 0; i < length && column < site.column; i++) {
        if (!sn_utf8_continues(text[i])) {
            sn_text_append(out, text[i] == '\t' ? "\t" : " ", 1);
            column++;
        }
    }
    sn_text_printf(out, "^\n");
}

static const char *comment_on(const char *line) {
    line += strspn(line, " \t");
    return *line == '%' ? line + strspn(line, "%") : NULL;
}

void sn_source_help(const char *text, SnText *out) {
    while (*text && !comment_on(text)) {
        text = next_line(text);
    }
    for (const char *comment; (comment = comment_on(text)); text = next_line(text)) {
        comment += *comment == ' ';
        sn_text_append(out, comment, strcspn(comment, "\n"));
        sn_text_append(out, "\n", 1);
    }
}

void sn_source_help_at(const char *text, int32_t line, SnText *out) {
    const char *below = sn_source_line(text, line);
    while (memmem(below, strcspn(below, "%\n"), "...", 3)) {
        below = next_line(below);
    }
    if (comment_on(next_line(below))) {
        sn_source_help(next_line(below), out);
        return;
    }
    int32_t first = line;
    while (first > 1 && comment_on(sn_source_line(text, first - 1))) {
        first--;
    }
    if (first < line) {
        sn_source_help(sn_source_line(text, first), out);
    }
}
