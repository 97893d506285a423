import { cardText } from '../../locale/cards';
import { say } from '../../locale/phrase';
import type { RuleOptions } from '../../scenario/types';
import { QuestionError, ruling, type Ruling } from '../../table/ruling';
import { figureDistance } from '../../table/sight/line';
import type { World } from '../../table/world';
import {
  fighterName,
  type Attack,
  type AttackChoice,
  type Blow,
  type MapAttack,
  type TapeAttack,
} from '../common/combat';
import { banUnseen, banWhileFighting, measureMelee, viewFor } from '../common/onMap';
import type { RuleSet } from '../common/ruleSet';
import { banSpared, fire, FIRE, flightFromRoar, roar, ROAR } from './dragon';
import { ownTraits } from './kinds';
import { cardMelee } from './melee';
import { moveByDie } from './move';
import { cardShot, ruleOnCrew, shotRange } from './shot';

const JUDGES = { melee: cardMelee, breakOff: cardMelee, shot: cardShot, fire, roar };

function judge(options: RuleOptions, question: TapeAttack, banOnMap?: Ruling): Attack {
  const stray = (['weapon', 'dice'] as const).find((field) => question[field] !== undefined);
  if (stray) throw new QuestionError(stray, say(cardText.notForCards, { name: fighterName(question.unit) }));
  return JUDGES[question.attack](options, question, banOnMap);
}

/** The attack with what the map adds to its ruling: whose places decided it, and what to draw. */
function shown(attack: Attack, ...grounds: (Pick<Ruling, 'dependsOn' | 'marks'> | undefined)[]): Attack {
  const all = [...grounds, attack.ruling].filter((one) => one !== undefined);
  const dependsOn = [...new Set(all.flatMap((one) => one.dependsOn))];
  return { ...attack, ruling: { ...attack.ruling, dependsOn, marks: [...new Set(all.flatMap(({ marks }) => marks))] } };
}

function onMap(world: World, question: MapAttack): Attack {
  const { options } = world;
  const { attack, unit, target } = question;
  if (attack === 'melee' || attack === 'breakOff') {
    const { distance, ban, ...grounds } = measureMelee(world, question);
    return shown(judge(options, { ...question, distance }, ban), grounds);
  }
  if (attack === 'roar') {
    const distance = question.distance ?? figureDistance(world, unit, target);
    const flee = (): Blow['flees'] => flightFromRoar(world, unit, target);
    const grounds = { dependsOn: [unit.id, target.id], marks: [] };
    return shown(roar(options, { ...question, distance }, banSpared(world, question), flee), grounds);
  }
  const view = viewFor(world, question, attack === 'fire');
  const measured = { ...question, distance: question.distance ?? view.distance, cover: question.cover ?? view.cover };
  if (attack === 'fire') {
    const unseen = view.legal ? undefined : ruling(false, view.rule, view.says);
    return shown(judge(options, measured, banSpared(world, question) ?? unseen), view);
  }
  const crew = ruleOnCrew(world, unit);
  const ban = banWhileFighting(world, unit) ?? (crew?.legal === false ? crew : banUnseen(world, view));
  return shown(judge(options, measured, ban), view, crew);
}

export const fantasy: RuleSet = {
  move: moveByDie,
  attacksOf(profile, options, { flight }) {
    const { stepLength, engageDistance, requireSight } = options;
    const { card = {} } = profile;
    const range = shotRange(profile, options);
    const once = { uses: 1, targets: 1, needsSight: false };
    const power = (attack: 'fire' | 'roar', steps: number, targets: AttackChoice['targets']): AttackChoice => {
      const uses = flight === 'high' ? 0 : 1;
      return {
        attack,
        rule: `dragon.${attack}`,
        range: steps * stepLength,
        uses,
        targets,
        needsSight: attack === 'fire',
      };
    };
    const choices: (AttackChoice | false)[] = [
      range !== null && {
        ...once,
        attack: 'shot',
        rule: card.gun ? 'fantasy.gun' : 'fantasy.shot',
        range,
        needsSight: requireSight,
      },
      !!card.fire && power('fire', FIRE.steps, FIRE.targets),
      !!card.roar && power('roar', ROAR.steps, 'all'),
      !!ownTraits(profile)?.engages && { ...once, attack: 'melee', rule: 'fantasy.melee', range: engageDistance },
    ];
    return choices.filter((choice) => choice !== false);
  },
  byTape: judge,
  onMap,
};
