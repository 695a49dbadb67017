/* From a MAT-file to values. */
#include "builtins/compose.h"
#include "builtins/files/mat/contents.h"
#include "value/container.h"
#include "value/sparse/sparse.h"

#include <string.h>

typedef struct Reader {
    SnCall *call;
    const SnMatio *matio;
    const char *path;
    mat_t *file;
    bool is_hdf5;
    const SnMatFraming *framing;
    const SnMatFrame *frame; /* of the current variable */
    const char *obstacle;    /* what keeps the current variable from being read, or NULL */
    int depth;
} Reader;

/* After a failure or an obstacle `*result` may hold a part, for its owner to release. */
static SnStatus decode(Reader *reader, matvar_t *variable, SnValue *result);

static SnStatus fail_damaged(const Reader *reader) {
    return sn_fail_damaged_mat(reader->call->cx, reader->path);
}

static SnStatus meet_obstacle(Reader *reader, const char *obstacle, SnValue *result) {
    reader->obstacle = obstacle;
    return sn_value_empty(reader->call->cx, result);
}

static SnStatus shape_of(const Reader *reader, const matvar_t *variable, SnShape *shape) {
    int64_t extents[SN_MAX_RANK] = {1, 1};
    for (int i = 0; i < variable->rank; i++) {
        if (!variable->dims || variable->dims[i] > PTRDIFF_MAX) {
            return fail_damaged(reader);
        }
        extents[i] = (int64_t)variable->dims[i];
    }
    return sn_shape_make(reader->call->cx, extents, SN_MAX(variable->rank, 2), shape) == SN_OK
               ? SN_OK
               : fail_damaged(reader);
}

/* A file may store numbers in a narrower type than their class. */
static SnArray *read_part(const Reader *reader, const matvar_t *variable, const void *data,
                          const SnShape *shape, SnType class) {
    SnContext *cx = reader->call->cx;
    const SnMatType *stored = sn_mat_type_stored_as(variable->data_type);
    if (shape->count == 0) {
        return sn_array_zeros(cx, class, shape);
    }
    size_t size = stored ? sn_type_size(stored->type) : 0;
    bool is_sparse = variable->class_type == MAT_C_SPARSE;
    if (!stored || !data || (!is_sparse && variable->nbytes / size < (size_t)shape->count)) {
        fail_damaged(reader);
        return NULL;
    }
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, stored->type, shape, &elements);
    if (array) {
        memcpy(elements, data, (size_t)shape->count * size);
    }
    return sn_array_cast(cx, array, class);
}

static SnArray *read_numbers(const Reader *reader, const matvar_t *variable, const void *data,
                             const SnShape *shape, SnType class) {
    if (!variable->isComplex || !data) {
        return read_part(reader, variable, data, shape, variable->isLogical ? SN_BOOL : class);
    }
    const mat_complex_split_t *parts = data;
    SnArray *re = read_part(reader, variable, parts->Re, shape, class);
    SnArray *im = re ? read_part(reader, variable, parts->Im, shape, class) : NULL;
    return sn_array_binary(reader->call->cx, SN_OP_COMPLEX, re, im);
}

static SnStatus decode_array(Reader *reader, const matvar_t *variable, const SnShape *shape,
                             SnValue *result) {
    const SnMatType *class = sn_mat_type_of_class(variable->class_type);
    if (!class) {
        return meet_obstacle(
            reader, variable->class_type == MAT_C_FUNCTION ? "a function handle" : "an object",
            result);
    }
    if (variable->isComplex && !sn_type_is_float(class->type)) {
        return meet_obstacle(reader, "complex integers", result);
    }
    SnArray *array = read_numbers(reader, variable, variable->data, shape, class->type);
    return sn_value_from_array(reader->call->cx, array, result);
}

