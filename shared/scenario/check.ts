import { withoutRepeats } from '../geometry/polygon';
import type { Point } from '../geometry/vector';
import { say } from '../locale/phrase';
import { limitText, scenarioFaultText } from '../locale/reading';
import { flightsOf } from './accessors';
import { excerpt, type Draft, type Path, type Problem } from '../formats/reading';
import { LIMITS } from '../formats/limits';
import { crossingOf, isFlat, tidyOutline } from './simpleOutline';
import { pictureFault } from './pictureData';
import { ENTRY_LISTS, ITEM_LISTS, type ListName } from './lists';
import type { Profile, Scenario } from './types';

// Faults of meaning, which the schema cannot see. Any value may be missing here, already reported as wrong.

type DraftList<Entry> = readonly (Draft<Entry> | undefined)[];
interface Shaped {
  readonly bottom?: number;
  readonly top?: number;
  readonly outline?: Point[];
  readonly points?: Point[];
}

const isWhole = (points: Draft<Point[]> | undefined): points is Point[] => !!points && !points.includes(undefined);

/** Faults in the heights and the outline of a piece, a zone or a figure's part. */
export function* shapeProblems(shape: Draft<Shaped>, path: Path): Generator<Problem> {
  const { bottom = 0, top, outline, points } = shape;
  if (top !== undefined && top < bottom) {
    yield { path: [...path, 'top'], cause: say(scenarioFaultText.upsideDown, { top, bottom }) };
  }
  if (isWhole(points) && withoutRepeats(points).length < 2) {
    yield { path: [...path, 'points'], cause: say(scenarioFaultText.noLength) };
  }
  if (!isWhole(outline)) return;
  const tidy = tidyOutline(outline);
  if (isFlat(tidy)) return yield { path: [...path, 'outline'], cause: say(scenarioFaultText.flat) };
  const crossing = crossingOf(tidy);
  if (!crossing) return;
  yield { path: [...path, 'outline'], cause: say(scenarioFaultText.crossed, { x: crossing[0], y: crossing[1] }) };
}

/** Only the fields of its own kind count: on a wall, `outline` is somebody else's field. */
export function shapeOf(piece: Draft<Scenario['terrain'][number]>): Draft<Shaped> {
  const { bottom, top } = piece;
  if (piece.kind === 'wall') return { bottom, top, points: piece.points };
  return piece.kind === 'block' || piece.kind === 'balcony' ? { bottom, top, outline: piece.outline } : { bottom, top };
}

export function* repeatedIds(
  list: DraftList<{ id: string }>,
  path: Path,
  seen = new Set<string>(),
): Generator<Problem> {
  for (const [index, entry] of list.entries()) {
    if (entry?.id === undefined) continue;
    const cause = seen.has(entry.id) && say(scenarioFaultText.repeatedId, { id: excerpt(entry.id) });
    if (cause) yield { path: [...path, index, 'id'], cause };
    seen.add(entry.id);
  }
}

export function* profileProblems(profile: Draft<Profile>, path: Path): Generator<Problem> {
  yield* repeatedIds(profile.weapons ?? [], [...path, 'weapons']);
  for (const [index, part] of (profile.parts ?? []).entries()) {
    if (part) yield* shapeProblems({ ...part, points: undefined }, [...path, 'parts', index]);
  }
}

const indexes = new WeakMap<object, Map<string | undefined, unknown>>();

/** Lists are immutable, so an edit indexes only those that it replaced. */
function entryOf<List extends ListName>(
  draft: Draft<Scenario>,
  list: List,
  id: string | undefined,
): Draft<Scenario[List][number]> | undefined {
  const entries: DraftList<{ id: string }> | undefined = draft[list];
  if (!entries || id === undefined) return undefined;
  if (!indexes.has(entries)) indexes.set(entries, new Map(entries.map((entry) => [entry?.id, entry])));
  return indexes.get(entries)!.get(id) as Draft<Scenario[List][number]> | undefined;
}

function* reference(
  draft: Draft<Scenario>,
  id: string | undefined,
  path: Path,
  ...lists: ListName[]
): Generator<Problem> {
  // A list that could not be read has been reported already.
  if (id === undefined || lists.some((list) => !draft[list] || entryOf(draft, list, id))) return;
  yield { path, cause: say(scenarioFaultText.unknownId, { id: excerpt(id), list: lists.join(', ') }) };
}

