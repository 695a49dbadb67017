#include "sparse/direct/suitesparse.h"

#include "base/library.h"
#include "base/memory.h"
#include "sparse/build.h"

#include <dlfcn.h>
#include <string.h>

const size_t sn_suitesparse_size = sizeof(SnSuiteSparse);

#define SYMBOL(name) {#name, offsetof(SnSuiteSparse, name)},
static const SnSymbol cholmod_symbols[] = {SN_CHOLMOD_FUNCTIONS(SYMBOL)};
static const SnSymbol umfpack_symbols[] = {SN_UMFPACK_FUNCTIONS(SYMBOL)};
static const SnSymbol spqr_symbols[] = {SN_SPQR_FUNCTIONS(SYMBOL)};
static const SnSymbol lapack_symbols[] = {SYMBOL(dgtsv_) SYMBOL(zgtsv_) SYMBOL(dgbsv_)
                                              SYMBOL(zgbsv_) SYMBOL(dgemm_) SYMBOL(dgemv_)};

/* Structures change between major versions, so only that of the headers will do. */
#define QUOTED(number) #number
#define PART(title, name, version)                                                           \
    {                                                                                        \
        title " " QUOTED(version), "Install the package libsuitesparse-dev.",                \
            (const char *const[]){"lib" #name ".so." QUOTED(version), NULL}, name##_symbols, \
            SN_COUNT_OF(name##_symbols)                                                      \
    }

static const SnLibrary libraries[SN_SUITE_PART_COUNT] = {
    [SN_SUITE_CHOLMOD] = PART("CHOLMOD", cholmod, CHOLMOD_MAIN_VERSION),
    [SN_SUITE_UMFPACK] = PART("UMFPACK", umfpack, UMFPACK_MAIN_VERSION),
    [SN_SUITE_SPQR] = PART("SuiteSparseQR", spqr, SPQR_MAIN_VERSION),
    [SN_SUITE_LAPACK] = {"OpenBLAS", "Install the package libopenblas0-pthread.",
                         (const char *const[]){"libopenblas.so.0", NULL}, lapack_symbols,
                         SN_COUNT_OF(lapack_symbols)},
};

static void find_optional(void *library, const char *name, void *pointer) {
    void *address = dlsym(library, name);
    memcpy(pointer, (const void *)&address, sizeof address);
}

SnStatus sn_suite_load(const SnDirect *direct, SnSuitePart part) {
    SnSuiteSparse *api = direct->api;
    if (api->loaded[part]) {
        return SN_OK;
    }
    SN_TRY(direct->borrow_blas(direct->cx, false));
    void *library = sn_library_load(direct->cx, &libraries[part], api);
    SN_TRY(sn_status_of(direct->cx, library));
    if (part == SN_SUITE_CHOLMOD) {
        find_optional(library, "omp_get_max_active_levels", (void *)&api->get_parallel_levels);
        find_optional(library, "omp_set_max_active_levels", (void *)&api->set_parallel_levels);
    }
    api->loaded[part] = true;
    return SN_OK;
}

static void finish(SnFactors *factors) {
    SnCholmod *cholmod = (SnCholmod *)factors;
    const SnSuiteSparse *api = &cholmod->solver.api;
    cholmod_common *common = &cholmod->common;
    api->cholmod_l_free_factor(&cholmod->factor, common);
    api->cholmod_l_free_sparse(&cholmod->sparse[0], common);
    api->cholmod_l_free_sparse(&cholmod->sparse[1], common);
    api->cholmod_l_free_dense(&cholmod->dense, common);
    api->cholmod_l_free(cholmod->order_count, sizeof(int64_t), cholmod->order, common);
    api->cholmod_l_finish(common);
    free(cholmod);
}

SnCholmod *sn_cholmod_start(const SnDirect *direct) {
    const SnSuiteSparse *api = direct->api;
    SnCholmod *cholmod =
        sn_suite_load(direct, SN_SUITE_CHOLMOD) == SN_OK ? SN_NEW(direct->cx, SnCholmod) : NULL;
    if (!cholmod) {
        return NULL;
    }
    cholmod->solver = (SnSolver){{1, finish, SN_SPARSE_CHOLMOD}, .api = *api};
    api->cholmod_l_start(&cholmod->common);
    cholmod->common.print = 0;
    return sn_defer(direct->cx, cholmod, sn_factors_release);
}

SnStatus sn_cholmod_fail(SnContext *cx, const SnCholmod *cholmod) {
    int status = cholmod->common.status;
    return status == CHOLMOD_OUT_OF_MEMORY || status == CHOLMOD_TOO_LARGE
               ? sn_fail_memory(cx)
               : sn_fail(cx, "Sinter:sparse:library", "CHOLMOD failed with status %d.", status);
}

static int value_type(const SnSparse *matrix) {
    return matrix->type == SN_C128 ? CHOLMOD_COMPLEX : CHOLMOD_REAL;
}

cholmod_sparse sn_cholmod_view(const SnSparse *matrix) {
    return (cholmod_sparse){.nrow = (size_t)sn_sparse_height(matrix),
                            .ncol = (size_t)sn_sparse_width(matrix),
                            .nzmax = (size_t)matrix->capacity,
                            .p = matrix->starts,
                            .i = matrix->rows,
                            .x = matrix->values,
                            .itype = CHOLMOD_LONG,
                            .xtype = value_type(matrix),
                            .dtype = CHOLMOD_DOUBLE,
                            .sorted = true,
                            .packed = true};
}

cholmod_dense sn_cholmod_sides(const SnSystem *system) {
    size_t height = (size_t)sn_sparse_height(system->a);
    return (cholmod_dense){.nrow = height,
                           .ncol = (size_t)system->sides,
                           .nzmax = height * (size_t)system->sides,
                           .d = height,
                           .x = (double *)system->b,
                           .xtype = value_type(system->a),
                           .dtype = CHOLMOD_DOUBLE};
}

SnSparse *sn_cholmod_import(SnContext *cx, const cholmod_sparse *matrix) {
    SnSparse view = {.type = matrix->xtype == CHOLMOD_COMPLEX ? SN_C128 : SN_F64,
                     .shape = sn_shape_matrix((int64_t)matrix->nrow, (int64_t)matrix->ncol),
                     .starts = matrix->p,
                     .rows = matrix->i,
                     .values = matrix->x};
    return sn_sparse_tidy(matrix->sorted ? sn_sparse_copy(cx, &view, view.type)
                                         : sn_sparse_transpose(cx, sn_sparse_transpose(cx, &view)));
}
