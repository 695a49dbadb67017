#include "builtins/files/mat/matio.h"

#include "base/library.h"

#define SYMBOL(name) {#name, offsetof(SnMatio, name)},
static const SnSymbol symbols[] = {{"Mat_VarCreateStruct", offsetof(SnMatio, create_struct)},
                                   {"H5Eset_auto2", offsetof(SnMatio, hdf5_set_reporter)},
                                   {"H5dont_atexit", offsetof(SnMatio, hdf5_skip_exit_handler)},
                                   {"H5Fopen", offsetof(SnMatio, hdf5_open)},
                                   {"H5Fclose", offsetof(SnMatio, hdf5_close)},
                                   {"H5Gget_info", offsetof(SnMatio, hdf5_describe)},
                                   {"H5Lexists", offsetof(SnMatio, hdf5_has)},
                                   {"H5T_C_S1_g", offsetof(SnMatio, hdf5_string)},
                                   {"H5Tcopy", offsetof(SnMatio, hdf5_copy_type)},
                                   {"H5Tclose", offsetof(SnMatio, hdf5_close_type)},
                                   {"H5Tset_size", offsetof(SnMatio, hdf5_set_size)},
                                   {"H5Tset_strpad", offsetof(SnMatio, hdf5_set_padding)},
                                   {"H5Tregister", offsetof(SnMatio, hdf5_register)},
                                   {"H5Tunregister", offsetof(SnMatio, hdf5_unregister)},
                                   SN_MATIO_FUNCTIONS(SYMBOL)};

static const SnLibrary library = {
    .title = "matio, which MAT-files need,",
    .remedy = "Install the package libmatio11 or libmatio13.",
    .files = (const char *const[]){"libmatio.so.11", "libmatio.so.13", "libmatio.so.14", NULL},
    .symbols = symbols,
    .symbol_count = SN_COUNT_OF(symbols),
};

const SnMatio *sn_matio(SnCall *call) {
    const SnMatio *matio = sn_call_library(call, &library, sizeof *matio);
    if (matio) {
        /* After a write has failed, the handler crashes on the file that could not be closed. */
        matio->hdf5_skip_exit_handler();
        matio->hdf5_set_reporter(0, NULL, NULL);
    }
    return matio;
}

enum {
    HDF5_EXACT_TYPES = 0, /* H5T_PERS_HARD */
    HDF5_NULL_PADDED = 1, /* H5T_STR_NULLPAD */
    SHORTEST_CLASS_NAME = sizeof "int8" - 1,
    LONGEST_CLASS_NAME = sizeof "canonical empty" - 1
};

static const char conversion_name[] = "Sinter's class names";

// NOLINTBEGIN(misc-unused-parameters,readability-function-size): HDF5 fixes the signature
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
static int keep_bytes(int64_t from, int64_t to, void *state, size_t count, size_t stride,
                      size_t spare_stride, void *elements, void *spare, int64_t transfer) {
    return 0;
}
#pragma GCC diagnostic pop
// NOLINTEND(misc-unused-parameters,readability-function-size)

static void restore_conversions(SnContext *cx, void *matio) {
    (void)cx;
    ((const SnMatio *)matio)
        ->hdf5_unregister(HDF5_EXACT_TYPES, conversion_name, -1, -1, keep_bytes);
}

SnStatus sn_mat_keep_class_names(SnContext *cx, const SnMatio *matio) {
    SN_TRY(sn_status_of(cx, sn_defer(cx, (void *)matio, restore_conversions)));
    int64_t padded = matio->hdf5_copy_type(*matio->hdf5_string);
    int64_t terminated = matio->hdf5_copy_type(*matio->hdf5_string);
    bool works = matio->hdf5_set_padding(padded, HDF5_NULL_PADDED) >= 0;
    for (size_t size = SHORTEST_CLASS_NAME; works && size <= LONGEST_CLASS_NAME; size++) {
        works = matio->hdf5_set_size(padded, size) >= 0 &&
                matio->hdf5_set_size(terminated, size) >= 0 &&
                matio->hdf5_register(HDF5_EXACT_TYPES, conversion_name, padded, terminated,
                                     keep_bytes) >= 0;
    }
    matio->hdf5_close_type(padded);
    matio->hdf5_close_type(terminated);
    return works ? SN_OK : sn_fail_memory(cx);
}

static const SnMatType types[] = {
    {SN_F64, MAT_C_DOUBLE, MAT_T_DOUBLE}, {SN_F32, MAT_C_SINGLE, MAT_T_SINGLE},
    {SN_I8, MAT_C_INT8, MAT_T_INT8},      {SN_U8, MAT_C_UINT8, MAT_T_UINT8},
    {SN_I16, MAT_C_INT16, MAT_T_INT16},   {SN_U16, MAT_C_UINT16, MAT_T_UINT16},
    {SN_I32, MAT_C_INT32, MAT_T_INT32},   {SN_U32, MAT_C_UINT32, MAT_T_UINT32},
    {SN_I64, MAT_C_INT64, MAT_T_INT64},   {SN_U64, MAT_C_UINT64, MAT_T_UINT64},
    {SN_BOOL, MAT_C_UINT8, MAT_T_UINT8},  {SN_CHAR, MAT_C_CHAR, MAT_T_UTF16},
};

/* The first row with any of the three. */
static const SnMatType *find(SnMatType wanted) {
    for (const SnMatType *row = types; row < types + SN_COUNT_OF(types); row++) {
        if (row->type == wanted.type || row->class == wanted.class ||
            row->stored == wanted.stored) {
            return row;
        }
    }
    return NULL;
}

const SnMatType *sn_mat_type_of(SnType type) {
    return find((SnMatType){.type = type});
}

const SnMatType *sn_mat_type_of_class(enum matio_classes class) {
    return find((SnMatType){.type = SN_TYPE_COUNT, .class = class});
}

const SnMatType *sn_mat_type_stored_as(enum matio_types stored) {
    return find((SnMatType){.type = SN_TYPE_COUNT, .stored = stored});
}

SnStatus sn_fail_damaged_mat(SnContext *cx, const char *path) {
    return sn_fail(cx, "MATLAB:load:unableToReadMatFile",
                   "'%s' is cut short or damaged, or is not a MAT-file.", path);
}
