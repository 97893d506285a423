import { pointOnLeg, type Leg } from '../../geometry/passage';
import { lift, ROUNDING, wrapDegrees } from '../../geometry/vector';
import { say, type Phrase, type Wording } from '../../locale/phrase';
import { moveText } from '../../locale/rules/move';
import { poseOf, type Figure } from '../../table/figure';
import type { MoveRuling, Pose, TrackPoint } from '../../table/movementTypes';
import type { RuleId } from '../../table/ruleIds';
import { ruling, type Mark } from '../../table/ruling';
import type { World } from '../../table/world';
import type { Budget } from './budget';
import { Foul, throwFirst } from './foul';

/** A move in the making: where the unit has got to, what it has spent, and what the ruling will lean on. */
export class MoveProgress {
  figure: Figure;
  /** The height of the feet, which in flight is not the pose's elevation. */
  altitude: number;
  distance = 0;
  order = 0;
  engages: string | null = null;
  marker = false;
  /** The rule that allows the move and its sentence, where that is not just the budget. */
  allowedBy: { rule: RuleId; says?: Phrase } | null = null;
  readonly track: TrackPoint[] = [];
  readonly caveats: Wording[] = [];
  readonly dependsOn: string[];
  readonly marks: Mark[] = [];
  readonly helpers: MoveRuling['helpers'] = [];
  /** For each of the helpers, how long the track was at the foot of his obstacle. */
  readonly helpedAt: number[] = [];

  constructor(
    readonly world: World,
    figure: Figure,
    readonly budget: Budget,
    altitude: number,
  ) {
    this.figure = figure;
    this.altitude = altitude;
    this.dependsOn = [figure.id];
    this.set({});
  }

  /** Changes the pose where it is, and notes that on the track. */
  set(change: Partial<Pose>, altitude = this.altitude): void {
    this.figure = { ...this.figure, ...change };
    this.altitude = altitude;
    const { at, flight } = this.figure;
    this.track.push({ at: lift(at, altitude), flight, spent: this.budget.spent, order: this.order });
  }

  turn(degrees: number): void {
    this.figure = { ...this.figure, facing: wrapDegrees(this.figure.facing + degrees) };
  }

  /** Goes along a stretch of a leg at some price a cm. If the allowance runs out, it stops there with the whole leg's cost. */
  advance(leg: Leg, from: number, to: number, price = 1): void {
    const { budget } = this;
    const affordable = (to - from) * price <= budget.reach + ROUNDING;
    const covered = affordable ? to - from : Math.max(0, budget.left / price);
    this.distance += covered;
    budget.travelled += covered * price;
    if (covered > 0) this.set({ at: pointOnLeg(leg, from + covered) });
    if (affordable) return;
    budget.travelled += (leg.length - from - covered) * price;
    throwFirst(budget.check());
  }

  /** Carries out `moves`, and rules on the outcome. */
  rule(moves: () => void): MoveRuling {
    let broken: Foul | null = null;
    try {
      moves();
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      broken = error;
    }
    const { budget, figure, track } = this;
    const spent = this.marker ? say(moveText.leaveMarker, { spent: budget.says }) : budget.says;
    const verdict =
      broken?.ruling ??
      ruling(true, this.allowedBy?.rule ?? budget.rule, this.allowedBy?.says ?? spent, {
        margin: Math.max(0, budget.left),
      });
    const path: Mark = { kind: 'path', points: track.map(({ at }) => at), legal: verdict.legal };
    const stop: Mark[] =
      broken && !verdict.marks.some(({ kind }) => kind === 'contact')
        ? [{ kind: 'contact', at: track.at(-1)!.at }]
        : [];
    // An illegal move leans on the broken rule's reading alone, unless it is the sum that failed.
    const summed = !broken || verdict.rule === budget.rule;
    return {
      ...ruling(verdict.legal, verdict.rule, verdict.says, {
        caveats: [...verdict.caveats, ...(summed ? this.caveats : [])],
        dependsOn: [...this.dependsOn, ...verdict.dependsOn],
        margin: verdict.margin,
        marks: [path, ...this.marks, ...verdict.marks, ...stop],
      }),
      allowance: budget.allowance,
      spent: budget.spent,
      distance: this.distance,
      end: poseOf(figure),
      blockers: broken?.ruling.blockers ?? [],
      engages: broken ? null : this.engages,
      helpers: this.helpers,
      track,
      marker: this.marker,
    };
  }
}
