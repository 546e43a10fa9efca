/** Picks what to focus in place of a removed control, given that control's ancestors, nearest first. */
function nextFocus(around: readonly HTMLElement[]): HTMLElement | null {
  return (
    document.querySelector<HTMLElement>('dialog[open]') ??
    document.querySelector<HTMLElement>('[data-focus-home] [role="grid"] [tabindex="0"]') ??
    around.find((element) => element.isConnected && element.closest('main')) ??
    document.querySelector('main')
  );
}

function focusOn(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

/**
 * Catches the focus when its control is removed or disabled, on every screen. It goes to the board marked
 * `data-focus-home`, or else to what is left around the control: never to a button, which a second Enter would press.
 */
export function keepFocus(root: HTMLElement): void {
  let focused: HTMLElement | undefined;
  let around: HTMLElement[] = [];

  root.addEventListener('focusin', (event) => {
    focused = event.target as HTMLElement;
    around = [];
    for (let parent = focused.parentElement; parent; parent = parent.parentElement) around.push(parent);
  });

  new MutationObserver(() => {
    const hasGone = focused && (!focused.isConnected || focused.matches(':disabled'));
    const isUnmoved = document.activeElement === document.body || document.activeElement === focused;
    const next = hasGone && isUnmoved && nextFocus(around);
    if (next) focusOn(next);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
