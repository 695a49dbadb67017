/* The dense step of a symmetric indefinite factorisation: it takes what pivots it safely can from
 * the leading rows of a front, and leaves the Schur complement of the others in place. */
#ifndef SN_SPARSE_DIRECT_FRONT_H
#define SN_SPARSE_DIRECT_FRONT_H

#include "sparse/build.h"
#include "sparse/direct/suitesparse.h"

enum {
    SN_PANEL_WIDTH = 64 /* pivots whose updates are made by one product */
};

/* The factors so far. A node is a row and column of the whole matrix. */
typedef struct SnLdlFactors {
    double threshold;
    SnSparse *lower; /* with nodes for rows, in any order */
    SnTriplets pivots;
    int64_t *order; /* the node of each step */
    int64_t steps;
} SnLdlFactors;

typedef struct SnFront {
    int size;
    int candidates; /* the leading rows, to which nothing more will be added */
    int64_t *nodes;
    double *values; /* the lower triangle of a square */
    double *panels; /* room for 2 * SN_PANEL_WIDTH columns */
    int done;       /* the leading rows that have been pivots */
} SnFront;

/* It reorders the candidates, and takes all of them if the front has no other rows. */
SnStatus sn_front_eliminate(const SnDirect *direct, SnFront *front, SnLdlFactors *factors);

#endif
