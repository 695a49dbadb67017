"""Makes a failing program smaller, one edit at a time, for as long as it fails in the same way."""

import re
import time

from tests.differential.compare import Fault, find_fault
from tests.differential.program import Block, Code, Program
from tests.sinter import Sinter

TRIPS = re.compile(r"(?<=^for k)(\d+ = 1:)(\d+)")
SIZES = (1, 2, 3, 5, 9, 17, 33, 65, 257, 1025, 4097, 16385, 65537)


class Shrinker:
    def __init__(self, sinter: Sinter, program: Program, fault: Fault, seconds: float) -> None:
        self.sinter = sinter
        self.program = program
        self.fault = fault
        self.deadline = time.monotonic() + seconds

    def still_fails(self) -> bool:
        if time.monotonic() > self.deadline:
            return False
        fault = find_fault(self.sinter, self.program, self.fault.mode)
        if not fault or fault.kind != self.fault.kind:
            return False
        self.fault = fault
        return True

    def try_splice(self, items: list[Code], index: int, replacement: list[Code]) -> bool:
        before = items[:]
        items[index : index + 1] = replacement
        if self.still_fails():
            return True
        items[:] = before
        return False

    def remove_statements(self, block: Block) -> None:
        """From the end, so that a variable's readers go before its definition."""
        for index, code in reversed(list(enumerate(block.statements))):
            bodies = [part for part in code.parts if isinstance(part, Block)]
            replacements = [[], *(body.statements for body in bodies)]
            if not any(self.try_splice(block.statements, index, new) for new in replacements):
                for body in bodies:
                    self.remove_statements(body)

    def simplify(self, node: Code | Block) -> None:
        """Replaces each expression by one of its operands."""
        if isinstance(node, Block):
            for code in node.statements:
                self.shorten_loop(code)
                self.simplify(code)
            return
        for index, part in enumerate(node.parts):
            for operand in part.parts if isinstance(part, Code) else []:
                node.parts[index] = operand
                if self.still_fails():
                    break
                node.parts[index] = part
            self.simplify(node.parts[index])

    def shorten_loop(self, code: Code) -> None:
        template = code.template
        if match := TRIPS.search(template):
            for trips in (size for size in SIZES if size < int(match[2])):
                code.template = TRIPS.sub(rf"\g<1>{trips}", template)
                if self.still_fails():
                    return
            code.template = template

    def reduce_size(self, name: str) -> None:
        sizes, original = self.program.sizes, self.program.sizes[name]
        for smaller in (size for size in SIZES if size < original):
            sizes[name] = smaller
            if self.still_fails():
                return
        sizes[name] = original

    def shrink(self) -> Fault:
        """Edits the program in place."""
        blocks = self.program.body, self.program.nested_functions, self.program.local_functions
        previous = None
        while previous != str(self.program):
            previous = str(self.program)
            for block in blocks:
                self.remove_statements(block)
            for name in self.program.sizes:
                self.reduce_size(name)
            for block in blocks:
                self.simplify(block)
        return self.fault
