import * as z from 'zod';
import { LIMITS } from '../formats/limits';
import { longestOf } from './lists';

// These schemas give the types, the ranges and the order of fields in a file. Files are read through
// formats/conform.ts, not zod's parse, so fields that this version does not know survive open, edit and save.

// Compiling schemas needs eval, which the content security policy forbids.
z.config({ jitless: true });

export const SCENARIO_FORMAT = 'parapet-scenario';
export const SCENARIO_VERSION = 1;

export const UNIT_KINDS = [
  'dragon',
  'warrior',
  'gun',
  'machine',
  'infantry',
  'tracked',
  'wheeled',
  'walker',
  'aircraft',
] as const;
export const FLIGHTS = ['ground', 'low', 'high', 'flying', 'hovering'] as const;
export const STANCES = ['standing', 'crouched', 'prone'] as const;
export const OBJECTIVE_KINDS = ['destroy', 'hold', 'reach', 'carry', 'text'] as const;
export const ZONE_KINDS = ['deployment', 'exit', 'objective'] as const;

const id = z.string().min(1);
const name = z.string().optional();
const coordinate = z.number().min(-LIMITS.length).max(LIMITS.length);
const size = z.number().positive().max(LIMITS.length);
const tableSize = z.number().positive().max(LIMITS.tableSize);
const height = z.number().min(0).max(LIMITS.length);
const stat = z.int().min(0).max(1000);
const turn = z.int().min(1).max(1000);
export const pointSchema = z.tuple([coordinate, coordinate]).readonly();
const outline = z.array(pointSchema).min(3).max(LIMITS.outlinePoints);

/** What the editor keeps about anything on the table. None of it changes a ruling. */
const placed = { group: id.optional(), locked: z.boolean().optional(), hidden: z.boolean().optional() };
const span = { bottom: height.optional(), top: height };

export const wallSchema = z.object({
  id,
  name,
  kind: z.literal('wall'),
  points: z.array(pointSchema).min(2).max(LIMITS.wallPoints),
  thickness: size,
  ...span,
  ...placed,
});
export const blockSchema = z.object({
  id,
  name,
  kind: z.literal('block'),
  outline,
  ...span,
  ledge: z.boolean().optional(),
  ...placed,
});
export const balconySchema = blockSchema.extend({ kind: z.literal('balcony') });
export const ladderSchema = z.object({
  id,
  name,
  kind: z.literal('ladder'),
  foot: pointSchema,
  head: pointSchema,
  ...span,
  ...placed,
});
export const terrainSchema = z.discriminatedUnion('kind', [wallSchema, blockSchema, balconySchema, ladderSchema]);

export const partSchema = z.object({ name, outline, ...span });

export const weaponSchema = z.object({
  id,
  name,
  type: id,
  range: height,
  shots: z.int().min(1).max(100).optional().describe('Default 1.'),
  strength: stat,
  piercing: z.int().min(-100).max(100).optional().describe('Default 0.'),
  damage: stat.optional().describe('Default 1.'),
});

export const flightNumbersSchema = z
  .object({ steps: stat, groundToLow: stat, lowToHigh: stat, highToLow: stat, lowToGround: stat, highAltitude: size })
  .partial();

export const profileSchema = z.object({
  id,
  name,
  kind: z.enum(UNIT_KINDS),
  height: size,
  baseRadius: size,
  parts: z.array(partSchema).optional(),
  manoeuvre: z.int().min(-100).max(100).optional(),
  obstacle: z.boolean().optional(),
  flight: flightNumbersSchema.optional(),
  move: height.optional(),
  gearHeight: height.optional(),
  combat: stat.optional(),
  accuracy: stat.optional(),
  attacks: z.int().min(0).max(100).optional(),
  strength: stat.optional(),
  defence: z.union([stat, z.object({ front: stat, side: stat, rear: stat })]).optional(),
  health: stat.optional(),
  weapons: z.array(weaponSchema).optional(),
  points: z.number().min(0).max(1_000_000).optional(),
  estimate: z.boolean().optional().describe('The sizes and stats are guessed, not measured.'),
});

