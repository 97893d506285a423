import { describe, expect, test } from 'vitest';
import { east, expectLimit, fly, go, other, slab } from './support';

describe('infantry', () => {
  const climb = (top, order = east(5), scene = {}) => go('trooper', [order], { terrain: [slab(3, 30, top)], ...scene });

  test('climb: free to half his height, then half of this turn’s allowance', () => {
    expect([2, 2.02, 6].map((top) => climb(top).spent)).toEqual([5, 11, 11]);
    expect(climb(3, east(5), { ask: { run: true } }).spent).toBe(17);
    expectLimit('move.points', [6, 6.02], (cm) => climb(3, east(cm)));
  });

  test('help: above one and a half heights, from a friend close to the obstacle', () => {
    const helped = (side, y) =>
      climb(7, { ...east(5), helper: `${side}-trooper` }, { others: [other('trooper', side, [52, y])] });
    expectLimit('infantry.help', [6, 6.02], (top) => climb(top));
    expectLimit('infantry.help', [54, 54.05], (y) => helped('red', y));
  });

  test('stance: down, he has half; he may get down after spending half', () => {
    expectLimit('move.points', [6, 6.02], (cm) => go('trooper', [east(cm)], { unit: { stance: 'prone' } }));
    expectLimit('infantry.stance', [6, 6.02], (cm) => go('trooper', [east(cm), { stance: 'crouched' }]));
    expectLimit('infantry.stance', [[], [east(1)]], (before) =>
      go('trooper', [...before, { stance: 'standing' }], { unit: { stance: 'prone' } }),
    );
  });

  test('run: double, standing, and not twice running', () => {
    expectLimit('move.points', [24, 24.02], (cm) => go('trooper', [east(cm)], { ask: { run: true } }));
    expectLimit('infantry.run', [false, true], (ranLastTurn) =>
      go('trooper', [east(1)], { ask: { run: true, ranLastTurn } }),
    );
    expectLimit('infantry.run', ['standing', 'crouched'], (stance) =>
      go('trooper', [east(1)], { unit: { stance }, ask: { run: true } }),
    );
  });

  test('engage: within the distance, of free enemy infantry that he sees', () => {
    const past = (y, more = {}) =>
      go('trooper', [east(12)], {
        others: [other('trooper', 'blue', [56, y]), ...(more.others ?? [])],
        terrain: more.terrain ?? [],
      });
    expect([53.99, 54.01].map((y) => past(y).engages)).toEqual(['blue-trooper', null]);
    expect(past(50)).toMatchObject({ legal: true, rule: 'infantry.engage', end: { at: [expect.closeTo(52), 50] } });
    expect(past(53.5, { others: [other('trooper', 'red', [56, 57])] }).engages).toBeNull();
    const fence = (top) => [
      {
        id: 'f',
        kind: 'wall',
        points: [
          [0, 51.7],
          [99, 51.7],
        ],
        thickness: 0.5,
        top,
      },
    ];
    expect([3.9, 4].map((top) => past(53.5, { terrain: fence(top) }).engages)).toEqual(['blue-trooper', null]);
  });

  test('engage: the distance itself counts, in passing and on stopping, at every angle', () => {
    for (let degrees = 0; degrees < 360; degrees += 7) {
      const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
      const at = (along, across) => [50 + along * cos - across * sin, 50 + along * sin + across * cos];
      for (const [length, enemy] of [
        [12, at(6, 4)],
        [6, at(10, 0)],
      ]) {
        expect(go('trooper', [{ to: at(length, 0) }], { others: [other('trooper', 'blue', enemy)] })).toMatchObject({
          engages: 'blue-trooper',
          spent: expect.closeTo(6, 4),
        });
      }
    }
  });

  test('engage: a base that just covers a ladder’s end meets the man at the other', () => {
    const terrain = [slab(8, 30, 20), { id: 'l', kind: 'ladder', foot: [56, 50], head: [59, 50], top: 20 }];
    const others = [other('trooper', 'blue', [59, 50], { elevation: 20 })];
    const engages = (cm) => go('trooper', [east(cm)], { terrain, others }).engages;
    expect([4.995, 4.98].map(engages)).toEqual(['blue-trooper', null]);
  });

  test('help: the comrade pays nothing when a defender keeps the climber at the foot', () => {
    const against = (x) =>
      climb(
        8,
        { ...east(5.5), helper: 'red-trooper' },
        {
          others: [other('trooper', 'red', [52, 53]), other('trooper', 'blue', [x, 50], { elevation: 8 })],
        },
      );
    expect(against(55.5)).toMatchObject({ engages: 'blue-trooper', end: { elevation: 0 }, helpers: [] });
    expect(against(55.5).spent).toBeLessThan(2.1);
    expect(against(59)).toMatchObject({
      engages: 'blue-trooper',
      end: { elevation: 8 },
      helpers: [{ comrade: 'red-trooper' }],
    });
  });

  test('melee.leave: a fighting man moves only by breaking off', () => {
    const away = (breakOff) =>
      go('trooper', [east(9)], { ask: { breakOff }, others: [other('trooper', 'blue', [47, 50])] });
    expectLimit('infantry.engage', [true, false], away);
    expect(away(true)).toMatchObject({ rule: 'melee.leave', engages: null, end: { at: [59, 50] } });
  });
});

