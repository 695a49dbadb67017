/* The text of a function. */
#include "backend/wasm/emitter.h"

#include <string.h>

SnStatus sn_wat_begin(SnWat *w, int parameter_count) {
    size_t count = (size_t)w->kernel->count;
    w->local_count = parameter_count;
    w->first_shuffle = w->kernel->count;
    w->values = sn_alloc_zeroed(w->cx, count, sizeof *w->values);
    w->varying = sn_alloc(w->cx, count, sizeof *w->varying);
    w->last_use = sn_alloc(w->cx, count, sizeof *w->last_use);
    w->failed = !w->values || !w->varying || !w->last_use;
    if (w->failed) {
        return SN_ERROR_MEMORY;
    }
    sn_kernel_find_varying(w->kernel, w->varying);
    sn_kernel_find_last_uses(w->kernel, w->last_use);
    return SN_OK;
}

SnStatus sn_wat_finish(SnWat *w, int type, SnText *text) {
    sn_text_printf(text, "(func (type %d)\n(local%s)\n", type, sn_text_string(&w->locals));
    sn_text_append(text, w->body.bytes, w->body.length);
    sn_text_printf(text, ")\n");
    text->failed |= w->locals.failed || w->body.failed;
    sn_text_free(&w->locals);
    sn_text_free(&w->body);
    free(w->variables);
    free(w->values);
    free(w->varying);
    free(w->last_use);
    return w->failed ? sn_status_of(w->cx, NULL) : sn_text_status(w->cx, text);
}

/* A format that ends a statement ends with a line feed. */
void sn_wat(SnWat *w, const char *format, ...) {
    static const char blanks[] = "                                ";
    bool starts_line = w->body.length == 0 || w->body.bytes[w->body.length - 1] == '\n';
    size_t indent = SN_MIN(2 * (size_t)w->depth + 2, sizeof blanks - 1);
    sn_text_append(&w->body, blanks, starts_line ? indent : 1);
    va_list arguments;
    va_start(arguments, format);
    sn_text_vprintf(&w->body, format, arguments);
    va_end(arguments);
}

int sn_wat_open(SnWat *w, const char *kind) {
    sn_wat(w, "%s\n", kind);
    return ++w->depth;
}

void sn_wat_close(SnWat *w) {
    w->depth--;
    sn_wat(w, "end\n");
}

void sn_wat_branch(SnWat *w, const char *kind, int depth) {
    sn_wat(w, "%s %d\n", kind, w->depth - depth);
}

int sn_wat_locals(SnWat *w, const char *type, int count) {
    for (int i = 0; i < count; i++) {
        sn_text_append(&w->locals, " ", 1);
        sn_text_append(&w->locals, type, strlen(type));
    }
    w->local_count += count;
    return w->local_count - count;
}
