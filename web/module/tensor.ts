/** The tensors of include/sinter/tensor.h, which says what each operation means. */

import type { Context } from "./context.ts";
import { SinterError } from "./error.ts";
import type { Argument } from "./instance.ts";
import { arrayClasses, type Memory, numberOf, primitives } from "./memory.ts";
import type { Elements, Layout, Order, Primitive } from "./types.ts";

// Each list is in the order of its enumeration.
// biome-ignore format: a line for each name would be too long
const unaries = [
  "abs", "neg", "inc", "dec", "square", "ceil", "floor", "round", "linear", "relu", "relu6", "sqrt",
  "rsqrt", "exp", "log", "sin", "cos", "tan", "sinh", "cosh", "tanh", "leakyrelu", "elu", "selu",
  "sigmoid",
] as const;
const binaries = ["add", "sub", "mul", "div", "mod", "min", "max", "prelu"] as const;
const aggregates = ["sum", "product", "mean", "min", "max", "argmin", "argmax"] as const;
const allDimensions = -1;

export type UnaryOperation = (typeof unaries)[number];
export type BinaryOperation = (typeof binaries)[number];
export type Aggregate = (typeof aggregates)[number];

/** Elements of another type would be read as nonsense. */
export function checkElements(type: Primitive, elements: Elements): Elements {
  const wanted = arrayClasses[type];
  if (!(elements instanceof wanted)) {
    throw new SinterError(`The elements of an ${type} tensor must be in a ${wanted.name}.`);
  }
  return elements;
}

/** A value in an engine. Its memory is held until `free`, or until the engine closes. */
export class Tensor implements Layout {
  readonly type: Primitive;
  readonly shape: readonly number[];
  readonly order: Order;
  readonly #context: Context;
  #address: number;

  /** @internal */
  constructor(context: Context, address: number) {
    const { instance } = context;
    const layout = instance.memory.layout(instance.call("sn_tensor_layout", address));
    ({ type: this.type, shape: this.shape, order: this.order } = layout);
    this.#context = context;
    this.#address = address;
  }

  /** @internal */
  addressIn(context: Context): number {
    if (context !== this.#context) {
      throw new SinterError("The tensor belongs to another engine.");
    }
    if (!this.#address) {
      throw new SinterError("The tensor has been freed.");
    }
    return this.#address;
  }

  /** A copy of all elements in the tensor's order, or of `count` of them from `offset` on. */
  read(offset = 0, count = this.shape.reduce((a, b) => a * b, 1) - offset): Promise<Elements> {
    return this.#context.inTurn(async (memory) => {
      const size = this.#context.instance.call("sn_primitive_size", primitives.indexOf(this.type));
      const bytes = Math.max(count, 0) * size;
      const copy = memory.reserve(bytes);
      await this.#context.do("sn_tensor_get_slice", this.#own, BigInt(offset), copy, bytes);
      return new arrayClasses[this.type](memory.bytes(copy, bytes).slice().buffer);
    });
  }

  /** Replaces all elements, or those from `offset` on. */
  write(elements: Elements, offset?: number): Promise<void> {
    const name = offset === undefined ? "set" : "set_slice";
    return this.#do(name, (memory) => [
      ...(offset === undefined ? [] : [BigInt(offset)]),
      memory.lend(checkElements(this.type, elements)),
      elements.byteLength,
    ]);
  }

  /** `element` holds one. */
  fill(element: Elements): Promise<void> {
    return this.#do("fill", (memory) => [
      memory.lend(checkElements(this.type, element)),
      element.byteLength,
    ]);
  }

  fillUniform(seed: number | bigint): Promise<void> {
    return this.#do("fill_uniform", () => [BigInt(seed)]);
  }

  fillNormal(seed: number | bigint): Promise<void> {
    return this.#do("fill_normal", () => [BigInt(seed)]);
  }

  fillPerlin(spacing: number, seed: number | bigint): Promise<void> {
    return this.#do("fill_perlin", () => [spacing, BigInt(seed)]);
  }

  setBlock(start: readonly number[], block: Tensor): Promise<void> {
    return this.#do("set_block", (memory) => [this.#list(memory, start), this.#of(block)]);
  }

  keepOnGpu(keep = true): Promise<void> {
    return this.#do("keep_on_gpu", () => [keep]);
  }

  /** Computes it where it is. */
  wait(): Promise<void> {
    return this.#do("wait", () => []);
  }

  unary(operation: UnaryOperation): Promise<Tensor> {
    return this.#make("unary", () => [numberOf(operation, unaries), this.#own]);
  }

  binary(operation: BinaryOperation, other: Tensor): Promise<Tensor> {
    return this.#make("binary", () => [numberOf(operation, binaries), this.#own, this.#of(other)]);
  }

  scale(factor: Tensor): Promise<Tensor> {
    return this.#make("scale", () => [this.#own, this.#of(factor)]);
  }

  /** Without a dimension, over all of them. */
  reduce(operation: Aggregate, dimension = allDimensions): Promise<Tensor> {
    return this.#make("reduce", () => [numberOf(operation, aggregates), this.#own, dimension]);
  }

  dot(other: Tensor): Promise<Tensor> {
    return this.#make("dot", () => [this.#own, this.#of(other)]);
  }

  matmul(other: Tensor): Promise<Tensor> {
    return this.#make("matmul", () => [this.#own, this.#of(other)]);
  }

  copy(): Promise<Tensor> {
    return this.#make("copy", () => [this.#own]);
  }

  convert(type: Primitive): Promise<Tensor> {
    return this.#make("convert", () => [this.#own, numberOf(type, primitives)]);
  }

  reshape(shape: readonly number[]): Promise<Tensor> {
    return this.#make("reshape", (memory) => [this.#own, shape.length, memory.lendIntegers(shape)]);
  }

  transpose(): Promise<Tensor> {
    return this.#make("transpose", () => [this.#own]);
  }

  repeat(length: number): Promise<Tensor> {
    return this.#make("repeat", () => [this.#own, BigInt(length)]);
  }

  pad(before: readonly number[], after: readonly number[]): Promise<Tensor> {
    return this.#makeFromLists("pad", [before, after]);
  }

  block(start: readonly number[], shape: readonly number[]): Promise<Tensor> {
    return this.#makeFromLists("block", [start, shape]);
  }

  async free(): Promise<void> {
    if (!this.#context.hasEnded) {
      await this.#context.inTurn(async () => {
        await this.#context.call("sn_tensor_free", this.#address);
        this.#address = 0;
      });
    }
  }

  get #own(): number {
    return this.#of(this);
  }

  #of(tensor: Tensor): number {
    return tensor.addressIn(this.#context);
  }

  #list(memory: Memory, numbers: readonly number[]): number {
    if (numbers.length !== this.shape.length) {
      throw new SinterError(`Give ${this.shape.length} numbers: one for each dimension.`);
    }
    return memory.lendIntegers(numbers);
  }

  #do(name: string, others: (memory: Memory) => Argument[]): Promise<void> {
    const context = this.#context;
    return context.inTurn((memory) =>
      context.do(`sn_tensor_${name}`, this.#own, ...others(memory)),
    );
  }

  #make(name: string, values: (memory: Memory) => Argument[]): Promise<Tensor> {
    const context = this.#context;
    return context.inTurn(async (memory) => {
      return new Tensor(context, await context.make(`sn_tensor_${name}`, ...values(memory)));
    });
  }

  #makeFromLists(name: string, lists: (readonly number[])[]): Promise<Tensor> {
    return this.#make(name, (memory) => [this.#own, ...lists.map((it) => this.#list(memory, it))]);
  }
}
