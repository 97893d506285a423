import { useEventListener } from '@vueuse/core';
import { shallowRef, watch, type Ref } from 'vue';
import { add, distance, roundPoint, scale, subtract, type Point } from '@shared/geometry/vector';
import type { Pointer, Tool } from './tool';
import { isTyping } from '@renderer/ui/actions/keyboard';
import { IS_MAC, keyOf, matches } from '@renderer/ui/actions/shortcuts';
import { panned, revealing, toTable } from './camera';
import type { CameraState } from './useCamera';
import { createTouchReader, FINGER_PIXELS } from './touch';
import { createWheelReader } from './wheel';

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CURSOR_MARGIN = 40;
const DOUBLE_CLICK = { ms: 400, pixels: 5 };

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

export interface MapInput {
  /** Counts the events that the tool was given. */
  events: Readonly<Ref<number>>;
  /** Where the pointer or the keyboard's cursor is on the table. */
  at: Readonly<Ref<Point | null>>;
  byKeyboard: Readonly<Ref<boolean>>;
  panning: Readonly<Ref<boolean>>;
}

/** Turns the DOM's events into moves of the camera and plain events for a tool. */
export function useMapInput(
  element: Ref<HTMLElement | null>,
  { camera, viewport, move, middle }: CameraState,
  tool: Readonly<Ref<Tool | undefined>>,
  on: { escape(): void; menu(pointer: Pointer): void },
): MapInput {
  const events = shallowRef(0);
  const at = shallowRef<Point | null>(null);
  const byKeyboard = shallowRef(false);
  const panning = shallowRef(false);
  const readWheel = createWheelReader();
  let pressed = false;
  let spaceHeld = false;
  /** The right button pans, and opens the menu only if it is let go where it was pressed. */
  let mayOpenMenu = false;
  let screen: Point | null = null;
  let lastPress = { time: -Infinity, screen: [0, 0] as Point, clicks: 0 };

  function tell<Result>(action: (tool: Tool) => Result): Result | undefined {
    events.value++;
    return tool.value && action(tool.value);
  }

  function locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.value!.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function pointer(keys: Modifiers, clicks = 1): Pointer {
    if (!byKeyboard.value && screen) at.value = toTable(camera.value, screen);
    const pixel = 1 / camera.value.scale;
    return { at: at.value!, pixel, shift: keys.shiftKey, alt: keys.altKey, mod: keys.ctrlKey || keys.metaKey, clicks };
  }

  function hover(keys: Modifiers): void {
    const now = pointer(keys);
    tell((one) => one.move?.(now));
  }

  function abandon(): void {
    if (pressed) tell((one) => one.cancel?.());
    pressed = mayOpenMenu = spaceHeld = panning.value = false;
  }

  function openMenu(where: Point, keys: Modifiers): void {
    [screen, byKeyboard.value] = [where, false];
    on.menu(pointer(keys));
  }

  function press(where: Point, event: PointerEvent): void {
    const isFinger = event.pointerType === 'touch';
    screen = where;
    byKeyboard.value = false;
    const near = isFinger ? 2 * FINGER_PIXELS : DOUBLE_CLICK.pixels;
    const again = event.timeStamp - lastPress.time < DOUBLE_CLICK.ms && distance(screen, lastPress.screen) < near;
    lastPress = { time: event.timeStamp, screen, clicks: again ? lastPress.clicks + 1 : 1 };
    // A finger has not hovered on its way here, as a tool expects.
    if (isFinger) hover(event);
    const now = pointer(event, lastPress.clicks);
    mayOpenMenu = event.button === 2 || (IS_MAC && event.ctrlKey);
    panning.value = mayOpenMenu || event.button > 0 || spaceHeld || !tool.value || !!tool.value.pans?.(now);
    pressed = !panning.value;
    if (pressed) tell((one) => one.down?.(now));
  }

  function drag(where: Point, event: PointerEvent): void {
    const before = screen;
    screen = where;
    // Chromium also sends a move when the page changes under a mouse that is at rest.
    if (before && byKeyboard.value && distance(before, where) === 0) return;
    byKeyboard.value = false;
    mayOpenMenu &&= distance(where, lastPress.screen) < DOUBLE_CLICK.pixels;
    if (panning.value && before) move((from) => panned(from, subtract(where, before)));
    else hover(event);
  }

  function release(where: Point, event: PointerEvent): void {
    screen = where;
    if (pressed) tell((one) => one.up?.(pointer(event, lastPress.clicks)));
    else if (mayOpenMenu) openMenu(where, event);
    pressed = mayOpenMenu = panning.value = false;
  }

  const readTouch = createTouchReader({ press, drag, release, abandon, longPress: openMenu, moveCamera: move });

  useEventListener(element, ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'], (event: PointerEvent) => {
    if (event.type === 'pointerdown') {
      // Taking the focus first commits whatever was being typed in the options bar.
      element.value!.focus({ preventScroll: true });
      element.value!.setPointerCapture(event.pointerId);
    }
    const where = locate(event);
    if (event.pointerType === 'touch') readTouch(event, where);
    else if (event.type === 'pointermove') drag(where, event);
    else if (event.type === 'pointerup') release(where, event);
    else if (event.type === 'pointercancel') abandon();
    else if (!pressed) press(where, event);
  });

  useEventListener(element, 'pointerleave', () => {
    if (pressed || panning.value || byKeyboard.value) return;
    screen = at.value = null;
    tell((one) => one.leave?.());
  });

  useEventListener(window, 'blur', abandon);
  // The click that follows a touch would land on the menu that a long press has opened.
  useEventListener(element, ['contextmenu', 'touchend'], (event) => event.cancelable && event.preventDefault());
  useEventListener(
    element,
    'wheel',
    (event: WheelEvent) => {
      event.preventDefault();
      const now = (screen = locate(event));
      move((from) => readWheel(from, event, now));
      if (!byKeyboard.value) hover(event);
    },
    { passive: false },
  );

  /** By 1 cm; by 10 with Shift, and by a millimetre with Alt. */
  function stepCursor(direction: Point, { shiftKey, altKey }: Modifiers): void {
    const from = at.value ?? middle();
    const step = altKey ? 0.1 : shiftKey ? 10 : 1;
    const to = roundPoint(add(roundPoint(from, byKeyboard.value ? 1 : 0), scale(direction, step)), 1);
    at.value = to;
    byKeyboard.value = true;
    if (revealing(camera.value, to, viewport.value, CURSOR_MARGIN) !== camera.value) {
      move((now) => revealing(now, to, viewport.value, CURSOR_MARGIN));
    }
    hover({ shiftKey: false, altKey, ctrlKey: false, metaKey: false });
  }

  function takeKey(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    // Undo first takes back the last point of what is being drawn.
    if (matches('Mod+Z', event) && tell((one) => one.key?.('Backspace', false))) return true;
    if (event.ctrlKey || event.metaKey) return pressed;
    if (key === 'Escape') {
      pressed = false;
      if (!tell((one) => one.cancel?.())) on.escape();
    } else if (!pressed && (key === 'ContextMenu' || matches('Shift+F10', event))) {
      at.value ??= middle();
      on.menu({ ...pointer(event), clicks: 0 });
    } else if (key in ARROWS && tool.value && !pressed && !tool.value.yieldsArrows?.()) {
      stepCursor(ARROWS[key]!, event);
    } else if (key === 'Enter' && byKeyboard.value) {
      const now = pointer(event);
      tell((one) => one.down?.(now));
      tell((one) => one.up?.(now));
    } else {
      // In the middle of a drag, no shortcut may change what is being dragged.
      return !!tell((one) => one.key?.(key, event.shiftKey)) || pressed;
    }
    return true;
  }

  useEventListener(element, 'keydown', (event: KeyboardEvent) => {
    if (takeKey(event)) event.preventDefault();
  });

  useEventListener(window, ['keydown', 'keyup'], (event: KeyboardEvent) => {
    if (event.code === 'Space') spaceHeld = event.type === 'keydown' && !!screen && !isTyping(event.target);
    else if (screen && !byKeyboard.value && !event.repeat && (event.key === 'Shift' || event.key === 'Alt'))
      hover(event);
  });

  watch(tool, (_, before) => {
    before?.cancel?.();
    pressed = false;
    if (at.value) hover({ shiftKey: false, altKey: false, ctrlKey: false, metaKey: false });
  });

  // The table can move under a mouse at rest, as when it is first fitted or a key zooms it.
  watch(camera, () => {
    if (!screen || byKeyboard.value || panning.value) return;
    const under = toTable(camera.value, screen);
    if (at.value && distance(at.value, under) > 0) at.value = under;
  });

  return { events, at, byKeyboard, panning };
}
