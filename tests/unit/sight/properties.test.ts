import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isBlocked, lineEntry } from '@shared/geometry/ray';
import { add, lerp, normalize, rotate, scale } from '@shared/geometry/vector';
import { shapeOf } from '@shared/table/altitude';
import { OBSTACLES } from '@shared/table/figure';
import { seeEachOther } from '@shared/table/sight/line';
import { ray } from '@shared/table/sight/ray';
import { sight } from '@shared/table/sight/sight';
import { arena, between, block, blue, moved, rectangle, red, skirmish, wall } from '../combat/arena';

const sees = (world) => seeEachOther(world, world.figure('u'), world.figure('e'));

test('sight is mutual, and the line that it shows is clear', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(skirmish, (scene) => {
      const world = arena(scene);
      const [there, back] = [sight(world, { unit: 'u', target: 'e' }), sight(world, { unit: 'e', target: 'u' })];
      expect(back.legal).toBe(there.legal);
      expect(back.distance).toBeCloseTo(there.distance, 9);
      const { from, to } = there.marks[0];
      expect(isBlocked(world.grid, from, to, OBSTACLES, 'u', 'e')).toBe(!there.legal);
      verdicts.add(there.legal);
    }),
    { numRuns: 60, endOnFailure: true },
  );
  expect(verdicts.size).toBe(2);
});

/**
 * The naive twin's points: a ring or the corners of each prism, at five heights.
 * They lie just under the skin, as a line that clears an obstacle by under 0.01 cm may count as a graze.
 */
function skinOf(world, id) {
  return shapeOf(world, world.figure(id)).flatMap(({ outline, radius, bottom, top }) => {
    const ring =
      radius > 0 ? Array.from({ length: 12 }, (_, n) => add(outline[0], rotate([radius, 0], 30 * n))) : outline;
    const middle = scale(outline.reduce(add), 1 / outline.length);
    const heights = [0.02, 0.25, 0.5, 0.75, 0.98].map((share) => bottom + (top - bottom) * share);
    return ring.flatMap((point) => heights.map((z) => [...lerp(point, middle, 0.03), z]));
  });
}

/** The same tangle, with the two in among the walls, one of them above the other. */
const brawl = fc.tuple(skirmish, between(0, 14)).map(([scene, elevation]) => {
  const [one, other] = scene.units.map((unit) => ({ ...unit, at: lerp([150, 150], unit.at, 0.3) }));
  return { ...scene, units: [{ ...one, elevation }, other] };
});

test('whatever a dense spray of lines gets through, the search finds', () => {
  let hard = 0;
  fc.assert(
    fc.property(fc.oneof(skirmish, brawl), (scene) => {
      const world = arena(scene);
      const [starts, ends] = [skinOf(world, 'u'), skinOf(world, 'e')];
      const free = starts.flatMap((from) => ends.filter((to) => !isBlocked(world.grid, from, to, OBSTACLES, 'u', 'e')));
      if (free.length === 0) return;
      expect(sees(world)).toBe(true);
      if (free.length < 0.05 * starts.length * ends.length) hard++;
    }),
    // Shrinking a tangle takes many minutes, and leaves it no simpler.
    { numRuns: 250, endOnFailure: true },
  );
  expect(hard).toBeGreaterThan(10);
});

/** The naive twin: rays spread evenly over a window that holds the target. */
function countedShare(world) {
  const [viewer, target] = ['u', 'e'].map((id) => shapeOf(world, world.figure(id)));
  const eye = [...viewer[0].outline[0], viewer[0].top];
  const aim = [...target[0].outline[0], (target[0].bottom + target[0].top) / 2].map((value, axis) => value - eye[axis]);
  const across = rotate(scale(normalize(aim), 10), 90);
  let [met, shown] = [0, 0];
  for (let n = 0; n < 6000; n++) {
    const [side, up] = [n / 3000 - 1, ((n * 0.618034) % 1) * 2 - 1];
    const d = [aim[0] + across[0] * side, aim[1] + across[1] * side, aim[2] + 7 * up].map((value) => 2 * value);
    const far = eye.map((value, axis) => value + d[axis]);
    const share = Math.min(...target.map((prism) => lineEntry(prism, eye, far)));
    if (share === Infinity) continue;
    met++;
    const spot = eye.map((value, axis) => value + d[axis] * share);
    if (!isBlocked(world.grid, eye, spot, OBSTACLES, 'u', 'e')) shown++;
  }
  return shown / met;
}

