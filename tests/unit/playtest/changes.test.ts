import { expect, test } from 'vitest';
import { SAMPLES } from '@shared/catalogue/samples';
import { translate } from '@shared/locale/translate';
import { finish } from '@shared/paths/overlays/raster';
import { whatIfs } from '@shared/players/playtest/changes';
import { candidatesFor, improves, ranked, shiftBetween, sideToCompare } from '@shared/players/playtest/compare';
import { forecast } from '@shared/players/playtest/forecast';
import { worldOf } from '@shared/rules/ruleSets';
import { writeScenario } from '@shared/scenario/file';
import { profiles, unit } from '../game/support';
import { open } from '../scenario/support';
import { outcomesOf, played, skirmish, told, trialOf } from './support';

const words = (text) => (typeof text === 'string' ? text : translate(text, 'en'));
const changed = (scenario, label) =>
  whatIfs(scenario)
    .find((change) => words(change.label) === label)
    .make();

test('each what-if makes the change that it names', () => {
  const scenario = skirmish();
  expect(changed(scenario, '“Blue” goes first').firstSide).toBe('blue');
  expect(changed(scenario, 'A turn more: 5').turnLimit).toBe(5);
  expect(changed(scenario, 'A turn less: 3').turnLimit).toBe(3);
  expect(changed(scenario, 'Red: without “Foxes”').units.map(({ side }) => side)).toEqual(['blue', 'blue']);
  expect(whatIfs(skirmish({ turnOrder: 'simultaneous', turnLimit: undefined }))).toHaveLength(2);
});

test('units of one name get a what-if each', () => {
  const names = ['Gunner', 'Gunner', 'Gunner 1', 'Gunner', 'Owl'];
  const units = skirmish().units.map((one, n) => ({ ...one, squad: undefined, name: names[n] }));
  const scenario = skirmish({ units, squads: [] });
  const gone = (label) => units.find(({ id }) => !changed(scenario, label).units.some((one) => one.id === id)).id;
  const labels = ['Red: without “Gunner 2”', 'Red: without “Gunner 3”', 'Red: without “Gunner 1”'];
  expect([...labels, 'Blue: without “Gunner”'].map(gone)).toEqual(['red-1', 'red-2', 'red-3', 'blue-1']);
});

test('a dragon that may not fly stays down, and its twin still flies', () => {
  const units = [unit('Ash', 'dragon', 'red', [15, 20]), unit('Ice', 'dragon', 'blue', [185, 20])];
  const zones = [{ ...skirmish().zones[0], outline: skirmish().zones[0].outline.map(([x, y]) => [x + 70, y]) }];
  const table = { width: 200, depth: 40 };
  const scenario = changed(skirmish({ profiles, units, zones, table, squads: [] }), 'Red: “Ash” may not fly');
  const events = [0, 1, 2].flatMap((index) => played(scenario, index).game.record.events);
  const fliers = events.filter((event) => event.orders?.some((order) => 'flight' in order)).map(({ unit }) => unit);
  expect([...new Set(fliers)]).toEqual(['Ice']);
});

test.each(SAMPLES.filter(({ id }) => ['flag', 'courier'].includes(id)))(
  'every change to $id can be saved and opened',
  ({ build }) => {
    const scenario = build('en');
    const variants = [
      ...whatIfs(scenario).map(({ make }) => make()),
      ...candidatesFor(told('rrrr', scenario)).map(({ trial }) => trial.scenario),
    ];
    const texts = variants.map(writeScenario);
    expect(texts.length).toBeGreaterThan(8);
    expect(texts).not.toContain(writeScenario(scenario));
    for (const text of texts) expect(writeScenario(open(text))).toBe(text);
  },
);

