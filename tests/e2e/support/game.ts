import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MapDriver } from './map';
import { ROOT, expect, type Parapet } from './test';

const RECORDED = join(ROOT, 'tests/fixtures/games');

export const recordedGame = (name: string) => join(RECORDED, `${name}.parapet-game.json`);

/** Writes the scenario of a recorded game as a file of its own. */
export function scenarioOf(name: string, folder: string, changes = {}) {
  const path = join(folder, `${name}.parapet.json`);
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(recordedGame(name), 'utf8')).scenario, ...changes }));
  return path;
}

export const replayed = (path: string) =>
  JSON.parse(
    execFileSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'replay', path, '--json'], { encoding: 'utf8' }),
  );

/** A game just played must end as its recording does. `RECORD_GAMES=1` records it anew. */
export function expectRecorded(path: string, name: string) {
  if (process.env.RECORD_GAMES) {
    mkdirSync(RECORDED, { recursive: true });
    copyFileSync(path, recordedGame(name));
  }
  expect(replayed(path)).toEqual({ ...replayed(recordedGame(name)), events: expect.any(Number) });
}

/** Works Play mode as players do. */
export class GameDriver {
  readonly page;
  readonly map;
  readonly verdict;
  readonly latest;

  constructor(readonly parapet: Parapet) {
    this.page = parapet.page;
    this.map = new MapDriver(this.page);
    this.verdict = this.page.locator('aside [data-rule]');
    this.latest = this.page.locator('[data-latest]');
  }

  press(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Picks one of a row of choices, such as a level or a stance. */
  choose(name: string | RegExp) {
    return this.page.locator('aside label').filter({ hasText: name }).click();
  }

  /** Starts a game of the open scenario. */
  async begin(way: RegExp) {
    await this.map.ready();
    await this.page.locator('[data-action="mode.play"]').click();
    await this.press(way);
    await this.ready();
  }

  async open(path: string) {
    await this.parapet.dialogs.answer('open', path);
    await this.parapet.menu('game.open');
    await this.ready();
  }

  async ready() {
    await this.page.locator('[data-turn]').waitFor();
    await this.map.ready();
  }

  /** Clicks Next turn, and waits for the turn that it leads to. */
  async next(times = 1) {
    for (let done = 0; done < times; done++) {
      const now = this.page.locator('.turn-bar .now');
      const before = await now.textContent();
      await this.page.locator('[data-action="game.nextTurn"]').click();
      await expect(now).not.toHaveText(before);
    }
  }

  async expectVerdict(legal: boolean, rule?: string) {
    await expect(this.verdict).toHaveAttribute('data-legal', String(legal));
    if (rule) await expect(this.verdict).toHaveAttribute('data-rule', rule);
  }

  saved() {
    return this.page.locator('[data-saving="false"]').waitFor();
  }

  /** The file of the one game that was begun in this data folder. */
  async file() {
    await this.saved();
    const folder = join(this.parapet.userData, 'games');
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.parapet-game.json')),
    );
  }

  /** How many presses of a button or a key the page receives during some steps. A drag is one. */
  async inputsDuring(steps: () => Promise<void>) {
    const counter = await this.page.evaluateHandle(() => {
      const counter = { inputs: 0, stop: new AbortController() };
      for (const type of ['pointerdown', 'keydown']) {
        addEventListener(type, () => counter.inputs++, { capture: true, signal: counter.stop.signal });
      }
      return counter;
    });
    await steps();
    return counter.evaluate(({ inputs, stop }) => (stop.abort(), inputs));
  }

  /** Takes the network away, and gives the list that any request for it will be added to. */
  async unplug() {
    const requests: string[] = [];
    await this.page.context().setOffline(true);
    this.page.on('request', (request) => /^(app|data|blob):/.test(request.url()) || requests.push(request.url()));
    return requests;
  }
}
