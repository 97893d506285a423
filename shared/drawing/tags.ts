import { boxCentre, boxOf, joinBoxes } from '../geometry/box';
import { add, type Point } from '../geometry/vector';
import { areaKindText } from '../locale/landscape';
import { piecePartText, stockPieceText } from '../locale/library';
import { terrainKindText } from '../locale/terms';
import { toolText } from '../locale/tools';
import { nameOf } from '../scenario/accessors';
import { withId } from '../scenario/lists';
import type { Scenario, Terrain, Unit } from '../scenario/types';
import { armsOf } from './figures/glyphs';
import { isPainted, ORDER, RANK, rankIn, type Batch, type Look } from './look';
import { inkOn, mix } from './palette';
import { depthIn } from './patterns/edges';
import { text, type Shape } from './shapes';
import { boundsOf, footprintOf } from './terrain';

/** Things that share one tag. */
export interface Tagged<Member> {
  name: string;
  members: Member[];
}

/** Gathers things under keys. A gathering that has not changed stays the same object, and is not drawn again. */
export class Gatherings<Member> {
  private known = new Map<unknown, Tagged<Member>>();

  of(things: readonly Member[], tagOf: (thing: Member) => [key: unknown, name: string] | undefined): Tagged<Member>[] {
    const next = new Map<unknown, Tagged<Member>>();
    for (const thing of things) {
      const [key, name = ''] = tagOf(thing) ?? [];
      if (key && !next.get(key)?.members.push(thing)) next.set(key, { name, members: [thing] });
    }
    for (const [key, { name, members }] of next) {
      const before = this.known.get(key);
      const isSame =
        before?.name === name &&
        before.members.length === members.length &&
        members.every((member, index) => member === before.members[index]);
      if (isSame) next.set(key, before);
    }
    this.known = next;
    return [...next.values()];
  }
}

const STOCK_NAMES = new Set(
  [stockPieceText, piecePartText, terrainKindText, areaKindText, { tower: toolText.tower }].flatMap((texts) =>
    Object.values(texts).flatMap(({ en, ru }) => [en, ru]),
  ),
);
/** Whether the designer chose a name, and neither the kit nor a tool, which gives "Wall 3". */
export const isOwnName = (name?: string): name is string =>
  !!name?.trim() && !STOCK_NAMES.has(name.replace(/ \d+$/, ''));
/** A name that more things than this share says what they are, and not which. */
const MOST_NAMESAKES = 3;

/** The pieces and the groups that the designer has named. A piece from the box goes by its group's name. */
export function namedPieces(
  pieces: readonly Terrain[],
  groups: Scenario['groups'],
  gatherings: Gatherings<Terrain>,
): Tagged<Terrain>[] {
  const groupNames = new Map(groups.map(({ id, name }) => [id, name]));
  const named = gatherings.of(pieces, ({ id, name, group }) => {
    const own = isOwnName(name) ? name : group && groupNames.get(group);
    return isOwnName(own) ? [`${group ?? id} ${own}`, own] : undefined;
  });
  const counts = new Map<string, number>();
  for (const { name } of named) counts.set(name, (counts.get(name) ?? 0) + 1);
  return named.filter(({ name }) => counts.get(name)! <= MOST_NAMESAKES);
}

/** A piece larger than this both ways, in cm, has its name on it, and any other has it below. */
const ROOM_FOR_NAME = 14;
const ADRIFT = 3;

