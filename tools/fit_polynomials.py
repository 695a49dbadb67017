"""Fits the polynomials of src/ir/math, and prints src/ir/math/coefficients.h.

Needs NumPy and mpmath. Format the output with `./dev format`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import mpmath as mp
import numpy as np

mp.mp.prec = 200
SAMPLES = 400
DOUBLE, SINGLE = 53, 24

Real: TypeAlias = mp.mpf
Function = Callable[[Real], Real]


@dataclass
class Shape:
    """How many coefficients, over which interval, in one precision."""

    count: int
    low: float
    high: float


@dataclass
class Fit:
    """Minimises the greatest weight(v) * |polynomial(v - centre) - function(v)|."""

    name: str
    meaning: str
    function: Function
    weight: Function
    double: Shape | None
    single: Shape | None
    centred: bool = False


def rounded(value: Real, bits: int) -> Real:
    with mp.workprec(bits):
        return +value


def find_centre(function: Function, shape: Shape, bits: int) -> Real:
    """A point near the middle at which rounding the constant term costs almost nothing."""
    middle = mp.nint((shape.low + shape.high) * 128) / 256
    candidates = [middle + mp.mpf(step) / 2**16 for step in range(-100, 101)]
    return min(candidates, key=lambda c: abs(function(c) - rounded(function(c), bits)))


def minimax(basis: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Lawson's iteration: least squares, with more weight wherever the error stays large."""
    emphasis = np.ones(len(target))
    for _ in range(60):
        root = np.sqrt(emphasis)
        solution = np.linalg.lstsq(basis * root[:, None], target * root, rcond=None)[0]
        error = np.abs(basis @ solution - target)
        emphasis *= error / error.max() + 1e-3
        emphasis /= emphasis.max()
    return solution


def chebyshev_basis(count: int, low: Real, high: Real) -> list[np.ndarray]:
    """The Chebyshev polynomials of an interval, as exact coefficients of powers."""
    one = np.array([mp.mpf(1)] + [mp.mpf(0)] * count)
    slope, offset = 2 / (high - low), (low + high) / (low - high)
    basis = [one, np.roll(one, 1) * slope + one * offset]
    while len(basis) < count:
        basis.append(2 * (np.roll(basis[-1], 1) * slope + basis[-1] * offset) - basis[-2])
    return [polynomial[:count] for polynomial in basis[:count]]


def solve(fit: Fit, shape: Shape, bits: int) -> tuple[Real, list[Real], Real]:
    """Rounds one coefficient at a time, and lets the later ones make up for it."""
    centre = find_centre(fit.function, shape, bits) if fit.centred else mp.mpf(0)
    low, high = shape.low - centre, shape.high - centre
    nodes = np.cos(np.pi * (np.arange(SAMPLES) + 0.5) / SAMPLES)
    points = [(low + high) / 2 + (high - low) / 2 * mp.mpf(node) for node in nodes]
    samples = [(v, fit.function(v + centre), fit.weight(v + centre)) for v in points]
    coefficients = [mp.mpf(0)] * shape.count

    def residuals() -> np.ndarray:
        descending = coefficients[::-1]
        return np.array([float(w * (f - mp.polyval(descending, v))) for v, f, w in samples])

    def improve(first: int) -> None:
        free = shape.count - first
        scale = np.array([float(w * v**first) for v, _, w in samples])
        basis = np.polynomial.chebyshev.chebvander(nodes, free - 1) * scale[:, None]
        steps = minimax(basis, residuals())
        for step, polynomial in zip(steps, chebyshev_basis(free, low, high), strict=True):
            for power, coefficient in enumerate(polynomial):
                coefficients[first + power] += mp.mpf(step) * coefficient

    improve(0)
    for first in range(shape.count):
        improve(first)
        coefficients[first] = rounded(coefficients[first], bits)
    return centre, coefficients, mp.mpf(np.abs(residuals()).max()) * 2**bits


def of_square(function: Function) -> Function:
    return lambda square: function(mp.sqrt(square))


def atanh_tail(u: Real) -> Real:
    return (2 * mp.atanh(u / 2) - u) / u**3


def one(_: Real) -> Real:
    return mp.mpf(1)


def erfcx(x: Real) -> Real:
    return mp.erfc(x) * mp.exp(x * x)


def of_erfc_ratio(function: Function) -> Function:
    return lambda v: function((0.8125 + 3 * v) / (1 - v))


HALF_LN2 = 0.3475
QUOTIENT_SQUARED = 0.3432**2
ROOT_LOW, ROOT_HIGH = 0.5**0.5 - 1, 2**0.5 - 1

