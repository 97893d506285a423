import { say } from '@shared/locale/phrase';
import { tryShotText } from '@shared/locale/try';
import { nameOf } from '@shared/scenario/accessors';
import type { Profile } from '@shared/scenario/types';
import type { Option } from '@renderer/ui/kit/option';

export const weaponOptions = (profile: Profile | undefined): Option<string>[] =>
  (profile?.weapons ?? []).map((weapon) => ({
    value: weapon.id,
    label: say(tryShotText.weaponWithRange, { name: nameOf(weapon), range: weapon.range }),
  }));

/** The weapon that was chosen if the profile has it, else its first. A card has no use for one. */
export const weaponIn = (profile: Profile | undefined, chosen: string | undefined): string | undefined =>
  profile?.card ? undefined : (profile?.weapons?.find(({ id }) => id === chosen) ?? profile?.weapons?.[0])?.id;
