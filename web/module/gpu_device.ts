/** A WebGPU device, as the back end uses it. Once it is lost or has refused a command, it throws. */

export interface Region {
  buffer: GPUBuffer;
  offset: number;
  size: number;
}

export interface Shader {
  pipeline: GPUComputePipeline;
  layout: GPUBindGroupLayout;
  bindingCount: number;
}

const wantedLimits = [
  "maxBufferSize",
  "maxStorageBufferBindingSize",
  "maxStorageBuffersPerShaderStage",
  "maxComputeWorkgroupsPerDimension",
  "maxComputeWorkgroupStorageSize",
] as const;
const errorFilters = ["validation", "out-of-memory", "internal"] as const;
const leastStagingBytes = 64 << 10;

export class GpuDevice {
  readonly name: string;
  readonly isSoftware: boolean;
  readonly #device: GPUDevice;
  #encoder?: GPUCommandEncoder;
  #pass?: GPUComputePassEncoder;
  #staging?: GPUBuffer;
  #failure?: Error;

  private constructor(device: GPUDevice, info: GPUAdapterInfo) {
    this.#device = device;
    this.name = info.description || `${info.vendor} ${info.architecture}`.trim() || "a GPU";
    this.isSoftware = info.isFallbackAdapter || info.architecture === "swiftshader";
    device.lost.then(({ message }) => {
      this.#failure = new Error(`The WebGPU device was lost: ${message}`);
    });
    this.#watchErrors();
  }

  static async open(): Promise<GpuDevice> {
    const gpu = globalThis.navigator?.gpu;
    const adapter = await gpu?.requestAdapter({ powerPreference: "high-performance" });
    if (!adapter) {
      throw new Error(gpu ? "WebGPU has found no GPU here." : "This browser has no WebGPU.");
    }
    const limits = wantedLimits.map((name) => [name, adapter.limits[name]]);
    const device = await adapter.requestDevice({ requiredLimits: Object.fromEntries(limits) });
    return new GpuDevice(device, adapter.info);
  }

  get limits(): GPUSupportedLimits {
    return this.#device.limits;
  }

  close(): void {
    this.#device.destroy();
  }

  /** Gives nothing if there is no room. */
  async allocate(size: number): Promise<GPUBuffer | undefined> {
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const usage = STORAGE | UNIFORM | COPY_SRC | COPY_DST;
    this.#device.pushErrorScope("out-of-memory");
    const buffer = this.#device.createBuffer({ size, usage });
    const shortage = await this.#outcome(this.#device.popErrorScope());
    return shortage ? undefined : buffer;
  }

  /** `writes` tells of each storage buffer whether the shader writes it. */
  async compile(code: string, writes: boolean[]): Promise<Shader> {
    const device = this.#device;
    const storage = writes.map((written) => (written ? "storage" : "read-only-storage"));
    const types = ["uniform", ...storage] as GPUBufferBindingType[];
    const entries = types.map((type, binding) => ({
      binding,
      visibility: GPUShaderStage.COMPUTE,
      buffer: { type },
    }));
    const layout = device.createBindGroupLayout({ entries });
    device.pushErrorScope("validation");
    const module = device.createShaderModule({ code });
    const mistake = await this.#outcome(device.popErrorScope());
    if (mistake) {
      throw new Error(`WebGPU failed: ${mistake.message}`);
    }
    const pipeline = device.createComputePipelineAsync({
      layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: { module },
    });
    return { pipeline: await this.#outcome(pipeline), layout, bindingCount: entries.length };
  }

  dispatch({ pipeline, layout }: Shader, regions: Region[], groups: [number, number, number]) {
    const entries = regions.map((resource, binding) => ({ binding, resource }));
    this.#pass ??= this.#commands().beginComputePass();
    this.#pass.setPipeline(pipeline);
    this.#pass.setBindGroup(0, this.#device.createBindGroup({ layout, entries }));
    this.#pass.dispatchWorkgroups(...groups);
  }

  copy(to: Region, from: Region): void {
    this.#commands().copyBufferToBuffer(from.buffer, from.offset, to.buffer, to.offset, to.size);
  }

  clear({ buffer, offset, size }: Region): void {
    this.#commands().clearBuffer(buffer, offset, size);
  }

  submit(): void {
    this.#device.queue.submit([this.#commands().finish()]);
    this.#encoder = undefined;
    this.#check();
  }

  write({ buffer, offset }: Region, bytes: Uint8Array<ArrayBuffer>): void {
    this.#device.queue.writeBuffer(buffer, offset, bytes);
  }

  /** The bytes last only during the call of `take`. */
  async read(from: Region, take: (bytes: Uint8Array) => void): Promise<void> {
    const skipped = from.offset % 4;
    const size = 4 * Math.ceil((skipped + from.size) / 4);
    const staging = this.#stagingFor(size);
    this.copy({ buffer: staging, offset: 0, size }, { ...from, offset: from.offset - skipped });
    this.submit();
    await this.#checked(staging.mapAsync(GPUMapMode.READ, 0, size));
    take(new Uint8Array(staging.getMappedRange(0, size), skipped, from.size));
    staging.unmap();
  }

  wait(): Promise<void> {
    return this.#checked(this.#device.queue.onSubmittedWorkDone());
  }

  /** The encoder, outside any pass. */
  #commands(): GPUCommandEncoder {
    this.#pass?.end();
    this.#pass = undefined;
    this.#encoder ??= this.#device.createCommandEncoder();
    return this.#encoder;
  }

  #stagingFor(bytes: number): GPUBuffer {
    if (!this.#staging || this.#staging.size < bytes) {
      this.#staging?.destroy();
      this.#staging = this.#device.createBuffer({
        size: Math.max(bytes, leastStagingBytes),
        usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
      });
    }
    return this.#staging;
  }

  #watchErrors(): void {
    for (const filter of errorFilters) {
      this.#device.pushErrorScope(filter);
    }
  }

  #check(): void {
    if (this.#failure) {
      throw this.#failure;
    }
  }

  /** A loss rejects what is under way, and is told only a moment later. */
  async #outcome<T>(work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (reason) {
      await new Promise((resolve) => setTimeout(resolve));
      throw reason;
    } finally {
      this.#check();
    }
  }

  /** WebGPU skips a command that it refuses, so no result counts until it has said that none was. */
  async #checked(work: Promise<unknown>): Promise<void> {
    const errors = Promise.all(errorFilters.map(() => this.#device.popErrorScope()));
    this.#watchErrors();
    const [found] = await this.#outcome(Promise.all([errors, work]));
    const error = found.find(Boolean);
    if (error) {
      this.#failure = new Error(`WebGPU failed: ${error.message}`);
    }
    this.#check();
  }
}
