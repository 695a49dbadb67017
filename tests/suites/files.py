"""Files that other programs write or read, full disks, and standard input."""

import os
import shutil
import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from bench.runners import octave_variables
from tests.harness import (
    ROOT,
    Skipped,
    Suite,
    Test,
    expect,
    expect_exit,
    expect_output,
    expect_report,
)
from tests.sinter import Run, Sinter
from tests.suites.streams import shell

FOLDER = ROOT / "tests/files"
WRITE_BOTH = (
    "S = exchanged; save('-v6', 'v6.mat', '-struct', 'S'); save('-v7', 'v7.mat', '-struct', 'S');"
)
CHECK_BOTH = "check_exchanged('v6.mat'); check_exchanged('v7.mat');"

test = Suite("files")


def evaluate(sinter: Sinter, code: str) -> Run:
    return expect_exit(sinter.eval(f"addpath('{FOLDER}'); {code}"), 0)


@test
def recorded_files_of_octave_and_scipy(sinter: Sinter) -> None:
    """Octave 10 wrote them by WRITE_BOTH, and SciPy by scipy_peer.py."""
    names = ("octave_v6", "octave_v7", "scipy_v6", "scipy_v7")
    evaluate(sinter, "".join(f"check_exchanged('{name}.mat');" for name in names))


@test
def recorded_file_of_version_7_3(sinter: Sinter) -> None:
    """hdf5storage 0.1.19 wrote what it can of scipy_peer.exchanged. Its class names are padded."""
    evaluate(sinter, "check_exchanged('hdf5storage_v73.mat', 'band', 'none', 'rows');" * 2)


@test
def exchange_with_octave(sinter: Sinter) -> None:
    octave = shutil.which("octave-cli")
    if not octave:
        raise Skipped("there is no octave-cli on PATH")
    evaluate(sinter, WRITE_BOTH)
    code = f"addpath('{FOLDER}'); {CHECK_BOTH} delete('v6.mat', 'v7.mat'); {WRITE_BOTH}"
    peer = sinter.with_environment(**octave_variables(Path(octave)))
    expect_exit(peer.spawn([octave, "--norc", "--eval", code]), 0)
    evaluate(sinter, CHECK_BOTH)


@test
def exchange_with_scipy(sinter: Sinter) -> None:
    peers = os.environ.get("SINTER_PEERS")
    python = f"{peers}/bin/python" if peers else sys.executable
    if sinter.spawn([python, "-c", "import scipy"]).code != 0:
        raise Skipped("Python has no SciPy")
    evaluate(sinter, WRITE_BOTH)
    for action in ("check", "write"):
        expect_exit(sinter.spawn([python, FOLDER / "scipy_peer.py", action, "v6.mat", "v7.mat"]), 0)
    evaluate(sinter, CHECK_BOTH)


def element(kind: int, data: bytes) -> bytes:
    return struct.pack("<II", kind, len(data)) + data + bytes(-len(data) % 8)


def string_object(name: bytes) -> bytes:
    """A compressed variable, as MATLAB writes a string: a reference to data that lies elsewhere."""
    reference = element(6, struct.pack("<II", 13, 0)) + element(5, struct.pack("<ii", 6, 1))
    reference += element(1, b"") + element(6, struct.pack("<6I", 0xDD000000, 2, 1, 1, 1, 1))
    parts = element(6, struct.pack("<II", 17, 0)) + element(1, name) + element(1, b"MCOS")
    packed = zlib.compress(element(14, parts + element(1, b"string") + element(14, reference)))
    return struct.pack("<II", 15, len(packed)) + packed


@test
def objects_are_skipped_by_name(sinter: Sinter) -> None:
    evaluate(sinter, "x = 7; label = uint32(1:6); held = {1, label}; save v7 x; save v73 -v7.3")
    old = sinter.folder / "v7.mat"
    old.write_bytes(old.read_bytes()[:128] + string_object(b"label") + old.read_bytes()[128:])
    new = sinter.folder / "v73.mat"
    new.write_bytes(new.read_bytes().replace(b"uint32", b"string"))
    for name in ("v7", "v73"):
        run = expect_output(evaluate(sinter, f"disp(char(fieldnames(load('{name}'))))"), "x\n")
        expect_report(run, f"Skipped 'label' in '{name}.mat', since it holds an object")
        expect_report(expect_exit(sinter.eval(f"y = 1; save {name} -append"), 1), "would lose")


@test
def a_changed_byte_in_version_7_3_is_noticed(sinter: Sinter) -> None:
    evaluate(sinter, "x = sin(1:5000); save data x -v7.3")
    file = sinter.folder / "data.mat"
    changed = bytearray(file.read_bytes())
    changed[-9000] ^= 0xFF
    file.write_bytes(changed)
    expect_report(expect_exit(sinter.eval("load data"), 1), "'data.mat' is cut short or damaged")


@test
def a_full_disk_leaves_the_old_file(sinter: Sinter) -> None:
    target = sinter.write("data/kept.dat", "old\n")
    for statement in (
        "save(name, 'x')",
        "save(name, 'x', '-v6')",
        "save(name, 'x', '-v7.3')",
        "save(name, 'x', '-ascii')",
        "writematrix(x, name)",
        "writematrix(x, name, 'WriteMode', 'append')",
        "imwrite(x, name, 'png')",
        "imagesc(x); print(name, '-dpng')",
    ):
        sinter.write("large.m", f"x = rand(400); name = 'data/kept.dat'; {statement}")
        run = shell(sinter, 'ulimit -f 100; "$0" large.m --eager')
        expect_report(expect_exit(run, 1), "Cannot write 'data/kept.dat'")
        expect(target.read_text() == "old\n", f"{statement} changed the file")
        expect(list(target.parent.iterdir()) == [target], f"{statement} left a draft behind")


@test
def input_reads_lines(sinter: Sinter) -> None:
    sinter.write("ask.m", "n = 2; x = input('x: '); s = input('s: ', 's'); fprintf('%d %s', x, s);")
    expect_output(shell(sinter, "printf '3 * n\\nn + 1\\r\\n' | \"$0\" ask.m"), "x: s: 6 n + 1")
    expect_report(expect_exit(shell(sinter, '"$0" ask.m'), 1), "end of standard input")


def collect() -> Iterator[Test]:
    return iter(test)
