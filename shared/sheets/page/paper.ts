/** Every length on a page is in mm. */
export interface Size {
  width: number;
  height: number;
}
export interface Rect extends Size {
  x: number;
  y: number;
}

export const PAPERS = ['A4', 'A3', 'Letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** What pages are made for: a paper, or a phone's screen. */
export const MEDIA = [...PAPERS, 'phone'] as const;
export type Medium = (typeof MEDIA)[number];

const PORTRAIT: Record<Medium, Size> = {
  A4: { width: 210, height: 297 },
  A3: { width: 297, height: 420 },
  Letter: { width: 215.9, height: 279.4 },
  phone: { width: 90, height: 180 },
};

export const MM_PER_CM = 10;

export function paperSize(paper: Medium, landscape = false): Size {
  const { width, height } = PORTRAIT[paper];
  return landscape ? { width: height, height: width } : { width, height };
}

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const contains = (outer: Rect, inner: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** The part of a rectangle that is inside a frame; if none is, its width or its height is negative. */
export function within(frame: Rect, rect: Rect): Rect {
  const [x, y] = [Math.max(frame.x, rect.x), Math.max(frame.y, rect.y)];
  const right = Math.min(frame.x + frame.width, rect.x + rect.width);
  return { x, y, width: right - x, height: Math.min(frame.y + frame.height, rect.y + rect.height) - y };
}

export const grow = (box: Rect, by: number): Rect => ({
  x: box.x - by,
  y: box.y - by,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});
