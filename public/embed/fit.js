// Fits the widget to this page's frame, which cannot grow: first the board shrinks, and then the whole widget.
{
  const main = document.querySelector('main');
  const widget = main.firstElementChild;

  /** Heights for the board, in pixels. At the last, ten squares are still 24 px each. */
  const ROOMS = Array.from({ length: 30 }, (_, i) => 560 - i * 10);
  /** Any smaller and the text would be hard to read, so the frame scrolls instead. */
  const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75];

  const overflows = () => main.getBoundingClientRect().height > document.documentElement.clientHeight;

  /** Lays the widget out at this size, and says whether it fits. */
  const tryOut = (scale, room) => {
    main.style.cssText = `width: ${100 / scale}%; scale: ${scale}; --_framed-room: ${room}px`;
    return !overflows();
  };

  /** Each try lays the whole widget out, so it halves the heights that are left. The last is known to fit. */
  const largestRoom = (scale) => {
    let [first, last] = [0, ROOMS.length - 1];
    while (first < last) {
      const middle = Math.floor((first + last) / 2);
      if (tryOut(scale, ROOMS[middle])) last = middle;
      else first = middle + 1;
    }
    return ROOMS[first];
  };

  const fit = () => {
    const scale = SCALES.find((scale) => tryOut(scale, ROOMS.at(-1)));
    if (scale) tryOut(scale, largestRoom(scale));
    else tryOut(1, ROOMS.at(-1));
  };

  let fittedBoard;
  const refit = () => {
    const board = widget.shadowRoot?.querySelector('[role=grid]');
    // A puzzle grows by a hint, and must not move its buttons from under the pointer when it does.
    if (board !== fittedBoard || (widget.localName === 'battleships-game' && overflows())) fit();
    fittedBoard = board;
  };

  if (widget) {
    new ResizeObserver(() => requestAnimationFrame(refit)).observe(widget);
    addEventListener('resize', fit);
  }
}
