"""Work on selections by one mask, which is then reduced or assigned under that mask."""

from tests.differential.expressions import PARTIAL_FUNCTIONS, WHOLE, named, scalar
from tests.differential.program import Code
from tests.differential.statements import element, numeric_variable, real_variable, statement, value
from tests.differential.writer import (
    DOUBLE,
    LOGICAL,
    SCALAR,
    Variable,
    Writer,
    subscripts,
    with_extent,
)

ARITHMETIC = ("($0 + $1)", "($0 - $1)", "($0 .* $1)", "($0 ./ $1)", "max($0, $1)", "min($0, $1)")
UNARY = ("(-$0)", "abs($0)", "round($0)", "($0 .^ 2)", "(2 * $0)", "($0 / 3)", "flip($0)")


def unary_templates(w: Writer, x: Variable) -> list[str]:
    templates = [*UNARY, f"{x.kind.name}($0 > 1)", f"{x.kind.name}(~($0 < 2) | false)"]
    if not x.kind.is_float:
        return templates
    turning = ["sqrt(real($0))"]
    if not w.same_on_every_device:
        turning += ["($0 .^ 1.5)", "((-2) .^ $0)", f"{w.pick(*PARTIAL_FUNCTIONS)}($0)"]
    if x.kind.may_be_complex:
        return [*templates, *turning, "($0 * 1i)", "complex(real($0), 0)"]
    return templates + [f"real(max({template}, 1))" for template in turning]


def work_on_selections(w: Writer, x: Variable, mask: str, depth: int) -> Code:
    if depth == 0 or w.chance(0.15):
        return Code(f"{w.pick(x, named(w, x.shape, x.kind)).name}({mask})")
    first = work_on_selections(w, x, mask, depth - 1)
    if w.chance(0.5):
        return Code(w.pick(*unary_templates(w, x)), first)
    pair = [first, scalar(w) if w.chance(0.4) else work_on_selections(w, x, mask, depth - 1)]
    w.random.shuffle(pair)
    return Code(w.pick(*ARITHMETIC), *pair)


def mask_for(w: Writer, x: Variable) -> str:
    return w.pick(
        *[named(w, x.shape, LOGICAL, 2).name] * 3,
        f"{x.name} > {w.pick(0, 1, 1e30)}",
        f"imag({x.name}) == 0",
    )


def lines_under_mask(w: Writer, x: Variable) -> str:
    dim = w.random.randrange(len(x.shape))
    mask = named(w, with_extent(SCALAR, dim, x.shape[dim]), LOGICAL, 2).name
    return subscripts(x.shape, dim, mask, w.pick(":", ":", "1", "end"))


@statement(3)
def reduce_selection(w: Writer) -> None:
    x = real_variable(w)
    whole = WHOLE.format("double($0)")
    reduction = w.pick(f"sum({whole})", "sum($0 > 1)", "any($0 > 2)", "max($0)", "min($0)")
    selection = work_on_selections(w, x, mask_for(w, x), w.pick(0, 1, 2))
    # The outer sum takes an empty extreme to 0, and the addition makes all zeros alike.
    w.define(SCALAR, DOUBLE, Code(f"(sum(double({reduction})) + 0)", selection))


@statement(8)
def assign_mask(w: Writer) -> None:
    x = numeric_variable(w)
    if w.chance(0.25):
        w.emit(f"{x.name}($0) = $1;", value(w, x.shape, LOGICAL), element(w, x.kind))
        return
    mask = mask_for(w, x) if w.chance(0.6) else lines_under_mask(w, x)
    work = work_on_selections(w, x, mask, w.pick(1, 2, 3))
    w.emit(f"{x.name}({mask}) = $0;", element(w, x.kind) if w.chance(0.2) else work)
