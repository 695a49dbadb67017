/* OpenBLAS with its LAPACK, loaded on first use.
 *
 * The library is kept to one thread, and products are divided among Sinter's own. So its workers,
 * which spin for a long while after each job, exist only once a large factorisation needs them. */
#ifndef SN_BACKEND_HOST_OPENBLAS_H
#define SN_BACKEND_HOST_OPENBLAS_H

#include "device/device.h"

/* The Fortran interface passes everything by reference, so one prototype serves all four floating
 * types. A text argument has its length at the end of the list. Each array is indexed by SnType. */
enum {
    SN_BLAS_TYPES = 4
};

typedef const int *SnIntRef;
typedef const char *SnFlagRef;

typedef struct SnOpenBlas {
    bool loaded;
    int most_threads; /* that have been expected */
    int cores;        /* that the process may use */
    void (*set_threads)(int count);
    const char *(*core_name)(void);
    void (*gemm[SN_BLAS_TYPES])(SnFlagRef a_form, SnFlagRef b_form, SnIntRef m, SnIntRef n,
                                SnIntRef k, const void *alpha, const void *a, SnIntRef lda,
                                const void *b, SnIntRef ldb, const void *beta, void *c,
                                SnIntRef ldc, size_t, size_t);
    void (*gemv[SN_BLAS_TYPES])(SnFlagRef form, SnIntRef m, SnIntRef n, const void *alpha,
                                const void *a, SnIntRef lda, const void *x, SnIntRef incx,
                                const void *beta, void *y, SnIntRef incy, size_t);
    void (*syrk[SN_BLAS_TYPES])(SnFlagRef part, SnFlagRef form, SnIntRef n, SnIntRef k,
                                const void *alpha, const void *a, SnIntRef lda, const void *beta,
                                void *c, SnIntRef ldc, size_t, size_t);
    void (*trsm[SN_BLAS_TYPES])(SnFlagRef side, SnFlagRef part, SnFlagRef form, SnFlagRef diagonal,
                                SnIntRef m, SnIntRef n, const void *alpha, const void *a,
                                SnIntRef lda, void *b, SnIntRef ldb, size_t, size_t, size_t,
                                size_t);
    void (*trsv[SN_BLAS_TYPES])(SnFlagRef part, SnFlagRef form, SnFlagRef diagonal, SnIntRef n,
                                const void *a, SnIntRef lda, void *x, SnIntRef incx, size_t, size_t,
                                size_t);
    void (*getrf[SN_BLAS_TYPES])(SnIntRef m, SnIntRef n, void *a, SnIntRef lda, int *pivots,
                                 int *info);
    void (*getrs[SN_BLAS_TYPES])(SnFlagRef form, SnIntRef n, SnIntRef sides, const void *a,
                                 SnIntRef lda, SnIntRef pivots, void *b, SnIntRef ldb, int *info,
                                 size_t);
    void (*gecon[SN_BLAS_TYPES])(SnFlagRef norm, SnIntRef n, const void *a, SnIntRef lda,
                                 const void *a_norm, void *rcond, void *work, void *more_work,
                                 int *info, size_t);
    void (*potrf[SN_BLAS_TYPES])(SnFlagRef part, SnIntRef n, void *a, SnIntRef lda, int *info,
                                 size_t);
    void (*potri[SN_BLAS_TYPES])(SnFlagRef part, SnIntRef n, void *a, SnIntRef lda, int *info,
                                 size_t);
    void (*pocon[SN_BLAS_TYPES])(SnFlagRef part, SnIntRef n, const void *a, SnIntRef lda,
                                 const void *a_norm, void *rcond, void *work, void *more_work,
                                 int *info, size_t);
    void (*trcon[SN_BLAS_TYPES])(SnFlagRef norm, SnFlagRef part, SnFlagRef diagonal, SnIntRef n,
                                 const void *a, SnIntRef lda, void *rcond, void *work,
                                 void *more_work, int *info, size_t, size_t, size_t);
    void (*geqrf[SN_BLAS_TYPES])(SnIntRef m, SnIntRef n, void *a, SnIntRef lda, void *tau,
                                 void *work, SnIntRef size, int *info);
    void (*orgqr[SN_BLAS_TYPES])(SnIntRef m, SnIntRef n, SnIntRef k, void *a, SnIntRef lda,
                                 const void *tau, void *work, SnIntRef size, int *info);
    void (*ormqr[SN_BLAS_TYPES])(SnFlagRef side, SnFlagRef form, SnIntRef m, SnIntRef n, SnIntRef k,
                                 void *a, SnIntRef lda, const void *tau, void *c, SnIntRef ldc,
                                 void *work, SnIntRef size, int *info, size_t, size_t);
    void (*gehrd[SN_BLAS_TYPES])(SnIntRef n, SnIntRef low, SnIntRef high, void *a, SnIntRef lda,
                                 void *tau, void *work, SnIntRef size, int *info);
    void (*orghr[SN_BLAS_TYPES])(SnIntRef n, SnIntRef low, SnIntRef high, void *a, SnIntRef lda,
                                 const void *tau, void *work, SnIntRef size, int *info);
    void (*gebal[SN_BLAS_TYPES])(SnFlagRef job, SnIntRef n, void *a, SnIntRef lda, int *low,
                                 int *high, void *scales, int *info, size_t);
    void (*gebak[SN_BLAS_TYPES])(SnFlagRef job, SnFlagRef side, SnIntRef n, SnIntRef low,
                                 SnIntRef high, const void *scales, SnIntRef m, void *v,
                                 SnIntRef ldv, int *info, size_t, size_t);
    void (*trsyl[SN_BLAS_TYPES])(SnFlagRef a_form, SnFlagRef b_form, SnIntRef sign, SnIntRef m,
                                 SnIntRef n, const void *a, SnIntRef lda, const void *b,
                                 SnIntRef ldb, void *c, SnIntRef ldc, void *scale, int *info,
                                 size_t, size_t);
    void (*sytrf[SN_BLAS_TYPES])(SnFlagRef part, SnIntRef n, void *a, SnIntRef lda, int *pivots,
                                 void *work, SnIntRef size, int *info, size_t);
    void (*syconv[SN_BLAS_TYPES])(SnFlagRef part, SnFlagRef way, SnIntRef n, void *a, SnIntRef lda,
                                  SnIntRef pivots, void *below, int *info, size_t, size_t);
    /* Each routine below serves only the real types, or only the complex ones. */
    void (*real_geqp3[SN_BLAS_TYPES])(SnIntRef m, SnIntRef n, void *a, SnIntRef lda, int *order,
                                      void *tau, void *work, SnIntRef size, int *info);
    void (*complex_geqp3[SN_BLAS_TYPES])(SnIntRef m, SnIntRef n, void *a, SnIntRef lda, int *order,
                                         void *tau, void *work, SnIntRef size, void *reals,
                                         int *info);
    void (*real_gesdd[SN_BLAS_TYPES])(SnFlagRef job, SnIntRef m, SnIntRef n, void *a, SnIntRef lda,
                                      void *s, void *u, SnIntRef ldu, void *vt, SnIntRef ldvt,
                                      void *work, SnIntRef size, int *integers, int *info, size_t);
    void (*complex_gesdd[SN_BLAS_TYPES])(SnFlagRef job, SnIntRef m, SnIntRef n, void *a,
                                         SnIntRef lda, void *s, void *u, SnIntRef ldu, void *vt,
                                         SnIntRef ldvt, void *work, SnIntRef size, void *reals,
                                         int *integers, int *info, size_t);
    void (*real_syevd[SN_BLAS_TYPES])(SnFlagRef job, SnFlagRef part, SnIntRef n, void *a,
                                      SnIntRef lda, void *w, void *work, SnIntRef size,
                                      int *integers, SnIntRef integer_count, int *info, size_t,
                                      size_t);
    void (*complex_heevd[SN_BLAS_TYPES])(SnFlagRef job, SnFlagRef part, SnIntRef n, void *a,
                                         SnIntRef lda, void *w, void *work, SnIntRef size,
                                         void *reals, SnIntRef real_count, int *integers,
                                         SnIntRef integer_count, int *info, size_t, size_t);
    void (*real_geevx[SN_BLAS_TYPES])(SnFlagRef balance, SnFlagRef left, SnFlagRef right,
                                      SnFlagRef sense, SnIntRef n, void *a, SnIntRef lda, void *wr,
                                      void *wi, void *vl, SnIntRef ldvl, void *vr, SnIntRef ldvr,
                                      int *low, int *high, void *scales, void *norm, void *rconde,
                                      void *rcondv, void *work, SnIntRef size, void *integers,
                                      int *info, size_t, size_t, size_t, size_t);
    void (*complex_geevx[SN_BLAS_TYPES])(SnFlagRef balance, SnFlagRef left, SnFlagRef right,
                                         SnFlagRef sense, SnIntRef n, void *a, SnIntRef lda,
                                         void *w, void *vl, SnIntRef ldvl, void *vr, SnIntRef ldvr,
                                         int *low, int *high, void *scales, void *norm,
                                         void *rconde, void *rcondv, void *work, SnIntRef size,
                                         void *reals, int *info, size_t, size_t, size_t, size_t);
    void (*real_ggev[SN_BLAS_TYPES])(SnFlagRef left, SnFlagRef right, SnIntRef n, void *a,
                                     SnIntRef lda, void *b, SnIntRef ldb, void *alphar,
                                     void *alphai, void *beta, void *vl, SnIntRef ldvl, void *vr,
                                     SnIntRef ldvr, void *work, SnIntRef size, int *info, size_t,
                                     size_t);
    void (*complex_ggev[SN_BLAS_TYPES])(SnFlagRef left, SnFlagRef right, SnIntRef n, void *a,
                                        SnIntRef lda, void *b, SnIntRef ldb, void *alpha,
                                        void *beta, void *vl, SnIntRef ldvl, void *vr,
                                        SnIntRef ldvr, void *work, SnIntRef size, void *reals,
                                        int *info, size_t, size_t);
    void (*real_gges[SN_BLAS_TYPES])(SnFlagRef left, SnFlagRef right, SnFlagRef sort, void *select,
                                     SnIntRef n, void *a, SnIntRef lda, void *b, SnIntRef ldb,
                                     int *selected, void *alphar, void *alphai, void *beta, void *q,
                                     SnIntRef ldq, void *z, SnIntRef ldz, void *work, SnIntRef size,
                                     void *flags, int *info, size_t, size_t, size_t);
    void (*complex_gges[SN_BLAS_TYPES])(SnFlagRef left, SnFlagRef right, SnFlagRef sort,
                                        void *select, SnIntRef n, void *a, SnIntRef lda, void *b,
                                        SnIntRef ldb, int *selected, void *alpha, void *beta,
                                        void *q, SnIntRef ldq, void *z, SnIntRef ldz, void *work,
                                        SnIntRef size, void *reals, void *flags, int *info, size_t,
                                        size_t, size_t);
    void (*real_gees[SN_BLAS_TYPES])(SnFlagRef job, SnFlagRef sort, void *select, SnIntRef n,
                                     void *a, SnIntRef lda, int *selected, void *wr, void *wi,
                                     void *u, SnIntRef ldu, void *work, SnIntRef size, void *flags,
                                     int *info, size_t, size_t);
    void (*complex_gees[SN_BLAS_TYPES])(SnFlagRef job, SnFlagRef sort, void *select, SnIntRef n,
                                        void *a, SnIntRef lda, int *selected, void *w, void *u,
                                        SnIntRef ldu, void *work, SnIntRef size, void *reals,
                                        void *flags, int *info, size_t, size_t);
} SnOpenBlas;

/* The host device's table: all zeros until it is loaded. */
SnOpenBlas *sn_host_openblas(SnDevice *device);

const SnOpenBlas *sn_openblas_load(SnDevice *device);

/* Comes before the loaded library is used by so many threads at once, its own or Sinter's. */
SnStatus sn_openblas_expect_threads(SnDevice *device, int threads);

/* The number 1 in a floating type, for `alpha`. */
static inline SnScalar sn_blas_one(SnType type) {
    return sn_type_real(type) == SN_F32 ? (SnScalar){.as.f32 = 1} : sn_scalar_f64(1);
}

#endif
