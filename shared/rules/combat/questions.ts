import * as z from 'zod';
import { pointSchema } from '../../scenario/schema';
import { DIE_FACES } from '../move/steps';
import { ARCS } from './stats';

const id = z.string().min(1);
const cm = z.number().min(0).max(100_000);
const dice = z.array(z.int().min(1).max(DIE_FACES)).optional();
const health = z.int().min(1).max(1000).optional().describe("What the target has left; by default, its profile's.");
const coordinate = pointSchema.unwrap().def.items[0];
const point3 = z.tuple([coordinate, coordinate, coordinate]).readonly();

export const rayQuestionSchema = z.object({ from: point3, to: point3 });
export const sightQuestionSchema = z.object({ unit: id, target: id });
export const meleeQuestionSchema = z.object({ unit: id, target: id, dice, health });
export const shotQuestionSchema = z.object({
  unit: id,
  weapon: id,
  target: id,
  moved: cm.optional(),
  ran: z.boolean().optional(),
  single: z.boolean().optional(),
  dice,
  health,
  distance: cm.optional().describe('From the tape: positions are then not consulted.'),
  arc: z.enum(ARCS).optional().describe('Overrules the map; with `distance`, default `front`.'),
  cover: z.boolean().optional().describe('Overrules the map; with `distance`, default false.'),
});

export type RayQuestion = z.infer<typeof rayQuestionSchema>;
export type SightQuestion = z.infer<typeof sightQuestionSchema>;
export type MeleeQuestion = z.infer<typeof meleeQuestionSchema>;
export type ShotQuestion = z.infer<typeof shotQuestionSchema>;
