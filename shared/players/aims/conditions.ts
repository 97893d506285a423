import { namedIn, zoneIn } from '../../game/conditions';
import { canCarry } from '../../game/markers';
import { markersOf, type MissionCondition, type Who } from '../../game/mission';
import { healthLeft } from '../../game/state';
import type { UnitState } from '../../game/types';
import { boxCorners } from '../../geometry/box';
import { containsPoint } from '../../geometry/polygon';
import type { Point } from '../../geometry/vector';
import { gapTo, type Target } from '../../paths/targets';
import { withId } from '../../scenario/lists';
import { candidatesOf, countOf } from '../../scenario/mission';
import type { Zone } from '../../scenario/types';
import { tableSurface } from '../../table/surfaces';
import { addTo, sum, type Aims, type Reader, type Wish } from './aims';

// One piece for each kind of condition: what a side does to make it hold, or with a worth below 0 to keep it from that.

type Of<Kind extends MissionCondition['kind']> = Extract<MissionCondition, { kind: Kind }>;
type Piece<Kind extends MissionCondition['kind']> = (aims: Aims, condition: Of<Kind>, wish: Wish) => void;

/** What it is worth to stand where the enemy wants to be, or to take what he wants, beside what he would gain. */
const GUARDING = 0.35;
const SNATCHING = 0.8;
/** The share of a stake that lies on the lives of those who may win it. */
const AT_STAKE = 0.6;

const INDISPENSABLE = 2;
const MUCH_QUICKER = 1.5;

const isOnTable = ({ status }: UnitState): boolean => status === 'table';
const idsOf = (figures: readonly UnitState[]): string[] => figures.map(({ unit }) => unit.id);
const times = (wish: Wish, factor: number): Wish => ({ ...wish, worth: wish.worth * factor });
const ownUnits = (aims: Aims, who?: Who): UnitState[] =>
  namedIn(aims.game.state, who).filter((figure) => isOnTable(figure) && aims.isOwn(figure));
const enemyUnits = (aims: Aims, who?: Who): UnitState[] =>
  namedIn(aims.game.state, who).filter((figure) => isOnTable(figure) && aims.isEnemy(figure));

/** The zones that an id may stand for. Of another side's choice, those that have been tried in vain are left out. */
function zonesFor(aims: Aims, id: string, who: Who | undefined, { pays }: Wish): Zone[] {
  const { state, record } = aims.game;
  const known = zoneIn(state, id);
  if (known) return [known];
  const zones = (withId(state.scenario.choices, id)?.zones ?? []).flatMap(
    (one) => withId(state.scenario.zones, one) ?? [],
  );
  if (pays !== 'once') return zones;
  const seekers = new Set(idsOf(namedIn(state, who)));
  // A visit tells nothing until the choice has been made, in turn 1.
  const since = record.events.findIndex((event) => event.type === 'turn' && event.turn > 1);
  if (since < 0) return zones;
  const visits = state.table.units.filter((unit) => seekers.has(unit.id)).map(({ at }) => at);
  for (const event of record.events.slice(since))
    if (event.type === 'move' && seekers.has(event.unit) && event.end.flight === 'ground') visits.push(event.end.at);
  const untried = zones.filter(({ outline }) => !visits.some((at) => containsPoint(outline, at)));
  return untried.length > 0 ? untried : zones;
}

/** The places that a condition may mean, each with its share of the wish. */
function placesOf(
  aims: Aims,
  { zone, at, elevation, units }: { zone?: string; at?: Point; elevation?: number; units?: Who },
  wish: Wish,
): [Target, Wish][] {
  if (at) return [[{ at, elevation }, wish]];
  if (zone === undefined) return [[{ outline: boxCorners(tableSurface(aims.game.world).box), elevation }, wish]];
  const zones = zonesFor(aims, zone, units, wish);
  return zones.map(({ outline }) => [{ outline, elevation }, times(wish, 1 / zones.length)]);
}

