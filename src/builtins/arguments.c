#include "builtins/arguments.h"

#include "builtins/compose.h"
#include "value/container.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <strings.h>

bool sn_arg_is_text(const SnCall *call, int index) {
    return index < call->nargin && !sn_value_is_double(call->args[index]) &&
           sn_value_is_text(call->args[index]);
}

bool sn_arg_is_given(const SnCall *call, int index) {
    if (index >= call->nargin || sn_arg_is_text(call, index)) {
        return false;
    }
    const SnShape *shape = sn_value_shape(call->args[index]);
    return shape->rank > 2 || shape->extents[0] > 0 || shape->extents[1] > 0;
}

/* It allocates nothing, as it could not tell of a failure. */
bool sn_arg_is_word(SnCall *call, int index, const char *word) {
    SnValue text = sn_arg_is_text(call, index) ? sn_value_as_chars(call->args[index]) : SN_NO_VALUE;
    int64_t length = (int64_t)strlen(word);
    SnElements elements;
    if (!sn_value_has_class(text, SN_CHAR) || sn_value_count(text) != length ||
        sn_value_elements(call->cx, &text, &elements) != SN_OK) {
        return false;
    }
    const uint16_t *units = elements.data;
    int64_t same = 0;
    while (same < length && units[same] <= CHAR_MAX &&
           tolower(units[same]) == tolower(word[same])) {
        same++;
    }
    return same == length;
}

SnArray *sn_arg_floats(SnCall *call, int index) {
    SnArray *array = sn_arg_array(call, index);
    if (array && sn_type_is_integer(sn_array_class(array))) {
        sn_fail_argument(call, index, "double or single, not of an integer class");
        return NULL;
    }
    return sn_array_as_float(call->cx, array);
}

SnStatus sn_refuse_integer(SnContext *cx, const char *caller, SnValue value) {
    if (!sn_value_is_array(value) || !sn_type_is_integer(sn_value_class(value))) {
        return SN_OK;
    }
    char identifier[128];
    snprintf(identifier, sizeof identifier, "MATLAB:%s:integerInput", caller);
    return sn_fail(cx, identifier, "'%s' takes double or single, not %s.", caller,
                   sn_value_class_name(value));
}

SnArray *sn_arg_matrix(SnCall *call, int index) {
    SnArray *array = sn_arg_array(call, index);
    if (array && sn_array_shape(array)->rank > 2) {
        sn_fail_argument(call, index, "a matrix, with two dimensions");
        return NULL;
    }
    return array;
}

SnStatus sn_arg_integers(SnCall *call, int index, SnIntegers *integers) {
    SnContext *cx = call->cx;
    SnArray *array = sn_array_cast(cx, sn_arg_array(call, index), SN_F64);
    const double *numbers = array ? sn_array_read(cx, array) : NULL;
    SN_TRY(sn_status_of(cx, numbers));
    int64_t count = sn_array_count(array);
    int64_t *items = sn_scratch(cx, (size_t)count + 1, sizeof *items);
    SN_TRY(sn_status_of(cx, items));
    for (int64_t i = 0; i < count; i++) {
        if (sn_array_type(array) != SN_F64 || !(fabs(numbers[i]) <= 0x1p62) ||
            (double)(int64_t)numbers[i] != numbers[i]) {
            return sn_fail_argument(call, index, "real, finite whole numbers");
        }
        items[i] = (int64_t)numbers[i];
    }
    *integers = (SnIntegers){items, count};
    return SN_OK;
}

SnStatus sn_arg_count(SnCall *call, int index, int64_t *count) {
    SN_TRY(sn_arg_integer(call, index, count));
    return *count < 0 ? sn_fail_argument(call, index, "a whole number that is not negative")
                      : SN_OK;
}

static SnStatus parse_size_vector(SnCall *call, int index, SnShape *shape) {
    SnIntegers sizes = {0};
    SN_TRY(sn_arg_integers(call, index, &sizes));
    if (sizes.count > 0 && !sn_shape_is_vector(sn_value_shape(call->args[index]))) {
        return sn_fail_argument(call, index, "a size vector");
    }
    if (sizes.count == 0) {
        *shape = sn_shape_matrix(0, 0);
        return SN_OK;
    }
    return sn_shape_make(call->cx, sizes.items, (int)SN_MIN(sizes.count, INT32_MAX), shape);
}

