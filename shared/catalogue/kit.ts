import { lerp, roundPoint, type Point } from '../geometry/vector';
import { piecePartText, stockPieceText } from '../locale/library';
import type { Language } from '../locale/phrase';
import type { Terrain } from '../scenario/types';
import { pointsOf, rectangle, roundOutline } from './outlines';
import type { Piece } from './piece';

// Every piece is drawn about its middle, with its outer face toward −y. All sizes are estimates.

export type StockPieceId = keyof typeof stockPieceText;
type PartName = keyof typeof piecePartText;
type Unnamed<T> = T extends unknown ? Omit<T, 'id' | 'name'> : never;
/** A member without a `part` takes the name of the whole piece. */
type Member = Unnamed<Terrain> & { part?: PartName };

const WALK = 10;
const RAMPART_THICKNESS = 5;
const GATEWAY = 8;
const PARAPET = { thickness: 0.6, height: 2.5 };

const wall = (points: Point[], thickness: number, top: number): Member => ({ kind: 'wall', points, thickness, top });
const run = (from: number, to: number, y = 0): Point[] => pointsOf(from, y, to, y);
const closed = (outline: Point[]): Point[] => [...outline, outline[0]!];
const raised = (part: PartName, bottom: number, member: Member): Member => ({ ...member, bottom, part });
const parapet = (points: Point[], floor: number): Member =>
  raised('parapet', floor, wall(points, PARAPET.thickness, floor + PARAPET.height));
const tower = (outline: Point[], rim: Point[], top: number): Member[] => [
  { kind: 'block', outline, top, ledge: true },
  parapet(closed(rim), top),
];

const BATTLEMENT = parapet(run(-10, 10, -2.2), WALK);
const GATE: Member[] = [
  wall(run(-10, -5), RAMPART_THICKNESS, WALK),
  wall(run(5, 10), RAMPART_THICKNESS, WALK),
  raised('arch', GATEWAY, wall(run(-5, 5), RAMPART_THICKNESS, WALK)),
  BATTLEMENT,
];

const windowIn = (points: Point[]): Member[] => [
  { ...wall(points, 1, 2), part: 'sill' },
  raised('lintel', 5, wall(points, 1, 7)),
];

const STOREY = 7;

/** Two storeys and a flat roof: doors at the front and the back, an open gallery over them, and ladders inside. */
function hexagon(): Member[] {
  // The first corner is at the right of the front.
  const [deck, rim] = [10, 9.5].map((radius) => roundOutline(radius, [0, 0], 6)) as [Point[], Point[]];
  const toward = (corner: number, way: number, share: number): Point =>
    roundPoint(lerp(rim[corner % 6]!, rim[(corner + way + 6) % 6]!, share));
  const half = (first: number): Member =>
    wall([toward(first, -1, 0.22), ...rim.slice(first, first + 3), toward(first + 2, 1, 0.22)], 0.6, STOREY - 0.5);
  const post = (at: Point, corner: number): Member =>
    raised('post', STOREY, wall([toward(corner, -1, 0.15), at, toward(corner, 1, 0.15)], 0.6, 2 * STOREY - 0.5));
  const floor = (part: PartName, top: number): Member[] => [
    raised(part, top - 0.5, { kind: 'balcony', outline: deck, top }),
    parapet(closed(rim), top),
  ];
  return [
    half(0),
    half(3),
    ...floor('floor', STOREY),
    ...rim.map(post),
    ...floor('roof', 2 * STOREY),
    { kind: 'ladder', foot: [-5, 3], head: [-5, -3], top: STOREY, part: 'ladder' },
    raised('ladder', STOREY, { kind: 'ladder', foot: [5, -3], head: [5, 3], top: 2 * STOREY }),
  ];
}

const PIECES: Record<StockPieceId, Member[]> = {
  wall: [wall(run(-10, 10), 2, 8)],
  rampart: [wall(run(-10, 10), RAMPART_THICKNESS, WALK), BATTLEMENT],
  gate: GATE,
  'gate-shut': [
    ...GATE,
    { kind: 'wall', points: run(-5, 5, -2.9), thickness: 0.8, top: GATEWAY, door: true, part: 'doors' },
  ],
  'square-tower': tower(rectangle(-6, -6, 6, 6), rectangle(-5.7, -5.7, 5.7, 5.7), 18),
  'round-tower': tower(roundOutline(6), roundOutline(5.7), 20),
  keep: tower(rectangle(-10, -8, 10, 8), rectangle(-9.7, -7.7, 9.7, 7.7), 26),
  hexagon: hexagon(),
  balcony: [
    { kind: 'balcony', outline: rectangle(-6, -5, 6, 5), bottom: WALK - 0.5, top: WALK },
    parapet(pointsOf(-5.7, 5, -5.7, -4.7, 5.7, -4.7, 5.7, 5), WALK),
  ],
  ladder: [{ kind: 'ladder', foot: [0, -3], head: [0, 3], top: WALK }],
  stair: [{ kind: 'ladder', foot: [0, -5], head: [0, 5], top: WALK }],
  ruin: [
    wall(pointsOf(-8, -2, -8, -6, -4, -6), 1, 10),
    ...windowIn(run(-4, -1, -6)),
    wall(run(-1, 2, -6), 1, 9),
    ...windowIn(run(2, 5, -6)),
    wall(run(5, 8, -6), 1, 7),
    ...windowIn(pointsOf(-8, -2, -8, 1)),
    wall(pointsOf(-8, 1, -8, 6), 1, 7),
    raised('floor', 5.5, {
      kind: 'balcony',
      outline: pointsOf(-7.5, -5.5, 1, -5.5, 0, -2, -3, -0.5, -4, 2, -7.5, 2.5),
      top: 6,
    }),
  ],
  rock: [{ kind: 'block', outline: pointsOf(-4.5, -1, -2.5, -3.6, 1, -4, 4, -2, 4.6, 1.4, 2, 3.8, -2.4, 3.4), top: 9 }],
  hill: [
    {
      kind: 'block',
      outline: [
        ...pointsOf(-12, 0, -10.5, -4.6, -6, -7.4, 0, -8, 6.5, -7, 10.8, -4),
        ...pointsOf(12, 0.6, 10, 5, 5, 7.6, -1.5, 8, -7, 6.8, -10.8, 4),
      ],
      top: 1,
    },
    {
      part: 'summit',
      kind: 'block',
      outline: pointsOf(-7.5, 0, -6, -3.4, -1.5, -4.8, 4, -4.2, 7.2, -1.4, 6.6, 2.6, 2, 4.8, -4.4, 4),
      top: 2,
    },
  ],
  crate: [{ kind: 'block', outline: rectangle(-1.5, -1.5, 1.5, 1.5), top: 3 }],
};

export const STOCK_PIECE_IDS = Object.keys(PIECES) as StockPieceId[];

export const isStockPiece = (id: string): id is StockPieceId => Object.hasOwn(PIECES, id);

export function stockPiece(id: StockPieceId, language: Language): Piece {
  const name = stockPieceText[id][language];
  const terrain = PIECES[id].map(({ part, ...member }, index) => ({
    id: `${part ?? member.kind}-${index + 1}`,
    name: part ? piecePartText[part][language] : name,
    ...member,
  }));
  return { id, name, terrain };
}

export const stockKit = (language: Language): Piece[] => STOCK_PIECE_IDS.map((id) => stockPiece(id, language));

/** The model that a piece takes from the box: a gate is one model, whether open or shut. */
export const modelOf = (pieceId: string): string => (pieceId === 'gate-shut' ? 'gate' : pieceId);
