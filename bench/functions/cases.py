"""Each call in MATLAB syntax and in NumPy, by family. The names are those of inputs.py."""

from typing import NamedTuple


class Case(NamedTuple):
    code: str
    numpy: str = ""  # empty where NumPy and SciPy have no such function
    results: int = 1
    most: int = 10**7  # elements, where more would take a peer minutes
    reads_file: bool = False  # which the case before it writes


def slow(code: str, numpy: str = "", results: int = 1) -> Case:
    return Case(code, numpy, results, most=10**6)


def very_slow(code: str, numpy: str = "", results: int = 1) -> Case:
    return Case(code, numpy, results, most=10**5)


def reading(case: Case) -> Case:
    return case._replace(reads_file=True)


FAMILIES = {
    "arrays": [
        Case("linspace(0, 1, n)", "np.linspace(0, 1, n)"),
        # Without full, Octave would store only the diagonal.
        Case("full(eye(m))", "np.eye(m)"),
        Case("full(diag(v))", "np.diag(v)"),
        Case("triu(A)", "np.triu(A)"),
        Case("repmat(v, 1, m)", "np.tile(v, (m, 1))"),
        Case("circshift(x, 3)", "np.roll(x, 3)"),
        Case("rot90(A)", "np.rot90(A).copy('F')"),
        Case("[x; y]", "np.concatenate((x, y))"),
        Case("find(mask)", "np.flatnonzero(mask)"),
        Case("find(x, 1)", "np.argmax(x != 0)"),
        Case("accumarray(k, x)", "np.bincount(offsets, x)"),
        Case("accumarray(k, x, [groups 1])", "np.bincount(offsets, x, groups)"),
        Case("toeplitz(v)", "linalg.toeplitz(v)"),
    ],
    "operators": [
        Case("plus(times(x, y), 1)", "x * y + 1"),
        Case("isequal(x, x)", "np.array_equal(x, x)"),
        Case("bsxfun(@(a, b) a .* b, A, v)", "A * v[:, None]"),
    ],
    "element-wise": [
        Case("exp(x)", "np.exp(x)"),
        Case("sin(x)", "np.sin(x)"),
        Case("mod(k, 7)", "np.mod(k, 7)"),
        Case("bitand(k, 7)", "(k.astype(int) & 7).astype(float)"),
        Case("erf(x)", "special.erf(x)"),
        Case("erfinv(x)", "special.erfinv(x)"),
        Case("gamma(x)", "special.gamma(x)"),
        slow("psi(x)", "special.psi(x)"),
        slow("gammainc(x, 2.5)", "special.gammainc(2.5, x)"),
        slow("betainc(x, 2.5, 3.5)", "special.betainc(2.5, 3.5, x)"),
        slow("besselj(1, x)", "special.jv(1, x)"),
    ],
    "reductions": [
        Case("sum(x)", "x.sum()"),
        Case("max(A, [], 2)", "A.max(1)"),
        Case("norm(x)", "np.linalg.norm(x)"),
        Case("cumsum(x)", "x.cumsum()"),
        Case("diff(x)", "np.diff(x)"),
        Case("trapz(x)", "np.trapezoid(x)"),
        Case("gradient(x)", "np.gradient(x)"),
    ],
    "statistics": [
        Case("std(x)", "x.std(ddof=1)"),
        Case("median(x)", "np.median(x)"),
        Case("prctile(x, 90)", "np.percentile(x, 90, method='hazen')"),
        Case("cov(X)", "np.cov(X, rowvar=False)"),
        Case("histc(x, edges)", "np.histogram(x, edges)"),
    ],
    "sorting": [
        Case("sort(x)", "np.sort(x)"),
        slow("sort(x)", "x[np.argsort(x, kind='stable')]", results=2),
        slow("sortrows(pairs)", "pairs[np.lexsort((j, k))]"),
    ],
    "sets": [
        Case("unique(k)", "np.unique(k)"),
        slow("unique(k)", "np.unique(k, True, True)", results=3),
        slow("unique(pairs, 'rows')", "np.unique(pairs, axis=0)"),
        Case("ismember(k, j)", "np.isin(k, j)"),
        slow("setdiff(k, j)", "np.setdiff1d(k, j)"),
        slow("intersect(k, j)", "np.intersect1d(k, j)"),
        slow("union(k, j)", "np.union1d(k, j)"),
    ],
    "random": [
        Case("rand(n, 1)", "rng.random(n)"),
        Case("randn(n, 1)", "rng.standard_normal(n)"),
        Case("randperm(n)", "rng.permutation(n)"),
    ],
    "linear algebra": [
        Case("A * v", "A @ v"),
        Case("X \\ X(:, 1)", "np.linalg.lstsq(X, X[:, 0])"),
        slow("A \\ v", "np.linalg.solve(A, v)"),
        # Sinter keeps the factors of a matrix that comes again, so these two differ each time.
        slow("(A + rand) \\ v", "np.linalg.solve(A + rng.random(), v)"),
        slow("inv(H + rand)", "np.linalg.inv(H + rng.random())"),
        slow("chol(H)", "linalg.cholesky(H)"),
        slow("cholupdate(H, v)"),
        slow("eig(H)", "np.linalg.eigvalsh(H)"),
        very_slow("svd(A)", "np.linalg.svdvals(A)"),
        very_slow("expm(A)", "linalg.expm(A)"),
    ],
    "sparse": [
        Case("sparse(rows, columns, x)", "sparse.csc_array((x, (rows, columns)))"),
        Case("speye(n)", "sparse.eye_array(n, format='csc')"),
        Case(
            "spdiags(B, -2:2, order, order)", "sparse.spdiags(B, range(-2, 3), order, order, 'csc')"
        ),
        Case("S > 0", "S > 0"),
        Case("S .* S", "S * S"),
        Case("S + T", "S + T"),
        Case("S(p, p)", "S[p][:, p].sorted_indices()"),
        Case("S(2, :)", "S[[1], :]"),
        Case("S(:, 2)", "S[:, [1]]"),
        Case("any(S)", "S.count_nonzero(0) > 0"),
        Case("sum(S, 2)", "S.sum(1)"),
        Case("find(S)", "sparse.find(S)", results=3),
        Case("S * u", "S @ u"),
        slow("L * L", "L @ L"),
        slow("L \\ u", "solvers.spsolve(L, u)"),
        slow("pcg(L, u)", "solvers.cg(L, u, rtol=1e-6, maxiter=20)", results=2),
        very_slow("eigs(D, 1)", "solvers.eigsh(D, 1, return_eigenvectors=False)"),
    ],
    "signals": [
        Case("fft(x)", "fft.fft(x)"),
        Case("fft2(A)", "fft.fft2(A)"),
        Case("conv(x, edges)", "np.convolve(x, edges)"),
        Case("filter(1, [1 -0.5], x)", "signal.lfilter([1], [1, -0.5], x)"),
    ],
    "polynomials": [
        Case("polyval(edges, x)", "np.polyval(edges, x)"),
        slow("polyfit(x, y, 3)", "np.polyfit(x, y, 3)"),
        Case("interp1(edges, edges, x)", "np.interp(x, edges, edges)"),
        Case("spline(edges, edges, x)", "interpolate.CubicSpline(edges, edges)(x)"),
        slow("interp2(knots, knots, A, x, y)", "interpolate.interpn((knots, knots), A, (y, x))"),
    ],
    "geometry": [
        slow("convhull(x, y)", "spatial.ConvexHull(np.column_stack((x, y))).vertices"),
        very_slow("delaunay(x, y)", "spatial.Delaunay(np.column_stack((x, y))).simplices"),
    ],
    "solvers": [
        slow("fzero(@(t) sum(x - t), [0 1])", "optimize.brentq(lambda t: (x - t).sum(), 0, 1)"),
        slow(
            "fminbnd(@(t) sum(((x - t) .^ 2) .^ 2), 0, 1)",
            "optimize.fminbound(lambda t: (((x - t) ** 2) ** 2).sum(), 0, 1, xtol=1e-4)",
        ),
        very_slow(
            "integral(@(t) exp(t * x), 0, 1, 'ArrayValued', true)",
            "integrate.quad_vec(lambda t: np.exp(t * x), 0, 1, 1e-10, 1e-6)",
        ),
        very_slow(
            "ode45(@(t, z) -x .* z, [0 1], y)",
            "integrate.solve_ivp(lambda t, z: -x * z, (0, 1), y, max_step=0.1, dense_output=True)",
        ),
    ],
    "containers": [
        Case("single(x)", "x.astype(np.float32)"),
        slow("num2cell(x)", "x.astype(object)"),
        slow("cell2mat(C)", "C.astype(float)"),
        very_slow("cellfun(@(c) c + 1, C)", "np.vectorize(lambda c: c + 1)(C)"),
        very_slow("containers.Map(k, x)"),
    ],
    "text": [
        very_slow("sprintf('%g ', x)", "np.strings.mod('%g ', x)"),
        very_slow("sscanf(numerals, '%f')", "np.fromstring(numerals, sep=' ')"),
        slow("strrep(line, 'ab', 'c')", "np.strings.replace(line, 'ab', 'c')"),
        slow("strsplit(line, 'a')", "np.char.split(line, 'a')"),
        slow("regexprep(line, 'a.', 'b')"),
        slow("unique(words)", "np.unique(words)"),
        very_slow("jsonencode(x)"),
    ],
    "functions": [
        Case("feval(@sum, x)", "np.sum(x)"),
        Case("eval('sum(x)')", "eval('x.sum()')"),
        Case(
            "validateattributes(x, {'double'}, {'finite'})",
            "assert x.dtype == np.float64; np.asarray_chkfinite(x)",
            results=0,
        ),
    ],
    "files": [
        slow("save('6.mat', 'x', '-v6')", "io.savemat('6.mat', {'x': x})", results=0),
        reading(slow("load('6.mat')", "io.loadmat('6.mat')")),
        slow("save('7.mat', 'x', '-v7')", "io.savemat('7.mat', {'x': x}, do_compression=True)", 0),
        reading(slow("load('7.mat')", "io.loadmat('7.mat')")),
        slow("f = fopen('x', 'w'); fwrite(f, x, 'double'); fclose(f)", "x.tofile('x')", results=0),
        reading(
            slow(
                "f = fopen('x'); fread(f, Inf, 'double'); fclose(f)", "np.fromfile('x')", results=0
            )
        ),
        very_slow("csvwrite('X.csv', X)", "np.savetxt('X.csv', X, '%.5g', ',')", results=0),
        reading(very_slow("csvread('X.csv')", "np.loadtxt('X.csv', delimiter=',')")),
    ],
}
