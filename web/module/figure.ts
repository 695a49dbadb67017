/** The display list of include/sinter/figure.h, which says how each mark is painted. */

import type { Memory } from "./memory.ts";

const markKinds = ["clip", "path", "markers", "text", "image"] as const;
const markBytes = 64;

/** Red, green, blue and alpha, each up to 255. */
export type Color = [number, number, number, number];

export interface Mark {
  kind: (typeof markKinds)[number];
  /** x and y in turn. */
  points: Float32Array;
  /** Of markers: their outline, likewise. Empty for circles. */
  shape: Float32Array;
  text: string;
  /** Of an image: red, green, blue and alpha in turn, in rows of `columns`. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  columns: number;
  fill: Color;
  stroke: Color;
  width: number;
  size: number;
  angle: number;
  /** Empty for a solid line. */
  dashes: number[];
  closed: boolean;
  bold: boolean;
  italic: boolean;
  serif: boolean;
  monospace: boolean;
}

/** Plain data, so it can be posted from a worker. */
export interface Drawing {
  width: number;
  height: number;
  marks: Mark[];
}

export interface FigureNotice {
  event: "frame" | "finished" | "closing";
  /** As the script knows it. */
  number: number;
  /** Counts the engine's figures from 1. */
  serial: number;
  visible: boolean;
  /**
   * Asks for its layout at `scale` pixels to the unit. Call it in the callback; `receive` gets the
   * drawing straight after that, before the script goes on.
   */
  draw(scale: number, receive: (drawing: Drawing) => void): void;
}

/** The addresses of the arrays that marks refer to. */
interface Arrays {
  points: number;
  pixels: number;
  text: number;
}

function readMark(memory: Memory, address: number, arrays: Arrays): Mark {
  const view = memory.view(address);
  const word = (offset: number) => view.getUint32(offset, true);
  const float = (offset: number) => view.getFloat32(offset, true);
  const color = (offset: number) => [...memory.bytes(address + offset, 4)] as Color;
  const stretch = (offset: number, array: number, size: number) =>
    memory.bytes(array + word(offset) * size, word(offset + 4) * size).slice().buffer;

  const kind = markKinds[word(0)] as Mark["kind"];
  const data = (owner: Mark["kind"], array: number, size: number) =>
    kind === owner ? stretch(16, array, size) : new ArrayBuffer(0);
  const flag = (bit: number) => (word(4) & bit) !== 0;
  const dashes = [48, 52, 56, 60].map(float);
  return {
    kind,
    points: new Float32Array(stretch(8, arrays.points, 8)),
    shape: new Float32Array(data("markers", arrays.points, 8)),
    text: new TextDecoder().decode(data("text", arrays.text, 1)),
    pixels: new Uint8ClampedArray(data("image", arrays.pixels, 4)),
    columns: word(44),
    fill: color(24),
    stroke: color(28),
    width: float(32),
    size: float(36),
    angle: float(40),
    dashes: dashes.some((length) => length > 0) ? dashes : [],
    closed: flag(1),
    bold: flag(2),
    italic: flag(4),
    serif: flag(8),
    monospace: flag(16),
  };
}

/** @internal Copies an SnDrawing. */
export function readDrawing(memory: Memory, address: number): Drawing {
  const word = (offset: number) => memory.word(address + offset);
  const arrays = { points: word(28), pixels: word(32), text: word(36) };
  return {
    width: memory.view(address).getFloat32(0, true),
    height: memory.view(address).getFloat32(4, true),
    marks: Array.from({ length: word(8) }, (_, index) =>
      readMark(memory, word(24) + index * markBytes, arrays),
    ),
  };
}
