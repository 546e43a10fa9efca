import fc from 'fast-check';
import { list, phrase } from '../domain/support/phrase.js';
import { ENGLISH, Language } from './Language.js';

const SHOTS = '{count, plural, =0 {No shots} one {# shot} other {# shots}}';
const shots = (count) => phrase(SHOTS, { count });
const RUSSIAN = new Language('ru', {
  [SHOTS]: '{count, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}',
  'Sunk // a ship': 'Убит',
  Empty: '',
});

it('counts as each language does', () => {
  expect([0, 1, 1500].map((count) => ENGLISH.say(shots(count)))).toEqual([
    'No shots',
    '1 shot',
    '1,500 shots',
  ]);
  expect([21, 22, 25, 1.5].map((count) => RUSSIAN.say(shots(count)))).toEqual([
    '21 выстрел',
    '22 выстрела',
    '25 выстрелов',
    '1,5 выстрела',
  ]);
});

it('says in English what a catalogue lacks, and never a note to translators', () => {
  expect(RUSSIAN.say(phrase('Sunk // a ship'))).toBe('Убит');
  expect(RUSSIAN.say(phrase('Sunk // a fleet'))).toBe('Sunk');
  expect(RUSSIAN.say(phrase('Empty'))).toBe('Empty');
  expect(RUSSIAN.say(phrase('constructor'))).toBe('constructor');
});

it('chooses a case, and writes ordinals, shares and decimals', () => {
  const said = phrase(
    '{won, select, true {Won} other {Lost}}, {place, selectordinal, two {#nd} other {#th}}, {share, number, percent}, {mean, number, ::.0}, line {line}',
    { won: true, place: 22, share: 0.256, mean: 44, line: 1200 },
  );
  expect(ENGLISH.say(said)).toBe('Won, 22nd, 26%, 44.0, line 1200');
});

it('joins lists, and says the phrases in them', () => {
  const items = ['A1', false, shots(2), undefined, 0];
  expect(['and', 'or', 'commas', 'sentences'].map((joined) => ENGLISH.say(list(joined, items)))).toEqual([
    'A1, 2 shots and 0',
    'A1, 2 shots or 0',
    'A1, 2 shots, 0',
    'A1 2 shots 0',
  ]);
  expect(RUSSIAN.say(phrase('{all}.', { all: list('and', items) }))).toBe('A1, 2 выстрела и 0.');
  expect(new Language('es').say(list('commas', ['A1', 'B2']))).toBe('A1, B2');
  expect(new Language('ar', { ';  // between items': '؛ ' }).say(list('semicolons', [1, 2]))).toBe('1؛ 2');
  expect(new Language('ja').say(list('sentences', ['命中。', '撃沈。']))).toBe('命中。撃沈。');
});

it('keeps a value as text, whatever is in it', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."{}#<>/b' a") }), (name) => {
      expect(ENGLISH.say(phrase('{name} wins.', { name }))).toBe(`${name} wins.`);
    }),
  );
});

it('isolates a name that may run the other way', () => {
  const wins = (name) => phrase('{name} wins.', { name });
  expect(ENGLISH.say(wins('سارة'))).toBe('\u2068سارة\u2069 wins.');
  expect(new Language('ar', { '{name} wins.': 'فاز {name}.' }).say(wins('Ann 2'))).toBe(
    'فاز \u2068Ann 2\u2069.',
  );
});

it('chooses a case by a word that is also isolated, and isolates inside a tag', () => {
  const arabic = new Language('ar');
  const reason = '{side, select, left {Port} other {Other}} <b>{side}</b>';
  expect(arabic.parts({ reason, values: { side: 'left', b: (inside) => ({ inside }) } })).toEqual([
    'Port ',
    { inside: ['\u2068left\u2069'] },
  ]);
});

it('leaves a gap empty when its value is missing', () => {
  expect(ENGLISH.say(phrase('{name} wins.'))).toBe(' wins.');
});

it('keeps a message that is all gaps right to left inside another', () => {
  const arabic = new Language('ar', {
    '{grade}, {size}': '{grade}، {size}',
    'Today: {kind}': 'اليوم: {kind}',
  });
  const kind = arabic.say(phrase('{grade}, {size}', { grade: 'سهل', size: '8×8' }));
  expect(arabic.say(phrase('Today: {kind}', { kind }))).toBe(`اليوم: \u2067${kind}\u2069`);
});

it('hands the inside of a tag to the function of its name', () => {
  const values = { b: (inside) => ({ bold: inside }), name: 'Ann' };
  expect(ENGLISH.parts({ reason: 'Ask <b>{name}</b>.', values })).toEqual(['Ask ', { bold: ['Ann'] }, '.']);
});
