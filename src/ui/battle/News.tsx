import { Spoken } from '../controls.js';
import { useEffect, useState, type ReactElement } from 'react';

/** Something to read out. It is read again only if its words or its occasion change. */
export type NewsItem = { words: string; occasion: string };

const keyOf = ({ words, occasion }: NewsItem): string => `${occasion}: ${words}`;
const isInDialog = (target: EventTarget | null): boolean =>
  target instanceof Element && !!target.closest('dialog');

/**
 * Reads out each item when it is added. Items that are added together share one new paragraph: Chromium reports
 * separate paragraphs in any order, and reads an old paragraph again from its start if words are added to it.
 */
export function News({ items }: { items: readonly NewsItem[] }): ReactElement {
  const keys = items.map(keyOf);
  const [{ next, paragraphOf }, setArrivals] = useState({ next: 0, paragraphOf: new Map<string, number>() });
  const placeOf = (key: string): number => paragraphOf.get(key) ?? next;
  const places = keys.map(placeOf);
  if (keys.length !== paragraphOf.size || places.includes(next))
    setArrivals({ next: next + 1, paragraphOf: new Map(keys.map((key) => [key, placeOf(key)])) });

  // When a modal dialog closes, the page behind it counts as new. What was read before it opened must stay quiet.
  const [firstUnheard, setFirstUnheard] = useState(0);
  useEffect(() => {
    function onFocus({ target, relatedTarget }: FocusEvent): void {
      if (isInDialog(target) && !isInDialog(relatedTarget)) setFirstUnheard(next);
    }
    document.addEventListener('focusin', onFocus);
    return () => document.removeEventListener('focusin', onFocus);
  }, [next]);

  // Each paragraph stands where its last item does, so the last item always ends the text.
  const paragraphs = places.filter((place, i) => i === places.lastIndexOf(place));
  return (
    <Spoken as="div" role="status" aria-atomic={false}>
      {paragraphs.map((place) => (
        <p key={place} aria-live={place < firstUnheard ? 'off' : undefined}>
          {items.map(({ words }, i) => places[i] === place && <span key={keys[i]}>{words}</span>)}
        </p>
      ))}
    </Spoken>
  );
}
