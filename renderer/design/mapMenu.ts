import { withGroupMates } from '@shared/scenario/edits';
import { itemsAt } from '@renderer/map/hit';
import type { MenuSections } from '@renderer/map/MapMenu.vue';
import type { Pointer, ToolContext } from '@renderer/map/tool';

const ON_THINGS: MenuSections = [
  ['edit.inspect'],
  ['edit.cut', 'edit.copy', 'edit.paste', 'edit.duplicate', 'edit.delete'],
  ['arrange.rotate', 'arrange.flip', 'arrange.align', 'arrange.distribute', 'arrange.fair'],
  ['arrange.group', 'arrange.ungroup', 'arrange.lock', 'arrange.hide', 'box.keepSelection'],
];

const ON_TABLE: MenuSections = [
  ['edit.undo', 'edit.redo'],
  ['edit.paste', 'edit.selectAll', 'arrange.unlockAll', 'arrange.showAll'],
  ['view.fit', 'view.grid', 'view.snap', 'view.tilted'],
];

/** A right click selects what it is on, unless that is selected already. The menu key keeps the selection. */
export function menuAt(context: ToolContext, pointer: Pointer): MenuSections {
  const [top] = itemsAt(context, pointer);
  const keepsSelection = pointer.clicks === 0 || (top && context.selection.includes(top.id));
  if (!keepsSelection) context.select(top ? withGroupMates(context.scenario, [top.id]) : []);
  return context.selection.length > 0 ? ON_THINGS : ON_TABLE;
}
