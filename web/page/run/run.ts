/** One run of a script: its worker, and all that it has reported. */

import type { Kernel } from "../../module/index.ts";
import { messageOf } from "../wording.ts";
import type { Ending, Message, Picture, Request, Timing } from "./messages.ts";
import type { Target } from "./targets.ts";
import { Transcript } from "./transcript.ts";

export class Run {
  readonly target: Target;
  readonly script: string;
  readonly transcript = new Transcript();
  /** The open figures, by their serial numbers. */
  readonly pictures = new Map<number, Picture>();
  timings: Timing[] = [];
  kernels: Kernel[] = [];
  device?: string;
  ending?: Ending;
  readonly #onChange: () => void;
  #worker?: Worker;

  constructor(target: Target, script: string, onChange: () => void) {
    this.target = target;
    this.script = script;
    this.#onChange = onChange;
  }

  async start(loading: Promise<WebAssembly.Module>): Promise<void> {
    try {
      this.#startWorker(await loading);
    } catch (failure) {
      this.#receive({ kind: "broken", reason: `The engine did not load: ${messageOf(failure)}` });
    }
  }

  stop(): void {
    this.#receive({ kind: "stopped" });
  }

  #startWorker(binary: WebAssembly.Module): void {
    if (this.ending) {
      return;
    }
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Message>) => this.#receive(data);
    this.#worker.onerror = ({ message }) =>
      this.#receive({ kind: "broken", reason: message ?? "The engine's worker did not load." });
    const { script, target } = this;
    const request: Request = { binary, script, target, pixelRatio: devicePixelRatio };
    this.#worker.postMessage(request);
  }

  #receive(message: Message): void {
    if (this.ending) {
      return;
    }
    switch (message.kind) {
      case "opened":
        this.device = message.device;
        break;
      case "progress":
        this.transcript.extend(message.output);
        this.kernels.push(...message.kernels);
        this.timings = message.timings;
        break;
      case "picture":
        if (message.drawing) {
          this.pictures.set(message.serial, message);
        } else {
          this.pictures.delete(message.serial);
        }
        break;
      default:
        this.#end(message);
    }
    this.#onChange();
  }

  #end(ending: Ending): void {
    this.ending = ending;
    this.#worker?.terminate();
    if (ending.kind === "finished") {
      // A kernel that was interpreted when it was first reported may have been compiled since.
      this.kernels = ending.result.kernels;
    }
  }
}
