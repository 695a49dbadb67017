"""Statements without control flow: definitions, writes in place, stencils and whole-array work."""

from collections.abc import Callable

from tests.differential.expressions import (
    EXTREMES,
    REAL_FUNCTIONS,
    WHOLE,
    companion,
    convert,
    expression,
    named,
    positions,
    scalar,
)
from tests.differential.program import Code
from tests.differential.writer import (
    DOUBLE,
    LOGICAL,
    SCALAR,
    SINGLE,
    Choices,
    Kind,
    Shape,
    Variable,
    Writer,
    count_of,
    subscripts,
    with_extent,
)

statement: Choices[Callable[[Writer], None]] = Choices()


def value(w: Writer, shape: Shape, kind: Kind) -> Code:
    return expression(w, shape, kind, w.pick(1, 2, 2, 3))


def any_variable(w: Writer, suits: Callable[[Kind], bool] = lambda kind: True) -> Variable:
    """Recent ones are more likely. `suits` must accept doubles."""
    known = [variable for variable in w.variables if suits(variable.kind)]
    return w.pick_or_none(known + known[-3:]) or named(w, w.shape(), DOUBLE)


def numeric_variable(w: Writer) -> Variable:
    return any_variable(w, lambda kind: kind.is_numeric)


def real_variable(w: Writer) -> Variable:
    return any_variable(w, lambda kind: kind.is_numeric and not kind.may_be_complex)


def float_variable(w: Writer) -> Variable:
    return any_variable(w, lambda kind: kind in (DOUBLE, SINGLE))


def element(w: Writer, kind: Kind) -> Code:
    return convert(w, scalar(w), DOUBLE, kind)


def observe(w: Writer, name: str) -> None:
    """Loops and large programs mostly print a sample, because printing takes the most time."""
    if w.in_loop or (w.elements > 20000 and w.chance(0.6)):
        step = 1 + w.elements // (3 if w.in_loop else 3000)
        name = f"{name}([1:{step}:end, max(end, 1):end])"
    w.emit(f"show({name});")


@statement(14)
def define(w: Writer) -> None:
    shape, kind = (SCALAR if w.chance(0.15) else w.shape()), w.kind()
    w.define(shape, kind, value(w, shape, kind))


@statement(10)
def update(w: Writer) -> None:
    x = numeric_variable(w)
    template = w.pick("{0} = $0;", "{0} = {0} + $0;", "{0} = 0.5 * {0} + $0 / 8;")
    kind = companion(w, x.kind) if template.count("{0}") > 1 else x.kind
    w.emit(template.format(x.name), value(w, x.shape, kind))


@statement(3)
def alias(w: Writer) -> None:
    x = any_variable(w)
    other = named(w, x.shape, x.kind)
    if other.kind == x.kind and w.chance(0.5):
        w.emit(f"held = {x.name}; {x.name} = {other.name}; {other.name} = held;")
    else:
        w.define(x.shape, x.kind, Code(x.name))


@statement(2)
def plant_extreme(w: Writer) -> None:
    x = numeric_variable(w)
    where = w.pick("5:97:end", "max(end, 1):end", "1:min(end, 1)", "2:3:end")
    planted = w.pick(*EXTREMES, *EXTREMES[:3], "-1", *["2i"] * 4 * x.kind.may_be_complex)
    w.emit(f"{x.name}({where}) = {planted};")


@statement(5)
def assign_slice(w: Writer) -> None:
    x = any_variable(w)
    source, dim = named(w, x.shape, x.kind), w.random.randrange(len(x.shape))
    spans = w.pick(
        ("2:end", "1:end-1"),
        ("1:end-1", "2:end"),
        (":", "end:-1:1"),
        ("2:2:end", "1:2:end-1"),
        ("1:min(end, 1)", "max(end, 1):end"),
    )
    target, read = (subscripts(x.shape, dim, span) for span in spans)
    whole = Code(f"{source.name}({read})")
    if x.kind.is_numeric and w.chance(0.5):
        whole = Code(f"{x.name}({target}) - $0 * $1", whole, scalar(w))
    w.emit(f"{x.name}({target}) = $0;", whole if w.chance(0.8) else element(w, x.kind))


@statement(1)
def assign_all(w: Writer) -> None:
    x = any_variable(w)
    w.emit(f"{x.name}(:) = $0;", value(w, x.shape, x.kind))


@statement(2)
def scatter(w: Writer) -> None:
    x = any_variable(w)
    where = positions(w, x.shape, f"numel({x.name})", 1)
    w.emit(f"{x.name}($0) = $1;", where, value(w, w.pick(x.shape, SCALAR), x.kind))


