/** Leaves room for an extension within 255 bytes, even in four-byte characters. */
const MAX_CHARACTERS = 56;
const FORBIDDEN = /[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])\s*(\.|$)/i;

/** Any text as the stem of a file name that is plain and harmless on every system. */
export function safeFileName(text: string, fallback = 'Parapet'): string {
  const plain = text
    .slice(0, 1000)
    .replace(FORBIDDEN, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[\s.~-]+/, '');
  const name = [...plain]
    .slice(0, MAX_CHARACTERS)
    .join('')
    .replace(/[\s.]+$/, '');
  return WINDOWS_DEVICE.test(name) ? `_${name}` : name || fallback;
}
