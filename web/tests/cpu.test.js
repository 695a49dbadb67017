// Runs in a browser without WebGPU.

import assert from "node:assert/strict";
import { checkExamples } from "./examples.js";
import { assertNear, secondsIn, withBrowser } from "./sandbox.js";

const test = withBrowser(["--disable-gpu"]);

test("a missing GPU is explained, and the examples run on the CPU", async (sandbox) => {
  await sandbox.shows("#gpu", /WebGPU.*Run on CPU still works/);
  assert.ok(await sandbox.button("Run on GPU").isDisabled());
  await checkExamples(sandbox, "cpu");
});

test("a run tells its precision, device and times", async (sandbox) => {
  await sandbox.write("x = (1:1e6) / 3;\nfprintf('%.17g', max(x + 1e-9) - 1e6 / 3)");
  assert.equal(Number(await sandbox.run("cpu")), 1e6 / 3 + 1e-9 - 1e6 / 3);
  assert.equal(await sandbox.text("#cpu .precision"), "f64");
  assert.match(await sandbox.text("#cpu .device"), /WebAssembly/);
  const compiling = secondsIn(await sandbox.text("#cpu .compile"));
  const running = secondsIn(await sandbox.text("#cpu .time"));
  const [whole] = await sandbox.timings();
  assertNear(compiling + running, whole.cpu, 0.02 * whole.cpu + 2e-4);
});

test("the table has the engine's segments, and ignores what is printed", async (sandbox) => {
  await sandbox.write(`disp('Elapsed time is 9 seconds.')
outer = tic;
for k = 1:3
  tic; pause(0.02); part(k) = toc;
end
fprintf('%.6f %.6f', toc(outer), sum(part))`);
  const [outer, inner] = (await sandbox.run("cpu")).split("\n")[1].split(" ").map(Number);
  const rows = await sandbox.timings();
  assert.deepEqual(
    rows.map(({ title }) => title),
    ["Lines 2–6", "Line 4, 3 times", "Whole script"],
  );
  assertNear(rows[0].cpu, outer, 0.01 * outer);
  assertNear(rows[1].cpu, inner, 0.01 * inner);
  assert.ok(inner >= 0.059 && rows[2].cpu >= rows[0].cpu);
});

test("the plan opens to a kernel's source lines and code", async (sandbox) => {
  await sandbox.write("n = 4e6;\nx = sqrt(1:n);\n% not code\ny = sum(x .* x + 1);\ndisp(y > 0)");
  await sandbox.run("cpu");
  const kernel = sandbox.page.locator("#cpu-plan .kernel", { hasText: "Lines 2, 4" }).first();
  assert.equal(await kernel.isVisible(), false);
  await sandbox.page.locator("#cpu-plan > summary").click();
  await kernel.locator("summary").click();
  const source = await kernel.locator(".lines").textContent();
  assert.equal(source, "2  x = sqrt(1:n);\n4  y = sum(x .* x + 1);");
  assert.match(await kernel.locator(".generated").textContent(), /sqrt/);
});

test("output streams, Stop ends an endless loop, and the next run works", async (sandbox) => {
  await sandbox.write("disp('first')\nfprintf('no line feed')\nwhile true\nend");
  await sandbox.start("cpu");
  await sandbox.shows("#cpu .console", "no line feed");
  assert.equal(await sandbox.text("#cpu .status"), "Running");
  const closed = sandbox.page.workers().at(-1).waitForEvent("close");
  await sandbox.button("Stop").click();
  assert.equal(await sandbox.text("#cpu .status"), "Stopped");
  assert.ok(await sandbox.button("Stop").isDisabled());
  await closed;

  await sandbox.write("disp(6 * 7)");
  assert.equal((await sandbox.run("cpu")).trim(), "42");
});