def neighbours(x: Variable, dim: int, spelling: str) -> list[str]:
    """The values before and after each element along `dim`."""

    def along(span: str) -> str:
        return f"{x.name}({subscripts(x.shape, dim, span)})"

    first, last = "1:min(end, 1)", "max(end, 1):end"
    if spelling == "circshift":
        return [f"circshift({x.name}, {shift}, {dim + 1})" for shift in (1, -1)]
    if spelling == "wrapped":
        return [along(f"[{last}, 1:end-1]"), along(f"[2:end, {first}]")]
    if spelling == "clamped":
        return [along(f"[{first}, 1:end-1]"), along(f"[2:end, {last}]")]
    return [
        f"cat({dim + 1}, 0 * {along(first)}, {along('1:end-1')})",
        f"cat({dim + 1}, {along('2:end')}, {along(last)})",
    ]


def long_dims(shape: Shape) -> list[int]:
    return [dim for dim, extent in enumerate(shape) if extent != "1"] or [0]


@statement(3)
def stencil_on_whole(w: Writer) -> None:
    x = numeric_variable(w)
    spelling = w.pick("circshift", "wrapped", "clamped", "concatenated")
    terms = [term for dim in long_dims(x.shape) for term in neighbours(x, dim, spelling)]
    target = x if w.chance(0.7) else named(w, x.shape, x.kind)
    if target.kind == x.kind:
        w.emit(f"{target.name} = 0.3 * {target.name} + 0.11 * ({' + '.join(terms)});")


@statement(4)
def stencil_on_interior(w: Writer) -> None:
    x = numeric_variable(w)
    source = x if w.chance(0.6) else named(w, x.shape, x.kind)
    dims, reach = [dim for dim in long_dims(x.shape) if w.chance(0.85)] or [0], w.pick(1, 1, 1, 2)
    by_vector = w.chance(0.3)
    if by_vector:
        w.emit(" ".join(f"i{dim} = {1 + reach}:{x.shape[dim]}-{reach};" for dim in dims))

    def shifted(moved: int = 0, offset: int = 0) -> str:
        def span(dim: int) -> str:
            shift = offset if dim == moved else 0
            return f"i{dim}{shift:+}" if by_vector else f"{1 + reach + shift}:end-{reach - shift}"

        return ", ".join(span(dim) if dim in dims else ":" for dim in range(len(x.shape)))

    terms = [f"{source.name}({shifted(dim, offset)})" for dim in dims for offset in (-reach, 1)]
    total = Code(f"0.3 * {x.name}({shifted()}) + 0.11 * ({' + '.join(terms)})")
    if w.chance(0.3):
        total = Code(
            f"$0 - {named(w, x.shape, x.kind).name}({shifted()}) * $1 / 64", total, scalar(w)
        )
    w.emit(f"{x.name}({shifted()}) = $0;", total)


@statement(3)
def with_positions(w: Writer) -> None:
    x = real_variable(w)
    dim = w.pick(*long_dims(x.shape))
    function = w.pick(
        "min($0, [], {})", "max($0, [], {})", "sort($0, {})", "sort($0, {}, 'descend')"
    )
    shape = x.shape if "sort" in function else with_extent(x.shape, dim, "1")
    values, places = w.new_name(), w.new_name()
    call = f"[{values}, {places}] = {function.format(dim + 1)}; {values} = {values} + 0;"
    w.emit(call, value(w, x.shape, x.kind))
    w.variables += [Variable(values, shape, x.kind), Variable(places, shape, DOUBLE)]


@statement(2)
def all_pairs(w: Writer) -> None:
    x, points, gaps = float_variable(w), w.new_name(), w.new_name()
    w.emit(f"{points} = reshape({x.name}(1:min(end, {w.pick(9, 130, 501)})), [], 1);")
    w.emit(f"{gaps} = {points} - {points}';")
    for _ in range(w.pick(1, 2, 3)):
        dim, result = w.pick(1, 2), w.new_name()
        work = w.pick(
            f"{result} = sum({WHOLE.format(f'{gaps} ./ ({gaps} .^ 2 + 0.1)')}, {dim});",
            f"{result} = sum(abs({gaps}) < 1, {dim});",
            f"[~, {result}] = min(abs({gaps} - 1), [], {dim});",
        )
        w.emit(work)
        observe(w, result)


@statement(4)
def data_dependent_size(w: Writer) -> None:
    x, result = any_variable(w), w.new_name()
    work = w.pick(
        f"{result} = {x.name}($0);",
        f"{result} = find($0);",
        f"{result} = find($0, 3, '{w.pick('first', 'last')}');",
        f"[~, {result}] = find($0);",
        f"{result} = nnz($0);",
        f"{result} = {x.name}(find($0)) + 1;",
        f"{result} = max(real(+{x.name}($0))) + 0;",
        f"{result} = {x.name}(:); {result}($0) = [];",
    )
    w.emit(work, value(w, x.shape, LOGICAL))
    observe(w, result)


