import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dragonFigure, measureDragon, remeasureDragon } from '@shared/catalogue/dragonFigure';
import { stockProfile, stockProfiles } from '@shared/catalogue/profiles';
import { stockSquads } from '@shared/catalogue/squads';
import { profileProblems } from '@shared/scenario/check';
import { UNIT_KINDS } from '@shared/scenario/schema';

const cm = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((mm) => mm / 10);
const measurements = fc.record({
  height: cm(5, 30),
  footprint: cm(1, 10),
  wingspan: cm(2, 60),
  tailReach: cm(1, 25),
  wingUnderside: cm(0, 4.9),
});

test('the stock profiles cover every kind, armed, priced and marked as estimates', () => {
  const profiles = stockProfiles('ru');
  expect(new Set(profiles.map(({ kind }) => kind))).toEqual(new Set(UNIT_KINDS));
  for (const { id, estimate, weapons, card, points } of profiles)
    expect(estimate && !card !== !weapons?.length && points > 0, id).toBe(true);
});

test('five measurements make a sound dragon that measures the same, made anew or changed', () => {
  fc.assert(
    fc.property(measurements, (measured) => {
      for (const figure of [dragonFigure(measured), remeasureDragon(stockProfile('dragon', 'en'), measured)]) {
        expect(measureDragon(figure)).toEqual(measured);
        expect([...profileProblems(figure, [])]).toEqual([]);
      }
    }),
  );
});

test('a new wingspan stretches refined wings instead of redrawing them', () => {
  const dragon = {
    height: 7.5,
    baseRadius: 2.5,
    parts: [
      {
        name: 'wings',
        outline: [
          [-9, 0],
          [0, -2],
          [9, 0],
        ],
        bottom: 4,
        top: 7.5,
      },
    ],
  };
  const { parts } = remeasureDragon(dragon, { ...measureDragon(dragon), wingspan: 36 });
  expect(parts[0].outline).toEqual([
    [-18, 0],
    [0, -4],
    [18, 0],
  ]);
});

test('wings are wings under any name', () => {
  const dragon = stockProfile('dragon', 'en');
  const renamed = { ...dragon, parts: dragon.parts.map((part, index) => ({ ...part, name: `Part ${index}` })) };
  const wider = (figure) => remeasureDragon(figure, { ...measureDragon(figure), wingspan: 24 }).parts;
  expect(wider(renamed)).toEqual(wider(dragon).map((part, index) => ({ ...part, name: `Part ${index}` })));
});

test('a measurement keeps the heights that parts were given, and is taken as typed', () => {
  const dragon = stockProfile('dragon', 'en');
  const heightsAfter = (heights, typed) => {
    const parts = dragon.parts.map((part, n) => ({ ...part, bottom: heights[2 * n], top: heights[2 * n + 1] }));
    const figure = { ...dragon, parts };
    return remeasureDragon(figure, { ...measureDragon(figure), ...typed }).parts.flatMap((p) => [p.bottom, p.top]);
  };
  // Wings, tail and head, each from its bottom to its top.
  expect(heightsAfter([9, 12, 0, 2, 1, 3], { tailReach: 10 })).toEqual([9, 12, 0, 2, 1, 3]);
  expect(heightsAfter([4, 5, 0, 2, 1, 3], { wingUnderside: 6 })).toEqual([6, 6.1, 0, 2, 1, 3]);
  expect(heightsAfter([4, 7, 0, 2, 4, 7], { wingUnderside: 5 })).toEqual([5, 7, 0, 2, 5, 7]);
});

test('four stock squads have five different men, at the prices of real cards', () => {
  const squads = stockSquads('en').filter(({ members }) => members[0].card);
  const different = (members) => new Set(members.map(({ manoeuvre, card }) => JSON.stringify([manoeuvre, card]))).size;
  expect(squads.map(({ members }) => different(members))).toEqual([5, 5, 5, 5]);
  expect(squads.flatMap(({ members }) => members).filter(({ points }) => points < 32 || points > 43)).toEqual([]);
});
