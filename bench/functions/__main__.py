"""Times each family of functions beside Octave and NumPy, in CPU time on one thread."""

import argparse
import math
import sys
import tempfile
from pathlib import Path

from bench.__main__ import size_list
from bench.functions.cases import FAMILIES, Case
from bench.functions.programs import matlab_program, numpy_program
from bench.runners import ROOT, Session, find_octave, find_python, octave_variables

PEERS = ("octave", "numpy")
TOLERATED_RATIO = 1.1
CLOSE_RATIO = 0.6  # from here on, a busy machine's noise could decide the verdict
TITLE_WIDTH = 36
# Only Sinter waits for the disk before it replaces a file, so no runner gets a disk.
MEMORY_FOLDER = "/dev/shm"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench --functions", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="time the calls or families that contain any NAME")
    add("--sizes", type=size_list, default=[10, 10**4, 10**7], help="multiples of 5")
    add("--rounds", type=int, default=3, help="in which close calls are timed; the best counts")
    add("--peers", nargs="*", choices=PEERS, default=PEERS)
    add("--sinter", type=Path, default=ROOT / "build/sinter", help="the command to time")
    add("--python", type=Path, help="a Python that has NumPy and SciPy")
    add("--octave", type=Path, help="by default, the one on PATH")
    add("--folder", default=MEMORY_FOLDER, help="where files go; by default, to memory")
    return parser.parse_args()


def time_cases(session: Session, runner: str, cases: list[Case], size: int) -> list[float]:
    variables = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    with tempfile.TemporaryDirectory(prefix="sinter-") as folder:
        script = Path(folder, "main.m")
        script.write_text(matlab_program(cases, size))
        command: list[object] = [session.sinter, script, "--device", "cpu", "--threads", "1"]
        if runner == "numpy":
            command = [session.python, "-c", numpy_program(cases, size)]
        elif runner == "octave" and session.octave:
            command = [session.octave, "--norc", "--quiet", script]
            variables |= octave_variables(session.octave)
        in_folder = ["env", "--chdir", folder, *command]
        output, _ = session.execute(f"{runner} {size}", in_folder, **variables)
    times = [float(line) for line in output.split()]
    return times + [math.nan] * (len(cases) - len(times))


def ratio_of(row: list[float]) -> float:
    """Of Sinter's time to the best peer's."""
    return row[0] / min(row[1:], default=math.nan)


def with_writers(cases: list[Case], chosen: set[int]) -> list[Case]:
    """Each chosen case comes with the one that writes its file."""
    writers = {i - 1 for i in chosen if cases[i].reads_file}
    return [cases[i] for i in sorted(chosen | writers)]


def close_calls(rows: dict[Case, list[float]]) -> list[Case]:
    close = {i for i, row in enumerate(rows.values()) if ratio_of(row) > CLOSE_RATIO}
    return with_writers(list(rows), close)


def best_times(
    session: Session, runners: list[str], cases: list[Case], size: int, rounds: int
) -> dict[Case, list[float]]:
    rows = {case: [math.inf] * len(runners) for case in cases}
    for _ in range(rounds):
        for column, runner in enumerate(runners if cases else []):
            for case, seconds in zip(cases, time_cases(session, runner, cases, size), strict=True):
                rows[case][column] = min(seconds, rows[case][column])
        cases = close_calls(rows)
    return rows


def print_rows(rows: dict[Case, list[float]], size: int) -> None:
    for case, row in rows.items():
        ratio = ratio_of(row)
        title = case.code + (f", {case.results} results" if case.results > 1 else "")
        cells = (f"{seconds * 1e6:11.2f}" for seconds in row)
        verdict = f"{ratio:7.2f}" + (" slower" if ratio > TOLERATED_RATIO else "")
        print(f"{title[:TITLE_WIDTH]:{TITLE_WIDTH}}{size:9}", *cells, verdict, flush=True)


def chosen_cases(names: list[str]) -> list[Case]:
    titles = {case: f"{family} {case.code}" for family, cases in FAMILIES.items() for case in cases}
    chosen = {
        i
        for i, title in enumerate(titles.values())
        if not names or any(name in title for name in names)
    }
    return with_writers(list(titles), chosen)


def main() -> int:
    arguments = parse_arguments()
    tempfile.tempdir = arguments.folder
    session = Session(arguments.sinter.resolve(), "cpu")
    if "numpy" in arguments.peers:
        session.python = arguments.python or find_python()
    if "octave" in arguments.peers:
        session.octave = arguments.octave or find_octave()
    print(*session.hardware(), sep="\n")
    runners = ["sinter", *arguments.peers]
    print(f"{'Microseconds':{TITLE_WIDTH}} elements", *(f"{r:>11}" for r in runners), "  ratio")
    cases = chosen_cases(arguments.names)
    ratios = []
    for wanted in arguments.sizes:
        for size in sorted({min(wanted, case.most) for case in cases}):
            batch = [case for case in cases if min(wanted, case.most) == size]
            rows = best_times(session, runners, batch, size, arguments.rounds)
            print_rows(rows, size)
            ratios += [ratio_of(row) for row in rows.values()]
    within = sum(ratio <= TOLERATED_RATIO for ratio in ratios)
    print(f"{within} of {len(ratios)} are within 10% of the faster peer, or ahead of it.")
    for problem in session.problems:
        print(f"Incomplete: {problem}")
    return int(bool(session.problems))


if __name__ == "__main__":
    sys.exit(main())
