// Uses the module on Chromium's WebGPU, for tests/suites/browser_gpu.py:
// node on_browser_gpu.mjs PACKAGE REQUEST.json. It prints the answer to each job, as JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../../web/", import.meta.url))("playwright-core");
const [folder, request] = process.argv.slice(2);
const { browserPath, files, jobs } = JSON.parse(readFileSync(request, "utf8"));

// These two run in the page.

async function runScript({ files, code, precision, losesDevice }) {
  const { Engine } = await import("/index.js");
  const requestDevice = GPUAdapter.prototype.requestDevice;
  let device;
  GPUAdapter.prototype.requestDevice = async function (wanted) {
    device = await requestDevice.call(this, wanted);
    return device;
  };
  const engine = await Engine.open({ device: "webgpu", precision, files });
  GPUAdapter.prototype.requestDevice = requestDevice;
  const answer = { output: "", notes: [] };
  const onOutput = (text) => {
    answer.output += text;
    if (losesDevice) {
      device.destroy();
    }
  };
  const onPlanNote = (note) => answer.notes.push(note);
  const { error, kernels } = await engine.run(code, { onOutput, onPlanNote, onKernel() {} });
  const statistics = await engine.statistics();
  await engine.close();
  return { ...answer, error, statistics, devices: kernels.map((kernel) => kernel.device) };
}

async function useTensors() {
  const { Engine } = await import("/index.js");
  const engine = await Engine.open({ device: "webgpu" });
  const elements = Float32Array.from({ length: 5000 }, (_, at) => at);
  let tensor = await engine.tensor({ type: "f32", shape: [5000], elements });
  for (let trip = 0; trip < 2; trip++) {
    [tensor] = await engine.call("plus", [tensor, tensor]);
    await tensor.wait();
  }
  const reads = [await tensor.read(), await tensor.read()];
  const { uploads, downloads } = await engine.statistics();
  await engine.close();
  return { last: reads.map((read) => read[4999]), uploads, downloads };
}

const browser = await chromium.launch({
  executablePath: browserPath,
  args: ["--enable-unsafe-webgpu"],
});
try {
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { body: "" } : { path: folder + pathname });
  });
  await page.goto("http://localhost/");
  const answers = [];
  for (const job of jobs) {
    const start = performance.now();
    answers.push(await page.evaluate(job.code ? runScript : useTensors, { files, ...job }));
    answers.at(-1).seconds = (performance.now() - start) / 1000;
  }
  console.log(JSON.stringify(answers));
} finally {
  await browser.close();
}