export const unitSchema = z.object({
  id,
  name,
  profile: id,
  side: id,
  at: pointSchema,
  elevation: height.optional(),
  facing: z.number().min(-3600).max(3600).optional(),
  flight: z.enum(FLIGHTS).optional(),
  stance: z.enum(STANCES).optional(),
  squad: id.optional(),
  arrives: turn.optional().describe('A reserve: off the table until this turn, when it enters at `at`.'),
  ...placed,
});

const shotShare = z.union([z.enum(['all', 'half']), stat]);
export const weaponTypeSchema = z.object({
  name,
  still: shotShare,
  half: shotShare.describe('After moving up to half its Move.'),
  far: shotShare.describe('After moving further.'),
  steadyOnVehicles: z.boolean().optional().describe('A vehicle fires it as if it stood still.'),
});

export const rulesSchema = z
  .object({
    stepLength: z.number().min(0.1).max(1000),
    footing: z.number().min(0).max(1),
    ledgeWalk: height,
    engageDistance: height,
    aircraftAltitude: height,
    requireSight: z.boolean(),
    coverPenalty: z.int().min(0).max(6),
    highFlightImmune: z.boolean(),
    closeCall: height,
    weaponTypes: z.record(id, weaponTypeSchema).describe('Added to, or replacing, the three stock types.'),
    woundTable: z.array(z.array(stat.nullable()).min(1)).min(1),
  })
  .partial();

export const sideSchema = z.object({
  id,
  name,
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .optional(),
});
export const squadSchema = z.object({ id, name, side: id });
export const groupSchema = z.object({
  id,
  name,
  parent: id.optional(),
  piece: id.optional().describe('The piece of a box that this group was placed from.'),
});
export const zoneSchema = z.object({ id, name, kind: z.enum(ZONE_KINDS), side: id.optional(), outline, ...placed });
export const labelSchema = z.object({ id, name, text: z.string(), at: pointSchema, ...placed });

export const objectiveSchema = z.object({
  id,
  kind: z.enum(OBJECTIVE_KINDS),
  side: id,
  text: z.string().optional(),
  secret: z.boolean().optional(),
  points: stat.optional().describe('Default 1; a held zone scores it every turn.'),
  targets: z.array(id).optional().describe('destroy: the units, squads or pieces.'),
  zone: id.optional().describe('hold, reach: the zone. carry: the exit.'),
  at: pointSchema.optional().describe('reach: the place, if no zone is named. carry: where the load lies.'),
  elevation: height.optional().describe('The floor of `at` or of the zone; by default, any floor.'),
});

export const pictureSchema = z.object({
  data: z.string().describe('A PNG, JPEG or WebP as a base64 data URL; never a path.'),
  at: pointSchema.describe('Its top left corner.'),
  width: size,
  depth: size,
  opacity: z.number().min(0).max(1).optional(),
});

export const scenarioSchema = z.object({
  format: z.literal(SCENARIO_FORMAT),
  version: z.literal(SCENARIO_VERSION),
  title: z.string().default(''),
  table: z.object({
    width: tableSize,
    depth: tableSize,
    edges: z.object({ top: name, right: name, bottom: name, left: name }).optional(),
  }),
  briefing: z.string().optional(),
  specialRules: z.string().optional(),
  firstSide: id.optional(),
  turnLimit: turn.optional(),
  pointsLimit: z.number().min(0).max(1_000_000).optional(),
  turnOrder: z.enum(['alternating', 'simultaneous']).optional(),
  rules: rulesSchema.optional(),
  sides: z.array(sideSchema).max(longestOf('sides')).default([]),
  profiles: z.array(profileSchema).max(longestOf('profiles')).default([]),
  terrain: z.array(terrainSchema).max(longestOf('terrain')).default([]),
  units: z.array(unitSchema).max(longestOf('units')).default([]),
  squads: z.array(squadSchema).max(longestOf('squads')).default([]),
  groups: z.array(groupSchema).max(longestOf('groups')).default([]),
  zones: z.array(zoneSchema).max(longestOf('zones')).default([]),
  objectives: z.array(objectiveSchema).max(longestOf('objectives')).default([]),
  labels: z.array(labelSchema).max(longestOf('labels')).default([]),
  picture: pictureSchema.optional(),
});
