import { describe, expect, test } from 'vitest';
import { stockProfile } from '@shared/catalogue/profiles';
import { createScenario } from '@shared/scenario/create';
import { layOutSheets } from '@shared/sheets/layOut';
import { SCENARIO_PARTS } from '@shared/sheets/page/request';
import { TICK_BOX } from '@shared/sheets/page/table';
import { raid } from './missions';
import { drawPages, EDITION, textOf } from './pages';

const partOf = (scenario, part, request) => textOf(...drawPages(scenario, { parts: [part], ...request }));

describe('a mission', () => {
  const { pages } = layOutSheets(raid, { ...EDITION, sheet: 'scenario', parts: SCENARIO_PARTS });
  const texts = pages.map(({ draw }) => textOf(draw()));
  const holding = (words) => [
    ...new Set(pages.filter((_, n) => texts[n].includes(words)).map(({ caption }) => caption)),
  ];
  const [RED, BLUE, UMPIRE] = ['Sheet for “Raiders”', 'Sheet for “Guards”', 'Umpire’s sheet'];

  test('says on the first page who made it, how it is won and when reserves come', () => {
    expect(texts[0]).toContain('by The Tuesday club');
    expect(texts[0]).toMatch(/How it is won At once, if .* carries “Colours” into .*victory goes to Raiders\./);
    expect(texts[0]).toContain('At dawn the guards have won.');
    expect(texts[0]).not.toContain('victory goes to Guards');
    expect(texts[0]).toMatch(/Reserves .*turn 3: Tank\. .*“Relief” may enter from reserve/);
    expect(partOf(raid, 'map', { language: 'ru' })).toMatch(/Условия победы .*побеждает сторона «Raiders»/);
  });

  test("has its markers and all of a choice's zones on the public map, and boxes on the owner's sheet", () => {
    for (const words of ['Colours west 60 north 25', 'West lane 12 × 20', 'East lane 12 × 20'])
      expect(texts[0]).toContain(words);
    expect(holding('West lane A7–B8 East lane K7–L8')).toEqual([RED, UMPIRE]);
    const boxes = (scenario) => drawPages(scenario, { parts: ['sides'], side: 'red' })[0].split(TICK_BOX.svg).length;
    expect(boxes(raid) - boxes({ ...raid, choices: [{ ...raid.choices[0], zones: ['west'] }] })).toBe(1);
  });

  test('keeps briefings, secret triggers and what only they name to their side and the umpire', () => {
    expect(holding('A boat waits')).toEqual([RED, UMPIRE]);
    for (const words of ['The miller is a spy', 'Stolen papers', 'Hidden cellar'])
      expect(holding(words)).toEqual([BLUE, UMPIRE]);
    expect(holding('They hide the grain')).toEqual([UMPIRE]);
  });

  test('gives neutrals no sheet, but places them', () => {
    expect(pages.map(({ caption }) => caption).join()).not.toContain('Villagers');
    expect(partOf(raid, 'placing')).toMatch(/Neutral figures .*Miller west 46 north 14/);
  });

  test('has a score track only if something scores', () => {
    expect([holding('Turns and score'), holding('Played')]).toEqual([[], [RED, BLUE, UMPIRE]]);
    const scoring = { id: 'tax', when: 'turnEnd', if: [], then: [{ kind: 'score', side: 'blue', points: 1 }] };
    expect(partOf({ ...raid, triggers: [scoring] }, 'sides')).toContain('Turns and score');
  });

  test('says what its areas do, and what its markings measure', () => {
    for (const words of [
      'Millrace: impassable',
      'Water: passable',
      'Copse: closed to tracked vehicles, gives cover',
      '8 steps',
    ])
      expect(texts[0]).toContain(words);
  });

  test('places a squad by one line, unless its men stand apart', () => {
    expect(partOf(raid, 'sides', { side: 'red' })).toContain('2–6 First section rank, 3 apart west 46 south 8 0°');
    const units = raid.units.map((unit) => (unit.id === 'first2' ? { ...unit, at: [100, 70] } : unit));
    const text = partOf({ ...raid, units }, 'sides', { side: 'red' });
    expect(text).toContain('4 Assault trooper east 20 south 10 0°');
    expect(text).toContain('2, 3 First section rank, 3 apart west 41.5 south 8 0°');
  });
});

describe('cards', () => {
  const paladin = { id: 'paladin', name: 'Паладин', kind: 'warrior', height: 5.4, baseRadius: 1.25, points: 42 };
  const profiles = [
    { ...paladin, manoeuvre: 1, card: { melee: 4, armour: 3, permit: 'П', abilities: 'Лечит' } },
    stockProfile('dragon', 'ru'),
    stockProfile('cannon', 'ru'),
  ];
  const army = (listed, rules) =>
    createScenario({
      rules,
      sides: [{ id: 'red' }, { id: 'blue' }],
      profiles: listed,
      units: ['red', 'blue'].flatMap((side, row) =>
        listed.map(({ id }, n) => ({ id: side + id, profile: id, side, at: [20 + 30 * n, 20 + 40 * row] })),
      ),
    });

  test('are on the roster as players write them', () => {
    const text = partOf(army(profiles), 'sides', { side: 'red', language: 'ru' });
    expect(text).toContain('Паладин М+1 Р+4 – 3 П 42 Лечит');
    expect(text).toContain('М Р+6 – 2 – 200 Огневая атака · Дикий рёв');
    expect(text).toContain('– – – – – 60 Дальность 45 см, попадание на 4+, расчёт 1');
  });

  test('keep their heads and their largest numbers on one line', () => {
    const giant = { ...profiles[0], manoeuvre: 100, points: 123456, card: { melee: -100 } };
    expect(partOf(army([giant]), 'sides', { side: 'red' })).toMatch(
      /Man\. Mel\. Sh\. Arm\. Pts .*M\+100 P–100 – – 123456/,
    );
  });

  test("bring this game's combat to the reference, in its own numbers and only as far as it can come up", () => {
    const text = partOf(army(profiles, { stepLength: 4, armourInMelee: false }), 'reference');
    for (const words of [
      'Combat by cards †',
      'in sight within 20 cm, a die each',
      'warrior within 32 cm',
      'In melee there is no save. *',
      'Guns.',
    ])
      expect(text).toContain(words);
    expect(text).not.toMatch(/Wound table|Accuracy|Shooting\./);
    expect(partOf(army([stockProfile('warrior', 'en')]), 'reference')).toMatch(
      /Shooting\. At a target in sight within 50 cm/,
    );
    expect(partOf(army([profiles[0]]), 'reference')).not.toMatch(/Guns\.|Fire attack|roar/);
    expect(partOf(raid, 'reference')).not.toContain('cards');
  });
});
