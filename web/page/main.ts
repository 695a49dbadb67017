/** Puts the page together. */

import { Lexer, loadBinary } from "../module/index.ts";
import { Controls } from "./controls.ts";
import { find } from "./dom.ts";
import { Editor } from "./editor/editor.ts";
import { notify } from "./notice.ts";
import { GPU, gpuObstacle } from "./run/targets.ts";
import { Picker } from "./scripts/picker.ts";
import { connectSharing } from "./scripts/sharing.ts";
import { messageOf } from "./wording.ts";

const editor = new Editor(find("#editor"));
let loading: Promise<WebAssembly.Module> | undefined;

async function download(): Promise<WebAssembly.Module> {
  const binary = await loadBinary();
  editor.colourWith(await Lexer.open(binary));
  return binary;
}

/** The engine is compiled once for all runs. After a failure, the next run tries again. */
function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= download().catch((failure) => {
    loading = undefined;
    throw failure;
  });
  return loading;
}

const controls = new Controls(editor, loadEngine);
connectSharing(editor);
loadEngine().catch((failure) => notify(`The engine did not load: ${messageOf(failure)}`));
await new Picker(editor).start();

const obstacle = await gpuObstacle();
if (obstacle) {
  controls.disable(GPU, obstacle);
}
