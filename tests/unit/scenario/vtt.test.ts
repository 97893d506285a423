import { expect, test } from 'vitest';
import { translate } from '@shared/locale/translate';
import { writeScenario } from '@shared/scenario/file';
import { base64Of, pictureHeader } from '@shared/scenario/pictureData';
import { clipPolyline } from '@shared/scenario/vtt/clip';
import { writeVtt } from '@shared/scenario/vtt/export';
import { importVtt } from '@shared/scenario/vtt/import';
import { readVtt } from '@shared/scenario/vtt/read';
import { asFile, faultsOf, fixture, full, fullText, open, square, valueOf } from './support';

const room = fixture('vtt/room.dd2vtt').toString();
const changed = (fields) => JSON.stringify({ ...JSON.parse(room), ...fields });
const bring = (text, options) =>
  importVtt(valueOf(readVtt(asFile(text))), { square: 2.5, height: 8, language: 'en', ...options });
const notesOf = (reading) => reading.notes.map((note) => translate(note, 'en'));

test('walls land on the picture, a closed door is a wall, an open one a gateway, an object a block', () => {
  const reading = bring(room);
  const wall = { kind: 'wall', thickness: 0.5, top: 8 };
  expect(reading.value).toMatchObject({
    table: { width: 20, depth: 15 },
    picture: { at: [0, 0], width: 20, depth: 15 },
  });
  expect(reading.value.terrain).toEqual([
    {
      ...wall,
      id: 'wall-1',
      points: [
        [7.5, 2.5],
        [2.5, 2.5],
        [2.5, 12.5],
        [7.5, 12.5],
      ],
    },
    {
      ...wall,
      id: 'wall-2',
      points: [
        [10, 2.5],
        [20, 2.5],
      ],
    },
    {
      ...wall,
      id: 'wall-3',
      points: [
        [20, 12.5],
        [11.25, 12.5],
      ],
    },
    { id: 'block-1', kind: 'block', outline: square(12.5, 6.25, 2.5), top: 8 },
    {
      ...wall,
      id: 'door-1',
      name: 'Door',
      door: true,
      points: [
        [7.5, 2.5],
        [10, 2.5],
      ],
    },
    {
      ...wall,
      id: 'gateway-1',
      name: 'Gateway',
      points: [
        [7.5, 12.5],
        [11.25, 12.5],
      ],
      bottom: 6,
    },
  ]);
  expect(notesOf(reading).slice(1)).toEqual([
    'Outside the picture, and clipped to it: 3 wall segments.',
    '1 segment has no length and is left out.',
  ]);
  expect(open(writeScenario(reading.value))).toEqual(reading.value);
});

test('what lies outside may be kept, and is still reported', () => {
  const reading = bring(room, { outside: 'keep' });
  expect(reading.value.terrain[1].points).toEqual([
    [10, 2.5],
    [30, 2.5],
    [30, 12.5],
    [11.25, 12.5],
  ]);
  expect(notesOf(reading)[1]).toMatch(/kept .* 3 wall segments/);
});

test('clipping keeps a wall along the very edge, and the joint at the start of a cut loop', () => {
  expect(
    clipPolyline(
      [
        [0, 0],
        [10, 0],
        [10, 10],
      ],
      [10, 10],
    ).outside,
  ).toBe(0);
  expect(clipPolyline([...square(5, 5, 10), [5, 5]], [10, 10]).runs).toEqual([
    [
      [5, 10],
      [5, 5],
      [10, 5],
    ],
  ]);
});

test('an old file may lack its lists, and a picture named by a path is never followed', () => {
  const text = changed({ objects_line_of_sight: undefined, portals: null, image: 'C:/maps/room.png' });
  expect(notesOf(readVtt(text))).toEqual([expect.stringContaining('follows no paths')]);
  expect(bring(text).value).not.toHaveProperty('picture');
  expect(bring(text).value.terrain).toHaveLength(3);
});

test('faults name their cause', () => {
  expect(faultsOf(readVtt(fullText()))).toEqual(['This is a scenario, not a Universal VTT map.']);
  expect(faultsOf(readVtt(room.replace('"x": 14', '"x": "far"')))).toEqual([
    'Line 6, line_of_sight[1][1].x: expected a number, found “far”.',
  ]);
  expect(faultsOf(bring(room, { square: 500 }))[0]).toMatch(/4000 × 3000 cm; the limit is 2000/);
});

test.each(['plan.png', 'plan.jpg', 'lossy.webp', 'lossless.webp', 'alpha.webp'])('%s is told by its bytes', (name) => {
  const type = `image/${name.split('.')[1].replace('jpg', 'jpeg')}`;
  expect(pictureHeader(fixture(`pictures/${name}`).toString('base64'))).toEqual({ type, width: 60, height: 40 });
});

const exportOptions = { square: 2.5, eyeLevel: 3, pixelsPerSquare: 10 };

test('an exported map comes back with the same walls, blocks, doors and windows', () => {
  const before = bring(room, { open: 'windows' }).value;
  expect(before.terrain.slice(-2)).toMatchObject([
    { name: 'Window', bottom: 6 },
    { name: 'Window', top: 2 },
  ]);
  const after = bring(writeVtt(before, exportOptions, base64Of(before.picture.data)), { open: 'windows' }).value;
  const shapes = ({ terrain }) => terrain.map(({ id: _id, name: _name, ...shape }) => JSON.stringify(shape)).sort();
  expect(shapes(after)).toEqual(shapes(before));
  expect(after.picture).toEqual(before.picture);
});

test('an export leaves out parapets and balconies, and covers the table with whole squares', () => {
  const file = JSON.parse(writeVtt(full(), { ...exportOptions, square: 7 }, ''));
  expect([file.line_of_sight.length, file.objects_line_of_sight.length, file.portals.length]).toEqual([1, 1, 0]);
  expect(file.resolution.map_size).toEqual({ x: 18, y: 12 });
});

test('a gateway goes out as a gap, and the size of a square is kept for the export', () => {
  const scenario = open(writeScenario(bring(room, { square: 3 }).value));
  const file = JSON.parse(writeVtt(scenario, { ...exportOptions, square: scenario.table.square }, ''));
  expect(file.resolution.map_size).toEqual({ x: 8, y: 6 });
  expect([file.line_of_sight.length, file.portals.map(({ closed }) => closed)]).toEqual([3, [true]]);
});

test('`closed` may be a list', () => {
  const { terrain } = bring(fixture('vtt/door-in-list.dd2vtt')).value;
  expect(terrain.map(({ id, door }) => [id, door])).toEqual([
    ['wall-1', undefined],
    ['door-1', true],
  ]);
});
