/** The module's memory, as JavaScript reads and writes it. */

import { SinterError } from "./error.ts";
import type { ElementArrays, Elements, Layout, Primitive } from "./types.ts";

/** In the order of SnPrimitive. */
export const arrayClasses = {
  f32: Float32Array,
  f64: Float64Array,
  i8: Int8Array,
  i16: Int16Array,
  i32: Int32Array,
  i64: BigInt64Array,
  u8: Uint8Array,
  u16: Uint16Array,
  u32: Uint32Array,
  u64: BigUint64Array,
  bool: Uint8Array,
  c64: Float32Array,
  c128: Float64Array,
} satisfies { [P in Primitive]: new (buffer: ArrayBuffer) => ElementArrays[P] };

export const primitives = Object.keys(arrayClasses) as Primitive[];
const orders = ["row-major", "column-major"] as const;

/** The offsets in an SnLayout. */
const layoutAt = { order: 4, rank: 8, extents: 16 };
const mostDimensions = 16;

/** The value of a C enumeration whose names are listed in order. */
export function numberOf(name: string, names: readonly string[]): number {
  if (!names.includes(name)) {
    throw new SinterError(`"${name}" is not one of ${names.join(", ")}.`);
  }
  return names.indexOf(name);
}

export interface Allocator {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  free(address: number): void;
}

/** Addresses come from WebAssembly as signed numbers. A view is valid until the memory grows. */
export class Memory {
  readonly #exports: Allocator;
  readonly #temporaries: number[] = [];

  constructor(exports: Allocator) {
    this.#exports = exports;
  }

  bytes(address: number, length?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, length);
  }

  view(address: number): DataView {
    return new DataView(this.#exports.memory.buffer, address >>> 0);
  }

  word(address: number): number {
    return this.view(address).getUint32(0, true);
  }

  /** Without a length it ends at a zero byte. */
  text(address: number, length = this.bytes(address).indexOf(0)): string {
    return new TextDecoder().decode(this.bytes(address, length));
  }

  layout(address: number): Required<Layout> {
    const view = this.view(address);
    const extent = (dimension: number) => view.getBigInt64(layoutAt.extents + 8 * dimension, true);
    const rank = view.getInt32(layoutAt.rank, true);
    return {
      type: primitives[view.getInt32(0, true)] as Primitive,
      order: view.getInt32(layoutAt.order, true) ? "column-major" : "row-major",
      shape: Array.from({ length: rank }, (_, dimension) => Number(extent(dimension))),
    };
  }

  /** Zeros. This and each `lend` below last until `releaseTemporaries`. */
  reserve(length: number): number {
    const address = length < 2 ** 32 ? this.#exports.malloc(Math.max(length, 1)) : 0;
    if (!address) {
      throw new SinterError("Out of memory.", "memory");
    }
    this.#temporaries.push(address);
    this.bytes(address, length).fill(0);
    return address;
  }

  lend({ buffer, byteOffset, byteLength }: Elements): number {
    const address = this.reserve(byteLength);
    this.bytes(address).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  }

  lendText(text: string): number {
    if (text.includes("\0")) {
      throw new SinterError("The text has a zero character.");
    }
    return this.lend(new TextEncoder().encode(`${text}\0`));
  }

  lendIntegers(integers: readonly number[]): number {
    return this.lend(BigInt64Array.from(integers, BigInt));
  }

  lendLayout({ type, shape, order = "row-major" }: Layout): number {
    const address = this.lendIntegers([0, 0, ...shape, ...Array(mostDimensions).fill(0)]);
    const view = this.view(address);
    view.setInt32(0, numberOf(type, primitives), true);
    view.setInt32(layoutAt.order, numberOf(order, orders), true);
    view.setInt32(layoutAt.rank, shape.length, true);
    return address;
  }

  releaseTemporaries(): void {
    for (const address of this.#temporaries.splice(0)) {
      this.#exports.free(address);
    }
  }
}
