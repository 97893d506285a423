export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export const IS_MAC = globalThis.navigator?.platform.startsWith('Mac') ?? false;

/** What a US keyboard has at each place. */
const US_SIGNS: Readonly<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Minus: '-',
  Equal: '=',
};
/** Signs that shortcuts spell as a US keyboard types them. */
const SPELLINGS: Readonly<Record<string, string>> = { '+': '=', '{': 'Shift+[', '}': 'Shift+]' };

const isSign = (key: string): boolean => /^[!-~]$/.test(key) && !/[a-z]/i.test(key);
const keyAtPlace = (code: string): string | undefined => US_SIGNS[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];

/** A key does what is printed on it. Only the letters of another alphabet go by their place, so Я is Z. */
export function keyOf({ key, code }: Pick<KeyPress, 'key' | 'code'>): string {
  if (key === ' ') return 'Space';
  if (key.length > 1) return key;
  return (/[^\P{Letter}\p{Script=Latin}]/u.test(key) ? keyAtPlace(code) : undefined) ?? key.toUpperCase();
}

/** The shortcuts that a key press may mean, the likeliest first. */
export function shortcutsPressed(press: KeyPress, mac = IS_MAC): string[] {
  const { key, code, altKey, shiftKey } = press;
  const [mod, other] = mac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (other) return [];
  const held = (mod ? 'Mod+' : '') + (altKey ? 'Alt+' : '');
  const shift = shiftKey ? 'Shift+' : '';
  // Ctrl with Alt is AltGr on Windows. Like Shift, it only picks one of a key's signs.
  const printed = isSign(key)
    ? (mod && altKey && !mac ? '' : held) + (SPELLINGS[key] ?? key)
    : held + shift + keyOf(press);
  // The place counts too for the digits, which AZERTY types with Shift, and for chords, which change a Mac's signs.
  const place = code.startsWith('Digit') || (held && !/^[a-z]$/i.test(key)) ? keyAtPlace(code) : undefined;
  return place ? [printed, held + shift + place] : [printed];
}

export const matches = (shortcut: string, press: KeyPress, mac = IS_MAC): boolean =>
  shortcutsPressed(press, mac).includes(shortcut);

const SIGNS = { '=': '+', ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc', Delete: 'Del' };

/** A shortcut as the keyboard shows it. */
export function describeShortcut(shortcut: string, mac = IS_MAC): string {
  const signs: Record<string, string> = { ...SIGNS, ...(mac ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }) };
  return shortcut
    .split('+')
    .map((part) => signs[part] ?? part)
    .join(mac ? '' : '+');
}
