export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export const IS_MAC = globalThis.navigator?.platform.startsWith('Mac') ?? false;

const PUNCTUATION: Readonly<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  NumpadSubtract: '-',
  NumpadAdd: '=',
  Space: 'Space',
};

/** A Latin letter is trusted, for AZERTY and Dvorak; any other sign goes by its place, so Я is Z. */
export function keyOf({ key, code }: Pick<KeyPress, 'key' | 'code'>): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (key.length > 1 && key !== 'Dead') return key;
  return PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

export function matches(shortcut: string, press: KeyPress, mac = IS_MAC): boolean {
  const parts = shortcut.split('+');
  const [mod, other] = mac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  return (
    parts.at(-1) === keyOf(press) &&
    !other &&
    parts.includes('Mod') === mod &&
    parts.includes('Alt') === press.altKey &&
    parts.includes('Shift') === press.shiftKey
  );
}

const SIGNS = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc', Delete: 'Del' };

/** A shortcut as the keyboard shows it. */
export function describeShortcut(shortcut: string, mac = IS_MAC): string {
  const signs: Record<string, string> = { ...SIGNS, ...(mac ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }) };
  return shortcut
    .split('+')
    .map((part) => signs[part] ?? part)
    .join(mac ? '' : '+');
}
