/* What functions do with objects whose class has no method of their name. */
#include "vm/classes/instance.h"

/* The functions that only move elements about, which they do to the cells instead. */
static const struct {
    const char *name;
    int first; /* of those that are joined, or -1 if the first argument alone is rearranged */
} rearrangers[] = {
    {"horzcat", 0},  {"vertcat", 0},    {"cat", 1},         {"reshape", -1},
    {"repmat", -1},  {"permute", -1},   {"flip", -1},       {"circshift", -1},
    {"squeeze", -1}, {"transpose", -1}, {"ctranspose", -1},
};

static SnStatus rearrange(SnClass *class, const SnFunction *function, int first_joined,
                          const SnInvocation *invocation) {
    SnContext *cx = class->vm->runtime.cx;
    SnValue *args = sn_value_slots(cx, (size_t)invocation->nargin + 1);
    SN_TRY(sn_status_of(cx, args));
    for (int i = 0; i < invocation->nargin; i++) {
        SnValue value = invocation->args[i];
        bool is_part = first_joined < 0 ? i == 0 : i >= first_joined;
        if (is_part && (sn_class_of(value) || sn_value_count(value) > 0)) {
            SN_TRY(sn_objects_convert_to_cells(class, value, &args[i]));
        } else {
            args[i] = sn_value_retain(value);
        }
    }
    SnValue *cells = &args[invocation->nargin];
    SN_TRY(sn_function_call_directly(class->vm, function,
                                     &(SnInvocation){args, invocation->nargin, 1, cells}));
    return sn_objects_from_cells(class, *cells, invocation->results);
}

static bool has_cell(const SnInvocation *invocation) {
    for (int i = 0; i < invocation->nargin; i++) {
        if (invocation->args[i].kind == SN_VALUE_CELL) {
            return true;
        }
    }
    return false;
}

static bool is_among(const char *name, const char *const *names) {
    while (*names && (**names != *name || strcmp(*names, name) != 0)) {
        names++;
    }
    return *names != NULL;
}

/* As in MATLAB, these ask a class that has its own `size`. */
static bool asks_size(const SnClass *class, const char *name) {
    static const char *const tests[] = {"isscalar", "isvector", "ismatrix",
                                        "isrow",    "iscolumn", NULL};
    return is_among(name, tests) && sn_class_method(class, "size");
}

/* One object that poses as an array is reordered through its own indexing. */
static bool asks_indexing(const SnClass *class, const SnBuiltin *builtin,
                          const SnInvocation *invocation) {
    static const char *const reorderers[] = {"flip",      "flipdim",      "flipud", "fliplr",
                                             "circshift", "sinter_slice", NULL};
    if (!builtin || !class->subsref || !is_among(builtin->name, reorderers)) {
        return false;
    }
    bool is_well_formed = invocation->nargin >= builtin->inputs.least &&
                          invocation->nargin <= builtin->inputs.most && invocation->nargout <= 1;
    return is_well_formed && sn_class_of_one(invocation->args[0]) == class &&
           sn_class_method(class, "size") && sn_class_overloads(class, class->subsref);
}

static SnStatus reorder(SnClass *class, const char *name, const SnInvocation *invocation) {
    SnContext *cx = class->vm->runtime.cx;
    SnValue *args = sn_value_slots(cx, (size_t)invocation->nargin + 1);
    SN_TRY(sn_status_of(cx, args));
    SN_TRY(sn_value_from_text(cx, name, &args[0]));
    for (int i = 0; i < invocation->nargin; i++) {
        args[i + 1] = sn_value_retain(invocation->args[i]);
    }
    return sn_vm_call_library(class->vm, "sinter_reorder", args, invocation->nargin + 1,
                              invocation->results);
}

SnStatus sn_objects_call_default(SnClass *class, const SnFunction *function,
                                 const SnInvocation *invocation) {
    if (asks_indexing(class, function->builtin, invocation)) {
        return reorder(class, function->name, invocation);
    }
    for (size_t i = 0; i < SN_COUNT_OF(rearrangers) && invocation->nargout <= 1; i++) {
        const char *name = rearrangers[i].name;
        if (*name == *function->name && strcmp(name, function->name) == 0 &&
            !has_cell(invocation)) {
            return class->scalar.is_shaped
                       ? sn_numbers_rearrange(class, function, invocation)
                       : rearrange(class, function, rearrangers[i].first, invocation);
        }
    }
    if (invocation->nargin == 1 && asks_size(class, function->name)) {
        SnValue stand_in;
        SN_TRY(sn_vm_call_library(class->vm, "sinter_stand_in", invocation->args, 1, &stand_in));
        sn_value_store(class->vm->runtime.cx, invocation->args, stand_in);
    }
    return class->number_class ? sn_numbers_call(class->vm, function, invocation)
                               : sn_function_call_directly(class->vm, function, invocation);
}
