// node wasm.mjs SCRIPT FOLDER STATS runs a script with the functions of a folder. Without
// arguments it describes the device.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Engine } from "../build-wasm/package/index.js";

const [script, folder, stats] = process.argv.slice(2);
if (script) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".m"));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(`${folder}/${name}`)]));
  const engine = await Engine.open({ files });
  const onOutput = (text, channel) => process[channel].write(text);
  const { error } = await engine.run(readFileSync(script, "utf8"), { last: true, onOutput });
  process.stderr.write(error?.report ?? "");
  process.exitCode = error ? 1 : 0;
  writeFileSync(stats, JSON.stringify(await engine.statistics()));
} else {
  console.log((await Engine.open()).description);
}