test('candidates hold back the leader or help the other side, and spare what the mission names', () => {
  const scenario = skirmish();
  const labels = (base) => candidatesFor(base).map(({ label }) => words(label));
  const wanted = ['Red: one fewer in “Foxes”', 'Blue: one more in “Owls”', 'Red: “Foxes” enters on turn 2'];
  expect(labels(trialOf(scenario, outcomesOf(scenario, 20)))).toEqual(expect.arrayContaining(wanted));
  expect(labels(told('bbb'))).toContain('Red: one more in “Foxes”');
  const [wipe] = scenario.triggers;
  const counting = skirmish({ triggers: [{ ...wipe, if: [{ ...wipe.if[0], atLeast: 1 }] }] });
  expect(labels(told('rrr', counting))).toContain('2 units, not 1, for this rule: Blue is wiped out');
  const hunted = skirmish({ objectives: [{ id: 'hunt', kind: 'destroy', side: 'blue', targets: ['red-3'] }] });
  expect(labels(told('rrr', hunted))).not.toContain(wanted[0]);
});

test('the nearest to even ranks first, and drawing every game is no cure', () => {
  const base = told('rrrb');
  const variants = ['----', 'bbbb', 'rbrb', 'rrb-'].map((label) => ({ label, trial: told(label) }));
  expect(ranked(variants, base)[0].label).toBe('rbrb');
  expect(variants.filter((variant) => improves(variant, base)).map(({ label }) => label)).toEqual(['rbrb']);
});

test('on the same seeds, a few games that all turn one way are a clear shift', () => {
  const base = told('rb'.repeat(50));
  expect(shiftBetween(base, told('bb'.repeat(6) + 'rb'.repeat(60)), 'red')).toEqual({
    ...{ games: 100, before: 0.5, after: 0.44, isClear: true },
  });
  expect(shiftBetween(base, told('bb'.repeat(6) + 'br'.repeat(44)), 'red').isClear).toBe(false);
});

test('an edit is judged by a side that played both before and after it', () => {
  const between = (...ids) => told('', skirmish({ sides: ids.map((id) => ({ id })) }));
  const base = told('rrrb');
  expect(sideToCompare(base, between('blue', 'red'))).toBe('red');
  expect(sideToCompare(base, between('blue', 'green'))).toBe('blue');
  expect(sideToCompare(base, between('pink', 'green'))).toBeUndefined();
});

const timetable = (scenario) =>
  Object.fromEntries(
    finish(forecast(worldOf(scenario))).map(({ label, turns }) => [words(label), Object.fromEntries(turns)]),
  );

test('the timetable gives each side its turn of first fire, and of reaching each place', () => {
  // The well is 21 cm from either side, at 12 cm a turn; the rifles reach 40 of the 48 cm between them.
  const [first, second] = [1, 2].map((turn) => ({ best: turn, usual: turn }));
  expect(timetable(skirmish())).toEqual({
    'First fire': { red: first, blue: first },
    'Reach “Well”': { red: second, blue: second },
  });
});

test('each side’s own nest is one row of the timetable', () => {
  const rows = finish(forecast(worldOf(SAMPLES.find(({ id }) => id === 'race').build('en'))));
  const nests = rows.filter(({ label }) => words(label).includes('Nest'));
  expect(nests.map(({ turns }) => [...turns.keys()])).toEqual([['red', 'blue']]);
});

test('the timetable knows dice, heavy weapons, walls and gates', () => {
  const wall = { id: 'wall', kind: 'wall', points: [40, 40].map((x, n) => [x, 40 * n]), thickness: 2, top: 20 };
  const heavy = { ...profiles[0], weapons: [{ ...profiles[0].weapons[0], type: 'heavy' }] };
  const units = [unit('a', 'warrior', 'red', [5, 20]), unit('b', 'man', 'blue', [55, 20])];
  const mixed = { profiles, units, squads: [] };
  expect(timetable(skirmish(mixed))['Reach “Well”'].red).toEqual({ best: 1, usual: 2 });
  expect(timetable(skirmish({ profiles: [heavy] }))['First fire'].red.best).toBe(2);
  expect(timetable(skirmish({ terrain: [wall] }))).toMatchObject({
    'First fire': { red: { best: Infinity } },
    'Reach “Well”': { blue: { best: Infinity } },
  });
  const objectives = [...skirmish().objectives, { id: 'break', kind: 'destroy', side: 'red', targets: ['wall'] }];
  expect(timetable(skirmish({ terrain: [{ ...wall, defence: 3, health: 1 }], objectives }))).toMatchObject({
    'Reach “Well”': { blue: { best: 2, breach: true } },
    'First attack on wall': { red: { best: 1 } },
  });
});
