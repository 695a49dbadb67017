"""The C library as its users get it: installed, and built against from outside the checkout."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from tests.harness import (
    ROOT,
    Outcome,
    Skipped,
    Suite,
    Test,
    expect,
    expect_exit,
    expect_output,
    require_device,
)
from tests.sinter import Sinter
from tests.suites import units

NO_GPU = 77
OUTPUTS = {
    "tensors": "the mean of f32[100000, 2] is 3.0, 0.0\n",
    "stream": "u8[3]\nf32[2, 3]\n",
    "script": "[1 0;3 4]\nthe total is 8\n",
}

test = Suite("library")


def shared_library(sinter: Sinter, name: str) -> Path:
    library = sinter.binary.parent / f"lib{name}.so"
    if sinter.sanitized:
        raise Skipped("other programs cannot load a sanitized library")
    if not library.exists():
        raise Skipped(f"the shared libraries are not built in {library.parent}")
    return library


def install(sinter: Sinter) -> Path:
    """Gives the folder of the libraries, and puts a copy of the examples in the sandbox."""
    build = shared_library(sinter, "sinter").parent
    if not (build / "cmake_install.cmake").exists():
        raise Skipped(f"{build} is not a build folder")
    expect_exit(sinter.spawn(["cmake", "--install", build, "--prefix", "prefix"]), 0)
    shutil.copytree(ROOT / "examples/c", sinter.folder / "examples")
    return next((sinter.folder / "prefix").rglob("pkgconfig")).parent


def run_examples(sinter: Sinter, folder: Path) -> None:
    for source in (sinter.folder / "examples").glob("*.c"):
        run = sinter.spawn([folder / source.stem])
        if source.stem in OUTPUTS:
            expect_output(run, OUTPUTS[source.stem])
        else:
            expect_exit(run, 0 if "cuda" in sinter.devices else NO_GPU)


@test
def examples_build_with_pkg_config(sinter: Sinter) -> None:
    libraries = install(sinter)
    sinter = sinter.with_environment(PKG_CONFIG_PATH=str(libraries / "pkgconfig"))
    flags = expect_exit(sinter.spawn(["pkg-config", "--cflags", "--libs", "sinter"]), 0).output
    strictly = ["cc", "-std=c11", "-Wall", "-Wextra", "-pedantic", "-Werror"]
    for source in (sinter.folder / "examples").glob("*.c"):
        command = [*strictly, str(source), "-o", source.stem, *flags.split()]
        expect_exit(sinter.spawn([*command, f"-Wl,-rpath,{libraries}"]), 0)
    run_examples(sinter, sinter.folder)
    expect_output(sinter.spawn(["prefix/bin/sinter", "eval", "disp('here')"]), "here\n")


@test
def examples_build_with_find_package(sinter: Sinter) -> None:
    install(sinter)
    prefix = f"-DCMAKE_PREFIX_PATH={sinter.folder / 'prefix'}"
    expect_exit(sinter.spawn(["cmake", "-S", "examples", "-B", "build", prefix]), 0)
    expect_exit(sinter.spawn(["cmake", "--build", "build"]), 0)
    run_examples(sinter, sinter.folder / "build")


def symbols(sinter: Sinter, library: str, *options: str) -> set[str]:
    command = ["nm", "--defined-only", "--just-symbols", *options]
    return set(
        expect_exit(sinter.spawn([*command, shared_library(sinter, library)]), 0).output.split()
    )


def declared(*left_out: str) -> set[str]:
    headers = [path for path in (ROOT / "include/sinter").iterdir() if path.name not in left_out]
    return {name for path in headers for name in re.findall(r"\b(sn_\w+)\(", path.read_text())}


@test
def exactly_the_public_functions_are_exported(sinter: Sinter) -> None:
    of_tensors = declared("console.h", "figure.h", "parallel.h", "script.h")
    for library, wanted in (("sinter", declared()), ("sinter-tensor", of_tensors)):
        wrong = symbols(sinter, library, "--dynamic") ^ wanted
        expect(not wrong, f"lib{library} should differ in {', '.join(sorted(wrong))}")


@test
def the_tensor_library_holds_no_language(sinter: Sinter) -> None:
    expect("sn_vm_open" in symbols(sinter, "sinter"), "the symbols are stripped")
    found = [
        name for name in symbols(sinter, "sinter-tensor") if name.startswith(("sn_vm", "sn_value"))
    ]
    expect(not found, f"it holds {', '.join(found)}")


@test
def transfers_are_few_on_the_simulated_gpu(sinter: Sinter) -> list[Outcome]:
    return units.check_program("simulated_tensor_memory_test", sinter)


def trade_arrays(sinter: Sinter, peer: str) -> None:
    library = shared_library(sinter, "sinter-tensor")
    peers = os.environ.get("SINTER_PEERS")
    for python in [f"{peers}/bin/python"] if peers else [sys.executable, "/usr/bin/python3"]:
        probe = [python, "-c", f"from {peer} import from_dlpack"]
        if shutil.which(python) and sinter.spawn(probe).code == 0:
            run = sinter.spawn([python, ROOT / "tests/library/dlpack.py", library, peer])
            expect_output(run, "ok\n")
            return
    raise Skipped(f"Python has no {peer} with DLPack")


@test
def dlpack_with_numpy(sinter: Sinter) -> None:
    trade_arrays(sinter, "numpy")


@test
def dlpack_with_pytorch_on_the_gpu(sinter: Sinter) -> None:
    require_device(sinter, "cuda")
    trade_arrays(sinter, "torch")


def collect() -> Iterator[Test]:
    return iter(test)
