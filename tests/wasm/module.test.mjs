// Uses the package as a program that has installed it would. tests/suites/wasm.py runs this.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Engine, Lexer, loadBinary, SinterError } from "sinter";

const binary = await loadBinary();
const readProjectFile = (path) => readFileSync(`${process.env.SINTER_ROOT}/${path}`, "utf8");
const open = (options) => Engine.open({ binary, ...options });

async function printed(engine, code, options) {
  let text = "";
  const { error } = await engine.run(code, { onOutput: (more) => (text += more), ...options });
  assert.equal(error?.report, undefined);
  return text;
}

function enumeration(prefix) {
  const header = readProjectFile("include/sinter/tensor.h");
  const names = header.matchAll(new RegExp(`^ +SN_${prefix}_(\\w+),`, "gm"));
  return [...names].map(([, name]) => name.toLowerCase());
}

test("output is streamed in order, by channel", async () => {
  const pieces = [];
  const onOutput = (text, channel) => pieces.push([channel, text]);
  await (await open()).run("fprintf('é😀'); warning('w'); fprintf('b')", { onOutput });
  assert.deepEqual(pieces, [
    ["stdout", "é😀"],
    ["stderr", "Warning: w\n"],
    ["stdout", "b"],
  ]);
});

test("variables stay between runs, also after an error", async () => {
  const engine = await open();
  const { error } = await engine.run("x = 3;\ny = x + [1 2] * [3 4];");
  assert.deepEqual(error.place, { line: 2, column: 15 });
  assert.match(error.report, /^script\.m:2:15: error: /);
  assert.equal(await printed(engine, "disp(x)"), "     3\n");
});

test("an error has a place in the script", async () => {
  const engine = await open({ files: { "lib/fails.m": "function fails\nerror('no');\nend" } });
  await engine.addPath("lib");
  const inner = await engine.run("\n\nfails");
  assert.deepEqual([inner.error.message, inner.error.place.line], ["no", 3]);
  assert.deepEqual((await engine.run("x = 1;\r\ny = (1 + ;")).error.place, { line: 2, column: 10 });
  assert.equal((await engine.run("exit(3)")).exitCode, 3);
});

test("dense algebra and fft need no native library", async () => {
  const script = "tests/scripts/linalg/residuals_across_blocks.m";
  assert.equal(await printed(await open(), readProjectFile(script)), "");
});

test("what needs a native library is named", async () => {
  const { error } = await (await open()).run("regexp('a', 'a')");
  assert.match(error.message, /'regexp' cannot run here\. PCRE2.* native library/);
});

test("sizes that would wrap around in 32 bits are refused", async () => {
  const engine = await open();
  await engine.run("n = 65536; i = ones(n, 1); j = ones(n + 1, 1); A = magic(3); m = n^2 + 5;");
  const requests = `zeros(n,n+1) A(i,j) i*j' i+j' cell(n,n+1) repmat('a',n,n+1) eye(n) rand(m,1)
    kron(i,j) full(speye(n)) diag(i) blanks(m) randperm(m) linspace(0,1,m) fft(A(:),m) 1:m
    strings(m,1) repelem(1,m) accumarray(m,1) sparse(1,m) subsasgn(A,substruct('()',{n,n+1}),1)
    subsasgn({},substruct('{}',{m}),1) zeros(15000,15000)+1i sparse(m,2,1)*sparse(magic(2))
    full(sparse(m,1)) any(sparse(m,2),2) ones(m,1,"like",sparse(1)) spdiags(1,0,2,m)
    interp1(1:2,1:2,1:m)`;
  for (const request of requests.split(/\s+/)) {
    const { error } = await engine.run(`x = ${request}; x(1) = x(end); disp(size(x))`);
    assert.match(error?.message ?? "", /maximum|memory|large/i, `${request}: ${error?.message}`);
  }
  assert.equal(await printed(engine, "disp(sum(A(:)))"), "    45\n");
});

test("segments, compile time and the plan are reported", async () => {
  const segments = [];
  const notes = [];
  const code = `x = rand(1e6, 1);\ntic\ny = 2 * x + 1;\ns = sum(y);\nt = toc;
    for k = 1:1e6, s = s + k; end`;
  const engine = await open();
  const result = await engine.run(code, {
    last: true,
    onSegment: (segment) => segments.push(segment),
    onPlanNote: (note) => notes.push(note),
    onKernel() {},
  });
  assert.deepEqual(segments, [{ ticLine: 2, tocLine: 5, seconds: segments[0].seconds }]);
  assert.ok(result.compileSeconds > 0 && result.compileSeconds < result.seconds);
  const fused = result.kernels.find(({ lines }) => lines.includes(3));
  assert.equal(fused.backend, "wasm");
  assert.match(fused.code, /f64x2\.mul/);
  assert.ok(
    notes.some((note) => /loop.* is compiled/.test(note)),
    notes.join(),
  );
});

test("figures come as display lists", async () => {
  const events = [];
  let marks, late;
  const onFigure = ({ event, draw }) => {
    events.push(event);
    draw(1, (drawing) => ({ marks } = drawing));
    late = draw;
  };
  const code = "imagesc(eye(2)); drawnow; hold on; plot([1 2], [2 1], 'r'); title('héllo')";
  await printed(await open(), code, { onFigure });
  assert.deepEqual(events, ["frame", "finished"]);
  assert.ok(marks.some(({ text }) => text === "héllo"));
  assert.equal(marks.find(({ stroke }) => `${stroke}` === "255,0,0,255").points.length, 4);
  const { pixels, columns } = marks.find(({ kind }) => kind === "image");
  assert.deepEqual([pixels.length, columns], [16, 2]);
  assert.throws(() => late(1), /from its callback/);
});

