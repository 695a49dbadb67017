"""Octave as a witness. One process runs many programs, since it is slow to start."""

import os
import select
import subprocess
import threading
from dataclasses import dataclass
from pathlib import Path

from tests.differential.compare import CLASSES
from tests.sinter import Run, Sinter

END = b"ended with "
REQUEST = """clear -global; clear main; cd('{folder}'); status = 0;
try, main(); catch problem, status = 1; reason = strtok(problem.message, 10); end, cd('/');
printf('{end}%d %s\\n', status, merge(status, reason, '')); fflush(stdout);
"""

servers = threading.local()


def start(binary: Path) -> "subprocess.Popen[bytes]":
    """It ends when this process does, and closes its input."""
    pipe = subprocess.PIPE
    command = [str(binary), "--quiet", "--norc", *CLASSES]
    server = subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, bufsize=0
    )
    assert server.stdin
    server.stdin.write(b"reason = ''; crash_dumps_octave_core(false);\n")
    return server


@dataclass(frozen=True)
class Octave(Sinter):
    """Runs a function file, but not its twins, which would only test Octave against itself."""

    def run(self, script: Path, *options: str | Path) -> Run:
        lines = script.read_text().splitlines(keepends=True)
        script = self.write("octave/main.m", "".join(line for line in lines if "twin_" not in line))
        if not hasattr(servers, "process"):
            servers.process = start(self.binary)
        server, answer = servers.process, b""
        server.stdin.write(REQUEST.format(folder=script.parent, end=END.decode()).encode())
        while END not in answer or not answer.endswith(b"\n"):
            is_ready = select.select([server.stdout], [], [], self.timeout)[0]
            if not (more := os.read(server.stdout.fileno(), 1 << 16) if is_ready else b""):
                server.kill()
                del servers.process
                return Run([str(self.binary)], server.wait(), "", "Octave gave no answer", 0)
            answer += more
        output, ending = answer.decode(errors="replace").rsplit(END.decode(), 1)
        return Run([str(self.binary)], int(ending[0]), output, ending[2:], 0)
