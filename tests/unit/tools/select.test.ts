import { describe, expect, test } from 'vitest';
import { createSelectTool } from '@renderer/design/tools/select/selectTool';
import { BALCONY, desk, TOWER, unit, WALL } from './desk';

const select = (fields) => desk(createSelectTool, fields);
const fortress = (units = []) => select({ terrain: [WALL, BALCONY, TOWER], units });

describe('selecting', () => {
  test('a click takes the top thing, Shift adds and takes away, and the bare table clears', () => {
    const hand = fortress([unit('guard', [50, 34], { elevation: 10 })]);
    hand.click([50, 34]);
    hand.click([90, 30], { shift: true });
    expect(hand.context.selection).toEqual(['guard', 'keep']);
    hand.click([50, 34], { shift: true });
    expect(hand.context.selection).toEqual(['keep']);
    hand.click([110, 70]);
    expect(hand.context.selection).toEqual([]);
    expect(hand.undoSteps()).toBe(0);
  });

  test('Ctrl goes one thing deeper with each click', () => {
    const hand = fortress([unit('guard', [50, 34], { elevation: 10 })]);
    const picks = [1, 2].map(() => (hand.click([50, 34], { mod: true }), hand.context.selection));
    expect(picks).toEqual([['guard'], ['ledge']]);
  });

  test('a dragon is hit by its wing', () => {
    const hand = select({ units: [unit('ember', [50, 50], { profile: 'dragon', facing: 90 })] });
    hand.click([51, 55]);
    expect(hand.context.selection).toEqual(['ember']);
  });

  test('a frame takes what is wholly inside, but not what is locked or hidden', () => {
    const hand = fortress([
      unit('a', [50, 45]),
      unit('b', [55, 45], { locked: true }),
      unit('c', [60, 45], { hidden: true }),
    ]);
    hand.drag([35, 20], [85, 50]);
    expect(hand.context.selection).toEqual(['ledge', 'a']);
  });

  test('the floor filter puts what is above it out of reach', () => {
    const hand = fortress([unit('guard', [50, 34], { elevation: 10 })]);
    hand.context.floor = 5;
    hand.click([50, 34]);
    expect(hand.context.selection).toEqual([]);
  });

  test('a squad is selected and moved as one, and a double click takes one man', () => {
    const men = [unit('a', [50, 45], { squad: 's' }), unit('b', [55, 45], { squad: 's' })];
    const hand = select({ squads: [{ id: 's', side: 'red' }], units: men });
    hand.drag([50, 45], [50, 55]);
    expect(hand.item('b').at).toEqual([55, 55]);
    hand.doubleClick([55, 55]);
    expect(hand.context.selection).toEqual(['b']);
  });
});