FITS = [
    Fit(
        "exp",
        "(exp(r) - 1 - r) / r^2",
        lambda r: (mp.expm1(r) - r) / r**2,
        lambda r: r**2 / mp.exp(r),
        Shape(10, -HALF_LN2, HALF_LN2),
        Shape(5, -HALF_LN2, HALF_LN2),
    ),
    Fit(
        "sin",
        "(sin(r) - r) / r^3, in r^2",
        of_square(lambda r: (mp.sin(r) - r) / r**3),
        of_square(lambda r: r**3 / mp.sin(r)),
        Shape(6, 0, 0.787**2),
        Shape(3, 0, 0.8**2),
    ),
    Fit(
        "cos",
        "(cos(r) - 1) / r^2, in r^2",
        of_square(lambda r: (mp.cos(r) - 1) / r**2),
        of_square(lambda r: r**2 / mp.cos(r)),
        Shape(7, 0, 0.787**2),
        Shape(4, 0, 0.82**2),
    ),
    Fit(
        "wide_sin",
        "(sin(r) - r) / r^3, in r^2, for half a turn",
        of_square(lambda r: (mp.sin(r) - r) / r**3),
        of_square(lambda r: r**3 / mp.sin(r)),
        None,
        Shape(4, 0, 1.6**2),
    ),
    Fit(
        "log",
        "(log(1 + f) - f) / f^2",
        lambda f: (mp.log1p(f) - f) / f**2,
        lambda f: abs(f**2 / mp.log1p(f)),
        None,
        Shape(9, ROOT_LOW, ROOT_HIGH),
    ),
    Fit(
        "log_quotient",
        "(2 atanh(s) - 2 s) / s^3, in s^2",
        of_square(lambda s: 8 * atanh_tail(2 * s)),
        lambda square: square / 2,
        Shape(7, 0, QUOTIENT_SQUARED / 4),
        None,
    ),
    Fit(
        "power_log",
        "(2 atanh(u / 2) - u - u^3 / 12) / u^5, in u^2",
        of_square(lambda u: (atanh_tail(u) - mp.mpf(1) / 12) / u**2),
        lambda square: square**2,
        Shape(7, 0, QUOTIENT_SQUARED),
        Shape(3, 0, QUOTIENT_SQUARED),
    ),
    Fit(
        "erf_near",
        "erf(x) / x - 1, in x^2",
        of_square(lambda x: mp.erf(x) / x - 1),
        of_square(lambda x: x / mp.erf(x)),
        Shape(12, 0, 0.875**2),
        Shape(7, 0, 0.875**2),
    ),
    Fit("erf_middle", "erf(x)", mp.erf, one, Shape(22, 0.875, 2.5), Shape(11, 0.875, 2.25), True),
    Fit("erf_far", "erf(x)", mp.erf, one, Shape(29, 2.5, 6), Shape(11, 2.25, 4), True),
    Fit(
        "erfc",
        "1 / erfcx(x) - sqrt(pi) x - 5/8, in (x - 13/16) / (x + 3)",
        of_erfc_ratio(lambda x: 1 / erfcx(x) - mp.sqrt(mp.pi) * x - 0.625),
        of_erfc_ratio(erfcx),
        Shape(23, -0.09, 0.875),
        Shape(10, -0.09, 0.715),
    ),
    Fit(
        "tanh_near",
        "(tanh(x) - x) / x^3, in x^2",
        of_square(lambda x: (mp.tanh(x) - x) / x**3),
        of_square(lambda x: x**3 / mp.tanh(x)),
        Shape(11, 0, 0.625**2),
        Shape(5, 0, 0.625**2),
    ),
    Fit("tanh_middle", "tanh(x)", mp.tanh, one, Shape(19, 0.625, 1.5), Shape(9, 0.625, 1.5), True),
    Fit(
        "atan",
        "(atan(u) - u) / u^3, in u^2",
        of_square(lambda u: (mp.atan(u) - u) / u**3),
        of_square(lambda u: u**3 / mp.atan(u)),
        Shape(12, 0, 0.25),
        Shape(5, 0, 0.25),
    ),
    Fit(
        "normal_log",
        "-2 log(1 + f) / f",
        lambda f: -2 * mp.log1p(f) / f,
        lambda f: f / mp.log1p(f) / 2,
        Shape(18, ROOT_LOW, ROOT_HIGH),
        Shape(7, ROOT_LOW, ROOT_HIGH),
    ),
    Fit(
        "normal_sin",
        "sin(pi t) / t, in t^2",
        of_square(lambda t: mp.sinpi(t) / t),
        of_square(lambda t: t / mp.sinpi(t)),
        Shape(8, 0, 0.25),
        Shape(4, 0, 0.25),
    ),
    Fit(
        "normal_cos",
        "cos(pi t), in t^2",
        of_square(mp.cospi),
        one,
        Shape(8, 0, 0.25),
        Shape(5, 0, 0.25),
    ),
]

PREAMBLE = """\
/* Printed by tools/fit_polynomials.py. An error is that which the fit adds to the function's
 * result, in units of eps / 2. */
#ifndef SN_IR_MATH_COEFFICIENTS_H
#define SN_IR_MATH_COEFFICIENTS_H

#include "ir/math/polynomial.h"
"""


def literal(value: Real) -> str:
    mantissa, exponent = float(value).hex().split("p")
    return f"{mantissa.rstrip('0').rstrip('.')}p{exponent}"


def print_fit(fit: Fit) -> None:
    print(f"/* {fit.meaning} */\nstatic const SnFit sn_fit_{fit.name} = {{")
    for member, shape, bits in (("f64", fit.double, DOUBLE), ("f32", fit.single, SINGLE)):
        if shape:
            centre, coefficients, error = solve(fit, shape, bits)
            piece = f".low = {shape.low}, .high = {shape.high}, .centre = {literal(centre)}, "
            print(f"/* Error {float(error):.2g}. */")
            print(f".{member} = {{{piece if fit.centred else ''}.count = {shape.count},")
            print(f".coefficients = {{{', '.join(map(literal, coefficients))}}}}},")
    print("};\n")


if __name__ == "__main__":
    print(PREAMBLE)
    for each_fit in FITS:
        print_fit(each_fit)
    print("#endif")
