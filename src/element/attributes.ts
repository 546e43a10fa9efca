/** An attribute's text. An empty one counts as missing. */
export function attribute(element: HTMLElement, name: string): string | undefined {
  return element.getAttribute(name)?.trim() || undefined;
}

/** Whether a boolean attribute is on. Some frameworks write a false one as the text "false", which counts as off. */
export function isAttributeOn(element: HTMLElement, name: string): boolean {
  return ![null, 'false'].includes(element.getAttribute(name));
}
