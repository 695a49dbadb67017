/** An SnContext, and the calls on it. */

import { kindOfStatus, SinterError } from "./error.ts";
import type { Argument, Instance } from "./instance.ts";
import type { Memory } from "./memory.ts";

type Exported = (...values: Argument[]) => number;

/** JavaScript Promise Integration, which lets C code wait for the GPU. */
interface Promising {
  promising(exported: Exported): (...values: Argument[]) => Promise<number>;
}

export class Context {
  readonly instance: Instance;
  readonly #mayWait: boolean;
  #queue: Promise<unknown> = Promise.resolve();
  #ending?: Error;
  address = 0;

  constructor(instance: Instance, mayWait: boolean) {
    this.instance = instance;
    this.#mayWait = mayWait;
  }

  /** Runs `work` after all that was asked for earlier, since C code that waits is not re-entered. */
  inTurn<T>(work: (memory: Memory) => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      if (this.#ending) {
        throw this.#ending;
      }
      try {
        return await work(this.instance.memory);
      } finally {
        if (!this.#ending) {
          this.instance.memory.releaseTemporaries();
        }
      }
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Refuses all later work. */
  end(reason: Error): void {
    this.#ending ??= reason;
  }

  get hasEnded(): boolean {
    return this.#ending !== undefined;
  }

  /** An exception leaves C's state half changed, so nothing runs after one. */
  async call(name: string, ...values: Argument[]): Promise<number> {
    const exported = this.instance.exported(name);
    try {
      return await (this.#mayWait
        ? (WebAssembly as unknown as Promising).promising(exported)(...values)
        : exported(...values));
    } catch (cause) {
      this.end(new Error("The engine has stopped after a fault. Open another.", { cause }));
      throw cause;
    }
  }

  check(status: number): void {
    if (status !== 0) {
      const message = this.instance.call("sn_context_message", this.address);
      throw new SinterError(this.instance.memory.text(message), kindOfStatus(status));
    }
  }

  /** Calls a function that gives an SnStatus. */
  async do(name: string, ...values: Argument[]): Promise<void> {
    this.check(await this.call(name, ...values));
  }

  /** Likewise, for one whose last parameter receives a pointer. */
  async make(name: string, ...values: Argument[]): Promise<number> {
    const place = this.instance.memory.reserve(4);
    await this.do(name, ...values, place);
    return this.instance.memory.word(place);
  }
}
