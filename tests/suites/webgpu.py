"""WebGPU, beyond its script tests: single precision, and where work goes."""

import math
from collections.abc import Iterator
from functools import partial

from bench import workloads
from bench.workloads import Workload
from tests.differential.compare import Options
from tests.harness import (
    Suite,
    Test,
    expect,
    expect_exit,
    expect_report,
    require_device,
    require_quick_webgpu,
)
from tests.sinter import WEBGPU_BASELINE, Run, Sinter
from tests.suites.simulated_gpu import small_code

DEVICE: Options = ("--device", "webgpu")
SINGLE: Options = (*DEVICE, "--precision", "single")
# Of the others, one is chaotic, and the rest lose more than this in single precision.
ROUNDED_WORKLOADS = ("monte_carlo_pi", "matmul", "reductions", "gbm_paths", "heat2d", "gray_scott")
ROUNDED_TOLERANCE = 1e-4

test = Suite("webgpu")


def on_baseline(sinter: Sinter, code: str, *options: str) -> Run:
    require_device(sinter, "webgpu")
    return expect_exit(sinter.with_environment(**WEBGPU_BASELINE).eval(code, *options, "--plan"), 0)


def expect_only_gpu(run: Run) -> None:
    expect("webgpu/" in run.errors, "expected kernels on WebGPU", run)
    expect("placement:" not in run.errors, "expected no work to be left to the CPU", run)
    expect(run.stats["fallbacks"] == 0, "a kernel did not compile", run)


@test
def doubles_that_the_adapter_lacks_run_on_the_cpu(sinter: Sinter) -> None:
    run = on_baseline(sinter, "x = rand(1, 5000) + 1e-12; disp(all(x - 1e-12 ~= x))", *DEVICE)
    expect(run.output.strip() == "1", "expected double precision", run)
    expect_report(run, "placement: the CPU, not webgpu, since it has no doubles")


@test
def singles_need_no_doubles(sinter: Sinter) -> None:
    code = """x = single(1:5000) * 0.5; [~, at] = max(x .* (x < 100));
              fprintf('%.17g %d %d', mean(x > 1250), at, sum(x(5000:-1:1) - x))"""
    run = on_baseline(sinter, code, *DEVICE)
    expect(run.output == "0.5 199 0", "expected other results", run)
    expect_only_gpu(run)


@test
def single_precision_keeps_counts_indices_and_integers(sinter: Sinter) -> None:
    code = """big = 2^40 + (1:5000) * 3; third = rand(1, 5000) * 0 + 1 / 3; moved = big(end:-1:1);
              whole = int32(2^30 + (1:5000)) + 1;
              fprintf('%.17g %d %d %s', third(7), moved(1), whole(2), class(third))"""
    run = on_baseline(sinter, code, *SINGLE)
    expected = f"0.3333333432674408 {2**40 + 15000} {2**30 + 3} double"
    expect(run.output == expected, f"expected {expected}", run)
    expect_only_gpu(run)


@test
def single_precision_does_not_round_large_indices(sinter: Sinter) -> None:
    code = """x = zeros(1, 2^24 + 9, 'int8'); x(end - 2) = 1; at = repmat([3 5], 1, 2500); tic;
              fprintf('%d', nnz(x(at + 2^24 + 2)))"""
    run = on_baseline(sinter, code, *SINGLE)
    expect(run.output == "2500", "expected every other element", run)


@test
def rounded_sweeps_are_those_of_singles(sinter: Sinter) -> None:
    require_device(sinter, "webgpu")
    code = """u = rand(70, 50); v = single(u); tic;
              for k = 1:21, u = u / 4 + circshift(u, 1, 2) * 0.7; end
              for k = 1:21, v = v / 4 + circshift(v, 1, 2) * 0.7; end
              fprintf('%s %d', class(u), isequal(u, v))"""
    for run in (sinter.eval(code, *SINGLE), on_baseline(sinter, code, *SINGLE)):
        expect(run.output == "double 1", "expected the same numbers", run)


@test
def single_precision_is_refused_on_the_cpu(sinter: Sinter) -> None:
    run = expect_exit(sinter.eval("1", "--device", "cpu", "--precision", "single"), 1)
    expect_report(run, "Single precision is for a GPU")
    expect_report(expect_exit(sinter.call("eval", "1", "--precision", "half"), 2), "half")


@test
def what_the_device_lacks_runs_on_the_cpu(sinter: Sinter) -> None:
    code = """x = gpuArray(single(5000:-1:1)); y = sort(x); wide = x' + x; z = [wide, wide];
              fprintf('%d %d', y(2), z(2, end)); z([1 2 7]) = 0;"""
    run = on_baseline(sinter, code, *DEVICE)
    expect(run.output == "2 5000", "expected other results", run)
    expect_report(run, "since it has no sort", "since an array is larger than it can bind")


@test
def auto_never_picks_software(sinter: Sinter) -> None:
    require_device(sinter, "webgpu")
    is_software = "in software" in sinter.call("devices").output
    code = "x = gpuArray(single(1:5000)); disp(sum(x .* x) > 0)"
    run = expect_exit(sinter.eval(code, "--precision", "single", "--plan"), 0)
    takes_webgpu = not is_software and "cuda" not in sinter.devices
    expect(("webgpu/" in run.errors) == takes_webgpu, "auto chose the wrong device", run)


@test
def a_missing_driver_is_named(sinter: Sinter) -> None:
    require_device(sinter, "webgpu")
    hidden = sinter.with_environment(VK_ICD_FILENAMES="none.json", VK_DRIVER_FILES="none.json")
    expect_report(expect_exit(hidden.eval("disp(1)", *DEVICE), 1), "Vulkan driver")


def check_rounded(workload: Workload, sinter: Sinter) -> None:
    require_quick_webgpu(sinter)
    code = f"{small_code(workload)} fprintf('%.17g', check)"
    path = ("--path", str(workloads.FOLDER))
    exact = float(expect_exit(sinter.eval(code, "--device", "cpu", *path), 0).output)
    run = on_baseline(sinter, code, *SINGLE, *path)
    is_close = math.isclose(float(run.output), exact, rel_tol=ROUNDED_TOLERANCE)
    expect(is_close, f"expected about {exact}", run)
    expect_only_gpu(run)


def collect() -> Iterator[Test]:
    for workload in workloads.standard("webgpu"):
        if workload.name in ROUNDED_WORKLOADS:
            yield Test(f"webgpu/single/{workload.name}", partial(check_rounded, workload))
    yield from test
