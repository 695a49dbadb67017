"""A hot loop that applies operators and builtins to small arrays of every class and shape.

The operands are mostly ordinary until the loop is compiled. Then come extremes and other classes.
"""

import re

from tests.differential.program import Block, Code, Program
from tests.differential.writer import INTEGERS, Writer

QUIET_TRIPS = 260
SHOWN_TRIPS = 14
OPERANDS = ("p", "q", "r")
SHAPES = ((1, 1), (1, 2), (3, 1), (1, 4), (2, 2), (2, 3), (3, 3), (4, 4), (1, 9), (13, 1), (1, 16))
EXTREMES = (
    "NaN",
    "Inf",
    "-Inf",
    "-0",
    "0",
    "1e308",
    "1e-310",
    "-1",
    "2^53",
    "-2^63",
    "0.5",
    "1e-170",
)

# `a` and `b` stand for operands, `n` for a small whole number, and `d` for a dimension.
ELEMENT_WISE = """
    a+b a-b a.*b a./b a.\\b a.^b a.^n n.^a -a ~a a<b a==b a>=n a&b a|b xor(a,b) a' a.' a*n a/n
    abs(a) sign(a) round(a) fix(a) ceil(a) sqrt(a) log(a) exp(a) mod(a,b) rem(a,b) mod(a,n)
    min(a,b) max(a,n) hypot(a,b) atan2(a,b) real(a) imag(a) conj(a) complex(a,b) isnan(a)
    isfinite(a) double(a) single(a) logical(a) int8(a) uint32(a) int64(a) uint64(a) bitand(a,b)
    bitshift(a,n) cast(a,'int16')
"""
REDUCTIONS = """
    sum(a) sum(a,d) sum(a(:)) prod(a) prod(a,d) mean(a) mean(a,d) mean(a(:)) any(a) all(a,d) nnz(a)
    min(a) max(a,[],d) max(a(:)) dot(a,b) dot(a(:),b(:)) norm(a) norm(a(:)) norm(a(:),1)
    norm(a(:),Inf) norm(a,'fro') isequal(a,b) isequal(a,a) strcmp(a,b)
"""
# Complex products, and long sums of their results, may round in more than one way.
PRODUCTS = ("real(a)*real(b)'", "real(a)'*real(b)", "real(a)*real(b)", "real(a(:))'*real(b(:))")
REARRANGEMENTS = """
    reshape(a,1,[]) reshape(a,[],d) repmat(a,d,1) repmat(a,n) diag(a) diag(a,1) triu(a) tril(a,-1)
    flip(a) flip(a,d) fliplr(a) circshift(a,d) circshift(a,n) circshift(a,[1,-1]) full(a)
    permute(a,[2,1]) squeeze(a) transpose(a) [a,b] [a;b] [a(:);n] [a,[]] a(:) a(end) a(:,1) a(d,:)
    a(n) a(end:-1:1) a([1,1]) a(1:n) a(a>0) a(end,:,1) typecast(a(1),'uint8')
    typecast(a(1),'single')
"""
QUESTIONS = """
    size(a) size(a,d) numel(a) length(a) isvector(a) isrow(a) isreal(a) isfloat(a) ischar(a)
    isa(a,'numeric') isa(a,'double') zeros(size(a)) ones(n,d) eye(n) NaN(1,n) true(n)
    zeros(d,'like',a) ones(d,class(a)) eps(a) sub2ind([3,4],d,n)
"""
FORMS = (ELEMENT_WISE + 2 * REDUCTIONS + REARRANGEMENTS + QUESTIONS).split()
WITH_TWO_RESULTS = (
    "max(a)",
    "min(a(:))",
    "max(a,[],d)",
    "size(a)",
    "deal(a,b)",
    "ind2sub([2,3],n)",
)
WRITES = ("o(1)=b(end)", "o(:)=b", "o(:,1)=n", "o(end,:)=b(1,:)", "o(n)=b(1)", "o(end:-1:1)=o")
PLACEHOLDER = re.compile(r"\b[abndo]\b")