/* Writers count the extents of UTF-8 text in units, in characters or in bytes. */
static SnStatus decode_utf8(Reader *reader, const matvar_t *variable, SnShape shape,
                            SnValue *result) {
    SnContext *cx = reader->call->cx;
    SnCharBuffer *buffer = sn_char_buffer_scratch(cx);
    SN_TRY(sn_status_of(cx, buffer));
    sn_char_buffer_append_utf8(buffer, variable->data, variable->data ? variable->nbytes : 0);
    SN_TRY(sn_text_status(cx, &buffer->bytes));
    SnChars chars = sn_char_buffer_chars(buffer);
    if (shape.count == shape.extents[1] && chars.length > 0) {
        shape = sn_shape_matrix(1, chars.length);
    }
    return chars.length == shape.count || shape.count == 0
               ? sn_value_new(cx, SN_CHAR, &shape, chars.units, result)
               : meet_obstacle(reader, "rows of text that differ in length", result);
}

static SnStatus decode_sparse(Reader *reader, const matvar_t *variable, const SnShape *shape,
                              SnValue *result) {
    SnContext *cx = reader->call->cx;
    const mat_sparse_t *stored = variable->data;
    int64_t width = shape->extents[1];
    bool has_columns = stored && stored->jc && stored->njc > width;
    int64_t count = has_columns ? stored->jc[width] : 0;
    if (shape->rank > 2 || (!has_columns && shape->count > 0) ||
        (count > 0 && (!stored->ir || count > SN_MIN(stored->nir, stored->ndata)))) {
        return fail_damaged(reader);
    }
    SnType type = variable->isComplex ? SN_C128 : SN_F64;
    SnSparse *matrix =
        sn_sparse_new(cx, variable->isLogical ? SN_BOOL : type, shape->extents[0], width, count);
    SN_TRY(sn_status_of(cx, matrix));
    if (count > 0) {
        SnShape column = sn_shape_matrix(count, 1);
        SnArray *array = read_numbers(reader, variable, stored->data, &column, SN_F64);
        const double *values = array ? sn_sparse_read_values(cx, array, matrix->type) : NULL;
        SN_TRY(sn_status_of(cx, values));
        memcpy(matrix->values, values, count * sizeof *values * sn_sparse_parts(matrix->type));
        for (int64_t i = 0; i < count; i++) {
            matrix->rows[i] = stored->ir[i];
        }
        for (int64_t j = 0; j <= width; j++) {
            matrix->starts[j] = stored->jc[j];
        }
    }
    return sn_sparse_check(cx, matrix) == SN_OK
               ? sn_value_from_sparse(cx, sn_sparse_tidy(matrix), result)
               : fail_damaged(reader);
}

static SnStatus decode_items(Reader *reader, const matvar_t *variable, SnValue container) {
    matvar_t **items = variable->data;
    int64_t count = container.as.box->count;
    if (count > 0 && !items) {
        return fail_damaged(reader);
    }
    for (int64_t i = 0; i < count && !reader->obstacle; i++) {
        SnValue *item = &sn_container_items(container)[i];
        sn_value_store(reader->call->cx, item, SN_NO_VALUE);
        SN_TRY(decode(reader, items[i], item));
    }
    return SN_OK;
}

static SnStatus unpack(Reader *reader, SnValue *packed) {
    SnValue value;
    SN_TRY(sn_call_named(reader->call, "sinter_unpack_value", packed, 1, &value, 1));
    sn_value_store(reader->call->cx, packed, value);
    return SN_OK;
}

static SnStatus decode_struct(Reader *reader, matvar_t *variable, const SnShape *shape,
                              SnValue *result) {
    SnContext *cx = reader->call->cx;
    unsigned count = reader->matio->Mat_VarGetNumberOfFields(variable);
    char *const *names = reader->matio->Mat_VarGetStructFieldnames(variable);
    if (count > 0 && (!names || variable->nbytes / sizeof(void *) / count < (size_t)shape->count)) {
        return fail_damaged(reader);
    }
    SN_TRY(sn_container_new(cx, SN_VALUE_STRUCT, shape, result));
    for (unsigned i = 0; i < count; i++) {
        if (!names[i] || !sn_is_identifier(names[i]) || sn_struct_find(*result, names[i]) >= 0) {
            reader->obstacle = "a field whose name is repeated or not valid";
            return SN_OK;
        }
        int64_t field = 0;
        SN_TRY(sn_struct_add_field(cx, result, names[i], &field));
    }
    SN_TRY(decode_items(reader, variable, *result));
    bool is_packed = count > 0 && strcmp(names[0], SN_MAT_PACKED_FIELD) == 0;
    return is_packed && !reader->obstacle ? unpack(reader, result) : SN_OK;
}

