"""The WebAssembly build under Node: the scripts, the tests of tensor.h, and the packed module."""

import json
import queue
import re
import select
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path

from tests.harness import ROOT, Check, Failure, Outcome, Skipped, Test, expect, expect_exit
from tests.sinter import Run, Sinter
from tests.suites import differential, scripts, units

BUILD = ROOT / "build-wasm"
PACKAGE = BUILD / "package"
FOLDER = ROOT / "tests/wasm"
# Node 20 can crash in a fast call of node:wasi once the memory has grown.
# It has relaxed SIMD only behind a flag. The eager runs do without, as some browsers must.
PLAIN_NODE = ("node", "--no-warnings", "--no-turbo-fast-api-calls")
NODE = (*PLAIN_NODE, "--experimental-wasm-relaxed-simd")
NEEDS_NATIVE = re.compile(r"^% needs native: (.+)$", re.MULTILINE)
MISSING = "missing on WebAssembly: "
QUICK_BATCH = range(40)

Server = subprocess.Popen[str]
idle_servers: dict[tuple[str, ...], queue.SimpleQueue[Server]] = {
    node: queue.SimpleQueue() for node in (PLAIN_NODE, NODE)
}


def take_server(node: tuple[str, ...]) -> Server:
    """It ends when this process does, and closes its input."""
    try:
        return idle_servers[node].get_nowait()
    except queue.Empty:
        command = [*node, str(FOLDER / "server.mjs"), str(PACKAGE)]
        return subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )


def ask(node: tuple[str, ...], request: object, seconds: float) -> str:
    server = take_server(node)
    assert server.stdout
    print(json.dumps(request), file=server.stdin, flush=True)
    answer = server.stdout.readline() if select.select([server.stdout], [], [], seconds)[0] else ""
    if not answer:
        server.kill()
        raise Failure(f"Node gave no answer, and ended with status {server.wait()}")
    idle_servers[node].put(server)
    return answer


def snake_case(name: str) -> str:
    return re.sub("([A-Z])", r"_\1", name).lower()


@dataclass(frozen=True)
class Module(Sinter):
    """Runs a script as the command would, but on the JavaScript module."""

    missing: set[str] = field(default_factory=set)  # the native libraries that were asked for

    def run(self, script: Path, *options: str | Path) -> Run:
        request = {
            "script": str(script),
            "folder": str(self.folder),
            "paths": [str(options[at + 1]) for at, word in enumerate(options) if word == "--path"],
            "eager": "--eager" in options,
            "compileAll": "--compile-all" in options,
        }
        answer = json.loads(ask(PLAIN_NODE if request["eager"] else NODE, request, self.timeout))
        notes = answer["notes"]
        self.missing.update(note.removeprefix(MISSING) for note in notes if MISSING in note)
        stats = {snake_case(name): count for name, count in answer["statistics"].items()}
        command = ["wasm", *map(str, (script, *options))]
        return Run(command, answer["code"], answer["output"], answer["errors"], 0, stats)


def require_build() -> None:
    if not PACKAGE.exists():
        raise Skipped("WebAssembly is not built")


def module_beside(sinter: Sinter) -> Module:
    require_build()
    return Module(PACKAGE, sinter.timeout, ("cpu",), has_llvm=True, folder=sinter.folder)


def on_module(check: Check, sinter: Sinter) -> list[Outcome] | None:
    """A failure counts as a skip if the script asked for a native library."""
    module = module_beside(sinter)
    try:
        return check(module)
    except Failure:
        if module.missing:
            raise Skipped(f"WebAssembly lacks {min(module.missing)}") from None
        raise


def check_script(script: Path, mode: scripts.Mode, sinter: Sinter) -> None:
    if needed := NEEDS_NATIVE.search(script.read_text(encoding="utf-8", errors="replace")):
        raise Skipped(f"WebAssembly lacks {needed[1]}")
    on_module(partial(scripts.check_script, script, mode), sinter)


def check_units(name: str, sinter: Sinter) -> list[Outcome]:
    require_build()
    command = [FOLDER / "run_unit.mjs", BUILD / "host.mjs", BUILD / "tests/wasm" / name]
    return units.outcomes_of(sinter.spawn([*NODE, *command]), f"wasm/unit/{name}")


def check_package(sinter: Sinter) -> list[Outcome]:
    require_build()
    npm = sinter.with_environment(npm_config_cache=str(sinter.cache), npm_config_offline="true")
    tarball = expect_exit(npm.spawn(["npm", "pack", PACKAGE]), 0).output.strip()
    sinter.write("package.json", "{}")
    expect_exit(npm.spawn(["npm", "install", f"./{tarball}"]), 0)
    tests = shutil.copy(FOLDER / "module.test.mjs", sinter.folder)
    node = sinter.with_environment(SINTER_ROOT=str(ROOT))
    run = expect_exit(node.spawn(["node", "--test-reporter=tap", tests]), 0)
    names = re.findall(r"^ok \d+ - (.+)$", run.output, re.MULTILINE)
    expect(names, "it ran no case", run)
    return [Outcome(f"wasm/package/{name}", "passed") for name in names]


def batch(seeds: range, generators: Iterable[str] = differential.GENERATORS) -> Iterator[Test]:
    for generator, seed in product(generators, seeds):
        check = partial(differential.check_seed, generator, seed, differential.compiled)
        yield Test(f"wasm/differential/{generator}/{seed}", partial(on_module, check))


def collect() -> Iterator[Test]:
    yield Test("wasm/package", check_package)
    for source in sorted((ROOT / "tests/unit").glob("tensor_*_test.c")):
        yield Test(f"wasm/unit/{source.stem}", partial(check_units, source.stem))
    yield from batch(QUICK_BATCH, ("arrays", "scalars"))
    for script in filter(scripts.is_test, sorted(scripts.FOLDER.rglob("*.m"))):
        name = script.relative_to(scripts.FOLDER.parent).with_suffix("")
        for mode in scripts.modes_of(script):
            if mode.device == "cpu":
                yield Test(f"wasm/{name} [{mode.name}]", partial(check_script, script, mode))
