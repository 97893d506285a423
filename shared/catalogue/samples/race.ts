import type { Point } from '../../geometry/vector';
import type { Language } from '../../locale/phrase';
import { raceText as text } from '../../locale/samples/race';
import type { Scenario } from '../../scenario/types';
import { pointsOf, rectangle, roundOutline } from '../outlines';
import { SampleBuilder, type SampleSide } from './builder';

const TABLE = { width: 160, depth: 100 };
const EGG = { at: [143, 50] as Point, elevation: 24 };

/** One clan's half of the course; the other's is its mirror image. */
function buildHalf(sample: SampleBuilder, side: SampleSide): void {
  const flip = ([x, y]: Point): Point => [x, side === 'red' ? y : TABLE.depth - y];
  const cliff = (id: string, outline: Point[]): void => sample.crag(`${side}-${id}`, text.cliff, outline.map(flip), 18);
  sample.side(side, text[side]);
  cliff('near-cliff', pointsOf(44, 0, 62, 0, 64, 11, 59, 22, 61, 33, 54, 41, 47, 35, 48, 22, 42, 12));
  cliff('far-cliff', pointsOf(106, 0, 126, 0, 124, 12, 119, 21, 121, 33, 114, 40, 107, 33, 109, 20, 103, 10));
  sample.piece(`${side}-tower`, 'round-tower', flip([84, 9]));
  sample.piece(`${side}-rock`, 'rock', flip([143, 24]), side === 'red' ? 20 : 160);

  sample.unit(`${side}-first`, 'dragon', side, flip([12, 33]), { name: text[`${side}First`], facing: 90 });
  sample.unit(`${side}-second`, 'dragon', side, flip([12, 12]), { name: text[`${side}Second`], facing: 90 });
  sample.zone({
    id: `${side}-start`,
    name: text.start,
    kind: 'deployment',
    side,
    outline: rectangle(1, 1, 20, 43).map(flip),
  });
  sample.zone({ id: `${side}-nest`, name: text.nest, kind: 'exit', side, outline: roundOutline(8, flip([32, 14])) });
  sample.objective({
    id: `${side}-egg`,
    kind: 'carry',
    side,
    ...EGG,
    zone: `${side}-nest`,
    points: 3,
    text: text.fetch,
  });
  sample.objective({ id: `${side}-eyrie`, kind: 'reach', side, ...EGG, text: text.first });
}

export function raceSample(language: Language): Scenario {
  const sample = new SampleBuilder(language, text, {
    table: TABLE,
    turnLimit: 8,
    turnOrder: 'simultaneous',
    pointsLimit: 400,
  });
  buildHalf(sample, 'red');
  buildHalf(sample, 'blue');
  sample.crag(
    'needle',
    text.needle,
    pointsOf(84, 29, 90, 37, 89, 45, 93, 50, 89, 55, 90, 63, 84, 71, 78, 62, 79, 55, 75, 50, 79, 45, 78, 38),
    18,
  );
  sample.terrain({
    id: 'eyrie',
    name: text.eyrie,
    kind: 'block',
    outline: roundOutline(4, EGG.at, 7),
    top: EGG.elevation,
  });
  sample.label('egg', text.egg, [143, 58]);
  return sample.scenario;
}
