"""Programs of functions, closures, containers and objects, whose values share their parts."""

from collections.abc import Callable

from tests.differential.program import Block, Code, Program, Quoted
from tests.differential.records import (
    HANDLE,
    ITEM,
    KINDS,
    LIST,
    NUMBER,
    RECORD,
    TEXT,
    VECTOR,
    Author,
    Function,
    call,
    place,
    value,
)
from tests.differential.writer import SCALAR, Choices, Kind, Variable

DEEPEST_NESTING = 3
GLOBALS = [Variable("tally", SCALAR, NUMBER), Variable("common", SCALAR, VECTOR)]
DECLARATION = "global tally common"

# Changes to the place `@` of each kind. $0 is a number, and $1 has the place's kind.
CHANGES = {
    NUMBER: ("@ = mod(@ + $0, 97);",),
    VECTOR: (
        "@(2:end) = @(1:end-1);",
        "@(@ > $0) = 1;",
        "@(:) = $1;",
        "@(end:-1:1) = @;",
        "@ = stamp(@);",
        "@([1 end]) = [$0, @(1)];",
    ),
    LIST: (
        "@(end + 1) = $0;",
        "@ = [@, $0];",
        "@(end + 2) = $0;",
        "if numel(@) > 1, @(1) = []; end",
    ),
    TEXT: ("@(1) = 'q';", "@(end + 1) = 'z';"),
    ITEM: ("if isobject(@), @ = touched(@, $0); end", "if isstruct(@), @.extra = $0; end"),
    RECORD: (
        "@.cells([1 2]) = @.cells([2 1]);",
        "@.rows(end + 1) = @.rows(1);",
        "@.rows = @.rows(end:-1:1);",
        "[@.rows.n] = deal($0);",
        "[@.cells{1:2}] = relay(@.rows([2 1]).v);",
        "@.cells{end + 1} = @.rows;",
        "@.cells(4:end) = [];",
        "@.list = [@.rows.n];",
        "@.(sprintf('field%d', mod($0, 3))) = @.item;",
        "if isfield(@, 'field1'), @ = rmfield(@, 'field1'); end",
    ),
}
# Each fails, and must leave the vector `@` as it was.
FAILURES = (
    "@(0) = 1;",
    "@(1:2) = [1 2 3];",
    "@ = spoil(@);",
    "@(1) = @(end + 1);",
    "@ = @ + [@, 1];",
)

statement: Choices[Callable[[Author], None]] = Choices()


def any_kind(w: Author) -> Kind:
    return w.pick(*KINDS, NUMBER, NUMBER, VECTOR, VECTOR, ITEM)


def condition(w: Author) -> Code:
    template = w.pick("mod($0, 3) == 1", "$0 > $1", "$0 > 3 && $1 < 50", "$0 == 1 || $1 > 9")
    return Code(template, value(w, NUMBER, 1), value(w, NUMBER, 1))


def write_statements(w: Author, count: int) -> None:
    for _ in range(count):
        statement.draw(w)(w)


def block(w: Author, counter: str = "", **switches: bool) -> Block:
    with w.scope(loop=bool(counter), **switches) as body:
        w.scalars += [counter] if counter else []
        if w.nesting <= DEEPEST_NESTING:
            write_statements(w, w.pick(1, 2, 3))
    return body


def define(w: Author, kind: Kind) -> None:
    initial = value(w, kind, 1)
    w.emit(f"{w.declare(kind)} = $0;", initial)


statement(2)(lambda w: define(w, any_kind(w)))


@statement(12)
def assign(w: Author) -> None:
    kind = any_kind(w)
    if target := place(w, kind):
        code = Code(f"{target} = $0;", value(w, kind))
        if not w.in_nested_function and w.chance(0.08):
            code = Code("eval($0);", Quoted(code.template, *code.parts))
        w.block.statements.append(code)


