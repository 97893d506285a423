import type { Point } from '../../geometry/vector';
import type { Language } from '../../locale/phrase';
import { courierText as text } from '../../locale/samples/courier';
import type { Scenario } from '../../scenario/types';
import { pointsOf, rectangle, roundOutline } from '../outlines';
import { SampleBuilder, several } from './builder';

const CASE: Point = [70, 59];

function buildLand(sample: SampleBuilder): void {
  sample.piece('mast', 'round-tower', [70, 14], 0, text.mast);
  sample.ladder('mast-ladder', 'ladder', [70, 25], [70, 19], 0, 20);
  sample.piece('west-wall', 'wall', [54, 14]);
  sample.piece('east-wall', 'wall', [86, 14]);
  sample.piece('barracks', 'ruin', [53, 33], 270);
  sample.piece('garage', 'ruin', [88, 32], 90);
  sample.piece('west-hill', 'hill', [39, 70], 20);
  sample.piece('east-hill', 'hill', [103, 68], 150);
  pointsOf(33, 44, 108, 46, 61, 79, 82, 77, 113, 20, 28, 19).forEach((at, index) =>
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
  });
}

function placeArmies(sample: SampleBuilder): void {
  const east = { facing: 90 };
  sample.squad('search', text.search, 'blue', several(5, 'raider'), [12, 58], east);
  sample.squad('cover', text.cover, 'blue', [...several(4, 'trooper'), 'gunner'], [12, 30], east);
  sample.unit('tank', 'tank', 'blue', [8, 44], east);
  sample.unit('walker', 'walker', 'blue', [8, 13], east);
  sample.unit('falcon', 'aircraft', 'blue', [8, 78], { ...east, name: text.falcon, flight: 'flying' });

  const west = { facing: 270 };
  sample.squad('jackals', text.jackals, 'red', several(5, 'raider'), [128, 58], west);
  sample.squad('hyenas', text.hyenas, 'red', [...several(3, 'trooper'), 'gunner'], [128, 32], west);
  sample.unit('raider-tank', 'tank', 'red', [132, 44], west);
  sample.unit('north-car', 'buggy', 'red', [132, 22], west);
  sample.unit('south-car', 'buggy', 'red', [132, 72], west);
  sample.unit('vulture', 'aircraft', 'red', [132, 11], { ...west, name: text.vulture, flight: 'flying', arrives: 2 });
}

export function courierSample(language: Language): Scenario {
  const sample = new SampleBuilder(language, text, {
    table: { width: 140, depth: 90 },
    firstSide: 'blue',
    turnLimit: 8,
    pointsLimit: 470,
  });
  sample.side('blue', text.rescuers);
  sample.side('red', text.raiders);
  buildLand(sample);
  placeArmies(sample);
  sample.zone({ id: 'west', name: text.west, kind: 'deployment', side: 'blue', outline: rectangle(0, 0, 15, 90) });
  sample.zone({ id: 'east', name: text.east, kind: 'deployment', side: 'red', outline: rectangle(125, 0, 140, 90) });
  sample.zone({ id: 'pad', name: text.pad, kind: 'exit', side: 'blue', outline: roundOutline(7, [23, 82]) });
  sample.zone({ id: 'pass', name: text.pass, kind: 'exit', side: 'red', outline: roundOutline(7, [117, 82]) });
  sample.zone({ id: 'outpost', name: text.outpost, kind: 'objective', outline: rectangle(61, 22, 80, 37) });
  sample.objective({ id: 'rescue', kind: 'carry', side: 'blue', at: CASE, zone: 'pad', points: 8, text: text.rescue });
  sample.objective({ id: 'blue-outpost', kind: 'hold', side: 'blue', zone: 'outpost', text: text.holdOutpost });
  sample.objective({
    id: 'signal',
    kind: 'reach',
    side: 'blue',
    at: [70, 14],
    elevation: 20,
    points: 3,
    secret: true,
    text: text.signal,
  });
  sample.objective({ id: 'steal', kind: 'carry', side: 'red', at: CASE, zone: 'pass', points: 8, text: text.steal });
  sample.objective({ id: 'red-outpost', kind: 'hold', side: 'red', zone: 'outpost', text: text.holdOutpost });
  sample.objective({
    id: 'down-falcon',
    kind: 'destroy',
    side: 'red',
    targets: ['falcon'],
    points: 3,
    secret: true,
    text: text.downFalcon,
  });
  return sample.scenario;
}
