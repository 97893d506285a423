import { readFileSync } from 'node:fs';
import { isYes, judge } from '@shared/game/disputes';
import { enemiesOf } from '@shared/game/fighting';
import { readGame } from '@shared/game/file';
import { LiveGame } from '@shared/game/live';
import { targetsOf } from '@shared/game/powers';
import { act } from '@shared/game/referee';
import { squadOf } from '@shared/game/squads';
import { pieceHealth } from '@shared/game/state';
import { squadBouts } from '@shared/game/volley';
import { add, distance, heading, normalize, roundPoint, scale, subtract } from '@shared/geometry/vector';
import { route } from '@shared/paths/route/route';
import { coversEnd, endsOf } from '@shared/table/ladders';
import { nearestStandingSpot } from '@shared/table/spots';
import { bannersOf } from '@renderer/play/interaction/banners';
import { expectAccessible } from './support/accessibility';
import { GameDriver } from './support/game';
import { expect, test } from './support/test';

// The sample may be redrawn, so units are found by their roles, and moves are chosen from the saved game.

const around = (at, radius, count) =>
  Array.from({ length: count }, (_, index) => roundPoint(add(at, scale(heading((360 * index) / count), radius))));
const figuresOf = (now) => now.state.table.units.map(({ id }) => now.world.figure(id));
const isMan = ({ traits }) => traits.usesLadders;

function wayTo({ world }, unit, { at, elevation }) {
  const man = world.figure(unit);
  const to = nearestStandingSpot(world, man, at, elevation, man.profile.baseRadius) ?? at;
  return route(world, { unit, to, elevation, die: 6 });
}

function gunAndGate(now) {
  const gates = now.state.table.terrain.filter(({ health }) => health).sort((a, b) => a.health - b.health);
  const guns = figuresOf(now).filter(({ profile, unit }) => profile.card?.gun && unit.side === now.state.side);
  const gate = gates.find(({ id }) => guns.some((gun) => isYes(judge(now, { ask: 'shot', unit: gun.id, target: id }))));
  return { gate, guns: guns.map(({ id }) => id) };
}

/** For each side, the man who is to hold one end of a ladder. Those who serve the guns stay with them. */
function ladderFighters(now) {
  const men = figuresOf(now).filter(
    (figure) => isMan(figure) && figure.unit.squad && squadOf(now.state, figure.id).length > 2,
  );
  const nearest = (end, isAttacker) =>
    men
      .filter(({ unit }) => (unit.side === now.state.side) === isAttacker)
      .map(({ id, at }) => ({ id, end, gap: distance(at, end.at) }))
      .sort((a, b) => a.gap - b.gap)[0];
  return [...now.world.ladders.values()]
    .map(endsOf)
    .map(([foot, head]) => [nearest(foot, true), nearest(head, false)])
    .sort((a, b) => a[0].gap + a[1].gap - b[0].gap - b[1].gap)
    .find((pair) => pair.every(({ id, end }) => wayTo(now, id, end).turns <= 3 && wayTo(now, id, end).legal));
}

/** A place in low flight from which a dragon's fire reaches two men who are not needed elsewhere. */
function firingPlace(now, spared) {
  const dragon = figuresOf(now).find(({ profile, unit }) => profile.card?.fire && unit.side === now.state.side);
  const enemies = figuresOf(now).filter((figure) => isMan(figure) && figure.unit.side !== now.state.side);
  for (const to of dragon ? enemies.flatMap(({ at }) => around(at, 20, 4)) : []) {
    const { game } = act(now, { do: 'move', unit: dragon.id, orders: [{ flight: 'low' }, { to }] });
    const targets = game ? targetsOf(game, dragon.id, 'fire').filter((id) => !spared.includes(id)) : [];
    if (targets.length > 1) return { dragon: dragon.id, to, targets: targets.slice(0, 2) };
  }
}

