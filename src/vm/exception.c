#include "vm/exception.h"

#include "tensor/engine.h"
#include "value/container.h"
#include "vm/classes/instance.h"
#include "vm/frame.h"

#include <string.h>

enum {
    STACK_FILE,
    STACK_NAME,
    STACK_LINE,
    STACK_FIELD_COUNT,
};

enum {
    MOST_REPORTED_CALLS = 20
};

typedef struct Call {
    SnSite site;
    const char *name;
} Call;

static const char *const properties[] = {
    [SN_EXCEPTION_IDENTIFIER] = "identifier",
    [SN_EXCEPTION_MESSAGE] = "message",
    [SN_EXCEPTION_CAUSE] = "cause",
    [SN_EXCEPTION_STACK] = "stack",
};

const SnObjectClass sn_exception_class = {
    .name = "MException",
    .kind = SN_VALUE_OBJECT,
    .properties = properties,
    .property_count = SN_COUNT_OF(properties),
};

typedef struct BoxedSite {
    SnObject object;
    SnSite site;
} BoxedSite;

static const SnObjectClass site_class = {.name = "site", .kind = SN_VALUE_OBJECT};

bool sn_value_is_exception(SnValue value) {
    const SnClass *class = sn_class_of_one(value);
    return class ? class->is_exception : sn_object_of(value, &sn_exception_class) != NULL;
}

SnStatus sn_site_box(SnContext *cx, SnSite site, SnValue *result) {
    SN_TRY(sn_object_new(cx, &site_class, sizeof(BoxedSite), 0, result));
    ((BoxedSite *)result->as.object)->site = site;
    return SN_OK;
}

bool sn_site_of_box(SnValue value, SnSite *site) {
    const BoxedSite *boxed = (const BoxedSite *)sn_object_of(value, &site_class);
    *site = boxed ? boxed->site : (SnSite){0};
    return boxed != NULL;
}

static SnSite site_of(SnValue exception) {
    SnSite site;
    sn_site_of_box(exception.as.box->items[SN_EXCEPTION_SITE], &site);
    return site;
}

static SnStatus set_site(SnContext *cx, SnValue exception, SnSite site) {
    SnValue boxed;
    SN_TRY(sn_site_box(cx, site, &boxed));
    sn_value_store(cx, &exception.as.box->items[SN_EXCEPTION_SITE], boxed);
    return SN_OK;
}

static SnStatus new_stack(SnContext *cx, int64_t count, SnValue *stack) {
    static const char *const fields[STACK_FIELD_COUNT] = {"file", "name", "line"};
    static const SnValue values[STACK_FIELD_COUNT] = {0};
    SnValue model;
    SN_TRY(sn_struct_from(cx, fields, values, STACK_FIELD_COUNT, &model));
    SnShape shape = sn_shape_matrix(count, 1);
    SnStatus status = sn_container_like(cx, model, &shape, stack);
    sn_value_release(cx, model);
    return status;
}

static SnStatus fill_new(SnContext *cx, const char *identifier, const char *message,
                         SnValue *items) {
    SnShape none = sn_shape_matrix(0, 0);
    SN_TRY(sn_value_from_text(cx, identifier, &items[SN_EXCEPTION_IDENTIFIER]));
    SN_TRY(sn_value_from_text(cx, message, &items[SN_EXCEPTION_MESSAGE]));
    SN_TRY(sn_container_new(cx, SN_VALUE_CELL, &none, &items[SN_EXCEPTION_CAUSE]));
    return new_stack(cx, 0, &items[SN_EXCEPTION_STACK]);
}

static SnStatus allocate(SnContext *cx, SnValue *result) {
    return sn_object_new(cx, &sn_exception_class, sizeof(SnObject), SN_EXCEPTION_ITEM_COUNT,
                         result);
}

