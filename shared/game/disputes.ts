import { translate } from '../locale/translate';
import { attacksOf } from '../rules/attack';
import { DIE_FACES } from '../rules/common/dice';
import { move } from '../rules/move';
import type { Mark, Ruling } from '../table/ruling';
import { sight } from '../table/sight/sight';
import { takeoff } from '../rules/fantasy/takeoff/takeoff';
import { ordersForFlight } from '../paths/ordersThrough';
import type { World } from '../table/world';
import { judgeMelee, judgeShot, type ShotOrder } from './combat';
import { isFighting } from './fighting';
import type { LiveGame } from './live';
import { judgePower, judgeRoar } from './powers';
import { squadOf } from './squads';
import type { ActionOf, DisputeKind } from './types';
import { judgeSquad, type SquadAttack } from './volley';
import type { WayQuestion } from './wayThere';

/** One whom the fire is aimed at, with what the players found on the table. */
export interface FireTarget {
  target: string;
  distance?: number;
  cover?: boolean;
}

/** A dispute whose yes leads to dice. `distance` is the tape's. */
export type AttackDispute =
  | { ask: 'melee'; unit: string; target: string; distance?: number }
  | ({ ask: 'shot' } & ShotOrder)
  /** The verdict is on the last target to be named. */
  | ({ ask: 'fire'; unit: string; earlier?: readonly FireTarget[] } & FireTarget)
  | { ask: 'roar'; unit: string }
  | SquadAttack;

export type Dispute =
  | { ask: 'takeoff' | 'land'; unit: string }
  | { ask: 'sight'; unit: string; target: string }
  | AttackDispute
  | ({ ask: 'move' } & Omit<WayQuestion, 'ranLastTurn' | 'slowed'>);

export const isAttack = (dispute: Dispute): dispute is AttackDispute =>
  !['takeoff', 'land', 'sight', 'move'].includes(dispute.ask);

/** A dispute, short of its target or its place. */
export interface Topic {
  ask: Dispute['ask'];
  weapon?: string;
}

const only = (ask: Dispute['ask'], fits: boolean): Topic[] => (fits ? [{ ask }] : []);

/** What can be asked about a unit on the table, whether or not the answer is yes. */
export function disputesOf(game: LiveGame, id: string): Topic[] {
  const { profile, traits, flight } = game.world.figure(id);
  const attacks = attacksOf(profile, game.world.options);
  const shots = attacks.filter(({ attack }) => attack === 'shot');
  const isDragon = traits.flies === 'levels';
  const isUnarmed = shots.length === 0 && !profile.card;
  const hasSpring = isUnarmed || (!game.onScreen && traits.game === 'fantasy' && shots.every(({ weapon }) => weapon));
  return [
    ...only('takeoff', isDragon && flight === 'ground'),
    ...only('land', isDragon || flight !== 'ground'),
    ...only('move', !!traits.moves && !game.onScreen),
    { ask: 'sight' },
    ...shots.map(({ weapon }) => ({ ask: 'shot' as const, weapon })),
    ...only('shot', hasSpring),
    ...attacks.flatMap(({ attack }) => (attack === 'fire' || attack === 'roar' ? { ask: attack } : [])),
    ...only('melee', !!traits.engages),
  ];
}

/** The orders that a unit's squad can be given as one. */
export function squadDisputesOf(game: LiveGame, id: string): Topic[] {
  const men = squadOf(game.state, id);
  if (men.length < 2) return [];
  const shoots = (man: string): boolean =>
    attacksOf(game.world.figure(man).profile, game.world.options).some(({ attack }) => attack === 'shot');
  return [
    ...only('volley', men.some(shoots)),
    ...only(
      'fight',
      men.some((man) => isFighting(game, man)),
    ),
  ];
}

/** A dragon that the game has on the ground is asked about as if it had flown in: nobody entered its take-off. */
function landing(world: World, unit: string): Ruling {
  // The die is rolled for a flight too, but its face makes no difference.
  const start = { unit, orders: [], die: DIE_FACES };
  const aloft = world.figure(unit).flight === 'ground' ? world.withPose(unit, { flight: 'low' }) : world;
  return move(aloft, { ...start, orders: ordersForFlight(aloft, start, 'ground') });
}

/** A shot out of range is legal, but to the players it is a no. */
export const isYes = ({ legal, rule }: Ruling): boolean => legal && rule !== 'shot.range';

/** The line to a target is drawn by sight alone, so a clear one would show a no as a yes. */
function withLineAsRuled(verdict: Ruling): Ruling {
  if (isYes(verdict) || verdict.rule === 'sight.line') return verdict;
  const marks = verdict.marks.map((mark): Mark => (mark.kind === 'line' ? { ...mark, legal: false } : mark));
  return { ...verdict, marks };
}

/** Rules on every dispute but getting somewhere, which needs a search: see `wayThere`. */
export function judge(game: LiveGame, dispute: Exclude<Dispute, { ask: 'move' }>): Ruling {
  switch (dispute.ask) {
    case 'takeoff':
      return takeoff(game.world, { unit: dispute.unit });
    case 'land':
      return landing(game.world, dispute.unit);
    case 'sight':
      return sight(game.world, dispute);
    case 'melee':
      return withLineAsRuled(judgeMelee(game, dispute));
    case 'shot':
      return withLineAsRuled(judgeShot(game, dispute));
    case 'fire':
      return withLineAsRuled(judgePower(game, { ...dispute, attack: 'fire' }));
    case 'roar':
      return judgeRoar(game, dispute.unit);
    case 'volley':
    case 'fight':
      return withLineAsRuled(judgeSquad(game, dispute));
  }
}

const loggedAs = ({ ask }: Dispute): DisputeKind => (ask === 'volley' ? 'shot' : ask === 'fight' ? 'melee' : ask);

/** The action that puts a dispute's answer in the log. */
export function logRuling(dispute: Dispute, { legal, rule, says }: Ruling, overruled = false): ActionOf<'ruling'> {
  return {
    do: 'ruling',
    ask: loggedAs(dispute),
    unit: dispute.unit,
    ...('target' in dispute && { target: dispute.target }),
    legal: legal !== overruled,
    rule,
    text: { en: translate(says, 'en'), ru: translate(says, 'ru') },
    ...(overruled && { overruled }),
  };
}
