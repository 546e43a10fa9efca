// A browser's own translation swaps each text node for `<font>` elements. React still holds the text node, so it
// would throw when it removed that, and its changes to it would not be seen. So an element's own text is put back
// just before React changes its children, or just after it changes that text. The browser then translates it again.

const CHANGES = ['insertBefore', 'removeChild', 'appendChild'] as const;

const swapsIn = new WeakMap<Node, MutationRecord[]>();

function putBack(parent: Node): void {
  for (const method of CHANGES) delete (parent as Partial<Node>)[method];
  const swaps = swapsIn.get(parent) ?? [];
  swapsIn.delete(parent);
  // React may have replaced all of it with one new text meanwhile.
  if (![...parent.childNodes].some(isFont)) return;
  for (const { addedNodes, removedNodes, nextSibling } of swaps.reverse()) {
    for (const node of addedNodes) (node as ChildNode).remove();
    for (const node of removedNodes)
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
  }
}

function isFont({ nodeName }: Node): boolean {
  return nodeName === 'FONT';
}

function noteSwap(swap: MutationRecord): void {
  const parent = swap.target;
  swapsIn.set(parent, [...(swapsIn.get(parent) ?? []), swap]);
  for (const method of CHANGES)
    Object.assign(parent, {
      [method]: (node: Node, before: Node | null) => (putBack(parent), parent[method](node, before)),
    });
  const edits = new MutationObserver(() => putBack(parent));
  for (const text of swap.removedNodes) edits.observe(text, { characterData: true });
}

/** Lets the page go on working while the browser translates it. */
export function surviveTranslation(root: Element): void {
  new MutationObserver((records) => {
    const translated = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map(({ target }) => target),
    );
    for (const record of records) if (translated.has(record.target)) noteSwap(record);
  }).observe(root, { childList: true, subtree: true });
}
