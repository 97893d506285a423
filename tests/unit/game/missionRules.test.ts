import { describe, expect, test } from 'vitest';
import { holds } from '@shared/game/conditions';
import { describeEvent } from '@shared/game/describe';
import { readGame, writeGame } from '@shared/game/file';
import { turnsOf } from '@shared/game/history';
import { LiveGame } from '@shared/game/live';
import { rulesOf } from '@shared/game/mission';
import { scoreOf } from '@shared/game/objectives';
import { choicesNeededBefore, dueNow, recordsOf } from '@shared/game/records';
import { replay } from '@shared/game/reducer';
import { act, actAll } from '@shared/game/referee';
import { playScript } from '@shared/game/script';
import { isDue } from '@shared/game/state';
import { summarize } from '@shared/game/summary';
import { heldBack, restsOnUnconfirmed, unconfirmedInResult } from '@shared/game/unconfirmed';
import { wayThere } from '@shared/game/wayThere';
import { translate } from '@shared/locale/translate';
import { readScenario } from '@shared/scenario/file';
import { fixture } from '../scenario/support';
import { play, raid, skirmish, square, unit } from './support';

const [red, blue] = [{ side: 'red' }, { side: 'blue' }];
const win = (side) => ({ kind: 'win', side });
const point = (side, points = 1) => ({ kind: 'score', side, points });
const rule = (id, conditions, effects, more = {}) => ({ id, if: conditions, then: effects, ...more });
const game = (fields, tracking) => play(skirmish(fields), tracking);
const withFlag = (flag, fields = {}, tracking?) =>
  game({ markers: [{ id: 'flag', at: [15, 40], ...flag }], ...fields }, tracking);
const flagOf = (session) => summarize(session.now).markers[0];
const remove = (session, id, by?) => session.do({ do: 'remove', id, by });
const withUnits = (...more) => ({ units: [...skirmish().units, ...more] });
const NEUTRALS = {
  sides: [{ id: 'folk', neutral: true }, { id: 'red' }, { id: 'blue' }],
  ...withUnits(unit('Pip', 'man', 'folk', [80, 40])),
};
const logOf = (session, secrets) =>
  turnsOf(session.game)
    .flatMap(({ entries }) => entries.map(({ event, before }) => describeEvent(event, before, 'en', secrets)))
    .join(' ');

