/* Warnings, and the states that turn them off or into errors. */
#include "builtins/language/messages.h"
#include "value/container.h"
#include "vm/exception.h"
#include "vm/session.h"

#include <string.h>

static const char *const states[] = {"on", "off", "error"};
static const char *const state_fields[] = {"identifier", "state"};

/* The table's own copy of a state's name, or NULL. */
static const char *find_state(const char *name) {
    for (size_t i = 0; i < SN_COUNT_OF(states); i++) {
        if (strcmp(name, states[i]) == 0) {
            return states[i];
        }
    }
    return NULL;
}

static const char *state_of(const SnVm *vm, const char *identifier) {
    const char *state = sn_map_get(&vm->warning_states, identifier, strlen(identifier));
    if (state || strcmp(identifier, "all") == 0) {
        return state ? state : states[0];
    }
    return state_of(vm, "all");
}

static SnStatus set_state(SnVm *vm, const char *identifier, const char *state) {
    if (strcmp(identifier, "all") == 0) {
        sn_map_free(&vm->warning_states);
    }
    SnContext *cx = vm->runtime.cx;
    SnMapEntry *entry = sn_map_entry(cx, &vm->warning_states, identifier, strlen(identifier));
    if (entry) {
        entry->value = (void *)state;
    }
    return sn_status_of(cx, entry);
}

static SnStatus append_state(SnVm *vm, SnValue *list, const char *identifier) {
    SnContext *cx = vm->runtime.cx;
    int64_t count = sn_value_count(*list);
    SnShape shape = sn_shape_matrix(count + 1, 1);
    SN_TRY(sn_container_grow(cx, list, &shape));
    SnValue *fields = sn_container_items(*list) + count * (int64_t)SN_COUNT_OF(state_fields);
    const char *texts[] = {identifier, state_of(vm, identifier)};
    for (size_t i = 0; i < SN_COUNT_OF(texts); i++) {
        SnValue text;
        SN_TRY(sn_value_from_text(cx, texts[i], &text));
        sn_value_store(cx, &fields[i], text);
    }
    return SN_OK;
}

/* For "all", the general state and then each exception to it. */
static SnStatus return_states(SnCall *call, const char *identifier) {
    SnVm *vm = call->runtime->vm;
    SnValue *model = sn_value_slots(call->cx, SN_COUNT_OF(state_fields) + 1);
    if (!model) {
        return SN_ERROR_MEMORY;
    }
    SnShape none = sn_shape_matrix(0, 1);
    SN_TRY(sn_struct_from(call->cx, state_fields, model + 1, SN_COUNT_OF(state_fields), model));
    SN_TRY(sn_container_like(call->cx, *model, &none, call->results));
    SN_TRY(append_state(vm, call->results, identifier));
    for (size_t i = 0; strcmp(identifier, "all") == 0 && i < vm->warning_states.capacity; i++) {
        const char *key = vm->warning_states.entries[i].key;
        if (key && strcmp(key, "all") != 0) {
            SN_TRY(append_state(vm, call->results, key));
        }
    }
    return SN_OK;
}

static SnStatus restore_states(SnCall *call) {
    SnValue list = call->args[0];
    int64_t identifier_field = sn_struct_find(list, state_fields[0]);
    int64_t state_field = sn_struct_find(list, state_fields[1]);
    if (identifier_field < 0 || state_field < 0) {
        return sn_fail_argument(call, 0, "a struct with the fields 'identifier' and 'state'");
    }
    for (int64_t i = 0; i < sn_value_count(list); i++) {
        const SnValue *fields = sn_container_items(list) + i * list.as.container->width;
        const char *identifier = sn_value_text(call->cx, fields[identifier_field]);
        const char *state = identifier ? sn_value_text(call->cx, fields[state_field]) : NULL;
        if (!state) {
            return sn_status_of(call->cx, state);
        }
        SN_TRY(find_state(state) ? set_state(call->runtime->vm, identifier, find_state(state))
                                 : sn_fail_argument(call, 0, "states that are 'on' or 'off'"));
    }
    return SN_OK;
}

/* A NULL state only asks. */
static SnStatus control(SnCall *call, const char *state) {
    SnVm *vm = call->runtime->vm;
    const char *identifier = call->nargin > 1 ? sn_arg_text(call, 1) : "all";
    if (identifier && strcmp(identifier, "last") == 0 && vm->last_warning.kind != SN_VALUE_NONE) {
        identifier =
            sn_value_text(call->cx, vm->last_warning.as.box->items[SN_EXCEPTION_IDENTIFIER]);
    }
    if (!identifier) {
        return sn_status_of(call->cx, identifier);
    }
    if (call->nargout > 0 || !state) {
        SN_TRY(return_states(call, identifier));
    }
    return state ? set_state(vm, identifier, state) : SN_OK;
}

static SnStatus issue(SnCall *call, SnMessage message) {
    SnRuntime *runtime = call->runtime;
    const char *state = state_of(runtime->vm, message.identifier);
    if (strcmp(state, "error") == 0) {
        return sn_fail(call->cx, message.identifier, "%s", message.text);
    }
    SnValue warning;
    SN_TRY(sn_exception_new(call->cx, message.identifier, message.text, &warning));
    sn_value_store(call->cx, &runtime->vm->last_warning, warning);
    if (strcmp(state, "off") == 0 || !*message.text) {
        return SN_OK;
    }
    const char *line = sn_scratch_printf(call->cx, "Warning: %s\n", message.text);
    SN_TRY(sn_status_of(call->cx, line));
    if (runtime->capture) {
        sn_text_append(runtime->capture, line, strlen(line));
        return sn_text_status(call->cx, runtime->capture);
    }
    return sn_vm_print(runtime->vm, stderr, line, strlen(line));
}

static SnStatus warn(SnCall *call) {
    if (call->nargin == 1 && call->args[0].kind == SN_VALUE_STRUCT) {
        SN_TRY(call->nargout > 0 ? return_states(call, "all") : SN_OK);
        return restore_states(call);
    }
    const char *first = call->nargin > 0 ? sn_arg_text(call, 0) : "query";
    if (!first) {
        return sn_status_of(call->cx, first);
    }
    if (call->nargin <= 2 && (find_state(first) || strcmp(first, "query") == 0)) {
        return control(call, find_state(first));
    }
    SnMessage message;
    SN_TRY(sn_arg_message(call, 0, &message));
    return issue(call, message);
}

static SnStatus last_warning(SnCall *call) {
    return sn_access_message(call, &call->runtime->vm->last_warning);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"warning", warn, {0, SN_MANY}, 1, SN_EFFECT_OUTPUT | SN_EFFECT_STATE,
     .help = "warning(message)\nwarning(identifier, format, A1, ...)\n"
             "old = warning(state, identifier)\nwarning(old)\n"
             "Writes a warning to the standard error, or sets which are shown. The state is\n"
             "'on', 'off', 'error' or 'query', and the identifier may be 'all' or 'last'.\n"
             "Example:\n  warning('app:slow', 'This may take %d s.', 5)"},
    {"lastwarn", last_warning, {0, 2}, 2, SN_EFFECT_STATE,
     .help = "[message, identifier] = lastwarn\nlastwarn(message, identifier)\n"
             "Gets or sets the last warning.\n"
             "Example:\n  message = lastwarn"},
};
// clang-format on
SN_BUILTIN_TABLE(warnings, builtins);
