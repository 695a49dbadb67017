/** A run's output, which follows the newest line unless the reader has scrolled away. */

import { element } from "../dom.ts";
import type { Output } from "../run/transcript.ts";

function lastPrinting(line: string): string {
  return line.split("\r").findLast((part) => part !== "") ?? "";
}

/** Scripts show progress by printing backspaces and carriage returns. */
function overtype(text: string): string {
  if (!/[\b\r]/.test(text)) {
    return text;
  }
  const shown: string[] = [];
  for (const character of text.split("\n").map(lastPrinting).join("\n")) {
    if (character === "\b") {
      shown.pop();
    } else {
      shown.push(character);
    }
  }
  return shown.join("");
}

export class Console {
  readonly #box: HTMLElement;
  #shown = "";

  constructor(box: HTMLElement) {
    this.#box = box;
  }

  show({ pieces, isCut }: Output): void {
    const whole = pieces.map(({ text }) => text).join("");
    if (whole === this.#shown) {
      return; // The reader keeps their selection.
    }
    this.#shown = whole;
    const box = this.#box;
    const follows = box.scrollHeight - box.scrollTop - box.clientHeight < 8;
    box.hidden = whole === "";
    box.replaceChildren(
      isCut ? element("span", { className: "cut" }, "Earlier output is not kept.\n") : "",
      ...pieces.map(({ channel, text }) => element("span", { className: channel }, overtype(text))),
    );
    if (follows) {
      box.scrollTop = box.scrollHeight;
    }
  }
}
