"""The functions whose errors are measured, and operands that are hard for them."""

import math
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

SPECIAL = (0.0, -0.0, 1, -1, 0.5, 2, -2, 3, 10, math.inf, -math.inf, math.nan)
SPANS = (1, 2, 7, 30, 110, 760, 1e5)


@dataclass(frozen=True)
class Format:
    name: str
    code: str  # as `array` names it
    digits: int
    least_exponent: int  # of a normal number
    greatest_exponent: int

    def round(self, x: float) -> float:
        return float(array(self.code, [x])[0])

    def is_subnormal(self, x: float) -> bool:
        return 0 < abs(x) < 2.0**self.least_exponent


FORMATS = (Format("double", "d", 53, -1022, 1023), Format("single", "f", 24, -126, 127))


def any_number(random: Random, form: Format) -> float:
    centred = random.uniform(-1, 1)
    small = math.ldexp(centred, -random.randrange(50))
    match random.randrange(16):
        case 0:
            return random.choice(SPECIAL)
        case 1 | 2:
            exponent = random.randint(form.least_exponent - form.digits, form.greatest_exponent)
            return math.ldexp(centred, exponent)
        case 3 | 4:
            return 1 + small
        case 5 | 6:
            return random.randint(-(10**4), 10**4) * math.pi / 2 + small
        case 7:
            return small
        case _:
            return centred * random.choice(SPANS)


Operands = tuple[float, ...]
Sampler = Callable[[Random, Format], Operands]


def within(least: float = -math.inf, greatest: float = math.inf) -> Sampler:
    """Outside its real domain, a function would turn the whole array complex."""

    def sample(random: Random, form: Format) -> Operands:
        while True:
            x = form.round(any_number(random, form))
            if not (x < least or x > greatest):
                return (x,)

    return sample


def two_numbers(random: Random, form: Format) -> Operands:
    """Without NaN and -0, for which MATLAB departs from C."""
    while True:
        x, y = (form.round(any_number(random, form)) + 0.0 for _ in range(2))
        if not (math.isnan(x) or math.isnan(y)):
            return x, y


def base_and_exponent(random: Random, form: Format) -> Operands:
    """Some exponents are small and whole, and some reach up to overflow or underflow."""
    base, exponent = two_numbers(random, form)
    if random.randrange(4) == 0:
        exponent = float(random.randint(-34, 34))
    elif random.randrange(2) and abs(base) not in (0, 1, math.inf):
        reach = form.greatest_exponent + form.digits
        exponent = form.round(random.uniform(-reach, reach) / math.log2(abs(base)))
    is_real = math.isfinite(base) and exponent.is_integer()
    return (base if is_real else abs(base)), exponent


SAMPLERS: dict[str, Sampler] = {
    "exp": within(),
    "log": within(0),
    "sin": within(),
    "cos": within(),
    "erf": within(),
    "erfc": within(),
    "tanh": within(),
    "power": base_and_exponent,
    "hypot": two_numbers,
    "expm1": within(),
    "log1p": within(-1),
    "log2": within(0),
    "log10": within(0),
    "tan": within(),
    "asin": within(-1, 1),
    "acos": within(-1, 1),
    "atan": within(),
    "atan2": two_numbers,
    "sinh": within(),
    "cosh": within(),
    "asinh": within(),
    "acosh": within(1),
    "atanh": within(-1, 1),
}


def draw_operands(function: str, form: Format, count: int) -> list[Operands]:
    random = Random(function)
    return [SAMPLERS[function](random, form) for _ in range(count)]
