import { describe, expect, test } from 'vitest';
import { siegeSample } from '@shared/catalogue/samples/siege';
import { Findings } from '@shared/checks/findings';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import * as edits from '@shared/scenario/edits';
import { readScenario, writeScenario } from '@shared/scenario/file';
import { allItems, findItem, idsOf, LISTS, withId } from '@shared/scenario/lists';
import { isUnfinished } from '@shared/scenario/references';
import { findingsIn, fort, inGroup, inSquad, mission } from './fort';
import { faultsOf, open, square } from './support';

const drag = (scenario, ids, by) => edits.translateItems(scenario, edits.withCarried(scenario, ids), by);
const found = (scenario, rule) => findingsIn(scenario).flatMap((one) => (one.rule === rule ? one.subjects[0] : []));
const trigger = (scenario, id) => withId(scenario.triggers, id);
const sorted = (scenario) => LISTS.map((list) => scenario[list].toSorted((a, b) => a.id.localeCompare(b.id)));

describe('a piece carries only what it alone holds', () => {
  test.each([
    ['the whole fort', idsOf(fort.terrain)],
    ['one wall', ['wall-2']],
    ['a tower', inGroup(fort, 'square-tower-4')],
  ])('a copy of %s is dragged off the original', (_, ids) => {
    for (const offset of [0, 2]) {
      const copy = edits.duplicateItems(mission, ids, [offset, offset]);
      const moved = drag(copy.scenario, copy.ids, [55, 0]);
      for (const item of allItems(mission)) expect(findItem(moved, item.id)).toBe(item);
      expect(moved.objectives.slice(0, 4)).toEqual(mission.objectives);
    }
  });

  test('a wall between two others takes its parapet, and the man by the joint; doors do not take their arch', () => {
    const wall = (id, from, to, more) => ({
      id,
      kind: 'wall',
      points: [
        [from, 60],
        [to, 60],
      ],
      thickness: 5,
      top: 10,
      ...more,
    });
    const line = edits.addItems(fort, {
      terrain: [
        wall('a', 60, 70),
        wall('b', 70, 80),
        wall('c', 80, 90),
        wall('rail', 70, 80, { thickness: 0.5, bottom: 10, top: 12 }),
      ],
      units: [{ ...fort.units[0], id: 'man', at: [71, 61.5] }],
    });
    expect(edits.withCarried(line, ['b']).ids).toEqual(['b', 'rail', 'man']);
    expect(edits.withCarried(fort, ['wall-12']).ids).toEqual(['wall-12']);
  });

  test('the fort takes its men, its flag, its zone and its point along', () => {
    const moved = drag(mission, idsOf(mission.terrain), [50, 3]);
    expect(['warrior-1', 'dragon-1', 'flag'].map((id) => findItem(moved, id).at)).toEqual([
      [73.6, 17],
      [103, 32],
      [96, 49],
    ]);
    expect(findItem(moved, 'roof').outline).toEqual(square(91, 12, 10));
    expect(findItem(moved, 'point-1')).toBe(findItem(mission, 'point-1'));
    expect(moved.objectives[3].at).toEqual([64, 49]);
  });

  test("the siege's point follows a move, a flip and a raise of the fortress", () => {
    const siege = siegeSample('en');
    const ids = idsOf(siege.terrain);
    const aim = (state) => state.objectives.find(({ at }) => at);
    const { at, elevation } = aim(siege);
    expect(aim(drag(siege, ids, [3, 4])).at).toEqual([at[0] + 3, at[1] + 4]);
    expect(aim(edits.mirrorItems(siege, edits.withCarried(siege, ids), 'top-bottom', [60, 30])).at).toEqual([
      at[0],
      60 - at[1],
    ]);
    const keep = siege.terrain.filter(({ top, kind }) => top === elevation && kind === 'block');
    expect(aim(edits.setHeights(siege, idsOf(keep), 'top', 30)).elevation).toBe(30);
  });
});

describe('a new top', () => {
  const spans = (state, group) =>
    edits.itemsOf(state, inGroup(state, group)).map(({ bottom = 0, top }) => [bottom, top]);

  test('puts the walk of a shut gate there, and the gate stays shut', () => {
    const gate = inGroup(fort, 'gate-shut-1');
    expect(edits.buildingsOf(edits.itemsOf(fort, gate))).toMatchObject([{ bottom: 0, top: 10 }]);
    const raised = edits.setHeights(fort, gate, 'top', 12);
    expect(spans(raised, 'gate-shut-1')).toEqual([
      [0, 12],
      [0, 12],
      [10, 12],
      [12, 14.5],
      [0, 10],
    ]);
    expect(edits.setHeights(raised, gate, 'top', 10)).toEqual(fort);
  });

  test.each([
    [14, ['balcony-2']],
    [6, inGroup(fort, 'balcony-1')],
  ])('of %d moves a balcony whole, with its dragon', (top, ids) => {
    const moved = edits.setHeights(fort, ids, 'top', top);
    expect(spans(moved, 'balcony-1')).toEqual([
      [top - 0.5, top],
      [top, top + 2.5],
    ]);
    expect(findItem(moved, 'dragon-1').elevation).toBe(top);
  });

  test('lifts a marker, and the floor that a trigger names', () => {
    const raised = edits.setHeights(mission, ['block-2', 'block-3'], 'top', 22);
    expect([findItem(raised, 'flag').elevation, trigger(raised, 'top').if[0].elevation]).toEqual([22, 22]);
    expect(raised.objectives).toBe(mission.objectives);
  });
});

