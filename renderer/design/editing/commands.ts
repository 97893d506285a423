import { add, type Point } from '@shared/geometry/vector';
import { editText } from '@shared/locale/design';
import { say } from '@shared/locale/phrase';
import * as edits from '@shared/scenario/edits';
import type { Scenario } from '@shared/scenario/types';
import { isShown } from '@shared/drawing/scene';
import { useDocument } from '@renderer/document/document';
import type { EditOptions } from '@renderer/document/history';
import { useSelection } from '@renderer/document/selection';
import { useView } from '@renderer/document/view';
import { toast } from '@renderer/ui/toasts';
import { clipboard } from './clipboard';

type Change = (scenario: Scenario, ids: readonly string[]) => Scenario;

const PASTE_SHIFT: Point = [2, 2];

function editSelected(change: Change, options?: EditOptions): void {
  useDocument().edit((scenario) => change(scenario, useSelection().ids), options);
}

/** Changes what is selected and not locked, and says so if something is. */
function editUnlocked(change: Change, options?: EditOptions): void {
  const { things } = useSelection();
  const ids = things.filter(({ locked }) => !locked).map(({ id }) => id);
  if (ids.length < things.length) toast(editText.lockedStays);
  if (ids.length > 0) useDocument().edit((scenario) => change(scenario, ids), options);
}

/** Makes new things, which become the selection. */
function place(make: (scenario: Scenario) => edits.Pasted): readonly string[] | undefined {
  let ids: readonly string[] = [];
  const done = useDocument().edit((before) => {
    const pasted = make(before);
    ids = pasted.ids;
    return ids.length > 0 ? pasted.scenario : before;
  });
  if (done && ids.length > 0) useSelection().set(ids);
  return done ? ids : undefined;
}

export function move(delta: Point, options?: EditOptions): void {
  editUnlocked((scenario, ids) => edits.translateItems(scenario, edits.withCarried(scenario, ids), delta), options);
}

export const nudge = (delta: Point): void => move(delta, { merge: `nudge ${useSelection().ids}` });

export function rotate(degrees: number): void {
  editUnlocked((scenario, ids) =>
    edits.rotateItems(scenario, edits.withCarried(scenario, ids), degrees, edits.centreOf(scenario, ids)),
  );
}

export function flip(mirror: edits.Mirror): void {
  editUnlocked((scenario, ids) =>
    edits.mirrorItems(scenario, edits.withCarried(scenario, ids), mirror, edits.centreOf(scenario, ids)),
  );
}

export function copyAcross(mirror: edits.Mirror): void {
  const ids = place((scenario) => edits.mirrorAcrossTable(scenario, useSelection().ids, mirror));
  if (ids?.length === 0) toast(editText.alreadyFair);
}

export const align = (edge: Parameters<typeof edits.alignItems>[2]): void =>
  editSelected((scenario, ids) => edits.alignItems(scenario, ids, edge));
export const distribute = (way: Parameters<typeof edits.distributeItems>[2]): void =>
  editSelected((scenario, ids) => edits.distributeItems(scenario, ids, way));
export const group = (): void => editSelected((scenario, ids) => edits.groupItems(scenario, ids));
export const ungroup = (): void => editSelected(edits.ungroupItems);
export const remove = (): void => editUnlocked(edits.removeItems);
export const duplicate = (): void => void place((scenario) => edits.duplicateItems(scenario, useSelection().ids));

export function copy(): void {
  const { ids } = useSelection();
  const { scenario, loads } = useDocument();
  clipboard.value = { fragment: edits.copyFragment(scenario, ids), offset: PASTE_SHIFT, loads };
  toast(say(editText.copied, { n: ids.length }));
}

export function cut(): void {
  editUnlocked((scenario, ids) => {
    clipboard.value = { fragment: edits.copyFragment(scenario, ids), offset: [0, 0], loads: useDocument().loads };
    return edits.removeItems(scenario, ids);
  });
}

/** Each paste lands a little further on; the first into another scenario, where it was in its own. */
export function paste(): void {
  if (!clipboard.value) return;
  const { fragment } = clipboard.value;
  const { loads } = useDocument();
  const offset: Point = loads === clipboard.value.loads ? clipboard.value.offset : [0, 0];
  const ids = place((scenario) => edits.pasteFragment(scenario, fragment, offset));
  if (ids && loads !== clipboard.value.loads) useView().reveal(ids);
  clipboard.value = { fragment, offset: add(offset, PASTE_SHIFT), loads };
}

const SET_FLAG = { locked: edits.setLocked, hidden: edits.setHidden };
export type Flag = keyof typeof SET_FLAG;

/** Sets a flag on some things, or clears it if all of them have it. */
export function toggleFlag(flag: Flag, things: readonly edits.Item[] = useSelection().things): void {
  const ids = things.map(({ id }) => id);
  useDocument().edit((scenario) => SET_FLAG[flag](scenario, ids, !things.every((thing) => thing[flag])));
}

export const clearFlag = (flag: Flag): void =>
  toggleFlag(
    flag,
    edits.allItems(useDocument().scenario).filter((thing) => thing[flag]),
  );

const shownThings = (): edits.Item[] =>
  edits
    .allItems(useDocument().scenario)
    .filter((thing) => isShown(thing, { floor: useView().floor, omitHidden: true, reserves: true }));

export const selectAll = (): void => useSelection().set(shownThings().flatMap(({ id, locked }) => (locked ? [] : id)));

export function selectNeighbour(step: 1 | -1): void {
  const selection = useSelection();
  const things = shownThings();
  const current = things.findIndex(({ id }) => selection.has(id));
  const next = things.at((current < 0 && step < 0 ? -1 : current + step) % things.length);
  if (!next) return;
  selection.set([next.id]);
  useView().reveal([next.id]);
}
