/** The card of one target: the state of its last run, and that run's output and figures. */

import type { Place, ScriptError } from "../../module/index.ts";
import { element, find } from "../dom.ts";
import type { Ending } from "../run/messages.ts";
import type { Run } from "../run/run.ts";
import type { Target } from "../run/targets.ts";
import { formatDuration } from "../wording.ts";
import { Console } from "./console.ts";
import { Figures } from "./figures.ts";

type State = "Ready" | "Unavailable" | "Running" | "Finished" | "Failed" | "Stopped";

function stateOf(ending?: Ending): State {
  switch (ending?.kind) {
    case undefined:
      return "Running";
    case "stopped":
      return "Stopped";
    case "broken":
      return "Failed";
    case "finished":
      return ending.result.error || ending.result.exitCode ? "Failed" : "Finished";
  }
}

export class Card {
  readonly root: HTMLElement;
  readonly #console: Console;
  readonly #figures: Figures;
  readonly #goTo: (place: Place) => void;
  #ending?: Ending;

  constructor(target: Target, goTo: (place: Place) => void) {
    const { content } = find<HTMLTemplateElement>("#run-card");
    this.root = document.importNode(find("section", content), true);
    this.root.id = target.id;
    this.root.classList.add(target.id);
    this.root.ariaLabel = `${target.label} run`;
    this.#console = new Console(this.#part(".console"));
    this.#figures = new Figures(this.#part(".figures"));
    this.#goTo = goTo;
    this.#part(".target").textContent = target.label;
    this.#part(".badge").textContent = target.format;
    this.#part(".console").ariaLabel = `${target.label} output`;
    this.#part(".precision").textContent = target.format;
    this.#showState("Ready", `Run on ${target.label} to see output and figures here.`);
  }

  showObstacle(obstacle: string): void {
    this.#showState("Unavailable", `${obstacle} Run on CPU still works.`);
  }

  /** A run is not current once the other target has run another script. */
  show(run: Run, isCurrent: boolean): void {
    this.#part(".earlier").hidden = isCurrent;
    const output = run.transcript.read();
    const state = stateOf(run.ending);
    const isBlank = output.pieces.length === 0 && run.pictures.size === 0 && state !== "Failed";
    const remark = state === "Running" ? "No output yet." : "The script printed nothing.";
    this.#showState(state, isBlank ? remark : "");
    this.#console.show(output);
    this.#figures.show(run.pictures);
    this.#showMeasures(run);
    if (run.ending !== this.#ending) {
      this.#ending = run.ending;
      const problem = this.#describeProblem(run);
      const box = this.#part(".problem");
      box.replaceChildren(...problem);
      box.hidden = problem.length === 0;
      box.scrollIntoView({ block: "nearest" });
    }
  }

  #part(selector: string): HTMLElement {
    return find(selector, this.root);
  }

  #showState(state: State, remark: string): void {
    // A screen reader announces each change to the status.
    if (this.root.dataset.state !== state) {
      this.root.dataset.state = state;
      this.#part(".status").textContent = state;
    }
    this.#part(".placeholder").textContent = remark;
    this.#part(".placeholder").hidden = remark === "";
  }

  #showMeasures({ ending, device }: Run): void {
    const result = ending?.kind === "finished" ? ending.result : undefined;
    this.#part("dl").hidden = false;
    this.#part(".compile").textContent = result ? formatDuration(result.compileSeconds) : "–";
    this.#part(".time").textContent = result
      ? formatDuration(result.seconds - result.compileSeconds)
      : "–";
    this.#part(".device").textContent = device ?? "–";
  }

  #describeProblem({ ending, target }: Run): HTMLElement[] {
    const remedy = element("p", {}, `Run on ${target.label} again to start afresh.`);
    if (ending?.kind === "broken") {
      return [element("p", {}, ending.reason), remedy];
    }
    if (ending?.kind !== "finished") {
      return [];
    }
    const { error, exitCode } = ending.result;
    if (error?.kind === "device" && error.message.includes("device was lost")) {
      return [element("p", {}, error.message), remedy];
    }
    if (error) {
      return this.#describeError(error);
    }
    return exitCode ? [element("p", {}, `The script exited with the code ${exitCode}.`)] : [];
  }

  #describeError({ message, report, place }: ScriptError): HTMLElement[] {
    const parts: HTMLElement[] = [element("p", {}, message)];
    if (place) {
      const onclick = () => this.#goTo(place);
      parts.push(element("button", { type: "button", onclick }, `Go to line ${place.line}`));
    }
    const summary = element("summary", {}, "Full report");
    return [...parts, element("details", {}, summary, element("pre", { tabIndex: 0 }, report))];
  }
}
