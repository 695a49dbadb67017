"""--profile and --trace. No test depends on how long anything takes, but for a `pause`."""

import json
import re
from collections.abc import Iterator

from tests.harness import (
    Suite,
    Test,
    expect,
    expect_exit,
    expect_output,
    expect_report,
    require_llvm,
)
from tests.sinter import Sinter

test = Suite("profiler")

FUSED = """x = (1:3e5)';
y = wave(x);
z = y + 1;
tic
fprintf('%d\\n', numel(sort(z)));
seconds = toc;
function y = wave(x)
pause(0.001);
y = tan(x) .* erf(x);
end
"""


@test
def a_kernels_time_goes_to_its_lines(sinter: Sinter) -> None:
    run = sinter.run(sinter.write("main.m", FUSED), "--profile", "--device", "cpu")
    expect_output(run, "300000\n")
    expect_report(run, "Profile of", "y = tan(x) .* erf(x);", "wave (main.m)")
    cut = r"main\.m:9 .*\n +1 kernel, cut because tic stores all variables \(at main\.m:4\)"
    expect(re.search(cut, run.errors), "expected the reason under the dearest line", run)


@test
def a_sum_of_a_stored_array_has_its_line(sinter: Sinter) -> None:
    script = sinter.write("main.m", "x = cumsum(ones(1e6, 1));\ns = sum(x);\ndisp(s)\n")
    run = expect_exit(sinter.run(script, "--plan", "--device", "cpu"), 0)
    expect("kernel:" not in run.errors, "expected a line for every kernel", run)


@test
def it_tells_what_became_of_loops(sinter: Sinter) -> None:
    require_llvm(sinter)
    script = sinter.write("main.m", "s = 0;\nfor k = 1:1e7\n    s = s + mod(k, 3);\nend\n")
    run = expect_exit(sinter.run(script, "--profile", "--device", "cpu"), 0)
    expect(re.search(r"main\.m:2 .*\n +the loop in main is compiled", run.errors), "no note", run)


@test
def a_failed_run_has_a_profile(sinter: Sinter) -> None:
    run = expect_exit(sinter.eval("pause(0.01); error('broken')", "--profile"), 1)
    expect_report(run, "broken", "Profile of")


@test
def the_trace_is_chromes_json(sinter: Sinter) -> None:
    script = sinter.write('odd "name\\.m', FUSED)
    expect_exit(sinter.run(script, "--trace", "t.json", "--device", "cpu", "--compile-all"), 0)
    events = json.loads((sinter.folder / "t.json").read_text())["traceEvents"]
    spans = {(event["cat"], event["name"]): event for event in events if event["ph"] == "X"}
    wanted = [("function", "wave"), ("kernel", "kernel"), ("kernel", "sort"), ("flush", "flush")]
    for key in wanted + [("compile", "compile")] * sinter.has_llvm:
        expect(key in spans, f"expected {key} among {list(spans)}")
    whole = spans["function", script.stem]
    for span in spans.values():
        is_inside = (
            whole["ts"] <= span["ts"] <= span["ts"] + span["dur"] <= whole["ts"] + whole["dur"]
        )
        expect(is_inside, f"expected {span} inside {whole}")
    lines = spans["tic to toc", "tic to toc"]["args"]["lines"]
    expect(lines == f"{script}:4 {script}:6", f"expected the lines of tic and toc, not {lines}")


@test
def a_trace_that_cannot_be_written_is_an_error(sinter: Sinter) -> None:
    script = sinter.write("main.m", "disp(1)\n")
    for name in ("absent/t.json", "main.m"):
        expect_report(expect_exit(sinter.call("run", script, "--trace", name), 2), name)
    expect(script.read_text() == "disp(1)\n", "expected the script to be left alone")


def collect() -> Iterator[Test]:
    return iter(test)
