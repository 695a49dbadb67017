import type { Binary } from "./types.ts";

async function download(address: URL): Promise<BufferSource> {
  if (address.protocol === "file:") {
    // Through a variable, so that a bundler for browsers does not look for it.
    const name = "node:fs/promises";
    const files: typeof import("node:fs/promises") = await import(name);
    return files.readFile(address);
  }
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`Cannot load ${address}: status ${response.status}.`);
  }
  return response.arrayBuffer();
}

/** Compiles sinter.wasm. The result serves any number of engines, and can be posted to workers. */
export async function loadBinary(
  binary: Binary = new URL("sinter.wasm", import.meta.url),
): Promise<WebAssembly.Module> {
  if (binary instanceof WebAssembly.Module) {
    return binary;
  }
  return WebAssembly.compile(binary instanceof URL ? await download(binary) : binary);
}
