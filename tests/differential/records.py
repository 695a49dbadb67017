"""Values that hold other values, and the places in them.

An item is a struct, a value object or a handle object, with a number `n` and a vector `v`. A record
has all the other kinds in fields, a cell array and a struct array. Numbers stay small and whole, so
results are the same on every device, and in Octave.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from tests.differential.program import Block, Code
from tests.differential.writer import SCALAR, Kind, Variable, Writer

KINDS = NUMBER, VECTOR, LIST, TEXT, HANDLE, ITEM, RECORD = tuple(
    map(Kind, ("number", "vector", "list", "text", "handle", "item", "record"))
)

# From a place of one kind to places of others. `?` is 1 or 2.
STEPS = {
    VECTOR: {"(?)": NUMBER, "(end)": NUMBER},
    ITEM: {".n": NUMBER, ".v": VECTOR, ".('v')": VECTOR},
    RECORD: {
        ".n": NUMBER,
        ".list": LIST,
        ".text": TEXT,
        ".f": HANDLE,
        ".item": ITEM,
        ".cells{?}": VECTOR,
        ".cells{3}": ITEM,
        ".rows(?).n": NUMBER,
        ".rows(?).v": VECTOR,
    },
}

# How to make each kind from others. `#` is the length of a vector.
LITERALS = {
    NUMBER: ("0", "1", "2", "5", "41"),
    VECTOR: ("mod((1:#) * 7, 31)", "zeros(1, #)", "(1:#)"),
    LIST: ("[4 5]", "zeros(1, 0)", "9"),
    TEXT: ("'ab'", "'left'", "'x y'"),
    HANDLE: ("@(t) t + 1", "@abs"),
}
RECIPES: dict[Kind, list[tuple[str, tuple[Kind, ...]]]] = {
    NUMBER: [
        *[("mod($0 + $1, 97)", (NUMBER, NUMBER)), ("mod($0 * $1 + 1, 89)", (NUMBER, NUMBER))] * 3,
        ("abs($0 - $1)", (NUMBER, NUMBER)),
        ("mod(sum($0), 97)", (VECTOR,)),
        ("max($0)", (VECTOR,)),
        ("numel($0)", (LIST,)),
        ("mod(sum($0), 97)", (LIST,)),
        ("length($0)", (TEXT,)),
        ("double(strcmp($0, $1))", (TEXT, TEXT)),
        ("feval($0, $1)", (HANDLE, NUMBER)),
        ("sum(arrayfun($0, [$1, 2]))", (HANDLE, NUMBER)),
        ("max(cellfun(@(t) t(end), {$0, $1}))", (VECTOR, NUMBER)),
    ],
    VECTOR: [
        *[("mod($0 + $1, 97)", (VECTOR, VECTOR)), ("mod($0 * $1 + 1, 89)", (VECTOR, NUMBER))] * 2,
        ("fliplr($0)", (VECTOR,)),
        ("circshift($0, 1, 2)", (VECTOR,)),
        ("stamp($0)", (VECTOR,)),
        ("min($0, $1)", (VECTOR, NUMBER)),
    ],
    LIST: [("[$0, $1]", (NUMBER, NUMBER)), ("sort($0)", (LIST,)), ("(1:mod($0, 4))", (NUMBER,))],
    TEXT: [
        ("sprintf('%d,', $0)", (NUMBER,)),
        ("upper($0)", (TEXT,)),
        ("[strtok($0, 'e,'), 'e']", (TEXT,)),
        ("strrep($0, 'a', 'b')", (TEXT,)),
    ],
    HANDLE: [("(@(t) mod(t * $0 + 1, 83))", (NUMBER,)), ("(@(t) mod(sum($0 + t), 83))", (VECTOR,))],
    ITEM: [
        *[("struct('n', $0, 'v', $1)", (NUMBER, VECTOR))] * 2,
        ("Parcel($0, $1)", (NUMBER, VECTOR)),
        ("Ledger($0, $1)", (NUMBER, VECTOR)),
    ],
    RECORD: [
        (
            "struct('n', $0, 'list', $1, 'text', $2, 'f', $3, 'item', $4, 'cells', {{$5, $6, $4}},"
            " 'rows', struct('n', {$0, 3}, 'v', {$6, $5}))",
            (NUMBER, LIST, TEXT, HANDLE, ITEM, VECTOR, VECTOR),
        )
    ],
}


@dataclass(frozen=True)
class Function:
    name: str
    inputs: list[Kind]
    outputs: list[Kind]
    may_fail: bool
    leading: str = ""  # arguments that come before the inputs


class Author(Writer):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.suits_octave = seed % 2 == 0
        self.same_on_every_device = True
        self.is_function |= self.suits_octave
        self.length = self.pick(2, 3, 3, 20, 20, 2500)
        self.functions: list[Function] = []
        self.is_pure = False  # no function with effects may be called
        self.may_fail = False  # an error would be caught
        self.in_nested_function = False

    def declare(self, kind: Kind) -> str:
        self.variables.append(Variable(self.new_name(kind.name), SCALAR, kind))
        return self.variables[-1].name

    def callable(self) -> list[Function]:
        safe = [function for function in self.functions if self.may_fail or not function.may_fail]
        return [] if self.is_pure else safe

    @contextmanager
    def scope(self, loop: bool = False, **switches: bool) -> Iterator[Block]:
        outer = {name: getattr(self, name) for name in switches}
        vars(self).update(switches)
        with self.nested(loop) as block:
            yield block
        vars(self).update(outer)


def places_in(path: str, kind: Kind) -> Iterator[tuple[str, Kind]]:
    yield path, kind
    for step, inner in STEPS.get(kind, {}).items():
        yield from places_in(path + step, inner)


@cache
def steps_between(outer: Kind, inner: Kind) -> list[str]:
    return [path for path, held in places_in("", outer) if held == inner]


def place(w: Author, kind: Kind) -> str | None:
    """Each variable is as likely as another, however many places it has."""
    for variable in w.random.sample(w.variables, len(w.variables)):
        if paths := steps_between(variable.kind, kind):
            return variable.name + w.pick(*paths).replace(
                "?", w.pick("1", "2", *(f"mod({k}, 2) + 1" for k in w.scalars))
            )
    return None


def call(w: Author, function: Function, depth: int) -> Code:
    holes = ", ".join(f"${i}" for i in range(len(function.inputs)))
    arguments = (value(w, kind, depth) for kind in function.inputs)
    return Code(f"{function.name}({function.leading}{holes})", *arguments)


def made(w: Author, kind: Kind, depth: int) -> Code:
    if kind == HANDLE and w.in_nested_function and w.suits_octave:
        return Code("@sign")  # Octave cannot capture a variable of the parent
    template, kinds = w.pick(*RECIPES[kind])
    with w.scope(is_pure=w.is_pure or kind == HANDLE):
        # A handle that called others might take ever longer, so its operands are only read.
        return Code(template, *(value(w, inner, 0 if kind == HANDLE else depth) for inner in kinds))


def value(w: Author, kind: Kind, depth: int = 2) -> Code:
    function = w.pick_or_none([known for known in w.callable() if known.outputs[:1] == [kind]])
    if depth > 0 and function and w.chance(0.3):
        return call(w, function, depth - 1)
    if depth > 0 and w.chance(0.08):
        return Code("relay($0, 1)", value(w, kind, depth - 1))
    if depth > 0 and w.chance(0.6 if kind in LITERALS else 0.25):
        if kind == TEXT and not w.suits_octave and w.chance(0.3):
            return Code('char("n" + $0)', value(w, NUMBER, depth - 1))
        return made(w, kind, depth - 1)
    if kind == NUMBER and w.scalars and w.chance(0.3):
        return Code(w.pick(*w.scalars))
    if w.chance(0.9) and (path := place(w, kind)):
        return Code(path)
    if kind in LITERALS:
        return Code(f"({w.pick(*LITERALS[kind])})".replace("#", str(w.length)))
    return made(w, kind, 0)
