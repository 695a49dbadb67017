"""What the generator knows while it writes a program: its variables, sizes and open blocks."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from tests.differential.program import Block, Code, Program

Item = TypeVar("Item")

# MATLAB expressions in the sizes m, n and p. There are at least two.
Shape = tuple[str, ...]
SCALAR: Shape = ("1", "1")

INTEGERS = ("int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64")

# The largest values of m, n and p, and how often each regime is drawn.
REGIMES = {
    (4, 4, 3): 3,
    (40, 20, 5): 4,
    (9000, 3, 2): 3,
    (150, 130, 2): 3,
    (37, 33, 29): 2,
    (150000, 2, 1): 1,
    (600, 500, 1): 1,
}


@dataclass(frozen=True)
class Kind:
    name: str  # the class
    may_be_complex: bool = False

    @property
    def is_float(self) -> bool:
        return self.name in ("double", "single")

    @property
    def is_integer(self) -> bool:
        return self.name in INTEGERS

    @property
    def is_numeric(self) -> bool:
        return self.is_float or self.is_integer

    @property
    def real(self) -> "Kind":
        return Kind(self.name)


DOUBLE, SINGLE, LOGICAL, CHAR = map(Kind, ("double", "single", "logical", "char"))


@dataclass(frozen=True)
class Variable:
    name: str
    shape: Shape
    kind: Kind

    def fits(self, shape: Shape, kind: Kind) -> bool:
        return self.shape == shape and self.kind in (kind, kind.real)


class Choices(Generic[Item]):
    """Collects the functions that it decorates, each with the weight of drawing it."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.weights: list[float] = []

    def __call__(self, weight: float) -> Callable[[Item], Item]:
        def add(item: Item) -> Item:
            self.items.append(item)
            self.weights.append(weight)
            return item

        return add

    def draw(self, writer: "Writer") -> Item:
        return writer.random.choices(self.items, self.weights)[0]


def with_extent(shape: Shape, dim: int, extent: str) -> Shape:
    """`dim` counts from 0, and may be past the last dimension."""
    extents = [*shape, *["1"] * (dim + 1 - len(shape))]
    extents[dim] = extent
    while len(extents) > 2 and extents[-1] == "1":
        extents.pop()
    return tuple(extents)


def count_of(shape: Shape) -> str:
    return "*".join(extent for extent in shape if extent != "1") or "1"


def subscripts(shape: Shape, dim: int, subscript: str, others: str = ":") -> str:
    return ", ".join(subscript if i == dim else others for i in range(len(shape)))


class Writer:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.random = random.Random(seed)
        self.sizes = self.draw_sizes()
        # Elementary functions differ between devices, so half of the programs keep them apart.
        self.same_on_every_device = seed % 2 == 0
        self.is_function = self.chance(0.5)
        self.block = Block()
        self.variables: list[Variable] = []
        self.scalars: list[str] = []  # loop counters and the like, which are only read
        self.handles: list[Variable] = []  # each maps a value of its shape and kind to another
        self.nesting = 0
        self.in_loop = False
        self.names = 0
        self.usual_shape = self.any_shape()
        self.usual_kind = self.any_kind()

    def draw_sizes(self) -> dict[str, int]:
        limits = self.random.choices(list(REGIMES), list(REGIMES.values()))[0]
        sizes = [self.random.randint((limit + 1) // 2, limit) for limit in limits]
        if self.chance(0.1):
            sizes[self.random.randrange(3)] = self.pick(0, 1)
        if self.chance(0.2):
            self.random.shuffle(sizes)
        return dict(zip("mnp", sizes, strict=True))

    @property
    def elements(self) -> int:
        """Roughly the most that an array holds."""
        return math.prod(max(size, 1) for size in self.sizes.values())

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, *items: Item) -> Item:
        return self.random.choice(items)

    def pick_or_none(self, items: Sequence[Item]) -> Item | None:
        return self.random.choice(items) if items else None

    def any_shape(self) -> Shape:
        vectors = [("m", "1"), ("m", "1"), ("1", "m"), ("1", "n")]
        return self.pick(*vectors, ("m", "n"), ("m", "n"), ("m", "n"), ("n", "m"), ("m", "n", "p"))

    def any_kind(self) -> Kind:
        floats = [DOUBLE] * 7 + [SINGLE] * 3 + [Kind("double", True)] * 2 + [Kind("single", True)]
        integers = [Kind(self.pick(*INTEGERS))] * 3
        return self.pick(*floats, *integers, LOGICAL, self.pick(LOGICAL, CHAR))

    def shape(self) -> Shape:
        """Mostly the same one, so that statements share their variables."""
        return self.usual_shape if self.chance(0.7) else self.any_shape()

    def kind(self) -> Kind:
        return self.usual_kind if self.chance(0.6) else self.any_kind()

    def spare_extent(self, shape: Shape) -> str:
        """One that `shape` can gain without outgrowing m*n*p by much."""
        unused = [size for size in "mnp" if size not in "".join(shape)]
        return self.pick(*unused) if unused and self.chance(0.85) else self.pick("2", "3")

    def new_name(self, stem: str = "v") -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def emit(self, template: str, *parts: Code | Block) -> None:
        self.block.statements.append(Code(template, *parts))

    def define(self, shape: Shape, kind: Kind, value: Code) -> Variable:
        name = self.new_name()
        name = self.pick(*[name] * 8, f"s.{name}", f"c{{{self.names}}}")
        self.emit(f"{name} = $0;", value)
        self.variables.append(Variable(name, shape, kind))
        return self.variables[-1]

    def program(self, sizes: dict[str, int]) -> Program:
        return Program(self.seed, sizes, self.block, self.same_on_every_device, self.is_function)

    @contextmanager
    def nested(self, loop: bool = False) -> Iterator[Block]:
        """A block that may not run to its end, so what it defines is forgotten after it."""
        outer = self.block, self.in_loop, self.variables[:], self.scalars[:], self.handles[:]
        self.block = Block()
        self.in_loop |= loop
        self.nesting += 1
        yield self.block
        self.nesting -= 1
        self.block, self.in_loop, self.variables, self.scalars, self.handles = outer
