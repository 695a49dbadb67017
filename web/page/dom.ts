/** Making and finding elements. Text only ever enters the page as text nodes. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}

/**
 * Gives a function that asks for `render`. However often it is asked, it rests for twice as long
 * as the last rendering took, so the page has time for its user.
 */
export function paced(render: () => void): () => void {
  let isDue = false;
  let restsUntil = 0;
  const perform = () => {
    isDue = false;
    const start = performance.now();
    render();
    const end = performance.now();
    restsUntil = end + 2 * (end - start);
  };
  return () => {
    if (!isDue) {
      isDue = true;
      setTimeout(() => requestAnimationFrame(perform), restsUntil - performance.now());
    }
  };
}
