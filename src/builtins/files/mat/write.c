/* From values to a MAT-file. */
#include "base/replacement.h"
#include "builtins/compose.h"
#include "builtins/files/mat/matio.h"
#include "value/container.h"
#include "value/sparse/sparse.h"

#include <errno.h>
#include <string.h>

enum {
    /* Version 5 counts a variable's bytes in 31 bits, with its headers and what zlib may add. */
    MOST_PLAIN_BYTES = INT32_MAX - (2 << 20),
    MOST_HDF5_FIELDS = 4091 /* their names are one attribute, of at most 64 KiB */
};

/* Without a date, the same variables give the same bytes. */
static const char plain_header[] = "MATLAB 5.0 MAT-file, Created by: Sinter";

/* For its own header matio would call ctime, which two threads cannot share. */
static const char hdf5_header[] = "MATLAB 7.3 MAT-file, Created by: Sinter, HDF5 schema 0.5";

typedef struct Writer {
    SnCall *call;
    const SnMatio *matio;
    const char *path;
    const char *name; /* of the current variable */
    bool is_hdf5;
    bool compresses;
    int depth;
} Writer;

typedef struct Extents {
    int rank;
    size_t items[SN_MAX_RANK];
} Extents;

/* The result borrows elements from `value` and from the innermost scope. After a failure it may
 * hold a part, for its owner to free. */
static SnStatus encode(Writer *writer, SnValue value, matvar_t **result);

static SnStatus refuse(const Writer *writer, const char *reason) {
    return sn_fail(writer->call->cx, "Sinter:save:unsupported",
                   "Cannot save '%s', which %s. '%s' was not written.", writer->name, reason,
                   writer->path);
}

static Extents extents_of(SnValue value) {
    const SnShape *shape = sn_value_shape(value);
    Extents extents = {.rank = shape->rank};
    for (int i = 0; i < shape->rank; i++) {
        extents.items[i] = (size_t)shape->extents[i];
    }
    return extents;
}

static const char *own_name(const Writer *writer) {
    return writer->depth == 1 ? writer->name : NULL;
}

static SnStatus create(const Writer *writer, SnValue value, SnMatType type, const void *data,
                       int flags, matvar_t **result) {
    Extents extents = extents_of(value);
    *result = writer->matio->Mat_VarCreate(own_name(writer), type.class, type.stored, extents.rank,
                                           extents.items, (void *)data, flags);
    return *result ? SN_OK : sn_fail_memory(writer->call->cx);
}

static int flags_of(SnType type) {
    return MAT_F_DONT_COPY_DATA | (type == SN_BOOL ? MAT_F_LOGICAL : 0) |
           (sn_type_is_complex(type) ? MAT_F_COMPLEX : 0);
}

/* The elements as matio takes them: for a complex type, a mat_complex_split_t. */
static const void *data_of(SnContext *cx, SnArray *array, SnType type) {
    if (!sn_type_is_complex(type)) {
        return sn_array_read(cx, array);
    }
    mat_complex_split_t *parts = sn_scratch(cx, 1, sizeof *parts);
    if (parts) {
        parts->Re = (void *)sn_array_read(cx, sn_array_unary(cx, SN_OP_REAL, array));
        parts->Im = (void *)sn_array_read(cx, sn_array_unary(cx, SN_OP_IMAG, array));
    }
    return parts && parts->Re && parts->Im ? parts : NULL;
}

static SnStatus encode_array(Writer *writer, SnValue value, matvar_t **result) {
    SnContext *cx = writer->call->cx;
    SnArray *array = sn_value_array(cx, value);
    SN_TRY(array ? sn_array_settle(cx, array) : SN_ERROR_MEMORY);
    const void *data = data_of(cx, array, sn_array_type(array));
    SN_TRY(sn_status_of(cx, data));
    SnMatType type = *sn_mat_type_of(sn_array_class(array));
    type.stored = type.type == SN_CHAR && writer->is_hdf5 ? MAT_T_UINT16 : type.stored;
    return create(writer, value, type, data, flags_of(sn_array_type(array)), result);
}

