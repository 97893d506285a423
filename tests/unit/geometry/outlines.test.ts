import { expect, test } from 'vitest';
import { convexPieces } from '@shared/geometry/convex';
import { signedDistance } from '@shared/geometry/distance';
import { legBetween, passageOf, pointOnLeg } from '@shared/geometry/passage';
import { containsPoint, distanceToSegment, edgesOf, signedArea } from '@shared/geometry/polygon';
import { Prism } from '@shared/geometry/prism';
import { unionOutlines } from '@shared/geometry/union';
import { heading, scale } from '@shared/geometry/vector';
import { wallPieces } from '@shared/geometry/wall';
import { forSeeds } from '../rules/scenes';

const area = (outlines) => outlines.reduce((sum, outline) => sum + signedArea(outline), 0);
const prismOf = (outline) => Prism.convex({ id: '', layer: 1, bottom: 0, top: 1 }, outline);
const furthestRight = (pieces) => Math.max(...pieces.flat().map(([x]) => x));
const star = (dice) =>
  Array.from({ length: 11 }, (_, index) => scale(heading((index * 360) / 11), dice.between(1, 10)));

test('a wall has flat ends and mitred joints, and closes if it ends where it began', () => {
  expect(
    area(
      unionOutlines(
        wallPieces(
          [
            [0, 0],
            [10, 0],
            [10, 10],
          ],
          2,
        ),
      ),
    ),
  ).toBeCloseTo(40, 1);
  expect(
    area(
      unionOutlines(
        wallPieces(
          [
            [0, 0],
            [10, 0],
            [10, 10],
            [0, 10],
            [0, 0],
          ],
          2,
        ),
      ),
    ),
  ).toBeCloseTo(12 * 12 - 8 * 8, 1);
});

test('a joint is bevelled once its mitre would pass 4 half-thicknesses', () => {
  const spike = (degrees) =>
    furthestRight(
      wallPieces([scale(heading(270 + degrees / 2), 20), [0, 0], scale(heading(270 - degrees / 2), 20)], 2),
    );
  expect(spike(29)).toBeCloseTo(3.994, 2);
  expect(spike(28.9)).toBeCloseTo(0.25, 2);
});

test('convex pieces cover a concave outline exactly, drawn in either direction', () => {
  forSeeds(50, (dice) => {
    const outline = dice.pick([star(dice), star(dice).reverse()]);
    const pieces = convexPieces(outline);
    expect(area(pieces)).toBeCloseTo(Math.abs(signedArea(outline)), 9);
    for (let sample = 0; sample < 20; sample++) {
      const at = [dice.between(-12, 12), dice.between(-12, 12)];
      const naive = containsPoint(outline, at)
        ? 0
        : Math.min(...edgesOf(outline).map(([from, to]) => distanceToSegment(from, to, at)));
      expect(Math.max(0, Math.min(...pieces.map((piece) => signedDistance(prismOf(piece), ...at))))).toBeCloseTo(
        naive,
        9,
      );
    }
  });
});

test('a passage is exactly where the travelling disc overlaps', () => {
  forSeeds(200, (dice) => {
    const prism = prismOf(dice.pick(convexPieces(star(dice))));
    const point = () => [dice.between(-15, 15), dice.between(-15, 15)];
    const [leg, radius] = [legBetween(point(), point()), dice.between(0.1, 4)];
    const passage = passageOf(prism, leg, radius);
    for (let along = 0; along < leg.length; along += 0.25) {
      expect(passage !== null && along > passage.enter && along < passage.leave).toBe(
        signedDistance(prism, ...pointOnLeg(leg, along)) < radius,
      );
    }
  });
});
