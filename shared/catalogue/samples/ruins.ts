import type { Point } from '../../geometry/vector';
import type { Language } from '../../locale/phrase';
import { ruinsText as text } from '../../locale/samples/ruins';
import type { Scenario } from '../../scenario/types';
import { pointsOf, rectangle, roundOutline } from '../outlines';
import { SampleBuilder, several, type SampleSide } from './builder';
import { patch, strip, winding } from './land';

const CONTROL_POINTS = [
  { id: 'pump', at: [18, 40], points: 1 },
  { id: 'square', at: [60, 40], points: 2 },
  { id: 'depot', at: [102, 40], points: 1 },
] as const;
const CONTROL_RADIUS = 10;

/** One patrol and its half of the town; the other's is the same, turned half round the table's centre. */
function buildHalf(sample: SampleBuilder, side: SampleSide): void {
  const facing = side === 'red' ? 0 : 180;
  const turn = ([x, y]: Point): Point => (side === 'red' ? [x, y] : [120 - x, 80 - y]);
  sample.side(side, text[side]);
  sample.piece(`${side}-house`, 'ruin', turn([40, 57]), facing, text[`${side}House`]);
  sample.ladder(`${side}-house-stair`, 'ladder', turn([41, 59]), turn([36, 55]), 0, 6);
  sample.piece(`${side}-school`, 'ruin', turn([82, 53]), facing + 90, text[`${side}School`]);
  sample.ladder(`${side}-school-stair`, 'ladder', turn([80, 54]), turn([84, 49]), 0, 6);
  sample.piece(`${side}-corner`, 'ruin', turn([12, 59]), facing + 10);
  sample.piece(`${side}-wall`, 'wall', turn([106, 60]), facing + 345);
  sample.terrain({
    id: `${side}-barricade`,
    name: text.barricade,
    kind: 'wall',
    points: pointsOf(54, 54, 60, 52.5, 66, 54).map(turn),
    thickness: 1.2,
    top: 2,
    material: 'metal',
  });
  sample.terrain({
    id: `${side}-tank`,
    name: text[`${side}Tank`],
    kind: 'block',
    outline: (side === 'red' ? roundOutline(3, [12.5, 37.5], 12) : rectangle(10, 34.5, 15, 40.5)).map(turn),
    top: 8,
    material: 'metal',
  });
  sample.area(`${side}-avenue`, 'road', rectangle(55, 48, 65, 80).map(turn));
  sample.area(`${side}-street`, 'road', strip(winding(0, 48, 24, 49, 40, 42, 52, 40), 7).map(turn));
  sample.area(`${side}-park`, 'wood', patch([108, 69], 11, 6).map(turn), {
    name: text[`${side}Park`],
    cover: true,
    closedTo: ['wheeled'],
  });
  sample.area(`${side}-crater`, 'marsh', patch([74, 65], 6, 4).map(turn), { closedTo: ['wheeled'] });
  pointsOf(15, 43, 18.4, 44, 21, 36, 36, 42).forEach((at, index) =>
    sample.piece(`${side}-crate-${index + 1}`, 'crate', turn(at), facing + index * 12),
  );

  sample.squad(`${side}-rifles`, text.rifles, side, [...several(4, 'trooper'), 'gunner'], turn([40, 74]), { facing });
  sample.squad(`${side}-raiders`, text.raiders, side, several(5, 'raider'), turn([84, 74]), { facing });
  sample.unit(`${side}-walker`, 'walker', side, turn([62, 75]), { facing });
  sample.unit(`${side}-car`, 'buggy', side, turn([25, 75]), { facing });
  sample.zone({
    id: `${side}-edge`,
    name: text.outskirts,
    kind: 'deployment',
    side,
    outline: rectangle(0, 70, 120, 80).map(turn),
  });
  for (const { id, points } of CONTROL_POINTS)
    sample.objective({ id: `${side}-${id}`, kind: 'hold', side, zone: id, points, text: text[`${id}Hold`] });
  sample.objective({
    id: `${side}-hunt`,
    kind: 'destroy',
    side,
    targets: [side === 'red' ? 'blue-walker' : 'red-walker'],
    points: 3,
    text: text.hunt,
  });
}

export function ruinsSample(language: Language): Scenario {
  const sample = new SampleBuilder(language, text, {
    table: { width: 120, depth: 80, ground: 'ash' },
    firstSide: 'red',
    turnLimit: 6,
    pointsLimit: 300,
    rules: { coverPenalty: 1 },
  });
  buildHalf(sample, 'red');
  buildHalf(sample, 'blue');
  sample.terrain({
    id: 'monument',
    name: text.monument,
    kind: 'block',
    outline: roundOutline(3, [60, 40], 8),
    top: 14,
  });
  sample.area('paving', 'road', roundOutline(11, [60, 40], 12));
  for (const { id, at } of CONTROL_POINTS)
    sample.zone({ id, name: text[id], kind: 'objective', outline: roundOutline(CONTROL_RADIUS, at, 24) });
  return sample.scenario;
}
