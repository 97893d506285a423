import { aimsOf, type Aim } from '../../checks/aims';
import { breakable } from '../../checks/reach';
import { unlessUnanswerable } from '../../checks/report';
import { forecastText as text } from '../../locale/balance';
import { say, type Phrase } from '../../locale/phrase';
import type { Work } from '../../paths/overlays/raster';
import { firstArrival, withoutCrowd } from '../../paths/timetable';
import { pieceAsTarget } from '../../rules/common/onMap';
import { nameOf } from '../../scenario/accessors';
import { idsOf } from '../../scenario/lists';
import { areEnemies, candidatesOf, isReserve, playingSides } from '../../scenario/mission';
import { asTargets, countedNames } from '../../scenario/objectives';
import { isUnfinished } from '../../scenario/references';
import type { Scenario, Unit, UnitFilter } from '../../scenario/types';
import type { Figure } from '../../table/figure';
import type { World } from '../../table/world';
import { firstBlow, type Hunt } from './firstBlow';
import { aimName, countedIn, gainerOf } from './names';

const BEST_ROLL = 6;
const USUAL_ROLL = 3;

/** The first turn with the best rolls, and with usual ones. 0 is a side that starts there, and `Infinity` no way found. */
export interface Turns {
  best: number;
  usual: number;
  /** Only once a gate or the like is down. */
  breach?: boolean;
}

export interface ForecastRow {
  label: Phrase | string;
  /** By side; one that does not have this aim is missing. */
  turns: Map<string, Turns>;
}

function* withBothRolls(figures: readonly Figure[], turnWith: (die: number) => Work<number>): Work<Turns> {
  const best = yield* turnWith(BEST_ROLL);
  const rolls = best < Infinity && figures.some(({ traits }) => traits.moves === 'steps');
  return { best, usual: rolls ? Math.max(best, yield* turnWith(USUAL_ROLL)) : best };
}

/** Those of a side whose turn to enter is known. */
const figuresOf = (world: World, units: readonly Unit[], side: string): Figure[] =>
  units.filter((unit) => unit.side === side && (!unit.reserve || unit.arrives)).map(({ id }) => world.figure(id));

function* turnsToReach(table: World, figures: Figure[], { targets }: Aim): Work<Turns> {
  return yield* withBothRolls(figures, function* (die) {
    const arrival = yield* firstArrival(table, figures, { targets, die });
    return arrival.outcome === 'arrives' ? arrival.turn : Infinity;
  });
}

function placeLabel(scenario: Scenario, { source, zone, targets }: Aim, isForAll: boolean): Phrase | string {
  const aim = aimName(scenario, source);
  if (!zone) return aim;
  const place = say(targets.length > 1 ? text.carry : text.reach, { zone: nameOf(zone) });
  // Only some units count for it, so the same place may have another row.
  return isForAll || targets.length > 1 ? place : say(text.forAim, { place, aim });
}

/** Whom an objective or a trigger wants hurt. A whole army is left to the first fire. */
function preyOf(source: Aim['source']): UnitFilter[] {
  if (!('then' in source)) return source.kind === 'destroy' && source.targets?.length ? [{ ids: source.targets }] : [];
  if (isUnfinished(source)) return [];
  return source.if.flatMap((one) =>
    (one.kind === 'destroyed' || one.kind === 'hurt') && (one.units?.ids?.length || one.units?.kinds?.length)
      ? [one.units]
      : [],
  );
}

/** Aims of different sides that read the same, such as each one's own nest, share a row. */
function paired(rows: ForecastRow[]): ForecastRow[] {
  const kept: ForecastRow[] = [];
  for (const row of rows) {
    const twin = kept.find(
      ({ label, turns }) =>
        JSON.stringify(label) === JSON.stringify(row.label) && [...row.turns.keys()].every((side) => !turns.has(side)),
    );
    if (twin) twin.turns = new Map([...twin.turns, ...row.turns]);
    else kept.push(row);
  }
  return kept;
}

/** With no games played: the turn on which each side can first fire, get to each place, and strike at each target. */
export function* forecast(world: World): Work<ForecastRow[]> {
  const { scenario } = world;
  const sides = idsOf(playingSides(scenario));
  const cleared = withoutCrowd(world);
  const rows = new Map<string, ForecastRow>();
  function* fill(about: unknown, label: ForecastRow['label'], side: string, work: Work<Turns>): Work<void> {
    const key = JSON.stringify(about);
    const row = rows.get(key) ?? { label, turns: new Map() };
    rows.set(key, row);
    if (!row.turns.has(side)) row.turns.set(side, yield* work);
  }
  function hunt(side: string, victims: Figure[], attacks: Hunt['attacks']): Work<Turns> {
    const figures = figuresOf(world, scenario.units, side);
    return withBothRolls(figures, (die) => firstBlow({ world, cleared, victims, attacks, die }, figures));
  }
  function* reach(aim: Aim, figures: Figure[]): Work<Turns> {
    const turns = yield* turnsToReach(cleared, figures, aim);
    const gates = breakable(scenario);
    if (turns.best < Infinity || gates.size === 0) return turns;
    const breached = cleared.with({ terrain: scenario.terrain.filter(({ id }) => !gates.has(id)) });
    const through = yield* turnsToReach(breached, figures, aim);
    return { ...through, breach: through.best < Infinity };
  }

  for (const side of sides) {
    const enemies = scenario.units.filter((unit) => areEnemies(scenario, side, unit.side) && !isReserve(unit));
    const victims = enemies.map(({ id }) => world.figure(id));
    if (victims.length > 0) yield* fill('fire', say(text.firstFire), side, hunt(side, victims, ['shot', 'fire']));
  }
  for (const aim of aimsOf(scenario)) {
    for (const side of sides.filter((id) => (aim.side ?? id) === id)) {
      const figures = figuresOf(world, aim.units, side);
      // Aims that send whole armies to one place share a row.
      const who = figures.length < figuresOf(world, scenario.units, side).length ? idsOf(figures) : [];
      if (figures.length > 0)
        yield* fill([aim.targets, who], placeLabel(scenario, aim, who.length === 0), side, reach(aim, figures));
    }
  }
  for (const source of countedIn(scenario)) {
    const side = gainerOf(source);
    if (side === undefined || !sides.includes(side)) continue;
    for (const { side: owner, ...filter } of preyOf(source)) {
      const prey = candidatesOf(scenario, filter).filter((one) => !('side' in one) || (owner ?? one.side) === one.side);
      const victims = prey.flatMap(({ id }) => {
        const piece = world.solid(id);
        return (piece ? unlessUnanswerable(() => pieceAsTarget(world, piece)) : world.figures.get(id)) ?? [];
      });
      const names = countedNames(scenario, asTargets(scenario, new Set(idsOf(prey))));
      if (victims.length > 0 && (filter.ids?.length || names.length === 1))
        yield* fill(names, say(text.strike, { names }), side, hunt(side, victims, ['shot', 'fire', 'melee']));
    }
  }
  // A place that is only defended needs no timetable.
  return paired([...rows.values()].filter(({ turns }) => [...turns.values()].some(({ best }) => best > 0)));
}
