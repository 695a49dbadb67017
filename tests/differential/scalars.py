"""Loop-style programs for the JIT, whose classes, shapes and paths change as they run."""

from collections.abc import Callable

from tests.differential.program import Code, Program
from tests.differential.writer import INTEGERS, Choices, Writer

NUMBERS = ("a", "b", "x", "y", "z", "s.count", "g", "cells{2}", "items(2).size")
VECTORS = ("u", "v", "s.place", "cells{1}", "items(1).place")  # columns of three, at first
TABLES = ("row", "grid", "s.table", "flags", "bytes", "waves")  # of at least 20 elements
CONSTANTS = ("0", "1", "2", "3", "7", "-1", "-4", "0.5", "2.75", "255", "1e9", "2^52", "pi")
ODDITIES = ("NaN", "Inf", "-0", "2^53", "true", "'q'", "single(1.5)", "2i", "complex(1, 0)")
DEEPEST_NESTING = 3

START = """global g
a = 1; b = 5; x = 0.5; y = -2; z = 1 + 2i; g = 3; list = [];
u = [1; 2; 3]; v = [0.5; -1; 4]; M = [1 2 0; 0 1 3; 2 0 1] / 4;
row = mod((1:20) * 7, 11); grid = reshape(1:24, 4, 6) / 2; flags = row > 4;
bytes = uint8(row * 20); waves = row + 1i;
s = struct('count', 2, 'place', u, 'table', row); cells = {v, 4};
items = struct('size', {1, 2, 3}, 'place', {u, v, u});
f = @(t) t * x + s.count; h = @abs; kept = row; word = 'left';"""

expression: Choices[Callable[[Writer, int], Code]] = Choices()
statement: Choices[Callable[[Writer], None]] = Choices()


def counter(w: Writer) -> str:
    return w.pick(*w.scalars)


def number(w: Writer, depth: int = 2) -> Code:
    if depth > 0 and w.chance(0.8):
        return expression.draw(w)(w, depth - 1)
    return Code(w.pick(counter(w), w.pick(*NUMBERS), w.pick(*NUMBERS[:4]), w.pick(*CONSTANTS)))


def whole(w: Writer, depth: int = 2) -> Code:
    if depth == 0 or w.chance(0.2):
        return Code(w.pick(counter(w), counter(w), "a", "b", w.pick(*CONSTANTS[:7])))
    templates = ["($0 + $1)", "($0 - $1)", "($0 * $1)", "mod($0, $1)", "rem($0, $1)", "(-$0)"]
    templates += ["min($0, $1)", "floor($0 / 3)", "abs($0)", "($0^2)", "(2^$0)", "($0 + ($1 > 2))"]
    return Code(w.pick(*templates), whole(w, depth - 1), whole(w, depth - 1))


def position(w: Writer, extent: int) -> Code:
    if w.chance(0.03):
        return Code(counter(w))
    templates = [f"mod({counter(w)}, {extent}) + 1"] * 3 + ["1", "2", "end", "end - 1"]
    return Code(w.pick(*templates, f"mod(floor(real($0)), {extent}) + 1"), whole(w, 1))


def element(w: Writer) -> Code:
    if w.chance(0.3):
        return Code(f"{w.pick(*VECTORS)}($0)", position(w, 3))
    if w.chance(0.3):
        return Code("grid($0, $1)", position(w, 4), position(w, 6))
    if w.chance(0.15):
        return Code("items($0).size", position(w, 3))
    return Code(f"{w.pick(*TABLES)}($0)", position(w, 20))


def vector(w: Writer, depth: int = 2) -> Code:
    if depth == 0 or w.chance(0.25):
        return Code(w.pick(*VECTORS, "u", "v", "M(:, 2)", "grid(2:4, 1)", "row([3 1 2])'"))
    templates = ["($0 + $1)", "($0 .* $1)", "($0 - $2)", "($2 * $0)", "($0 / 3)", "abs($0)"]
    templates += ["[$2; 1; x]", "max($0, $1)", "[u(2:3); $2]", "(zeros(3, 1) - $0)", "($0')'"]
    templates += ["flipud($0)", "circshift($0, 1)", "reshape($0', [], 1)", "diag(tril(M + $0))"]
    templates += ["(ones(size($0)) + $1)", "(eye(numel(u)) * $0)", "sum($3, 2)", "diag($3)"]
    templates += ["max($3, [], 2)", "min($3)'", "mean($3)'", "prod($3, 2)", "any($3 > 1, 2)"]
    templates += ["all($3)'", "repmat($2, 3, 1)", "Inf(3, 1)", "true(numel(v), 1)", "flip($0)"]
    templates += ["ones(3, 1, 'int8')", "zeros(3, 1, 'like', $2)", "squeeze(full($0))"]
    parts = vector(w, depth - 1), vector(w, depth - 1), number(w, depth - 1), matrix(w, depth - 1)
    return Code(w.pick(*templates, "cross($0, $1)"), *parts)


