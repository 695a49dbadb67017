// Runs a C test that was built for WebAssembly: node run_unit.mjs HOST_IMPORTS PROGRAM
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { WASI } from "node:wasi";

const { hostImports } = await import(pathToFileURL(process.argv[2]));
const binary = await WebAssembly.compile(await readFile(process.argv[3]));
const wasi = new WASI({ version: "preview1", preopens: { "/": process.cwd() } });

const imports = {
  wasi_snapshot_preview1: wasi.wasiImport,
  host: hostImports(() => instance.exports),
  test: {
    attempt(test, state) {
      try {
        instance.exports.__indirect_function_table.get(test)(state);
        return 0;
      } catch (verdict) {
        if (typeof verdict !== "number") {
          throw verdict;
        }
        return verdict;
      }
    },
    leave(verdict) {
      throw verdict;
    },
  },
};
// The rest are for the JavaScript module and for a GPU, and 0 tells of none.
for (const { module, name } of WebAssembly.Module.imports(binary)) {
  imports[module] ??= {};
  imports[module][name] ??= () => 0;
}
const instance = await WebAssembly.instantiate(binary, imports);
process.exitCode = wasi.start(instance);
