"""The commands of `--device wasm`: Sinter's JavaScript module, and numbl beside it."""

import subprocess
import sys
from pathlib import Path

NUMBL = "numbl@0.4.24"

# Later versions of Node, and Chromium, have relaxed SIMD without being asked.
SINTER = ("node", "--experimental-wasm-relaxed-simd", Path(__file__).with_name("wasm.mjs"))


def numbl(environments: Path) -> list[object]:
    """It is installed on first use. It would download packages as it starts, so has no network."""
    folder = environments / NUMBL
    program = folder / "node_modules/.bin/numbl"
    if not program.exists():
        install = ["npm", "install", "--ignore-scripts", "--prefix", str(folder), NUMBL]
        subprocess.run(install, stdout=sys.stderr, check=True)
    return ["unshare", "--map-root-user", "--net", program]
