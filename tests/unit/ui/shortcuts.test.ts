import { expect, test } from 'vitest';
import { describeShortcut, matches } from '@renderer/ui/actions/shortcuts';
import { readField } from '@renderer/ui/numberInput';
import { translate } from '@shared/locale/translate';

const press = (key, code, held = {}) => ({
  key,
  code,
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...held,
});

test.each([
  ['Mod+Z', press('z', 'KeyZ', { ctrlKey: true }), true],
  ['Mod+Z', press('я', 'KeyZ', { ctrlKey: true }), true],
  ['Mod+Shift+Z', press('Я', 'KeyZ', { ctrlKey: true, shiftKey: true }), true],
  ['Mod+Z', press('Я', 'KeyZ', { ctrlKey: true, shiftKey: true }), false],
  // AZERTY has Z where QWERTY has W.
  ['Mod+Z', press('z', 'KeyW', { ctrlKey: true }), true],
  ['Mod+W', press('z', 'KeyW', { ctrlKey: true }), false],
  [']', press('ъ', 'BracketRight'), true],
  ['Shift+]', press('}', 'BracketRight', { shiftKey: true }), true],
  ['.', press('ю', 'Period'), true],
  ['Mod+/', press('.', 'Slash', { ctrlKey: true }), true],
  // German
  ['=', press('+', 'BracketRight'), true],
  [']', press('+', 'BracketRight'), false],
  ['Shift+]', press('*', 'BracketRight', { shiftKey: true }), false],
  ['-', press('-', 'Slash'), true],
  ['-', press('ß', 'Minus'), false],
  [']', press(']', 'Digit9', { ctrlKey: true, altKey: true }), true],
  ['Mod+/', press('/', 'Digit7', { ctrlKey: true, shiftKey: true }), true],
  // French
  ['-', press('-', 'Digit6'), true],
  ['=', press('+', 'Equal', { shiftKey: true }), true],
  ['.', press('.', 'Comma', { shiftKey: true }), true],
  ['0', press('à', 'Digit0'), true],
  ['0', press('0', 'Digit0', { shiftKey: true }), true],
  ['Alt+6', press('-', 'Digit6', { altKey: true }), true],
  ['-', press('-', 'Digit6', { altKey: true }), false],
  ['=', press('+', 'NumpadAdd'), true],
  ['Delete', press('Delete', 'NumpadDecimal'), true],
  ['W', press('w', 'KeyW', { metaKey: true }), false],
])('%s and %o', (shortcut, event, expected) => {
  expect(matches(shortcut, event, false)).toBe(expected);
});

test('Mod is ⌘ on a Mac', () => {
  expect(matches('Mod+Z', press('z', 'KeyZ', { metaKey: true }), true)).toBe(true);
  expect(matches('Mod+Z', press('z', 'KeyZ', { ctrlKey: true }), true)).toBe(false);
  expect([true, false].map((mac) => describeShortcut('Mod+Shift+Z', mac))).toEqual(['⌘⇧Z', 'Ctrl+Shift+Z']);
});

test('a field reads a decimal comma, and names the limit that a number breaks', () => {
  expect(['7,5', '7.5', ' 7,5 см', '1,250'].map((typed) => readField(typed))).toEqual([7.5, 7.5, 7.5, 1.25]);
  const faults = ['', 'abc', '1e999', '2,5', '0', '7'].map((typed) =>
    readField(typed, { min: 1, max: 6, integer: true }),
  );
  expect(faults.map((fault) => translate(fault, 'en'))).toEqual([
    ...Array(4).fill('Type a whole number'),
    'At least 1',
    'At most 6',
  ]);
  expect(translate(readField('abc'), 'en')).toBe('Type a number, such as 7.5');
});