def matrix(w: Writer, depth: int) -> Code:
    templates = [
        "M",
        "[$0, $1, $0]",
        "repmat($0, 1, 3)",
        "diag($0)",
        "($0 - $1')",
        "grid(2:4, 1:3)",
    ]
    changes = ["$0", "$0'", "triu($0, 1)", "fliplr($0)", "permute($0, [2 1])", "($0 > 0)", "(-$0)"]
    changes += ["circshift($0, [1 -1])", f"circshift($0, {counter(w)}, 2)", "($0 .* eye(3))"]
    return Code(w.pick(*changes), Code(w.pick(*templates), vector(w, depth), vector(w, 0)))


def condition(w: Writer, depth: int = 1) -> Code:
    if depth > 0 and w.chance(0.3):
        template = w.pick("($0 && $1)", "($0 || $1)", "($0 & $1)", "($0 | $1)", "~($0)")
        return Code(template, condition(w, 0), condition(w, 0))
    if w.chance(0.4):
        return Code(f"mod({counter(w)}, {w.pick(2, 3, 7)}) == {w.pick(0, 1)}")
    return Code(f"$0 {w.pick('<', '<=', '>', '==', '~=')} $1", number(w, 1), number(w, 1))


@expression(8)
def arithmetic(w: Writer, depth: int) -> Code:
    templates = ["($0 + $1)", "($0 - $1)", "($0 * $1)", "($0 / $1)"] * 3 + ["(-$0)", "($0^2)"]
    return Code(w.pick(*templates, "($0^3)", "($0 > $1)"), number(w, depth), number(w, depth))


@expression(4)
def function(w: Writer, depth: int) -> Code:
    names = "abs floor round fix sqrt sign real imag conj sin exp log double single isnan"
    templates = [f"{name}($0)" for name in names.split()] + ["max($0, $1)", "min($0, $1)"]
    templates += ["mod(real($0), 7)", "complex(double(real($0)), 0)"]
    return Code(w.pick(*templates), number(w, depth), number(w, depth))


@expression(2)
def integers(w: Writer, _: int) -> Code:
    kind = w.pick(*INTEGERS)
    templates = [f"double({kind}($0) {operator} {kind}($1))" for operator in "+-*/"]
    templates += [f"double({kind}($0) * 1.5)", f"double(bitshift({kind}($0), -1))"]
    templates += [f"{name}(mod($0, 256), 77)" for name in ("bitand", "bitor", "bitxor")]
    return Code(w.pick(*templates, "bitshift(mod($0, 99), mod($1, 5))"), whole(w, 1), whole(w, 1))


@expression(3)
def call(w: Writer, depth: int) -> Code:
    templates = ["f($0)", "h($0)", "blend($0, $1)", "clamp($0)", "clamp($0, $1)", "bump($0)"]
    templates += ["jitter($0)"] * 2 + ["feval(f, $0)", "feval(h, $0)", "counted($0)", "calls()"]
    templates += ["counted($0, $1, 2)", "relay($0, $1)", "exchange($0)", "feval('max', $0, $1)"]
    templates += [f"ladder(mod({counter(w)}, 6), $0)", f"total({w.pick(*TABLES, *VECTORS)})"]
    return Code(w.pick(*templates, "rand", "randn", "randi(9)"), number(w, depth), number(w, 0))


