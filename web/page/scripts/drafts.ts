/** What the page keeps across reloads. Each script has its own draft, so none replaces another. */

import { notify } from "../notice.ts";

const DRAFT = "sinter.draft.";
const CHOICE = "sinter.choice";

/** A browser may forbid storage, or have no room left. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    notify("This browser cannot keep your draft. Copy the script before you leave.");
    return undefined;
  }
}

export function readDraft(name: string): string | undefined {
  return withStorage((storage) => storage.getItem(DRAFT + name)) ?? undefined;
}

export function writeDraft(name: string, text: string): void {
  withStorage((storage) => storage.setItem(DRAFT + name, text));
}

export function removeDraft(name: string): void {
  withStorage((storage) => storage.removeItem(DRAFT + name));
}

export function draftNames(): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(DRAFT)).map((key) => key.slice(DRAFT.length));
}

export function readChoice(): string | undefined {
  return withStorage((storage) => storage.getItem(CHOICE)) ?? undefined;
}

export function writeChoice(name: string): void {
  withStorage((storage) => storage.setItem(CHOICE, name));
}

/** Hears of the drafts that other tabs change. */
export function watchDrafts(listener: (name: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(DRAFT)) {
      listener(key.slice(DRAFT.length));
    }
  });
}
