import type { Language } from '../../locale/phrase';
import { tutorialText as text } from '../../locale/samples/tutorial';
import type { Scenario } from '../../scenario/types';
import { pointsOf, rectangle } from '../outlines';
import { FANTASY_KINDS, SampleBuilder } from './builder';
import { patch, strip, winding } from './land';

export function tutorialSample(language: Language): Scenario {
  const sample = new SampleBuilder(language, text, {
    table: { width: 120, depth: 80, ground: 'grass', seed: 3 },
    firstSide: 'red',
    turnLimit: 3,
  });
  sample.side('red', text.school);
  sample.piece('high-wall', 'wall', [44, 9], 0, text.highWall);
  sample.terrain({
    id: 'fence',
    name: text.fence,
    kind: 'wall',
    points: pointsOf(5, 49, 25, 49),
    thickness: 2,
    top: 3,
    material: 'wood',
  });
  sample.piece('tower', 'square-tower', [44, 46]);
  sample.piece('ledge', 'balcony', [44, 57], 180);
  sample.crag(
    'north-ridge',
    text.ridge,
    pointsOf(66, 0, 80, 0, 82, 10, 78, 19, 79, 28, 72, 33, 66, 27, 68, 16, 64, 8),
    18,
  );
  sample.crag(
    'south-ridge',
    text.ridge,
    pointsOf(73, 47, 80, 52, 78, 62, 83, 71, 81, 80, 67, 80, 65, 69, 69, 61, 67, 52),
    18,
  );
  sample.piece('rock', 'rock', [88, 39], 30);
  sample.area('path', 'road', strip(winding(0, 39, 16, 40, 34, 36, 56, 37, 74, 40, 86, 48, 104, 44, 120, 46), 4));
  sample.area('pond', 'water', patch([93, 66], 8, 10), { name: text.pond, closedTo: FANTASY_KINDS });
  sample.area('grove', 'wood', pointsOf(84, 0, 102, 0, 101, 12, 96, 23, 87, 24, 83, 18, 86, 10), {
    name: text.grove,
    cover: true,
  });
  sample.arrow('low-way', 'red', pointsOf(60, 42, 76, 39, 88, 30, 106, 31), text.lowWay);
  sample.dimension('high-way', pointsOf(60, 53, 105, 53), 'steps');

  // No squad: each dragon must be selected and dragged by itself.
  sample.unit('swift', 'dragon', 'red', [15, 17.7], { facing: 180, name: text.swift });
  sample.unit('grumble', 'dragon', 'red', [44, 17.7], { facing: 180, name: text.grumble });
  sample.unit('sly', 'dragon', 'red', [15, 57.7], { facing: 180, name: text.sly });
  sample.unit('dizzy', 'dragon', 'red', [44, 58.5], { facing: 180, name: text.dizzy, elevation: 10 });
  sample.label('lesson-1', text.lesson1, [15, 31]);
  sample.label('lesson-2', text.lesson2, [44, 31]);
  sample.label('lesson-3', text.lesson3, [15, 71]);
  sample.label('lesson-4', text.lesson4, [44, 71]);

  sample.zone({ id: 'yard', name: text.yard, kind: 'deployment', side: 'red', outline: rectangle(1, 1, 60, 79) });
  sample.zone({ id: 'meadow', name: text.meadow, kind: 'objective', outline: rectangle(105, 4, 119, 76) });
  sample.trigger({
    id: 'passed',
    name: text.passed,
    text: text.land,
    if: [{ kind: 'present', units: { side: 'red' }, zone: 'meadow', atLeast: 'all' }],
    then: [{ kind: 'win', side: 'red' }],
  });
  sample.trigger({ id: 'resit', name: text.resit, text: text.late, when: 'gameEnd', if: [], then: [{ kind: 'draw' }] });
  return sample.scenario;
}
