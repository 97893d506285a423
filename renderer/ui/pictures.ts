import type { Point } from '@shared/geometry/vector';

export async function loadImage(source: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = source;
  await image.decode();
  return image;
}

export function dataUrlOfBlob(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Asking for frequent reads keeps the canvas off the GPU, whose textures may be too small for it. */
export const canvasOf = ([width, height]: Point): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { willReadFrequently: true })!;

/** Draws a new picture and encodes it. */
export function paint(
  size: Point,
  type: 'image/png' | 'image/webp',
  draw: (context: CanvasRenderingContext2D) => void,
): Promise<Blob> {
  const context = canvasOf(size);
  context.imageSmoothingQuality = 'high';
  draw(context);
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas is too large.'))), type, 0.9);
  });
}
