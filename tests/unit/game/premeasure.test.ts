import { expect, test } from 'vitest';
import { aimPreview } from '@renderer/play/interaction/previews';
import { LIGHT } from '@shared/drawing/palette';
import { play } from './support';

function shownWhileAiming(premeasure) {
  const aiming = { unit: 'Ann', aim: { ask: 'shot', weapon: 'rifle' }, at: [40, 40], target: 'Bob', premeasure };
  const shapes = aimPreview(play().now, aiming, LIGHT);
  return shapes.flatMap((shape) => shape.text ?? (shape.radius > 10 ? 'the range' : []));
}

test('pointing at a figure shows no range and no odds, unless premeasuring is on', () => {
  expect(shownWhileAiming(false)).toEqual([]);
  expect(shownWhileAiming(true)).toEqual(['the range', '28 cm, in range, 33.3%']);
});
