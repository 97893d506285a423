import { describe, expect, test } from 'vitest';
import { EMPTY_BOX, setOwned } from '@shared/box/contents';
import { scenarioChecks } from '@shared/checks';
import { shortPieces } from '@shared/checks/pieceCounts';
import { rectangle } from '@shared/catalogue/outlines';
import { stockProfiles } from '@shared/catalogue/profiles';
import { siegeSample } from '@shared/catalogue/samples/siege';
import { translate } from '@shared/locale/translate';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';

const unit = (id, profile, at, more = {}) => ({ id, profile, side: 'red', at, ...more });
const enemy = (id, profile, at, more = {}) => unit(id, profile, at, { side: 'blue', ...more });
const pen = (left, top, right, bottom, height = 30) => {
  const corners = rectangle(left, top, right, bottom);
  return { id: 'pen', kind: 'wall', points: [...corners, corners[0]], thickness: 1, top: height };
};

function found(rule, fields) {
  const scenario = createScenario({ sides: [{ id: 'red' }, { id: 'blue' }], profiles: stockProfiles('en'), ...fields });
  const findings = scenarioChecks(worldOf(scenario));
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  return findings
    .filter((finding) => finding.rule === rule)
    .map((finding) => ({ ...finding, words: translate(finding.says, 'en') }));
}

describe('an objective out of reach', () => {
  const reach = { id: 'goal', kind: 'reach', side: 'red', at: [45, 40] };
  const march = (fields) =>
    found('scenario.reach', { units: [unit('man', 'trooper', [10, 40])], objectives: [reach], ...fields });

  test('is found on one side of the turn limit only', () => {
    expect(march({ turnLimit: 3 })).toEqual([]);
    expect(march({})).toEqual([]);
    expect(march({ turnLimit: 2 })[0].words).toMatch(/by turn 2\. Trooper gets there on turn 3/);
  });

  test("counts a reserve's wait", () => {
    expect(march({ turnLimit: 3, units: [unit('man', 'trooper', [10, 40], { arrives: 2 })] })[0].words).toMatch(
      /on turn 4/,
    );
  });

  test('counts the way back with a load', () => {
    const zones = [{ id: 'home', kind: 'exit', outline: rectangle(0, 30, 12, 50) }];
    const objectives = [{ ...reach, kind: 'carry', zone: 'home' }];
    expect(march({ zones, objectives, turnLimit: 6 })).toEqual([]);
    expect(march({ zones, objectives, turnLimit: 5 })).toHaveLength(1);
  });

  test('is walled off, unless a farther unit can fly in', () => {
    const terrain = [pen(30, 25, 60, 55)];
    expect(march({ terrain })[0].words).toMatch(/none of its units has a way/);
    expect(march({ terrain, units: [unit('man', 'trooper', [10, 40]), unit('wyrm', 'dragon', [105, 65])] })).toEqual(
      [],
    );
  });

  test('is not barred by an enemy who stands on it', () => {
    expect(march({ units: [unit('man', 'trooper', [10, 40]), enemy('tank', 'tank', [45, 40])] })).toEqual([]);
  });

  test('is a zone with a reachable part, though its nearest part is walled off', () => {
    const zones = [{ id: 'field', kind: 'objective', outline: rectangle(40, 30, 100, 50) }];
    expect(
      march({
        zones,
        terrain: [pen(30, 25, 60, 55)],
        objectives: [{ id: 'goal', kind: 'hold', side: 'red', zone: 'field' }],
      }),
    ).toEqual([]);
  });
});

test('a dragon takes an objective on turn 1 from 55 cm, unless it must walk first or is there already', () => {
  const rush = (x, more = {}) =>
    found('scenario.rush', {
      units: [unit('wyrm', 'dragon', [15, 40])],
      objectives: [{ id: 'goal', kind: 'reach', side: 'red', at: [x, 40] }],
      ...more,
    });
  expect(rush(70)[0].subjects).toEqual(['goal', 'wyrm']);
  expect(rush(73)).toEqual([]);
  expect(rush(16)).toEqual([]);
  expect(rush(70, { terrain: [{ id: 'rock', kind: 'block', outline: rectangle(10, 46.5, 20, 50), top: 9 }] })).toEqual(
    [],
  );
});

