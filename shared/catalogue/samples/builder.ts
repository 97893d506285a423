import { boxCentre, boxOf } from '../../geometry/box';
import { clockwise, edgesOf } from '../../geometry/polygon';
import { add, bearing, clamp, heading, lerp, rotate, roundPoint, scale, type Point } from '../../geometry/vector';
import { stockPieceText } from '../../locale/library';
import type { Language, Wording } from '../../locale/phrase';
import { createScenario } from '../../scenario/create';
import type {
  Area,
  Marker,
  Objective,
  Scenario,
  Terrain,
  Trigger,
  Unit,
  UnitKind,
  Wall,
  Zone,
} from '../../scenario/types';
import { stockPiece, type StockPieceId } from '../kit';
import { posePiece } from '../piece';
import { stockProfile, type StockProfileId } from '../profiles';

export const SIDE_COLOURS = { red: '#c2412d', blue: '#2b6cb8' } as const;
export type SampleSide = keyof typeof SIDE_COLOURS;

type Worded<T, Key extends string> = T extends unknown ? Omit<T, Key> & Record<Key, Wording> : never;
type Partly<T, Key extends string> = T extends unknown ? Omit<T, Key> & Partial<Record<Key, Wording>> : never;
type Fields<T> = Partial<Omit<T, 'name'>> & { name?: Wording };
type UnitFields = Fields<Unit>;

interface Story {
  title: Wording;
  briefing: Wording;
}

/** Lays out a sample from the stock kit and profiles, in one language. */
export class SampleBuilder {
  readonly scenario: Scenario;

  constructor(
    private readonly language: Language,
    story: Story,
    fields: Partial<Scenario>,
  ) {
    this.scenario = createScenario({
      title: story.title[language],
      briefing: story.briefing[language],
      ...fields,
    });
  }

  side(id: SampleSide, name: Wording, briefing?: Wording): void {
    this.scenario.sides.push({
      id,
      name: name[this.language],
      colour: SIDE_COLOURS[id],
      ...(briefing && { briefing: briefing[this.language] }),
    });
  }

  /** Places a stock piece as the group `id`; its members are `id-1`, `id-2`… */
  piece(id: string, stockId: StockPieceId, at: Point, angle = 0, title = stockPieceText[stockId], lift = 0): void {
    const piece = stockPiece(stockId, this.language);
    const name = title[this.language];
    this.scenario.groups.push({ id, name, piece: stockId });
    posePiece(piece, { at, angle, lift }).forEach((member, index) => {
      const memberName = member.name === piece.name ? name : member.name;
      this.scenario.terrain.push({ ...member, id: `${id}-${index + 1}`, name: memberName, group: id });
    });
  }

  /** Changes a piece, or every member of a group. */
  change(id: string, fields: Pick<Wall, 'material' | 'defence' | 'health'>): void {
    for (const piece of this.scenario.terrain) if ([piece.id, piece.group].includes(id)) Object.assign(piece, fields);
  }

  area(id: string, kind: Area['kind'], corners: Point[], { name, ...fields }: Fields<Area> = {}): void {
    const { width, depth } = this.scenario.table;
    const outline = corners.map(([x, y]): Point => [clamp(x, 0, width), clamp(y, 0, depth)]);
    this.scenario.areas.push({ id, ...(name && { name: name[this.language] }), kind, outline, ...fields });
  }

  ladder(id: string, stockId: 'ladder' | 'stair', foot: Point, head: Point, bottom: number, top: number): void {
    const name = stockPieceText[stockId];
    this.scenario.groups.push({ id, name: name[this.language], piece: stockId });
    this.terrain({ id: `${id}-1`, name, group: id, kind: 'ladder', foot, head, bottom, top });
  }

  terrain({ name, ...item }: Partly<Terrain, 'name'>): void {
    this.scenario.terrain.push({ ...item, ...(name && { name: name[this.language] }) });
  }

  /** A mass of rock with a ragged edge, and a crest a little higher that makes it read as a mountain. */
  crag(id: string, name: Wording, corners: Point[], top: number): void {
    const { width, depth } = this.scenario.table;
    const outline = edgesOf(clockwise(corners)).flatMap(([from, to], index) => {
      const isTableEdge = [from, to].every(([x, y]) => x % width === 0 || y % depth === 0);
      const jut = (share: number, out: number): Point =>
        roundPoint(add(lerp(from, to, share), scale(heading(bearing(from, to) - 90), out)), 1);
      return isTableEdge ? [from] : [from, jut(0.35, index % 2 ? 0.9 : -0.7), jut(0.7, index % 3 ? -0.5 : 1)];
    });
    const [x, y] = boxCentre(boxOf(outline));
    const crest = outline.map(([px, py]) => roundPoint([x + (px - x) * 0.45, y + (py - y) * 0.68], 1));
    this.scenario.groups.push({ id, name: name[this.language], piece: 'crag' });
    this.terrain({ id: `${id}-1`, name, group: id, kind: 'block', outline, top, material: 'rock' });
    this.terrain({ id: `${id}-2`, name, group: id, kind: 'block', outline: crest, top: top + 8, material: 'rock' });
  }

  unit(id: string, profile: StockProfileId, side: SampleSide, at: Point, { name, ...fields }: UnitFields = {}): void {
    const { profiles, units } = this.scenario;
    if (!profiles.some((known) => known.id === profile)) profiles.push(stockProfile(profile, this.language));
    units.push({ id, ...(name && { name: name[this.language] }), profile, side, at, ...fields });
  }

  /** A squad in one rank, centred on `at`. */
  squad(id: string, name: Wording, side: SampleSide, men: StockProfileId[], at: Point, fields: UnitFields = {}): void {
    const spacing = 3.2;
    this.scenario.squads.push({ id, name: name[this.language], side });
    men.forEach((profile, index) => {
      const offset = rotate([(index - (men.length - 1) / 2) * spacing, 0], fields.facing ?? 0);
      this.unit(`${id}-${index + 1}`, profile, side, roundPoint(add(at, offset)), { ...fields, squad: id });
    });
  }

  zone(zone: Worded<Zone, 'name'>): void {
    this.scenario.zones.push({ ...zone, name: zone.name[this.language] });
  }

  objective(objective: Worded<Objective, 'text'>): void {
    this.scenario.objectives.push({ ...objective, text: objective.text[this.language] });
  }

  marker(marker: Worded<Marker, 'name'>): void {
    this.scenario.markers.push({ ...marker, name: marker.name[this.language] });
  }

  trigger({ text, ...trigger }: Partly<Worded<Trigger, 'name'>, 'text'>): void {
    const words = { name: trigger.name[this.language], ...(text && { text: text[this.language] }) };
    this.scenario.triggers.push({ ...trigger, ...words });
  }

  arrow(id: string, side: SampleSide, points: Point[], text?: Wording): void {
    this.scenario.markings.push({ id, kind: 'arrow', points, ...(text && { text: text[this.language] }), side });
  }

  dimension(id: string, points: Point[], measure: 'cm' | 'steps'): void {
    this.scenario.markings.push({ id, kind: 'dimension', points, measure });
  }

  label(id: string, text: Wording, at: Point): void {
    this.scenario.labels.push({ id, text: text[this.language], at });
  }
}

/** What goes on foot or rolls in Битвы Fantasy: deep water stops all of it. */
export const FANTASY_KINDS: UnitKind[] = ['dragon', 'warrior', 'gun', 'machine'];

export const several = (count: number, profile: StockProfileId): StockProfileId[] =>
  Array.from({ length: count }, () => profile);
