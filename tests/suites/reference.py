"""Help texts, their examples, and the reference page."""

import re
from collections.abc import Iterator

from tests.harness import Outcome, Suite, Test, expect, expect_exit, expect_report
from tests.reference.entries import Entry, promised_names, read_entries
from tests.reference.page import PAGE, lay_out
from tests.sinter import Sinter

suite = Suite("reference")

# Their examples end the process, so each has one to itself.
LEAVING = {"exit", "quit"}
NEEDING_GPU = {"parallel.gpu.CUDAKernel", "setConstantMemory"}
NEEDING_INPUT = {"input", "dbcont", "dbquit", "dbup", "dbdown"}

# Each example is a script, and runs in a workspace of its own.
RUNNER = """
for name = {%s}
    try
        try_example(name{1});
    catch fault
        fprintf('\\nFAULT %%s: %%s\\n', name{1}, fault.message);
    end
end

function try_example(script)
eval(script);
end
"""


def script_name(entry: Entry) -> str:
    return "example_" + entry.name.replace(".", "_")


@suite
def examples_run(sinter: Sinter) -> list[Outcome]:
    entries = [entry for entry in read_entries(sinter) if entry.example]
    together = [e for e in entries if e.name not in LEAVING | NEEDING_GPU | NEEDING_INPUT]
    for entry in entries:
        script = sinter.write(f"{script_name(entry)}.m", entry.example + "\n")
        if entry.name in LEAVING:
            expect_exit(sinter.run(script), 0)
    names = ", ".join(f"'{script_name(entry)}'" for entry in together)
    run = expect_exit(sinter.run(sinter.write("main.m", RUNNER % names)), 0)
    faults = re.findall(r"^FAULT (.*)", run.output, re.MULTILINE)
    expect(not faults, "\n".join(faults))
    skipped = [
        Outcome(f"reference/{script_name(entry)}", "skipped", "the example needs a GPU or a user")
        for entry in entries
        if entry.name in NEEDING_GPU | NEEDING_INPUT
    ]
    return [Outcome("reference/examples_run", "passed", f"{len(together)} examples"), *skipped]


@suite
def each_function_has_usage_and_example(sinter: Sinter) -> None:
    entries = read_entries(sinter)
    for part in ("usage", "description", "example"):
        lacking = [entry.name for entry in entries if not getattr(entry, part)]
        expect(not lacking, f"the help has no {part}: {' '.join(lacking)}")


@suite
def promised_functions_exist(sinter: Sinter) -> None:
    existing = {entry.name for entry in read_entries(sinter)}
    missing = [n for names in promised_names().values() for n in names if n not in existing]
    expect(not missing, f"these functions do not exist: {' '.join(missing)}")


@suite
def page_is_current(sinter: Sinter) -> None:
    is_current = PAGE.read_text(encoding="utf-8") == lay_out(read_entries(sinter))
    expect(is_current, "docs/reference.md is out of date: run ./dev reference")


@suite
def misspelt_names_get_a_suggestion(sinter: Sinter) -> None:
    for code, meant in [
        ("linspce(0, 1)", "linspace"),
        ("x = Zeros(2)", "zeros"),
        ("help uniqeu", "unique"),
        ("speed = 3; disp(sped); disp(speed)", "speed"),
    ]:
        expect_report(expect_exit(sinter.eval(code), 1), f"Did you mean '{meant}'?")
    run = expect_exit(sinter.eval("qqqqqq"), 1)
    expect("Did you mean" not in run.errors, "nothing is like this name", run)


@suite
def caught_errors_have_no_suggestion(sinter: Sinter) -> None:
    run = sinter.eval("try, linspce(0, 1); catch fault, disp(fault.message); end")
    expect(run.output == "Unrecognized function or variable 'linspce'.\n", "wrong message", run)


def collect() -> Iterator[Test]:
    return iter(suite)
