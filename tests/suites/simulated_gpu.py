"""What the engine does for a GPU, on the simulated one of tests/simulated_gpu.

To run every test of CUDA on it: ./dev test --sinter build/tests/simulated_gpu/sinter cuda
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bench import workloads
from bench.workloads import Workload
from tests.harness import (
    ROOT,
    Check,
    Skipped,
    Test,
    expect,
    expect_exit,
    expect_output,
    expect_report,
)
from tests.sinter import Sinter
from tests.suites import scripts
from tests.suites.workloads import check_workload

COMMAND = "tests/simulated_gpu/sinter"
WIDE_SIZE = 100000

# Odd sizes that the interpreter gets through quickly. The GPU size tells a side from a count.
SMALL_SIDE = 203
SMALL_COUNT = 20011
LONGEST_SIDE = 16384

# A kernel, a loop, a sort and a product whose results do not fit, from inputs that do.
TOO_LARGE = """\
x = cumsum(ones(5000, 1));
table = x + (0:99);
tic
for k = 1:30, table = table + circshift(table, 1) * 0 + 1; end
sorted = sort(-table(:));
product = [x, x] * ones(2, 100);
assert(table(end) == 5129 && sorted(1) == -5129 && product(end) == 10000)
"""

# The sort's operand and result fit beside the idle block, and its work space does not.
LEAVES_IDLE_BLOCKS = """\
large = gpuArray(cumsum(ones(31000, 1)));
clear large
sorted = sort(cumsum(-ones(25000, 1)));
assert(sorted(1) == -25000)
"""

ARRAY_BYTES = 64 * 64 * 8  # in algorithms.m
MOST_ARRAYS = 16


def on_simulated_gpu(check: Check, sinter: Sinter) -> None:
    binary = sinter.binary.parent / COMMAND
    if not binary.exists():
        raise Skipped(f"{binary} is not built")
    simulated = replace(sinter, binary=binary, devices=("cpu", "cuda"))
    if "simulated" not in simulated.call("devices").output:
        raise Skipped("NVRTC does not load")
    check(simulated)


def small_code(workload: Workload) -> str:
    size = SMALL_SIDE if workload.size <= LONGEST_SIDE else SMALL_COUNT
    return f"check = {workload.name}({size});"


def check_against_cpu(workload: Workload, sinter: Sinter) -> None:
    code = small_code(workload)
    options = ("--device", "cpu", "--path", workloads.FOLDER)
    run = expect_exit(sinter.eval(f"{code} fprintf('%.17g', check)", *options), 0)
    check_workload(replace(workload, code=code, check=float(run.output)), "cuda", sinter)


def check_full_memory(sinter: Sinter) -> None:
    small = sinter.with_environment(SIMULATED_GPU_BYTES="1000000")
    run = expect_exit(small.eval(TOO_LARGE, "--device", "cuda", "--plan"), 0)
    expect_report(run, "its memory is full", "cuda/")


def check_any_room(sinter: Sinter) -> None:
    """Wherever the memory runs out, the CPU carries on from whole operands."""
    script = ROOT / "tests/simulated_gpu/algorithms.m"
    for arrays in range(MOST_ARRAYS + 1):
        small = sinter.with_environment(SIMULATED_GPU_BYTES=str(arrays * ARRAY_BYTES + 4096))
        run = expect_output(small.run(script, "--device", "cuda", "--plan"), "")
        is_full = "its memory is full" in run.errors
        expect(is_full or arrays > 2, "so little memory must run out", run)
    expect(not is_full, "this much memory must do", run)


def check_idle_blocks(sinter: Sinter) -> None:
    small = sinter.with_environment(SIMULATED_GPU_BYTES="1000000")
    run = expect_exit(small.eval(LEAVES_IDLE_BLOCKS, "--device", "cuda", "--plan"), 0)
    expect("its memory is full" not in run.errors, "the idle blocks were not freed", run)


def checks() -> Iterator[tuple[str, Check]]:
    yield "full_memory", check_full_memory
    yield "full_memory_at_each_step", check_any_room
    yield "full_memory_of_idle_blocks", check_idle_blocks
    for workload in workloads.standard("cuda"):
        yield workload.name, partial(check_against_cpu, workload)
    for workload in workloads.wide([WIDE_SIZE]):
        yield workload.name, partial(check_workload, workload, "cuda")
    for script in sorted(scripts.FOLDER.rglob("*.m")):
        if any(device == "cuda" for device, _ in scripts.read_expectations(script).bounds):
            yield script.stem, partial(scripts.check_script, script, scripts.Mode("cuda", "cuda"))


def collect() -> Iterator[Test]:
    for name, check in checks():
        yield Test(f"simulated_gpu/{name}", partial(on_simulated_gpu, check))
