import { describe, expect, test } from 'vitest';
import { pointsOf } from '@shared/box/roster';
import { scenarioChecks } from '@shared/checks';
import { SAMPLES } from '@shared/catalogue/samples';
import { findingsOf } from '@shared/checks/findings';
import { isIntended } from '@shared/checks/intended';
import { takeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { worldOf } from '@shared/rules/ruleSets';
import { readScenario, writeScenario } from '@shared/scenario/file';

/** The lessons that the samples leave in sight, and do not mark as intended. Anything else that is found in one is a fault. */
const INTENDED = {
  siege: ['takeoff.sweep ember'],
  tutorial: ['takeoff.sweep grumble'],
  flag: [],
  race: [],
  ruins: [],
  courier: [],
};
const WORDS = ['title', 'briefing', 'specialRules', 'name', 'text', 'edges'];

function split(scenario) {
  const words = [];
  const rest = JSON.stringify(scenario, (key, value) =>
    WORDS.includes(key) ? void words.push(value) : key === 'parts' ? undefined : value,
  );
  return { rest, words: words.flatMap((value) => (typeof value === 'string' ? value : Object.values(value))) };
}

const sampleWorld = (id) => worldOf(SAMPLES.find((sample) => sample.id === id).build('en'));

test('six samples ship', () => expect(SAMPLES.map(({ id }) => id)).toEqual(Object.keys(INTENDED)));

describe.each(SAMPLES)('$id', ({ id, build }) => {
  test('is the same game in both languages, and reads back from its file', () => {
    const [en, ru] = [build('en'), build('ru')];
    expect(split(ru).rest).toBe(split(en).rest);
    expect(split(en).words.filter((words) => /[а-я]/i.test(words))).toEqual([]);
    expect(split(ru).words.filter((words) => !/[а-я]/i.test(words))).toEqual([]);
    for (const scenario of [en, ru])
      expect(readScenario(writeScenario(scenario))).toEqual({ ok: true, value: scenario, notes: [] });
  });

  test('gives every side units, a zone, a way to win and no more points than the limit, and puts its men in squads', () => {
    const scenario = build('en');
    const men = scenario.units.filter(({ profile }) => ['warrior', 'trooper', 'raider', 'gunner'].includes(profile));
    expect(men.filter(({ squad, name }) => !squad && !name)).toEqual([]);
    for (const { id: side } of scenario.sides) {
      for (const list of ['units', 'zones'])
        expect(
          scenario[list].map((entry) => entry.side),
          list,
        ).toContain(side);
      const wins = scenario.triggers.flatMap(({ then }) => then).filter(({ kind }) => kind === 'win');
      expect([...scenario.objectives, ...wins].map((way) => way.side)).toContain(side);
      expect(pointsOf(scenario, side)).toBeLessThanOrEqual(scenario.pointsLimit ?? Infinity);
    }
  });

  test('prints no rule that is left to people', () => {
    const { specialRules, objectives, triggers } = build('en');
    const byHand = triggers.filter(({ when, then }) => when === 'umpire' || then.some(({ kind }) => kind === 'say'));
    expect([specialRules, objectives.filter(({ kind }) => kind === 'text'), byHand]).toEqual([undefined, [], []]);
  });

  test('has no finding but those that it is meant to show', () => {
    const world = sampleWorld(id);
    const found = [...findingsOf(world), ...scenarioChecks(world)].filter(
      (finding) => finding.severity !== 'note' && !isIntended(world.scenario, finding),
    );
    expect(found.map(({ rule, subjects }) => `${rule} ${subjects[0]}`)).toEqual(INTENDED[id]);
  });
});

test.each([
  ['siege', 'ember', false, 'takeoff.sweep'],
  ['siege', 'frost', true, 'takeoff.ledge'],
  ['tutorial', 'swift', true, 'takeoff.sweep'],
  ['tutorial', 'grumble', false, 'takeoff.sweep'],
  ['tutorial', 'sly', true, 'takeoff.sweep'],
  ['tutorial', 'dizzy', true, 'takeoff.ledge'],
])('in the %s, %s takes off as the briefing says', (id, unit, legal, rule) => {
  expect(takeoff(sampleWorld(id), { unit })).toMatchObject({ legal, rule });
});
