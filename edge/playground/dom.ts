/** An element of index.html. */
export const byId = <Element extends HTMLElement = HTMLElement>(id: string): Element =>
  document.getElementById(id) as Element;

/** Strings become text nodes. Nothing in the playground parses markup, so users' text stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), className && { className });
  made.append(...children);
  return made;
}

/** Hands a number to the style sheet, as `--amount`. */
export function withAmount<Element extends HTMLElement>(target: Element, amount: number): Element {
  target.style.setProperty('--amount', amount.toFixed(4));
  return target;
}

/** Shows or hides a control with its label. */
export function showField(control: HTMLElement, isShown: boolean): void {
  (control.parentElement as HTMLElement).hidden = !isShown;
}
