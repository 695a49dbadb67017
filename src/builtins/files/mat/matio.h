/* matio, which reads and writes MAT-files, and loads on first use. */
#ifndef SN_BUILTINS_FILES_MAT_MATIO_H
#define SN_BUILTINS_FILES_MAT_MATIO_H

#include "builtins/files/names.h"

#include <matio.h>
#include <zlib.h>

// clang-format off
#define SN_MATIO_FUNCTIONS(X) \
    X(Mat_CreateVer) X(Mat_Open) X(Mat_Close) X(Mat_GetVersion) X(Mat_VarCreate) X(Mat_VarFree) \
    X(Mat_VarWrite) X(Mat_VarGetSize) X(Mat_VarReadNextInfo) X(Mat_VarReadDataAll) \
    X(Mat_VarGetNumberOfFields) X(Mat_VarGetStructFieldnames) \
    X(inflateInit_) X(inflate) X(inflateEnd)
// clang-format on

typedef struct SnHdf5Group {
    int storage;
    uint64_t member_count;
    int64_t others[2];
} SnHdf5Group;

typedef int SnHdf5Conversion(int64_t from, int64_t to, void *state, size_t count, size_t stride,
                             size_t spare_stride, void *elements, void *spare, int64_t transfer);
typedef int SnHdf5Registration(int persistence, const char *name, int64_t from, int64_t to,
                               SnHdf5Conversion *conversion);

/* The functions of zlib and HDF5 come from the copies that matio uses. */
typedef struct SnMatio {
#define SN_MATIO_MEMBER(name) __typeof__(name) *(name);
    SN_MATIO_FUNCTIONS(SN_MATIO_MEMBER)
    /* Newer headers deprecate it, and older libraries lack its successor. */
    matvar_t *(*create_struct)(const char *name, int rank, const size_t *extents,
                               const char **fields, unsigned count);
    int (*hdf5_skip_exit_handler)(void);
    int (*hdf5_set_reporter)(int64_t stack, void *reporter, void *data);
    int64_t (*hdf5_open)(const char *path, unsigned flags, int64_t access);
    int (*hdf5_close)(int64_t file);
    int (*hdf5_describe)(int64_t group, SnHdf5Group *description);
    int (*hdf5_has)(int64_t group, const char *name, int64_t access);
    const int64_t *hdf5_string;
    int64_t (*hdf5_copy_type)(int64_t type);
    int (*hdf5_close_type)(int64_t type);
    int (*hdf5_set_size)(int64_t type, size_t size);
    int (*hdf5_set_padding)(int64_t type, int padding);
    SnHdf5Registration *hdf5_register;
    SnHdf5Registration *hdf5_unregister;
} SnMatio;

const SnMatio *sn_matio(SnCall *call);

/* matio reads a class name into a terminated string of the stored size. HDF5 would then cut the
 * last letter off a name that is padded instead, as h5py's are, and `logical` would load as uint8.
 * This prevents that until the innermost scope closes. An HDF5 file must be open. */
SnStatus sn_mat_keep_class_names(SnContext *cx, const SnMatio *matio);

/* How matio names an element type. */
typedef struct SnMatType {
    SnType type;
    enum matio_classes class;
    enum matio_types stored;
} SnMatType;

/* Of a real type. */
const SnMatType *sn_mat_type_of(SnType type);

/* NULL for what is not an array of numbers or characters. */
const SnMatType *sn_mat_type_of_class(enum matio_classes class);
const SnMatType *sn_mat_type_stored_as(enum matio_types stored);

/* A struct whose first field has this name stands for a value that the format has no class for. */
#define SN_MAT_PACKED_FIELD "sinter_class"

enum {
    SN_MAT_MOST_NESTING = 256
};

SnStatus sn_fail_damaged_mat(SnContext *cx, const char *path);

#endif
