/* The factors of matrices that come again, as in `u = A \ u` in a loop. A matrix is known by all
 * its bits, so a solution is the same whether its factors were kept or not. */
#ifndef SN_BACKEND_HOST_KEPT_FACTORS_H
#define SN_BACKEND_HOST_KEPT_FACTORS_H

#include "device/device.h"

typedef enum SnFactorForm {
    SN_FACTORS_UPPER, /* the matrix is its own factor */
    SN_FACTORS_LOWER,
    SN_FACTORS_CHOLESKY,
    SN_FACTORS_LU,
} SnFactorForm;

typedef struct SnFactors {
    SnFactorForm form;
    SnMatrix matrix;
    int *pivots;
    double norm; /* of the matrix that was factorised */
    double rcond;
} SnFactors;

enum {
    SN_KEPT_FACTORS = 4
};

/* A matrix that has come only once leaves just its norm and its order. */
typedef struct SnKeptEntry {
    SnFactors factors;
    char *memory; /* the matrix, then its factors and pivots */
} SnKeptEntry;

/* All zeros is empty. The newest entry is the first. */
typedef struct SnKeptFactors {
    SnKeptEntry entries[SN_KEPT_FACTORS];
} SnKeptFactors;

SnKeptFactors *sn_host_kept_factors(SnDevice *device);

const SnFactors *sn_kept_factors_find(SnKeptFactors *kept, SnMatrix a);

/* Copies them if the matrix seems to have come before, and there is memory to spare. */
void sn_kept_factors_offer(SnKeptFactors *kept, SnMatrix a, const SnFactors *factors);
void sn_kept_factors_free(SnKeptFactors *kept);

#endif
