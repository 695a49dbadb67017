/* Evaluates the tables of pieces.h. */
#ifndef SN_BUILTINS_ELEMENTWISE_PIECEWISE_H
#define SN_BUILTINS_ELEMENTWISE_PIECEWISE_H

#include "builtins/elementwise/pieces.h"

/* The two parts of the sum are left apart, so that a product with it is rounded just once more. */
typedef struct SnPieceSum {
    double lead;
    double rest;
} SnPieceSum;

static inline SnPieceSum sn_evaluate_pieces(const SnPiece *pieces, double width, double x) {
    int index = (int)(x / width);
    const double *terms = pieces[index].terms;
    double t = x - (index + 0.5) * width;
    double even = terms[SN_PIECE_DEGREE];
    double odd = 0;
#pragma GCC unroll 8
    for (int power = SN_PIECE_DEGREE - 1; power > 0; power -= 2) {
        odd = odd * (t * t) + terms[power];
        even = even * (t * t) + terms[power - 1];
    }
    return (SnPieceSum){pieces[index].lead, even + odd * t};
}

#endif
