/** Colours the script with Sinter's own lexer. */

import type { Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from "@codemirror/view";
import type { Lexer, Token } from "../../module/index.ts";

function decorate(tokens: Token[], { viewport }: EditorView): DecorationSet {
  const marks = tokens
    .filter(({ from, to }) => from < to && from <= viewport.to && to >= viewport.from)
    .map(({ kind, from, to }) => Decoration.mark({ class: `token-${kind}` }).range(from, to));
  return Decoration.set(marks);
}

export function highlighting(lexer: Lexer): Extension {
  return ViewPlugin.define(
    (view) => {
      let tokens = lexer.tokens(view.state.doc.toString());
      return {
        decorations: decorate(tokens, view),
        update({ docChanged, viewportChanged, state }) {
          if (docChanged) {
            tokens = lexer.tokens(state.doc.toString());
          }
          if (docChanged || viewportChanged) {
            this.decorations = decorate(tokens, view);
          }
        },
      };
    },
    { decorations: (plugin) => plugin.decorations },
  );
}
