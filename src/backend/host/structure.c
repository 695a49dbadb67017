#include "backend/host/structure.h"

#include <math.h>

bool sn_matrix_is_triangular(SnMatrix a, bool upper) {
    for (int64_t j = 0; j < a.columns; j++) {
        for (int64_t i = upper ? j + 1 : 0; i < (upper ? a.rows : j); i++) {
            if (sn_matrix_element(a, i, j) != 0) {
                return false;
            }
        }
    }
    return true;
}

bool sn_matrix_may_be_positive_definite(SnMatrix a) {
    for (int64_t j = 0; j < a.columns; j++) {
        for (int64_t i = 0; i <= j; i++) {
            if (sn_matrix_element(a, i, j) != conj(sn_matrix_element(a, j, i))) {
                return false;
            }
        }
        if (creal(sn_matrix_element(a, j, j)) <= 0) {
            return false;
        }
    }
    return true;
}

double sn_matrix_one_norm(SnMatrix a) {
    bool real = sn_type_is_float(a.type);
    double norm = 0;
    for (int64_t j = 0; j < a.columns; j++) {
        double sum = 0;
        for (int64_t i = 0; i < a.rows; i++) {
            double complex value = sn_matrix_element(a, i, j);
            sum += real ? fabs(creal(value)) : cabs(value);
        }
        norm = sum > norm || isnan(sum) ? sum : norm;
    }
    return norm;
}