/** The faults in what one entry of a list refers to. */
export function* referenceProblems(draft: Draft<Scenario>, list: ListName, index: number): Generator<Problem> {
  const path = [list, index];
  const refer = (field: string, id: string | undefined, target: ListName): Iterable<Problem> =>
    id === undefined ? [] : reference(draft, id, [list, index, field], target);
  if (!draft[list]?.[index]) return;
  if (list === 'terrain' || list === 'units' || list === 'zones' || list === 'labels') {
    yield* refer('group', draft[list]![index]!.group, 'groups');
  }
  if (list === 'units' || list === 'zones' || list === 'squads' || list === 'objectives') {
    yield* refer('side', draft[list]![index]!.side, 'sides');
  }
  if (list === 'units') {
    const { profile, squad, flight } = draft.units![index]!;
    yield* refer('profile', profile, 'profiles');
    yield* refer('squad', squad, 'squads');
    const kind = entryOf(draft, 'profiles', profile)?.kind;
    if (kind && flight && !flightsOf(kind).includes(flight)) {
      const cause = say(scenarioFaultText.wrongFlight, { flight, kind, options: flightsOf(kind).join(', ') });
      yield { path: [...path, 'flight'], cause };
    }
  }
  if (list === 'groups') {
    const group = draft.groups![index]!;
    yield* refer('parent', group.parent, 'groups');
    let outer = entryOf(draft, 'groups', group.parent);
    for (let depth = 0; outer && outer !== group && depth < LIMITS.nesting; depth++)
      outer = entryOf(draft, 'groups', outer.parent);
    const wording = outer === group ? scenarioFaultText.groupLoop : scenarioFaultText.groupDepth;
    if (outer) yield { path: [...path, 'parent'], cause: say(wording, { limit: LIMITS.nesting }) };
  }
  if (list === 'objectives') {
    const { zone, targets = [] } = draft.objectives![index]!;
    yield* refer('zone', zone, 'zones');
    for (const [rank, id] of targets.entries()) {
      yield* reference(draft, id, [...path, 'targets', rank], 'units', 'squads', 'terrain', 'groups');
    }
  }
}

/** All the faults of one entry of a list. */
export function* entryProblems(draft: Draft<Scenario>, list: ListName, index: number): Generator<Problem> {
  if (!draft[list]?.[index]) return;
  const path = [list, index];
  if (list === 'terrain') yield* shapeProblems(shapeOf(draft.terrain![index]!), path);
  if (list === 'zones') yield* shapeProblems({ outline: draft.zones![index]!.outline }, path);
  if (list === 'profiles') yield* profileProblems(draft.profiles![index]!, path);
  yield* referenceProblems(draft, list, index);
}

function countPoints({ terrain = [], zones = [], profiles = [] }: Draft<Scenario>): number {
  const outlines = [...zones, ...profiles.flatMap((profile) => profile?.parts ?? [])].map((shape) => shape?.outline);
  const shapes = terrain.map((piece) => piece && shapeOf(piece)).map((shape) => shape?.points ?? shape?.outline);
  return [...outlines, ...shapes].reduce((sum, points) => sum + (points?.length ?? 0), 0);
}

/** The faults that lie in no one entry. */
export function* wholeProblems(draft: Draft<Scenario>): Generator<Problem> {
  const onTable = new Set<string>();
  for (const list of ITEM_LISTS) yield* repeatedIds(draft[list] ?? [], [list], onTable);
  for (const list of ENTRY_LISTS) yield* repeatedIds(draft[list] ?? [], [list]);
  yield* reference(draft, draft.firstSide, ['firstSide'], 'sides');
  const n = countPoints(draft);
  const cause = n > LIMITS.points && say(limitText.points, { n, limit: LIMITS.points });
  if (cause) yield { path: ['terrain'], cause, pastLimit: true };
}

export function* pictureProblems({ picture }: Draft<Scenario>): Generator<Problem> {
  const fault = picture?.data !== undefined && pictureFault(picture.data);
  if (fault) yield { path: ['picture', 'data'], ...fault };
}

/** Every fault of meaning in a scenario. Breaking a rule of the game is not one: that is a finding. */
export function* scenarioProblems(draft: Draft<Scenario>): Generator<Problem> {
  for (const problem of wholeProblems(draft)) {
    yield problem;
    if (problem.pastLimit) return;
  }
  yield* pictureProblems(draft);
  for (const list of [...ENTRY_LISTS, ...ITEM_LISTS]) {
    for (const index of draft[list]?.keys() ?? []) yield* entryProblems(draft, list, index);
  }
}
