import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { withEncoding } from '@shared/formats/encoding';
import { EMPTY_BOX, ownedCount, piecesOf, setOwned, mergeBoxes } from '@shared/box/contents';
import { readBox, writeBox } from '@shared/box/file';
import { sizeOf } from '@shared/catalogue/piece';
import { STOCK_PIECE_IDS } from '@shared/catalogue/kit';
import { translate } from '@shared/locale/translate';
import { StoredBox } from '../../../electron/main/box/storedBox';

const frozen = readFileSync('tests/fixtures/formats/parapet-box.v1.json', 'utf8');
const club = readBox(frozen).value;

test('a version 1 box keeps its meaning', () => {
  const pieces = piecesOf(club, 'en');
  expect(pieces.map(({ id }) => id)).toEqual([...STOCK_PIECE_IDS, 'own-5f1c09ab']);
  expect(sizeOf(pieces[0])).toEqual({ width: 15, depth: 1.8, height: 9 });
  expect(['rampart', 'wall'].map((id) => ownedCount(club, id))).toEqual([6, undefined]);
  expect(club.profiles[0].name).toBe('Огр');
});

test('unknown fields survive a change, and a second save changes no byte', () => {
  const text = writeBox(
    setOwned(readBox(frozen.replace('"count": 6', '"count": 6, "shelf": "B"')).value, 'rampart', 7),
  );
  expect(JSON.parse(text).owned[0]).toEqual({ id: 'rampart', count: 7, shelf: 'B' });
  expect(writeBox(readBox(text).value)).toBe(text);
});

test('a box as Notepad saves it reads the same', () => {
  const untidy = `\ufeff// club\r\n${frozen.replace('1.8', '"1,8"').replace('"block"', '"Block"').replaceAll('\n', '\r\n')}`;
  expect(readBox(withEncoding(Buffer.from(untidy, 'utf16le'))).value).toEqual(club);
});

test('every fault is told at once', () => {
  const broken = frozen
    .replace('"own-5f1c09ab", "count": 1', '"rampart", "count": -1')
    .replace('"top": 9', '"bottom": 12, "top": 9');
  const faults = readBox(broken).faults.map((fault) => translate(fault, 'en'));
  expect(faults).toHaveLength(3);
  expect(faults.join()).toMatch(/rampart.*12/s);
});

test('an open and a shut gate are one model', () => {
  expect(ownedCount(setOwned(EMPTY_BOX, 'gate-shut', 2), 'gate')).toBe(2);
});

test("a clubmate's box replaces nothing of mine, and adds nothing twice", () => {
  const mine = setOwned({ ...EMPTY_BOX, profiles: [{ ...club.profiles[0], height: 9 }] }, 'rampart', 2);
  const merged = mergeBoxes(mine, club);
  expect(merged.owned).toEqual(mine.owned);
  expect(merged.pieces.map(({ id }) => id)).toEqual(['wall-2', 'own-5f1c09ab']);
  expect(merged.profiles.map(({ id, height }) => [id, height])).toEqual([
    ['ogre', 9],
    ['ogre-2', 7],
  ]);
  expect(mergeBoxes(readBox(writeBox(merged)).value, club)).toEqual(merged);
});

describe('the stored box', () => {
  function stored(text?) {
    const folder = mkdtempSync(join(tmpdir(), 'parapet-box-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'box.json');
    if (text !== undefined) writeFileSync(path, text);
    const files = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    return { box: new StoredBox(path), files };
  }

  test('starts empty, keeps what is saved and refuses what is no box', async () => {
    const { box } = stored();
    expect(await box.load()).toEqual({ box: EMPTY_BOX });
    expect((await box.save(frozen)).status).toBe('done');
    expect((await box.save('{}')).status).toBe('failed');
    expect(await box.load()).toEqual({ box: club });
  });

  test('sets a damaged file aside', async () => {
    const damaged = frozen.slice(0, 300);
    const { box, files } = stored(damaged);
    expect((await box.load()).trouble.faults).not.toEqual([]);
    await box.save(frozen);
    expect(files()).toEqual([frozen, damaged]);
  });

  test('never writes over a newer version', async () => {
    const newer = frozen.replace('"version": 1', '"version": 2');
    const { box, files } = stored(newer);
    await box.load();
    expect((await box.save(frozen)).status).toBe('failed');
    expect(files()).toEqual([newer]);
  });
});
