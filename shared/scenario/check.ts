import { withoutRepeats } from '../geometry/polygon';
import type { Point } from '../geometry/vector';
import { say } from '../locale/phrase';
import { limitText, scenarioFaultText } from '../locale/reading';
import { flightsOf } from './accessors';
import { excerpt, type Draft, type Path, type Problem } from '../formats/reading';
import { LIMITS } from '../formats/limits';
import { crossingOf, isFlat, tidyOutline } from './simpleOutline';
import { pictureFault } from './pictureData';
import { ENTRY_LISTS, ITEM_LISTS, LISTS, withId, type ListName, type Named } from './lists';
import { BLANK, referencesOf, type REFERENCES } from './references';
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

/** The faults in what one entry of a list names, or with no index, in what some other field does. */
function* unknownIds(draft: Draft<Scenario>, field: keyof typeof REFERENCES, index?: number): Generator<Problem> {
  const from = index === undefined ? [field] : [field, index];
  for (const { id, reference, path } of referencesOf(
    field,
    index === undefined ? draft[field] : draft[field]![index],
  )) {
    // A list that could not be read has been reported already.
    if (id === BLANK || reference.to.some((list) => !draft[list] || withId(draft[list] as Named[], id))) continue;
    const cause = say(scenarioFaultText.unknownId, { id: excerpt(id), list: reference.to.join(', ') });
    yield { path: [...from, ...path], cause };
  }
}

/** The faults in what one entry of a list refers to. */
export function* referenceProblems(draft: Draft<Scenario>, list: ListName, index: number): Generator<Problem> {
  const path = [list, index];
  const { groups = [], profiles = [] } = draft as Partial<Scenario>;
  yield* unknownIds(draft, list, index);
  if (list === 'units') {
    const { profile, flight } = draft.units![index]!;
    const kind = withId(profiles, profile)?.kind;
    if (kind && flight && !flightsOf(kind).includes(flight)) {
      const cause = say(scenarioFaultText.wrongFlight, { flight, kind, options: flightsOf(kind).join(', ') });
      yield { path: [...path, 'flight'], cause };
    }
  }
  if (list === 'groups') {
    const group = groups[index]!;
    let outer = withId(groups, group.parent);
    for (let depth = 0; outer && outer !== group && depth < LIMITS.nesting; depth++)
      outer = withId(groups, outer.parent);
    const wording = outer === group ? scenarioFaultText.groupLoop : scenarioFaultText.groupDepth;
    if (outer) yield { path: [...path, 'parent'], cause: say(wording, { limit: LIMITS.nesting }) };
  }
}

/** All the faults of one entry of a list. */
export function* entryProblems(draft: Draft<Scenario>, list: ListName, index: number): Generator<Problem> {
  if (!draft[list]?.[index]) return;
  const path = [list, index];
  if (list === 'terrain') yield* shapeProblems(shapeOf(draft.terrain![index]!), path);
  if (list === 'zones' || list === 'areas') yield* shapeProblems({ outline: draft[list]![index]!.outline }, path);
  if (list === 'markings') yield* shapeProblems({ points: draft.markings![index]!.points }, path);
  if (list === 'profiles') yield* profileProblems(draft.profiles![index]!, path);
  yield* referenceProblems(draft, list, index);
}

function countPoints({ terrain = [], zones = [], areas = [], markings = [], profiles = [] }: Draft<Scenario>): number {
  const outlines = [...zones, ...areas, ...profiles.flatMap((profile) => profile?.parts ?? [])].map(
    (shape) => shape?.outline,
  );
  const shapes = terrain.map((piece) => piece && shapeOf(piece)).map((shape) => shape?.points ?? shape?.outline);
  const lines = markings.map((marking) => marking?.points);
  return [...outlines, ...shapes, ...lines].reduce((sum, points) => sum + (points?.length ?? 0), 0);
}

/** The faults that lie in no one entry. */
export function* wholeProblems(draft: Draft<Scenario>): Generator<Problem> {
  const onTable = new Set<string>();
  for (const list of ITEM_LISTS) yield* repeatedIds(draft[list] ?? [], [list], onTable);
  // A choice's id stands where a zone's may.
  const zones = new Set(draft.zones?.flatMap((zone) => zone?.id ?? []));
  for (const list of ENTRY_LISTS) yield* repeatedIds(draft[list] ?? [], [list], list === 'choices' ? zones : undefined);
  yield* unknownIds(draft, 'firstSide');
  yield* unknownIds(draft, 'intended');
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
  for (const list of LISTS) {
    for (const index of draft[list]?.keys() ?? []) yield* entryProblems(draft, list, index);
  }
}
