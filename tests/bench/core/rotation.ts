import assert from 'node:assert/strict';
import { Circle, System } from 'check2d';
import { buildOf, OBSTACLES } from '@shared/table/figure';
import { sharesHeights } from '@shared/table/standing';
import { sweepIsClear } from '@shared/rules/fantasy/takeoff/sweep';
import { worldOf } from '@shared/rules/ruleSets';
import { report } from '../report';
import { diceFrom, firstOf, prismsIn, scenarioOf, SCENES, standingSpots } from './support/scenes';
import { raceEach } from './support/timing';

const pointOf = ([x, y]) => ({ x, y });

/** Whether one part's circle meets anything, in a tree that holds only the obstacles at its heights. */
function checkFor({ reach, bottom, top }, obstacles) {
  const system = new System();
  for (const { outline, radius } of obstacles.filter((prism) => sharesHeights(prism, bottom, top))) {
    if (radius > 0) system.createCircle(pointOf(outline[0]), radius, { isStatic: true });
    else system.createPolygon({ x: 0, y: 0 }, outline.map(pointOf), { isStatic: true });
  }
  // The circle stays out of the tree, which spares check2d a reinsertion at every question.
  const circle = new Circle({ x: 0, y: 0 }, reach);
  return (at) => {
    circle.setPosition(at[0], at[1], false);
    const box = (circle.bbox = circle.getAABBAsBBox());
    circle.minX = box.minX;
    circle.minY = box.minY;
    circle.maxX = box.maxX;
    circle.maxY = box.maxY;
    return system.checkOne(circle);
  };
}

for (const scene of SCENES) {
  const world = worldOf(scenarioOf(scene));
  const dragon = firstOf(world, 'dragon');
  const obstacles = prismsIn(world, OBSTACLES).filter(({ id }) => id !== dragon.id);
  // The widest part comes first, as it most often settles the question.
  const checks = buildOf(dragon.profile)
    .discs.toSorted((a, b) => b.reach - a.reach)
    .map((disc) => checkFor(disc, obstacles));
  const spots = standingSpots(diceFrom(2), world, dragon, 10_000);

  const parapet = (at) => sweepIsClear(world, dragon, at, 0);
  const peer = (at) => !checks.some((meets) => meets(at));
  for (const at of spots) assert.equal(parapet(at), peer(at), `The answers differ at ${at}`);

  const [ours, theirs] = raceEach(21, [spots, parapet], [spots, peer]);
  report({ work: 'Rotation check', on: scene, ours, beside: 'check2d', theirs, unit: 'µs', atMost: 1 / 3 });
}