test("a flood leaves the page usable, and its end is kept", async (sandbox) => {
  await sandbox.write(
    "k = 0;\nwhile true\n  tic; k = k + 1; toc\n  fprintf('line %d\\n', k);\nend",
  );
  await sandbox.start("cpu");
  await sandbox.shows("#cpu .console", /Earlier output is not kept.*line \d{5}/s);
  await sandbox.write("fprintf('%s\\n', blanks(5e6));\nfor k = 1:1e5, fprintf('%d\\n', k); end");
  await sandbox.button("Stop").click();
  assert.equal(await sandbox.ending("cpu"), "Stopped");

  const lines = (await sandbox.run("cpu")).trimEnd().split("\n");
  const last = Array.from({ length: 2000 }, (_, index) => String(98001 + index));
  assert.deepEqual(lines, ["Earlier output is not kept.", ...last]);
});

test("whatever a script prints stays text", async (sandbox) => {
  const markup = "<img src=x><b>größer & 日本</b>";
  await sandbox.write(`tic\nx = '${markup}';\nt = toc;
disp(x); fprintf('12\\b3\\n10%%\\r20%%\\n'); warning(x); error(x)`);
  const output = await sandbox.run("cpu", "Failed");
  assert.ok(output.startsWith(`${markup}\n13\n20%\n`), output);
  assert.ok((await sandbox.text("#cpu .stderr")).includes(markup));
  assert.equal(await sandbox.text("#cpu .problem > p"), markup);
  assert.ok((await sandbox.text("#timings")).includes(markup));
  assert.equal(await sandbox.page.locator("main :is(img[src=x], b)").count(), 0);
});

test("an error is marked at its place", async (sandbox) => {
  const { page } = sandbox;
  await sandbox.write("disp('before')\ns = '😀é'; y = 1 + tua;\nz = 3;");
  assert.equal(await sandbox.run("cpu", "Failed"), "before\n");
  assert.match(await sandbox.text("#cpu .problem > p"), /Unrecognized function or variable 'tua'/);
  assert.equal(await sandbox.text(".cm-lintRange-error"), "tua");
  await sandbox.button("Go to line 2").click();
  await page.keyboard.type("q");
  assert.match(await sandbox.script(), /1 \+ qtua/);
  assert.equal(await page.locator(".cm-lintRange-error").count(), 0);

  await sandbox.write("x = 1;\ny = (2 + ];");
  await sandbox.run("cpu", "Failed");
  assert.equal(await sandbox.text(".cm-lintRange-error"), "]");
});

test(
  "figures are sharp, move on drawnow and go when closed",
  async (sandbox) => {
    const { page } = sandbox;
    await sandbox.write(`plot(1:3); drawnow; close
for k = 1:1e6
  image(cat(3, mod(k, 2), 0, 1 - mod(k, 2))); drawnow; pause(0.1)
end`);
    await sandbox.start("cpu");
    for (const colour of ["255,0,0", "0,0,255", "255,0,0"]) {
      await page.waitForFunction((wanted) => {
        const canvas = document.querySelector("#cpu canvas");
        const pixel = canvas?.getContext("2d").getImageData(500, 400, 1, 1);
        return String(pixel?.data.slice(0, 3)) === wanted;
      }, colour);
    }
    const canvas = page.locator("#cpu canvas");
    assert.equal(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth), 2);

    await sandbox.write(`fill([0 1 1 0], [0 0 2 2], 'g'); hold on
plot([2 2], [0 2], 'm', 'LineWidth', 20); plot(3, 1, 'ko', 'MarkerSize', 30, 'MarkerFaceColor', 'c')
axis([0 4 0 2]); set(gca, 'Position', [0 0 1 1])`);
    await sandbox.run("cpu");
    assert.deepEqual(await sandbox.colour("cpu", 1 / 8, 0.4), [0, 255, 0]);
    assert.deepEqual(await sandbox.colour("cpu", 3 / 8, 0.4), [255, 255, 255]);
    assert.deepEqual(await sandbox.colour("cpu", 1 / 2, 0.4), [255, 0, 255]);
    assert.deepEqual(await sandbox.colour("cpu", 3 / 4, 0.5), [0, 255, 255]);
  },
  { deviceScaleFactor: 2 },
);
