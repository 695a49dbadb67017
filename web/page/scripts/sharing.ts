/** The buttons that copy the script, or a link to it. */

import { find } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { notify } from "../notice.ts";
import { fragmentOf } from "./link.ts";

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false; // Forbidden, or a page without HTTPS, which has no clipboard.
  }
}

export function connectSharing(editor: Editor): void {
  find("#copy-script").addEventListener("click", async () => {
    const copied = await copy(editor.text);
    notify(copied ? "The script is copied." : "The browser refused. Select the script to copy it.");
  });
  find("#copy-link").addEventListener("click", async () => {
    const link = new URL(await fragmentOf(editor.text), location.href).href;
    if (await copy(link)) {
      notify("The link is copied. It holds the whole script.");
    } else {
      prompt("Copy this link:", link);
    }
  });
}
