// Runs scripts for tests/suites/wasm.py, each in a new engine: node server.mjs PACKAGE.
// A line of JSON asks for a run, and one answers. One process serves many, as it compiles once.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { WASI } from "node:wasi";

const { Engine, loadBinary } = await import(pathToFileURL(`${process.argv[2]}/index.js`));
const binary = await loadBinary();

async function run({ script, folder, paths, eager, compileAll }) {
  const texts = { stdout: "", stderr: "" };
  const notes = new Set();
  const onOutput = (text, channel) => {
    texts[channel] += text;
  };
  const system = new WASI({ version: "preview1", env: process.env, preopens: { "/": "/" } });
  const engine = await Engine.open({ binary, system, eager, compileAll });
  await engine.run(`cd('${folder.replaceAll("'", "''")}')`);
  await Promise.all(paths.map((path) => engine.addPath(path)));
  const onPlanNote = (note) => notes.add(note);
  const { error, exitCode } = await engine.runFile(script, { last: true, onOutput, onPlanNote });
  const statistics = await engine.statistics();
  await engine.close({ onOutput });
  return {
    code: error ? 1 : (exitCode ?? 0),
    output: texts.stdout,
    errors: texts.stderr + (error?.report ?? ""),
    statistics,
    notes: [...notes],
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = await run(JSON.parse(line)).catch((fault) => {
    return { code: 99, output: "", errors: fault.stack, statistics: {}, notes: [] };
  });
  console.log(JSON.stringify(answer));
}
