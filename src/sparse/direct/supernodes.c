/* Substitution in a real supernodal Cholesky factor. CHOLMOD calls BLAS four times for each
 * supernode, which takes longer than the work where those are small. */
#include "base/chunks.h"
#include "sparse/direct/suitesparse.h"

enum {
    LANES = 8, /* the partial sums of a dot product, whatever the processor's vectors */
    MOST_SIDES = 2,
    MOST_MEAN_ENTRIES = 4096
};

/* Some columns of the factor, with their common rows. The first `width` rows are the diagonal's. */
typedef struct Supernode {
    int64_t height;
    int64_t width;
    const int64_t *rows;
    const double *values;
} Supernode;

static inline Supernode supernode_at(const cholmod_factor *factor, size_t index) {
    const int64_t *columns = factor->super;
    const int64_t *rows = factor->pi;
    const int64_t *values = factor->px;
    return (Supernode){rows[index + 1] - rows[index], columns[index + 1] - columns[index],
                       (const int64_t *)factor->s + rows[index],
                       (const double *)factor->x + values[index]};
}

static inline double dot(const double *a, const double *b, int64_t count) {
    double sums[LANES] = {0};
    int64_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            sums[lane] += a[i + lane] * b[i + lane];
        }
    }
    double rest = 0;
    for (; i < count; i++) {
        rest += a[i] * b[i];
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) +
           ((sums[1] + sums[5]) + (sums[3] + sums[7])) + rest;
}

SN_WIDE_VECTORS static void substitute_forward(const cholmod_factor *factor, double *x,
                                               double *restrict part) {
    for (size_t index = 0; index < factor->nsuper; index++) {
        Supernode node = supernode_at(factor, index);
        for (int64_t i = 0; i < node.height; i++) {
            part[i] = x[node.rows[i]];
        }
        for (int64_t j = 0; j < node.width; j++) {
            const double *column = node.values + j * node.height;
            double unknown = part[j] / column[j];
            x[node.rows[j]] = unknown;
            for (int64_t i = j + 1; i < node.height; i++) {
                part[i] -= column[i] * unknown;
            }
        }
        for (int64_t i = node.width; i < node.height; i++) {
            x[node.rows[i]] = part[i];
        }
    }
}

SN_WIDE_VECTORS static void substitute_back(const cholmod_factor *factor, double *x,
                                            double *restrict part) {
    for (size_t index = factor->nsuper; index-- > 0;) {
        Supernode node = supernode_at(factor, index);
        for (int64_t i = 0; i < node.height; i++) {
            part[i] = x[node.rows[i]];
        }
        for (int64_t j = node.width - 1; j >= 0; j--) {
            const double *column = node.values + j * node.height;
            part[j] -= dot(column + j + 1, part + j + 1, node.height - j - 1);
            part[j] /= column[j];
            x[node.rows[j]] = part[j];
        }
    }
}

bool sn_supernodes_suit(const cholmod_factor *factor, const SnSystem *system) {
    return factor->is_super && factor->xtype == CHOLMOD_REAL && system->sides <= MOST_SIDES &&
           factor->xsize <= MOST_MEAN_ENTRIES * factor->nsuper;
}

SnStatus sn_solve_by_supernodes(SnContext *cx, const cholmod_factor *factor,
                                const SnSystem *system) {
    int64_t n = (int64_t)factor->n;
    const int64_t *order = factor->Perm;
    double *x = sn_scratch(cx, factor->n, 2 * sizeof *x);
    SN_TRY(sn_status_of(cx, x));
    for (int64_t at = 0; at < system->sides * n; at += n) {
        for (int64_t i = 0; i < n; i++) {
            x[i] = system->b[at + order[i]];
        }
        substitute_forward(factor, x, x + n);
        substitute_back(factor, x, x + n);
        for (int64_t i = 0; i < n; i++) {
            system->x[at + order[i]] = x[i];
        }
    }
    return SN_OK;
}
