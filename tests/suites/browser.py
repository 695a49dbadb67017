"""The sandbox page in Chromium. The tests themselves are in web/tests."""

import gzip
import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tests.harness import ROOT, Outcome, Skipped, Suite, Test, expect, expect_exit
from tests.sinter import Sinter
from tests.suites.sandbox import built_page, serving

MOST_DOWNLOAD_BYTES = 1_500_000
FILE_SECONDS = 600
OLDEST_NODE = 20
TAP_RESULT = re.compile(r"^(ok|not ok) \d+ - (.+)\n((?:  .*\n)*)", re.MULTILINE)

test = Suite("browser")


@test
def the_download_is_small(sinter: Sinter) -> list[Outcome]:
    size = sum(len(gzip.compress(file.read_bytes())) for file in built_page(sinter).iterdir())
    expect(size < MOST_DOWNLOAD_BYTES, f"the page has {size} bytes, gzipped")
    return [Outcome("browser/the_download_is_small", "passed", f"{size} bytes, gzipped")]


def require_browser(sinter: Sinter) -> str:
    """The path of Chromium, if Playwright can drive it."""
    chromium = shutil.which("chromium")
    if not chromium:
        raise Skipped("chromium is not on the path")
    version = expect_exit(sinter.spawn(["node", "--print", "process.versions.node"]), 0).output
    if int(version.split(".")[0]) < OLDEST_NODE:
        raise Skipped(f"Playwright needs Node {OLDEST_NODE} or newer")
    return chromium


def drive(file: Path, name: str, sinter: Sinter) -> list[Outcome]:
    page = built_page(sinter)
    chromium = require_browser(sinter)
    with serving(sinter) as port:
        driver = replace(sinter, timeout=FILE_SECONDS).with_environment(
            CHROMIUM=chromium, PAGE_FOLDER=str(page), PAGE_ADDRESS=f"http://127.0.0.1:{port}/"
        )
        run = driver.spawn(["node", "--test-reporter=tap", file])
    outcomes = [
        Outcome(f"{name}: {title}", "passed", detail.split("\n")[1].strip())
        if verdict == "ok"
        else Outcome(f"{name}: {title}", "failed", detail)
        for verdict, title, detail in TAP_RESULT.findall(run.output)
    ]
    failed = any(outcome.verdict == "failed" for outcome in outcomes)
    expect(failed or (outcomes and run.code == 0), "the tests did not all run", run)
    return outcomes


def collect() -> Iterator[Test]:
    yield from test
    for file in sorted((ROOT / "web/tests").glob("*.test.js")):
        name = f"browser/{file.name.removesuffix('.test.js')}"
        yield Test(name, partial(drive, file, name))
