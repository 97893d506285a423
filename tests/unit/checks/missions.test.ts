import { describe, expect, test } from 'vitest';
import { rectangle } from '@shared/catalogue/outlines';
import { stockProfiles } from '@shared/catalogue/profiles';
import { scenarioChecks } from '@shared/checks';
import { isIntended, toggleIntended, withIntention } from '@shared/checks/intended';
import { translate } from '@shared/locale/translate';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { removeEntry } from '@shared/scenario/edits';
import { writeScenario } from '@shared/scenario/file';
import { open } from '../scenario/support';

const man = (id, side, at, more = {}) => ({ id, profile: 'trooper', side, at, ...more });
const win = (side) => ({ kind: 'win', side });
const rule = (id, conditions, then = [win('red')], more = {}) => ({ id, if: conditions, then, ...more });
const timeUp = rule('time', [], [win('blue')], { when: 'gameEnd' });
const [red, blue] = [man('r', 'red', [10, 40]), man('b', 'blue', [115, 75])];
const inGoal = { kind: 'present', units: { side: 'red' }, zone: 'goal' };

const mission = (fields) =>
  createScenario({
    sides: [{ id: 'red' }, { id: 'blue' }, { id: 'folk', neutral: true }],
    profiles: stockProfiles('en'),
    units: [red, blue],
    zones: [
      { id: 'goal', kind: 'objective', outline: rectangle(45, 35, 55, 45) },
      { id: 'home', kind: 'exit', outline: rectangle(0, 30, 12, 50) },
      { id: 'far', kind: 'exit', outline: rectangle(110, 0, 120, 10) },
    ],
    turnLimit: 8,
    triggers: [rule('a', [inGoal]), timeUp],
    ...fields,
  });

const told = (fields, rules = /^mission\.|reach|rush/) =>
  scenarioChecks(worldOf(mission(fields)))
    .filter((finding) => rules.test(finding.rule))
    .map(({ severity, says }) => {
      expect(severity).not.toBe('error');
      expect(translate(says, 'ru')).not.toMatch(/[{}]|undefined/);
      return translate(says, 'en');
    });

test('a sound mission, and a table with none, have no findings', () => {
  expect(told({})).toEqual([]);
  expect(told({ triggers: [], turnLimit: undefined })).toEqual([]);
});

test('a game that nothing ends', () => {
  const endless = (triggers) => told({ turnLimit: undefined, triggers }, /endless/).length;
  const scores = rule('a', [inGoal], [{ kind: 'score', side: 'red', points: 1 }]);
  expect(endless([scores, timeUp])).toBe(1);
  expect(endless([rule('a', [{ ...inGoal, atLeast: 2 }])])).toBe(1);
  expect(endless([rule('a', [inGoal])])).toBe(0);
});

test('a side that cannot win', () => {
  const hopeless = (...triggers) => told({ triggers }, /hopeless/);
  const scores = (side, points) => rule('s', [inGoal], [{ kind: 'score', side, points }]);
  expect(hopeless(rule('a', [inGoal]))).toEqual(['blue cannot win: nothing gives it the victory or any points.']);
  expect(hopeless(scores('red', 1), timeUp)).toEqual([expect.stringMatching(/^red .* whatever the points/)]);
  expect(hopeless(rule('a', [{ ...inGoal, atLeast: 2 }]), timeUp)).toEqual([expect.stringMatching(/^red cannot/)]);
  expect(hopeless(scores('red', -1), rule('a', [inGoal]))).toEqual([]);
});