describe('moving', () => {
  test('a drag is one undo step, and Escape rolls it back', () => {
    const hand = fortress([unit('a', [50, 50])]);
    hand.hold([50, 50], [60, 60]);
    expect(hand.item('a').at).toEqual([60, 60]);
    expect(hand.tool.cancel()).toBe(true);
    hand.up([60, 60]);
    expect(hand.context.scenario).toBe(hand.start);
    hand.drag([50.3, 50.3], [70.4, 60.1]);
    expect(hand.item('a').at).toEqual([70, 60]);
    expect(hand.undoSteps()).toBe(1);
  });

  test('a unit takes the floor that it is dropped on, or the next with F', () => {
    const hand = fortress([unit('a', [50, 50])]);
    hand.drag([50, 50], [50, 34]);
    expect(hand.item('a').elevation).toBe(10);
    hand.drag([50, 34], [50, 50]);
    expect(hand.item('a').elevation).toBeUndefined();
    hand.hold([50, 50], [60, 34]);
    hand.tool.key('F');
    expect(hand.item('a')).toEqual(unit('a', [60, 34]));
  });

  test('a unit under a balcony stays under it', () => {
    const hand = fortress([unit('a', [50, 34])]);
    hand.drag([50, 34], [60, 34]);
    expect(hand.item('a')).toEqual(unit('a', [60, 34]));
  });

  test('a tower carries what stands on it', () => {
    const hand = fortress([unit('on', [15, 55], { elevation: 20 }), unit('beside', [35, 55])]);
    hand.drag([25, 65], [75, 65]);
    expect([hand.item('on').at, hand.item('on').elevation, hand.item('beside').at]).toEqual([[65, 55], 20, [35, 55]]);
  });

  test('a locked thing can be selected, and does not move', () => {
    const hand = select({ terrain: [{ ...TOWER, locked: true }] });
    hand.click([20, 60]);
    expect(hand.context.selection).toEqual(['tower']);
    hand.drag([20, 60], [50, 60]);
    expect(hand.context.scenario).toBe(hand.start);
  });

  test('a balcony goes onto the face of a wall that it is dragged near', () => {
    const hand = select({
      terrain: [
        { ...WALL, thickness: 1.3 },
        {
          ...BALCONY,
          outline: [
            [40, 50],
            [60, 50],
            [60, 56],
            [40, 56],
          ],
        },
      ],
    });
    hand.drag([45, 52], [50, 33.2]);
    expect(hand.item('ledge').outline[0]).toEqual([45, 30.65]);
  });

  test("a wall's end snaps to another's", () => {
    const hand = select({
      terrain: [
        {
          ...WALL,
          points: [
            [20, 30],
            [60.4, 30.3],
          ],
        },
        {
          ...WALL,
          id: 'b',
          points: [
            [70, 50],
            [90, 50],
          ],
        },
      ],
    });
    hand.drag([74, 50], [64.8, 30.8]);
    expect(hand.item('b').points[0]).toEqual([60.4, 30.3]);
  });
});

// prettier-ignore
describe('handles', () => {
  test('the knob ahead of a unit turns it to round facings', () => {
    const hand = select({ units: [unit('a', [50, 50])] });
    hand.click([50, 50]);
    hand.drag([50, 45.75], [60, 50.5]);
    expect(hand.item('a')).toMatchObject({ at: [50, 50], facing: 90 });
    expect(hand.undoSteps()).toBe(1);
  });

  test('a rectangle stays one, unless Ctrl is held', () => {
    const hand = select({ terrain: [TOWER] });
    hand.click([20, 60]);
    hand.drag([30, 70], [40, 75]);
    expect(hand.item('tower').outline).toEqual([[10, 50], [40, 50], [40, 75], [10, 75]]);
    hand.drag([40, 75], [45, 78], { mod: true });
    expect(hand.item('tower').outline).toEqual([[10, 50], [40, 50], [45, 78], [10, 75]]);
  });

  test('a corner that would cross the outline stays where it last could be', () => {
    const hand = select({ terrain: [TOWER] });
    hand.click([20, 60]);
    hand.drag([30, 70], [2, 58], { mod: true });
    expect(hand.item('tower').outline[2]).toEqual([16, 64]);
  });

  test('the middle of an edge gives a new corner, and a double click takes it away', () => {
    const hand = select({ terrain: [TOWER] });
    hand.click([20, 60]);
    hand.drag([30, 60], [36, 61]);
    expect(hand.item('tower').outline[2]).toEqual([36, 61]);
    hand.doubleClick([36, 61]);
    expect(hand.item('tower').outline).toEqual(TOWER.outline);
  });

  test('the two ends of a closed wall move together, and a double click bends a leg', () => {
    const hand = select({ terrain: [{ ...WALL, points: [[10, 10], [50, 10], [50, 50], [10, 10]] }] });
    hand.click([40, 10]);
    hand.drag([10, 10], [5, 20]);
    hand.doubleClick([50.4, 30]);
    expect(hand.item('keep').points).toEqual([[5, 20], [50, 10], [50, 30], [50, 50], [5, 20]]);
  });

  test("a ladder's end takes the floor that it is dragged to", () => {
    const ladder = { id: 'up', kind: 'ladder', foot: [42, 45], head: [42, 35], top: 10 };
    const hand = select({ terrain: [BALCONY, TOWER, ladder] });
    hand.click([42, 41]);
    hand.drag([42, 35], [28, 52]);
    expect(hand.item('up')).toEqual({ ...ladder, head: [28, 52], top: 20 });
  });
});
