import { expect, test } from 'vitest';
import { translate } from '@shared/locale/translate';
import { readWoundBlock, withWoundBlock, writeWoundBlock } from '@shared/rules/robogear/woundTableText';
import { DEFAULT_OPTIONS } from '@shared/scenario/accessors';

const block = [
  [4, 5, null],
  [3, 4, 5],
  [2, 3, 4],
];

test.each([
  ['tabs', '4\t5\t-\r\n3\t4\t5\r\n2\t3\t4\r\n', false],
  ['semicolons and pluses', '4+;5+;—\n3+;4,0;5+\n2+;3+;"4"', false],
  ['spaces', ' 4 5 –\n\n3  4 5\n2 3 4', false],
  ['headings', '\t1\t2\t3\n1\t4\t5\t-\n2\t3\t4\t5\n3\t2\t3\t4', true],
  [
    'titles and merged cells',
    'Таблица ранений\n\t\tЗАЩИТА\n\t\t1\t2\t3\nСИЛА\t1\t4\t5\t-\n\t2\t3\t4\t5\n\t3\t2\t3\t4',
    true,
  ],
])('reads cells with %s', (_, text, headed) => {
  expect(readWoundBlock(text)).toEqual({ block, headed });
});

test('reads back what it writes', () => {
  expect(readWoundBlock(writeWoundBlock(DEFAULT_OPTIONS.woundTable)).block).toEqual(DEFAULT_OPTIONS.woundTable);
});

test.each([
  ['4\t5\n3\tfour', '“four” in row 2, column 2'],
  ['4\t5\t6\n3\t\t5', 'row 2, column 2 is empty'],
  ['4\t5\t6\n3\t4', 'row 2, column 3 is empty'],
  ['hello', '“hello” in row 1, column 1'],
  [' \n', 'no cells'],
  ['4\n'.repeat(41), 'up to 40'],
])('refuses %j and says why', (text, cause) => {
  expect(translate(readWoundBlock(text).fault, 'en')).toContain(cause);
});

test('a block goes in at its cell, and grows the table with dashes', () => {
  expect(
    withWoundBlock(
      [
        [1, 2],
        [3, 4],
      ],
      [[null, 9]],
      1,
      1,
    ),
  ).toEqual([
    [1, 2, null],
    [3, null, 9],
  ]);
});
