/** What the module offers. docs/javascript.md shows it in use. */

import type { ErrorKind } from "./error.ts";
import type { FigureNotice } from "./figure.ts";

export type Device = "auto" | "cpu" | "webgpu";
export type Precision = "double" | "single";

/** The compiled sinter.wasm, its bytes, or its address. */
export type Binary = WebAssembly.Module | BufferSource | URL;

/** An implementation of WASI preview 1, such as that of `node:wasi`. */
export interface System {
  readonly wasiImport: WebAssembly.ModuleImports;
  initialize(instance: never): void;
}

export interface EngineOptions {
  /** By default, sinter.wasm beside the module. */
  binary?: Binary;
  /** By default, "cpu". */
  device?: Device;
  precision?: Precision;
  /** No fusion and no JIT: the reference mode. */
  eager?: boolean;
  /** Compiles even the smallest work, for tests. */
  compileAll?: boolean;
  /** Where scripts find files. By default they have a folder in memory. */
  system?: System;
  /** What that folder in memory starts with, by name. */
  files?: Readonly<Record<string, string | Uint8Array>>;
}

/** Lines and columns count from 1, and columns count characters. */
export interface Place {
  line: number;
  column: number;
}

/** From a `tic` to a `toc`. */
export interface Segment {
  ticLine: number;
  tocLine: number;
  seconds: number;
}

/** A generated kernel, or a routine that does not fuse, such as a sort. */
export interface Kernel {
  /** The lines of the script that it computes, in ascending order. */
  lines: number[];
  device: string;
  /** "portable", "wasm" or "webgpu"; or the routine's name. */
  backend: string;
  /** What was generated, as text. Empty for a routine. */
  code: string;
  /** Why it was not fused with what follows. */
  reason: string;
  launches: number;
  /** On a GPU, only the time to queue it. */
  seconds: number;
}

export interface RunOptions {
  /** The script's name in messages and places. By default, "script.m". */
  name?: string;
  /** No later run reads the variables, so an array that only feeds others is never stored. */
  last?: boolean;
  /** Gets text as it is printed. Warnings come on "stderr". */
  onOutput?: (text: string, channel: "stdout" | "stderr") => void;
  onFigure?: (notice: FigureNotice) => void;
  onSegment?: (segment: Segment) => void;
  /** Asks for the plan. Gets each kernel at its first launch; the result has their totals. */
  onKernel?: (kernel: Kernel) => void;
  /** Asks for the rest of the plan: a line on each choice, such as to compile a loop. */
  onPlanNote?: (text: string) => void;
  /** Gets each record of `writetensors('-', ...)`, in row-major order. */
  onTensor?: (record: TensorData) => void;
}

export interface ScriptError {
  kind: ErrorKind;
  message: string;
  /** As the command prints it, with the source line, a caret and the call stack. */
  report: string;
  /** The innermost place in the script itself, if the error has one. */
  place?: Place;
}

export interface RunResult {
  /** Set if the script failed. */
  error?: ScriptError;
  /** Set if it called `exit`. */
  exitCode?: number;
  /** The whole run, and the part of it that went on compiling kernels and scalar code. */
  seconds: number;
  compileSeconds: number;
  /** The plan, if `onKernel` asked for it. */
  kernels: Kernel[];
}

/** Totals since the engine opened. */
export interface Statistics {
  kernelsCompiled: number;
  kernelLaunches: number;
  bytesToDevice: number;
  bytesToHost: number;
  peakBytes: number;
  fallbacks: number;
  uploads: number;
  downloads: number;
}

/** The array that holds each type's elements. Complex ones alternate real and imaginary parts. */
export interface ElementArrays {
  f32: Float32Array;
  f64: Float64Array;
  i8: Int8Array;
  i16: Int16Array;
  i32: Int32Array;
  i64: BigInt64Array;
  u8: Uint8Array;
  u16: Uint16Array;
  u32: Uint32Array;
  u64: BigUint64Array;
  bool: Uint8Array;
  c64: Float32Array;
  c128: Float64Array;
}

export type Primitive = keyof ElementArrays;
export type Elements = ElementArrays[Primitive];
export type Order = "row-major" | "column-major";

export interface Layout {
  type: Primitive;
  /** Empty for a scalar. */
  shape: readonly number[];
  /** By default, "row-major". */
  order?: Order;
}

export interface TensorData extends Layout {
  elements: Elements;
}

export type TokenKind = "keyword" | "name" | "number" | "string" | "comment" | "operator";

/** `from` and `to` are positions in the JavaScript string. */
export interface Token {
  kind: TokenKind;
  from: number;
  to: number;
}
