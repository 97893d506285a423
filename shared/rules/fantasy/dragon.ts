import { add, distance as apart, flatten, heading, normalize, scale, subtract, TOUCH } from '../../geometry/vector';
import type { Point } from '../../geometry/vector';
import { cardText } from '../../locale/cards';
import { say } from '../../locale/phrase';
import type { RuleOptions } from '../../scenario/types';
import { areEnemies, buildOf, isOnGround, poseOf, type Figure } from '../../table/figure';
import type { MoveRuling } from '../../table/movementTypes';
import { QuestionError, ruling, type Ruling } from '../../table/ruling';
import { figureDistance } from '../../table/sight/line';
import type { World } from '../../table/world';
import { Tally } from '../common/budget';
import { fighterName, isInRange } from '../common/combat';
import type { Attack, AttackRuling, Blow, MapAttack, TapeAttack } from '../common/combat';
import { chanceOf, DIE_FACES, faceNeeded, type Dice } from '../common/dice';
import { cardAttack, cardOf, isWarrior, missBy, rollFor } from './card';
import { moveByDie } from './move';

/** The club's numbers: ranges in steps, and the least faces of a die. */
export const FIRE = { steps: 5, targets: 3, toWound: 4, toKill: 5, armourPerPoint: 2 } as const;
export const ROAR = { steps: 8, toFlee: 4 } as const;

/** A fleeing man who cannot stand where he is stopped is tried this much further back each time, in cm. */
const STEP_BACK = 0.1;

export interface FireRuling extends AttackRuling {
  distance: number;
  cover: boolean;
  /** The least faces; `null` if no die shows enough. */
  toWound: number | null;
  toKill: number | null;
}

/** What forbids fire and a roar alike, in the order in which a player would check. */
function banOn(power: 'fire' | 'roar', question: TapeAttack, range: number, banOnMap?: Ruling): Ruling | undefined {
  const { unit, target, distance = 0 } = question;
  const words = { power, name: fighterName(unit), target: fighterName(target), distance, range };
  if (!cardOf(unit)[power]) throw new QuestionError('unit', say(cardText.noPower, words));
  const rule = `dragon.${power}` as const;
  if (unit.flight === 'high') return ruling(false, rule, say(cardText.tooHigh, words));
  if (!isWarrior(target)) return ruling(false, rule, say(cardText.onlyWarriors, words));
  if (banOnMap) return { ...banOnMap, rule };
  if (isInRange({ range }, distance)) return undefined;
  return ruling(false, rule, say(cardText.tooFar, { ...words, over: distance - range }), { margin: range - distance });
}

/** Fire and a roar spare friends and neutrals, and do not reach a reserve. */
export function banSpared(world: World, { attack, unit, target }: MapAttack): Ruling | undefined {
  if (areEnemies(unit, target) && isOnGround(target)) return undefined;
  return ruling(false, 'dragon.fire', say(cardText.onlyWarriors, { power: attack, target: world.nameOf(target.id) }));
}

export function fire(options: RuleOptions, question: TapeAttack, banOnMap?: Ruling): Attack<FireRuling> {
  const { unit, target, distance = 0, cover = false } = question;
  const range = FIRE.steps * options.stepLength;
  const penalty = Number(cover) + Math.floor((cardOf(target).armour ?? 0) / FIRE.armourPerPoint);
  const face = (least: number): number | null => (least + penalty <= DIE_FACES ? least + penalty : null);
  const facts = { distance, cover, toWound: face(FIRE.toWound), toKill: face(FIRE.toKill) };
  const banned = banOn('fire', question, range, banOnMap);
  if (banned) return cardAttack(question, { ...banned, ...facts, chance: 0 }, () => []);

  const chance = chanceOf(facts.toKill);
  // A second wound costs a life, as a kill does.
  const toLose = target.wounded ? facts.toWound : facts.toKill;
  const numbers = {
    toWound: facts.toWound ?? 0,
    toKill: facts.toKill ?? 0,
    toLose: toLose ?? 0,
    chance: chanceOf(toLose),
  };
  const needs = say(
    facts.toWound === null ? cardText.fireproof : target.wounded ? cardText.fireAgain : cardText.fireNeeds,
    numbers,
  );
  const says = say(cardText.fire, { distance, range, cover, needs });
  const roll = (die: Dice): Blow[] => {
    const blow = missBy(unit, target, rollFor(target, 'fire', 1, die));
    const reaches = (least: number | null): boolean => least !== null && blow.dice[0]! >= least;
    if (reaches(toLose)) return [{ ...blow, outcome: 'penetrated', damage: 1 }];
    return [reaches(facts.toWound) ? { ...blow, outcome: 'held', wounded: true } : blow];
  };
  const verdict = { ...ruling(true, 'dragon.fire', says, { margin: range - distance }), ...facts, chance };
  return cardAttack(question, verdict, roll, {
    chance: numbers.chance,
    needs: { wound: faceNeeded(facts.toWound), kill: faceNeeded(toLose) },
  });
}

