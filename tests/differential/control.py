"""Loops, branches and errors around the statements, and whole programs."""

from tests.differential.expressions import expression, named
from tests.differential.masks import assign_mask
from tests.differential.program import Program, Quoted
from tests.differential.statements import (
    any_variable,
    define,
    float_variable,
    numeric_variable,
    observe,
    risk_an_error,
    statement,
    stencil_on_interior,
    stencil_on_whole,
    update,
    value,
)
from tests.differential.writer import DOUBLE, LOGICAL, SCALAR, Variable, Writer

# The most that trips times elements may be, which keeps an eager run short.
LOOP_BUDGET = 2_000_000
DEEPEST_NESTING = 2


def write_statements(w: Writer, count: int) -> None:
    for _ in range(count):
        statement.draw(w)(w)


def draw_trips(w: Writer) -> int:
    if w.in_loop:
        return w.pick(0, 2, 3)
    return min(w.pick(0, 1, 3, 6, 11, 20, 37, 70, 300), max(6, LOOP_BUDGET // (w.elements + 2000)))


def disturb_loop(w: Writer, counter: str, trips: int) -> None:
    """Something that a loop kernel must notice."""
    x, trip = numeric_variable(w), w.random.randint(1, trips + 1)
    first = f"{x.name}(1:min(end, 1))"
    templates = [
        f"if {counter} == {trip}, break; end",
        f"if mod({counter}, {trip}) == 0, continue; end",
        f"if {counter} == {trip}, show({first}); end",
        f"if {counter} == {trip}, {first} = 9; end",
        f"if {counter} == {trip}, kept = {x.name}; end",
        f"if any(abs(real({x.name}(:))) > 200), break; end",
        f"fprintf('%d\\n', {counter});",
        f"tally = tally + {counter};",
        f"history = [history, double(reshape({first}, 1, []))];",
        f"grown = [grown * 0.5; {counter}];",
    ]
    if x.kind.is_float:
        templates.append(f"if {counter} == {trip}, {x.name} = single({x.name}); end")
    w.emit(w.pick(*templates))


def write_loop_body(w: Writer, counter: str, trips: int) -> None:
    w.scalars += [counter, f"({counter} / 8)"]
    steps = w.pick([update, update, define], [stencil_on_interior, stencil_on_whole], [])
    for _ in range(w.pick(1, 1, 2, 3, 4)):
        if steps:
            w.pick(*steps * 4, update, assign_mask)(w)
        else:
            write_statements(w, 1)
        if w.chance(0.2):
            disturb_loop(w, counter, trips)


@statement(14)
def for_loop(w: Writer) -> None:
    if w.nesting >= DEEPEST_NESTING:
        return
    numeric_variable(w)
    counter, trips = w.new_name("k"), draw_trips(w)
    with w.nested(loop=True) as body:
        write_loop_body(w, counter, trips)
    w.emit(f"for {counter} = {w.pick(f'1:{trips}', f'1:{trips}', f'{trips}:-1:1')}\n$0\nend", body)


@statement(3)
def while_loop(w: Writer) -> None:
    if w.in_loop:
        return
    x, counter, trips = float_variable(w).name, w.new_name("k"), draw_trips(w)
    test = w.pick(f"max(abs({x}(:))) > 0.1", f"any({x}(:) > 0.1)", f"sum({x}(:) > 0.1) > 2")
    with w.nested(loop=True) as body:
        w.emit(f"{x} = {x} * 0.7;")
        write_loop_body(w, counter, trips)
    head = f"{counter} = 0;\nwhile {counter} < {trips} && all({test}) && ~isempty({x})"
    w.emit(f"{head}\n  {counter} = {counter} + 1;\n$0\nend\nshow({counter});", body)


@statement(1.5)
def element_loop(w: Writer) -> None:
    if w.in_loop:
        return
    x = numeric_variable(w)
    other = named(w, x.shape, x.kind).name
    step = f"{x.name}(e) = {x.name}(e - 1) / 2 + {other}(e) * $0;"
    w.emit(f"for e = 2:min(numel({x.name}), 3000), {step} end", expression(w, SCALAR, DOUBLE, 0))


@statement(2)
def branch(w: Writer) -> None:
    if w.nesting >= DEEPEST_NESTING:
        return
    test = value(w, w.pick(SCALAR, SCALAR, w.shape()), LOGICAL)
    with w.nested() as taken:
        write_statements(w, 2)
    with w.nested() as other:
        write_statements(w, 1)
    w.emit("if $0\n$1\nelse\n$2\nend", test, taken, other)


@statement(3)
def caught_error(w: Writer) -> None:
    if w.nesting >= DEEPEST_NESTING:
        return
    with w.nested() as body:
        write_statements(w, w.pick(0, 1))
        risk_an_error(w)
        update(w)
    w.emit("try\n$0\ncatch problem\n  disp([problem.identifier ' ' problem.message]);\nend", body)


statement(0.7)(risk_an_error)


@statement(1)
def failed_update(w: Writer) -> None:
    """The callee writes to its argument before it fails."""
    x = any_variable(w).name
    w.emit(f"try, {x} = spoil({x}); catch, end")


@statement(1.5)
def evaluated(w: Writer) -> None:
    x = any_variable(w)
    w.emit("eval($0);", Quoted(f"{x.name} = $0;", value(w, x.shape, x.kind)))


@statement(1.5)
def hidden_copy(w: Writer) -> None:
    """A copy that is kept out of sight while the original is written to."""
    x, holder = any_variable(w), w.new_name("h")
    keep, taken = w.pick(
        (f"[{holder}, change] = keeper({x.name}); change();", f"{holder}()"),
        (f"held = {x.name}; {holder} = @() held; held(:) = {x.name}(end:-1:1);", f"{holder}()"),
        (f"{holder} = Parcel(1, {x.name});", f"{holder}.v"),
        (f"{holder} = Ledger(1, {x.name});", f"{holder}.v"),
        (f"{holder} = containers.Map(); {holder}('key') = {x.name};", f"{holder}('key')"),
        (f"{holder} = struct('v', {{1, {x.name}}});", f"{holder}(2).v"),
    )
    w.emit(keep)
    w.emit(f"{x.name}(:) = $0;", value(w, x.shape, x.kind))
    w.variables.append(Variable(holder, x.shape, x.kind))
    w.emit(f"{holder} = {taken};")


@statement(0.7)
def timing(w: Writer) -> None:
    w.emit(w.pick("tic;", "tic; elapsed = toc;", "timer = tic; elapsed = toc(timer);"))


def generate(seed: int) -> Program:
    w = Writer(seed)
    # What the disturbances of loops write to.
    traces = {"tally": "0", "history": "[]", "grown": "[]", "kept": "[]"}
    for name, start in traces.items():
        w.emit(f"{name} = {start};")
    for _ in range(2):
        define(w)
    write_statements(w, w.random.randint(3, 12))
    written = str(w.block)
    # Some variables stay unread, so that they are never stored.
    read = [variable.name for variable in w.variables if w.chance(0.75)]
    w.random.shuffle(read)
    for name in [*read[:8], *(name for name in traces if written.count(name) > 1)]:
        observe(w, name)
    return w.program(w.sizes)
