// What each example must print, in either precision.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertNear } from "./sandbox.js";

// Each number follows its words in the output, and has a value and a tolerance.
const EXAMPLES = [
  {
    title: "A fused element-wise loop",
    file: "fused_loop.m",
    numbers: { mean: [0.0208, 2e-4], largest: [0.4915, 2e-4] },
    figures: 1,
  },
  {
    title: "Matrix multiply",
    file: "matrix_multiply.m",
    numbers: { "ratio of the norms": [1, 1e-3], "round trip": [0, 0.01] },
    segments: 2,
  },
  {
    title: "Monte Carlo pi with masks",
    file: "monte_carlo_pi.m",
    numbers: { "pi is about": [Math.PI, 3e-3], diagonal: [0.5, 1e-3] },
  },
  {
    title: "A logistic map ensemble",
    file: "logistic_map.m",
    numbers: { "settles at": [1 - 1 / 2.8, 1e-4], ensemble: [0.637, 3e-3] },
    figures: 1,
  },
  {
    title: "Fused reductions",
    file: "fused_reductions.m",
    numbers: {
      energy: [1 / 2, 1e-3],
      overlap: [1 / 4, 1e-3],
      gap: [1, 1e-3],
      share: [1 / 3, 1e-3],
      level: [2 / Math.PI, 1e-3],
    },
  },
  {
    title: "A reaction-diffusion picture",
    file: "reaction_diffusion.m",
    numbers: { covers: [0.58, 0.02] },
    figures: 1,
    // A software GPU needs a minute for all the frames, so it makes the first two.
    gpu: {
      shorten: (script) =>
        script.replace("1:30", "1:2").replace(/assert.*/, "fprintf('mean %.6f', mean(v(:)))"),
      numbers: { mean: [0.029819, 1e-5] },
    },
  },
];

export async function checkExamples(sandbox, target) {
  const { page } = sandbox;
  const offered = await page.locator("#picker [label=Examples] option").allTextContents();
  assert.deepEqual(
    offered,
    EXAMPLES.map(({ title }) => title),
  );
  for (const example of EXAMPLES) {
    const variant = { figures: 0, segments: 1, ...example, ...example[target] };
    const { title, file, numbers, figures, segments, shorten } = variant;
    await sandbox.choose(title, title);
    const source = await readFile(new URL(`../../examples/${file}`, import.meta.url), "utf8");
    assert.equal(await sandbox.script(), source);
    if (shorten) {
      await sandbox.write(shorten(source));
    }

    const output = await sandbox.run(target);
    for (const [words, [value, tolerance]] of Object.entries(numbers)) {
      assertNear(Number(output.match(new RegExp(`${words} +([\\d.e+-]+)`))?.[1]), value, tolerance);
    }
    assert.equal(await page.locator(`#${target} canvas`).count(), figures, title);
    assert.equal((await sandbox.timings()).length, segments + 1, title);
  }
}
