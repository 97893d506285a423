import { cardText } from '../../locale/cards';
import { say, type Phrase } from '../../locale/phrase';
import type { RuleOptions } from '../../scenario/types';
import { ruling, type Ruling } from '../../table/ruling';
import {
  fighterName,
  type Attack,
  type AttackRuling,
  type Blow,
  type Fighter,
  type TapeAttack,
} from '../common/combat';
import { DIE_FACES, type Dice } from '../common/dice';
import { banByDistance } from '../common/onMap';
import { cardAttack, cardOf, chanceOfSix, hitBy, missBy, rollFor } from './card';
import { ownTraits } from './kinds';

export interface CardMeleeRuling extends AttackRuling {
  win: number;
  tie: number;
  lose: number;
  /** That the unit loses a life. */
  risk: number;
}

const FACES = Array.from({ length: DIE_FACES }, (_, index) => index + 1);

/** The chance that a die plus `lead` is higher than another die. */
const chanceToWin = (lead: number): number =>
  FACES.flatMap((own) => FACES.filter((other) => own + lead > other)).length / DIE_FACES ** 2;

const signed = (bonus: number): string => (bonus < 0 ? `−${-bonus}` : `+${bonus}`);

function banOutsider({ unit, target }: TapeAttack): Ruling | undefined {
  const outsider = [unit, target].find(
    ({ profile, flight = 'ground' }) => !ownTraits(profile)?.engages || flight !== 'ground',
  );
  return outsider && ruling(false, 'fantasy.melee', say(cardText.neverEngaged, { name: fighterName(outsider) }));
}

/** The opposed roll. `banOnMap` says why the map does not have the two engaged. */
export function cardMelee(options: RuleOptions, question: TapeAttack, banOnMap?: Ruling): Attack<CardMeleeRuling> {
  const { unit, target, distance } = question;
  const banned = banOutsider(question) ?? banOnMap ?? banByDistance(options, distance ?? 0);
  if (banned) {
    const none = { win: 0, tie: 0, lose: 0, chance: 0, risk: 0 };
    return cardAttack(question, { ...banned, rule: 'fantasy.melee', caveats: [], ...none }, () => []);
  }

  const leaves = question.attack === 'breakOff';
  const [own, other] = [cardOf(unit).melee ?? 0, cardOf(target).melee ?? 0];
  const armourOf = (fighter: Fighter): number => (options.armourInMelee ? (cardOf(fighter).armour ?? 0) : 0);
  const [win, lose] = [chanceToWin(own - other), chanceToWin(other - own)];
  const tie = Math.max(0, DIE_FACES - Math.abs(own - other)) / DIE_FACES ** 2;
  const chance = leaves ? 0 : win * (1 - chanceOfSix(armourOf(target)));
  const risk = lose * (1 - chanceOfSix(armourOf(unit)));
  const numbers = { win, tie, lose, chance, risk };

  const rolls = (fighter: Fighter, bonus: number): Phrase =>
    say(cardText.rolls, {
      name: fighterName(fighter),
      bonus: signed(bonus),
      armour: armourOf(fighter),
    });
  const words = {
    ...numbers,
    name: fighterName(unit),
    target: fighterName(target),
    own: rolls(unit, own),
    other: rolls(target, other),
  };
  const margin = distance === undefined ? undefined : options.engageDistance - distance;
  const verdict = leaves
    ? ruling(true, 'fantasy.engage', say(cardText.breakOff, words))
    : ruling(true, 'fantasy.melee', say(cardText.melee, words), { margin });

  const roll = (die: Dice): Blow[] => {
    const [ours, theirs] = [rollFor(unit, 'melee', 1, die), rollFor(target, 'melee', 1, die)];
    const lead = ours[0]! + own - theirs[0]! - other;
    return [
      lead > 0 && !leaves ? hitBy(unit, target, ours, armourOf(target), die) : missBy(unit, target, ours),
      {
        ...(lead < 0 ? hitBy(target, unit, theirs, armourOf(unit), die) : missBy(target, unit, theirs)),
        answers: true,
      },
    ];
  };
  return cardAttack(question, { ...verdict, ...numbers }, roll, {
    risk,
    needs: { bonus: signed(own), ...(!leaves && { armour: armourOf(target) }) },
    answer: { bonus: signed(other), armour: armourOf(unit) },
  });
}