test('the share that shows agrees with a count of rays', () => {
  let partial = 0;
  fc.assert(
    fc.property(skirmish, (scene) => {
      const world = arena(scene);
      const { visible } = sight(world, { unit: 'u', target: 'e' });
      expect(visible).toBeCloseTo(countedShare(world), 1);
      if (visible > 0.1 && visible < 0.9) partial++;
    }),
    { numRuns: 50, endOnFailure: true },
  );
  expect(partial).toBeGreaterThan(4);
});

/** A wall across the table with one opening `size` cm wide and high. */
const pierced = (name, x, thickness, y, z, size) => [
  block(`${name}-left`, rectangle(x, 0, x + thickness, y - size / 2), 60),
  block(`${name}-right`, rectangle(x, y + size / 2, x + thickness, 300), 60),
  block(`${name}-sill`, rectangle(x, y - 1, x + thickness, y + 1), z - size / 2),
  block(`${name}-lintel`, rectangle(x, y - 1, x + thickness, y + 1), 60, z + size / 2),
];

test('an opening 1 cm wide and high is found wherever it is, and two in a row too', () => {
  const body = fc.constantFrom(['trooper', 1, 4], ['tank', 3, 5], ['dragon', 2.5, 7.5]);
  const end = fc.tuple(body, between(-1, 1), between(0.15, 1));
  const shares = fc.array(between(0, 1), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(end, end, shares, between(0, 360), (one, other, places, degrees) => {
      const [from, to] = [one, other].map(([[, radius, height], side, up]) => [150 + side * radius, up * height]);
      const units = [red([120, 150], { profile: one[0][0] }), blue([180, 150], { profile: other[0][0] })];
      const walls = (size) =>
        places.flatMap((share, index) => {
          const x = 130 + 39 * share;
          return pierced(`w${index}`, x, 1, ...lerp(from, to, (x + 0.5 - 120) / 60), size);
        });
      expect(sees(arena(moved({ terrain: walls(1), units }, degrees)))).toBe(true);
      expect(sees(arena(moved({ terrain: walls(0), units }, degrees)))).toBe(false);
    }),
    { numRuns: 60 },
  );
});

test('no line enters a closed room through a joint, at any angle', () => {
  const corners = rectangle(140, 140, 160, 160);
  const stops = corners.flatMap((corner, n) => [corner, lerp(corner, corners[(n + 1) % 4], 0.37)]);
  // Two courses of separate walls, which meet end to end and only edge to edge at the corners, under a roof in halves.
  const sides = [rectangle(140, 139, 160, 140), rectangle(160, 140, 161, 160), rectangle(139, 140, 140, 160)];
  const terrain = [0, 5].flatMap((bottom) => [
    ...sides.map((outline, n) => block(`side-${n}-${bottom}`, outline, bottom + 5, bottom)),
    wall(
      `a-${bottom}`,
      [
        [160, 160.5],
        [152.6, 160.5],
      ],
      bottom + 5,
      bottom,
    ),
    wall(
      `b-${bottom}`,
      [
        [152.6, 160.5],
        [140, 160.5],
      ],
      bottom + 5,
      bottom,
    ),
  ]);
  terrain.push(block('r1', rectangle(140, 140, 150, 160), 11, 10), block('r2', rectangle(150, 140, 160, 160), 11, 10));
  const joint = fc.tuple(fc.constantFrom(...stops, [150, 150], [150, 140]), fc.constantFrom(0, 2, 5, 10));
  const inside = fc.tuple(between(141.5, 158.5), between(141.5, 158.5), fc.constantFrom(0, 2, 5, 9));

  fc.assert(
    fc.property(joint, inside, between(0, 360), ([seam, height], [x, y, z], degrees) => {
      fc.pre(height === 10 || seam[1] !== 150);
      const beyond = lerp([x, y], seam, 8);
      const scene = moved(
        { terrain, units: [red([x, y]), blue(lerp([150, 150], [seam[0], seam[1] - 9 * (seam[1] === 150)], 2.5))] },
        degrees,
      );
      const to = [...rotate(beyond, degrees, [150, 150]), z + (height - z) * 8];
      const world = arena(scene);
      expect(ray(world, { from: [...scene.units[0].at, z], to }).legal).toBe(false);
      expect(sees(world)).toBe(false);
    }),
    { numRuns: 200 },
  );
});
