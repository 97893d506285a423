import { describe, expect, test } from 'vitest';
import { readScenario, writeScenario } from '@shared/scenario/file';
import { asFile, encode, faultsOf, fixture, full, fullText, open } from './support';

const text = fullText();
const swap = (from, to, source = text) => {
  expect(source).toContain(from);
  return source.replace(from, to);
};
const lineOf = (words, source = text) => source.split('\n').findIndex((line) => line.includes(words)) + 1;
const utf16 = (source) => Buffer.from(source, 'utf16le');

describe('a file as people save it reads as the clean one', () => {
  test.each([
    ['a byte order mark', Buffer.from(`\uFEFF${text}`)],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['UTF-16', utf16(`\uFEFF${text}`)],
    ['UTF-16, big-endian', utf16(`\uFEFF${text}`).swap16()],
    ['UTF-16 with no mark', utf16(text)],
    ['Windows-1251', encode(text, 'windows-1251')],
    ['zeros after the end', Buffer.from(`${text}\0\0\0`)],
    ['comments', `// "club" [copy\n${swap('"turnLimit": 6,', '"turnLimit": 6, /* or: 8 */')}`],
    ['a fence from a chat', `\`\`\`json\n${text}\`\`\`\n`],
    ['no-break spaces from a web page', text.replace(/^ +/gm, '\u00a0\u00a0')],
    ['an id in another case', swap('"profile": "dragon", "side": "red"', '"profile": "Dragon", "side": "RED "')],
    ['targets in another case', swap('["guard", "tower"]', '["Guard", "TOWER"]')],
    ['full-width letters', swap('"wall"', '"ｗａｌｌ"').replace('"side": "red"', '"side": "ｒｅｄ"')],
    ['trailing commas', text.replace(/([}\]])\n/g, '$1,\n').replace(/,\n$/, '')],
    ['"Wall"', swap('"wall"', '"Wall"').replace('"crouched"', '" CROUCHED"').replace('"rapid"', '"Rapid"')],
    ['other spellings of fields', swap('"baseRadius"', '"base_radius"').replace('"bottom": 9.5', '"Bottom": 9.5')],
    [
      '"7,5"',
      swap('7.5', '"7,5"').replace('[[20, 30]', '[["20,0", "30 см"]').replace('"accuracy": 4', '"accuracy": "4+"'),
    ],
    [
      'a version and a flag in quotes',
      swap('"version": 2', '"version": "1"').replace('"ledge": true', '"ledge": "Да"'),
    ],
    ['null for what is left out', swap('"id": "fort"', '"id": "fort", "name": null, "parent": null')],
    ['repeated points', swap('[[20, 30],', '[[20, 30], [20, 30],').replace('[40, 37]]', '[40, 37], [40, 31]]')],
  ])('%s', (_, input) => expect(open(input)).toEqual(full()));

  test('long runs of spaces count inside a text, and nowhere else', () => {
    const gap = ' '.repeat(999);
    expect(open(`// "\n${swap('"Узкий уступ"', `${gap}"a${gap}b"${gap}`)}`).title).toBe(`a${gap}b`);
  });

  test.each(['elevaton', 'elevetion', 'elevatoin', 'elevations'])('the reader warns of the slip %s', (slip) => {
    expect(faultsOf({ faults: readScenario(swap('"elevation"', `"${slip}"`)).notes })).toEqual([
      `Line ${lineOf('"ember"')}, Unit “Уголёк” (ember), ${slip}: this field is kept, but has no effect; perhaps “elevation” was meant.`,
    ]);
  });

  test('the reader warns that comments will not be saved', () => {
    expect([text, `// ours\n${text}`].map((source) => readScenario(source).notes.length)).toEqual([0, 1]);
  });
});

