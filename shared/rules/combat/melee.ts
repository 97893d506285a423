import { ROUNDING } from '../../geometry/vector';
import { combatCaveatText, meleeText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import { engagedEnemies } from '../../table/engagement';
import type { Figure } from '../../table/figure';
import { ruling, type Ruling } from '../../table/ruling';
import { pairOf, sight, type SightRuling } from '../../table/sight/sight';
import type { World } from '../../table/world';
import { banByDistance, meleeFromTape, type MeleeRuling } from './meleeFromTape';
import type { MeleeQuestion } from './questions';
import { fighterOf } from './shot';

/** Why two men are not engaged, if they are not. */
function banApart(world: World, striker: Figure, target: Figure, view: SightRuling): Ruling | undefined {
  if (engagedEnemies(world, striker).some(({ id }) => id === target.id)) return undefined;
  const names = { name: world.nameOf(striker.id), target: world.nameOf(target.id) };
  if (striker.unit.side === target.unit.side) return ruling(false, 'melee.reach', say(meleeText.friends, names));
  const tooFar = banByDistance(world.options, view.distance);
  if (tooFar) return tooFar;
  if (view.legal) return ruling(false, 'melee.reach', say(meleeText.reserve, names));
  return ruling(false, 'melee.reach', view.says, { ...view, caveats: [combatCaveatText.engagedBySight] });
}

/** Rules on one side's blows. */
export function melee(world: World, question: MeleeQuestion): MeleeRuling {
  const [striker, target] = pairOf(world, question);
  const view = sight(world, question);
  const tape = {
    striker: fighterOf(world, striker),
    target: fighterOf(world, target, question.health),
    // Men at the two ends of a ladder are engaged at any distance, so then no length decides it.
    distance: view.distance <= world.options.engageDistance + ROUNDING ? view.distance : undefined,
    dice: question.dice,
  };
  const verdict = meleeFromTape(world.options, tape, banApart(world, striker, target, view));
  const dependsOn = [...new Set([striker.id, target.id, ...verdict.dependsOn])];
  return { ...verdict, dependsOn, marks: view.marks };
}
