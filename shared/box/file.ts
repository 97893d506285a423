import * as z from 'zod';
import { profileProblems, repeatedIds, shapeOf, shapeProblems } from '../scenario/check';
import type { FileText } from '../formats/decode';
import { defineFormat } from '../formats/format';
import { readDocument } from '../formats/read';
import type { Draft, Problem, Reading } from '../formats/reading';
import { writeDocument } from '../formats/write';
import { tidyPiece, tidyProfile } from '../scenario/tidy';
import { LIMITS } from '../formats/limits';
import { profileSchema, terrainSchema } from '../scenario/schema';
import { MOST_OWNED } from './contents';

const pieceSchema = z.object({
  id: z.string().min(1).describe('With the id of a stock piece, it replaces that piece.'),
  name: z.string().min(1),
  terrain: z.array(terrainSchema).min(1).max(LIMITS.pieces).describe('About the origin, the outer face toward −y.'),
});

const squadSchema = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  members: z.array(profileSchema).min(1).max(LIMITS.units),
});

const boxSchema = z.object({
  format: z.literal('parapet-box'),
  version: z.literal(1),
  owned: z
    .array(z.object({ id: z.string().min(1), count: z.int().min(0).max(MOST_OWNED) }))
    .max(LIMITS.entries)
    .default([]),
  pieces: z.array(pieceSchema).max(LIMITS.entries).default([]),
  profiles: z.array(profileSchema).max(LIMITS.entries).default([]),
  squads: z.array(squadSchema).max(LIMITS.entries).default([]),
});

/** A designer's own pieces, profiles and squads, and how many of each piece they own. */
export type PieceBox = z.infer<typeof boxSchema>;

function* boxProblems({ owned = [], pieces = [], profiles = [], squads = [] }: Draft<PieceBox>): Generator<Problem> {
  yield* repeatedIds(owned, ['owned']);
  yield* repeatedIds(pieces, ['pieces']);
  yield* repeatedIds(profiles, ['profiles']);
  yield* repeatedIds(squads, ['squads']);
  for (const [index, squad] of squads.entries()) {
    for (const [rank, member] of (squad?.members ?? []).entries()) {
      if (member) yield* profileProblems(member, ['squads', index, 'members', rank]);
    }
  }
  for (const [index, piece] of pieces.entries()) {
    for (const [rank, member] of (piece?.terrain ?? []).entries()) {
      if (member) yield* shapeProblems(shapeOf(member), ['pieces', index, 'terrain', rank]);
    }
  }
  for (const [index, profile] of profiles.entries()) if (profile) yield* profileProblems(profile, ['profiles', index]);
}

const tidyBox = (box: PieceBox): PieceBox => ({
  ...box,
  pieces: box.pieces.map((piece) => ({ ...piece, terrain: piece.terrain.map(tidyPiece) })),
  profiles: box.profiles.map((profile) => tidyProfile(profile)),
  squads: box.squads.map((squad) => ({ ...squad, members: squad.members.map((member) => tidyProfile(member)) })),
});

export const boxFormat = defineFormat<PieceBox>({
  name: 'parapet-box',
  version: 1,
  schema: boxSchema,
  check: boxProblems,
  tidy: tidyBox,
});

export const readBox = (input: FileText): Reading<PieceBox> => readDocument(input, boxFormat);
export const writeBox = (box: PieceBox): string => writeDocument(tidyBox(box), boxFormat);
