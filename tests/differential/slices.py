"""A hot loop of statements on slices of modest arrays, which the JIT makes one kernel each.

The operands are mostly ordinary until those are compiled. Then come extremes, other classes and
other sizes.
"""

from tests.differential.program import Block, Code, Program
from tests.differential.small_arrays import EXTREMES, endless_loop
from tests.differential.writer import INTEGERS, Writer

QUIET_TRIPS = 330
SHOWN_TRIPS = 5
ARRAYS = ("p", "q", "r", "s.v")
SHAPES = ((1, 70), (37, 1), (9, 11), (4, 23), (2, 20), (18, 5), (6, 5, 4), (1, 7, 9), (19, 1, 3))

# Each picks one element fewer than its dimension has.
SHORTER = ("1:end-1", "2:end", "end:-1:2", "(1:end-1) + 1", "(2:end)' - 1", "{i}", "{i} - 1")
HALVED = ("1:2:end-1", "2:2:end", "end:-2:2", "1:fix(end/2)")
SINGLE = ("1", "end", "n", "1:1", "fix(end/2) + 1")
SCALARS = """
    2 0.5 -3 n pi s.c p(1) q(end) (n/7) sqrt(n) (n>1) single(n) -n k mod(k,3)
"""
# `{0}` and `{1}` stand for operands.
BINARY = 6 * ["({0} + {1})", "({0} - {1})", "({0} .* {1})"] + [
    *(f"({{0}} {symbol} {{1}})" for symbol in ("./", ".^", "<", "==", ">=", "&", "|")),
    *(f"{name}({{0}}, {{1}})" for name in ("min", "max", "mod", "rem", "hypot", "atan2", "xor")),
    *(f"({{0}} .^ {power})" for power in (2, 3, -1, 0.5, 1.5, 0.3, "n")),
    "({0} * n)",
    "({0} / 3)",
    "bitand({0}, {1})",
]
FUNCTIONS = """
    - ~ + abs sign round fix floor sqrt log exp sin acos tanh erf real imag conj angle isnan
    isfinite double single logical
"""


class Slicer:
    """Writes slices that all have one shape, or expand to it."""

    def __init__(self, w: Writer, shape: tuple[int, ...]) -> None:
        self.w = w
        self.choices = [self.choose(extent) for extent in shape]
        self.index_names = "ijl"
        if w.chance(0.25):
            self.choices = [w.pick(SHORTER, HALVED, (":",))]
            self.index_names = "f"

    def choose(self, extent: int) -> tuple[str, ...]:
        return (
            ("1", ":") if extent == 1 else self.w.pick(SHORTER, SHORTER, HALVED, (":",), SINGLE[:3])
        )

    def part(self, array: str, may_expand: bool) -> str:
        subscripts = [
            self.w.pick(*SINGLE if may_expand and self.w.chance(0.05) else choices).format(i=name)
            for choices, name in zip(self.choices, self.index_names, strict=False)
        ]
        is_whole = subscripts == [":"] * len(subscripts) and self.w.chance(0.7)
        return array if is_whole and may_expand else f"{array}({', '.join(subscripts)})"

    def expression(self, depth: int, arrays: list[str]) -> str:
        w = self.w
        if depth == 0:
            if w.chance(0.03):
                return w.pick("i", "(1:size(p, 2))", "j'", "(2 * i)", "p(1, :)'")
            return self.part(w.pick(*arrays), may_expand=True)
        operand = self.expression(depth - 1, arrays)
        if w.chance(0.15):
            return f"{w.pick(*FUNCTIONS.split())}({operand})"
        other = self.expression(w.random.randrange(depth), arrays)
        operands = [operand, w.pick(*SCALARS.split()) if w.chance(0.4) else other]
        w.random.shuffle(operands)
        return w.pick(*BINARY).format(*operands)


def any_class(w: Writer) -> str:
    others = ("single($0)", "($0 > 0)", "char(abs(fix($0)))", f"{w.pick(*INTEGERS)}(9 * $0)")
    return w.pick(*["$0"] * 5, *["abs($0)"] * 4, *others, "single($0)")


def write_statement(w: Writer, shape: tuple[int, ...]) -> str:
    slicer, result = Slicer(w, shape), w.new_name("o")
    if w.chance(0.4):
        value = slicer.expression(w.random.randint(1, 4), list(ARRAYS))
        statement = w.pick("{0} = {1};", "{0} = {1};", "{0} = fliplr({1});", "{0} = p; {0} = {1};")
        statement = statement.format(result, value)
    else:
        target = w.pick(result, result, f"{result}.v")
        value = slicer.expression(w.random.randint(0, 3), [*ARRAYS, *[target] * 3])
        start = f"{result} = []; {target} = {w.pick(*ARRAYS)}; {w.pick('', f'{target}(1) = 1;')}"
        value = w.pick(*SCALARS.split()) if w.chance(0.1) else value
        statement = f"{start} {slicer.part(target, may_expand=False)} = {value};"
    w.emit(f"try, {statement} catch problem, {result} = problem.identifier; end")
    return result


def write_surprises(w: Writer) -> None:
    for name in ARRAYS:
        if w.chance(0.4):
            w.emit(f"try, {name}({w.pick('1', '2:3:end', 'end')}) = {w.pick(*EXTREMES)}; end")


def generate(seed: int) -> Program:
    w = Writer(seed)
    w.same_on_every_device = False
    shape, usual_class = w.pick(*SHAPES), any_class(w)
    for name in ARRAYS:
        size = f"[{', '.join(map(str, shape))}]"
        data = Code(
            f"reshape(mod((1:prod({size})) * {w.random.randint(2, 90)}, 97) / 7 - 4, {size})"
        )
        w.emit(f"{name} = {usual_class if w.chance(0.8) else any_class(w)};", data)
    w.emit("i = 2:size(p, 1); j = (2:size(p, 2))'; l = 2:size(p, 3); f = 2:numel(p); s.c = 1.25;")
    with w.nested() as surprises:
        write_surprises(w)
    changes = (
        "n = 0",
        "n = 1.5",
        "q = single(q)",
        "p = p(:, 1:end-1, :)",
        "r = r * 1i",
        "s.c = 1:2",
    )
    with w.nested() as body:
        w.emit(f"if k == {QUIET_TRIPS + 2}\n$0\nend", surprises)
        w.emit(f"n = {w.pick('2', 'mod(k, 2) + 1')};")
        w.emit(f"if k > {QUIET_TRIPS + SHOWN_TRIPS - 2}, {w.pick(*changes, 'i = i + 1')}; end")
        if w.chance(0.9):
            w.emit("large = -(1 - 2 * ones(3000, 1));  % so that the loop itself is not compiled")
        results = [write_statement(w, shape) for _ in range(w.random.randint(3, 6))]
        shown = [f"if isstruct({o}), show({o}.v); else, show({o}); end" for o in results]
        shown += [f"show({name});" for name in ARRAYS]
        w.emit(f"if k > {QUIET_TRIPS}\n$0\nend", Block([Code(line) for line in shown]))
    endless_loop(w, body, QUIET_TRIPS + SHOWN_TRIPS)
    return w.program({})
