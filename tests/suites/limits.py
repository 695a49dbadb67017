"""The limits of docs/limits.md. Past one comes a clear refusal, and below it large programs run,
all under a cap on memory and on processor time."""

from collections.abc import Iterator
from functools import partial

from tests.harness import Skipped, Test, expect_exit, expect_output, expect_report
from tests.sinter import Run, Sinter

FAR = 100_000
MOST_KILOBYTES = 1 << 20
MOST_SECONDS = 60
DEEP_CELL = f"c = {{}}; for k = 1:{FAR}, c = {{c}}; end\n"

REFUSED = {
    "brackets": ("x = " + "(" * FAR + "1" + ")" * FAR, "nest more than 200 deep"),
    "blocks": ("if 1\n" * FAR + "end\n" * FAR, "nests too deeply"),
    "nested_functions": (
        "".join(f"function f{k}\n" for k in range(FAR)) + "end\n" * FAR,
        "nests too deeply",
    ),
    "operators": ("x = 1" + " + 1" * FAR, "too long"),
    "fields_in_a_row": ("s" + ".a" * FAR + " = 1;", "at most 500 subscripts and fields"),
    "recursion": ("f = @(f) f(f); f(f)", "recursion limit of 500"),
    "recursion_by_eval": ("code = 'eval(code)'; eval(code)", "recursion limit of 500"),
    "rank": ("zeros(2 * ones(1, 17));", "16 dimensions"),
    "elements": ("zeros(2 ^ 40, 2 ^ 40);", "error"),
    "plan_of_a_transform": ("x = fft(ones(1e7 + 19, 1));", "Out of memory"),
    "saved_nesting": (f"{DEEP_CELL}save deep.mat c", "nested too deeply"),
    "json_nesting": (f"{DEEP_CELL}jsonencode(c);", "nests more than 512 deep"),
}

ACCEPTED = {
    "long_script": ("x = 0;\n" + "x = x + 1;\n" * FAR + "assert(x == 1e5)"),
    "many_variables_and_branches": "".join(
        f"v{k} = [{k}, 2];\nif v{k}(1) > 5, w = v{k}; end\n" for k in range(FAR // 2)
    )
    + "assert(w(1) == 49999)",
    "many_variables_and_loops": "total = 0;\n"
    + "".join(f"v{k} = 1;\nfor j = 1:2\ntotal = total + v{k};\nend\n" for k in range(FAR // 4))
    + "assert(total == 5e4)",
    "unstored_beyond_32_bits": "n = 2 ^ 31 + 6; assert(sum(int8(1:n) == 127) == n - 126)",
    "many_cells": "c = {}; for k = 1:1e6, c{end + 1} = [k, 1]; end\nassert(c{end}(1) == 1e6)",
    "many_functions": "assert(f7(1) == 8)\n"
    + "".join(f"function y = f{k}(x)\ny = x + {k};\nend\n" for k in range(FAR // 3)),
    "deep_values": f"{DEEP_CELL}d = c; assert(isequal(c, d))\n"
    "d{1}{1} = 3; assert(~isequal(c, d))",
    "caught_lack_of_memory": "try, x = zeros(1e6); catch problem, end\n"
    "assert(strcmp(problem.identifier, 'MATLAB:nomem') && ~exist('x', 'var'))",
    "caught_recursion": "f = @(f) f(f); try, f(f), catch problem, end\n"
    "assert(strcmp(problem.identifier, 'MATLAB:recursionLimit'))",
}


def run_capped(sinter: Sinter, code: str, *options: str) -> Run:
    if sinter.sanitized:
        raise Skipped("sanitizers need more memory than the cap")
    caps = f'ulimit -v {MOST_KILOBYTES}; ulimit -t {MOST_SECONDS}; exec "$@"'
    script = sinter.write("large.m", code)
    command = [str(sinter.binary), str(script), "--device", "cpu", *options]
    return sinter.spawn(["sh", "-c", caps, "sh", *command])


def check_refused(code: str, cause: str, sinter: Sinter) -> None:
    expect_report(expect_exit(run_capped(sinter, code), 1), cause)


def check_accepted(code: str, sinter: Sinter) -> None:
    expect_output(run_capped(sinter, f"disp('started')\n{code}"), "started\n")


def check_buffers_of_blas(sinter: Sinter) -> None:
    run = run_capped(sinter, "x = rand(900) \\ rand(900);", "--threads", "9")
    expect_report(expect_exit(run, 1), "Out of memory")


def collect() -> Iterator[Test]:
    yield Test("limits/buffers_of_blas", check_buffers_of_blas)
    for name, (code, cause) in REFUSED.items():
        yield Test(f"limits/{name}", partial(check_refused, code, cause))
    for name, code in ACCEPTED.items():
        yield Test(f"limits/{name}", partial(check_accepted, code))
