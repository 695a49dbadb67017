"""Memory: large temporaries never exist, long loops do not grow, and reads stay in their blocks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from bench import workloads
from tests.harness import Skipped, Test, expect, expect_exit, require_llvm
from tests.sinter import Sinter

MEGABYTE = 10**6
MOST_BYTES = 200 * MEGABYTE
MOST_GROWTH = 8 * MEGABYTE
SIZES = {"monte_carlo_pi": 2**28, "nbody": 16384}
SCRIPTS = Path(__file__).resolve().parents[1] / "scripts"
FENCED_SCRIPTS = ("linalg/complex_sizes", "sparse/eigenvalues", "sparse/linear_systems")

# Each reads the number of trips from n.
LOOPS = {
    "scalars": "s = 0; for k = 1:n, s = s + mod(k, 3); end, assert(s >= n - 1)",
    "small_arrays": "x = zeros(3, 1); for k = 1:n, x = x + [1; 2; k]; end, assert(x(2) == 2 * n)",
    "lazy_arrays": "x = zeros(5000, 1); for k = 1:n, x = x + k; end, assert(x(9) == sum(1:n))",
    "containers": "s.c = {0}; for k = 1:n, s.c{1} = {k, 'text'}; end, assert(s.c{1}{1} == n)",
}


def peak_of(sinter: Sinter, code: str) -> int:
    if sinter.sanitized:
        raise Skipped("sanitizers add to resident memory")
    script = sinter.write("main.m", code)
    watched = replace(sinter, poll_seconds=0.01)
    run = watched.run(script, "--device", "cpu", "--path", workloads.FOLDER)
    return expect_exit(run, 0).peak_resident_bytes


def check_peak(code: str, sinter: Sinter) -> None:
    require_llvm(sinter)
    peak = peak_of(sinter, f"{code}\nassert(check > 0)\n")
    expect(0 < peak < MOST_BYTES, f"the peak is {peak // MEGABYTE} MB")


def check_flat(loop: str, sinter: Sinter) -> None:
    # Both are long enough to load the compiler. The pause gives the runner time to read the peak.
    short, long = (peak_of(sinter, f"n = {n}; {loop}, pause(0.2)") for n in (10**6, 3 * 10**6))
    expect(long - short < MOST_GROWTH, f"the peak grew from {short} to {long} bytes")


def check_fenced(name: str, sinter: Sinter) -> None:
    fences = sinter.binary.parent / "tests/fences/libfences.so"
    if not fences.exists():
        raise Skipped(f"{fences} is not built")
    fenced = sinter.with_environment(LD_PRELOAD=str(fences))
    expect_exit(
        fenced.run(SCRIPTS / f"{name}.m", "--device", "cpu", "--path", SCRIPTS / "common"), 0
    )


def collect() -> Iterator[Test]:
    for name, size in SIZES.items():
        body = (workloads.FOLDER / f"{name}.m").read_text().splitlines()[1:-1]
        as_script = "\n".join([f"n = {size};", *body])
        yield Test(f"memory/{name}_as_function", partial(check_peak, f"check = {name}({size});"))
        yield Test(f"memory/{name}_as_script", partial(check_peak, as_script))
    for name, loop in LOOPS.items():
        yield Test(f"memory/loop_on_{name}", partial(check_flat, loop))
    for name in FENCED_SCRIPTS:
        yield Test(f"memory/fenced/{name}", partial(check_fenced, name))
