import { imageDimensionsFromData } from 'image-dimensions';
import { say, type Phrase } from '../locale/phrase';
import { limitText, scenarioFaultText } from '../locale/reading';
import { inMegabytes, LIMITS } from '../formats/limits';

export interface PictureHeader {
  readonly type: 'image/png' | 'image/jpeg' | 'image/webp';
  readonly width: number;
  readonly height: number;
}

const PREFIX = /^data:image\/(?:png|jpeg|webp);base64,/;

/** The kind and size of a picture in bare base64, told by its bytes. */
export function pictureHeader(base64: string): PictureHeader | undefined {
  const padding = base64.endsWith('==') ? 2 : base64.endsWith('=') ? 1 : 0;
  const digits = base64.slice(0, base64.length - padding);
  const isWhole = padding > 0 ? base64.length % 4 === 0 : base64.length % 4 !== 1;
  if (!isWhole || /[^A-Za-z0-9+/]/.test(digits)) return undefined;
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const { type, width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  const isKnown = type === 'png' || type === 'jpeg' || type === 'webp';
  return isKnown && width > 0 && height > 0 ? { type: `image/${type}`, width, height } : undefined;
}

export const base64Of = (dataUrl: string): string => dataUrl.slice(dataUrl.indexOf(',') + 1);
export const dataUrlOf = (header: PictureHeader, base64: string): string => `data:${header.type};base64,${base64}`;

/** Why a picture cannot be kept in a scenario, if it cannot. Its pixels are never decoded for this. */
export function pictureFault(dataUrl: string): { cause: Phrase; pastLimit: boolean } | undefined {
  const base64 = base64Of(dataUrl);
  if (base64.length * 0.75 > LIMITS.pictureBytes) {
    return { cause: say(limitText.pictureBytes, { limit: inMegabytes(LIMITS.pictureBytes) }), pastLimit: true };
  }
  const header = PREFIX.test(dataUrl) && pictureHeader(base64);
  if (!header) return { cause: say(scenarioFaultText.notPicture), pastLimit: false };
  const { width, height } = header;
  if (Math.max(width, height) <= LIMITS.pictureSide && width * height <= LIMITS.picturePixels) return undefined;
  const limits = { side: LIMITS.pictureSide, millions: LIMITS.picturePixels / 1e6 };
  return { cause: say(limitText.picturePixels, { width, height, ...limits }), pastLimit: true };
}