SnStatus sn_exception_new(SnContext *cx, const char *identifier, const char *message,
                          SnValue *result) {
    SnValue exception;
    SN_TRY(allocate(cx, &exception));
    SnStatus status = fill_new(cx, identifier, message, exception.as.box->items);
    if (status != SN_OK) {
        sn_value_release(cx, exception);
        return status;
    }
    *result = exception;
    return SN_OK;
}

SnStatus sn_exception_copy(SnContext *cx, SnValue exception, SnValue *result) {
    if (sn_class_of(exception)) {
        return sn_instance_copy(exception, result);
    }
    SN_TRY(allocate(cx, result));
    for (int i = 0; i < SN_EXCEPTION_ITEM_COUNT; i++) {
        result->as.box->items[i] = sn_value_retain(exception.as.box->items[i]);
    }
    return SN_OK;
}

static const SnUnit *unit_of(const SnVm *vm, SnSite site) {
    return site.file ? sn_map_get(&vm->units, site.file, strlen(site.file)) : NULL;
}

static Call call_in(const SnFrame *frame) {
    const SnNode *node = sn_frame_place(frame)->node;
    const char *name = frame->routine->name;
    return (Call){{frame->routine->unit->file, node->line, node->column},
                  name ? name : "an anonymous function"};
}

/* Innermost first, and ending with one that has no name. The scope owns them. */
static const Call *list_calls(const SnVm *vm, const SnFrame *frame, SnSite site) {
    Call *calls = sn_scratch(vm->runtime.cx, (size_t)vm->depth + 2, sizeof *calls);
    if (!calls) {
        return NULL;
    }
    while (frame && !sn_frame_is_in_file(frame)) {
        frame = frame->caller;
    }
    int64_t count = 0;
    const SnUnit *unit = unit_of(vm, site);
    if (frame && frame->routine->unit->file == site.file) {
        calls[count++] = (Call){site, call_in(frame).name};
        frame = frame->caller;
    } else if (unit && unit->main && !unit->is_typed) {
        /* A mistake in the source of a function that never started. */
        calls[count++] = (Call){site, unit->script.name};
    }
    for (; frame; frame = frame->caller) {
        if (sn_frame_is_in_file(frame)) {
            calls[count++] = call_in(frame);
        }
    }
    calls[count] = (Call){0};
    return calls;
}

static int64_t count_calls(const Call *calls) {
    int64_t count = 0;
    while (calls[count].name) {
        count++;
    }
    return count;
}

const void *sn_vm_note_calls(void *language) {
    SnVm *vm = language;
    SnContext *cx = vm->runtime.cx;
    SnScope scope = sn_scope_open(cx);
    const Call *calls = list_calls(vm, vm->frame, cx->site);
    size_t bytes = calls ? (size_t)(count_calls(calls) + 1) * sizeof *calls : 0;
    const SnMapEntry *entry = calls ? sn_map_entry(cx, &vm->noted_calls, calls, bytes) : NULL;
    sn_scope_close(cx, scope);
    return entry ? entry->key : NULL;
}

/* `calls` is NULL after a failure. */
static SnStatus note_stack(SnContext *cx, const Call *calls, SnSite site, SnValue exception) {
    if (!calls) {
        return SN_ERROR_MEMORY;
    }
    int64_t count = count_calls(calls);
    SnValue stack;
    SN_TRY(new_stack(cx, count, &stack));
    sn_value_store(cx, &exception.as.box->items[SN_EXCEPTION_STACK], stack);
    SN_TRY(set_site(cx, exception, site));
    for (int64_t i = 0; i < count; i++) {
        SnValue *entry = sn_container_items(stack) + i * STACK_FIELD_COUNT;
        SN_TRY(sn_value_from_text(cx, calls[i].site.file, &entry[STACK_FILE]));
        SN_TRY(sn_value_from_text(cx, calls[i].name, &entry[STACK_NAME]));
        entry[STACK_LINE] = sn_value_double(calls[i].site.line);
    }
    return SN_OK;
}

