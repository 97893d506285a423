import { commonText } from '@shared/locale/controls';
import { secretsText as text } from '@shared/locale/exchange';
import { say } from '@shared/locale/phrase';
import { nameOf } from '@shared/scenario/accessors';
import { withoutSecrets } from '@shared/scenario/objectives';
import type { Scenario } from '@shared/scenario/types';
import { ask } from '@renderer/ui/dialogs';

/** The scenario as its reader may know it. If it has secrets, the designer says who that is, or cancels. */
export async function forItsReader(scenario: Scenario): Promise<Scenario | undefined> {
  const common = withoutSecrets(scenario);
  if (common === scenario) return scenario;
  const copies = [
    { label: text.umpire, copy: scenario },
    ...scenario.sides.map((side) => ({
      label: say(text.side, { name: nameOf(side) }),
      copy: withoutSecrets(scenario, side.id),
    })),
    { label: text.everyone, copy: common, variant: 'primary' as const },
  ];
  const choices = [
    { value: 'cancel', label: commonText.cancel },
    ...copies.map(({ copy: _copy, ...choice }, index) => ({ ...choice, value: String(index) })),
  ];
  return copies[Number(await ask({ title: text.title, message: text.question, choices }))]?.copy;
}
