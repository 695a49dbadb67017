"""The prompt: editing, history, completion, and the other ways to give the command its code."""

import shlex
import signal
from collections.abc import Iterator

from tests.harness import Suite, Test, expect, expect_exit, expect_output, expect_report
from tests.sinter import Run, Sinter
from tests.terminal import CTRL_D, ENTER, LEFT, UP, open_prompt, open_terminal, pasted

test = Suite("prompt")

POINT = """classdef point
properties
    east = 1
    origin = struct('height', 7)
end
methods
    function value = energy(~), value = 5; end
end
end
"""


def function_giving(name: str, value: int) -> str:
    return f"function y = {name}(~)\ny = {value};\nend\n"


def pipe(sinter: Sinter, text: str) -> Run:
    script = sinter.write("piped", text)
    return sinter.spawn(["sh", "-c", f"cat {script} | {shlex.quote(str(sinter.binary))}"])


@test
def keeps_variables_through_errors(sinter: Sinter) -> None:
    with open_prompt(sinter) as terminal:
        terminal.check("speed = 3;", "")
        terminal.check_has("speed = speed + sped", "error: Unrecognized", "'sped'", "^")
        terminal.check_has("x = (1 +", "error: Expected")
        terminal.check("disp(speed)", "     3\n")
        terminal.check_has("whos", "speed", "double")
        terminal.check_has("help linspace", "linspace(")
        terminal.check("fprintf('no line feed')", "no line feed\n")
        terminal.check("!echo from the shell", "from the shell\n")


@test
def exit_gives_its_code(sinter: Sinter) -> None:
    with open_terminal(sinter) as terminal:
        terminal.await_prompt()
        terminal.check("c = onCleanup(@() disp('cleaned'));", "")
        terminal.start("exit(3)")
        expect("cleaned" in terminal.check_exit(3), "expected the cleanup to run")


@test
def lines_can_be_edited(sinter: Sinter) -> None:
    with open_prompt(sinter) as terminal:
        terminal.check(f"disp(13){LEFT}{LEFT}2", "   123\n")
        terminal.check("disp(numel('é°µx\x7f'))", "     3\n")
        terminal.type("this is never run")
        terminal.read_until("run")
        terminal.interrupt()
        terminal.check("disp(1)", "     1\n")


@test
def other_signals_do_not_end_the_prompt(sinter: Sinter) -> None:
    with open_prompt(sinter) as terminal:
        for number in (signal.SIGWINCH, signal.SIGCONT):
            terminal.complete("disp(1 +")
            terminal.process.send_signal(number)
            terminal.check(" 1)", "     2\n")
        terminal.interrupt()
        terminal.idle(0.15)
        terminal.check("disp(1)", "     1\n")


@test
def unfinished_code_asks_for_more(sinter: Sinter) -> None:
    commands = [
        ["for k = 1:2", "if k > 1", "disp(2 * k)", "end", "end"],
        ["disp(sum([1 1", "1 1], 'all'))"],
        ["disp(2 + ...", "2)"],
        ["x = 4 ...", "; disp(x)"],
        ["try, %{", "%{", "end", "%}", "disp(4), end"],
    ]
    with open_prompt(sinter) as terminal:
        for *lines, last in commands:
            for line in lines:
                terminal.check(line, "")
                terminal.check_prompt(".. ")
            terminal.check(last, "     4\n")
        terminal.check("while true", "")
        terminal.interrupt()
        terminal.check_prompt(">> ")
        terminal.check("function y = f()", "")
        terminal.check_has("end", "cannot be defined at the prompt")


@test
def a_paste_is_one_command(sinter: Sinter) -> None:
    with open_prompt(sinter) as terminal:
        terminal.check(pasted("for k = 1:2\n\tdi = k;\t% a tab\nend\ndisp(di)\n"), "     2\n")
        terminal.check_has(pasted("error('first');\ndi = 9;"), "first")
        terminal.check("disp(di)", "     2\n")
        terminal.check(pasted("disp(twice(2))\nfunction y = twice(x)\ny = 2 * x;\nend"), "     4\n")


@test
def two_prompts_share_a_lasting_history(sinter: Sinter) -> None:
    with open_prompt(sinter) as first, open_prompt(sinter) as second:
        first.enter("for k = 1")
        first.enter("disp(111), end")
        second.enter("disp(222)")
        first.enter("disp(333)")
    with open_prompt(sinter) as later:
        later.check(UP * 3, "   111\n")
        later.check("disp(2" + UP, "   222\n")
    history = sinter.folder / ".local/state/sinter/history"
    expect(history.stat().st_mode & 0o077 == 0, "expected a history that only its owner can read")


@test
def tab_completes(sinter: Sinter) -> None:
    sinter.write("my_own_function.m", function_giving("my_own_function", 6))
    sinter.write("point.m", POINT)
    sinter.write("data sets/numbers.txt", "8")
    sinter.write("results/first.txt", "9")
    with open_prompt(sinter) as terminal:
        terminal.enter("velocity = 3; s(2).inner.depth = 4; s(1) = s(2); p = point;")
        for keys, value in [
            ("veloc[ity]' + veloc[ity]", 6),
            ("my_ow[n_function]", 6),
            ("s(2).in[ner].d[epth]", 4),
            ("p.en[ergy]", 5),
            ("p.or[igin].h[eight]", 7),
            ("load('data s[ets/]n[umbers.txt]')", 8),
            ("numel(keys(containers.M[ap])) + nthro[ot](8, 3)", 2),
        ]:
            terminal.complete("disp(" + keys)
            terminal.check(")", f"     {value}\n")
        terminal.complete("cd resu[lts/]")
        terminal.check("", "")
        terminal.check("disp(load('first.txt'))", "     9\n")
        terminal.type("cumm\t")
        terminal.read_until(r"cummax +cummin")
        terminal.interrupt()


