"""When the system lets Sinter down: no memory, no room, no cache, nobody listening."""

import shlex
import signal
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tests.harness import (
    ROOT,
    Skipped,
    Suite,
    Test,
    expect,
    expect_exit,
    expect_output,
    expect_report,
    require_llvm,
)
from tests.sinter import Run, Sinter
from tests.suites.streams import shell
from tests.terminal import open_prompt

KERNEL = "fprintf('%d\\n', sum(2 * (1:5000)))"
KERNEL_OUTPUT = "25005000\n"

test = Suite("faults")


def check_allocations(name: str, sinter: Sinter) -> None:
    program = sinter.binary.parent / "tests/faults/faults"
    if not program.exists():
        raise Skipped(f"{program.name} is not built")
    run = expect_exit(sinter.spawn([program, ".", ROOT / "tests/faults" / name]), 0)
    expect(int(run.output.split()[0]) > 100, "too few allocations were failed", run)


def check_calls(device: str, step: int, sinter: Sinter) -> None:
    program = sinter.binary.parent / "tests/faults/call_faults"
    if not program.exists():
        raise Skipped(f"{program.name} is not built")
    run = sinter.spawn([program, device, str(step)])
    if "NVRTC" in run.output:
        raise Skipped("NVRTC does not load")
    expect(int(expect_exit(run, 0).output.split()[0]) > 100, "too few allocations were failed", run)


def require_no_files_at_start(sinter: Sinter) -> None:
    if sinter.sanitized:
        raise Skipped("a sanitizer may write a file as it starts")


def in_shell(sinter: Sinter, code: str, rest: str) -> Run:
    command = shlex.join([str(sinter.binary), "eval", code])
    return sinter.spawn(["bash", "-c", f"set -o pipefail; {command} {rest}"])


@test
def a_full_disk_under_the_output_is_an_error(sinter: Sinter) -> None:
    for code in ("disp(1)", "while true, disp(1), end"):
        expect_report(expect_exit(in_shell(sinter, code, "> /dev/full"), 1), "No space left")
    expect_report(expect_exit(in_shell(sinter, "", "--help > /dev/full"), 1), "No space left")


@test
def a_full_disk_under_a_file_is_reported(sinter: Sinter) -> None:
    buffered = "file = fopen('/dev/full', 'W+'); fprintf(file, 'x');"
    for code in (
        "fprintf(fopen('/dev/full', 'w'), 'x');",
        buffered,
        f"{buffered} fclose(file);",
        f"{buffered} fseek(file, 0, 'bof'); fclose(file);",
        f"{buffered} fread(file, 1); fclose(file);",
        f"parfor k = 1:2, {buffered} end",
        "diary /dev/full; disp(1)",
        "writetensors('/dev/full', 1)",
    ):
        expect_report(expect_exit(sinter.eval(code, "--threads", "2"), 1), "No space left")


@test
def a_closed_pipe_ends_the_script(sinter: Sinter) -> None:
    opening = "file = fopen('kept', 'W'); guard = onCleanup(@() fprintf(file, 'whole'));"
    for printing in (
        "while true, try, disp('line'), catch, end, end",
        "while true, writetensors('-', ones(100)), end",
        "parfor k = 1:2, while true, disp(k), end, end",
    ):
        run = in_shell(sinter, f"{opening} {printing}", "--threads 2 | head -c 1")
        expect(not expect_exit(run, 128 + signal.SIGPIPE).errors, "it must end quietly", run)
        expect((sinter.folder / "kept").read_text() == "whole", "it must clean up", run)


@test
def a_cache_that_cannot_be_written_is_done_without(sinter: Sinter) -> None:
    require_llvm(sinter)
    homeless = sinter.with_environment(XDG_CACHE_HOME=str(sinter.write("a file", "")))
    run = expect_output(homeless.eval(KERNEL, "--compile-all", "--device", "cpu"), KERNEL_OUTPUT)
    expect(run.stats["fallbacks"] == 0 and not run.errors, "expected a quiet compile", run)


@test
def a_cache_on_a_full_disk_is_done_without(sinter: Sinter) -> None:
    require_llvm(sinter)
    require_no_files_at_start(sinter)
    run = shell(sinter, f'ulimit -f 0; "$0" eval {shlex.quote(KERNEL)} --compile-all --device cpu')
    expect(not expect_output(run, KERNEL_OUTPUT).errors, "expected a quiet compile", run)
    expect(not any(path.is_file() for path in sinter.cache.rglob("*")), "a draft was left behind")


@test
def a_history_on_a_full_disk_is_done_without(sinter: Sinter) -> None:
    require_no_files_at_start(sinter)
    limited = sinter.write("limited", f'#!/bin/sh\nulimit -f 0; exec "{sinter.binary}" "$@"')
    limited.chmod(0o700)
    with open_prompt(replace(sinter, binary=limited)) as terminal:
        terminal.check_has("x = 6;", "the history cannot be saved: File too large")
        terminal.check_has("7 * x", "42")


def collect() -> Iterator[Test]:
    for script in sorted((ROOT / "tests/faults").glob("*.m")):
        yield Test(f"faults/allocations_in_{script.stem}", partial(check_allocations, script.name))
    for device, step in (("cpu", 1), ("cuda", 11)):  # a fault there often has NVRTC compile again
        yield Test(f"faults/allocations_in_calls/{device}", partial(check_calls, device, step))
    yield from test
