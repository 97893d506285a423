import type { ModelRef } from 'vue';
import { figurePartText } from '@shared/locale/library';
import { profileEditorText } from '@shared/locale/army';
import { patched, type Patch } from '@shared/scenario/patch';
import type { Part, Profile } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';

/** A function that changes some fields of the profile being edited; `undefined` deletes one. */
export const patcher =
  (profile: ModelRef<Profile>) =>
  (patch: Patch<Profile>): void => {
    profile.value = patched(profile.value, patch);
  };

export function partName({ name }: Part, index: number): string {
  if (!name) return t(profileEditorText.part, { n: index + 1 });
  return Object.hasOwn(figurePartText, name) ? t(figurePartText[name as keyof typeof figurePartText]) : name;
}

/** The sizes of a figure that the editor accepts, in cm. */
export const FIGURE_SIZE = { min: 0.1, max: 200, step: 0.1, unit: 'cm' } as const;
