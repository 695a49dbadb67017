/**
 * Chooses the script in the editor. A script is an example, the user's own, or that of a link,
 * whose name is its fragment. Each has an original, and a draft while it differs from that.
 */

import { element, find } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { notify } from "../notice.ts";
import * as drafts from "./drafts.ts";
import { examples, titleOf } from "./examples.ts";
import { FRAGMENT_PREFIX, scriptIn } from "./link.ts";

const OWN = "own";

function isLink(name: string): boolean {
  return name.startsWith(FRAGMENT_PREFIX);
}

async function originalOf(name: string): Promise<string | undefined> {
  if (isLink(name)) {
    return scriptIn(name).catch(() => undefined);
  }
  return name === OWN ? "" : examples.get(name);
}

export class Picker {
  readonly #select = find<HTMLSelectElement>("#picker");
  readonly #reset = find("#reset");
  readonly #editor: Editor;
  #name = OWN;
  #original = "";

  constructor(editor: Editor) {
    this.#editor = editor;
    editor.onEdit = () => this.#keepDraft();
    this.#select.addEventListener("change", () => this.#open(this.#select.value));
    this.#reset.addEventListener("click", () => {
      editor.replace(this.#original);
      editor.focus();
      notify("The script is reset. Undo brings your changes back.");
    });
    addEventListener("hashchange", () => this.#openLink());
    drafts.watchDrafts((name) => (name === this.#name ? this.#open(name) : this.#list()));
  }

  async start(): Promise<void> {
    const [firstExample = OWN] = examples.keys();
    if (!(await this.#openLink()) && !(await this.#open(drafts.readChoice() ?? firstExample))) {
      await this.#open(firstExample);
    }
  }

  async #openLink(): Promise<boolean> {
    if (!isLink(location.hash)) {
      return false;
    }
    const opened = await this.#open(location.hash);
    if (opened) {
      notify("This script came in a link. It runs only when you choose to.");
    } else {
      notify("The script in this link is damaged. The link may have been cut short.");
    }
    return opened;
  }

  async #open(name: string): Promise<boolean> {
    const original = await originalOf(name);
    if (original === undefined) {
      return false;
    }
    this.#name = name;
    this.#original = original;
    this.#editor.open(drafts.readDraft(name) ?? original);
    drafts.writeChoice(name);
    // Without the fragment, the address never stands for a script that has since changed.
    history.replaceState(null, "", location.pathname + location.search);
    this.#list();
    return true;
  }

  #keepDraft(): void {
    if (this.#editor.text === this.#original) {
      drafts.removeDraft(this.#name);
    } else {
      drafts.writeDraft(this.#name, this.#editor.text);
    }
    drafts.writeChoice(this.#name);
    this.#list();
  }

  #list(): void {
    const edited = drafts.draftNames();
    const option = (name: string, title: string) =>
      element("option", { value: name }, edited.includes(name) ? `${title} (edited)` : title);
    const links = [...new Set([...edited, this.#name])].filter(isLink).sort();
    this.#select.replaceChildren(
      element(
        "optgroup",
        { label: "Examples" },
        ...Array.from(examples, ([name, script]) => option(name, titleOf(script))),
      ),
      element(
        "optgroup",
        { label: "Yours" },
        element("option", { value: OWN }, "Your own script"),
        ...links.map((name) =>
          option(name, `Link: ${titleOf(drafts.readDraft(name) ?? this.#original)}`),
        ),
      ),
    );
    this.#select.value = this.#name;
    this.#reset.hidden = this.#name === OWN || !edited.includes(this.#name);
  }
}
