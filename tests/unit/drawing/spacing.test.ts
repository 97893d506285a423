import { expect, test } from 'vitest';
import { stockProfile } from '@shared/catalogue/profiles';
import { SAMPLES } from '@shared/catalogue/samples';
import { textBox } from '@shared/drawing/lettering';
import { RANK } from '@shared/drawing/look';
import { LIGHT } from '@shared/drawing/palette';
import { SceneDrawing } from '@shared/drawing/scene';
import { boxesMeet } from '@shared/geometry/box';
import { createScenario } from '@shared/scenario/create';

const LOOK = { palette: LIGHT, language: 'ru', reserves: true };
const namesIn = (batches) => batches.flatMap(({ shapes }) => shapes).filter(({ rank }) => rank !== undefined);
const drawn = (scenario) => namesIn(new SceneDrawing().update(scenario, LOOK).added);

function clashes(names, scale) {
  const shown = names.filter(({ minScale = 0 }) => minScale <= scale);
  const boxes = shown.map((shape) => {
    const { left, top, width, height } = textBox(shape);
    const [x, y, padding] = [shape.at[0] * scale + left, shape.at[1] * scale + top, shape.plate ? 0.1 : 2.5];
    return { minX: x + padding, minY: y + padding, maxX: x + width - padding, maxY: y + height - padding };
  });
  return shown.flatMap((one, index) =>
    shown
      .filter((other, at) => at < index && one.rank + other.rank > RANK.fixed && boxesMeet(boxes[index], boxes[at]))
      .map((other) => `${one.text} on ${other.text} at ${scale}`),
  );
}

test.each(SAMPLES)('no names of $id run together at any zoom, and all show from near', (sample) => {
  const names = drawn(sample.build('ru'));
  expect([2, 3, 4.5, 5.5, 7, 10, 16, 30].flatMap((scale) => clashes(names, scale))).toEqual([]);
  expect(names.length).toBeGreaterThan(5);
  expect(names.filter(({ minScale }) => minScale > 22)).toEqual([]);
});

test('of two tags that meet, one goes down a line, and comes back when the other figure leaves', () => {
  const hero = (name, x) => ({ id: name, name, profile: 'trooper', side: 'red', at: [x, 30] });
  const scenario = createScenario({
    table: { width: 120, depth: 80, ground: 'grass' },
    sides: [{ id: 'red' }],
    profiles: [stockProfile('trooper', 'en')],
    units: [hero('Standard-bearer', 30), hero('Quartermaster', 33)],
  });
  const drawing = new SceneDrawing();
  const places = ({ added }) => namesIn(added).map(({ text, offset }) => `${text} ${offset[1]}`);
  expect(places(drawing.update(scenario, LOOK))).toEqual(['Standard-bearer 7', 'Quartermaster 21']);
  const change = drawing.update({ ...scenario, units: scenario.units.slice(1) }, LOOK);
  expect([places(change), namesIn(change.removed).length]).toEqual([['Quartermaster 7'], 2]);
});
