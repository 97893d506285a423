import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { withEncoding } from '@shared/formats/encoding';
import { TEMPLATES, withTemplate } from '@shared/catalogue/missionTemplates';
import { add, heading, scale } from '@shared/geometry/vector';
import { fittingFacing } from '@shared/table/fitting';
import { tableMargin } from '@shared/table/standing';
import { tableSurface } from '@shared/table/surfaces';
import { translateItems } from '@shared/scenario/edits';
import { readScenario } from '@shared/scenario/file';
import { rectangle } from '../../../unit/rules/scenes';

export { diceFrom } from '../../../unit/rules/scenes';

export const SCENES = ['usual', 'large'];

export const bytesOf = (scene: string) => readFileSync(`tests/fixtures/scenes/${scene}.parapet.json`);

export function open(bytes: Uint8Array) {
  const reading = readScenario(withEncoding(bytes));
  assert(reading.ok);
  return reading.value;
}

export const scenarioOf = (scene: string) => open(bytesOf(scene));

/** Each side has six turns to hold a zone, to carry a load across the table, and to reach a point. */
export const withObjectives = (scenario) => ({
  ...scenario,
  turnLimit: 6,
  zones: [
    { id: 'middle', kind: 'objective', outline: rectangle(80, 50, 100, 70) },
    { id: 'exit', kind: 'exit', outline: rectangle(0, 0, 15, 120) },
  ],
  objectives: scenario.sides.flatMap(({ id: side }) => [
    { id: `${side}-hold`, kind: 'hold', side, zone: 'middle' },
    { id: `${side}-carry`, kind: 'carry', side, at: [165, 60], zone: 'exit' },
    { id: `${side}-reach`, kind: 'reach', side, at: [90, 15] },
  ]),
});

/** Each side has six turns to bring a flag to a secret exit, and scores for two control points meanwhile. */
export function withFlagMission(scenario) {
  const points = [[{ outline: rectangle(80, 50, 100, 70) }, { outline: rectangle(85, 10, 95, 20) }]];
  const flag = [[{ at: [165, 60] }], [{ outline: rectangle(0, 0, 15, 55) }, { outline: rectangle(0, 65, 15, 120) }]];
  const scored = withTemplate({ ...scenario, turnLimit: 6 }, TEMPLATES.points, points, undefined, 'en');
  return withTemplate(scored, TEMPLATES.flag, flag, undefined, 'en');
}

export const firstOf = (world, kind: string) =>
  [...world.figures.values()].find(({ profile }) => profile.kind === kind);
export const prismsIn = (world, layers: number) => world.grid.within(tableSurface(world).box, layers);

/** Draws until there are enough; a draw that will not do gives a falsy value. */
export function draw<T>(count: number, attempt: () => T | false | null) {
  const drawn: T[] = [];
  while (drawn.length < count) {
    const one = attempt();
    if (one) drawn.push(one);
  }
  return drawn;
}

export function anywhere(dice, world) {
  const { width, depth } = world.scenario.table;
  return [dice.between(0, width), dice.between(0, depth)];
}

export const awayFrom = (dice, at, least: number, most: number) =>
  add(at, scale(heading(dice.between(0, 360)), dice.between(least, most)));

/** Places on the table itself where a figure can stand. */
export const standingSpots = (dice, world, figure, count: number) =>
  draw(count, () => {
    const at = anywhere(dice, world);
    return fittingFacing(world, figure, at, 0) !== null && at;
  });

/** Lines 10 to 60 cm long on the map, whose ends are in the open, 1 to 15 cm above the table. */
export function linesOver(dice, world, count: number) {
  const isOpen = ([x, y, z]) =>
    tableMargin(world, [x, y], 0) > 0 && world.solidsAt([x, y]).every(({ bottom, top }) => z < bottom || z > top);
  return draw(count, () => {
    const start = anywhere(dice, world);
    const [from, to] = [start, awayFrom(dice, start, 10, 60)].map(([x, y]) => [x, y, dice.between(1, 15)]);
    return isOpen(from) && isOpen(to) && { from, to };
  });
}

/** Moves any one wall, block or balcony by 1 to 3 cm, as the editor does. */
export function nudge(dice, world) {
  const { id } = dice.pick(world.scenario.terrain.filter(({ kind }) => kind !== 'ladder'));
  return { id, scenario: translateItems(world.scenario, [id], awayFrom(dice, [0, 0], 1, 3)) };
}

/** Some solids as triangles that face outward, with y up as three.js and Recast have it. */
export function meshOf(prisms) {
  const positions: number[] = [];
  const indices: number[] = [];
  for (const { outline, bottom, top } of prisms) {
    const first = positions.length / 3;
    const low = (corner: number) => first + 2 * (corner % outline.length);
    const high = (corner: number) => low(corner) + 1;
    outline.forEach(([x, y], corner) => {
      positions.push(x, bottom, y, x, top, y);
      indices.push(low(corner), high(corner), low(corner + 1), high(corner), high(corner + 1), low(corner + 1));
      if (corner >= 2) indices.push(high(0), high(corner), high(corner - 1), low(0), low(corner - 1), low(corner));
    });
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}