describe('markers', () => {
  test('one is picked up where a move ends on the ground, and not on the way or from the air', () => {
    expect(flagOf(withFlag().go('Ann', { to: [20, 40] })).carrier).toBe(null);
    expect(flagOf(withFlag().put('Ember', [15, 40], { flight: 'low' })).carrier).toBe(null);
    expect(flagOf(withFlag().go('Ann', { to: [14.2, 40] }))).toMatchObject({ carrier: 'Ann', at: [14.2, 40] });
    expect(flagOf(withFlag({}, NEUTRALS).put('Pip', [15, 40])).carrier).toBe(null);
  });

  test('one that is put down stays down until somebody moves', () => {
    const session = withFlag({ carrier: 'Ann' }).do({ do: 'drop', marker: 'flag' }).next(2);
    expect(flagOf(session)).toMatchObject({ carrier: null, at: [10, 40] });
    expect(session.may({ do: 'drop', marker: 'flag' })).toBe('mission.marker');
    expect(flagOf(session.go('Ann', { to: [10.5, 40] })).carrier).toBe('Ann');
  });

  test('it slows its carrier after running and stance, in points or in steps', () => {
    const laden = (carrier) => withFlag({ carrier, slows: carrier === 'Ann' ? 4 : 2 });
    const walk = (cm, more = {}, first = []) =>
      laden('Ann').may({ do: 'move', unit: 'Ann', orders: [...first, { to: [10 + cm, 40] }], ...more });
    expect([walk(8), walk(8.1), walk(20, { run: true }), walk(20.1, { run: true })]).toEqual([
      'legal',
      'move.points',
      'legal',
      'move.points',
    ]);
    expect([2, 2.1].map((cm) => walk(cm, {}, [{ stance: 'crouched' }]))).toEqual(['legal', 'move.points']);
    const steps = (cm) => laden('Ember').may({ do: 'move', unit: 'Ember', die: 3, orders: [{ to: [15 + cm, 15] }] });
    expect([steps(5), steps(6)]).toEqual(['legal', 'manoeuvre.steps']);
    expect(wayThere(laden('Ann').now.world, { unit: 'Ann', to: [19, 40], slowed: 4 }).ruling.legal).toBe(false);
  });

  test('the move that picks it up is not slowed, and putting it down gives no points back', () => {
    expect(flagOf(withFlag({ at: [22, 40], slows: 4 }).go('Ann', { to: [22, 40] })).carrier).toBe('Ann');
    const session = withFlag({ carrier: 'Ann', slows: 4 })
      .go('Ann', { to: [18, 40] })
      .do({ do: 'drop', marker: 'flag' });
    expect(session.may({ do: 'move', unit: 'Ann', orders: [{ to: [20, 40] }] })).toBe('move.points');
  });

  test('one who spent all to reach it goes no further, and may still do what costs nothing', () => {
    const session = withFlag({ at: [22, 40], slows: 4 }).go('Ann', { to: [22, 40] });
    session.go('Ann', { turn: 90 }).go('Ann', { turn: 90 });
    expect(session.of('Ann').unit.facing).toBe(180);
    expect(session.may({ do: 'move', unit: 'Ann', orders: [{ to: [22.5, 40] }] })).toBe('move.points');
  });

  test('a dispute counts the turns of a laden unit', () => {
    const turns = (session, unit, to) =>
      [0, 4].map((slowed) => wayThere(session.now.world, { unit, to, slowed }).turns);
    expect(turns(game(), 'Ann', [10, 4])).toEqual([3, 5]);
    expect(turns(game().put('Ann', [10, 40], { stance: 'crouched' }), 'Ann', [10, 22])).toEqual([3, 9]);
    expect(turns(game(), 'Bull', [5, 60])).toEqual([3, 5]);
    const [free, laden] = turns(game(), 'Ember', [115, 75]);
    expect(laden).toBeGreaterThan(free);
  });

  test('the umpire lays it elsewhere, and the log says so', () => {
    const session = withFlag({ name: 'Flag' });
    const before = session.state;
    session.do({ do: 'lay', marker: 'flag', at: [60, 2], elevation: 10 });
    expect(flagOf(session)).toEqual({ id: 'flag', at: [60, 2], elevation: 10, carrier: null });
    expect(describeEvent(session.game.events[0], before, 'en')).toBe('The umpire moves “Flag”.');
  });

  test('a hit that does no damage drops only one with dropOnHit', () => {
    const after = (dropOnHit, outcome) =>
      flagOf(
        withFlag({ carrier: 'Bob', dropOnHit }).do({
          do: 'shoot',
          unit: 'Ann',
          target: 'Bob',
          weapon: 'rifle',
          outcome,
        }),
      ).carrier;
    expect([after(true, 'held'), after(true, 'miss'), after(false, 'held')]).toEqual([null, 'Bob', 'Bob']);
  });

  test('from the air it lands on the surface under the axis', () => {
    const session = withFlag({ carrier: 'Ember' }).put('Ember', [60, 2], { flight: 'high' });
    expect(flagOf(remove(session, 'Ember'))).toEqual({ id: 'flag', at: [60, 2], elevation: 10, carrier: null });
  });

  test('it is given once a turn, to a friend near by who can carry it', () => {
    const session = withFlag({ carrier: 'Ann', carriedBy: ['infantry'] });
    const give = (to) => ({ do: 'give', marker: 'flag', to });
    expect(session.may(give('Abe'))).toBe('mission.marker');
    session.put('Abe', [10, 44]).put('Bob', [7, 40]).put('Ember', [14, 40]);
    expect(['Bob', 'Ember', 'Ann', 'Abe'].map((to) => session.may(give(to)) === 'legal')).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect(session.do(give('Abe')).may(give('Ann'))).toBe('mission.marker');
    expect([session.next().may(give('Ann')), session.next().may(give('Ann'))]).toEqual(['turn.order', 'legal']);
    expect(flagOf(withFlag({ carrier: 'Ann' }, {}, 'table').do(give('Bull'))).carrier).toBe('Bull');
  });

  test('a carrier in reserve brings it on with him', () => {
    const session = withFlag({ carrier: 'Late' }).next(3);
    expect(session.state.table.markers).toEqual([]);
    expect(session.do({ do: 'arrive', unit: 'Late' }).state.table.markers).toMatchObject([{ at: [110, 40] }]);
  });

  test('what is on a destroyed piece drops to the highest surface below', () => {
    const terrain = [
      { id: 'step', kind: 'block', outline: square(58, 0, 4), top: 3 },
      { id: 'deck', kind: 'balcony', outline: square(58, 0, 10), bottom: 9, top: 10 },
    ];
    const session = withFlag({ at: [66, 8], elevation: 10 }, { terrain });
    remove(session.put('Ann', [60, 2], { elevation: 10 }).put('Abe', [66, 2], { elevation: 10 }), 'deck');
    expect([session.of('Ann').unit, session.of('Abe').unit, flagOf(session)].map((one) => one.elevation)).toEqual([
      3, 0, 0,
    ]);
    expect(summarize(new LiveGame(readGame(writeGame(session.game)).value))).toEqual(summarize(session.now));
  });

  test("a game of version 1 goes on with its load in its carrier's hands", () => {
    const session = game({ objectives: [{ id: 'egg', kind: 'carry', side: 'red', at: [30, 30], zone: 'hill' }] }).put(
      'Ann',
      [30, 30],
    );
    session.now = session.now.withEvents(session.game.events.map(({ markers, ...old }) => old));
    expect(scoreOf(session.put('Ann', [80, 40]).state, 'red')).toBe(1);
  });
});