test("tensors pass to and from scripts", async () => {
  const engine = await open();
  const elements = Float32Array.of(1, 2, 3, 4, 5, 6);
  const x = await engine.tensor({ type: "f32", shape: [2, 3], elements });
  await engine.set("x", x);
  await engine.run("y = 10 * x(2, :);");
  const y = await engine.get("y");
  assert.deepEqual([y.type, y.shape], ["f32", [1, 3]]);
  assert.deepEqual(await y.read(), Float32Array.of(40, 50, 60));
  const [largest, where] = await engine.call("max", [y], 2);
  assert.deepEqual([...(await largest.read()), ...(await where.read())], [60, 3]);
  assert.deepEqual([...(await (await x.matmul(await x.transpose())).read())], [14, 32, 32, 77]);
  await x.write(Float32Array.of(9), 4);
  await x.setBlock([0, 0], await (await x.block([1, 1], [1, 2])).unary("neg"));
  assert.deepEqual([...(await x.read())], [-9, -6, 3, 4, 9, 6]);
  assert.deepEqual((await x.pad([1, 0], [0, 2])).shape, [3, 5]);
  assert.equal((await engine.statistics()).bytesToDevice, 0);
});

test("operations have the names of tensor.h, in its order", async () => {
  const x = await (await open()).tensor({ type: "f64", shape: [1] });
  const methods = { UNARY: "unary", BINARY: "binary", AGGREGATE: "reduce" };
  for (const [prefix, method] of Object.entries(methods)) {
    const message = `"?" is not one of ${enumeration(prefix).join(", ")}.`;
    await assert.rejects(x[method]("?", x), { message });
  }
});

test("misuse is refused, and the engine goes on", async () => {
  const engine = await open();
  const x = await engine.tensor({ type: "i32", shape: [2] });
  const make = (elements) => engine.tensor({ type: "f64", shape: [2], elements });
  await assert.rejects(make(new Float64Array(3)), SinterError);
  await assert.rejects(make(new Float32Array(4)), /Float64Array/);
  await assert.rejects(engine.tensor({ type: "f64", shape: [2 ** 32 + 1] }), SinterError);
  await assert.rejects(x.unary("sin"), SinterError);
  await assert.rejects(x.block([0, 0], [1]), /each dimension/);
  await assert.rejects((await open()).set("x", x), /another engine/);
  await assert.rejects(open({ device: "tpu" }), SinterError);
  await x.free();
  await assert.rejects(x.read(), /freed/);
  assert.equal(await printed(engine, "disp(1)"), "     1\n");
  await engine.close();
  await assert.rejects(engine.run("1"), /closed/);
});

test("the tensor stream comes as records", async () => {
  const records = [];
  const code = "writetensors('-', [1 2; 3 4], int8([]), single(7)); disp(1)";
  const text = await printed(await open(), code, { onTensor: (record) => records.push(record) });
  assert.equal(text, "     1\n");
  assert.deepEqual(
    records.map(({ type, shape, elements }) => [type, shape, [...elements]]),
    [
      ["f64", [2, 2], [1, 2, 3, 4]],
      ["i8", [0, 0], []],
      ["f32", [1], [7]],
    ],
  );
});

test("a callback that throws ends an endless script", async () => {
  const engine = await open();
  const onOutput = () => assert.fail("enough");
  await assert.rejects(engine.run("disp(1); while true, end", { onOutput }), /enough/);
  await assert.rejects(engine.run("disp(1)", { onOutput }), /enough/);
  assert.equal(await printed(engine, "for k = 1:3, end, disp(k)"), "     3\n");
});

test("files live in memory", async () => {
  const engine = await open({ files: { "in.txt": "1 2\n3 4\n" } });
  const code = `f = fopen('out.txt', 'w'); fprintf(f, '%d ', sscanf(fileread('in.txt'), '%d')); fclose(f);
    writetensors('t.bin', 5); fprintf('%s%d', fileread('out.txt'), readtensors('t.bin'))`;
  assert.equal(await printed(engine, code), "1 2 3 4 5");
});

test("files are read in their encodings", async () => {
  const files = { latin: Uint8Array.of(0xe9), wide: Uint8Array.of(0xfe, 0xff, 0, 0xe8) };
  const engine = await open({ files });
  const read = (name, encoding) => `disp(fileread('${name}', 'Encoding', '${encoding}'));`;
  assert.equal(await printed(engine, read("latin", "latin1") + read("wide", "UTF-16")), "é\nè\n");
  assert.match((await engine.run(read("latin", "UTF-8"))).error.message, /is not UTF-8/);
  assert.match((await engine.run(read("latin", "nonesuch"))).error.message, /is not known/);
});

test("the lexer gives tokens, and goes on after a fault", async () => {
  const code = "if x.' > 1e3 % é😀\r\nhold on\ns = 'open\nz = [a' 'b']; end";
  const tokens = (await Lexer.open(binary)).tokens(code);
  assert.equal(
    tokens.map(({ kind, from, to }) => `${kind[0]}:${code.slice(from, to).trim()}`).join(" "),
    "k:if n:x o:.' o:> n:1e3 c:% é😀 n:hold s:on n:s o:= s:'open " +
      "n:z o:= o:[ n:a o:' s:'b' o:] o:; k:end",
  );
});
