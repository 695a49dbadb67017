/* The last few systems that were factorised. A loop often builds the same matrix on each trip, or
 * one with the same pattern, and so can skip the factorisation or at least its analysis. */
#ifndef SN_SPARSE_DIRECT_RECENT_H
#define SN_SPARSE_DIRECT_RECENT_H

#include "sparse/matrix.h"

typedef struct SnRecentSystem {
    SnSparse *matrix;
    SnFactors *factors;
    double bytes;
} SnRecentSystem;

typedef struct SnRecentSystems {
    int count;
    SnRecentSystem items[4]; /* oldest first */
} SnRecentSystems;

/* Retains both, unless they are large. */
void sn_recent_systems_add(SnContext *cx, SnRecentSystems *recent, SnSparse *matrix,
                           SnFactors *factors, double factor_bytes);

/* The factors of an equal matrix, or NULL. */
SnFactors *sn_recent_systems_find(const SnRecentSystems *recent, const SnSparse *matrix);

/* Removes and hands over factors of that kind, which nobody shares, of a matrix with the same
 * pattern. NULL if there are none. */
SnFactors *sn_recent_systems_take(SnContext *cx, SnRecentSystems *recent, const SnSparse *matrix,
                                  SnFactorsKind kind);

void sn_recent_systems_free(SnContext *cx, SnRecentSystems *recent);

#endif
