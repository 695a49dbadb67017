"""Runs the tests in parallel, and ends with a count of their outcomes."""

import argparse
import os
import sys
import textwrap
import time
import traceback
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.harness import ROOT, Failure, Outcome, Skipped, Test
from tests.sinter import Sinter
from tests.suites import (
    accuracy,
    browser,
    browser_gpu,
    command,
    debugger,
    differential,
    faults,
    files,
    kernels,
    layout,
    library,
    limits,
    memory,
    packages,
    parallel,
    plots,
    profiler,
    prompt,
    recorded,
    reference,
    sandbox,
    scripts,
    simulated_gpu,
    streams,
    units,
    wasm,
    webgpu,
    workloads,
)

# The slow suites come first, so that no core waits at the end.
SUITES = (
    browser,
    packages,
    workloads,
    wasm,
    webgpu,
    browser_gpu,
    simulated_gpu,
    memory,
    recorded,
    reference,
    differential,
    accuracy,
    units,
    faults,
    limits,
    parallel,
    library,
    kernels,
    debugger,
    prompt,
    plots,
    profiler,
    command,
    sandbox,
    files,
    streams,
    layout,
    scripts,
)


def seed_range(text: str) -> range:
    first, end = text.split(":")
    return range(int(first), int(end))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev test", description=__doc__)
    add = parser.add_argument
    add(
        "names",
        nargs="*",
        default=[],
        metavar="NAME",
        help="run the tests whose names contain any NAME",
    )
    add("--exclude", action="append", default=[], metavar="NAME", help="leave such tests out")
    add(
        "--seeds", type=seed_range, metavar="FIRST:END", help="run these generated programs instead"
    )
    add("--octave", type=Path, help="with --seeds, compare with this octave-cli too")
    add("--sinter", type=Path, default=ROOT / "build/sinter", help="the command to test")
    add("--jobs", type=int, default=len(os.sched_getaffinity(0)), help="tests to run at once")
    add("--timeout", type=float, default=120, help="seconds that one process may take")
    add("--verbose", action="store_true", help="name each test, with its time")
    return parser.parse_args()


def select_tests(arguments: argparse.Namespace) -> list[Test]:
    groups: list[Iterable[Test]] = [suite.collect() for suite in SUITES]
    if arguments.seeds is not None:
        groups = [
            differential.batch(arguments.seeds, arguments.octave),
            wasm.batch(arguments.seeds),
        ]
    return [
        test
        for group in groups
        for test in group
        if any(name in test.name for name in arguments.names or [""])
        and not any(name in test.name for name in arguments.exclude)
    ]


def perform(test: Test, sinter: Sinter) -> list[Outcome]:
    start = time.monotonic()
    try:
        with sinter.sandbox() as private:
            outcomes = test.check(private)
    except Skipped as reason:
        return [Outcome(test.name, "skipped", str(reason))]
    except Failure as fault:
        return [Outcome(test.name, "failed", str(fault))]
    except Exception:
        return [Outcome(test.name, "failed", traceback.format_exc())]
    return outcomes or [Outcome(test.name, "passed", f"{time.monotonic() - start:.2f} s")]


def show(outcome: Outcome, verbose: bool) -> None:
    if outcome.verdict == "failed":
        print(f"FAILED {outcome.name}\n{textwrap.indent(outcome.detail, '    ')}", flush=True)
    elif verbose:
        print(f"{outcome.verdict} {outcome.name}  {outcome.detail}", flush=True)


def summarise(outcomes: list[Outcome]) -> None:
    reasons = Counter(outcome.detail for outcome in outcomes if outcome.verdict == "skipped")
    for reason, count in reasons.items():
        print(f"skipped {count}: {reason}")
    counts = Counter(outcome.verdict for outcome in outcomes)
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")


def main() -> int:
    arguments = parse_arguments()
    tests = select_tests(arguments)
    if not tests:
        sys.exit("no test has such a name")
    if not arguments.sinter.is_file():
        sys.exit(f"{arguments.sinter} is missing: run ./dev build")
    sinter = Sinter.probe(arguments.sinter, arguments.timeout)
    outcomes: list[Outcome] = []
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for batch in pool.map(lambda test: perform(test, sinter), tests):
            for outcome in batch:
                show(outcome, arguments.verbose)
            outcomes += batch
    summarise(outcomes)
    return int(any(outcome.verdict == "failed" for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
