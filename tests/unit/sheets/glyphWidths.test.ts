import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FONTS, FONT_SUBSETS } from '@shared/sheets/page/fonts';

function tablesOf(woff) {
  const tables = {};
  for (let entry = 44; entry < 44 + woff.readUInt16BE(12) * 20; entry += 20) {
    const [offset, packed, size] = [4, 8, 12].map((field) => woff.readUInt32BE(entry + field));
    const bytes = woff.subarray(offset, offset + packed);
    tables[woff.toString('latin1', entry, entry + 4)] = packed < size ? inflateSync(bytes) : bytes;
  }
  return tables;
}

/** Each character of a font's format 4 map, with its advance in thousandths of an em. */
function* advancesOf({ cmap, hmtx, hhea, head }) {
  const starts = Array.from({ length: cmap.readUInt16BE(2) }, (_, index) => cmap.readUInt32BE(8 + index * 8));
  const map = cmap.subarray(starts.find((start) => cmap.readUInt16BE(start) === 4));
  const stride = map.readUInt16BE(6);
  for (let at = 0; at < stride - 2; at += 2) {
    const [first, delta, range] = [1, 2, 3].map((column) => map.readUInt16BE(16 + column * stride + at));
    for (let code = first; code <= map.readUInt16BE(14 + at); code++) {
      const index = range ? map.readUInt16BE(16 + 3 * stride + at + range + (code - first) * 2) : code;
      const glyph = Math.min((index + delta) & 0xffff, hhea.readUInt16BE(34) - 1);
      if (index && code >= 32) yield [code, Math.round((hmtx.readUInt16BE(glyph * 4) * 1000) / head.readUInt16BE(18))];
    }
  }
}

// After a change of fonts, `npx vitest run -u glyphWidths` writes the table again.
test('the widths that pages are laid out with are those of the bundled fonts', async () => {
  const lines = Object.entries(FONTS).map(([name, { font, weight, style }]) => {
    const widths = FONT_SUBSETS.flatMap((subset) => {
      const file = `node_modules/@fontsource/${font}/files/${font}-${subset}-${weight}-${style}.woff`;
      return [...advancesOf(tablesOf(readFileSync(file)))];
    });
    const byWidth = {};
    for (const [code, width] of new Map(widths)) byWidth[width] = (byWidth[width] ?? '') + String.fromCharCode(code);
    return `  "${name}": ${JSON.stringify(byWidth)}`;
  });
  await expect(`{\n${lines.join(',\n')}\n}\n`).toMatchFileSnapshot('../../../shared/sheets/page/glyphWidths.json');
});
