import * as z from 'zod';
import { LIMITS } from '../formats/limits';
import { longestOf } from './lists';

// These schemas give the types, the ranges and the order of fields in a file. Files are read through
// formats/conform.ts, not zod's parse, so fields that this version does not know survive open, edit and save.

// Compiling schemas needs eval, which the content security policy forbids.
z.config({ jitless: true });

export const SCENARIO_FORMAT = 'parapet-scenario';
export const SCENARIO_VERSION = 2;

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
export const TRIGGER_MOMENTS = ['now', 'turnEnd', 'gameEnd', 'umpire'] as const;
export const ZONE_KINDS = ['deployment', 'exit', 'objective'] as const;
export const GROUNDS = ['grass', 'sand', 'snow', 'ash', 'plain'] as const;
export const MATERIALS = ['stone', 'rock', 'earth', 'metal', 'wood'] as const;
export const MARKER_FORMS = ['flag', 'crate', 'orb'] as const;
export const MARKING_KINDS = ['arrow', 'dimension'] as const;
export const AREA_KINDS = ['water', 'wood', 'marsh', 'road'] as const;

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
/** A piece with these can be shot at, as a unit is. */
const breakable = { defence: stat.optional(), health: stat.optional() };

const material = z.enum(MATERIALS).optional().describe('How it is drawn; by default, as its shape suggests.');

export const wallSchema = z.object({
  id,
  name,
  kind: z.literal('wall'),
  points: z.array(pointSchema).min(2).max(LIMITS.wallPoints),
  thickness: size,
  door: z.boolean().optional().describe('A door of a virtual-tabletop map. It changes no ruling.'),
  ...span,
  material,
  battlements: z.boolean().optional().describe('Only drawn; by default, a stone parapet has them.'),
  ...breakable,
  ...placed,
});
export const blockSchema = z.object({
  id,
  name,
  kind: z.literal('block'),
  outline,
  ...span,
  ledge: z.boolean().optional(),
  material,
  ...breakable,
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
  material,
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
  indirect: z.boolean().optional().describe('A mortar: it needs no sight.'),
});

export const flightNumbersSchema = z
  .object({ steps: stat, groundToLow: stat, lowToHigh: stat, highToLow: stat, lowToGround: stat, highAltitude: size })
  .partial();

const dice = z.int().min(0).max(20);
export const cardSchema = z
  .object({
    melee: z.int().min(-100).max(100).describe('Added to the die. Default 0.'),
    shooting: dice.describe('Dice. Default 0: he cannot shoot.'),
    armour: dice.describe('Dice. Default 0.'),
    permit: z.string().describe('Printed, not applied.'),
    abilities: z.string().describe('Printed, not applied.'),
    fire: z.boolean(),
    roar: z.boolean(),
    gun: z.object({ range: height, toHit: z.int().min(1).max(6), crew: stat.optional().describe('Men. Default 0.') }),
  })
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
  card: cardSchema.optional().describe('With a card, even an empty one, it fights by the rules of Битвы Fantasy.'),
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
  reserve: z.boolean().optional().describe('Off the table until a trigger calls it, or until its `arrives` turn.'),
  sheltered: z.boolean().optional().describe('No legal target for a shot.'),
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
    shootingRange: z.int().min(0).max(1000).describe('In steps.'),
    armourInMelee: z.boolean(),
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
  neutral: z.boolean().optional().describe('It has no turn and no score, and is no enemy of anyone.'),
  briefing: z.string().optional().describe('For this side only.'),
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

export const markingSchema = z.object({
  id,
  name,
  kind: z.enum(MARKING_KINDS),
  points: z.array(pointSchema).min(2).max(LIMITS.outlinePoints),
  text: z.string().optional().describe('By default, a dimension line says its length.'),
  measure: z.enum(['cm', 'steps']).optional().describe('Default `cm`.'),
  side: id.optional().describe('The side whose colour an arrow takes.'),
  ...placed,
});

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

const kinds = z.array(z.enum(UNIT_KINDS));

export const areaSchema = z.object({
  id,
  name,
  kind: z.enum(AREA_KINDS),
  outline,
  closedTo: kinds.optional().describe('The kinds that cannot enter it at the level of the table; by default, none.'),
  cover: z.boolean().optional().describe('A unit whose axis is in it is in cover.'),
  ...placed,
});

