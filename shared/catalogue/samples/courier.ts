import type { Point } from '../../geometry/vector';
import type { Language } from '../../locale/phrase';
import { courierText as text } from '../../locale/samples/courier';
import type { Area, Scenario } from '../../scenario/types';
import { pointsOf, rectangle, roundOutline } from '../outlines';
import { SampleBuilder, several } from './builder';
import { patch, strip, winding } from './land';

const CASE: Point = [70, 62];

function buildLand(sample: SampleBuilder): void {
  sample.piece('mast', 'round-tower', [70, 14], 0, text.mast);
  sample.ladder('mast-ladder', 'ladder', [70, 25], [70, 19], 0, 20);
  sample.piece('west-wall', 'wall', [54, 14]);
  sample.piece('east-wall', 'wall', [86, 14]);
  sample.piece('barracks', 'ruin', [53, 33], 270, text.barracks);
  sample.piece('garage', 'ruin', [88, 32], 90, text.garage);
  sample.piece('west-hill', 'hill', [43, 68], 20);
  sample.piece('east-hill', 'hill', [97, 68], 160);
  pointsOf(33, 41, 107, 42, 63, 81, 79, 79, 113, 20, 28, 19).forEach((at, index) =>
    sample.piece(`rock-${index + 1}`, 'rock', at, index * 65),
  );
  pointsOf(64, 39, 77, 40, 80.5, 58, 59, 57).forEach((at, index) =>
    sample.piece(`crate-${index + 1}`, 'crate', at, index * 20),
  );
  sample.terrain({
    id: 'wreck',
    name: text.wreck,
    kind: 'block',
    outline: pointsOf(
      62,
      51,
      67,
      50,
      69,
      45.5,
      71,
      45.5,
      71.5,
      50,
      77,
      50.5,
      79,
      48.5,
      79.5,
      53.5,
      72,
      53,
      72.5,
      56,
      70,
      56,
      67,
      53.4,
    ),
    top: 3,
    material: 'metal',
  });
  sample.change('mast', { material: 'metal' });
  for (const hill of ['west-hill', 'east-hill']) sample.change(hill, { material: 'earth' });
  const wood = { cover: true, closedTo: ['wheeled', 'tracked'] } satisfies Partial<Area>;
  sample.area(
    'road',
    'road',
    strip(winding(0, 45, 16, 45, 32, 52, 52, 45, 70, 43, 88, 44, 108, 54, 124, 45, 140, 45), 6),
  );
  sample.area('drive', 'road', strip(winding(70, 44, 70, 25), 6));
  sample.area('west-wood', 'wood', pointsOf(21, 0, 43, 0, 41, 10, 42, 22, 36, 31, 33, 24, 34, 14, 26, 12, 21, 9), wood);
  sample.area(
    'east-wood',
    'wood',
    pointsOf(98, 0, 119, 0, 119, 9, 114, 13, 107, 14, 107, 25, 104, 32, 98, 23, 99, 10),
    wood,
  );
  sample.area('lake', 'water', patch([70, 80], 19, 9), {
    name: text.lake,
    closedTo: ['infantry', 'tracked', 'wheeled', 'aircraft'],
  });
  sample.arrow('rescue-way', 'blue', pointsOf(55, 59, 44, 56, 29, 58, 27, 73));
  sample.arrow('raid-way', 'red', pointsOf(85, 59, 96, 56, 111, 58, 113, 73));
}

function placeArmies(sample: SampleBuilder): void {
  const east = { facing: 90 };
  sample.squad('search', text.search, 'blue', several(5, 'raider'), [14, 58], east);
  sample.squad('cover', text.cover, 'blue', [...several(4, 'trooper'), 'gunner'], [18, 30], east);
  sample.unit('tank', 'tank', 'blue', [8, 44], east);
  sample.unit('walker', 'walker', 'blue', [8, 13], east);
  sample.unit('falcon', 'aircraft', 'blue', [8, 78], { ...east, name: text.falcon, flight: 'flying' });

  const west = { facing: 270 };
  sample.squad('jackals', text.jackals, 'red', several(5, 'raider'), [122, 58], west);
  sample.squad('hyenas', text.hyenas, 'red', [...several(3, 'trooper'), 'gunner'], [122, 32], west);
  sample.unit('raider-tank', 'tank', 'red', [132, 44], west);
  sample.unit('north-car', 'buggy', 'red', [132, 22], west);
  sample.unit('south-car', 'buggy', 'red', [132, 72], west);
  sample.unit('vulture', 'aircraft', 'red', [132, 11], { ...west, name: text.vulture, flight: 'flying', arrives: 2 });
}

export function courierSample(language: Language): Scenario {
  const sample = new SampleBuilder(language, text, {
    table: { width: 140, depth: 90, ground: 'snow' },
    firstSide: 'blue',
    turnLimit: 7,
    pointsLimit: 470,
    rules: { coverPenalty: 1 },
  });
  sample.side('blue', text.rescuers);
  sample.side('red', text.raiders);
  buildLand(sample);
  placeArmies(sample);
  sample.zone({ id: 'west', name: text.west, kind: 'deployment', side: 'blue', outline: rectangle(0, 0, 20, 90) });
  sample.zone({ id: 'east', name: text.east, kind: 'deployment', side: 'red', outline: rectangle(120, 0, 140, 90) });
  sample.zone({ id: 'pad', name: text.pad, kind: 'exit', side: 'blue', outline: roundOutline(7, [29, 82]) });
  sample.zone({ id: 'pass', name: text.pass, kind: 'exit', side: 'red', outline: roundOutline(7, [111, 82]) });
  sample.zone({ id: 'outpost', name: text.outpost, kind: 'objective', outline: rectangle(61, 22, 80, 37) });
  sample.objective({ id: 'blue-outpost', kind: 'hold', side: 'blue', zone: 'outpost', text: text.holdOutpost });
  sample.objective({
    id: 'signal',
    kind: 'reach',
    side: 'blue',
    at: [70, 14],
    elevation: 20,
    points: 7,
    secret: true,
    text: text.signal,
  });
  sample.objective({ id: 'red-outpost', kind: 'hold', side: 'red', zone: 'outpost', text: text.holdOutpost });
  sample.objective({
    id: 'down-falcon',
    kind: 'destroy',
    side: 'red',
    targets: ['falcon'],
    points: 5,
    secret: true,
    text: text.downFalcon,
  });
  sample.marker({ id: 'case', name: text.case, at: CASE, carriedBy: ['infantry'], form: 'crate' });
  for (const [side, zone] of [
    ['blue', 'pad'],
    ['red', 'pass'],
  ] as const) {
    const carries = { kind: 'carries', marker: 'case', units: { side } } as const;
    sample.trigger({
      id: `${side}-delivers`,
      name: text.delivered,
      text: text.deliveredRule,
      if: [{ ...carries, zone }],
      then: [{ kind: 'win', side }],
    });
    sample.trigger({
      id: `${side}-has-case`,
      name: text.inHand,
      text: text.inHandRule,
      when: 'gameEnd',
      if: [carries],
      then: [{ kind: 'score', side, points: 4 }],
    });
  }
  return sample.scenario;
}
