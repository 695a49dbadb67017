/** One instance of sinter.wasm. */

import { hostImports, type Linkable } from "./host.ts";
import { type Allocator, Memory } from "./memory.ts";
import type { System } from "./types.ts";

export type Argument = number | bigint | boolean;
type Exports = Allocator & Linkable & Record<string, (...values: Argument[]) => number>;

/** Gets what is written to descriptors 1 and 2. */
export type Writer = (bytes: Uint8Array, channel: "stdout" | "stderr") => void;

export interface Surroundings {
  system: System;
  write?: Writer;
  /** By module. A function that is left out throws when it is called. */
  imports: WebAssembly.Imports;
}

export class Instance {
  exports!: Exports;
  memory!: Memory;

  async start(binary: WebAssembly.Module, { system, write, imports }: Surroundings): Promise<void> {
    const given: WebAssembly.Imports = {
      ...imports,
      host: hostImports(() => this.exports),
      wasi_snapshot_preview1: { ...system.wasiImport, fd_write: this.#fdWrite(system, write) },
    };
    for (const { module, name } of WebAssembly.Module.imports(binary)) {
      given[module] ??= {};
      given[module][name] ??= () => {
        throw new Error(`This instance has no import ${module}.${name}.`);
      };
    }
    const instance = await WebAssembly.instantiate(binary, given);
    this.exports = instance.exports as Exports;
    this.memory = new Memory(this.exports);
    system.initialize(instance as never);
  }

  /** For a function that never waits for the GPU. */
  call(name: string, ...values: Argument[]): number {
    return this.exported(name)(...values);
  }

  exported(name: string): (...values: Argument[]) => number {
    const found = this.exports[name];
    if (!found) {
      throw new Error(`sinter.wasm does not export ${name}: it is of another version.`);
    }
    return found;
  }

  #fdWrite(system: System, write?: Writer) {
    const writeToFile = system.wasiImport.fd_write as (...values: number[]) => number;
    return (descriptor: number, pieces: number, count: number, written: number): number => {
      if (descriptor !== 1 && descriptor !== 2) {
        return writeToFile(descriptor, pieces, count, written);
      }
      let total = 0;
      for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
        const bytes = this.memory.bytes(this.memory.word(piece), this.memory.word(piece + 4));
        write?.(bytes, descriptor === 1 ? "stdout" : "stderr");
        total += bytes.length;
      }
      this.memory.view(written).setUint32(0, total, true);
      return 0;
    };
  }
}