@statement(10)
def change(w: Author) -> None:
    kind = w.pick(*CHANGES)
    if target := place(w, kind):
        with w.scope(is_pure=True):  # whether `end` comes before the right side is not defined
            parts = value(w, NUMBER, 1), value(w, kind, 1)
        w.emit(w.pick(*CHANGES[kind]).replace("@", target), *parts)


@statement(1.5)
def swap(w: Author) -> None:
    kind = any_kind(w)
    if (first := place(w, kind)) and (second := place(w, kind)):
        w.emit(f"[{first}, {second}] = {w.pick('deal', 'relay')}({second}, {first});")


def emit_call(w: Author, function: Function, template: str = "{}") -> None:
    outputs = function.outputs[: w.random.randint(0, len(function.outputs) + 1)]
    targets = [(w.chance(0.85) and place(w, kind)) or "~" for kind in outputs]
    left = f"[{', '.join(targets)}] = " if targets else ""
    w.emit(template.format(f"{left}$0;"), call(w, function, 1))


@statement(7)
def call_function(w: Author) -> None:
    if function := w.pick_or_none(w.callable()):
        emit_call(w, function)


@statement(1.5)
def look(w: Author) -> None:
    w.emit("dump($0);", value(w, w.pick(NUMBER, VECTOR, TEXT, LIST, HANDLE), 0))


@statement(3)
def branch(w: Author) -> None:
    if w.chance(0.3):
        head = "switch $0\ncase {'ab', 'AB'}\n$1\ncase 'left'\n$2\notherwise\n$3\nend"
        w.emit(head, value(w, TEXT, 1), block(w), block(w), block(w))
    else:
        w.emit("if $0\n$1\nelse\n$2\nend", condition(w), block(w), block(w))


@statement(3)
def loop(w: Author) -> None:
    counter, vector = w.new_name("k"), place(w, VECTOR)
    heads = [f"for {counter} = 1:{w.pick(2, 4)}", f"for {counter} = [3 1 2]"]
    heads += [f"for {counter} = {vector}(1:min(end, 3))"] if vector else []
    heads.append(f"{counter} = 0;\nwhile {counter} < 3\n  {counter} = {counter} + 1;")
    w.emit(f"{w.pick(*heads)}\n$0\nend", block(w, counter))


@statement(1)
def jump(w: Author) -> None:
    if w.in_loop:
        w.emit(f"if $0, {w.pick('continue', 'continue', 'break')}; end", condition(w))


@statement(2.5)
def caught_error(w: Author) -> None:
    body = block(w, may_fail=True)
    if vector := place(w, VECTOR):
        failure = Code(w.pick(*FAILURES).replace("@", vector))
        body.statements.append(Code("if $0\n$1\nend", condition(w), Block([failure])))
    report = "'caught'" if w.suits_octave else "[problem.identifier ' ' problem.message]"
    w.emit(f"try\n$0\ncatch problem\n  disp({report});\n$1\nend", body, block(w))


@statement(2)
def fail(w: Author) -> None:
    if w.may_fail:
        w.emit("if $0, error('made:up', 'At %d.', $1); end", condition(w), value(w, NUMBER, 0))


def parallel_loop(w: Author) -> None:
    """Twice, as parfor and as for. `#` tells their variables apart."""
    counter, kind = w.new_name("k"), w.pick(NUMBER, VECTOR, TEXT, LIST, RECORD)
    with w.scope(is_pure=True):
        w.variables = [variable for variable in w.variables if variable not in GLOBALS]
        w.scalars = [counter]
        parts = value(w, NUMBER), value(w, kind), value(w, VECTOR, 1), condition(w)
    lines = [f"#a({counter}) = $0;", f"#b{{{counter} + 1}} = $1;", f"#c({counter}, :) = $2;"]
    lines += ["#d = #d + $0;", "#e = [#e, $0];", "if $3, #f = max(#f, $2); end", "#g = [$0; #g];"]
    lines += [
        f"#t = $2; #t(1) = {counter}; #h({counter}).v = #t;",
        f"if $3, #a({counter}) = 1; end",
    ]
    if kind == RECORD:  # isequal tells handles apart
        lines[1] = f"#u = $1; #b{{{counter}}} = rmfield(#u, {{'f', 'item', 'cells'}});"
    body = "\n  ".join(w.random.sample(lines, w.pick(1, 3, 5)))
    start = "#a = []; #b = {}; #c = []; #d = 0; #e = []; #f = 0; #g = []; #h = struct('v', {});"
    text = f"{start}\nfor {counter} = {w.pick('1:1', '1:7', '2:5', '1:40')}\n  {body}\nend"
    text += "\n#all = {#a, #b, #c, #d, #e, #f, #g, #h};"
    in_turn = text.replace("#", "in_turn_")
    spread = text.replace("#", "spread_").replace("for ", "parfor ")
    w.emit(f"{in_turn}\n{spread}\nagree(in_turn_all, spread_all);", *parts)


