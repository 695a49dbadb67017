"""The timing programs. Each prints the seconds of one call for each case, a line at a time.

A batch of calls doubles until a few in a row last so many seconds. The best of those counts.
"""

from bench.functions.cases import Case
from bench.functions.inputs import NUMPY_IMPORTS, needed_inputs

LIMITS = {"seconds": 0.02, "batches": 3}

# tic and toc make Sinter compute and store each result, although nothing reads it.
MATLAB_LOOP = """
calls = 1; timings = [];
while numel(timings) < {batches}
    tic; start = cputime;
    for call = 1:calls
        {statement}; elapsed = toc;
    end
    spent = cputime - start;
    timings(end + 1) = spent / calls;
    if spent < {seconds}, calls = 2 * calls; timings = []; end
end
fprintf('%g\\n', min(timings));
"""
# It too reads a clock after each call, which is a fair part of a call on ten elements.
NUMPY_LOOP = """
timer = timeit.Timer({code!r} + "; clock()", timer=time.process_time, globals=globals())
calls, times = 1, []
while len(times) < {batches}:
    spent = timer.timeit(calls)
    times.append(spent / calls)
    if spent < {seconds}:
        calls, times = 2 * calls, []
print(min(times), flush=True)
"""


def statement(case: Case) -> str:
    targets = ", ".join(f"result{index}" for index in range(case.results))
    return f"[{targets}] = {case.code}" if targets else case.code


def matlab_program(cases: list[Case], size: int) -> str:
    inputs = needed_inputs([case.code for case in cases], "matlab")
    lines = [f"n = {size};", *(f"{item.name} = {item.code};" for item in inputs)]
    for case in cases:
        lines.append(MATLAB_LOOP.format(statement=statement(case), **LIMITS))
    return "\n".join(lines)


def numpy_program(cases: list[Case], size: int) -> str:
    inputs = needed_inputs([case.numpy for case in cases], "numpy")
    lines = [f"import time, timeit{NUMPY_IMPORTS}clock = time.perf_counter", f"n = {size}"]
    lines += [f"{item.name} = {item.numpy}" for item in inputs]
    for case in cases:
        lines.append(NUMPY_LOOP.format(code=case.numpy, **LIMITS) if case.numpy else "print('inf')")
    return "\n".join(lines)
