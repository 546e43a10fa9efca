import fc from 'fast-check';
import { colourOf, contrastOf, mix, readableColours } from './readableColours.js';

test("contrast is WCAG's", () => {
  expect(contrastOf('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrastOf('#ffffff', '#767676')).toBeCloseTo(4.54);
});

test('colours that can be read are left as they are', () => {
  for (const colours of [{}, { water: '#ddeeff' }]) expect(readableColours(colours)).toEqual(colours);
});

test('whatever is picked, the panel keeps its colour and all text can be read', () => {
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const picked = { paper: colour, water: colour, hull: colour, ink: colour, hit: colour };
  fc.assert(
    fc.property(fc.record(picked, { requiredKeys: [] }), (chosen) => {
      const colours = readableColours(chosen);
      const of = (name) => colourOf(colours, name);
      expect(colours.paper).toBe(chosen.paper);
      for (const text of ['ink', 'miss', 'hit'])
        expect(contrastOf(of(text), of('paper'))).toBeGreaterThanOrEqual(4.5);
      for (const ground of [of('water'), mix(of('hull'), of('water'), 55)])
        expect(contrastOf(of('ink'), ground)).toBeGreaterThanOrEqual(4.5);
    }),
  );
});
