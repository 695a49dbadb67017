/** The table that lines up the GPU's and the CPU's times for one script. */

import { element, find } from "../dom.ts";
import { keyOf, type Timing } from "../run/messages.ts";
import type { Run } from "../run/run.ts";
import { formatCount, formatDuration, formatRatio } from "../wording.ts";

interface Row {
  title: string;
  remark: string;
  gpu?: number | undefined;
  cpu?: number | undefined;
}

/** The first statement after the `tic`, as a reminder of what is timed. */
function firstStatement({ ticLine, tocLine }: Timing, lines: string[]): string {
  const inside = lines.slice(ticLine, tocLine - 1).map((line) => line.trim());
  return inside.find((line) => line !== "" && !line.startsWith("%")) ?? lines[ticLine - 1] ?? "";
}

function segmentRows(runs: Run[]): Row[] {
  const lines = runs[0]?.script.split("\n") ?? [];
  const timings = runs
    .flatMap(({ target, timings }) => timings.map((timing) => ({ target, timing })))
    .sort((a, b) => a.timing.ticLine - b.timing.ticLine || a.timing.tocLine - b.timing.tocLine);
  const rows = new Map<string, Row>();
  for (const { target, timing } of timings) {
    const { ticLine, tocLine, passes } = timing;
    const place = ticLine === tocLine ? `Line ${ticLine}` : `Lines ${ticLine}–${tocLine}`;
    const title = passes === 1 ? place : `${place}, ${formatCount(passes, "time")}`;
    // Totals compare only over equal numbers of passes, which a stopped run may not have made.
    const key = `${keyOf(timing)} ${passes}`;
    const remark = firstStatement(timing, lines);
    rows.set(key, { ...rows.get(key), title, remark, [target.id]: timing.seconds });
  }
  return [...rows.values()];
}

function wholeRow(runs: Run[]): Row {
  const row: Row = { title: "Whole script", remark: "" };
  for (const { target, ending } of runs) {
    if (ending?.kind === "finished" && !ending.result.error) {
      row[target.id] = ending.result.seconds;
    }
  }
  return row;
}

function timeCell(className: string, seconds?: number, otherSeconds?: number): HTMLElement {
  const cell = element("td", {}, seconds === undefined ? "–" : formatDuration(seconds));
  if (seconds && otherSeconds) {
    cell.className = className;
    cell.style.setProperty("--share", String(Math.min(1, seconds / otherSeconds)));
  }
  return cell;
}

function tableRow({ title, remark, gpu, cpu }: Row): HTMLElement {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, element("span", {}, title), element("code", {}, remark)),
    timeCell("gpu", gpu, cpu),
    timeCell("cpu", cpu, gpu),
    element("td", {}, gpu && cpu ? formatRatio(cpu / gpu) : "–"),
  );
}

/** The runs are of the same script. */
export function showTimings(runs: Run[]): void {
  const table = find("#timings");
  table.hidden = false;
  find("tbody", table).replaceChildren(...[...segmentRows(runs), wholeRow(runs)].map(tableRow));
}
