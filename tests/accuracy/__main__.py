"""Prints the greatest error of each elementary function in ULP, in double and in single."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.accuracy.functions import FORMATS, SAMPLERS
from tests.accuracy.measure import BACK_ENDS, greatest_errors
from tests.harness import ROOT
from tests.sinter import Sinter

SECONDS_FOR_A_RUN = 600


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tests.accuracy", description=__doc__)
    add = parser.add_argument
    add("back_ends", nargs="+", choices=BACK_ENDS)
    add("--count", type=int, default=200_000, help="operands for each entry")
    add("--sinter", type=Path, default=ROOT / "build/sinter", help="the command to measure")
    return parser.parse_args()


def table_row(arguments: argparse.Namespace, function: str) -> str:
    with Sinter(arguments.sinter.resolve(), SECONDS_FOR_A_RUN).sandbox() as sinter:
        errors = [
            greatest_errors(sinter, arguments.back_ends, function, form, arguments.count)
            for form in FORMATS
        ]
    cells = [
        " / ".join(f"{error[name].units:.2f}" for error in errors) for name in arguments.back_ends
    ]
    return f"| `{function}` | {' | '.join(cells)} |"


def main() -> None:
    arguments = parse_arguments()
    print(f"| Function | {' | '.join(arguments.back_ends)} |")
    with ProcessPoolExecutor() as pool:
        for row in pool.map(partial(table_row, arguments), SAMPLERS):
            print(row, flush=True)


if __name__ == "__main__":
    main()