SnStatus sn_vm_throw(SnVm *vm, SnValue exception, const SnFrame *frame) {
    SnContext *cx = vm->runtime.cx;
    SN_TRY(sn_engine_settle(cx));
    const char *identifier = sn_value_text(cx, exception.as.box->items[SN_EXCEPTION_IDENTIFIER]);
    const char *message = sn_value_text(cx, exception.as.box->items[SN_EXCEPTION_MESSAGE]);
    SnValue thrown;
    SN_TRY(identifier && message ? sn_exception_copy(cx, exception, &thrown) : SN_ERROR_MEMORY);
    sn_value_store(cx, &vm->exception, thrown);
    if (frame) {
        SnSite site = sn_frame_is_in_file(frame) ? call_in(frame).site : cx->site;
        SN_TRY(note_stack(cx, list_calls(vm, frame, site), site, thrown));
    }
    SnStatus status = sn_fail(cx, identifier, "%s", message);
    cx->error.site = site_of(thrown);
    cx->error.is_traced = status == SN_ERROR;
    return status;
}

SnStatus sn_vm_throw_from_within(SnVm *vm, SnValue exception) {
    SnContext *cx = vm->runtime.cx;
    SnValue *items = exception.as.box->items;
    SnValue *outer = sn_value_slots(cx, 2);
    SN_TRY(outer ? sn_exception_new(cx, "", "", outer) : SN_ERROR_MEMORY);
    SN_TRY(note_stack(cx, list_calls(vm, vm->frame, cx->site), cx->site, *outer));
    SnValue stacks[] = {items[SN_EXCEPTION_STACK], outer->as.box->items[SN_EXCEPTION_STACK]};
    SN_TRY(sn_value_concatenate(cx, stacks, SN_COUNT_OF(stacks), 0, &outer[1]));
    sn_value_store(cx, &items[SN_EXCEPTION_STACK], sn_value_retain(outer[1]));
    SN_TRY(site_of(exception).file ? SN_OK : set_site(cx, exception, cx->site));
    return sn_vm_throw(vm, exception, NULL);
}

static void prefer_deferred_error(SnContext *cx) {
    SnError later = sn_error_take(cx);
    if (later.status == SN_INTERRUPTED || sn_engine_settle(cx) == SN_OK) {
        sn_error_restore(cx, later);
    } else {
        free(later.identifier);
        free(later.message);
    }
}

SnStatus sn_vm_trace_error(SnVm *vm) {
    SnContext *cx = vm->runtime.cx;
    if (cx->error.is_traced) {
        return cx->error.status;
    }
    prefer_deferred_error(cx);
    SnScope scope = sn_scope_open(cx);
    sn_value_store(cx, &vm->exception, SN_NO_VALUE);
    const Call *calls =
        cx->error.calls ? cx->error.calls : list_calls(vm, vm->frame, cx->error.site);
    bool is_traced = sn_exception_new(cx, sn_error_identifier(cx), sn_error_message(cx),
                                      &vm->exception) == SN_OK &&
                     note_stack(cx, calls, cx->error.site, vm->exception) == SN_OK;
    cx->error.is_traced = is_traced;
    return sn_scope_leave(cx, scope, sn_status_of(cx, NULL));
}

SnStatus sn_vm_prefix_error(SnVm *vm, const char *sentence) {
    SnContext *cx = vm->runtime.cx;
    SnScope scope = sn_scope_open(cx);
    const char *text = sn_scratch_printf(cx, "%s %s", sentence, sn_error_message(cx));
    SnValue message;
    if (!cx->error.is_traced || !text || sn_value_from_text(cx, text, &message) != SN_OK) {
        return sn_scope_leave(cx, scope, cx->error.status);
    }
    sn_value_store(cx, &vm->exception.as.box->items[SN_EXCEPTION_MESSAGE], message);
    sn_error_clear(cx);
    return sn_scope_leave(cx, scope, sn_vm_throw(vm, vm->exception, NULL));
}