static SnStatus decode_shaped(Reader *reader, matvar_t *variable, SnValue *result) {
    SnShape shape = sn_scalar_shape;
    SN_TRY(shape_of(reader, variable, &shape));
    switch (variable->class_type) {
    case MAT_C_CELL:
        if (variable->nbytes / sizeof(void *) < (size_t)shape.count) {
            return fail_damaged(reader);
        }
        SN_TRY(sn_container_new(reader->call->cx, SN_VALUE_CELL, &shape, result));
        return decode_items(reader, variable, *result);
    case MAT_C_STRUCT:
        return decode_struct(reader, variable, &shape, result);
    case MAT_C_SPARSE:
        return decode_sparse(reader, variable, &shape, result);
    default:
        return variable->data_type == MAT_T_UTF8 ? decode_utf8(reader, variable, shape, result)
                                                 : decode_array(reader, variable, &shape, result);
    }
}

/* An item that is `[]` may have no class. Neither have the objects of version 7.3. */
static bool is_left_out(const Reader *reader, const matvar_t *variable) {
    return !variable || (variable->class_type == MAT_C_EMPTY && reader->depth > 0 &&
                         (variable->rank == 0 ? !reader->is_hdf5 : variable->dims[0] == 0));
}

static SnStatus decode(Reader *reader, matvar_t *variable, SnValue *result) {
    SnContext *cx = reader->call->cx;
    if (is_left_out(reader, variable)) {
        return sn_value_empty(cx, result);
    }
    if (variable->rank > SN_MAX_RANK || reader->depth == SN_MAT_MOST_NESTING) {
        return meet_obstacle(reader, "too many dimensions or levels", result);
    }
    SnScope scope = sn_scope_open(cx);
    reader->depth++;
    SnStatus status = decode_shaped(reader, variable, result);
    reader->depth--;
    return sn_scope_leave(cx, scope, status);
}

/* The numbers that the frame has found go straight into the array. */
static SnStatus decode_framed(Reader *reader, const matvar_t *variable, SnValue *result) {
    SnContext *cx = reader->call->cx;
    const SnMatType *class = sn_mat_type_of_class(variable->class_type);
    SnShape shape = sn_scalar_shape;
    SN_TRY(shape_of(reader, variable, &shape));
    SnType stored = reader->frame->stored->type;
    if (!class || (size_t)shape.count != reader->frame->wanted_bytes / sn_type_size(stored)) {
        return fail_damaged(reader);
    }
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, stored, &shape, &elements);
    SN_TRY(sn_status_of(cx, array));
    if (!sn_mat_read_wanted(reader->framing, reader->frame, elements)) {
        return fail_damaged(reader);
    }
    array = sn_array_cast(cx, array, variable->isLogical ? SN_BOOL : class->type);
    return sn_value_from_array(cx, array, result);
}

static SnStatus read_value(Reader *reader, matvar_t *variable, SnValue *result) {
    if (reader->frame->stored) {
        return decode_framed(reader, variable, result);
    }
    bool has_data = variable->class_type != MAT_C_OPAQUE && variable->class_type != MAT_C_OBJECT &&
                    variable->class_type != MAT_C_FUNCTION && variable->class_type != MAT_C_EMPTY;
    if (has_data && reader->matio->Mat_VarReadDataAll(reader->file, variable) != 0) {
        return fail_damaged(reader);
    }
    return decode(reader, variable, result);
}

/* Damage is an error even where nobody wants the variable, as it may have changed the name. */
static SnStatus pass_over(const Reader *reader) {
    return !reader->frame->stored || sn_mat_read_wanted(reader->framing, reader->frame, NULL)
               ? SN_OK
               : fail_damaged(reader);
}

