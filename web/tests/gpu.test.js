// Runs in a browser with WebGPU, on Chromium's software adapter.

import assert from "node:assert/strict";
import { checkExamples } from "./examples.js";
import { assertNear, withBrowser } from "./sandbox.js";

const test = withBrowser(["--enable-unsafe-webgpu"]);

const ENDLESS = `x = rand(1e5, 1);
while true
  x = sin(x) + 0.5;
  fprintf('%.1f\\n', max(x));
end`;

async function checkThatItRuns(sandbox) {
  await sandbox.write("fprintf('%d', sum(mod(1:3e5, 3)))");
  assert.equal(await sandbox.run("gpu"), "300000");
}

test("the examples run on the GPU", (sandbox) => checkExamples(sandbox, "gpu"));

test("each side has its own precision, console, times and plan", async (sandbox) => {
  const { page } = sandbox;
  await sandbox.write(`x = ones(1e6, 1);
tic
gain = max((x + rand(1e6, 1) * 1e-9) - x);
t = toc;
fprintf('%g %.6f', gain, t)`);
  const [gpuGain, gpuSeconds] = (await sandbox.run("gpu")).split(" ").map(Number);
  const [cpuGain, cpuSeconds] = (await sandbox.run("cpu")).split(" ").map(Number);
  assert.equal(gpuGain, 0);
  assertNear(cpuGain, 1e-9, 1e-12);
  assert.match(await sandbox.text("#gpu .console"), /^0 /);
  assert.equal(await sandbox.text("#gpu .precision"), "f32");
  assert.match(await sandbox.text("#gpu .device"), /swiftshader/i);

  const [segment, whole] = await sandbox.timings();
  assert.equal(segment.title, "Lines 2–4");
  assertNear(segment.gpu, gpuSeconds, 0.01 * gpuSeconds);
  assertNear(segment.cpu, cpuSeconds, 0.01 * cpuSeconds);
  for (const { gpu, cpu, ratio } of [segment, whole]) {
    assertNear(ratio, cpu / gpu, 0.02 * ratio);
  }

  await page.locator("#gpu-plan > summary").click();
  const kernel = page.locator("#gpu-plan .kernel", { hasText: /3.*webgpu/ }).first();
  await kernel.locator("summary").click();
  assert.match(await kernel.locator(".generated").textContent(), /@compute/);

  // Times of different scripts must not be compared.
  await sandbox.write("x = 1;");
  await sandbox.run("cpu");
  assert.ok(Number.isNaN((await sandbox.timings())[0].gpu));
  assert.ok(await page.locator("#gpu .earlier").isVisible());
});

test("Stop ends both runs, and the next one works", async (sandbox) => {
  await sandbox.write(ENDLESS);
  await sandbox.page.keyboard.press("Control+Shift+Enter");
  await sandbox.shows("#gpu .console", "1.5");
  await sandbox.start("cpu");
  await sandbox.shows("#cpu .console", "1.5");
  await sandbox.button("Stop").click();
  const statuses = await sandbox.page.locator(".status").allTextContents();
  assert.deepEqual(statuses, ["Stopped", "Stopped"]);
  await checkThatItRuns(sandbox);
});

test("a lost device is reported, and the next run gets another", async (sandbox, { context }) => {
  // The first worker's device goes away under it, after the script has printed.
  const loseDevice = `{
    const submit = GPUQueue.prototype.submit, request = GPUAdapter.prototype.requestDevice;
    let device, left = 20;
    GPUAdapter.prototype.requestDevice = async function (...given) {
      return (device = await request.apply(this, given));
    };
    GPUQueue.prototype.submit = function (...given) {
      if (--left === 0) device.destroy();
      return submit.apply(this, given);
    };
  }`;
  const prepend = async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: loseDevice + (await response.text()) });
  };
  await context.route("**/worker.js", prepend, { times: 1 });
  await sandbox.write(ENDLESS);
  assert.match(await sandbox.run("gpu", "Failed"), /1\.5/);
  assert.match(await sandbox.text("#gpu .problem"), /lost.*Run on GPU again/s);
  await checkThatItRuns(sandbox);
});
