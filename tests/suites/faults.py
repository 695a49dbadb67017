"""When the system lets Sinter down: no memory, no room, no cache, nobody listening."""

import shlex
from collections.abc import Iterator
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

KERNEL = "fprintf('%d\\n', sum(2 * (1:5000)))"
KERNEL_OUTPUT = "25005000\n"

test = Suite("faults")


def check_allocations(name: str, sinter: Sinter) -> None:
    program = sinter.binary.parent / "tests/faults/faults"
    if not program.exists():
        raise Skipped(f"{program.name} is not built")
    run = expect_exit(sinter.spawn([program, ".", ROOT / "tests/faults" / name]), 0)
    expect(int(run.output.split()[0]) > 100, "too few allocations were failed", run)


def in_shell(sinter: Sinter, code: str, rest: str) -> Run:
    command = shlex.join([str(sinter.binary), "eval", code])
    return sinter.spawn(["bash", "-c", f"set -o pipefail; {command} {rest}"])


@test
def a_full_disk_under_the_output_is_an_error(sinter: Sinter) -> None:
    for code in ("disp(1)", "while true, disp(1), end"):
        expect_report(expect_exit(in_shell(sinter, code, "> /dev/full"), 1), "No space left")


@test
def a_full_disk_under_a_file_is_reported(sinter: Sinter) -> None:
    code = "file = fopen('/dev/full', 'w'); fprintf(file, 'x'); fprintf('%d', fclose(file))"
    run = sinter.eval(code)
    expect(run.output == "-1" or "No space left" in run.errors, "the loss went unnoticed", run)


@test
def a_closed_pipe_ends_the_script(sinter: Sinter) -> None:
    run = in_shell(sinter, "while true, disp('line'), end", "| head -n 1")
    expect(run.output == "line\n" and run.code not in (0, None), "it must stop, and fail", run)


@test
def a_cache_that_cannot_be_written_is_done_without(sinter: Sinter) -> None:
    require_llvm(sinter)
    homeless = sinter.with_environment(XDG_CACHE_HOME=str(sinter.write("a file", "")))
    run = expect_output(homeless.eval(KERNEL, "--compile-all", "--device", "cpu"), KERNEL_OUTPUT)
    expect(run.stats["fallbacks"] == 0 and not run.errors, "expected a quiet compile", run)


def collect() -> Iterator[Test]:
    for script in sorted((ROOT / "tests/faults").glob("*.m")):
        yield Test(f"faults/allocations_in_{script.stem}", partial(check_allocations, script.name))
    yield from test
