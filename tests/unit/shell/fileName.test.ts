import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName } from '@shared/bridge/fileName';

test.each([
  ['Осада крепости', 'Осада крепости'],
  ['../../etc/passwd', 'etc passwd'],
  ['C:\\a*b?', 'C a b'],
  ['con', '_con'],
  ['NUL.txt', '_NUL.txt'],
  ['evil\u202Egpj.exe', 'evil gpj.exe'],
  ['--help. ', 'help'],
  [' .. ', 'Parapet'],
])('%j becomes %j', (text, name) => expect(safeFileName(text)).toBe(name));

test('any text gives one short, visible name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
      const name = `${safeFileName(text)}.parapet-game.json`;
      expect(name).toMatch(/^[^./\\][^/\\\0]*$/);
      expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
    }),
  );
});
