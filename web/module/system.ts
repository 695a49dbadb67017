import {
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { EngineOptions, System } from "./types.ts";

function place(root: Directory, path: string, content: string | Uint8Array): void {
  const names = path.split("/").filter((name) => name !== "");
  let folder = root;
  for (const name of names.slice(0, -1)) {
    const known = folder.contents.get(name);
    const inner = known instanceof Directory ? known : new Directory(new Map<string, Inode>());
    folder.contents.set(name, inner);
    folder = inner;
  }
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  folder.contents.set(names.at(-1) ?? path, new File(bytes));
}

/** WASI with an empty input, and with files in memory. */
export function systemInMemory(files: EngineOptions["files"] = {}): System {
  const root = new PreopenDirectory("/", new Map([["tmp", new Directory(new Map())]]));
  for (const [path, content] of Object.entries(files)) {
    place(root.dir, path, content);
  }
  const standardStreams = [0, 1, 2].map(() => new OpenFile(new File([])));
  return new WASI([], [], [...standardStreams, root], { debug: false });
}
