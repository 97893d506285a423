import { say, type Phrase } from '../locale/phrase';
import { limitText, scenarioFaultText } from '../locale/reading';
import { inMegabytes, LIMITS } from '../formats/limits';

export interface PictureHeader {
  readonly type: 'image/png' | 'image/jpeg' | 'image/webp';
  readonly width: number;
  readonly height: number;
}

const PREFIX = /^data:image\/(?:png|jpeg|webp);base64,/;

/** Reads numbers out of base64 without decoding the rest of it. */
function byteReader(base64: string): (offset: number, length: number) => number[] {
  return (offset, length) => {
    const text = atob(base64.slice(Math.floor(offset / 3) * 4, Math.ceil((offset + length) / 3) * 4));
    return Array.from({ length }, (_, index) => text.charCodeAt((offset % 3) + index));
  };
}

const bigEndian = (bytes: number[]): number => bytes.reduce((value, byte) => value * 256 + byte, 0);
const littleEndian = (bytes: number[]): number => bigEndian(bytes.toReversed());

function sizeFromHeader(base64: string): PictureHeader | undefined {
  const read = byteReader(base64);
  const head = String.fromCharCode(...read(0, 16));
  if (head.startsWith('\x89PNG') && head.endsWith('IHDR')) {
    return { type: 'image/png', width: bigEndian(read(16, 4)), height: bigEndian(read(20, 4)) };
  }
  if (head.startsWith('RIFF') && head.includes('WEBPVP8')) {
    const type = 'image/webp';
    if (head.endsWith('X'))
      return { type, width: littleEndian(read(24, 3)) + 1, height: littleEndian(read(27, 3)) + 1 };
    const isLossless = head.endsWith('L');
    const bits = littleEndian(read(isLossless ? 21 : 26, 4));
    if (isLossless) return { type, width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
    return { type, width: bits & 0x3fff, height: (bits >>> 16) & 0x3fff };
  }
  if (!head.startsWith('\xff\xd8')) return undefined;
  for (let offset = 2, segments = 0; read(offset, 1)[0] === 0xff && segments < 10_000; segments++) {
    const marker = read(offset + 1, 1)[0]!;
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      return { type: 'image/jpeg', width: bigEndian(read(offset + 7, 2)), height: bigEndian(read(offset + 5, 2)) };
    }
    offset += marker === 0xff ? 1 : 2 + bigEndian(read(offset + 2, 2));
  }
  return undefined;
}

/** The kind and size of a picture in bare base64, told by its bytes. */
export function pictureHeader(base64: string): PictureHeader | undefined {
  const padding = base64.endsWith('==') ? 2 : base64.endsWith('=') ? 1 : 0;
  const digits = base64.slice(0, base64.length - padding);
  const isWhole = padding > 0 ? base64.length % 4 === 0 : base64.length % 4 !== 1;
  if (!isWhole || /[^A-Za-z0-9+/]/.test(digits)) return undefined;
  const header = sizeFromHeader(digits);
  return header && header.width > 0 && header.height > 0 ? header : undefined;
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
