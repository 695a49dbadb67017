"""Programs that read, write, grow and shrink arrays through every kind of subscript.

Eager runs index as optimised ones do, so these need other witnesses. Each statement is written
twice: for full arrays, and for twins that are sparse or cells. And Octave runs them too.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tests.differential.program import Code, Program
from tests.differential.writer import Choices, Writer

# The largest extents, and how often each is drawn.
REGIMES = {(4, 4): 4, (12, 9): 4, (1, 60): 1, (300, 1): 2, (70, 60): 2, (1500, 3): 1}
ARRAYS = ("A", "B")
# What turns whole numbers, many of them 0, into each class.
SPARSE_CLASSES = ("$0", "$0", "$0", "($0 > 0)", "($0 * (1 + 2i))")
OTHER_CLASSES = ("single($0)", "int16($0)", "uint8($0)", "char($0 + 70)")


class Twins(Writer):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.is_function = self.same_on_every_device = True
        self.is_sparse = self.chance(0.6)
        self.cast = self.pick(*SPARSE_CLASSES, *() if self.is_sparse else OTHER_CLASSES)
        limits = self.random.choices(list(REGIMES), list(REGIMES.values()))[0]
        self.extents = [str(self.random.randint((limit + 1) // 2, limit)) for limit in limits]
        if not self.is_sparse and self.chance(0.4):
            self.extents.append(self.pick("2", "3"))

    def twice(self, template: str, *parts: Code, result: str) -> None:
        """`#` goes before each variable that has a twin, and `#twin` converts."""
        full = template.replace("#twin", "").replace("#", "")
        twin = template.replace("#twin", "sparse" if self.is_sparse else "num2cell")
        compared = f"twin_{result}" if self.is_sparse else f"unpacked(twin_{result}, {result})"
        self.emit(f"{full}\n{twin.replace('#', 'twin_')}\nagree({compared}, {result});", *parts)


@dataclass(frozen=True)
class Subscript:
    text: str
    count: str


statement: Choices[Callable[[Twins, str], None]] = Choices()


def data(w: Twins, *extents: str) -> Code:
    step, kept = w.random.randint(1, 22), w.pick(0, 3, 8, 8, 23)
    return Code(w.cast, Code(f"pattern([{', '.join(extents)}], {step}, {kept})"))


def subscript(w: Twins, extent: str, may_grow: bool = False) -> Subscript:
    """`extent` is a variable, and at least 1."""
    step, count = w.pick(1, 3, 7, 11, 101), w.pick("2", "5", "40", extent)
    scattered = f"mod((1:{count}) * {step}, {extent}) + 1"
    if w.chance(0.2):
        return Subscript(":", extent)
    if w.chance(0.15):
        mask = w.pick(f"mod((1:{extent}) * {step}, 5) < {w.pick(0, 1, 3, 5)}", "true")
        return Subscript(mask, f"nnz({mask})")
    choices = [
        "1",
        "end",
        "ceil(end / 2)",
        "1:end",
        "2:end",
        "end:-1:1",
        "1:2:end",
        "end:-3:1",
        "[]",
    ]
    choices += [scattered, f"({scattered})'", f"uint32({scattered})", f"sort({scattered})"]
    choices += [
        f"unique({scattered})",
        "[end, 1]",
        "[2:end, 1]",
        "[1, 1]",
        "1:0",
        "min(2, end):end",
    ]
    growing = ["end + 1", "[1, end + 2]", "end:end + 2", "end + 2:-1:1"]
    text = w.pick(*growing if may_grow and w.chance(0.2) else choices)
    return Subscript(text, f"numel({text.replace('end', extent)})")


def subscripts(w: Twins, name: str, may_grow: bool = False) -> list[Subscript]:
    rank = w.pick(1, 2, len(w.extents), len(w.extents))
    extents = [f"e{dim}" for dim in range(rank)]
    w.emit(f"e0 = numel({name});" if rank == 1 else f"[{', '.join(extents)}] = size({name});")
    return [subscript(w, extent, may_grow and rank == len(w.extents)) for extent in extents]


def listed(picks: list[Subscript]) -> str:
    return ", ".join(pick.text for pick in picks)


def refill_if_unfit(w: Twins, name: str) -> None:
    w.twice(
        f"if isempty(#{name}) || numel(#{name}) > 9000, #{name} = #twin($0); end",
        data(w, *w.extents),
        result=name,
    )


@statement(8)
def read(w: Twins, name: str) -> None:
    w.twice(f"#R = #{name}({listed(subscripts(w, name))});", result="R")
    w.emit("dump(R);")


@statement(2)
def read_by_shape(w: Twins, name: str) -> None:
    mask = f"reshape(mod(1:numel({name}), 3) == 1, size({name}))"
    table = f"mod([1 5 9; 2 2 40], numel({name})) + 1"
    w.twice(f"#R = #{name}({w.pick(mask, table, f'find({mask})')});", result="R")
    w.emit("dump(R);")


@statement(10)
def write(w: Twins, name: str) -> None:
    picks = subscripts(w, name, may_grow=True)
    counts = [pick.count for pick in picks] + ["1"] * (len(picks) == 1)
    values = data(w, *counts if w.chance(0.7) else ("1", "1"))
    convert = w.pick("#twin", "#twin", "" if w.is_sparse else "#twin")
    w.twice(f"#{name}({listed(picks)}) = {convert}($0);", values, result=name)


@statement(3)
def write_from_itself(w: Twins, name: str) -> None:
    picks = listed(subscripts(w, name))
    templates = [f"flipud(#{name}({picks}))", f"fliplr(#{name}({picks}))"]
    if w.is_sparse:
        templates += [f"#{name}({picks}) + 1", f"#{name}({picks}) - #{name}({picks})"]
    w.twice(f"#{name}({picks}) = {w.pick(*templates)};", result=name)


@statement(2)
def delete(w: Twins, name: str) -> None:
    dim = w.random.randrange(len(w.extents))
    w.emit(f"e0 = size({name}, {dim + 1});")
    pick = subscript(w, "e0")
    picks = ", ".join(pick.text if i == dim else ":" for i in range(len(w.extents)))
    # Languages differ on what is left when nothing or everything goes.
    condition = f"{pick.count} > 0 && {pick.count} < e0"
    w.twice(f"if {condition}, #{name}({picks}) = []; end", result=name)


@statement(2)
def alias(w: Twins, name: str) -> None:
    w.twice(f"#{name} = #{w.pick(*ARRAYS)};", result=name)


@statement(3)
def rearrange(w: Twins, name: str) -> None:
    x = f"#{name}"
    templates = [f"[{x}; {x}(1, :, :)]", f"[{x}(:, end, :), {x}]", f"permute({x}, [2 1 3])"]
    if len(w.extents) == 2:
        templates = [f"[{x}; {x}(1, :)]", f"[{x}(:, end), {x}]", f"{x}.'", f"{x}(:)"]
    templates += [f"repmat({x}, 1, 2)", f"circshift({x}, 2, 1)", f"reshape({x}, size({x}, 2), [])"]
    w.twice(f"{x} = {w.pick(*templates)};", result=name)
    refill_if_unfit(w, name)


@statement(7)
def compute(w: Twins, name: str) -> None:
    """On small whole numbers, so that the order of sums does not matter."""
    if not w.is_sparse:
        return
    x, rows, columns = f"#{name}", f"size({name}, 1)", f"size({name}, 2)"
    other = w.pick("#twin($0)", "#twin($0)", "$0")
    template, extents = w.pick(
        *[(f"{x} {operator} {other}", (rows, columns)) for operator in ("+", "-", ".*", "~=")],
        (f"(real({x}) > 0) {w.pick('&', '|')} real({other})", (rows, columns)),
        (f"{x} * {other}", (columns, w.pick("1", "3", "9"))),
        (f"{x}' * {other}", (rows, w.pick("1", "3", "9"))),
        (f"{other} * {x}", (w.pick("1", "3", "9"), rows)),
        (f"{other} * {x}.'", (w.pick("1", "5"), columns)),
        (f"kron({other}, +{x})", ("2", "1")),
        *[(f"{work}({x}, {w.pick(1, 2)})", ("1", "1")) for work in ("sum", "any", "cumsum")],
        (f"{w.pick('max', 'min')}(real(+{x}), [], {w.pick(1, 2)})", ("1", "1")),
        (f"{w.pick('tril', 'triu')}({x}, {w.pick(-1, 0, 0, 1)})", ("1", "1")),
        (w.pick(f"nonzeros({x})", f"find({x})", f"find({x}, 3, 'last')"), ("1", "1")),
    )
    w.twice(f"#R = {template};", data(w, *extents), result="R")
    w.emit("dump(R + complex(0, 0));")


@statement(1.5)
def assemble(w: Twins, name: str) -> None:
    if not w.is_sparse:
        return
    count, cast = w.pick(0, 1, 9, 300), w.pick("double", "uint32")
    w.emit(f"[e0, e1] = size({name}); t = (1:{count})';")
    w.emit(f"I = mod(t * {w.pick(1, 7)}, e0) + 1; J = mod(floor(t / {w.pick(1, 4)}), e1) + 1;")
    w.emit(
        f"twin_{name} = sparse({cast}(I), {cast}(J), $0, e0, e1);\n{name} = zeros(e0, e1);\n"
        f"V = $0; for k = 1:{count}, {name}(I(k), J(k)) = {name}(I(k), J(k)) + V(k); end\n"
        f"agree(twin_{name}, {name});",
        Code("double($0)", data(w, str(count), "1")),
    )


@statement(1.5)
def solve(w: Twins, _: str) -> None:
    """A matrix that was triangular may be no longer."""
    if not w.is_sparse:
        return
    order = w.pick("2", "6", "40")
    triangle = f"{w.pick('tril($0, -1)', 'triu($0, 1)')} + 900 * eye({order})"
    w.twice(f"#T = #twin({triangle});", data(w, order, order), result="T")
    changes = ["#T(1, end) = 2;", "#T(end, 1) = 2;", "#T = #T.';", "#T(:, 1) = #T(:, 1) + 1;"]
    changes += [
        "#T(2) = 3;",
        "#T = #T + #T.';",
        "#T = #T(end:-1:1, :);",
        "#T([1 2], :) = #T([2 1], :);",
    ]
    for _trip in range(2):
        w.twice(f"#R = round(real(#T \\ (T * (1:{order})')) * 1000);", result="R")
        w.twice(w.pick(*changes), result="T")


def generate(seed: int) -> Program:
    w = Twins(seed)
    for name in ARRAYS:
        w.twice(f"#{name} = #twin($0);", data(w, *w.extents), result=name)
    for _ in range(w.random.randint(8, 24)):
        statement.draw(w)(w, w.pick(*ARRAYS))
    for name in ARRAYS:
        w.emit(f"dump({name});")
    return w.program({})
