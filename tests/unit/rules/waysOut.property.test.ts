import { expect, test } from 'vitest';
import { finish } from '@shared/paths/overlays/raster';
import { fittingFacing } from '@shared/table/fitting';
import { canGetAloft } from '@shared/rules/fantasy/launch/escape';
import { WaysOut } from '@shared/rules/fantasy/launch/waysOut';
import { worldOf } from '@shared/rules/ruleSets';
import { forSeeds, randomEdit, randomTerrain, rectangle, sceneOf, TABLE, unit, wall } from './scenes';

/** A yard too narrow to take off in, with a gate of some width. The dragon's base is 5 cm across. */
const yard = (gate, top) =>
  wall('yard', [[12 + gate, 17.3], ...rectangle(1, 1, 30, 17.3).toReversed().slice(1), [1, 17.3], [12, 17.3]], top);

test('ways out that are kept through edits agree with a fresh exact search', () => {
  const seen = { free: 0, trapped: 0 };
  forSeeds(8, (dice) => {
    const world = worldOf(sceneOf(randomTerrain(dice, 3), [unit('u', 'dragon', [60, 40])], { table: TABLE }));
    const dragon = world.figure('u');
    const ways = new WaysOut(world, dragon);
    const starts = Array.from({ length: 3 }, () => [dice.between(5, 26), dice.between(6, 12)]);
    for (let step = 0; step < 5; step++) {
      const { terrain } = randomEdit(dice, world.scenario, step);
      const walls = yard(dice.pick([2, 4.9, 5.1, 9]), dice.pick([7, 20, 20, 20]));
      const kept = step % 2 ? terrain : [...terrain.filter(({ id }) => id !== 'yard'), walls];
      world.update({ ...world.scenario, terrain: kept });
      for (const at of starts.filter((at) => fittingFacing(world, dragon, at, 0) !== null)) {
        const free = canGetAloft(world, { ...dragon, at });
        expect(finish(ways.isFree({ at, level: 0 }))).toBe(free);
        seen[free ? 'free' : 'trapped']++;
      }
    }
  });
  expect(Math.min(seen.free, seen.trapped)).toBeGreaterThan(10);
});
