#include "base/events.h"

#include "base/text.h"

static void sum_up_listeners(SnContext *cx) {
    cx->heard_kinds = 0;
    cx->times_kernels = false;
    for (const SnListener *listener = cx->listeners; listener; listener = listener->next) {
        cx->heard_kinds |= listener->kinds;
        cx->times_kernels |= listener->waits;
    }
}

void sn_context_listen(SnContext *context, SnListener *listener) {
    sn_context_stop_listening(context, listener);
    listener->next = context->listeners;
    context->listeners = listener;
    sum_up_listeners(context);
}

void sn_context_stop_listening(SnContext *context, SnListener *listener) {
    for (SnListener **link = &context->listeners; *link; link = &(*link)->next) {
        if (*link == listener) {
            *link = listener->next;
            break;
        }
    }
    sum_up_listeners(context);
}

void sn_tell(SnContext *cx, const SnEvent *event) {
    for (const SnListener *listener = cx->listeners; listener; listener = listener->next) {
        if (listener->kinds & event->kind) {
            listener->hear(listener->data, event);
        }
    }
}

void sn_tell_ended(SnContext *cx, SnSite site, const SnEvent *event) {
    if (!sn_is_heard(cx, event->kind) || event->start == 0) {
        return;
    }
    SnEvent ended = *event;
    ended.seconds = sn_seconds() - event->start;
    ended.lines = &(SnSourceLine){site.file, site.line, 1};
    ended.line_count = site.file != NULL;
    sn_tell(cx, &ended);
}

static void explain(SnContext *cx, SnSite site, const char *format, va_list arguments) {
    if (!sn_is_heard(cx, SN_EVENT_NOTE)) {
        return;
    }
    SnText text = {0};
    sn_text_vprintf(&text, format, arguments);
    sn_tell_ended(
        cx, site,
        &(SnEvent){.kind = SN_EVENT_NOTE, .start = sn_seconds(), .reason = sn_text_string(&text)});
    sn_text_free(&text);
}

void sn_explain(SnContext *cx, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    explain(cx, (SnSite){0}, format, arguments);
    va_end(arguments);
}

void sn_explain_at(SnContext *cx, SnSite site, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    explain(cx, site, format, arguments);
    va_end(arguments);
}
