import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Flow } from '@shared/sheets/page/flow';
import { placeLabels } from '@shared/sheets/page/labels';
import { contains, overlap } from '@shared/sheets/page/paper';
import { table } from '@shared/sheets/page/table';
import { abridge, STYLE, textWidth, wrap } from '@shared/sheets/page/text';
import { divide, OVERLAP } from '@shared/sheets/truesize/joins';
import { textOf } from './pages';

const words = (lines) => lines.map((runs) => runs.map(({ text }) => text).join(''));
const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('text', () => {
  test('no line is wider than its column, and no letter is lost', () => {
    const prose = fc.string({ unit: fc.constantFrom(...'Wiщ-.😀   \n\u00a0'), size: 'large' });
    fc.assert(
      fc.property(prose, between(6, 90), (text, width) => {
        const lines = wrap(text, width, STYLE.body);
        for (const line of lines) expect(textWidth(line, STYLE.body)).toBeLessThanOrEqual(width + 1e-9);
        expect(words(lines).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      }),
    );
  });

  test('a line breaks at a space or after a hyphen, but keeps a number with its unit', () => {
    expect(words(wrap('северо-западная стена 20\u00a0см', 16, STYLE.body))).toEqual([
      'северо-',
      'западная',
      'стена',
      '20\u00a0см',
    ]);
  });

  test('an abridged text fits, and says that it was abridged', () => {
    const short = abridge('word '.repeat(40), 30, STYLE.note);
    expect(textWidth(short, STYLE.note)).toBeLessThanOrEqual(30);
    expect(short).toMatch(/^word word.*…$/);
  });
});

describe('flow', () => {
  test('every block is drawn once, in order, inside its page', () => {
    const block = fc.record({ height: between(1, 100), gap: between(0, 8), keepWithNext: fc.boolean() });
    const passage = fc.record({ blocks: fc.array(block, { maxLength: 30 }), columns: fc.constantFrom(1, 2) });
    fc.assert(
      fc.property(fc.array(passage, { maxLength: 4 }), (passages) => {
        let count = 0;
        const numbered = (one, n = count++) => ({ ...one, draw: () => `[${n} ${one.height}]` });
        const flow = new Flow({ width: 180, height: 100 });
        flow.add(
          '',
          passages.map((one) => ({ ...one, blocks: one.blocks.map((each) => numbered(each)) })),
        );
        const drawn = flow.pages.flatMap(({ draw }) => [
          ...draw().matchAll(/translate\(\S+ (\S+)\)">\[(\d+) (\S+)\]/g),
        ]);
        expect(drawn.map((match) => Number(match[2]))).toEqual([...Array(count).keys()]);
        for (const [, top, , height] of drawn) expect(Number(top) + Number(height)).toBeLessThanOrEqual(100.01);
      }),
    );
  });

  test('a table repeats its head on each page', () => {
    const flow = new Flow({ width: 100, height: 60 });
    const rows = Array.from({ length: 30 }, (_, n) => [`row${n}`]);
    flow.add('', [{ blocks: table([{ head: 'Head', grow: 1 }], rows, 100) }]);
    const pages = flow.pages.map(({ draw }) => textOf(draw()));
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages) expect(page).toMatch(/^Head row/);
    expect(pages.join(' ').replaceAll('Head ', '')).toBe(rows.join(' '));
  });
});

describe('labels', () => {
  const frame = { x: 0, y: 0, width: 60, height: 40 };

  test('never overlap one another or leave the map, however crowded', () => {
    const glyph = fc.record({ width: between(2, 25), height: between(2, 8) });
    const wish = fc.record({
      glyph,
      anchors: fc.tuple(fc.tuple(between(0, 60), between(0, 40))),
      standOff: fc.constantFrom(0, 2),
    });
    fc.assert(
      fc.property(fc.array(wish, { minLength: 10, maxLength: 60 }), (wishes) => {
        const boxes = placeLabels(wishes, frame).map(({ box }) => box);
        expect(boxes.length).toBeGreaterThan(2);
        expect(boxes.every((box) => contains(frame, box))).toBe(true);
        expect(boxes.some((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).toBe(false);
      }),
    );
  });

  test('twenty at one point all find room, on leader lines', () => {
    const wishes = Array(20).fill({ glyph: { width: 4, height: 3 }, anchors: [[30, 20]], standOff: 0 });
    const placed = placeLabels(wishes, frame);
    expect(placed).toHaveLength(20);
    expect(placed.at(-1).leader).toEqual([30, 20]);
  });
});

test('the parts of a drawing fit the paper, overlap exactly, and reach its far edges', () => {
  fc.assert(
    fc.property(between(1, 3000), between(1, 3000), between(150, 400), (width, height, room) => {
      const { parts, columns } = divide({ width, height }, { width: room, height: room });
      for (const [index, part] of parts.entries()) {
        expect(Math.max(part.width, part.height)).toBeLessThanOrEqual(room + 1e-6);
        const [right, below] = [part.column < columns - 1 && parts[index + 1], parts[index + columns]];
        expect(part.x + part.width).toBeCloseTo(right ? right.x + OVERLAP : width, 5);
        expect(part.y + part.height).toBeCloseTo(below ? below.y + OVERLAP : height, 5);
      }
    }),
    { numRuns: 40 },
  );
});
