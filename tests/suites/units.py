"""The cmocka programs that are built from tests/unit. Each of their cases counts as a test."""

import re
from collections.abc import Iterator
from functools import partial

from tests.harness import ROOT, Outcome, Skipped, Test, expect, expect_exit
from tests.sinter import Run, Sinter

ENDING = re.compile(r"^\[ +(OK|SKIPPED) +\] (.+)$", re.MULTILINE)


def check_program(name: str, sinter: Sinter) -> list[Outcome]:
    folder = sinter.binary.parent / "tests/unit"
    if not (folder / name).exists():
        raise Skipped(f"the unit test is not built in {folder}")
    return outcomes_of(sinter.spawn([folder / name]), f"unit/{name}")


def outcomes_of(run: Run, name: str) -> list[Outcome]:
    cases = ENDING.findall(expect_exit(run, 0).output)
    expect(cases, "it ran no case", run)
    return [
        Outcome(f"{name}/{case}", "passed")
        if ending == "OK"
        else Outcome(f"{name}/{case}", "skipped", f"{name} lacks a device or a library")
        for ending, case in cases
    ]


def collect() -> Iterator[Test]:
    for source in sorted((ROOT / "tests/unit").glob("*_test.c")):
        yield Test(f"unit/{source.stem}", partial(check_program, source.stem))
