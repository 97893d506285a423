import { expect, test } from 'vitest';
import { fromAbove } from '@shared/drawing/fromAbove';

const ground = { at: [0, 0], cell: 2, columns: 2, rows: 1, values: Uint8Array.of(1, 2), elevation: 0 };
const balcony = { at: [-1, 1], cell: 1, columns: 4, rows: 1, values: Uint8Array.of(3, 3, 0, 4), elevation: 10 };
const seen = (upTo) => [...fromAbove([balcony, ground], { width: 4, depth: 2 }, upTo).values];

test('an overlay shows the top floor that has a value, and the floor filter uncovers the rest', () => {
  expect(seen(10)).toEqual([1, 1, 2, 2, 3, 1, 4, 2]);
  expect(seen(9)).toEqual([1, 1, 2, 2, 1, 1, 2, 2]);
});
