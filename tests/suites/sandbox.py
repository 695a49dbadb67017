"""The web server of `sinter sandbox`. The page itself is tested in a browser."""

import os
import re
import shutil
import signal
import socket
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from pathlib import Path

from tests.harness import Failure, Skipped, Suite, Test, expect, expect_exit, expect_report
from tests.sinter import SANITIZER_OPTIONS, Sinter

test = Suite("sandbox")


@dataclass(frozen=True)
class Reply:
    status: int
    media_type: str | None
    body: bytes


def built_page(sinter: Sinter) -> Path:
    page = sinter.binary.parent / "sandbox"
    if sinter.sanitized:
        raise Skipped("the page and the packages are tested without sanitizers")
    if not page.is_dir():
        raise Skipped(f"the page is not built in {page.parent}")
    return page


@contextmanager
def serving(sinter: Sinter) -> Iterator[int]:
    """Gives the port, and expects a clean end on Ctrl+C."""
    command = [str(sinter.binary), "sandbox", "--port", "0"]
    environment = {**SANITIZER_OPTIONS, **os.environ}
    with subprocess.Popen(
        command, cwd=sinter.folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            greeting = server.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:(\d+)/$", greeting)
            if not address:
                raise Failure(f"expected an address, not {greeting!r}")
            yield int(address[1])
            server.send_signal(signal.SIGINT)
            expect(server.wait(sinter.timeout) == 0, "Ctrl+C did not end the server cleanly")
        finally:
            server.kill()


def request(port: int, path: str, method: str = "GET") -> Reply:
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path)
        response = connection.getresponse()
        return Reply(response.status, response.getheader("Content-Type"), response.read())


def moved(sinter: Sinter) -> Sinter:
    """A copy of the command, away from the page that the build may have."""
    (sinter.folder / "bin").mkdir()
    return replace(sinter, binary=Path(shutil.copy(sinter.binary, sinter.folder / "bin")))


def with_small_page(sinter: Sinter) -> Sinter:
    sinter.write("share/sinter/sandbox/index.html", "<p>page")
    sinter.write("share/sinter/sandbox/sinter.wasm", "\0asm")
    return moved(sinter)


@test
def the_page_is_served_with_its_media_types(sinter: Sinter) -> None:
    with serving(with_small_page(sinter)) as port:
        for path, wanted in {
            "/": Reply(200, "text/html; charset=utf-8", b"<p>page"),
            "/sinter.wasm?v=1": Reply(200, "application/wasm", b"\0asm"),
        }.items():
            expect(request(port, path) == wanted, f"expected {wanted} for {path}")


@test
def nothing_else_is_served(sinter: Sinter) -> None:
    other = sinter.write("share/sinter/other.txt", "not of the page")
    sinter.write("here.txt", "in the current folder")
    paths = ["/../other.txt", "/%2e%2e%2fother.txt", f"/{other}", "/here.txt", "/..", "/."]
    with serving(with_small_page(sinter)) as port:
        for path in paths:
            expect(request(port, path).status == 404, f"expected 404 for {path}")
        expect(request(port, "/", "PUT").status == 405, "expected PUT to be refused")


@test
def it_listens_on_loopback_only(sinter: Sinter) -> None:
    with serving(with_small_page(sinter)) as port:
        rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        addresses = {row[1] for row in rows if row[1].endswith(f":{port:04X}") and row[3] == "0A"}
        expect(addresses == {f"0100007F:{port:04X}"}, f"it listens on {addresses}")


@test
def a_port_in_use_is_named(sinter: Sinter) -> None:
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = str(holder.getsockname()[1])
        run = expect_exit(with_small_page(sinter).call("sandbox", "--port", port), 1)
    expect_report(run, f"port {port}", "in use")


@test
def a_wrong_port_is_refused(sinter: Sinter) -> None:
    for port in ("", "http", "65536"):
        expect_report(expect_exit(sinter.call("sandbox", "--port", port), 2), "--port must be")
    expect_report(expect_exit(sinter.call("devices", "--port", "0"), 2), "--port")


@test
def a_missing_page_says_how_to_build_it(sinter: Sinter) -> None:
    run = expect_exit(moved(sinter).call("sandbox", "--port", "0"), 1)
    expect_report(run, "./dev sandbox")


def collect() -> Iterator[Test]:
    return iter(test)
