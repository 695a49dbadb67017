"""Stopping a run on a terminal: `keyboard`, `dbstop if error` and Ctrl-C."""

import signal
from collections.abc import Iterator

from tests.harness import Suite, Test, expect, expect_exit, expect_report, require_llvm
from tests.sinter import Sinter
from tests.terminal import CTRL_C, CTRL_D, Terminal, open_prompt, open_terminal

test = Suite("debugger")

ASKS = """function y = asks(x)
try
    keyboard
catch
    disp('caught');
end
y = x + 1;
end
function z = local()
z = 42;
end
"""
# Without the debugger `big` and `spent` would be dropped, and the bad index would be found later.
INNER = """function y = inner(n, past)
persistent calls
calls = [calls 1];
big = (1:n)' * 2;
y = big((1:n) + past);
end
"""
OUTER = """function y = outer(past)
spent = ones(5000, 1);
y = inner(sum(spent), past);
end
"""


def interrupt_once_started(terminal: Terminal, code: str, after: float = 0) -> None:
    terminal.start(f"disp('started'); {code}")
    terminal.read_until("started")
    terminal.idle(after)
    output = terminal.interrupt()
    expect("Interrupted" in output, f"expected an interruption, but got {output!r}")


@test
def keyboard_stops_in_the_workspace(sinter: Sinter) -> None:
    sinter.write("asks.m", ASKS)
    with open_prompt(sinter) as terminal:
        terminal.check_has("outside = 7; disp(asks(1))", "Stopped in asks", "asks.m:3")
        terminal.check_prompt("K>> ")
        terminal.check("disp([x, local()])", "     1    42\n")
        terminal.check_has("outside", "Unrecognized")
        terminal.check("dbup", "In the base workspace.\n")
        terminal.check("disp(outside)", "     7\n")
        terminal.check_has("dbdown", "In asks")
        terminal.check("x = 10;", "")
        terminal.check("dbcont", "    11\n")
        terminal.check_prompt(">> ")
        terminal.check_has("dbcont", "only while a run is stopped")


@test
def stops_nest_and_dbquit_ends_them(sinter: Sinter) -> None:
    sinter.write("asks.m", ASKS)
    with open_prompt(sinter) as terminal:
        for argument in (1, 2, 3):
            terminal.enter(f"disp(asks({argument}))")
        terminal.check("dbquit", "")
        terminal.check("disp(x)", "     2\n")
        terminal.check("dbquit all", "")
        terminal.check_prompt(">> ")
        terminal.check_has("try, error('x'), catch, end, error('plain')", "plain")


@test
def an_error_stops_with_every_variable(sinter: Sinter) -> None:
    sinter.write("inner.m", INNER)
    sinter.write("outer.m", OUTER)
    with open_prompt(sinter) as terminal:
        terminal.check("outer(0);", "")
        terminal.check("dbstop if error", "")
        terminal.check("try, outer(1); catch, disp('caught'), end", "caught\n")
        terminal.check_has("y = outer(1); disp('never')", "inner.m:5", "Index exceeds")
        terminal.check_prompt("K>> ")
        terminal.check("fprintf('%d %d\\n', big(end), numel(calls))", "10000 3\n")
        terminal.check_has("dbup", "In outer", "outer.m:3")
        terminal.check("dbstack", "In inner (line 5)\n> In outer (line 3)\n")
        terminal.check("fprintf('%d\\n', numel(spent))", "5000\n")
        terminal.check("dbcont", "")
        terminal.check_prompt(">> ")
        terminal.check("dbclear all", "")
        terminal.check_has("outer(1);", "Index exceeds")
        terminal.check_prompt(">> ")
        terminal.check_has("dbstop in inner at 4", "'keyboard'")


@test
def a_script_on_a_terminal_stops_too(sinter: Sinter) -> None:
    loop = "for k = 1:1e7\n    last = k;\n    s = s + v(1 + (k == 9e6));\nend\n"
    sinter.write("main.m", "dbstop if error\nw = ones(5000, 1);\nv = sum(w);\ns = 0;\n" + loop)
    with open_terminal(sinter, "main.m", "--device", "cpu") as terminal:
        expect("main.m:7" in terminal.await_prompt(), "expected the report")
        terminal.check("fprintf('%d %d\\n', numel(w), last)", "5000 9000000\n")
        terminal.type(CTRL_D)
        terminal.check_exit(1)
    expect_report(expect_exit(sinter.call("main.m"), 1), "main.m:7")


@test
def exit_leaves_from_a_stop(sinter: Sinter) -> None:
    with open_terminal(sinter, "eval", "keyboard; disp('never')") as terminal:
        terminal.await_prompt()
        terminal.start("exit(5)")
        expect("never" not in terminal.check_exit(5), "expected the run to end")


@test
def ctrl_c_stops_loops_and_waits(sinter: Sinter) -> None:
    with open_prompt(sinter) as terminal:
        terminal.check("kept = 5; n = 0; twice = 0;", "")
        loop = "while true, try, n = n + 1; twice = 2 * n; catch, end, end"
        interrupt_once_started(terminal, loop, 0.05)
        interrupt_once_started(terminal, "while true, n = n + 1; twice = 2 * n; end", 0.3)
        terminal.check("disp(n > 0 && twice == 2 * n)", "   1\n")
        for waiting in ("pause(1000)", "pause", "kept = input('? ');", "system('sleep 1000');"):
            terminal.start(f"disp('started'); {waiting}")
            terminal.read_until("started")
            terminal.idle(0.05)
            terminal.type(CTRL_C)
            terminal.read_until("Interrupted")
            terminal.await_prompt()
        terminal.check("disp(kept)", "     5\n")


@test
def ctrl_c_stops_a_long_kernel(sinter: Sinter) -> None:
    require_llvm(sinter)
    with open_prompt(sinter) as terminal:
        endless = "x = 1:1e6; total = sum(sin(x' ./ x), 'all'); disp(total)"
        interrupt_once_started(terminal, endless, 0.4)
        terminal.check("y = (1:5000) * 2; fprintf('%d\\n', sum(y))", "25005000\n")
        terminal.check_has("whos", "total")


@test
def ctrl_c_leaves_arrays_whole(sinter: Sinter) -> None:
    """Each trip adds one, in kernels that would otherwise work in place."""
    require_llvm(sinter)
    steps = ("u + 1", "(circshift(u, 1) + circshift(u, -1)) / 2 + 1")
    with open_prompt(sinter) as terminal:
        for step in steps:
            terminal.check("u = zeros(500); u(1) = 0; tic; n = 0;", "")
            interrupt_once_started(terminal, f"while true, u = {step}; n = n + 1; end", 0.4)
            terminal.check("disp(all(u(:) == n) && n > 0)", "   1\n")


@test
def ctrl_c_ends_a_script_by_the_signal(sinter: Sinter) -> None:
    code = "c = onCleanup(@() disp('cleaned')); disp('started'); while true, end"
    with open_terminal(sinter, "eval", code, "--profile") as terminal:
        terminal.read_until("started")
        terminal.type(CTRL_C)
        rest = terminal.check_exit(-signal.SIGINT)
    expect("cleaned" in rest and "Profile of" in rest, f"expected an orderly end in {rest!r}")


def collect() -> Iterator[Test]:
    return iter(test)
