/** Quantities and failures as people read them. */

/** Browsers round their clocks to this. */
const CLOCK_TICK_SECONDS = 1e-4;

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function formatDuration(seconds: number): string {
  if (seconds < CLOCK_TICK_SECONDS / 2) {
    return "< 0.1 ms";
  }
  return seconds < 0.9995
    ? `${threeDigits.format(seconds * 1000)} ms`
    : `${threeDigits.format(seconds)} s`;
}

export function formatRatio(ratio: number): string {
  return `${threeDigits.format(ratio)}×`;
}

/** "1 kernel", "2,000 kernels". */
export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Line 4", "Lines 4–6, 9". The lines are in ascending order. */
export function formatLines(lines: number[]): string {
  const firsts = lines.filter((line, index) => lines[index - 1] !== line - 1);
  const lasts = lines.filter((line, index) => lines[index + 1] !== line + 1);
  const ranges = firsts.map((first, index) =>
    first === lasts[index] ? first : `${first}–${lasts[index]}`,
  );
  return `${lines.length === 1 ? "Line" : "Lines"} ${ranges.join(", ")}`;
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
