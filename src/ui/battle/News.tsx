import { Spoken } from '../controls.js';
import { onDialogOpen } from '../onDialogOpen.js';
import { useEffect, useState, type ReactElement } from 'react';

/** Something to read out. It is read again only if its words or its occasion change. */
export type NewsItem = { words: string; occasion: string };

const keyOf = ({ words, occasion }: NewsItem): string => `${occasion}: ${words}`;

/** The items that were added together. Once it `isSpent`, it is no longer live. */
type Paragraph = { id: number; keys: readonly string[]; isSpent: boolean };

/** Keeps the items that are still there in their paragraphs, and gives the new ones a paragraph of their own. */
function regroup(paragraphs: readonly Paragraph[], keys: readonly string[]): readonly Paragraph[] {
  const before = paragraphs.flatMap((paragraph) => paragraph.keys);
  const added = keys.filter((key) => !before.includes(key));
  if (added.length === 0 && keys.length === before.length) return paragraphs;
  const kept = paragraphs.map((paragraph) => {
    const left = paragraph.keys.filter((key) => keys.includes(key));
    return left.length < paragraph.keys.length ? { ...paragraph, keys: left, isSpent: true } : paragraph;
  });
  const id = Math.max(0, ...paragraphs.map((paragraph) => paragraph.id)) + 1;
  // Each paragraph stands where its last item does, so the last item always ends the text.
  const placeOf = (paragraph: Paragraph): number => keys.indexOf(paragraph.keys.at(-1)!);
  return [...kept, { id, keys: added, isSpent: false }]
    .filter((paragraph) => paragraph.keys.length > 0)
    .sort((a, b) => placeOf(a) - placeOf(b));
}

/**
 * Reads out each item once, when it is added. Items that are added together share one new paragraph, because Chromium
 * reports separate paragraphs in any order. It also reports a paragraph afresh when words are taken out of it, or when
 * a modal dialog closes over it, so such a paragraph stops being live.
 */
export function News({ items }: { items: readonly NewsItem[] }): ReactElement {
  const wordsOf = new Map(items.map((item) => [keyOf(item), item.words]));
  const [earlier, setParagraphs] = useState<readonly Paragraph[]>([]);
  const paragraphs = regroup(earlier, [...wordsOf.keys()]);
  if (paragraphs !== earlier) setParagraphs(paragraphs);

  useEffect(
    () =>
      onDialogOpen(() => setParagraphs((all) => all.map((paragraph) => ({ ...paragraph, isSpent: true })))),
    [],
  );

  return (
    <Spoken as="div" role="status" aria-atomic={false}>
      {paragraphs.map(({ id, keys, isSpent }) => (
        <p key={id} aria-live={isSpent ? 'off' : undefined}>
          {keys.map((key) => wordsOf.get(key)).join('')}
        </p>
      ))}
    </Spoken>
  );
}
