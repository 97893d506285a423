import { areWithin } from '../game/conditions';
import { markerActionsOf, markersCarriedBy } from '../game/markers';
import { moveBan } from '../game/moves';
import { isDue } from '../game/state';
import { outOfTurn } from '../game/turns';
import type { Action } from '../game/types';
import { forceOf } from './aims/forces';
import { costFrom } from './aims/errands';
import { fight, shoot, usePower } from './attacks';
import { MoveChoice } from './moves/move';
import type { Player, Seat } from './seat';
import { Plan } from './plan';
import { chooseSecrets } from './secrets';
import type { Style } from './style';

/** A move that picks a marker up, or sets a trigger off, may go on with what is left of it. */
const MOST_PIECES_OF_A_MOVE = 3;
/** The turns that handing a marker on must save. */
const WORTH_HANDING_ON = 0.4;

/** One side's turn: each unit moves and shoots, the one with most at stake first, and then all who are engaged fight. */
class Turn {
  private known: Plan | null = null;
  private readonly done = new Set<string>();

  constructor(
    private readonly seat: Seat,
    private readonly style: Style,
  ) {}

  private get plan(): Plan {
    if (!this.known || this.known.isStale) this.known = new Plan(this.seat, this.style);
    return this.known;
  }

  private get units(): string[] {
    const { game, side } = this.seat;
    return game.state.table.units.filter((unit) => unit.side === side).map(({ id }) => id);
  }

  *play(): Generator<Action> {
    yield* chooseSecrets(this.seat, this.style);
    yield* this.bringOnReserves();
    for (let waiting = this.inOrder(); waiting.length > 0;) {
      const { plan } = this;
      const id = waiting.shift()!;
      this.done.add(id);
      if (this.isOurs(id)) yield* this.command(id);
      if (this.plan === plan) continue;
      yield* this.bringOnReserves();
      waiting = this.inOrder();
    }
    // A gun may have got its crew since, and a shooter his target.
    for (const id of this.units) if (this.isOurs(id) && this.isFixed(id)) yield* shoot(this.plan, id);
    for (const id of this.units) if (this.isOurs(id)) yield* fight(this.plan, id);
  }

  private isOurs(id: string): boolean {
    const { status, unit } = this.seat.game.state.units.get(id)!;
    return status === 'table' && unit.side === this.seat.side;
  }

  private isFixed(id: string): boolean {
    return this.seat.field.kitOf(this.seat.game.world.figure(id)).pace === 0;
  }

  private *bringOnReserves(): Generator<Action> {
    const { seat } = this;
    for (const [id, { unit, status }] of seat.game.state.units) {
      if (status !== 'reserve' || unit.side !== seat.side || !isDue(seat.game.state, id)) continue;
      if (outOfTurn(seat.game, id, 'arrive')) continue;
      yield { do: 'arrive', unit: id };
      this.known = null;
    }
  }

  /**
   * Guns first, while their crews are by them; then carriers, and those who are nearest their goals, to make room.
   * Of equals, the shorter weapon fires first, as the longer has more targets to choose from.
   */
  private inOrder(): string[] {
    const { plan, seat } = this;
    const rankOf = (id: string): number => {
      if (this.isFixed(id)) return -2;
      return markersCarriedBy(seat.game.state, id).length > 0 ? -1 : Math.min(plan.tasks.of(id)?.left ?? 0, 1e6);
    };
    const rangeOf = (id: string): number => {
      const { choices } = seat.field.kitOf(seat.game.world.figure(id));
      return Math.max(0, ...choices.map(({ range }) => range));
    };
    return this.units
      .filter((id) => !this.done.has(id))
      .map((id) => ({ id, rank: rankOf(id), range: this.style.plans ? rangeOf(id) : 0 }))
      .sort((a, b) => a.rank - b.rank || a.range - b.range)
      .map(({ id }) => id);
  }

  private *command(id: string): Generator<Action> {
    yield* this.handOn(id);
    for (let pieces = 0, isNews = true; pieces < MOST_PIECES_OF_A_MOVE && isNews && this.isOurs(id); pieces++) {
      const { plan } = this;
      yield* this.move(id);
      yield* this.handOn(id);
      isNews = this.style.hasTricks && plan.isStale;
    }
    if (this.isOurs(id)) yield* usePower(this.plan, id);
    if (this.isOurs(id)) yield* shoot(this.plan, id);
  }

  private *move(id: string): Generator<Action> {
    const { seat } = this;
    if (this.isFixed(id) || moveBan(seat.game, id, true)) return;
    const byDie = seat.game.world.figure(id).traits.moves === 'steps';
    if (byDie && !seat.game.state.units.get(id)!.thisTurn.die) yield { do: 'die', unit: id };
    const order = new MoveChoice(this.plan, forceOf(seat, this.plan.aims, id)).best();
    if (order) yield { do: 'move', ...order };
  }

  /** Gives markers to friends who must have them, or who will have them home sooner. */
  private *handOn(mover: string): Generator<Action> {
    const { seat } = this;
    for (const [marker, heirs] of this.plan.aims.heirs) {
      const { carrier } = seat.game.state.markers.get(marker)!;
      if (carrier === null || !this.isOurs(carrier)) continue;
      const { aims, tasks } = this.plan;
      const errand = this.style.hasTricks && aims.errands.find(({ target }) => target === tasks.of(carrier)?.target);
      const turnsFor = (id: string): number => {
        const unit = forceOf(seat, aims, id);
        if (!errand || unit.kit.pace === 0) return Infinity;
        const ground = seat.field.groundWithout(seat.game.state.destroyedPieces);
        const { spent = 0 } = seat.game.state.units.get(id)!.thisTurn.move ?? {};
        const waits = id === mover ? Math.min(1, spent) : Number(this.done.has(id));
        return costFrom(ground, unit, ground.approachInto(unit.kit, errand.target, errand.key)) / unit.kit.pace + waits;
      };
      const takers = heirs.filter(
        (id) =>
          id !== carrier &&
          [id, carrier].includes(mover) &&
          this.isOurs(id) &&
          areWithin(seat.game, carrier, id) &&
          (!heirs.includes(carrier) || turnsFor(id) < turnsFor(carrier) - WORTH_HANDING_ON),
      );
      const gift = (takers.length > 0 ? markerActionsOf(seat.game, carrier) : []).find(
        (action) => action.do === 'give' && action.marker === marker && takers.includes(action.to),
      );
      if (gift) yield gift;
    }
  }
}

export const commander =
  (style: Style): Player =>
  (seat) =>
    new Turn(seat, style).play();
