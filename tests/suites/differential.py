"""Generated programs give the same results optimised as eagerly."""

from collections.abc import Callable, Iterator
from functools import partial

from tests.differential import control, scalars
from tests.differential.compare import Options, find_fault, line_difference, optimised_modes
from tests.differential.program import Program
from tests.differential.shrink import Shrinker
from tests.harness import Failure, Test, expect
from tests.sinter import Sinter

GENERATORS = {"arrays": control.generate, "scalars": scalars.generate}
QUICK_BATCH = range(60)
SECONDS_TO_SHRINK = 3


def check_program(program: Program, modes: list[Options], sinter: Sinter) -> None:
    if fault := find_fault(sinter, program, modes):
        fault = Shrinker(sinter, program, fault, SECONDS_TO_SHRINK).shrink()
        raise Failure(f"{fault}\n{program}")


def check_seed(generate: Callable[[int], Program], seed: int, sinter: Sinter) -> None:
    program = generate(seed)
    check_program(program, optimised_modes(sinter, program), sinter)


def check_comparison(_: Sinter) -> None:
    exact, near = "double [1 2] real=1: 0 1", "near double [1 2]: 0 1 : 1 1"
    for wrong in (
        "double [1 2] real=1: 0 1.0000000000000002",
        "double [1 2] real=1: -0 1",
        "double [1 2] real=1: 0",
        "double [2 1] real=1: 0 1",
        "single [1 2] real=1: 0 1",
        "",
    ):
        expect(line_difference(exact, wrong), f"{wrong!r} passed for {exact!r}")
    for wrong in ("near double [1 2]: 0 1.000000001 : 1 1", "near double [1 2]: 0 NaN : 1 1"):
        expect(line_difference(near, wrong), f"{wrong!r} passed for {near!r}")
    expect(not line_difference(near, "near double [1 2]: 1e-15 1 : 1 1"), "a rounding error failed")


def batch(seeds: range) -> list[Test]:
    return [
        Test(f"differential/{name}/{seed}", partial(check_seed, generate, seed))
        for name, generate in GENERATORS.items()
        for seed in seeds
    ]


def collect() -> Iterator[Test]:
    yield Test("differential/comparison_finds_differences", check_comparison)
    yield from batch(QUICK_BATCH)
