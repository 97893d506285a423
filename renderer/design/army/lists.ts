import { unusedId, withEntry } from '@shared/box/contents';
import { armyText as text } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { say } from '@shared/locale/phrase';
import { withProfiles } from '@shared/box/profiles';
import { withSquad } from '@shared/box/squads';
import { STOCK_PROFILE_IDS, stockProfile } from '@shared/catalogue/profiles';
import { nameOf } from '@shared/scenario/accessors';
import { EditRefused, removeEntry, unusedName } from '@shared/scenario/edits';
import type { Profile, Squad } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { ask, openDialog } from '@renderer/ui/dialogs';
import { language, t, type Text } from '@renderer/ui/i18n';
import { toast } from '@renderer/ui/toasts';
import { useBox } from '../box/store';

/** Adds or replaces lists, or says why not under `refusal`. */
export function saveLists(profiles: readonly Profile[], refusal: Text = text.notSaved): boolean {
  const document = useDocument();
  try {
    const next = withProfiles(document.scenario, profiles);
    document.edit(() => next);
    return true;
  } catch (error) {
    if (!(error instanceof EditRefused)) throw error;
    void ask({ title: refusal, details: error.faults });
    return false;
  }
}

export const editList = (profile: Profile): Promise<unknown> =>
  openDialog(() => import('./editor/ProfileDialog.vue'), { profile, save: (edited: Profile) => saveLists([edited]) });

export const editListsAsTable = (): Promise<unknown> =>
  openDialog(() => import('./editor/ListsTableDialog.vue'), {
    profiles: useDocument().scenario.profiles,
    save: saveLists,
  });

/** No two lists get one name, by which a spreadsheet's row and the box find them. */
export const freeName = (name: string): string =>
  unusedName(name, new Set(useDocument().scenario.profiles.map(nameOf)));

/** Opens the editor on a new list that starts as another. */
export function addList(model: Profile, name = model.name): Promise<unknown> {
  const id = unusedId(model.id, [...useDocument().scenario.profiles, ...STOCK_PROFILE_IDS.map((id) => ({ id }))]);
  return editList({ ...model, id, name: name && freeName(name) });
}

export function addOwnDragon(): Promise<unknown> {
  const { estimate, ...dragon } = stockProfile('dragon', language.value);
  return addList({ ...dragon, id: 'my-dragon' }, t(text.myDragon));
}

/** A list of the same name in the box is brought up to date. */
export async function keepInBox(profile: Profile): Promise<void> {
  const name = nameOf(profile);
  const isKept = await useBox().change((box) => {
    const id = box.profiles.find((other) => nameOf(other) === name)?.id ?? unusedId(profile.id, box.profiles);
    return { ...box, profiles: withEntry(box.profiles, { ...profile, id, name }) };
  });
  if (isKept) toast(say(text.kept, { name }), { tone: 'good' });
}

export async function keepSquad(squad: Squad): Promise<void> {
  const { units, profiles } = useDocument().scenario;
  const name = nameOf(squad);
  const members = units.flatMap((unit) =>
    unit.squad === squad.id ? profiles.filter(({ id }) => id === unit.profile) : [],
  );
  if (await useBox().change((box) => withSquad(box, { name, members })))
    toast(say(text.squadKept, { name }), { tone: 'good' });
}

/** Deletes a side or a list, asking first if a `warning` says that more will go with it. */
export async function removeAfterWarning(
  list: 'sides' | 'profiles',
  id: string,
  title: Text,
  warning?: Text,
): Promise<void> {
  const choices = [
    { value: 'cancel', label: commonText.cancel },
    { value: 'remove', label: commonText.remove, variant: 'danger' },
  ] as const;
  if (warning && (await ask({ title, message: warning, choices })) !== 'remove') return;
  useDocument().edit((scenario) => removeEntry(scenario, list, id));
}
