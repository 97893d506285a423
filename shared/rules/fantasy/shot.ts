import { ROUNDING } from '../../geometry/vector';
import { cardText } from '../../locale/cards';
import { shotText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import type { Profile, RuleOptions } from '../../scenario/types';
import { engagedEnemies } from '../../table/engagement';
import { buildOf, FIGURES, type Figure } from '../../table/figure';
import { ruling, type Ruling } from '../../table/ruling';
import { figureDistance } from '../../table/sight/line';
import type { World } from '../../table/world';
import { banTarget, fighterName, isInRange } from '../common/combat';
import type { Attack, AttackRuling, Blow, TapeAttack } from '../common/combat';
import { chanceOf, DIE_FACES, faceNeeded, type Dice } from '../common/dice';
import { armourPhrase, cardAttack, cardOf, chanceOfSix, hitBy, isWarrior, missBy, rollFor } from './card';

export interface CardShotRuling extends AttackRuling {
  distance: number;
  inRange: boolean;
}

/** How far a card shoots, in cm; `null` if it does not. */
export const shotRange = ({ card }: Profile, options: RuleOptions): number | null =>
  card?.gun?.range ?? (card?.shooting ? options.shootingRange * options.stepLength : null);

/** The friendly warriors within a step of a gun who are not fighting. */
function crewOf(world: World, gun: Figure): string[] {
  const step = world.options.stepLength + ROUNDING;
  const near = new Set(world.near(gun.at, buildOf(gun.profile).reach + step, FIGURES).map(({ id }) => id));
  return [...near].filter((id) => {
    const man = world.figure(id);
    const isFriend = id !== gun.id && isWarrior(man) && man.unit.side === gun.unit.side;
    return isFriend && figureDistance(world, gun, man) <= step && engagedEnemies(world, man).length === 0;
  });
}

/** Whether a gun has the men that it needs; nothing for a figure that needs none. */
export function ruleOnCrew(world: World, gun: Figure): Ruling | undefined {
  const needed = gun.profile.card?.gun?.crew;
  if (!needed) return undefined;
  const crew = crewOf(world, gun);
  const words = { name: world.nameOf(gun.id), needed, has: crew.length, step: world.options.stepLength };
  return ruling(crew.length >= needed, 'fantasy.gun', say(cardText.crew, words), { dependsOn: [gun.id, ...crew] });
}

function banByCard({ unit, target }: TapeAttack): Ruling | undefined {
  const { gun, shooting } = cardOf(unit);
  if (gun) return undefined;
  if (!shooting) return ruling(false, 'fantasy.shot', say(cardText.noShooting, { name: fighterName(unit) }));
  return target.isPiece
    ? ruling(false, 'fantasy.gun', say(cardText.onlyGuns, { target: fighterName(target) }))
    : undefined;
}

/** A bow's shot or a gun's. `banOnMap` is what only a map can object to: a melee, too small a crew, or no sight. */
export function cardShot(options: RuleOptions, question: TapeAttack, banOnMap?: Ruling): Attack<CardShotRuling> {
  const { unit, target, distance = 0 } = question;
  const range = shotRange(unit.profile, options) ?? 0;
  const facts = { distance, inRange: isInRange({ range }, distance), chance: 0 };
  const banned = banTarget(options, target) ?? banByCard(question) ?? banOnMap;
  if (banned) return cardAttack(question, { ...banned, ...facts }, () => []);

  const margin = range - distance;
  const words = { target: fighterName(target), distance, range };
  if (!facts.inRange) {
    const miss = ruling(true, 'shot.range', say(shotText.outOfRange, { ...words, over: -margin }), { margin });
    return cardAttack(question, { ...miss, ...facts }, () => [missBy(unit, target, [])]);
  }

  const { gun, shooting = 0 } = cardOf(unit);
  const [count, toHit, armour] = gun ? [1, gun.toHit, 0] : [shooting, DIE_FACES, cardOf(target).armour ?? 0];
  const chance = gun ? chanceOf(toHit) : chanceOfSix(count) * (1 - chanceOfSix(armour));
  const says = say(gun ? cardText.gun : cardText.shot, {
    ...words,
    count,
    toHit,
    chance,
    armour: armourPhrase(armour),
  });
  const roll = (die: Dice): Blow[] => {
    const dice = rollFor(unit, 'hit', count, die);
    return [dice.some((face) => face >= toHit) ? hitBy(unit, target, dice, armour, die) : missBy(unit, target, dice)];
  };
  return cardAttack(
    question,
    { ...ruling(true, gun ? 'fantasy.gun' : 'fantasy.shot', says, { margin }), ...facts, chance },
    roll,
    { needs: gun ? { hit: faceNeeded(toHit) } : { dice: count, hit: toHit, armour } },
  );
}