static mat_uint32_t *narrowed(SnContext *cx, const int64_t *offsets, int64_t count) {
    mat_uint32_t *narrow = sn_scratch(cx, (size_t)count, sizeof *narrow);
    for (int64_t i = 0; narrow && i < count; i++) {
        narrow[i] = (mat_uint32_t)offsets[i];
    }
    return narrow;
}

static SnStatus encode_sparse(Writer *writer, SnValue value, matvar_t **result) {
    SnContext *cx = writer->call->cx;
    const SnSparse *matrix = sn_sparse_of(value);
    int64_t count = sn_sparse_count(matrix);
    int64_t width = sn_sparse_width(matrix);
    if (SN_MAX(SN_MAX(count, width), sn_sparse_height(matrix)) > INT32_MAX) {
        return refuse(writer, "holds too large a sparse matrix");
    }
    SnArray *values = sn_sparse_values(cx, matrix);
    mat_sparse_t *stored = values ? sn_scratch(cx, 1, sizeof *stored) : NULL;
    SN_TRY(sn_status_of(cx, stored));
    *stored = (mat_sparse_t){.nzmax = (mat_uint32_t)SN_MAX(count, 1),
                             .ir = narrowed(cx, matrix->rows, count),
                             .nir = (mat_uint32_t)count,
                             .jc = narrowed(cx, matrix->starts, width + 1),
                             .njc = (mat_uint32_t)width + 1,
                             .data = (void *)data_of(cx, values, matrix->type),
                             .ndata = (mat_uint32_t)count};
    SN_TRY(sn_status_of(cx, stored->ir && stored->jc ? stored->data : NULL));
    SnMatType type = *sn_mat_type_of(sn_type_real(matrix->type));
    type.class = MAT_C_SPARSE;
    return create(writer, value, type, stored, flags_of(matrix->type), result);
}

static SnStatus encode_items(Writer *writer, SnValue container, const matvar_t *variable) {
    matvar_t **items = variable->data;
    if (container.as.box->count > 0 && !items) {
        return sn_fail_memory(writer->call->cx);
    }
    for (int64_t i = 0; i < container.as.box->count; i++) {
        SN_TRY(encode(writer, sn_container_items(container)[i], &items[i]));
    }
    return SN_OK;
}

static SnStatus encode_struct(Writer *writer, SnValue value, matvar_t **result) {
    SnContext *cx = writer->call->cx;
    int64_t count = sn_member_count(value);
    if (writer->is_hdf5 && count > MOST_HDF5_FIELDS) {
        return refuse(writer, "has a struct with too many fields for -v7.3");
    }
    const char **names = sn_scratch(cx, (size_t)count, sizeof *names);
    SN_TRY(sn_status_of(cx, names));
    for (int64_t i = 0; i < count; i++) {
        names[i] = sn_struct_field_name(value, i);
        if (!sn_is_identifier(names[i])) {
            return refuse(writer, "has a field whose name is not valid");
        }
    }
    Extents extents = extents_of(value);
    *result = writer->matio->create_struct(own_name(writer), extents.rank, extents.items, names,
                                           (unsigned)count);
    return *result ? encode_items(writer, value, *result) : sn_fail_memory(cx);
}

static SnStatus encode_packed(Writer *writer, SnValue value, matvar_t **result) {
    SnValue *packed = sn_value_slots(writer->call->cx, 1);
    SN_TRY(sn_status_of(writer->call->cx, packed));
    SN_TRY(sn_call_named(writer->call, "sinter_pack_value", &value, 1, packed, 1));
    if (packed->kind == SN_VALUE_STRUCT) {
        return encode_struct(writer, *packed, result);
    }
    char reason[256];
    snprintf(reason, sizeof reason, "holds a value of class %s", sn_value_class_name(value));
    return refuse(writer, reason);
}

static SnStatus encode_by_kind(Writer *writer, SnValue value, matvar_t **result) {
    switch (value.kind) {
    case SN_VALUE_SCALAR:
    case SN_VALUE_ARRAY:
        return encode_array(writer, value, result);
    case SN_VALUE_SPARSE:
        return encode_sparse(writer, value, result);
    case SN_VALUE_CELL:
        SN_TRY(create(writer, value, (SnMatType){.class = MAT_C_CELL, .stored = MAT_T_CELL}, NULL,
                      0, result));
        return encode_items(writer, value, *result);
    case SN_VALUE_STRUCT:
        return sn_struct_find(value, SN_MAT_PACKED_FIELD) == 0
                   ? refuse(writer, "has the reserved field " SN_MAT_PACKED_FIELD)
                   : encode_struct(writer, value, result);
    default:
        return encode_packed(writer, value, result);
    }
}

