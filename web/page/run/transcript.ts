/** The end of what a script has printed. It stays small, however much that was. */

const MOST_LINES = 2000;
const MOST_CHARACTERS = 200_000;

export interface Piece {
  channel: "stdout" | "stderr";
  text: string;
}

export interface Output {
  pieces: Piece[];
  /** Whether earlier output is missing. */
  isCut: boolean;
}

/** Where the last `lines` lines of `text` start, and how many lines those are. */
function lastLines(text: string, lines: number): { start: number; count: number } {
  let start = text.length;
  let count = 0;
  for (; start > 0 && count < lines; count++) {
    start = start > 1 ? text.lastIndexOf("\n", start - 2) + 1 : 0;
  }
  return { start, count };
}

export class Transcript {
  #pieces: Piece[] = [];
  #isCut = false;
  #untrimmedLength = 0;

  append({ channel, text }: Piece): void {
    const last = this.#pieces.at(-1);
    if (last?.channel === channel) {
      last.text += text;
    } else {
      this.#pieces.push({ channel, text });
    }
    this.#untrimmedLength += text.length;
    if (this.#untrimmedLength > MOST_CHARACTERS) {
      this.#trim();
    }
  }

  extend({ pieces, isCut }: Output): void {
    if (isCut) {
      this.#pieces = [];
      this.#isCut = true;
    }
    for (const piece of pieces) {
      this.append(piece);
    }
  }

  read(): Output {
    this.#trim();
    return { pieces: this.#pieces, isCut: this.#isCut };
  }

  #trim(): void {
    const kept: Piece[] = [];
    let lines = MOST_LINES;
    let characters = MOST_CHARACTERS;
    for (const { channel, text } of this.#pieces.toReversed()) {
      const { start, count } = lastLines(text, lines);
      const end = text.slice(Math.max(start, text.length - characters));
      kept.push({ channel, text: end });
      lines -= count;
      characters -= end.length;
      if (end.length < text.length) {
        this.#isCut = true;
        break;
      }
    }
    this.#pieces = kept.reverse();
    this.#untrimmedLength = 0;
  }
}