def filled(w: Writer, form: str, operands: list[str], result: str) -> str:
    choices = {"a": operands, "b": operands, "n": ["n", "n", "2"], "d": ["1", "2"], "o": [result]}
    return PLACEHOLDER.sub(lambda letter: w.pick(*choices[letter[0]]), form)


def any_class(w: Writer) -> str:
    others = ("single($0)", "($0 > 0)", "char(abs(fix($0)))", "($0 * (1 + 2i))")
    return w.pick(*["$0"] * 8, *others, "single($0)", f"{w.pick(*INTEGERS)}(9 * $0)")


def write_operands(w: Writer) -> None:
    usual_shape, usual_class = w.pick(*SHAPES), any_class(w)
    for name in OPERANDS:
        rows, columns = usual_shape if w.chance(0.8) else w.pick((1, 1), usual_shape[::-1])
        data = Code(f"reshape({name}_data(1:{rows * columns}, mod(k, 31) + 1), {rows}, {columns})")
        w.emit(f"{name} = {usual_class if w.chance(0.8) else any_class(w)};", data)
    w.emit(f"n = {w.pick('2', 'mod(k, 2) + 1')};")


def write_surprises(w: Writer) -> None:
    for name in OPERANDS:
        for _ in range(w.pick(0, 1, 3)):
            where = f"{w.pick('1', '2:3:end', ':')}, {w.random.randint(1, 3)}:{w.pick(2, 3, 5)}:end"
            w.emit(f"{name}_data({where}) = {w.pick(*EXTREMES)};")


def write_work(w: Writer) -> list[str]:
    results: list[str] = []
    reusable: list[str] = []
    for _ in range(w.random.randint(5, 12)):
        operands, result = [*OPERANDS * 3, *reusable[-2:]], w.new_name("o")
        form = w.pick(*FORMS, *PRODUCTS)
        template = f"o = {form};"
        if w.chance(0.15):
            template = w.pick(
                f"o = a; {w.pick(*WRITES)};", f"[~, o] = {w.pick(*WITH_TWO_RESULTS)};"
            )
        w.emit(f"try, {filled(w, template, operands, result)} catch, {result} = -7; end")
        results.append(result)
        if form not in PRODUCTS:
            reusable.append(result)
    return results


def endless_loop(w: Writer, body: Block, trips: int) -> None:
    """It seems endless, so that it is compiled without --compile-all."""
    ending = f"  if k > {trips}, error('Enough.'); end"
    w.emit(
        f"try\nfor k = 1:1e9\n{ending}\n$0\nend\ncatch problem\n  disp(problem.message);\nend", body
    )


def generate(seed: int) -> Program:
    w = Writer(seed)
    w.same_on_every_device = False
    for name in OPERANDS:
        w.emit(
            f"{name}_data = reshape(mod((1:496) * {w.random.randint(2, 90)}, 97), 16, 31) / 7 - 4;"
        )
    with w.nested() as surprises:
        write_surprises(w)
    with w.nested() as body:
        w.emit(f"if k == {w.pick(1, QUIET_TRIPS, QUIET_TRIPS)}\n$0\nend", surprises)
        write_operands(w)
        if w.chance(0.5):
            change = w.pick(
                "n = 0", "n = -1", "n = 1.5", "n = 3", "q = single(q)", "p = p'", "r = []"
            )
            w.emit(f"if k > {QUIET_TRIPS + SHOWN_TRIPS - 4}, {change}; end")
        results = write_work(w)
        shown = Block([Code(f"show({result});") for result in results])
        w.emit(f"if k > {QUIET_TRIPS}\n$0\nend", shown)
    endless_loop(w, body, QUIET_TRIPS + SHOWN_TRIPS)
    return w.program({})
