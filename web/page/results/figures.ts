/** A run's figures, each on a canvas with a pixel for each of the screen's. */

import { element } from "../dom.ts";
import type { Picture } from "../run/messages.ts";
import { paint } from "./paint.ts";

class FigureView {
  readonly canvas = element("canvas", { role: "img" });
  readonly #resizing = new ResizeObserver(() => this.#paint());
  #picture?: Picture;

  constructor() {
    this.#resizing.observe(this.canvas);
  }

  show(picture: Picture): void {
    if (picture === this.#picture || !picture.drawing) {
      return;
    }
    this.#picture = picture;
    const { width, height } = picture.drawing;
    this.canvas.ariaLabel = `Figure ${picture.number}`;
    this.canvas.style.width = `${width}px`;
    this.canvas.style.aspectRatio = `${width} / ${height}`;
    this.#paint();
  }

  remove(): void {
    this.#resizing.disconnect();
    this.canvas.remove();
  }

  #paint(): void {
    const drawing = this.#picture?.drawing;
    const context = this.canvas.getContext("2d");
    if (!drawing || !context) {
      return;
    }
    const scale = (this.canvas.clientWidth * devicePixelRatio) / drawing.width;
    this.canvas.width = Math.round(drawing.width * scale);
    this.canvas.height = Math.round(drawing.height * scale);
    context.scale(scale, scale);
    paint(context, drawing);
  }
}

export class Figures {
  readonly #box: HTMLElement;
  readonly #views = new Map<number, FigureView>();

  constructor(box: HTMLElement) {
    this.#box = box;
  }

  show(pictures: ReadonlyMap<number, Picture>): void {
    for (const [serial, view] of this.#views) {
      if (!pictures.has(serial)) {
        view.remove();
        this.#views.delete(serial);
      }
    }
    for (const [serial, picture] of pictures) {
      (this.#views.get(serial) ?? this.#add(serial)).show(picture);
    }
  }

  #add(serial: number): FigureView {
    const view = new FigureView();
    this.#views.set(serial, view);
    this.#box.append(view.canvas);
    return view;
  }
}
