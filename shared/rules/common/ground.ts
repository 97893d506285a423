import { legBetween, type Leg, type Span } from '../../geometry/passage';
import { distance, type Point } from '../../geometry/vector';
import { say } from '../../locale/phrase';
import { areaRuleText } from '../../locale/rules/areas';
import { caveatText } from '../../locale/rules/caveats';
import { moveText } from '../../locale/rules/move';
import { endsOf, farEnd, stepOffSpot } from '../../table/ladders';
import { ruleOnStanding, tableMargin } from '../../table/standing';
import { foul, foulUnless, throwFirst, type Foul } from './foul';
import type { MoveProgress } from './progress';
import { stretchesOf, walkLeg, type LevelChange, type Stop } from '../../table/walk';

export interface LegRules {
  /** The points that a cm of this leg costs. */
  price?: number;
  /** Pays for a rise, or throws. */
  climb?(change: LevelChange): void;
  /** How far along a level stretch something ends the move, if anything does. */
  interrupt?(leg: Leg, stretch: Span, level: number): number | null;
}

export function offTableFoul({ world, figure }: MoveProgress, to: Point): Foul {
  const margin = Math.min(...[figure.at, to].map((at) => tableMargin(world, at, figure.profile.baseRadius)));
  return foul('stand.table', say(moveText.offTable, { over: -margin }), { margin });
}

function stopFoul(progress: MoveProgress, { rule, from, to, ids }: Stop, destination: Point): Foul {
  if (rule === 'stand.table') return offTableFoul(progress, destination);
  const { rise, riseCaveats } = progress.figure.traits;
  const name = progress.world.nameOf(ids.at(-1) ?? '');
  if (rule === 'move.unit') return foul(rule, say(moveText.unitInTheWay, { name }), { blockers: ids });
  if (rule === 'move.area') return foul(rule, say(areaRuleText.cannotEnter, { name }), { blockers: ids });
  const [limit, height] = [rise.greatest, Math.abs(to - from)];
  if (rule === 'move.drop')
    return foul(rule, say(moveText.tooDeep, { height, limit }), { blockers: ids, margin: limit - height });
  const caveats = [caveatText.rise, ...riseCaveats];
  return foul(rule, say(moveText.tooHigh, { name, height, limit }), { blockers: ids, margin: limit - height, caveats });
}

/** Walks one leg. Returns false if `interrupt` ended the move on the way. */
export function walkTo(progress: MoveProgress, to: Point, { price, climb, interrupt }: LegRules = {}): boolean {
  const { world, figure } = progress;
  const leg = legBetween(figure.at, to);
  if (leg.length === 0) return true;
  const walk = walkLeg(world, figure, leg, figure.elevation, figure.traits.rise.greatest);
  for (const [index, stretch] of stretchesOf(walk, leg).entries()) {
    const affordable = {
      ...stretch,
      leave: Math.min(stretch.leave, stretch.enter + Math.max(0, progress.budget.reach)),
    };
    const cut = interrupt?.(leg, affordable, stretch.level) ?? null;
    progress.advance(leg, stretch.enter, cut ?? stretch.leave, price);
    if (cut !== null) return false;
    const change = walk.changes[index];
    if (!change) break;
    progress.dependsOn.push(...change.ids);
    if (change.to > change.from) {
      progress.caveats.push(caveatText.rise);
      climb?.(change);
    }
    progress.set({ elevation: change.to }, change.to);
  }
  if (walk.stop) throw stopFoul(progress, walk.stop, to);
  progress.figure = { ...progress.figure, at: to };
  return true;
}

export function takeLadder(progress: MoveProgress, id: string): void {
  const { world, figure, budget } = progress;
  const ladder = world.ladders.get(id)!;
  const name = world.nameOf(id);
  const details = { blockers: [id], caveats: [caveatText.ladder] };
  if (!figure.traits.usesLadders) throw foul('move.ladder', say(moveText.ladderForMen), details);
  const end = farEnd(ladder, figure.profile, figure);
  if (!end) {
    const gap = Math.min(...endsOf(ladder).map(({ at }) => distance(at, figure.at))) - figure.profile.baseRadius;
    if (gap <= 0)
      throw foul('move.ladder', say(moveText.ladderOnOtherFloor, { name, height: figure.elevation }), details);
    throw foul('move.ladder', say(moveText.ladderTooFar, { name, gap }), { ...details, margin: -gap });
  }
  const at = stepOffSpot(world, figure, end);
  if (!at) throw foul('move.ladder', say(moveText.ladderLeadsNowhere, { name }), details);
  progress.caveats.push(caveatText.ladder);
  progress.dependsOn.push(id);
  budget.travelled += distance(figure.at, at);
  throwFirst(budget.check());
  progress.distance += distance(figure.at, at);
  progress.set({ at, elevation: end.elevation }, end.elevation);
}

/** A move that ends on the ground must end where the whole figure can stand. */
export const comeToRest = (progress: MoveProgress): void =>
  throwFirst(foulUnless(ruleOnStanding(progress.world, progress.figure)));
