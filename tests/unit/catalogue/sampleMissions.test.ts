import { describe, expect, test } from 'vitest';
import { courierSample } from '@shared/catalogue/samples/courier';
import { flagSample } from '@shared/catalogue/samples/flag';
import { raceSample } from '@shared/catalogue/samples/race';
import { siegeSample } from '@shared/catalogue/samples/siege';
import { tutorialSample } from '@shared/catalogue/samples/tutorial';
import { quickChecks } from '@shared/checks/quick';
import { translate } from '@shared/locale/translate';
import { route } from '@shared/paths/route/route';
import { worldOf } from '@shared/rules/ruleSets';
import { otherMissionRules } from '@shared/scenario/wording/mission';
import { play } from '../game/support';

const umpire = (build) => play(build('en'), 'table');
const carrier = ({ state }) => [...state.markers.values()].map((marker) => marker.carrier);
const stands = ({ state }, piece) => state.table.terrain.some(({ id }) => id === piece);
function endTurn(game, dice = []) {
  const { turn } = game.state;
  while (game.state.turn === turn && !game.state.result) game.do({ do: 'next', dice });
  return game;
}

describe('the siege', () => {
  test('a warrior alone in the gateway opens the gate', () => {
    const game = umpire(siegeSample).put('wolves-1', [58, 44]).put('guard-1', [62, 44]);
    expect(stands(endTurn(game), 'gate-5')).toBe(true);
    expect(stands(endTurn(game.do({ do: 'remove', id: 'guard-1' })), 'gate-5')).toBe(false);
  });

  test('from the second turn, the watch throws down on 5 a ladder that nobody guards', () => {
    const game = endTurn(umpire(siegeSample).put('boars-1', [86, 53]), [6, 6]);
    const ladders = () => ['west', 'east'].map((flank) => stands(game, `${flank}-ladder-1`));
    endTurn(game, [4, 6]);
    expect(ladders()).toEqual([true, true]);
    endTurn(game, [5, 6]);
    expect(ladders()).toEqual([false, true]);
  });
});

describe('the raid', () => {
  const onBanner = [[90, 41], { elevation: 2 }] as const;

  test('only a raider takes the banner, which calls the wardens, and only the chosen way out wins', () => {
    const game = umpire(flagSample).do({ do: 'choose', choice: 'way-out', zone: 'reeds' });
    game.put('sentries-1', ...onBanner).put('sentries-1', [70, 40], { elevation: 0 });
    expect([carrier(game), game.state.fired]).toEqual([[null], []]);
    game.put('wolves-1', ...onBanner).put('wolves-1', [42, 7], { elevation: 0 });
    expect([carrier(game), game.state.fired, game.state.result]).toEqual([['wolves-1'], ['alarm'], null]);
    expect(game.put('wolves-1', [39, 73]).state.result).toMatchObject({ winner: 'red' });
  });

  test('says who can carry the banner, and finds fault with a mission that asks it of another side', () => {
    const raid = flagSample('en');
    expect(translate(otherMissionRules(raid)[0], 'en')).toMatch(/^Only .*Raiders.* can carry/);
    const given = { ...raid, markers: [{ ...raid.markers[0], carrier: 'sentries-1' }] };
    expect(quickChecks(given).map(({ rule }) => rule)).toContain('scenario.carrier');
    const theirs = { ...raid, markers: [{ ...raid.markers[0], side: 'blue' }] };
    expect(quickChecks(theirs).map(({ rule }) => rule)).toContain('mission.never');
  });

  test('the river is crossed by the bridge or the ford, and nowhere else', () => {
    const raid = flagSample('en');
    const areas = raid.areas.map((area) => (area.id === 'ford' ? { ...area, closedTo: ['warrior'] } : area));
    const terrain = raid.terrain.filter(({ id }) => !/bridge|rail/.test(id));
    const crosses = (fields) => route(worldOf({ ...raid, ...fields }), { unit: 'reaver', to: [70, 40], die: 6 }).legal;
    expect([{ areas }, { terrain }, { areas, terrain }].map(crosses)).toEqual([true, true, false]);
  });
});

test('the race has one egg, and it wins when it is in the nest at the end of a turn', () => {
  const game = umpire(raceSample).put('blue-first', [143, 50], { elevation: 24 });
  game
    .put('blue-first', [32, 86], { elevation: 0 })
    .put('red-first', [143, 50], { elevation: 24 })
    .put('red-first', [32, 14], { elevation: 0 });
  expect([carrier(game), game.state.result]).toEqual([['blue-first'], null]);
  expect(endTurn(game).state.result).toMatchObject({ winner: 'blue' });
});

test('the courier has one case, which only infantry carries', () => {
  const { at } = courierSample('en').markers[0];
  const game = umpire(courierSample).put('north-car', at).put('north-car', [111, 82]);
  expect(carrier(game)).toEqual([null]);
  expect(game.put('search-1', at).put('search-1', [29, 82]).state.result).toMatchObject({ winner: 'blue' });
});

test('the flying school is passed when the last dragon lands in the meadow', () => {
  const game = umpire(tutorialSample);
  const results = ['swift', 'grumble', 'sly', 'dizzy'].map(
    (id, n) => game.put(id, [112, 12 + 18 * n], { elevation: 0, facing: 90 }).state.result?.winner,
  );
  expect(results).toEqual([undefined, undefined, undefined, 'red']);
});
