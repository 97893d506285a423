import type * as z from 'zod';
import { say, type Phrase } from '../../locale/phrase';
import { placeText } from '../../locale/reading';
import { translate } from '../../locale/translate';
import { entryProblems, pictureProblems, referenceProblems, wholeProblems } from '../check';
import { problemOf } from '../../formats/issues';
import { describeProblems } from '../../formats/places';
import { firstProblems, type Path, type Problem } from '../../formats/reading';
import { LISTS, longestOf, type ListName } from '../lists';
import { scenarioSchema } from '../schema';
import type { Scenario } from '../types';

/** Thrown by an edit whose result could be saved but not opened again. The scenario is as it was. */
export class EditRefused extends Error {
  /** `faults` name their places as in a file; `reason` is for one who has just made the edit, and knows where. */
  constructor(
    readonly faults: readonly Phrase[],
    readonly reason: Phrase,
  ) {
    super(faults.map((fault) => translate(fault, 'en')).join('\n'));
    this.name = 'EditRefused';
  }
}

const schemaProblems = (schema: z.ZodType, value: unknown, path: Path): Problem[] =>
  schema.safeParse(value).error?.issues.map((issue) => problemOf(issue, value, path)) ?? [];

function refuseIfAny(problems: Iterable<Problem>, scenario: Scenario): Scenario {
  const first = firstProblems(problems);
  if (first[0])
    throw new EditRefused(describeProblems(first, scenario), say(placeText.refused, { cause: first[0].cause }));
  return scenario;
}

function* changedEntryProblems(scenario: Scenario, list: ListName, index: number): Generator<Problem> {
  const wrong = schemaProblems(scenarioSchema.shape[list].unwrap().element, scenario[list][index], [list, index]);
  yield* wrong.length > 0 ? wrong : entryProblems(scenario, list, index);
}

/** Checks entries that were replaced under their own ids, at the cost of those alone. */
export function checkedEntries(after: Scenario, changed: readonly (readonly [ListName, number])[]): Scenario {
  return refuseIfAny(
    changed.flatMap(([list, index]) => [...changedEntryProblems(after, list, index)]),
    after,
  );
}

function* changeProblems(before: Scenario, after: Scenario): Generator<Problem> {
  let referentChanged = false;
  const fresh = new Set<unknown>();
  for (const [name, schema] of Object.entries(scenarioSchema.shape)) {
    const key = name as keyof Scenario;
    if (before[key] === after[key]) continue;
    const list = LISTS.find((other) => other === key);
    if (!list) {
      yield* schemaProblems(schema, after[key], [key]);
      continue;
    }
    const gone = new Set<unknown>(before[list]);
    const added = after[list].filter((entry) => !gone.delete(entry));
    for (const entry of added) fresh.add(entry);
    referentChanged ||= gone.size > 0 || list === 'groups';
    const tooLong = after[list].length > longestOf(list);
    if (tooLong) return yield* schemaProblems(schema, after[list], [list]);
  }
  yield* wholeProblems(after);
  if (before.picture?.data !== after.picture?.data) yield* pictureProblems(after);
  for (const list of LISTS) {
    for (const [index, entry] of after[list].entries()) {
      if (fresh.has(entry)) yield* changedEntryProblems(after, list, index);
      else if (referentChanged) yield* referenceProblems(after, list, index);
    }
  }
}

/** Gives `after` if the reader would accept it, given that it accepts `before`; else throws `EditRefused`. */
export const checked = (before: Scenario, after: Scenario): Scenario =>
  before === after ? after : refuseIfAny(changeProblems(before, after), after);
