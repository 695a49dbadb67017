/** The browser's side of src/backend/webgpu/adapter.h. */

import { GpuDevice, type Region, type Shader } from "./gpu_device.ts";
import type { Memory } from "./memory.ts";

/** JavaScript Promise Integration: C code that calls such an import waits for its promise. */
type Suspending = new (work: (...values: number[]) => Promise<unknown>) => () => unknown;
const { Suspending } = WebAssembly as unknown as { Suspending?: Suspending };

const regionBytes = 12;
const factsAt = { counts: 16, name: 36, end: 144 };

/** What C holds as pointers. */
class Handles<T> {
  readonly #items = new Map<number, T>();
  #last = 0;

  add(item: T): number {
    this.#items.set(++this.#last, item);
    return this.#last;
  }

  get(handle: number): T {
    return this.#items.get(handle) as T;
  }

  take(handle: number): T {
    const item = this.get(handle);
    this.#items.delete(handle);
    return item;
  }
}

/** Cuts the text short if it does not fit with its zero byte. */
function writeText(room: Uint8Array, text: string): void {
  room.fill(0);
  new TextEncoder().encodeInto(text, room.subarray(0, -1));
}

function writeFacts(memory: Memory, address: number, gpu: GpuDevice): void {
  const { limits } = gpu;
  const view = memory.view(address);
  view.setFloat64(0, limits.maxBufferSize, true);
  view.setFloat64(8, limits.maxStorageBufferBindingSize, true);
  const hasDoubles = false;
  const counts = [
    limits.maxStorageBuffersPerShaderStage,
    limits.maxComputeWorkgroupsPerDimension,
    limits.maxComputeWorkgroupStorageSize,
    Number(hasDoubles),
    Number(gpu.isSoftware),
  ];
  for (const [at, count] of counts.entries()) {
    view.setUint32(factsAt.counts + 4 * at, count, true);
  }
  writeText(memory.bytes(address + factsAt.name, factsAt.end - factsAt.name), gpu.name);
}

/** Whether C code can wait here, as it must for a GPU. */
export function canWaitForGpu(): boolean {
  return Suspending !== undefined;
}

export function gpuImports(memory: () => Memory): WebAssembly.ModuleImports {
  const devices = new Handles<GpuDevice>();
  const buffers = new Handles<GPUBuffer>();
  const shaders = new Handles<Shader>();
  let failure = "This browser cannot wait for a GPU: it lacks WebAssembly.Suspending (JSPI).";

  const fail = (reason: unknown) => {
    failure = reason instanceof Error ? reason.message : String(reason);
    return 0;
  };
  const waiting = (work: (...values: number[]) => Promise<number>) =>
    Suspending ? new Suspending((...values) => work(...values).catch(fail)) : () => 0;
  const words = (address: number, count: number) =>
    Array.from({ length: count }, (_, at) => memory().word(address + 4 * at));
  const region = (address: number): Region => {
    const [buffer, offset, size] = words(address, 3) as [number, number, number];
    return { buffer: buffers.get(buffer), offset, size };
  };

  return {
    explain: (message: number, room: number) => writeText(memory().bytes(message, room), failure),
    open: waiting(async (facts: number) => {
      const gpu = await GpuDevice.open();
      writeFacts(memory(), facts, gpu);
      return devices.add(gpu);
    }),
    close: (gpu: number) => devices.take(gpu).close(),
    allocate: waiting(async (gpu: number, bytes: number) => {
      const buffer = await devices.get(gpu).allocate(bytes >>> 0);
      return buffer ? buffers.add(buffer) : fail("");
    }),
    release: (buffer: number) => buffers.take(buffer).destroy(),
    compile: waiting(async (gpu: number, code: number, layout: number) => {
      const [count, written] = words(layout, 2) as [number, number];
      const writes = Array.from({ length: count }, (_, at) => Boolean((written >>> at) & 1));
      return shaders.add(await devices.get(gpu).compile(memory().text(code), writes));
    }),
    discard: (shader: number) => void shaders.take(shader),
    dispatch: (gpu: number, handle: number, bindings: number, groups: number) => {
      const shader = shaders.get(handle);
      const bound = (_: unknown, at: number) => region(bindings + regionBytes * at);
      const regions = Array.from({ length: shader.bindingCount }, bound);
      devices.get(gpu).dispatch(shader, regions, words(groups, 3) as [number, number, number]);
    },
    copy: (gpu: number, to: number, from: number) =>
      devices.get(gpu).copy(region(to), region(from)),
    clear: (gpu: number, part: number) => devices.get(gpu).clear(region(part)),
    submit: (gpu: number) => {
      try {
        devices.get(gpu).submit();
        return 1;
      } catch (reason) {
        return fail(reason);
      }
    },
    write: (gpu: number, to: number, host: number) => {
      const target = region(to);
      devices.get(gpu).write(target, memory().bytes(host, target.size));
    },
    read: waiting(async (gpu: number, host: number, from: number) => {
      await devices.get(gpu).read(region(from), (bytes) => memory().bytes(host).set(bytes));
      return 1;
    }),
    wait: waiting(async (gpu: number) => {
      await devices.get(gpu).wait();
      return 1;
    }),
  };
}