describe('faults', () => {
  const broken = [
    ['"thickness": 2, "top": 25', '"thickness": -2, "bottom": 30, "top": 25'],
    ['[80, 31], [80, 37]', '[80, 37], [80, 31]'],
    ['"id": "runner"', '"id": "steps"'],
    ['"profile": "dragon"', '"profile": "wyvern"'],
    ['"range": 80', '"range": "1,200"'],
    ['"kind": "block"', '"kind": "tower"'],
    [', "at": [100, 60], "flight": "low"', ', "flight": "hovering"'],
  ].reduce((source, [from, to]) => swap(from, to, source), text);

  test('come all at once, in order, each with its line, its piece and its cause', () => {
    const at = (words) => `Line ${lineOf(words)}`;
    expect(faultsOf(readScenario(broken))).toEqual([
      `${at('"gun"')}, Profile “Танк” (tank), Weapon “gun”, range: “1,200” could mean 1.200 or 1200; write one of those.`,
      `${at('"keep"')}, Piece “Северная стена” (keep), thickness: -2 is out of range: it must be above 0.`,
      `${at('"keep"')}, Piece “Северная стена” (keep), top: the top (25) is below the bottom (30).`,
      `${at('"balcony"')}, Piece “ledge”, outline: the outline crosses itself near (60, 34).`,
      `${at('"block"')}, Piece “tower”, kind: “tower” is not one of: wall, block, balcony, ladder.`,
      `${at('"ember"')}, Unit “Уголёк” (ember), profile: “wyvern” is unknown: it is not in profiles.`,
      `${at('"frost"')}, Unit “frost”, at: this is required, and is missing.`,
      `${at('"frost"')}, Unit “frost”, flight: “hovering” is not for the kind “dragon”, which allows: ground, low, high.`,
      `${at('"runner"')}, Unit “steps”, id: the id “steps” is used twice.`,
    ]);
  });

  test('are told in Russian too', () => {
    expect(faultsOf(readScenario(broken), 'ru')).toContain(
      `Строка ${lineOf('"keep"')}, Деталь «Северная стена» (keep), top: верх (25) ниже низа (30).`,
    );
  });

  const damaged = Buffer.from(text);
  damaged[damaged.indexOf('Ворота') + 1] = 0x20;

  test.each([
    ['an empty file', ' \n', /empty/],
    ['a file cut short', text.slice(0, 900), /^Line \d+: the file ends too soon/],
    [
      'a cut inside a letter',
      Buffer.from(text).subarray(0, text.indexOf('Узкий') + 1),
      /^Line 4: the file ends too soon/,
    ],
    ['damaged UTF-8', damaged, /^Line 7: some letters are damaged/],
    ['a missing comma', swap('"red",', '"red"'), /^Line 9: “,” is missing before “"turnLimit"”/],
    ['a bare decimal comma', swap('2.5,', '2,5,'), /^Line 13: .*write 2\.5 or "2,5"/],
    ['curly quotes', swap('"red"', '“red”'), /^Line 8: .*straight double quotes/],
    [
      'a repeated field',
      swap('"turnLimit": 6', '"turnLimit": 6, "turnLimit": 8'),
      /^Line 9: .*“turnLimit” is given twice/,
    ],
    ['two documents', text + text, /comes after the end/],
    ['an endless number', swap('"turnLimit": 6', '"other": 1e999'), /^Line 9, other: the number is too large/],
    ['a point of three numbers', swap('[20, 30]', '[20, 30, 5]'), /points\[0\]: expected a list of 2 values/],
    ['a wall of no length', swap('[100, 30]]', '[20, 30]]'), /no length/],
    ['a flat outline', swap('[20, 60], [10, 60]', '[30, 50]'), /no area/],
    [
      'a crossing at a corner',
      swap('[20, 50], [20, 60], [10, 60]', '[15, 55], [20, 60], [20, 50], [10, 60]'),
      /crosses/,
    ],
    ['a group inside itself', swap('"id": "fort"', '"id": "fort", "parent": "watch"'), /inside itself/],
    ['an unknown target', swap('"guard", "tower"', '"guard", "moat"'), /targets\[1\]: “moat” is unknown/],
    ['a picture by its path', text.replace(/data:image[^"]+/, 'file:///photo.png'), /follows no paths/],
    [
      'an id that fits two',
      swap('"sides": [', '"sides": [{ "id": "RED" },').replace('"firstSide": "red"', '"firstSide": "Red"'),
      /“Red” is unknown/,
    ],
    [
      'an object for a version',
      swap('"version": 2', '"version": { "toString": 1 }'),
      /^Line 3, version: .* not one of: 2/,
    ],
    ['no version', swap('"version": 2,', ''), /version: this is required/],
  ])('%s', (_, input, cause) => {
    expect(readScenario(asFile(input)).reason).toBe('broken');
    expect(faultsOf(readScenario(asFile(input)))[0]).toMatch(cause);
  });

  test.each([
    ['{"format":"parapet-game","version":1}', 'This is the record of a game, not a scenario.'],
    ['{"format":"parapet-box","version":9}', 'This is a box of pieces, not a scenario.'],
    [fixture('vtt/room.dd2vtt'), 'This is a Universal VTT map, not a scenario.'],
    [Buffer.from('%PDF-1.7'), 'This is a PDF document, not a scenario.'],
    ['<!doctype html>', 'This is a web page or an XML file, not a scenario.'],
    ['[1]', 'This is not a scenario: such a file has "format": "parapet-scenario" at its top.'],
  ])('another kind of file %#', (input, message) => {
    expect(readScenario(asFile(input)).reason).toBe('foreign');
    expect(faultsOf(readScenario(asFile(input)))[0]).toBe(message);
  });

  test('a newer version is refused by name, whatever it holds', () => {
    const reading = readScenario('{"format":"parapet-scenario","version":3,"table":"round"}');
    expect(reading.reason).toBe('newer');
    expect(faultsOf(reading)).toEqual([expect.stringContaining('parapet-scenario version 3')]);
  });
});

test('a scenario that breaks the rules of the game opens and saves', () => {
  const inWall = swap('"at": [60, 34], "elevation": 10', '"at": [60, 30], "elevation": 3');
  expect(writeScenario(open(inWall))).toBe(inWall);
});
