"""Time loops as people write them: fields on staggered grids, and systems kept in one matrix."""

from tests.differential.program import Code, Program
from tests.differential.writer import Writer

# The extents of a grid. Some are large enough to be fused unasked, and to have margins.
GRIDS = ((9,), (2300,), (7, 6), (70, 67), (33, 130), (6, 7, 8), (19, 17, 15))
FIELDS = ("a", "b", "c")
Extents = tuple[int, ...]


def numbers(w: Writer, extents: Extents, class_name: str) -> str:
    size = f"[{', '.join(map(str, (*extents, 1)))}]"
    ramp = f"(1:prod({size})) * {w.random.randint(2, 90)}"
    return f"{class_name}(reshape(mod({ramp}, 97) / 7 - 4, {size}))"


def window(w: Writer, name: str, extents: Extents, counts: Extents) -> str:
    starts = [
        w.random.randint(1, extent - n + 1) for extent, n in zip(extents, counts, strict=True)
    ]
    spans = [f"{start}:{start + n - 1}" for start, n in zip(starts, counts, strict=True)]
    return f"{name}({', '.join(spans)})"


def update_field(w: Writer, name: str, fields: dict[str, Extents]) -> None:
    sources = [w.pick(*fields) for _ in range(w.pick(1, 2, 3))]
    common = [min(extents) for extents in zip(*(fields[f] for f in (name, *sources)), strict=True)]
    counts = tuple(extent - w.pick(0, 0, 1, 2) for extent in common)
    target = name if counts == fields[name] else window(w, name, fields[name], counts)
    terms = [window(w, source, fields[source], counts) for source in sources]
    if w.chance(0.15):
        terms[0] = f"circshift({terms[0]}, {w.pick(1, -1)}, {w.random.randint(1, len(counts))})"
    w.emit(f"{target} = 0.5 * {target} + 0.2 * ({w.pick(' - ', ' + ').join(terms)});")


def update_edge(w: Writer, name: str, extents: Extents) -> None:
    """One element, or one face."""
    first = w.random.randrange(len(extents))
    moves = [("1", "2"), ("end", "end-1"), ("1", "end-1"), ("end", "1"), ("3", "3"), ("2", "4")]
    is_face = w.chance(0.4)
    pairs = [(":", ":") if is_face and d != first else w.pick(*moves) for d in range(len(extents))]
    target, source = (f"{name}({', '.join(side)})" for side in zip(*pairs, strict=True))
    linear = f"{name}({w.pick('end', '5', 'mod(k, 4) + 1')})"
    value = w.pick(source, source, f"{target} + k / 3", f"max({source}, k) - {target}", "k", linear)
    if not is_face and w.chance(0.4):
        other = w.pick(*FIELDS)
        value = f"{other}({', '.join(pair[1] for pair in pairs)}) - {value} / 2"
    w.emit(f"{linear if not is_face and w.chance(0.2) else target} = {value};")


def update_by_joining(w: Writer, name: str) -> None:
    """Of a vector."""
    joined = w.pick("[$(2:end); $(1)]", "[$(end); $(1:end-1)]", "diff([$(1); $; $(end)], 2) / 4")
    w.emit(f"{name} = 0.5 * {name} + 0.2 * {joined.replace('$', name)};")


def write_grid_step(w: Writer, fields: dict[str, Extents]) -> None:
    for name, extents in fields.items():
        update_field(w, name, fields)
        if len(extents) == 1 and w.chance(0.4):
            update_by_joining(w, name)
        for _ in range(w.pick(0, 0, 1, 2)):
            update_edge(w, name, extents)


def write_system_step(w: Writer, extents: Extents, dim: int) -> None:
    def layer(name: str, number: int) -> str:
        spans = (str(number) if d == dim else ":" for d in range(len(extents)))
        return f"{name}({', '.join(spans)})"

    def slope(name: str) -> str:
        x, y = (layer(name, w.random.randint(1, extents[dim])) for _ in range(2))
        odd = (f"sqrt({x})", f"single({x})", f"{x} > 0", f"circshift({x}, 1)", f"flip({x})")
        return w.pick(*6 * (x, f"{x} - {y}", f"min({x} .* {y}, 3)", f"k + 0 * {x}"), *odd)

    layers = range(1, extents[dim] + 1)
    weights = f"reshape(1:{extents[dim]}, [{'1, ' * dim}{extents[dim]}, 1])"
    for source, result in (("a", "b"), ("b", "c"))[: w.pick(1, 2)]:
        if w.chance(0.6):
            w.emit(f"{result} = cat({dim + 1}, {', '.join(slope(source) for _ in layers)});")
        else:
            grounds = (f"{result} = {ground};" for ground in ("zeros(size(a))", "a", "a / 2"))
            w.emit(w.pick(*grounds, "k;"))
            for number in w.random.sample(layers, len(layers) - w.chance(0.2)):
                w.emit(f"{layer(result, number)} = {slope(w.pick(source, result))};")
        if w.chance(0.3):
            wholes = (f"round(max(min({layer(result, number)}, 9), -9))" for number in layers)
            w.emit(f"a = a + sum(cat({dim + 1}, {', '.join(wholes)}), {dim + 1}) / 99;")
        if w.chance(0.3):
            lengths = f"(1 + abs(sum(round(max(min(real(a), 9), -9)), {dim + 1})))"
            w.emit(f"a = a ./ {lengths} + 0.5;")
        mixed = w.pick(f"-{result}", f"{result} ./ {weights}", f"{result} .* {layer('a', 1)} / 9")
        w.emit(f"a = {w.pick('a / 2', 'a', 'c', 'min(a, 2)')} + 0.01 * ({w.pick(result, mixed)});")


def generate(seed: int) -> Program:
    w = Writer(seed)
    extents, is_system = w.pick(*GRIDS), w.chance(0.4)
    dim = w.random.randint(0, len(extents))
    if is_system:
        extents = (*extents[:dim], w.pick(2, 3, 3, 4, 8, 9, 12), *extents[dim:])
    growth = (0,) if is_system else (0, 0, 1, 2)
    fields = {name: tuple(extent + w.pick(*growth) for extent in extents) for name in FIELDS}
    usual_class = w.pick("double", "double", "single")
    for name, own in fields.items():
        w.emit(f"{name} = {numbers(w, own, w.pick(*9 * [usual_class], 'double'))};")
    with w.nested() as body:
        if is_system:
            write_system_step(w, extents, dim)
        else:
            write_grid_step(w, fields)
        if w.chance(0.2):
            w.emit(w.pick("if k == 6, show(a(2)); end", "if k == 4, a(3) = NaN; end", "tic;"))
    w.emit(w.pick("", "tic;", "tic; kept = b;"))
    w.emit(f"for k = 1:{w.pick(3, 9, 14, 23)}\n$0\nend", body)
    w.emit(w.pick("", "elapsed = toc(tic);"))
    for name in w.random.sample(FIELDS, w.pick(1, 3, 3)):
        w.emit("show($0);", Code(name))
    return w.program({})
