/** The kernels of one target's last run. Each opens to show its source lines and its code. */

import type { Kernel } from "../../module/index.ts";
import { element } from "../dom.ts";
import type { Run } from "../run/run.ts";
import type { Target } from "../run/targets.ts";
import { formatCount, formatLines } from "../wording.ts";

function listing(title: string, className: string, text: string): HTMLElement[] {
  return [element("h3", {}, title), element("pre", { className, tabIndex: 0 }, text)];
}

function sourceOf({ lines }: Kernel, script: string): string {
  const texts = script.split("\n");
  const width = String(lines.at(-1)).length;
  return lines.map((line) => `${String(line).padStart(width)}  ${texts[line - 1]}`).join("\n");
}

function kernelItem(kernel: Kernel, script: string): HTMLElement {
  const { lines, backend, code, reason, launches } = kernel;
  const title = lines.length > 0 ? formatLines(lines) : "Library code";
  const facts = launches > 1 ? `${backend}, run ${formatCount(launches, "time")}` : backend;
  const summary = element("summary", {}, title, element("small", {}, facts));
  const item = element("details", { className: "kernel" }, summary);
  const fill = () =>
    item.append(
      ...(lines.length > 0 ? listing("Source", "lines", sourceOf(kernel, script)) : []),
      ...(code ? listing("Generated code", "generated", code) : []),
      reason ? element("p", {}, `It ends here because ${reason}.`) : "",
    );
  item.addEventListener("toggle", fill, { once: true });
  return item;
}

export class Plan {
  readonly root: HTMLDetailsElement;
  readonly #count = element("small", {});
  readonly #list = element("div", {});
  #kernels: Kernel[] = [];

  constructor({ id, label }: Target) {
    const summary = element("summary", {}, label, this.#count);
    const properties = { id: `${id}-plan`, className: `plan ${id}`, hidden: true };
    this.root = element("details", properties, summary, this.#list);
  }

  show(run: Run): void {
    if (run.kernels !== this.#kernels) {
      this.#kernels = run.kernels;
      this.#list.replaceChildren();
    }
    this.root.hidden = false;
    this.#count.textContent = formatCount(run.kernels.length, "kernel");
    for (const kernel of run.kernels.slice(this.#list.childElementCount)) {
      this.#list.append(kernelItem(kernel, run.script));
    }
  }
}
