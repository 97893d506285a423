import { cardText } from '../../locale/cards';
import { say } from '../../locale/phrase';
import type { RuleOptions } from '../../scenario/types';
import { QuestionError, type Ruling } from '../../table/ruling';
import { fighterName, type Attack, type AttackChoice, type TapeAttack } from '../common/combat';
import { NO_LOSS } from '../common/dice';
import { measureMelee } from '../common/onMap';
import type { RuleSet } from '../common/ruleSet';
import { moveInfantry } from './infantry';
import { ownTraits } from './kinds';
import { ruleOnBlows, type MeleeRuling } from './melee';
import { canAim, ruleOnShot, shotCount, shotOnMap, type ShotRuling } from './shot';
import { moveOf } from './stats';
import { boutOf, rollBlow } from './strike';
import { moveAircraft, moveVehicle } from './vehicles';

const shot = ({ unit, target }: TapeAttack, ruling: ShotRuling): Attack => ({
  ruling,
  uses: ruling.shots,
  odds: { unit: NO_LOSS, target: ruling.volley ?? NO_LOSS },
  bouts: (uses = ruling.shots) => (ruling.attack ? [boutOf(unit, target, ruling.attack, 'shots', uses)] : []),
  roll: (dice) => (ruling.legal ? [rollBlow(unit, target, ruling.attack, 1, dice)] : []),
});

/** Both strike at once, but a man strikes once in a side's turn, however many come at him. */
function melee(options: RuleOptions, { attack, unit, target, targetFought }: TapeAttack, ruling: MeleeRuling): Attack {
  const leaves = attack === 'breakOff';
  const own = ruling.legal && !leaves ? ruling : null;
  const answers = ruling.legal && !targetFought;
  const back = leaves ? ruling : answers ? ruleOnBlows(options, { striker: target, target: unit }) : null;
  return {
    ruling,
    uses: 1,
    odds: { unit: back?.volley ?? NO_LOSS, target: own?.volley ?? NO_LOSS },
    bouts: () => [
      ...(own?.attack ? [boutOf(unit, target, own.attack, 'blows', own.attacks)] : []),
      ...(back?.attack ? [boutOf(target, unit, back.attack, 'blows', back.attacks)] : []),
    ],
    roll: (dice) => [
      ...(own ? [rollBlow(unit, target, own.attack, own.attacks, dice)] : []),
      ...(back?.legal ? [rollBlow(target, unit, back.attack, back.attacks, dice)] : []),
    ],
  };
}

function blows(options: RuleOptions, question: TapeAttack, distance?: number, ban?: Ruling): MeleeRuling {
  const { attack, unit, target, dice } = question;
  const men = attack === 'breakOff' ? { striker: target, target: unit } : { striker: unit, target };
  return ruleOnBlows(options, { ...men, distance, dice }, ban);
}

function refuseCardAttack({ attack, unit }: TapeAttack): void {
  if (attack !== 'fire' && attack !== 'roar') return;
  throw new QuestionError('unit', say(cardText.noPower, { power: attack, name: fighterName(unit) }));
}

export const robogear: RuleSet = {
  move(world, figure, question, open) {
    const points = moveOf(world, figure);
    if (!figure.traits.facesItsWay) return moveInfantry(world, figure, question, points, open);
    return (figure.traits.flies ? moveAircraft : moveVehicle)(world, figure, question.orders, points, open);
  },
  attacksOf(profile, options, movement) {
    // With no Move to compare the distance with, it is the shot's ruling that says so.
    const known = profile.move === undefined ? { ...movement, moved: 0 } : movement;
    const isDown = canAim({ profile, stance: movement.stance });
    const shots = (profile.weapons ?? []).map((weapon): AttackChoice => {
      const uses = shotCount(options, { profile }, weapon, known).shots;
      return {
        attack: 'shot',
        weapon: weapon.id,
        range: weapon.range,
        uses,
        rule: 'shot.count',
        targets: 1,
        needsSight: options.requireSight && !weapon.indirect,
        aims: isDown && shotCount(options, { profile }, weapon, { ...known, single: false }).shots > 1,
      };
    });
    return ownTraits(profile)?.engages
      ? [
          ...shots,
          {
            attack: 'melee',
            range: options.engageDistance,
            uses: 1,
            rule: 'turn.order',
            targets: 1,
            needsSight: false,
          },
        ]
      : shots;
  },
  byTape(options, question) {
    refuseCardAttack(question);
    const { attack, unit: shooter, distance } = question;
    if (attack === 'shot')
      return shot(question, ruleOnShot(options, { ...question, shooter, distance: distance ?? 0 }));
    return melee(options, question, blows(options, question, distance));
  },
  onMap(world, question) {
    refuseCardAttack(question);
    if (question.attack === 'shot') return shot(question, shotOnMap(world, question));
    const { distance, ban, dependsOn, marks } = measureMelee(world, question);
    const verdict = blows(world.options, question, distance, ban);
    const ruling = { ...verdict, dependsOn: [...new Set([...dependsOn, ...verdict.dependsOn])], marks };
    return melee(world.options, question, ruling);
  },
};
