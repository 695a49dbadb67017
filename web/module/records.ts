/** Cuts the tensor stream of include/sinter/stream.h into records. */

import { arrayClasses } from "./memory.ts";
import type { Primitive, TensorData } from "./types.ts";

/** Yields each buffer that it wants filled. */
function* parse(take: (record: TensorData) => void): Generator<Uint8Array, never> {
  for (;;) {
    const length = new Uint32Array(1);
    yield new Uint8Array(length.buffer);
    const title = new Uint8Array(length[0] ?? 0);
    yield title;
    const [name, extents] = new TextDecoder().decode(title).split("[");
    const type = name as Primitive;
    const shape: number[] = JSON.parse(`[${extents}`);
    const elements = new arrayClasses[type](shape.reduce((a, b) => a * b, 1));
    yield new Uint8Array(elements.buffer);
    take({ type, shape, order: "row-major", elements });
  }
}

/** Gives a function that takes the stream in pieces of any size. */
export function recordReader(take: (record: TensorData) => void): (piece: Uint8Array) => void {
  const parser = parse(take);
  let room = parser.next().value;
  return (piece) => {
    while (piece.length > 0 || room.length === 0) {
      const count = Math.min(piece.length, room.length);
      room.set(piece.subarray(0, count));
      piece = piece.subarray(count);
      room = count < room.length ? room.subarray(count) : parser.next().value;
    }
  };
}
