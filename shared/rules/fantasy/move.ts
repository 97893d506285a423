import { legBetween } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { distance, wrapDegrees, type Point } from '../../geometry/vector';
import { say } from '../../locale/phrase';
import { caveatText } from '../../locale/rules/caveats';
import { moveText } from '../../locale/rules/move';
import { flightNumbersOf } from '../../scenario/accessors';
import {
  ceilingOver,
  feetOf,
  headOver,
  highestFloor,
  highestPassedOver,
  lowAltitude,
  startingPerch,
} from '../../table/altitude';
import { engagedEnemies } from '../../table/engagement';
import type { Figure } from '../../table/figure';
import type { MoveQuestion, MoveRuling, Order } from '../../table/movementTypes';
import { ruleOnStanding } from '../../table/standing';
import { solidsOverhead } from './takeoff/sweep';
import { ruleOnTakeoff } from './takeoff/takeoff';
import type { World } from '../../table/world';
import type { OpenBudget } from '../common/budget';
import { foul, foulUnless, throwFirst, type Foul } from '../common/foul';
import { comeToRest, offTableFoul, takeLadder, walkTo } from '../common/ground';
import { MeleeWatch } from '../common/meleeWatch';
import { MoveProgress } from '../common/progress';
import { diveAt, flyLow } from './lowFlight';
import { levelCost, levelsBetween, walkingSteps, type DragonLevel } from './steps';
import { bodyRadius, tableExit } from '../../table/walk';

const modeFoul = (): Foul => foul('manoeuvre.mode', say(moveText.walkOrFly));

/** A dragon's turn in the air. */
class DragonFlight {
  private perch: number;
  /** Whether it has had a perch in this turn, which puts the ceiling in our reading. */
  private perched = false;

  constructor(private readonly progress: MoveProgress) {
    const { world, figure } = progress;
    this.perch = figure.flight === 'low' ? startingPerch(world, figure) : 0;
    if (this.perch > 0) this.notePerch();
  }

  carryOut(order: Order): void {
    const { progress } = this;
    if ('turn' in order) progress.turn(order.turn);
    else if ('to' in order) this.flyTo(order.to);
    else if ('ladder' in order) takeLadder(progress, order.ladder);
    else if ('flight' in order) {
      for (const level of levelsBetween(progress.figure.flight as DragonLevel, order.flight as DragonLevel)) {
        this.enter(level, order.facing);
      }
    }
  }

  /** Aloft, the figure marks its place on the floor below, if it fits there. */
  finish(): void {
    const { progress } = this;
    const { world, figure } = progress;
    if (figure.flight === 'ground') {
      comeToRest(progress);
      const [enemy] = engagedEnemies(world, figure);
      progress.engages = enemy?.id ?? null;
      return enemy && new MeleeWatch(progress).stop(enemy.id);
    }
    const below = figure.flight === 'high' ? highestFloor(world, figure) : this.floorBelow();
    const { legal, rule } = ruleOnStanding(world, { ...figure, elevation: below });
    progress.marker = !legal && rule !== 'move.area';
    progress.figure = { ...figure, elevation: figure.flight === 'low' ? Math.max(below, this.perch) : below };
  }

  private notePerch(): void {
    this.perched = true;
    this.progress.caveats.push(caveatText.perch);
  }

  private floorBelow(): number {
    const { world, figure } = this.progress;
    return highestPassedOver(figure.profile, world.solidsAt(figure.at), this.perch);
  }

  private holdLow(perch: number): void {
    const { progress } = this;
    const { profile } = progress.figure;
    this.perch = perch;
    if (perch > profile.height) this.notePerch();
    progress.set({ flight: 'low' }, Math.max(lowAltitude(profile), perch));
  }

  private ceilingFoul(obstacles: readonly Prism[], perch: number): Foul | null {
    const { world, figure } = this.progress;
    const [tallest] = obstacles.toSorted((a, b) => b.top - a.top);
    if (!tallest) return null;
    const ceiling = ceilingOver(figure.profile, perch);
    return foul(
      'flight.ceiling',
      say(moveText.ceiling, { name: world.nameOf(tallest.id), top: tallest.top, ceiling }),
      {
        blockers: obstacles.map(({ id }) => id),
        margin: ceiling - tallest.top,
        caveats: [
          ...(this.perched || figure.flight === 'high' ? [caveatText.perch] : []),
          ...(tallest.bottom > ceiling ? [caveatText.flyingUnder] : []),
        ],
      },
    );
  }

