"""Generated programs give the same results optimised as eagerly, and in Octave."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from tests.differential import (
    control,
    indexing,
    language,
    scalars,
    simulations,
    slices,
    small_arrays,
)
from tests.differential.compare import Mode, find_fault, line_difference
from tests.differential.octave import Octave
from tests.differential.program import Program
from tests.differential.shrink import Shrinker
from tests.harness import (
    Failure,
    Skipped,
    Test,
    expect,
    require_device,
    require_llvm,
    require_quick_webgpu,
)
from tests.sinter import WEBGPU_BASELINE, Sinter

GENERATORS = {
    "arrays": control.generate,
    "simulations": simulations.generate,
    "scalars": scalars.generate,
    "small_arrays": small_arrays.generate,
    "slices": slices.generate,
    "language": language.generate,
    "indexing": indexing.generate,
}
ARRAY_GENERATORS = ("arrays", "simulations", "language", "indexing")  # the rest are for the JIT
SECONDS_TO_SHRINK = 3
CPU = ("--device", "cpu")
# Each bug of tests/planted, and the generator that must find it.
PLANTED_BUGS = {"reciprocal": "arrays", "unguarded": "scalars"}
SEEDS_TO_FIND = range(200)

# Gives the engine whose eager run is the reference, and what is compared with it.
Comparison = Callable[[Sinter, Program], tuple[Sinter, Mode]]


def fused(sinter: Sinter, program: Program) -> tuple[Sinter, Mode]:
    return sinter, Mode(sinter, (*CPU, "--threads", str(1 + program.seed // 2 % 2)))


def interpreted(sinter: Sinter, _: Program) -> tuple[Sinter, Mode]:
    """Fuses even the smallest work, at a small part of the cost of compiling it."""
    return sinter, Mode(sinter.without_llvm(), (*CPU, "--compile-all"))


def compiled(sinter: Sinter, _: Program) -> tuple[Sinter, Mode]:
    return sinter, Mode(sinter, (*CPU, "--threads", "3", "--compile-all"))


def on_cuda(sinter: Sinter, program: Program) -> tuple[Sinter, Mode]:
    require_device(sinter, "cuda")
    return sinter, Mode(sinter, ("--device", "cuda", *["--compile-all"] * (program.seed % 8 > 0)))


def on_webgpu(sinter: Sinter, program: Program) -> tuple[Sinter, Mode]:
    """Every other program finds an adapter without doubles."""
    require_quick_webgpu(sinter)
    engine = sinter.with_environment(**WEBGPU_BASELINE) if program.seed % 4 else sinter
    return sinter, Mode(engine, ("--device", "webgpu", "--compile-all"))


def in_octave(binary: Path, sinter: Sinter, _: Program) -> tuple[Sinter, Mode]:
    return sinter, Mode(
        Octave(binary, sinter.timeout, folder=sinter.folder), (), has_own_messages=True
    )


COMPARISONS: dict[str, Comparison] = {
    "fused": fused,
    "interpreted": interpreted,
    "compiled": compiled,
    "cuda": on_cuda,
    "webgpu": on_webgpu,
}
# How many seeds of each generator `./dev test` runs. Compiling takes nearly all the time.
QUICK_BATCH = {
    "fused": dict.fromkeys(GENERATORS, 20),
    "interpreted": dict.fromkeys(ARRAY_GENERATORS, 30),
    "compiled": {"arrays": 30, "scalars": 40, "language": 6},
    "cuda": {"arrays": 60, "simulations": 20},
    "webgpu": {"arrays": 16},
}


def applies(way: str, generator: str, seed: int) -> bool:
    """Odd seeds use elementary functions, which differ between devices, or what Octave lacks."""
    if way in ("cuda", "webgpu"):
        return generator in ARRAY_GENERATORS and seed % 2 == 0
    if way == "interpreted":
        return generator in ARRAY_GENERATORS
    if way == "compiled":
        return generator != "slices"  # their arrays would be recorded instead
    if way == "octave":
        return generator == "indexing" or (generator == "language" and seed % 2 == 0)
    return True


@cache
def common_cache() -> "tempfile.TemporaryDirectory[str]":
    """Programs have many kernels in common, and one that got another's would fail."""
    return tempfile.TemporaryDirectory(prefix="sinter-kernels-")


def check_seed(generator: str, seed: int, comparison: Comparison, sinter: Sinter) -> None:
    program = GENERATORS[generator](seed)
    sinter = sinter.with_environment(XDG_CACHE_HOME=common_cache().name)
    reference, mode = comparison(sinter, program)
    if fault := find_fault(reference, program, mode):
        fault = Shrinker(reference, program, fault, SECONDS_TO_SHRINK).shrink()
        raise Failure(f"{fault}\n{program}")


def check_planted(bug: str, sinter: Sinter) -> None:
    require_llvm(sinter)
    planted = replace(sinter, binary=sinter.binary.parent / "tests/planted/sinter")
    if not planted.binary.exists():
        raise Skipped(f"{planted.binary} is not built")
    for program in map(GENERATORS[PLANTED_BUGS[bug]], SEEDS_TO_FIND):
        reference, mode = compiled(planted.with_environment(PLANTED_BUG=bug), program)
        if fault := find_fault(reference, program, mode):
            innocent = find_fault(planted, program, replace(mode, engine=planted))
            expect(not innocent, f"{fault}, but also without the bug")
            return
    raise Failure("no program found the bug")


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


def tests_of(way: str, comparison: Comparison, generator: str, seeds: range) -> Iterator[Test]:
    for seed in seeds:
        if applies(way, generator, seed):
            check = partial(check_seed, generator, seed, comparison)
            yield Test(f"differential/{way}/{generator}/{seed}", check)


def batch(seeds: range, octave: Path | None) -> Iterator[Test]:
    comparisons = COMPARISONS | ({"octave": partial(in_octave, octave)} if octave else {})
    for way, comparison in comparisons.items():
        for generator in GENERATORS:
            yield from tests_of(way, comparison, generator, seeds)


def collect() -> Iterator[Test]:
    yield Test("differential/comparison_finds_differences", check_comparison)
    for bug in PLANTED_BUGS:
        yield Test(f"differential/planted/{bug}", partial(check_planted, bug))
    for way, counts in QUICK_BATCH.items():
        for generator, count in counts.items():
            yield from tests_of(way, COMPARISONS[way], generator, range(count))
