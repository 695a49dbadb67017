"""Decides whether an optimised run kept the contract, given the eager run of the same program."""

import math
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from tests.differential.program import FOLDER, Program
from tests.sinter import Run, Sinter

Options = tuple[str, ...]
EAGER: Options = ("--device", "cpu", "--eager")
CLASSES: Options = ("--path", str(FOLDER / "classes"))
DISAGREEMENT = "twins disagree"  # as `agree` prints it

# Of each class: the spacing of its numbers at 1, and its least normal number.
PRECISION = {"double": (2.0**-52, 2.0**-1022), "single": (2.0**-23, 2.0**-126)}
# A sum may be this many roundings of its scale away: pairwise over blocks that add in sequence.
ROUNDINGS = 1000


@dataclass(frozen=True)
class Mode:
    """A way to run a program, other than eagerly."""

    engine: Sinter
    options: Options
    has_own_messages: bool = False

    def run(self, script: Path) -> Run:
        return self.engine.run(script, *self.options, *CLASSES)


@dataclass(frozen=True)
class Fault:
    mode: Mode
    kind: str  # shrinking keeps this the same
    detail: str

    def __str__(self) -> str:
        where = " ".join((self.mode.engine.binary.name, *self.mode.options))
        return f"{self.kind} with {where}: {self.detail}"


def is_near(expected: float, actual: float, scale: float, precision: tuple[float, float]) -> bool:
    if math.isinf(scale):  # whether a partial sum overflows depends on the order
        return True
    if not math.isfinite(expected) or math.isnan(scale):
        return repr(expected) == repr(actual)
    spacing, least = precision
    # The squares of numbers below the second term may vanish.
    return abs(expected - actual) <= ROUNDINGS * spacing * scale + math.sqrt(least)


def line_difference(expected: str, actual: str) -> str | None:
    """Lines from `show` and `near` hold a heading, the elements, and for `near` their scales."""
    if expected == actual:
        return None
    (heading, *rows), (other_heading, *other_rows) = expected.split(":"), actual.split(":")
    if heading != other_heading or len(rows) != len(other_rows) or not rows:
        return f"{actual[:100]!r}, but eagerly {expected[:100]!r}"
    scales = rows[1].split() if heading.startswith("near") else []
    for i, (right, got) in enumerate(zip_longest(rows[0].split(), other_rows[0].split())):
        if right == got:
            continue
        if not (scales and right and got) or not is_near(
            float(right), float(got), float(scales[i]), PRECISION[heading.split()[1]]
        ):
            return f"element {i + 1} of {heading} is {got}, but eagerly {right}"
    return None if scales else f"{actual[:100]!r}, but eagerly {expected[:100]!r}"


def crash_of(run: Run, mode: Mode) -> Fault | None:
    if run.code is None:
        return Fault(mode, "timeout", "")
    if run.code not in (0, 1):
        return Fault(mode, f"exit {run.code}", "\n".join(run.errors.splitlines()[:12]))
    return None


def is_same_error(eager: Run, run: Run) -> bool:
    """An error that was found late may lack callers, but may not gain any."""
    expected, actual = eager.errors.splitlines(), run.errors.splitlines()
    return actual[:1] == expected[:1] and set(actual) <= set(expected)


def difference(eager: Run, run: Run, mode: Mode) -> Fault | None:
    if run.code != eager.code or not (mode.has_own_messages or is_same_error(eager, run)):
        return Fault(mode, "another error", f"\n{run.errors}but eagerly:\n{eager.errors}")
    lines = zip_longest(eager.output.splitlines(), run.output.splitlines(), fillvalue="")
    for number, (expected, actual) in enumerate(lines, start=1):
        if detail := line_difference(expected, actual):
            return Fault(mode, "another output", f"on line {number}, {detail}")
    return None


def find_fault(reference: Sinter, program: Program, mode: Mode) -> Fault | None:
    script, eagerly = reference.write("main.m", str(program)), Mode(reference, EAGER)
    eager = eagerly.run(script)
    if crash := crash_of(eager, eagerly):
        return crash
    if DISAGREEMENT in eager.output:
        return Fault(eagerly, DISAGREEMENT, "")
    run = mode.run(script)
    if mode.engine.has_llvm and run.stats.get("fallbacks"):
        return Fault(mode, "fallback", "a kernel did not compile")
    return crash_of(run, mode) or difference(eager, run, mode)