/** Puts a stake on the lives of some units, most on those who are soonest at a place. */
function stakeOnNearest(aims: Aims, figures: readonly UnitState[], target: Target, { worth, turns, pays }: Wish): void {
  const { world } = aims.game;
  const nearness = figures.map(({ unit }) => {
    const figure = world.figure(unit.id);
    const gap = gapTo(target, figure, figure.at) + Math.abs((target.elevation ?? figure.elevation) - figure.elevation);
    const away = gap === 0 ? 0 : gap / aims.seat.field.kitOf(figure).pace;
    return away > turns ? 0 : 1 / (1 + away) ** 2;
  });
  const stake = (worth * AT_STAKE * (pays === 'each' ? Math.min(turns, 2) : 1)) / Math.max(sum(nearness), 0.25);
  figures.forEach(({ unit }, index) => aims.addBounty(unit.id, -stake * nearness[index]!));
}

/** With no unit to spare, one death is the end of a wish, which no ground gained makes up for. */
function keepAlive(aims: Aims, own: readonly UnitState[], needed: number, { worth, pays }: Wish): void {
  if (own.length !== needed || pays === 'each') return;
  for (const { unit } of own) aims.addBounty(unit.id, (-INDISPENSABLE * worth) / needed);
}

/** Notes the units that a filter would name if they had come on, or come over. */
function missAbsent(aims: Aims, who: Who | undefined, worth: number): void {
  const { side = aims.side, ...anySide } = who ?? {};
  if ((side === aims.side) !== worth > 0) return;
  const isByName = !!who?.ids?.length;
  const absent = namedIn(aims.game.state, isByName ? anySide : who).filter(
    (figure) => figure.status === 'reserve' || (isByName && isOnTable(figure) && figure.unit.side !== side),
  );
  for (const { unit } of absent) {
    addTo(aims.missed, unit.id, Math.abs(worth) / absent.length);
    if (worth > 0) aims.addBounty(unit.id, -worth / absent.length);
  }
}

/** That at least so many of the named are at a place. */
function beThere(aims: Aims, who: Who | undefined, count: number, target: Target, wish: Wish, except?: string): void {
  const [own, enemies] = [ownUnits(aims, who), enemyUnits(aims, who)].map((figures) =>
    figures.filter(({ unit }) => unit.id !== except),
  ) as [UnitState[], UnitState[]];
  if (own.length + enemies.length < count) missAbsent(aims, who, wish.worth);
  if (wish.worth > 0) {
    aims.addErrand({ ...wish, target, units: idsOf(own), count });
    keepAlive(aims, own, count, wish);
    return stakeOnNearest(aims, own, target, wish);
  }
  if (own.length > 0) aims.shun({ target, units: idsOf(own), worth: wish.worth / count });
  if (enemies.length < count) return;
  stakeOnNearest(aims, enemies, target, wish);
  const guards = idsOf(ownUnits(aims)).filter((id) => id !== except && !own.some(({ unit }) => unit.id === id));
  aims.addErrand({ ...times(wish, -GUARDING), target, units: guards, count: 1, isContested: true });
}

const present: Piece<'present'> = (aims, condition, wish) => {
  const { state, world } = aims.game;
  const { units, zone, at, elevation, near, within, atMost, atLeast = atMost === undefined ? 1 : 0 } = condition;
  const named = namedIn(state, units).filter(({ unit }) => unit.id !== near);
  // To want at most so many is not to want one more.
  const bounds: [number, Wish][] = [[countOf(atLeast, named.length, 'atLeast'), wish]];
  if (atMost !== undefined) bounds.push([countOf(atMost, named.length, 'atMost') + 1, times(wish, -1)]);
  for (const [count, bound] of bounds) {
    if (count === 0 && named.length > 0) continue;
    const least = Math.max(1, count);
    if (near !== undefined) {
      const centre = world.figures.get(near);
      if (!centre) continue;
      const gap = (within ?? world.options.engageDistance) + centre.profile.baseRadius;
      const floor = centre.flight === 'ground' && gap < 2 * centre.profile.height ? centre.elevation : undefined;
      beThere(aims, units, least, { at: centre.at, within: gap, elevation: elevation ?? floor }, bound, near);
      if (centre.unit.side === aims.side) keepApart(aims, near, named, gap, bound);
      if (zone === undefined) continue;
    }
    if (zone !== undefined || at || elevation !== undefined) {
      for (const [target, share] of placesOf(aims, condition, bound)) beThere(aims, units, least, target, share);
      continue;
    }
    const alive = named.filter(isOnTable);
    if (alive.length < least) missAbsent(aims, units, bound.worth);
    else for (const { unit } of alive) aims.addBounty(unit.id, -bound.worth / (alive.length - least + 1));
  }
};

