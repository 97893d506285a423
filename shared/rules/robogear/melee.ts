import { combatCaveatText, meleeText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import type { RuleOptions } from '../../scenario/types';
import { ruling, type Ruling } from '../../table/ruling';
import { fighterName, healthOf, type Fighter } from '../common/combat';
import { banByDistance } from '../common/onMap';
import { ownTraits } from './kinds';
import { defenceOf, statOf, USUAL_STRENGTH, woundNumber } from './stats';
import { describeStrike, noStrike, strike, tableCaveats, type Strike, type ToRoll } from './strike';

export interface MeleeFacts {
  striker: Fighter;
  target: Fighter;
  /** Left out, the two are agreed to be engaged. */
  distance?: number;
  /** For one blow: hit, then penetration. */
  dice?: readonly number[];
}

export interface MeleeRuling extends Ruling, Strike {
  attacks: number;
}

export function meleeToHit(strikerCombat: number, targetCombat: number): number {
  if (strikerCombat > targetCombat) return 3;
  return targetCombat > 2 * strikerCombat ? 5 : 4;
}

function banByKind({ striker, target }: MeleeFacts): Ruling | undefined {
  const outsider = [striker, target].find(({ profile }) => !ownTraits(profile)?.engages);
  if (!outsider) return undefined;
  const name = fighterName(outsider);
  if (!ownTraits(outsider.profile)?.hasHull) return ruling(false, 'melee.reach', say(meleeText.notInfantry, { name }));
  if (outsider === target) return ruling(false, 'melee.reach', say(meleeText.atVehicle, { name }));
  return ruling(false, 'melee.reach', say(meleeText.byVehicle, { name }), { caveats: [combatCaveatText.vehicles] });
}

/** Rules on one side's blows from profiles alone. `banOnMap` says why the map does not have the two engaged. */
export function ruleOnBlows(options: RuleOptions, question: MeleeFacts, banOnMap?: Ruling): MeleeRuling {
  const { striker, target, distance, dice } = question;
  const banned = banByKind(question) ?? banOnMap ?? banByDistance(options, distance ?? 0);
  if (banned) return { ...banned, attacks: 0, ...noStrike(dice) };

  const attacks = statOf(striker, 'attacks', 'unit');
  const combat = statOf(striker, 'combat', 'unit');
  const against = statOf(target, 'combat', 'target');
  const strength = striker.profile.strength ?? USUAL_STRENGTH;
  const attack: ToRoll = {
    toHit: meleeToHit(combat, against),
    reroll: false,
    toPenetrate: woundNumber(options.woundTable, strength, defenceOf(target, 'front')),
    piercing: 0,
    damage: 1,
  };
  const numbers = strike(attack, attacks, healthOf(target), dice);
  const result = describeStrike(attack, numbers);
  const says = say(meleeText.strikes, { name: fighterName(striker), attacks, combat, against, result });
  const margin = distance === undefined ? undefined : options.engageDistance - distance;
  return { ...ruling(true, 'melee.strike', says, { margin, caveats: tableCaveats(options) }), attacks, ...numbers };
}
