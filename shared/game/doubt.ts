import { doubtText } from '../locale/disputes';
import { say, type Phrase } from '../locale/phrase';
import type { RuleId } from '../table/ruleIds';
import type { Ruling } from '../table/ruling';
import { sight } from '../table/sight/sight';
import type { World } from '../table/world';
import type { Dispute } from './disputes';
import { isConfirmed } from './state';
import type { GameState } from './types';
import { isByLength } from './wayThere';

const BY_HEIGHT: readonly RuleId[] = ['flight.ceiling', 'move.obstacle', 'infantry.help'];

/** The figures that a ruling depends on, and whose places nobody has confirmed in this turn. */
export function unconfirmedIn(state: GameState, { dependsOn }: Ruling): string[] {
  return dependsOn.filter((id) => {
    const figure = state.units.get(id);
    return figure?.status === 'table' && !isConfirmed(state, figure);
  });
}

const blockersOf = ({ marks }: Ruling): string[] => marks.flatMap((mark) => (mark.kind === 'blocker' ? [mark.id] : []));

/** The piece whose height a move fails by, if it does. */
export function pieceTooHigh(world: World, verdict: Ruling): string | undefined {
  if (verdict.legal || !BY_HEIGHT.includes(verdict.rule)) return undefined;
  const pieces = blockersOf(verdict).flatMap((id) => world.solid(id)?.terrain ?? []);
  return pieces.sort((a, b) => b.top - a.top)[0]?.id;
}

/** Whether the players have typed in the very length that a ruling turns on. */
function isMeasured(world: World, dispute: Dispute, verdict: Ruling): boolean {
  if (dispute.ask === 'shot' && verdict.rule.endsWith('.engage')) return false;
  if (dispute.ask === 'shot' && verdict.rule === 'shot.count') return dispute.moved !== undefined;
  if (dispute.ask !== 'move' || isByLength(verdict)) return 'distance' in dispute && dispute.distance !== undefined;
  const piece = pieceTooHigh(world, verdict);
  return piece !== undefined && Object.hasOwn(dispute.tops ?? {}, piece);
}

function whatToMeasure(
  world: World,
  dispute: Dispute,
  verdict: Ruling & { distance?: number },
  margin: number,
): Phrase {
  const name = world.nameOf(dispute.unit);
  const other = blockersOf(verdict).at(-1) ?? verdict.dependsOn.find((id) => id !== dispute.unit);
  if ('target' in dispute) {
    if (verdict.rule === 'shot.count') return say(doubtText.moved, { name });
    // A shot is then refused for the enemy beside him, who need not be its target.
    if (verdict.rule.endsWith('.engage'))
      return say(doubtText.between, { name, target: world.nameOf(other!), limit: world.options.engageDistance });
    const limit = (verdict.distance ?? sight(world, dispute).distance) + margin;
    return say(doubtText.between, { name, target: world.nameOf(dispute.target), limit });
  }
  if (verdict.rule.startsWith('stand.') || dispute.ask === 'land') return say(doubtText.standing, { name });
  if (dispute.ask === 'takeoff' || verdict.rule.startsWith('takeoff.')) {
    const nearest = blockersOf(verdict)[0] ?? other;
    return nearest ? say(doubtText.sweep, { name, other: world.nameOf(nearest) }) : say(doubtText.turnIt, { name });
  }
  const piece = pieceTooHigh(world, verdict);
  if (piece !== undefined) return say(doubtText.height, { other: world.nameOf(piece) });
  return isByLength(verdict) || other === undefined
    ? say(doubtText.path, { name })
    : say(doubtText.obstacle, { other: world.nameOf(other) });
}

/** If the map is not good enough for a ruling, what to measure on the table instead. */
export function closeCall(world: World, dispute: Dispute, verdict: Ruling & { arcMargin?: number }): Phrase | null {
  const { margin, arcMargin } = verdict;
  const isClose = (cm: number | undefined): cm is number => cm !== undefined && Math.abs(cm) < world.options.closeCall;
  if (isMeasured(world, dispute, verdict)) return null;
  if (isClose(margin)) return whatToMeasure(world, dispute, verdict, margin);
  if (!isClose(arcMargin) || !('target' in dispute)) return null;
  return say(doubtText.arc, { name: world.nameOf(dispute.unit), target: world.nameOf(dispute.target) });
}
