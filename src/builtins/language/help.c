/* Help, and the list of the functions that have it. */
#include "vm/classes/class.h"
#include "vm/spelling.h"

#include <limits.h>
#include <string.h>

/* The comments below a method's first line, or else those above it. */
static void append_method_help(const SnRoutine *routine, SnText *text) {
    const char *source = sn_text_string(&routine->unit->text);
    if (routine->unit->main == routine) {
        sn_source_help(source, text);
    } else {
        sn_source_help_at(source, routine->node->line, text);
    }
}

/* For `Class.method` or `Class/method`. It appends nothing if there is no such help. */
static SnStatus try_method_help(SnVm *vm, const char *name, SnText *text) {
    const char *mark = strrchr(name, strchr(name, '/') ? '/' : '.');
    char class_name[PATH_MAX];
    snprintf(class_name, sizeof class_name, "%.*s", mark ? (int)(mark - name) : 0, name);
    const SnFunction *owner = mark ? sn_vm_find(vm, NULL, class_name) : NULL;
    if (!owner || owner->kind != SN_CALLEE_CLASS) {
        return mark ? sn_status_of(vm->runtime.cx, owner) : SN_OK;
    }
    SN_TRY(sn_class_resolve(owner->class));
    const SnMember *method = sn_class_member_of_kind(owner->class, mark + 1, SN_FEATURE_METHOD);
    if (method && !sn_feature_has(method->feature, SN_ATTRIBUTE_ABSTRACT)) {
        const SnRoutine *routine = sn_method_routine(method->feature);
        SN_TRY(sn_status_of(vm->runtime.cx, routine));
        append_method_help(routine, text);
    }
    return SN_OK;
}

static SnStatus append_help(SnCall *call, const char *name, SnText *text) {
    SnVm *vm = call->runtime->vm;
    SN_TRY(try_method_help(vm, name, text));
    if (text->length > 0) {
        return sn_text_status(call->cx, text);
    }
    const SnFunction *function = sn_vm_find(vm, NULL, name);
    if (!function) {
        return sn_status_of(call->cx, function);
    }
    if (function->builtin) {
        sn_text_printf(text, "%s\n", function->builtin->help);
    } else if (sn_function_unit(function)) {
        sn_source_help(sn_text_string(&sn_function_unit(function)->text), text);
    } else {
        return sn_fail_misspelt(vm, name);
    }
    return sn_text_status(call->cx, text);
}

static SnStatus help(SnCall *call) {
    const char *name = call->nargin > 0 ? sn_arg_text(call, 0) : "help";
    SnText *text = name ? sn_text_scratch(call->cx) : NULL;
    if (!text) {
        return sn_status_of(call->cx, text);
    }
    SN_TRY(append_help(call, name, text));
    return call->nargout > 0 ? sn_return_text(call, 0, sn_text_string(text))
                             : sn_runtime_write(call->runtime, text);
}

static void append_line(void *text, const char *name, size_t length) {
    sn_text_printf(text, "%.*s\n", (int)length, name);
}

static SnStatus function_names(SnCall *call) {
    SnText *text = sn_text_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, text));
    sn_visit_public_names(call->runtime, append_line, text);
    SN_TRY(sn_text_status(call->cx, text));
    return sn_return_text(call, 0, sn_text_string(text));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"help", help, {0, 1}, 1, SN_EFFECT_OUTPUT,
     .help = "help name\nhelp Class.method\ntext = help(name)\n"
             "Describes a function. For a file, this is its first block of comments.\n"
             "Example:\n  help linspace"},
    {"sinter_function_names", function_names, {0, 0}, 1,
     .help = "text = sinter_function_names\nThe name of each function, one to a line."},
};
// clang-format on
SN_BUILTIN_TABLE(help, builtins);
