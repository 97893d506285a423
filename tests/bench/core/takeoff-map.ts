import assert from 'node:assert/strict';
import { EndType, FillRule, inflatePaths, JoinType, union } from 'clipper2-ts';
import { boxContains, boxOf } from '@shared/geometry/box';
import { circleOutline, containsPoint, nearestOnOutline } from '@shared/geometry/polygon';
import { distance } from '@shared/geometry/vector';
import { centreOf, finish } from '@shared/paths/overlays/raster';
import { TAKEOFF_CLASS, TakeoffMap } from '@shared/paths/overlays/takeoffMap';
import { OBSTACLES } from '@shared/table/figure';
import { launchBerth } from '@shared/rules/fantasy/takeoff/sweep';
import { worldOf } from '@shared/rules/ruleSets';
import { median, report } from '../report';
import { diceFrom, firstOf, nudge, prismsIn, scenarioOf, SCENES } from './support/scenes';
import { timed } from './support/timing';

/** Clipper's integers to the cm, and how far its arcs may stray, in cm. */
const UNITS = 1000;
const ARC_TOLERANCE = 0.05;
const ROUNDS = 3;
const EDITS_A_ROUND = 25;

/** The rings round the ground from which a dragon cannot take off: one offset for each radius, then their union. */
function offsetScene(world, dragon) {
  const berth = launchBerth(dragon.profile, 0);
  const byRadius = new Map();
  for (const prism of prismsIn(world, OBSTACLES)) {
    if (prism.id === dragon.id || berth(prism, 0) === 0) continue;
    const radius = berth(prism, 0);
    const outline = prism.radius > 0 ? circleOutline(prism.outline[0], prism.radius, 24) : prism.outline;
    if (!byRadius.has(radius)) byRadius.set(radius, []);
    byRadius.get(radius).push(outline.map(([x, y]) => ({ x: Math.round(x * UNITS), y: Math.round(y * UNITS) })));
  }
  const swollen = [...byRadius].flatMap(([radius, paths]) =>
    inflatePaths(paths, radius * UNITS, JoinType.Round, EndType.Polygon, 2, ARC_TOLERANCE * UNITS),
  );
  return union(swollen, FillRule.NonZero);
}

/** Wherever the dragon can stand, a cell is clear just if it is outside Clipper's rings. */
function assertAgree(ground, paths) {
  const rings = paths.map((path) => path.map(({ x, y }) => [x / UNITS, y / UNITS]));
  const boxes = rings.map(boxOf);
  ground.values.forEach((value, index) => {
    if (value === 0 || value === TAKEOFF_CLASS.cannotStand) return;
    const at = centreOf(ground, index);
    const near = rings.filter((_, ring) => boxContains(boxes[ring], at, 1));
    const isOutside = near.filter((ring) => containsPoint(ring, at)).length % 2 === 0;
    const isOnBorder = () => near.some((ring) => distance(nearestOnOutline(ring, at), at) <= 2 * ARC_TOLERANCE);
    assert(isOutside === (value === TAKEOFF_CLASS.clear) || isOnBorder(), `The maps differ at ${at}`);
  });
}

for (const scene of SCENES) {
  const world = worldOf(scenarioOf(scene));
  const dragon = firstOf(world, 'dragon');
  const dice = diceFrom(3);
  const map = new TakeoffMap(dragon.id);
  const edit = () => {
    const { scenario } = nudge(dice, world);
    return timed(() => finish(map.refresh(world.update(scenario))))[1];
  };
  const round = () => ({
    ours: Array.from({ length: EDITS_A_ROUND }, edit),
    theirs: timed(() => offsetScene(world, dragon))[1],
  });

  for (let warmUp = 0; warmUp < EDITS_A_ROUND; warmUp++) edit();
  assertAgree(finish(map.refresh(world))[0], offsetScene(world, dragon));
  const rounds = Array.from({ length: ROUNDS }, round);
  report({
    work: 'Take-off map after a piece moves',
    on: scene,
    ours: median(rounds.flatMap(({ ours }) => ours)),
    beside: 'clipper2-ts',
    theirs: median(rounds.map(({ theirs }) => theirs)),
    unit: 'ms',
    atMost: 1 / 10,
  });
}