describe('a rule that can never happen', () => {
  const markers = [{ id: 'flag', at: [30, 40], carriedBy: ['warrior'] }];
  const never = (triggers, fields = {}) => told({ markers, triggers, ...fields }, /never/);
  const note = [{ kind: 'say', text: 'Now' }];

  test.each([
    [[{ ...inGoal, atLeast: 2 }], /needs 2 units, out of only 1/],
    [[{ ...inGoal, atLeast: 1, atMost: 0 }], /“at least” is more/],
    [[{ kind: 'destroyed', units: { kinds: ['dragon'] } }], /no such unit/],
    [[{ kind: 'hurt', units: { side: 'blue' }, atLeast: 3 }], /needs 3/],
    [[{ kind: 'controls', side: 'folk', zone: 'goal' }], /neutral/],
    [[{ kind: 'carries', marker: 'flag', units: { side: 'red' } }], /can carry the marker/],
    [[{ kind: 'turn', atLeast: 9 }], /no such turn/],
    [
      [
        { kind: 'turn', atLeast: 4 },
        { kind: 'turn', atMost: 3 },
      ],
      /no such turn/,
    ],
  ])('%j', (conditions, why) => expect(never([rule('a', conditions)])).toEqual([expect.stringMatching(why)]));

  test('waits in a circle, or for the end', () => {
    const after = (id, trigger) => rule(id, [{ kind: 'fired', trigger }], note);
    expect(never([after('a', 'b'), after('b', 'a')])).toHaveLength(2);
    expect(never([after('a', 'b'), after('b', 'c'), rule('c', [inGoal], note)])).toEqual([]);
    expect(never([rule('a', [inGoal]), after('b', 'a')])).toEqual([expect.stringMatching(/No. 1 ends the game first/)]);
  });

  test('comes after one that asks less', () => {
    const late = rule('late', [inGoal], [win('red')], { when: 'gameEnd' });
    expect(never([timeUp, late])).toHaveLength(1);
    expect(never([late, timeUp])).toEqual([]);
    const blues = { ...inGoal, units: { side: 'blue' } };
    expect(never([rule('a', [inGoal]), rule('b', [blues])])).toEqual([]);
  });

  test('counts those who change sides, and reserves only if they are called', () => {
    const two = rule('a', [{ ...inGoal, atLeast: 2 }]);
    const next = (effect) => rule('b', [{ kind: 'turn', atLeast: 2 }], [{ ...effect, units: { ids: ['x'] } }]);
    const units = [red, man('x', 'folk', [30, 40])];
    expect(never([two, next({ kind: 'join', side: 'red' })], { units })).toEqual([]);
    const waiting = { units: [red, man('x', 'red', [30, 40], { reserve: true })] };
    expect(never([two], waiting)).toHaveLength(1);
    expect(never([two, next({ kind: 'arrive' })], waiting)).toEqual([]);
  });
});

test('a rule that holds at set-up', () => {
  const early = (...triggers) => told({ triggers }, /early/);
  const [atHome, note] = [{ ...inGoal, zone: 'home' }, [{ kind: 'say', text: 'Now' }]];
  expect(early(rule('a', [atHome]))).toEqual(['Mission rule No. 1 already holds at set-up, and will end the game.']);
  expect(early(rule('a', [{ ...inGoal, atMost: 0 }], note))).toEqual(['Mission rule No. 1 already holds at set-up.']);
  expect(early(rule('a', [], [win('red')], { when: 'turnEnd' }))).toHaveLength(1);
  expect(early(rule('a', [], note), rule('b', [atHome, { kind: 'turn', atLeast: 2 }]))).toEqual([]);
  expect(early(rule('a', [atHome], [win('red')], { when: 'gameEnd' }))).toEqual([]);
});

test('a reserve that nothing calls', () => {
  const call = (atLeast) => rule('call', [{ kind: 'turn', atLeast }], [{ kind: 'arrive', units: { side: 'blue' } }]);
  const idle = (more, ...triggers) => told({ units: [red, { ...blue, ...more }], triggers }, /reserve/);
  expect(idle({ reserve: true })).toEqual(['“Trooper” waits in reserve, and nothing ever calls it.']);
  expect(idle({ reserve: true }, call(9))).toHaveLength(1);
  expect(idle({ reserve: true }, call(8))).toEqual([]);
  expect(idle({ reserve: true, arrives: 8 })).toEqual([]);
  expect(idle({ arrives: 9 })).toEqual([expect.stringMatching(/on turn 9, when the game is already over/)]);
  expect(idle({}, call(2))).toEqual([expect.stringMatching(/none of the units that it names is in reserve/)]);
});

