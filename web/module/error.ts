/** The failures of SnStatus, in its order. */
const kinds = ["input", "memory", "device", "interrupted"] as const;

export type ErrorKind = (typeof kinds)[number];

export function kindOfStatus(status: number): ErrorKind {
  return kinds[status - 1] ?? "input";
}

/** A call that the engine refused. The engine can still be used. */
export class SinterError extends Error {
  override readonly name = "SinterError";
  readonly kind: ErrorKind;

  constructor(message: string, kind: ErrorKind = "input") {
    super(message);
    this.kind = kind;
  }
}
