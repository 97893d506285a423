import { cardText } from '../../locale/army';
import type { Wording } from '../../locale/phrase';
import { cardSheetText as words } from '../../locale/sheets/cards';
import { referenceSheetText } from '../../locale/sheets/reference';
import { FIRE, ROAR } from '../../rules/fantasy/dragon';
import { traitsOf } from '../../rules/ruleSets';
import { DEFAULT_OPTIONS } from '../../scenario/accessors';
import type { Card } from '../../scenario/cardNotation';
import type { Profile, RuleOptions } from '../../scenario/types';
import type { SheetContext } from '../contents/context';
import { heading, type Block } from '../page/blocks';
import { bold } from '../page/text';
import { CHANGED, HOUSE, markIfChanged, remark } from './marks';

/** The combat of Битвы Fantasy, as far as these profiles' cards can use it. */
export function cardReference(context: SheetContext, profiles: readonly Profile[], options: RuleOptions): Block[] {
  const { t, column } = context;
  const { stepLength, engageDistance, shootingRange, armourInMelee } = options;
  const mark = (key: keyof RuleOptions): string => markIfChanged(options[key], DEFAULT_OPTIONS[key]);
  const has = (field: keyof Card): boolean => profiles.some(({ card }) => card?.[field]);
  const fights = profiles.some((profile) => traitsOf(profile).engages === 'cards');
  const roar = t(words.roar, { ...ROAR, range: ROAR.steps * stepLength });
  const entries: [applies: boolean, title: Wording, rule: string][] = [
    [fights, referenceSheetText.melee, t(words.melee, { engage: engageDistance, mark: mark('engageDistance') })],
    [
      has('shooting'),
      cardText.shooting,
      t(words.shot, { range: shootingRange * stepLength, mark: mark('shootingRange') }),
    ],
    [
      fights || has('shooting'),
      cardText.armour,
      armourInMelee ? t(words.armour) : t(words.armourAgainstShots) + CHANGED,
    ],
    [has('gun'), words.guns, t(words.gunnery)],
    [has('fire'), cardText.fire, t(words.fire, { ...FIRE, range: FIRE.steps * stepLength })],
    [has('roar'), cardText.roar, has('fire') ? `${roar} ${t(words.oneOfThem)}` : roar],
  ];
  const remarks = entries
    .filter(([applies]) => applies)
    .flatMap(([, title, rule]) => remark(context, [bold(`${t(title)}. `), { text: rule }]));
  return remarks.length ? [...heading(t(words.combat) + HOUSE, column), ...remarks] : [];
}
