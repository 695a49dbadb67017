"""A generated program, kept as a tree so that it can be shrunk."""

import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
HELPERS = {
    match[1]: match[0]
    for match in re.finditer(
        r"^function (?:.* = )?(\w+)\((?s:.*?)^end\n(?=\n|\Z)",
        (FOLDER / "helpers.m").read_text(),
        re.MULTILINE,
    )
}
HOLE = re.compile(r"\$(\d)")


class Code:
    """MATLAB text in which $0, $1, ... stand for its parts."""

    def __init__(self, template: str, *parts: "Code | Block") -> None:
        self.template = template
        self.parts = list(parts)

    def __str__(self) -> str:
        return HOLE.sub(lambda hole: str(self.parts[int(hole[1])]), self.template)


class Quoted(Code):
    """The same as a literal, for eval."""

    def __str__(self) -> str:
        return "'" + super().__str__().replace("'", "''") + "'"


@dataclass
class Block:
    statements: list[Code] = field(default_factory=list)

    def __str__(self) -> str:
        return textwrap.indent("\n".join(map(str, self.statements)), "  ")


def helpers_of(text: str) -> list[str]:
    called = [helper for name, helper in HELPERS.items() if f"{name}(" in text]
    return [helper for name, helper in HELPERS.items() if f"{name}(" in "".join(called)]


@dataclass
class Program:
    seed: int
    sizes: dict[str, int]
    body: Block
    same_on_every_device: bool
    is_function: bool  # or else a script, whose variables outlive it
    nested_functions: Block = field(default_factory=Block)
    local_functions: Block = field(default_factory=Block)

    def __str__(self) -> str:
        body = textwrap.dedent(str(self.body))
        sizes = " ".join(f"{name} = {size};" for name, size in self.sizes.items())
        seeding = [f"rng({self.seed}, 'philox');"] if "rand" in body else []
        parts = [sizes, *seeding, body]
        if self.is_function:
            parts = ["function main()", *parts, str(self.nested_functions), "end"]
        parts.append(textwrap.dedent(str(self.local_functions)))
        text = "".join(f"{part}\n" for part in parts if part)
        return text + "".join(helpers_of(text))
