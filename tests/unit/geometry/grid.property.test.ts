import { expect, test } from 'vitest';
import { boxAround, boxesMeet, boxOf, growBox } from '@shared/geometry/box';
import { mapGap, signedDistance } from '@shared/geometry/distance';
import { Grid } from '@shared/geometry/grid';
import { legBetween, passageOf } from '@shared/geometry/passage';
import { circleOutline } from '@shared/geometry/polygon';
import { Prism } from '@shared/geometry/prism';
import { firstHit, isBlocked, lineEntry } from '@shared/geometry/ray';
import { add, rotate, TOUCH } from '@shared/geometry/vector';
import { forSeeds, rectangle } from '../rules/scenes';

/** On and off a table of 60 × 42, often exactly on the line between two cells. */
const anywhere = (dice) =>
  [60, 42].map((size) => dice.pick([dice.between(-10, size + 10), 6 * Math.round(dice.between(0, size / 6))]));

function randomPrism(dice, index) {
  const bottom = dice.pick([0, 0, 4]);
  const info = { id: `p${index}`, layer: dice.pick([1, 2]), bottom, top: bottom + dice.pick([0.5, 4, 12]) };
  const [at, angle] = [anywhere(dice), dice.pick([0, 90, dice.between(0, 360)])];
  const outline = dice.pick([
    null,
    rectangle(0, 0, dice.between(1, 40), 0.5),
    rectangle(0, 0, 6, 6),
    circleOutline([0, 0], dice.between(1, 5), dice.pick([3, 8])),
    rectangle(0, 0, 15, 1).slice(0, 3),
  ]);
  if (!outline) return Prism.cylinder(info, at, dice.between(0.5, 4));
  return Prism.convex(
    info,
    outline.map((corner) => add(at, rotate(corner, angle))),
  );
}

/** A grid that has been through some edits, and the plain list of what is left in it. */
function randomGrid(dice) {
  const grid = new Grid(60, 42);
  const all = Array.from({ length: 24 }, (_, index) => randomPrism(dice, index));
  all.forEach((prism) => grid.add(prism));
  // Cells that a query has packed must follow the edits.
  grid.within(boxAround(anywhere(dice), 30), 3);
  const prisms = all.filter(() => dice.pick([true, true, false]));
  for (const prism of all) if (!prisms.includes(prism)) grid.remove(prism);
  return { grid, prisms };
}

function randomLine(dice, prisms) {
  const end = () => [
    ...dice.pick([anywhere(dice), anywhere(dice), dice.pick(dice.pick(prisms).outline)]),
    dice.pick([dice.between(0, 15), 4, 12]),
  ];
  const [from, to] = [end(), end()];
  return [from, dice.pick([to, to, to, [from[0], to[1], to[2]], [to[0], from[1], from[2]], [from[0], from[1], to[2]]])];
}

const idsOf = (prisms) => prisms.map(({ id }) => id).sort();

test('a line through the grid meets what trying every prism finds', () => {
  const seen = { blocked: 0, clear: 0 };
  forSeeds(100, (dice) => {
    const { grid, prisms } = randomGrid(dice);
    for (let line = 0; line < 40; line++) {
      const [from, to] = randomLine(dice, prisms);
      const [layers, skipped] = [dice.pick([1, 3]), dice.pick(prisms).id];
      const others = prisms.filter(({ id, layer }) => layer & layers && id !== skipped);
      const share = Math.min(...others.map((prism) => lineEntry(prism, from, to)));
      expect(firstHit(grid, from, to, layers, skipped)?.share ?? Infinity).toBe(share);
      expect(isBlocked(grid, from, to, layers, '', skipped)).toBe(share <= 1);
      seen[share <= 1 ? 'blocked' : 'clear']++;
    }
  });
  expect(Math.min(seen.blocked, seen.clear)).toBeGreaterThan(500);
});

test('a line enters a prism where walking along it does', () => {
  const STEPS = 500;
  let hits = 0;
  forSeeds(100, (dice) => {
    const prism = randomPrism(dice, 0);
    for (let line = 0; line < 10; line++) {
      const near = () => [
        ...add(dice.pick(prism.outline), [dice.between(-4, 4), dice.between(-4, 4)]),
        dice.between(0, 8),
      ];
      const [from, to] = [near(), near()];
      const gapAt = (share) => {
        const [x, y, z] = from.map((start, axis) => start + (to[axis] - start) * share);
        return Math.max(signedDistance(prism, x, y), z - prism.top, prism.bottom - z);
      };
      const entry = lineEntry(prism, from, to);
      const walked = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS).find(
        (share) => gapAt(share) < -TOUCH,
      );
      if (walked !== undefined) expect(entry).toBeLessThanOrEqual(walked);
      if (entry === Infinity) continue;
      expect(gapAt(entry)).toBeLessThan(TOUCH);
      hits++;
    }
  });
  expect(hits).toBeGreaterThan(100);
});

test('a box finds each prism that it meets, once, and none whose box it misses', () => {
  let found = 0;
  forSeeds(100, (dice) => {
    const { grid, prisms } = randomGrid(dice);
    expect(idsOf(grid.within(boxAround([0, 0], Infinity), 3))).toEqual(idsOf(prisms));
    for (let query = 0; query < 10; query++) {
      const [box, slack, layers] = [boxOf([anywhere(dice), anywhere(dice)]), dice.between(0.1, 3), dice.pick([1, 3])];
      const { minX, minY, maxX, maxY } = growBox(box, slack);
      const area = Prism.convex(prisms[0], rectangle(minX, minY, maxX, maxY));
      const candidates = prisms.filter((prism) => prism.layer & layers && boxesMeet(prism, box, slack));
      const within = grid.within(box, layers, slack);
      expect(idsOf(within)).toEqual(
        idsOf(candidates.filter((prism) => mapGap(prism, area) <= 0 || within.includes(prism))),
      );
      found += within.length;
    }
  });
  expect(found).toBeGreaterThan(1000);
});

test('a grid stays right, and stays small, through thousands of edits', () => {
  forSeeds(1, (dice) => {
    const { grid, prisms } = randomGrid(dice);
    for (let edit = 0; edit < 2000; edit++) {
      grid.remove(prisms.shift());
      prisms.push(randomPrism(dice, edit));
      grid.add(prisms.at(-1));
      const [from, to] = randomLine(dice, prisms);
      const share = Math.min(...prisms.map((prism) => lineEntry(prism, from, to)));
      expect(firstHit(grid, from, to, 3)?.share ?? Infinity).toBe(share);
    }
    expect(grid.packed.numbers.length).toBeLessThan(20_000);
  });
});

test('a travelling disc passes what trying every prism finds, in order', () => {
  let found = 0;
  forSeeds(100, (dice) => {
    const { grid, prisms } = randomGrid(dice);
    for (let query = 0; query < 20; query++) {
      const leg = legBetween(...randomLine(dice, prisms));
      const [radius, layers] = [dice.between(0.01, 7), dice.pick([1, 3])];
      const naive = prisms.flatMap((prism) => (prism.layer & layers && passageOf(prism, leg, radius)) || []);
      const passages = grid.passages(leg, radius, layers);
      expect(idsOf(passages.map(({ prism }) => prism))).toEqual(idsOf(naive.map(({ prism }) => prism)));
      expect(passages.map(({ enter }) => enter)).toEqual(naive.map(({ enter }) => enter).sort((a, b) => a - b));
      found += passages.length;
    }
  });
  expect(found).toBeGreaterThan(1000);
});
