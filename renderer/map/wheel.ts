import type { Point } from '@shared/geometry/vector';
import { panned, zoomed, type Camera } from './camera';

export interface Wheel extends Pick<
  WheelEvent,
  'deltaX' | 'deltaY' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'timeStamp'
> {
  /** Chromium's older measure, in which a mouse's notch is always 120. */
  wheelDeltaY?: number;
}

const NOTCH = 120;
const ZOOM_PER_NOTCH = 1.2;
const PINCH_PER_PIXEL = 0.01;
/** A pinch comes as a wheel with Ctrl, and every event claims a whole notch. Only its smaller step gives it away. */
const LEAST_NOTCH_PIXELS = 30;
/** Events this close together are one swipe, even if one of them happens to look like a notch. */
const SWIPE_MS = 200;

/** A mouse's wheel and a trackpad's pinch zoom; two fingers, and the wheel with Shift, pan. */
export function createWheelReader(): (camera: Camera, wheel: Wheel, at: Point) => Camera {
  let lastSwipe = -Infinity;
  return (camera, { deltaX, deltaY, ctrlKey, metaKey, shiftKey, timeStamp, wheelDeltaY = 0 }, at) => {
    const notches = Math.round(wheelDeltaY / NOTCH);
    const isNotched = notches !== 0 && Math.abs(wheelDeltaY - notches * NOTCH) <= 1 && deltaX === 0;
    const isPinch = ctrlKey && Math.abs(deltaY) < LEAST_NOTCH_PIXELS;
    const isMouse = isNotched && !isPinch && timeStamp - lastSwipe > SWIPE_MS;
    if (shiftKey) return panned(camera, [-(deltaX || deltaY), 0]);
    if (isMouse) return zoomed(camera, ZOOM_PER_NOTCH ** notches, at);
    lastSwipe = timeStamp;
    if (ctrlKey || metaKey) return zoomed(camera, Math.exp(-deltaY * PINCH_PER_PIXEL), at);
    return panned(camera, [-deltaX, -deltaY]);
  };
}