/** The side's own unit is the one that others are to be near: it goes to meet them, or keeps out of their reach. */
function keepApart(aims: Aims, id: string, others: readonly UnitState[], gap: number, wish: Wish): void {
  const { world } = aims.game;
  for (const other of others.filter(isOnTable)) {
    const figure = world.figure(other.unit.id);
    const { pace, bestPace } = aims.seat.field.kitOf(figure);
    const comes = aims.isEnemy(other) ? bestPace : 0;
    if (wish.worth < 0) aims.shun({ target: { at: figure.at, within: gap + comes }, units: [id], worth: wish.worth });
    else if (pace === 0 || !aims.isOwn(other)) {
      const within = gap - world.figure(id).profile.baseRadius + figure.profile.baseRadius;
      aims.addErrand({ ...wish, target: { at: figure.at, within }, units: [id], count: 1 });
    }
  }
}

const destroyed: Piece<'destroyed'> = (aims, { units, by, atLeast = 'all' }, { worth }) => {
  const { state } = aims.game;
  const named = namedIn(state, units);
  const pieces = units?.ids?.length ? candidatesOf(state.scenario, units).filter((item) => !('profile' in item)) : [];
  const all = [...idsOf(named), ...pieces.map(({ id }) => id)];
  const left = all.filter((id) => state.units.get(id)?.status !== 'destroyed' && !state.destroyedPieces.has(id));
  const counted = all.filter((id) => !left.includes(id) && (by === undefined || state.destroyedBy.get(id) === by));
  const needed = countOf(atLeast, all.length, 'atLeast') - counted.length;
  if (needed <= 0 || needed > left.length) return;
  for (const id of left) {
    // Nothing is gained by doing what only another side's shot would count for.
    const isOwn = state.units.get(id)?.unit.side === aims.side;
    if (by === undefined || isOwn !== (by === aims.side)) aims.addBounty(id, worth / needed);
  }
};

const hurt: Piece<'hurt'> = (aims, { units, atLeast = 'all' }, { worth }) => {
  const { state } = aims.game;
  const named = namedIn(state, units);
  const whole = named.filter(({ wounds, status }) => wounds === 0 && status !== 'destroyed');
  const needed = countOf(atLeast, named.length, 'atLeast') - (named.length - whole.length);
  // A bounty is shared among a unit's points of health, and here the first takes it all.
  if (needed > 0) for (const one of whole) aims.addBounty(one.unit.id, (worth / needed) * healthLeft(state, one));
};

const shot: Piece<'shot'> = (aims, { units }, { worth }) => {
  if (namedIn(aims.game.state, units).some(({ hasShot }) => hasShot)) return;
  for (const id of idsOf(ownUnits(aims, units))) addTo(aims.firstShots, id, worth);
  const enemies = idsOf(enemyUnits(aims, units));
  for (const id of enemies) aims.addBounty(id, (-worth * AT_STAKE) / enemies.length);
};

/** To hold a place and to keep it from the enemy come to the same: be there, and clear him out. */
const controls: Piece<'controls'> = (aims, condition, wish) => {
  const { side, kinds, by } = condition;
  const who = kinds?.length ? { kinds } : undefined;
  const [own, enemies] = [ownUnits(aims, who), enemyUnits(aims, who)];
  const gain = times(wish, side === aims.side ? 1 : -1);
  for (const [target, share] of placesOf(aims, condition, gain)) {
    if (share.worth < 0) {
      aims.shun({ target, units: idsOf(own), worth: share.worth });
      continue;
    }
    const isThere = ({ unit }: UnitState): boolean => gapTo(target, aims.game.world.figure(unit.id), unit.at) === 0;
    const count = by === 'majority' ? Math.min(own.length, enemies.filter(isThere).length + 1) : 1;
    if (own.length === 0) missAbsent(aims, { ...who, side: aims.side }, share.worth);
    aims.addErrand({ ...share, target, units: idsOf(own), count, isContested: true, isCentred: by === 'majority' });
    stakeOnNearest(aims, enemies, target, times(share, -0.5));
    stakeOnNearest(aims, own, target, times(share, 0.5));
    keepAlive(aims, own, 1, share);
  }
};

