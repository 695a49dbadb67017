import { loadBinary } from "./binary.ts";
import { Instance } from "./instance.ts";
import { systemInMemory } from "./system.ts";
import type { Binary, Token, TokenKind } from "./types.ts";

/** As in src/api/wasi/tokens.c. */
const kinds: TokenKind[] = ["keyword", "name", "number", "string", "comment", "operator"];

/** Sinter's own lexer, for an editor. It has its own instance, so it works while scripts run. */
export class Lexer {
  readonly #instance = new Instance();
  #tokens: Token[] = [];
  #start = 0;

  private constructor() {}

  static async open(binary?: Binary): Promise<Lexer> {
    const lexer = new Lexer();
    const token = (kind: number, from: number, to: number) => {
      const start = lexer.#start;
      lexer.#tokens.push({ kind: kinds[kind] as TokenKind, from: from - start, to: to - start });
    };
    const surroundings = { system: systemInMemory(), imports: { lexer: { token } } };
    await lexer.#instance.start(await loadBinary(binary), surroundings);
    return lexer;
  }

  /** In order. What follows a fault on its line has no tokens. */
  tokens(code: string): Token[] {
    const { memory } = this.#instance;
    // Only comments and quotes may go beyond ASCII. With a byte for each unit, positions agree.
    const ascii = code.replace(/[\r\ufeff]/g, " ").replace(/[^\t-\x7f]/g, "`");
    this.#tokens = [];
    this.#start = memory.lendText(ascii);
    this.#instance.call("tokens", this.#start);
    memory.releaseTemporaries();
    return this.#tokens;
  }
}
