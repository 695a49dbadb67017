/* Eigenvalues of general matrices and pencils, and the reductions that lead to them. */
#include "backend/host/lapack.h"

#include <math.h>
#include <string.h>

static void set_complex(SnType type, void *numbers, int64_t at, double re, double im) {
    sn_part_set(type, numbers, 2 * at, re);
    sn_part_set(type, numbers, 2 * at + 1, im);
}

/* What LAPACK writes. For a real matrix it keeps the parts of the values apart, and those of a
 * conjugate pair of vectors in neighbouring columns. */
typedef struct Packed {
    void *values;
    void *imaginary;
    void *divisors; /* of the values, for a pencil */
    void *left;
    void *right;
    const char *left_job;
    const char *right_job;
} Packed;

static void *packed_vectors(SnLapack *l, void *vectors) {
    size_t n = (size_t)l->rows;
    bool unpacks = vectors && !sn_type_is_complex(l->type);
    return unpacks ? sn_lapack_scratch(l, n * n, sn_type_size(l->type)) : vectors;
}

static void unpack_vectors(const SnLapack *l, const void *imaginary, const void *packed,
                           void *vectors) {
    int64_t n = l->rows;
    for (int64_t j = 0; vectors && j < n; j++) {
        double side = sn_part_at(l->type, imaginary, j);
        int64_t first = side < 0 ? j - 1 : j;
        for (int64_t i = 0; i < n; i++) {
            double re = sn_part_at(l->type, packed, i + n * first);
            double im = side != 0 ? sn_part_at(l->type, packed, i + n * (first + 1)) : 0;
            set_complex(l->type, vectors, i + n * j, re, side < 0 ? -im : im);
        }
    }
}

static void unpack(const SnLapack *l, const Packed *packed, const SnEigen *eigen) {
    bool is_complex = sn_type_is_complex(l->type);
    for (int64_t j = 0; j < l->rows; j++) {
        int64_t at = is_complex ? 2 * j : j;
        double re = sn_part_at(l->type, packed->values, at);
        double im = is_complex ? sn_part_at(l->type, packed->values, at + 1)
                               : sn_part_at(l->type, packed->imaginary, j);
        double divisor = eigen->b.elements ? sn_part_at(l->type, packed->divisors, at) : 1;
        if (divisor == 0 && im != 0) {
            set_complex(l->type, eigen->values, j, INFINITY, 0);
        } else {
            set_complex(l->type, eigen->values, j, re / divisor, im == 0 ? 0 : im / divisor);
        }
    }
    if (!is_complex) {
        unpack_vectors(l, packed->imaginary, packed->left, eigen->left);
        unpack_vectors(l, packed->imaginary, packed->right, eigen->right);
    }
}

static void solve_standard(SnLapack *l, const Packed *p, bool balances) {
    size_t n = (size_t)l->rows;
    const char *job = balances ? "B" : "N";
    int low = 0;
    int high = 0;
    double norm = 0;
    void *scales = sn_lapack_scratch(l, n, sizeof(double));
    void *spare = sn_lapack_scratch(l, 2 * n, sizeof(double));
    while (sn_lapack_pass(l)) {
        if (sn_type_is_complex(l->type)) {
            l->blas->complex_geevx[l->type](job, p->left_job, p->right_job, "N", &l->rows, l->a,
                                            &l->rows, p->values, p->left, &l->rows, p->right,
                                            &l->rows, &low, &high, scales, &norm, NULL, NULL,
                                            l->work, &l->work_size, spare, &l->info, 1, 1, 1, 1);
        } else {
            l->blas->real_geevx[l->type](job, p->left_job, p->right_job, "N", &l->rows, l->a,
                                         &l->rows, p->values, p->imaginary, p->left, &l->rows,
                                         p->right, &l->rows, &low, &high, scales, &norm, NULL, NULL,
                                         l->work, &l->work_size, spare, &l->info, 1, 1, 1, 1);
        }
    }
}

static void solve_pencil(SnLapack *l, const Packed *p, void *b) {
    void *reals = sn_lapack_scratch(l, 8 * (size_t)l->rows, sizeof(double));
    while (sn_lapack_pass(l)) {
        if (sn_type_is_complex(l->type)) {
            l->blas->complex_ggev[l->type](p->left_job, p->right_job, &l->rows, l->a, &l->rows, b,
                                           &l->rows, p->values, p->divisors, p->left, &l->rows,
                                           p->right, &l->rows, l->work, &l->work_size, reals,
                                           &l->info, 1, 1);
        } else {
            l->blas->real_ggev[l->type](p->left_job, p->right_job, &l->rows, l->a, &l->rows, b,
                                        &l->rows, p->values, p->imaginary, p->divisors, p->left,
                                        &l->rows, p->right, &l->rows, l->work, &l->work_size,
                                        &l->info, 1, 1);
        }
    }
}

