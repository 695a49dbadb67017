"""The scripts under tests/scripts, which carry their expectations in comments."""

import operator
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

from tests.harness import (
    ROOT,
    Failure,
    Test,
    expect,
    expect_exit,
    expect_no_fallbacks,
    expect_report,
    require_device,
    require_llvm,
    require_quick_webgpu,
)
from tests.sinter import GPUS, WEBGPU_BASELINE, Run, Sinter

FOLDER = ROOT / "tests/scripts"
EXPECTATION = re.compile(r"% expect(?: (error|stats|\w+ stats))?: ?(.*)")
BOUND = re.compile(r"(\w+) *(<=|>=|==|<|>) *([\d.e]+)")
NEEDED_DEVICE = re.compile(r"^% needs device: (\w+)$", re.MULTILINE)
FUNCTION_FILE = re.compile(r"(\s*%.*\n)*\s*(function|classdef)\b")
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


@dataclass(frozen=True)
class Mode:
    name: str
    device: str
    options: tuple[str, ...] = ()
    environment: Mapping[str, str] = field(default_factory=dict)


# Bounds on counters apply to the modes without options.
MODES = (
    Mode("eager", "cpu", ("--eager",)),
    Mode("fused", "cpu"),
    Mode("compiled", "cpu", ("--compile-all",)),
    *(Mode(gpu, gpu) for gpu in GPUS),
    *(Mode(f"{gpu} compiled", gpu, ("--compile-all",)) for gpu in GPUS),
)

# Library functions make hundreds of kernels, which the interpreter runs in a tenth of the time.
LIBRARY_TOPICS = ("files", "fourier", "geometry", "linalg", "numeric", "plots", "solvers", "sparse")

# WebGPU may flush subnormal numbers to zero.
USE_SUBNORMALS = ("float_single_double_mix", "same_bits_as_scalars")
WEBGPU_SANITIZED = ("small_elements", "sweeps_in_tiles", "products_and_scans")
WEBGPU = Mode("webgpu", "webgpu")
WEBGPU_COMPILED = Mode("webgpu compiled", "webgpu", ("--compile-all",))
# Compiling for lavapipe is slow, so only these topics run on WebGPU.
WEBGPU_MODES = {
    "contract": [WEBGPU_COMPILED],
    "engine": [WEBGPU],
    "operations": [WEBGPU_COMPILED],
    "webgpu": [WEBGPU, Mode("webgpu baseline", "webgpu", environment=WEBGPU_BASELINE)],
}


@dataclass
class Expectations:
    output: list[str] = field(default_factory=list)
    error: tuple[int, str] | None = None  # its line, and a part of its message
    bounds: list[tuple[str, str]] = field(default_factory=list)  # the device, and the bound


def read_expectations(script: Path) -> Expectations:
    expected = Expectations()
    source = script.read_text(encoding="utf-8", errors="replace")
    for number, line in enumerate(source.split("\n"), start=1):
        if not (match := EXPECTATION.search(line)):
            continue
        kind, text = match[1], match[2].rstrip()
        if kind is None:
            expected.output.append(text)
        elif kind == "error":
            expected.error = (number, text)
        else:
            device = kind.removesuffix("stats").strip() or "cpu"
            expect(device in ("cpu", "webgpu", *GPUS), f"line {number} names an unknown device")
            expected.bounds.append((device, text))
    return expected


def check_output(run: Run, expected: list[str]) -> None:
    """Blanks at the end of a line do not count, since editors drop them from the script."""
    actual = [line.rstrip() for line in run.output.splitlines()]
    for number, (wanted, got) in enumerate(zip_longest(expected, actual), start=1):
        expect(wanted == got, f"output line {number} is {got!r}, expected {wanted!r}", run)


def check_error(run: Run, script: Path, line: int, message: str) -> None:
    place = re.search(rf"{re.escape(script.name)}:(\d+)", run.errors)
    expect(place and int(place[1]) == line, f"expected the error on line {line}", run)
    # The report quotes the source line, where the comment would pass for the message.
    run.errors = EXPECTATION.sub("", run.errors)
    expect_report(run, message)


def check_bound(run: Run, bound: str) -> None:
    match = BOUND.fullmatch(bound)
    if not match or match[1] not in run.stats:
        raise Failure(f"{bound!r} is not a bound on one of {', '.join(run.stats)}")
    value = run.stats[match[1]]
    expect(COMPARISONS[match[2]](value, float(match[3])), f"expected {bound}, not {value}", run)


def check_script(script: Path, mode: Mode, sinter: Sinter) -> None:
    require_device(sinter, mode.device)
    if mode.device == "webgpu" and not (mode.environment and script.stem in WEBGPU_SANITIZED):
        require_quick_webgpu(sinter)
    if mode.name == "compiled":
        require_llvm(sinter)
    expected = read_expectations(script)
    # Each thread has its own scratch memory, which bounds on the peak must not depend on.
    threads = ["--threads", "2"] if expected.bounds else []
    options = ["--path", str(FOLDER / "common"), "--device", mode.device, *threads, *mode.options]
    run = sinter.with_environment(**mode.environment).run(script, *options)
    expect_exit(run, 1 if expected.error else 0)
    if expected.error:
        check_error(run, script, *expected.error)
    check_output(run, expected.output)
    expect_no_fallbacks(sinter, run)
    for device, bound in expected.bounds:
        if device == mode.device and not mode.options:
            check_bound(run, bound)


def check_interpreted(script: Path, mode: Mode, sinter: Sinter) -> None:
    check_script(script, replace(mode, name="interpreted"), sinter.without_llvm())


def is_test(script: Path) -> bool:
    source = script.read_text(encoding="utf-8-sig", errors="replace")
    return not script.name.startswith("helper_") and not FUNCTION_FILE.match(source)


def modes_of(script: Path) -> list[Mode]:
    needed = NEEDED_DEVICE.search(script.read_text(encoding="utf-8", errors="replace"))
    on_webgpu = [] if script.stem in USE_SUBNORMALS else WEBGPU_MODES.get(script.parent.name, [])
    known = [*MODES, *on_webgpu]
    modes = [mode for mode in known if not needed or mode.device == needed[1]]
    if not modes:
        raise Failure(f"{script} needs an unknown device")
    return modes


def collect() -> Iterator[Test]:
    for script in filter(is_test, sorted(FOLDER.rglob("*.m"))):
        name = script.relative_to(FOLDER.parent).with_suffix("")
        for mode in modes_of(script):
            if mode.name == "compiled" and script.parent.name in LIBRARY_TOPICS:
                yield Test(f"{name} [interpreted]", partial(check_interpreted, script, mode))
            else:
                yield Test(f"{name} [{mode.name}]", partial(check_script, script, mode))
