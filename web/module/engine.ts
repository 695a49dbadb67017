import { loadBinary } from "./binary.ts";
import { Context } from "./context.ts";
import { kindOfStatus, SinterError } from "./error.ts";
import { canWaitForGpu, gpuImports } from "./gpu.ts";
import { Instance } from "./instance.ts";
import { type Memory, numberOf } from "./memory.ts";
import { Run } from "./run.ts";
import { systemInMemory } from "./system.ts";
import { checkElements, Tensor } from "./tensor.ts";
import type * as types from "./types.ts";

/** In the order of SnDeviceKind, and of the members of SnStatistics. */
const devices = ["auto", "cpu", "cuda", "webgpu"];
const counters: (keyof types.Statistics)[] = [
  "kernelsCompiled",
  "kernelLaunches",
  "bytesToDevice",
  "bytesToHost",
  "peakBytes",
  "fallbacks",
  "uploads",
  "downloads",
];

/** A context with an interpreter, in its own instance. Calls take effect in the order made. */
export class Engine {
  readonly #context: Context;
  #interpreter = 0;
  #observer = 0;
  #run: Run;
  #description = "";

  private constructor(mayWait: boolean) {
    this.#context = new Context(new Instance(), mayWait);
    this.#run = new Run(this.#context, {});
  }

  static async open(options: types.EngineOptions = {}): Promise<Engine> {
    const { device = "cpu", system, files } = options;
    if (system && files) {
      throw new SinterError("`files` are for the folder in memory, so they exclude `system`.");
    }
    const engine = new Engine(device !== "cpu" && canWaitForGpu());
    const { instance } = engine.#context;
    await instance.start(await loadBinary(options.binary), {
      system: system ?? systemInMemory(files),
      write: (bytes, channel) => engine.#run.write(bytes, channel),
      imports: { run: engine.#runImports(), gpu: gpuImports(() => instance.memory) },
    });
    await engine.#context.inTurn((memory) => engine.#start(memory, options));
    return engine;
  }

  /** The device, in words. */
  get description(): string {
    return this.#description;
  }

  /** Variables stay for the next run. A script that fails gives a result with an `error`. */
  run(code: string, options: types.RunOptions = {}): Promise<types.RunResult> {
    return this.#runScript(options.name ?? "script.m", code, options);
  }

  /** Likewise for a file, whose folder is searched first for functions. */
  runFile(path: string, options: Omit<types.RunOptions, "name"> = {}): Promise<types.RunResult> {
    return this.#runScript(path, undefined, options);
  }

  addPath(folder: string): Promise<void> {
    return this.#context.inTurn((memory) =>
      this.#context.do("sn_interpreter_add_path", this.#interpreter, memory.lendText(folder)),
    );
  }

  /** Copies the elements. Without them it is zeros. */
  tensor(data: types.Layout | types.TensorData): Promise<Tensor> {
    const context = this.#context;
    return context.inTurn(async (memory) => {
      const layout = memory.lendLayout(data);
      const tensor = await context.make("sn_tensor_new", context.address, layout, 0);
      try {
        if ("elements" in data) {
          const elements = memory.lend(checkElements(data.type, data.elements));
          await context.do("sn_tensor_set", tensor, elements, data.elements.byteLength);
        }
      } catch (reason) {
        await context.call("sn_tensor_free", tensor);
        throw reason;
      }
      return new Tensor(context, tensor);
    });
  }

