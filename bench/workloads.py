"""The programs to time, with their sizes and right answers."""

import csv
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "standard"
WIDE_FOLDER = FOLDER.with_name("wide")
WIDE_TOLERANCE = 1e-7
SIZE_LINE = re.compile(r"^n = (.*?);", re.MULTILINE)


@dataclass(frozen=True)
class Workload:
    name: str
    size: int
    code: str  # sets `check` and `seconds`, with `folder` on the search path
    check: float | None  # None where only the peers can tell
    tolerance: float  # relative
    on_arrays: bool = True
    folder: Path = FOLDER

    def accepts(self, check: float, peers_checks: Iterable[float] = ()) -> bool:
        references = peers_checks if self.check is None else [self.check]
        return all(math.isclose(check, right, rel_tol=self.tolerance) for right in references)


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def standard(device: str) -> list[Workload]:
    """Each is a function of its size. Those written as scalar loops have no size for a GPU."""
    where = device if device in ("cpu", "wasm") else "gpu"
    return [
        Workload(
            name=row["name"],
            size=size,
            code=f"[check, seconds] = {row['name']}({size});",
            check=float(row[f"{where}_check"]),
            tolerance=float(row["tolerance"]),
            on_arrays=int(row["gpu_n"]) > 0,
        )
        for row in read_table(FOLDER / "sizes.tsv")
        if (size := int(row[f"{where}_n"]))
    ]


def wide(sizes: Sequence[int]) -> list[Workload]:
    """Each is a script that starts by setting n, roughly its number of elements."""
    return [
        Workload(
            name=row["name"],
            size=size,
            code=with_size(WIDE_FOLDER / f"{row['name']}.m", size),
            check=float(row[str(size)]) if str(size) in row else None,
            tolerance=WIDE_TOLERANCE,
        )
        for row in read_table(WIDE_FOLDER / "checks.tsv")
        for size in sizes
    ]


def scripts(suite: str) -> list[Workload]:
    """Those of a folder such as bench/loops. The other files there serve them."""
    folder = FOLDER.with_name(suite)
    sources = {path.stem: path.read_text() for path in sorted(folder.glob("*.m"))}
    return [
        Workload(name, int(float(size[1])), code, None, WIDE_TOLERANCE, folder=folder)
        for name, code in sources.items()
        if (size := SIZE_LINE.search(code))
    ]


def with_size(script: Path, size: int) -> str:
    return SIZE_LINE.sub(f"n = {size};", script.read_text(), count=1)