test('a unit is under fire within range and in sight', () => {
  const fire = (x, more = {}, reserve = {}) =>
    found('scenario.fire', {
      units: [unit('rifle', 'trooper', [10, 40], reserve), enemy('raider', 'raider', [x, 40])],
      ...more,
    });
  expect(fire(52)).toMatchObject([{ severity: 'warning', subjects: ['raider'] }]);
  expect(fire(52, { firstSide: 'blue' })).toMatchObject([{ severity: 'note' }]);
  expect(fire(52.1)).toEqual([]);
  expect(fire(52, { terrain: [pen(5, 35, 15, 45)] })).toEqual([]);
  expect(fire(52, {}, { arrives: 2 })).toEqual([]);
});

test('a profile without the stats for a shot is no threat, and no crash', () => {
  const profiles = stockProfiles('en').map(({ accuracy, ...profile }) => profile);
  expect(
    found('scenario.fire', { profiles, units: [unit('a', 'trooper', [10, 40]), enemy('b', 'trooper', [20, 40])] }),
  ).toEqual([]);
});

test('a dragon is trapped in a pen too tight to turn in and too high to climb', () => {
  const trapped = (wall) => found('scenario.trapped', { terrain: [wall], units: [unit('wyrm', 'dragon', [60, 40])] });
  expect(trapped(pen(50, 33, 70, 47))).toMatchObject([{ subjects: ['wyrm'] }]);
  expect(trapped(pen(50, 33, 70, 47, 7))).toEqual([]);
  expect(trapped(pen(50, 33, 70, 60))).toEqual([]);
});

test("units outside their side's zone are found by squad; reserves and sides with no zone are free", () => {
  const zones = [{ id: 'camp', kind: 'deployment', side: 'red', outline: rectangle(0, 0, 20, 80) }];
  const men = [20, 20.1, 30].map((x, n) => unit(`man-${n}`, 'warrior', [x, 10 + 5 * n], { squad: 'first' }));
  const units = [...men, unit('late', 'warrior', [50, 50], { arrives: 2 }), enemy('foe', 'warrior', [110, 50])];
  expect(found('scenario.zone', { zones, units, squads: [{ id: 'first', side: 'red' }] })).toMatchObject([
    { subjects: ['man-1', 'man-2'] },
  ]);
});

test('points may differ by a twentieth, and may reach the limit', () => {
  const priced = (points, pointsLimit?) => ({
    pointsLimit,
    profiles: [100, points].map((price, n) => ({
      id: `p${n}`,
      kind: 'warrior',
      height: 5,
      baseRadius: 1,
      points: price,
    })),
    units: [unit('a', 'p0', [10, 10]), enemy('b', 'p1', [90, 70])],
  });
  expect([95, 94].map((points) => found('scenario.points', priced(points)).length)).toEqual([0, 1]);
  expect([100, 99].map((limit) => found('scenario.limit', priced(95, limit)).length)).toEqual([0, 1]);
});

test('an objective with no place says what it lacks', () => {
  const objectives = ['hold', 'reach', 'text'].map((kind) => ({ id: kind, kind, side: 'red' }));
  expect(found('scenario.objective', { objectives }).map(({ words }) => words.split(': ').at(-1))).toEqual([
    'no zone is chosen.',
    'no place is marked.',
  ]);
});

test('more pieces used than owned', () => {
  const short = (count) =>
    shortPieces(siegeSample('en'), setOwned(EMPTY_BOX, 'rampart', count), 'ru').map(({ says }) =>
      translate(says, 'ru'),
    );
  expect([short(6), short(5)]).toEqual([[], ['«Стена с парапетом»: на столе 6, а в коробке 5.']]);
});

test('things wholly off the table are one finding', () => {
  const rock = (id, left) => ({ id, kind: 'block', outline: rectangle(left, 10, left + 5, 15), top: 5 });
  const words = (...terrain) => found('scenario.table', { terrain }).map((finding) => finding.words);
  expect(words(rock('half', 118))).toEqual([]);
  expect(words(rock('half', 118), rock('lost', 121))).toEqual(['Off the table: “lost”.']);
  expect(words(rock('lost', 121), rock('gone', -6))).toEqual(['Off the table: “lost” and 1 more.']);
});

test('an objective whose targets were deleted is found, and one that never had any is not', () => {
  const aim = { id: 'aim', kind: 'destroy', side: 'red' };
  expect(found('scenario.objective', { objectives: [aim] })).toEqual([]);
  expect(found('scenario.objective', { objectives: [{ ...aim, targets: [] }] })[0].words).toMatch(/were deleted/);
});
