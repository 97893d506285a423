import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, heading, rotate, scale } from '@shared/geometry/vector';
import { move } from '@shared/rules/move';
import { stand } from '@shared/table/standing';
import { takeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { arena, between, block, moved, rectangle, tank } from '../combat/arena';
import { other } from './support';

const near = fc.tuple(between(130, 170), between(130, 170));
const piece = fc.tuple(
  near,
  between(0, 360),
  between(1, 16),
  between(1, 8),
  between(-20, 12),
  between(0.5, 18),
  fc.boolean(),
);
const profiles = [{ ...tank, id: 'tracks', gearHeight: 3 }];

const anyScene = fc.record({
  pieces: fc.array(piece, { minLength: 1, maxLength: 6, size: 'max' }),
  profile: fc.constantFrom('dragon', 'dragon', 'trooper', 'tracks'),
  at: near,
  enemy: near,
  facing: between(0, 360),
  legs: fc.array(fc.tuple(between(-180, 180), between(1, 14)), { minLength: 1, maxLength: 2 }),
  flies: fc.boolean(),
});

function build({ pieces, profile, at, enemy, facing }) {
  const terrain = pieces.map(([centre, degrees, long, wide, base, height, ledge], index) => {
    const outline = rectangle(-long, -wide, long, wide).map((corner) => add(centre, rotate(corner, degrees)));
    return { ...block(`b${index}`, outline, Math.max(0, base) + height, Math.max(0, base)), ledge };
  });
  const elevation = arena({ terrain }).floorsAt(at).at(-1);
  return {
    profiles,
    terrain,
    units: [{ id: 'u', profile, side: 'red', at, facing, elevation }, other('trooper', 'blue', enemy)],
  };
}

/** The legs are given from the unit's own pose, so they turn with the scene. */
function rulings(scene, { profile, legs, flies }) {
  const world = arena(scene);
  let { at, facing } = world.figure('u');
  const { elevation } = world.figure('u');
  const standing = stand(world, { unit: 'u', at, elevation });
  const orders = legs.flatMap(([turn, length]) => {
    facing += turn;
    at = add(at, scale(heading(facing), length));
    return [{ turn }, { to: at }];
  });
  const isFlight = profile === 'dragon' && flies;
  const moving = move(world, {
    unit: 'u',
    die: 4,
    orders: isFlight ? [{ flight: 'low' }, ...orders, { flight: 'ground' }] : orders,
  });
  return [standing, moving, ...(profile === 'dragon' ? [takeoff(world, { unit: 'u' })] : [])];
}

test('turning or shifting a scene changes no ruling on standing, moving or taking off', () => {
  const rules = new Set();
  fc.assert(
    fc.property(anyScene, between(0, 360), between(-40, 40), between(-40, 40), (drawn, degrees, x, y) => {
      const scene = build(drawn);
      const expected = rulings(scene, drawn).map(({ legal, rule, blockers, engages, spent, clearance }) => {
        rules.add(rule);
        const numbers = Object.entries({ spent, clearance }).filter(([, value]) => typeof value === 'number');
        return {
          legal,
          rule,
          blockers,
          ...(engages && { engages }),
          ...Object.fromEntries(numbers.map(([name, value]) => [name, expect.closeTo(value, 2)])),
        };
      });
      expect(rulings(moved(scene, degrees, [x, y]), drawn)).toMatchObject(expected);
    }),
    { numRuns: 300, endOnFailure: true },
  );
  expect(rules.size).toBeGreaterThan(10);
});
