import { foldName, type Draft } from '../formats/reading';
import type { ListName } from './lists';
import type { Scenario } from './types';

/** The fields of each list that hold an id, and the list that the id is of. */
const REFERENCES: Partial<Record<ListName, Record<string, ListName>>> = {
  units: { profile: 'profiles', side: 'sides', squad: 'squads' },
  squads: { side: 'sides' },
  zones: { side: 'sides' },
  objectives: { side: 'sides', zone: 'zones' },
};

/** Gives the one id of a list that differs from a typed one only in case or spacing; else the typed one. */
export function speller(entries: readonly ({ id?: string } | undefined)[] = []): (typed: string) => string {
  const ids = new Set(entries.flatMap((entry) => entry?.id ?? []));
  const alike = new Map<string, string | undefined>();
  for (const id of ids) alike.set(foldName(id), alike.has(foldName(id)) ? undefined : id);
  return (typed) => (ids.has(typed) ? typed : (alike.get(foldName(typed)) ?? typed));
}

function respellTargets(draft: Draft<Scenario>): Draft<Scenario> {
  const { objectives, units = [], squads = [], terrain = [], groups = [] } = draft;
  if (!objectives?.some((objective) => objective && 'targets' in objective)) return draft;
  const spell = speller([...units, ...squads, ...terrain, ...groups]);
  return {
    ...draft,
    objectives: objectives.map((objective) =>
      objective?.kind === 'destroy' && objective.targets
        ? { ...objective, targets: objective.targets.map((id) => id && spell(id)) }
        : objective,
    ),
  };
}

/** Reads `"side": "Red"` as the side `red`, where it can mean nothing else. */
export function respellReferences(draft: Draft<Scenario>): Draft<Scenario> {
  const lists = Object.entries(REFERENCES).flatMap(([list, fields]) => {
    const spellers = Object.entries(fields).map(([field, target]) => [field, speller(draft[target])] as const);
    const entries = draft[list as ListName] as readonly (Record<string, unknown> | undefined)[] | undefined;
    const respelt = entries?.map((entry) =>
      spellers.reduce((fixed, [field, spell]) => {
        const typed = fixed?.[field];
        return typeof typed === 'string' && spell(typed) !== typed ? { ...fixed, [field]: spell(typed) } : fixed;
      }, entry),
    );
    return respelt ? [[list, respelt]] : [];
  });
  const firstSide = draft.firstSide === undefined ? {} : { firstSide: speller(draft.sides)(draft.firstSide) };
  return respellTargets({ ...draft, ...Object.fromEntries(lists), ...firstSide });
}
