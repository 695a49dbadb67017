/** Runs one script, in an engine of its own. The page ends the worker afterwards, or to stop it. */

import { Engine, type RunResult } from "../module/index.ts";
import type { Request } from "./run/messages.ts";
import { Outbox } from "./run/outbox.ts";
import { messageOf } from "./wording.ts";

async function run(request: Request, outbox: Outbox): Promise<RunResult> {
  const { binary, script, target, pixelRatio } = request;
  const engine = await Engine.open({ binary, device: target.device, precision: target.precision });
  outbox.opened(engine.description);
  return engine.run(script, {
    last: true,
    onOutput: (text, channel) => outbox.print({ channel, text }),
    onFigure: (figure) => outbox.show(figure, pixelRatio),
    onSegment: (segment) => outbox.addSegment(segment),
    onKernel: (kernel) => outbox.addKernel(kernel),
  });
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const outbox = new Outbox();
  try {
    outbox.end({ kind: "finished", result: await run(data, outbox) });
  } catch (failure) {
    outbox.end({ kind: "broken", reason: messageOf(failure) });
  }
});
