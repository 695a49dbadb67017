/** What the page and a run's worker tell each other. */

import type { Drawing, Kernel, RunResult, Segment } from "../../module/index.ts";
import type { Target } from "./targets.ts";
import type { Output } from "./transcript.ts";

export interface Request {
  binary: WebAssembly.Module;
  script: string;
  target: Target;
  pixelRatio: number;
}

/** All the passes so far from one `tic` to one `toc`. */
export interface Timing extends Segment {
  passes: number;
}

export interface Progress {
  kind: "progress";
  /** The output and the kernels are those since the last message. */
  output: Output;
  kernels: Kernel[];
  timings: Timing[];
}

export interface Picture {
  kind: "picture";
  serial: number;
  number: number;
  /** Missing once the figure is closed. */
  drawing?: Drawing;
}

export type Ending =
  | { kind: "finished"; result: RunResult }
  | { kind: "broken"; reason: string }
  | { kind: "stopped" };

export type Message = { kind: "opened"; device: string } | Progress | Picture | Ending;

export function keyOf({ ticLine, tocLine }: Segment): string {
  return `${ticLine}-${tocLine}`;
}
