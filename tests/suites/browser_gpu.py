"""The JavaScript module on WebGPU in Chromium, whose adapter here is SwiftShader."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from tests.harness import Suite, Test, expect, expect_exit
from tests.sinter import Sinter
from tests.suites import scripts, wasm
from tests.suites.browser import require_browser

SCRIPTS = scripts.FOLDER / "webgpu"
Answer = dict[str, Any]

test = Suite("wasm/webgpu")


def in_browser(sinter: Sinter, *jobs: Mapping[str, object]) -> list[Answer]:
    wasm.require_build()
    browser = require_browser(sinter)
    files = {path.name: path.read_text() for path in SCRIPTS.glob("helper_*.m")}
    request = json.dumps({"browserPath": browser, "files": files, "jobs": jobs})
    program = wasm.FOLDER / "on_browser_gpu.mjs"
    run = sinter.spawn(["node", program, wasm.PACKAGE, sinter.write("request.json", request)])
    answers: list[Answer] = json.loads(expect_exit(run, 0).output)
    return answers


def expect_on_gpu(answer: Answer) -> None:
    expect("error" not in answer, f"the script failed: {answer}")
    expect("webgpu" in answer["devices"], f"expected kernels on WebGPU: {answer}")
    expect(answer["statistics"]["fallbacks"] == 0, f"a kernel did not compile: {answer}")


@test
def scripts_pass(sinter: Sinter) -> None:
    names = ("arithmetic_is_exact", "small_elements", "sweeps_in_tiles")
    for answer in in_browser(sinter, *({"code": (SCRIPTS / f"{n}.m").read_text()} for n in names)):
        expect_on_gpu(answer)


@test
def tensors_stay_on_the_gpu(sinter: Sinter) -> None:
    (answer,) = in_browser(sinter, {})
    found = (answer["last"], answer["uploads"], answer["downloads"])
    expect(found == ([4 * 4999] * 2, 1, 1), f"expected one transfer each way: {answer}")


@test
def a_lost_device_is_an_error_and_a_new_engine_works(sinter: Sinter) -> None:
    code = "x = rand(1, 5000) * 0 + 1 / 3; fprintf('%.9f', x(1)); x = x + 1; fprintf(' %.9f', x(1))"
    job: dict[str, object] = {"code": code, "precision": "single"}
    lost, renewed = in_browser(sinter, job | {"losesDevice": True}, job)
    error = lost.get("error", {})
    is_reported = error.get("kind") == "device" and "was lost" in error["report"]
    expect(is_reported and lost["output"] == "0.333333343", f"expected a lost device: {lost}")
    expect_on_gpu(renewed)
    expect(renewed["output"] == "0.333333343 1.333333373", f"expected singles: {renewed}")


def collect() -> Iterator[Test]:
    return iter(test)