/** Its `chance` is that the target runs. With no map to say where to, `flee` is left out and the players move him. */
export function roar(
  options: RuleOptions,
  question: TapeAttack,
  banOnMap?: Ruling,
  flee?: () => Blow['flees'],
): Attack {
  const { unit, target, distance = 0 } = question;
  const range = ROAR.steps * options.stepLength;
  const banned = banOn('roar', question, range, banOnMap);
  if (banned) return cardAttack(question, { ...banned, distance, chance: 0 }, () => []);
  const chance = chanceOf(ROAR.toFlee);
  const says = say(cardText.roar, { target: fighterName(target), distance, range, toFlee: ROAR.toFlee, chance });
  const roll = (die: Dice): Blow[] => {
    const blow = missBy(unit, target, rollFor(target, 'roar', 1, die));
    return [
      blow.dice[0]! >= ROAR.toFlee
        ? { ...blow, outcome: 'held', ...(flee ? { flees: flee() } : { runs: true }) }
        : blow,
    ];
  };
  const verdict = { ...ruling(true, 'dragon.roar', says, { margin: range - distance }), distance, chance };
  return cardAttack(question, verdict, roll, { chance: 0, needs: { flee: faceNeeded(ROAR.toFlee) } });
}

/** A man's run straight away from a dragon, to the edge of its roar or as far as the rules of movement let him. */
export function flightFromRoar(world: World, dragon: Figure, man: Figure): NonNullable<Blow['flees']> {
  const range = ROAR.steps * world.options.stepLength;
  const away = apart(dragon.at, man.at) > 0 ? normalize(subtract(man.at, dragon.at)) : heading(dragon.facing);
  const after = (length: number): Point => add(man.at, scale(away, length));
  let [short, far] = [0, range + buildOf(dragon.profile).reach + buildOf(man.profile).reach];
  while (far - short > TOUCH / 100) {
    const middle = (short + far) / 2;
    if (figureDistance(world, dragon, { ...man, at: after(middle) }) < range) short = middle;
    else far = middle;
  }
  const runOf = (length: number): MoveRuling => {
    const question = { unit: man.id, orders: [{ to: after(length) }], die: DIE_FACES, breakOff: true };
    return moveByDie(world, man, question, (...terms) => new Tally(...terms));
  };
  const isFree = ({ legal, engages }: MoveRuling): boolean => legal && engages === null;
  for (let length = far; length > TOUCH;) {
    let run = runOf(length);
    if (!isFree(run)) {
      length = run.distance < length - TOUCH ? run.distance - TOUCH : length - STEP_BACK;
      continue;
    }
    // The last step back may have been longer than it need be.
    for (let more = STEP_BACK / 2; more > TOUCH && length + more < far; more /= 2) {
      const further = runOf(length + more);
      if (isFree(further)) [run, length] = [further, length + more];
    }
    return { end: run.end, path: run.track.map(({ at }) => flatten(at)) };
  }
  return { end: poseOf(man), path: [man.at] };
}
