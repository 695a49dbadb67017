"""parfor across processes: workers on this machine, and the ranks of a real mpirun."""

import os
import shutil
from collections.abc import Iterator

from tests.harness import Skipped, Suite, Test, expect, expect_exit, expect_output, expect_report
from tests.sinter import Run, Sinter

SWEEP = """\
addpath('models');
rng(3);
rates = linspace(0.1, 0.9, 30);
total = 0;
parfor k = 1:30
    peaks(k) = walk(rates(k));
    total = total + peaks(k) / 7;
    if mod(k, 10) == 0, fprintf('%d ', k); end
end
fprintf('%.17g %.17g\\n', total, peaks(end));
"""
WALK = "function peak = walk(rate)\npeak = max(cumsum(rate * randn(100, 1)));\n"
PROCESS_OF_TRIP = "str2double(strtok(fileread('/proc/self/stat')))"
COUNT_PROCESSES = f"""\
parfor k = 1:12, ids(k) = {PROCESS_OF_TRIP}; end
fprintf('%d %d %d\\n', gcp().NumWorkers, numel(unique(ids)), any(ids == {PROCESS_OF_TRIP}));
"""
# The trips before and after the second never end, so the loop ends only if they are stopped.
FAILURE = """\
parfor k = 1:3
    if k == 1, error('demo:trip', 'trip %d failed', k); end
    while true, end
end
"""
DEATH = f"""\
parfor k = 1:3
    if k == 2, system(sprintf('kill -KILL %d', {PROCESS_OF_TRIP})); end
    while true, end
end
"""

test = Suite("parallel")


def mpirun(sinter: Sinter, ranks: int, code: str) -> Run:
    if sinter.sanitized:
        raise Skipped("Open MPI is not clean under the sanitizers")
    if not shutil.which("mpirun"):
        raise Skipped("there is no mpirun")
    options = ["--oversubscribe", "--bind-to", "none", "--mca", "btl", "self,tcp"]
    options += ["--mca", "pml", "ob1"]
    options += ["--mca", "btl_tcp_if_include", "lo", "--mca", "oob_tcp_if_include", "lo"]
    options += ["--allow-run-as-root"] if os.geteuid() == 0 else []
    job = sinter.write("job.m", code)
    return sinter.spawn(["mpirun", *options, "-n", str(ranks), sinter.binary, "run", job])


def sweep_output(sinter: Sinter, *options: str) -> str:
    sinter.write("models/walk.m", WALK)
    output = expect_exit(sinter.call(sinter.write("job.m", SWEEP), *options), 0).output
    expect(output.startswith("10 20 30 "), f"the trips printed {output!r}")
    return output


@test
def results_do_not_depend_on_the_cores(sinter: Sinter) -> None:
    outputs = {sweep_output(sinter, "--threads", count) for count in ("1", "2", "5")}
    expect(len(outputs) == 1, f"the results differ: {outputs}")


@test
def there_is_a_worker_for_each_thread(sinter: Sinter) -> None:
    expect_output(sinter.eval(COUNT_PROCESSES, "--threads", "3"), "3 3 0\n")


@test
def workers_follow_the_folder_path_and_warnings(sinter: Sinter) -> None:
    for name in ("one", "two"):
        sinter.write(f"{name}/place.m", f"function name = place\nname = '{name}';\n")
    loop = "parfor k = 1:2, fprintf('%s ', place); warning('a:b', 'loud'); end\n"
    code = f"warning off a:b\naddpath one\n{loop}rmpath one\ncd two\n{loop}"
    run = expect_output(sinter.eval(code), "one one two two ")
    expect(not run.errors, "a warning that is off was shown", run)


@test
def an_error_stops_the_other_workers(sinter: Sinter) -> None:
    run = expect_exit(sinter.call(sinter.write("job.m", FAILURE), "--threads", "3"), 1)
    expect_report(run, "job.m:2:", "trip 1 failed")


@test
def a_death_is_an_error_and_the_next_loop_runs(sinter: Sinter) -> None:
    code = f"try\n{DEATH}catch problem, disp(problem.message), end\n{COUNT_PROCESSES}"
    run = expect_exit(sinter.eval(code, "--threads", "3"), 0)
    expect("Worker 2 of this parfor loop was ended by signal 9" in run.output, "no cause", run)
    expect(run.output.endswith("3 3 0\n"), "the pool did not recover", run)


@test
def mpi_prints_once_and_gives_the_same_bits(sinter: Sinter) -> None:
    expected = sweep_output(sinter)
    expect_output(mpirun(sinter, 3, f"{SWEEP}parpool(2);\n{COUNT_PROCESSES}"), f"{expected}3 3 0\n")


@test
def mpi_reports_an_error_with_its_line(sinter: Sinter) -> None:
    recovery = f"try\n{FAILURE}catch, end\n{COUNT_PROCESSES}"
    remote_failure = "parfor k = 1:3\n    assert(k < 3, 'trip %d failed', k);\nend\n"
    run = expect_exit(mpirun(sinter, 3, recovery + remote_failure), 1)
    expect(run.output.startswith("3 3 0\n"), "the ranks did not recover", run)
    expect_report(run, "job.m:10:", "trip 3 failed")


@test
def mpi_ends_when_a_worker_dies(sinter: Sinter) -> None:
    run = expect_exit(mpirun(sinter, 3, DEATH), 1)
    expect_report(run, "Worker 2 of this parfor loop was ended by signal 9")


@test
def mpi_ends_when_a_rank_dies(sinter: Sinter) -> None:
    rank_of_trip = "sscanf(fileread('/proc/self/stat'), '%*d %*s %*s %d', 1)"
    run = mpirun(sinter, 3, DEATH.replace(PROCESS_OF_TRIP, rank_of_trip))
    expect(run.code not in (0, None), "the job must end, and fail", run)
    expect("signal 9" in run.output + run.errors, "expected the cause", run)


@test
def a_script_on_a_rank_may_start_sinter(sinter: Sinter) -> None:
    code = f"system('{sinter.binary} eval \"disp(''42'')\"');"
    expect_output(mpirun(sinter, 2, code), "42\n")


def collect() -> Iterator[Test]:
    return iter(test)