def moved(w: Writer, x: Variable, depth: int) -> Code:
    """The shape of `x`, made only of views, fills and concatenations."""
    dim = w.random.randrange(len(x.shape))
    source, extents = named(w, x.shape, x.kind).name, ", ".join(x.shape)

    def along(span: str) -> str:
        return f"{source}({subscripts(x.shape, dim, span)})"

    if depth > 0:
        template = w.pick(f"flip($0, {dim + 1})", f"reshape($0, {extents})", "permute($0, [1 2 3])")
        return Code(template, moved(w, x, depth - 1))
    cut = w.pick("min(end, 1)", "floor(end / 2)", "min(end, 40)")
    pieces = w.pick(
        [along(f"{cut}+1:end"), along(f"{cut}:-1:1")],
        [along("2:2:end"), along("1:2:end")],
        [along("3:3:end"), along("1:3:end"), along("2:3:end")],
        [f"repmat({along('1:min(end, 1)')}, {subscripts(x.shape, dim, x.shape[dim], '1')})"],
        [along("2:end"), f"ones(size({along('1:min(end, 1)')}), 'like', {source})"],
    )
    return Code(f"cat({dim + 1}, {', '.join(pieces)})")


@statement(4)
def stored_copy(w: Writer) -> None:
    x, result = numeric_variable(w), w.new_name()
    templates = ["$0", "[$0; $1]", "[$0, $1, $0]", "cat(3, $0, $1)", "[[$0; $1], [$1; $0]]"]
    templates += ["permute([$0, $1], [2 1 3])", "[reshape($0, [], 1); reshape($1, [], 1)]"]
    parts = (moved(w, x, w.pick(0, 0, 1, 2)) for _ in range(2))
    w.emit(f"{w.pick('tic; ', '')}{result} = {w.pick(*templates)}; tic;", *parts)
    if w.chance(0.5):
        w.emit(f"{x.name}(:) = {x.name}(end:-1:1);")
    observe(w, result)


@statement(1)
def accumulate(w: Writer) -> None:
    shape, bins = (count_of(w.shape()), "1"), w.pick("3", "m")
    template = f"(accumarray($0, {WHOLE.format('$1')}, [{bins}, 1]) + 0)"
    parts = positions(w, shape, bins, 1), value(w, shape, DOUBLE)
    w.define((bins, "1"), DOUBLE, Code(template, *parts))


@statement(5)
def rounded_work(w: Writer) -> None:
    """Results that depend on an order or a device, each with the scale of its rounding errors."""
    if w.in_loop:
        return
    x = float_variable(w)
    dim = w.pick(*long_dims(x.shape)) + 1
    function = f"{w.pick(*REAL_FUNCTIONS)}(t)"
    result, scale = w.pick(
        (f"sum(t, {dim})", f"sum(abs(t), {dim})"),
        ("sum(t(:) .^ 2) + mean(t(:))", "sum(t(:) .^ 2) + mean(abs(t(:)))"),
        (f"t - mean(t, {dim})", f"abs(t) + mean(abs(t), {dim})"),
        (f"cumsum(t, {dim})", f"cumsum(abs(t), {dim})"),
        (f"std(t, 0, {dim})", f"sqrt(sum(t .^ 2, {dim}))"),
        ("norm(t(:))", "norm(t(:))"),
        ("t(:, :) * t(1:min(end, 3), :)'", "abs(t(:, :)) * abs(t(1:min(end, 3), :))'"),
        (function, f"abs({function}) / 50"),
    )
    w.emit(f"t = $0; near({result}, {scale});", value(w, x.shape, x.kind))


@statement(2)
def define_handle(w: Writer) -> None:
    x, name = numeric_variable(w), w.new_name("f")
    template = w.pick("a .* $0 - a", "(a + $0) / 2", "circshift(a, 1) - $0")
    w.emit(f"{name} = @(a) {template};", expression(w, x.shape, x.kind, 1))
    w.handles.append(Variable(name, x.shape, x.kind))


@statement(4)
def look(w: Writer) -> None:
    observe(w, any_variable(w).name)


def risk_an_error(w: Writer) -> None:
    """Most of these fail only for some values, which a lazy run sees late."""
    x, result = float_variable(w), w.new_name()
    last = f"((1:numel({x.name})) == numel({x.name}))"
    template = w.pick(
        f"{result} = {x.name}((1:end) + {last});",
        f"{result} = 2 * {x.name}((1:end) - {last} / 2);",
        f"{result} = {x.name}(1 + ($0 < 40) - 2 * ($0 > 150));",
        f"{result} = erf(sqrt($0 + 5)) > 2;",
        f"{result} = ~($0 ./ $0);",
        f"{result} = mod(sqrt($0), 2);",
        f"{result} = {x.name}(:) + ones(numel({x.name}) + 2, 1);",
        f"{result} = int8($0) + int16(1);",
        f"{x.name}($0 > 1) = [1 2 3];",
        f"{x.name}((1:end) - numel({x.name}) * {last}) = 5;",
        "assert(~any($0 > 5, 'all'), 'too large');",
    )
    w.emit(template, expression(w, x.shape, x.kind, 1))
