import type { Language } from '../../locale/phrase';
import { tutorialText as text } from '../../locale/samples/tutorial';
import type { Scenario } from '../../scenario/types';
import { pointsOf, rectangle } from '../outlines';
import { SampleBuilder } from './builder';

export function tutorialSample(language: Language): Scenario {
  const sample = new SampleBuilder(language, text, { firstSide: 'red', turnLimit: 3 });
  sample.side('red', text.school);
  sample.piece('high-wall', 'wall', [44, 9], 0, text.highWall);
  sample.terrain({
    id: 'fence',
    name: text.fence,
    kind: 'wall',
    points: pointsOf(5, 49, 25, 49),
    thickness: 2,
    top: 3,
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
  sample.zone({ id: 'meadow', name: text.meadow, kind: 'objective', outline: rectangle(104, 4, 119, 76) });
  sample.objective({ id: 'land', kind: 'reach', side: 'red', zone: 'meadow', text: text.arrive });
  sample.objective({ id: 'land-all', kind: 'text', side: 'red', points: 3, text: text.land });
  return sample.scenario;
}
