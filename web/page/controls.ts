/** The buttons and the keys that start and stop runs. */

import { find } from "./dom.ts";
import type { Editor } from "./editor/editor.ts";
import { notify } from "./notice.ts";
import { Results } from "./results/results.ts";
import { Run } from "./run/run.ts";
import { CPU, GPU, type Target } from "./run/targets.ts";

export class Controls {
  readonly #editor: Editor;
  readonly #loadEngine: () => Promise<WebAssembly.Module>;
  readonly #results: Results;
  readonly #running = new Map<Target, Run>();
  readonly #obstacles = new Map<Target, string>();

  constructor(editor: Editor, loadEngine: () => Promise<WebAssembly.Module>) {
    this.#editor = editor;
    this.#loadEngine = loadEngine;
    this.#results = new Results((place) => editor.goTo(place));
    for (const target of [GPU, CPU]) {
      find(`#run-${target.id}`).addEventListener("click", () => this.#start(target));
    }
    find("#stop").addEventListener("click", () => this.#stop());
    // Captured, since the editor has its own use for these keys.
    addEventListener("keydown", (event) => this.#obey(event), { capture: true });
  }

  disable(target: Target, obstacle: string): void {
    this.#obstacles.set(target, obstacle);
    find(`#run-${target.id}`).ariaDisabled = "true";
    this.#results.showObstacle(target, obstacle);
  }

  #obey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "."].includes(event.key)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (event.key === ".") {
      this.#stop();
    } else if (!event.repeat) {
      this.#start(event.shiftKey ? GPU : CPU);
    }
  }

  #start(target: Target): void {
    const obstacle = this.#obstacles.get(target);
    if (obstacle) {
      notify(obstacle);
      return;
    }
    this.#running.get(target)?.stop();
    this.#editor.clearError();
    const run = new Run(target, this.#editor.text, () => this.#follow(run));
    this.#running.set(target, run);
    this.#showWhetherRunning();
    this.#results.begin(run);
    run.start(this.#loadEngine());
  }

  #stop(): void {
    for (const run of this.#running.values()) {
      run.stop();
    }
  }

  #follow(run: Run): void {
    this.#results.update(run);
    if (!run.ending) {
      return;
    }
    this.#running.delete(run.target);
    this.#showWhetherRunning();
    const error = run.ending.kind === "finished" ? run.ending.result.error : undefined;
    if (error?.place && run.script === this.#editor.text) {
      this.#editor.markError(error.place, error.message);
    }
  }

  #showWhetherRunning(): void {
    // Not `disabled`, which would take the focus from someone who has just pressed the button.
    find("#stop").ariaDisabled = String(this.#running.size === 0);
  }
}