describe('vehicles', () => {
  test('direction: along the facing, either way, with free turns', () => {
    expectLimit('vehicle.direction', [50, 50.5], (y) => go('tracks', [east(5), { to: [45, y] }]));
    expect(go('tracks', [{ turn: 90 }, { to: [50, 70] }, { turn: 180 }])).toMatchObject({ legal: true, spent: 20 });
  });

  test('walker.sideways: twice the length across', () => {
    expectLimit('move.points', [60, 60.02], (y) => go('walker', [{ to: [50, y] }]));
    expect(go('walker', [{ to: [47, 54] }]).spent).toBeCloseTo(11);
  });
});

describe('aircraft', () => {
  const aloft = (flight, orders, terrain = []) => go('plane', orders, { unit: { flight }, terrain });

  test('direction: straight ahead, over anything', () => {
    expectLimit('aircraft.direction', [20, -1], (cm) => aloft('flying', [east(cm)], [slab(5, 9, 99)]));
    expectLimit('aircraft.direction', [50, 50.5], (y) => aloft('flying', [{ to: [60, y] }]));
  });

  test('turn: 90°, adding up either way until it has flown its diameter', () => {
    expectLimit('aircraft.turn', [90, 90.1], (turn) => aloft('flying', [{ turn }]));
    expectLimit('aircraft.turn', [-45, -45.1], (turn) => aloft('flying', [{ turn: 45 }, { turn }]));
    expectLimit('aircraft.turn', [54, 53.98], (y) => aloft('flying', [{ turn: 90 }, { to: [50, y] }, { turn: 10 }]));
  });

  test('hover: a third of Move each turn, unless it stops first; no start and stop in one turn', () => {
    expectLimit('move.points', [70, 70.02], (y) => aloft('flying', [fly('hovering'), { to: [50, y] }]));
    expectLimit('move.points', [70, 70.02], (y) => aloft('hovering', [{ to: [50, y] }]));
    expectLimit('move.points', [30, 30.02], (cm) => aloft('hovering', [fly('flying'), east(cm)]));
    expectLimit('aircraft.hover', [[], [fly('flying')]], (after) => aloft('flying', [fly('hovering'), ...after]));
    expectLimit('aircraft.hover', [[], [fly('ground')]], (after) => aloft('flying', [fly('hovering'), ...after]));
  });

  test('landing: no move on the ground, and no take-off in the same turn', () => {
    expectLimit('aircraft.landing', [fly('flying'), { turn: 10 }], (order) => aloft('ground', [order]));
    expectLimit('aircraft.landing', [[], [fly('flying')]], (after) => aloft('flying', [fly('ground'), ...after]));
    expectLimit('aircraft.landing', [[], [fly('ground')]], (after) => aloft('ground', [fly('flying'), ...after]));
    expect(aloft('flying', [fly('ground')], [slab(-9, 9, 40)]).end.elevation).toBe(40);
  });
});
