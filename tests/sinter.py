"""Runs the command under test, in a private folder with a private kernel cache."""

import json
import os
import re
import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

GPUS = ("cuda",)  # these run every test; WebGPU, mostly on lavapipe, runs those of its own
WEBGPU_BASELINE = {"SINTER_WEBGPU_BASELINE": "1"}

KNOWN_LEAKS = Path(__file__).resolve().with_name("leaks.txt")
UNSEEN_ORDERS = KNOWN_LEAKS.with_name("races.txt")

# By default a sanitizer exits with 1, which would pass for a script error. And LeakSanitizer can
# misread, and crash on, the thread-local storage of a library that was loaded at run time.
SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "exitcode=99:allocator_may_return_null=1:intercept_tls_get_addr=0",
    "TSAN_OPTIONS": f"exitcode=99:allocator_may_return_null=1:suppressions={UNSEEN_ORDERS}",
    "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1",
    "LSAN_OPTIONS": f"suppressions={KNOWN_LEAKS}:print_suppressions=0",
}
LINES_SHOWN = 30


@dataclass
class Run:
    command: list[str]
    code: int | None  # None: it ran out of time
    output: str
    errors: str
    peak_resident_bytes: int
    stats: dict[str, int] = field(default_factory=dict)

    def describe(self) -> str:
        ending = "timed out" if self.code is None else f"exit status {self.code}"
        lines = [f"$ {shlex.join(self.command)}", ending]
        lines += [f"out| {line}" for line in self.output.splitlines()[-LINES_SHOWN:]]
        lines += [f"err| {line}" for line in self.errors.splitlines()[:LINES_SHOWN]]
        return "\n".join(lines)


def peak_resident_bytes(pid: int) -> int:
    """Read from /proc, because the figure of `wait4` includes the memory of the parent."""
    try:
        lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    except OSError:
        return 0
    sizes = [int(line.split()[1]) for line in lines if line.startswith(("VmHWM", "VmRSS"))]
    return 1024 * max(sizes, default=0)


def watch(command: list[str], sinter: "Sinter") -> Run:
    deadline = time.monotonic() + sinter.timeout
    peak = 0
    with subprocess.Popen(
        command,
        cwd=sinter.folder,
        env=sinter.whole_environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    ) as process:
        while time.monotonic() < deadline:
            peak = max(peak, peak_resident_bytes(process.pid))
            try:
                output, errors = process.communicate(timeout=sinter.poll_seconds)
            except subprocess.TimeoutExpired:
                continue
            return Run(command, process.returncode, output, errors, peak)
        process.kill()
        return Run(command, None, *process.communicate(), peak)


@cache
def llvm_names(binary: Path) -> set[str]:
    return {name.decode() for name in re.findall(rb"libLLVM[\w.-]+", binary.read_bytes())}


@dataclass(frozen=True)
class Sinter:
    binary: Path
    timeout: float
    devices: tuple[str, ...] = ()
    has_llvm: bool = False
    sanitized: bool = False
    folder: Path = Path()
    environment: Mapping[str, str] = field(default_factory=dict)
    poll_seconds: float = 0.5  # between looks at a process's memory

    @staticmethod
    def probe(binary: Path, timeout: float) -> "Sinter":
        """Asks the command what it can do on this machine."""
        unknown = Sinter(binary.resolve(), timeout)
        with unknown.sandbox() as sinter:
            listing = sinter.call("devices").output
            compiled = sinter.eval("disp(sum(2 * (1:9)))", "--device", "cpu", "--compile-all")
        first_words = {line.split(" ")[0].rstrip(":") for line in listing.splitlines()}
        return replace(
            unknown,
            devices=("cpu", *(gpu for gpu in (*GPUS, "webgpu") if gpu in first_words)),
            has_llvm=compiled.stats.get("fallbacks") == 0,
            sanitized=re.search(rb"__[at]san_init", binary.read_bytes()) is not None,
        )

    @contextmanager
    def sandbox(self) -> Iterator["Sinter"]:
        with tempfile.TemporaryDirectory(prefix="sinter-") as folder:
            yield replace(self, folder=Path(folder))

    @property
    def cache(self) -> Path:
        return self.folder / "cache"

    def with_environment(self, **variables: str) -> "Sinter":
        return replace(self, environment={**self.environment, **variables})

    def without_llvm(self, make_stand_in: Callable[[Path], object] = Path.touch) -> "Sinter":
        """Hides LLVM behind a stand-in for each of its file names."""
        folder = self.folder / "libraries"
        folder.mkdir()
        for name in llvm_names(self.binary):
            make_stand_in(folder / name)
        path = os.pathsep.join(filter(None, [str(folder), os.environ.get("LD_LIBRARY_PATH")]))
        return replace(self.with_environment(LD_LIBRARY_PATH=path), has_llvm=False)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def whole_environment(self) -> dict[str, str]:
        self.cache.mkdir(exist_ok=True)
        return {
            **SANITIZER_OPTIONS,
            **os.environ,
            "XDG_CACHE_HOME": str(self.cache),
            **self.environment,
        }

    def spawn(self, command: Sequence[str | Path]) -> Run:
        """Runs any program in the sandbox."""
        return watch([str(word) for word in command], self)

    def call(self, *arguments: str | Path) -> Run:
        return self.spawn([self.binary, *arguments])

    def run(self, script: Path, *options: str | Path) -> Run:
        return self.call_with_stats("run", script, *options)

    def eval(self, code: str, *options: str | Path) -> Run:
        return self.call_with_stats("eval", code, *options)

    def call_with_stats(self, *arguments: str | Path) -> Run:
        with tempfile.NamedTemporaryFile(suffix=".json") as file:
            run = self.call(*arguments, "--stats", file.name)
            if run.code in (0, 1):
                run.stats = json.loads(Path(file.name).read_text() or "{}")
        return run
