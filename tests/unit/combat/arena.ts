import fc from 'fast-check';
import { add, rotate } from '@shared/geometry/vector';
import { ask } from '@shared/questions/ask';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { wings } from '../wings';

const weapon = (id, type, range, shots, strength, piercing = 0, damage = 1) => ({
  id,
  type,
  range,
  shots,
  strength,
  piercing,
  damage,
});

export const trooper = {
  ...{ id: 'trooper', kind: 'infantry', height: 4, baseRadius: 1 },
  ...{ move: 12, combat: 3, accuracy: 4, attacks: 1, defence: 3, health: 1 },
  weapons: [
    weapon('rifle', 'rapid', 40, 3, 3),
    weapon('launcher', 'heavy', 60, 1, 6, 2, 3),
    weapon('pistol', 'assault', 15, 1, 1),
  ],
};
export const tank = {
  ...{ id: 'tank', kind: 'tracked', height: 5, baseRadius: 3, move: 20, accuracy: 4, health: 6 },
  defence: { front: 9, side: 7, rear: 5 },
  parts: [{ outline: rectangle(-3, -5, 3, 5), top: 3 }],
  weapons: [weapon('cannon', 'heavy', 80, 1, 8, 1, 3)],
};
export const dragon = {
  ...{ id: 'dragon', kind: 'dragon', height: 7.5, baseRadius: 2.5, defence: 5, health: 4 },
  parts: [
    wings,
    {
      outline: [
        [-0.5, 2],
        [0.5, 2],
        [0, 6],
      ],
      top: 2,
    },
  ],
};

export function rectangle(left, near, right, far) {
  return [
    [left, near],
    [right, near],
    [right, far],
    [left, far],
  ];
}
export const block = (id, outline, top, bottom = 0) => ({ id, kind: 'block', outline, bottom, top });
export const wall = (id, points, top, bottom = 0, thickness = 1) => ({
  id,
  kind: 'wall',
  points,
  thickness,
  bottom,
  top,
});
export const red = (at, more = {}) => ({ id: 'u', profile: 'trooper', side: 'red', at, ...more });
export const blue = (at, more = {}) => ({ id: 'e', profile: 'trooper', side: 'blue', at, ...more });

export const arena = ({ profiles = [], ...fields }) =>
  worldOf(
    createScenario({
      table: { width: 300, depth: 300 },
      sides: [{ id: 'red' }, { id: 'blue' }],
      profiles: [trooper, tank, dragon, ...profiles],
      ...fields,
    }),
  );

/** Turns a scene about the middle of the table, and shifts it. */
export function moved({ terrain = [], units = [], ...rest }, degrees, shift = [0, 0]) {
  const place = (point) => add(rotate(point, degrees, [150, 150]), shift);
  return {
    ...rest,
    terrain: terrain.map((piece) =>
      piece.points ? { ...piece, points: piece.points.map(place) } : { ...piece, outline: piece.outline.map(place) },
    ),
    units: units.map((unit) => ({ ...unit, at: place(unit.at), facing: (unit.facing ?? 0) + degrees })),
  };
}

/** Evenly spread, where `fc.double` would crowd round zero and the limits. */
export const between = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 99_991 })).map((n) => min + ((max - min) * n) / 99_991);
const spot = (left, right) => fc.tuple(between(left, right), between(135, 165));

const anyUnit = fc.constantFrom(
  { profile: 'trooper' },
  { profile: 'trooper', stance: 'prone' },
  { profile: 'tank' },
  { profile: 'dragon' },
  { profile: 'dragon', flight: 'low' },
);

/** Two units with a tangle of walls, lintels and floating slabs between them. */
export const skirmish = fc
  .record({
    walls: fc.array(fc.tuple(spot(140, 160), between(0, 360), between(3, 30), between(-12, 6), between(1, 14)), {
      minLength: 2,
      maxLength: 8,
    }),
    one: fc.tuple(spot(115, 130), anyUnit, between(0, 360)),
    other: fc.tuple(spot(170, 185), anyUnit, between(0, 360)),
  })
  .map(({ walls, one, other }) => ({
    terrain: walls.map(([at, degrees, half, base, height], index) => {
      const ends = [-half, half].map((along) => add(at, rotate([along, 0], degrees)));
      return wall(`w${index}`, ends, Math.max(0, base) + height, Math.max(0, base));
    }),
    units: [red(one[0], { ...one[1], facing: one[2] }), blue(other[0], { ...other[1], facing: other[2] })],
  }));

export const shot = (world, question) => ask(world, { ask: 'shot', ...defined(question) });
export const melee = (world, question) => ask(world, { ask: 'melee', ...defined(question) });
const defined = (question) => JSON.parse(JSON.stringify(question));
