import type { ModelRef } from 'vue';
import { figurePartText } from '@shared/locale/library';
import { profileEditorText } from '@shared/locale/army';
import { patched, type Patch } from '@shared/scenario/patch';
import type { Part, Profile } from '@shared/scenario/types';
import { ask } from '@renderer/ui/dialogs';
import { t, type Text } from '@renderer/ui/i18n';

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

/** Takes the user to a field whose typing was refused, which saving or leaving would drop. */
export function isAllTaken(form: HTMLElement | null): boolean {
  const refused = form?.querySelector<HTMLElement>('[aria-invalid=true]');
  refused?.focus();
  return !refused;
}

export const askToSave = (title: Text): Promise<'save' | 'discard' | undefined> =>
  ask({
    title,
    choices: [
      { value: 'discard', label: profileEditorText.discard },
      { value: 'save', label: profileEditorText.save, variant: 'primary' },
    ],
  });
