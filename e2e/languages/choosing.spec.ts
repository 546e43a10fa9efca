import { button, expect, expectAccessible, grid, play, square, startBattle, test } from '../helpers.js';
import { showElsewhere } from '../widgets.js';
import { inspect } from './inspect.js';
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
    await page.getByLabel('Language').focus();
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

test.describe('a change of language', () => {
  async function changeToRussian(page) {
    await button(page, 'Menu').click();
    await page.getByRole('dialog').getByLabel('Language').selectOption('Русский');
    await expect(page.getByRole('dialog', { name: said('ru', 'Menu') })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  const englishOn = async (page) =>
    (await page.evaluate(inspect)).said.filter((text) => /[a-z]{2}/i.test(text));

  test('keeps a volley’s aims', async ({ page }) => {
    await startBattle(page, 'Salvo');
    for (const label of ['A1', 'B2', 'C3', 'D4', 'E5']) await square(grid(page), label).click();
    await changeToRussian(page);
    await button(page, said('ru', 'Fire {count, plural, one {# shot} other {# shots}}')).click();
    await expect(square(grid(page, said('ru', 'Enemy waters')), 'E5')).toHaveAttribute(
      'aria-disabled',
      'true',
    );
  });

  test('keeps a puzzle’s Undo', async ({ page }) => {
    await page.goto('./#/puzzles');
    await button(page, 'Skip').click();
    await button(page, 'Hint').click();
    await button(page, 'Apply').click();
    await changeToRussian(page);
    await expect(button(page, said('ru', 'Undo'))).toBeEnabled();
  });

  test('keeps the options of the Embed builder', async ({ page }) => {
    await page.goto('./#/embed');
    const option = page.getByRole('main').getByRole('combobox').first();
    const chosen = await option.selectOption({ index: 1 });
    await changeToRussian(page);
    await expect(option).toHaveValue(chosen[0]);
  });

  test('leaves no English in a battle', async ({ page }) => {
    await startBattle(page);
    await play(page, undefined, 3);
    await changeToRussian(page);
    expect(await englishOn(page)).toEqual([]);
  });

  test('leaves no English in a refusal', async ({ page }) => {
    await page.goto('./#/adviser');
    await square(grid(page), 'A1').click();
    await button(page, 'Sunk').click();
    await button(page, 'Carrier 5').press('Enter');
    await page.getByRole('alert').waitFor();
    await changeToRussian(page);
    expect(await englishOn(page)).toEqual([]);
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
