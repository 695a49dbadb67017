"""What a test is, and how it ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tests.sinter import Run, Sinter

ROOT = Path(__file__).resolve().parent.parent


class Failure(Exception):
    """The test found a fault."""


class Skipped(Exception):
    """The test cannot run on this machine."""


@dataclass(frozen=True)
class Outcome:
    name: str
    verdict: Literal["passed", "failed", "skipped"]
    detail: str = ""


# A check that stands for several tests returns their outcomes.
Check = Callable[[Sinter], list[Outcome] | None]


@dataclass(frozen=True)
class Test:
    name: str
    check: Check


class Suite:
    """Collects the functions that it decorates, as tests named after them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.tests: list[Test] = []

    def __call__(self, check: Check) -> Check:
        self.tests.append(Test(f"{self.name}/{check.__name__}", check))
        return check

    def __iter__(self) -> Iterator[Test]:
        return iter(self.tests)


def expect(condition: object, complaint: str, run: Run | None = None) -> None:
    if not condition:
        raise Failure(f"{complaint}\n{run.describe()}" if run else complaint)


def expect_exit(run: Run, code: int) -> Run:
    expect(run.code == code, f"expected exit status {code}", run)
    return run


def expect_output(run: Run, output: str) -> Run:
    expect_exit(run, 0)
    expect(run.output == output, f"expected the output {output!r}", run)
    return run


def expect_report(run: Run, *texts: str) -> None:
    for text in texts:
        expect(text in run.errors, f"expected {text!r} on standard error", run)


def expect_no_fallbacks(sinter: Sinter, run: Run) -> None:
    if sinter.has_llvm:
        expect(run.stats["fallbacks"] == 0, "a kernel did not compile", run)


def require_device(sinter: Sinter, device: str) -> None:
    if device not in sinter.devices:
        raise Skipped(f"there is no {device} device")


def require_quick_webgpu(sinter: Sinter) -> None:
    if sinter.sanitized:
        raise Skipped("under the sanitizers, lavapipe compiles too slowly for most tests")
    require_device(sinter, "webgpu")


def require_llvm(sinter: Sinter) -> None:
    if not sinter.has_llvm:
        raise Skipped("LLVM does not load")
