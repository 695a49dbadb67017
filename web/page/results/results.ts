/** The right half of the page, which shows the last run on each target. */

import type { Place } from "../../module/index.ts";
import { find, paced } from "../dom.ts";
import type { Run } from "../run/run.ts";
import { CPU, GPU, type Target } from "../run/targets.ts";
import { Card } from "./card.ts";
import { Plan } from "./plan.ts";
import { showTimings } from "./timings.ts";

interface Side {
  card: Card;
  plan: Plan;
  run?: Run;
}

export class Results {
  readonly #sides: Record<Target["id"], Side>;
  readonly #renderSoon = paced(() => this.#render());
  #newestScript = "";

  constructor(goTo: (place: Place) => void) {
    const sideOf = (target: Target) => ({ card: new Card(target, goTo), plan: new Plan(target) });
    this.#sides = { gpu: sideOf(GPU), cpu: sideOf(CPU) };
    for (const { card, plan } of Object.values(this.#sides)) {
      find("#runs").append(card.root);
      find("#plans").append(plan.root);
    }
  }

  showObstacle(target: Target, obstacle: string): void {
    this.#sides[target.id].card.showObstacle(obstacle);
  }

  begin(run: Run): void {
    const side = this.#sides[run.target.id];
    side.run = run;
    this.#newestScript = run.script;
    find("#plans").hidden = false;
    this.#render();
    side.card.root.scrollIntoView();
  }

  /** A run in progress is drawn when there is time, and one that has ended at once. */
  update(run: Run): void {
    if (run.ending) {
      this.#render();
    } else {
      this.#renderSoon();
    }
  }

  #render(): void {
    const comparable: Run[] = [];
    for (const { card, plan, run } of Object.values(this.#sides)) {
      if (run) {
        const isCurrent = run.script === this.#newestScript;
        card.show(run, isCurrent);
        plan.show(run);
        if (isCurrent) {
          comparable.push(run);
        }
      }
    }
    showTimings(comparable);
  }
}
