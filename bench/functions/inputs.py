"""The inputs of the timed calls, in MATLAB syntax and in NumPy. Each has about n elements."""

import re
from typing import NamedTuple


class Input(NamedTuple):
    name: str
    code: str
    numpy: str


NAME = re.compile(r"(?<![.\w])\w+")  # but not an attribute, as in A.T

NUMPY_IMPORTS = """
import numpy as np
from scipy import fft, integrate, interpolate, io, linalg, optimize, signal, sparse
from scipy import spatial, special
from scipy.sparse import linalg as solvers
rng = np.random.default_rng(0)
"""

INPUTS = [
    Input("m", "floor(sqrt(n))", "int(n**0.5)"),
    Input("groups", "ceil(n / 10)", "-(-n // 10)"),
    Input("x", "rand(n, 1)", "rng.random(n)"),
    Input("y", "rand(n, 1)", "rng.random(n)"),
    Input("X", "reshape(x, [], 5)", "x.reshape(-1, 5, order='F')"),
    Input("mask", "x > 0.5", "x > 0.5"),
    Input("edges", "linspace(0, 1, 11)", "np.linspace(0, 1, 11)"),
    Input("offsets", "randi(groups, n, 1) - 1", "rng.integers(groups, size=n)"),
    Input("k", "offsets + 1", "offsets + 1.0"),
    Input("j", "2 * randi(groups, n, 1)", "2.0 * rng.integers(1, groups + 1, size=n)"),
    Input("pairs", "[k, j]", "np.column_stack((k, j))"),
    Input("v", "rand(m, 1)", "rng.random(m)"),
    Input("A", "rand(m)", "np.asfortranarray(rng.random((m, m)))"),
    Input("H", "A + A' + 2 * m * eye(m)", "A + A.T + 2 * m * np.eye(m)"),
    Input("knots", "linspace(0, 1, m)", "np.linspace(0, 1, m)"),
    Input("order", "max(floor(n / 5), 3)", "max(n // 5, 3)"),
    Input("rows", "randi(order, n, 1)", "rng.integers(order, size=n)"),
    Input("columns", "randi(order, n, 1)", "rng.integers(order, size=n)"),
    Input(
        "S",
        "sparse(rows, columns, x - 0.5, order, order)",
        "sparse.csc_array((x - 0.5, (rows, columns)), (order, order))",
    ),
    Input("T", "S'", "S.T.tocsc()"),
    Input("p", "randperm(order)", "rng.permutation(order)"),
    Input("u", "rand(order, 1)", "rng.random(order)"),
    Input("B", "repmat([-1 -1 5 -1 -1], order, 1)", "np.tile([-1.0, -1, 5, -1, -1], (order, 1)).T"),
    Input(
        "L",
        "spdiags(B, -2:2, order, order)",
        "sparse.spdiags(B, range(-2, 3), order, order, format='csc')",
    ),
    # The work of eigs depends on the gaps between eigenvalues, so all get the same matrix.
    Input("w", "mod((1:order)' .^ 2 * sqrt(2), 1)", "np.arange(1, order + 1) ** 2 * 2**0.5 % 1"),
    Input("D", "L + spdiags(w .^ 50, 0, order, order)", "L + sparse.diags_array(w**50)"),
    Input("C", "num2cell(x)", "x.astype(object)"),
    Input(
        "line", "char(96 + randi(26, 1, n))", "rng.integers(97, 123, n, 'u1').tobytes().decode()"
    ),
    Input("words", "strsplit(line, 'a')", "line.split('a')"),
    Input("numerals", "sprintf('%g ', x)", "' '.join(map('%g'.__mod__, x))"),
]


def needed_inputs(codes: list[str], language: str) -> list[Input]:
    """Those that the codes name, and those that they are made of."""
    names = set(NAME.findall(" ".join(codes)))
    for item in reversed(INPUTS):
        if item.name in names:
            names.update(NAME.findall(item.numpy if language == "numpy" else item.code))
    return [item for item in INPUTS if item.name in names]
