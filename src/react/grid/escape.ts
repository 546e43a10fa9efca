/** Keeps an Escape that has put a ship back from also closing a dialog round the board. */
export function keepFromDialogs(event: KeyboardEvent): void {
  event.preventDefault(); // a `dialog` element
  event.stopPropagation(); // one made by script
}
