/** Paints a figure's display list, which include/sinter/figure.h defines. */

import type { Color, Drawing, Mark } from "../../module/index.ts";

type Canvas = CanvasRenderingContext2D;
type Pair = [x: number, y: number];

function* pairs(points: Float32Array): Generator<Pair> {
  for (let index = 0; index < points.length; index += 2) {
    yield [points[index] as number, points[index + 1] as number];
  }
}

function rectangleOf({ points }: Mark): [x: number, y: number, width: number, height: number] {
  const [left = 0, top = 0, right = 0, bottom = 0] = points;
  return [left, top, right - left, bottom - top];
}

function cssColor([red, green, blue, alpha]: Color): string {
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

function fontOf({ italic, bold, size, serif, monospace }: Mark): string {
  let family = 'Helvetica, Arial, "Liberation Sans", sans-serif';
  if (serif) {
    family = '"Times New Roman", Times, "Liberation Serif", serif';
  } else if (monospace) {
    family = '"Courier New", "Liberation Mono", monospace';
  }
  return `${italic ? "italic" : ""} ${bold ? "bold" : ""} ${size}px ${family}`;
}

function pathThrough(points: Float32Array, closed: boolean): Path2D {
  const path = new Path2D();
  let isStarted = false;
  const endPart = () => {
    if (isStarted && closed) {
      path.closePath();
    }
    isStarted = false;
  };
  for (const [x, y] of pairs(points)) {
    if (Number.isNaN(x)) {
      endPart();
    } else if (isStarted) {
      path.lineTo(x, y);
    } else {
      path.moveTo(x, y);
      isStarted = true;
    }
  }
  endPart();
  return path;
}

function markerPath({ shape, size, closed }: Mark): Path2D {
  if (shape.length > 0) {
    const scaled = shape.map((coordinate) => coordinate * size);
    return pathThrough(scaled, closed);
  }
  const circle = new Path2D();
  circle.arc(0, 0, size / 2, 0, 2 * Math.PI);
  return circle;
}

function fillAndStroke(canvas: Canvas, path: Path2D, { fill, stroke }: Mark): void {
  if (fill[3] > 0) {
    canvas.fill(path, "evenodd");
  }
  if (stroke[3] > 0) {
    canvas.stroke(path);
  }
}

function paintMarkers(canvas: Canvas, mark: Mark): void {
  const path = markerPath(mark);
  for (const [x, y] of pairs(mark.points)) {
    canvas.save();
    canvas.translate(x, y);
    fillAndStroke(canvas, path, mark);
    canvas.restore();
  }
}

function paintText(canvas: Canvas, mark: Mark): void {
  const [x = 0, y = 0] = mark.points;
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate((-mark.angle * Math.PI) / 180);
  canvas.font = fontOf(mark);
  canvas.fillText(mark.text, 0, 0, mark.width);
  canvas.restore();
}

function paintImage(canvas: Canvas, mark: Mark): void {
  if (mark.pixels.length === 0) {
    return;
  }
  const pixels = new ImageData(mark.pixels, mark.columns);
  const source = new OffscreenCanvas(pixels.width, pixels.height);
  source.getContext("2d")?.putImageData(pixels, 0, 0);
  const rectangle = rectangleOf(mark);
  // Cells keep their edges, but an image that shrinks is averaged, so that it does not shimmer.
  canvas.imageSmoothingEnabled = rectangle[2] * canvas.getTransform().a < pixels.width;
  canvas.drawImage(source, ...rectangle);
}

function clip(canvas: Canvas, mark: Mark): void {
  canvas.restore();
  canvas.save();
  if (mark.points.length > 0) {
    canvas.beginPath();
    canvas.rect(...rectangleOf(mark));
    canvas.clip();
  }
}

const painters: Record<Mark["kind"], (canvas: Canvas, mark: Mark) => void> = {
  clip,
  path: (canvas, mark) => fillAndStroke(canvas, pathThrough(mark.points, mark.closed), mark),
  markers: paintMarkers,
  text: paintText,
  image: paintImage,
};

export function paint(canvas: Canvas, { marks }: Drawing): void {
  canvas.lineJoin = "round";
  canvas.save();
  for (const mark of marks) {
    canvas.fillStyle = cssColor(mark.fill);
    canvas.strokeStyle = cssColor(mark.stroke);
    canvas.lineWidth = mark.width;
    canvas.setLineDash(mark.dashes);
    painters[mark.kind](canvas, mark);
  }
  canvas.restore();
}
