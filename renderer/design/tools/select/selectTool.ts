import type { Shape } from '@shared/drawing/shapes';
import { landscapeText } from '@shared/locale/landscape';
import type { Wording } from '@shared/locale/phrase';
import { toolText } from '@shared/locale/tools';
import { withGroupMates } from '@shared/scenario/edits';
import type { Item } from '@shared/scenario/lists';
import { itemsAt, zonesAt } from '@renderer/map/hit';
import { isDrag } from '../spanTool';
import type { Pointer, Tool, ToolContext } from '@renderer/map/tool';
import { bendLine, cornerDrag, removeCorner } from './corners';
import { marqueeDrag, moveDrag, turnDrag, type Drag } from './drags';
import { drawHandle, handleAt, handlesOf, type Handle } from './handles';
import { drawHighlight } from './highlight';

interface Press {
  pointer: Pointer;
  handle?: Handle;
  /** What is under the pointer, from the top down. */
  pile: Item[];
  /** The one of them that a drag would move. */
  item?: Item;
  wasSelected: boolean;
}

/** Idle, then pressed, then either a click or one of the drags. */
export function createSelectTool(context: ToolContext): Tool {
  let hover: Pointer | undefined;
  let press: Press | undefined;
  let drag: Drag | undefined;
  let lit: { item: Item; shapes: Shape[] } | undefined;

  const isSelected = ({ id }: Item): boolean => context.selection.includes(id);
  const matesOf = ({ id }: Item): string[] => withGroupMates(context.scenario, [id]);

  function pressAt(pointer: Pointer): Press {
    const pile = itemsAt(context, pointer);
    const handle = handleAt(handlesOf(context, pointer.pixel), pointer);
    // A figure is grabbed even off a selected tower; other things yield to what is selected under them.
    const onTop = pile[0] && 'at' in pile[0] ? pile.filter((item) => 'at' in item) : pile;
    const item = onTop.find(isSelected) ?? pile[0];
    return { pointer, handle, pile, item, wasSelected: !!item && isSelected(item) };
  }

  function startDrag({ pointer, handle, item }: Press): Drag {
    if (!handle && (!item || item.locked)) return marqueeDrag(context, pointer.at, pointer.shift);
    if (!handle && !isSelected(item!)) context.select([...(pointer.shift ? context.selection : []), ...matesOf(item!)]);
    context.beginGesture();
    if (!handle) return moveDrag(context, item!, pointer.at);
    if (handle.kind === 'turn') return turnDrag(context, handle.centre, pointer.at);
    return cornerDrag(context, handle.item, handle.index, handle.kind === 'middle');
  }

  function doubleClick({ pointer, handle, pile: [top] }: Press, wasAlone: boolean): void {
    if (handle?.kind === 'corner' && wasAlone) removeCorner(context, handle.item, handle.index);
    else if (top && 'points' in top && wasAlone && isSelected(top) && !top.locked) bendLine(context, top, pointer.at);
    else if (top) context.select([top.id]);
  }

  function click({ pointer, pile, item, wasSelected }: Press): void {
    const target = item ?? zonesAt(context, pointer.at).at(-1);
    if (!target) return pointer.shift ? undefined : context.select([]);
    if (pointer.mod) {
      // Ctrl reaches into groups, and each further click goes one thing deeper.
      const deeper =
        wasSelected && context.selection.length === 1 ? pile[(pile.indexOf(target) + 1) % pile.length]! : target;
      return context.select([deeper.id]);
    }
    const mates = new Set(matesOf(pile[0] ?? target));
    if (!pointer.shift) return context.select([...mates]);
    const others = context.selection.filter((id) => !mates.has(id));
    context.select(isSelected(pile[0] ?? target) ? others : [...others, ...mates]);
  }

  function hintFor(under?: Press): Wording {
    if (under?.handle)
      return { turn: toolText.turnHandle, corner: toolText.cornerHandle, middle: toolText.middleHandle }[
        under.handle.kind
      ];
    if (under?.item?.locked) return toolText.locked;
    if (under?.item && 'points' in under.item && under.wasSelected && context.selection.length === 1)
      return 'top' in under.item ? toolText.selectedWall : landscapeText.selectedLine;
    return context.selection.length ? toolText.selected : toolText.nothingSelected;
  }

  /** Whether one thing was selected before the first click of a double click, which then reshapes it. */
  let wasAlone = false;

  return {
    down(pointer) {
      press = pressAt(pointer);
      if (pointer.clicks === 1) wasAlone = context.selection.length === 1 && (press.wasSelected || !!press.handle);
    },
    move(pointer) {
      hover = pointer;
      if (press && !drag && isDrag(press.pointer.at, pointer)) drag = startDrag(press);
      drag?.move(pointer);
    },
    up() {
      if (drag) {
        drag.drop?.();
        context.commitGesture();
      } else if (press && press.pointer.clicks === 2 && !press.pointer.mod && !press.pointer.shift)
        doubleClick(press, wasAlone);
      else if (press && !press.handle) click(press);
      press = drag = undefined;
    },
    leave: () => (hover = undefined),
    key: (key) => !!drag?.key?.(key),
    cancel() {
      const wasPressed = !!press;
      if (drag) context.cancelGesture();
      press = drag = undefined;
      return wasPressed;
    },
    yieldsArrows: () => context.selection.length > 0,
    view(viewContext) {
      if (drag) return drag.view(viewContext);
      const { palette, pixel } = viewContext;
      const under = hover && pressAt(hover);
      const item = under?.handle || under?.wasSelected ? undefined : under?.item;
      if (item !== lit?.item)
        lit = item && { item, shapes: drawHighlight(item, context.scenario.profiles, palette.accent, 1) };
      const handles = handlesOf(context, pixel).flatMap((handle) => drawHandle(handle, palette));
      const cursor = under?.handle ? 'grab' : under?.item && !under.item.locked ? 'move' : 'default';
      return { hint: hintFor(under), cursor, shapes: [...handles, ...(lit?.shapes ?? [])] };
    },
  };
}
