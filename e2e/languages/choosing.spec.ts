import { button, expect, expectAccessible, grid, test } from '../helpers.js';
import { showElsewhere } from '../widgets.js';
import { languageOf, saidIn } from './words.js';

const said = (tag, english) => saidIn(languageOf(tag).catalogue, english);

function watchCatalogues(context) {
  const fetched = new Set();
  context.on('request', (request) => {
    const [, name] = /(language-\w+|languages\/[\w-]+|cyrillic)/.exec(request.url()) ?? [];
    if (name) fetched.add(name);
  });
  return () => [...fetched];
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('English fetches no language. One that is chosen keeps the battle, and works offline', async ({
    page,
    context,
  }) => {
    const fetched = watchCatalogues(context);
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await button(page, 'Start').click();
    await grid(page).getByRole('gridcell').first().click();
    expect(fetched()).toEqual([]);

    await button(page, 'Menu').click();
    await page.getByLabel('Language').selectOption('Deutsch');
    await expect(page.getByLabel(said('de', 'Language'))).toBeFocused();
    expect(fetched()).toEqual(['language-de']);

    await context.setOffline(true);
    await context.route(/language-/, (request) => request.abort());
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    const fired = grid(page, said('de', 'Enemy waters')).getByRole('gridcell').first();
    await expect(fired).toHaveAttribute('aria-disabled', 'true');

    await button(page, said('de', 'Menu')).click();
    await page.getByLabel(said('de', 'Language')).selectOption('Français');
    await expect(page.getByRole('alert')).toHaveText(
      said('de', 'That language could not be fetched. Try again when you are online.'),
    );
    await page.getByLabel(said('de', 'Language')).selectOption('English');
    await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  });
});

test.describe('in an Arabic browser', () => {
  test.use({ locale: 'ar-EG' });

  test('the first visit shows no English, and runs right to left round a board that does not', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.shown = '';
      new MutationObserver(
        () => (window.shown += document.getElementById('root')?.textContent ?? ''),
      ).observe(document, { childList: true, subtree: true });
    });
    await page.goto('./');
    await button(page, said('ar', 'Start')).click();
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    const cells = grid(page, said('ar', 'Enemy waters')).getByRole('gridcell');
    expect((await cells.first().boundingBox()).x).toBeLessThan((await cells.last().boundingBox()).x);
    expect(await page.evaluate('shown')).not.toMatch(/[a-z]{2} [a-z]{2}/);
    await expectAccessible(page);
  });
});

test('a widget on another site follows its page’s language, and fetches only that', async ({
  page,
  context,
  baseURL,
}) => {
  const fetched = watchCatalogues(context);
  await showElsewhere(
    page,
    `<script>document.documentElement.lang = 'pt'</script>
    <battleships-game></battleships-game><script src="${baseURL}embed/game.js"></script>
    <battleships-puzzle></battleships-puzzle><script src="${baseURL}embed/puzzle.js"></script>`,
  );
  await expect(button(page, said('pt-BR', 'Hint'))).toBeVisible();
  await button(page, said('pt-BR', 'Start')).click();
  expect(fetched()).toEqual(['languages/pt-BR']);

  await page.evaluate(() => (document.documentElement.lang = 'ja-JP'));
  await expect(grid(page, said('ja', 'Enemy waters'))).toBeVisible();
});