def write_prologue(w: Author) -> None:
    """What only a local function may have."""
    if w.chance(0.3):
        w.emit(DECLARATION)
        w.variables += GLOBALS
    if w.chance(0.3):
        kind = w.pick(NUMBER, VECTOR, ITEM)
        initial = value(w, kind, 0)
        name = w.declare(kind)
        w.emit(f"persistent {name}\nif isempty({name}), {name} = $0; end", initial)
    if w.chance(0.15):
        w.emit(f"guard = onCleanup(@() disp('{w.new_name('left')}'));")


def write_function(w: Author, is_nested: bool) -> Code:
    name, may_fail, recurs = w.new_name("f"), w.chance(0.25), w.chance(0.25)
    inputs = [any_kind(w) for _ in range(w.pick(1, 2, 3))]
    with w.scope(may_fail=may_fail, in_nested_function=is_nested) as body:
        w.variables = [known for known in w.variables if is_nested and known not in GLOBALS]
        parameters = [w.declare(kind) for kind in inputs]
        own = w.variables[-len(inputs) :]
        if w.chance(0.25):
            w.emit(f"{parameters[-1]} = varargin{{end}};")
            parameters[-1] = "varargin"
        if not is_nested:
            write_prologue(w)
        define(w, any_kind(w))
        outputs = w.random.sample([*own, w.variables[-1]], w.pick(1, 1, 2))
        kinds = [output.kind for output in outputs]
        write_statements(w, w.pick(0, 1, 2))
        if recurs:
            emit_call(
                w, Function(name, inputs, kinds, may_fail, "depth - 1, "), "if depth > 0, {} end"
            )
        if w.chance(0.3):
            w.emit(f"if {w.pick('$0', 'nargout > 1')}, return; end", condition(w))
        write_statements(w, w.pick(1, 2))
    w.functions.append(Function(name, inputs, kinds, may_fail, "2, " * recurs))
    results = ", ".join(output.name for output in outputs)
    head = f"function [{results}] = {name}({'depth, ' * recurs}{', '.join(parameters)})"
    return Code(f"{head}\n$0\nend", body)


def generate(seed: int) -> Program:
    w = Author(seed)
    program = w.program({})
    w.emit(f"{DECLARATION}\ntally = 1; common = 1:{w.length};")
    for kind in (NUMBER, NUMBER, VECTOR, VECTOR, any_kind(w), ITEM, RECORD, RECORD):
        define(w, kind)
    w.variables += GLOBALS
    for _ in range(w.pick(0, 1, 2, 3)):
        program.local_functions.statements.append(write_function(w, is_nested=False))
    for _ in range(w.pick(0, 0, 1, 2) * w.is_function):
        program.nested_functions.statements.append(write_function(w, is_nested=True))
    with w.scope(loop=True) as body:
        w.scalars = ["k0"]
        write_statements(w, w.random.randint(3, 9))
    w.emit(f"for k0 = 1:{w.pick(1, 5, 8)}\n$0\nend", body)
    if not w.suits_octave and w.chance(0.25):
        parallel_loop(w)
    for variable in w.variables:
        if w.chance(0.8):
            w.emit(f"dump({variable.name});")
    return program
