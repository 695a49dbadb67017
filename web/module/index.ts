export { loadBinary } from "./binary.ts";
export { Engine } from "./engine.ts";
export { type ErrorKind, SinterError } from "./error.ts";
export type { Color, Drawing, FigureNotice, Mark } from "./figure.ts";
export { Lexer } from "./lexer.ts";
export type { Aggregate, BinaryOperation, Tensor, UnaryOperation } from "./tensor.ts";
export type * from "./types.ts";
