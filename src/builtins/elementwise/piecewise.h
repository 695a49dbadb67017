/* Evaluates the tables of pieces.h. */
#ifndef SN_BUILTINS_ELEMENTWISE_PIECEWISE_H
#define SN_BUILTINS_ELEMENTWISE_PIECEWISE_H

#include "builtins/compose.h"
#include "builtins/elementwise/pieces.h"

/* The two parts of the sum are left apart, so that a product with it is rounded just once more. */
typedef struct SnPieceSum {
    double lead;
    double rest;
} SnPieceSum;

/* For at most SN_BLOCK_ELEMENTS numbers. One that lies outside the table gives a sum of no use. */
void sn_evaluate_pieces(const SnPiece *pieces, double width, const double *x, int64_t count,
                        SnPieceSum *sums);

/* The same for the fractional parts, with a table that reaches from 0 to 1. */
void sn_evaluate_fractions(const SnPiece *pieces, const double *x, int64_t count, SnPieceSum *sums);

#endif
