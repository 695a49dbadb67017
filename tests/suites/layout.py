"""The arrows between the folders of src: which may include which."""

import re
from collections.abc import Iterator
from pathlib import Path

from tests.harness import ROOT, Suite, Test, expect
from tests.sinter import Sinter

SOURCES = ROOT / "src"
INCLUDE = re.compile(r'^\s*#\s*include\s+(?:"([^"]+)"|<([^>]+)>)', re.MULTILINE)

# A folder may include itself, those that it names here, and whatever they may include. All back
# ends share the row "backend", but none may include another.
ARROWS = {
    "base": [],
    "ops": ["base"],
    "ir": ["ops"],
    "ptx": ["base"],
    "device": ["ir", "ptx"],
    "backend": ["device"],
    "tensor": ["device"],
    "sparse": ["ops"],
    "value": ["sparse", "tensor"],
    "syntax": ["base"],
    "compile": ["syntax", "ops"],
    "vm": ["compile", "value"],
    "jit": ["vm"],
    "plot": ["value"],
    "workers": ["base"],
    "builtins": ["plot", "workers", "vm"],
    "api": ["backend", "builtins", "jit"],
    "cli": ["base"],
}

test = Suite("layout")


def reachable(folder: str) -> set[str]:
    return {folder}.union(*map(reachable, ARROWS[folder]))


def may_include(source: Path, header: Path) -> bool:
    """Both paths start from src."""
    if source.parts[0] == header.parts[0] == "backend":
        return source.parts[1] == header.parts[1]
    return header.parts[0] in reachable(source.parts[0])


def included_by(file: Path) -> Iterator[Path]:
    """The project's own private headers that `file` includes, from src."""
    for quoted, bracketed in INCLUDE.findall(file.read_text(encoding="utf-8")):
        for folder in (file.parent, SOURCES) if quoted else (SOURCES,):
            header = (folder / (quoted or bracketed)).resolve()
            if header.is_file() and header.is_relative_to(SOURCES):
                yield header.relative_to(SOURCES)
                break


@test
def every_folder_has_arrows(_: Sinter) -> None:
    unknown = {path.name for path in SOURCES.iterdir()} - ARROWS.keys()
    expect(not unknown, f"add to ARROWS: {', '.join(unknown)}")


@test
def includes_follow_the_arrows(_: Sinter) -> None:
    faults = [
        f"{file.relative_to(ROOT)} includes {header}"
        for file in sorted(SOURCES.rglob("*.[ch]"))
        for header in included_by(file)
        if not may_include(file.relative_to(SOURCES), header)
    ]
    expect(not faults, "\n".join(faults))


@test
def public_headers_stand_alone(_: Sinter) -> None:
    for file in (ROOT / "include").rglob("*.h"):
        expect(not list(included_by(file)), f"{file.name} includes a private header")


def collect() -> Iterator[Test]:
    return iter(test)