/* Appends the name, the value and the obstacle, if the caller's function wants that name. */
static SnStatus read_variable(Reader *reader, matvar_t *variable, const char *name,
                              SnValueList *found) {
    SnContext *cx = reader->call->cx;
    SnValue *slots = sn_value_slots(cx, 4);
    SN_TRY(sn_status_of(cx, slots));
    SN_TRY(sn_value_from_text(cx, name, &slots[0]));
    SN_TRY(sn_vm_call(reader->call->runtime->vm, reader->call->args[1], slots, 1, &slots[3], 1));
    if (slots[3].kind != SN_VALUE_SCALAR || slots[3].as.bits == 0) {
        return pass_over(reader);
    }
    reader->obstacle = NULL;
    SN_TRY(read_value(reader, variable, &slots[1]));
    SN_TRY(sn_value_from_text(cx, reader->obstacle ? reader->obstacle : "", &slots[2]));
    for (int i = 0; i < 3; i++) {
        SN_TRY(sn_value_list_take(cx, found, sn_value_retain(slots[i])));
    }
    return SN_OK;
}

static SnStatus read_variables(Reader *reader, SnValueList *found) {
    SnContext *cx = reader->call->cx;
    enum mat_ft version = reader->matio->Mat_GetVersion(reader->file);
    reader->framing = sn_mat_check_framing(cx, reader->matio, reader->path, version);
    SN_TRY(sn_status_of(cx, reader->framing));
    if (reader->framing->copy_path[0]) {
        mat_t *copy = reader->matio->Mat_Open(reader->framing->copy_path, MAT_ACC_RDONLY);
        SN_TRY(copy ? SN_OK : sn_fail_file(cx, "read", reader->path));
        reader->matio->Mat_Close(reader->file);
        reader->file = copy;
    }
    SN_TRY(reader->is_hdf5 ? sn_mat_keep_class_names(cx, reader->matio) : SN_OK);
    static const SnMatFrame no_frame = {.object_name = ""};
    size_t count = reader->framing->frames.count;
    size_t at = 0;
    for (matvar_t *variable; (variable = reader->matio->Mat_VarReadNextInfo(reader->file)); at++) {
        reader->frame = at < count ? &reader->framing->frames.items[at] : &no_frame;
        const char *object_name = reader->frame->object_name;
        const char *name = *object_name || !variable->name ? object_name : variable->name;
        /* The one without a name holds the contents of MATLAB's objects. */
        SnStatus status = *name ? read_variable(reader, variable, name, found) : pass_over(reader);
        reader->matio->Mat_VarFree(variable);
        SN_TRY(status);
    }
    /* A file of version 4 has no header, so only a variable shows that it is one. */
    return at < SN_MAX(count, version == MAT_FT_MAT4) ? fail_damaged(reader) : SN_OK;
}

static SnStatus read_mat(SnCall *call) {
    Reader reader = {.call = call, .path = sn_arg_input_path(call, 0)};
    reader.matio = reader.path ? sn_matio(call) : NULL;
    SnValueList *found = reader.matio ? sn_value_list_scratch(call->cx) : NULL;
    SN_TRY(sn_status_of(call->cx, found));
    reader.file = reader.matio->Mat_Open(reader.path, MAT_ACC_RDONLY);
    if (!reader.file) {
        return fail_damaged(&reader);
    }
    reader.is_hdf5 = reader.matio->Mat_GetVersion(reader.file) == MAT_FT_MAT73;
    SnStatus status = read_variables(&reader, found);
    reader.matio->Mat_Close(reader.file);
    SN_TRY(status);
    SN_TRY(sn_return_logical(call, 1, reader.is_hdf5));
    SnShape shape = sn_shape_matrix(3, (int64_t)found->count / 3);
    return sn_container_from(call->cx, SN_VALUE_CELL, &shape, found->items, call->results);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_read_mat", read_mat, {2, 2}, 2, SN_EFFECT_STATE | SN_EFFECT_CALLS,
     .help = "[found, is_hdf5] = sinter_read_mat(name, is_wanted)\n"
             "A column for each variable whose name is wanted: the name, the value, and what keeps "
             "it from being read or ''."},
};
// clang-format on
SN_BUILTIN_TABLE(mat_reading, builtins);
