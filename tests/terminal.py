"""Drives the command through a pseudo-terminal, as a person would."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tests.harness import Failure, expect
from tests.sinter import Sinter

ENTER = "\r"
UP = "\x1b[A"
LEFT = "\x1b[D"
CTRL_C = "\x03"
CTRL_D = "\x04"

# The editor asks for bracketed pastes while it waits for a line.
WAITING = r"\x1b\[\?2004h"
DONE_WAITING = r"\x1b\[\?2004l"
PROMPT = r"(K?>>|\.\.) "


def pasted(text: str) -> str:
    return "\x1b[200~" + text.replace("\n", "\r") + "\x1b[201~"


class Terminal:
    def __init__(self, process: "subprocess.Popen[bytes]", master: int, timeout: float) -> None:
        self.process = process
        self.master = master
        self.timeout = timeout
        self.shown = b""
        self.unread = b""
        self.prompt = ""

    def type(self, keys: str) -> None:
        os.write(self.master, keys.encode())

    def receive(self, deadline: float) -> bool:
        """False once the command has ended, or the time has."""
        if not select.select([self.master], [], [], max(deadline - time.monotonic(), 0))[0]:
            return False
        try:
            received = os.read(self.master, 1 << 16)
        except OSError:
            return False
        self.shown += received
        self.unread += received
        return bool(received)

    def describe(self) -> str:
        return f"the terminal shows {self.shown[-1500:].decode(errors='replace')!r}"

    def read_until(self, pattern: str) -> str:
        """What comes before the pattern, with plain line feeds."""
        deadline = time.monotonic() + self.timeout
        while not (match := re.search(pattern.encode(), self.unread)):
            if not self.receive(deadline):
                raise Failure(f"expected {pattern!r}, but {self.describe()}")
        before, self.unread = self.unread[: match.start()], self.unread[match.end() :]
        self.prompt = match[0].decode()
        return before.decode(errors="replace").replace("\r\n", "\n")

    def await_prompt(self) -> str:
        output = self.read_until(WAITING)
        self.read_until(PROMPT)
        return output

    def start(self, keys: str) -> None:
        self.type(keys + ENTER)
        self.read_until(DONE_WAITING)

    def enter(self, keys: str) -> str:
        """The output of a command."""
        self.start(keys)
        return self.await_prompt()

    def complete(self, text: str) -> None:
        """Types the text, but for what is in square brackets, which a tab must give."""
        for keys, completion in re.findall(r"([^[]+)(?:\[(.*?)\])?", text):
            self.type(keys)
            self.read_until(re.escape(keys))
            self.type("\t" * bool(completion))
            self.read_until(re.escape(completion))

    def idle(self, seconds: float) -> None:
        """Lets a run get under way. A test must also pass if it has not."""
        time.sleep(seconds)

    def interrupt(self) -> str:
        self.type(CTRL_C)
        return self.await_prompt()

    def check(self, keys: str, output: str) -> None:
        printed = self.enter(keys)
        expect(printed == output, f"expected {output!r} from {keys!r}, but got {printed!r}")

    def check_has(self, keys: str, *parts: str) -> None:
        printed = self.enter(keys)
        for part in parts:
            expect(part in printed, f"expected {part!r} from {keys!r}, but got {printed!r}")

    def check_prompt(self, prompt: str) -> None:
        expect(self.prompt == prompt, f"expected the prompt {prompt!r}, but {self.describe()}")

    def check_exit(self, code: int) -> str:
        """The rest of the output."""
        deadline = time.monotonic() + self.timeout
        while self.receive(deadline):
            pass
        ending = self.process.wait(self.timeout)
        expect(ending == code, f"expected exit status {code}, not {ending}: {self.describe()}")
        return self.unread.decode(errors="replace").replace("\r\n", "\n")


@contextmanager
def open_terminal(sinter: Sinter, *arguments: str) -> Iterator[Terminal]:
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    settings = {"TERM": "xterm", "NO_COLOR": "1", "HOME": str(sinter.folder), "XDG_STATE_HOME": ""}
    # Ctrl-C needs a controlling terminal, and a signal that the tests' own parent may be ignoring.
    command = ["setsid", "--ctty", "env", "--default-signal=INT", str(sinter.binary), *arguments]
    environment = {**sinter.whole_environment(), **settings, **sinter.environment}
    with subprocess.Popen(
        command, cwd=sinter.folder, env=environment, stdin=slave, stdout=slave, stderr=slave
    ) as process:
        os.close(slave)
        try:
            yield Terminal(process, master, sinter.timeout)
        finally:
            process.kill()
            os.close(master)


@contextmanager
def open_prompt(sinter: Sinter, *options: str) -> Iterator[Terminal]:
    """It must also end well, which in a sanitized build shows that nothing leaked."""
    with open_terminal(sinter, "--device", "cpu", *options) as terminal:
        terminal.await_prompt()
        yield terminal
        terminal.type(CTRL_D)
        terminal.check_exit(0)
