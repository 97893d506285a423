import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted, onWholePixels, revealing, toScreen, toTable, zoomed } from '@renderer/map/camera';
import { rulerTicks } from '@renderer/map/rulerTicks';
import { createWheelReader } from '@renderer/map/wheel';
import { distance } from '@shared/geometry/vector';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const cameras = fc.record({ x: between(-5000, 5000), y: between(-5000, 5000), scale: between(0.1, 100) });
const CAMERA = { x: 0, y: 0, scale: 10 };

test('a zoom keeps what is under the pointer there, even at its limits', () => {
  fc.assert(
    fc.property(cameras, between(0.001, 1000), fc.tuple(between(0, 1280), between(0, 720)), (camera, factor, at) => {
      expect(distance(toScreen(zoomed(camera, factor, at), toTable(camera, at)), at)).toBeLessThan(1e-6);
    }),
  );
});

test('the camera lies on whole device pixels at every display scale', () => {
  fc.assert(
    fc.property(cameras, fc.constantFrom(1, 1.25, 1.5, 2), (camera, ratio) => {
      const { x } = onWholePixels(camera, ratio);
      expect(x * ratio).toBeCloseTo(Math.round(camera.x * ratio), 6);
    }),
  );
});

test('fitting centres the table within its margin', () => {
  const camera = fitted({ minX: 0, minY: 0, maxX: 120, maxY: 80 }, { width: 1000, height: 440 }, 20);
  expect(camera).toEqual({ x: 200, y: 20, scale: 5 });
});

test('revealing a point pans no further than it must', () => {
  const size = { width: 500, height: 500 };
  expect(revealing(CAMERA, [20, 20], size, 40)).toBe(CAMERA);
  expect(revealing(CAMERA, [60, 20], size, 40)).toEqual({ ...CAMERA, x: -140 });
});

test("a mouse's wheel and a pinch zoom, and two fingers pan", () => {
  const turn = (fields, read = createWheelReader()) =>
    read(CAMERA, { deltaX: 0, deltaY: 0, timeStamp: 0, ...fields }, [0, 0]);
  expect(turn({ deltaY: -100, wheelDeltaY: 120 }).scale).toBeCloseTo(12);
  expect(turn({ deltaY: -10, wheelDeltaY: 120, ctrlKey: true }).scale).toBeCloseTo(11.05);
  expect(turn({ deltaY: -100, wheelDeltaY: 120, ctrlKey: true }).scale).toBeCloseTo(12);
  expect(turn({ deltaX: 4, deltaY: 7, wheelDeltaY: -21 })).toEqual({ x: -4, y: -7, scale: 10 });

  const read = createWheelReader();
  turn({ deltaY: 38, wheelDeltaY: -114 }, read);
  expect(turn({ deltaY: 40, wheelDeltaY: -120, timeStamp: 16 }, read)).toEqual({ x: 0, y: -40, scale: 10 });
});

test("a ruler's numbers are round, in their places, and never crowded", () => {
  fc.assert(
    fc.property(cameras, ({ x, scale }) => {
      const numbered = rulerTicks(x, scale, 1000).filter(({ rank }) => rank === 'whole');
      expect(numbered.length).toBeGreaterThan(5);
      expect(numbered[1].at - numbered[0].at).toBeGreaterThan(41.9);
      for (const { cm, at } of numbered) {
        expect(Math.abs(cm % 0.5)).toBe(0);
        expect(at).toBeCloseTo(x + cm * scale);
      }
    }),
  );
});
