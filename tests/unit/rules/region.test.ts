import { expect, test } from 'vitest';
import { circleOutline } from '@shared/geometry/polygon';
import { RegionCheck } from '@shared/paths/route/region';
import { walkingGait } from '@shared/search/gait';
import { goalAmong } from '@shared/search/goals';
import { Search } from '@shared/search/search';
import { sameHeight } from '@shared/table/world';
import { worldOf } from '@shared/rules/ruleSets';
import {
  forSeeds,
  randomTerrain,
  randomYard,
  rectangle,
  sceneOf,
  somewhere,
  standingPlace,
  TABLE,
  unit,
  wall,
} from './scenes';

const placeOf = ({ at, elevation }) => ({ at, level: elevation });

function provedFrom(world, destination) {
  const figure = world.figure('u');
  const ends = { start: placeOf(figure), destination };
  return ['start', 'destination'].filter((from) =>
    new RegionCheck(world, walkingGait(world, figure), ends, from).provesClosed(Infinity),
  );
}

const ring = rectangle(60, 20, 140, 100);
const yard = (top) => wall('yard', [...ring, ring[0]], top);
const ladder = (id, foot, head, top) => ({ id, kind: 'ladder', foot, head, top });
const outer = ladder('outer', [57, 60], [60, 60], 10);
const inner = ladder('inner', [63, 80], [60, 80], 10);
const ringOf = (side) =>
  circleOutline([100, 60], 20, 40).map((at, index) => unit(`w${index}`, 'warrior', at, { side }));
const BOTH = ['start', 'destination'];

test.each([
  ['a closed yard', [yard(10)], [], BOTH],
  ['a wall low enough to climb', [yard(5)], [], []],
  ['a gate as wide as the base', [wall('yard', [[63, 20], ...ring.slice(1), [60, 19.5]], 10)], [], []],
  ['a ladder up, and none down', [yard(10), outer], [], BOTH],
  ['a ladder up, and one down', [yard(10), outer, inner], [], []],
  ['a ring of enemies', [], ringOf('blue'), BOTH],
  ['a ring of friends', [], ringOf('red'), []],
])('the region check, given %s', (_, terrain, others, proofs) => {
  const world = worldOf(sceneOf(terrain, [unit('u', 'warrior', [30, 60]), ...others]));
  expect(provedFrom(world, { at: [100, 60], level: 0 })).toEqual(proofs);
});

test('where the region check says no way, a search of the whole table finds none', () => {
  let proofs = 0;
  forSeeds(80, (dice) => {
    const yard = randomYard(dice);
    const [x, y] = yard[0];
    const top = dice.pick([7, 10, 14]);
    const ladders = [-1, 1]
      .map((side) => {
        const along = y + dice.between(2, 14);
        return ladder(`ladder${side}`, [x + side * dice.between(0.5, 4), along], [x, along], top);
      })
      .filter(() => dice.pick([true, false]));
    const terrain = [
      ...randomTerrain(dice, 5),
      wall('yard', yard, top, { thickness: dice.pick([0.5, 1, 3]) }),
      ...ladders,
    ];
    const mover = unit('u', dice.pick(['warrior', 'trooper', 'strider', 'tank', 'dragon']), [0, 0]);
    const others = [yard.at(-1), somewhere(dice), somewhere(dice)].map((at, index) =>
      unit(`o${index}`, dice.pick(['warrior', 'gun', 'tank']), at, { side: dice.pick(['red', 'blue']) }),
    );
    const world = worldOf(sceneOf(terrain, [mover], { table: TABLE }));
    world.update({ ...world.scenario, units: [{ ...mover, ...standingPlace(dice, world, 'u') }, ...others] });
    const destination = placeOf(standingPlace(dice, world, 'u'));
    if (provedFrom(world, destination).length === 0) return;
    proofs++;
    const figure = world.figure('u');
    const goal = goalAmong([[destination.at, destination.at]], (_, level) => sameHeight(level, destination.level));
    expect(new Search(world, walkingGait(world, figure), placeOf(figure), { goal }).next()).toBeNull();
  });
  expect(proofs).toBeGreaterThan(10);
});
