"""Prints the program of a seed: python3 -m tests.differential GENERATOR SEED"""

import sys

from tests.suites.differential import GENERATORS

print(GENERATORS[sys.argv[1]](int(sys.argv[2])), end="")
