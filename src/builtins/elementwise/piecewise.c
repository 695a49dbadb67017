/* Each step is a loop of its own, since the processor overlaps only short chains of work. */
#include "builtins/elementwise/piecewise.h"

#include "base/chunks.h"

#include <string.h>

typedef double Quad __attribute__((vector_size(4 * sizeof(double))));

_Static_assert(SN_PIECE_DEGREE == 12, "the terms after the first are three groups of four");

SN_WIDE_VECTORS static void evaluate(const SnPiece *pieces, double width, const double *x,
                                     int64_t count, SnPieceSum *sums) {
    int32_t indices[SN_BLOCK_ELEMENTS];
    double distances[SN_BLOCK_ELEMENTS];
    double density = 1 / width;
    for (int64_t i = 0; i < count; i++) {
        double place = x[i] * density;
        place = place > 0 ? place : 0;
        indices[i] = (int32_t)(place < SN_PIECES - 1 ? place : SN_PIECES - 1);
        distances[i] = x[i] - (indices[i] + 0.5) * width;
    }
    for (int64_t i = 0; i < count; i++) {
        const SnPiece *piece = &pieces[indices[i]];
        Quad low;
        Quad middle;
        Quad high;
        memcpy(&low, &piece->terms[1], sizeof low);
        memcpy(&middle, &piece->terms[5], sizeof middle);
        memcpy(&high, &piece->terms[9], sizeof high);
        double t = distances[i];
        double square = t * t;
        Quad folded = (high * (square * square) + middle) * (square * square) + low;
        double slope = (folded[0] + folded[2] * square) + t * (folded[1] + folded[3] * square);
        sums[i] = (SnPieceSum){piece->lead, piece->terms[0] + t * slope};
    }
}

void sn_evaluate_pieces(const SnPiece *pieces, double width, const double *x, int64_t count,
                        SnPieceSum *sums) {
    evaluate(pieces, width, x, count, sums);
}

SN_WIDE_VECTORS static void take_fractions(const double *x, int64_t count, double *fractions) {
    for (int64_t i = 0; i < count; i++) {
        double bounded = x[i] > 0 ? x[i] : 0;
        fractions[i] = x[i] - (int32_t)(bounded < INT32_MAX ? bounded : INT32_MAX);
    }
}

void sn_evaluate_fractions(const SnPiece *pieces, const double *x, int64_t count,
                           SnPieceSum *sums) {
    double fractions[SN_BLOCK_ELEMENTS];
    take_fractions(x, count, fractions);
    evaluate(pieces, 1.0 / SN_PIECES, fractions, count, sums);
}