  private enter(level: DragonLevel, facing: number | undefined): void {
    const { progress } = this;
    const { world, figure, budget } = progress;
    const numbers = flightNumbersOf(figure.profile);
    budget.fixed += levelCost(numbers, figure.flight as DragonLevel, level);

    if (level === 'ground') {
      const pose = { flight: level, elevation: this.floorBelow(), facing: wrapDegrees(facing ?? figure.facing) };
      const standing = ruleOnStanding(world, { ...figure, ...pose });
      throwFirst(foulUnless(standing), budget.check());
      if (highestFloor(world, figure) > 0) progress.caveats.push(caveatText.landing);
      progress.dependsOn.push(...standing.dependsOn);
      progress.set(pose, pose.elevation);
    } else if (level === 'high') {
      const [roof, ...more] = solidsOverhead(world, figure, figure.at, headOver(figure.profile, this.perch));
      const says = roof && say(moveText.overhead, { name: world.nameOf(roof.id), height: roof.bottom });
      throwFirst(
        says ? foul('takeoff.overhead', says, { blockers: [roof, ...more].map(({ id }) => id) }) : null,
        budget.check(),
      );
      progress.set({ flight: level }, numbers.highAltitude);
    } else if (figure.flight === 'high') {
      const { perch, bars } = diveAt(world, figure, figure.at);
      throwFirst(budget.check(), this.ceilingFoul(bars, perch));
      this.holdLow(perch);
    } else {
      const takeoff = ruleOnTakeoff(world, figure);
      throwFirst(foulUnless(takeoff), budget.check());
      progress.caveats.push(...takeoff.caveats);
      progress.dependsOn.push(...takeoff.dependsOn);
      progress.marks.push(...takeoff.marks.filter(({ kind }) => kind === 'edge'));
      if (takeoff.waived) progress.set({ at: takeoff.launchFrom! });
      this.holdLow(figure.elevation);
    }
  }

  private flyTo(to: Point): void {
    const { progress } = this;
    const { world, figure } = progress;
    const leg = legBetween(figure.at, to);
    if (leg.length === 0) return;
    if (figure.flight === 'ground') throw modeFoul();
    const edge = Math.max(0, tableExit(world, leg, bodyRadius(figure)));
    const low = figure.flight === 'low' ? flyLow(world, figure, leg, this.perch) : null;
    const end = Math.min(leg.length, edge, low?.bar?.along ?? Infinity);
    const offPerch = low && this.perch > 0 && low.leavesPerch <= end ? low.leavesPerch : null;
    if (offPerch !== null) {
      progress.advance(leg, 0, offPerch);
      this.holdLow(0);
    }
    progress.advance(leg, offPerch ?? 0, end);
    if (end === edge && edge < leg.length) throw offTableFoul(progress, to);
    if (low?.bar) throwFirst(this.ceilingFoul([low.bar.prism], low.bar.perch));
    progress.figure = { ...progress.figure, at: to };
  }
}

/** The player says which before moving: here, by the first order that does anything. */
function choosesFlight(figure: Figure, orders: readonly Order[]): boolean {
  const acts = (order: Order): boolean =>
    'to' in order
      ? distance(order.to, figure.at) > 0
      : 'flight' in order
        ? order.flight !== 'ground'
        : 'ladder' in order;
  return figure.flight !== 'ground' || 'flight' in (orders.find(acts) ?? {});
}

function walk(progress: MoveProgress, { orders, breakOff }: MoveQuestion): void {
  const { traits, profile } = progress.figure;
  const melee = traits.engages ? new MeleeWatch(progress) : undefined;
  // Turning swings a figure's wings into a melee or out of it.
  const counts = (order: Order): boolean =>
    'to' in order || 'ladder' in order || ('turn' in order && !!profile.parts?.length);
  if (melee && orders.some(counts)) throwFirst(melee.leave(breakOff));
  for (const [index, order] of orders.entries()) {
    progress.order = index;
    if ('turn' in order) progress.turn(order.turn);
    else if ('to' in order) walkTo(progress, order.to, { interrupt: melee?.interrupt });
    else if ('ladder' in order) takeLadder(progress, order.ladder);
    else if ('flight' in order && order.flight !== 'ground') throw modeFoul();
    if (counts(order) && !('to' in order)) melee?.lookAround();
    if (progress.engages !== null) return melee!.stop(progress.engages);
  }
  comeToRest(progress);
}

export function moveByDie(world: World, figure: Figure, question: MoveQuestion, open: OpenBudget): MoveRuling {
  const { profile } = figure;
  const { orders, die } = question;
  if (!figure.traits.moves) {
    return new MoveProgress(world, figure, open('manoeuvre.steps', 0), figure.elevation).rule(() => {
      throw foul('move.immobile', say(moveText.immobile));
    });
  }
  const flies = choosesFlight(figure, orders);
  const budget = flies
    ? open('flight.steps', flightNumbersOf(profile).steps, world.options.stepLength)
    : open('manoeuvre.steps', die === undefined ? 0 : walkingSteps(profile, die), world.options.stepLength);
  const progress = new MoveProgress(world, figure, budget, feetOf(world, figure));
  return progress.rule(() => {
    if (die === undefined) throw foul('manoeuvre.die', say(moveText.noDie));
    if (orders.some((order) => 'to' in order)) progress.caveats.push(caveatText.wholeSteps);
    if (!flies && profile.manoeuvre) progress.caveats.push(caveatText.manoeuvreBonus);
    if (!flies) return walk(progress, question);
    const flight = new DragonFlight(progress);
    for (const [index, order] of orders.entries()) {
      progress.order = index;
      flight.carryOut(order);
    }
    flight.finish();
  });
}
