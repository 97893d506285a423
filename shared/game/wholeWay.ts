import { say } from '../locale/phrase';
import { moveText } from '../locale/rules/move';
import { move, tallyMove } from '../rules/move';
import { withPassedBy } from '../rules/common/passedBy';
import type { MoveQuestion, MoveRuling } from '../table/movementTypes';
import { ruling, type Mark, type Ruling } from '../table/ruling';
import type { World } from '../table/world';

/** Whether a move's ruling comes down to the length of its path. */
export const isByLength = ({ legal, rule }: Ruling): boolean => legal || rule in moveText.overspent;

/** Rules on a move whose way the players may have measured as `length` cm. */
export function wholeWay(world: World, question: MoveQuestion, length?: number): MoveRuling {
  const onMap = move(world, question);
  if (!isByLength(onMap) || (onMap.legal && length === undefined)) return onMap;
  const figure = world.figure(question.unit);
  const { whole, tally } = tallyMove(world, figure, question);
  // If something else bars the way, no measuring will open it.
  if (!whole.legal) {
    const { allowance, spent } = onMap;
    return length === undefined ? { ...onMap, margin: undefined } : { ...whole, allowance, spent };
  }
  const { dependsOn } = withPassedBy(world, figure, whole);
  if (length === undefined) return { ...onMap, dependsOn };

  tally.travelled += length - whole.distance;
  const legal = !tally.overspent;
  const allowed = whole.marker ? say(moveText.leaveMarker, { spent: tally.says }) : tally.says;
  const says = legal ? (whole.engages === null ? allowed : whole.says) : tally.says;
  const shown = legal ? whole : onMap;
  const marks = shown.marks.map((mark): Mark => (mark.kind === 'path' ? { ...mark, legal } : mark));
  const details = { caveats: onMap.caveats, dependsOn, margin: tally.left, marks };
  return {
    ...shown,
    ...ruling(legal, legal ? whole.rule : tally.rule, says, details),
    allowance: tally.allowance,
    spent: tally.spent,
    distance: legal ? length : onMap.distance,
  };
}