@expression(2)
def measure(w: Writer, _: int) -> Code:
    name = w.pick(*TABLES, *VECTORS, "list", "x", "items")
    questions = "numel length isempty isscalar isrow iscolumn isvector ismatrix ndims isreal"
    questions += " isfloat isinteger islogical ischar isstruct issparse"
    templates = [f"{question}({name})" for question in questions.split()]
    return Code(
        w.pick(*templates, f"size({name}, 2)", f"prod(size({name}))", f"isa({name}, 'single')")
    )


@expression(2.5)
def reduction(w: Writer, _: int) -> Code:
    templates = ["sum($0)", "max($0)", "dot($0, $1)", "prod($0)", "mean($0)", "any($0 > 1)"]
    templates += ["all($0)", "nnz($0)", "norm($0, 1)", "norm($0, Inf)", "isequal($0, $1)"]
    templates += ["min(sum([$0, $1], 2))", "sum(max([$0, $1], [], 1) > 0)", "trace(diag($0))"]
    templates += ["norm($0)", "(1 / sum(-0 * $0))", "(1 / min(0 * $0))", "sum($0, 1)", "min($0)"]
    return Code(w.pick(*templates), vector(w, 1), vector(w, 0))


@expression(2)
def question(w: Writer, depth: int) -> Code:
    templates = ["isreal($0)", "isfloat($0)", "isa($0, 'double')", "ndims($0)", "(i * $0)"]
    templates += ["double(cast($0, 'int16'))", "sub2ind([4 6], 2, mod($1, 7))", "isnumeric(row)"]
    templates += ["sum(double(typecast(single(real($0)), 'uint16')) > 99)", "eps(class(+$0 + 0.5))"]
    templates += ["strcmp(word, 'left')", "isequal($0, $1)", "isequal(word, [117 112])"]
    templates += [
        "numel(zeros(mod($1, 3), 2))",
        "sum(ones(1, mod($1, 4)))",
        "double(intmax('int8'))",
    ]
    return Code(w.pick(*templates), number(w, depth), whole(w, 1))


expression(4)(lambda w, _: element(w))
expression(4)(lambda w, _: whole(w))


@statement(8)
def assign_number(w: Writer) -> None:
    w.emit(f"{w.pick(*NUMBERS[2:], 'x', 'y')} = $0;", number(w))


@statement(4)
def assign_whole(w: Writer) -> None:
    w.emit(f"{w.pick('a', 'b')} = {w.pick('$0', 'mod($0, 1000)', 'mod($0, 17) - 8')};", whole(w))


@statement(5)
def assign_element(w: Writer) -> None:
    w.emit("$0 = $1;", element(w), number(w, 1))


@statement(4)
def assign_vector(w: Writer) -> None:
    w.emit(f"{w.pick(*VECTORS, 'u', 'v', 'M(:, 1)', 'grid(1:3, 2)', 'row(2:4)')} = $0;", vector(w))


@statement(4)
def call_the_interpreter(w: Writer) -> None:
    templates = ["list(end + 1) = $0;", "kept = row;", "kept = s;", "kept = u;", "show($0);"]
    templates += ["[a, y] = split($0);", "[a, b] = size(grid);", "row([1 2]) = row([2 1]);"]
    templates += ["row = stamp(row);", "u = sort(u);", "eval('y = x + u(1);');", "poke();"]
    w.emit(w.pick(*templates, "s.table = row;", "items(3).place = v;"), number(w, 1))


@statement(2.5)
def assign_several(w: Writer) -> None:
    templates = ["[x, y] = deal(y, $0);", "[u, v] = deal(v, $1);", "[x, s.count] = deal($0);"]
    templates += ["[y, a] = max($1);", "[~, b] = min($1);", "[a, b] = ind2sub([4 6], mod($2, 25));"]
    templates += ["[a, ~, b] = size(M);", "[cells{2}, x] = relay($0, cells{2});", "check($0);"]
    templates += ["word = 'up';", "word = 'left';", "word(1) = 'u';"]
    w.emit(w.pick(*templates), number(w, 1), vector(w, 1), whole(w, 1))


