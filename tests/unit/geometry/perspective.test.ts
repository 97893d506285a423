import { expect, test } from 'vitest';
import { cornersFault, perspectiveOf, straighten } from '@shared/geometry/perspective';
import { seenFromSeat, TABLE_CORNERS } from '../../e2e/support/seatPhoto';

const blank = (width, height) => ({ width, height, data: new Uint8ClampedArray(4 * width * height) });
const CORNERS = TABLE_CORNERS.map((at) => seenFromSeat(at));

/** The 10 cm grid in red lines, as the camera sees it. */
function photoOfGrid() {
  const photo = blank(1600, 1000);
  const ink = (at) => {
    const [x, y] = seenFromSeat(at).map(Math.floor);
    photo.data[4 * (y * photo.width + x)] = 255;
  };
  for (let line = 10; line < 120; line += 10)
    for (let along = 0; along <= 120; along += 0.04)
      for (const aside of [-0.15, -0.08, 0, 0.08, 0.15]) {
        if (along <= 80) ink([line + aside, along]);
        if (line < 80) ink([along, line + aside]);
      }
  return photo;
}

test('a grid seen from a seat is straightened to within 5 mm, from corners clicked to the nearest pixel', () => {
  const flat = blank(1200, 800);
  straighten(
    photoOfGrid(),
    CORNERS.map((at) => at.map(Math.round)),
    flat,
  );
  /** How far the ink within 4 cm of a line is from it, in mm. */
  function offset(pixelAt) {
    const steps = Array.from({ length: 80 }, (_, step) => step - 40);
    const inks = steps.map((step) => flat.data[4 * pixelAt(step)]);
    const total = inks.reduce((sum, ink) => sum + ink);
    return Math.abs(inks.reduce((sum, ink, index) => sum + ink * (steps[index] + 0.5), 0) / total);
  }
  const errors = [];
  for (let x = 100; x < 1200; x += 100)
    for (let y = 100; y < 800; y += 100)
      errors.push(
        Math.hypot(
          offset((step) => (y - 50) * 1200 + x + step),
          offset((step) => (y + step) * 1200 + x - 50),
        ),
      );
  expect(Math.max(...errors)).toBeLessThan(5);
});

test('corners clicked the other way round give no mirror image', () => {
  const [a, b, c, d] = CORNERS;
  for (const corners of [CORNERS, [b, a, d, c]])
    expect(perspectiveOf(corners, [120, 80])([31, 17])).toEqual(
      seenFromSeat([31, 17]).map((n) => expect.closeTo(n, 6)),
    );
});

test.each([
  [undefined, [0, 0, 100, 0, 130, 60, -30, 60]],
  [undefined, [100, 0, 0, 0, -30, 60, 130, 60]],
  ['together', [0, 0, 100, 0, 3, 3, 0, 60]],
  ['inLine', [0, 0, 100, 0, 200, 2, 0, 60]],
  ['crossed', [0, 0, 100, 0, 0, 60, 100, 60]],
  ['dented', [0, 0, 100, 0, 25, 20, 0, 100]],
])('the fault of four corners is %s', (fault, numbers) => {
  expect(cornersFault([0, 2, 4, 6].map((index) => numbers.slice(index, index + 2)))).toBe(fault);
});