static void *new_column(SnLapack *l) {
    return sn_lapack_scratch(l, (size_t)l->rows, sn_type_size(l->type));
}

SnStatus sn_host_eigen(SnDevice *device, const SnEigen *eigen) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, eigen->a, 0));
    Packed packed = {.left_job = eigen->left ? "V" : "N", .right_job = eigen->right ? "V" : "N"};
    packed.values = new_column(&l);
    packed.imaginary = new_column(&l);
    packed.divisors = new_column(&l);
    packed.left = packed_vectors(&l, eigen->left);
    packed.right = packed_vectors(&l, eigen->right);
    if (eigen->b.elements) {
        solve_pencil(&l, &packed, eigen->b.elements);
    } else {
        solve_standard(&l, &packed, eigen->balances);
    }
    if (l.status == SN_OK) {
        unpack(&l, &packed, eigen);
    }
    return sn_lapack_end(&l);
}

SnStatus sn_host_schur(SnDevice *device, SnMatrix a, SnMatrix u) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    const char *job = u.elements ? "V" : "N";
    int selected = 0;
    void *values = new_column(&l);
    void *reals = new_column(&l);
    while (sn_lapack_pass(&l)) {
        if (sn_type_is_complex(l.type)) {
            l.blas->complex_gees[l.type](job, "N", NULL, &l.rows, l.a, &l.rows, &selected, values,
                                         u.elements, &l.rows, l.work, &l.work_size, reals, NULL,
                                         &l.info, 1, 1);
        } else {
            l.blas->real_gees[l.type](job, "N", NULL, &l.rows, l.a, &l.rows, &selected, values,
                                      reals, u.elements, &l.rows, l.work, &l.work_size, NULL,
                                      &l.info, 1, 1);
        }
    }
    return sn_lapack_end(&l);
}

SnStatus sn_host_pair_schur(SnDevice *device, SnMatrix a, SnMatrix b, SnMatrix q, SnMatrix z) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    const int *n = &l.rows;
    int selected = 0;
    void *values = new_column(&l);
    void *divisors = new_column(&l);
    void *reals = sn_lapack_scratch(&l, 8 * (size_t)l.rows, sizeof(double));
    while (sn_lapack_pass(&l)) {
        if (sn_type_is_complex(l.type)) {
            l.blas->complex_gges[l.type]("V", "V", "N", NULL, n, l.a, n, b.elements, n, &selected,
                                         values, divisors, q.elements, n, z.elements, n, l.work,
                                         &l.work_size, reals, NULL, &l.info, 1, 1, 1);
        } else {
            l.blas->real_gges[l.type]("V", "V", "N", NULL, n, l.a, n, b.elements, n, &selected,
                                      values, reals, divisors, q.elements, n, z.elements, n, l.work,
                                      &l.work_size, NULL, &l.info, 1, 1, 1);
        }
    }
    return sn_lapack_end(&l);
}

SnStatus sn_host_hessenberg(SnDevice *device, SnMatrix a, SnMatrix u) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    const int first = 1;
    void *tau = new_column(&l);
    while (sn_lapack_pass(&l)) {
        l.blas->gehrd[l.type](&l.rows, &first, &l.rows, l.a, &l.rows, tau, l.work, &l.work_size,
                              &l.info);
    }
    while (u.elements && sn_lapack_pass(&l)) {
        memcpy(u.elements, l.a, (size_t)(a.rows * a.rows) * sn_type_size(l.type));
        l.blas->orghr[l.type](&l.rows, &first, &l.rows, u.elements, &l.rows, tau, l.work,
                              &l.work_size, &l.info);
    }
    return sn_lapack_end(&l);
}

SnStatus sn_host_balance(SnDevice *device, SnMatrix a, SnMatrix t, bool permutes) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    const char *job = permutes ? "B" : "S";
    int low = 0;
    int high = 0;
    void *scales = new_column(&l);
    if (scales) {
        l.blas->gebal[l.type](job, &l.rows, l.a, &l.rows, &low, &high, scales, &l.info, 1);
        l.blas->gebak[l.type](job, "R", &l.rows, &low, &high, scales, &l.rows, t.elements, &l.rows,
                              &l.info, 1, 1);
    }
    return sn_lapack_end(&l);
}

SnStatus sn_host_sylvester(SnDevice *device, SnMatrix a, SnMatrix b, SnMatrix c, double *scale) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, c, 0));
    const int sign = 1;
    SnScalar factor = {.type = sn_type_real(l.type)};
    l.blas->trsyl[l.type]("N", "N", &sign, &l.rows, &l.columns, a.elements, &l.rows, b.elements,
                          &l.columns, c.elements, &l.rows, &factor.as, &l.info, 1, 1);
    *scale = sn_scalar_to_f64(factor);
    return sn_lapack_end(&l);
}