export function pieceNameBatches({ name, members }: Tagged<Terrain>, { palette }: Look): Batch[] {
  const box = members.map(boundsOf).reduce(joinBoxes);
  const [width, depth] = [box.maxX - box.minX, box.maxY - box.minY];
  const [x, y] = boxCentre(box);
  const isUpright = depth > ROOM_FOR_NAME && depth > 1.5 * width;
  // Under the open side of a bent or slanting piece, a name would belong to nothing.
  const isAdrift = members.flatMap(footprintOf).every((ring) => depthIn(ring, [x, box.maxY]) < -ADRIFT);
  const at: Point =
    isUpright || isAdrift || Math.min(width, depth) > ROOM_FOR_NAME ? [x, y + depth * 0.12] : [x, box.maxY];
  const style = { size: 11, bold: true, fill: palette.ink, stroke: palette.halo, offset: [0, 10] as Point };
  const minScale = Math.min(5, (name.length * 3) / Math.max(width, depth, 1));
  return [{ order: ORDER.lettering - 2, shapes: [text(at, name, { ...style, minScale, rank: RANK.piece })] }];
}

/** Ways to shorten a name, the best first. */
const SHORTENINGS = [
  (words: string[][]): string[] => words[0]!.slice(0, 1),
  (words: string[][]): string[] => words.at(-1)!.slice(0, 1),
  (words: string[][]): string[] => words.at(-1)!.slice(0, 2),
];

function lettersFor(names: readonly string[]): string[] {
  const words = names.map((name) => name.split(/[\s-]+/).map((word) => [...word]));
  const ways = SHORTENINGS.map((shorten) =>
    words.map((one) =>
      shorten(one)
        .map((letter, index) => (index ? letter : letter.toUpperCase()))
        .join(''),
    ),
  );
  return (
    ways.find((letters) => new Set(letters).size === names.length) ??
    ways[0]!.map((letter, index) => letter + (index + 1))
  );
}

/** A letter for each profile that looks just like another of the same side, under the key of `letterKey`. */
export function lettersOf({ profiles, units }: Scenario): Map<string, string> {
  const fielded = [...new Map(units.map((unit) => [letterKey(unit), unit])).values()];
  const alike = new Gatherings<Unit>().of(fielded, ({ side, profile: id }) => {
    const profile = withId(profiles, id);
    return (
      profile && [
        [
          side,
          profile.kind,
          !!profile.parts?.length,
          armsOf(profile).slice(0, profile.kind === 'warrior' || profile.kind === 'walker' ? 2 : 1),
        ].join(),
        '',
      ]
    );
  });
  const entries = alike.flatMap(({ members }) => {
    const letters = lettersFor(members.map(({ profile }) => nameOf(withId(profiles, profile)!).trim()));
    return members.length > 1 ? members.map((unit, index) => [letterKey(unit), letters[index]!] as const) : [];
  });
  return new Map(entries);
}

export const letterKey = ({ side, profile }: Unit): string => `${side} ${profile}`;

/** What the men of a squad must have in common to share a tag. */
export const squadKey = ({ squad, elevation = 0, arrives = 0, reserve = false }: Unit): string | undefined =>
  squad && `${squad} ${elevation} ${arrives} ${reserve}`;

/** A plate in a side's colour, under a point. */
export function tag(at: Point, words: readonly string[], colour: string, minScale: number, look?: Look): Shape[] {
  // The dark theme's pale side colours would leave small letters too faint.
  const plate = look && isPainted(look) ? mix(colour, '#000000', 0.22) : colour;
  const line = words.filter(Boolean).join(words[1]?.startsWith('↑') ? ' ' : ', ');
  const style = { size: 9, bold: true, fill: inkOn(plate), plate, minScale, rank: look && rankIn(look, 'unit') };
  return line ? [text(at, line, { ...style, offset: [0, 7] })] : [];
}

/** Where a squad's tag hangs: under the middle of its lowest men. */
export function underSquad(members: readonly Unit[], radius: number): Point {
  const { maxY } = boxOf(members.map(({ at }) => at));
  const lowest = members.filter(({ at }) => at[1] > maxY - radius);
  const [middle] = boxCentre(boxOf(lowest.map(({ at }) => at)));
  const isTogether = lowest.some(({ at }) => Math.abs(at[0] - middle) < 3 * radius);
  return add(isTogether ? [middle, maxY] : lowest[0]!.at, [0, radius]);
}
