import { combatCaveatText, shotText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import { engagedEnemies } from '../../table/engagement';
import type { Figure } from '../../table/figure';
import { ruling, type Ruling } from '../../table/ruling';
import { figureDistance } from '../../table/sight/line';
import { pairOf, sight, type SightRuling } from '../../table/sight/sight';
import type { World } from '../../table/world';
import { arcFrom } from './arc';
import type { ShotQuestion } from './questions';
import { hasArcs, shotFromTape, type ShotRuling } from './shotFromTape';
import type { Fighter } from './stats';

export interface MapShotRuling extends ShotRuling {
  /** The share of the target that shows; absent with a distance from the tape. */
  visible?: number;
  /** The cm from the shooter's axis to the nearest line across which another Defence would count. */
  arcMargin?: number;
}

export function fighterOf(world: World, { id, profile, stance, flight }: Figure, health?: number): Fighter {
  return { profile, name: world.nameOf(id), stance, flight, health };
}

/** The ruling that keeps a man in melee from shooting. */
export function banWhileFighting(world: World, shooter: Figure): Ruling | undefined {
  const [enemy] = engagedEnemies(world, shooter);
  if (!enemy) return undefined;
  const distance = figureDistance(world, shooter, enemy);
  const says = say(shotText.fighting, { name: world.nameOf(shooter.id), enemy: world.nameOf(enemy.id), distance });
  const margin = distance - world.options.engageDistance;
  return ruling(false, 'infantry.engage', says, {
    caveats: [combatCaveatText.fighting],
    dependsOn: [shooter.id, enemy.id],
    marks: [{ kind: 'blocker', id: enemy.id }],
    // Men at the two ends of a ladder are engaged at any distance.
    margin: margin <= 0 ? margin : undefined,
  });
}

function banUnseen(world: World, view: SightRuling): Ruling | undefined {
  if (view.legal || !world.options.requireSight) return undefined;
  return ruling(false, view.rule, view.says);
}

/** Rules on one shot, and gives the odds of the turn's whole volley at the same target. */
export function shot(world: World, question: ShotQuestion): MapShotRuling {
  const [shooter, target] = pairOf(world, question);
  const tape = { ...question, shooter: fighterOf(world, shooter), target: fighterOf(world, target, question.health) };
  if (question.distance !== undefined) return shotFromTape(world.options, { ...tape, distance: question.distance });

  const view = sight(world, question);
  const aim = hasArcs(target.profile) && !question.arc ? arcFrom(shooter.at, target) : undefined;
  const measured = { distance: view.distance, arc: question.arc ?? aim?.arc, cover: question.cover ?? view.cover };
  const ban = banWhileFighting(world, shooter) ?? banUnseen(world, view);
  const verdict = shotFromTape(world.options, { ...tape, ...measured }, ban);
  const isRolled = verdict.attack !== null;
  const usesPlaces = verdict.legal || verdict.rule === 'sight.line';
  return {
    ...verdict,
    visible: view.visible,
    ...(isRolled && aim?.arcMargin !== undefined && { arcMargin: aim.arcMargin }),
    caveats: [...verdict.caveats, ...(usesPlaces ? view.caveats : [])],
    dependsOn: usesPlaces ? view.dependsOn : verdict.dependsOn,
    marks: [...view.marks, ...verdict.marks, ...(isRolled && aim ? [aim.mark] : [])],
  };
}