SnStatus sn_vm_warn_of_error(SnVm *vm) {
    SnContext *cx = vm->runtime.cx;
    const char *texts[] = {"warning", sn_error_identifier(cx), "%s", sn_error_message(cx)};
    SnValue *args = sn_value_slots(cx, SN_COUNT_OF(texts) + 1);
    SN_TRY(args ? SN_OK : SN_ERROR_MEMORY);
    for (size_t i = 0; i < SN_COUNT_OF(texts); i++) {
        SN_TRY(sn_value_from_text(cx, texts[i], &args[i]));
    }
    sn_error_clear(cx);
    return sn_vm_call(vm, args[0], args + 1, 3, &args[4], 0);
}

SnStatus sn_vm_catch(SnVm *vm, SnValue *exception) {
    SnContext *cx = vm->runtime.cx;
    SnStatus status = sn_vm_trace_error(vm);
    if (!cx->error.is_traced || status == SN_INTERRUPTED) {
        return status;
    }
    sn_error_clear(cx);
    sn_value_store(cx, &vm->last_exception, sn_value_retain(vm->exception));
    *exception = sn_value_retain(vm->exception);
    return SN_OK;
}

static SnStatus report_stack(SnContext *cx, SnValue stack, SnText *report) {
    int64_t count = sn_value_count(stack);
    for (int64_t i = 0; i < SN_MIN(count, MOST_REPORTED_CALLS); i++) {
        const SnValue *entry = sn_container_items(stack) + i * STACK_FIELD_COUNT;
        const char *name = sn_value_text(cx, entry[STACK_NAME]);
        const char *file = sn_value_text(cx, entry[STACK_FILE]);
        if (!name || !file) {
            return SN_ERROR_MEMORY;
        }
        sn_text_printf(report, "  in %s, at %s:%.0f\n", name, file, entry[STACK_LINE].as.f64);
    }
    if (count > MOST_REPORTED_CALLS) {
        sn_text_printf(report, "  and %d more calls\n", (int)count - MOST_REPORTED_CALLS);
    }
    return SN_OK;
}

SnSite sn_exception_site_in(SnContext *cx, SnValue exception, const char *file) {
    SnSite site = site_of(exception);
    if (site.file && strcmp(site.file, file) == 0) {
        return site;
    }
    SnValue stack = exception.as.box->items[SN_EXCEPTION_STACK];
    for (int64_t i = 0; i < sn_value_count(stack); i++) {
        const SnValue *entry = sn_container_items(stack) + i * STACK_FIELD_COUNT;
        const char *caller = sn_value_text(cx, entry[STACK_FILE]);
        if (caller && strcmp(caller, file) == 0) {
            return (SnSite){file, (int32_t)entry[STACK_LINE].as.f64, 1};
        }
    }
    return (SnSite){0};
}

SnStatus sn_exception_report(SnVm *vm, SnValue exception, SnText *report) {
    SnContext *cx = vm->runtime.cx;
    const SnValue *items = exception.as.box->items;
    const char *message = sn_value_text(cx, items[SN_EXCEPTION_MESSAGE]);
    if (!message) {
        return SN_ERROR_MEMORY;
    }
    SnSite site = site_of(exception);
    const SnUnit *unit = unit_of(vm, site);
    if (unit && !unit->is_typed) {
        sn_text_printf(report, "%s:%d:%d: ", site.file, site.line, site.column);
    }
    sn_text_printf(report, "error: %s\n", message);
    if (unit) {
        sn_source_quote(sn_text_string(&unit->text), site, report);
    }
    SN_TRY(report_stack(cx, items[SN_EXCEPTION_STACK], report));
    for (int64_t i = 0; i < sn_value_count(items[SN_EXCEPTION_CAUSE]); i++) {
        SnValue cause = sn_container_items(items[SN_EXCEPTION_CAUSE])[i];
        const char *text = sn_value_text(cx, cause.as.box->items[SN_EXCEPTION_MESSAGE]);
        SN_TRY(sn_status_of(cx, text));
        sn_text_printf(report, "Caused by: %s\n", text);
    }
    return sn_text_status(cx, report);
}