export const markerSchema = z.object({
  id,
  name,
  at: pointSchema,
  elevation: height.optional(),
  carrier: id.optional().describe('The unit that starts with it.'),
  side: id.optional().describe('The only side that can carry it; by default, any.'),
  carriedBy: kinds.optional().describe('The kinds that can carry it; by default, any.'),
  slows: height.optional().describe('The points or steps that its carrier loses each turn.'),
  dropOnHit: z.boolean().optional(),
  form: z.enum(MARKER_FORMS).optional().describe('Only drawn; by default, a crate if it slows, and else a flag.'),
  ...placed,
});
export const choiceSchema = z.object({ id, name, side: id, zones: z.array(id) });

/** In a trigger, an empty id is one that was deleted or is not chosen yet. */
const chosen = z.string();
export const unitFilterSchema = z
  .object({ side: chosen, kinds, ids: z.array(chosen).describe('Units, squads or groups.') })
  .partial()
  .describe('All that are given must fit.');
const units = unitFilterSchema.optional();
const howMany = z.union([z.int().min(0).max(LIMITS.units), z.enum(['half', 'all'])]).optional();
const floor = height.optional().describe('By default, any floor.');
const zoneOrChoice = chosen.describe('A zone or a choice.');

export const conditionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('present'),
    units,
    zone: zoneOrChoice.optional(),
    elevation: floor,
    near: chosen.optional(),
    within: height.optional(),
    atLeast: howMany,
    atMost: howMany,
  }),
  z.object({ kind: z.literal('destroyed'), units, by: chosen.optional(), atLeast: howMany }),
  z.object({ kind: z.literal('hurt'), units, atLeast: howMany }),
  z.object({ kind: z.literal('shot'), units }),
  z.object({
    kind: z.literal('controls'),
    side: chosen,
    zone: zoneOrChoice,
    kinds: kinds.optional(),
    elevation: floor,
    by: z.enum(['alone', 'majority']).optional(),
  }),
  z.object({ kind: z.literal('carries'), marker: chosen, units, zone: zoneOrChoice.optional() }),
  z.object({ kind: z.literal('turn'), atLeast: turn.optional(), atMost: turn.optional() }),
  z.object({ kind: z.literal('fired'), trigger: chosen }),
  z.object({ kind: z.literal('roll'), atLeast: z.int().min(1).max(6) }),
]);

export const effectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('win'), side: chosen }),
  z.object({ kind: z.literal('draw') }),
  z.object({ kind: z.literal('score'), side: chosen, points: z.int().min(-1000).max(1000) }),
  z.object({ kind: z.literal('arrive'), units, count: howMany }),
  z.object({ kind: z.literal('join'), units, side: chosen }),
  z.object({ kind: z.literal('remove'), ids: z.array(chosen) }),
  z.object({ kind: z.literal('say'), text: z.string() }),
]);

export const triggerSchema = z.object({
  id,
  name,
  text: z.string().optional().describe('Printed instead of the words made from `if` and `then`.'),
  secret: id.optional().describe('The only side that knows it.'),
  when: z.enum(TRIGGER_MOMENTS).optional().describe('Default `now`.'),
  repeat: z.boolean().optional().describe('At `turnEnd`, it may fire in each turn.'),
  if: z.array(conditionSchema).max(LIMITS.clauses).default([]),
  then: z.array(effectSchema).max(LIMITS.clauses).default([]),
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
  author: z.string().optional(),
  table: z.object({
    width: tableSize,
    depth: tableSize,
    square: size.optional().describe('The side of a square of the virtual-tabletop map that it came from.'),
    ground: z.enum(GROUNDS).optional().describe('With none, the map is drawn as a plain diagram.'),
    seed: z.int().min(0).optional().describe('Varies the patterns of the ground, the areas and the pieces.'),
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
  areas: z.array(areaSchema).max(LIMITS.entries).default([]),
  units: z.array(unitSchema).max(longestOf('units')).default([]),
  squads: z.array(squadSchema).max(longestOf('squads')).default([]),
  groups: z.array(groupSchema).max(longestOf('groups')).default([]),
  zones: z.array(zoneSchema).max(longestOf('zones')).default([]),
  objectives: z.array(objectiveSchema).max(longestOf('objectives')).default([]),
  markers: z.array(markerSchema).max(longestOf('markers')).default([]),
  choices: z.array(choiceSchema).max(longestOf('choices')).default([]),
  triggers: z.array(triggerSchema).max(longestOf('triggers')).default([]),
  labels: z.array(labelSchema).max(longestOf('labels')).default([]),
  intended: z
    .array(z.object({ rule: id, subject: id.optional() }))
    .max(LIMITS.entries)
    .optional()
    .describe('Findings that the designer means: the rule, and the first of its subjects.'),
  markings: z.array(markingSchema).max(LIMITS.entries).default([]),
  picture: pictureSchema.optional(),
});
