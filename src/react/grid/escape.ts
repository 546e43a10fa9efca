/** Keeps an Escape that has put a ship back from also closing a dialog round the board. */
export function keepFromDialogs(event: KeyboardEvent): void {
  event.preventDefault(); // This keeps a `dialog` element open.
  event.stopPropagation(); // This keeps a scripted dialog open.
}
