/** A short message that shows for a while at the foot of the page. */

import { find } from "./dom.ts";

let timer = 0;

export function notify(text: string): void {
  const notice = find("#notice");
  const readingMilliseconds = 1500 + 60 * text.length;
  notice.textContent = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => notice.replaceChildren(), readingMilliseconds);
}
