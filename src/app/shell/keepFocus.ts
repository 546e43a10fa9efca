import { focusBoard } from '../../ui/BoardFrame.js';

/** Picks what to focus in place of a removed control, given that control's ancestors, nearest first. */
function nextFocus(around: readonly HTMLElement[], changes: readonly MutationRecord[]): HTMLElement | null {
  const left = around.find((element) => element.isConnected && element.closest('main'));
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
  const firstAdded = added.find((node) => node instanceof Element && left?.contains(node)) as
    Element | undefined;
  const newHeading = firstAdded?.querySelector<HTMLElement>(':scope > h2:first-child');
  return (
    [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ??
    document.querySelector<HTMLElement>('[data-focus-home]') ??
    newHeading ??
    left ??
    document.querySelector('main')
  );
}

function focusOn(element: HTMLElement): void {
  if (element.hasAttribute('data-focus-home')) return focusBoard(element);
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

/**
 * Catches the focus when its control is removed or disabled, on every screen. It goes to the board marked
 * `data-focus-home`, or else to the heading that opens what took its place, or to what is left around it:
 * never to a button, which a second Enter would press.
 */
export function keepFocus(root: HTMLElement): void {
  let focused: HTMLElement | undefined;
  let around: HTMLElement[] = [];

  root.addEventListener('focusin', (event) => {
    focused = event.target as HTMLElement;
    around = [];
    for (let parent = focused.parentElement; parent; parent = parent.parentElement) around.push(parent);
  });

  new MutationObserver((changes) => {
    const hasGone = focused && (!focused.isConnected || focused.matches(':disabled'));
    const isUnmoved = document.activeElement === document.body || document.activeElement === focused;
    const next = hasGone && isUnmoved && nextFocus(around, changes);
    if (next) focusOn(next);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
