"""Sinter as its users get it: from a package or from a clone, and away from the checkout."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tests.harness import ROOT, Skipped, Suite, Test, expect, expect_exit
from tests.sinter import Sinter
from tests.suites.sandbox import built_page, request, serving

CLONE_SECONDS = 1200  # enough for a build that ccache cannot help
NVIDIA_LIBRARIES = ("libcu", "libnv")

test = Suite("packages")


def output_of(sinter: Sinter, *command: str | Path) -> str:
    return expect_exit(sinter.spawn(command), 0).output


def require_commands(*names: str) -> None:
    for name in names:
        if not shutil.which(name):
            raise Skipped(f"{name} is not installed")


def check_installation(sinter: Sinter, prefix: Path) -> None:
    installed = replace(sinter, binary=prefix / "bin/sinter")
    for example in (ROOT / "examples").glob("*.m"):
        run = expect_exit(installed.run(prefix / "share/sinter/examples" / example.name), 0)
        expect(run.output, "expected a result", run)

    with serving(installed) as port:
        expect(b"<title>Sinter sandbox" in request(port, "/").body, "the page is not served")
        expect(request(port, "/sinter.wasm").body[:4] == b"\0asm", "the engine is not served")

    for pattern in ("include/sinter/script.h", "lib*/**/libsinter.so", "share/doc/sinter/docs/*"):
        expect(any(path.exists() for path in prefix.glob(pattern)), f"{pattern} is missing")

    manual = (prefix / "share/man/man1/sinter.1").read_text().replace("\\-", "-")
    for option in re.findall(r"--[a-z-]+", output_of(sinter, installed.binary, "--help")):
        expect(option in manual, f"the manual page lacks {option}")


def check_relations(sinter: Sinter, package: Path) -> None:
    """The package names each library that the command can load, and that this machine has."""

    def field(name: str) -> str:
        return output_of(sinter, "dpkg-deb", "--field", package, name).strip()

    output_of(sinter, "dpkg-checkbuilddeps", "-d", field("Depends"), os.devnull)
    relations = " ".join(map(field, ("Depends", "Recommends", "Suggests")))
    named = set(re.findall(r"lib[\w.+-]+", relations))
    command = (sinter.folder / "root/usr/bin/sinter").read_bytes()
    libraries = {name.decode() for name in re.findall(rb"lib[\w+-]+\.so\.\d[\d.]*", command)}
    patterns = [f"/*lib/*-linux-gnu/{n}" for n in libraries if not n.startswith(NVIDIA_LIBRARIES)]
    owners = sinter.spawn(["dpkg-query", "--search", *patterns]).output.splitlines()
    expect(owners, "dpkg knows none of the libraries")
    for line in owners:
        expect(line.split(":")[0] in named, f"the package does not name {line}")


def check_debian_package(sinter: Sinter) -> None:
    package = next(sinter.folder.glob("packages/sinter_*.deb"))
    output_of(sinter, "dpkg-deb", "--extract", package, "root")
    check_installation(sinter, sinter.folder / "root/usr")
    check_relations(sinter, package)
    command = (sinter.folder / "root/usr/bin/sinter").read_bytes()
    expect(b"/sinter-dev/" not in command, "the command names a folder of its builder")


def check_tarball(sinter: Sinter) -> None:
    tarball = next(sinter.folder.glob("packages/sinter-*.tar.gz"))
    prefix = sinter.folder / "a new place"
    prefix.mkdir()
    output_of(sinter, "tar", "-xf", tarball, "-C", prefix, "--strip-components=1")
    check_installation(sinter, prefix)
    for binary in (prefix / "bin/sinter", next(prefix.glob("lib*/**/libsinter.so"))):
        sleef = re.findall(r"libsleef.* => (.*)", output_of(sinter, "ldd", binary))
        expect(sleef[0].startswith(str(prefix)), f"{binary.name} takes SLEEF from the system")


@test
def a_clone_installs_and_packs(sinter: Sinter) -> None:
    built_page(sinter)
    require_commands("git", "ccache", "dpkg-shlibdeps")
    if not (ROOT / ".git").exists():
        raise Skipped("the source is not a git repository")
    # The compiler's cache is the user's own, which building the command under test has filled.
    cache = os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    builder = replace(sinter.with_environment(XDG_CACHE_HOME=cache), timeout=CLONE_SECONDS)
    output_of(builder, "git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), "clone")
    output_of(builder, "clone/dev", "install", "prefix")
    output_of(builder, "clone/dev", "package", "packages")
    shutil.rmtree(sinter.folder / "clone")

    check_installation(sinter, sinter.folder / "prefix")
    check_debian_package(sinter)
    check_tarball(sinter)


def collect() -> Iterator[Test]:
    return iter(test)
