import type { Point } from '../../geometry/vector';
import type { Language } from '../../locale/phrase';
import { raceText as text } from '../../locale/samples/race';
import type { Scenario } from '../../scenario/types';
import { pointsOf, rectangle, roundOutline } from '../outlines';
import type { StockProfileId } from '../profiles';
import { FANTASY_KINDS, SampleBuilder, type SampleSide } from './builder';
import { patch, strip, winding } from './land';

const TABLE = { width: 160, depth: 100, ground: 'sand' } as const;
const EGG = { at: [143, 50] as Point, elevation: 24 };
const CREEK = winding(0, 50, 46, 50, 58, 50, 68, 44, 71, 26, 84, 21, 97, 27, 100, 44, 112, 50, 132, 50);
const ARCHERS: StockProfileId[] = ['watch-archer', 'watch-crossbowman', 'watch-lookout'];

/** One clan's half of the course; the other's is its mirror image. */
function buildHalf(sample: SampleBuilder, side: SampleSide): void {
  const flip = ([x, y]: Point): Point => [x, side === 'red' ? y : TABLE.depth - y];
  const cliff = (id: string, outline: Point[]): void => sample.crag(`${side}-${id}`, text.cliff, outline.map(flip), 18);
  sample.side(side, text[side]);
  cliff('near-cliff', pointsOf(44, 0, 62, 0, 64, 11, 59, 22, 61, 33, 54, 41, 47, 35, 48, 22, 42, 12));
  cliff('far-cliff', pointsOf(106, 0, 126, 0, 124, 12, 119, 21, 121, 33, 114, 40, 107, 33, 109, 20, 103, 10));
  sample.piece(`${side}-tower`, 'round-tower', flip([84, 7.5]));
  sample.area(`${side}-grove`, 'wood', patch([142, 9], 14, 7).map(flip), { cover: true });
  // Only the creek's loop round the Needle is drawn twice.
  const creek = side === 'red' ? strip(CREEK, 4) : strip(CREEK, 4, 3, 16);
  sample.area(`${side}-creek`, 'water', creek.map(flip));
  sample.piece(`${side}-rock`, 'rock', flip([143, 24]), side === 'red' ? 20 : 160);

  sample.unit(`${side}-first`, 'dragon', side, flip([12, 33]), { name: text[`${side}First`], facing: 90 });
  sample.unit(`${side}-second`, 'dragon', side, flip([12, 12]), { name: text[`${side}Second`], facing: 90 });
  // The archers stand over the other clan's lane.
  const post = flip([84, 92.5]);
  sample.squad(`${side}-archers`, text.archers, side, ARCHERS, post, {
    elevation: 20,
    facing: side === 'red' ? 0 : 180,
  });
  sample.zone({
    id: `${side}-post`,
    name: text.post,
    kind: 'deployment',
    side,
    outline: rectangle(75, 82.5, 93, 99.5).map(flip),
  });
  sample.arrow(`${side}-way`, side, pointsOf(22, 34, 38, 44, 62, 47, 70, 30).map(flip));
  sample.zone({
    id: `${side}-start`,
    name: text.start,
    kind: 'deployment',
    side,
    outline: rectangle(1, 1, 20, 43).map(flip),
  });
  // Wide enough that two rivals who land in it leave the carrier room.
  sample.zone({ id: `${side}-nest`, name: text.nest, kind: 'exit', side, outline: roundOutline(12, flip([33, 22])) });
  sample.trigger({
    id: `${side}-home`,
    name: text.home,
    text: text.homeRule,
    when: 'turnEnd',
    if: [{ kind: 'carries', marker: 'egg', units: { side }, zone: `${side}-nest` }],
    then: [{ kind: 'win', side }],
  });
  sample.trigger({
    id: `${side}-ahead`,
    name: text.ahead,
    text: text.aheadRule,
    when: 'gameEnd',
    if: [{ kind: 'carries', marker: 'egg', units: { side } }],
    then: [{ kind: 'win', side }],
  });
}

export function raceSample(language: Language): Scenario {
  const sample = new SampleBuilder(language, text, {
    table: TABLE,
    turnLimit: 8,
    turnOrder: 'simultaneous',
    pointsLimit: 520,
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
    outline: roundOutline(5.5, EGG.at, 7),
    top: EGG.elevation,
    material: 'rock',
  });
  sample.area('lake', 'water', patch([142, 50], 14, 15), { closedTo: FANTASY_KINDS });
  sample.marker({ id: 'egg', name: text.egg, ...EGG, carriedBy: ['dragon'], slows: 3, dropOnHit: true, form: 'orb' });
  return sample.scenario;
}