describe('a place out of reach', () => {
  const late = (conditions, fields) => told({ triggers: [rule('a', conditions)], ...fields }, /reach/);
  const markers = [{ id: 'flag', at: [45, 40] }];
  const carries = { kind: 'carries', marker: 'flag', units: { side: 'red' } };

  test.each([
    [inGoal, 3],
    [{ kind: 'controls', side: 'red', zone: 'goal' }, 3],
    [carries, 3],
    [{ ...carries, zone: 'home' }, 6],
    [{ kind: 'present', units: { side: 'red' }, near: 'x', within: 5 }, 3],
  ])('%j takes %i turns', (condition, turns) => {
    const fields = { markers, units: [red, man('x', 'folk', [48, 40])] };
    expect(late([condition], { ...fields, turnLimit: turns })).toEqual([]);
    expect(late([condition], { ...fields, turnLimit: turns - 1 })).toEqual([expect.stringMatching(/out of reach/)]);
    expect(late([condition, { kind: 'turn', atMost: turns - 1 }], fields)).toHaveLength(1);
  });

  test("is each of a secret choice's zones", () => {
    const choices = [{ id: 'exit', side: 'red', zones: ['home', 'far'] }];
    expect(late([{ ...carries, zone: 'exit' }], { markers, choices, turnLimit: 6 })).toEqual([
      expect.stringMatching(/^Mission rule No. 1, zone “far”: out of reach by turn 6/),
    ]);
  });

  test('is not fetched by the one who starts with it', () => {
    const fields = { markers: [{ id: 'flag', at: red.at, carrier: 'r' }], turnLimit: 3 };
    expect(late([{ ...carries, zone: 'goal' }], fields)).toEqual([]);
    expect(late([{ ...carries, zone: 'far' }], fields)).toHaveLength(1);
  });

  test('is not shut in by a gate that can be broken or opened', () => {
    const corners = rectangle(35, 25, 65, 55);
    const pen = { id: 'pen', kind: 'wall', points: [...corners, corners[0]], thickness: 1, top: 30 };
    expect(late([inGoal], { terrain: [pen] })).toEqual([expect.stringMatching(/has a way there/)]);
    expect(late([inGoal], { terrain: [{ ...pen, defence: 5, health: 2 }] })).toEqual([]);
    const opens = rule('open', [{ kind: 'turn', atLeast: 2 }], [{ kind: 'remove', ids: ['pen'] }]);
    expect(told({ terrain: [pen], triggers: [rule('a', [inGoal]), opens] }, /reach/)).toEqual([]);
  });
});

test('a dragon that wins on turn 1', () => {
  expect(told({ units: [{ ...red, profile: 'dragon', at: [25, 40] }, blue] })).toEqual([
    expect.stringMatching(/takes it on turn 1/),
  ]);
});

test('neutrals and reserves are no part of the set-up', () => {
  const zones = [{ id: 'start', kind: 'deployment', outline: rectangle(0, 30, 12, 50) }];
  const units = [
    red,
    man('x', 'folk', [20, 40]),
    man('y', 'folk', [20, 45]),
    man('b', 'blue', [25, 40], { reserve: true }),
  ];
  expect(told({ zones, units, triggers: [] }, /zone|points|fire/)).toEqual([]);
});

test('a finding marked as intended stays so in the file, until its subject goes', () => {
  const siege = mission({ units: [red, man('r2', 'red', [10, 45]), blue] });
  const unequal = (scenario) => scenarioChecks(worldOf(scenario)).find((one) => one.rule === 'scenario.points');
  const finding = unequal(siege);
  const saved = open(writeScenario(toggleIntended(siege, finding)));
  expect([isIntended(siege, finding), isIntended(saved, finding)]).toEqual([false, true]);
  expect(withIntention(saved, finding).severity).toBe('note');
  expect(isIntended(saved, { ...finding, severity: 'error' })).toBe(false);
  expect(isIntended(saved, unequal(mission({ units: [red, blue, man('b2', 'blue', [110, 75])] })))).toBe(false);
  expect(toggleIntended(saved, finding).intended).toBeUndefined();
  expect(removeEntry(saved, 'sides', 'red').intended).toEqual([]);
});
