import type { Palette } from '@shared/drawing/palette';
import { text, type Shape } from '@shared/drawing/shapes';
import type { Point } from '@shared/geometry/vector';
import type { Wording } from '@shared/locale/phrase';
import { translate } from '@shared/locale/translate';
import { addItems, idMaker } from '@shared/scenario/edits';
import type { Additions } from '@shared/scenario/edits/items';
import { idsOf, ITEM_LISTS } from '@shared/scenario/lists';
import type { Scenario } from '@shared/scenario/types';
import type { ToolContext } from '@renderer/map/tool';

/** Gives a new thing its id and its name: `wall-3` and "Wall 3". */
type Namer = (stem: string, title?: Wording) => { id: string; name?: string };
/** What a tool would add, or nothing if there is not enough to make it from. */
export type Plan = (name: Namer) => Additions | undefined;

/** No file's id starts with this, since it cannot be typed. */
const DRAFT = '\u0000';

export const isDraft = ({ id }: { id: string }): boolean => id.startsWith(DRAFT);

const lengthened = new WeakMap<readonly object[], readonly object[]>();

/** Gives the same list for the same entries, since a new list of profiles or sides makes everything be redrawn. */
function appended(list: readonly object[], more: readonly object[]): readonly object[] {
  const last = lengthened.get(list);
  if (last?.length === list.length + more.length && more.every((entry, index) => entry === last[list.length + index]))
    return last;
  lengthened.set(list, [...list, ...more]);
  return lengthened.get(list)!;
}

/** The scenario with a plan carried out, unchecked, to be shown. */
export function draftOf({ scenario, language }: ToolContext, plan: Plan): Scenario | undefined {
  let count = 0;
  const additions = plan((stem, title) => ({ id: DRAFT + stem + count++, name: title && translate(title, language) }));
  if (!additions) return undefined;
  const lists = Object.entries(additions).map(([list, more]) => {
    const before = scenario[list as keyof Additions];
    return [list, more.length ? appended(before, more) : before];
  });
  return { ...scenario, ...Object.fromEntries(lists) };
}

/** Carries out a plan as one undo step and selects the first thing made, or its group. False if the scenario refused it. */
export function carryOut(context: ToolContext, plan: Plan): boolean {
  const before = context.scenario;
  const makeId = idMaker(before);
  const additions = plan((stem, title) => {
    const id = makeId(stem);
    return title ? { id, name: `${translate(title, context.language)} ${id.split('-').at(-1)}` } : { id };
  });
  if (!additions) return false;
  context.edit((scenario) => addItems(scenario, additions));
  if (context.scenario === before) return false;
  const made = ITEM_LISTS.flatMap((list) => idsOf(additions[list] ?? []));
  context.select(additions.groups?.length ? made : made.slice(0, 1));
  return true;
}

/** A reading beside the pointer, such as a length. */
export const readout = (at: Point, words: string, { ink, halo }: Palette): Shape =>
  text(at, words, { size: 11, bold: true, anchor: 'start', offset: [18, -18], fill: halo, plate: ink });
