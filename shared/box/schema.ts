import * as z from 'zod';
import { LIMITS } from '../formats/limits';
import { profileSchema, terrainSchema } from '../scenario/schema';
import { MOST_OWNED } from './contents';

export const pieceSchema = z.object({
  id: z.string().min(1).describe('With the id of a stock piece, it replaces that piece.'),
  name: z.string().min(1),
  terrain: z.array(terrainSchema).min(1).max(LIMITS.pieces).describe('About the origin, the outer face toward −y.'),
});

export const boxSchema = z.object({
  format: z.literal('parapet-box'),
  version: z.literal(1),
  owned: z
    .array(z.object({ id: z.string().min(1), count: z.int().min(0).max(MOST_OWNED) }))
    .max(LIMITS.entries)
    .default([]),
  pieces: z.array(pieceSchema).max(LIMITS.entries).default([]),
  profiles: z.array(profileSchema).max(LIMITS.entries).default([]),
});