test('the siege is played on screen to a result: a gate, a ladder, fire, and a squad', async ({ launch }) => {
  test.slow();
  const game = new GameDriver(await launch());
  const { page, map } = game;
  await page.locator('[data-sample=siege]').click();
  await game.begin(/Play on screen/);
  const file = await game.file();
  let now;
  const look = async () => {
    await game.saved();
    now = new LiveGame(readGame(readFileSync(file, 'utf8')).value);
  };
  await look();
  const at = (id) => now.state.units.get(id).unit.at;
  const outcome = page.locator('[data-outcome]');
  const enterDice = async (...faces) => {
    await game.press('Enter the faces');
    for (const face of faces) await game.press(String(face));
    await expect(outcome).toBeVisible();
    await look();
  };
  const done = () => game.press('Done');

  const { gate, guns } = gunAndGate(now);
  const fighters = ladderFighters(now);
  const [climber, defender] = fighters.map(({ id }) => id);
  const left = new Set(['gate', 'fire', 'ladder', 'squad']);

  async function shootTheGate() {
    for (const unit of guns) {
      if (!left.has('gate') || !isYes(judge(now, { ask: 'shot', unit, target: gate.id }))) continue;
      const corners = now.world.solid(gate.id).prisms[0].outline;
      await map.click(at(unit));
      await game.press('Shoot');
      await map.click(scale(corners.reduce(add), 1 / corners.length));
      await game.expectVerdict(true, 'fantasy.gun');
      await expect(page.locator('[data-health]')).toContainText(`${pieceHealth(now.state, gate.id)} of ${gate.health}`);
      await enterDice(6);
      await done();
      if (now.state.destroyedPieces.has(gate.id)) left.delete('gate');
    }
  }

  async function makeForTheLadder({ id, end }) {
    const man = now.world.figure(id);
    if (enemiesOf(now, id).length > 0 || coversEnd(man.profile, man, end)) return;
    const [orders = []] = wayTo(now, id, end).moves;
    await map.click(at(id));
    await game.press('6');
    await look();
    for (const order of orders) {
      const exact =
        order.to ?? endsOf(now.world.ladders.get(order.ladder)).find((far) => distance(far.at, at(id)) > 2).at;
      // A route grazes corners, which a pointer cannot.
      const isLegal = (to) => order.ladder || act(now, { do: 'move', unit: id, orders: [{ to }] }).ok;
      const isLast = distance(exact, end.at) <= man.profile.baseRadius;
      const to = isLast ? end.at : [roundPoint(exact), ...around(exact, 0.2, 8)].find(isLegal);
      if (!to) break;
      await map.drag(at(id), to);
      await look();
    }
    await page.keyboard.press('Escape');
  }

  async function fightOnTheLadder() {
    if (!enemiesOf(now, climber).includes(defender)) return;
    const [unit, target] =
      now.state.side === now.state.units.get(climber).unit.side ? [climber, defender] : [defender, climber];
    expect(now.world.figure(defender).elevation).toBeGreaterThan(now.world.figure(climber).elevation + 5);
    const inputs = await game.inputsDuring(async () => {
      await map.click(at(unit));
      await game.press('Melee');
      await map.click(at(target));
      await game.expectVerdict(true, 'fantasy.melee');
    });
    expect(inputs).toBe(3);
    await expect(game.verdict).toContainText('House rule');
    await expectAccessible(page, 'a melee by cards');
    await enterDice(6, 1, ...Array(now.world.figure(target).profile.card.armour ?? 0).fill(1));
    expect(now.state.units.get(target).wounds).toBe(1);
    await done();
    left.delete('ladder');
  }

  async function breatheFire() {
    const { dragon, to, targets } = firingPlace(now, [climber, defender]) ?? {};
    if (!dragon) return;
    await map.click(at(dragon));
    await game.choose('Low');
    await map.drag(at(dragon), to);
    await game.press('Fire');
    for (const target of targets) await map.click(at(target));
    await game.expectVerdict(true, 'dragon.fire');
    await expect(page.locator('[data-bouts] tbody tr')).toHaveCount(2);
    await enterDice(6, 1);
    const [burnt, missed] = targets.map((id) => now.state.units.get(id));
    expect([burnt.wounded || burnt.wounds > 0, missed.wounded || missed.wounds > 0]).toEqual([true, false]);
    await done();
    left.delete('fire');
  }

  async function leadASquad() {
    const volleyAt = (unit) =>
      figuresOf(now)
        .filter((enemy) => isMan(enemy) && enemy.unit.side !== now.state.side)
        .find(({ id }) => squadBouts(now, { ask: 'volley', unit, target: id }).length > 1);
    const banner = bannersOf(now.state).find(({ bearer }) => bearer.side === now.state.side && volleyAt(bearer.id));
    if (!banner) return;
    const { bearer, shape } = banner;
    const target = volleyAt(bearer.id);
    const handle = async () => add(shape.at, scale(shape.offset, 1 / (await map.camera()).scale));
    const undo = async () => {
      await page.locator('[data-action="game.undo"]').click();
      await look();
    };
    const before = now.record.events.length;
    const clicks = await game.inputsDuring(async () => {
      await map.click(await handle());
      await game.press('Squad’s volley');
      await map.click(target.at);
      await game.press('Roll on screen');
    });
    expect(clicks).toBe(4);
    await look();
    const shots = now.record.events.slice(before).filter(({ type }) => type === 'shot');
    await expect(outcome.getByRole('listitem')).toHaveCount(shots.length);
    await expectAccessible(page, 'a volley');
    await undo();
    expect(now.record.events).toHaveLength(before);

    const men = squadOf(now.state, bearer.id);
    const start = men.map(at);
    const along = scale(normalize(subtract(start.at(-1), start[0])), 3);
    const from = await handle();
    expect(await game.inputsDuring(() => map.drag(from, add(from, along)))).toBe(1);
    await look();
    expect(men.filter((id, index) => distance(at(id), start[index]) > 1).length).toBeGreaterThan(1);
    await undo();
    expect(men.map(at)).toEqual(start);
    await page.keyboard.press('Escape');
    left.delete('squad');
  }

  /** The mission's own dice all show 1, so that none of its chances comes off. */
  async function endTurn() {
    const rollsAfter = (dice) => act(now, { do: 'next', dice }).rolled.length > 0;
    const turn = page.locator('.turn-bar .now');
    const before = await turn.textContent();
    await page.locator('[data-action="game.nextTurn"]').click();
    for (const dice = []; rollsAfter(dice); dice.push(1))
      await page.getByRole('dialog').getByRole('button', { name: '1', exact: true }).click();
    await expect(turn).not.toHaveText(before);
    await look();
  }

  while (!now.state.result) {
    if (left.has('squad')) await leadASquad();
    if (left.has('gate')) await shootTheGate();
    if (left.has('ladder')) {
      await makeForTheLadder(fighters.find(({ id }) => now.state.units.get(id).unit.side === now.state.side));
      await fightOnTheLadder();
    }
    if (left.has('fire')) await breatheFire();
    await endTurn();
  }
  expect([...left]).toEqual([]);
  await expect(page.locator('[data-result]')).toBeVisible();
  const byHand = ({ type, byUmpire, overruled, cause }) => byUmpire || overruled || (type === 'status' && !cause);
  expect(now.record.events.filter(byHand)).toEqual([]);
});
