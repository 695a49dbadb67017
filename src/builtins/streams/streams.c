/* writetensors and readtensors. */
#include "base/replacement.h"
#include "tensor/records.h"
#include "vm/builtin.h"

#include <errno.h>
#include <string.h>

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

/* All are checked before one is written, so that a pipe does not get half of them. */
static SnStatus check_arrays(SnCall *call) {
    for (int i = 1; i < call->nargin; i++) {
        SnValue value = call->args[i];
        if (!sn_value_is_array(value) || sn_value_has_class(value, SN_CHAR)) {
            return sn_fail(call->cx, "Sinter:stream:type",
                           "Argument %d of 'writetensors' must be numeric or logical, not a %s.",
                           i + 1, sn_value_class_name(value));
        }
        SnArray *array = sn_arg_array(call, i);
        SN_TRY(sn_array_settle(call->cx, array));
        if (sn_type_is_complex(sn_array_type(array))) {
            return sn_fail_argument(call, i, "real: a tensor stream has no complex type");
        }
    }
    return SN_OK;
}

static SnStatus write_array(SnContext *cx, const SnSink *sink, SnArray *array) {
    SN_TRY(sn_status_of(cx, array));
    SnLayout layout = sn_layout_of_array(array);
    layout.rank = sn_array_count(array) == 1 ? 0 : layout.rank;
    return sn_record_write(cx, sink, &layout, array);
}

static SnStatus write_arrays(SnCall *call, SnSink sink) {
    for (int i = 1; i < call->nargin; i++) {
        SnScope scope = sn_scope_open(call->cx);
        SN_TRY(
            sn_scope_leave(call->cx, scope, write_array(call->cx, &sink, sn_arg_array(call, i))));
    }
    return SN_OK;
}

static bool write_output(void *runtime, const void *bytes, size_t count) {
    return sn_runtime_write(runtime, &(SnText){.bytes = (char *)bytes, .length = count}) == SN_OK;
}

static SnStatus writetensors(SnCall *call) {
    const char *path = sn_arg_text(call, 0);
    SN_TRY(sn_status_of(call->cx, path));
    SN_TRY(check_arrays(call));
    if (is_standard(path) && call->runtime->write_records) {
        return write_arrays(call, (SnSink){call->runtime->write_records, call->runtime});
    }
    if (is_standard(path)) {
        SN_TRY(write_arrays(call, (SnSink){write_output, call->runtime}));
        /* The next program in the pipe may be waiting for these records. */
        return fflush(call->runtime->output) == 0
                   ? SN_OK
                   : sn_fail(call->cx, "Sinter:stream:write", "Cannot write the records: %s.",
                             strerror(errno));
    }
    SnReplacement replacement;
    SN_TRY(sn_replacement_begin(call->cx, path, &replacement));
    return sn_replacement_end(call->cx, &replacement,
                              write_arrays(call, sn_sink_of_file(replacement.file)));
}

static SnStatus read_arrays(SnCall *call, SnSource *source, const char *path) {
    int wanted = SN_MAX(call->nargout, 1);
    for (int i = 0; i < wanted; i++) {
        SnLayout layout;
        SnArray *array = NULL;
        SN_TRY(sn_record_read(call->cx, source, &layout, &array));
        if (!array) {
            return sn_fail(call->cx, "Sinter:stream:end",
                           "The stream '%s' ended after %d of the %d records that were asked for.",
                           path, i, wanted);
        }
        SN_TRY(sn_return_array(call, i, sn_layout_to_script(call->cx, &layout, array)));
    }
    return SN_OK;
}

static SnStatus readtensors(SnCall *call) {
    const char *path = sn_arg_text(call, 0);
    SN_TRY(sn_status_of(call->cx, path));
    if (is_standard(path)) {
        SnSource *input = sn_call_state(call, "readtensors", sizeof *input);
        SN_TRY(sn_status_of(call->cx, input));
        *input = input->read ? *input : sn_source_of_file(stdin);
        return read_arrays(call, input, path);
    }
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return sn_fail(call->cx, "Sinter:file:read", "Cannot read '%s': %s.", path,
                       strerror(errno));
    }
    SnSource source = sn_source_of_file(file);
    SnStatus status = read_arrays(call, &source, path);
    fclose(file);
    return status;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"writetensors", writetensors, {1, SN_MANY}, 0, SN_EFFECT_OUTPUT,
     .help = "writetensors(file, A, B, ...)\n"
             "Replaces a file by a tensor stream of real arrays; '-' is the standard output.\n"
             "Example:\n  writetensors('state.tensors', 1:3)"},
    {"readtensors", readtensors, {1, 1}, SN_MANY, SN_EFFECT_OUTPUT | SN_EFFECT_STATE,
     .help = "[A, B, ...] = readtensors(file)\n"
             "The first records of a tensor stream, or with '-' the next on the standard input.\n"
             "Example:\n  writetensors('state.tensors', 1:3);\n"
             "  x = readtensors('state.tensors')"},
};
// clang-format on
SN_BUILTIN_TABLE(streams, builtins);