  /** Gives scripts a variable, without computing or copying it. */
  set(name: string, value: Tensor): Promise<void> {
    const context = this.#context;
    return context.inTurn((memory) => {
      const tensor = value.addressIn(context);
      return context.do("sn_interpreter_set", this.#interpreter, memory.lendText(name), tensor);
    });
  }

  /** A variable: column-major, with at least two dimensions. */
  get(name: string): Promise<Tensor> {
    const context = this.#context;
    return context.inTurn(async (memory) => {
      const text = memory.lendText(name);
      return new Tensor(context, await context.make("sn_interpreter_get", this.#interpreter, text));
    });
  }

  /** Calls a function by name, or the handle in a variable, for `count` results. */
  call(name: string, values: readonly Tensor[], count = 1): Promise<Tensor[]> {
    const context = this.#context;
    return context.inTurn(async (memory) => {
      const given = memory.lend(Uint32Array.from(values, (value) => value.addressIn(context)));
      const results = memory.lend(new Uint32Array(count));
      const call = memory.lend(Uint32Array.of(given, values.length, results, count));
      await context.do("sn_interpreter_call", this.#interpreter, memory.lendText(name), call);
      const addresses = Array.from({ length: count }, (_, at) => memory.word(results + 4 * at));
      return addresses.filter(Boolean).map((address) => new Tensor(context, address));
    });
  }

  statistics(): Promise<types.Statistics> {
    return this.#context.inTurn((memory) => {
      const place = memory.reserve(16 * counters.length);
      this.#context.instance.call("sn_context_statistics", place, this.#context.address);
      const read = (at: number) => Number(memory.view(place).getBigInt64(8 * at, true));
      const entries = counters.map((name, at) => [name, read(at)]);
      return Object.fromEntries(entries);
    });
  }

  /** Runs what scripts left for the end, such as destructors, and closes their files. */
  async close(options: Pick<types.RunOptions, "onOutput"> = {}): Promise<void> {
    if (this.#context.hasEnded) {
      return;
    }
    await this.#context.inTurn(async () => {
      await this.#watched(options, () =>
        this.#context.call("sn_interpreter_close", this.#interpreter),
      );
      this.#context.end(new SinterError("The engine is closed."));
    });
  }

  #runImports(): WebAssembly.ModuleImports {
    const forward = (name: string) => [
      name,
      (...values: number[]) => Reflect.get(this.#run.imports, name)(...values),
    ];
    return Object.fromEntries(Object.keys(this.#run.imports).map(forward));
  }

  async #start(memory: Memory, options: types.EngineOptions): Promise<void> {
    const context = this.#context;
    const { device = "cpu", precision = "double", eager = false, compileAll = false } = options;
    const single = numberOf(precision, ["double", "single"]);
    const kind = numberOf(device, devices);
    const place = memory.reserve(4);
    const status = await context.call("open_context", kind, single, eager, compileAll, place);
    context.address = memory.word(place);
    context.check(status);
    const described = device === "auto" ? devices.indexOf("cpu") : kind;
    this.#description = memory.text(
      await context.make("sn_context_describe_device", context.address, described),
    );
    this.#interpreter = await context.make("open_interpreter", context.address);
    this.#observer = await context.make("open_observer", this.#interpreter);
  }

  async #watched<T>(options: types.RunOptions, work: (run: Run) => Promise<T>): Promise<T> {
    const run = new Run(this.#context, options);
    this.#run = run;
    try {
      const result = await work(run);
      run.finish();
      return result;
    } finally {
      this.#run = new Run(this.#context, {});
    }
  }

  #runScript(name: string, code: string | undefined, options: types.RunOptions) {
    const context = this.#context;
    const work = async (run: Run): Promise<types.RunResult> => {
      const { memory } = context.instance;
      const script = [memory.lendText(name), code === undefined ? 0 : memory.lendText(code)];
      const wanted = [options.onKernel, options.onPlanNote, options.onTensor].map(Boolean);
      await context.call("observe", this.#observer, script[0] ?? 0, ...wanted);
      const start = performance.now();
      const status = await context.call("run", this.#interpreter, ...script, !!options.last);
      const seconds = (performance.now() - start) / 1000;
      await context.call("stop_observing", this.#observer);
      const { compileSeconds, kernels } = run;
      return {
        ...this.#outcome(run, status),
        seconds,
        compileSeconds,
        kernels: [...kernels.values()],
      };
    };
    return context.inTurn(() => this.#watched(options, work));
  }

  #outcome(run: Run, status: number): Pick<types.RunResult, "error" | "exitCode"> {
    const { instance } = this.#context;
    const { memory } = instance;
    if (status !== 0) {
      const report = memory.text(instance.call("sn_interpreter_report", this.#interpreter));
      return { error: { ...run.error, kind: kindOfStatus(status), report } };
    }
    const code = memory.reserve(4);
    const hasExited = instance.call("sn_interpreter_exited", this.#interpreter, code);
    return hasExited ? { exitCode: memory.word(code) | 0 } : {};
  }
}
