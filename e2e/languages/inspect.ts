/** Runs in the page. Gives the text that is cut off, broken or sticks out, and all that is shown or spoken. */
export function inspect() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const CODE = 'style, script, noscript, #too-old, pre, code, kbd, textarea, [translate=no]';

  function isCutOff(text) {
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
    // A person's name may end in an ellipsis.
    if (width === 0 || text.parentElement.matches('bdi')) return false;
    let isCut = false;
    for (let box = text.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      // What is only for screen readers has no room, and what scrolls can be reached.
      if (overflowX !== 'visible' && box.clientWidth <= 1) return false;
      if (box !== scope && /auto|scroll/.test(overflowX)) return isCut;
      const edges = box.getBoundingClientRect();
      if (overflowX !== 'visible' || box.matches('button, nav a, html'))
        isCut ||= left < edges.left - 1 || right > edges.right + 1;
      const slack = Math.min(height, 24) / 2;
      if (/hidden|clip/.test(overflowY) || box.matches('button, nav, header'))
        isCut ||= top < edges.top - slack || bottom > edges.bottom + slack;
      if (getComputedStyle(box).position === 'fixed') break;
    }
    return isCut;
  }

  /** The words that are broken over two lines. Chinese and Japanese have no words to keep whole. */
  function brokenWords(text) {
    if (text.parentElement.closest('bdi')) return [];
    return [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{2,}/gu)].flatMap(
      ({ 0: word, index }) => {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const isBroken = new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 8))).size > 1;
        return isBroken && !/\/#\//.test(text.data) ? [word] : [];
      },
    );
  }

  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest(CODE)) texts.push(walker.currentNode);
  const labels = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].flatMap((name) =>
    [...scope.querySelectorAll(`[${name}]:not([translate=no] *)`)].map((element) =>
      element.getAttribute(name),
    ),
  );
  const { scrollWidth, clientWidth } = document.documentElement;
  return {
    cutOff: [
      ...texts.filter(isCutOff).map(({ data }) => data),
      ...(scrollWidth > clientWidth ? ['The page scrolls sideways'] : []),
    ],
    broken: texts.flatMap(brokenWords),
    said: [document.title, ...texts.map(({ data }) => data), ...labels],
  };
}
