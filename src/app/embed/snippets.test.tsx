import fc from 'fast-check';
import { frameSnippet, scriptSnippet } from './snippets.js';

const SITE = 'https://example.org/games/index.html?from=mail#/embed';
const parsed = (html) => [...new DOMParser().parseFromString(html, 'text/html').body.children];

test("a snippet points into the site's own folder", () => {
  const embedding = {
    widget: 'puzzle',
    attributes: { daily: '', size: undefined },
    colours: { ink: '#010203' },
  };
  expect(scriptSnippet(embedding, SITE)).toBe(
    '<battleships-puzzle daily style="--battleships-ink: #010203"></battleships-puzzle>\n<script src="https://example.org/games/embed/puzzle.js" async></script>',
  );
  expect(parsed(frameSnippet(embedding, SITE))[0].src).toBe(
    'https://example.org/games/embed/frame.html?widget=puzzle&daily=&ink=010203',
  );
});

test('any text stays text in either snippet', () => {
  const texts = fc.string({
    unit: fc.constantFrom('<', '>', '"', '&', 'amp;', '#', '</script>', 'a b', '\n'),
  });
  fc.assert(
    fc.property(texts, (text) => {
      const embedding = { widget: 'puzzle', attributes: { grade: text }, puzzle: text };
      const [element, ...rest] = parsed(scriptSnippet(embedding, SITE));
      expect([element.textContent.trim(), element.getAttribute('grade'), rest.length]).toEqual([
        text.trim(),
        text,
        1,
      ]);
      expect(new URL(parsed(frameSnippet(embedding, SITE))[0].src).searchParams.get('puzzle')).toBe(
        text.trim(),
      );
    }),
  );
});
