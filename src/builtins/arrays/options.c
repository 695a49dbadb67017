/* Lends the checks of arguments to the functions of the library. */
#include "builtins/arguments.h"
#include "value/container.h"

enum {
    MOST_OPTIONS = 16,
    FIRST_ARGUMENT = 2
};

/* A name that ends in '=' takes a value. Only a call that gives options needs it as a C string. */
static SnStatus describe_option(SnContext *cx, SnValue name, bool is_needed, SnOption *option) {
    SnChars chars;
    SN_TRY(sn_value_chars(cx, name, &chars));
    bool takes_value = chars.length > 0 && chars.units[chars.length - 1] == '=';
    option->value = takes_value ? SN_OPTION_VALUE : true;
    option->name =
        is_needed ? sn_chars_text(cx, sn_chars_part(chars, 0, chars.length - takes_value)) : "";
    return sn_status_of(cx, option->name);
}

/* Errors name the function that is given as the first argument. */
static SnStatus parse_as_caller(SnCall *call, int first, const SnOption *options) {
    SnBuiltin caller = {.name = sn_arg_text(call, 0)};
    SN_TRY(sn_status_of(call->cx, caller.name));
    SnCall inner = *call;
    inner.builtin = &caller;
    return sn_arg_options(&inner, first, options);
}

static SnStatus return_setting(SnCall *call, int index, const SnOption *option) {
    int setting = *option->setting;
    if (option->value != SN_OPTION_VALUE) {
        return sn_return_logical(call, index, setting);
    }
    return setting ? sn_return_value(call, index, call->args[setting])
                   : sn_value_empty(call->cx, &call->results[index]);
}

static SnStatus parse_options(SnCall *call) {
    SnValue names = call->args[1];
    int64_t count = sn_value_count(names);
    if (names.kind != SN_VALUE_CELL || count > MOST_OPTIONS) {
        return sn_fail_argument(call, 1, "a short cell array of names");
    }
    int first = FIRST_ARGUMENT;
    while (first < call->nargin && !sn_arg_is_text(call, first)) {
        first++;
    }
    bool has_options = first < call->nargin;
    SnOption options[MOST_OPTIONS + 1] = {0};
    int settings[MOST_OPTIONS] = {0};
    for (int i = 0; i < count; i++) {
        options[i].setting = &settings[i];
        SN_TRY(describe_option(call->cx, sn_container_items(names)[i], has_options, &options[i]));
    }
    SN_TRY(has_options ? parse_as_caller(call, first, options) : SN_OK);
    for (int i = 0; i < count && i + 1 < call->nargout; i++) {
        SN_TRY(return_setting(call, i + 1, &options[i]));
    }
    return sn_cell_row(call->cx, call->args + FIRST_ARGUMENT, first - FIRST_ARGUMENT,
                       &call->results[0]);
}

static SnStatus refuse_integers(SnCall *call) {
    for (int i = 1; i < call->nargin; i++) {
        if (sn_value_is_array(call->args[i]) && sn_type_is_integer(sn_value_class(call->args[i]))) {
            const char *caller = sn_arg_text(call, 0);
            SN_TRY(sn_status_of(call->cx, caller));
            return sn_refuse_integer(call->cx, caller, call->args[i]);
        }
    }
    return SN_OK;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_options", parse_options, {2, SN_MANY}, SN_MANY,
     .help = "[leading, flag, value] = sinter_options(caller, {'flag', 'Name='}, varargin{:})\n"
             "The arguments before the first text, then whether each flag is given, or the value "
             "of each name or []. For library functions."},
    {"sinter_refuse_integers", refuse_integers, {1, SN_MANY}, 0,
     .help = "sinter_refuse_integers(caller, A, B, ...)\n"
             "An error for integer classes, which would round each step of a formula."},
};
// clang-format on
SN_BUILTIN_TABLE(options, builtins);