@test
def edited_files_are_read_again(sinter: Sinter) -> None:
    sinter.write("@thing/thing.m", "classdef thing\nend\n")
    counter = "function n = count()\npersistent k\nk = [k 1];\nn = numel(k);\nend\n"
    sinter.write("count.m", counter)
    sinter.write("outer.m", "function y = outer()\ny = inner();\nend\n")
    with open_prompt(sinter) as terminal:
        for value in (1, 2, 3):
            sinter.write("inner.m", function_giving("inner", value))
            sinter.write("@thing/weight.m", function_giving("weight", value))
            if value == 1:
                terminal.check("handle = @inner; t = thing;", "")
            shown = "fprintf('%d', handle(), outer(), weight(t), count())"
            terminal.check(shown, f"{value}" * 4 + "\n")
        terminal.check("disp(trace(1))", "     1\n")
        sinter.write("trace.m", function_giving("trace", 9))
        terminal.check("disp(trace(1))", "     9\n")


@test
def input_reads_the_terminal(sinter: Sinter) -> None:
    with open_prompt(sinter) as terminal:
        terminal.start("n = input('Hello.\\nSize: '); pause; disp(n)")
        terminal.read_until(r"Hello\.\r\n.*Size: ")
        terminal.start("2 + 3")
        terminal.read_until("2004h")
        terminal.check("", "     5\n")


@test
def colour_needs_a_terminal_and_no_objection(sinter: Sinter) -> None:
    code = "warning('careful'); error('broken')"
    for variables, is_coloured in [
        ({"NO_COLOR": ""}, True),
        ({"NO_COLOR": "1"}, False),
        ({"NO_COLOR": "", "TERM": "dumb"}, False),
    ]:
        with open_terminal(sinter.with_environment(**variables), "eval", code) as terminal:
            shown = terminal.check_exit(1)
        expect(shown.count("\x1b[0m") == 2 * is_coloured, f"with {variables} it shows {shown!r}")
    expect("\x1b" not in sinter.with_environment(TERM="xterm").eval(code).errors, "in a pipe")


@test
def a_dumb_terminal_has_a_plain_prompt(sinter: Sinter) -> None:
    with open_terminal(sinter.with_environment(TERM="dumb")) as terminal:
        terminal.read_until(">> ")
        terminal.type("disp(6 * 7)" + ENTER)
        terminal.read_until(r"42\r\n>> ")
        terminal.type(CTRL_D)
        terminal.check_exit(0)
        expect(b"\x1b" not in terminal.shown, "expected no escape sequence")


@test
def waitbar_draws_only_on_a_terminal(sinter: Sinter) -> None:
    code = (
        "h = waitbar(0, 'Solving', 'Name', 'Heat'); waitbar(0.5, h); disp('half');"
        "waitbar(1, h, ['Done' char(27) '[2J']); close(h); disp(ishandle(h))"
    )
    with open_terminal(sinter, "eval", code) as terminal:
        terminal.read_until(r"\[-+\] +0% Heat: Solving")
        terminal.read_until(r"\[#{12}-{12}\] +50% Heat: Solving\r\x1b\[Khalf\r\n")
        terminal.read_until(r"\[#+\] 100% Heat: Done \[2J\r\x1b\[K +0\r\n")
        terminal.check_exit(0)
    run = expect_output(sinter.with_environment(TERM="xterm").eval(code), "half\n   0\n")
    expect(not run.errors, "expected no bar", run)


@test
def piped_input_is_a_script(sinter: Sinter) -> None:
    script = "\ufeffdisp(twice(2))\r\nfunction y = twice(x)\r\ny = 2 * x;\r\nend"
    expect_output(pipe(sinter, script), "     4\n")
    expect_output(pipe(sinter, ""), "")
    run = expect_exit(pipe(sinter, "x = 1;\nerror('broken')\ndisp(1)\n"), 1)
    expect(not run.output, "expected nothing after the error", run)
    expect_report(run, "<stdin>:2:", "broken")
    expect_report(expect_exit(pipe(sinter, "x\0 \0=\0"), 2), "UTF-8")


@test
def batch_is_as_in_matlab(sinter: Sinter) -> None:
    sinter.write("job.m", "disp('done')\n")
    expect_output(sinter.call("-nodisplay", "-nosplash", "-batch", "job"), "done\n")
    expect_report(expect_exit(sinter.call("-batch", "error('broken')"), 1), "broken")
    expect_exit(sinter.call("-batch", "exit(4)"), 4)
    expect_exit(sinter.call("-batch", "job", "job.m"), 2)
    with open_terminal(sinter, "-batch", "dbstop if error; pause; keyboard") as terminal:
        expect("needs someone to type" in terminal.check_exit(1), "expected no stop")
    with open_terminal(sinter, "-batch", "input('? ')") as terminal:
        terminal.check_exit(1)


def collect() -> Iterator[Test]:
    return iter(test)
