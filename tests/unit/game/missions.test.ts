import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readGame, writeGame } from '@shared/game/file';
import { LiveGame } from '@shared/game/live';
import { playScript } from '@shared/game/script';
import { summarize } from '@shared/game/summary';
import { fixture, open } from '../scenario/support';
import { begin } from './support';

const missions = readdirSync(new URL('../../fixtures/missions/', import.meta.url)).flatMap((name) =>
  JSON.parse(fixture(`missions/${name}`)),
);
const byId = (list = []) => Object.fromEntries(list.map((item) => [item.id, item]));
/** Lengths in a worked game are good to half a millimetre. */
const roughly = (wanted) =>
  JSON.parse(JSON.stringify(wanted), (_, value) => (typeof value === 'number' ? expect.closeTo(value, 1) : value));

describe.each(missions)('$name', ({ scenario, games }) => {
  test.each(games)('$name', ({ actions, expect: wanted }) => {
    const script = actions.map(({ refused, ...action }) => action);
    const { game, answers } = playScript(begin(open(JSON.stringify(scenario))), script, 'en');
    expect(answers).toMatchObject(
      actions.map(({ refused }) => ({ ok: !refused, ...(typeof refused === 'string' && { rule: refused }) })),
    );
    const state = summarize(game);
    expect({ ...state, units: byId(state.units), markers: byId(state.markers) }).toMatchObject(roughly(wanted));
    expect(summarize(new LiveGame(readGame(writeGame(game.record)).value))).toEqual(state);
  });
});
