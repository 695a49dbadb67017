"""Results do not depend on the compiler, the kernel cache or the number of threads."""

import ctypes.util
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tests.harness import (
    Skipped,
    Suite,
    Test,
    expect,
    expect_exit,
    expect_no_fallbacks,
    expect_output,
    require_device,
    require_llvm,
)
from tests.sinter import GPUS, Run, Sinter

# Sums that round differently in each order, printed in full.
PROGRAM = r"""
rng(7, 'philox');
x = randn(300007, 1);
A = single(randn(701, 403));
fprintf('%.17g\n', sum(x), sum(exp(x) .* x), std(x), norm(x), max(x));
fprintf('%.17g\n', sum(sum(A, 1) .^ 2), sum(sum(A, 2) .^ 2), mean(A(:)));
running = cumsum(x);
fprintf('%.17g\n', running([1000 150001 end]), sum(sort(x) .* x));
fprintf('%.17g\n', accumarray(1 + (x > 0), x));
for k = 1:5
  A(2:end-1, :) = (A(1:end-2, :) + A(3:end, :)) / 2;
end
fprintf('%.17g\n', sum(A(:) .^ 2));
"""
FIRST_LLVM = 16

test = Suite("kernels")


def run_program(sinter: Sinter, device: str = "cpu") -> Run:
    return expect_exit(sinter.eval(PROGRAM, "--device", device, "--compile-all"), 0)


@test
def threads_do_not_change_results(sinter: Sinter) -> None:
    for mode in ([], ["--eager"], ["--compile-all"]):
        alone = expect_exit(sinter.eval(PROGRAM, "--device", "cpu", "--threads", "1", *mode), 0)
        for threads in ("2", "7"):
            run = sinter.eval(PROGRAM, "--device", "cpu", "--threads", threads, *mode)
            expect_output(run, alone.output)


@test
def an_installed_llvm_is_used(sinter: Sinter) -> None:
    names = (path.name for path in Path("/usr/lib").glob("*/libLLVM-[0-9][0-9].so*"))
    if not any(int(re.findall(r"\d+", name)[0]) >= FIRST_LLVM for name in names):
        raise Skipped(f"LLVM {FIRST_LLVM} or newer is not installed")
    run = run_program(sinter)
    expect(run.stats["kernels_compiled"] > 0, "expected compiled kernels", run)
    expect(run.stats["fallbacks"] == 0, "expected no fallback", run)


def check_without_llvm(sinter: Sinter, make_stand_in: Callable[[Path], object]) -> None:
    run = run_program(sinter.without_llvm(make_stand_in))
    expect(run.stats["fallbacks"] > 0, "expected the fallbacks to be counted", run)
    expect_output(run, run_program(sinter).output)


@test
def an_llvm_that_does_not_load_falls_back(sinter: Sinter) -> None:
    check_without_llvm(sinter, Path.touch)


@test
def an_llvm_without_its_functions_falls_back(sinter: Sinter) -> None:
    other_library = next(Path("/usr/lib").glob(f"*-linux-gnu/{ctypes.util.find_library('m')}"))
    check_without_llvm(sinter, lambda path: path.symlink_to(other_library))


def cache_entries(sinter: Sinter) -> list[Path]:
    return [path for path in sinter.cache.rglob("*") if path.is_file()]


def flip_a_late_byte(entry: bytes) -> bytes:
    damaged = bytearray(entry)
    damaged[len(entry) * 7 // 8] ^= 0xFF
    return bytes(damaged)


def cache_survives_damage(sinter: Sinter, device: str) -> None:
    output = run_program(sinter, device).output
    entries = {path: path.read_bytes() for path in cache_entries(sinter)}
    expect(entries, "expected entries in the cache")
    other_entry = next(iter(entries.values()))
    damages: list[Callable[[bytes], bytes]] = [
        lambda entry: entry,
        lambda entry: b"",
        lambda entry: entry[: len(entry) // 2],
        flip_a_late_byte,
        lambda entry: other_entry,
    ]
    for damage in damages:
        for path, entry in entries.items():
            path.write_bytes(damage(entry))
        expect_no_fallbacks(sinter, expect_output(run_program(sinter, device), output))


def cache_serves_processes_at_once(sinter: Sinter, device: str) -> None:
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(partial(run_program, sinter), [device] * 3))
    for run in (*runs, run_program(sinter, device)):
        expect_no_fallbacks(sinter, expect_output(run, runs[0].output))


def cache_is_private(sinter: Sinter, device: str) -> None:
    run_program(sinter, device)
    mode = (sinter.cache / "sinter").stat().st_mode
    expect(mode & 0o077 == 0, f"the cache has the mode {mode:o}")


def cache_may_be_unusable(sinter: Sinter, device: str) -> None:
    blocked = sinter.with_environment(XDG_CACHE_HOME=str(sinter.write("a_file", "")))
    expect_no_fallbacks(sinter, run_program(blocked, device))


def check_cache(check: Callable[[Sinter, str], None], device: str, sinter: Sinter) -> None:
    require_device(sinter, device)
    if device == "cpu":
        require_llvm(sinter)
    check(sinter, device)


def collect() -> Iterator[Test]:
    yield from test
    for check in (
        cache_survives_damage,
        cache_serves_processes_at_once,
        cache_is_private,
        cache_may_be_unusable,
    ):
        for device in ("cpu", *GPUS):
            yield Test(f"kernels/{check.__name__} [{device}]", partial(check_cache, check, device))
