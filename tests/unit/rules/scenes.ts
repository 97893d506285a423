import fc from 'fast-check';
import { add, rotate } from '@shared/geometry/vector';
import { fittingFacing } from '@shared/table/fitting';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { wings } from '../wings';

export const PROFILES = [
  {
    id: 'dragon',
    kind: 'dragon',
    height: 7.5,
    baseRadius: 2.5,
    parts: [
      { name: 'wings', ...wings },
      {
        name: 'tail',
        outline: [
          [-0.5, 2],
          [0.5, 2],
          [0, 6],
        ],
        top: 2,
      },
    ],
  },
  { id: 'warrior', kind: 'warrior', height: 5.4, baseRadius: 1.25 },
  { id: 'gun', kind: 'gun', height: 5, baseRadius: 2 },
  { id: 'trooper', kind: 'infantry', height: 4, baseRadius: 1, move: 12 },
  {
    id: 'tank',
    kind: 'tracked',
    height: 5,
    baseRadius: 3,
    gearHeight: 2,
    move: 20,
    parts: [
      {
        outline: [
          [-2.5, -4],
          [2.5, -4],
          [2.5, 4],
          [-2.5, 4],
        ],
        top: 3,
      },
    ],
  },
  { id: 'strider', kind: 'walker', height: 10, baseRadius: 3, gearHeight: 6, move: 18 },
  { id: 'jet', kind: 'aircraft', height: 3, baseRadius: 3, move: 30 },
];

export const sceneOf = (terrain, units, more = {}) =>
  createScenario({
    table: { width: 200, depth: 120 },
    sides: [{ id: 'red' }, { id: 'blue' }],
    profiles: PROFILES,
    terrain,
    units,
    ...more,
  });
export const unit = (id, profile, at, more = {}) => ({ id, profile, side: 'red', at, ...more });
export const rectangle = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
export const wall = (id, points, top, more = {}) => ({ id, kind: 'wall', points, thickness: 1, top, ...more });
export const block = (id, outline, top, more = {}) => ({ id, kind: 'block', outline, top, ...more });

/** Evenly spread numbers from a seed; fast-check's own floats crowd round zero. */
export function diceFrom(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return {
    between: (least, most) => least + (most - least) * next(),
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}

/** Runs a check on many seeds. RUNS multiplies their number, for a longer hunt. */
export const forSeeds = (runs, check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => void check(diceFrom(seed), seed)),
    { numRuns: runs * Number(process.env.RUNS ?? 1) },
  );

export const TABLE = { width: 70, depth: 50 };
export const somewhere = (dice, margin = 3) => [
  dice.between(margin, TABLE.width - margin),
  dice.between(margin, TABLE.depth - margin),
];

/** One piece of terrain, or a few that belong together, at any angle. */
function randomPieces(dice, id) {
  const [centre, angle] = [somewhere(dice), dice.between(0, 360)];
  const place = (points) => points.map((point) => add(centre, rotate(point, angle)));
  const [a, b] = [dice.between(3, 10), dice.between(3, 8)];
  const top = dice.pick([0.8, 2, 3, 5, 7, 10, 14, 20]);
  return dice.pick([
    () => [
      wall(
        id,
        place([
          [-a, 0],
          [a, 0],
          [a + dice.between(-8, 8), b * 2],
        ]),
        top,
        { thickness: dice.pick([0.5, 1, 3]) },
      ),
    ],
    () => [
      wall(
        id,
        place([
          [-2 * a, 0],
          [2 * a, 0],
        ]),
        top,
      ),
    ],
    () => [
      wall(
        id,
        place([
          [-a, 0],
          [a, 0],
        ]),
        20,
        { bottom: dice.pick([4.5, 8]) },
      ),
    ],
    () => [block(id, place(rectangle(-a / 2, -b / 2, a / 2, b / 2)), top)],
    () => [
      block(
        id,
        place([
          [0, 0],
          [2 * a, 0],
          [2 * a, 2],
          [2, 2],
          [2, 2 * b],
          [0, 2 * b],
        ]),
        top,
      ),
    ],
    () => [
      block(id, place(rectangle(-a, -b, a, b)), 2),
      block(`${id}b`, place(rectangle(-a, 0, a, b)), 4, { bottom: 2 }),
    ],
    () => [
      wall(
        id,
        place([
          [-a, -0.5],
          [a, -0.5],
        ]),
        22,
      ),
      { id: `${id}b`, kind: 'balcony', outline: place(rectangle(-a, 0, a, b + 3)), bottom: 9.5, top: 10 },
      { id: `${id}l`, kind: 'ladder', foot: place([[0, b + 5]])[0], head: place([[0, b + 2]])[0], top: 10 },
    ],
  ])();
}

export const randomTerrain = (dice, count) =>
  Array.from({ length: count }, (_, index) => randomPieces(dice, `p${index}`)).flat();

/** A place where a unit can stand, on any floor. */
export function standingPlace(dice, world, id) {
  for (let tries = 0; tries < 200; tries++) {
    const at = somewhere(dice);
    const elevation = dice.pick(world.floorsAt(at));
    const facing = fittingFacing(world, { ...world.figure(id), facing: dice.between(0, 360) }, at, elevation);
    if (facing !== null) return { at, elevation, facing };
  }
  return fc.pre(false);
}

/** A cluttered table with the unit `u` and some others, all standing legally. */
export function randomWorld(dice, profile, { pieces = 7, others = ['gun', 'trooper', 'warrior'] } = {}) {
  const world = worldOf(sceneOf(randomTerrain(dice, pieces), [], { table: TABLE }));
  for (const [index, kind] of [...others, profile].entries()) {
    const { units } = world.scenario;
    const id = index < others.length ? `o${index}` : 'u';
    const added = unit(id, kind, [0, 0], { side: id === 'u' ? 'red' : dice.pick(['red', 'blue']) });
    world.update({ ...world.scenario, units: [...units, added] });
    world.update({ ...world.scenario, units: [...units, { ...added, ...standingPlace(dice, world, id) }] });
  }
  return world;
}

export const withUnit = (scenario, id, change) => ({
  ...scenario,
  units: scenario.units.map((one) => (one.id === id ? { ...one, ...change } : one)),
});

/** Moves, adds or removes something, as a designer's edit does. */
export function randomEdit(dice, scenario, step) {
  const { terrain, units } = scenario;
  const victim = dice.pick(terrain);
  const shift = [dice.between(-6, 6), dice.between(-6, 6)];
  const moved = (piece) =>
    piece.kind === 'ladder'
      ? { ...piece, foot: add(piece.foot, shift), head: add(piece.head, shift) }
      : {
          ...piece,
          [piece.points ? 'points' : 'outline']: (piece.points ?? piece.outline).map((point) => add(point, shift)),
        };
  return dice.pick([
    () => ({ ...scenario, terrain: terrain.map((piece) => (piece === victim ? moved(piece) : piece)) }),
    () => ({ ...scenario, terrain: terrain.filter((piece) => piece !== victim) }),
    () => ({ ...scenario, terrain: [...terrain, ...randomPieces(dice, `e${step}`)] }),
    () => withUnit(scenario, dice.pick(units).id, { at: somewhere(dice) }),
  ])();
}
