// Walks every screen at 320 px, and turns those with a board on their side.
// It does so in a made-up language, whose words are longer than any real one's.
// LANGUAGES=de,ar walks real languages, and leaves a picture of each screen.
import { writeFileSync } from 'node:fs';
import { expect, prepare } from '../helpers.js';
import { test as base } from '../withServers.js';
import { coveredSquares } from './coveredSquares.js';
import { inspect } from './inspect.js';
import { TOURS } from './tours.js';
import { languageOf, saidIn } from './words.js';

/** Latin text that is no English: addresses, a puzzle's text, and the names of browsers, systems and formats. */
const NOT_ENGLISH = /(http:|127\.0)\S+|^rows [^]*|\b(Chrome|Chromium|Linux|Windows|macOS)\b/g;

const UPRIGHT = { width: 320, height: 568 };
const ON_ITS_SIDE = { width: 568, height: 320 };

async function expectSquaresClear(page, name) {
  const hasBoard = await page.evaluate(
    () => !document.querySelector('dialog[open]') && !!document.querySelector('[role=gridcell]'),
  );
  if (!hasBoard) return;
  for (const size of [ON_ITS_SIDE, UPRIGHT]) {
    await page.setViewportSize(size);
    const covered = await page.evaluate(coveredSquares);
    expect.soft(covered, `covered in ${name} at ${size.width}×${size.height}`).toEqual({});
  }
}

const test = base.extend({
  language: ['pseudo', { option: true }],
  /** Opens a route in a small phone of its own, with ways to press what an English message names, and to check a screen. */
  phone: async ({ servers, visitor, language }, use) => {
    const { url } = await servers();
    const { tag, catalogue } = languageOf(language);
    await use(async (route) => {
      const options = { viewport: UPRIGHT, reducedMotion: 'reduce', locale: tag };
      const page = await visitor(`${url}icon.svg`, options);
      await prepare(page.context());
      // The site falls back on the catalogue that it kept, when it cannot fetch one.
      await page.route(/\/language-/, (request) => request.abort());
      await page.evaluate(
        async (kept) => (await caches.open('languages')).put(kept.tag, Response.json(kept)),
        { tag, catalogue },
      );
      const go = (to) => page.goto(new URL(to, `${url}#`).href);
      const find = (role, english) => page.getByRole(role, { name: saidIn(catalogue, english) }).last();
      await go(route);
      return {
        page,
        go,
        find,
        async press(...names) {
          for (const name of names)
            await page
              .getByRole('button', { name: saidIn(catalogue, name) })
              .or(page.getByRole('link', { name: saidIn(catalogue, name) }))
              .or(page.getByRole('radio', { name: saidIn(catalogue, name) }))
              .last()
              .click();
        },
        async look(name, shown = page.getByRole('heading', { level: 1 })) {
          await expect(page).not.toHaveTitle(saidIn(catalogue, 'Loading'));
          await shown.waitFor();
          for (const work of ['Reviewing the shots', 'Rating the layout'])
            await expect(find('progressbar', work)).toHaveCount(0);
          await page.evaluate(() => document.fonts.ready);
          const { cutOff, broken, said } = await page.evaluate(inspect);
          expect.soft(cutOff, `cut off in ${name}`).toEqual([]);
          if (language === 'pseudo')
            expect
              .soft(
                said.filter((text) => /[a-z]{2}/i.test(text.replace(NOT_ENGLISH, ''))),
                `English in ${name}`,
              )
              .toEqual([]);
          // Its words are longer than any language's, so only those that are asked for are held to this.
          else if (process.env.LANGUAGES) expect.soft(broken, `broken in ${name}`).toEqual([]);
          await expectSquaresClear(page, name);
          if (!process.env.LANGUAGES) return;
          await page.screenshot({ path: `test-results/${language}/${name}.png`, fullPage: true });
          writeFileSync(`test-results/${language}/${name}.txt`, await page.locator('body').ariaSnapshot());
        },
      };
    });
  },
});

for (const language of process.env.LANGUAGES?.split(',') ?? ['pseudo']) {
  test.describe(`in ${language}, at 320 px`, () => {
    test.use({ language });
    for (const [name, tour] of Object.entries(TOURS)) test(name, ({ phone }) => tour(phone));
  });
}
