const isInDialog = (target: EventTarget | null): boolean =>
  target instanceof Element && !!target.closest('dialog');

/** Calls the listener whenever the focus goes from the page into a dialog. Returns the function that stops it. */
export function onDialogOpen(listener: () => void): () => void {
  function onFocus({ target, relatedTarget }: FocusEvent): void {
    if (isInDialog(target) && !isInDialog(relatedTarget)) listener();
  }
  document.addEventListener('focusin', onFocus);
  return () => document.removeEventListener('focusin', onFocus);
}
