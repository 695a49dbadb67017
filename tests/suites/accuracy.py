"""Each elementary function is as close to MPFR's value as each back end promises."""

from collections.abc import Iterator
from functools import partial

from tests.accuracy.functions import FORMATS, SAMPLERS
from tests.accuracy.measure import BACK_ENDS, greatest_errors
from tests.harness import Test, expect, require_device, require_quick_webgpu
from tests.sinter import Sinter

OPERAND_COUNT = 1500
# NVIDIA's loosest bound is 5 ULP from the rounded value, for erfc.
BOUNDS = {"cpu": 1, "wasm": 1, "cuda": 5.5, "webgpu": 4}


def check_function(back_end: str, function: str, sinter: Sinter) -> None:
    if back_end == "cuda":
        require_device(sinter, back_end)
    elif back_end == "webgpu":
        require_quick_webgpu(sinter)
    for form in FORMATS:
        error = greatest_errors(sinter, [back_end], function, form, OPERAND_COUNT)[back_end]
        expect(
            error.units <= BOUNDS[back_end],
            f"{function}{error.operands} in {form.name} is {error.units} ULP off",
        )


def collect() -> Iterator[Test]:
    for back_end in BACK_ENDS:
        for function in SAMPLERS:
            check = partial(check_function, back_end, function)
            yield Test(f"accuracy/{back_end}/{function}", check)
