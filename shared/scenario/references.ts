import { foldName, isObject, type Draft, type Path } from '../formats/reading';
import { LISTS, type ListName } from './lists';
import { patched } from './patch';
import type { Condition, Effect, Scenario, Trigger } from './types';

// The one table of what names what. Reading, deleting, copying, mirroring and the findings all go by it.

/** In a trigger, the id of something that was deleted or is not chosen yet. */
export const BLANK = '';

/** A field that holds an id, or a list of ids, of something in one of the lists `to`. */
export class Reference {
  constructor(
    /** When that thing goes: what holds the field goes too, or the id is dropped, or it is left blank. */
    readonly whenLost: 'goes' | 'dropped' | 'blank',
    readonly to: readonly ListName[],
  ) {}
}

/** Where the references are in a value. A list has the layout of its entries; a function picks one by `kind`. */
type Layout = Reference | Fields | ((kind: string) => Fields | undefined);
type Fields = { readonly [field: string]: Layout };

const needs = (...to: ListName[]): Reference => new Reference('goes', to);
const names = (...to: ListName[]): Reference => new Reference('dropped', to);
// Dropping an id from a trigger would widen it: "in the exit" would become "anywhere".
const asks = (...to: ListName[]): Reference => new Reference('blank', to);

const FORCES = ['units', 'squads', 'groups'] as const;
const TARGETS = ['units', 'squads', 'terrain', 'groups'] as const;
const group = names('groups');
const [side, zone] = [asks('sides'), asks('zones', 'choices')];
const units = { side, ids: asks(...FORCES) };

const CONDITIONS: Record<Condition['kind'], Fields> = {
  present: { units, zone, near: asks('units') },
  destroyed: { units: { side, ids: asks(...TARGETS) }, by: side },
  hurt: { units },
  shot: { units },
  controls: { side, zone },
  carries: { marker: asks('markers'), units, zone },
  turn: {},
  fired: { trigger: asks('triggers') },
  roll: {},
};

const EFFECTS: Record<Effect['kind'], Fields> = {
  win: { side },
  draw: {},
  score: { side },
  arrive: { units },
  join: { units, side },
  remove: { ids: asks(...TARGETS) },
  say: {},
};

export const REFERENCES = {
  firstSide: names('sides'),
  sides: {},
  profiles: {},
  squads: { side: needs('sides') },
  groups: { parent: group },
  terrain: { group },
  units: { group, side: needs('sides'), profile: needs('profiles'), squad: names('squads') },
  zones: { group, side: needs('sides') },
  areas: { group },
  markers: { group, carrier: names('units'), side: names('sides') },
  labels: { group },
  markings: { group, side: names('sides') },
  objectives: { side: needs('sides'), zone: names('zones'), targets: names(...TARGETS) },
  choices: { side: needs('sides'), zones: names('zones') },
  triggers: {
    secret: needs('sides'),
    if: (kind) => CONDITIONS[kind as Condition['kind']],
    then: (kind) => EFFECTS[kind as Effect['kind']],
  },
  intended: { subject: needs(...LISTS) },
} satisfies Fields & Record<ListName, Fields>;

/** Gives what is to stand for an id: itself, another, none if it is lost, or in a list of ids, several. */
type Visitor = (id: string, reference: Reference, path: Path) => string | readonly string[];

const GONE = Symbol('gone');

function visitIds(value: unknown, reference: Reference, visit: Visitor, path: Path): unknown {
  const { whenLost } = reference;
  if (!Array.isArray(value)) {
    const [id] = [visit(value as string, reference, path)].flat();
    return id ?? { goes: GONE, dropped: undefined, blank: BLANK }[whenLost];
  }
  const ids = value.flatMap((id, index) => (id === undefined ? [id] : visit(id, reference, [...path, index])));
  if (ids.length === value.length && ids.every((id, index) => id === value[index])) return value;
  return ids.length === 0 && whenLost === 'blank' ? [BLANK] : [...new Set(ids)];
}

function walk(value: unknown, layout: Layout, visit: Visitor, path: Path): unknown {
  if (layout instanceof Reference) return visitIds(value, layout, visit, path);
  if (Array.isArray(value)) {
    const next = value.map((entry, index) => walk(entry, layout, visit, [...path, index]));
    return next.every((entry, index) => entry === value[index]) ? value : next.filter((entry) => entry !== GONE);
  }
  if (!isObject(value)) return value;
  const fields = typeof layout === 'function' ? layout(value.kind as string) : layout;
  let next = value;
  for (const field in fields) {
    if (value[field] === undefined) continue;
    const visited = walk(value[field], fields[field]!, visit, [...path, field]);
    if (visited === GONE) return GONE;
    if (visited !== value[field]) next = patched(next, { [field]: visited });
  }
  return next;
}

/** Puts every id that a scenario, or any part of one, names through `visit`. What does not change is shared. */
export const mapReferences = <Part extends Draft<Scenario>>(scenario: Part, visit: Visitor): Part =>
  walk(scenario, REFERENCES, visit, []) as Part;

export interface Mention {
  id: string;
  reference: Reference;
  /** From the entry. */
  path: Path;
}

/** The ids that an entry of a list names, or that some other field of a scenario does. */
export function referencesOf(field: keyof typeof REFERENCES, entry: unknown): Mention[] {
  const found: Mention[] = [];
  const note: Visitor = (id, reference, path) => (found.push({ id, reference, path }), id);
  if (entry !== undefined) walk(entry, REFERENCES[field], note, []);
  return found;
}

/** A trigger with a blank in it is never tried. */
export const isUnfinished = (trigger: Trigger): boolean =>
  referencesOf('triggers', trigger).some(({ id }) => id === BLANK);

type Entries = readonly ({ id?: string } | undefined)[];

/** Gives the one id of a list that differs from a typed one only in case or spacing; else the typed one. */
export function speller(entries: Entries = []): (typed: string) => string {
  const ids = new Set(entries.flatMap((entry) => entry?.id ?? []));
  const alike = new Map<string, string | undefined>();
  for (const id of ids) alike.set(foldName(id), alike.has(foldName(id)) ? undefined : id);
  return (typed) => (typed === BLANK || ids.has(typed) ? typed : (alike.get(foldName(typed)) ?? typed));
}

/** Reads `"side": "Red"` as the side `red`, where it can mean nothing else. */
export function respellReferences(draft: Draft<Scenario>): Draft<Scenario> {
  const spellers = new Map<Reference, (typed: string) => string>();
  return mapReferences(draft, (id, reference) => {
    if (!spellers.has(reference))
      spellers.set(reference, speller(reference.to.flatMap((list): Entries => draft[list] ?? [])));
    return spellers.get(reference)!(id);
  });
}
