"""Expressions of a given shape and kind, whose bits the contract fixes.

Sums and products may choose their order, so here their operands are small whole numbers, for which
every order gives the same result. That lets them feed comparisons and subscripts.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tests.differential.program import Code
from tests.differential.writer import (
    CHAR,
    DOUBLE,
    LOGICAL,
    SCALAR,
    Choices,
    Kind,
    Shape,
    Variable,
    Writer,
    count_of,
    subscripts,
    with_extent,
)

CONSTANTS = ("1", "2", "3", "0.5", "0.1", "0.25", "(-1)", "(-2.5)", "7", "100", "pi", "0")
EXTREMES = ("NaN", "Inf", "(-Inf)", "(-0)", "1e308", "1e-310", "1e-40", "3e9", "(2^53)", "(-128.5)")
REAL_FUNCTIONS = (
    "sin",
    "cos",
    "tan",
    "exp",
    "expm1",
    "atan",
    "tanh",
    "sinh",
    "asinh",
    "erf",
    "erfc",
)
PARTIAL_FUNCTIONS = ("log", "log2", "log10", "log1p", "asin", "acos", "acosh", "atanh")

# Whole numbers so small that even a single holds their sums, and the sums of their products.
WHOLE = "max(min(round({}), 4), -4)"
WHOLE_OR_NAN = "mod(round({}), 5)"


@dataclass(frozen=True)
class Want:
    shape: Shape
    kind: Kind
    depth: int


# A form gives None if it cannot make what is wanted.
form: Choices[Callable[[Writer, Want], Code | None]] = Choices()


def expression(w: Writer, shape: Shape, kind: Kind, depth: int) -> Code:
    if depth <= 0 or w.chance(0.1):
        return leaf(w, shape, kind)
    while (code := form.draw(w)(w, Want(shape, kind, depth - 1))) is None:
        pass
    return code


def part(w: Writer, want: Want, shape: Shape | None = None, kind: Kind | None = None) -> Code:
    return expression(w, shape or want.shape, kind or want.kind, want.depth)


def named(w: Writer, shape: Shape, kind: Kind, depth: int = 1) -> Variable:
    """A variable, since only those can be indexed."""
    known = w.pick_or_none([variable for variable in w.variables if variable.fits(shape, kind)])
    if known and w.chance(0.85):
        return known
    return w.define(shape, kind, expression(w, shape, kind, depth))


def convert(w: Writer, value: Code, source: Kind, kind: Kind) -> Code:
    if source.may_be_complex and not kind.may_be_complex:
        value, source = Code(w.pick("real($0)", "imag($0)"), value), source.real
    if source.name == kind.name:
        return value
    if kind == LOGICAL:
        return Code(f"($0 > {w.pick('0', '0.5', '2')})", value)
    if kind == CHAR:
        return Code("char(65 + mod(double(int16(+$0)), 26))", value)
    return Code(f"{kind.name}($0)", value)


def ramp(shape: Shape) -> str:
    if len(shape) == 2 and "1" in shape:
        return f"(1:{count_of(shape)})" + ("'" if shape[0] != "1" else "")
    return f"reshape(1:{count_of(shape)}, {', '.join(shape)})"


def fresh_data(w: Writer, shape: Shape) -> Code:
    steps, extents = ramp(shape), ", ".join(shape)
    normal = "rand" if w.same_on_every_device else "randn"
    return Code(
        w.pick(
            f"(mod({steps} * 37, 101) / 8 - 6)",
            f"(mod({steps} * 0.618, 1) * 300 - 100)",
            f"({steps} / 7)",
            f"rand({extents})",
            f"(4 * {normal}({extents}) - 1)",
            f"double(rand({extents}, 'single'))",
            f"randi(9, {extents})",
            f"({w.pick(*CONSTANTS)} * ones({extents}))",
            f"(1 ./ (mod({steps}, 23) - 11))",
        )
    )


def scalar(w: Writer) -> Code:
    if w.scalars and w.chance(0.5):
        return Code(w.pick(*w.scalars))
    return Code(w.pick(*(EXTREMES if w.chance(0.04) else CONSTANTS)))


def leaf(w: Writer, shape: Shape, kind: Kind) -> Code:
    same_shape = [variable for variable in w.variables if variable.shape == shape]
    fitting = [variable for variable in same_shape if variable.fits(shape, kind)]
    known = w.pick_or_none(fitting if fitting and w.chance(0.85) else same_shape)
    if known and w.chance(0.9):
        return convert(w, Code(known.name), known.kind, kind)
    return convert(w, scalar(w) if shape == SCALAR else fresh_data(w, shape), DOUBLE, kind)


def split_shape(w: Writer, shape: Shape) -> tuple[Shape, Shape]:
    """Two shapes that expand to `shape`."""
    dim = w.random.randrange(len(shape))
    flat, line = with_extent(shape, dim, "1"), with_extent(SCALAR, dim, shape[dim])
    return w.pick(*[(shape, shape)] * 4, *[(shape, SCALAR)] * 3, (shape, flat), (line, flat))


def operands(w: Writer, want: Want, kind: Kind, other: Kind) -> list[Code]:
    first, second = split_shape(w, want.shape)
    pair = [
        part(w, want, first, kind),
        scalar(w) if second == SCALAR else part(w, want, second, other),
    ]
    w.random.shuffle(pair)
    return pair


def companion(w: Writer, kind: Kind) -> Kind:
    """A kind that gives `kind` in arithmetic with it."""
    return w.pick(kind, kind, kind, kind.real, DOUBLE, w.pick(LOGICAL, DOUBLE, CHAR))


def real_kind(w: Writer) -> Kind:
    return w.kind().real


@form(30)
def arithmetic(w: Writer, want: Want) -> Code | None:
    if not want.kind.is_numeric:
        return None
    operator = w.pick("+", "+", "-", "-", ".*", ".*", "./")
    return Code(f"($0 {operator} $1)", *operands(w, want, want.kind, companion(w, want.kind)))


@form(5)
def real_binary(w: Writer, want: Want) -> Code | None:
    if not want.kind.is_numeric:
        return None
    names = ["min", "max", "mod", "rem"]
    if want.kind.is_float and not w.same_on_every_device:
        names += ["atan2", "hypot"]
    return Code(f"{w.pick(*names)}($0, $1)", *operands(w, want, want.kind.real, want.kind.real))


@form(8)
def unary(w: Writer, want: Want) -> Code | None:
    if not want.kind.is_numeric:
        return None
    if want.kind.may_be_complex:
        return Code(w.pick("(-$0)", "conj($0)", "($0 .^ 2)", "round($0)"), part(w, want))
    templates = ["(-$0)", "abs($0)", "sign($0)", "floor($0)", "round($0)", "fix($0)", "($0 .^ 2)"]
    if want.kind.is_float:
        templates += ["ceil($0)", "sqrt(abs($0))", "sqrt($0 .^ 2 + 1)", "sqrt(max($0, 0))"]
    elif want.kind.name.startswith("u"):
        templates += ["bitand($0, 85)", "bitxor($0, 99)", "bitshift($0, 3)", "bitshift($0, -2)"]
    return Code(w.pick(*templates), part(w, want))


@form(7)
def elementary(w: Writer, want: Want) -> Code | None:
    if not want.kind.is_float or w.same_on_every_device:
        return None
    if want.kind.may_be_complex:
        name = w.pick(*PARTIAL_FUNCTIONS, "sqrt", "exp", "sin")
        template = w.pick(f"{name}($0)", f"{name}($0)", "($0 .^ 1.5)", "($0 .^ 3)", "exp(1i * $0)")
        return Code(template, part(w, want, kind=w.pick(want.kind, want.kind.real)))
    if w.chance(0.2):
        return Code(w.pick("abs($0)", "angle($0)"), part(w, want, kind=Kind(want.kind.name, True)))
    others = ("log(abs($0))", "(abs($0) .^ 1.8)", "(2 .^ $0)", "($0 .^ -2)")
    return Code(w.pick(*(f"{name}($0)" for name in REAL_FUNCTIONS), *others), part(w, want))


@form(14)
def turn_complex(w: Writer, want: Want) -> Code | None:
    """Or turn back, where the imaginary parts cancel."""
    if not want.kind.may_be_complex:
        return None
    first, second = (part(w, want, kind=want.kind.real) for _ in range(2))
    if w.chance(0.5):
        return Code(w.pick("sqrt($0)", "sqrt($0 + 6)", "(($0 + 2i) - 2i)", "complex($0)"), first)
    return Code(w.pick("complex($0, $1)", "($0 + 1i * $1)", "($0 + 1i * ($1 > 50))"), first, second)


@form(5)
def conversion(w: Writer, want: Want) -> Code:
    source = w.any_kind()
    return convert(w, part(w, want, kind=source), source, want.kind)


@form(25)
def condition(w: Writer, want: Want) -> Code | None:
    if want.kind != LOGICAL:
        return None
    if w.chance(0.3):
        template = w.pick("($0 & $1)", "($0 | $1)", "xor($0, $1)", "($0 & ~$1)")
        return Code(template, part(w, want), part(w, want, split_shape(w, want.shape)[1]))
    if w.chance(0.15):
        return Code(w.pick("isnan($0)", "isinf($0)", "isfinite($0)"), part(w, want, kind=w.kind()))
    if w.chance(0.15) and not w.same_on_every_device:
        return Code("(abs($0) <= 2)", part(w, want, kind=Kind("double", True)))
    operator = w.pick("<", "<=", ">", ">=", "==", "~=")
    return Code(f"($0 {operator} $1)", *operands(w, want, w.kind(), real_kind(w)))


@form(5)
def rearrangement(w: Writer, want: Want) -> Code:
    shape, dim = want.shape, w.random.randrange(len(want.shape))
    choice = w.random.randrange(5)
    if choice == 0 and len(shape) == 2:
        return Code(w.pick("($0')", "($0.')"), part(w, want, shape[::-1]))
    if choice <= 1 and len(shape) == 3:
        return Code("permute($0, [2 3 1])", part(w, want, (shape[2], shape[0], shape[1])))
    if choice == 2:
        return Code(
            f"reshape($0, {', '.join(shape)})",
            part(w, want, with_extent(shape[::-1], 0, shape[-1])),
        )
    if choice == 3:
        copies = subscripts(shape, dim, shape[dim], "1")
        return Code(f"repmat($0, {copies})", part(w, want, with_extent(shape, dim, "1")))
    shift = w.pick("1", "-1", "2", "-7", *w.scalars[:1])
    template = w.pick(f"circshift($0, {shift}, {dim + 1})", f"flip($0, {dim + 1})")
    return Code(template, part(w, want))


@form(7)
def slice_of(w: Writer, want: Want) -> Code:
    dim = w.random.randrange(len(want.shape))
    extent = want.shape[dim]
    whole, subscript = w.pick(
        (extent, ":"),
        (extent, "end:-1:1"),
        (extent, "[2:end, 1:min(end, 1)]"),
        (extent, "[1:min(end, 1), 1:end-1]"),
        (extent, f"min((1:{extent}) + 1, {extent})"),
        (f"({extent}+2)", w.pick("1:end-2", "2:end-1", "3:end")),
        (f"(2*{extent})", w.pick("1:2:end", "end:-2:1")),
    )
    if extent == "1" and w.chance(0.8):
        whole, subscript = w.spare_extent(want.shape), w.pick("1", "end", "ceil(end / 2)")
    source = named(w, with_extent(want.shape, dim, whole), want.kind, want.depth)
    return Code(f"{source.name}({subscripts(want.shape, dim, subscript)})")


def positions(w: Writer, shape: Shape, limit: str, depth: int) -> Code:
    """Valid subscripts up to `limit`, with repeats."""
    if w.chance(0.5):
        return Code(f"(1 + mod({ramp(shape)} * {w.pick(3, 7, 1001)}, {limit}))")
    return Code(f"(1 + mod(double(int16(9 * $0)), {limit}))", expression(w, shape, DOUBLE, depth))


def neighbours(w: Writer, extent: str) -> Code:
    """An index vector that is made of a few ranges."""
    places, shift = f"(1:{extent})", w.pick(1, 2, 5, -1, -3)
    templates = [
        f"(1 + mod({places} + {shift}, {extent}))",
        f"min(max({places} + {shift}, 1), {extent})",
        f"circshift({places}', {shift})",
        f"[min(2, {extent}):{extent}, ones(1, double({extent} > 1))]",
    ]
    return Code(w.pick(*templates))


@form(3)
def gather(w: Writer, want: Want) -> Code:
    if w.chance(0.5):
        table = named(w, w.shape(), want.kind, want.depth)
        subscript = positions(w, want.shape, f"numel({table.name})", want.depth)
        return Code(f"reshape({table.name}($0), {', '.join(want.shape)})", subscript)
    source, dim = named(w, want.shape, want.kind, want.depth), w.random.randrange(len(want.shape))
    subscript = positions(w, (want.shape[dim], "1"), want.shape[dim], want.depth)
    if w.chance(0.5):
        subscript = neighbours(w, want.shape[dim])
    return Code(f"{source.name}({subscripts(want.shape, dim, '$0')})", subscript)


@form(2)
def concatenation(w: Writer, want: Want) -> Code:
    shape, dim = want.shape, w.random.randrange(len(want.shape))
    source = named(w, shape, want.kind, want.depth).name
    if want.kind.is_numeric and w.chance(0.4):
        edge = part(w, want, with_extent(shape, dim, "1"))
        return Code(f"diff(cat({dim + 1}, $0, {source}), 1, {dim + 1})", edge)
    cut = w.pick("min(end, 1)", "floor(end / 2)")
    head, tail = (subscripts(shape, dim, span) for span in (f"1:{cut}", f"{cut}+1:end"))
    other = named(w, shape, want.kind, want.depth).name
    template = ("[{}; {}]", "[{}, {}]", "cat(3, {}, {})")[dim]
    return Code(template.format(f"{source}({tail})", f"{other}({head})"))


def order_free(w: Writer, kind: Kind) -> str:
    """A template for the operand of a sum. Without negative integers, saturation has no order."""
    if kind.is_integer:
        return "abs($0)"
    return w.pick(WHOLE, WHOLE, WHOLE_OR_NAN).format("$0")


@form(9)
def reduction(w: Writer, want: Want) -> Code | None:
    free_dims = [dim for dim, extent in enumerate((*want.shape, "1")[:3]) if extent == "1"]
    if not free_dims or want.kind == CHAR:
        return None
    dim = w.pick(*free_dims)
    shape, along = with_extent(want.shape, dim, w.spare_extent(want.shape)), str(dim + 1)
    if want.shape == SCALAR and w.chance(0.5):
        shape, along = w.shape(), "'all'"
    if want.kind == LOGICAL:
        return Code(f"{w.pick('any', 'all')}($0, {along})", part(w, want, shape))
    if want.kind == DOUBLE and w.chance(0.2):
        return Code(f"sum($0, {along})", part(w, want, shape, LOGICAL))
    operand = order_free(w, want.kind)
    templates = [f"sum({operand}, {along})", f"max($0, [], {along})", f"min($0, [], {along})"]
    if want.kind.is_float:
        templates += [f"mean({operand}, {along})", f"prod(1 - 2 * ($0 > 1), {along})"]
    # Adding 0 hides the sign of a zero, which depends on the order.
    return Code(f"({w.pick(*templates)} + 0)", part(w, want, shape, want.kind.real))


@form(2)
def scan_or_sort(w: Writer, want: Want) -> Code | None:
    if not want.kind.is_numeric:
        return None
    dim = w.random.randrange(len(want.shape)) + 1
    template = w.pick(
        f"(cumsum({order_free(w, want.kind)}, {dim}) + 0)",
        f"(cummax($0, {dim}) + 0)",
        f"sort($0, {dim})",
        f"sort($0, {dim}, 'descend')",
    )
    return Code(template, part(w, want, kind=want.kind.real))


@form(3)
def product(w: Writer, want: Want) -> Code | None:
    if not want.kind.is_float or len(want.shape) > 2:
        return None
    (rows, columns), inner = want.shape, w.spare_extent(want.shape)
    want = replace(want, kind=want.kind.real)
    left, right = WHOLE.format("$0"), WHOLE.format("$1")
    if w.chance(0.25):
        taps = w.pick("[0 1 0; 1 -4 1; 0 1 0]", "[1 2 -1]", "[1; -1]", "[1 2; 3 4] / 4", "magic(5)")
        return Code(f"(conv2({left}, {taps}, 'same') + 0)", part(w, want))
    left_shape, right_shape = (rows, inner), (inner, columns)
    if rows == columns and w.chance(0.5):
        factor = WHOLE.format(named(w, right_shape, want.kind).name)
        return Code(f"({factor}' * {factor})")
    if w.chance(0.3):
        left, left_shape = left + "'", left_shape[::-1]
    if w.chance(0.3):
        right, right_shape = right + "'", right_shape[::-1]
    return Code(f"({left} * {right})", part(w, want, left_shape), part(w, want, right_shape))


@form(1)
def table(w: Writer, want: Want) -> Code | None:
    if not want.kind.is_float:
        return None
    points = "[-9 -2 -0.5 0 1 3 7]"
    templates = [
        f"interp1({points}, [3 1 4 1 5 9 2], $0)",
        f"interp1({points}, [3 1 4 1 5 9 2], $0, 'pchip')",
        f"interp1({points}, [3 1 4 1 5 9 2], $0, 'nearest', 0)",
        f"interp2({points}, {points}, magic(7), $0, 0.25, 'linear', -1)",
        f"cast(discretize($0, {points}), '{want.kind.real.name}')",
    ]
    return Code(w.pick(*templates), part(w, want, kind=want.kind.real))


@form(4)
def call(w: Writer, want: Want) -> Code | None:
    handle = w.pick_or_none([handle for handle in w.handles if handle.fits(want.shape, want.kind)])
    if handle:
        return Code(f"{handle.name}($0)", part(w, want, kind=handle.kind))
    if w.chance(0.2):
        templates = [
            "relay($0, 1)",
            "feval(@(a) a, $0)",
            "exchange($0)",
            "getfield(struct('v', $0), 'v')",
        ]
        return Code(w.pick(*templates), part(w, want, kind=want.kind.real))
    if not want.kind.is_numeric or w.chance(0.6):
        return None
    if w.chance(0.5):
        return Code("stamp($0)", part(w, want))
    return Code("blend($0, $1)", part(w, want), part(w, want))
