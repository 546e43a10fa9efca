/** Runs in the page. Gives whatever is drawn over a board from outside it, with the squares that it covers. */
export function coveredSquares() {
  /** A square's centre and corners, as shares of its width and height. */
  const POINTS = [0.1, 0.9].flatMap((x) => [0.1, 0.9].map((y) => [x, y])).concat([[0.5, 0.5]]);

  function isDrawn(element) {
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const hasFill = backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
    return opacity !== '0' && (hasText || hasFill || element.matches('svg, img, canvas'));
  }

  function coverOf(square) {
    const board = square.closest('[role=grid]').parentElement;
    const { left, top, width, height } = square.getBoundingClientRect();
    for (const [x, y] of POINTS) {
      const stack = document.elementsFromPoint(left + x * width, top + y * height);
      const above = stack.slice(0, Math.max(0, stack.indexOf(square)));
      const cover = above.find((element) => !board.contains(element) && isDrawn(element));
      if (cover) return cover;
    }
  }

  // What lets a finger through can still hide a square.
  const solid = document.head.appendChild(document.createElement('style'));
  solid.textContent = '* { pointer-events: auto !important }';
  const covered = {};
  for (const square of document.querySelectorAll('[role=gridcell]')) {
    square.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    if (!coverOf(square)) continue;
    // A bar that is fixed to the window does not count if the square can be scrolled from under it.
    square.scrollIntoView({ block: 'center', behavior: 'instant' });
    const cover = coverOf(square);
    if (cover) (covered[cover.textContent || cover.outerHTML] ??= []).push(square.ariaLabel.split(',')[0]);
  }
  solid.remove();
  scrollTo(0, 0);
  return covered;
}