static SnStatus encode(Writer *writer, SnValue value, matvar_t **result) {
    if (writer->depth == SN_MAT_MOST_NESTING) {
        return refuse(writer, "is nested too deeply");
    }
    const SnShape *shape = sn_value_shape(value);
    for (int i = 0; i < shape->rank && !writer->is_hdf5; i++) {
        if (shape->extents[i] > INT32_MAX) {
            return refuse(writer, "is too large without -v7.3");
        }
    }
    writer->depth++;
    SnStatus status = encode_by_kind(writer, value, result);
    writer->depth--;
    return status;
}

/* matio does not check its writes, so a full disk shows only in errno. */
static SnStatus writing_status(const Writer *writer, bool has_failed) {
    bool is_lost = errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EIO;
    if (has_failed && errno == 0) {
        errno = EIO;
    }
    return has_failed || is_lost ? sn_fail_file(writer->call->cx, "write", writer->path) : SN_OK;
}

static SnStatus write_variable(Writer *writer, mat_t *file, SnValue value) {
    matvar_t *variable = NULL;
    SnStatus status = encode(writer, value, &variable);
    if (status == SN_OK && !writer->is_hdf5 &&
        writer->matio->Mat_VarGetSize(variable) > MOST_PLAIN_BYTES) {
        status = refuse(writer, "is too large without -v7.3");
    }
    if (status == SN_OK) {
        errno = 0;
        int code = writer->matio->Mat_VarWrite(
            file, variable, writer->compresses ? MAT_COMPRESSION_ZLIB : MAT_COMPRESSION_NONE);
        status = writing_status(writer, code != 0);
    }
    writer->matio->Mat_VarFree(variable);
    return status;
}

static SnStatus write_draft(Writer *writer, const char *draft, SnValue variables) {
    SnContext *cx = writer->call->cx;
    if (!*draft) {
        return sn_fail(cx, "Sinter:file", "Cannot save to '%s', which is not a regular file.",
                       writer->path);
    }
    errno = 0;
    mat_t *file = writer->is_hdf5 ? writer->matio->Mat_CreateVer(draft, hdf5_header, MAT_FT_MAT73)
                                  : writer->matio->Mat_CreateVer(draft, plain_header, MAT_FT_MAT5);
    SnStatus status = writing_status(writer, !file);
    for (int64_t i = 0; i < sn_member_count(variables) && status == SN_OK; i++) {
        writer->name = sn_struct_field_name(variables, i);
        SnScope scope = sn_scope_open(cx);
        status = write_variable(writer, file, sn_container_items(variables)[i]);
        sn_scope_close(cx, scope);
    }
    errno = 0;
    bool has_failed = file && writer->matio->Mat_Close(file) != 0;
    return status == SN_OK ? writing_status(writer, has_failed) : status;
}

static SnStatus write_mat(SnCall *call) {
    if (call->args[1].kind != SN_VALUE_STRUCT || sn_value_count(call->args[1]) != 1) {
        return sn_fail_argument(call, 1, "a scalar struct");
    }
    Writer writer = {.call = call, .path = sn_arg_path(call, 0)};
    writer.matio = writer.path ? sn_matio(call) : NULL;
    SN_TRY(sn_status_of(call->cx, writer.matio));
    SN_TRY(sn_arg_switch(call, 2, &writer.is_hdf5));
    SN_TRY(sn_arg_switch(call, 3, &writer.compresses));
    SnReplacement replacement;
    SN_TRY(sn_replacement_begin(call->cx, writer.path, &replacement));
    return sn_replacement_end(call->cx, &replacement,
                              write_draft(&writer, replacement.draft, call->args[1]));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_write_mat", write_mat, {4, 4}, 0, SN_EFFECT_OUTPUT,
     .help = "sinter_write_mat(name, variables, is_hdf5, compresses)\n"
             "Replaces a MAT-file with the fields of a struct."},
};
// clang-format on
SN_BUILTIN_TABLE(mat_writing, builtins);
