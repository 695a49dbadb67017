"""Applies a function on each back end, and finds its greatest error there."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from tests.accuracy.functions import Format, Operands, draw_operands
from tests.accuracy.mpfr import Exact
from tests.harness import expect, expect_exit
from tests.sinter import Sinter
from tests.suites import wasm

BACK_ENDS = ("cpu", "wasm", "cuda", "webgpu")
SCRIPT = """
file = fopen('operands');
x = fread(file, [{arity}, Inf], '*{class_name}');
fclose(file);
operands = cellfun(@{place}, num2cell(x, 2), 'UniformOutput', false);
y = gather({function}(operands{{:}}));
assert(isreal(y));
file = fopen('results', 'w');
fwrite(file, y, '{class_name}');
fclose(file);
"""


@dataclass(frozen=True, order=True)
class Error:
    units: float
    operands: Operands = ()


def apply(
    sinter: Sinter, back_end: str, function: str, form: Format, operands: Sequence[Operands]
) -> Sequence[float]:
    is_gpu = back_end in ("cuda", "webgpu")
    place = "gpuArray" if is_gpu else form.name
    text = SCRIPT.format(
        arity=len(operands[0]), class_name=form.name, place=place, function=function
    )
    flat = array(form.code, (x for row in operands for x in row))
    (sinter.folder / "operands").write_bytes(flat)
    engine = wasm.module_beside(sinter) if back_end == "wasm" else sinter
    script = sinter.write("main.m", text)
    run = engine.run(script, "--device", back_end if is_gpu else "cpu", "--compile-all")
    expect_exit(run, 0)
    expect(not is_gpu or run.stats["bytes_to_host"] > 0, "the work stayed on the CPU", run)
    return array(form.code, (sinter.folder / "results").read_bytes())


def greatest_errors(
    sinter: Sinter, back_ends: Sequence[str], function: str, form: Format, count: int
) -> dict[str, Error]:
    """WebGPU may flush subnormal operands and results to zero, so there they are left out."""
    operands = draw_operands(function, form, count)
    results = {name: apply(sinter, name, function, form, operands) for name in back_ends}
    greatest = dict.fromkeys(back_ends, Error(0))
    exact = Exact(function, form)
    for index, row in enumerate(operands):
        exact.evaluate(row)
        has_subnormal = any(map(form.is_subnormal, (*row, exact.rounded)))
        for name in back_ends:
            units = exact.distance(results[name][index])
            if units > greatest[name].units and not (has_subnormal and name == "webgpu"):
                greatest[name] = Error(units, row)
    return greatest