SnStatus sn_arg_sizes(SnCall *call, int first, int end, SnShape *shape) {
    int rank = end - first;
    if (rank == 1 && sn_value_count(call->args[first]) != 1) {
        return parse_size_vector(call, first, shape);
    }
    int64_t few[SN_MAX_RANK];
    int64_t *extents = rank <= SN_MAX_RANK ? few : sn_scratch(call->cx, (size_t)rank, sizeof *few);
    SN_TRY(sn_status_of(call->cx, extents));
    for (int dim = 0; dim < rank; dim++) {
        extents[dim] = 0;
        if (sn_value_count(call->args[first + dim]) > 0) {
            SN_TRY(sn_arg_integer(call, first + dim, &extents[dim]));
        }
    }
    if (rank == 1) {
        extents[rank++] = extents[0];
    }
    return sn_shape_make(call->cx, extents, rank, shape);
}

static SnStatus parse_prototype(SnCall *call, int index, SnCreation *creation) {
    if (index != call->nargin - 1) {
        return sn_fail_argument(call, index - 1, "followed by one prototype array");
    }
    SnArray *prototype = sn_arg_array(call, index);
    SN_TRY(sn_status_of(call->cx, prototype));
    SN_TRY(sn_array_settle(call->cx, prototype));
    creation->type = sn_array_type(prototype);
    creation->on_gpu = sn_array_prefers_gpu(prototype);
    return creation->type == SN_CHAR ? sn_fail_argument(call, index, "numeric or logical") : SN_OK;
}

SnStatus sn_arg_creation(SnCall *call, int first, SnType usual_type, SnCreation *creation) {
    int index = first;
    while (index < call->nargin && !sn_arg_is_text(call, index)) {
        index++;
    }
    SN_TRY(sn_arg_sizes(call, first, index, &creation->shape));
    creation->type = usual_type;
    creation->on_gpu = false;
    for (; index < call->nargin; index++) {
        const char *word = sn_arg_text(call, index);
        SN_TRY(sn_status_of(call->cx, word));
        if (strcasecmp(word, "like") == 0) {
            return parse_prototype(call, index + 1, creation);
        }
        if (strcmp(word, "gpuArray") == 0) {
            creation->on_gpu = true;
        } else if (!sn_type_from_class_name(word, &creation->type) || creation->type == SN_CHAR) {
            return sn_fail_argument(call, index, "a numeric class name, 'gpuArray' or 'like'");
        }
    }
    return SN_OK;
}

SnStatus sn_return_creation(SnCall *call, const SnCreation *creation, SnArray *array) {
    if (sn_type_is_complex(creation->type)) {
        array = sn_array_with(call->cx, SN_OP_COMPLEX, array, 0);
    }
    if (creation->on_gpu) {
        array = sn_array_prefer_gpu(call->cx, array, true);
    }
    return sn_return_array(call, 0, array);
}

SnStatus sn_arg_dim(SnCall *call, int index, int *dim) {
    int64_t number = 0;
    SN_TRY(sn_arg_integer(call, index, &number));
    if (number < 1) {
        return sn_fail_argument(call, index, "a dimension: a positive whole number");
    }
    *dim = (int)SN_MIN(number - 1, SN_MAX_RANK);
    return SN_OK;
}

SnStatus sn_arg_optional_dim(SnCall *call, int *index, const SnShape *shape, int *dim) {
    if (*index < call->nargin && !sn_arg_is_text(call, *index)) {
        return sn_arg_dim(call, (*index)++, dim);
    }
    *dim = sn_shape_leading_dim(shape);
    return SN_OK;
}

static SnStatus parse_dim_vector(SnCall *call, int index, SnDims *dims) {
    SnIntegers list = {0};
    SN_TRY(sn_arg_integers(call, index, &list));
    bool valid = list.count > 0;
    *dims = 0;
    for (int64_t i = 0; valid && i < list.count; i++) {
        int64_t dim = list.items[i] - 1;
        SnDims bit = dim >= 0 && dim < SN_MAX_RANK ? 1U << dim : 0;
        valid = dim >= 0 && !(*dims & bit);
        *dims |= bit;
    }
    return valid ? SN_OK : sn_fail_argument(call, index, "distinct positive dimensions, or 'all'");
}

