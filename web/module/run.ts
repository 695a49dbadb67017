/** Passes what C reports during a run on to the caller's callbacks. */

import type { Context } from "./context.ts";
import { type Drawing, type FigureNotice, readDrawing } from "./figure.ts";
import type { Writer } from "./instance.ts";
import { recordReader } from "./records.ts";
import type { Kernel, RunOptions, ScriptError } from "./types.ts";

const figureEvents = ["frame", "finished", "closing"] as const;

export class Run {
  readonly #context: Context;
  readonly #options: RunOptions;
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  readonly #readRecords: (piece: Uint8Array) => void;
  readonly #lines: number[] = [];
  #receiveDrawing?: (drawing: Drawing) => void;
  #thrown?: { reason: unknown };
  readonly kernels = new Map<string, Kernel>();
  compileSeconds = 0;
  error: Pick<ScriptError, "message" | "place"> = { message: "" };

  constructor(context: Context, options: RunOptions) {
    this.#context = context;
    this.#options = options;
    this.#readRecords = recordReader((record) => this.#tell(() => options.onTensor?.(record)));
  }

  /** Throws what a callback threw. */
  finish(): void {
    if (this.#thrown) {
      throw this.#thrown.reason;
    }
  }

  readonly write: Writer = (bytes, channel) => {
    const text = this.#decoders[channel].decode(bytes, { stream: true });
    if (text) {
      this.#tell(() => this.#options.onOutput?.(text, channel));
    }
  };

  /** The import module "run" of src/api/wasi. */
  readonly imports = {
    records: (bytes: number, count: number) => this.#readRecords(this.#memory.bytes(bytes, count)),
    note: (text: number) => this.#tell(() => this.#options.onPlanNote?.(this.#memory.text(text))),
    compiled: (seconds: number) => {
      this.compileSeconds += seconds;
    },
    segment: (ticLine: number, tocLine: number, seconds: number) => {
      this.#tell(() => this.#options.onSegment?.({ ticLine, tocLine, seconds }));
    },
    line: (line: number) => this.#lines.push(line),
    kernel: (
      event: number,
      id: bigint,
      backend: number,
      device: number,
      reason: number,
      seconds: number,
    ) => {
      const text = (address: number) => (address ? this.#memory.text(address) : "");
      const launch = {
        backend: text(backend),
        device: text(device),
        reason: text(reason),
        seconds,
      };
      this.#addLaunch(event, id, {
        ...launch,
        lines: this.#lines.splice(0),
        launches: 1,
        code: "",
      });
    },
    error: (message: number, line: number, column: number) => {
      this.error = {
        message: this.#memory.text(message),
        ...(line && { place: { line, column } }),
      };
    },
    figure: (event: number, number: number, serial: number, visible: number) => {
      let wantedScale = 0;
      let isOpen = true;
      const notice: FigureNotice = {
        event: figureEvents[event] as FigureNotice["event"],
        number,
        serial,
        visible: visible !== 0,
        draw: (scale, receive) => {
          if (!isOpen || !(scale > 0)) {
            throw new Error("A figure is drawn from its callback, at a positive scale.");
          }
          wantedScale = scale;
          this.#receiveDrawing = receive;
        },
      };
      this.#tell(() => this.#options.onFigure?.(notice));
      isOpen = false;
      return wantedScale;
    },
    drawing: (address: number) => {
      this.#tell(() => this.#receiveDrawing?.(readDrawing(this.#memory, address)));
    },
  };

  get #memory() {
    return this.#context.instance.memory;
  }

  #addLaunch(event: number, id: bigint, launch: Kernel): void {
    const key = `${id || launch.backend} ${launch.device} ${launch.lines}`;
    const known = this.kernels.get(key);
    const code = known?.backend === launch.backend ? known.code : this.#codeOf(event);
    const launches = 1 + (known?.launches ?? 0);
    const kernel = { ...launch, code, launches, seconds: launch.seconds + (known?.seconds ?? 0) };
    this.kernels.set(key, kernel);
    if (!known) {
      this.#tell(() => this.#options.onKernel?.(kernel));
    }
  }

  #codeOf(event: number): string {
    const { instance } = this.#context;
    const address = instance.call("sn_event_code", event);
    const code = address ? this.#memory.text(address) : "";
    instance.exports.free(address);
    return code;
  }

  /** An exception must not pass through C, so it interrupts the script instead. */
  #tell(callback: () => void): void {
    try {
      if (!this.#thrown) {
        callback();
      }
    } catch (reason) {
      this.#thrown = { reason };
      this.#context.instance.call("sn_context_interrupt", this.#context.address);
    }
  }
}
