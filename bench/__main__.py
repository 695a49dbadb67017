"""Times Sinter beside its peers, in one run."""

import argparse
import json
import sys
import time
from dataclasses import asdict
from pathlib import Path

from bench import report, workloads
from bench.runners import ROOT, SINTER_OPTIONS, Session, find_octave, find_python
from bench.workloads import Workload

# The strongest come first, in case the time limit stops the run.
DEFAULT_PEERS = {
    "cpu": ["jax", "inductor", "jax10", "inductor10", "numba", "numpy"],
    "cuda": ["jax", "inductor", "jax10", "inductor10", "torch", "cupy"],
    "webgpu": [],  # no peer runs there
    "wasm": ["numbl"],
    "wide": ["jax", "eager", "octave"],
    "language": ["octave"],
    "loops": ["eager"],
    "sparse": ["octave"],
    "parallel": ["one_worker", "mpi"],
}
SCRIPT_SUITES = ("language", "loops", "sparse", "parallel")
PEERS = sorted({peer for peers in DEFAULT_PEERS.values() for peer in peers})


def peer_list(text: str) -> list[str]:
    peers = [] if text == "none" else text.split(",")
    if unknown := set(peers) - set(PEERS):
        raise argparse.ArgumentTypeError(f"unknown peer: {', '.join(unknown)}")
    return peers


def size_list(text: str) -> list[int]:
    return [int(float(size)) for size in text.split(",")]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="the workloads to time; by default, all")
    add("--device", choices=["cpu", "cuda", "webgpu", "wasm"], default="cpu")
    add("--peers", type=peer_list, help=f"none, or some of {','.join(PEERS)}")
    for suite in ("wide", *SCRIPT_SUITES):
        add(
            f"--{suite}",
            dest="suite",
            action="store_const",
            const=suite,
            help=f"time bench/{suite}",
        )
    add("--sizes", type=size_list, help="for --wide; by default 10,1e3,1e5,1e7")
    add("--sinter", type=Path, default=ROOT / "build/sinter", help="the command to time")
    add("--python", type=Path, help="a Python that has the peers; or $SINTER_PEERS/bin/python")
    add("--octave", type=Path, help="by default, the one on PATH")
    add("--json", type=Path, metavar="FILE", help="also save every timing here")
    add("--time-limit", type=float, metavar="SECONDS", help="then report what has been measured")
    arguments = parser.parse_intermixed_args()
    if arguments.sizes and arguments.suite != "wide":
        parser.error("--sizes needs --wide")
    if arguments.peers is None:
        arguments.peers = DEFAULT_PEERS[arguments.suite or arguments.device]
    return arguments


def select_workloads(arguments: argparse.Namespace) -> list[Workload]:
    if arguments.suite in SCRIPT_SUITES:
        known = workloads.scripts(arguments.suite)
    elif arguments.suite == "wide":
        known = workloads.wide(arguments.sizes or [10, 10**3, 10**5, 10**7])
    else:
        known = workloads.standard(arguments.device)
    if unknown := set(arguments.names) - {workload.name for workload in known}:
        sys.exit(f"bench: no such workload here: {', '.join(unknown)}")
    return [workload for workload in known if workload.name in (arguments.names or [workload.name])]


def open_session(arguments: argparse.Namespace) -> Session:
    session = Session(arguments.sinter.resolve(), arguments.device)
    if set(arguments.peers) - {*SINTER_OPTIONS, "octave", "numbl"}:
        session.python = arguments.python or find_python()
    if "octave" in arguments.peers:
        session.octave = arguments.octave or find_octave()
    if arguments.time_limit:
        session.deadline = time.monotonic() + arguments.time_limit
    return session


def main() -> int:
    arguments = parse_arguments()
    chosen = select_workloads(arguments)
    session = open_session(arguments)
    hardware = session.hardware()
    runners = ["sinter", *arguments.peers]
    timings = [timing for runner in runners for timing in session.time(runner, chosen)]
    if arguments.json:
        saved = {"hardware": hardware, "timings": list(map(asdict, timings))}
        arguments.json.write_text(json.dumps(saved | {"problems": session.problems}, indent=1))

    versions = dict.fromkeys(timing.version for timing in timings)
    print(*hardware, "; ".join(versions), "", sep="\n")
    rows = report.make_rows(chosen, timings)
    report.print_warm_runs(rows, arguments.peers)
    report.print_first_runs(rows)
    for problem in session.problems:
        print(f"Incomplete: {problem}")
    return int(bool(session.problems) or not all(row.right for row in rows))


if __name__ == "__main__":
    sys.exit(main())
