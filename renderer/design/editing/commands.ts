import { add, distance, roundPoint, subtract, TOUCH, type Point } from '@shared/geometry/vector';
import { editText } from '@shared/locale/design';
import { say } from '@shared/locale/phrase';
import * as edits from '@shared/scenario/edits';
import { allItems, idsOf } from '@shared/scenario/lists';
import type { Scenario } from '@shared/scenario/types';
import { isShown } from '@shared/drawing/scene';
import { useDocument } from '@renderer/document/document';
import type { EditOptions } from '@renderer/document/history';
import { useSelection } from '@renderer/document/selection';
import { useView } from '@renderer/document/view';
import { toast } from '@renderer/ui/toasts';
import { designContext } from '../tools/designContext';
import { floorKeeper, type FloorKeeper } from '../tools/floors';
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
  const document = useDocument();
  const rulesIn = (scenario: Scenario): number => scenario.objectives.length + scenario.triggers.length;
  const had = rulesIn(document.scenario);
  let ids: readonly string[] = [];
  const done = document.edit((before) => {
    const pasted = make(before);
    ids = pasted.ids;
    return ids.length > 0 ? floorKeeper(designContext(), pasted.scenario, ids).settle(pasted.scenario) : before;
  });
  if (done && ids.length > 0) useSelection().set(ids);
  if (rulesIn(document.scenario) > had) toast(say(editText.missionCopied, { n: rulesIn(document.scenario) - had }));
  return done ? ids : undefined;
}

/** Moves and turns of one selection that follow each other are one gesture: they carry what was held at its start. */
let run: { left: Scenario; ids: string; load: edits.Load; floors: FloorKeeper } | undefined;

function carry(motion: (scenario: Scenario, load: edits.Load, centre: Point) => Scenario, options?: EditOptions): void {
  editUnlocked((scenario, ids) => {
    if (run?.left !== scenario || run.ids !== ids.join()) {
      const load = edits.withCarried(scenario, ids);
      run = { left: scenario, ids: ids.join(), load, floors: floorKeeper(designContext(), scenario, load.ids) };
    }
    const centre = edits.centreOf(scenario, ids);
    const moved = motion(scenario, run.load, centre);
    const isOnTheSpot = ids.length === 1 && distance(centre, edits.centreOf(moved, ids)) < TOUCH;
    return (run.left = isOnTheSpot ? moved : run.floors.settle(moved));
  }, options);
}

export const move = (delta: Point, options?: EditOptions): void =>
  carry((scenario, load) => edits.translateItems(scenario, load, delta), options);
export const nudge = (delta: Point): void => move(delta, { merge: `nudge ${useSelection().ids}` });
export const rotate = (degrees: number): void =>
  carry((scenario, load, centre) => edits.rotateItems(scenario, load, degrees, centre));
export const flip = (mirror: edits.Mirror): void =>
  carry((scenario, load, centre) => edits.mirrorItems(scenario, load, mirror, centre));

export function copyAcross(mirror: edits.Mirror): void {
  const ids = place((scenario) => edits.mirrorAcrossTable(scenario, useSelection().ids, mirror));
  if (ids?.length === 0) toast(editText.alreadyFair);
}

const arrange = (change: Change): void =>
  editSelected((scenario, ids) => floorKeeper(designContext(), scenario, ids).settle(change(scenario, ids)));

export const align = (edge: edits.Alignment): void => arrange((scenario, ids) => edits.alignItems(scenario, ids, edge));
export const distribute = (way: 'across' | 'down'): void =>
  arrange((scenario, ids) => edits.distributeItems(scenario, ids, way));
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
    const cut = { before: scenario, after: edits.removeItems(scenario, ids) };
    clipboard.value = { fragment: edits.copyFragment(scenario, ids), offset: [0, 0], loads: useDocument().loads, cut };
    return cut.after;
  });
}

/** With no place given, each paste lands a little further on; the first into another scenario, where it was in its own. */
export function paste(at?: Point): void {
  if (!clipboard.value) return;
  const { loads } = useDocument();
  const isHome = loads === clipboard.value.loads;
  const { fragment } = clipboard.value;
  const usual: Point = isHome ? clipboard.value.offset : [0, 0];
  const offset = at ? roundPoint(subtract(at, edits.centreOf(fragment, idsOf(allItems(fragment)))), 0) : usual;
  const ids = place((scenario) =>
    edits.pasteFragment(scenario, fragment, offset, isHome ? clipboard.value?.cut : undefined),
  );
  if (ids && !isHome && !at) useView().reveal(ids);
  clipboard.value = { fragment, offset: add(offset, PASTE_SHIFT), loads };
}

export type Flag = 'locked' | 'hidden';

/** Sets a flag on some things, or clears it if all of them have it. */
export function toggleFlag(flag: Flag, things: readonly edits.Item[] = useSelection().things): void {
  const ids = things.map(({ id }) => id);
  useDocument().edit((scenario) => edits.setFlag(scenario, ids, flag, !things.every((thing) => thing[flag])));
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