describe('what is left resting on nothing is a finding', () => {
  test('but nothing is, in the fort as built', () => {
    expect(findingsIn(mission).filter(({ rule }) => /support|ladder|overhang|unfinished/.test(rule))).toEqual([]);
  });

  test('a balcony, until its wall is back', () => {
    const [world, findings] = [worldOf(fort), new Findings()];
    const hanging = (state) => findings.refresh(world.update(state)).filter(({ rule }) => rule === 'scenario.support');
    expect(hanging(fort)).toEqual([]);
    expect(hanging(edits.removeItems(fort, inGroup(fort, 'rampart-2')))).toMatchObject([
      { subjects: ['balcony-2', 'wall-16'] },
    ]);
    expect(hanging(fort)).toEqual([]);
  });

  test('a ladder, though men still hover at its head', () => {
    expect(found(edits.removeItems(fort, inGroup(fort, 'rampart-1')), 'move.ladder')).toEqual(['ladder-2']);
  });

  test("a point, a marker, and a zone's floor", () => {
    const towers = ['square-tower-2', 'square-tower-3', 'square-tower-4'].flatMap((id) => inGroup(fort, id));
    expect(found(edits.removeItems(mission, towers), 'scenario.support')).toEqual(['objective-4', 'flag', 'top']);
  });

  test("a piece over the table's edge", () => {
    expect(found(edits.translateItems(fort, ['block-1'], [-10, 0]), 'scenario.overhang')).toEqual(['block-1']);
  });
});

describe('references follow', () => {
  test('a deleted side: its zones and its secrets go, and what only named it is left blank', () => {
    const next = edits.removeEntry(mission, 'sides', 'blue');
    expect(idsOf(next.zones)).toEqual(['deployment-1', 'point-1', 'roof']);
    expect([next.choices, next.intended, findItem(next, 'case').carrier]).toEqual([[], [], undefined]);
    expect(trigger(next, 'escape').if[0]).toMatchObject({ units: { side: '' }, zone: '' });
    expect(found(next, 'scenario.unfinished')).toEqual(['escape', 'top', 'breach', 'turncoats']);
    expect(open(writeScenario(next))).toEqual(next);
    expect(trigger(edits.removeEntry(mission, 'sides', 'side-1'), 'breach')).toBeUndefined();
  });

  test('a change of side: the squad goes with all its men, and loses one who goes alone', () => {
    const men = inSquad(fort, 'squad-1');
    const turned = edits.updateItems(fort, men, { side: 'blue' });
    expect([turned.squads[0].side, inSquad(turned, 'squad-1')]).toEqual(['blue', men]);
    expect(edits.updateEntry(fort, 'squads', 'squad-1', { side: 'blue' })).toEqual(turned);
    expect(found(turned, 'scenario.objective')).toEqual(['objective-1']);
    const one = edits.updateItem(fort, men[0], { side: 'blue' });
    expect([one.squads, inSquad(one, 'squad-1')]).toEqual([fort.squads, men.slice(1)]);
  });

  test('a disbanded squad: its men are the targets', () => {
    expect(edits.removeEntry(mission, 'squads', 'squad-1').objectives[0].targets).toEqual(inSquad(fort, 'squad-1'));
    const emptied = edits.updateItems(mission, inSquad(fort, 'squad-4'), { squad: 'squad-3' });
    expect(trigger(emptied, 'breach').then[0].units.ids).toEqual(inSquad(fort, 'squad-4'));
  });

  test.each([
    [['point-1']],
    [['flag', 'north']],
    [['warrior-11', 'wall-12']],
    [[...inSquad(fort, 'squad-4'), ...inGroup(fort, 'gate-shut-1')]],
  ])('a cut and a paste of %j', (ids) => {
    const cut = { before: mission, after: edits.removeItems(mission, ids) };
    const retitled = edits.updateEntry(cut.after, 'objectives', 'objective-2', { points: 3 });
    const { scenario } = edits.pasteFragment(retitled, edits.copyFragment(mission, ids), [0, 0], cut);
    expect(sorted(scenario)).toEqual(sorted(edits.updateEntry(mission, 'objectives', 'objective-2', { points: 3 })));
  });

  test('a cut zone whose id has been taken meanwhile', () => {
    const cut = { before: fort, after: edits.removeItems(fort, ['point-1']) };
    const drawn = edits.addItems(cut.after, { labels: [{ id: 'point-1', text: 'x', at: [1, 1] }] });
    const { scenario } = edits.pasteFragment(drawn, edits.copyFragment(fort, ['point-1']), [0, 0], cut);
    expect(scenario.objectives.map(({ zone }) => zone)).toEqual([undefined, 'point-2', undefined, undefined]);
  });

  test('a copy: a squad gets a name of its own, and a zone its own scoring', () => {
    const { scenario } = edits.duplicateItems(mission, [...inSquad(fort, 'squad-2'), 'roof']);
    expect(scenario.squads.at(-1).name).toBe('Отряд 5');
    expect(scenario.triggers.slice(4)).toMatchObject([{ if: [{ zone: scenario.zones.at(-1).id, side: 'blue' }] }]);
  });

  test('a paste into another scenario, with the mission that is about it', () => {
    const fragment = open(writeScenario(edits.copyFragment(mission, ['flag', 'case', 'north', 'south'])));
    const { scenario } = edits.pasteFragment(createScenario(), fragment);
    expect([scenario.choices, scenario.triggers]).toEqual([mission.choices, [trigger(mission, 'escape')]]);
    expect(findItem(scenario, 'case')).not.toHaveProperty('carrier');
  });

  test('mirroring: the other side gets its own exits, and the same flag in the middle', () => {
    const centred = edits.updateItem(mission, 'flag', { at: [60, 40], elevation: undefined });
    const { scenario } = edits.mirrorAcrossTable(centred, ['north', 'south'], 'point');
    expect(scenario.choices[1]).toEqual({ id: 'exit-1', side: 'red', zones: ['north-1', 'south-1'] });
    expect(scenario.triggers.slice(4)).toEqual([
      {
        id: 'escape-1',
        if: [{ kind: 'carries', marker: 'flag', units: { side: 'red' }, zone: 'exit-1' }],
        then: [{ kind: 'win', side: 'red' }],
      },
    ]);
  });

  test('a carrier: his marker goes with him, and is put down if it is moved alone', () => {
    expect(findItem(drag(mission, ['warrior-11'], [1, 1]), 'case')).toMatchObject({
      at: [54.6, 71],
      carrier: 'warrior-11',
    });
    expect(findItem(drag(mission, ['case'], [1, 1]), 'case')).toEqual({ id: 'case', at: [54.6, 71] });
  });
});

