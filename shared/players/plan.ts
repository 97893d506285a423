import { sideOrder } from '../game/state';
import type { GameState } from '../game/types';
import { distance } from '../geometry/vector';
import { Aims } from './aims/aims';
import { readCondition } from './aims/conditions';
import { foesOf, friendsOf, type Force } from './aims/forces';
import { Tasks } from './aims/tasks';
import type { Seat } from './seat';
import type { Style } from './style';

/** The chance that an enemy who is near enough to attack a unit also has sight of it, and a way. */
const IN_VIEW = 0.4;

/** The share of their caution that an impatient side's hunters keep. */
const RASH = 0.1;

/** Whether something has changed that a side must think again about. */
const isTurningPoint = (was: GameState, now: GameState): boolean =>
  was.fired.length !== now.fired.length ||
  was.destroyedPieces.size !== now.destroyedPieces.size ||
  (was.markers !== now.markers &&
    [...now.markers].some(([id, { carrier }]) => carrier !== was.markers.get(id)?.carrier)) ||
  (was.progress !== now.progress && [...now.progress].some(([id, { met }]) => met !== was.progress.get(id)?.met));

/** A side's mind in one turn: its aims, who does what, and the enemy as it now stands. */
export class Plan {
  readonly aims: Aims;
  readonly tasks: Tasks;
  /** The enemy has no turn after this one. */
  readonly isLastWord: boolean;
  private readonly madeAt: GameState;
  private readonly friends: Force[];
  private readonly appeals = new Map<string, Map<string, number>>();
  private known: { state: GameState; foes: Force[] } | null = null;

  constructor(
    readonly seat: Seat,
    readonly style: Style,
  ) {
    const { state } = seat.game;
    const { scenario, turn, side, initiative } = state;
    this.madeAt = state;
    this.aims = new Aims(seat, style, readCondition);
    this.tasks = new Tasks(this.aims);
    this.friends = friendsOf(seat, this.aims);
    const order = sideOrder(scenario);
    const goesLast =
      side === null ? order.length === 2 && initiative !== null && initiative !== seat.side : order.at(-1) === side;
    this.isLastWord = turn === scenario.turnLimit && goesLast;
  }

  /** Whether something has happened in the mission since it was made. */
  get isStale(): boolean {
    return isTurningPoint(this.madeAt, this.seat.game.state);
  }

  get foes(): readonly Force[] {
    const { state } = this.seat.game;
    const isSame = ({ id, isPiece }: Force): boolean =>
      isPiece
        ? state.pieceDamage === this.known!.state.pieceDamage
        : state.units.get(id) === this.known!.state.units.get(id);
    if (!this.known?.foes.every(isSame)) this.known = { state, foes: foesOf(this.seat, this.aims) };
    return this.known.foes;
  }

  /** Whoever steps into range first draws all the fire, so two armies that stayed careful would never meet. */
  cautionOf(id: string): number {
    const task = this.tasks.of(id);
    return this.style.caution * (this.aims.isImpatient && task && !task.target ? RASH : 1);
  }

  /** Whether a unit is in a melee by the record, which is quick to ask but misses one that only the map shows. */
  readonly isBusy = (id: string): boolean => !!this.seat.game.state.units.get(id)?.engaged.length;

  /** How much the side's other units draw an enemy's attacks away from one. */
  otherAppeals(foe: Force, unit: Force): number {
    let appeals = this.appeals.get(foe.id);
    if (!appeals) {
      appeals = new Map([['', 0]]);
      for (const { id, figure, kit, health, bounty } of this.friends) {
        if (distance(figure.at, foe.figure.at) > foe.kit.reach) continue;
        const appeal = IN_VIEW * foe.kit.harmTo(kit, health) * Math.max(0, -bounty);
        appeals.set(id, appeal).set('', appeals.get('')! + appeal);
      }
      this.appeals.set(foe.id, appeals);
    }
    return Math.max(0, appeals.get('')! - (appeals.get(unit.id) ?? 0));
  }
}
