"""Runs the workloads in Sinter, in Octave and in the Python peers."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bench import wasm
from bench.timing import Timing, repeated_script
from bench.workloads import Workload

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENTS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "sinter-dev"
PYTHON_PACKAGES = ("python", "numpy", "scipy", "jax", "pytorch-cpu", "numba")

# These would pin OpenBLAS to an older processor's kernels.
UNSET_VARIABLES = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
# The runners that are Sinter itself.
SINTER_OPTIONS = {"sinter": [], "eager": ["--eager"], "one_worker": ["--threads", "1"], "mpi": []}


def mpirun_on_all_cores() -> list[str]:
    ranks = str(len(os.sched_getaffinity(0)))
    as_root = ["--allow-run-as-root"] if os.geteuid() == 0 else []
    return ["mpirun", *as_root, "--use-hwthread-cpus", "-n", ranks]


def conda_program(name: str, packages: Sequence[str]) -> Path:
    """A program in an environment that is made on first use."""
    program = ENVIRONMENTS / name / "bin" / name
    if not program.exists():
        if not shutil.which("micromamba"):
            sys.exit(f"bench: install micromamba, or give --{name}, or use --peers none")
        create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
        prefix = ["--prefix", str(ENVIRONMENTS / name)]
        subprocess.run([*create, *prefix, *packages], stdout=sys.stderr, check=True)
    return program


def find_python() -> Path:
    if prefix := os.environ.get("SINTER_PEERS"):
        return Path(prefix) / "bin/python"
    return conda_program("python", PYTHON_PACKAGES)


def find_octave() -> Path:
    return Path(shutil.which("octave") or conda_program("octave", ["octave"]))


def octave_variables(octave: Path) -> dict[str, str]:
    """An Octave from conda finds its own files only in an activated environment."""
    prefix = octave.resolve().parent.parent
    return {"OCTAVE_HOME": str(prefix)} if (prefix / "conda-meta").exists() else {}


@dataclass
class Session:
    sinter: Path
    device: str
    deadline: float | None = None  # on the monotonic clock
    python: Path | None = None
    octave: Path | None = None
    problems: list[str] = field(default_factory=list)

    def is_late(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline

    def execute(self, title: str, command: Sequence[object], **variables: str) -> tuple[str, bool]:
        """The output so far, and whether the command succeeded. A failure joins `problems`."""
        environment = {
            key: value for key, value in os.environ.items() if key not in UNSET_VARIABLES
        }
        print(f"bench: {title}", file=sys.stderr, flush=True)
        try:
            process = subprocess.run(
                [str(word) for word in command],
                env=environment | variables,
                capture_output=True,
                timeout=self.deadline and max(self.deadline - time.monotonic(), 0),
            )
        except subprocess.TimeoutExpired as late:
            self.problems.append(f"{title}: stopped at the time limit")
            return (late.stdout or b"").decode(), False
        if process.returncode != 0:
            ending = process.stderr.decode().splitlines()[-6:]
            self.problems.append("\n  ".join([f"{title}: exit {process.returncode}", *ending]))
        return process.stdout.decode(), process.returncode == 0

    def time_script(self, runner: str, version: str, workload: Workload) -> Iterator[Timing]:
        """Each workload gets a new process and an empty kernel cache."""
        with tempfile.TemporaryDirectory(prefix="sinter-") as folder:
            script, stats = Path(folder, "main.m"), Path(folder, "stats.json")
            script.write_text(repeated_script(workload.code))
            variables = {"XDG_CACHE_HOME": folder}
            command: list[object]
            if runner == "octave" and self.octave:
                command = [self.octave, "--norc", "--quiet", "--path", workload.folder, script]
                variables |= octave_variables(self.octave)
            elif runner == "numbl":
                command = [*wasm.numbl(ENVIRONMENTS), "run", script, "--path", workload.folder]
                variables |= {"HOME": folder}
            elif self.device == "wasm":
                command = [*wasm.SINTER, script, workload.folder, stats]
            else:
                command = [self.sinter, script, "--path", workload.folder, "--stats", stats]
                command += ["--device", self.device, *SINTER_OPTIONS[runner]]
            if runner == "mpi":
                command = [*mpirun_on_all_cores(), *command]
            title = f"{runner} {workload.name} {workload.size}"
            output, succeeded = self.execute(title, command, **variables)
            if succeeded:
                check, *seconds = map(float, output.splitlines()[-1].split())
                fallbacks = json.loads(stats.read_text())["fallbacks"] if stats.exists() else 0
                yield Timing(
                    runner, version, workload.name, workload.size, seconds, check, fallbacks
                )

    def time_twins(self, peer: str, workloads: Sequence[Workload]) -> Iterator[Timing]:
        names = [f"{workload.name}:{workload.size}" for workload in workloads]
        command = [self.python, "-m", "bench.twins", peer, self.device, *names]
        output, _ = self.execute(peer, command, PYTHONPATH=str(ROOT))
        for line in output.splitlines():
            if line.startswith("{"):
                yield Timing(**json.loads(line))

    def version(self, runner: str) -> str:
        if runner == "numbl":
            return f"{wasm.NUMBL} on Node {first_line('node', '--version')}"
        return first_line(self.octave if runner == "octave" else self.sinter, "--version")

    def time(self, runner: str, workloads: Sequence[Workload]) -> Iterator[Timing]:
        if self.is_late():
            self.problems.append(f"{runner}: not started before the time limit")
        elif runner in (*SINTER_OPTIONS, "octave", "numbl"):
            version = self.version(runner)
            for workload in workloads:
                yield from self.time_script(runner, version, workload)
                if self.is_late():
                    self.problems.append(f"{runner}: got as far as {workload.name}")
                    return
        else:
            yield from self.time_twins(runner, workloads)

    def hardware(self) -> list[str]:
        devices = subprocess.run([self.sinter, "devices"], capture_output=True, text=True).stdout
        used = [line for line in devices.splitlines() if line.startswith(("cpu", self.device))]
        used = [first_line(*wasm.SINTER)] if self.device == "wasm" else used
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
        return [*processor[:1], *used]


def first_line(*command: object) -> str:
    output = subprocess.run([str(word) for word in command], capture_output=True, text=True).stdout
    return output.partition("\n")[0]