SnStatus sn_arg_optional_dims(SnCall *call, int *index, const SnShape *shape, SnDims *dims) {
    const SnDims all = (1U << shape->rank) - 1;
    if (sn_arg_is_word(call, *index, "all")) {
        (*index)++;
        *dims = all;
        return SN_OK;
    }
    bool given = *index < call->nargin && !sn_arg_is_text(call, *index);
    if (given && sn_value_count(call->args[*index]) != 1) {
        return parse_dim_vector(call, (*index)++, dims);
    }
    int dim = 0;
    SN_TRY(sn_arg_optional_dim(call, index, shape, &dim));
    *dims = !given && sn_shape_is_null(shape) ? all : 1U << dim;
    return SN_OK;
}

static const SnOption *find_option(const SnOption *options, const char *word) {
    const SnOption *found = NULL;
    bool ambiguous = *word == '\0';
    for (const SnOption *option = options; option->name; option++) {
        if (strcasecmp(option->name, word) == 0) {
            return option;
        }
        if (strncasecmp(option->name, word, strlen(word)) == 0) {
            ambiguous |=
                found && (found->setting != option->setting || found->value != option->value);
            found = option;
        }
    }
    return ambiguous ? NULL : found;
}

static SnStatus fail_option(SnCall *call, const char *word, const SnOption *options) {
    SnText *names = sn_text_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, names));
    for (const SnOption *option = options; option->name; option++) {
        sn_text_printf(names, "%s'%s'", option == options ? "" : ", ", option->name);
    }
    return sn_fail(call->cx, "Sinter:unknownOption",
                   "'%s' does not support the option '%s' here. It takes %s.", call->builtin->name,
                   word, options->name ? sn_text_string(names) : "none");
}

const SnOption *sn_option_named(SnCall *call, const char *word, const SnOption *options) {
    const SnOption *option = word ? find_option(options, word) : NULL;
    if (word && !option) {
        fail_option(call, word, options);
    }
    return option;
}

SnStatus sn_arg_options(SnCall *call, int first, const SnOption *options) {
    for (int index = first; index < call->nargin; index++) {
        const SnOption *option = sn_option_named(call, sn_arg_text(call, index), options);
        SN_TRY(sn_status_of(call->cx, option));
        if (option->value != SN_OPTION_VALUE) {
            *option->setting = option->value;
        } else if (index + 1 < call->nargin) {
            *option->setting = ++index;
        } else {
            return sn_fail_argument(call, index, "followed by a value");
        }
    }
    return SN_OK;
}

SnStatus sn_arg_choice(SnCall *call, int index, const SnOption *options) {
    SnCall up_to_it = *call;
    up_to_it.nargin = index + 1;
    return sn_arg_options(&up_to_it, index, options);
}

SnStatus sn_arg_switch(SnCall *call, int index, bool *on) {
    double number = *on;
    SN_TRY(index > 0 ? sn_arg_number(call, index, &number) : SN_OK);
    *on = number != 0;
    return SN_OK;
}

SnStatus sn_arg_end(SnCall *call, int index) {
    if (index >= call->nargin) {
        return SN_OK;
    }
    return sn_fail(call->cx, "Sinter:unknownOption", "'%s' does not support argument %d here.",
                   call->builtin->name, index + 1);
}

SnStatus sn_call_named(SnCall *call, const char *name, const SnValue *args, int nargin,
                       SnValue *results, int nargout) {
    SnValue *function = sn_value_slots(call->cx, 1);
    SN_TRY(sn_status_of(call->cx, function));
    SN_TRY(sn_value_from_text(call->cx, name, function));
    return sn_vm_call(call->runtime->vm, *function, args, nargin, results, nargout);
}

SnStatus sn_forward_call(SnCall *call, const char *name) {
    SnValue *args = sn_value_slots(call->cx, (size_t)call->nargin + 1);
    SN_TRY(sn_status_of(call->cx, args));
    SN_TRY(sn_value_from_text(call->cx, call->builtin->name, args));
    sn_values_copy(args + 1, call->args, call->nargin);
    return sn_call_named(call, name, args, call->nargin + 1, call->results,
                         SN_MAX(call->nargout, 1));
}