describe('conditions', () => {
  const all = (session, ...conditions) => conditions.map((condition) => holds(session.now, condition));

  test('half rounds up for at least and down for at most, and of nobody neither word holds', () => {
    const session = remove(game(), 'Ann');
    const present = (more) => ({ kind: 'present', units: red, ...more });
    expect(
      all(session, present({ atLeast: 'half' }), present({ atMost: 'half' }), present({ atLeast: 'all' })),
    ).toEqual([true, false, false]);
    const nobody = { kinds: ['gun'] };
    expect(
      all(
        session,
        { kind: 'destroyed', units: nobody },
        present({ units: nobody, atMost: 'half' }),
        present({ units: nobody, atMost: 0 }),
      ),
    ).toEqual([false, false, true]);
  });

  test('the near unit must be on the table, and does not count itself', () => {
    const near = (within, more = {}) => ({ kind: 'present', units: red, near: 'Ann', within, ...more });
    expect(all(game(), near(3), near(2.9), near(99, { atLeast: 'all' }))).toEqual([true, false, true]);
    expect(all(remove(game(), 'Ann'), near(99), near(99, { atMost: 0 }))).toEqual([false, false]);
  });

  test('a side is blamed for what it destroys, pieces too, until that is put back', () => {
    const by = (id, side) => ({ kind: 'destroyed', units: { ids: [id] }, by: side });
    const session = remove(remove(game(), 'gate', 'red'), 'Bob', 'red');
    expect(all(session, by('gate', 'red'), by('gate', 'blue'), by('Bob', 'red'))).toEqual([true, false, true]);
    expect(all(remove(session.put('Bob', [40, 40]), 'Bob'), by('Bob', 'red'), by('Bob'))).toEqual([false, true]);
  });

  test('hurt and shot remember earlier turns', () => {
    const session = game().do({ do: 'shoot', unit: 'Ann', target: 'Bob', weapon: 'rifle', outcome: 'miss' });
    remove(session.do({ do: 'mark', unit: 'Bull', wounds: 1 }), 'Bob').next(2);
    const hurt = (atLeast) => ({ kind: 'hurt', units: blue, atLeast });
    expect(all(session, hurt(2), hurt(), { kind: 'shot', units: red }, { kind: 'shot', units: blue })).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('neutrals neither hold nor contest, and an exact tie goes to nobody', () => {
    const controls = (side, by?) => ({ kind: 'controls', side, zone: 'hill', by });
    const session = game(NEUTRALS);
    expect(all(session, controls('folk'))).toEqual([false]);
    expect(all(session.put('Ann', [75, 40]), controls('red'))).toEqual([true]);
    expect(
      all(session.put('Bob', [85, 40]), controls('red'), controls('red', 'majority'), controls('blue', 'majority')),
    ).toEqual([false, false, false]);
  });
});

describe('triggers', () => {
  const fired = (trigger) => ({ kind: 'fired', trigger });

  test('now triggers start from the top after each firing, and come between those of a turn’s end', () => {
    const triggers = [
      rule('c', [fired('b')], []),
      rule('end1', [], [], { when: 'turnEnd' }),
      rule('b', [fired('end1')], []),
      rule('end2', [], [], { when: 'turnEnd' }),
      rule('last', [], [win('blue'), win('red')], { when: 'gameEnd' }),
      rule('never', [fired('last')], [win('red')]),
    ];
    const { state } = game({ triggers, turnLimit: 1 }).next(2);
    expect([state.fired, state.result]).toEqual([['end1', 'b', 'c', 'end2', 'last'], { winner: 'blue' }]);
  });

  test('five hundred that wait for one another and swap a unit’s side each fire once', () => {
    const triggers = Array.from({ length: 500 }, (_, n) =>
      rule(
        `t${n}`,
        n < 499 ? [fired(`t${n + 1}`)] : [],
        [{ kind: 'join', units: { ids: ['Ann'] }, side: n % 2 ? 'red' : 'blue' }],
        { repeat: true },
      ),
    );
    expect(game({ triggers }).next(3).state.fired).toHaveLength(500);
  });

  test('a die is rolled only if the conditions before it hold, in order, and is on record', () => {
    const roll = { kind: 'roll', atLeast: 4 };
    const triggers = [
      rule('later', [{ kind: 'turn', atLeast: 9 }, roll], [], { when: 'turnEnd' }),
      rule('fails', [roll], [], { when: 'turnEnd' }),
      rule('passes', [roll], [], { when: 'turnEnd' }),
      rule('now', [{ kind: 'roll', atLeast: 1 }], []),
    ];
    const session = game({ triggers })
      .next()
      .do({ do: 'next', dice: [3, 4, 6] });
    expect(session.state.fired).toEqual(['passes']);
    expect(session.game.events.flatMap(({ die }) => die ?? [])).toEqual([3, 4]);
  });

  test('zones held are scored in the turn that a trigger ends, and a named winner stands', () => {
    const fields = {
      objectives: [{ id: 'hold', kind: 'hold', side: 'red', zone: 'hill' }],
      triggers: [
        rule('point', [{ kind: 'controls', side: 'red', zone: 'hill' }], [point('red', 2)], { when: 'turnEnd' }),
        rule('lasted', [], [point('red', 10)], { when: 'turnEnd' }),
        rule('over', [], [win('red')], { when: 'turnEnd' }),
      ],
    };
    const ends = [(one) => one.next(2), (one) => one.do({ do: 'end', winner: 'blue' })].map(
      (end) => end(game(fields).put('Ann', [80, 40])).state,
    );
    expect(ends.map((state) => [state.result.winner, scoreOf(state, 'red')])).toEqual([
      ['red', 13],
      ['blue', 3],
    ]);
  });

  test('on a real table, another `next` after the end leaves the result as it is', () => {
    const triggers = [rule('over', [], [win('red')], { when: 'turnEnd' })];
    expect(game({ triggers }, 'table').next(4).state).toMatchObject({ turn: 1, result: { winner: 'red' } });
  });

  test('a repeating trigger that the umpire has fired is not tried again until the next turn', () => {
    const session = game({ triggers: [rule('point', [], [point('red')], { when: 'turnEnd', repeat: true })] });
    session.do({ do: 'trigger', trigger: 'point' });
    expect([2, 2].map((times) => scoreOf(session.next(times).state, 'red'))).toEqual([1, 2]);
  });

  test('a win by a trigger does not follow the points, and ends the players’ actions', () => {
    const session = game({ triggers: [rule('word', [], [win('red'), point('red')], { when: 'umpire' })] }).next(2);
    expect(session.state.result).toBe(null);
    session.do({ do: 'trigger', trigger: 'word' }).do({ do: 'trigger', trigger: 'word' });
    session.do({ do: 'score', side: 'blue', points: 9 }).do({ do: 'end' });
    expect(summarize(session.now)).toMatchObject({ result: { winner: 'red' }, score: { red: 1 }, fired: ['word'] });
    expect(session.may({ do: 'next' })).toBe('turn.order');
  });

  test('reserves are due until so many have entered, and each call counts', () => {
    const men = ['x', 'y', 'z'].map((id, n) => unit(id, 'man', 'red', [5, 60 + 5 * n], { reserve: true }));
    const call = rule('call', [], [{ kind: 'arrive', units: red, count: 1 }], { when: 'turnEnd', repeat: true });
    const session = game({ ...withUnits(...men), triggers: [call] }).next(4);
    const due = () => men.map(({ id }) => isDue(session.state, id));
    expect(dueNow(session.now).allMay).toBe(false);
    session.do({ do: 'arrive', unit: 'y' });
    expect(due()).toEqual([true, false, true]);
    expect(session.do({ do: 'arrive', unit: 'x' }).may({ do: 'arrive', unit: 'z' })).toBe('turn.reserve');
  });

  test('a unit that changes sides leaves its melee and acts for its new side; a neutral does not act', () => {
    const triggers = [
      rule('turncoat', [], [{ kind: 'join', units: { ids: ['Bob'] }, side: 'red' }], { when: 'umpire' }),
    ];
    const session = game({ ...NEUTRALS, triggers, turnOrder: 'simultaneous' })
      .put('Bob', [16, 40])
      .go('Ann', { to: [14, 40] });
    expect(session.of('Bob').engaged).toEqual(['Ann']);
    expect(summarize(session.do({ do: 'trigger', trigger: 'turncoat' }).now).units[3]).toMatchObject({
      side: 'red',
      fighting: false,
    });
    expect(session.may({ do: 'move', unit: 'Pip', orders: [] })).toBe('turn.order');
    expect(Object.keys(summarize(session.now).score)).toEqual(['red', 'blue']);
  });

  test('a replay takes what fired from the events, not from the triggers', () => {
    const session = play(raid()).put('ann', [60, 40]);
    const triggers = session.game.scenario.triggers.map(({ id }) => rule(id, [], []));
    const state = replay({ ...session.game, scenario: { ...session.game.scenario, triggers } });
    expect([state.fired, isDue(state, 'cid')]).toEqual([['alarm'], true]);
  });

  test('objectives and triggers are one list, without unfinished triggers or neutral enemies', () => {
    const fields = {
      ...NEUTRALS,
      objectives: [{ id: 'all', kind: 'destroy', side: 'red' }],
      triggers: [rule('blank', [], [win('')]), rule('open', [], [])],
    };
    expect(rulesOf(skirmish(fields)).map(({ id, then }) => [id, then])).toEqual([
      ['all', [point('red')]],
      ['open', []],
    ]);
    expect(scoreOf(['Bob', 'Bull', 'Late'].reduce((one, id) => remove(one, id), game(fields)).state, 'red')).toBe(1);
  });
});

describe('secrets', () => {
  const choose = (zone) => ({ do: 'choose', choice: 'exit', zone });

  test('on screen a choice is made once, in turn 1', () => {
    expect(play(raid()).next().do(choose('north')).may(choose('south'))).toBe('mission.choice');
    expect(play(raid()).next(2).may(choose('south'))).toBe('mission.choice');
    expect(play(raid(), 'table').next(2).may(choose('south'))).toBe('legal');
    const last = play(raid()).next().now;
    expect(choicesNeededBefore(last, act(last, { do: 'next' }).game)).toHaveLength(1);
  });

  test('the log and the score keep a choice and a secret trigger from the other side', () => {
    const scenario = raid();
    const ambush = rule('ambush', [], [point('blue', 7), { kind: 'say', text: 'Boo' }, { kind: 'arrive' }], {
      secret: 'blue',
      name: 'Ambush',
    });
    const session = play({ ...scenario, triggers: [ambush] }).do(choose('north'));
    expect(logOf(session, false)).not.toMatch(/North|Ambush|Boo|7|Cid/);
    expect(logOf(session, 'red')).not.toMatch(/Ambush|Boo|7|Cid/);
    expect(logOf(session, true)).toMatch(/North.*Ambush.*7.*Boo.*Cid/);
    expect([false, 'red', 'blue'].map((secrets) => scoreOf(session.state, 'blue', { secrets }))).toEqual([0, 0, 7]);
  });
});

describe('on a real table', () => {
  const inHill = (units, more = {}) => ({ kind: 'present', units, zone: 'hill', ...more });

  test('a win on stale figures waits until they are confirmed', () => {
    const triggers = [rule('cleared', [inHill(red), inHill({ ids: ['Bob'] }, { atMost: 0 })], [win('red')])];
    const waiting = act(
      game({ triggers }, 'table').now,
      { do: 'place', unit: 'Ann', at: [80, 40] },
      restsOnUnconfirmed,
    ).game;
    expect([waiting.state.result, heldBack(waiting).units]).toEqual([null, ['Bob']]);
    expect(act(waiting, { do: 'shift', units: ['Bob'] }, restsOnUnconfirmed).game.state.result).toEqual({
      winner: 'red',
    });
  });

  test('a result at the limit is in doubt for a rule that failed on the map, or for points that could turn it', () => {
    const doubts = (fields, lead = 0) =>
      unconfirmedInResult(
        game({ turnLimit: 1, ...fields }, 'table')
          .do({ do: 'score', side: 'blue', points: lead })
          .next(2).now,
      );
    const [there, otherwise] = [
      rule('there', [inHill({ ids: ['Ann'] })], [win('red')], { when: 'gameEnd' }),
      rule('else', [], [win('blue')], { when: 'gameEnd' }),
    ];
    expect([doubts({ triggers: [there, otherwise] }), doubts({ triggers: [otherwise, there] })]).toEqual([['Ann'], []]);
    const objectives = [{ id: 'hold', kind: 'hold', side: 'red', zone: 'hill', points: 2 }];
    expect([2, 3].map((lead) => doubts({ objectives }, lead).length > 0)).toEqual([true, false]);
  });

  test('one click each takes the flag and brings it out, unless another condition fails', () => {
    const click = (now, label) =>
      actAll(now, recordsOf(now, 'ann', false).find((one) => translate(one.label, 'en') === label).actions).game;
    expect(click(click(play(raid(), 'table').now, 'Took “Flag”'), 'Brought “Flag” out').state.result).toEqual({
      winner: 'red',
    });
    const [escape] = raid().triggers;
    const late = { ...raid(), triggers: [{ ...escape, if: [...escape.if, { kind: 'turn', atLeast: 2 }] }] };
    expect(recordsOf(click(play(late, 'table').now, 'Took “Flag”'), 'ann', false)).toEqual([]);
  });
});

describe('bad input', () => {
  test.each([
    [{ do: 'drop', marker: 'cup' }, 'marker'],
    [{ do: 'give', marker: 'flag', to: 'nobody' }, 'to'],
    [{ do: 'choose', choice: 'door', zone: 'north' }, 'choice'],
    [{ do: 'choose', choice: 'exit', zone: 'yard' }, 'zone'],
    [{ do: 'trigger', trigger: 'nothing' }, 'trigger'],
  ])('%j makes no sense', (action, field) => {
    expect(playScript(play(raid()).now, [action], 'en').answers).toMatchObject([{ field }]);
  });

  test.each([
    ['"marker": "flag"', '"marker": "banner"', 'banner'],
    ['"kind": "carries"', '"kind": "juggles"', 'juggles'],
    ['"within": 1', '"withn": 1', 'withn'],
  ])('a trigger with %s spelt %s is named with its line', (right, wrong, word) => {
    const text = String(fixture('scenes/raid.parapet.json')).replace(right, wrong);
    const line = text.slice(0, text.indexOf(wrong)).split('\n').length;
    const reading = readScenario(text);
    const said = (reading.ok ? reading.notes : reading.faults).map((fault) => translate(fault, 'en')).join(' ');
    expect(said).toMatch(new RegExp(`[Ll]ine ${line}\\b.*${word}`));
  });
});

test('a public rule tells nothing of the secret one that it waits for', () => {
  const session = game({
    triggers: [
      rule('trap', [{ kind: 'present', units: red, zone: 'hill' }], [], { name: 'Minefield', secret: 'blue' }),
      rule('alarm', [{ kind: 'fired', trigger: 'trap' }], [{ kind: 'say', text: 'Ring' }]),
    ],
  });
  const before = session.state;
  const log = session.put('Ann', [80, 40]).game.events.map((event) => describeEvent(event, before, 'en'));
  expect(log.join(' ')).toContain('Ring');
  expect(log.join(' ')).not.toContain('Minefield');
});
