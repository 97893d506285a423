import { distance, lerp, subtract, type Point } from '@shared/geometry/vector';
import { panned, zoomed, type Camera } from './camera';

/** A finger that stays this near where it landed has not moved. */
export const FINGER_PIXELS = 10;
const LONG_PRESS_MS = 500;

interface TouchTarget {
  /** One finger works as the mouse does. */
  press(at: Point, event: PointerEvent): void;
  drag(at: Point, event: PointerEvent): void;
  release(at: Point, event: PointerEvent): void;
  /** Takes back what the one finger began. */
  abandon(): void;
  longPress(at: Point, event: PointerEvent): void;
  moveCamera(change: (camera: Camera) => Camera): void;
}

/**
 * Tells a tap, a drag, a long press and a pinch apart. The first finger does nothing until it moves or lifts,
 * so that a pinch edits nothing and loses no half-drawn wall.
 */
export function createTouchReader(target: TouchTarget): (event: PointerEvent, at: Point) => void {
  const fingers = new Map<number, Point>();
  let gesture: 'undecided' | 'drag' | 'pinch' | 'over' = 'over';
  let start: Point = [0, 0];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function become(next: typeof gesture): void {
    clearTimeout(timer);
    gesture = next;
  }

  function land(event: PointerEvent, at: Point): void {
    // The first finger of a touch is the primary one, so any that are still listed were lost.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, at);
    if (gesture === 'drag') target.abandon();
    become(fingers.size > 1 ? 'pinch' : 'undecided');
    if (fingers.size > 1) return;
    start = at;
    timer = setTimeout(() => {
      become('over');
      target.longPress(at, event);
    }, LONG_PRESS_MS);
  }

  function slide(event: PointerEvent, at: Point): void {
    const from = fingers.get(event.pointerId)!;
    fingers.set(event.pointerId, at);
    if (gesture === 'undecided' && distance(start, at) > FINGER_PIXELS) {
      become('drag');
      target.press(start, event);
    }
    if (gesture === 'drag') target.drag(at, event);
    if (gesture !== 'pinch') return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return target.moveCamera((camera) => panned(camera, subtract(at, from)));
    const [before, after] = [lerp(from, other, 0.5), lerp(at, other, 0.5)];
    const factor = Math.max(1, distance(at, other)) / Math.max(1, distance(from, other));
    target.moveCamera((camera) => panned(zoomed(camera, factor, before), subtract(after, before)));
  }

  function lift(event: PointerEvent, at: Point): void {
    fingers.delete(event.pointerId);
    if (gesture === 'pinch') return;
    if (event.type === 'pointercancel') target.abandon();
    else if (gesture === 'drag') target.release(at, event);
    else if (gesture === 'undecided') {
      target.press(start, event);
      target.release(start, event);
    }
    become('over');
  }

  return (event, at) => {
    if (event.type === 'pointerdown') land(event, at);
    else if (fingers.has(event.pointerId)) (event.type === 'pointermove' ? slide : lift)(event, at);
  };
}