describe('the reader', () => {
  const text = writeScenario(mission);
  const lineOf = (part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

  test.each([
    ['"marker": "flag"', '"marker": "flog"', /marker: “flog” is unknown: it is not in markers/],
    ['"zone": "exit"', '"zone": "out"', /zone: “out” is unknown: it is not in zones, choices/],
    ['["squad-4"]', '["wall-12"]', /ids\[0\]: “wall-12” is unknown/],
    ['"trigger": "breach"', '"trigger": "beach"', /“beach” is unknown/],
    ['"carrier": "warrior-11"', '"carrier": "bob"', /“bob” is unknown/],
    ['["north", "south"]', '["north", "west"]', /“west” is unknown/],
    ['"kind": "fired"', '"kind": "fried"', /“fried” is not one of/],
  ])('refuses %s made into %s, with its line', (from, to, cause) => {
    const faults = faultsOf(readScenario(text.replace(from, to)));
    expect(faults).toEqual([expect.stringMatching(cause)]);
    expect(faults[0]).toMatch(new RegExp(`^Line ${lineOf(from)},`));
  });

  test("refuses a choice with a zone's id, and warns of a misspelt field", () => {
    expect(faultsOf(readScenario(text.replace('"id": "exit"', '"id": "roof"')))[0]).toMatch(/used twice/);
    expect(readScenario(text.replace('"within"', '"withn"')).notes).toHaveLength(1);
  });

  test('respells ids however deep they are', () => {
    expect(open(text.replace('["squad-4"]', '["Squad 4"]').replace('"marker": "flag"', '"marker": "FLAG"'))).toEqual(
      mission,
    );
    expect(mission.triggers.some(isUnfinished)).toBe(false);
  });
});

test('a copied rule comes before the one for when time runs out, after which it would never be tried', () => {
  const win = (side) => [{ kind: 'win', side }];
  const scenario = createScenario({
    sides: [{ id: 'red' }, { id: 'blue' }],
    zones: [{ id: 'depot', kind: 'objective', outline: square(5, 5, 10) }],
    triggers: [
      { id: 'held', when: 'gameEnd', if: [{ kind: 'controls', side: 'red', zone: 'depot' }], then: win('red') },
      { id: 'otherwise', when: 'gameEnd', if: [], then: [{ kind: 'draw' }] },
    ],
  });
  for (const copy of [edits.duplicateItems(scenario, ['depot']), edits.mirrorAcrossTable(scenario, ['depot'], 'point')])
    expect(idsOf(copy.scenario.triggers)).toEqual(['held', 'held-1', 'otherwise']);
});
