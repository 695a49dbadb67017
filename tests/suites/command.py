"""The interface of the command: its calls, exit statuses and reports."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tests.harness import (
    ROOT,
    Suite,
    Test,
    expect,
    expect_exit,
    expect_output,
    expect_report,
    require_llvm,
)
from tests.sinter import Sinter

COUNTERS = (
    "kernels_compiled",
    "kernel_launches",
    "bytes_to_device",
    "bytes_to_host",
    "peak_bytes",
    "fallbacks",
)
WRONG_CALLS = (
    ["run"],
    ["eval"],
    ["eval", "x = 1;", "--no-such-option"],
    ["eval", "x = 1;", "--device", "abacus"],
    ["eval", "x = 1;", "--threads", "many"],
    ["eval", "x = 1;", "--threads", "-1"],
    ["eval", "x = 1;", "--stats"],
    ["eval", "x = 1;", "y = 2;"],
)
LARGE_SUM = "x = (1:2^20)';\ny = 2 * x + 1;\nfprintf('%d\\n', sum(y));\n"
LARGE_SUM_OUTPUT = f"{2**20 * (2**20 + 2)}\n"

test = Suite("command")


@test
def runs_a_file_or_code(sinter: Sinter) -> None:
    script = sinter.write("hello.m", "disp('hello')\n")
    for arguments in (["run", "hello.m"], [str(script)], ["eval", "disp('hello')"]):
        run = expect_output(sinter.call(*arguments), "hello\n")
        expect(not run.errors, "expected nothing on standard error", run)


@test
def options_go_before_or_after_the_file(sinter: Sinter) -> None:
    sinter.write("hello.m", "disp('hello')\n")
    expect_output(sinter.call("run", "--threads", "1", "hello.m", "--eager"), "hello\n")
    expect_output(sinter.call("--device", "cpu", "hello.m"), "hello\n")


@test
def runs_a_file_as_windows_saves_it(sinter: Sinter) -> None:
    script = sinter.write("my script.m", "\ufeffx = [1 ...\r\n 2];\r\nfprintf('%d', sum(x)) % °C")
    expect_output(sinter.run(script), "3")


@test
def a_wrong_call_exits_with_2(sinter: Sinter) -> None:
    for arguments in WRONG_CALLS:
        run = expect_exit(sinter.call(*arguments), 2)
        expect(run.errors and not run.output, "expected a message on standard error only", run)


@test
def a_missing_file_is_named(sinter: Sinter) -> None:
    run = sinter.call("run", "absent.m")
    expect(run.code in (1, 2), "expected a failure", run)
    expect_report(run, "absent.m")


@test
def an_error_shows_its_place_and_the_stack(sinter: Sinter) -> None:
    sinter.write("inner.m", "function inner()\nx = 1 + no_such_name;\nend\n")
    sinter.write("outer.m", "function outer()\n\ninner();\nend\n")
    run = sinter.run(sinter.write("main.m", "disp('before')\n\n\nouter();\ndisp('after')\n"))
    expect_exit(run, 1)
    expect(run.output == "before\n", "expected only the output before the error", run)
    expect(
        re.search(r"inner\.m:2:9.*outer\.m:3.*main\.m:4", run.errors, re.DOTALL),
        "expected the place, then the callers from the inside out",
        run,
    )
    quoted = re.search(r"^(.*x = 1 \+ )no_such_name;\n(.*?)\^", run.errors, re.MULTILINE)
    expect(quoted and len(quoted[1]) == len(quoted[2]), "expected a caret under the name", run)


@test
def a_deferred_error_shows_the_calls_that_recorded_it(sinter: Sinter) -> None:
    sinter.write("inner.m", "function y = inner(v)\ny = v((1:end) + ((1:5000) == 5000));\nend\n")
    sinter.write("outer.m", "function y = outer(v)\n\ny = inner(v);\nend\n")
    sinter.write("show.m", "function show(x)\ndisp(x);\nend\n")
    script = sinter.write("main.m", "v = (1:5000)';\n\n\ny = outer(v);\nshow(1);\n")
    run = expect_exit(sinter.run(script), 1)
    expect(
        re.search(r"inner\.m:2.*outer\.m:3.*main\.m:4", run.errors, re.DOTALL),
        "expected the callers of the statement that failed",
        run,
    )
    expect("show" not in run.errors, "expected no trace of the call that ran the work", run)


@test
def a_syntax_error_runs_nothing(sinter: Sinter) -> None:
    run = expect_exit(sinter.run(sinter.write("main.m", "disp('before')\nx = (1 + ;\n")), 1)
    expect(not run.output, "expected no output", run)
    expect_report(run, "main.m:2:", "^")


@test
def path_adds_folders(sinter: Sinter) -> None:
    sinter.write("first/one.m", "function y = one()\ny = 1;\nend\n")
    sinter.write("second/ten.m", "function y = ten()\ny = 10;\nend\n")
    code = "fprintf('%d', one() + ten())"
    expect_output(sinter.eval(code, "--path", "first", "--path", "second"), "11")
    expect_report(expect_exit(sinter.eval(code, "--path", "first"), 1), "ten")


@test
def path_has_the_current_folder_and_the_scripts_own(sinter: Sinter) -> None:
    sinter.write("one.m", "function y = one()\ny = 1;\nend\n")
    sinter.write("project/ten.m", "function y = ten()\ny = 10;\nend\n")
    expect_output(
        sinter.run(sinter.write("project/main.m", "fprintf('%d', one() + ten())\n")), "11"
    )


@test
def stats_are_json(sinter: Sinter) -> None:
    expect_output(sinter.call("eval", LARGE_SUM, "--stats", "stats.json"), LARGE_SUM_OUTPUT)
    stats = json.loads((sinter.folder / "stats.json").read_text())
    for counter in COUNTERS:
        expect(isinstance(stats.get(counter), int), f"expected a count of {counter} in {stats}")
    expect(stats["kernel_launches"] >= 1, f"expected a launch in {stats}")


@test
def stats_show_the_memory_that_fusion_saves(sinter: Sinter) -> None:
    fused = sinter.eval(LARGE_SUM, "--device", "cpu").stats["peak_bytes"]
    eager = sinter.eval(LARGE_SUM, "--device", "cpu", "--eager").stats["peak_bytes"]
    expect(fused < 8 * 2**20 <= eager, f"peak_bytes is {fused} fused and {eager} eagerly")


@test
def stats_that_cannot_be_written_are_an_error(sinter: Sinter) -> None:
    run = sinter.call("eval", "x = 1;", "--stats", "absent/stats.json")
    expect(run.code in (1, 2), "expected a failure", run)
    expect_report(run, "absent/stats.json")


@test
def plan_goes_to_standard_error(sinter: Sinter) -> None:
    run = sinter.run(sinter.write("main.m", LARGE_SUM), "--plan", "--device", "cpu")
    expect_report(expect_output(run, LARGE_SUM_OUTPUT), "main.m", "cpu")


@test
def plan_tells_which_loops_are_compiled(sinter: Sinter) -> None:
    loops = (
        "s = 0; for k = 1:1e7, s = s + mod(k, 3); end\n"
        "x = ones(1, 5000); for k = 1:3000, x = x / 2 + k; end\n"
        "for k = 1:300, s = s + 1; end\n"
        "fprintf('%d\\n', s + x(1));"
    )
    script = sinter.write("main.m", loops)
    run = expect_output(sinter.run(script, "--plan", "--device", "cpu"), "10006298\n")
    compiled = re.findall(r"line (\d): the loop in main is compiled", run.errors)
    expect(compiled == ["1"] * sinter.has_llvm, "expected the first loop alone", run)


# Work on large arrays, and a loop on scalars that finds its results pending.
MIXED_TRIPS = (
    ("[m, at] = min(u + k);", "for i = 1:n, if mod(i, 3) == 0, d(i) = m + at; end, end"),
    ("m = mean(u + k);", "for i = 1:n, d(i) = u(i) + m; end"),
    ("d = u + k; d(1) = d(1) / 2;", "for i = 2:n, d(i) = (d(i) + d(i - 1)) / 2; end"),
)


@test
def scalar_loops_stay_compiled_between_array_work(sinter: Sinter) -> None:
    require_llvm(sinter)
    for arrays, scalars in MIXED_TRIPS:
        code = f"n = 3000; u = (1:n)'; d = u;\nfor k = 1:6000, {arrays}\n{scalars}\nend"
        run = expect_exit(sinter.run(sinter.write("main.m", code), "--plan", "--device", "cpu"), 0)
        verdicts = re.findall(r"line 3: the loop in main (is \w+|has met)", run.errors)
        expect(verdicts == ["is compiled"], "expected the inner loop to be compiled once", run)


@test
def devices_lists_the_cpu(sinter: Sinter) -> None:
    run = expect_exit(sinter.call("devices"), 0)
    expect(run.output.startswith("cpu"), "expected the cpu first", run)


@test
def a_missing_device_says_what_to_install(sinter: Sinter) -> None:
    hidden = sinter.with_environment(CUDA_VISIBLE_DEVICES="")
    run = hidden.eval("disp(1)", "--device", "cuda")
    expect(run.code in (1, 2) and not run.output, "expected a failure", run)
    expect("install" in run.errors.lower(), "expected to be told what to install", run)
    expect_output(hidden.eval(LARGE_SUM), LARGE_SUM_OUTPUT)


def check_example(script: Path, sinter: Sinter) -> None:
    """Each example asserts its own result."""
    run = expect_exit(sinter.run(script), 0)
    expect(run.output and not run.errors, "expected a result, and no warning", run)


def collect() -> Iterator[Test]:
    yield from test
    for script in sorted((ROOT / "examples").glob("*.m")):
        yield Test(f"examples/{script.stem}", partial(check_example, script))
