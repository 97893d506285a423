import { legBetween } from '../../geometry/passage';
import { cross, dot, heading, NOISE, ROUNDING, subtract, TOUCH, type Point } from '../../geometry/vector';
import { say } from '../../locale/phrase';
import { caveatText } from '../../locale/rules/caveats';
import { moveText } from '../../locale/rules/move';
import type { Flight } from '../../scenario/types';
import { feetOf, highestFloor } from '../../table/altitude';
import type { Figure } from '../../table/figure';
import type { MoveRuling, Order } from '../../table/movementTypes';
import { ruleOnStanding } from '../../table/standing';
import type { World } from '../../table/world';
import type { OpenBudget } from '../common/budget';
import { foul, foulUnless, throwFirst } from '../common/foul';
import { comeToRest, offTableFoul, takeLadder, walkTo } from '../common/ground';
import { MoveProgress } from '../common/progress';
import { bodyRadius, tableExit } from '../../table/walk';

export const SHARPEST_TURN = 90;
export const HOVER_SHARE = 1 / 3;
const SIDEWAYS_PRICE = 2;

/** How far a point is ahead of a figure, and how far to either side. */
function offsetOf({ at, facing }: Figure, to: Point): { ahead: number; aside: number } {
  const step = subtract(to, at);
  return { ahead: dot(step, heading(facing)), aside: Math.abs(cross(step, heading(facing))) };
}

function drive(progress: MoveProgress, to: Point): void {
  const { figure } = progress;
  const { ahead, aside } = offsetOf(figure, to);
  if (aside <= TOUCH) return void walkTo(progress, to);
  if (!figure.traits.sidesteps) throw foul('vehicle.direction', say(moveText.sideways, { aside }), { margin: -aside });
  if (Math.abs(ahead) > TOUCH) progress.caveats.push(caveatText.slant);
  progress.allowedBy = { rule: 'walker.sideways' };
  walkTo(progress, to, { price: (Math.abs(ahead) + SIDEWAYS_PRICE * aside) / Math.hypot(ahead, aside) });
}

/** A turn of a tracked or wheeled vehicle, or of a walker. */
export function moveVehicle(
  world: World,
  figure: Figure,
  orders: readonly Order[],
  move: number,
  open: OpenBudget,
): MoveRuling {
  const progress = new MoveProgress(world, figure, open('move.points', move), figure.elevation);
  return progress.rule(() => {
    for (const [index, order] of orders.entries()) {
      progress.order = index;
      if ('to' in order) drive(progress, order.to);
      else if ('ladder' in order) takeLadder(progress, order.ladder);
      else if ('turn' in order) {
        progress.caveats.push(caveatText.freeTurning);
        progress.turn(order.turn);
      }
    }
    comeToRest(progress);
  });
}

/** An aircraft's turn. */
class AircraftMove {
  private turned = 0;
  private flownSinceTurn = 0;
  private readonly did = { takeOff: false, land: false, startHover: false, stopHover: false };

  constructor(private readonly progress: MoveProgress) {}

  run(orders: readonly Order[]): void {
    const { progress } = this;
    const [first] = orders;
    const stopsAtOnce = first && 'flight' in first && first.flight !== 'hovering';
    if (progress.figure.flight === 'hovering') {
      if (stopsAtOnce) progress.caveats.push(caveatText.hover);
      else this.payForHover();
    }
    for (const [index, order] of orders.entries()) {
      progress.order = index;
      if ('to' in order) this.flyTo(order.to);
      else if ('turn' in order) this.turn(order.turn);
      else if ('flight' in order) this.enter(order.flight);
      else if ('ladder' in order) takeLadder(progress, order.ladder);
    }
    const { world, figure } = progress;
    if (figure.flight === 'ground') return comeToRest(progress);
    progress.figure = { ...figure, elevation: highestFloor(world, figure) };
  }

  private payForHover(): void {
    const { budget, caveats } = this.progress;
    budget.fixed = budget.allowance * HOVER_SHARE;
    caveats.push(caveatText.hover);
  }

  private refuseIfLanded(): void {
    if (this.progress.figure.flight === 'ground') throw foul('aircraft.landing', say(moveText.landed));
  }

  private turn(degrees: number): void {
    const { progress } = this;
    if (degrees === 0) return;
    this.refuseIfLanded();
    if (progress.figure.flight === 'flying') {
      const diameter = 2 * progress.figure.profile.baseRadius;
      const before = this.flownSinceTurn >= diameter - ROUNDING ? 0 : this.turned;
      if (this.turned > 0) progress.caveats.push(caveatText.turnsAddUp);
      this.turned = before + Math.abs(degrees);
      if (this.turned > SHARPEST_TURN + NOISE) {
        const short = diameter - this.flownSinceTurn;
        if (Math.abs(degrees) > SHARPEST_TURN)
          throw foul('aircraft.turn', say(moveText.turnTooSharp, { degrees: Math.abs(degrees) }));
        const details = { caveats: [caveatText.turnsAddUp], margin: -short };
        throw foul('aircraft.turn', say(moveText.turnsAddUp, { degrees: this.turned, short }), details);
      }
      this.flownSinceTurn = 0;
    }
    progress.turn(degrees);
  }

  private flyTo(to: Point): void {
    const { progress } = this;
    const { world, figure } = progress;
    const leg = legBetween(figure.at, to);
    if (leg.length === 0) return;
    this.refuseIfLanded();
    const { ahead, aside } = offsetOf(figure, to);
    if (figure.flight === 'flying' && (aside > TOUCH || ahead < 0))
      throw foul('aircraft.direction', say(moveText.straightAhead));
    const edge = Math.max(0, tableExit(world, leg, bodyRadius(figure)));
    progress.advance(leg, 0, Math.min(edge, leg.length));
    if (edge < leg.length) throw offTableFoul(progress, to);
    this.flownSinceTurn += leg.length;
    progress.set({ at: to }, feetOf(world, progress.figure));
  }

  private enter(flight: Flight): void {
    const { progress, did } = this;
    const { world, figure, budget } = progress;
    if (flight === figure.flight) return;
    did.takeOff ||= figure.flight === 'ground';
    did.land ||= flight === 'ground';
    did.startHover ||= flight === 'hovering';
    did.stopHover ||= figure.flight === 'hovering';
    if (flight === 'hovering') this.payForHover();
    const next = { ...figure, flight, elevation: highestFloor(world, figure) };
    throwFirst(
      flight === 'ground' && foulUnless(ruleOnStanding(world, next)),
      budget.check(),
      did.startHover &&
        did.stopHover &&
        foul('aircraft.hover', say(moveText.hoverOnce), { caveats: did.land ? [caveatText.hover] : [] }),
      did.takeOff && did.land && foul('aircraft.landing', say(moveText.landOnce)),
    );
    if (did.takeOff || did.land) progress.caveats.push(caveatText.aircraftLanding);
    progress.set({ flight, elevation: next.elevation }, feetOf(world, next));
  }
}

export function moveAircraft(
  world: World,
  figure: Figure,
  orders: readonly Order[],
  move: number,
  open: OpenBudget,
): MoveRuling {
  const progress = new MoveProgress(world, figure, open('move.points', move), feetOf(world, figure));
  return progress.rule(() => new AircraftMove(progress).run(orders));
}