/** A marker that the side has goes home. One who must have it, or who is much quicker, comes to take it over. */
function bringHome(
  aims: Aims,
  marker: string,
  bearer: UnitState,
  heirs: UnitState[],
  homes: [Target, Wish][],
  wish: Wish,
): void {
  const { world } = aims.game;
  const { id, at, elevation, profile } = world.figure(bearer.unit.id);
  const paceOf = ({ unit }: UnitState): number => aims.seat.field.kitOf(world.figure(unit.id)).pace;
  const mayKeep = heirs.includes(bearer);
  const takers = mayKeep
    ? heirs.filter((heir) => homes.length > 0 && paceOf(heir) > MUCH_QUICKER * paceOf(bearer))
    : heirs;
  aims.heirs.set(marker, idsOf(heirs));
  for (const [target, share] of mayKeep ? homes : []) aims.addErrand({ ...share, target, units: [id], count: 1 });
  const target = { at, within: world.options.engageDistance + profile.baseRadius, elevation };
  aims.addErrand({ ...wish, pays: 'once', target, units: idsOf(takers), count: 1 });
}

const carries: Piece<'carries'> = (aims, condition, wish) => {
  const { marker, units, zone } = condition;
  const { state, world } = aims.game;
  const { at, elevation, carrier } = state.markers.get(marker)!;
  const { loadOf, elevation: floor } = withId(markersOf(state.scenario), marker)!;
  const lies = { at, elevation: loadOf && floor === undefined ? undefined : elevation };
  const mayCarry = ({ unit }: UnitState): boolean => canCarry(state, marker, unit.id);
  const [own, enemies] = [ownUnits(aims, units).filter(mayCarry), enemyUnits(aims, units).filter(mayCarry)];
  const homes = zone === undefined ? [] : placesOf(aims, condition, wish);
  const bearer = carrier === null ? undefined : state.units.get(carrier)!;

  if (wish.worth > 0 && own.length === 0) return missAbsent(aims, units, wish.worth);
  if (wish.worth > 0) keepAlive(aims, own, 1, wish);
  if (wish.worth < 0 && enemies.length === 0) {
    if (!bearer) aims.shun({ target: lies, units: idsOf(own), worth: zone === undefined ? wish.worth : 0 });
    else for (const [target, { worth }] of homes) aims.shun({ target, units: [bearer.unit.id], worth });
  } else if (bearer && !isOnTable(bearer)) addTo(aims.missed, bearer.unit.id, Math.abs(wish.worth));
  else if (bearer) {
    const { id } = bearer.unit;
    aims.addBounty(id, Math.abs(wish.worth) * AT_STAKE * (aims.isOwn(bearer) ? -1 : 1));
    if (wish.worth > 0 && aims.isOwn(bearer)) bringHome(aims, marker, bearer, own, homes, wish);
    // Wherever he goes on the way, he must come there.
    else if (enemies.includes(bearer))
      for (const [target, share] of homes)
        aims.addErrand({
          ...times(share, -GUARDING),
          target,
          units: idsOf(ownUnits(aims)),
          count: 1,
          isContested: true,
        });
  } else if (wish.worth > 0) {
    const onward = Math.min(...homes.map(([home]) => gapTo(home, world.figure(own[0]!.unit.id), at)));
    aims.addErrand({ ...wish, pays: 'once', target: lies, units: idsOf(own), count: 1, ...(zone && { onward }) });
    stakeOnNearest(aims, own, lies, times(wish, 0.5));
  } else {
    const takers = ownUnits(aims).filter(mayCarry);
    const denial = times({ ...wish, pays: 'once' }, takers.length > 0 ? -SNATCHING : -GUARDING);
    aims.addErrand({ ...denial, target: lies, units: idsOf(takers.length > 0 ? takers : ownUnits(aims)), count: 1 });
    stakeOnNearest(aims, enemies, lies, times(wish, 0.5));
  }
};

const PIECES: { [Kind in MissionCondition['kind']]?: Piece<Kind> } = {
  present,
  destroyed,
  hurt,
  shot,
  controls,
  carries,
  fired: (aims, { trigger }, { worth }) => aims.wantTrigger(trigger, worth),
};

/** Nothing can be done about a `turn` or a `roll`, which only change the wish. */
export const readCondition: Reader = (aims, condition, wish) =>
  (PIECES[condition.kind] as Reader | undefined)?.(aims, condition, wish);
