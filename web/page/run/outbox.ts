/**
 * Tells the page how a run goes. A busy worker can neither hear the page nor use a timer, so it
 * sends all news at once while it has an allowance, and gathers it up in a flood.
 */

import type { FigureNotice, Kernel, Segment } from "../../module/index.ts";
import { type Ending, keyOf, type Message, type Timing } from "./messages.ts";
import { type Piece, Transcript } from "./transcript.ts";

const MOST_FIGURES = 24;
const CHARACTERS_WORTH_A_MESSAGE = 1000;

class Allowance {
  readonly #most: number;
  readonly #perSecond: number;
  #left: number;
  #time = performance.now();

  constructor({ most, perSecond }: { most: number; perSecond: number }) {
    this.#most = this.#left = most;
    this.#perSecond = perSecond;
  }

  get isLeft(): boolean {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + ((now - this.#time) / 1000) * this.#perSecond);
    this.#time = now;
    return this.#left >= 1;
  }

  spend(amount: number): void {
    this.#left -= amount;
  }
}

function send(message: Message): void {
  postMessage(message);
}

export class Outbox {
  readonly #messages = new Allowance({ most: 5000, perSecond: 500 });
  readonly #frames = new Allowance({ most: 10, perSecond: 30 });
  readonly #timings = new Map<string, Timing>();
  readonly #shownFigures = new Set<number>();
  #transcript = new Transcript();
  #kernels: Kernel[] = [];

  opened(device: string): void {
    send({ kind: "opened", device });
  }

  print(piece: Piece): void {
    this.#transcript.append(piece);
    this.#offerProgress();
  }

  addKernel(kernel: Kernel): void {
    this.#kernels.push(kernel);
    this.#offerProgress();
  }

  addSegment(segment: Segment): void {
    const { seconds, passes } = this.#timings.get(keyOf(segment)) ?? { seconds: 0, passes: 0 };
    const timing = { ...segment, seconds: seconds + segment.seconds, passes: passes + 1 };
    this.#timings.set(keyOf(segment), timing);
    this.#offerProgress();
  }

  show(figure: FigureNotice, pixelRatio: number): void {
    const { event, serial, number, visible } = figure;
    if (event === "closing" || !visible) {
      if (this.#shownFigures.delete(serial)) {
        send({ kind: "picture", serial, number });
      }
    } else if (!this.#shownFigures.has(serial) && this.#shownFigures.size === MOST_FIGURES) {
      if (event === "finished") {
        const text = `Figure ${number} is left out: the page shows ${MOST_FIGURES} at most.\n`;
        this.print({ channel: "stderr", text });
      }
    } else if (event === "finished" || this.#frames.isLeft) {
      this.#frames.spend(1);
      this.#shownFigures.add(serial);
      figure.draw(pixelRatio, (drawing) => send({ kind: "picture", serial, number, drawing }));
    }
  }

  end(ending: Ending): void {
    this.#sendProgress();
    send(ending);
  }

  #offerProgress(): void {
    if (this.#messages.isLeft) {
      this.#sendProgress();
    }
  }

  #sendProgress(): void {
    const output = this.#transcript.read();
    const characters = output.pieces.reduce((sum, { text }) => sum + text.length, 0);
    this.#messages.spend(1 + characters / CHARACTERS_WORTH_A_MESSAGE);
    send({
      kind: "progress",
      output,
      kernels: this.#kernels,
      timings: [...this.#timings.values()],
    });
    this.#transcript = new Transcript();
    this.#kernels = [];
  }
}
