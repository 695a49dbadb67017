"""Prints src/builtins/elementwise/pieces.h. It needs mpmath; format the result."""

from collections.abc import Callable
from typing import Any

import mpmath

mpmath.mp.dps = 40
DEGREE = 12
ROOT = mpmath.findroot(lambda f: mpmath.digamma(1 + f), 0.46)


def erfinv_over_x(w: Any) -> Any:
    x = mpmath.sqrt(-mpmath.expm1(-w))
    return mpmath.erfinv(x) / x


def digamma_without_root(f: Any) -> Any:
    return mpmath.digamma(1 + f) / (f - ROOT)


def fit_piece(function: Callable[[Any], Any], centre: float, width: float) -> str:
    falling = mpmath.chebyfit(lambda t: function(centre + t), [-width / 2, width / 2], DEGREE + 1)
    constant, *rising = reversed(falling)
    terms = ", ".join(repr(float(term)) for term in [constant - float(constant), *rising])
    return f"{{{float(constant)!r}, {{{terms}}}}},"


def fit_table(name: str, function: Callable[[Any], Any], width: float) -> str:
    pieces = "\n".join(fit_piece(function, (k + 0.5) * width, width) for k in range(8))
    return f"static const SnPiece {name}[SN_PIECES] = {{\n{pieces}\n}};"


print(f"""/* Piecewise polynomials, printed by tools/fit_tables.py. */
#ifndef SN_BUILTINS_ELEMENTWISE_PIECES_H
#define SN_BUILTINS_ELEMENTWISE_PIECES_H

enum {{ SN_PIECES = 8, SN_PIECE_DEGREE = {DEGREE} }};

/* `lead` plus a polynomial in the distance from the centre of the piece, with rising powers. */
typedef struct SnPiece {{ double lead; double terms[SN_PIECE_DEGREE + 1]; }} SnPiece;

/* gamma(1 + f), for f from 0 to 1. */
{fit_table("sn_gamma_pieces", lambda f: mpmath.gamma(1 + f), 1 / 8)}

/* The f where psi(1 + f) is 0, as a sum of two doubles. */
static const double sn_psi_root[] = {{{float(ROOT)!r}, {float(ROOT - float(ROOT))!r}}};

/* psi(1 + f) over the distance from that root, for f from 0 to 1. */
{fit_table("sn_psi_pieces", digamma_without_root, 1 / 8)}

/* erfinv(x) / x, for -log(1 - x^2) from 0 to 4. */
{fit_table("sn_erfinv_pieces", erfinv_over_x, 1 / 2)}

#endif""")
