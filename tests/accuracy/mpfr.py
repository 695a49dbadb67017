"""A function's exact value, from MPFR, and the distance of a number from it."""

import math
from ctypes import CDLL, Structure, byref, c_double, c_int, c_long, c_void_p
from functools import cache

from tests.accuracy.functions import Format, Operands

BITS = 96
TO_NEAREST = 0
MPFR_NAMES = {"power": "pow"}


class Number(Structure):
    _fields_ = (("precision", c_long), ("sign", c_int), ("exponent", c_long), ("limbs", c_void_p))


@cache
def library() -> CDLL:
    mpfr = CDLL("libmpfr.so.6")
    mpfr.mpfr_get_d.restype = c_double
    return mpfr


class Exact:
    """Holds one value of a function at a time."""

    def __init__(self, function: str, form: Format) -> None:
        self.mpfr = library()
        self.function = self.mpfr[f"mpfr_{MPFR_NAMES.get(function, function)}"]
        self.form = form
        self.value, self.difference, *self.operands = (Number() for _ in range(4))
        for number in (self.value, self.difference, *self.operands):
            self.mpfr.mpfr_init2(byref(number), c_long(BITS))
        self.rounded = math.nan

    def evaluate(self, operands: Operands) -> None:
        arguments = [byref(number) for number in self.operands[: len(operands)]]
        for argument, x in zip(arguments, operands, strict=True):
            self.mpfr.mpfr_set_d(argument, c_double(x), TO_NEAREST)
        self.function(byref(self.value), *arguments, TO_NEAREST)
        self.rounded = self.form.round(self.mpfr.mpfr_get_d(byref(self.value), TO_NEAREST))

    def distance(self, x: float) -> float:
        """In units of the last place of the exact value."""
        if not (math.isfinite(self.rounded) and math.isfinite(x)) or x == self.rounded == 0:
            return 0 if repr(x) == repr(self.rounded) else math.inf
        binade = max(self.value.exponent - 1, self.form.least_exponent)
        difference = byref(self.difference)
        self.mpfr.mpfr_sub_d(difference, byref(self.value), c_double(x), TO_NEAREST)
        self.mpfr.mpfr_mul_2si(
            difference, difference, c_long(self.form.digits - 1 - binade), TO_NEAREST
        )
        return float(abs(self.mpfr.mpfr_get_d(difference, TO_NEAREST)))
