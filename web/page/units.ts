/** Quantities as people read them. */

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function formatDuration(seconds: number): string {
  if (seconds < 1e-4) {
    return "< 0.1 ms";
  }
  return seconds < 0.9995
    ? `${threeDigits.format(seconds * 1000)} ms`
    : `${threeDigits.format(seconds)} s`;
}