@statement(3)
def surprise(w: Writer) -> None:
    changes = [f"{w.pick(*NUMBERS)} = {w.pick(*ODDITIES)};"] * 6
    changes += [f"{name} = {w.pick('single', 'int32', '1i * ')}({name});" for name in ("u", "row")]
    changes += ["a = int16(a);", "x = [x, 1];", "u = u';", "v = [v; 1];", "f = @(t) t - y;"]
    changes += ["h = @floor;", "s = struct('table', row, 'place', v, 'count', 9);", "clear y"]
    changes += [
        "row = sparse(double(row));",
        "grid = cat(3, grid, grid);",
        "v(2) = NaN;",
        "word = 7;",
    ]
    changes += [
        "M = single(M);",
        "u = u > 1;",
        "row(end + 3) = 1;",
        "grid(:, 7) = 2;",
        "u = 0 * u;",
    ]
    changes += ["v = v * 1e200;", 'word = "left";', "clear calls", "v = complex(v);", "u = -0 * v;"]
    w.emit(f"if k0 == last - {w.random.randint(3, 12)}\n  {w.pick(*changes)}\nend")


@statement(1.5)
def jump(w: Writer) -> None:
    w.emit(f"if $0, {w.pick('continue', 'break') if w.in_loop else 'continue'}; end", condition(w))


def write_block(w: Writer, count: int) -> None:
    for _ in range(count):
        statement.draw(w)(w)


def nest(w: Writer, template: str, *heads: Code, loop_counter: str = "") -> None:
    if w.nesting >= DEEPEST_NESTING:
        return
    blocks = []
    for _ in range(template.count("$") - len(heads)):
        with w.nested(loop=bool(loop_counter)) as block:
            w.scalars += [loop_counter] if loop_counter else []
            write_block(w, w.pick(1, 1, 2, 3))
        blocks.append(block)
    w.emit(template, *heads, *blocks)


@statement(4)
def branch(w: Writer) -> None:
    nest(w, w.pick("if $0\n$1\nend", "if $0\n$1\nelse\n$2\nend"), condition(w))


@statement(1)
def switch(w: Writer) -> None:
    nest(w, "switch mod($0, 4)\ncase 1\n$1\ncase {0, 3}\n$2\notherwise\n$3\nend", whole(w, 1))


@statement(0.7)
def switch_on_text(w: Writer) -> None:
    nest(w, "switch word\ncase 'up'\n$0\ncase {'a', 'left'}\n$1\notherwise\n$2\nend")


@statement(3)
def for_loop(w: Writer) -> None:
    name, outer = w.new_name("k"), counter(w)
    ranges = ["1:3", f"1:mod({outer}, 4)", f"mod({outer}, 5):-1:1", f"2:2:{outer} / 3", "0:0.4:1"]
    values = w.pick(
        *ranges * 2, "[4 1 2]", "int8(1):3", "'a':'c'", "flags(1:3)", "row", f"-2:mod({outer}, 3):2"
    )
    nest(w, f"for {name} = {values}\n$0\nend", loop_counter=name)
    if w.nesting < DEEPEST_NESTING and w.chance(0.2):
        w.emit(f"kept = {name};")


@statement(1.5)
def while_loop(w: Writer) -> None:
    name = w.new_name("k")
    head = f"{name} = 0;\nwhile {name} < 4 && $0\n  {name} = {name} + 1;"
    nest(w, f"{head}\n$1\nend", condition(w), loop_counter=name)


@statement(2)
def caught_error(w: Writer) -> None:
    nest(w, "try\n$0\ncatch problem\n  disp(problem.identifier);\nend")


def generate(seed: int) -> Program:
    w = Writer(seed)
    w.emit(START)
    if w.chance(0.3):
        w.emit(f"rng({seed}); rand(1, 300);")
    w.scalars = ["k0"]
    with w.nested() as body:
        write_block(w, w.random.randint(2, 8))
    loop = "for k0 = 1:last\n$0\nend"
    if w.chance(0.3):  # it seems endless, so that it is compiled without --compile-all too
        loop = "for k0 = 1:1e9\n  if k0 > last, error('Enough.'); end\n$0\nend"
    w.emit(f"last = {w.pick(16, 16, 40) if 'error' not in loop else 600};")
    w.emit(f"try\n{loop}\ncatch problem\n  disp(problem.message);\nend", body)
    for name in ("k0", *NUMBERS, *VECTORS, *TABLES, "M", "list", "items(3).size"):
        w.emit(f"if exist('y', 'var'), show({name}); end")
    w.emit("if isstruct(kept), show(kept.table); else, show(kept); end")
    w.same_on_every_device = False
    return w.program({})
