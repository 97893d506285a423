import { expect, test } from 'vitest';
import { move } from '@shared/rules/move';
import { ordersForFlight, ordersToward } from '@shared/paths/ordersThrough';
import { other, sceneOf, slab } from './support';

function clickThrough(world, points, keepFacing = false) {
  const question = { unit: 'u', die: 6, orders: [] };
  for (const point of points) question.orders.push(...ordersToward(world, question, point, keepFacing));
  return { ...move(world, question), orders: question.orders };
}

test("a vehicle's turns are put in, or it reverses or sidesteps", () => {
  expect(
    clickThrough(sceneOf('tracks'), [
      [55, 57],
      [50, 57],
    ]),
  ).toMatchObject({ legal: true, end: { facing: expect.closeTo(270) } });
  expect(clickThrough(sceneOf('tracks'), [[45, 50]], true).orders).toEqual([{ to: [45, 50] }]);
  expect(clickThrough(sceneOf('walker'), [[50, 55]], true)).toMatchObject({ spent: 10, end: { facing: 90 } });
});

test("a click on a ladder's far end walks to the near one and climbs", () => {
  const terrain = [slab(6, 30, 20), { id: 'l', kind: 'ladder', foot: [56, 50], head: [58, 50], top: 20 }];
  expect(clickThrough(sceneOf('warrior', { terrain }), [[58.5, 50]])).toMatchObject({
    legal: true,
    end: { elevation: 20 },
  });
});

test('the nearest comrade is named where help is needed', () => {
  const others = [other('trooper', 'red', [20, 20], { id: 'far' }), other('trooper', 'red', [52, 53])];
  const world = sceneOf('trooper', { others, terrain: [slab(3, 30, 7)] });
  expect(clickThrough(world, [[55, 50]])).toMatchObject({ legal: true, orders: [{ helper: 'red-trooper' }] });
});

test('a dragon is turned to fit when it lands', () => {
  const world = sceneOf('dragon', { unit: { flight: 'low', facing: 0 }, terrain: [slab(3, 9, 10)] });
  expect(move(world, { unit: 'u', die: 1, orders: [{ flight: 'ground' }] }).legal).toBe(false);
  expect(
    move(world, { unit: 'u', die: 1, orders: ordersForFlight(world, { unit: 'u', die: 1, orders: [] }, 'ground') })
      .legal,
  ).toBe(true);
});
